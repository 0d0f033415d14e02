//! Shows the wizard's page for the five real presents.

use base::msg;
use egui::{Rect, Ui, Vec2};
use kit::{
    Button, Canvas, TextField, focus_by_default,
    layout::{BUTTON_HEIGHT, GAP, RowCutter},
};

use super::{
    action::MakerAction,
    form::{PageContext, caption_beside},
};
use crate::{
    gift::{MAX_TEXT_LENGTH, Present},
    story::ICON_SIZE,
};

const ROW_HEIGHT: f32 = 2.0 * BUTTON_HEIGHT;
const CAPTION_WIDTH: f32 = 46.0;
const BUTTON_WIDTH: f32 = 75.0;

pub fn show(ui: &mut Ui, form: &mut PageContext, mut rows: RowCutter) {
    let story = form.story;
    for id in story.gifts().map(|gift| &story[gift].id) {
        let row = rows.top(ROW_HEIGHT);
        rows.top(4.0);
        let (frame, rest) = row.split_left_right_at_x(row.left() + ROW_HEIGHT);
        let (texts, buttons) = rest.split_left_right_at_x(row.right() - BUTTON_WIDTH);
        paint_present(ui, form, frame, id);
        show_fields(ui, form, texts.shrink2(Vec2::RIGHT * GAP), id);

        let locale = form.locale;
        let subject = form.labels.subject(form.locale, id);
        let mut buttons = RowCutter(buttons);
        let choose =
            Button::new(locale.text("maker-photo")).named(locale.say(&msg!("maker-photo-of", subject = &subject)));
        form.button(ui, buttons.top(BUTTON_HEIGHT), choose, MakerAction::ChoosePhoto(id.clone()));
        let remove =
            Button::new(locale.text("maker-remove")).named(locale.say(&msg!("maker-remove-of", subject = subject)));
        form.button(ui, buttons.0, remove.enabled(form.draft.has_picture(id)), MakerAction::RemovePhoto(id.clone()));
    }
}

/// Paints a present's photo, or else its icon.
fn paint_present(ui: &Ui, form: &mut PageContext, frame: Rect, id: &str) {
    let canvas = Canvas::new(ui);
    let inside = frame.shrink(1.0);
    canvas.fill(frame, canvas.colors.field);
    canvas.ring(frame, canvas.colors.shadow, canvas.colors.highlight);
    let painter = &ui.painter().with_clip_rect(inside);
    match form.textures.photo(ui, form.draft, id) {
        Some(photo) => photo.paint(painter, [0, 0], inside.min - Vec2::splat(2.0), 0.5),
        None => {
            let corner = frame.center() - Vec2::splat(ICON_SIZE[0] as f32 / 2.0);
            form.textures.built_in(ui, &format!("icons/{id}"), ICON_SIZE).paint(painter, [0, 0], corner, 1.0);
        }
    }
}

/// Shows the fields for what a present is and where it is hidden. A present with neither is left out of the plan.
fn show_fields(ui: &mut Ui, form: &mut PageContext, rect: Rect, id: &str) {
    let mut present = form.draft.gift.plan.presents.get(id).cloned().unwrap_or_default();
    let mut rows = RowCutter(rect);
    for (key, caption, value, text) in
        [("what", "maker-what", "present", &mut present.what), ("where", "maker-where", "hidden", &mut present.hidden)]
    {
        let place = caption_beside(ui, rows.top(BUTTON_HEIGHT), CAPTION_WIDTH, &form.locale.text(caption));
        let default = form.labels.default_text(&format!("{value}_{id}"));
        let field = TextField::new(form.control_label(&format!("presents.{id}.{key}")), text).placeholder(&default);
        focus_by_default(&ui.place(place, field.char_limit(2 * MAX_TEXT_LENGTH).keep_focus()));
    }
    let presents = &mut form.draft.gift.plan.presents;
    if present == Present::default() {
        presents.remove(id);
    } else {
        presents.insert(id.to_owned(), present);
    }
}
