//! A thread that sleeps on an X connection and wakes the event loop only for changes that matter. The connection is its
//! own, so that the answers to our questions do not wake it.

use std::{
    collections::HashMap,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use winit::{
    dpi::PhysicalPosition,
    event::{DeviceId, ElementState, MouseButton, WindowEvent},
};
use x11rb::{
    connection::Connection,
    errors::ReplyError,
    protocol::{
        Event,
        randr::{self, ConnectionExt as _},
        screensaver::{self, ConnectionExt as _},
        xfixes::{ConnectionExt as _, SelectionEventMask},
        xinput::{self, ConnectionExt as _, XIEventMask},
        xproto::{AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Timestamp, Window},
    },
};

use super::connection::Server;
use crate::{Handle, Waker};

/// No monitor is narrower, so a narrower window cannot be a locker.
const NARROWEST_MONITOR: u16 = 640;
const WHEEL_BUTTONS: std::ops::RangeInclusive<u32> = 4..=7;
/// While nothing of ours shows, changes that do not matter are not worth waking for more often.
const DOZE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Inbox {
    pub desktop_changed: bool,
    pub press: Option<Timestamp>,
    pub mouse: Vec<(Handle, WindowEvent)>,
    is_alert: bool,
    pub ours: Vec<Window>,
    /// Other programs' pop-ups and pets, whose moves change nothing for us.
    pub unmanaged: Vec<Window>,
}

/// From least to most urgent.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Heard {
    Nothing,
    AnotherPetMoving,
    /// The event loop has something new to learn.
    News,
}

struct Shared {
    server: Server,
    inbox: Mutex<Inbox>,
    alerted: Condvar,
}

#[derive(Clone)]
pub struct Watcher(Arc<Shared>);

impl Watcher {
    pub fn start(server: Server, waker: Waker) -> Result<Self, ReplyError> {
        subscribe(&server)?;
        let inbox = Mutex::new(Inbox { desktop_changed: true, ..Inbox::default() });
        let watcher = Self(Arc::new(Shared { server, inbox, alerted: Condvar::new() }));
        let twin = watcher.clone();
        thread::spawn(move || twin.watch(&waker));
        Ok(watcher)
    }

    pub fn inbox(&self) -> MutexGuard<'_, Inbox> {
        self.0.inbox.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_alert(&self, is_alert: bool) {
        self.inbox().is_alert = is_alert;
        self.0.alerted.notify_one();
    }

    pub fn listen_to_mouse_on(&self, window: Window) -> Result<(), ReplyError> {
        let crossings = EventMask::ENTER_WINDOW | EventMask::LEAVE_WINDOW;
        let events = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION | crossings;
        self.0.server.x.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))?.check()
    }

    pub fn listen_for_presses(&self, listen: bool) -> Result<(), ReplyError> {
        let Server { x, root, .. } = &self.0.server;
        let mask = vec![if listen { XIEventMask::RAW_BUTTON_PRESS } else { XIEventMask::default() }];
        let devices = xinput::EventMask { deviceid: xinput::Device::ALL_MASTER.into(), mask };
        x.xinput_xi_select_events(*root, &[devices])?.check()
    }

    /// Until the server goes.
    fn watch(&self, waker: &Waker) {
        let x = &self.0.server.x;
        let mut last_below = HashMap::new();
        while let Ok(first) = x.wait_for_event() {
            let events = std::iter::once(first).chain(std::iter::from_fn(|| x.poll_for_event().ok()?));
            match events.map(|event| self.note(&event, &mut last_below)).max() {
                Some(Heard::News) => waker(),
                Some(Heard::AnotherPetMoving) => {
                    drop(self.0.alerted.wait_timeout_while(self.inbox(), DOZE, |inbox| !inbox.is_alert));
                }
                Some(Heard::Nothing) | None => {}
            }
        }
    }

    fn note(&self, event: &Event, last_below: &mut HashMap<Window, Window>) -> Heard {
        let mut inbox = self.inbox();
        let atoms = &self.0.server.atoms;
        if let Some((window, events)) = mouse_events(event) {
            inbox.mouse.extend(events.into_iter().map(|event| (Handle(window.into()), event)));
            return Heard::News;
        }
        let mut heard = Heard::Nothing;
        let changes_desktop = match event {
            Event::XinputRawButtonPress(press) if !WHEEL_BUTTONS.contains(&press.detail) => {
                inbox.press = Some(press.time);
                return Heard::News;
            }
            Event::ConfigureNotify(change) if inbox.unmanaged.contains(&change.window) => {
                heard = Heard::AnotherPetMoving;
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
        if changes_desktop && !std::mem::replace(&mut inbox.desktop_changed, true) { Heard::News } else { heard }
    }
}

/// What winit would have said, had the window been its own.
fn mouse_events(event: &Event) -> Option<(Window, Vec<WindowEvent>)> {
    let device_id = DeviceId::dummy();
    let moved = |x: i16, y: i16| WindowEvent::CursorMoved { device_id, position: PhysicalPosition::new(x, y).cast() };
    let (click, state) = match event {
        Event::MotionNotify(motion) => return Some((motion.event, vec![moved(motion.event_x, motion.event_y)])),
        Event::EnterNotify(crossing) => return Some((crossing.event, vec![WindowEvent::CursorEntered { device_id }])),
        Event::LeaveNotify(crossing) => return Some((crossing.event, vec![WindowEvent::CursorLeft { device_id }])),
        Event::ButtonPress(click) => (click, ElementState::Pressed),
        Event::ButtonRelease(click) => (click, ElementState::Released),
        _ => return None,
    };
    let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
    let button = *buttons.get(usize::from(click.detail).checked_sub(1)?)?;
    Some((click.event, vec![moved(click.event_x, click.event_y), WindowEvent::MouseInput { device_id, state, button }]))
}

/// A server without one of the extensions only tells us less.
fn subscribe(server: &Server) -> Result<(), ReplyError> {
    let x = &server.x;
    let root = server.root;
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
