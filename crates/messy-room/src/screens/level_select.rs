//! Choosing a boyfriend.

use base::{locale::Message, msg};
use egui::{Key, Rect, Ui, UiBuilder, Vec2, vec2};
use kit::{
    Bevel, Canvas, Font, Label, ScrollArea, Tile,
    game::Host,
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, SMALL_LINE, buttons, describe, pressed, write},
};

use super::{
    Screen,
    art::{self, Icon},
    boxes,
    scenery::{self, Likeness, PORTRAIT_SIDE, Scenery, Setting},
    title::Title,
    visit::Visit,
};
use crate::{
    levels::Source,
    record::RoomRecord,
    rules::{Game, HARDEST, MOST_STARS, homecoming::Mood},
};

const LIST_WIDTH: f32 = 164.0;
const CARD_HEIGHT: f32 = 56.0;

struct Entry {
    source: Source,
    setting: Result<Setting, Message>,
    portrait: Option<Likeness>,
}

pub struct LevelSelect {
    entries: Vec<Entry>,
    chosen: usize,
    preview: Scenery,
    is_asking_to_restart: bool,
}

#[derive(Clone, Copy)]
enum Choice {
    Back,
    Start,
    Restart,
    Continue,
}

impl Entry {
    /// How many stars it takes, while the player has fewer.
    fn lock(&self, host: &Host) -> Option<u32> {
        let needed = self.setting.as_ref().ok()?.level.man.unlocked_at;
        (needed > host.record::<RoomRecord>().stars()).then_some(needed)
    }

    fn paint_portrait(&mut self, ui: &Ui, frame: Rect) {
        if let Ok(setting) = &self.setting {
            self.portrait.get_or_insert_with(|| Likeness::portrait(ui, setting)).paint_framed(ui, frame, Mood::Neutral);
        }
    }
}

impl LevelSelect {
    /// At `level`, or else at the first that is open and short of stars.
    pub fn open(host: &Host, level: Option<&str>) -> Screen {
        let entry = |source| Entry { setting: Setting::load(&source), source, portrait: None };
        let mut entries: Vec<Entry> = Source::all(host.data_folder).into_iter().map(entry).collect();
        entries.sort_by_key(|entry| match &entry.setting {
            Ok(setting) if !entry.source.is_own() => setting.level.man.difficulty,
            _ => u8::MAX,
        });
        let is_wanted = |entry: &Entry| match level {
            Some(level) => entry.source.id() == level,
            None => {
                let stars = host.record::<RoomRecord>().best(&entry.source.id()).map_or(0, |best| best.stars);
                entry.lock(host).is_none() && stars < MOST_STARS
            }
        };
        let chosen = entries.iter().position(is_wanted).unwrap_or_default();
        Screen::LevelSelect(Box::new(Self {
            entries,
            chosen,
            preview: Scenery::default(),
            is_asking_to_restart: false,
        }))
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, rect: Rect) -> Option<Screen> {
        let locale = host.locale;
        let record = &host.record::<RoomRecord>();
        let mut rows = Rows(rect);
        let footer = rows.bottom(BUTTON_HEIGHT + GAP);
        let (list, details) = rows.0.split_left_right_at_x(rect.left() + LIST_WIDTH);
        self.list(&mut ui.new_child(UiBuilder::new().max_rect(list)), host);

        let details = details.with_min_x(details.left() + GAP);
        Canvas::new(ui).bevel(details, Bevel::Groove);
        let entry = self.entries.get_mut(self.chosen)?;
        let inside = details.shrink(Bevel::WIDTH + GAP);
        let id = entry.source.id();
        let is_begun = |game: &&Game| entry.setting.as_ref().is_ok_and(|it| **game != Game::new(&it.level));
        let unfinished = record.unfinished().find(|game| game.level == id).filter(is_begun);
        entry.paint_portrait(ui, Rect::from_min_size(inside.min, Vec2::splat(PORTRAIT_SIDE)));
        match &entry.setting {
            Ok(setting) => {
                let game = unfinished.cloned().unwrap_or_else(|| Game::new(&setting.level));
                let preview = Rect::from_min_max(inside.max - scenery::SIZE / 2.0, inside.max);
                self.preview.set(host, setting, &game, 0, 0);
                self.preview.paint(ui, &setting.level, preview, Vec::new());
                introduce(ui, host, inside, setting, &game, entry.lock(host));
            }
            Err(mistake) => {
                let text = locale.say(&msg!("room-broken-level", mistake = locale.say(mistake)));
                write(ui, inside, Label::new(text).warning());
            }
        }

        let total = Label::new(locale.say(&msg!("room-stars-in-all", stars = record.stars()))).bold();
        art::captioned(ui, host, footer.with_min_y(footer.top() + 10.0), Icon::Star, total);
        let playable = entry.setting.as_ref().ok().filter(|_| entry.lock(host).is_none());
        let mut choices = vec![("room-back", Choice::Back)];
        match (playable, unfinished) {
            (None, _) => {}
            (Some(_), None) => choices.push(("room-start", Choice::Start)),
            (Some(_), Some(_)) => {
                choices.extend([("room-restart", Choice::Restart), ("game-continue", Choice::Continue)])
            }
        }
        let choices: Vec<_> = choices.into_iter().map(|(key, choice)| (locale.text(key), choice)).collect();
        let choice = buttons(ui, footer, &choices);
        if let Some(setting) = playable.filter(|_| self.is_asking_to_restart) {
            let agrees = boxes::ask_to_restart(ui, host, rect, &setting.level)?;
            self.is_asking_to_restart = false;
            return agrees.then(|| Visit::restart(host, setting.clone()));
        }
        match choice.or(pressed(ui, Key::Escape).then_some(Choice::Back))? {
            Choice::Back => Some(Screen::Title(Title::default())),
            Choice::Start => playable.map(|setting| Visit::begin(host, setting.clone(), Game::new(&setting.level))),
            Choice::Restart => {
                self.is_asking_to_restart = true;
                ui.request_repaint();
                None
            }
            Choice::Continue => Some(Visit::begin(host, playable?.clone(), unfinished?.clone())),
        }
    }

    fn list(&mut self, ui: &mut Ui, host: &mut Host) {
        ScrollArea::new(host.locale.text("room-boyfriends")).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (index, entry) in self.entries.iter_mut().enumerate() {
                let response = card(ui, host, entry, index == self.chosen);
                if (response.clicked() || response.gained_focus()) && index != self.chosen {
                    (self.chosen, self.preview) = (index, Scenery::default());
                    host.sound("select");
                    ui.request_repaint();
                }
            }
        });
    }
}

fn card(ui: &mut Ui, host: &mut Host, entry: &mut Entry, is_chosen: bool) -> egui::Response {
    let locale = host.locale;
    let lock = entry.lock(host);
    let man = entry.setting.as_ref().map(|setting| setting.level.man.name.get(locale.language().tag()));
    let name = man.unwrap_or(&entry.source.name).to_owned();
    let stars = host.record::<RoomRecord>().best(&entry.source.id()).map_or(0, |best| best.stars);
    Tile::new(&name, vec2(ui.available_width(), CARD_HEIGHT)).down(is_chosen).show(ui, |ui, face| {
        if !ui.is_rect_visible(face) {
            return;
        }
        let canvas = Canvas::new(ui);
        let words = face.min + vec2(face.height() + 4.0, 8.0);
        if is_chosen {
            // A pressed face is a pixel off, and the focus line needs the pixel round it.
            canvas.fill(face.translate(Vec2::splat(-1.0)).shrink(1.0), canvas.colors.selection);
        }
        entry.paint_portrait(ui, Rect::from_min_size(face.min + Vec2::splat(1.0), Vec2::splat(face.height() - 2.0)));
        let ink = if is_chosen { canvas.colors.selection_text } else { canvas.colors.text };
        canvas.text(words, &Font::Bold.line(ui, &name, face.right() - words.x), ink);
        let below = words + vec2(0.0, LINE + 3.0);
        match lock {
            Some(needed) => {
                art::icon(ui, host, Icon::Padlock, below);
                let needed = locale.say(&msg!("room-star-count", stars = needed));
                canvas.text(below + vec2(art::ICON + 3.0, 2.0), &Font::Small.line(ui, &needed, f32::INFINITY), ink);
            }
            None if entry.setting.is_err() => art::icon(ui, host, Icon::Heartbreak, below),
            None => art::stars(ui, host, stars, MOST_STARS, below),
        }
    })
}

fn introduce(ui: &mut Ui, host: &mut Host, rect: Rect, setting: &Setting, game: &Game, lock: Option<u32>) {
    let locale = host.locale;
    let level = &setting.level;
    let man = &setting.level.man;
    let say =
        |words: &Option<base::words::Words>| words.as_ref().map(|words| words.get(locale.language().tag()).to_owned());
    let mut rows = Rows(rect.with_min_x(rect.left() + PORTRAIT_SIDE + GAP));
    let heading = rows.top(LINE + 2.0);
    let (name, rating) = heading.split_left_right_at_x(heading.right() - f32::from(HARDEST) * art::ICON);
    let nickname = say(&man.nickname).unwrap_or_else(|| man.name.get(locale.language().tag()).to_owned());
    write(ui, name, Label::new(nickname).bold().truncate());
    art::stars(ui, host, man.difficulty, HARDEST, rating.min);
    let difficulty = locale.say(&msg!("room-difficulty", level = man.difficulty, most = HARDEST));
    describe(ui, rating, egui::Role::Image, &difficulty);
    let facts = rows.top(SMALL_LINE);
    let difficulty = Rect::from_x_y_ranges(rating.left() - 10.0..=rating.right(), facts.y_range());
    write(ui, difficulty.with_min_x(rating.left()), Label::new(locale.text("room-difficulty-caption")).small());
    let age_and_job = [man.age.map(|age| age.to_string()), say(&man.job)].into_iter().flatten().collect::<Vec<_>>();
    write(ui, facts.with_max_x(difficulty.left()), Label::new(age_and_job.join(", ")).small().truncate());
    write(ui, rows.top(SMALL_LINE + GAP), Label::new(say(&man.hobbies).unwrap_or_default()).small().truncate());
    let blurb = rows.top(4.0 * LINE);
    ui.scope(|ui| {
        ui.shrink_clip_rect(blurb);
        write(ui, blurb, Label::new(say(&man.blurb).unwrap_or_default()));
    });

    let below = Rect::from_min_max(rect.min + vec2(0.0, 122.0), rect.max - vec2(scenery::SIZE.x / 2.0 + GAP, 0.0));
    let mut rows = Rows(below);
    write(ui, rows.top(LINE + 2.0), Label::new(locale.text("room-known-traits")).bold());
    art::traits(ui, host, rows.top(5.0 * LINE), level, |quirk| game.knows(quirk));
    let (icon, standing) = match (lock, host.record::<RoomRecord>().best(&level.id)) {
        (Some(needed), _) => (Icon::Padlock, msg!("room-locked", stars = needed)),
        (None, _) if *game != Game::new(level) => (Icon::Pause, msg!("room-under-way", count = game.deed_count())),
        (None, None) => (Icon::NoStar, msg!("room-not-played")),
        (None, Some(best)) if best.stars == 0 => (Icon::NoStar, msg!("room-no-stars")),
        (None, Some(best)) => (Icon::Star, msg!("room-best", stars = best.stars, difference = best.difference)),
    };
    art::captioned(ui, host, rows.bottom(2.0 * LINE), icon, Label::new(locale.say(&standing)));
    let (time, money) = rows.bottom(LINE + GAP).split_left_right_at_fraction(0.5);
    art::captioned(ui, host, time, Icon::Clock, Label::new(art::duration(locale, game.minutes_left)));
    art::captioned(ui, host, money, Icon::Money, Label::new(locale.say(&msg!("room-money", amount = game.budget))));
}
