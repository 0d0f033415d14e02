//! Opens the frame for the roaming area, and acts on the user's answer.

use kit::{DialogResult, setting};
use winit::event::WindowEvent;

use super::{PetApp, Staleness, area_window::AreaWindow, surface::DisplayContext};

impl PetApp {
    /// Opens the frame on the monitor with the pointer, where the user has just asked for it.
    pub(super) fn open_area_window(&mut self, display: &mut DisplayContext) {
        self.menu.iter_mut().for_each(|menu| menu.close(display));
        if let Some(frame) = &mut self.area_window {
            return frame.take_keyboard(display);
        }
        let turn = self.desktop_state.turn_context(&self.user_data, self.pets_are_hidden, None);
        let pointed_at = display.desktop.pointer().and_then(|pointer| turn.scene.monitor_near(pointer.at));
        let monitor = pointed_at.into_iter().chain(&turn.scene.monitors).find(|monitor| turn.may_show_on(monitor));
        self.area_window = monitor.and_then(|monitor| AreaWindow::open(display, &turn, monitor, &self.locale));
    }

    /// Handles an event on the frame, and returns whether egui should have it too.
    pub(super) fn handle_area_event(&mut self, display: &mut DisplayContext, event: &WindowEvent) -> bool {
        // The next turn tells the system whether the frame is held.
        if matches!(event, WindowEvent::MouseInput { .. }) {
            self.invalidate(Staleness::Desktop);
        }
        let turn = self.desktop_state.turn_context(&self.user_data, self.pets_are_hidden, None);
        self.area_window.as_mut().is_some_and(|frame| frame.handle_window_event(display, &turn, event))
    }

    pub(super) fn update_area_window(&mut self, display: &mut DisplayContext) {
        let Some(frame) = &mut self.area_window else { return };
        let turn = self.desktop_state.turn_context(&self.user_data, self.pets_are_hidden, None);
        let Some(answer) = frame.update(display, &turn) else { return };
        self.area_window.take().into_iter().for_each(|frame| frame.close(display));
        self.invalidate(Staleness::Desktop);
        if let DialogResult::Confirmed(area) = answer {
            self.apply_or_report(display, setting!(roaming_area = Some(area)).into());
        }
    }
}
