//! A window's end of its connection to the pet.

use std::{
    io::BufReader,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use interprocess::local_socket::Stream;

use super::{
    instance,
    wire::{self, Notice, Request},
};
use crate::{
    command::{Command, DesktopCommand, Snapshot, Window},
    store::Paths,
};

/// A window that is closing gives a pet that hangs this long to answer.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Default)]
struct Counts {
    sent: u64,
    answered: u64,
    has_ended: bool,
}

pub struct PetConnection {
    stream: Stream,
    counts: Mutex<Counts>,
    counts_changed: Condvar,
}

impl PetConnection {
    /// Returns the first state too, or `None` if no pet is waiting for this window. `hear` is then given each later
    /// notice on another thread, and at last `None` when the pet has gone.
    pub fn open(
        paths: &Paths,
        window: Window,
        mut hear: impl FnMut(Option<Notice>) + Send + 'static,
    ) -> Option<(Arc<Self>, Box<Snapshot>)> {
        let stream = instance::find_running(paths)?.into_stream();
        wire::send(&stream, &Command::from(DesktopCommand::Attach(window))).ok()?;
        let connection = Arc::new(Self { stream, counts: Mutex::default(), counts_changed: Condvar::new() });
        let (first_state, first) = std::sync::mpsc::channel();
        let listener = connection.clone();
        thread::spawn(move || {
            let mut input = BufReader::new(&listener.stream);
            let Ok(Notice::State(snapshot)) = wire::receive(&mut input) else { return };
            let _ = first_state.send(snapshot);
            while let Ok(notice) = wire::receive(&mut input) {
                if let Notice::Reply { number, .. } = notice {
                    listener.update(|counts| counts.answered = number);
                }
                hear(Some(notice));
            }
            listener.update(|counts| counts.has_ended = true);
            hear(None);
        });
        Some((connection, first.recv().ok()?))
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update(&self, change: impl FnOnce(&mut Counts)) {
        change(&mut self.counts());
        self.counts_changed.notify_all();
    }

    /// Only the window's main thread may call it. If the pet has gone, the listening thread says so.
    pub fn send(&self, command: Command) {
        let number = self.counts().sent + 1;
        self.update(|counts| counts.sent = number);
        let _ = wire::send(&self.stream, &Request { number, command });
    }

    /// A window calls this before its process ends, so that closing it loses no command.
    pub fn wait_for_replies(&self) {
        let is_waiting = |counts: &mut Counts| counts.answered < counts.sent && !counts.has_ended;
        drop(self.counts_changed.wait_timeout_while(self.counts(), PATIENCE, is_waiting));
    }
}
