//! Keeps the keyboard away from overlay windows, and lends it to the menu.
//!
//! AppKit offers this only to a panel that was made non-activating, and winit makes plain windows.

use std::{cell::RefCell, collections::BTreeSet, mem, ptr};

use objc2::{
    MainThreadMarker, Message, msg_send,
    rc::Retained,
    runtime::{AnyClass, Bool, Imp, NSObjectProtocol, Sel},
    sel,
};
use objc2_app_kit::{NSApplication, NSApplicationActivationOptions, NSRunningApplication, NSWindow, NSWorkspace};

thread_local! {
    /// Holds the addresses of the windows that must not take the focus.
    static REFUSING: RefCell<BTreeSet<usize>> = const { RefCell::new(BTreeSet::new()) };
}

/// From now on, a click on the window neither activates us nor takes the keyboard.
pub fn refuse_focus(window: &NSWindow) {
    override_winit_focus_methods();
    set_refusing(window, true);
    // This method is private, and a non-activating panel calls it on itself. Without it a click activates us, and no
    // more.
    if window.respondsToSelector(sel!(_setPreventsActivation:)) {
        // SAFETY: the method exists, takes one BOOL and returns nothing.
        let () = unsafe { msg_send![window, _setPreventsActivation: true] };
    }
}

/// Takes a window that is going away off the list of those that refuse the focus.
pub fn forget(window: &NSWindow) {
    set_refusing(window, false);
}

/// Remembers which program had the focus before one of our windows took it.
pub struct KeyboardLoan {
    borrower: Retained<NSWindow>,
    lender: Option<Retained<NSRunningApplication>>,
}

impl KeyboardLoan {
    /// Activates this program and gives `window` the keyboard.
    pub fn take(window: &NSWindow) -> Self {
        let lender = NSWorkspace::sharedWorkspace().frontmostApplication();
        set_refusing(window, false);
        // The replacement for this call, `activate`, needs macOS 14.
        #[allow(deprecated)]
        NSApplication::sharedApplication(MainThreadMarker::from(window)).activateIgnoringOtherApps(true);
        window.makeKeyWindow();
        Self { borrower: window.retain(), lender }
    }

    pub fn is_to(&self, window: &NSWindow) -> bool {
        ptr::eq(&*self.borrower, window)
    }

    pub fn give_back(self) {
        set_refusing(&self.borrower, true);
        let app = NSApplication::sharedApplication(MainThreadMarker::from(&*self.borrower));
        let lender = self.lender.filter(|lender| *lender != NSRunningApplication::currentApplication());
        // If we are no longer active, the user has chosen another program.
        if app.isActive() && !lender.is_some_and(|to| to.activateWithOptions(NSApplicationActivationOptions::empty())) {
            app.deactivate();
        }
    }
}

fn set_refusing(window: &NSWindow, refusing: bool) {
    let address = ptr::from_ref(window).addr();
    REFUSING.with_borrow_mut(|windows| if refusing { windows.insert(address) } else { windows.remove(&address) });
}

/// Replaces the methods by which winit's windows say that they can take the focus, since they always answer yes. Giving
/// a window another class would break winit's observers on it.
fn override_winit_focus_methods() {
    type Question = extern "C-unwind" fn(*const NSWindow, Sel) -> Bool;
    extern "C-unwind" fn may_take_focus(window: *const NSWindow, _: Sel) -> Bool {
        Bool::new(!REFUSING.with_borrow(|windows| windows.contains(&window.addr())))
    }
    let Some(class) = AnyClass::get(c"WinitWindow") else { return };
    let questions = [sel!(canBecomeKeyWindow), sel!(canBecomeMainWindow)];
    for method in class.instance_methods().iter().filter(|method| questions.contains(&method.name())) {
        // SAFETY: both methods take no arguments and return a BOOL, and ours is safe for any receiver.
        unsafe { method.set_implementation(mem::transmute::<Question, Imp>(may_take_focus)) };
    }
}
