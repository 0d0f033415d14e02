//! Runs a page against the real rules, as the pet would.

use base::locale::{Language, Locale};
use egui::vec2;
use egui_kittest::Harness;
use kit::{testing, theme::built_in_theme};
use rand::{SeedableRng, rngs::SmallRng};

use crate::{
    command::{Command, FileCommand, Refusal, Reply, Snapshot, Window},
    companion::{
        pet::{Pet, PetId},
        progress::Now,
    },
    content::figures,
    screens::{
        Page, page_for,
        tests::{FRAME, snapshot},
    },
};

pub struct Game {
    pub page: Box<dyn Page>,
    pub snapshot: Snapshot,
    pub locale: Locale,
    pub sent: Vec<Command>,
    /// While false, commands are only collected.
    pub answers: bool,
    pub chance: SmallRng,
}

pub type Rig = Harness<'static, Game>;

impl Game {
    /// The starter, and a pet at home for each name, species and growth.
    pub fn new(window: Window, theme: &str, pets: &[(&str, &str, u32)]) -> Self {
        let mut snapshot = Snapshot { theme: built_in_theme(theme).unwrap(), ..snapshot(false) };
        for (&(name, species, growth), id) in pets.iter().zip(2..) {
            snapshot.progress.pets.push(Pet { id: PetId(id), name: name.into(), growth, ..pet_of(species, false) });
        }
        let locale = crate::content::locale(Language::English);
        let chance = SmallRng::seed_from_u64(1);
        Self { page: page_for(window, Default::default()), snapshot, locale, sent: Vec::new(), answers: true, chance }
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
