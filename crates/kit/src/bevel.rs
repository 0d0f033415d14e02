use base::color::Color;

use crate::theme::Colors;

/// A bevel is the 3D edge of a control. It is painted as two rings of one pixel each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bevel {
    /// A button has this edge while it is not pressed.
    Raised,
    Pressed,
    /// Windows, menus, scroll arrows and cards have this edge.
    Window,
    /// Fields, checkboxes and sunken panels have this edge.
    Sunken,
    /// A group box is outlined with this etched line.
    Groove,
}

impl Bevel {
    pub const WIDTH: f32 = 2.0;

    /// Returns the top-left and bottom-right colours of the outer ring, and then those of the inner ring.
    pub(super) fn ring_colors(self, colors: &Colors) -> [(Color, Color); 2] {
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
