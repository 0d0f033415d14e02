//! Runs a page against the real rules, as the pet would.

use egui::{Rect, vec2};
use egui_kittest::{Harness, kittest::Queryable};
use rand::{SeedableRng, rngs::SmallRng};

use crate::{
    command::{Command, FileCommand, Refusal, Reply, Snapshot, Window},
    companion::{
        pet::{Pet, PetId},
        progress::Now,
    },
    content::{figures, themes::built_in_theme},
    kit::testing,
    locale::{Language, Locale},
    screens::{
        Page, page_for,
        tests::{FRAME, snapshot},
    },
    store::adventure_file::Kept,
};

pub struct Game {
    pub page: Box<dyn Page>,
    pub snapshot: Snapshot,
    pub locale: Locale,
    pub sent: Vec<Command>,
    /// While false, commands are only collected.
    pub answers: bool,
    pub chance: SmallRng,
    pub adventure: Kept,
}

pub type Rig = Harness<'static, Game>;

impl Game {
    /// The starter, and a pet at home for each name, species and growth.
    pub fn new(window: Window, theme: &str, pets: &[(&str, &str, u32)]) -> Self {
        let mut snapshot = Snapshot { theme: built_in_theme(theme).unwrap(), ..snapshot(false) };
        for (&(name, species, growth), id) in pets.iter().zip(2..) {
            snapshot.progress.pets.push(Pet { id: PetId(id), name: name.into(), growth, ..pet_of(species, false) });
        }
        let (locale, chance) = (Locale::new(Language::English), SmallRng::seed_from_u64(1));
        Self {
            page: page_for(window, Default::default()),
            snapshot,
            locale,
            sent: Vec::new(),
            answers: true,
            chance,
            adventure: Kept::Nothing,
        }
    }

    pub fn start(self) -> Rig {
        let [width, height] = self.page.size();
        let grip = if self.page.is_resizable() { 2.0 } else { 0.0 };
        let size = vec2(width as f32 - FRAME[0] - grip, height as f32 - FRAME[1] - grip);
        testing::harness(self.snapshot.theme.colors, size, self, |ui, game| {
            for command in game.page.show(ui, &game.snapshot, &game.locale, Now::default()) {
                game.obey(command);
                ui.request_repaint();
            }
        })
    }

    fn obey(&mut self, command: Command) {
        self.sent.push(command.clone());
        if !self.answers {
            return;
        }
        let outcome = match command {
            Command::Files(FileCommand::Play(wanted)) => {
                let played = self.snapshot.progress.play(wanted, Now::default(), figures(), &mut self.chance);
                played.map(Reply::Played).map_err(Refusal::from)
            }
            Command::Files(FileCommand::LoadAdventure(gift)) => Ok(Reply::Adventure(gift, self.adventure.clone())),
            Command::Files(FileCommand::SaveAdventure(_, game)) => {
                self.adventure = Kept::Game(game);
                Ok(Reply::Done)
            }
            _ => Ok(Reply::Done),
        };
        self.page.snapshot_changed();
        self.page.answered(&outcome);
    }
}

pub fn pet_of(species: &str, shiny: bool) -> Pet {
    Pet {
        id: PetId(99),
        name: "Prize".into(),
        species: species.into(),
        shiny,
        growth: 0,
        on_desktop: false,
        place: None,
    }
}

pub fn press(rig: &mut Rig, name: &str) {
    rig.get_by_role_and_label(egui::Role::Button, name).click_accesskit();
    rig.run();
}

pub fn says(rig: &Rig, words: &str) -> bool {
    rig.query_all_by_label_contains(words).next().is_some()
}

/// Fails if the last pass cut any text short, or painted any beyond `room`.
#[track_caller]
pub fn assert_text_fits(rig: &Rig, room: Rect) {
    let mut seen: Vec<(Rect, String)> = Vec::new();
    for clipped in &rig.output().shapes {
        let egui::Shape::Text(text) = &clipped.shape else { continue };
        let (rect, words) = (text.galley.rect.translate(text.pos.to_vec2()), text.galley.text());
        assert!(!text.galley.elided, "{words:?} is cut short");
        if clipped.clip_rect.contains_rect(rect) {
            // A disabled caption is painted twice.
            let clash = seen.iter().find(|(other, its)| its != words && other.shrink(1.0).intersects(rect));
            assert!(room.contains_rect(rect) && clash.is_none(), "{words:?} at {rect:?} meets {clash:?}");
            seen.push((rect, words.to_owned()));
        }
    }
    assert!(!seen.is_empty());
}

/// In seconds.
pub fn time_to_next_pass(rig: &Rig) -> f32 {
    rig.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay.as_secs_f32()
}
