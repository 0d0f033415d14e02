//! Tells of a failure when there is no terminal to print it in.

use std::{
    ptr::null_mut,
    sync::atomic::{AtomicBool, Ordering},
    thread,
};

use widestring::U16CString;
use windows_sys::{
    Win32::{
        Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType},
        System::Console::{GetStdHandle, STD_ERROR_HANDLE},
        UI::WindowsAndMessaging::{MB_ICONWARNING, MB_SETFOREGROUND, MessageBoxW},
    },
    w,
};

/// Calls [`alert`] if there is no standard error, as for a program started from Explorer.
pub fn alert_if_no_terminal(text: &str) {
    // SAFETY: these calls take no pointers, and reject a handle that is not valid.
    if unsafe { GetFileType(GetStdHandle(STD_ERROR_HANDLE)) } == FILE_TYPE_UNKNOWN {
        alert(text);
    }
}

/// Shows why the process is ending in a message box, and returns once the user has closed it. Only the first call counts.
pub fn alert(text: &str) {
    static HAS_SHOWN: AtomicBool = AtomicBool::new(false);
    if HAS_SHOWN.swap(true, Ordering::Relaxed) {
        return;
    }
    let text = U16CString::from_str_truncate(text);
    let style = MB_ICONWARNING | MB_SETFOREGROUND;
    // SAFETY: both strings end in a zero, and the owner may be null.
    let show = move || unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("PufferPet"), style) };
    // A box appears once its thread has no messages left, and winit's leftover windows keep this thread busy.
    let _ = thread::spawn(show).join();
}
