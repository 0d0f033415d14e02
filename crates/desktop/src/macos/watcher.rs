//! Hears of changes to the desktop, and wakes the event loop for them.

use std::{
    cell::Cell,
    ptr::NonNull,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use block2::RcBlock;
use objc2::{
    rc::Retained,
    runtime::{AnyObject, NSObjectProtocol, ProtocolObject},
};
use objc2_app_kit::{
    NSApplicationDidChangeScreenParametersNotification, NSEvent, NSEventMask, NSWorkspace,
    NSWorkspaceActiveSpaceDidChangeNotification, NSWorkspaceDidActivateApplicationNotification,
    NSWorkspaceScreensDidWakeNotification, NSWorkspaceSessionDidBecomeActiveNotification,
    NSWorkspaceSessionDidResignActiveNotification,
};
use objc2_foundation::{NSDistributedNotificationCenter, NSNotification, NSNotificationCenter, NSString, ns_string};

use crate::Waker;

type Observer = Retained<ProtocolObject<dyn NSObjectProtocol>>;

/// Observes the notifications by which macOS reports changes to the desktop.
pub struct MacWatcher {
    changed: Arc<AtomicBool>,
    observers: Vec<(Retained<NSNotificationCenter>, Observer)>,
}

impl MacWatcher {
    pub fn new(waker: Waker) -> Self {
        let changed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&changed);
        let note_change = RcBlock::new(move |_: NonNull<NSNotification>| {
            flag.store(true, Ordering::Relaxed);
            waker();
        });
        let observe = |(center, name): (Retained<NSNotificationCenter>, &NSString)| {
            // SAFETY: the block holds only what any thread may use, and there is no object or queue to get wrong.
            let observer =
                unsafe { center.addObserverForName_object_queue_usingBlock(Some(name), None, None, &note_change) };
            (center, observer)
        };
        Self { changed, observers: notifications().into_iter().map(observe).collect() }
    }

    /// Returns whether the desktop has changed since the last call.
    pub fn take_change(&self) -> bool {
        self.changed.swap(false, Ordering::Relaxed)
    }
}

impl Drop for MacWatcher {
    fn drop(&mut self) {
        for (center, observer) in &self.observers {
            // SAFETY: this centre made this observer.
            unsafe { center.removeObserver(observer.as_ref()) };
        }
    }
}

fn notifications() -> [(Retained<NSNotificationCenter>, &'static NSString); 8] {
    let workspace = || NSWorkspace::sharedWorkspace().notificationCenter();
    let system = || NSDistributedNotificationCenter::defaultCenter().into_super();
    // SAFETY: the names are constants of AppKit.
    unsafe {
        [
            (NSNotificationCenter::defaultCenter(), NSApplicationDidChangeScreenParametersNotification),
            (workspace(), NSWorkspaceActiveSpaceDidChangeNotification),
            (workspace(), NSWorkspaceDidActivateApplicationNotification),
            (workspace(), NSWorkspaceScreensDidWakeNotification),
            (workspace(), NSWorkspaceSessionDidBecomeActiveNotification),
            (workspace(), NSWorkspaceSessionDidResignActiveNotification),
            (system(), ns_string!("com.apple.screenIsLocked")),
            (system(), ns_string!("com.apple.screenIsUnlocked")),
        ]
    }
}

/// Hears mouse buttons go down anywhere, for as long as it lives. Only keys would need a permission.
pub struct PressWatcher {
    pressed: Rc<Cell<bool>>,
    monitors: [Option<Retained<AnyObject>>; 2],
}

impl PressWatcher {
    pub fn new(waker: Waker) -> Self {
        let pressed = Rc::new(Cell::new(false));
        let flag = Rc::clone(&pressed);
        // AppKit calls both monitors on the main thread.
        let note_press = move || {
            flag.set(true);
            waker();
        };
        let note_own_press = note_press.clone();
        let in_other_programs = RcBlock::new(move |_: NonNull<NSEvent>| note_press());
        let in_our_windows = RcBlock::new(move |event: NonNull<NSEvent>| {
            note_own_press();
            event.as_ptr()
        });
        let mask = NSEventMask::LeftMouseDown | NSEventMask::RightMouseDown | NSEventMask::OtherMouseDown;
        let monitors = [
            NSEvent::addGlobalMonitorForEventsMatchingMask_handler(mask, &in_other_programs),
            // SAFETY: the block returns the event that it was given.
            unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(mask, &in_our_windows) },
        ];
        Self { pressed, monitors }
    }

    pub fn take_press(&self) -> bool {
        self.pressed.take()
    }
}

impl Drop for PressWatcher {
    fn drop(&mut self) {
        for monitor in self.monitors.iter().flatten() {
            // SAFETY: NSEvent made this monitor, and it is removed once.
            unsafe { NSEvent::removeMonitor(monitor) };
        }
    }
}
