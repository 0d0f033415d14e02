//! Shows the wizard's last page, on which the giver previews and saves the gift, or opens another.

use egui::{Rect, Ui};
use kit::{
    Button, Label, Separator, focus_by_default,
    layout::{BUTTON_HEIGHT, GAP, RowCutter, add_label},
};

use super::{action::MakerAction, form::PageContext, page::WizardPage};

const BUTTON_WIDTH: f32 = 160.0;
const ROW_HEIGHT: f32 = 52.0;

pub fn show(ui: &mut Ui, form: &mut PageContext, mut rows: RowCutter) {
    let locale = form.locale;
    let is_sound = form.problems.is_empty();
    // A covered prop is worth seeing in the preview, and is nothing to the note.
    let has_good_codes = form.problems.iter().all(|it| it.page != WizardPage::Secrets);
    let mut offer = |ui: &mut Ui, row: Rect, keys: [&str; 2], is_enabled: bool, action: MakerAction| {
        let [caption, about] = keys.map(|key| locale.text(key));
        let (place, beside) = row.split_left_right_at_x(row.left() + BUTTON_WIDTH);
        let button = Button::new(caption).enabled(is_enabled);
        let response = form.button(ui, place.with_max_y(place.top() + BUTTON_HEIGHT), button, action);
        add_label(ui, beside.with_min_x(beside.left() + 2.0 * GAP).with_min_y(row.top() + 3.0), Label::new(about));
        if is_enabled {
            focus_by_default(&response);
        }
    };
    rows.top(GAP);
    offer(ui, rows.top(ROW_HEIGHT), ["maker-preview", "maker-preview-about"], has_good_codes, MakerAction::Preview);
    offer(ui, rows.top(ROW_HEIGHT), ["maker-save", "maker-save-about"], is_sound, MakerAction::SaveGift);
    offer(
        ui,
        rows.top(ROW_HEIGHT),
        ["maker-save-note", "maker-save-note-about"],
        has_good_codes,
        MakerAction::SaveNote,
    );
    ui.place(rows.top(2.0), Separator);
    rows.top(12.0);
    offer(ui, rows.top(BUTTON_HEIGHT + GAP), ["maker-open", "maker-open-about"], true, MakerAction::ChooseGift);
    offer(ui, rows.0, ["maker-new", "maker-new-about"], true, MakerAction::StartAgain);
}
