//! The pet's side of its windows. Each is a child process, because screen readers see only a process's first window,
//! and because a closed window then gives all its memory back.

use std::{
    collections::{HashMap, HashSet},
    env,
    io::{self, BufReader},
    path::PathBuf,
    process::{self, ExitStatus, Stdio},
    sync::mpsc::{self, Sender},
    thread,
};

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Mail, Mailbox, wire};
use crate::{
    command::{Outcome, Reply, Snapshot, Window},
    companion::{pet::PetId, progress::Event, tasks::TaskList},
    geometry::Rect,
    locale::{Message, msg},
    platform,
    scene::Monitor,
};

/// Goes down a window's standard input, which starts with a `State`. Commands come back on its standard output.
#[derive(Serialize, Deserialize)]
pub enum Notice {
    State(Box<Snapshot>),
    /// The outcome of one of the window's commands. It comes after the `State` that shows it.
    Answer(Outcome),
    Raise,
    /// From the window's own process.
    Problem(Message),
}

pub struct Windows {
    /// Asked at the start: after an upgrade the system would name a deleted file.
    program: io::Result<PathBuf>,
    open: HashMap<Window, Sender<Notice>>,
    /// Asked to the front, with no answer yet. A window that is already closing never gives one.
    called: HashSet<Window>,
    mailbox: Mailbox,
    work_areas: Vec<Rect>,
    /// Drawn and saved, but still inside the blind box as far as the user knows.
    surprise: Option<PetId>,
}

impl Windows {
    pub(super) fn new(mailbox: Mailbox) -> Self {
        let (open, called) = Default::default();
        Self { program: env::current_exe(), open, called, mailbox, work_areas: Vec::new(), surprise: None }
    }

    pub fn follow_monitors(&mut self, monitors: &[Monitor]) {
        self.work_areas = monitors.iter().map(|monitor| monitor.work_area).collect();
    }

    /// If a window has just opened a box, its pet is kept from the others until `reveal`.
    pub fn keep_surprise(&mut self, outcome: &Outcome) {
        let Ok(Reply::Played(events)) = outcome else { return };
        for event in events {
            if let Event::BoxOpened { pet, .. } = event {
                self.surprise = Some(pet.id);
            }
        }
    }

    pub fn reveal(&mut self) {
        self.surprise = None;
    }

    pub fn open(&mut self, window: Window, snapshot: Snapshot, tasks: &TaskList) -> Result<(), Message> {
        if self.tell(window, Notice::Raise) {
            self.called.insert(window);
        } else {
            let notices = self.spawn(window).map_err(|error| msg!("window-failed", cause = error))?;
            self.open.insert(window, notices);
        }
        self.show(window, snapshot, tasks);
        Ok(())
    }

    /// Returns whether the window is open.
    pub fn tell(&self, window: Window, notice: Notice) -> bool {
        self.open.get(&window).is_some_and(|notices| notices.send(notice).is_ok())
    }

    pub fn update(&self, snapshot: &Snapshot, tasks: &TaskList) {
        for &window in self.open.keys() {
            self.show(window, snapshot.clone(), tasks);
        }
    }

    fn show(&self, window: Window, mut snapshot: Snapshot, tasks: &TaskList) {
        if window == Window::Tasks {
            snapshot.progress.tasks = tasks.clone();
        }
        if window != Window::Box {
            snapshot.progress.pets.retain(|pet| Some(pet.id) != self.surprise);
        }
        snapshot.work_areas.clone_from(&self.work_areas);
        self.tell(window, Notice::State(Box::new(snapshot)));
    }

    pub fn is_open(&self, window: Window) -> bool {
        self.open.contains_key(&window)
    }

    pub fn note_raised(&mut self, window: Window) {
        self.called.remove(&window);
    }

    /// Returns whether it was asked for too late to hear, and so should open again.
    pub fn forget(&mut self, window: Window) -> bool {
        self.open.remove(&window);
        self.called.remove(&window)
    }

    fn spawn(&self, window: Window) -> io::Result<Sender<Notice>> {
        let program = self.program.as_ref().map_err(|error| io::Error::other(error.to_string()))?;
        let mut command = process::Command::new(program);
        command.arg("window").args(window.to_possible_value().map(|name| name.get_name().to_owned()));
        platform::detach(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let mut child = command.spawn()?;
        let (Some(mut input), Some(output)) = (child.stdin.take(), child.stdout.take()) else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        // Writing has a thread too, so that a window that hangs does not take the pet with it.
        let (notices, queued) = mpsc::channel();
        thread::spawn(move || queued.iter().try_for_each(|notice: Notice| wire::send(&mut input, &notice)));
        let mailbox = self.mailbox.clone();
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            loop {
                match wire::receive(&mut output) {
                    Ok(command) => mailbox.post(Mail::FromWindow(window, command)),
                    // Graphics drivers print here too.
                    Err(error) if error.kind() == io::ErrorKind::InvalidData => {}
                    Err(_) => break,
                }
            }
            mailbox.post(Mail::WindowClosed(window));
            if let Some(problem) = child.wait().ok().and_then(explain_exit) {
                mailbox.post(Mail::Problem(problem));
            }
        });
        Ok(notices)
    }
}

/// What the window's process printed went to a terminal, and there may be none.
fn explain_exit(status: ExitStatus) -> Option<Message> {
    const PANIC: i32 = 101;
    match status.code() {
        Some(0) => None,
        Some(1) => Some(msg!("window-did-not-start")),
        Some(PANIC) => Some(msg!("window-crashed")),
        _ => Some(msg!("window-was-ended")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screens::tests::snapshot;

    #[test]
    fn only_the_box_sees_its_pet_before_the_reveal() {
        let mailbox = Mailbox { sender: mpsc::channel().0, waker: std::sync::Arc::new(|| ()) };
        let (mut windows, state) = (Windows::new(mailbox), snapshot(false));
        let heard = [Window::Box, Window::Inventory].map(|window| {
            let (notices, heard) = mpsc::channel();
            windows.open.insert(window, notices);
            heard
        });
        let pets_seen = |windows: &Windows| {
            windows.update(&state, &TaskList::default());
            heard.each_ref().map(|heard| match heard.try_recv() {
                Ok(Notice::State(state)) => state.progress.pets.len(),
                _ => panic!("no state was sent"),
            })
        };
        let drawn = Event::BoxOpened { pet: state.progress.pets[0].clone(), is_new: true };
        windows.keep_surprise(&Ok(Reply::Played(vec![drawn])));
        assert_eq!(pets_seen(&windows), [1, 0]);
        windows.reveal();
        assert_eq!(pets_seen(&windows), [1, 1]);
    }
}
