//! Handles the console, child processes and the end of the session.

use std::{
    env, os::windows::process::CommandExt, process::Command, ptr::null_mut, sync::OnceLock, thread, time::Duration,
};

use widestring::u16cstr;
use windows_sys::{
    Win32::{
        Foundation::{HANDLE_FLAG_INHERIT, HWND, LPARAM, LRESULT, SetHandleInformation, TRUE, WPARAM},
        Storage::FileSystem::{FILE_TYPE_CHAR, GetFileType},
        System::{
            Console::{
                CTRL_BREAK_EVENT, CTRL_C_EVENT, FreeConsole, GetConsoleProcessList, GetStdHandle, STD_ERROR_HANDLE,
                STD_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetConsoleCtrlHandler, SetStdHandle,
            },
            JobObjects::{
                JOB_OBJECT_LIMIT_BREAKAWAY_OK, JOBOBJECT_BASIC_LIMIT_INFORMATION, JobObjectBasicLimitInformation,
                QueryInformationJobObject,
            },
            Threading::{CREATE_BREAKAWAY_FROM_JOB, CREATE_NEW_PROCESS_GROUP, DETACHED_PROCESS},
        },
        UI::{
            HiDpi::{DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, SetProcessDpiAwarenessContext},
            WindowsAndMessaging::{
                ASFW_ANY, AllowSetForegroundWindow, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, WM_ENDSESSION,
            },
        },
    },
    core::BOOL,
};

use super::hidden_window::HiddenWindow;

const STANDARD_STREAMS: [STD_HANDLE; 3] = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];

/// Windows waits five seconds for a program to end.
const TIME_TO_SAVE: Duration = Duration::from_secs(4);

static ON_TERMINATION: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Makes the process aware of each monitor's DPI, and closes a console that was opened only for the pet.
pub fn prepare_process() {
    // SAFETY: the argument is a constant. winit does this too, but `doctor` measures monitors without winit.
    unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
    if env::args_os().len() == 1 {
        close_own_console();
    }
}

/// Closes the console unless a shell shares it. Explorer opens one for `pufferpet.exe`, and it would stay for as long as
/// the pet does.
fn close_own_console() {
    let mut processes = [0; 2];
    // SAFETY: the list has the length that we state. The other calls reject a handle that is not valid.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) != 1 {
            return;
        }
        for stream in STANDARD_STREAMS {
            if GetFileType(GetStdHandle(stream)) == FILE_TYPE_CHAR {
                SetStdHandle(stream, null_mut());
            }
        }
        FreeConsole();
    }
}

/// Gives the child no console, so that none flashes up and it outlives the terminal. It may bring its window to the
/// front.
pub fn detach(command: &mut Command) {
    let leave_job = if may_leave_job() { CREATE_BREAKAWAY_FROM_JOB } else { 0 };
    command.creation_flags(DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP | leave_job);
    // SAFETY: these calls take no pointers, and reject a handle that is not valid.
    unsafe {
        // A child gets every inheritable handle, whatever its own streams are, and would keep our pipes open.
        for stream in STANDARD_STREAMS {
            SetHandleInformation(GetStdHandle(stream), HANDLE_FLAG_INHERIT, 0);
        }
        AllowSetForegroundWindow(ASFW_ANY);
    }
}

/// Returns whether a child may leave this process's job. Some terminals end every process in their job. Asking to leave
/// one that forbids it would fail the whole start.
fn may_leave_job() -> bool {
    let mut limits = JOBOBJECT_BASIC_LIMIT_INFORMATION::default();
    let buffer = (&raw mut limits).cast();
    let size = size_of_val(&limits) as u32;
    // SAFETY: the buffer has the type that this class of information needs. A null job means our own.
    unsafe { QueryInformationJobObject(null_mut(), JobObjectBasicLimitInformation, buffer, size, null_mut()) };
    limits.LimitFlags & JOB_OBJECT_LIMIT_BREAKAWAY_OK != 0
}

/// Calls `callback` at logout, on Ctrl+C and when our console closes. Only the first call counts.
pub fn on_termination(callback: impl Fn() + Send + Sync + 'static) {
    if ON_TERMINATION.set(Box::new(callback)).is_ok() {
        // SAFETY: the handler is a static function.
        unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) };
        // It runs on a thread of its own, so that it can hold up the logout while the main thread saves.
        thread::spawn(wait_for_logout);
    }
}

fn wait_for_logout() {
    let Ok(_window) = HiddenWindow::new(u16cstr!("PufferPetLogout"), Some(on_session_message)) else { return };
    let mut message = MSG::default();
    // SAFETY: `message` outlives both calls.
    unsafe {
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

extern "system" fn on_console_event(event: u32) -> BOOL {
    announce_termination();
    if !matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
        // The process ends as soon as this returns.
        thread::sleep(TIME_TO_SAVE);
    }
    TRUE
}

unsafe extern "system" fn on_session_message(hwnd: HWND, message: u32, wparam: WPARAM, lparam: LPARAM) -> LRESULT {
    if message == WM_ENDSESSION && wparam != 0 {
        announce_termination();
        thread::sleep(TIME_TO_SAVE);
    }
    // SAFETY: the arguments are the ones that Windows gave us.
    unsafe { DefWindowProcW(hwnd, message, wparam, lparam) }
}

fn announce_termination() {
    if let Some(callback) = ON_TERMINATION.get() {
        callback();
    }
}
