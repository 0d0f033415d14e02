//! Tells of a failure when there is no terminal to print it in.

use std::{ptr::null_mut, thread};

use widestring::U16CString;
use windows_sys::{
    Win32::{
        Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType},
        System::Console::{GetStdHandle, STD_ERROR_HANDLE},
        UI::WindowsAndMessaging::{MB_ICONWARNING, MB_SETFOREGROUND, MessageBoxW},
    },
    w,
};

/// Shows `text` in a message box if there is no standard error, as for a program started from Explorer. Returns once
/// the user has closed the box.
pub fn alert_if_no_terminal(text: &str) {
    // SAFETY: these calls take no pointers, and reject a handle that is not valid.
    if unsafe { GetFileType(GetStdHandle(STD_ERROR_HANDLE)) } != FILE_TYPE_UNKNOWN {
        return;
    }
    let text = U16CString::from_str_truncate(text);
    let style = MB_ICONWARNING | MB_SETFOREGROUND;
    // SAFETY: both strings end in a zero, and the owner may be null.
    let show = move || unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("PufferPet"), style) };
    // A box appears once its thread has no messages left, and winit's leftover windows keep this thread busy.
    let _ = thread::spawn(show).join();
}
