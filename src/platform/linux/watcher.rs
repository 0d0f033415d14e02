//! A thread that sleeps on the X connection and wakes the event loop only for changes that matter.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
};

use x11rb::{
    connection::Connection,
    errors::ReplyError,
    protocol::{
        Event,
        randr::{self, ConnectionExt as _},
        screensaver::{self, ConnectionExt as _},
        xfixes::{ConnectionExt as _, SelectionEventMask},
        xinput::ConnectionExt as _,
        xproto::{AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Timestamp, Window},
    },
};

use super::connection::Server;
use crate::platform::Waker;

/// No monitor is narrower, so a narrower window cannot be a locker.
const NARROWEST_MONITOR: u16 = 640;
const WHEEL_BUTTONS: std::ops::RangeInclusive<u32> = 4..=7;

#[derive(Default)]
pub struct Inbox {
    pub desktop_changed: bool,
    pub press: Option<Timestamp>,
    pub ours: Vec<Window>,
    /// Other programs' pop-ups and pets, whose moves change nothing for us.
    pub unmanaged: Vec<Window>,
}

pub struct Watcher(Arc<Mutex<Inbox>>);

impl Watcher {
    pub fn start(server: Arc<Server>, waker: Waker) -> Result<Self, ReplyError> {
        subscribe(&server)?;
        let inbox = Arc::new(Mutex::new(Inbox { desktop_changed: true, ..Inbox::default() }));
        let watcher = Self(inbox.clone());
        thread::spawn(move || {
            let mut last_below = HashMap::new();
            while let Ok(event) = server.x.wait_for_event() {
                if watcher.note(&server, &event, &mut last_below) {
                    waker();
                }
            }
        });
        Ok(Self(inbox))
    }

    pub fn inbox(&self) -> MutexGuard<'_, Inbox> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns whether the event loop has something new to learn.
    fn note(&self, server: &Server, event: &Event, last_below: &mut HashMap<Window, Window>) -> bool {
        let mut inbox = self.inbox();
        let atoms = &server.atoms;
        let changes_desktop = match event {
            Event::XinputRawButtonPress(press) if !WHEEL_BUTTONS.contains(&press.detail) => {
                inbox.press = Some(press.time);
                return true;
            }
            Event::ConfigureNotify(change) if inbox.unmanaged.contains(&change.window) => {
                let restacked = last_below.insert(change.window, change.above_sibling) != Some(change.above_sibling);
                restacked || change.width >= NARROWEST_MONITOR
            }
            Event::ConfigureNotify(change) => !inbox.ours.contains(&change.window),
            Event::MapNotify(change) => !inbox.ours.contains(&change.window),
            Event::UnmapNotify(change) => {
                last_below.remove(&change.window);
                !inbox.ours.contains(&change.window)
            }
            Event::PropertyNotify(change) => [
                atoms._GTK_WORKAREAS_D0,
                atoms._NET_ACTIVE_WINDOW,
                atoms._NET_CLIENT_LIST,
                atoms._NET_CURRENT_DESKTOP,
                atoms._NET_WORKAREA,
                AtomEnum::RESOURCE_MANAGER.into(),
            ]
            .contains(&change.atom),
            Event::CirculateNotify(_)
            | Event::RandrNotify(_)
            | Event::RandrScreenChangeNotify(_)
            | Event::ScreensaverNotify(_)
            | Event::XfixesSelectionNotify(_) => true,
            _ => false,
        };
        let is_news = changes_desktop && !inbox.desktop_changed;
        inbox.desktop_changed |= changes_desktop;
        is_news
    }
}

/// A server without one of the extensions only tells us less.
fn subscribe(server: &Server) -> Result<(), ReplyError> {
    let (x, root) = (&server.x, server.root);
    let events = EventMask::STRUCTURE_NOTIFY | EventMask::SUBSTRUCTURE_NOTIFY | EventMask::PROPERTY_CHANGE;
    x.change_window_attributes(root, &ChangeWindowAttributesAux::new().event_mask(events))?.check()?;
    if x.xfixes_query_version(5, 0).is_ok_and(|version| version.reply().is_ok()) {
        let changes = SelectionEventMask::SET_SELECTION_OWNER
            | SelectionEventMask::SELECTION_WINDOW_DESTROY
            | SelectionEventMask::SELECTION_CLIENT_CLOSE;
        x.xfixes_select_selection_input(root, server.compositor_selection, changes)?;
    }
    if x.randr_query_version(1, 5).is_ok_and(|version| version.reply().is_ok()) {
        x.randr_select_input(root, randr::NotifyMask::SCREEN_CHANGE | randr::NotifyMask::CRTC_CHANGE)?;
    }
    // From 2.1 on, raw presses arrive even while another program has grabbed the pointer.
    let _ = x.xinput_xi_query_version(2, 2).map(|version| version.reply());
    let _ = x.screensaver_select_input(root, screensaver::Event::NOTIFY_MASK);
    Ok(x.flush()?)
}
