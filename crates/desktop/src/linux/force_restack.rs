//! Mutter draws the unmanaged window that was mapped last above the others, whatever their order, until it sees some
//! window pass a managed one. So a pet that appeared under a menu would cover it.

use std::{sync::Arc, thread, time::Duration};

use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT,
    connection::Connection,
    errors::ReplyOrIdError,
    protocol::xproto::{ConfigureWindowAux, ConnectionExt, CreateWindowAux, StackMode, WindowClass},
};

use super::connection::X11Connection;

/// The restacking is repeated after each of these pauses. It counts only once Mutter has taken in the new window, and
/// nothing tells when that is.
const PAUSES: [Duration; 3] = [Duration::from_millis(40), Duration::from_millis(300), Duration::from_millis(1500)];

/// Makes Mutter read the stacking order again, by sending a tiny window, off the screen, from the top of the stack to
/// the bottom.
pub fn force_restack(server: Arc<X11Connection>) {
    thread::spawn(move || -> Result<(), ReplyOrIdError> {
        let x = &server.x;
        let tiny_window = server.x.generate_id()?;
        let class = WindowClass::INPUT_OUTPUT;
        let options = CreateWindowAux::new().override_redirect(1);
        x.create_window(
            COPY_DEPTH_FROM_PARENT,
            tiny_window,
            server.root,
            -9,
            -9,
            1,
            1,
            0,
            class,
            COPY_FROM_PARENT,
            &options,
        )?;
        x.map_window(tiny_window)?.check()?;
        for pause in PAUSES {
            thread::sleep(pause);
            for end in [StackMode::ABOVE, StackMode::BELOW] {
                x.configure_window(tiny_window, &ConfigureWindowAux::new().stack_mode(end))?.check()?;
            }
        }
        thread::sleep(PAUSES[1]);
        Ok(x.destroy_window(tiny_window)?.check()?)
    });
}
