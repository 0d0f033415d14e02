//! Before and after, the stars and the par.

use base::{
    locale::{Locale, Message},
    msg,
};
use egui::{Key, Rect, Role, Ui, Vec2, pos2, vec2};
use kit::{
    Bevel, Font, Label,
    game::Host,
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, buttons, describe, now, pressed, progress, write, write_centred},
};

use super::{
    Screen,
    art::{self, Badge, Icon},
    homecoming::Ending,
    hud,
    level_select::LevelSelect,
    scenery::{self, Likeness, PORTRAIT_SIDE, Scenery},
    visit::Visit,
};
use crate::{
    levels::Source,
    rules::{Change, Game, MOST_STARS, Man, Outcome, homecoming, solver},
};

const BADGE: f32 = 32.0;
const SECONDS_A_STAR: f32 = 0.4;

pub struct Results {
    pub ending: Ending,
    par: Option<u8>,
    /// Who these stars have unlocked.
    newcomers: Vec<Man>,
    rooms: [Scenery; 2],
    portrait: Likeness,
    opened: f64,
    stars_shown: u8,
}

#[derive(Clone, Copy)]
enum Choice {
    Again,
    LevelSelect,
}

impl Results {
    pub fn open(ui: &Ui, host: &mut Host, ending: Ending) -> Screen {
        let level = &ending.setting.level;
        host.sound(ending.game.verdict(level).outcome.id());
        let unlocked = ending.stars_before + 1..=ending.stars_before + ending.new_stars;
        let sources = Source::all(host.data_folder).into_iter().filter(|_| !unlocked.is_empty());
        let men = sources.filter_map(|source| Some(source.load().ok()?.man));
        Screen::Results(Box::new(Self {
            par: solver::solve(level).map(|solution| solution.par),
            newcomers: men.filter(|man| unlocked.contains(&man.unlocked_at)).collect(),
            rooms: Default::default(),
            portrait: Likeness::portrait(ui, &ending.setting),
            opened: now(ui),
            stars_shown: 0,
            ending,
        }))
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, rect: Rect) -> Option<Screen> {
        let locale = host.locale;
        let mut rows = Rows(rect);
        let footer = rows.bottom(BUTTON_HEIGHT);
        self.pictures(ui, host, rows.top(LINE + scenery::SIZE.y / 2.0 + 2.0 * Bevel::WIDTH));
        let Ending { setting, game, .. } = &self.ending;
        let level = &setting.level;
        let moral =
            homecoming::scene(level, game).0.moral.as_ref().map_or("", |words| words.get(locale.language().tag()));
        write_centred(ui, rows.top(2.0 * LINE + GAP), Font::Regular, moral);

        let column =
            |index: f32| Rows(Rect::from_min_size(rows.0.min + vec2(index * 209.0, 0.0), vec2(196.0, rows.0.height())));
        let mut meters = column(0.0);
        hud::satisfaction(ui, host, meters.top(hud::METER_HEIGHT + GAP), level, game, Change::default());
        hud::difference(ui, host, meters.top(hud::METER_HEIGHT), level, game, Change::default());
        let time = art::duration(locale, level.room.minutes.saturating_sub(game.minutes_left));
        let mut spent = column(1.0);
        for (icon, text) in [
            (Icon::Clock, msg!("room-time-used", time = time)),
            (Icon::Money, msg!("room-spent", amount = level.room.budget.saturating_sub(game.budget))),
            (Icon::Search, msg!("room-jobs-done", count = game.deed_count())),
        ] {
            art::captioned(ui, host, spent.top(LINE + GAP), icon, Label::new(locale.say(&text)));
        }
        let mut par = column(2.0);
        if let Some(least) = self.par {
            let (text, about) = match game.verdict(level).stars {
                MOST_STARS => (
                    msg!("room-par", par = least, difference = game.difference),
                    if game.difference <= least { msg!("room-at-par") } else { msg!("room-par-about") },
                ),
                // Side by side, a Difference under par would read as a win.
                _ => {
                    (msg!("room-par-missed", par = least), msg!("room-par-missed-about", difference = game.difference))
                }
            };
            art::captioned(ui, host, par.top(LINE + 2.0), Icon::Par, Label::new(locale.say(&text)).bold());
            write(ui, par.0, Label::new(locale.say(&about)).small());
        }

        let news = Label::new(self.news(locale).iter().map(|news| locale.say(news)).collect::<Vec<_>>().join(" "));
        write(ui, Rect::from_min_size(footer.min + vec2(0.0, 4.0), vec2(380.0, LINE)), news.bold().truncate());
        let choices =
            [(locale.text("room-again"), Choice::Again), (locale.text("room-level-select"), Choice::LevelSelect)];
        Some(match buttons(ui, footer, &choices).or(pressed(ui, Key::Escape).then_some(Choice::LevelSelect))? {
            Choice::Again => Visit::begin(host, setting.clone(), Game::new(level)),
            Choice::LevelSelect => LevelSelect::open(host, self.newcomers.is_empty().then_some(&level.id)),
        })
    }

    fn news(&self, locale: &Locale) -> Vec<Message> {
        let pearls = self.ending.new_stars * crate::content::prizes().pearls_a_star;
        let newcomer = |man: &Man| msg!("room-unlocked", name = man.name.get(locale.language().tag()));
        let paid = (pearls > 0).then(|| msg!("room-pearls", pearls = pearls));
        paid.into_iter().chain(self.newcomers.iter().take(1).map(newcomer)).collect()
    }

    fn pictures(&mut self, ui: &mut Ui, host: &mut Host, rect: Rect) {
        let Ending { setting, game, .. } = &self.ending;
        let locale = host.locale;
        let level = &setting.level;
        let size = scenery::SIZE / 2.0;
        let sides = [
            ("room-before", &Game::new(level), rect.left() + Bevel::WIDTH),
            ("room-after", game, rect.right() - Bevel::WIDTH - size.x),
        ];
        for (scenery, (key, game, left)) in self.rooms.iter_mut().zip(sides) {
            write_centred(
                ui,
                Rect::from_min_size(pos2(left, rect.top()), vec2(size.x, LINE)),
                Font::Bold,
                &locale.text(key),
            );
            scenery.set(host, setting, game, 0, 0);
            scenery.paint(
                ui,
                level,
                Rect::from_min_size(pos2(left, rect.top() + LINE + Bevel::WIDTH), size),
                Vec::new(),
            );
        }

        let verdict = game.verdict(level);
        let mut rows = Rows(rect.shrink2(vec2(size.x + GAP, 0.0)));
        let headline = match verdict.outcome {
            _ if game.deed_count() == 0 => "room-untouched",
            Outcome::TooDifferent => "room-too-different",
            Outcome::NotEnough => "room-not-enough",
            Outcome::Okay => "room-okay",
            Outcome::Good => "room-good",
            Outcome::Great => "room-great",
        };
        write_centred(ui, rows.top(LINE), Font::Bold, &locale.text(headline));
        let frame = Rect::from_center_size(rows.bottom(PORTRAIT_SIDE).center().round(), Vec2::splat(PORTRAIT_SIDE));
        self.portrait.paint_framed(ui, frame, homecoming::scene(level, game).1);

        describe(
            ui,
            rows.0,
            Role::Image,
            &locale.say(&msg!("room-stars-of", stars = verdict.stars, most = MOST_STARS)),
        );
        let corner = |offset: f32| rows.0.center() + vec2(offset * (BADGE + 4.0), 0.0) - Vec2::splat(BADGE / 2.0);
        if matches!(verdict.outcome, Outcome::TooDifferent | Outcome::NotEnough) {
            return art::badge(ui, host, Badge::Heartbreak, corner(0.0));
        }
        let seconds = if host.settings.reduced_motion { f32::EPSILON } else { SECONDS_A_STAR * f32::from(MOST_STARS) };
        let shown = verdict.stars.min((progress(ui, self.opened, seconds) * f32::from(MOST_STARS)) as u8);
        if std::mem::replace(&mut self.stars_shown, shown) < shown {
            host.sound("star");
        }
        for index in 0..MOST_STARS {
            let earned = if index + 1 == shown { Badge::GlintingStar } else { Badge::Star };
            art::badge(ui, host, if index < shown { earned } else { Badge::NoStar }, corner(f32::from(index) - 1.0));
        }
    }
}
