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
    pub fn on_lost_display<T>(_: &winit::event_loop::EventLoop<T>, _: impl Fn() + Send + Sync + 'static) {}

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
    use winit::{
        event_loop::EventLoop,
        raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
    };

    /// Xlib calls a function of this type when its connection breaks.
    type IoErrorHandler = extern "C" fn(*mut c_void) -> c_int;

    /// Holds what to run when the display is lost, and a way to ask whether it is.
    struct LostDisplayHook {
        shutdown_task: Box<dyn Fn() + Send + Sync>,
        is_lost: Box<dyn Fn() -> bool + Send + Sync>,
    }

    static HOOK: OnceLock<LostDisplayHook> = OnceLock::new();

    /// Arranges for `shutdown_task` to run if the display is lost. Xlib never returns from a broken connection, so
    /// `shutdown_task` runs in the middle of whatever the event loop was doing. It must not use the display. The
    /// process then ends.
    pub fn on_lost_display<T>(event_loop: &EventLoop<T>, shutdown_task: impl Fn() + Send + Sync + 'static) {
        let install = || {
            let RawDisplayHandle::Xlib(handle) = event_loop.display_handle().ok()?.as_raw() else { return None };
            // SAFETY: the signatures are those of Xlib.h, Xlib-xcb.h and xcb.h. winit keeps the libraries loaded and
            // the display open until the process ends, and any thread may ask xcb about its connection.
            unsafe {
                let connection_of = load_function::<unsafe extern "C" fn(*mut c_void) -> usize>(
                    "libX11-xcb.so.1",
                    b"XGetXCBConnection",
                )?;
                let has_error =
                    load_function::<unsafe extern "C" fn(usize) -> c_int>("libxcb.so.1", b"xcb_connection_has_error")?;
                let set_handler = load_function::<unsafe extern "C" fn(IoErrorHandler) -> Option<IoErrorHandler>>(
                    "libX11.so.6",
                    b"XSetIOErrorHandler",
                )?;
                let connection = connection_of(handle.display?.as_ptr());
                set_handler(on_broken_connection);
                HOOK.set(LostDisplayHook {
                    shutdown_task: Box::new(shutdown_task),
                    is_lost: Box::new(move || has_error(connection) != 0),
                })
                .ok()
            }
        };
        install();
    }

    /// Looks up a function in a shared library.
    ///
    /// # Safety
    /// `F` must be the function's type, and the library must be kept loaded by someone else.
    unsafe fn load_function<F: Copy>(library: &str, name: &[u8]) -> Option<F> {
        // SAFETY: the caller has promised both.
        unsafe { Library::new(library).ok()?.get::<F>(name).ok().map(|symbol| *symbol) }
    }

    extern "C" fn on_broken_connection(_display: *mut c_void) -> c_int {
        run_last_task_and_exit()
    }

    /// Runs the last task, unless it has been started already, and ends the process.
    fn run_last_task_and_exit() -> ! {
        static IS_EXITING: AtomicBool = AtomicBool::new(false);
        if let Some(hook) = HOOK.get().filter(|_| !IS_EXITING.swap(true, Ordering::Relaxed)) {
            (hook.shutdown_task)();
        }
        super::exit_at_once()
    }

    /// Ends the process if the display is lost, and otherwise returns false. Another thread than the event loop's only
    /// gets the answer: the loop is about to notice for itself.
    pub fn exit_if_display_is_lost() -> bool {
        let is_lost = HOOK.get().is_some_and(|hook| (hook.is_lost)());
        if is_lost && thread::current().name() == Some("main") {
            run_last_task_and_exit();
        }
        is_lost
    }
}
