//! Turns a survey into the scene, and puts our windows back in their place among the others.

use std::time::Instant;

use base::scene::{OpenWindow, Scene};
use x11rb::{
    NONE,
    connection::Connection,
    errors::ReplyError,
    protocol::{
        screensaver::{self, ConnectionExt as _},
        xproto::{ConfigureWindowAux, ConnectionExt as _, StackMode, Window},
    },
};

use super::X11Desktop;
use crate::system::{
    connection::Server,
    monitors::monitors,
    stacking,
    window_scan::{Kind, Survey, survey},
};

impl X11Desktop {
    pub(super) fn look_around(&mut self, server: &Server) -> Result<(), ReplyError> {
        self.watcher.inbox().desktop_changed = false;
        self.last_survey = Some(Instant::now());
        // The errors of requests that nobody checked would pile up.
        while server.x.poll_for_event()?.is_some() {}
        let compositor = server.x.get_selection_owner(server.compositor_selection)?;
        let survey = survey(server, |id| self.ours.iter().any(|own| own.id == id))?;
        let monitors = monitors(server, &survey);
        self.lockers.update(&survey.shown, &monitors.iter().map(|monitor| monitor.bounds).collect::<Vec<_>>());
        self.restack(server, &survey)?;

        let of_kind = |wanted: fn(Kind) -> bool| survey.shown.iter().rev().filter(move |window| wanted(window.kind));
        self.watcher.inbox().unmanaged =
            of_kind(|kind| matches!(kind, Kind::Popup | Kind::Unmanaged)).map(|window| window.id).collect();
        let windows = of_kind(|kind| matches!(kind, Kind::Ordinary { .. }))
            .map(|window| OpenWindow { id: window.id.into(), rect: window.rect })
            .collect();
        let is_saving_screen = screen_saver(server).is_some_and(|info| info.state == u8::from(screensaver::State::ON));
        let scene = Scene {
            monitors,
            windows,
            composited: server.is_xwayland || compositor.reply()?.owner != NONE,
            locked: self.lockers.any() || is_saving_screen,
        };
        self.scene_is_news |= scene != self.scene;
        self.scene = scene;
        Ok(())
    }

    /// Always stacks against a window that the survey saw, so a menu that has opened since then stays on top.
    fn restack(&mut self, server: &Server, survey: &Survey) -> Result<(), ReplyError> {
        let visible: Vec<Window> = self.ours.iter().filter(|own| own.is_visible).map(|own| own.id).collect();
        let ceiling = stacking::ceiling(&survey.shown, &self.lockers);
        self.has_ceiling = ceiling.is_some();
        if stacking::is_in_order(&survey.order, &survey.shown, ceiling, &visible) {
            return Ok(());
        }
        let stack = |window, mode, sibling| {
            server.x.configure_window(window, &ConfigureWindowAux::new().sibling(sibling).stack_mode(mode))
        };
        if let Some(index) = ceiling {
            for &window in &visible {
                stack(window, StackMode::BELOW, survey.shown[index].id)?;
            }
        } else if let Some(&top) = survey.order.iter().rfind(|window| !visible.contains(window)) {
            for &window in visible.iter().rev() {
                stack(window, StackMode::ABOVE, top)?;
            }
        }
        Ok(())
    }
}

pub(super) fn screen_saver(server: &Server) -> Option<screensaver::QueryInfoReply> {
    server.x.screensaver_query_info(server.root).ok()?.reply().ok()
}
