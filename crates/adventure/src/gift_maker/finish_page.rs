//! Trying the gift, and saving it.

use egui::{Rect, Ui};
use kit::{
    Button, Label, Separator, focus_by_default,
    layout::{BUTTON_HEIGHT, GAP, Rows, write},
};

use super::{form::Form, frame::Step, jobs::Wish};

const BUTTON_WIDTH: f32 = 160.0;
const ROW: f32 = 52.0;

pub fn show(ui: &mut Ui, form: &mut Form, mut rows: Rows) {
    let locale = form.locale;
    let is_sound = form.complaints.is_empty();
    // A covered prop is worth seeing in the preview, and is nothing to the note.
    let has_good_codes = form.complaints.iter().all(|it| it.step != Step::Secrets);
    let mut offer = |ui: &mut Ui, row: Rect, keys: [&str; 2], is_enabled: bool, wish: Wish| {
        let [caption, about] = keys.map(|key| locale.text(key));
        let (place, beside) = row.split_left_right_at_x(row.left() + BUTTON_WIDTH);
        let button = Button::new(caption).enabled(is_enabled);
        let response = form.button(ui, place.with_max_y(place.top() + BUTTON_HEIGHT), button, wish);
        write(ui, beside.with_min_x(beside.left() + 2.0 * GAP).with_min_y(row.top() + 3.0), Label::new(about));
        if is_enabled {
            focus_by_default(&response);
        }
    };
    rows.top(GAP);
    offer(ui, rows.top(ROW), ["maker-preview", "maker-preview-about"], has_good_codes, Wish::Preview);
    offer(ui, rows.top(ROW), ["maker-save", "maker-save-about"], is_sound, Wish::SaveGift);
    offer(ui, rows.top(ROW), ["maker-save-note", "maker-save-note-about"], has_good_codes, Wish::SaveNote);
    ui.place(rows.top(2.0), Separator);
    rows.top(12.0);
    offer(ui, rows.top(BUTTON_HEIGHT + GAP), ["maker-open", "maker-open-about"], true, Wish::ChooseGift);
    offer(ui, rows.0, ["maker-new", "maker-new-about"], true, Wish::StartAgain);
}

/// A name that every system allows, without an ending.
pub fn file_stem(name: &str) -> Option<String> {
    let words = name.split(|letter: char| !letter.is_alphanumeric() && letter != '-');
    let stem = words.filter(|word| word.contains(char::is_alphanumeric)).collect::<Vec<_>>().join(" ");
    let lower = stem.to_lowercase();
    let is_port = lower.len() == 4 && ["com", "lpt"].contains(&lower.trim_end_matches(char::is_numeric));
    let is_windows_device = is_port || ["con", "prn", "aux", "nul"].contains(&lower.as_str());
    (!stem.is_empty()).then(|| if is_windows_device { stem + "_" } else { stem })
}
