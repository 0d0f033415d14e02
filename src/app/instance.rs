//! One process at a time owns the user's files. Others reach it through a local socket.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufReader},
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use base::{files::access, locale::Message, msg};
use interprocess::local_socket::{Listener, Stream, prelude::*};

use super::{
    mailbox::{Mail, Mailbox},
    wire,
};
use crate::{
    command::{Command, DesktopCommand, Outcome, Refusal},
    store::{Paths, upgrade},
};

const SOCKET: &str = "sock";
const LOCK: &str = "lock";
/// For a pet that is starting or stopping, or a queue of other commands.
const PATIENCE: Duration = Duration::from_secs(30);
const RETRY: Duration = Duration::from_millis(5);
const LOOK_EVERY: Duration = Duration::from_secs(2);

pub enum Claim {
    Owner(Ownership),
    Running(RunningPet),
}

/// The system ends the lock with the process, however that ends. There is none where no file can be made.
pub struct Ownership {
    lock: Option<File>,
}

pub struct RunningPet(Stream);

fn open_lock(paths: &Paths) -> Option<File> {
    upgrade::finish(paths);
    paths.instance_files(LOCK).find_map(|path| access::open_lock_file(&path).or_else(|_| File::open(&path)).ok())
}

pub fn find_running(paths: &Paths) -> Option<RunningPet> {
    paths.instance_files(SOCKET).find_map(|socket| desktop::connect_socket(&socket).ok()).map(RunningPet)
}

pub fn claim(paths: &Paths) -> Result<Claim, Message> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        // This comes first because it makes the data folder, which is part of a pipe's name on Windows.
        let lock = open_lock(paths);
        if let Some(pet) = find_running(paths) {
            return Ok(Claim::Running(pet));
        }
        match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) if Instant::now() < deadline => thread::sleep(RETRY),
            Some(Err(TryLockError::WouldBlock)) => return Err(msg!("instance-silent")),
            // Some network file systems have no locks. The socket still keeps a second pet from starting.
            _ => return Ok(Claim::Owner(Ownership { lock })),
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
    pub(super) fn into_stream(self) -> Stream {
        self.0
    }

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

/// The running pet's hold on the user's files: its lock, and the sockets on which it takes commands.
pub(super) struct Server {
    paths: Paths,
    mailbox: Mailbox,
    lock: Option<File>,
    /// The files of the sockets that listen. A named pipe has none, and cannot be deleted.
    sockets: Vec<PathBuf>,
    next_look: Instant,
}

impl Server {
    /// The message says why commands cannot reach the pet, if they cannot.
    pub(super) fn start(ownership: Ownership, paths: &Paths, mailbox: Mailbox) -> (Self, Option<Message>) {
        let next_look = Instant::now() + LOOK_EVERY;
        let mut server = Self { paths: paths.clone(), mailbox, lock: ownership.lock, sockets: Vec::new(), next_look };
        let deafness = server.listen().err().map(|error| msg!("instance-deaf", cause = error));
        (server, deafness)
    }

    /// Succeeds if any of the sockets listens.
    fn listen(&mut self) -> io::Result<()> {
        let mut outcome = Err(io::ErrorKind::NotFound.into());
        for socket in self.paths.instance_files(SOCKET) {
            if !self.sockets.contains(&socket) {
                let listening = listen_on(&socket, self.mailbox.clone());
                self.sockets.extend(Some(socket).filter(|socket| listening.is_ok() && socket.exists()));
                outcome = outcome.or(listening);
            }
        }
        outcome
    }

    /// Makes the lock and the sockets again if their files have been deleted, as with the whole data folder.
    pub(super) fn poll(&mut self) {
        if Instant::now() < self.next_look {
            return;
        }
        self.next_look = Instant::now() + LOOK_EVERY;
        if self.sockets.extract_if(.., |socket| !socket.exists()).count() > 0 {
            upgrade::mark_as_current(&self.paths);
            // The file that we have locked may still be there, and then a second lock on it is refused.
            self.lock = open_lock(&self.paths).filter(|lock| lock.try_lock().is_ok()).or(self.lock.take());
            let _ = self.listen();
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.sockets.iter().for_each(|socket| drop(fs::remove_file(socket)));
    }
}

fn listen_on(socket: &Path, mailbox: Mailbox) -> io::Result<()> {
    let listener = desktop::listen_on_socket(socket)?;
    thread::Builder::new().spawn(move || accept(&listener, &mailbox)).map(drop)
}

fn accept(listener: &Listener, mailbox: &Mailbox) {
    for connection in listener.incoming() {
        let Ok(stream) = connection else {
            thread::sleep(RETRY);
            continue;
        };
        // A thread each, so that a stopped client holds up nobody.
        let mailbox = mailbox.clone();
        let _ = thread::Builder::new().spawn(move || answer(&Arc::new(stream), &mailbox));
    }
}

fn answer(stream: &Arc<Stream>, mailbox: &Mailbox) -> io::Result<()> {
    let _ = stream.set_recv_timeout(Some(PATIENCE));
    let mut input = BufReader::new(&**stream);
    let outcome: Outcome = match wire::receive(&mut input) {
        Ok(Command::Desktop(DesktopCommand::Attach(window))) => {
            let _ = stream.set_recv_timeout(None);
            mailbox.post(Mail::WindowAttached(window, stream.clone()));
            loop {
                mailbox.post(Mail::FromWindow(window, wire::receive(&mut input)?));
            }
        }
        Ok(command) => {
            #[cfg(debug_assertions)]
            crate::crash::rehearse("thread");
            let (reply, replied) = mpsc::channel();
            mailbox.post(Mail::FromCommandLine(command, reply));
            replied.recv().map_err(io::Error::other)?
        }
        Err(error) if error.kind() == io::ErrorKind::InvalidData => Err(Refusal::Failure(msg!("instance-older"))),
        Err(error) => return Err(error),
    };
    wire::send(&**stream, &outcome)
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
