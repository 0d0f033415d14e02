//! The gift that the Gift Maker is working on, kept between starts.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use chrono::NaiveDateTime;

use super::{set_aside, write_whole};
use crate::{
    content::gift::{ENDING, Gift, Rigour},
    locale::Message,
};

/// Changes made within this time share one write.
const DELAY: Duration = Duration::from_millis(500);

pub enum Found {
    Gift(Box<Gift>),
    /// Where a damaged draft went, and what was wrong with it.
    SetAside(PathBuf, Message),
}

pub fn file_in(gifts: &Path) -> PathBuf {
    gifts.join(format!("draft.{ENDING}"))
}

/// An error means that the file is still there, and must not be replaced.
pub fn read(file: &Path, now: NaiveDateTime) -> Result<Found, Message> {
    if !file.exists() {
        return Ok(Found::Gift(Box::default()));
    }
    Ok(match Gift::open(file, Rigour::Lenient) {
        Ok(gift) => Found::Gift(Box::new(gift)),
        Err(cause) if cause.key() == "gift-too-new" || File::open(file).is_err() => return Err(cause),
        Err(cause) => Found::SetAside(set_aside(file, now)?, cause),
    })
}

/// Writes off the caller's thread. Its clones share their work.
#[derive(Clone, Default)]
pub struct Writer {
    waiting: Arc<Mutex<Option<(PathBuf, Gift)>>>,
    /// Held for the length of a write, so that `flush` outlasts one that has begun.
    turn: Arc<Mutex<()>>,
    failure: Arc<Mutex<Option<Message>>>,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Writer {
    /// `on_failure` is called if the write fails.
    pub fn write_soon(&self, file: &Path, gift: &Gift, on_failure: impl FnOnce() + Send + 'static) {
        if lock(&self.waiting).replace((file.to_owned(), gift.clone())).is_none() {
            let writer = self.clone();
            thread::spawn(move || {
                thread::sleep(DELAY);
                writer.flush();
                writer.failure().is_some().then(on_failure)
            });
        }
    }

    pub fn flush(&self) {
        let _turn = lock(&self.turn);
        let Some((file, gift)) = lock(&self.waiting).take() else { return };
        let written = gift.to_zip().and_then(|zip| write_whole(&file, &zip));
        *lock(&self.failure) = written.err();
    }

    /// Of the last write.
    pub fn failure(&self) -> Option<Message> {
        lock(&self.failure).clone()
    }
}
