//! Shows the odds and the price. Nothing here depends on which species are owned, so it cannot give a draw away.

use base::msg;
use egui::{Rect, Ui, UiBuilder, pos2, vec2};
use kit::{
    Font, GroupBox, Label,
    layout::{GAP, LINE_HEIGHT, SMALL_LINE_HEIGHT, strip},
};

use crate::{
    companion::{blind_box, progress::Move},
    content::tuning,
    screens::pets::PetUi,
};

const ROW: f32 = 16.0;
const PERCENT_WIDTH: f32 = 32.0;

/// Shows the odds. `may_warn` is false during the animation, when a warning would seem to be about the box that is
/// opening.
pub fn show(ui: &mut Ui, pet_ui: &mut PetUi, rect: Rect, may_warn: bool) {
    let locale = pet_ui.locale;
    let rules = &tuning().blind_box;
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    let odds = GroupBox::new(locale.text("box-odds")).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (species, percent) in blind_box::odds(tuning()) {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW));
            let tag = pet_ui.rarity_badge(species.rarity);
            let percent = format!("{percent}%");
            let tag_left = row.right() - PERCENT_WIDTH - tag.size(ui).x;
            ui.place(row.with_max_x(tag_left), Label::new(pet_ui.species_name(&species.id)).truncate());
            tag.show(ui, pos2(tag_left, row.top() + 1.0));
            let percent_left = row.right() - Font::Regular.width(ui, &percent);
            ui.place(row.with_min_x(percent_left), Label::new(percent));
        }
        ui.add_space(GAP);
        ui.add(Label::new(locale.say(&msg!("box-shiny-odds", count = rules.one_shiny_in))).small());
        ui.add(Label::new(locale.say(&msg!("box-duplicates", count = rules.most_duplicates_in_a_row))).small());
    });

    let price_area = rect.with_min_y(odds.response.rect.bottom() + GAP);
    pet_ui.show_pearls(ui, strip(price_area, 0.0, LINE_HEIGHT));
    let price = msg!("box-price", price = rules.price, boxes = pet_ui.snapshot.progress.boxes);
    ui.place(
        strip(price_area, LINE_HEIGHT + 2.0, SMALL_LINE_HEIGHT),
        Label::new(locale.say(&price)).small().truncate(),
    );
    let note = match pet_ui.refusal_reason(&Move::OpenBox).filter(|_| may_warn) {
        Some(refusal_reason) => Label::new(refusal_reason).warning(),
        None => Label::new(locale.text("box-free-rule")).small(),
    };
    ui.place(price_area.with_min_y(price_area.top() + LINE_HEIGHT + SMALL_LINE_HEIGHT + GAP), note.wrap());
}
