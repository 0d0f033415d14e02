//! Messy Room's window.

mod art;
mod boxes;
mod homecoming;
mod hud;
mod item_menu;
mod level_select;
mod results;
mod scenery;
#[cfg(test)]
mod tests;
mod title;
mod visit;

use egui::{Ui, UiBuilder};

use self::{
    homecoming::Homecoming, level_select::LevelSelect, results::Results, scenery::Setting, title::Title, visit::Visit,
};
use super::{
    Page,
    games::{WINDOW_SIZE, change_screen},
    pets::{Cache, Pass},
};
use crate::{
    command::{Command, Snapshot},
    companion::progress::Now,
    locale::Locale,
};

enum Screen {
    Title(Title),
    LevelSelect(Box<LevelSelect>),
    Visit(Box<Visit>),
    Homecoming(Box<Homecoming>),
    Results(Box<Results>),
}

pub struct RoomPage {
    screen: Screen,
    cache: Cache,
    sounds: Vec<String>,
}

impl Default for RoomPage {
    fn default() -> Self {
        Self { screen: Screen::Title(Title::default()), cache: Cache::default(), sounds: Vec::new() }
    }
}

impl Screen {
    fn setting(&self) -> Option<&Setting> {
        match self {
            Self::Title(_) | Self::LevelSelect(_) => None,
            Self::Visit(visit) => Some(&visit.setting),
            Self::Homecoming(homecoming) => Some(&homecoming.ending.setting),
            Self::Results(results) => Some(&results.ending.setting),
        }
    }
}

impl Page for RoomPage {
    fn title(&self, locale: &Locale) -> String {
        let man = self.screen.setting().map(|setting| setting.level.man.name.get(locale.language().tag()));
        [Some(locale.text("room-title").as_str()), man].into_iter().flatten().collect::<Vec<_>>().join(" - ")
    }

    fn size(&self) -> [u32; 2] {
        WINDOW_SIZE
    }

    fn is_resizable(&self) -> bool {
        false
    }

    fn show(&mut self, ui: &mut Ui, snapshot: &Snapshot, locale: &Locale, _: Now) -> Vec<Command> {
        let mut pass = Pass::new(snapshot, locale, &mut self.cache);
        let rect = ui.available_rect_before_wrap();
        // Each screen has ids of its own, so that the focus does not pass to whatever takes a button's place.
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(std::mem::discriminant(&self.screen)));
        let next = match &mut self.screen {
            Screen::Title(title) => title.show(ui, &mut pass, rect),
            Screen::LevelSelect(select) => select.show(ui, &mut pass, rect),
            Screen::Visit(visit) => visit.show(ui, &mut pass, rect),
            Screen::Homecoming(homecoming) => homecoming.show(ui, &mut pass, rect),
            Screen::Results(results) => results.show(ui, &mut pass, rect),
        };
        if let Some(next) = next {
            self.screen = next;
            change_screen(ui);
        }
        self.sounds.append(&mut pass.sounds);
        pass.commands
    }

    fn tune(&self) -> Option<&str> {
        match &self.screen {
            Screen::Title(_) | Screen::LevelSelect(_) | Screen::Results(_) => Some("room-title"),
            Screen::Visit(visit) if visit.is_in_a_hurry() => Some("room-hurry"),
            Screen::Visit(_) => Some("room-tidying"),
            Screen::Homecoming(_) => None,
        }
    }

    fn take_sounds(&mut self) -> Vec<String> {
        std::mem::take(&mut self.sounds)
    }
}
