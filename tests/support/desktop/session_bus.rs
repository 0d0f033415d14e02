//! Starts a D-Bus daemon that ends with its test.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use super::Process;

/// Holds a private D-Bus daemon, which stops when this is dropped.
pub struct SessionBus {
    pub address: String,
    process: Process,
}

impl SessionBus {
    /// The services that the bus starts get the environment of `dbus_run_session`.
    pub fn start(mut dbus_run_session: Command) -> Self {
        let session = dbus_run_session.args(["--", "sh", "-c", "echo $DBUS_SESSION_BUS_ADDRESS; exec cat"]);
        let mut process = Process::spawn(session.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut output = BufReader::new(process.0.stdout.take().unwrap());
        let mut address = String::new();
        output.read_line(&mut address).unwrap();
        // The services print here too.
        std::thread::spawn(move || output.lines().count());
        Self { address: address.trim().to_owned(), process }
    }
}

impl Drop for SessionBus {
    /// Ending `cat` lets dbus-run-session stop its daemon, which a signal would leave behind.
    fn drop(&mut self) {
        drop(self.process.0.stdin.take());
        let _ = self.process.0.wait();
    }
}
