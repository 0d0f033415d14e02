//! Shows the wizard's page for the codes, and for the texts that lead to them.

use base::msg;
use egui::{Rect, Ui, vec2};
use kit::{
    DropDown, Font, TextField, focus_by_default,
    layout::{BUTTON_HEIGHT, GAP, LINE_HEIGHT, RowCutter},
};

use super::form::{PageContext, caption_above, caption_beside, columns};
use crate::story::ICON_SIZE;

const CODE_WIDTH: f32 = 56.0;
/// The field takes more characters than a code has, so that one too long is refused in words.
const CODE_FIELD_LIMIT: usize = 8;
/// This leaves out a pixel of each of the icon's clear margins, which the longest name needs.
const ICON_WIDTH: f32 = ICON_SIZE[0] as f32 - 2.0;
const CLUE_HEIGHT: f32 = 4.0 * LINE_HEIGHT + 7.0;

pub fn show(ui: &mut Ui, form: &mut PageContext, mut rows: RowCutter) {
    show_gate_codes(ui, form, rows.top(BUTTON_HEIGHT));
    rows.top(4.0);
    form.text_box(ui, rows.top(CLUE_HEIGHT), "gate_clue", |plan| &mut plan.gate_clue);
    rows.top(GAP);
    let row = caption_above(ui, rows.top(LINE_HEIGHT + ICON_SIZE[1] as f32), &form.control_label("safe"));
    show_safe_code(ui, form, row);
    rows.top(4.0);
    form.text_box(ui, rows.0, "diary", |plan| &mut plan.diary);
}

fn show_gate_codes(ui: &mut Ui, form: &mut PageContext, mut row: Rect) {
    let names = [form.control_label("gate_codes"), form.locale.text("maker-second-code")];
    // One code of the giver's own takes the place of both of ours.
    let ours = form.story.codes.get("gate_codes").filter(|_| form.draft.gift.plan.gate_codes.is_none());
    for (index, name) in names.into_iter().enumerate() {
        let default = ours.and_then(|codes| codes.get(index)).map(|code| code.concat()).unwrap_or_default();
        let width = Font::Regular.width(ui, &name) + 2.0 * GAP;
        let rest = caption_beside(ui, row, width, &name);
        let field = TextField::new(name, &mut form.draft.gate_codes[index]).placeholder(&default);
        let field =
            ui.place(rest.with_max_x(rest.left() + CODE_WIDTH), field.char_limit(CODE_FIELD_LIMIT).keep_focus());
        focus_by_default(&field);
        if field.changed() {
            let typed = form.draft.gate_codes.iter().filter(|code| !code.trim().is_empty());
            form.draft.gift.plan.gate_codes = Some(Vec::from_iter(typed.cloned())).filter(|codes| !codes.is_empty());
        }
        row = rest.with_min_x(field.rect.right() + LINE_HEIGHT);
    }
}

/// Shows a drop-down list and an icon for each of the safe's symbols.
fn show_safe_code(ui: &mut Ui, form: &mut PageContext, row: Rect) {
    let Some(lock) = form.story.locks().find(|lock| !lock.has_wheels) else { return };
    let code = form.draft.gift.plan.safe.as_deref().unwrap_or(form.story.code(&lock.codes));
    let number_of = |slot| lock.keys.iter().position(|key| Some(key) == code.get(slot)).unwrap_or_default();
    let mut chosen: [usize; 4] = std::array::from_fn(number_of);
    let captions = Vec::from_iter(lock.keys.iter().map(|key| form.labels.names.symbol_name(key)));
    for (slot, place) in columns::<4>(row, 0.0).into_iter().enumerate() {
        let name = form.locale.say(&msg!("maker-symbol", number = slot + 1));
        let size = vec2(place.width() - ICON_WIDTH, BUTTON_HEIGHT);
        let list = Rect::from_min_size(place.min + vec2(ICON_WIDTH, 4.0), size);
        if ui.place(list, DropDown::new(name, &mut chosen[slot], &captions).width(size.x)).changed() {
            form.draft.gift.plan.safe = Some(chosen.iter().map(|&key| lock.keys[key].clone()).collect());
        }
        let icon = form.textures.built_in(ui, &format!("icons/{}", lock.keys[chosen[slot]]), ICON_SIZE);
        icon.paint(ui.painter(), [0, 0], place.min - vec2(1.0, 0.0), 1.0);
    }
}
