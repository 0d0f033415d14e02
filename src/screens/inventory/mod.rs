//! Shows the inventory window, which has a card for each pet and the collection of species.

mod card;
mod card_grid;
mod collection;
mod importing;
#[cfg(test)]
mod tests;

use base::{locale::Locale, msg};
use egui::{Rect, Ui, pos2, vec2};
use kit::{
    Button, Label, MessageBox, MessageBoxAnswer, Resizing, Tabs, WithTooltip,
    layout::{BUTTON_HEIGHT, GAP, LINE_HEIGHT, SMALL_LINE_HEIGHT, close_on_escape, strip},
};

use self::{card::CardEdit, card_grid::TankPainter, importing::ImportDialogs};
use super::{
    page::Page,
    pets::{PetUi, PetUiCache},
};
use crate::{
    command::{AppWindow, Command, DesktopCommand, FileCommand, Snapshot},
    companion::progress::{Move, Now},
    content::tuning,
};

const FOOTER_HEIGHT: f32 = LINE_HEIGHT + SMALL_LINE_HEIGHT;
/// Lowers the tabs, so that the buttons beside them do not touch the page.
const TABS_TOP_MARGIN: f32 = 2.0;

/// Gives the windows that the buttons beside the tabs open, from the right, each with the key of its label.
fn window_buttons() -> impl Iterator<Item = (AppWindow, &'static str)> {
    [(AppWindow::Tasks, "inventory-tasks")]
        .into_iter()
        .chain(AppWindow::game_buttons().rev())
        .chain([(AppWindow::Box, "inventory-box")])
}

/// Fills the window that lists the user's pets and every species.
#[derive(Default)]
pub struct InventoryPage {
    tab: usize,
    edit: CardEdit,
    importing: ImportDialogs,
    tanks: TankPainter,
    cache: PetUiCache,
}

impl Page for InventoryPage {
    fn title(&self, locale: &Locale) -> String {
        locale.text("inventory-title")
    }

    fn size(&self) -> [u32; 2] {
        [640, 364]
    }

    fn resizing(&self) -> Resizing {
        Resizing::DownTo(self.size())
    }

    fn show(&mut self, ui: &mut Ui, snapshot: &Snapshot, locale: &Locale, _: Now) -> Vec<Command> {
        let mut pet_ui = PetUi::new(snapshot, locale, &mut self.cache);
        let room = ui.available_rect_before_wrap();
        if self.edit.pet().is_some_and(|id| self.tab != 0 || snapshot.progress.pet(id).is_err()) {
            self.edit = CardEdit::None;
        }
        if self.edit.pet().is_none() {
            close_on_escape(ui);
        }

        let captions = ["inventory-pets", "inventory-collection"].map(|key| locale.text(key));
        let tanks = &mut self.tanks;
        let edit = &mut self.edit;
        let height = room.height() - TABS_TOP_MARGIN - FOOTER_HEIGHT - 2.0;
        ui.add_space(TABS_TOP_MARGIN);
        Tabs::new(&mut self.tab, &captions).height(height).show(ui, |ui, tab| match tab {
            0 => card::show_all(ui, &mut pet_ui, tanks, edit),
            _ => collection::show(ui, &mut pet_ui, tanks),
        });
        show_footer(ui, &mut pet_ui, &mut self.importing, room.with_min_y(room.bottom() - FOOTER_HEIGHT));
        other_window_buttons(ui, &mut pet_ui, room);
        confirm_release(ui, &mut pet_ui, edit);
        self.importing.show(ui, &mut pet_ui, !matches!(edit, CardEdit::Releasing(_)));
        pet_ui.commands
    }
}

fn show_footer(ui: &mut Ui, pet_ui: &mut PetUi, importing: &mut ImportDialogs, rect: Rect) {
    let locale = pet_ui.locale;
    let progress = &pet_ui.snapshot.progress;
    let limits = &tuning().pets;
    let mut right = rect.right();
    let mut next_place = |caption: &str| {
        let width = Button::size(ui, caption).x;
        right -= width + GAP;
        Rect::from_min_size(pos2(right + GAP, rect.bottom() - BUTTON_HEIGHT), vec2(width, BUTTON_HEIGHT))
    };
    let [import, reload, snack] = ["import-button", "import-reload", "inventory-snack"].map(|key| locale.text(key));
    let [import_place, reload_place, snack_place] = [&import, &reload, &snack].map(|caption| next_place(caption));

    let words = rect.with_max_x(right);
    pet_ui.show_pearls(ui, strip(words, 0.0, LINE_HEIGHT));
    let owned = progress.built_in_pet_count(tuning());
    let imported = progress.pets.len() - owned;
    let counts = msg!(
        "inventory-counts",
        owned = owned,
        imported = if imported == 0 { "none".to_owned() } else { imported.to_string() },
        room = limits.most_owned,
        out = progress.on_desktop().count(),
        places = limits.most_on_desktop,
    );
    ui.place(strip(words, LINE_HEIGHT, SMALL_LINE_HEIGHT), Label::new(locale.say(&counts)).small().truncate());

    let hint = locale.say(&msg!("inventory-snack-hint", price = limits.snack_price));
    if pet_ui.button_for(ui, snack_place, Button::new(snack), &Move::BuySnack, &hint).clicked() {
        pet_ui.commands.push(Move::BuySnack.into());
    }
    if ui.place(reload_place, Button::new(reload)).tooltip(&locale.text("import-reload-hint")).clicked() {
        pet_ui.commands.push(FileCommand::ReloadContent { imported: Vec::new() }.into());
    }
    if ui.place(import_place, Button::new(import)).tooltip(&locale.text("import-hint")).clicked() {
        importing.choose();
    }
}

fn other_window_buttons(ui: &mut Ui, pet_ui: &mut PetUi, room: Rect) {
    let mut right = room.right();
    let other_window_buttons = Vec::from_iter(window_buttons().map(|(window, key)| {
        let caption = pet_ui.locale.text(key);
        let size = Button::size(ui, &caption);
        right -= size.x + GAP;
        (Rect::from_min_size(pos2(right + GAP, room.top()), size), caption, window)
    }));
    for (place, caption, window) in other_window_buttons.into_iter().rev() {
        if ui.place(place, Button::new(caption)).clicked() {
            pet_ui.commands.push(DesktopCommand::Open(window).into());
        }
    }
}

fn confirm_release(ui: &Ui, pet_ui: &mut PetUi, edit: &mut CardEdit) {
    let CardEdit::Releasing(id) = *edit else { return };
    let Ok(pet) = pet_ui.snapshot.progress.pet(id) else { return };
    let locale = pet_ui.locale;
    let title = locale.say(&msg!("inventory-release-named", name = &pet.name));
    let question = locale.say(&msg!("inventory-release-question", name = &pet.name));
    let buttons = [locale.text("inventory-release-yes"), locale.text("cancel")];
    let Some(answer) = MessageBox::new(&title, &question, &buttons).default_button(1).show(ui) else { return };
    *edit = CardEdit::None;
    if answer == MessageBoxAnswer::Button(0) {
        pet_ui.commands.push(Move::Release(id).into());
    }
}
