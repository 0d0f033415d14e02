//! How our processes talk: one line of JSON for each message.

use std::io::{self, BufRead, Read, Write};

use serde::{Serialize, de::DeserializeOwned};

const LONGEST_LINE: u64 = 256 << 20;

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
