//! What a pet has brought, on the desktop. The mouse on it never reaches egui, so it is painted only once.

use base::{
    color::Color,
    geometry::{Point, Rect},
    sprite::Sprite,
};
use desktop::{Layer, Picture};
use egui::{Ui, pos2};
use image::{Rgba, RgbaImage, imageops};
use kit::{
    Canvas, Font,
    game::{Caption, Delivery},
};
use winit::window::WindowId;

use super::{
    pet_window::Moment,
    picture_view::PictureView,
    surface::{Display, Surface, View},
};
use crate::command::Window;

const CLOSE_BOX_SIDE: u32 = 13;
/// The close box belongs to the picture, so its colours do not follow the theme.
const CLOSE_BOX_INK: Color = Color([0x2b, 0x1d, 0x3a]);
const CLOSE_BOX_FACE: Color = Color([0xff, 0xff, 0xff]);
/// A click may move it this many pixels.
const SLIP: f32 = 5.0;

struct CarriedView {
    paper: PictureView,
    caption: Option<Caption>,
    scale: u32,
}

impl View for CarriedView {
    fn scale(&self) -> u32 {
        self.scale
    }

    fn ui(&mut self, ui: &mut Ui) {
        self.paper.ui(ui);
        let Some(Caption { text, area, ink }) = &self.caption else { return };
        let text = Font::Small.lines(ui, text, area.width as f32, 2);
        let middle = area.center();
        Canvas::new(ui).text(pos2(middle.x as f32, middle.y as f32) - text.size() / 2.0, &text, *ink);
    }
}

fn close_box_of(delivery: &Delivery) -> Rect {
    let side = CLOSE_BOX_SIDE as i32;
    Rect::new(delivery.picture.size()[0] - side - 3, 2, side, side)
}

fn with_close_box(delivery: &Delivery) -> RgbaImage {
    let last = CLOSE_BOX_SIDE - 1;
    let close_box = RgbaImage::from_fn(last + 1, last + 1, |x, y| {
        let inset = x.min(y).min(last - x).min(last - y);
        let is_inked = inset == 0 || inset >= 3 && (x == y || x + y == last);
        let Color([red, green, blue]) = if is_inked { CLOSE_BOX_INK } else { CLOSE_BOX_FACE };
        Rgba([red, green, blue, u8::MAX])
    });
    let mut whole = delivery.picture.to_image();
    let place = close_box_of(delivery);
    imageops::overlay(&mut whole, &close_box, place.x.into(), place.y.into());
    whole
}

/// What letting go of the button means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Release {
    Nothing,
    Close,
    Open(Window),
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

pub struct CarriedWindow {
    pub delivery: Delivery,
    surface: Surface<CarriedView>,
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

impl CarriedWindow {
    pub fn open(display: &mut Display, delivery: Delivery, place: Rect, own_scale: Option<u32>) -> Option<Self> {
        let sprite = Sprite { image: with_close_box(&delivery), offset: Point::default() };
        let picture = Picture { image: &sprite.image, at: sprite.bounds(), is_smooth: false, opacity: 1.0 };
        let paper = PictureView::new(display.ctx, &picture);
        let view = CarriedView { paper, caption: delivery.caption.clone(), scale: 1 };
        let surface = Surface::open(display, Layer::Note, &delivery.window_title, view)?;
        let silhouette = sprite.silhouette();
        Some(Self {
            delivery,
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
        close_box_of(&self.delivery).grown(1).scaled(self.surface.view().scale as i32).contains(self.cursor)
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
            Some(Press::Paper { from, .. }) if from.distance(self.place.origin()) < SLIP => {
                let offered = self.delivery.offer.as_ref().and_then(|offer| Window::named(&offer.window));
                offered.map_or(Release::Nothing, Release::Open)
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
        let scale = self.own_scale.unwrap_or(moment.ui_scale(monitor));
        let composited = moment.scene.composited;
        let has_changed = self.shaped_for.replace((scale, composited)) != Some((scale, composited));
        if has_changed {
            self.surface.view().scale = scale;
            let parts = self.silhouette.iter().map(|run| run.scaled(scale as i32)).collect();
            self.surface.set_solid_parts(display, parts, composited);
        }
        let [width, height] = self.delivery.picture.size().map(|side| side * scale as i32);
        self.place = Rect { width, height, ..self.place }.moved_inside(monitor.work_area);
        self.surface.show(display, self.place, has_changed);
    }
}
