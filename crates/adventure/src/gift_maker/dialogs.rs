//! The boxes that open over the wizard.

use std::path::PathBuf;

use base::{
    locale::{Locale, Message},
    msg,
};
use egui::{Rect, Ui, Vec2, vec2};
use kit::{
    Answer, Button, Closed, Dialog, Label, ListBox, MessageBox, ProgressBar, focus_by_default,
    game::{FileDialog, Host},
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, now, write},
};

use super::{GiftMakerWindow, form::columns, jobs::Done, who::look_of, worker::Job};
use crate::gift::{Gift, PEOPLE};

const WORKING_SIZE: Vec2 = vec2(240.0, 40.0);
/// For the bar to cross its box. It shows that work goes on, and not how much is left.
const SWEEP_SECONDS: f64 = 2.0;
const SUBJECTS_SIZE: Vec2 = vec2(240.0, 225.0);

pub enum OpenBox {
    Choosing(Box<dyn FileDialog>, Purpose),
    /// With the key of its caption.
    Working(&'static str, Job<Done>),
    /// A dropped photo, and the row that is chosen for it.
    AskingWhatFor(PathBuf, Option<usize>),
    AskingToRemove(String),
    /// A portrait's photo for a drawn look.
    AskingToTrade {
        person: usize,
        look: u8,
    },
    AskingToReplace(Box<Gift>),
    News(Message),
}

pub enum Purpose {
    Photo(String),
    OpenGift,
    SaveGift,
    SaveNote,
}

impl GiftMakerWindow {
    pub(super) fn show_box(&mut self, ui: &Ui, host: &Host) {
        let Some(mut open) = self.open.take() else { return };
        self.open = self.run_box(ui, host, &mut open).unwrap_or(Some(open));
    }

    /// Once it has closed, returns the box that follows, if any.
    fn run_box(&mut self, ui: &Ui, host: &Host, open: &mut OpenBox) -> Option<Option<OpenBox>> {
        let locale = host.locale;
        let title = locale.text("maker-title");
        let agrees = |question: Message, yes: &str| {
            let question = locale.say(&question);
            let answers = [yes, "cancel"].map(|key| locale.text(key));
            MessageBox::new(&title, &question, &answers).default_button(1).show(ui).map(|it| it == Answer::Button(0))
        };
        match open {
            OpenBox::Choosing(chooser, purpose) => {
                let title = locale.say(&match purpose {
                    Purpose::Photo(subject) => msg!("maker-photo-of", subject = self.words.subject(locale, subject)),
                    Purpose::OpenGift => msg!("maker-open"),
                    Purpose::SaveGift => msg!("maker-save"),
                    Purpose::SaveNote => msg!("maker-save-note"),
                });
                if let Closed::With(file) = chooser.show(ui, locale, title.trim_end_matches('.'))? {
                    self.folder = file.parent().map(Into::into);
                    return Some(Some(self.use_file(ui, host, &file, purpose)));
                }
            }
            OpenBox::Working(caption, job) => {
                let done = working(ui, &title, &locale.text(caption), job)?;
                return Some(done.map_or_else(|failure| Some(OpenBox::News(failure)), |done| self.finish(ui, done)));
            }
            OpenBox::AskingWhatFor(file, chosen) => {
                let subject = self.ask_what_for(ui, locale, chosen)?;
                return Some(subject.map(|subject| self.use_file(ui, host, file, &Purpose::Photo(subject))));
            }
            OpenBox::AskingToRemove(room) => {
                if agrees(msg!("maker-ask-our-art", room = self.words.subject(locale, room)), "maker-our-art")? {
                    self.draft.set_picture(room, None);
                }
            }
            OpenBox::AskingToTrade { person, look } => {
                let who = PEOPLE[*person];
                if agrees(msg!("maker-ask-look", whose = self.words.subject(locale, who)), "maker-use-look")? {
                    *look_of(&mut self.draft.gift.plan, *person) = *look;
                    self.draft.set_picture(who, None);
                }
            }
            OpenBox::AskingToReplace(gift) => {
                if agrees(msg!("maker-ask-replace"), "maker-replace")? {
                    self.begin(ui, std::mem::take(gift));
                }
            }
            OpenBox::News(news) => drop(MessageBox::new(&title, &locale.say(news), &[locale.text("ok")]).show(ui)?),
        }
        Some(None)
    }

    fn ask_what_for(&self, ui: &Ui, locale: &Locale, chosen: &mut Option<usize>) -> Option<Option<String>> {
        let story = &self.story;
        let title = locale.text("maker-what-for");
        let rooms = story.rooms().map(|it| &story[it].id);
        let presents = story.gifts().map(|it| &story[it].id);
        let subjects = Vec::from_iter(PEOPLE.into_iter().chain(rooms.chain(presents).map(String::as_str)));
        let names = Vec::from_iter(subjects.iter().map(|subject| self.words.subject(locale, subject)));
        let contents = |ui: &mut Ui, rect: Rect| {
            let mut rows = Rows(rect);
            let [ok, cancel] = columns(rows.bottom(BUTTON_HEIGHT), GAP);
            rows.bottom(GAP);
            let list = ui.place(rows.0, ListBox::new(&title, chosen, &names));
            focus_by_default(&list);
            let is_taken = ui.place(ok, Button::new(locale.text("ok")).default()).clicked() || list.double_clicked();
            let is_cancelled = ui.place(cancel, Button::new(locale.text("cancel"))).clicked();
            (is_taken || is_cancelled).then_some(is_taken)
        };
        let is_taken = Dialog::new(&title, SUBJECTS_SIZE).show(ui, contents)? == Closed::With(true);
        Some(chosen.filter(|_| is_taken).map(|index| subjects[index].to_owned()))
    }
}

/// Escape does not stop the work, which is soon over.
fn working(ui: &Ui, title: &str, caption: &str, job: &Job<Done>) -> Option<Result<Done, Message>> {
    let mut result = None;
    let _ = Dialog::new(title, WORKING_SIZE).show(ui, |ui, rect| {
        let mut rows = Rows(rect);
        write(ui, rows.top(LINE + GAP), Label::new(caption));
        ui.place(rows.0, ProgressBar::new(caption, (now(ui) / SWEEP_SECONDS).fract() as f32));
        ui.request_repaint_after_secs(0.1);
        result = job.result();
        result.as_ref().map(drop)
    });
    result
}
