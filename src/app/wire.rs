//! How our processes talk over the pet's socket: one line of JSON for each message.
//!
//! A command sends one `Command` and reads one `Outcome`. A window begins with `DesktopCommand::Attach`, and then
//! sends `Request`s and reads `Notice`s for as long as it is open.

use std::io::{self, BufRead, Read, Write};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    command::{Command, Outcome, Snapshot},
    companion::tasks::ListChange,
};

const LONGEST_LINE: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
pub struct Request {
    /// A window counts its requests from 1.
    pub number: u64,
    pub command: Command,
}

/// What the pet tells a window. The first is always a `State`.
#[derive(Serialize, Deserialize)]
pub enum Notice {
    /// It is sent only when something that the window shows has changed. Its tasks are left out.
    State(Box<Snapshot>),
    Tasks(Box<ListChange>),
    /// Every request gets one, in order, after the notices that show its effect.
    Reply {
        number: u64,
        outcome: Outcome,
    },
    Raise,
}

pub fn send(mut to: impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    to.write_all(&line)?;
    to.flush()
}

pub fn receive<T: DeserializeOwned>(from: impl BufRead) -> io::Result<T> {
    let mut line = Vec::new();
    if Read::take(from, LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(serde_json::from_slice(&line)?)
}
