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

use base::locale::Locale;
use egui::{Ui, UiBuilder};
use kit::{
    game::{GameWindow, Host},
    layout::change_screen,
};

use self::{
    homecoming::Homecoming, level_select::LevelSelect, results::Results, scenery::Setting, title::Title, visit::Visit,
};

enum Screen {
    Title(Title),
    LevelSelect(Box<LevelSelect>),
    Visit(Box<Visit>),
    Homecoming(Box<Homecoming>),
    Results(Box<Results>),
}

pub struct RoomWindow {
    screen: Screen,
}

impl Default for RoomWindow {
    fn default() -> Self {
        Self { screen: Screen::Title(Title::default()) }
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

impl GameWindow for RoomWindow {
    fn title(&self, locale: &Locale) -> String {
        let man = self.screen.setting().map(|setting| setting.level.man.name.get(locale.language().tag()));
        [Some(locale.text("room-title").as_str()), man].into_iter().flatten().collect::<Vec<_>>().join(" - ")
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host) {
        let rect = ui.available_rect_before_wrap();
        // Each screen has ids of its own, so that the focus does not pass to whatever takes a button's place.
        let ui = &mut ui.new_child(UiBuilder::new().id_salt(std::mem::discriminant(&self.screen)));
        let next = match &mut self.screen {
            Screen::Title(title) => title.show(ui, host, rect),
            Screen::LevelSelect(select) => select.show(ui, host, rect),
            Screen::Visit(visit) => visit.show(ui, host, rect),
            Screen::Homecoming(homecoming) => homecoming.show(ui, host, rect),
            Screen::Results(results) => results.show(ui, host, rect),
        };
        if let Some(next) = next {
            self.screen = next;
            change_screen(ui);
        }
    }

    fn tune(&self) -> Option<&str> {
        match &self.screen {
            Screen::Title(_) | Screen::LevelSelect(_) | Screen::Results(_) => Some("room-title"),
            Screen::Visit(visit) if visit.is_in_a_hurry() => Some("room-hurry"),
            Screen::Visit(_) => Some("room-tidying"),
            Screen::Homecoming(_) => None,
        }
    }
}
