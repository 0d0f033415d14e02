//! Printing that cannot panic: a pet outlives its terminal, and a script may close its pipe early.

use std::io::{self, Write};

pub fn print(text: &str) {
    let _ = writeln!(io::stdout(), "{text}");
}

pub fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "pufferpet: {text}");
}
