//! Printing that cannot panic: a pet outlives its terminal, and a script may close its pipe early.

use std::io::{self, Write};

pub fn print(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}

/// For output that is the whole point of a command, such as an export to a disk that may be full.
pub fn print_all(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

pub fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "pufferpet: {text}");
}
