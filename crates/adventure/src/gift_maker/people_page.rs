//! Shows the wizard's first page, for the names, the portraits, the occasion and the language.

use std::sync::LazyLock;

use base::{locale::Language, msg};
use egui::{Rect, Response, Ui, Vec2, vec2};
use kit::{
    self, Bevel, Button, Canvas, DropDown, PaintedButton, TextField, focus_by_default,
    layout::{BUTTON_HEIGHT, GAP, LINE_HEIGHT, RowCutter},
};

use super::{
    action::MakerAction,
    form::{PageContext, caption_above, columns},
};
use crate::{
    gift::{GiftPlan, MAX_NAME_LENGTH, Occasion, PEOPLE, Pronouns},
    story::{PORTRAIT_SIZE, count_looks},
};

const FIELD_HEIGHT: f32 = LINE_HEIGHT + BUTTON_HEIGHT;
const PORTRAIT_FRAME_SIZE: f32 = PORTRAIT_SIZE[0] as f32 + 2.0 * Bevel::WIDTH;
const LOOK_TILE_SIZE: f32 = PORTRAIT_SIZE[0] as f32 / 2.0 + 2.0 * Bevel::WIDTH + 2.0;
const PHOTO_BUTTON_SIZE: Vec2 = vec2(118.0, BUTTON_HEIGHT);

/// Holds how many drawn portraits each person has. It is cached, since counting goes through every embedded file.
static LOOK_COUNTS: LazyLock<[u8; 2]> = LazyLock::new(|| PEOPLE.map(count_looks));

pub fn show(ui: &mut Ui, form: &mut PageContext, mut rows: RowCutter) {
    let locale = form.locale;
    for (person, who) in PEOPLE.into_iter().enumerate() {
        let row = rows.top(PORTRAIT_FRAME_SIZE);
        rows.top(3.0);
        let (frame, rest) = row.split_left_right_at_x(row.left() + PORTRAIT_FRAME_SIZE);
        let mut rest = RowCutter(rest.with_min_x(rest.left() + GAP));
        let first = rest.top(FIELD_HEIGHT);
        let (field, beside) = first.split_left_right_at_x(first.right() - PHOTO_BUTTON_SIZE.x - GAP);
        if person == 0 {
            focus_by_default(&name_field(ui, form, field, who, |plan| &mut plan.player));
            let pronouns = [(Pronouns::She, "maker-she"), (Pronouns::He, "maker-he"), (Pronouns::They, "maker-they")];
            let place = beside.with_min_x(beside.left() + GAP);
            let choices = pronouns.map(|it| (it.0, locale.text(it.1)));
            drop_down(ui, place, &locale.text("maker-pronouns"), &mut form.draft.gift.plan.pronouns, &choices);
        } else {
            name_field(ui, form, field, who, |plan| &mut plan.giver);
        }
        show_look_tiles(ui, form, rest.bottom(LOOK_TILE_SIZE), person);
        paint_portrait(ui, form, frame, person);
    }

    let [cat, occasion, language] = columns(rows.top(FIELD_HEIGHT), GAP);
    name_field(ui, form, cat, "cat", |plan| &mut plan.cat);
    let occasions = [
        (Occasion::Birthday, "maker-birthday"),
        (Occasion::Anniversary, "maker-anniversary"),
        (Occasion::Other, "maker-halloween"),
    ];
    let plan = &mut form.draft.gift.plan;
    let occasions = occasions.map(|(it, key)| (it, locale.text(key)));
    drop_down(ui, occasion, &locale.text("maker-occasion"), &mut plan.occasion, &occasions);
    let mut languages = vec![(None, locale.text("maker-their-language"))];
    languages.extend(Language::ALL.map(|it| (Some(it), it.own_name().to_owned())));
    drop_down(ui, language, &locale.text("maker-language"), &mut plan.language, &languages);
}

fn name_field(
    ui: &mut Ui,
    form: &mut PageContext,
    rect: Rect,
    key: &str,
    text: fn(&mut GiftPlan) -> &mut String,
) -> Response {
    let name = form.control_label(key);
    let default = form.story.values.get(key).map_or("", String::as_str);
    let place = caption_above(ui, rect, &name);
    let field = TextField::new(name, text(&mut form.draft.gift.plan)).placeholder(default);
    // Over the limit, so that a long name is refused in words and not cut off.
    ui.place(place, field.char_limit(2 * MAX_NAME_LENGTH).keep_focus())
}

/// Shows a captioned drop-down list that sets `value` to one of `choices`.
fn drop_down<T: Copy + PartialEq>(ui: &mut Ui, rect: Rect, name: &str, value: &mut T, choices: &[(T, String)]) {
    let mut chosen = choices.iter().position(|(it, _)| it == value).unwrap_or_default();
    let place = caption_above(ui, rect, name);
    let captions = Vec::from_iter(choices.iter().map(|(_, it)| it));
    ui.place(place, DropDown::new(name, &mut chosen, &captions).width(place.width()));
    *value = choices[chosen].0;
}

/// Returns the plan's field for a person's drawn portrait. `person` is an index into `PEOPLE`.
pub fn look_mut(plan: &mut GiftPlan, person: usize) -> &mut u8 {
    if person == 0 { &mut plan.player_look } else { &mut plan.giver_look }
}

/// Returns the picture's name for one of a speaker's drawn portraits.
fn look_picture_name(form: &PageContext, who: &str, look: u8) -> String {
    let emotion = form.story.speakers.get(who).and_then(|all| all.first()).map_or("", String::as_str);
    if look == 1 { format!("portraits/{who}+{emotion}") } else { format!("portraits/{who}_{look}+{emotion}") }
}

/// Shows a tile for each drawn portrait of a person, and the button that chooses a photo instead.
fn show_look_tiles(ui: &mut Ui, form: &mut PageContext, row: Rect, person: usize) {
    let who = PEOPLE[person];
    let locale = form.locale;
    let whose = form.labels.subject(locale, who);
    for look in 1..=LOOK_COUNTS[person] {
        let place = Rect::from_min_size(
            row.min + vec2(f32::from(look - 1) * (LOOK_TILE_SIZE + 2.0), 0.0),
            Vec2::splat(LOOK_TILE_SIZE),
        );
        let is_chosen = *look_mut(&mut form.draft.gift.plan, person) == look && !form.draft.has_picture(who);
        let name = locale.say(&msg!("maker-look", whose = &whose, number = look));
        let picture = look_picture_name(form, who, look);
        let sheet = form.textures.built_in(ui, &picture, PORTRAIT_SIZE);
        let face = |ui: &Ui, face: Rect| {
            // A pressed bevel alone is hard to tell from a raised one at night.
            if is_chosen {
                Canvas::new(ui).fill(face.translate(Vec2::splat(-1.0)), kit::colors(ui).selection);
            }
            sheet.paint(ui.painter(), [0, 0], face.min + Vec2::splat(1.0), 0.5);
        };
        if ui
            .place(place, |ui: &mut Ui| PaintedButton::new(&name, place.size()).down(is_chosen).show(ui, face))
            .clicked()
        {
            if form.draft.has_picture(who) {
                form.action = Some(MakerAction::ReplacePhotoWithLook { person, look });
            } else {
                *look_mut(&mut form.draft.gift.plan, person) = look;
            }
        }
    }
    let button = Button::new(locale.text("maker-or-photo")).named(locale.say(&msg!("maker-photo-of", subject = whose)));
    let place = Rect::from_min_size(row.max - PHOTO_BUTTON_SIZE, PHOTO_BUTTON_SIZE);
    form.button(ui, place, button, MakerAction::ChoosePhoto(who.to_owned()));
}

fn paint_portrait(ui: &Ui, form: &mut PageContext, frame: Rect, person: usize) {
    let who = PEOPLE[person];
    let canvas = Canvas::new(ui);
    let corner = frame.shrink(Bevel::WIDTH).min;
    canvas.panel(frame, Bevel::Sunken, canvas.colors.field);
    let look = *look_mut(&mut form.draft.gift.plan, person);
    let drawn = look_picture_name(form, who, look);
    match form.textures.photo(ui, form.draft, who) {
        Some(photo) => photo.paint(ui.painter(), [0, 0], corner, 1.0),
        None => form.textures.built_in(ui, &drawn, PORTRAIT_SIZE).paint(ui.painter(), [0, 0], corner, 1.0),
    }
}
