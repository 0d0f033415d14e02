//! How other threads reach the running pet's main thread.

use std::sync::{Arc, mpsc::Sender};

use base::locale::Message;
use desktop::Waker;
use interprocess::local_socket::Stream;

use super::wire::Request;
use crate::command::{Command, Outcome, Window};

pub enum Mail {
    /// A command-line process waits for the outcome.
    FromCommandLine(Command, Sender<Outcome>),
    /// A window's process has connected, and its notices go to this stream.
    WindowAttached(Window, Arc<Stream>),
    FromWindow(Window, Request),
    WindowClosed(Window),
    /// Nobody waits for the outcome, so a refusal goes in a bubble.
    Chosen(Command),
    TrayClicked,
    Problem(Message),
}

#[derive(Clone)]
pub struct Mailbox {
    pub sender: Sender<Mail>,
    pub waker: Waker,
}

impl Mailbox {
    pub fn post(&self, mail: Mail) {
        if self.sender.send(mail).is_ok() {
            (self.waker)();
        }
    }
}
