//! Tells of a failure when there is no terminal to print it in.

use std::ptr::null_mut;

use widestring::U16CString;
use windows_sys::{
    Win32::{
        Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType},
        System::Console::{GetStdHandle, STD_ERROR_HANDLE},
        UI::WindowsAndMessaging::{MB_ICONWARNING, MB_SETFOREGROUND, MessageBoxW},
    },
    w,
};

/// A program started from Explorer has no standard error. Returns once the user has closed the box.
pub fn alert_if_unheard(text: &str) {
    let text = U16CString::from_str_truncate(text);
    // SAFETY: both strings end in a zero, the owner may be null, and a handle that is not valid is rejected.
    unsafe {
        if GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN {
            MessageBoxW(null_mut(), text.as_ptr(), w!("PufferPet"), MB_ICONWARNING | MB_SETFOREGROUND);
        }
    }
}
