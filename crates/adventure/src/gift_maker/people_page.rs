//! The names, the portraits, the occasion and the language.

use std::sync::LazyLock;

use base::{locale::Language, msg};
use egui::{Rect, Response, Ui, Vec2, vec2};
use kit::{
    self, Bevel, Button, Canvas, DropDown, TextField, Tile, focus_by_default,
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows},
};

use super::{
    form::{Form, caption_above, columns},
    jobs::Wish,
};
use crate::{
    gift::{LONGEST_NAME, Occasion, PEOPLE, Plan, Pronouns},
    story::{PORTRAIT, looks_of},
};

const FIELD: f32 = LINE + BUTTON_HEIGHT;
const FRAME: f32 = PORTRAIT[0] as f32 + 2.0 * Bevel::WIDTH;
const TILE: f32 = PORTRAIT[0] as f32 / 2.0 + 2.0 * Bevel::WIDTH + 2.0;
const PHOTO_BUTTON: Vec2 = vec2(118.0, BUTTON_HEIGHT);

/// Counting them goes through every embedded file.
static LOOKS: LazyLock<[u8; 2]> = LazyLock::new(|| PEOPLE.map(looks_of));

pub fn show(ui: &mut Ui, form: &mut Form, mut rows: Rows) {
    let locale = form.locale;
    for (person, who) in PEOPLE.into_iter().enumerate() {
        let row = rows.top(FRAME);
        rows.top(3.0);
        let (frame, rest) = row.split_left_right_at_x(row.left() + FRAME);
        let mut rest = Rows(rest.with_min_x(rest.left() + GAP));
        let first = rest.top(FIELD);
        let (field, beside) = first.split_left_right_at_x(first.right() - PHOTO_BUTTON.x - GAP);
        if person == 0 {
            focus_by_default(&name(ui, form, field, who, |plan| &mut plan.player));
            let pronouns = [(Pronouns::She, "maker-she"), (Pronouns::He, "maker-he"), (Pronouns::They, "maker-they")];
            let place = beside.with_min_x(beside.left() + GAP);
            let choices = pronouns.map(|it| (it.0, locale.text(it.1)));
            choose(ui, place, &locale.text("maker-pronouns"), &mut form.draft.gift.plan.pronouns, &choices);
        } else {
            name(ui, form, field, who, |plan| &mut plan.giver);
        }
        looks(ui, form, rest.bottom(TILE), person);
        portrait(ui, form, frame, person);
    }

    let [cat, occasion, language] = columns(rows.top(FIELD), GAP);
    name(ui, form, cat, "cat", |plan| &mut plan.cat);
    let occasions = [
        (Occasion::Birthday, "maker-birthday"),
        (Occasion::Anniversary, "maker-anniversary"),
        (Occasion::Other, "maker-halloween"),
    ];
    let plan = &mut form.draft.gift.plan;
    let occasions = occasions.map(|(it, key)| (it, locale.text(key)));
    choose(ui, occasion, &locale.text("maker-occasion"), &mut plan.occasion, &occasions);
    let mut languages = vec![(None, locale.text("maker-their-language"))];
    languages.extend(Language::ALL.map(|it| (Some(it), it.own_name().to_owned())));
    choose(ui, language, &locale.text("maker-language"), &mut plan.language, &languages);
}

fn name(ui: &mut Ui, form: &mut Form, rect: Rect, key: &str, text: fn(&mut Plan) -> &mut String) -> Response {
    let name = form.name_of(key);
    let default = form.story.values.get(key).map_or("", String::as_str);
    let place = caption_above(ui, rect, &name);
    let field = TextField::new(name, text(&mut form.draft.gift.plan)).placeholder(default);
    // Over the limit, so that a long name is refused in words and not cut off.
    ui.place(place, field.char_limit(2 * LONGEST_NAME).keep_focus())
}

fn choose<T: Copy + PartialEq>(ui: &mut Ui, rect: Rect, name: &str, value: &mut T, choices: &[(T, String)]) {
    let mut chosen = choices.iter().position(|(it, _)| it == value).unwrap_or_default();
    let place = caption_above(ui, rect, name);
    let captions = Vec::from_iter(choices.iter().map(|(_, it)| it));
    ui.place(place, DropDown::new(name, &mut chosen, &captions).width(place.width()));
    *value = choices[chosen].0;
}

pub fn look_of(plan: &mut Plan, person: usize) -> &mut u8 {
    if person == 0 { &mut plan.player_look } else { &mut plan.giver_look }
}

fn picture_of(form: &Form, who: &str, look: u8) -> String {
    let emotion = form.story.speakers.get(who).and_then(|all| all.first()).map_or("", String::as_str);
    if look == 1 { format!("portraits/{who}+{emotion}") } else { format!("portraits/{who}_{look}+{emotion}") }
}

fn looks(ui: &mut Ui, form: &mut Form, row: Rect, person: usize) {
    let who = PEOPLE[person];
    let locale = form.locale;
    let whose = form.words.subject(locale, who);
    for look in 1..=LOOKS[person] {
        let place = Rect::from_min_size(row.min + vec2(f32::from(look - 1) * (TILE + 2.0), 0.0), Vec2::splat(TILE));
        let is_chosen = *look_of(&mut form.draft.gift.plan, person) == look && !form.draft.has_picture(who);
        let name = locale.say(&msg!("maker-look", whose = &whose, number = look));
        let picture = picture_of(form, who, look);
        let sheet = form.art.ours(ui, &picture, PORTRAIT);
        let face = |ui: &Ui, face: Rect| {
            // A pressed bevel alone is hard to tell from a raised one at night.
            if is_chosen {
                Canvas::new(ui).fill(face.translate(Vec2::splat(-1.0)), kit::colors(ui).selection);
            }
            sheet.paint(ui.painter(), [0, 0], face.min + Vec2::splat(1.0), 0.5);
        };
        if ui.place(place, |ui: &mut Ui| Tile::new(&name, place.size()).down(is_chosen).show(ui, face)).clicked() {
            if form.draft.has_picture(who) {
                form.wish = Some(Wish::TradePhotoForLook { person, look });
            } else {
                *look_of(&mut form.draft.gift.plan, person) = look;
            }
        }
    }
    let button = Button::new(locale.text("maker-or-photo")).named(locale.say(&msg!("maker-photo-of", subject = whose)));
    let place = Rect::from_min_size(row.max - PHOTO_BUTTON, PHOTO_BUTTON);
    form.button(ui, place, button, Wish::ChoosePhoto(who.to_owned()));
}

fn portrait(ui: &Ui, form: &mut Form, frame: Rect, person: usize) {
    let who = PEOPLE[person];
    let canvas = Canvas::new(ui);
    let corner = frame.shrink(Bevel::WIDTH).min;
    canvas.panel(frame, Bevel::Sunken, canvas.colors.field);
    let look = *look_of(&mut form.draft.gift.plan, person);
    let drawn = picture_of(form, who, look);
    match form.art.photo(ui, form.draft, who) {
        Some(photo) => photo.paint(ui.painter(), [0, 0], corner, 1.0),
        None => form.art.ours(ui, &drawn, PORTRAIT).paint(ui.painter(), [0, 0], corner, 1.0),
    }
}
