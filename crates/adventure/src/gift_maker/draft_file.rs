//! The gift that the Gift Maker is working on, kept between starts.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use base::{
    files::write::{set_aside, write_private},
    locale::Message,
};
use chrono::NaiveDateTime;
use kit::game::Services;

use crate::{
    gift::{ENDING, Gift, Rigour},
    received::GIFTS_FOLDER,
};

/// Changes made within this time share one write.
const DELAY: Duration = Duration::from_millis(500);
const RETRY: Duration = Duration::from_secs(3);

pub enum Found {
    Gift(Box<Gift>),
    /// Where a damaged draft went, and what was wrong with it.
    SetAside(PathBuf, Message),
}

pub fn file_in(data_folder: &Path) -> PathBuf {
    data_folder.join(GIFTS_FOLDER).join(format!("draft.{ENDING}"))
}

/// An error means that the file is still there, and must not be replaced.
pub fn read(file: &Path, now: NaiveDateTime, services: &dyn Services) -> Result<Found, Message> {
    if !file.exists() {
        return Ok(Found::Gift(Box::default()));
    }
    Ok(match Gift::open(file, Rigour::Lenient, services) {
        Ok(gift) => Found::Gift(Box::new(gift)),
        Err(cause) if cause.key() == "gift-too-new" || File::open(file).is_err() => return Err(cause),
        Err(cause) => Found::SetAside(set_aside(file, now)?, cause),
    })
}

struct Unwritten {
    file: PathBuf,
    gift: Gift,
}

/// Writes off the caller's thread. Its clones share their work.
#[derive(Clone, Default)]
pub struct Writer {
    /// It stays here until it is on disk.
    waiting: Arc<Mutex<Option<Arc<Unwritten>>>>,
    /// Held for the length of a write, so that `flush` outlasts one that has begun.
    turn: Arc<Mutex<()>>,
    failure: Arc<Mutex<Option<Message>>>,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Writer {
    /// A write that fails is tried again. `on_news` is called when `failure` has changed.
    pub fn write_soon(&self, file: &Path, gift: &Gift, on_news: impl Fn() + Send + 'static) {
        let draft = Arc::new(Unwritten { file: file.to_owned(), gift: gift.clone() });
        if lock(&self.waiting).replace(draft).is_some() {
            return;
        }
        let writer = self.clone();
        thread::spawn(move || {
            while lock(&writer.waiting).is_some() {
                let before = writer.failure();
                thread::sleep(if before.is_some() { RETRY } else { DELAY });
                writer.flush();
                if writer.failure() != before {
                    on_news();
                }
            }
        });
    }

    pub fn flush(&self) {
        let _turn = lock(&self.turn);
        let Some(draft) = lock(&self.waiting).clone() else { return };
        let written = draft.gift.to_zip().and_then(|zip| write_private(&draft.file, &zip));
        lock(&self.waiting).take_if(|latest| written.is_ok() && Arc::ptr_eq(latest, &draft));
        *lock(&self.failure) = written.err();
    }

    /// Of the last write.
    pub fn failure(&self) -> Option<Message> {
        lock(&self.failure).clone()
    }
}
