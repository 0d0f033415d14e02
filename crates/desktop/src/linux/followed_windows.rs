//! Listens for changes to other programs' windows that the root window does not hear of. A pop-up asks to be kept above
//! only once it shows, and a panel may change its strut without changing the work area that all monitors share.

use std::collections::HashMap;

use x11rb::{
    connection::Connection,
    errors::ReplyError,
    protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask, PropertyNotifyEvent, Window},
    wrapper::ConnectionExt as _,
};

use super::connection::X11Connection;

/// X reports all of a window's properties or none, and a terminal changes some at every key. So a window is no longer
/// followed once it has woken us this often for nothing. A pop-up has said what it is long before.
const NEEDLESS_WAKE_UPS: u32 = 24;

/// Remembers which managed windows are followed, and how often each has changed in a way that does not matter.
#[derive(Default)]
pub struct FollowedWindows {
    needless_changes: HashMap<Window, u32>,
    /// These are followed for as long as they show.
    pub panels: Vec<Window>,
}

impl FollowedWindows {
    /// Follows those of `clients` that are new, and forgets the windows that have gone. No change is missed after it
    /// returns.
    pub fn follow(&mut self, server: &X11Connection, clients: &[Window]) -> Result<(), ReplyError> {
        self.needless_changes.retain(|window, _| clients.contains(window));
        let known = self.needless_changes.len();
        for &client in clients {
            self.needless_changes.entry(client).or_insert_with(|| {
                select(server, client, EventMask::PROPERTY_CHANGE);
                0
            });
        }
        if self.needless_changes.len() > known { server.x.sync() } else { Ok(()) }
    }

    /// Notes a change to one of a window's properties, and returns whether it changes the window's role or strut.
    pub fn note(&mut self, server: &X11Connection, change: &PropertyNotifyEvent) -> bool {
        let atoms = &server.atoms;
        let matters =
            [atoms._NET_WM_STATE, atoms._NET_WM_STRUT, atoms._NET_WM_STRUT_PARTIAL, atoms._NET_WM_WINDOW_TYPE]
                .contains(&change.atom);
        if !matters && !self.panels.contains(&change.window) {
            let count = self.needless_changes.get_mut(&change.window).map(|count| {
                *count += 1;
                *count
            });
            if count.is_none_or(|count| count >= NEEDLESS_WAKE_UPS) {
                select(server, change.window, EventMask::NO_EVENT);
                let _ = server.x.flush();
            }
        }
        matters
    }
}

/// The window may have gone, which needs no answer.
fn select(server: &X11Connection, window: Window, events: EventMask) {
    if let Ok(request) = server.x.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events))
    {
        request.ignore_error();
    }
}
