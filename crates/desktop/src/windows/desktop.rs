//! The overlay's view of a Windows desktop.

use std::time::{Duration, Instant};

use base::{geometry::Rect, scene::Scene};
use windows_sys::Win32::{
    Foundation::HWND,
    UI::{
        Input::KeyboardAndMouse::SetFocus,
        WindowsAndMessaging::{GetForegroundWindow, SetForegroundWindow},
    },
};

use super::{
    overlay::{self, Overlay},
    query,
    watcher::{self, Watcher},
};
use crate::{Desktop, DisplayError, Handle, Layer, News, Outline, Pointer, Waker};

/// No event that we can afford says that a window has gone full screen, so we also look.
const SURVEY_WHEN_CALM: Duration = Duration::from_secs(1);
const SURVEY_WHEN_CHANGING: Duration = Duration::from_millis(100);
/// Long enough for the animation that follows an event.
const TIME_TO_CALM: Duration = Duration::from_millis(600);

const FOLLOW_MOVING_POINTER: Duration = Duration::from_millis(16);
const FOLLOW_RESTING_POINTER: Duration = Duration::from_millis(120);
const TIME_TO_REST: Duration = Duration::from_secs(3);

struct WindowsDesktop {
    overlays: Vec<Overlay>,
    watcher: Watcher,
    loan: Option<KeyboardLoan>,
    scene: Option<Scene>,
    next_survey: Instant,
    last_change: Instant,
}

struct KeyboardLoan {
    borrower: HWND,
    lender: HWND,
}

pub fn open_desktop(waker: Waker) -> Result<Box<dyn Desktop>, DisplayError> {
    let watcher = Watcher::new(waker).map_err(|error| DisplayError::Unreachable(error.to_string()))?;
    let now = Instant::now();
    let overlays = Vec::new();
    Ok(Box::new(WindowsDesktop { overlays, watcher, loan: None, scene: None, next_survey: now, last_change: now }))
}

impl WindowsDesktop {
    fn overlay(&self, window: Handle) -> Option<&Overlay> {
        self.overlays.iter().find(|overlay| overlay.handle() == window)
    }

    /// Only the menu is ever raised. The others go below it, and so stay below pop-ups that opened since.
    fn stack(&self, overlay: &Overlay) {
        let higher = self.overlays.iter().filter(|other| other.layer > overlay.layer);
        overlay.stack_below(higher.min_by_key(|other| other.layer));
    }

    /// The scene, if it is time to look and it has changed.
    fn survey(&mut self, now: Instant) -> Option<Scene> {
        if self.watcher.take_change() {
            (self.last_change, self.next_survey) = (now, now);
        }
        if now < self.next_survey {
            return None;
        }
        let changed = Some(query::scene(self.watcher.session_locked())).filter(|new| self.scene.as_ref() != Some(new));
        if changed.is_some() {
            (self.last_change, self.scene) = (now, changed.clone());
        }
        let is_calm = now - self.last_change > TIME_TO_CALM;
        self.next_survey = now + if is_calm { SURVEY_WHEN_CALM } else { SURVEY_WHEN_CHANGING };
        changed
    }

    /// Whether a pet is showing, or may be waiting to come back.
    fn scene_matters(&self) -> bool {
        let keeps_pets_away = |scene: &Scene| scene.locked || scene.monitors.iter().any(|monitor| monitor.full_screen);
        self.overlays.iter().any(Overlay::is_visible) || self.scene.as_ref().is_some_and(keeps_pets_away)
    }

    /// Returns how soon to look at the pointer again.
    fn follow_pointer(&self) -> Option<Duration> {
        let pointer = self.overlays.iter().any(Overlay::is_visible).then(query::pointer_position)??;
        let mut must_watch = false;
        for overlay in &self.overlays {
            must_watch |= overlay.follow_pointer(pointer);
        }
        must_watch.then(|| match query::idle_time() {
            Some(idle) if idle > TIME_TO_REST => FOLLOW_RESTING_POINTER,
            _ => FOLLOW_MOVING_POINTER,
        })
    }
}

impl Desktop for WindowsDesktop {
    fn adopt(&mut self, title: &str, layer: Layer) -> Option<Handle> {
        let hwnd = overlay::find_own_window(title)?;
        let handle = Handle(hwnd as u64);
        // A window has room for one subclass of ours, so an earlier adoption must end first.
        self.release(handle);
        let overlay = Overlay::adopt(hwnd, layer)?;
        self.stack(&overlay);
        self.overlays.push(overlay);
        Some(handle)
    }

    fn release(&mut self, window: Handle) {
        self.set_visible(window, false);
        self.overlays.retain(|overlay| overlay.handle() != window);
    }

    fn place(&mut self, window: Handle, rect: Rect) {
        if let Some(overlay) = self.overlay(window) {
            overlay.place(rect);
        }
    }

    fn set_outline(&mut self, window: Handle, outline: &Outline) {
        let Some(overlay) = self.overlays.iter_mut().find(|overlay| overlay.handle() == window) else { return };
        if overlay.clickable != outline.clickable {
            overlay.clickable.clone_from(&outline.clickable);
            if self.follow_pointer().is_some() {
                watcher::wake();
            }
        }
    }

    fn set_visible(&mut self, window: Handle, visible: bool) {
        // Once the window is hidden, Windows has passed the focus to a window of its own choice.
        if !visible && self.loan.as_ref().is_some_and(|loan| loan.borrower as u64 == window.0) {
            self.return_keyboard();
        }
        if let Some(overlay) = self.overlay(window).filter(|overlay| overlay.is_visible() != visible) {
            if visible {
                self.stack(overlay);
                // The last poll may have asked for no other.
                watcher::wake();
            }
            overlay.set_visible(visible);
        }
    }

    fn borrow_keyboard(&mut self, window: Handle) {
        let Some(borrower) = self.overlay(window).map(|overlay| overlay.hwnd) else { return };
        // SAFETY: the call has no arguments.
        let front = unsafe { GetForegroundWindow() };
        let lender = self.loan.take().filter(|loan| loan.borrower == front).map_or(front, |loan| loan.lender);
        self.loan = Some(KeyboardLoan { borrower, lender });
        self.watcher.report_presses(true);
        // SAFETY: these calls take no pointers. Windows allows them because we had the last click.
        unsafe {
            SetForegroundWindow(borrower);
            SetFocus(borrower);
        }
    }

    fn return_keyboard(&mut self) {
        let Some(loan) = self.loan.take() else { return };
        self.watcher.report_presses(false);
        // SAFETY: these calls take no pointers, and reject a window that has gone.
        unsafe {
            if GetForegroundWindow() == loan.borrower {
                SetForegroundWindow(loan.lender);
            }
        }
    }

    fn pointer(&mut self) -> Option<Pointer> {
        Some(Pointer { at: query::pointer_position()?, shift_held: query::shift_held() })
    }

    fn idle_time(&mut self) -> Option<Duration> {
        query::idle_time()
    }

    fn poll(&mut self) -> News {
        let now = Instant::now();
        let scene = self.survey(now);
        let survey_in = self.scene_matters().then(|| self.next_survey - now);
        let poll_in = survey_in.into_iter().chain(self.follow_pointer()).min();
        News { scene, press: self.watcher.take_press(), poll_in, ..News::default() }
    }
}
