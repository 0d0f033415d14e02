//! Holds the sizes that several controls share, in UI pixels.

use egui::{Vec2, vec2};

/// Buttons, text fields and drop-downs all have this height, so that they line up in a row.
pub const CONTROL_HEIGHT: f32 = 23.0;
/// A button keeps this size, as in Windows 95, until its caption needs more.
pub const MIN_BUTTON_SIZE: Vec2 = vec2(75.0, CONTROL_HEIGHT);
