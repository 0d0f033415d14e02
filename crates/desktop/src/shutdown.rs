//! Ends a process from outside its event loop. Only on X11 can the display go before the process does.

#[cfg(not(target_os = "linux"))]
pub use elsewhere::{exit_if_display_is_lost, on_lost_display};
#[cfg(target_os = "linux")]
pub use x11::{exit_if_display_is_lost, on_lost_display};

/// Exits with success, and without the libraries' own clearing up, which would pull the driver from under a painting
/// thread.
pub fn exit_at_once() -> ! {
    #[cfg(unix)]
    signal_hook::low_level::exit(0);
    #[cfg(not(unix))]
    std::process::exit(0);
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    pub fn on_lost_display(_: impl Fn() + Send + Sync + 'static) {}

    pub fn exit_if_display_is_lost() -> bool {
        false
    }
}

#[cfg(target_os = "linux")]
mod x11 {
    use std::{
        ffi::{c_int, c_void},
        sync::{
            OnceLock,
            atomic::{AtomicBool, Ordering},
        },
        thread,
    };

    use libloading::Library;

    use crate::system::winit_connection;

    /// Xlib calls a function of this type when its connection breaks.
    type IoErrorHandler = extern "C" fn(*mut c_void) -> c_int;

    static SHUTDOWN_TASK: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

    /// Arranges for `shutdown_task` to run if the display is lost. Xlib never returns from a broken connection, so
    /// `shutdown_task` runs in the middle of whatever the event loop was doing. It must not use the display. The
    /// process then ends.
    pub fn on_lost_display(shutdown_task: impl Fn() + Send + Sync + 'static) {
        type SetHandler = unsafe extern "C" fn(IoErrorHandler) -> Option<IoErrorHandler>;
        SHUTDOWN_TASK.get_or_init(|| Box::new(shutdown_task));
        // SAFETY: the signature is that of Xlib.h, and winit keeps the library loaded until the process ends.
        unsafe {
            if let Ok(library) = Library::new("libX11.so.6")
                && let Ok(set_handler) = library.get::<SetHandler>(b"XSetIOErrorHandler")
            {
                set_handler(on_broken_connection);
            }
        }
    }

    extern "C" fn on_broken_connection(_display: *mut c_void) -> c_int {
        run_last_task_and_exit()
    }

    /// Runs the last task, unless it has been started already, and ends the process.
    fn run_last_task_and_exit() -> ! {
        static IS_EXITING: AtomicBool = AtomicBool::new(false);
        if let Some(shutdown_task) = SHUTDOWN_TASK.get().filter(|_| !IS_EXITING.swap(true, Ordering::Relaxed)) {
            shutdown_task();
        }
        super::exit_at_once()
    }

    /// Ends the process if the display is lost, and otherwise returns false. Another thread than the event loop's only
    /// gets the answer: the loop is about to notice for itself.
    pub fn exit_if_display_is_lost() -> bool {
        let is_lost = SHUTDOWN_TASK.get().is_some() && winit_connection::is_broken();
        if is_lost && thread::current().name() == Some("main") {
            run_last_task_and_exit();
        }
        is_lost
    }
}
