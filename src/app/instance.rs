//! One process at a time owns the user's files. Others reach it through a local socket.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufReader},
    path::Path,
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use interprocess::local_socket::{Listener, Stream, prelude::*};

use super::{Mail, Mailbox, wire};
use crate::{
    command::{Command, DesktopCommand, Outcome, Refusal},
    locale::{Message, msg},
    platform,
    store::Paths,
};

const SOCKET: &str = "pufferpet.sock";
const LOCK: &str = "pufferpet.lock";
/// For a pet that is starting or stopping, or a queue of other commands.
const PATIENCE: Duration = Duration::from_secs(30);
const RETRY: Duration = Duration::from_millis(5);

pub enum Claim {
    Owner(Ownership),
    Running(RunningPet),
}

/// The system ends the lock with the process, however that ends. There is none where no file can be made.
pub struct Ownership {
    _lock: Option<File>,
}

pub struct RunningPet(Stream);

fn open_lock(folder: &Path) -> Option<File> {
    let path = folder.join(LOCK);
    let _ = fs::create_dir_all(folder);
    File::options().create(true).truncate(false).write(true).open(&path).or_else(|_| File::open(&path)).ok()
}

pub fn find_running(paths: &Paths) -> Option<RunningPet> {
    paths.instance_folders().find_map(|folder| platform::connect_socket(&folder.join(SOCKET)).ok()).map(RunningPet)
}

pub fn claim(paths: &Paths) -> Result<Claim, Message> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(pet) = find_running(paths) {
            return Ok(Claim::Running(pet));
        }
        let lock = paths.instance_folders().find_map(|folder| open_lock(folder));
        match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) if Instant::now() < deadline => thread::sleep(RETRY),
            Some(Err(TryLockError::WouldBlock)) => return Err(msg!("instance-silent")),
            // Some network file systems have no locks. The socket still keeps a second pet from starting.
            _ => return Ok(Claim::Owner(Ownership { _lock: lock })),
        }
    }
}

/// Returns once no pet is running. Its answer may be lost as it exits, so only its silence is proof.
pub fn stop(paths: &Paths) -> Result<(), Message> {
    let deadline = Instant::now() + PATIENCE;
    while let Claim::Running(pet) = claim(paths)? {
        if Instant::now() >= deadline {
            return Err(msg!("instance-silent"));
        }
        let _ = pet.ask(&DesktopCommand::Quit.into());
        thread::sleep(RETRY);
    }
    Ok(())
}

impl RunningPet {
    pub fn ask(self, command: &Command) -> Outcome {
        self.ask_within(PATIENCE, command.clone())
    }

    /// On a thread of its own, because Windows' pipes have no time limits.
    fn ask_within(self, patience: Duration, command: Command) -> Outcome {
        let (answer, answered) = mpsc::channel();
        let exchange = move || wire::send(&self.0, &command).and_then(|()| wire::receive(BufReader::new(&self.0)));
        let _ = thread::Builder::new().spawn(move || exchange().map(|outcome| answer.send(outcome)));
        answered.recv_timeout(patience).unwrap_or_else(|_| Err(msg!("instance-silent").into()))
    }
}

impl Ownership {
    /// Call it before other threads make files: the socket is created under a narrow umask.
    pub(super) fn listen(&self, paths: &Paths, mailbox: Mailbox) -> Result<(), Message> {
        let mut listener = Err(io::ErrorKind::NotFound.into());
        for folder in paths.instance_folders() {
            listener = listener.or_else(|_: io::Error| {
                fs::create_dir_all(folder)?;
                platform::listen_on_socket(&folder.join(SOCKET))
            });
        }
        let listener = listener.map_err(|error| msg!("instance-deaf", cause = error))?;
        thread::spawn(move || accept(&listener, &mailbox));
        Ok(())
    }
}

fn accept(listener: &Listener, mailbox: &Mailbox) {
    for connection in listener.incoming() {
        let Ok(stream) = connection else {
            thread::sleep(RETRY);
            continue;
        };
        // A thread each, so that a stopped client holds up nobody.
        let mailbox = mailbox.clone();
        let _ = thread::Builder::new().spawn(move || answer(&stream, &mailbox));
    }
}

fn answer(stream: &Stream, mailbox: &Mailbox) -> io::Result<()> {
    let _ = stream.set_recv_timeout(Some(PATIENCE));
    let outcome: Outcome = match wire::receive(BufReader::new(stream)) {
        Ok(command) => {
            #[cfg(debug_assertions)]
            crate::crash::rehearse("thread");
            let (reply, replied) = mpsc::channel();
            mailbox.post(Mail::Request(command, reply));
            replied.recv().map_err(io::Error::other)?
        }
        Err(error) if error.kind() == io::ErrorKind::InvalidData => Err(Refusal::Failure(msg!("instance-older"))),
        Err(error) => return Err(error),
    };
    wire::send(stream, &outcome)
}

#[cfg(test)]
mod tests {
    use interprocess::local_socket::{GenericNamespaced, ListenerOptions};

    use super::*;

    #[test]
    fn a_pet_that_never_answers_is_given_up_on() {
        let name = format!("pufferpet-test-{}", std::process::id()).to_ns_name::<GenericNamespaced>().unwrap();
        let _deaf = ListenerOptions::new().name(name.clone()).create_sync().unwrap();
        let pet = RunningPet(Stream::connect(name).unwrap());
        let outcome = pet.ask_within(Duration::from_millis(20), DesktopCommand::Show.into());
        assert_eq!(outcome.err(), Some(msg!("instance-silent").into()));
    }
}
