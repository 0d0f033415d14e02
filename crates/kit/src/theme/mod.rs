//! Colours by role, and the filter that pets are seen through.

mod files;
mod placeholder;

use base::{color::Color, sprite::GhostFilter};
use serde::{Deserialize, Serialize};

pub use self::{
    files::{BUILT_IN_THEMES, DAY_THEME, NIGHT_THEME, ThemeError, built_in_theme, load_theme, theme_names},
    placeholder::placeholder,
};

/// What WCAG asks of ordinary text.
pub const READABLE_CONTRAST: f32 = 4.5;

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub mode: ThemeMode,
    pub colors: Colors,
    /// Without it pets keep their own colours.
    pub ghost: Option<GhostFilter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Colors {
    pub face: Color,
    pub text: Color,
    /// Active title bars and progress blocks.
    pub accent: Color,
    /// Text on `accent`.
    pub accent_text: Color,
    /// Warnings, and the blocks of a finished progress bar.
    pub second_accent: Color,
    pub inactive_title: Color,
    pub inactive_title_text: Color,
    pub selection: Color,
    pub selection_text: Color,
    /// The inside of text fields, lists and checkboxes.
    pub field: Color,
    pub field_text: Color,
    /// Speech bubbles and tooltips.
    pub bubble: Color,
    pub bubble_text: Color,
    pub highlight: Color,
    pub light: Color,
    pub shadow: Color,
    pub dark: Color,
    /// The shape drawn for a pet whose art is missing, and its outline.
    pub placeholder: Color,
    pub placeholder_edge: Color,
}

/// A colour, with its key in a theme's file.
type Role = (&'static str, Color);

impl Colors {
    /// For what an empty field suggests: as faint as can still be read.
    pub fn hint(&self) -> Color {
        let nearer_the_text = (1..10).map(|tenths| self.shadow.towards(self.field_text, tenths as f32 / 10.0));
        let mut inks = [self.shadow, self.light].into_iter().chain(nearer_the_text);
        inks.find(|ink| ink.contrast(self.field) >= READABLE_CONTRAST).unwrap_or(self.field_text)
    }

    /// Every pair of text and background that the kit paints.
    pub fn text_pairs(&self) -> [(Role, Role); 7] {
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
