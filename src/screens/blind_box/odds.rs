//! The odds and the price. Nothing here depends on which species are owned, so it cannot give a draw away.

use base::msg;
use egui::{Rect, Ui, UiBuilder, pos2, vec2};
use kit::{
    Font, GroupBox, Label,
    layout::{GAP, LINE, SMALL_LINE, strip},
};

use crate::{
    companion::{blind_box, progress::Move},
    content::figures,
    screens::pets::Pass,
};

const ROW: f32 = 16.0;
const PERCENT_WIDTH: f32 = 32.0;

/// A warning during the show would seem to be about the box that is opening.
pub fn show(ui: &mut Ui, pass: &mut Pass, rect: Rect, may_warn: bool) {
    let locale = pass.locale;
    let rules = &figures().blind_box;
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect));
    let odds = GroupBox::new(locale.text("box-odds")).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (species, percent) in blind_box::odds(figures()) {
            let (_, row) = ui.allocate_space(vec2(ui.available_width(), ROW));
            let tag = pass.rarity_tag(species.rarity);
            let percent = format!("{percent}%");
            let tag_left = row.right() - PERCENT_WIDTH - tag.size(ui).x;
            ui.place(row.with_max_x(tag_left), Label::new(pass.species_name(&species.id)).truncate());
            tag.show(ui, pos2(tag_left, row.top() + 1.0));
            let percent_left = row.right() - Font::Regular.width(ui, &percent);
            ui.place(row.with_min_x(percent_left), Label::new(percent));
        }
        ui.add_space(GAP);
        ui.add(Label::new(locale.say(&msg!("box-shiny-odds", count = rules.one_shiny_in))).small());
        ui.add(Label::new(locale.say(&msg!("box-duplicates", count = rules.most_duplicates_in_a_row))).small());
    });

    let purse = rect.with_min_y(odds.response.rect.bottom() + GAP);
    pass.pearls(ui, strip(purse, 0.0, LINE));
    let price = msg!("box-price", price = rules.price, boxes = pass.snapshot.progress.boxes);
    ui.place(strip(purse, LINE + 2.0, SMALL_LINE), Label::new(locale.say(&price)).small().truncate());
    let note = match pass.obstacle(&Move::OpenBox).filter(|_| may_warn) {
        Some(obstacle) => Label::new(obstacle).warning(),
        None => Label::new(locale.text("box-free-rule")).small(),
    };
    ui.place(purse.with_min_y(purse.top() + LINE + SMALL_LINE + GAP), note.wrap());
}
