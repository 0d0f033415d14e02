//! The right-click menu. Its window always exists, so opening it costs only a paint.

use std::time::{Duration, Instant};

use base::geometry::{Point, Rect};
use desktop::Layer;
use egui::{Color32, Mesh, Pos2, Role, Sense, Ui, Vec2, WidgetInfo, accesskit::Live};
use kit::menu::{Entry, Menu, Outcome};
use winit::{event::WindowEvent, window::WindowId};

use super::surface::{Display, MENU_TITLE, Surface, View};
use crate::{command::Command, companion::pet::PetId};

/// Wayland compositors take the focus back at once. That is not the user choosing another window.
const FOCUS_SETTLES: Duration = Duration::from_millis(500);
/// Without the focus, neither Escape nor a click on a native Wayland window reaches us.
const ABANDONED_AFTER: Duration = Duration::from_secs(2);

#[derive(Default)]
struct MenuView {
    menu: Option<Menu<Command>>,
    scale: u32,
    ending: Option<Outcome<Command>>,
    /// The bubble's words. Screen readers cannot see the bubble's own window.
    announcement: Option<String>,
}

impl View for MenuView {
    fn scale(&self) -> u32 {
        self.scale
    }

    fn ui(&mut self, ui: &mut Ui) {
        ui.accesskit_node_builder(egui::accesskit_root_id(), |node| node.set_label("PufferPet"));
        if let Some(words) = &self.announcement {
            let label = ui.interact(egui::Rect::ZERO, ui.scope_id().with(words), Sense::empty());
            label.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
            ui.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
        }
        let Some(menu) = &mut self.menu else { return warm_up_shaders(ui) };
        let outcome = menu.show(ui);
        if outcome != Outcome::Open {
            self.ending.get_or_insert(outcome);
        }
    }
}

/// Software OpenGL builds its shaders for the first triangle, which the first right-click should not wait for.
fn warm_up_shaders(ui: &Ui) {
    // A mesh, because egui leaves out a transparent rectangle.
    let mut speck = Mesh::default();
    speck.add_colored_rect(egui::Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0)), Color32::TRANSPARENT);
    ui.painter().add(speck);
}

struct Opening {
    pet: PetId,
    at: Point,
    /// On the screen. The menu counts its UI pixels from this corner.
    area: Rect,
    since: Instant,
    has_focus: bool,
    pointer_left: Option<Instant>,
}

pub struct MenuWindow {
    surface: Surface<MenuView>,
    opening: Option<Opening>,
}

impl MenuWindow {
    pub fn new(display: &mut Display) -> Option<Self> {
        Some(Self { surface: Surface::open(display, Layer::Menu, MENU_TITLE, MenuView::default())?, opening: None })
    }

    pub fn window(&self) -> WindowId {
        self.surface.id()
    }

    /// Whose menu is open.
    pub fn pet(&self) -> Option<PetId> {
        self.opening.as_ref().map(|opening| opening.pet)
    }

    /// `area` is the work area. A menu too big for it gets a smaller scale.
    pub fn open(
        &mut self,
        display: &mut Display,
        entries: &[Entry<Command>],
        pet: PetId,
        at: Point,
        area: Rect,
        scale: u32,
    ) {
        self.close(display);
        let lay_out = |scale: u32| {
            let shrink = |length: i32| length / scale as i32;
            let room = Rect::new(0, 0, shrink(area.width), shrink(area.height));
            let corner = Point::new(shrink(at.x - area.x), shrink(at.y - area.y));
            let menu = Menu::open(display.ctx, entries.to_vec(), corner, room).named("PufferPet");
            (scale == 1 || room.covers(menu.bounds())).then_some((menu, scale))
        };
        let Some((menu, scale)) = (1..=scale).rev().find_map(lay_out) else { return };
        let mut view = self.surface.view();
        (view.menu, view.scale, view.ending) = (Some(menu), scale, None);
        drop(view);
        let since = Instant::now();
        self.opening = Some(Opening { pet, at, area, since, has_focus: false, pointer_left: Some(since) });
    }

    pub fn close(&mut self, display: &mut Display) {
        if self.opening.take().is_some() {
            display.desktop.return_keyboard();
            self.surface.hide(display);
            self.surface.view().menu = None;
            // Tells screen readers that it has gone.
            self.surface.repaint(display);
        }
    }

    pub fn react(&mut self, display: &mut Display, event: &WindowEvent) {
        let Some(opening) = &mut self.opening else { return };
        match *event {
            WindowEvent::Focused(false) if opening.has_focus && opening.since.elapsed() > FOCUS_SETTLES => {
                self.close(display)
            }
            WindowEvent::Focused(has_focus) => opening.has_focus = has_focus,
            WindowEvent::CursorEntered { .. } => opening.pointer_left = None,
            WindowEvent::CursorLeft { .. } => opening.pointer_left = Some(Instant::now()),
            _ => {}
        }
    }

    /// The open panels and the whole window, on the screen.
    fn on_screen(&self) -> Option<(Vec<Rect>, Rect)> {
        let view = self.surface.view();
        let area = self.opening.as_ref()?.area;
        let menu = view.menu.as_ref()?;
        let place = |rect: Rect| rect.scaled(view.scale as i32).shifted(area.x, area.y);
        Some((menu.open_panels().into_iter().map(place).collect(), place(menu.bounds())))
    }

    pub fn pressed_anywhere(&mut self, display: &mut Display, press: Point) {
        let (Some(opening), Some((panels, _))) = (&self.opening, self.on_screen()) else { return };
        // The press that opened the menu may be reported late.
        if press != opening.at && !panels.iter().any(|panel| panel.contains(press)) {
            self.close(display);
        }
    }

    /// Returns what the user chose.
    pub fn update(&mut self, display: &mut Display, composited: bool) -> Option<Command> {
        let (panels, window) = self.on_screen()?;
        let ending = self.surface.view().ending.take();
        let opening = self.opening.as_ref()?;
        let is_abandoned =
            !opening.has_focus && opening.pointer_left.is_some_and(|left| left.elapsed() > ABANDONED_AFTER);
        if ending.is_some() || is_abandoned {
            self.close(display);
            return if let Some(Outcome::Chosen(command)) = ending { Some(command) } else { None };
        }
        let parts = panels.iter().map(|panel| panel.shifted(-window.x, -window.y)).collect();
        let is_opening = self.surface.rect().is_none();
        let has_new_shape = self.surface.set_solid_parts(display, parts, composited);
        self.surface.show(display, window, has_new_shape && !composited);
        if is_opening {
            display.desktop.borrow_keyboard(self.surface.handle());
        }
        None
    }

    pub fn repaint(&self, display: &mut Display) {
        if self.opening.is_some() {
            self.surface.repaint(display);
        }
    }

    pub fn announce(&mut self, display: &mut Display, words: Option<&str>) {
        if self.surface.view().announcement.as_deref() != words {
            self.surface.view().announcement = words.map(String::from);
            self.surface.repaint(display);
        }
    }
}
