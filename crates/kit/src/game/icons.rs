//! Paints the games' small icons, and the rows and buttons that bear them.

use egui::{Key, Pos2, Rect, Ui, vec2};
use image::RgbaImage;

use super::host::Host;
use crate::{
    Label, PaintedButton, WithTooltip,
    layout::{BUTTON_HEIGHT, add_label, take_key_press},
};

/// An icon is this many UI pixels wide and tall.
pub const ICON_SIZE: f32 = 16.0;

/// Names an icon by its column in `game-icons.png`. The columns before these belong to traits and actions, whose files
/// name them.
#[derive(Clone, Copy)]
pub enum Icon {
    Unknown = 18,
    Satisfaction,
    Difference,
    Clock,
    Money,
    Star,
    NoStar,
    Padlock,
    Heartbreak,
    Idea,
    Music,
    NoMusic,
    Pause,
    Par,
    Search,
}

impl From<Icon> for usize {
    fn from(icon: Icon) -> Self {
        icon as Self
    }
}

/// Decodes the strip that holds every icon.
pub fn all_icons() -> RgbaImage {
    image::load_from_memory(include_bytes!("../../../../assets/kit/game-icons.png")).unwrap_or_default().into_rgba8()
}

/// Paints an icon, given as an [`Icon`] or a column number, with its top left at `corner`.
pub fn paint_icon(ui: &Ui, host: &mut Host, icon: impl Into<usize>, corner: Pos2) {
    host.sheets.get(ui, "game icons", [16, 16], all_icons).paint(ui.painter(), [icon.into(), 0], corner, 1.0);
}

/// Shows an icon with a label on its right, and returns the rectangle that the label covers.
pub fn icon_with_label(ui: &mut Ui, host: &mut Host, rect: Rect, picture: impl Into<usize>, label: Label) -> Rect {
    paint_icon(ui, host, picture, rect.min);
    add_label(ui, rect.with_min_x(rect.left() + ICON_SIZE + 4.0), label)
}

/// Shows a button with an icon on it, and returns whether it was clicked. With `is_on` it is a toggle, which stays down
/// while it is on.
pub fn icon_button(ui: &mut Ui, host: &mut Host, corner: Pos2, picture: Icon, name: &str, is_on: Option<bool>) -> bool {
    let place = Rect::from_min_size(corner, vec2(BUTTON_HEIGHT + 1.0, BUTTON_HEIGHT));
    let tile = is_on.into_iter().fold(PaintedButton::new(name, place.size()), PaintedButton::down);
    let face = |ui: &Ui, face: Rect| paint_icon(ui, host, picture, face.min + vec2(2.0, 1.0));
    ui.place(place, |ui: &mut Ui| tile.show(ui, face)).tooltip(name).clicked()
}

/// Shows the button that turns the music on and off. The M key presses it too.
pub fn music_button(ui: &mut Ui, host: &mut Host, corner: Pos2) {
    let has_music = host.settings.music;
    let (icon, key) = if has_music { (Icon::Music, "game-mute") } else { (Icon::NoMusic, "game-unmute") };
    if icon_button(ui, host, corner, icon, &host.locale.text(key), None) || take_key_press(ui, Key::M) {
        host.settings.music = !has_music;
    }
}
