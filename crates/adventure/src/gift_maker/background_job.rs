//! Runs slow work off the window's thread.

use std::{
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use egui::Context;

use super::error::JobError;

/// Runs work on a thread of its own. The window is repainted when the work is done.
pub struct BackgroundJob<T>(Receiver<Result<T, JobError>>);

impl<T: Send + 'static> BackgroundJob<T> {
    pub fn start(ctx: &Context, work: impl FnOnce() -> Result<T, JobError> + Send + 'static) -> Self {
        let ctx = ctx.clone();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let _ = sender.send(work());
            ctx.request_repaint();
        });
        Self(receiver)
    }

    /// Returns `None` while the work goes on. The result can be taken only once.
    pub fn result(&self) -> Option<Result<T, JobError>> {
        match self.0.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(JobError::Panicked)),
        }
    }
}
