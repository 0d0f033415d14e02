//! What the pets have to say, and the bubble that says it.

use std::time::Duration;

use base::{
    geometry::Rect,
    locale::{Locale, Message},
    msg,
};
use kit::bubble::BubbleClick;
use winit::window::WindowId;

use super::{
    bubble_window::{Brief, BubbleWindow},
    pet_window::{Moment, PetWindow},
    surface::Display,
};
use crate::{
    command::{Command, DesktopCommand, FileCommand, Window},
    companion::{
        pet::PetId,
        speech::{Answer, Speech, SpeechQueue},
        tasks::TaskId,
    },
    content::figures,
};

/// A file full of mistakes still gets a small bubble. Settings and `doctor` list them all.
const PROBLEMS_IN_A_BUBBLE: usize = 3;

/// In UI pixels. With less room beside a game, a bubble had better cover it than lose words.
const NARROWEST_SIDE: i32 = 260;

/// The part of `area` to the left or right of `game` that holds `x`, if a bubble fits there.
fn side_of(game: Rect, x: i32, area: Rect, scale: u32) -> Option<Rect> {
    let sides = [(area.x, game.x), (game.right(), area.right())];
    let (left, right) = sides.into_iter().find(|&(left, right)| (left..right).contains(&x))?;
    let side = Rect::from_edges(left, area.y, right, area.bottom()).intersection(area)?;
    (side.width >= NARROWEST_SIDE * scale as i32).then_some(side)
}

pub struct Voice {
    queue: SpeechQueue<Command>,
    bubble: Option<BubbleWindow>,
    has_unshown_reminder: bool,
    /// What `pass_time` is about: words that came later have not been seen yet.
    last_shown: Option<Speech<Command>>,
}

impl Voice {
    pub fn new() -> Self {
        Self { queue: SpeechQueue::new(&figures().speech), bubble: None, has_unshown_reminder: false, last_shown: None }
    }

    pub fn say(&mut self, text: String) {
        self.push(Speech::remark(text));
    }

    pub fn push(&mut self, speech: Speech<Command>) {
        self.has_unshown_reminder |= speech.reminds_of.is_some();
        self.queue.push(speech);
    }

    /// The task whose reminder shows or waits.
    pub fn reminder(&self) -> Option<TaskId> {
        self.queue.reminder()
    }

    pub fn withdraw_reminder(&mut self) {
        self.queue.withdraw_reminder();
    }

    pub fn withdraw_offer(&mut self, command: &Command) {
        self.queue.withdraw_offer(command);
    }

    pub fn withdraw_offer_of(&mut self, window: Window) {
        self.queue.withdraw_offer(&DesktopCommand::Open(window).into());
    }

    /// `Some` the first time that it is asked while a reminder shows.
    pub fn take_shown_reminder(&mut self) -> Option<TaskId> {
        let task = self.bubble.as_ref().and(self.queue.current())?.reminds_of?;
        std::mem::take(&mut self.has_unshown_reminder).then_some(task)
    }

    /// The pet that is to say the present words, if it matters which.
    pub fn speaker(&self) -> Option<PetId> {
        self.queue.current()?.speaker
    }

    pub fn welcome(&mut self, name: &str, ask_about_login: bool, locale: &Locale) {
        let greeting = locale.say(&msg!("welcome", name = name));
        if !ask_about_login {
            return self.say(greeting);
        }
        let answers = vec![
            Answer { label: locale.text("welcome-yes"), action: Some(FileCommand::StartAtLogin(true).into()) },
            Answer { label: locale.text("welcome-no"), action: None },
        ];
        self.push(Speech::question(format!("{greeting}\n\n{}", locale.text("welcome-question")), answers));
    }

    /// In a bubble that waits to be read, and on standard error.
    pub fn report(&mut self, problems: &[Message], locale: &Locale) {
        let lines: Vec<String> = problems.iter().map(|problem| locale.say(problem)).collect();
        lines.iter().for_each(|line| base::terminal::warn(line));
        if !lines.is_empty() {
            let text = lines[..lines.len().min(PROBLEMS_IN_A_BUBBLE)].join("\n\n");
            self.push(Speech::question(text, vec![Answer { label: locale.text("ok"), action: None }]));
        }
    }

    pub fn window(&self) -> Option<WindowId> {
        self.bubble.as_ref().map(BubbleWindow::window)
    }

    /// The words that show now.
    pub fn words(&self) -> Option<&str> {
        self.bubble.as_ref().and(self.queue.current()).map(|speech| speech.text.as_str())
    }

    pub fn repaint(&self, display: &mut Display) {
        self.bubble.iter().for_each(|bubble| bubble.repaint(display));
    }

    /// `Some` if a click has closed the bubble, with the chosen button's command. A question needs a button.
    pub fn take_answer(&mut self) -> Option<Option<Command>> {
        match self.bubble.as_mut()?.take_click()? {
            BubbleClick::Button(index) => Some(self.queue.close(Some(index))),
            BubbleClick::Body => self.queue.current()?.answers.is_empty().then(|| self.queue.close(None)),
        }
    }

    /// A bubble waits for a user who is away or watching a film.
    pub fn pass_time(&mut self, elapsed: Duration, user_is_away: bool) {
        if self.bubble.is_some() && !user_is_away && self.queue.current() == self.last_shown.as_ref() {
            self.queue.was_shown_for(elapsed);
        }
    }

    /// `worn` is the speaker's timer, which the bubble leaves in sight. Returns when the bubble runs out of time.
    pub fn update(
        &mut self,
        display: &mut Display,
        moment: &Moment,
        speaker: Option<&PetWindow>,
        worn: Option<Rect>,
    ) -> Option<Duration> {
        let monitor = speaker.map_or(moment.scene.monitors.first(), |pet| pet.monitor(moment));
        let (Some(speech), Some(monitor)) = (self.queue.current(), monitor.filter(|monitor| moment.allows(monitor)))
        else {
            self.bubble.take()?.close(display);
            return None;
        };
        let scale = moment.ui_scale(monitor);
        let pet = speaker.map(|pet| pet.behaviour().place().x);
        let beside_game = moment.game.zip(pet).and_then(|(game, x)| side_of(game, x, monitor.work_area, scale));
        let work_area = beside_game.unwrap_or(monitor.work_area);
        let brief = Brief { speech: speech.clone(), work_area, scale };
        self.last_shown = Some(speech.clone());
        if self.bubble.is_none() {
            self.bubble = BubbleWindow::open(display, brief.clone());
        }
        let corner = work_area.shifted(work_area.width, work_area.height);
        // A remark makes way for hearts and spikes. Buttons must not move from under the pointer.
        let gesturing = speaker.and_then(PetWindow::rect).filter(|_| speech.answers.is_empty());
        let beside = gesturing.or(speaker.map(|pet| pet.resting_rect(moment, monitor))).unwrap_or(corner);
        let beside = worn.map_or(beside, |worn| beside.union(worn));
        let speaker_shows = speaker.is_some_and(|pet| pet.rect().is_some());
        self.bubble.as_mut()?.show(display, brief, beside, speaker_shows, moment.scene.composited);
        self.queue.time_left().filter(|_| !moment.user_is_away)
    }
}
