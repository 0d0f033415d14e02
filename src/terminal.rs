//! Printing that cannot panic: a pet outlives its terminal, and a script may close its pipe early.

use std::io::{self, IsTerminal, Write};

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
    // It may quote a stranger's file, which must not steer the terminal.
    let text = text.replace(|letter: char| letter.is_control() && letter != '\n', " ");
    let _ = writeln!(io::stderr(), "pufferpet: {text}");
}

/// Writes over the one before, and only for a person who is watching. An empty one clears the line.
pub fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "{text:12}\r");
    }
}
