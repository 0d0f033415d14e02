//! What a pet has brought, on the desktop. The mouse on it never reaches egui, so it is painted only once.

use egui::{Ui, pos2};
use winit::window::WindowId;

use super::{
    cargo::{Cargo, INK},
    pet_window::Moment,
    picture_view::PictureView,
    surface::{Display, Surface, View},
};
use crate::{
    geometry::{Point, Rect},
    kit::{Canvas, Font},
    platform::{Layer, Picture},
    sprite::Sprite,
};

const WRITING: Rect = Rect::from_edges(16, 30, 160, 58);
/// A click may move it this many pixels.
const SLIP: f32 = 5.0;

struct CargoView {
    paper: PictureView,
    line: String,
    scale: u32,
}

impl View for CargoView {
    fn scale(&self) -> u32 {
        self.scale
    }

    fn ui(&mut self, ui: &mut Ui) {
        self.paper.ui(ui);
        let text = Font::Small.lines(ui, &self.line, WRITING.width as f32, 2);
        let middle = WRITING.center();
        Canvas::new(ui).text(pos2(middle.x as f32, middle.y as f32) - text.size() / 2.0, &text, INK);
    }
}

/// What letting go of the button means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Release {
    Nothing,
    Close,
    OpenParcel,
}

#[derive(Clone, Copy)]
enum Press {
    CloseBox,
    /// `grip` is from the window's corner, which was at `from`.
    Paper {
        grip: Point,
        from: Point,
    },
}

pub struct CargoWindow {
    pub cargo: Cargo,
    surface: Surface<CargoView>,
    /// In the picture's pixels.
    silhouette: Vec<Rect>,
    /// The scale and the compositing that its outline was made for.
    shaped_for: Option<(u32, bool)>,
    place: Rect,
    /// When the usual one left it no room.
    own_scale: Option<u32>,
    /// Where the window system last saw the pointer, from the window's corner.
    cursor: Point,
    press: Option<Press>,
}

impl CargoWindow {
    pub fn open(display: &mut Display, cargo: Cargo, place: Rect, own_scale: Option<u32>) -> Option<Self> {
        let sprite = Sprite { image: cargo.draw(), offset: Point::default() };
        let picture = Picture { image: &sprite.image, at: sprite.bounds(), is_smooth: false, opacity: 1.0 };
        let paper = PictureView::new(display.ctx, &picture);
        let view = CargoView { paper, line: cargo.line().to_owned(), scale: 1 };
        let (surface, silhouette) = (Surface::open(display, Layer::Note, cargo.title(), view)?, sprite.silhouette());
        Some(Self {
            cargo,
            surface,
            silhouette,
            shaped_for: None,
            place,
            own_scale,
            cursor: Point::default(),
            press: None,
        })
    }

    pub fn close(self, display: &mut Display) {
        self.surface.close(display);
    }

    pub fn window(&self) -> WindowId {
        self.surface.id()
    }

    pub fn move_to(&mut self, place: Rect) {
        self.place = place;
    }

    pub fn is_dragged(&self) -> bool {
        matches!(self.press, Some(Press::Paper { .. }))
    }

    pub fn cursor_moved(&mut self, in_window: Point) {
        self.cursor = in_window;
    }

    fn is_over_close_box(&self) -> bool {
        self.cargo.close_box().grown(1).scaled(self.surface.view().scale as i32).contains(self.cursor)
    }

    pub fn press(&mut self) {
        self.press = Some(if self.is_over_close_box() {
            Press::CloseBox
        } else {
            Press::Paper { grip: self.cursor, from: self.place.origin() }
        });
    }

    pub fn release(&mut self) -> Release {
        match self.press.take() {
            Some(Press::CloseBox) if self.is_over_close_box() => Release::Close,
            Some(Press::Paper { from, .. })
                if self.cargo == Cargo::Parcel && from.distance(self.place.origin()) < SLIP =>
            {
                Release::OpenParcel
            }
            _ => Release::Nothing,
        }
    }

    pub fn show(&mut self, display: &mut Display, moment: &Moment) {
        let mut home = self.place.center();
        if let (Some(Press::Paper { grip, .. }), Some(pointer)) = (self.press, moment.pointer) {
            (home, self.place.x, self.place.y) = (pointer.at, pointer.at.x - grip.x, pointer.at.y - grip.y);
        }
        let Some(monitor) = moment.scene.monitor_near(home).filter(|monitor| moment.allows(monitor)) else {
            // A hidden window hears of no release.
            self.press = None;
            return self.surface.hide(display);
        };
        let (scale, composited) = (self.own_scale.unwrap_or(moment.ui_scale(monitor)), moment.scene.composited);
        let has_changed = self.shaped_for.replace((scale, composited)) != Some((scale, composited));
        if has_changed {
            self.surface.view().scale = scale;
            let parts = self.silhouette.iter().map(|run| run.scaled(scale as i32)).collect();
            self.surface.set_solid_parts(display, parts, composited);
        }
        let [width, height] = self.cargo.size().map(|side| side * scale as i32);
        self.place = Rect { width, height, ..self.place }.moved_inside(monitor.work_area);
        self.surface.show(display, self.place, has_changed);
    }
}
