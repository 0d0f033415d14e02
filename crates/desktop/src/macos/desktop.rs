//! The overlay's view of a macOS desktop.

use std::time::{Duration, Instant};

use base::{geometry::Rect, scene::Scene};
use objc2::{MainThreadMarker, rc::autoreleasepool};

use super::{
    focus::KeyboardLoan,
    layout::Layout,
    overlay::{self, Overlay},
    query,
    watcher::{PressWatcher, Watcher},
};
use crate::{Desktop, DisplayError, Handle, Layer, News, Outline, Pointer, Waker};

/// Hearing other programs' windows move would need the accessibility permission, so we look.
const SURVEY_WHEN_CALM: Duration = Duration::from_secs(1);
const SURVEY_WHEN_CHANGING: Duration = Duration::from_millis(100);
/// Long enough for the animation that follows a notification.
const TIME_TO_CALM: Duration = Duration::from_millis(800);

const FOLLOW_MOVING_POINTER: Duration = Duration::from_millis(16);
const FOLLOW_RESTING_POINTER: Duration = Duration::from_millis(120);
const TIME_TO_REST: Duration = Duration::from_secs(3);

struct MacDesktop {
    main_thread: MainThreadMarker,
    waker: Waker,
    watcher: Watcher,
    overlays: Vec<Overlay>,
    loan: Option<(KeyboardLoan, PressWatcher)>,
    layout: Layout,
    scene: Option<Scene>,
    next_survey: Instant,
    last_change: Instant,
}

pub fn open_desktop(waker: Waker) -> Result<Box<dyn Desktop>, DisplayError> {
    let main_thread =
        MainThreadMarker::new().ok_or_else(|| DisplayError::Unreachable("AppKit needs the main thread".into()))?;
    query::require_window_server()?;
    Ok(Box::new(MacDesktop {
        main_thread,
        watcher: Watcher::new(waker.clone()),
        waker,
        overlays: Vec::new(),
        loan: None,
        layout: query::layout(main_thread),
        scene: None,
        next_survey: Instant::now(),
        last_change: Instant::now(),
    }))
}

impl MacDesktop {
    fn index(&self, window: Handle) -> Option<usize> {
        self.overlays.iter().position(|overlay| overlay::handle(&overlay.window) == window)
    }

    fn has_keyboard(&self, index: usize) -> bool {
        self.loan.as_ref().is_some_and(|(loan, _)| loan.is_to(&self.overlays[index].window))
    }

    /// The scene, if it is time to look and it has changed.
    fn survey(&mut self, now: Instant) -> Option<Scene> {
        if self.watcher.take_change() {
            (self.last_change, self.next_survey) = (now, now);
        }
        if now < self.next_survey {
            return None;
        }
        // AppKit drains its own pool only after an input event, and a pet can go for hours without one.
        let scene = autoreleasepool(|_| {
            self.layout = query::layout(self.main_thread);
            query::scene(&self.layout)
        });
        let changed = Some(scene).filter(|new| self.scene.as_ref() != Some(new));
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
        let mut must_watch = false;
        for overlay in &self.overlays {
            must_watch |= overlay.follow_pointer();
        }
        must_watch.then(|| match query::idle_time() {
            Some(idle) if idle > TIME_TO_REST => FOLLOW_RESTING_POINTER,
            _ => FOLLOW_MOVING_POINTER,
        })
    }
}

impl Desktop for MacDesktop {
    fn adopt(&mut self, title: &str, layer: Layer) -> Option<Handle> {
        let window = overlay::find_own_window(title, self.main_thread)?;
        let handle = overlay::handle(&window);
        self.release(handle);
        self.overlays.push(Overlay::adopt(window, layer));
        Some(handle)
    }

    fn release(&mut self, window: Handle) {
        self.set_visible(window, false);
        self.overlays.retain(|overlay| overlay::handle(&overlay.window) != window);
    }

    fn place(&mut self, window: Handle, rect: Rect) {
        if let Some(index) = self.index(window) {
            autoreleasepool(|_| self.overlays[index].place(rect, &self.layout));
        }
    }

    fn set_outline(&mut self, window: Handle, outline: &Outline) {
        if let Some(index) = self.index(window).filter(|&index| self.overlays[index].clickable != outline.clickable) {
            self.overlays[index].clickable.clone_from(&outline.clickable);
            if self.follow_pointer().is_some() {
                (self.waker)();
            }
        }
    }

    fn set_visible(&mut self, window: Handle, visible: bool) {
        let Some(index) = self.index(window) else { return };
        if !visible && self.has_keyboard(index) {
            self.return_keyboard();
        }
        if visible && !self.overlays[index].is_visible() {
            // The last poll may have asked for no other.
            (self.waker)();
        }
        self.overlays[index].set_visible(visible);
    }

    fn borrow_keyboard(&mut self, window: Handle) {
        if let Some(index) = self.index(window).filter(|&index| !self.has_keyboard(index)) {
            self.return_keyboard();
            self.loan = Some((KeyboardLoan::take(&self.overlays[index].window), PressWatcher::new(self.waker.clone())));
        }
    }

    fn return_keyboard(&mut self) {
        if let Some((loan, _)) = self.loan.take() {
            loan.give_back();
        }
    }

    fn pointer(&mut self) -> Option<Pointer> {
        Some(Pointer { at: query::pointer_position(&self.layout)?, shift_held: query::shift_held() })
    }

    fn idle_time(&mut self) -> Option<Duration> {
        query::idle_time()
    }

    fn poll(&mut self) -> News {
        self.overlays.iter().for_each(Overlay::enforce_visibility);
        let now = Instant::now();
        let scene = self.survey(now);
        let pressed = self.loan.as_ref().is_some_and(|(_, presses)| presses.take_press());
        let press = pressed.then(|| query::pointer_position(&self.layout)).flatten();
        let survey_in = self.scene_matters().then(|| self.next_survey - now);
        News { scene, press, poll_in: survey_in.into_iter().chain(self.follow_pointer()).min(), ..News::default() }
    }
}
