//! Shows the wizard's page for the closing message, the time limit and the other options of the game.

use egui::{Ui, UiBuilder};
use kit::{
    Checkbox, RadioGroup, focus_by_default,
    layout::{GAP, RowCutter},
};

use super::form::PageContext;

const CHOICES_HEIGHT: f32 = 82.0;

pub fn show(ui: &mut Ui, form: &mut PageContext, mut rows: RowCutter) {
    let choices = rows.bottom(CHOICES_HEIGHT);
    rows.bottom(GAP);
    focus_by_default(&form.text_box(ui, rows.0, "message", |plan| &mut plan.message));

    let locale = form.locale;
    let plan = &mut form.draft.gift.plan;
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(choices));
    let mut pace = usize::from(plan.relaxed);
    let paces = ["maker-clock", "settings-relaxed"].map(|key| locale.text(key));
    ui.add(RadioGroup::new(locale.text("maker-pace"), &mut pace, &paces));
    plan.relaxed = pace == 1;
    ui.add(Checkbox::new(&mut plan.family, locale.text("maker-family")));
    ui.add(Checkbox::new(&mut plan.pet_brings_note, locale.text("maker-pet-brings-note")));
}
