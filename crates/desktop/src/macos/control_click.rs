//! Makes a Control-click a right-click. AppKit does that only for views with a menu of its own kind, and winit reports
//! the left button.

use std::{cell::RefCell, mem, ptr::NonNull};

use block2::RcBlock;
use objc2::{
    MainThreadMarker,
    rc::Retained,
    runtime::{AnyClass, NSObjectProtocol},
};
use objc2_app_kit::{NSEvent, NSEventMask, NSEventModifierFlags, NSEventType};
use objc2_core_graphics::{CGEvent, CGEventField, CGEventType, CGMouseButton};

use super::left_button::{ButtonPhase, LeftButton};

/// Replaces the events of each Control-click in winit's windows, for as long as the process runs.
pub fn turn_into_right_click() {
    let button = RefCell::new(LeftButton::default());
    let replace = RcBlock::new(move |event: NonNull<NSEvent>| {
        // SAFETY: AppKit keeps the event alive while it asks its monitors.
        let replacement = replacement_for(unsafe { event.as_ref() }, &mut button.borrow_mut());
        replacement.map_or(event.as_ptr(), Retained::autorelease_ptr)
    });
    let mask = NSEventMask::LeftMouseDown | NSEventMask::LeftMouseDragged | NSEventMask::LeftMouseUp;
    // SAFETY: the block returns the event that it was given, or another that the autorelease pool keeps alive.
    mem::forget(unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(mask, &replace) });
}

fn replacement_for(event: &NSEvent, button: &mut LeftButton) -> Option<Retained<NSEvent>> {
    let (phase, right_type) = match event.r#type() {
        NSEventType::LeftMouseDown => (ButtonPhase::Down, CGEventType::RightMouseDown),
        NSEventType::LeftMouseDragged => (ButtonPhase::Dragged, CGEventType::RightMouseDragged),
        NSEventType::LeftMouseUp => (ButtonPhase::Up, CGEventType::RightMouseUp),
        _ => return None,
    };
    let is_right = button.acts_as_right(phase, event.modifierFlags().contains(NSEventModifierFlags::Control));
    // The icon in the menu bar is in a window of AppKit's, which needs no help.
    if !is_right || !event.window(MainThreadMarker::new()?)?.isKindOfClass(AnyClass::get(c"WinitWindow")?) {
        return None;
    }
    // winit goes by the button's number, which only a Core Graphics event lets us set. The copy keeps the window and
    // the place.
    let copy = CGEvent::new_copy(event.CGEvent().as_deref())?;
    CGEvent::set_type(Some(&copy), right_type);
    CGEvent::set_integer_value_field(Some(&copy), CGEventField::MouseEventButtonNumber, CGMouseButton::Right.0.into());
    NSEvent::eventWithCGEvent(&copy)
}
