//! Follows services on one D-Bus. Each is asked when it appears and whenever it sends a signal, and at no other time.

use std::{
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};
use zbus::{
    Message,
    blocking::{Connection, MessageIterator, connection::Builder},
    message,
    zvariant::{OwnedValue, Type},
};

use super::board::{Board, Report};

const BUS: &str = "org.freedesktop.DBus";
const BUS_PATH: &str = "/org/freedesktop/DBus";
/// A service that hangs holds up the others on its bus for this long.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(3);

/// Stands for a running service. It is called by its connection's unique name, for which a bus never starts a program.
pub struct Service<'a> {
    connection: &'a Connection,
    pub owner: &'a str,
}

impl Service<'_> {
    pub fn call<R: DeserializeOwned + Type>(
        &self,
        path: &str,
        interface: &str,
        method: &str,
        arguments: &(impl Serialize + Type),
    ) -> Option<R> {
        let reply = self.connection.call_method(Some(self.owner), path, Some(interface), method, arguments).ok()?;
        reply.body().deserialize().ok()
    }

    pub fn property<R: TryFrom<OwnedValue>>(&self, path: &str, interface: &str, name: &str) -> Option<R> {
        self.call::<OwnedValue>(path, "org.freedesktop.DBus.Properties", "Get", &(interface, name))?.try_into().ok()
    }
}

/// Asks a service for its report, after the signal if there is one. `None` means that the service cannot tell.
pub type Reader = Box<dyn FnMut(&Service, Option<&Message>) -> Option<Report>>;

/// Describes one thing that a service can tell.
pub struct Source {
    /// `doctor` prints this.
    pub title: &'static str,
    pub service: &'static str,
    /// Signals from this path, or from below it, call for a new report.
    pub path: &'static str,
    pub read: Reader,
}

enum BusEvent {
    Signal(Message),
    NewAwayAfter,
    Closed,
}

/// Reports until the bus goes.
pub fn watch(bus: Builder, mut sources: Vec<Source>, board: &Board, started: Sender<()>) -> Option<()> {
    let connection = bus.method_timeout(ANSWER_TIMEOUT).build().ok()?;
    let (sender, events) = mpsc::channel();
    forward_signals(&connection, sender.clone())?;
    let daemon = Service { connection: &connection, owner: BUS };
    for Source { service, path, .. } in &sources {
        let of_owner = format!("type='signal',sender='{BUS}',member='NameOwnerChanged',arg0='{service}'");
        for rule in [of_owner, format!("type='signal',sender='{service}',path_namespace='{path}'")] {
            daemon.call::<()>(BUS_PATH, BUS, "AddMatch", &rule)?;
        }
    }
    board.follow_away_after(move |_, _| drop(sender.send(BusEvent::NewAwayAfter)));

    let mut started = Some(started);
    for event in events {
        let signal = match &event {
            BusEvent::Signal(signal) => Some(signal),
            BusEvent::NewAwayAfter => None,
            BusEvent::Closed => break,
        };
        for source in &mut sources {
            let own_signal = signal.filter(|signal| is_from_path(signal, source.path));
            if signal.is_some_and(|signal| own_signal.is_none() && !changes_owner_of(signal, source.service)) {
                continue;
            }
            let owner: Option<String> = daemon.call(BUS_PATH, BUS, "GetNameOwner", &source.service);
            let report = owner.and_then(|owner| (source.read)(&Service { owner: &owner, ..daemon }, own_signal));
            board.post(source.title, report);
        }
        // A signal may come before the first reading of all the sources.
        started.take_if(|_| signal.is_none());
    }
    sources.iter().for_each(|source| board.post(source.title, None));
    Some(())
}

/// Reads the connection on a thread of its own, since unread messages would hold back the answers to our calls.
fn forward_signals(connection: &Connection, sender: Sender<BusEvent>) -> Option<()> {
    let messages = MessageIterator::from(connection);
    let forward = move || {
        let signals = messages.map_while(Result::ok).filter(|it| it.message_type() == message::Type::Signal);
        signals.map(BusEvent::Signal).chain([BusEvent::Closed]).try_for_each(|event| sender.send(event).ok())
    };
    thread::Builder::new().spawn(forward).ok().map(drop)
}

fn is_from_path(signal: &Message, path: &str) -> bool {
    signal.header().path().is_some_and(|its| its.starts_with(path))
}

fn changes_owner_of(signal: &Message, service: &str) -> bool {
    is_from_path(signal, BUS_PATH) && signal.body().deserialize::<(&str, &str, &str)>().is_ok_and(|it| it.0 == service)
}
