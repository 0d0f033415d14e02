//! Shows the screen on which the player chooses a boyfriend, and so a level.

use base::{locale::Message, msg};
use egui::{Key, Rect, Ui, UiBuilder, Vec2, vec2};
use kit::{
    Bevel, Canvas, Font, Label, PaintedButton, ScrollArea,
    game::Host,
    layout::{
        BUTTON_HEIGHT, GAP, LINE_HEIGHT, RowCutter, SMALL_LINE_HEIGHT, add_label, button_row,
        describe_for_screen_reader, take_key_press,
    },
};

use super::{
    dialogs,
    loaded_level::LoadedLevel,
    mood_sheet::{MoodSheet, PORTRAIT_SIDE},
    navigation::NextRoomScreen,
    room_view::{self, RoomView},
    widgets::{self, Icon},
};
use crate::{
    levels::LevelSource,
    record::RoomRecord,
    rules::{HIGHEST_DIFFICULTY, MOST_STARS, RoomGame, ending::Mood},
};

const LIST_WIDTH: f32 = 164.0;
const CARD_HEIGHT: f32 = 56.0;

/// Holds one level of the list, whether or not it could be loaded.
struct LevelListEntry {
    source: LevelSource,
    /// For a level that does not load, this holds the words for its first mistake.
    loaded: Result<LoadedLevel, Message>,
    portrait: Option<MoodSheet>,
}

/// Lists the levels on the left, and shows the chosen one's details on the right.
pub struct LevelSelectScreen {
    entries: Vec<LevelListEntry>,
    chosen: usize,
    preview: RoomView,
    is_asking_to_restart: bool,
}

/// Names the buttons at the foot of the level list.
#[derive(Clone, Copy)]
enum LevelSelectButton {
    Back,
    Start,
    Restart,
    Continue,
}

impl LevelListEntry {
    /// Returns the number of stars that unlocks the level, or `None` if the player has enough.
    fn stars_to_unlock(&self, host: &Host) -> Option<u32> {
        let needed = self.loaded.as_ref().ok()?.level.man.unlocked_at;
        (needed > host.record::<RoomRecord>().stars()).then_some(needed)
    }

    fn paint_portrait(&mut self, ui: &Ui, frame: Rect) {
        if let Ok(loaded) = &self.loaded {
            self.portrait.get_or_insert_with(|| MoodSheet::portrait(ui, loaded)).paint_framed(ui, frame, Mood::Neutral);
        }
    }
}

impl LevelSelectScreen {
    /// Loads every level, and selects `level`, or else the first that is unlocked and short of stars.
    pub fn open(host: &Host, level: Option<&str>) -> Self {
        let entry = |source| LevelListEntry {
            loaded: LoadedLevel::load(&source).map_err(Message::from),
            source,
            portrait: None,
        };
        let mut entries: Vec<LevelListEntry> = LevelSource::all(host.data_folder).into_iter().map(entry).collect();
        entries.sort_by_key(|entry| match &entry.loaded {
            Ok(loaded) if !entry.source.is_own() => loaded.level.man.difficulty,
            _ => u8::MAX,
        });
        let is_wanted = |entry: &LevelListEntry| match level {
            Some(level) => entry.source.id() == level,
            None => {
                let stars = host.record::<RoomRecord>().best(&entry.source.id()).map_or(0, |best| best.stars);
                entry.stars_to_unlock(host).is_none() && stars < MOST_STARS
            }
        };
        let chosen = entries.iter().position(is_wanted).unwrap_or_default();
        Self { entries, chosen, preview: RoomView::default(), is_asking_to_restart: false }
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, rect: Rect) -> Option<NextRoomScreen> {
        let locale = host.locale;
        let record = &host.record::<RoomRecord>();
        let mut rows = RowCutter(rect);
        let footer = rows.bottom(BUTTON_HEIGHT + GAP);
        let (list, details) = rows.0.split_left_right_at_x(rect.left() + LIST_WIDTH);
        self.show_list(&mut ui.new_child(UiBuilder::new().max_rect(list)), host);

        let details = details.with_min_x(details.left() + GAP);
        Canvas::new(ui).bevel(details, Bevel::Groove);
        let entry = self.entries.get_mut(self.chosen)?;
        let inside = details.shrink(Bevel::WIDTH + GAP);
        let id = entry.source.id();
        let is_begun = |game: &&RoomGame| entry.loaded.as_ref().is_ok_and(|it| **game != RoomGame::new(&it.level));
        let unfinished = record.unfinished().find(|game| game.level == id).filter(is_begun);
        entry.paint_portrait(ui, Rect::from_min_size(inside.min, Vec2::splat(PORTRAIT_SIDE)));
        match &entry.loaded {
            Ok(loaded) => {
                let game = unfinished.cloned().unwrap_or_else(|| RoomGame::new(&loaded.level));
                let preview = Rect::from_min_max(inside.max - room_view::SIZE / 2.0, inside.max);
                self.preview.set(host, loaded, &game, 0, 0);
                self.preview.paint(ui, &loaded.level, preview, Vec::new());
                show_level_details(ui, host, inside, loaded, &game, entry.stars_to_unlock(host));
            }
            Err(mistake) => {
                let text = locale.say(&msg!("room-broken-level", mistake = locale.say(mistake)));
                add_label(ui, inside, Label::new(text).warning());
            }
        }

        let total = Label::new(locale.say(&msg!("room-stars-in-all", stars = record.stars()))).bold();
        widgets::icon_with_label(ui, host, footer.with_min_y(footer.top() + 10.0), Icon::Star, total);
        let playable = entry.loaded.as_ref().ok().filter(|_| entry.stars_to_unlock(host).is_none());
        let mut choices = vec![("room-back", LevelSelectButton::Back)];
        match (playable, unfinished) {
            (None, _) => {}
            (Some(_), None) => choices.push(("room-start", LevelSelectButton::Start)),
            (Some(_), Some(_)) => choices
                .extend([("room-restart", LevelSelectButton::Restart), ("game-continue", LevelSelectButton::Continue)]),
        }
        let choices: Vec<_> = choices.into_iter().map(|(key, choice)| (locale.text(key), choice)).collect();
        let choice = button_row(ui, footer, &choices);
        if let Some(loaded) = playable.filter(|_| self.is_asking_to_restart) {
            let agrees = dialogs::ask_to_restart(ui, host, rect, &loaded.level)?;
            self.is_asking_to_restart = false;
            return agrees.then(|| NextRoomScreen::Restart(loaded.clone()));
        }
        match choice.or(take_key_press(ui, Key::Escape).then_some(LevelSelectButton::Back))? {
            LevelSelectButton::Back => Some(NextRoomScreen::Title),
            LevelSelectButton::Start => {
                playable.map(|loaded| NextRoomScreen::Tidying(loaded.clone(), RoomGame::new(&loaded.level)))
            }
            LevelSelectButton::Restart => {
                self.is_asking_to_restart = true;
                ui.request_repaint();
                None
            }
            LevelSelectButton::Continue => Some(NextRoomScreen::Tidying(playable?.clone(), unfinished?.clone())),
        }
    }

    fn show_list(&mut self, ui: &mut Ui, host: &mut Host) {
        ScrollArea::new(host.locale.text("room-boyfriends")).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for (index, entry) in self.entries.iter_mut().enumerate() {
                let response = show_level_card(ui, host, entry, index == self.chosen);
                if (response.clicked() || response.gained_focus()) && index != self.chosen {
                    self.chosen = index;
                    self.preview = RoomView::default();
                    host.play_sound("select");
                    ui.request_repaint();
                }
            }
        });
    }
}

/// Shows a level's button in the list, with the man's portrait and name, and his stars or a padlock.
fn show_level_card(ui: &mut Ui, host: &mut Host, entry: &mut LevelListEntry, is_chosen: bool) -> egui::Response {
    let locale = host.locale;
    let stars_to_unlock = entry.stars_to_unlock(host);
    let man = entry.loaded.as_ref().map(|loaded| loaded.level.man.name.get(locale.language().tag()));
    let name = man.unwrap_or(&entry.source.name).to_owned();
    let stars = host.record::<RoomRecord>().best(&entry.source.id()).map_or(0, |best| best.stars);
    PaintedButton::new(&name, vec2(ui.available_width(), CARD_HEIGHT)).down(is_chosen).show(ui, |ui, face| {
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
        let below = words + vec2(0.0, LINE_HEIGHT + 3.0);
        match stars_to_unlock {
            Some(needed) => {
                widgets::paint_icon(ui, host, Icon::Padlock, below);
                let needed = locale.say(&msg!("room-star-count", stars = needed));
                canvas.text(
                    below + vec2(widgets::ICON_SIZE + 3.0, 2.0),
                    &Font::Small.line(ui, &needed, f32::INFINITY),
                    ink,
                );
            }
            None if entry.loaded.is_err() => widgets::paint_icon(ui, host, Icon::Heartbreak, below),
            None => widgets::paint_stars(ui, host, stars, MOST_STARS, below),
        }
    })
}

/// Shows who the man is, his known traits, the time and money left, and how the player has done so far.
fn show_level_details(
    ui: &mut Ui,
    host: &mut Host,
    rect: Rect,
    loaded: &LoadedLevel,
    game: &RoomGame,
    stars_to_unlock: Option<u32>,
) {
    let locale = host.locale;
    let level = &loaded.level;
    let man = &loaded.level.man;
    let say = |words: &Option<base::localized_text::LocalizedText>| {
        words.as_ref().map(|words| words.get(locale.language().tag()).to_owned())
    };
    let mut rows = RowCutter(rect.with_min_x(rect.left() + PORTRAIT_SIDE + GAP));
    let heading = rows.top(LINE_HEIGHT + 2.0);
    let (name, rating) =
        heading.split_left_right_at_x(heading.right() - f32::from(HIGHEST_DIFFICULTY) * widgets::ICON_SIZE);
    let nickname = say(&man.nickname).unwrap_or_else(|| man.name.get(locale.language().tag()).to_owned());
    add_label(ui, name, Label::new(nickname).bold().truncate());
    widgets::paint_stars(ui, host, man.difficulty, HIGHEST_DIFFICULTY, rating.min);
    let difficulty = locale.say(&msg!("room-difficulty", level = man.difficulty, most = HIGHEST_DIFFICULTY));
    describe_for_screen_reader(ui, rating, egui::Role::Image, &difficulty);
    let facts = rows.top(SMALL_LINE_HEIGHT);
    let difficulty = Rect::from_x_y_ranges(rating.left() - 10.0..=rating.right(), facts.y_range());
    add_label(ui, difficulty.with_min_x(rating.left()), Label::new(locale.text("room-difficulty-caption")).small());
    let age_and_job = [man.age.map(|age| age.to_string()), say(&man.job)].into_iter().flatten().collect::<Vec<_>>();
    add_label(ui, facts.with_max_x(difficulty.left()), Label::new(age_and_job.join(", ")).small().truncate());
    add_label(
        ui,
        rows.top(SMALL_LINE_HEIGHT + GAP),
        Label::new(say(&man.hobbies).unwrap_or_default()).small().truncate(),
    );
    let blurb = rows.top(4.0 * LINE_HEIGHT);
    ui.scope(|ui| {
        ui.shrink_clip_rect(blurb);
        add_label(ui, blurb, Label::new(say(&man.blurb).unwrap_or_default()));
    });

    let below = Rect::from_min_max(rect.min + vec2(0.0, 122.0), rect.max - vec2(room_view::SIZE.x / 2.0 + GAP, 0.0));
    let mut rows = RowCutter(below);
    add_label(ui, rows.top(LINE_HEIGHT + 2.0), Label::new(locale.text("room-known-traits")).bold());
    widgets::show_traits(ui, host, rows.top(5.0 * LINE_HEIGHT), level, |man_trait| game.knows(man_trait));
    let (icon, standing) = match (stars_to_unlock, host.record::<RoomRecord>().best(&level.id)) {
        (Some(needed), _) => (Icon::Padlock, msg!("room-locked", stars = needed)),
        (None, _) if *game != RoomGame::new(level) => {
            (Icon::Pause, msg!("room-under-way", count = game.done_job_count()))
        }
        (None, None) => (Icon::NoStar, msg!("room-not-played")),
        (None, Some(best)) if best.stars == 0 => (Icon::NoStar, msg!("room-no-stars")),
        (None, Some(best)) => (Icon::Star, msg!("room-best", stars = best.stars, difference = best.difference)),
    };
    widgets::icon_with_label(ui, host, rows.bottom(2.0 * LINE_HEIGHT), icon, Label::new(locale.say(&standing)));
    let (time, money) = rows.bottom(LINE_HEIGHT + GAP).split_left_right_at_fraction(0.5);
    widgets::icon_with_label(
        ui,
        host,
        time,
        Icon::Clock,
        Label::new(widgets::format_duration(locale, game.minutes_left)),
    );
    widgets::icon_with_label(
        ui,
        host,
        money,
        Icon::Money,
        Label::new(locale.say(&msg!("room-money", amount = game.budget))),
    );
}
