//! Turns a window of winit's into an overlay window. winit rewrites a window's styles whenever one of its own flags
//! changes, and resizes it when the DPI does, so a subclass holds the window to what we asked for.

use std::{
    cell::Cell,
    ptr::{null, null_mut},
    rc::Rc,
};

use base::geometry::{Point, Rect};
use widestring::U16CString;
use windows_sys::Win32::{
    Foundation::{FALSE, HWND, LPARAM, LRESULT, TRUE, WPARAM},
    Graphics::Dwm::{DWMWA_EXCLUDED_FROM_PEEK, DWMWA_TRANSITIONS_FORCEDISABLED, DwmSetWindowAttribute},
    System::Threading::GetCurrentThreadId,
    UI::{
        Input::KeyboardAndMouse::GetCapture,
        Shell::{DefSubclassProc, RemoveWindowSubclass, SetWindowSubclass},
        WindowsAndMessaging::*,
    },
};

use crate::{OverlayLayer, WindowHandle};

/// An overlay window has this style. Without a caption there is no frame, shadow or smallest size.
const STYLE: WINDOW_STYLE = WS_POPUP | WS_CLIPSIBLINGS | WS_CLIPCHILDREN;
/// A tool window is on every virtual desktop and in no list. Only a layered one can let clicks through.
const EX_STYLE: WINDOW_EX_STYLE = WS_EX_TOOLWINDOW | WS_EX_NOACTIVATE | WS_EX_TOPMOST | WS_EX_LAYERED;
const SUBCLASS_ID: usize = 1;

/// Controls one overlay window that was taken over from winit.
pub struct Win32Overlay {
    pub hwnd: HWND,
    pub layer: OverlayLayer,
    pub clickable: Vec<Rect>,
    wanted: Rc<EnforcedState>,
}

/// Holds the place and state that the subclass enforces. That runs in the middle of our own calls, hence the cells.
#[derive(Default)]
struct EnforcedState {
    rect: Cell<Option<Rect>>,
    visible: Cell<bool>,
    click_through: Cell<bool>,
}

impl EnforcedState {
    fn ex_style(&self) -> WINDOW_EX_STYLE {
        if self.click_through.get() { EX_STYLE | WS_EX_TRANSPARENT } else { EX_STYLE }
    }
}

impl Win32Overlay {
    /// Subclasses and hides the window, and gives it an overlay's styles.
    pub fn adopt(hwnd: HWND, layer: OverlayLayer) -> Option<Self> {
        let overlay = Self { hwnd, layer, clickable: Vec::new(), wanted: Rc::default() };
        // SAFETY: the window belongs to this thread, and `drop` removes the subclass before `wanted` is freed.
        if unsafe {
            SetWindowSubclass(hwnd, Some(subclass_procedure), SUBCLASS_ID, Rc::as_ptr(&overlay.wanted) as usize)
        } == FALSE
        {
            return None;
        }
        // The taskbar rereads a window's styles only when it is shown again.
        overlay.set_visible(false);
        let yes = TRUE;
        // SAFETY: the only pointer is to `yes`, which is the BOOL that both attributes take.
        unsafe {
            SetWindowLongW(hwnd, GWL_STYLE, STYLE as i32);
            SetWindowLongW(hwnd, GWL_EXSTYLE, EX_STYLE as i32);
            // A layered window is not drawn until it has attributes. Its pixels keep their own alpha.
            SetLayeredWindowAttributes(hwnd, 0, u8::MAX, LWA_ALPHA);
            for attribute in [DWMWA_TRANSITIONS_FORCEDISABLED, DWMWA_EXCLUDED_FROM_PEEK] {
                DwmSetWindowAttribute(hwnd, attribute as u32, (&raw const yes).cast(), size_of_val(&yes) as u32);
            }
        }
        overlay.restack_with_flags(HWND_TOPMOST, SWP_FRAMECHANGED);
        Some(overlay)
    }

    /// winit's `WindowId` holds the HWND.
    pub fn handle(&self) -> WindowHandle {
        WindowHandle(self.hwnd as u64)
    }

    pub fn is_visible(&self) -> bool {
        self.wanted.visible.get()
    }

    pub fn set_visible(&self, visible: bool) {
        self.wanted.visible.set(visible);
        self.restack_with_flags(null_mut(), SWP_NOZORDER | if visible { SWP_SHOWWINDOW } else { SWP_HIDEWINDOW });
    }

    pub fn place(&self, rect: Rect) {
        if self.wanted.rect.replace(Some(rect)) != Some(rect) {
            let flags = SWP_NOZORDER | SWP_NOACTIVATE;
            // SAFETY: the call takes no pointers, and rejects a window that has gone.
            unsafe { SetWindowPos(self.hwnd, null_mut(), rect.x, rect.y, rect.width, rect.height, flags) };
        }
    }

    /// Puts the window right below `other` or, with `None`, above every other window.
    pub fn stack_below(&self, other: Option<&Self>) {
        self.restack_with_flags(other.map_or(HWND_TOPMOST, |other| other.hwnd), 0);
    }

    /// Windows lets clicks through a whole window or none of it, so the choice follows the pointer. While the pointer
    /// is elsewhere the window takes it, because its arrival then wakes us. Returns whether it is over a clear part,
    /// from where no event would tell us that it has moved on.
    pub fn follow_pointer(&self, pointer: Point) -> bool {
        // SAFETY: the call has no arguments. winit holds the capture while a button is down on the window.
        if !self.is_visible() || unsafe { GetCapture() } == self.hwnd {
            return false;
        }
        let over_clear_part = self.wanted.rect.get().is_some_and(|rect| {
            rect.contains(pointer) && !self.clickable.iter().any(|part| part.shifted(rect.x, rect.y).contains(pointer))
        });
        let click_through = over_clear_part || self.clickable.is_empty();
        if self.wanted.click_through.replace(click_through) != click_through {
            // SAFETY: the call takes no pointers, and rejects a window that has gone.
            unsafe { SetWindowLongW(self.hwnd, GWL_EXSTYLE, self.wanted.ex_style() as i32) };
        }
        over_clear_part && !self.clickable.is_empty()
    }

    fn restack_with_flags(&self, below: HWND, flags: SET_WINDOW_POS_FLAGS) {
        // SAFETY: the call takes no pointers, and rejects a window that has gone.
        unsafe { SetWindowPos(self.hwnd, below, 0, 0, 0, 0, flags | SWP_NOMOVE | SWP_NOSIZE | SWP_NOACTIVATE) };
    }
}

impl Drop for Win32Overlay {
    fn drop(&mut self) {
        // SAFETY: this is the thread that installed the subclass. A window that has gone is rejected.
        unsafe { RemoveWindowSubclass(self.hwnd, Some(subclass_procedure), SUBCLASS_ID) };
    }
}

/// Finds this thread's window with this title. A pet with another home folder has windows with the same titles.
pub fn find_own_window(title: &str) -> Option<HWND> {
    let title = U16CString::from_str(title).ok()?;
    let mut hwnd = null_mut();
    loop {
        // SAFETY: the title ends in a zero, and the other arguments may be null.
        hwnd = unsafe { FindWindowExW(null_mut(), hwnd, null(), title.as_ptr()) };
        if hwnd.is_null() {
            return None;
        }
        // SAFETY: the place for the process id may be null.
        if unsafe { GetWindowThreadProcessId(hwnd, null_mut()) == GetCurrentThreadId() } {
            return Some(hwnd);
        }
    }
}

/// Handles a window's messages before winit does, and undoes any change that we did not ask for.
unsafe extern "system" fn subclass_procedure(
    hwnd: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    wanted: usize,
) -> LRESULT {
    // SAFETY: `adopt` passed this pointer, and the subclass is removed before it dangles.
    let wanted = unsafe { &*(wanted as *const EnforcedState) };
    match message {
        WM_MOUSEACTIVATE => MA_NOACTIVATE as LRESULT,
        WM_NCHITTEST => HTCLIENT as LRESULT,
        // Makes the whole window its client area. winit would shift it down a pixel to get a shadow.
        WM_NCCALCSIZE => 0,
        WM_STYLECHANGING => {
            // SAFETY: this message carries a STYLESTRUCT that we may change.
            let change = unsafe { &mut *(lparam as *mut STYLESTRUCT) };
            let is_extended = wparam as i32 == GWL_EXSTYLE;
            change.styleNew = if is_extended { wanted.ex_style() } else { STYLE | (change.styleOld & WS_VISIBLE) };
            0
        }
        WM_WINDOWPOSCHANGING => {
            // SAFETY: this message carries a WINDOWPOS that we may change.
            let change = unsafe { &mut *(lparam as *mut WINDOWPOS) };
            change.flags &= if wanted.visible.get() { !SWP_HIDEWINDOW } else { !SWP_SHOWWINDOW };
            if let Some(rect) = wanted.rect.get() {
                change.x = rect.x;
                change.y = rect.y;
                change.cx = rect.width;
                change.cy = rect.height;
            }
            0
        }
        // SAFETY: the arguments are the ones that Windows gave us.
        _ => unsafe { DefSubclassProc(hwnd, message, wparam, lparam) },
    }
}
