//! Turns a panic into a line in the crash log and a sentence for the user.

use std::{
    backtrace::{Backtrace, BacktraceStatus},
    cell::{Cell, RefCell},
    panic::{self, AssertUnwindSafe, PanicHookInfo},
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use base::{
    locale::{Locale, Message},
    msg,
    terminal::warn,
};
use desktop::{opengl, shutdown};

use crate::{
    logging,
    store::{Paths, crash_log},
};

/// The process that shows the pets has this name in the log.
pub const PET_PROCESS: &str = "pet";

/// eframe and its painter panic in files with one of these in their path when OpenGL fails them.
const OPENGL_PLACES: [&str; 3] = ["glow_integration.rs", "egui_glow-", "glutin-"];

/// This shows a message in the pet's bubble or in a window's message box.
static NOTIFY_USER: OnceLock<Box<dyn Fn(Message) + Send + Sync>> = OnceLock::new();
/// A thread may panic before there is a way to tell the user.
static HAS_UNREPORTED_PANIC: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IS_PANIC_EXPECTED: Cell<bool> = const { Cell::new(false) };
    static EXPECTED_PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Installs a panic hook for the time before there is a log. The standard hook would print the message raw, and it may
/// quote a file.
pub fn print_panics() {
    panic::set_hook(Box::new(|panic| print_panic(&describe(panic, "starting"))));
}

fn print_panic(entry: &str) {
    warn(entry);
    let backtrace = Backtrace::capture();
    if backtrace.status() == BacktraceStatus::Captured {
        backtrace.to_string().lines().for_each(warn);
    }
}

/// Installs the panic hook that writes to the crash log, where `process` names this process.
pub fn install_panic_logging(paths: &Paths, locale: &Locale, process: String) {
    let paths = paths.clone();
    let apology = locale.text("crashed");
    let log_location = locale.say(&msg!("crash-logged", file = paths.crash_log().display()));
    panic::set_hook(Box::new(move |panic| {
        let is_fatal = thread::current().name() == Some("main");
        // winit panics if it is the first to notice that the display has gone.
        if shutdown::exit_if_display_is_lost() {
            return;
        }
        if IS_PANIC_EXPECTED.get() {
            return EXPECTED_PANIC.set(place_and_message(panic));
        }
        if is_fatal && panic.location().is_some_and(|at| OPENGL_PLACES.iter().any(|name| at.file().contains(name))) {
            return logging::log_lost_context(&place_and_message(panic));
        }
        let entry = describe(panic, &process);
        let is_logged = crash_log::add(&paths, &format!("{entry}{}", logging::recent_warnings())).is_ok();
        print_panic(&entry);
        warn(&if is_logged { format!("{apology} {log_location}") } else { apology.clone() });
        if is_fatal && process == PET_PROCESS {
            crash_log::mark_unreported(&paths);
        } else if !is_fatal {
            HAS_UNREPORTED_PANIC.store(true, Ordering::SeqCst);
            report_pending_panic();
        }
    }));
}

/// Sets how the user is told of a panic in a thread that the process outlives.
pub fn on_thread_panic(notify_user: impl Fn(Message) + Send + Sync + 'static) {
    let _ = NOTIFY_USER.set(Box::new(notify_user));
    report_pending_panic();
}

fn report_pending_panic() {
    if let Some(notify) = NOTIFY_USER.get().filter(|_| HAS_UNREPORTED_PANIC.swap(false, Ordering::SeqCst)) {
        notify(msg!("crash-survived"));
    }
}

/// Calls a library that reports a plain failure by panicking, and does not log that panic. Other threads' panics are
/// still logged meanwhile.
pub fn catch_expected_panic<T>(attempt: impl FnOnce() -> T) -> Result<T, CaughtPanic> {
    IS_PANIC_EXPECTED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(attempt));
    IS_PANIC_EXPECTED.set(false);
    result.map_err(|_| CaughtPanic(EXPECTED_PANIC.take()))
}

/// Calls eframe, and returns `None` if that has panicked because the OpenGL context is lost. Other panics go on.
pub fn catch_lost_context<T>(call: impl FnOnce() -> T) -> Option<T> {
    match panic::catch_unwind(AssertUnwindSafe(call)) {
        Ok(result) => Some(result),
        Err(_) if opengl::is_context_lost() => None,
        Err(panic) => panic::resume_unwind(panic),
    }
}

/// Runs the pet. If it panics with no terminal to say so, a message box does, once the files have been let go.
pub fn alert_after_panic<T>(locale: &Locale, run: impl FnOnce() -> T) -> T {
    panic::catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|panic| {
        desktop::alert_if_no_terminal(&locale.text("crashed"));
        panic::resume_unwind(panic)
    })
}

/// Holds the place and the message of a panic that was expected.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CaughtPanic(String);

fn describe(panic: &PanicHookInfo, process: &str) -> String {
    let thread = thread::current();
    format!(
        "{}, thread {}, {}",
        logging::line_heading(process),
        thread.name().unwrap_or("unnamed"),
        place_and_message(panic)
    )
}

fn place_and_message(panic: &PanicHookInfo) -> String {
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    format!("panicked at {place}: {}", panic.payload_as_str().unwrap_or_default())
}

/// Panics on first reaching `place`, if a test has set `PUFFERPET_CRASH=PLACE:MESSAGE`.
#[cfg(debug_assertions)]
pub fn panic_if_requested(place: &str) {
    static HAS_PANICKED: AtomicBool = AtomicBool::new(false);
    if let Some((wanted, message)) = std::env::var("PUFFERPET_CRASH").unwrap_or_default().split_once(':')
        && wanted == place
        && !HAS_PANICKED.swap(true, Ordering::Relaxed)
    {
        panic!("{message}");
    }
}
