//! The inventory window: a card for each pet, and the collection of species.

mod card;
mod collection;
mod importing;
mod shelf;
#[cfg(test)]
mod tests;

use base::{locale::Locale, msg};
use egui::{Rect, Ui, pos2, vec2};
use kit::{
    Answer, Button, Label, MessageBox, Tabs, WithTooltip,
    layout::{BUTTON_HEIGHT, GAP, LINE, SMALL_LINE, close_on_escape, strip},
};

use self::{card::Errand, importing::Importing, shelf::Shelf};
use super::{
    page::Page,
    pets::{Cache, Pass},
};
use crate::{
    command::{Command, DesktopCommand, FileCommand, Snapshot, Window},
    companion::progress::{Move, Now},
    content::figures,
};

const FOOTER_HEIGHT: f32 = LINE + SMALL_LINE;
/// Lowers the tabs, so that the buttons beside them do not touch the page.
const TABS_DROP: f32 = 2.0;

/// Gives the windows that the buttons beside the tabs open, from the right, each with the key of its label.
fn window_buttons() -> impl Iterator<Item = (Window, &'static str)> {
    [(Window::Tasks, "inventory-tasks")]
        .into_iter()
        .chain(Window::game_buttons().rev())
        .chain([(Window::Box, "inventory-box")])
}

#[derive(Default)]
pub struct InventoryPage {
    tab: usize,
    errand: Errand,
    importing: Importing,
    shelf: Shelf,
    cache: Cache,
}

impl Page for InventoryPage {
    fn title(&self, locale: &Locale) -> String {
        locale.text("inventory-title")
    }

    fn size(&self) -> [u32; 2] {
        [640, 364]
    }

    fn is_resizable(&self) -> bool {
        true
    }

    fn show(&mut self, ui: &mut Ui, snapshot: &Snapshot, locale: &Locale, _: Now) -> Vec<Command> {
        let mut pass = Pass::new(snapshot, locale, &mut self.cache);
        let room = ui.available_rect_before_wrap();
        if self.errand.pet().is_some_and(|id| self.tab != 0 || snapshot.progress.pet(id).is_err()) {
            self.errand = Errand::None;
        }
        if self.errand.pet().is_none() {
            close_on_escape(ui);
        }

        let captions = ["inventory-pets", "inventory-collection"].map(|key| locale.text(key));
        let shelf = &mut self.shelf;
        let errand = &mut self.errand;
        let height = room.height() - TABS_DROP - FOOTER_HEIGHT - 2.0;
        ui.add_space(TABS_DROP);
        Tabs::new(&mut self.tab, &captions).height(height).show(ui, |ui, tab| match tab {
            0 => card::show_all(ui, &mut pass, shelf, errand),
            _ => collection::show(ui, &mut pass, shelf),
        });
        footer(ui, &mut pass, &mut self.importing, room.with_min_y(room.bottom() - FOOTER_HEIGHT));
        doors(ui, &mut pass, room);
        confirm_release(ui, &mut pass, errand);
        self.importing.show(ui, &mut pass, !matches!(errand, Errand::Releasing(_)));
        pass.commands
    }
}

fn footer(ui: &mut Ui, pass: &mut Pass, importing: &mut Importing, rect: Rect) {
    let locale = pass.locale;
    let progress = &pass.snapshot.progress;
    let limits = &figures().pets;
    let mut right = rect.right();
    let mut next_place = |caption: &str| {
        let width = Button::size(ui, caption).x;
        right -= width + GAP;
        Rect::from_min_size(pos2(right + GAP, rect.bottom() - BUTTON_HEIGHT), vec2(width, BUTTON_HEIGHT))
    };
    let [import, reload, snack] = ["import-button", "import-reload", "inventory-snack"].map(|key| locale.text(key));
    let [import_place, reload_place, snack_place] = [&import, &reload, &snack].map(|caption| next_place(caption));

    let words = rect.with_max_x(right);
    pass.pearls(ui, strip(words, 0.0, LINE));
    let owned = progress.places_taken(figures());
    let imported = progress.pets.len() - owned;
    let counts = msg!(
        "inventory-counts",
        owned = owned,
        imported = if imported == 0 { "none".to_owned() } else { imported.to_string() },
        room = limits.most_owned,
        out = progress.on_desktop().count(),
        places = limits.most_on_desktop,
    );
    ui.place(strip(words, LINE, SMALL_LINE), Label::new(locale.say(&counts)).small().truncate());

    let hint = locale.say(&msg!("inventory-snack-hint", price = limits.snack_price));
    if pass.button_for(ui, snack_place, Button::new(snack), &Move::BuySnack, &hint).clicked() {
        pass.commands.push(Move::BuySnack.into());
    }
    if ui.place(reload_place, Button::new(reload)).tooltip(&locale.text("import-reload-hint")).clicked() {
        pass.commands.push(FileCommand::ReloadContent { imported: Vec::new() }.into());
    }
    if ui.place(import_place, Button::new(import)).tooltip(&locale.text("import-hint")).clicked() {
        importing.choose();
    }
}

fn doors(ui: &mut Ui, pass: &mut Pass, room: Rect) {
    let mut right = room.right();
    let doors = Vec::from_iter(window_buttons().map(|(window, key)| {
        let caption = pass.locale.text(key);
        let size = Button::size(ui, &caption);
        right -= size.x + GAP;
        (Rect::from_min_size(pos2(right + GAP, room.top()), size), caption, window)
    }));
    for (place, caption, window) in doors.into_iter().rev() {
        if ui.place(place, Button::new(caption)).clicked() {
            pass.commands.push(DesktopCommand::Open(window).into());
        }
    }
}

fn confirm_release(ui: &Ui, pass: &mut Pass, errand: &mut Errand) {
    let Errand::Releasing(id) = *errand else { return };
    let Ok(pet) = pass.snapshot.progress.pet(id) else { return };
    let locale = pass.locale;
    let title = locale.say(&msg!("inventory-release-named", name = &pet.name));
    let question = locale.say(&msg!("inventory-release-question", name = &pet.name));
    let buttons = [locale.text("inventory-release-yes"), locale.text("cancel")];
    let Some(answer) = MessageBox::new(&title, &question, &buttons).default_button(1).show(ui) else { return };
    *errand = Errand::None;
    if answer == Answer::Button(0) {
        pass.commands.push(Move::Release(id).into());
    }
}
