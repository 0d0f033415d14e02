//! Makes a window that exists only to receive messages.

use std::{
    io,
    ptr::{null, null_mut},
};

use widestring::U16CStr;
use windows_sys::Win32::{
    Foundation::HWND,
    System::LibraryLoader::GetModuleHandleW,
    UI::WindowsAndMessaging::{
        CreateWindowExW, DestroyWindow, RegisterClassW, WNDCLASSW, WNDPROC, WS_EX_TOOLWINDOW, WS_POPUP,
    },
};

/// Owns a window that is never shown. It is top-level rather than message-only, because only those hear the system's
/// broadcasts.
pub struct HiddenWindow(HWND);

impl HiddenWindow {
    pub fn new(class_name: &'static U16CStr, procedure: WNDPROC) -> io::Result<Self> {
        let name = class_name.as_ptr();
        // SAFETY: the name ends in a zero and is static, as is the procedure. Every null is an optional argument.
        let hwnd = unsafe {
            let module = GetModuleHandleW(null());
            RegisterClassW(&WNDCLASSW {
                lpfnWndProc: procedure,
                hInstance: module,
                lpszClassName: name,
                ..Default::default()
            });
            CreateWindowExW(
                WS_EX_TOOLWINDOW,
                name,
                null(),
                WS_POPUP,
                0,
                0,
                0,
                0,
                null_mut(),
                null_mut(),
                module,
                null(),
            )
        };
        if hwnd.is_null() { Err(io::Error::last_os_error()) } else { Ok(Self(hwnd)) }
    }

    pub fn hwnd(&self) -> HWND {
        self.0
    }
}

impl Drop for HiddenWindow {
    fn drop(&mut self) {
        // SAFETY: the window is ours, and this type never leaves the thread that made it.
        unsafe { DestroyWindow(self.0) };
    }
}
