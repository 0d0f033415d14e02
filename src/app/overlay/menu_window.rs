//! Shows the right-click menu. Its window always exists, so opening it costs only a paint.

use std::time::{Duration, Instant};

use base::geometry::{Point, Rect};
use desktop::OverlayLayer;
use egui::{Color32, Mesh, Pos2, Role, Sense, Ui, Vec2, WidgetInfo, accesskit::Live};
use kit::{
    UiScale,
    menu::{Menu, MenuEntry, MenuOutcome},
};
use winit::{event::WindowEvent, window::WindowId};

use super::surface::{DisplayContext, MENU_TITLE, OverlayView, Surface};
use crate::{command::Command, companion::pet::PetId};

/// Wayland compositors take the focus back at once. That is not the user choosing another window.
const FOCUS_GRACE_PERIOD: Duration = Duration::from_millis(500);
/// Without the focus, neither Escape nor a click on a native Wayland window reaches us.
const ABANDONED_AFTER: Duration = Duration::from_secs(2);
/// A menu without the focus waits this long for the pointer to move on it.
const UNVISITED_AFTER: Duration = Duration::from_secs(5);

/// Paints the right-click menu, and remembers how the user ended it.
#[derive(Default)]
struct MenuView {
    menu: Option<Menu<Command>>,
    scale: UiScale,
    final_outcome: Option<MenuOutcome<Command>>,
    /// Repeats the bubble's words, because screen readers cannot see the bubble's own window.
    announcement: Option<String>,
}

impl OverlayView for MenuView {
    fn scale(&self) -> UiScale {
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
        if outcome != MenuOutcome::Open {
            self.final_outcome.get_or_insert(outcome);
        }
    }
}

/// Software OpenGL builds its shaders for the first triangle, which the first right-click should not wait for.
fn warm_up_shaders(ui: &Ui) {
    // This is a mesh, because egui leaves out a transparent rectangle.
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(egui::Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0)), Color32::TRANSPARENT);
    ui.painter().add(mesh);
}

/// Records for which pet, where and when the menu was opened, and whether it still has the focus and the pointer.
struct OpenMenu {
    pet: PetId,
    at: Point,
    /// This is the monitor's work area. The menu counts its UI pixels from its corner.
    area: Rect,
    since: Instant,
    has_focus: bool,
    /// This is unset while the pointer is on the menu.
    abandoned_at: Option<Instant>,
}

/// Owns the window of the right-click menu.
pub struct MenuWindow {
    surface: Surface<MenuView>,
    open_menu: Option<OpenMenu>,
}

impl MenuWindow {
    pub fn new(display: &mut DisplayContext) -> Option<Self> {
        Some(Self {
            surface: Surface::open(display, OverlayLayer::Menu, MENU_TITLE, MenuView::default())?,
            open_menu: None,
        })
    }

    pub fn destroy(self, display: &mut DisplayContext) {
        self.surface.close(display);
    }

    pub fn window(&self) -> WindowId {
        self.surface.id()
    }

    /// Returns the pet whose menu is open.
    pub fn pet(&self) -> Option<PetId> {
        self.open_menu.as_ref().map(|open_menu| open_menu.pet)
    }

    /// Opens the menu at `at` within the work area `area`. A menu too big for that gets a smaller scale.
    pub fn open(
        &mut self,
        display: &mut DisplayContext,
        entries: &[MenuEntry<Command>],
        pet: PetId,
        at: Point,
        area: Rect,
        scale: UiScale,
    ) {
        self.close(display);
        let lay_out = |scale: UiScale| {
            let shrink = |length: i32| scale.points(length);
            let room = Rect::new(0, 0, shrink(area.width), shrink(area.height));
            let corner = Point::new(shrink(at.x - area.x), shrink(at.y - area.y));
            let menu = scale.measuring(display.ctx, || Menu::open(display.ctx, entries.to_vec(), corner, room));
            let menu = menu.named("PufferPet");
            (scale == UiScale::default() || room.covers(menu.bounds())).then_some((menu, scale))
        };
        let Some((menu, scale)) = scale.and_smaller().find_map(lay_out) else { return };
        let mut view = self.surface.view();
        view.menu = Some(menu);
        view.scale = scale;
        view.final_outcome = None;
        drop(view);
        let since = Instant::now();
        self.open_menu =
            Some(OpenMenu { pet, at, area, since, has_focus: false, abandoned_at: Some(since + UNVISITED_AFTER) });
    }

    pub fn close(&mut self, display: &mut DisplayContext) {
        if self.open_menu.take().is_some() {
            display.desktop.return_keyboard();
            self.surface.hide(display);
            self.surface.view().menu = None;
            // Tells screen readers that it has gone.
            self.surface.repaint(display);
        }
    }

    pub fn handle_window_event(&mut self, display: &mut DisplayContext, event: &WindowEvent) {
        let Some(open_menu) = &mut self.open_menu else { return };
        match *event {
            WindowEvent::Focused(false) if open_menu.has_focus && open_menu.since.elapsed() > FOCUS_GRACE_PERIOD => {
                self.close(display)
            }
            WindowEvent::Focused(has_focus) => open_menu.has_focus = has_focus,
            // XWayland reports no leaving of a window that has only opened under the pointer, so entering proves nothing.
            WindowEvent::CursorMoved { position, .. } => {
                let on_screen = |rect: Rect| Point::new(rect.x + position.x as i32, rect.y + position.y as i32);
                if self.surface.rect().map(on_screen) != Some(open_menu.at) {
                    open_menu.abandoned_at = None;
                }
            }
            WindowEvent::CursorLeft { .. } => open_menu.abandoned_at = Some(Instant::now() + ABANDONED_AFTER),
            _ => {}
        }
    }

    /// Returns the places on the screen of the open panels and of the whole window.
    fn on_screen(&self) -> Option<(Vec<Rect>, Rect)> {
        let view = self.surface.view();
        let area = self.open_menu.as_ref()?.area;
        let menu = view.menu.as_ref()?;
        let bounds = menu.bounds();
        // Panels are rounded to screen pixels from the window's corner, as they are when they are painted.
        let in_window = |rect: Rect| view.scale.rect_in_pixels(rect.shifted(-bounds.x, -bounds.y));
        let corner = view.scale.rect_in_pixels(bounds).shifted(area.x, area.y);
        let window = in_window(bounds).shifted(corner.x, corner.y).moved_inside(area);
        let panels = menu.open_panels().into_iter().map(|panel| in_window(panel).shifted(window.x, window.y));
        Some((panels.collect(), window))
    }

    pub fn close_if_pressed_outside(&mut self, display: &mut DisplayContext, press: Point) {
        let Some(open_menu) = &self.open_menu else { return };
        let Some((panels, _)) = self.on_screen() else { return };
        // The press that opened the menu may be reported late.
        if press != open_menu.at && !panels.iter().any(|panel| panel.contains(press)) {
            self.close(display);
        }
    }

    /// Returns what the user chose.
    pub fn update(&mut self, display: &mut DisplayContext, composited: bool) -> Option<Command> {
        let (panels, window) = self.on_screen()?;
        let final_outcome = self.surface.view().final_outcome.take();
        let open_menu = self.open_menu.as_ref()?;
        let is_abandoned = !open_menu.has_focus && open_menu.abandoned_at.is_some_and(|time| Instant::now() > time);
        if final_outcome.is_some() || is_abandoned {
            self.close(display);
            return if let Some(MenuOutcome::Chosen(command)) = final_outcome { Some(command) } else { None };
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

    pub fn repaint(&self, display: &mut DisplayContext) {
        if self.open_menu.is_some() {
            self.surface.repaint(display);
        }
    }

    /// Gives screen readers the words of the bubble.
    pub fn announce(&mut self, display: &mut DisplayContext, words: Option<&str>) {
        if self.surface.view().announcement.as_deref() != words {
            self.surface.view().announcement = words.map(String::from);
            self.surface.repaint(display);
        }
    }
}
