//! What the buttons ask for, and what is then done: most of it on another thread.

use std::path::{Path, PathBuf};

use base::{
    files::outputs,
    locale::{Locale, Message},
    msg,
};
use egui::Ui;
use image::RgbaImage;
use kit::game::{FileRequest, Host};

use super::{
    GiftMakerWindow, Screen, Step,
    boxes::{OpenBox, Purpose},
    cropper::Cropper,
    finish::file_stem,
    placer::Placer,
    worker::Job,
};
use crate::{
    gift::{ENDING, Edition, Gift, Rigour, fridge_note_page, picture_sizes},
    screens::AdventureWindow,
    story::PORTRAIT,
};

/// The last two are listed so that choosing one says how to convert it.
const PHOTO_ENDINGS: &[&str] = &["jpg", "jpeg", "png", "webp", "heic", "heif"];

/// A `String` is a room, a person or a present.
pub enum Wish {
    ChoosePhoto(String),
    Dropped(PathBuf),
    RemovePhoto(String),
    TradePhotoForLook {
        person: usize,
        look: u8,
    },
    CropAgain,
    Convert,
    Place,
    PutBack,
    /// The cropper or the placer.
    Leave,
    Preview,
    SaveGift,
    SaveNote,
    ChooseGift,
    StartAgain,
}

pub enum Done {
    Read(Box<Cropper>),
    Converted(String, RgbaImage),
    Opened(Box<Gift>),
    Saved(Message),
}

fn work(ui: &Ui, caption: &'static str, task: impl FnOnce() -> Result<Done, Message> + Send + 'static) -> OpenBox {
    OpenBox::Working(caption, Job::start(ui, task))
}

impl GiftMakerWindow {
    pub(super) fn grant(&mut self, ui: &Ui, host: &Host, wish: Wish) {
        let locale = host.locale;
        let room = self.story[self.room].id.clone();
        match wish {
            Wish::ChoosePhoto(subject) => {
                self.choose(host, FileRequest::Open { endings: PHOTO_ENDINGS }, Purpose::Photo(subject))
            }
            Wish::Dropped(file) => self.open = Some(self.take_dropped(ui, host, file)),
            Wish::RemovePhoto(subject) if subject == room => self.open = Some(OpenBox::AskingToRemove(subject)),
            Wish::RemovePhoto(subject) => self.draft.set_picture(&subject, None),
            Wish::TradePhotoForLook { person, look } => self.open = Some(OpenBox::AskingToTrade { person, look }),
            Wish::CropAgain => self.turn_to(ui, Screen::Cropping),
            Wish::Convert => {
                self.open = self.cropper.as_ref().map(|cropper| {
                    let subject = cropper.subject.clone();
                    let convert = cropper.conversion();
                    work(ui, "maker-converting", move || Ok(Done::Converted(subject, convert())))
                });
            }
            Wish::Place => self.turn_to(ui, Screen::Placing(Placer::default())),
            Wish::PutBack => drop(self.draft.gift.plan.props.remove(&room)),
            Wish::Leave => self.turn_to(ui, Screen::Pages),
            Wish::Preview => {
                self.turn_to(ui, Screen::Preview(Box::new(AdventureWindow::preview(self.draft.gift.clone()))))
            }
            Wish::SaveGift => self.choose(
                host,
                FileRequest::Save { suggested_name: &format!("{}.{ENDING}", self.stem(locale)) },
                Purpose::SaveGift,
            ),
            Wish::SaveNote => {
                let name = locale.say(&msg!("maker-note-file", name = self.stem(locale)));
                self.choose(host, FileRequest::Save { suggested_name: &format!("{name}.html") }, Purpose::SaveNote);
            }
            Wish::ChooseGift => self.choose(host, FileRequest::Open { endings: &[ENDING] }, Purpose::OpenGift),
            Wish::StartAgain => self.open = self.finish(ui, Done::Opened(Box::default())),
        }
        ui.request_repaint();
    }

    fn stem(&self, locale: &Locale) -> String {
        file_stem(&self.words.names.get("speaker-player")).unwrap_or_else(|| locale.text("maker-nameless-file"))
    }

    fn choose(&mut self, host: &Host, request: FileRequest, purpose: Purpose) {
        self.open = Some(OpenBox::Choosing(host.services.file_dialog(request, self.folder.as_deref()), purpose));
    }

    fn take_dropped(&mut self, ui: &Ui, host: &Host, file: PathBuf) -> OpenBox {
        let purpose = match (&self.screen, &self.cropper) {
            _ if file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(ENDING)) => Purpose::OpenGift,
            (Screen::Cropping, Some(cropper)) => Purpose::Photo(cropper.subject.clone()),
            _ if self.step == Step::Rooms => Purpose::Photo(self.story[self.room].id.clone()),
            _ => return OpenBox::AskingWhatFor(file, Some(0)),
        };
        self.use_file(ui, host, &file, &purpose)
    }

    pub(super) fn use_file(&mut self, ui: &Ui, host: &Host, file: &Path, purpose: &Purpose) -> OpenBox {
        if let Err(refusal) = self.used_files.admit(file, purpose, self.draft.file()) {
            return OpenBox::News(refusal);
        }
        let file = file.to_owned();
        let gift = self.draft.gift.clone();
        let language = host.locale.language();
        let services = host.services;
        match purpose {
            Purpose::Photo(subject) => {
                let shape = picture_sizes(&self.story).remove(subject).unwrap_or(PORTRAIT);
                let ctx = ui.ctx().clone();
                let subject = subject.clone();
                work(ui, "maker-reading", move || {
                    Ok(Done::Read(Box::new(Cropper::open(&ctx, &file, subject, shape, services)?)))
                })
            }
            Purpose::OpenGift => work(ui, "maker-reading", move || {
                Ok(Done::Opened(Box::new(Gift::open(&file, Rigour::Lenient, services)?)))
            }),
            Purpose::SaveGift => work(ui, "maker-saving", move || {
                let zip = gift.to_zip()?;
                // The review may not have caught up with the last move.
                if !Edition::of(gift).misplaced().is_empty() {
                    return Err(msg!("maker-not-saved"));
                }
                outputs::write(&[(&file, zip)]).map(|()| Done::Saved(msg!("maker-saved", file = file.display())))
            }),
            Purpose::SaveNote => work(ui, "maker-saving", move || {
                let edition = Edition::of(gift);
                let page = fridge_note_page(&edition, &edition.text(language, false));
                outputs::write(&[(&file, page.into_bytes())])
                    .map(|()| Done::Saved(msg!("maker-note-saved", file = file.display())))
            }),
        }
    }

    /// Returns the box that follows.
    pub(super) fn finish(&mut self, ui: &Ui, done: Done) -> Option<OpenBox> {
        match done {
            Done::Read(cropper) => {
                self.cropper = Some(*cropper);
                self.turn_to(ui, Screen::Cropping);
            }
            Done::Converted(subject, picture) => {
                self.draft.set_picture(&subject, Some(picture));
                let room = self.story.scene_named(&subject);
                (self.room, self.step) = room.map_or((self.room, self.step), |room| (room, Step::Rooms));
                self.turn_to(ui, room.map_or(Screen::Pages, |_| Screen::Placing(Placer::default())));
            }
            Done::Opened(gift) if self.draft.gift == Gift::default() => self.begin(ui, *gift),
            Done::Opened(gift) => return Some(OpenBox::AskingToReplace(gift)),
            Done::Saved(news) => return Some(OpenBox::News(news)),
        }
        None
    }

    pub(super) fn begin(&mut self, ui: &Ui, gift: Gift) {
        self.draft.replace(gift);
        (self.step, self.cropper, self.review) = (Step::Who, None, Default::default());
        self.turn_to(ui, Screen::Pages);
    }
}
