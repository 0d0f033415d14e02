//! The afternoon in his room.

use base::msg;
use egui::{CursorIcon, Key, Pos2, Rect, Ui, Vec2, pos2, vec2};
use kit::{
    Answer, Bevel, Button, Canvas, Closed, Font, MessageBox,
    game::{CommonSettings, Host, PetGesture, Stage, WatchingPet, icons::music_button},
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, now, place_point, pressed, progress},
};

use super::{
    Screen,
    art::{self, Icon},
    boxes::{self, Pause},
    homecoming::Homecoming,
    hud,
    item_menu::{ItemMenu, state_name},
    level_select::LevelSelect,
    scenery::{self, Moment, Scenery, Setting},
};
use crate::{
    record::{RoomChange, RoomRecord},
    rules::{Action, Change, Game, Item, Level, MOST_STARS, Played},
};

pub const PANEL_WIDTH: f32 = 178.0;
const PURSE_HEIGHT: f32 = LINE + 4.0;
/// How far a hand drifts after a click without meaning to point at anything.
const DRIFT: f32 = 16.0;
const FLOURISH_SECONDS: f32 = 0.7;
const EFFECT_FRAMES: usize = 6;
const EFFECT_SIDE: u32 = 48;
/// The rows of `room-effects.png`. The one after these is for a cancelled job.
const EFFECT_ROWS: [Action; 7] =
    [Action::Clean, Action::DeepClean, Action::Fix, Action::Replace, Action::Remove, Action::Move, Action::Organize];

pub struct Visit {
    pub setting: Setting,
    game: Game,
    scenery: Scenery,
    watching_pet: WatchingPet,
    doing: Doing,
    /// Until its first pass, a first visit owes the player the rules.
    is_first: bool,
    /// Traits still to be shown, each with the item that revealed it.
    discoveries: Vec<(String, usize)>,
    /// The heading and text of the player's last aside.
    aside: Option<(String, String)>,
    /// The last click, while the pointer is still there.
    resting_at: Option<Pos2>,
    preview: Change,
    outlines_all: bool,
    knows_nothing_is_left: bool,
}

enum Doing {
    Looking,
    Choosing(usize),
    Working(Flourish),
    Help,
    Paused(CommonSettings),
    AskingToRestart,
    AskingIfDone,
    NothingLeft,
}

/// The short animation of a job.
struct Flourish {
    started: f64,
    row: usize,
    at: Pos2,
    before: Game,
    change: Change,
}

/// The room's picture, and the panel beside it.
pub fn lay_out(rect: Rect) -> (Rect, Rect) {
    let top = rect.top() + ((rect.height() - scenery::SIZE.y) / 2.0).floor();
    let room = Rect::from_min_size(pos2(rect.left() + Bevel::WIDTH, top), scenery::SIZE);
    (room, Rect::from_x_y_ranges(rect.right() - PANEL_WIDTH..=rect.right(), room.y_range().expand(Bevel::WIDTH)))
}

/// What the panel has left under his traits.
pub fn note_height(level: &Level) -> f32 {
    let traits = level.man.quirks.len() as f32 * LINE;
    scenery::SIZE.y - 2.0 * hud::METER_HEIGHT - PURSE_HEIGHT - traits - BUTTON_HEIGHT - 3.0
}

/// Large enough for a pet that puffs up, which would otherwise be drawn at half its size.
pub fn pet_corner(room: Rect) -> Rect {
    Rect::from_min_size(room.left_bottom() + vec2(0.0, -86.0), Vec2::splat(80.0))
}

impl Visit {
    pub fn begin(host: &Host, setting: Setting, game: Game) -> Screen {
        Screen::Visit(Box::new(Self {
            setting,
            game,
            scenery: Scenery::default(),
            watching_pet: WatchingPet::default(),
            doing: Doing::Looking,
            is_first: host.record::<RoomRecord>().is_empty(),
            discoveries: Vec::new(),
            aside: None,
            resting_at: None,
            preview: Change::default(),
            outlines_all: false,
            knows_nothing_is_left: false,
        }))
    }

    /// The saved game goes at once, as the player was told.
    pub fn restart(host: &mut Host, setting: Setting) -> Screen {
        let game = Game::new(&setting.level);
        host.change_record::<RoomRecord>(&RoomChange::KeepUnfinished(game.clone()));
        Self::begin(host, setting, game)
    }

    pub fn is_in_a_hurry(&self) -> bool {
        scenery::hour(&self.setting.level, &self.game) + 1 == self.setting.level.rules.look.dusk.len()
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, rect: Rect) -> Option<Screen> {
        let (room, panel) = lay_out(rect);
        if std::mem::take(&mut self.is_first) && !boxes::has_shown_help(ui) {
            self.doing = Doing::Help;
        }
        self.follow_pointer(ui);
        let pointed = self.room(ui, host, room);
        self.panel(ui, host, panel, pointed);
        self.corner_buttons(ui, host, room);
        self.boxes(ui, host, room)
    }

    fn follow_pointer(&mut self, ui: &Ui) {
        ui.input(|input| {
            let at = input.pointer.latest_pos();
            let has_typed = input.events.iter().any(|event| matches!(event, egui::Event::Key { .. }));
            let stays = |click: &Pos2| !has_typed && at.is_some_and(|at| at.distance(*click) <= DRIFT);
            self.resting_at = if input.pointer.any_click() { at } else { self.resting_at.filter(stays) };
        });
    }

    /// Returns the item that the pointer or the focus is on.
    fn room(&mut self, ui: &mut Ui, host: &mut Host, rect: Rect) -> Option<usize> {
        let level = &self.setting.level;
        let locale = host.locale;
        let share =
            if let Doing::Working(job) = &self.doing { progress(ui, job.started, FLOURISH_SECONDS) } else { 1.0 };
        // The picture changes while the effect covers most of it.
        let shown = if let (Doing::Working(job), ..0.45) = (&self.doing, share) { &job.before } else { &self.game };
        let beat = Stage::<Moment>::beat(ui, host.settings.reduced_motion);
        self.scenery.set(host, &self.setting, shown, scenery::hour(level, shown), beat);

        let items = level.room.items.iter().enumerate();
        let present = items.filter(|(_, item)| self.game.done_to(item).all(|job| job.offer.action != Action::Remove));
        let name = |item: &Item| {
            format!("{}, {}", item.name.get(locale.language().tag()), state_name(locale, level, &self.game, item))
        };
        let things: Vec<(usize, String)> = present.map(|(index, item)| (index, name(item))).collect();
        let pointing = self.scenery.stage.interact(ui, rect, &things);
        let pointed = if let Doing::Choosing(index) = self.doing { Some(index) } else { pointing.at };
        let has_work = |index: &usize| level.room.items[*index].jobs().any(|job| self.game.is_worth_trying(level, job));
        let all = things.iter().map(|(index, _)| *index).filter(|_| self.outlines_all).filter(has_work);
        self.scenery.paint(ui, level, rect, all.chain(pointed).collect());
        self.watching_pet.show(ui, host, pet_corner(rect));
        if pointing.at.is_some() && pointing.response.hovered() {
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }

        if let Doing::Working(flourish) = &self.doing {
            flourish.paint(ui, host, rect, share);
            if share >= 1.0 || pointing.chosen.is_some() {
                self.doing = Doing::Looking;
                ui.request_repaint();
            }
        }
        if let Some(index) = pointing.chosen.filter(|_| self.discoveries.is_empty() && !self.game.is_over()) {
            (self.doing, self.aside) = (Doing::Choosing(index), None);
            host.sound("select");
        }
        pointed
    }

    fn panel(&mut self, ui: &mut Ui, host: &mut Host, rect: Rect, pointed: Option<usize>) {
        let level = &self.setting.level;
        let game = &self.game;
        let locale = host.locale;
        let mut rows = Rows(rect);
        let preview = if matches!(self.doing, Doing::Choosing(_)) { self.preview } else { Change::default() };
        hud::satisfaction(ui, host, rows.top(hud::METER_HEIGHT), level, game, preview);
        hud::difference(ui, host, rows.top(hud::METER_HEIGHT), level, game, preview);
        hud::time_and_money(ui, host, rows.top(PURSE_HEIGHT), game, self.is_in_a_hurry());
        let traits = rows.top(level.man.quirks.len() as f32 * LINE + 3.0);
        let pointed_trait = art::traits(ui, host, traits, level, |quirk| game.knows(quirk));

        let footer = rows.bottom(BUTTON_HEIGHT);

        let tag = locale.language().tag();
        let pointed_item = pointed.filter(|_| !matches!(self.doing, Doing::Choosing(_))).map(|index| {
            let item = &level.room.items[index];
            let about = item.description.as_ref().map_or("", |words| words.get(tag));
            (item.name.get(tag).to_owned(), about.to_owned())
        });
        // An aside stays until the player points at something else. What merely lay under the menu does not count.
        let aside = self
            .aside
            .clone()
            .filter(|aside| self.resting_at.is_some() || pointed_item.as_ref().is_none_or(|item| item.0 == aside.0));
        let idle = || (locale.say(&msg!("room-of", name = level.man.name.get(tag))), locale.text("room-idle"));
        let (heading, text) = pointed_trait.or(aside).or(pointed_item).unwrap_or_else(idle);
        hud::note(ui, rows.top(note_height(level)), &heading, &text);

        let is_paused = art::icon_button(ui, host, footer.min, Icon::Pause, &locale.text("game-pause"), None);
        let done =
            ui.place(footer.with_min_x(footer.left() + BUTTON_HEIGHT + GAP), Button::new(locale.text("room-done")));
        if matches!(self.doing, Doing::Looking | Doing::Working(_)) && self.discoveries.is_empty() {
            if is_paused || pressed(ui, Key::Escape) || pressed(ui, Key::P) {
                self.doing = Doing::Paused(CommonSettings::default());
            } else if done.clicked() || pressed(ui, Key::D) {
                self.doing = Doing::AskingIfDone;
            } else if pressed(ui, Key::F1) {
                self.doing = Doing::Help;
            }
        }
    }

    fn corner_buttons(&mut self, ui: &mut Ui, host: &mut Host, room: Rect) {
        let locale = host.locale;
        let corner = room.right_top() + vec2(-28.0, 4.0);
        let name = locale.text("room-outline");
        let is_on = Some(self.outlines_all);
        if art::icon_button(ui, host, corner - vec2(27.0, 0.0), Icon::Search, &name, is_on) || pressed(ui, Key::H) {
            self.outlines_all = !self.outlines_all;
            ui.request_repaint();
        }
        music_button(ui, host, corner);
        let stars = self.game.verdict(&self.setting.level).stars;
        art::stars(ui, host, stars, MOST_STARS, room.min + Vec2::splat(6.0));
    }

    fn boxes(&mut self, ui: &mut Ui, host: &mut Host, room: Rect) -> Option<Screen> {
        let level = &self.setting.level;
        let locale = host.locale;
        let name = level.man.name.get(locale.language().tag());
        let next = match &mut self.doing {
            Doing::Working(_) => return None,
            Doing::Looking => return self.between_jobs(ui, host, room),
            Doing::Help => boxes::help(ui, host).then_some(Doing::Looking)?,
            Doing::Choosing(index) => {
                let index = *index;
                self.choose(ui, host, room, index)?
            }
            Doing::Paused(common_settings) => match boxes::pause(ui, host, room, common_settings)? {
                Pause::Resume => Doing::Looking,
                Pause::Help => Doing::Help,
                Pause::Restart if self.game == Game::new(level) => Doing::Looking,
                Pause::Restart => Doing::AskingToRestart,
                Pause::Leave => return Some(LevelSelect::open(host, Some(&level.id))),
            },
            Doing::AskingToRestart => match boxes::ask_to_restart(ui, host, room, level)? {
                true => return Some(Self::restart(host, self.setting.clone())),
                false => Doing::Paused(CommonSettings::default()),
            },
            Doing::AskingIfDone | Doing::NothingLeft => {
                let question = match self.doing {
                    Doing::NothingLeft => msg!("room-nothing-left", name = name),
                    _ => msg!("room-ask-done", name = name, time = art::duration(locale, self.game.minutes_left)),
                };
                let title = locale.text("room-done");
                let answers = ["room-wait", "room-keep-looking"].map(|key| locale.text(key));
                if MessageBox::new(&title, &locale.say(&question), &answers).over(room).show(ui)? == Answer::Button(0) {
                    return Some(Homecoming::begin(host, self.setting.clone(), self.game.clone()));
                }
                Doing::Looking
            }
        };
        self.doing = next;
        None
    }

    fn between_jobs(&mut self, ui: &Ui, host: &mut Host, room: Rect) -> Option<Screen> {
        let level = &self.setting.level;
        if let Some((id, item)) = self.discoveries.last() {
            let quirk = level.man.quirks.iter().find(|quirk| quirk.id == *id);
            if quirk.is_none_or(|quirk| boxes::discovery(ui, host, room, level, quirk, &level.room.items[*item])) {
                self.discoveries.pop();
            }
        } else if self.game.is_over() {
            return Some(Homecoming::begin(host, self.setting.clone(), self.game.clone()));
        } else if !self.knows_nothing_is_left && !self.game.has_work_left(level) {
            (self.doing, self.knows_nothing_is_left) = (Doing::NothingLeft, true);
            ui.request_repaint();
        }
        None
    }

    fn choose(&mut self, ui: &Ui, host: &mut Host, room: Rect, index: usize) -> Option<Doing> {
        let level = &self.setting.level;
        let before = self.game.clone();
        let tag = host.locale.language().tag();
        let item = &level.room.items[index];
        let previewed = self.preview;
        let beside = self.scenery.stage.place_of(index, room.min).unwrap_or(Rect::from_pos(room.center()));
        let closed = ItemMenu { level, game: &before, item }.show(ui, host, [beside, room], &mut self.preview);
        if self.preview != previewed {
            ui.request_repaint();
        }
        let Closed::With(job) = closed? else { return Some(Doing::Looking) };
        let Ok(Played { was_cancelled, change, revealed }) = self.game.play(level, job) else { return None };

        host.change_record::<RoomRecord>(&RoomChange::KeepUnfinished(self.game.clone()));
        host.sound(if was_cancelled { "cancelled" } else { job.offer.action.id() });
        if !revealed.is_empty() {
            host.sound("discovery");
        }
        let has_gone_too_far = self.game.difference > level.room.tolerance;
        let feeling = match change.satisfaction {
            _ if was_cancelled || has_gone_too_far => PetGesture::Angry,
            ..0 => PetGesture::Angry,
            0 => PetGesture::Fidget,
            1.. => PetGesture::Happy,
        };
        self.watching_pet.react(ui, feeling);
        self.discoveries.extend(revealed.into_iter().map(|id| (id, index)));
        self.aside = job.offer.remark.as_ref().map(|words| (item.name.get(tag).to_owned(), words.get(tag).to_owned()));
        let row = EFFECT_ROWS.iter().position(|&action| action == job.offer.action && !was_cancelled);
        let at =
            self.scenery.stage.patch(index).map_or(room.center(), |patch| place_point(room.min, patch.click_point));
        let started = now(ui) - if host.settings.reduced_motion { FLOURISH_SECONDS.into() } else { 0.0 };
        Some(Doing::Working(Flourish { started, row: row.unwrap_or(EFFECT_ROWS.len()), at, before, change }))
    }
}

impl Flourish {
    fn paint(&self, ui: &Ui, host: &mut Host, room: Rect, share: f32) {
        if share >= 1.0 {
            return;
        }
        let frame = (share * EFFECT_FRAMES as f32) as usize;
        let side = EFFECT_SIDE as f32;
        let sheet = host.sheet(ui, "effects", [EFFECT_SIDE; 2]);
        sheet.paint(&ui.painter().with_clip_rect(room), [frame, self.row], self.at - Vec2::splat(side / 2.0), 1.0);
        if self.change.satisfaction != 0 {
            let canvas = Canvas::new(ui);
            let figure = Font::Bold.line(ui, &format!("{:+}", self.change.satisfaction), side);
            let size = figure.size().ceil() + vec2(art::ICON + 8.0, 2.0);
            let corner = self.at - vec2(size.x / 2.0, side / 2.0 + share * LINE + size.y / 2.0);
            let slip = Rect::from_min_size(corner.min(room.max - size).max(room.min).round(), size);
            canvas.fill(slip, canvas.colors.bubble);
            canvas.ring(slip, canvas.colors.bubble_text, canvas.colors.bubble_text);
            let icon = if self.change.satisfaction > 0 { Icon::Satisfaction } else { Icon::Heartbreak };
            art::icon(ui, host, icon, slip.min + vec2(2.0, 1.0));
            canvas.text(slip.min + vec2(art::ICON + 4.0, 1.0), &figure, canvas.colors.bubble_text);
        }
    }
}
