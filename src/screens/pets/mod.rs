//! Provides the helpers that are shared by the windows that show pets.

mod clip;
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
    Button, Canvas, Font, Label, SpriteSheet, UiScale, WithTooltip,
    layout::{LINE_HEIGHT, SMALL_LINE_HEIGHT, describe_for_screen_reader},
    theme::{Colors, ThemeMode},
};

pub use self::clip::{ClipCache, ClipKey};
use crate::{
    command::{Command, Refusal, Snapshot},
    companion::{progress::Move, tuning::Rarity},
    content::{icon, pack::species_name, tuning},
};

/// Keeps the pictures and names that are slow to make from one egui pass to the next.
#[derive(Default)]
pub struct PetUiCache {
    pub clips: ClipCache,
    species_names: HashMap<(String, &'static str), String>,
    pearl: Option<SpriteSheet>,
}

impl PetUiCache {
    pub fn species_name(&mut self, species: &str, language: Language) -> String {
        let name = self.species_names.entry((species.to_owned(), language.tag()));
        name.or_insert_with(|| species_name(species, language)).clone()
    }
}

/// Holds what a window that shows pets needs during one egui pass, and collects its commands.
pub struct PetUi<'a> {
    pub snapshot: &'a Snapshot,
    pub locale: &'a Locale,
    pub cache: &'a mut PetUiCache,
    pub commands: Vec<Command>,
}

impl<'a> PetUi<'a> {
    pub fn new(snapshot: &'a Snapshot, locale: &'a Locale, cache: &'a mut PetUiCache) -> Self {
        Self { snapshot, locale, cache, commands: Vec::new() }
    }

    pub fn has_reduced_motion(&self) -> bool {
        self.snapshot.settings.reduced_motion
    }

    /// Returns the row of a sprite sheet for this theme. Sheets have one for the day and one for the night.
    pub fn sheet_row(&self) -> usize {
        usize::from(self.snapshot.theme.mode == ThemeMode::Halloween)
    }

    pub fn species_name(&mut self, species: &str) -> String {
        self.cache.species_name(species, self.locale.language())
    }

    /// Says why `wanted` would be refused, or returns `None` if it would not.
    pub fn refusal_reason(&self, wanted: &Move) -> Option<String> {
        let refused = self.snapshot.progress.check(wanted, tuning()).err()?;
        Some(self.locale.say(Refusal::from(refused).message()))
    }

    /// Shows a button that is greyed while `wanted` would be refused, with the reason as its tooltip in place of
    /// `hint`.
    pub fn button_for(&self, ui: &mut Ui, rect: Rect, button: Button, wanted: &Move, hint: &str) -> Response {
        let refusal_reason = self.refusal_reason(wanted);
        ui.place(rect, button.enabled(refusal_reason.is_none())).tooltip(refusal_reason.as_deref().unwrap_or(hint))
    }

    /// Shows the pearl's icon and how many the user has, on one line.
    pub fn show_pearls(&mut self, ui: &mut Ui, rect: Rect) {
        let pearl = self.cache.pearl.get_or_insert_with(|| SpriteSheet::new(ui, &icon("pearl"), [1, 1]));
        let dot = UiScale::of(ui).dot();
        pearl.paint(ui.painter(), [0, 0], rect.min + vec2(0.0, 8.0 - 6.0 * dot), dot);
        let text = self.locale.say(&msg!("pets-pearls", pearls = self.snapshot.progress.pearls));
        ui.place(rect.with_min_x(rect.left() + LINE_HEIGHT), Label::new(text).bold().truncate());
    }

    pub fn rarity_badge(&self, rarity: Rarity) -> TextBadge {
        let Colors { face, text, accent, accent_text, second_accent, .. } = self.snapshot.theme.colors;
        let (key, ink, paper) = match rarity {
            Rarity::Common => ("rarity-common", text, face),
            Rarity::Uncommon => ("rarity-uncommon", accent_text, accent),
            Rarity::Rare => ("rarity-rare", face, second_accent),
            Rarity::Earned => ("rarity-earned", face, text),
        };
        TextBadge { text: self.locale.text(key), ink, paper }
    }

    /// Makes a badge for a fact about one pet, such as being shiny.
    pub fn note_badge(&self, key: &str) -> TextBadge {
        let colors = self.snapshot.theme.colors;
        TextBadge { text: self.locale.text(key), ink: colors.bubble_text, paper: colors.bubble }
    }
}

/// A badge is a word on a small coloured rectangle, such as a pet's rarity.
pub struct TextBadge {
    text: String,
    ink: Color,
    paper: Color,
}

impl TextBadge {
    const PADDING: f32 = 3.0;

    pub fn size(&self, ui: &Ui) -> Vec2 {
        vec2(Font::Small.width(ui, &self.text) + 2.0 * Self::PADDING, SMALL_LINE_HEIGHT + 1.0)
    }

    pub fn show(&self, ui: &mut Ui, corner: Pos2) -> Rect {
        let rect = Rect::from_min_size(corner.round(), self.size(ui));
        describe_for_screen_reader(ui, rect, Role::Label, &self.text);
        let canvas = Canvas::new(ui);
        canvas.fill(rect, self.paper);
        canvas.ring(rect, canvas.colors.shadow, canvas.colors.shadow);
        canvas.text(rect.min + vec2(Self::PADDING, 0.0), &Font::Small.line(ui, &self.text, f32::INFINITY), self.ink);
        rect
    }
}
