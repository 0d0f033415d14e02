//! The blind box window. The pet draws and saves; this only makes a show of what it answers.

mod dye;
mod effects;
mod odds;
mod script;
mod stage;
#[cfg(test)]
mod tests;

use base::{locale::Locale, msg, sound::Effect};
use egui::{Key, Rect, Role, Ui, UiBuilder, pos2, vec2};
use kit::{
    Bevel, Button, Canvas, Font, Label,
    layout::{BUTTON_HEIGHT, GAP, LINE, close_on_escape, describe, strip},
};

use self::{
    script::{Fanfare, Moment},
    stage::Stage,
};
use super::{
    page::Page,
    pets::{Cache, Pass},
};
use crate::{
    command::{Command, DesktopCommand, Outcome, Reply, Snapshot, Window},
    companion::{
        pet::Pet,
        progress::{Event, Move, Now},
    },
    content::figures,
};

const FRAME_TIME: f32 = 1.0 / 30.0;
const BUTTON_WIDTH: f32 = 104.0;

#[derive(Default)]
pub struct BoxPage {
    phase: Phase,
    stage: Option<Stage>,
    cache: Cache,
}

#[derive(Default)]
enum Phase {
    #[default]
    Shut,
    /// Nothing moves until the draw is saved.
    Asked,
    Drawn(Prize),
    Shaking(Prize, Start),
    Celebrating(Prize, Start),
    Shown(Prize),
}

/// On egui's clock.
type Start = f64;

struct Prize {
    pet: Pet,
    is_new: bool,
    fanfare: Fanfare,
}

impl Phase {
    fn revealed(&self) -> Option<&Prize> {
        match self {
            Self::Celebrating(prize, _) | Self::Shown(prize) => Some(prize),
            _ => None,
        }
    }

    fn is_at_rest(&self) -> bool {
        matches!(self, Self::Shut | Self::Shown(_))
    }

    fn is_playing(&self) -> bool {
        matches!(self, Self::Shaking(..) | Self::Celebrating(..))
    }

    fn moment(&self, now: f64) -> Moment<'_> {
        match self {
            Self::Shut | Self::Asked | Self::Drawn(_) => Moment::Waiting,
            Self::Shaking(prize, start) => Moment::Shaking(prize, (now - start) as f32),
            Self::Celebrating(prize, start) => Moment::Celebrating(prize, (now - start) as f32),
            Self::Shown(prize) => Moment::Resting(prize),
        }
    }

    /// Moves on if it is time to, and tells the pet what goes with that.
    fn advance(&mut self, pass: &mut Pass, now: f64, skips: bool) {
        let was_hidden = self.revealed().is_none();
        let has_lasted = |start: Start, seconds: f32| now - start >= f64::from(seconds);
        let sound;
        (sound, *self) = match std::mem::take(self) {
            Self::Drawn(prize) | Self::Shaking(prize, _) if skips => (Some(prize.fanfare.sound), Self::Shown(prize)),
            Self::Drawn(prize) => (Some(Effect::BoxShakes), Self::Shaking(prize, now)),
            Self::Shaking(prize, start) if has_lasted(start, prize.fanfare.build_up()) => {
                (Some(prize.fanfare.sound), Self::Celebrating(prize, now))
            }
            Self::Celebrating(prize, start) if skips || has_lasted(start, prize.fanfare.celebration) => {
                (None, Self::Shown(prize))
            }
            unchanged => (None, unchanged),
        };
        pass.commands.extend(sound.map(|sound| DesktopCommand::Sound(sound).into()));
        if was_hidden && self.revealed().is_some() {
            pass.commands.push(DesktopCommand::Reveal.into());
        }
    }
}

impl Page for BoxPage {
    fn title(&self, locale: &Locale) -> String {
        locale.text("box-title")
    }

    fn size(&self) -> [u32; 2] {
        [590, 364]
    }

    fn is_resizable(&self) -> bool {
        false
    }

    fn answered(&mut self, outcome: &Outcome) {
        match outcome {
            Ok(Reply::Played(events)) => {
                for event in events {
                    if let Event::BoxOpened { pet, is_new } = event {
                        self.phase =
                            Phase::Drawn(Prize { pet: pet.clone(), is_new: *is_new, fanfare: Fanfare::of(pet) });
                    }
                }
            }
            Err(_) if matches!(self.phase, Phase::Asked) => self.phase = Phase::Shut,
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, snapshot: &Snapshot, locale: &Locale, _: Now) -> Vec<Command> {
        let mut pass = Pass::new(snapshot, locale, &mut self.cache);
        let phase = &mut self.phase;
        let room = ui.available_rect_before_wrap();
        let now = ui.input(|input| input.time);
        let is_starting = matches!(phase, Phase::Drawn(_));
        let is_still = pass.is_still();
        phase.advance(&mut pass, now, is_still);

        let theatre = Rect::from_min_size(room.min, stage::SIZE);
        describe(
            ui,
            theatre,
            Role::Image,
            &locale.text(if phase.revealed().is_some() { "box-open" } else { "box-shut" }),
        );
        let stage = self.stage.take().filter(|stage| stage.is_for(&snapshot.theme));
        let stage = self.stage.insert(stage.unwrap_or_else(|| Stage::new(ui, &snapshot.theme)));
        stage.paint(ui, &mut pass, theatre, phase.moment(now));

        let row =
            Rect::from_min_max(pos2(room.left(), room.bottom() - BUTTON_HEIGHT), pos2(theatre.right(), room.bottom()));
        let caption = Rect::from_min_max(theatre.left_bottom() + vec2(0.0, GAP), row.right_top());
        match phase.revealed() {
            Some(prize) => {
                introduce(ui, &mut pass, prize, caption);
                if prize.is_new {
                    new_sign(ui, locale, theatre);
                }
            }
            None => invite(ui, &pass, phase, caption),
        }
        let was_playing = phase.is_playing();
        let is_skipped = buttons(ui, &mut pass, phase, row, is_starting);
        odds::show(ui, &mut pass, room.with_min_x(theatre.right() + 10.0), phase.is_at_rest());

        // After the buttons, so that the key or click that skips does not also press what appears.
        if !was_playing {
            close_on_escape(ui);
        } else if is_skipped || !is_starting && wants_to_skip(ui) {
            phase.advance(&mut pass, now, true);
            ui.request_repaint();
        } else {
            ui.request_repaint_after_secs(FRAME_TIME);
        }
        pass.commands
    }
}

/// The second half of a double click on "Open a box" is no wish to skip.
fn wants_to_skip(ui: &Ui) -> bool {
    ui.input(|input| {
        input.pointer.primary_clicked() && !input.pointer.button_double_clicked(egui::PointerButton::Primary)
            || input.key_pressed(Key::Space)
            || input.key_pressed(Key::Escape)
    })
}

fn invite(ui: &mut Ui, pass: &Pass, phase: &Phase, rect: Rect) {
    let (heading, words) = match phase {
        Phase::Shut => ("box-heading", "box-invitation"),
        _ => ("box-opening", "box-skip-hint"),
    };
    ui.place(strip(rect, 0.0, LINE), Label::new(pass.locale.text(heading)).bold().truncate());
    ui.place(rect.with_min_y(rect.top() + LINE + 3.0), Label::new(pass.locale.text(words)).wrap());
}

fn introduce(ui: &mut Ui, pass: &mut Pass, prize: &Prize, rect: Rect) {
    let locale = pass.locale;
    let drawn = &prize.pet;
    let pet = pass.snapshot.progress.pet(drawn.id).unwrap_or(drawn);
    let heading = locale.say(&msg!("box-prize", name = &pet.name, species = pass.species_name(&pet.species)));
    let rarity = pass.rarity_tag(figures().rarity_of(&pet.species));
    let tags: Vec<_> = [rarity].into_iter().chain(pet.shiny.then(|| pass.note_tag("pets-shiny"))).collect();

    let tags_width: f32 = tags.iter().map(|tag| tag.size(ui).x + 3.0).sum();
    let width = (Font::Bold.width(ui, &heading) + 2.0).min(rect.width() - tags_width - 3.0);
    let label = ui.place(Rect::from_min_size(rect.min, vec2(width, LINE)), Label::new(heading).bold().truncate());
    ui.accesskit_node_builder(label.id, |node| node.set_live(egui::accesskit::Live::Polite));
    let mut left = rect.left() + width + 3.0;
    for tag in tags {
        left = tag.show(ui, pos2(left + 3.0, rect.top() + 1.0)).right();
    }

    let words = match figures().rarity(&pet.species).baby.saturating_sub(pet.growth) {
        0 => msg!("box-awake"),
        tasks if pet.on_desktop => msg!("box-dormant-out", tasks = tasks),
        tasks => msg!("box-dormant", tasks = tasks),
    };
    ui.place(rect.with_min_y(rect.top() + LINE + 3.0), Label::new(locale.say(&words)).wrap());
}

/// A placard at the foot of the stage.
fn new_sign(ui: &mut Ui, locale: &Locale, theatre: Rect) {
    let canvas = Canvas::new(ui);
    let text = locale.text("box-new");
    let padding = vec2(14.0, 4.0);
    let galley = Font::Bold.line(ui, &text, theatre.width());
    let size = galley.size().ceil() + 2.0 * padding;
    let sign = Rect::from_min_size((theatre.center_bottom() - vec2(size.x / 2.0, size.y + GAP)).round(), size);
    describe(ui, sign, Role::Label, &text);
    canvas.panel(sign, Bevel::Raised, canvas.colors.accent);
    canvas.text(sign.min + padding, &galley, canvas.colors.accent_text);
}

/// Returns whether Skip was pressed. That button turns into Send out, and keeps the focus as it does.
fn buttons(ui: &mut Ui, pass: &mut Pass, phase: &mut Phase, row: Rect, is_starting: bool) -> bool {
    let locale = pass.locale;
    // Ids of their own, or the tags that appear above would shift them.
    let ui = &mut ui.new_child(UiBuilder::new().scope_id(ui.make_persistent_id("buttons")).max_rect(row));
    let place = |left: f32| Rect::from_min_size(pos2(left, row.top()), vec2(BUTTON_WIDTH, BUTTON_HEIGHT));
    let first = place(row.left());
    let second = place(row.left() + BUTTON_WIDTH + GAP);

    let open = Button::new(locale.text("box-open-one"));
    // Enter opens the first box only, so that a held key cannot spend every pearl.
    let open = if matches!(phase, Phase::Shut) { open.default() } else { open };
    // No tooltip, which would cover the prize's caption: the odds say what is in the way.
    let open = ui.place(first, open.enabled(phase.is_at_rest() && pass.obstacle(&Move::OpenBox).is_none()));
    let next = match phase {
        Phase::Shown(prize) => send_out(ui, pass, &prize.pet, second),
        _ => ui.place(second, Button::new(locale.text("box-skip")).enabled(phase.is_playing())),
    };
    if ui.place(place(row.right() - BUTTON_WIDTH), Button::new(locale.text("box-inventory"))).clicked() {
        pass.commands.push(DesktopCommand::Open(Window::Inventory).into());
    }
    if is_starting {
        next.request_focus();
    }
    if open.clicked() {
        *phase = Phase::Asked;
        pass.commands.push(Move::OpenBox.into());
    }
    phase.is_playing() && next.clicked()
}

fn send_out(ui: &mut Ui, pass: &mut Pass, drawn: &Pet, rect: Rect) -> egui::Response {
    let pet = pass.snapshot.progress.pet(drawn.id).unwrap_or(drawn);
    let name = pass.locale.say(&msg!("pets-send-out-named", name = &pet.name));
    let button = Button::new(pass.locale.text("pets-send-out")).named(name);
    if pet.on_desktop {
        return ui.place(rect, button.enabled(false));
    }
    let response = pass.button_for(ui, rect, button, &Move::SendOut(pet.id), "");
    if response.clicked() {
        pass.commands.push(Move::SendOut(pet.id).into());
    }
    response
}
