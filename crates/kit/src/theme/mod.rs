//! A theme gives a colour to each role in the interface, and may have a filter that the pets are seen through.

mod files;
mod placeholder;

use base::{color::Color, sprite::GhostFilter};
use serde::{Deserialize, Serialize};

pub use self::{
    files::{BUILT_IN_THEMES, DAY_THEME, NIGHT_THEME, ThemeError, built_in_theme, load_theme, theme_names},
    placeholder::placeholder_sprite,
};

/// WCAG asks ordinary text to have this contrast with its background.
pub const READABLE_CONTRAST: f32 = 4.5;

/// Tells whether a theme goes with the normal art and words, or with those for Halloween.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", try_from = "String")]
pub enum ThemeMode {
    Normal,
    Halloween,
}

/// A theme's file names a mode that does not exist. serde puts this text into the message that its author reads.
#[derive(Debug, thiserror::Error)]
#[error("the mode is \"normal\" or \"halloween\", not \"{0}\"")]
pub struct UnknownThemeMode(String);

impl TryFrom<String> for ThemeMode {
    type Error = UnknownThemeMode;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        match name.trim().to_lowercase().as_str() {
            "normal" => Ok(Self::Normal),
            "halloween" => Ok(Self::Halloween),
            _ => Err(UnknownThemeMode(name)),
        }
    }
}

/// Holds the contents of a theme's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub mode: ThemeMode,
    pub colors: Colors,
    /// This filter makes the pets look like ghosts. Without it they keep their own colours.
    pub ghost: Option<GhostFilter>,
}

/// Gives the colour of each part of the interface. A field's name is its key in a theme's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Colors {
    /// Windows, buttons and menus have this background.
    pub face: Color,
    pub text: Color,
    /// Active title bars and progress blocks have this colour.
    pub accent: Color,
    /// Text on `accent` has this colour.
    pub accent_text: Color,
    /// Warnings and the blocks of a finished progress bar have this colour.
    pub second_accent: Color,
    pub inactive_title: Color,
    pub inactive_title_text: Color,
    pub selection: Color,
    pub selection_text: Color,
    /// Text fields, lists and checkboxes have this colour inside.
    pub field: Color,
    pub field_text: Color,
    /// Speech bubbles and tooltips have this background.
    pub bubble: Color,
    pub bubble_text: Color,
    /// Bevels are painted in this and the next three colours, which run from the lightest to the darkest.
    pub highlight: Color,
    pub light: Color,
    pub shadow: Color,
    pub dark: Color,
    /// The shape that is drawn for a pet whose art is missing has this colour, with `placeholder_edge` around it.
    pub placeholder: Color,
    pub placeholder_edge: Color,
}

/// Pairs a colour's key in a theme's file with the colour.
type NamedColor = (&'static str, Color);

impl Colors {
    /// Returns the colour for the hint in an empty field, which is as faint as can still be read.
    pub fn hint(&self) -> Color {
        let nearer_the_text = (1..10).map(|tenths| self.shadow.mixed_with(self.field_text, tenths as f32 / 10.0));
        let mut inks = [self.shadow, self.light].into_iter().chain(nearer_the_text);
        inks.find(|ink| ink.contrast(self.field) >= READABLE_CONTRAST).unwrap_or(self.field_text)
    }

    /// Lists every pair of text and background that the kit paints, so that their contrast can be checked.
    pub fn text_pairs(&self) -> [(NamedColor, NamedColor); 7] {
        [
            (("text", self.text), ("face", self.face)),
            (("second_accent", self.second_accent), ("face", self.face)),
            (("accent_text", self.accent_text), ("accent", self.accent)),
            (("inactive_title_text", self.inactive_title_text), ("inactive_title", self.inactive_title)),
            (("selection_text", self.selection_text), ("selection", self.selection)),
            (("field_text", self.field_text), ("field", self.field)),
            (("bubble_text", self.bubble_text), ("bubble", self.bubble)),
        ]
    }
}
