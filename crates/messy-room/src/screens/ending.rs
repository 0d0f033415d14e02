//! He comes home, looks round and says what he thinks.

use egui::{Id, Key, Rect, Sense, Ui, UiBuilder, Vec2, vec2};
use kit::{
    Bevel, Canvas, Font, ScrollArea,
    game::{Host, PetGesture, Stage, Typing, WatchingPet},
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, buttons, pressed, write_centred},
};

use super::{
    Screen,
    results::Results,
    scenery::{Likeness, Moment, PORTRAIT_SIDE, Scenery, Setting},
    visit::{lay_out, pet_corner},
};
use crate::{
    record::{RoomChange, RoomRecord, Score},
    rules::{
        Game,
        homecoming::{self, Line, Mood},
    },
};

const LETTERS_A_SECOND: f32 = 50.0;

/// A finished game, and how things stood before it counted.
#[derive(Clone)]
pub struct Ending {
    pub setting: Setting,
    pub game: Game,
    pub stars_before: u32,
    pub new_stars: u32,
}

pub struct Homecoming {
    pub ending: Ending,
    lines: Vec<Line>,
    said: usize,
    typing: Typing,
    scenery: Scenery,
    /// His portrait and his figure.
    likenesses: Option<[Likeness; 2]>,
    watching_pet: WatchingPet,
}

#[derive(Clone, Copy)]
enum Choice {
    Skip,
    Next,
}

impl Homecoming {
    /// The result is saved now, so that closing the window in the middle of the scene loses no star.
    pub fn begin(host: &mut Host, setting: Setting, game: Game) -> Screen {
        let level = &setting.level;
        let record = &host.record::<RoomRecord>();
        let score = Score { stars: game.verdict(level).stars, difference: game.difference };
        let new_stars = record.clone().finish(level.id.clone(), score);
        host.change_record::<RoomRecord>(&RoomChange::Finish { level: level.id.clone(), score });
        host.sound("door");
        Screen::Homecoming(Box::new(Self {
            lines: homecoming::lines(level, &game),
            ending: Ending { setting, game, stars_before: record.stars(), new_stars },
            said: 0,
            typing: Typing::default(),
            scenery: Scenery::default(),
            likenesses: None,
            watching_pet: WatchingPet::default(),
        }))
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, rect: Rect) -> Option<Screen> {
        let Some(line) = self.lines.get(self.said) else { return Some(Results::open(ui, host, self.ending.clone())) };
        let Ending { setting, game, .. } = &self.ending;
        let locale = host.locale;
        let level = &setting.level;
        let tag = locale.language().tag();
        let (room, panel) = lay_out(rect);
        let [portrait, figure] =
            self.likenesses.get_or_insert_with(|| [Likeness::portrait(ui, setting), Likeness::figure(ui, setting)]);

        let evening = level.rules.look.dusk.len() - 1;
        self.scenery.set(host, setting, game, evening, Stage::<Moment>::beat(ui, host.settings.reduced_motion));
        self.scenery.paint(ui, level, room, line.about.into_iter().collect());
        if let Some(door) = level.room.door {
            figure.paint_standing(ui, room.min, door, line.mood);
        }
        self.watching_pet.show(ui, host, pet_corner(room));
        let is_clicked = ui.interact(rect, Id::unique("anywhere"), Sense::CLICK).clicked();

        let mut rows = Rows(panel);
        let frame = Rect::from_center_size(rows.top(PORTRAIT_SIDE).center().round(), Vec2::splat(PORTRAIT_SIDE));
        portrait.paint_framed(ui, frame, line.mood);
        let name = rows.top(LINE + GAP);
        if !line.is_narration {
            write_centred(ui, name, Font::Bold, level.man.name.get(tag));
        }
        let footer = rows.bottom(BUTTON_HEIGHT + GAP);
        let canvas = Canvas::new(ui);
        let colors = canvas.colors;
        let (paper, ink) =
            if line.is_narration { (colors.face, colors.text) } else { (colors.bubble, colors.bubble_text) };
        canvas.panel(rows.0, Bevel::Sunken, paper);
        let inside = rows.0.shrink2(vec2(GAP, 4.0));
        let text = line.words.get(tag);
        let speed = (!host.settings.reduced_motion).then_some(LETTERS_A_SECOND);
        ScrollArea::new(level.man.name.get(tag)).show(&mut ui.new_child(UiBuilder::new().max_rect(inside)), |ui| {
            let size = vec2(ui.available_width(), Font::Regular.wrapped(ui, text, ui.available_width()).size().y);
            let place = ui.allocate_space(size).1;
            self.typing.show(ui, place, text, ink, speed);
        });

        let choices = [(locale.text("room-skip"), Choice::Skip), (locale.text("room-next"), Choice::Next)];
        let by_key = pressed(ui, Key::Escape).then_some(Choice::Skip);
        match buttons(ui, footer, &choices).or(by_key).or(is_clicked.then_some(Choice::Next))? {
            Choice::Skip => self.said = self.lines.len(),
            Choice::Next if self.typing.hurry() => {}
            Choice::Next => self.next_line(ui, host),
        }
        ui.request_repaint();
        None
    }

    fn next_line(&mut self, ui: &Ui, host: &mut Host) {
        (self.said, self.typing) = (self.said + 1, Typing::default());
        host.sound("blip");
        match self.lines.get(self.said).map(|line| line.mood) {
            Some(Mood::Delighted | Mood::Moved) => self.watching_pet.react(ui, PetGesture::Happy),
            Some(Mood::Lost | Mood::LetDown) => self.watching_pet.react(ui, PetGesture::LookDown),
            _ => {}
        }
    }
}
