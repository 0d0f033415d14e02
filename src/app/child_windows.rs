//! The pet's side of its windows. Each is a child process, because screen readers see only a process's first window,
//! and because a closed window then gives all its memory back.

use std::{
    collections::HashMap,
    env, io,
    path::PathBuf,
    process::{self, ExitStatus, Stdio},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
};

use base::{geometry::Rect, locale::Message, msg, scene::Monitor};
use interprocess::local_socket::Stream;

use super::{
    mailbox::{Mail, Mailbox},
    user_data::UserData,
    wire::{self, Notice},
};
use crate::{
    command::{Outcome, Reply, Snapshot, Window},
    companion::{pet::PetId, progress::Event, tasks::TaskList},
};

/// What the pet knows of a window whose process it has started.
struct WindowLink {
    notices: Sender<Notice>,
    /// The notices wait here until the process has connected.
    unsent: Option<Receiver<Notice>>,
    last_state: Option<Snapshot>,
    /// This is the list as the task window has it, and stays empty for any other.
    tasks: TaskList,
    /// It has been asked to the front and has not answered. A window that is already closing never does.
    is_called: bool,
}

impl WindowLink {
    fn new() -> Self {
        let (notices, unsent) = mpsc::channel();
        Self { notices, unsent: Some(unsent), last_state: None, tasks: TaskList::default(), is_called: false }
    }

    fn tell(&self, notice: Notice) {
        let _ = self.notices.send(notice);
    }
}

pub struct Windows {
    /// It is looked up at the start, because after an upgrade the system would name a deleted file.
    program: io::Result<PathBuf>,
    open: HashMap<Window, WindowLink>,
    mailbox: Mailbox,
    work_areas: Vec<Rect>,
    /// This pet has been drawn and saved, but is still inside the blind box as far as the user knows.
    surprise: Option<PetId>,
}

impl Windows {
    pub fn new(mailbox: Mailbox) -> Self {
        Self { program: env::current_exe(), open: HashMap::new(), mailbox, work_areas: Vec::new(), surprise: None }
    }

    pub fn follow_monitors(&mut self, monitors: &[Monitor]) {
        self.work_areas = monitors.iter().map(|monitor| monitor.work_area).collect();
    }

    /// If the blind box's window has just opened a box, its pet is kept from the other windows until `reveal`.
    pub fn keep_surprise(&mut self, outcome: &Outcome) {
        let (Ok(Reply::Played(events)), true) = (outcome, self.is_open(Window::Box)) else { return };
        for event in events {
            if let Event::BoxOpened { pet, .. } = event {
                self.surprise = Some(pet.id);
            }
        }
    }

    pub fn reveal(&mut self) {
        self.surprise = None;
    }

    /// A window that is open already is raised. A new one shows once `update` has been called.
    pub fn open(&mut self, window: Window) -> Result<(), Message> {
        if let Some(link) = self.open.get_mut(&window) {
            link.tell(Notice::Raise);
            link.is_called = true;
        } else {
            self.spawn(window).map_err(|error| msg!("window-failed", cause = error))?;
            self.open.insert(window, WindowLink::new());
        }
        Ok(())
    }

    /// A process that the pet has not started gets nothing but a refusal.
    pub fn attach(&mut self, window: Window, stream: Arc<Stream>) {
        let notices = self.open.get_mut(&window).and_then(|link| link.unsent.take());
        // Writing has a thread of its own, so that a window that hangs does not take the pet with it.
        thread::spawn(move || match notices {
            Some(notices) => notices.iter().try_for_each(|notice| wire::send(&*stream, &notice)),
            None => wire::send(&*stream, &Notice::Reply { number: 0, outcome: Err(msg!("not-running").into()) }),
        });
    }

    pub fn reply(&self, window: Window, number: u64, outcome: Outcome) {
        if let Some(link) = self.open.get(&window) {
            link.tell(Notice::Reply { number, outcome });
        }
    }

    /// Sends each window whatever has changed among the things that it shows.
    pub fn update(&mut self, snapshot: &Snapshot, user_data: &UserData) {
        for (&window, link) in &mut self.open {
            let mut state =
                Snapshot { work_areas: self.work_areas.clone(), ..shown_by(window, snapshot, self.surprise) };
            state.game_record =
                window.game().and_then(|(game, _)| user_data.game_record(game)).cloned().unwrap_or_default();
            let tasks =
                (window == Window::Tasks).then(|| user_data.progress().tasks.change_since(&link.tasks)).flatten();
            if link.last_state.as_ref() != Some(&state) {
                link.tell(Notice::State(Box::new(state.clone())));
                link.last_state = Some(state);
            }
            if let Some(change) = tasks {
                link.tasks.apply_change(change.clone());
                link.tell(Notice::Tasks(Box::new(change)));
            }
        }
    }

    pub fn is_open(&self, window: Window) -> bool {
        self.open.contains_key(&window)
    }

    pub fn note_raised(&mut self, window: Window) {
        if let Some(link) = self.open.get_mut(&window) {
            link.is_called = false;
        }
    }

    /// Returns whether it was asked for too late to hear, and so should open again.
    pub fn forget(&mut self, window: Window) -> bool {
        self.open.remove(&window).is_some_and(|link| link.is_called)
    }

    fn spawn(&self, window: Window) -> io::Result<()> {
        let program = self.program.as_ref().map_err(|error| io::Error::other(error.to_string()))?;
        let mut command = process::Command::new(program);
        desktop::detach(command.args(["window", window.name()]).stdin(Stdio::null()).stdout(Stdio::null()));
        let mut child = command.spawn()?;
        let mailbox = self.mailbox.clone();
        thread::spawn(move || {
            let problem = child.wait().ok().and_then(explain_exit);
            mailbox.post(Mail::WindowClosed(window));
            problem.into_iter().for_each(|problem| mailbox.post(Mail::Problem(problem)));
        });
        Ok(())
    }
}

/// Leaves out what `window` does not show, so that it is not sent a state whenever that changes.
fn shown_by(window: Window, snapshot: &Snapshot, surprise: Option<PetId>) -> Snapshot {
    let mut state = snapshot.clone();
    state.progress.pets.retain(|pet| window == Window::Box || Some(pet.id) != surprise);
    state.progress.pets.iter_mut().for_each(|pet| pet.place = None);
    if window != Window::Settings {
        state.backups.clear();
        state.problems.clear();
        state.conflict = None;
    }
    state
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
    use crate::{
        clock,
        command::FileCommand,
        companion::{
            progress::Move,
            tasks::{Plan, TaskCommand},
        },
        store::Paths,
    };

    fn with_open(open: &[Window]) -> (tempfile::TempDir, UserData, Windows) {
        let home = tempfile::tempdir().unwrap();
        let user_data = UserData::open(Paths::all_in(home.path().into()), clock::now());
        let mut windows = Windows::new(Mailbox { sender: mpsc::channel().0, waker: Arc::new(|| ()) });
        windows.open.extend(open.iter().map(|&window| (window, WindowLink::new())));
        (home, user_data, windows)
    }

    fn heard_by(windows: &Windows, window: Window) -> Vec<Notice> {
        windows.open[&window].unsent.as_ref().unwrap().try_iter().collect()
    }

    #[test]
    fn only_the_box_sees_its_pet_before_the_reveal() {
        let (_home, user_data, mut windows) = with_open(&[Window::Box, Window::Inventory]);
        let state = user_data.snapshot(false);
        let pets_seen = |windows: &mut Windows| {
            windows.update(&state, &user_data);
            [Window::Box, Window::Inventory]
                .map(|window| windows.open[&window].last_state.as_ref().unwrap().progress.pets.len())
        };
        let drawn = Event::BoxOpened { pet: state.progress.pets[0].clone(), is_new: true };
        windows.keep_surprise(&Ok(Reply::Played(vec![drawn])));
        assert_eq!(pets_seen(&mut windows), [1, 0]);
        windows.reveal();
        assert_eq!(pets_seen(&mut windows), [1, 1]);
    }

    #[test]
    fn a_window_is_sent_only_what_it_shows_and_what_has_changed() {
        let open = [Window::Tasks, Window::Inventory];
        let (_home, mut user_data, mut windows) = with_open(&open);
        windows.update(&user_data.snapshot(false), &user_data);
        assert_eq!(open.map(|window| heard_by(&windows, window).len()), [2, 1]);
        let add = TaskCommand::Add(Plan { text: "The only one sent".into(), ..Plan::default() });
        user_data.apply(FileCommand::Play(Move::Task(add)), clock::now()).unwrap();
        windows.update(&user_data.snapshot(false), &user_data);
        let sent = serde_json::to_string(&heard_by(&windows, Window::Tasks)).unwrap();
        assert!(sent.matches("\"plan\"").count() == 1 && sent.contains("The only one sent") && !sent.contains("State"));
        assert!(heard_by(&windows, Window::Inventory).is_empty());
    }
}
