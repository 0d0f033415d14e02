use base::color::Color;

use crate::theme::Colors;

/// Two rings of one pixel each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bevel {
    /// A button at rest.
    Raised,
    Pressed,
    /// Windows, menus, scroll arrows and cards.
    Window,
    /// Fields, checkboxes and sunken panels.
    Sunken,
    Groove,
}

impl Bevel {
    pub const WIDTH: f32 = 2.0;

    /// The top-left and bottom-right colours of the outer ring, then of the inner.
    pub(super) fn rings(self, colors: &Colors) -> [(Color, Color); 2] {
        let Colors { highlight, light, shadow, dark, .. } = *colors;
        match self {
            Self::Raised => [(highlight, dark), (light, shadow)],
            Self::Pressed => [(dark, highlight), (shadow, light)],
            Self::Window => [(light, dark), (highlight, shadow)],
            Self::Sunken => [(shadow, highlight), (dark, light)],
            Self::Groove => [(shadow, highlight), (highlight, shadow)],
        }
    }
}
