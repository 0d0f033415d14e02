//! The note from the real fridge, on the desktop. The mouse on it never reaches egui, so it is painted only once.

use egui::{ColorImage, TextureOptions, Ui, pos2};
use image::{Rgba, RgbaImage, imageops};
use winit::window::WindowId;

use super::{
    pet_window::Moment,
    picture_view::PictureView,
    surface::{Display, Surface, View},
};
use crate::{
    command::FridgeNote,
    content::adventure::{ICON, picture},
    geometry::{Point, Rect},
    kit::{Canvas, Font},
    platform::Layer,
    sprite::Sprite,
    theme::Color,
};

pub const SIZE: [i32; 2] = [176, 112];
const WRITING: Rect = Rect::from_edges(16, 30, 160, 58);
const SYMBOLS: [[i64; 2]; 4] = [[18, 64], [54, 64], [90, 64], [126, 64]];
const CLOSE_BOX: Rect = Rect::new(160, 2, 13, 13);
/// These two belong to the picture, whatever the theme.
const INK: Color = Color([0x2b, 0x1d, 0x3a]);
const CLOSE_BOX_FACE: Color = Color([0xff, 0xff, 0xff]);

struct NoteView {
    paper: PictureView,
    line: String,
    scale: u32,
}

impl View for NoteView {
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

fn draw(note: &FridgeNote) -> RgbaImage {
    let mut paper = picture("shared/fridge_note");
    for ((key, _), [x, y]) in note.symbols.iter().zip(SYMBOLS) {
        let symbol = picture(&format!("icons/{key}"));
        imageops::overlay(&mut paper, &*imageops::crop_imm(&symbol, 0, 0, ICON[0], ICON[1]), x, y);
    }
    let last = CLOSE_BOX.width as u32 - 1;
    let close_box = RgbaImage::from_fn(last + 1, last + 1, |x, y| {
        let inset = x.min(y).min(last - x).min(last - y);
        let is_inked = inset == 0 || inset >= 3 && (x == y || x + y == last);
        let Color([red, green, blue]) = if is_inked { INK } else { CLOSE_BOX_FACE };
        Rgba([red, green, blue, u8::MAX])
    });
    imageops::overlay(&mut paper, &close_box, CLOSE_BOX.x.into(), CLOSE_BOX.y.into());
    paper
}

#[derive(Clone, Copy)]
enum Press {
    CloseBox,
    /// From the window's corner.
    Paper(Point),
}

pub struct NoteWindow {
    surface: Surface<NoteView>,
    /// In the picture's pixels.
    silhouette: Vec<Rect>,
    /// The scale and the compositing that its outline was made for.
    shaped_for: Option<(u32, bool)>,
    place: Rect,
    /// Where the window system last saw the pointer, from the window's corner.
    cursor: Point,
    press: Option<Press>,
}

impl NoteWindow {
    pub fn open(display: &mut Display, note: &FridgeNote, place: Rect) -> Option<Self> {
        let view = NoteView { paper: PictureView::default(), line: String::new(), scale: 1 };
        let surface = Surface::open(display, Layer::Note, "PufferPet note", view)?;
        let mut window =
            Self { surface, silhouette: Vec::new(), shaped_for: None, place, cursor: Point::default(), press: None };
        window.write(display, note);
        Some(window)
    }

    pub fn write(&mut self, display: &Display, note: &FridgeNote) {
        let sprite = Sprite { image: draw(note), offset: Point::default() };
        let size = [sprite.image.width() as usize, sprite.image.height() as usize];
        let picture = ColorImage::from_rgba_unmultiplied(size, &sprite.image);
        let texture = Some(display.ctx.load_texture("note", picture, TextureOptions::NEAREST));
        (self.silhouette, self.shaped_for) = (sprite.silhouette(), None);
        let mut view = self.surface.view();
        (view.paper, view.line) = (PictureView { texture, at: sprite.bounds(), opacity: 1.0 }, note.line.clone());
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
        matches!(self.press, Some(Press::Paper(_)))
    }

    pub fn cursor_moved(&mut self, in_window: Point) {
        self.cursor = in_window;
    }

    fn is_over_close_box(&self) -> bool {
        CLOSE_BOX.grown(1).scaled(self.surface.view().scale as i32).contains(self.cursor)
    }

    pub fn press(&mut self) {
        self.press = Some(if self.is_over_close_box() { Press::CloseBox } else { Press::Paper(self.cursor) });
    }

    /// Returns whether the close box was clicked.
    pub fn release(&mut self) -> bool {
        matches!(self.press.take(), Some(Press::CloseBox)) && self.is_over_close_box()
    }

    pub fn show(&mut self, display: &mut Display, moment: &Moment) {
        let mut home = self.place.center();
        if let (Some(Press::Paper(grip)), Some(pointer)) = (self.press, moment.pointer) {
            (home, self.place.x, self.place.y) = (pointer.at, pointer.at.x - grip.x, pointer.at.y - grip.y);
        }
        let Some(monitor) = moment.scene.monitor_near(home).filter(|monitor| moment.allows(monitor)) else {
            // A hidden window hears of no release.
            self.press = None;
            return self.surface.hide(display);
        };
        let (scale, composited) = (moment.ui_scale(monitor), moment.scene.composited);
        let has_changed = self.shaped_for.replace((scale, composited)) != Some((scale, composited));
        if has_changed {
            self.surface.view().scale = scale;
            let parts = self.silhouette.iter().map(|run| run.scaled(scale as i32)).collect();
            self.surface.set_solid_parts(display, parts, composited);
        }
        let [width, height] = SIZE.map(|side| side * scale as i32);
        self.place = Rect { width, height, ..self.place }.moved_inside(monitor.work_area);
        self.surface.show(display, self.place, has_changed);
    }
}
