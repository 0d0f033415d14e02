//! What a panic leaves behind: a line in the log, and a sentence for the user.

use std::{
    backtrace::{Backtrace, BacktraceStatus},
    cell::Cell,
    env,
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
use desktop::shutdown;

use crate::{
    clock,
    store::{Paths, crash_log},
};

/// The name of the process that shows the pets.
pub const PET: &str = "pet";

static TELL_USER: OnceLock<Box<dyn Fn(Message) + Send + Sync>> = OnceLock::new();
/// A thread may panic before there is a way to tell the user.
static IS_UNTOLD: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IS_EXPECTED: Cell<bool> = const { Cell::new(false) };
}

/// For the time before there is a log. The standard hook would print the message raw, and it may quote a file.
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

pub fn keep_log(paths: &Paths, locale: &Locale, process: String) {
    let paths = paths.clone();
    let apology = locale.text("crashed");
    let pointer = locale.say(&msg!("crash-logged", file = paths.crash_log().display()));
    panic::set_hook(Box::new(move |panic| {
        let is_fatal = thread::current().name() == Some("main");
        // winit panics if it is the first to notice that the display has gone.
        if shutdown::leave_if_display_is_lost() || IS_EXPECTED.get() {
            return;
        }
        let entry = describe(panic, &process);
        let is_logged = crash_log::add(&paths, &entry).is_ok();
        print_panic(&entry);
        warn(&if is_logged { format!("{apology} {pointer}") } else { apology.clone() });
        if is_fatal && process == PET {
            crash_log::mark_untold(&paths);
        } else if !is_fatal {
            IS_UNTOLD.store(true, Ordering::SeqCst);
            tell_what_is_untold();
        }
    }));
}

/// For a panic in a thread that the process outlives.
pub fn on_survival(tell_user: impl Fn(Message) + Send + Sync + 'static) {
    let _ = TELL_USER.set(Box::new(tell_user));
    tell_what_is_untold();
}

fn tell_what_is_untold() {
    if let Some(tell) = TELL_USER.get().filter(|_| IS_UNTOLD.swap(false, Ordering::SeqCst)) {
        tell(msg!("crash-survived"));
    }
}

/// For a library that reports a plain failure by panicking. Other threads' panics are logged meanwhile as ever.
pub fn ignore_panic_in<T>(attempt: impl FnOnce() -> T) -> Option<T> {
    IS_EXPECTED.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(attempt));
    IS_EXPECTED.set(false);
    result.ok()
}

fn describe(panic: &PanicHookInfo, process: &str) -> String {
    format!(
        "{} PufferPet {} on {}, {process}, thread {}, panicked at {}: {}",
        clock::now().format("%Y-%m-%d %H:%M:%S%:z"),
        env!("CARGO_PKG_VERSION"),
        env::consts::OS,
        thread::current().name().unwrap_or("unnamed"),
        panic.location().map(ToString::to_string).unwrap_or_default(),
        panic.payload_as_str().unwrap_or_default(),
    )
}

/// For tests: with `PUFFERPET_CRASH=PLACE:MESSAGE`, panics on first reaching that place.
#[cfg(debug_assertions)]
pub fn rehearse(place: &str) {
    static HAS_PANICKED: AtomicBool = AtomicBool::new(false);
    if let Some((wanted, message)) = env::var("PUFFERPET_CRASH").unwrap_or_default().split_once(':')
        && wanted == place
        && !HAS_PANICKED.swap(true, Ordering::Relaxed)
    {
        panic!("{message}");
    }
}
