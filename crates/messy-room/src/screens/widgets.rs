//! The game's small pictures, and the rows that pair them with text.

use base::{locale::Locale, msg};
use egui::{Pos2, Rect, Ui, vec2};
use kit::{
    Label,
    game::Host,
    layout::{LINE, write},
};

use crate::rules::{Intensity, Level, Quirk};
pub use kit::game::icons::{ICON, Icon, captioned, icon, icon_button};

/// Columns of `room-stars.png`.
#[derive(Clone, Copy)]
pub enum Badge {
    NoStar,
    Star,
    GlintingStar,
    Heartbreak,
    Idea,
}

pub fn badge(ui: &Ui, host: &mut Host, badge: Badge, corner: Pos2) {
    host.sheet(ui, "stars", [32, 32]).paint(ui.painter(), [badge as usize, 0], corner, 1.0);
}

pub fn stars(ui: &Ui, host: &mut Host, earned: u8, of: u8, corner: Pos2) {
    for index in 0..of {
        let star = if index < earned { Icon::Star } else { Icon::NoStar };
        icon(ui, host, star, corner + vec2(f32::from(index) * ICON, 0.0));
    }
}

pub fn intensity(locale: &Locale, intensity: Intensity) -> String {
    locale.text(match intensity {
        Intensity::Low => "room-low",
        Intensity::Medium => "room-medium",
        Intensity::High => "room-high",
    })
}

/// The icon, name and meaning of a trait, or of the gap that a hidden one leaves.
pub fn describe_quirk(locale: &Locale, level: &Level, quirk: &Quirk, is_known: bool) -> (usize, String, String) {
    let tag = locale.language().tag();
    match level.rules.traits.get(&quirk.id).filter(|_| is_known) {
        Some(meaning) => {
            let name = msg!("room-trait", name = meaning.name.get(tag), intensity = intensity(locale, quirk.intensity));
            (meaning.icon, locale.say(&name), meaning.about.get(tag).to_owned())
        }
        None => (Icon::Unknown.into(), locale.text("room-hidden-trait"), locale.text("room-hidden-trait-about")),
    }
}

/// A row for each trait, from the top of `rect`. Returns the name and meaning of the one under the pointer.
pub fn traits(
    ui: &mut Ui,
    host: &mut Host,
    rect: Rect,
    level: &Level,
    knows: impl Fn(&Quirk) -> bool,
) -> Option<(String, String)> {
    let mut pointed = None;
    for (index, quirk) in level.man.quirks.iter().enumerate() {
        let row = Rect::from_min_size(rect.min + vec2(0.0, index as f32 * LINE), vec2(rect.width(), LINE));
        let (picture, name, about) = describe_quirk(host.locale, level, quirk, knows(quirk));
        icon(ui, host, picture, row.min);
        let words = Rect::from_min_max(row.min + vec2(ICON + 3.0, 1.0), row.max);
        write(ui, words, Label::new(&name).small().truncate());
        let response = ui.interact(row, ui.scope_id().with(("trait", index)), egui::Sense::focusable_noninteractive());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::ListItem, true, format!("{name}: {about}")));
        if response.has_focus() {
            let canvas = kit::Canvas::new(ui);
            canvas.focus_line(row, canvas.colors.text);
        }
        if response.contains_pointer() || response.has_focus() {
            pointed = Some((name, about));
        }
    }
    pointed
}

pub fn duration(locale: &Locale, minutes: u16) -> String {
    locale.say(&match (minutes / 60, minutes % 60) {
        (0, minutes) => msg!("room-minutes", minutes = minutes),
        (hours, minutes) => msg!("room-hours", hours = hours, minutes = format!("{minutes:02}")),
    })
}
