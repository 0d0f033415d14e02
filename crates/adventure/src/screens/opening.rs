//! The quiz that cannot be won, and the curse.

use egui::{Key, Rect, Ui, Vec2, vec2};
use kit::{
    Bevel, Button, Canvas, Label, ProgressBar,
    game::{Host, Stage},
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, change_screen, now, pressed, progress, write},
};

use super::{Layout, Screen, book::Book, boxes::answers, director::flash, play::Play, talk::Talk, title::backdrop};
use crate::rules::source::{Quiz, Shot};

/// Within the view.
const QUESTION: Rect = Rect { min: egui::pos2(184.0, 44.0), max: egui::pos2(468.0, 226.0) };
/// With reduced motion a question waits this many times longer.
const CALM: f32 = 3.0;
const SHAKE_SECONDS: f32 = 0.8;

pub struct Opening {
    shot: usize,
    started: f64,
    /// None while a question waits.
    talk: Option<Talk>,
    stage: Stage<String>,
}

impl Opening {
    pub fn begin(ui: &Ui, host: &mut Host, book: &Book) -> Screen {
        let mut opening = Self { shot: 0, started: 0.0, talk: None, stage: Stage::default() };
        opening.cut_to(ui, host, book, 0).unwrap_or(Screen::Opening(Box::new(opening)))
    }

    /// Returns the game, after the last shot.
    fn cut_to(&mut self, ui: &Ui, host: &mut Host, book: &Book, shot: usize) -> Option<Screen> {
        let Some(Shot { sound, say, .. }) = book.edition.story.opening.get(shot) else {
            return Some(Play::begin(ui, host, book));
        };
        (self.shot, self.started, self.talk) = (shot, now(ui), say.as_ref().map(|say| Talk::new(book, say)));
        sound.iter().for_each(|sound| host.sound(sound));
        change_screen(ui);
        None
    }

    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, book: &mut Book, layout: Layout) -> Option<Screen> {
        let shot = book.edition.story.opening[self.shot].clone();
        let view = layout.view.translate(vec2(((layout.whole.width() - layout.view.width()) / 2.0).floor() - 2.0, 8.0));
        let shake = if shot.shakes && !host.settings.reduced_motion { self.shake(ui, &shot) } else { Vec2::ZERO };
        backdrop(ui, host, book, &mut self.stage, &shot.picture, view.translate(shake));
        if shot.flashes {
            flash(ui, host, view, self.started);
        }
        // Before the dialogue, which would take the key for itself.
        let is_skipped = pressed(ui, Key::Escape);
        let is_over = match (&mut self.talk, &shot.quiz) {
            (Some(talk), _) => talk.show(ui, host, book, Layout { view, ..layout }),
            (None, None) => true,
            (None, Some(quiz)) => {
                if self.ask(ui, host, book, quiz, QUESTION.translate(view.min.to_vec2() - shake)) {
                    host.sound("quiz_wrong");
                    self.talk = Some(Talk::new(book, &quiz.retort()));
                    ui.request_repaint();
                }
                false
            }
        };
        let caption = host.locale.text("adventure-skip");
        let size = Button::size(ui, &caption);
        let place = Rect::from_min_size(view.right_bottom() + vec2(2.0 - size.x, 12.0), size);
        let skip = &mut ui.new_child(egui::UiBuilder::new().scope_id(egui::Id::unique("skip")));
        if skip.place(place, Button::new(caption)).clicked() || is_skipped {
            return Some(Play::begin(ui, host, book));
        }
        if is_over { self.cut_to(ui, host, book, self.shot + 1) } else { None }
    }

    /// For as long as a question waits, or else for a moment.
    fn shake(&self, ui: &Ui, shot: &Shot) -> Vec2 {
        let seconds = shot.quiz.as_ref().filter(|_| self.talk.is_none()).map_or(SHAKE_SECONDS, |quiz| quiz.seconds);
        let is_shaking = progress(ui, self.started, seconds) < 1.0;
        let turn = now(ui) as f32 * 37.0;
        if is_shaking { (vec2(turn.sin(), (1.7 * turn).cos()) * 2.0).round() } else { Vec2::ZERO }
    }

    /// Returns whether it has been answered, or its time is up.
    fn ask(&self, ui: &mut Ui, host: &Host, book: &Book, quiz: &Quiz, frame: Rect) -> bool {
        let canvas = Canvas::new(ui);
        let mut rows = Rows(frame.shrink(8.0));
        canvas.panel(frame, Bevel::Window, canvas.colors.face);
        let spent = progress(ui, self.started, quiz.seconds * if host.settings.reduced_motion { CALM } else { 1.0 });
        let bar = rows.top(LINE + 2.0);
        ui.place(bar, ProgressBar::new(host.locale.text("adventure-time-left"), 1.0 - spent).width(bar.width()));
        rows.top(GAP);
        let captions = quiz.answers().map(|key| book.text.get(&key));
        let question = rows.top(rows.0.height() - captions.len() as f32 * (BUTTON_HEIGHT + 2.0));
        write(ui, question, Label::new(book.text.get(&quiz.id)).bold());
        answers(ui, &mut rows, &captions).is_some() || spent >= 1.0
    }
}
