//! Defines the indices by which a compiled story refers to its own parts.

/// Identifies one of a story's scenes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SceneId(pub(super) u16);

/// Identifies one of a story's items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ItemId(pub(super) u16);

/// Identifies one of a story's close-ups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CloseUpId(pub(super) u16);

/// Identifies one of a story's lists of effects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct EffectListId(pub(super) u16);

/// Identifies the name of a hotspot or of an option. Equal names have the same id in every scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NameId(pub(super) u16);
