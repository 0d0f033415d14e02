//! The mouse on a pet, its bell or the note. It never reaches egui, which would repaint for every move.

use std::time::Instant;

use base::{geometry::Point, sound::Effect};
use winit::{
    event::{ElementState, MouseButton, WindowEvent},
    window::WindowId,
};

use super::{Overlay, Stale, carried_window::Release, surface::Display};
use crate::{command::DesktopCommand, companion::species::Animation, screens::menu::entries};

impl Overlay {
    /// Returns whether egui should have the event too.
    pub(super) fn react(&mut self, display: &mut Display, window: WindowId, event: &WindowEvent) -> bool {
        if let Some(menu) = self.menu.as_mut().filter(|menu| menu.window() == window) {
            menu.react(display, event);
            return true;
        }
        match *event {
            _ if self.deliveries.in_window(window).is_some() => self.react_on_note(display, window, event),
            _ if self.voice.window() == Some(window) => return true,
            WindowEvent::MouseInput { state: ElementState::Released, button: MouseButton::Left, .. }
                if self.bell.window() == Some(window) =>
            {
                self.recall_next_reminder();
            }
            WindowEvent::CursorEntered { .. } | WindowEvent::CursorLeft { .. } => {
                if let Some(pet) = self.desktop_pets.in_window(window) {
                    pet.set_touched(matches!(event, WindowEvent::CursorEntered { .. }));
                }
                if self.user_data.settings().fade_on_hover {
                    self.invalidate(Stale::Desktop);
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                if let Some(pet) = self.desktop_pets.in_window(window) {
                    pet.cursor_moved(Point::new(position.x as i32, position.y as i32));
                }
                if self.senses.user_is_away || self.user_data.settings().fade_on_hover {
                    self.invalidate(Stale::Desktop);
                }
            }
            WindowEvent::MouseInput { state, button, .. } => self.react_to_button(display, window, button, state),
            _ => {}
        }
        false
    }

    fn react_on_note(&mut self, display: &mut Display, window: WindowId, event: &WindowEvent) {
        let is_release = matches!(event, WindowEvent::MouseInput { state: ElementState::Released, .. });
        if self.deliveries.is_dragged() {
            self.invalidate(Stale::Desktop);
            // The pointer's last move counts.
            if is_release {
                self.turn(display);
            }
        }
        let Some(note) = self.deliveries.in_window(window) else { return };
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                note.cursor_moved(Point::new(position.x as i32, position.y as i32));
            }
            WindowEvent::MouseInput { button: MouseButton::Left, .. } => {
                if !is_release {
                    return note.press();
                }
                match note.release() {
                    Release::Nothing => {}
                    Release::Close => self.deliveries.throw_away(display),
                    Release::Open(window) => self.choose(display, DesktopCommand::Open(window).into()),
                }
            }
            _ => {}
        }
    }

    fn react_to_button(&mut self, display: &mut Display, window: WindowId, button: MouseButton, state: ElementState) {
        self.senses.user_is_away = false;
        if state.is_pressed() {
            self.menu.iter_mut().for_each(|menu| menu.close(display));
        }
        // Brings the pet's own clock, and its place in the hand, up to this moment.
        self.turn(display);
        self.invalidate(Stale::Desktop);
        let pointer = self.senses.find_pointer(display.desktop, true).map(|pointer| pointer.at);
        let moment = self.senses.moment(&self.user_data, self.pets_are_hidden, None);
        let Some(pet) = self.desktop_pets.in_window(window) else { return };
        match (button, state) {
            // By now the pointer may be far from where it pressed.
            (MouseButton::Left, ElementState::Pressed) => {
                pet.cursor().or(pointer).into_iter().for_each(|at| pet.press(at))
            }
            (MouseButton::Left, ElementState::Released) => {
                pet.release(&moment);
                if pet.behaviour().pose().animation == Animation::Happy && pet.is_awake() {
                    self.sound(Effect::Petted);
                }
                self.next_place_saving = Instant::now();
            }
            (MouseButton::Right, ElementState::Released) if !pet.behaviour().is_in_hand() => {
                let Some(at) = pointer.or(pet.cursor()) else { return };
                let (Some(menu), Some(monitor)) = (&mut self.menu, moment.scene.monitor_near(at)) else { return };
                let snapshot = self.user_data.snapshot(self.pets_are_hidden);
                let entries = entries(&snapshot, &self.unanswered, &self.locale, Some(pet.id));
                menu.open(display, &entries, pet.id, at, monitor.work_area, moment.ui_scale(monitor));
            }
            _ => {}
        }
    }
}
