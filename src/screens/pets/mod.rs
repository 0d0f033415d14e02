//! What the windows that show pets share.

mod film;
#[cfg(test)]
pub mod testing;

use std::collections::HashMap;

use base::{
    color::Color,
    locale::{Language, Locale},
    msg,
};
use egui::{Pos2, Rect, Response, Role, Ui, Vec2, vec2};
use kit::{
    Button, Canvas, Font, Label, Sheet, WithTooltip,
    layout::{LINE, SMALL_LINE, describe},
    theme::{Colors, ThemeMode},
};

pub use self::film::{Films, Shot};
use crate::{
    command::{Command, Refusal, Snapshot},
    companion::{figures::Rarity, progress::Move},
    content::{figures, icon, pack::species_name},
};

/// What is slow to make, kept from one pass to the next.
#[derive(Default)]
pub struct Cache {
    pub films: Films,
    species_names: HashMap<(String, &'static str), String>,
    pearl: Option<Sheet>,
}

impl Cache {
    pub fn species_name(&mut self, species: &str, language: Language) -> String {
        let name = self.species_names.entry((species.to_owned(), language.tag()));
        name.or_insert_with(|| species_name(species, language)).clone()
    }
}

/// One pass over a window.
pub struct Pass<'a> {
    pub snapshot: &'a Snapshot,
    pub locale: &'a Locale,
    pub cache: &'a mut Cache,
    pub commands: Vec<Command>,
}

impl<'a> Pass<'a> {
    pub fn new(snapshot: &'a Snapshot, locale: &'a Locale, cache: &'a mut Cache) -> Self {
        Self { snapshot, locale, cache, commands: Vec::new() }
    }

    pub fn is_still(&self) -> bool {
        self.snapshot.settings.reduced_motion
    }

    /// Sheets have a row for the day and one for the night.
    pub fn sheet_row(&self) -> usize {
        usize::from(self.snapshot.theme.mode == ThemeMode::Halloween)
    }

    pub fn species_name(&mut self, species: &str) -> String {
        self.cache.species_name(species, self.locale.language())
    }

    /// Why `wanted` would be refused.
    pub fn obstacle(&self, wanted: &Move) -> Option<String> {
        let refused = self.snapshot.progress.check(wanted, figures()).err()?;
        Some(self.locale.say(Refusal::from(refused).message()))
    }

    /// Greyed while `wanted` would be refused, with the reason as its tooltip in place of `hint`.
    pub fn button_for(&self, ui: &mut Ui, rect: Rect, button: Button, wanted: &Move, hint: &str) -> Response {
        let obstacle = self.obstacle(wanted);
        ui.place(rect, button.enabled(obstacle.is_none())).tooltip(obstacle.as_deref().unwrap_or(hint))
    }

    /// The pearl and how many the user has, on one line.
    pub fn pearls(&mut self, ui: &mut Ui, rect: Rect) {
        let pearl = self.cache.pearl.get_or_insert_with(|| Sheet::new(ui, &icon("pearl"), [1, 1]));
        pearl.paint(ui.painter(), [0, 0], rect.min + vec2(0.0, 2.0), 1.0);
        let text = self.locale.say(&msg!("pets-pearls", pearls = self.snapshot.progress.pearls));
        ui.place(rect.with_min_x(rect.left() + LINE), Label::new(text).bold().truncate());
    }

    pub fn rarity_tag(&self, rarity: Rarity) -> Tag {
        let Colors { face, text, accent, accent_text, second_accent, .. } = self.snapshot.theme.colors;
        let (key, ink, paper) = match rarity {
            Rarity::Common => ("rarity-common", text, face),
            Rarity::Uncommon => ("rarity-uncommon", accent_text, accent),
            Rarity::Rare => ("rarity-rare", face, second_accent),
            Rarity::Earned => ("rarity-earned", face, text),
        };
        Tag { text: self.locale.text(key), ink, paper }
    }

    /// For what is so of one pet, such as being shiny.
    pub fn note_tag(&self, key: &str) -> Tag {
        let colors = self.snapshot.theme.colors;
        Tag { text: self.locale.text(key), ink: colors.bubble_text, paper: colors.bubble }
    }
}

/// A word on a coloured slip.
pub struct Tag {
    text: String,
    ink: Color,
    paper: Color,
}

impl Tag {
    const PADDING: f32 = 3.0;

    pub fn size(&self, ui: &Ui) -> Vec2 {
        vec2(Font::Small.width(ui, &self.text) + 2.0 * Self::PADDING, SMALL_LINE + 1.0)
    }

    pub fn show(&self, ui: &mut Ui, corner: Pos2) -> Rect {
        let rect = Rect::from_min_size(corner.round(), self.size(ui));
        describe(ui, rect, Role::Label, &self.text);
        let canvas = Canvas::new(ui);
        canvas.fill(rect, self.paper);
        canvas.ring(rect, canvas.colors.shadow, canvas.colors.shadow);
        canvas.text(rect.min + vec2(Self::PADDING, 0.0), &Font::Small.line(ui, &self.text, f32::INFINITY), self.ink);
        rect
    }
}
