//! The games' small icons, and the rows and buttons that bear them.

use egui::{Key, Pos2, Rect, Ui, vec2};

use super::{pressed, write};
use crate::{
    kit::{Label, Tile, WithTooltip},
    screens::pets::{BUTTON_HEIGHT, Pass},
    store::settings::{Setting, Switch},
};

pub const ICON: f32 = 16.0;

/// Columns of `room-icons.png`. Those before these belong to traits and actions, whose files name them.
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

pub fn icon(ui: &Ui, pass: &mut Pass, icon: impl Into<usize>, corner: Pos2) {
    pass.cache.sheet(ui, "room-icons", [16, 16]).paint(ui.painter(), [icon.into(), 0], corner, 1.0);
}

/// Returns what the label covers.
pub fn captioned(ui: &mut Ui, pass: &mut Pass, rect: Rect, picture: impl Into<usize>, label: Label) -> Rect {
    icon(ui, pass, picture, rect.min);
    write(ui, rect.with_min_x(rect.left() + ICON + 4.0), label)
}

pub fn icon_button(ui: &mut Ui, pass: &mut Pass, corner: Pos2, picture: Icon, name: &str, is_on: Option<bool>) -> bool {
    let place = Rect::from_min_size(corner, vec2(BUTTON_HEIGHT + 1.0, BUTTON_HEIGHT));
    let tile = is_on.into_iter().fold(Tile::new(name, place.size()), Tile::down);
    let face = |ui: &Ui, face: Rect| icon(ui, pass, picture, face.min + vec2(2.0, 1.0));
    ui.place(place, |ui: &mut Ui| tile.show(ui, face)).tooltip(name).clicked()
}

/// The M key presses it too.
pub fn music_button(ui: &mut Ui, pass: &mut Pass, corner: Pos2) {
    let has_music = pass.snapshot.settings.is_on(Switch::Music);
    let (icon, key) = if has_music { (Icon::Music, "room-mute") } else { (Icon::NoMusic, "room-unmute") };
    if icon_button(ui, pass, corner, icon, &pass.locale.text(key), None) || pressed(ui, Key::M) {
        pass.commands.push(Setting::Switch(Switch::Music, !has_music).into());
    }
}
