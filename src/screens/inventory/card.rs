//! One pet's card, and what can be done from it.

use base::msg;
use egui::{Key, Modifiers, Rect, TextEdit, Ui, Vec2, pos2, text::CCursorRange, vec2};
use kit::{
    Button, Label, ProgressBar, TextField, WithTooltip,
    layout::{BUTTON_HEIGHT, GAP, LINE, SMALL_LINE, strip},
};

use super::shelf::{self, Shelf, TANK};
use crate::{
    companion::{
        pet::{Pet, PetId, Stage},
        progress::Move,
        species::Animation,
    },
    content::figures,
    screens::pets::{Pass, Shot},
};

const BUTTON_GAP: f32 = 4.0;
const INSIDE: Vec2 = vec2(264.0, TANK.y + BUTTON_GAP + BUTTON_HEIGHT);
const BAR_HEIGHT: f32 = 18.0;

/// What the user is in the middle of.
#[derive(Default)]
pub enum Errand {
    #[default]
    None,
    Renaming(Draft),
    /// The focus has yet to go back to this pet's Rename button.
    Renamed(PetId),
    Releasing(PetId),
}

pub struct Draft {
    pet: PetId,
    name: String,
    is_untouched: bool,
}

impl Errand {
    pub fn pet(&self) -> Option<PetId> {
        match *self {
            Self::None => None,
            Self::Renaming(Draft { pet, .. }) | Self::Renamed(pet) | Self::Releasing(pet) => Some(pet),
        }
    }
}

pub fn show_all(ui: &mut Ui, pass: &mut Pass, shelf: &mut Shelf, errand: &mut Errand) {
    let pets = &pass.snapshot.progress.pets;
    shelf::grid(ui, &pass.locale.text("inventory-pets"), pets.len(), INSIDE, |ui, index, place| {
        let pet = &pets[index];
        let id = ui.make_persistent_id(pet.id);
        shelf::card(ui, id, &pet.name, place, |ui, inside| {
            let tank = Rect::from_min_size(inside.min, TANK);
            let facts = inside.with_min_x(tank.right() + GAP).with_max_y(tank.bottom());
            let row = inside.with_min_y(inside.bottom() - BUTTON_HEIGHT);
            shelf.tank(ui, pass, tank, Shot::Playing(pet.kind(figures()), Animation::Idle));
            match errand {
                Errand::Renaming(draft) if draft.pet == pet.id => {
                    if rename(ui, pass, draft, facts, thirds(row)) {
                        *errand = Errand::Renamed(pet.id);
                        ui.request_repaint();
                    }
                }
                _ => {
                    names(ui, pass, pet, facts);
                    actions(ui, pass, pet, thirds(row), errand);
                }
            }
            growth(ui, pass, pet, facts);
            notes(ui, pass, pet, tank);
        });
    });
}

fn thirds(row: Rect) -> [Rect; 3] {
    let step = ((row.width() + BUTTON_GAP) / 3.0).floor();
    [0.0, 1.0, 2.0]
        .map(|index| Rect::from_min_size(row.min + vec2(index * step, 0.0), vec2(step - BUTTON_GAP, row.height())))
}

fn names(ui: &mut Ui, pass: &mut Pass, pet: &Pet, facts: Rect) {
    ui.place(strip(facts, 0.0, LINE), Label::new(&pet.name).bold().truncate()).tooltip(&pet.name);
    let line = strip(facts, LINE + 1.0, LINE);
    let tag = if figures().is_ours(&pet.species) {
        pass.rarity_tag(figures().rarity_of(&pet.species))
    } else {
        pass.note_tag("import-tag")
    };
    let tag_left = line.right() - tag.size(ui).x;
    ui.place(line.with_max_x(tag_left - 2.0), Label::new(pass.species_name(&pet.species)).truncate());
    tag.show(ui, pos2(tag_left, line.top() + 1.0));
}

fn growth(ui: &mut Ui, pass: &Pass, pet: &Pet, facts: Rect) {
    let locale = pass.locale;
    let needs = figures().rarity(&pet.species);
    let stage = pet.stage(figures());
    let words = match stage {
        Stage::Dormant => msg!("inventory-dormant", tasks = needs.baby - pet.growth),
        Stage::Baby => msg!("inventory-baby", tasks = needs.adult - pet.growth),
        Stage::Adult => msg!("inventory-adult"),
    };
    let line = facts.with_min_y(facts.bottom() - SMALL_LINE);
    let bar = strip(line, -BAR_HEIGHT - 2.0, BAR_HEIGHT);
    let name = locale.say(&msg!("inventory-growth-named", name = &pet.name));
    let hint = if stage == Stage::Adult { String::new() } else { locale.text("inventory-growth-hint") };
    ui.place(bar, ProgressBar::new(name, pet.growth as f32 / needs.adult as f32)).tooltip(&hint);
    ui.place(line, Label::new(locale.say(&words)).small().truncate());
}

fn notes(ui: &mut Ui, pass: &Pass, pet: &Pet, tank: Rect) {
    let corners = tank.shrink(1.0);
    if pet.shiny {
        pass.note_tag("pets-shiny").show(ui, corners.min);
    }
    if pet.on_desktop {
        let tag = pass.note_tag("inventory-out");
        tag.show(ui, corners.right_top() - vec2(tag.size(ui).x, 0.0));
    }
}

fn actions(ui: &mut Ui, pass: &mut Pass, pet: &Pet, [first, second, third]: [Rect; 3], errand: &mut Errand) {
    let locale = pass.locale;
    let name = &pet.name;
    let button = |key, spoken| Button::new(locale.text(key)).named(locale.say(&spoken));

    let (travel, wanted) = if pet.on_desktop {
        (button("pets-call-back", msg!("pets-call-back-named", name = name)), Move::CallBack(pet.id))
    } else {
        (button("pets-send-out", msg!("pets-send-out-named", name = name)), Move::SendOut(pet.id))
    };
    if pass.button_for(ui, first, travel, &wanted, "").clicked() {
        pass.commands.push(wanted.into());
    }

    let rename = ui.place(second, button("inventory-rename", msg!("inventory-rename-named", name = name)));
    if matches!(errand, Errand::Renamed(id) if *id == pet.id) {
        rename.request_focus();
        *errand = Errand::None;
    } else if rename.clicked() {
        *errand = Errand::Renaming(Draft { pet: pet.id, name: name.clone(), is_untouched: true });
        ui.request_repaint();
    }

    let release = button("inventory-release", msg!("inventory-release-named", name = name));
    if pass.button_for(ui, third, release, &Move::Release(pet.id), "").clicked() {
        *errand = Errand::Releasing(pet.id);
    }
}

/// Returns whether it is over, one way or the other.
fn rename(ui: &mut Ui, pass: &mut Pass, draft: &mut Draft, facts: Rect, [_, second, third]: [Rect; 3]) -> bool {
    let locale = pass.locale;
    let is_cancelled = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    let field = TextField::new(locale.text("inventory-name"), &mut draft.name).char_limit(figures().pets.longest_name);
    let field = ui.place(strip(facts, GAP, BUTTON_HEIGHT), field);
    if std::mem::take(&mut draft.is_untouched) {
        let mut state = TextEdit::load_state(ui, field.id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::select_all_str(&draft.name)));
        state.store(ui, field.id);
        field.request_focus();
    }
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));

    let wanted = Move::Rename(draft.pet, draft.name.clone());
    let is_accepted = pass.button_for(ui, second, Button::new(locale.text("ok")), &wanted, "").clicked() || is_entered;
    let is_cancelled = ui.place(third, Button::new(locale.text("cancel"))).clicked() || is_cancelled;
    if is_accepted && pass.obstacle(&wanted).is_none() {
        pass.commands.push(wanted.into());
        return true;
    }
    if is_accepted {
        field.request_focus();
    }
    is_cancelled
}
