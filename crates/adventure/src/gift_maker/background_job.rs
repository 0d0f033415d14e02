use std::{
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
};

use base::{locale::Message, msg};
use egui::Context;

/// Work on a thread of its own. The window gets a pass when it is done.
pub struct Job<T>(Receiver<Result<T, Message>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(ctx: &Context, work: impl FnOnce() -> Result<T, Message> + Send + 'static) -> Self {
        let ctx = ctx.clone();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let _ = sender.send(work());
            ctx.request_repaint();
        });
        Self(receiver)
    }

    pub fn result(&self) -> Option<Result<T, Message>> {
        match self.0.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(msg!("maker-work-failed"))),
        }
    }
}
