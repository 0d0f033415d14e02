//! A level with its pictures, and the room as it stands at one moment.

use base::{
    color::Color,
    files::folder::Folder,
    geometry::{self, Point},
    locale::Message,
    sprite::{Collage, Sprite},
};
use egui::{Color32, Pos2, Rect, Ui, Vec2, vec2};
use image::RgbaImage;
use kit::{
    Bevel, Canvas, Sheet, color32,
    game::{Host, Stage, icons::all_icons},
    layout::place_point,
};

use crate::{
    levels::{
        Source,
        pictures::{self, FIGURE, PORTRAIT, Pictures, ROOM_SIZE},
    },
    rules::{
        Game, Level,
        homecoming::Mood,
        looks::{self, Layer},
    },
};

pub const SIZE: Vec2 = vec2(ROOM_SIZE[0] as f32, ROOM_SIZE[1] as f32);
pub const PORTRAIT_SIDE: f32 = PORTRAIT.1[0] as f32 + 2.0 * Bevel::WIDTH;
/// Where a figure's feet are in its frame.
const FEET: Vec2 = vec2(20.0, 68.0);
/// The usual outline is a light one, which is lost on white walls.
const OUTLINE_WHEN_PALE: Color = Color([0xFF, 0x28, 0xAA]);

#[derive(Clone)]
pub struct Setting {
    pub level: Level,
    folder: Folder,
}

impl Setting {
    /// Fails with the first mistake.
    pub fn load(source: &Source) -> Result<Self, Message> {
        let level = source.load().map_err(|mut mistakes| mistakes.swap_remove(0))?;
        Ok(Self { level, folder: source.folder.clone() })
    }
}

/// A man's portrait or figure, if his level has one.
pub struct Likeness(Option<Sheet>);

impl Likeness {
    fn load(ui: &Ui, setting: &Setting, kind: (&str, [u32; 2])) -> Self {
        Self(pictures::moods(&setting.folder, kind).map(|sheet| Sheet::of_cells(ui, &sheet, kind.1)))
    }

    pub fn portrait(ui: &Ui, setting: &Setting) -> Self {
        Self::load(ui, setting, PORTRAIT)
    }

    pub fn figure(ui: &Ui, setting: &Setting) -> Self {
        Self::load(ui, setting, FIGURE)
    }

    /// As much of the face as fits in `frame`.
    pub fn paint_framed(&self, ui: &Ui, frame: Rect, mood: Mood) {
        let canvas = Canvas::new(ui);
        let inside = frame.shrink(Bevel::WIDTH);
        canvas.panel(frame, Bevel::Sunken, crate::levels::rulebook().look.behind_portraits);
        let zoom = if inside.width() < PORTRAIT.1[0] as f32 { 0.5 } else { 1.0 };
        let corner = inside.center() - Vec2::splat(PORTRAIT.1[0] as f32 * zoom / 2.0);
        if let Some(sheet) = &self.0 {
            sheet.paint(&ui.painter().with_clip_rect(inside), [mood as usize, 0], corner, zoom);
        }
    }

    pub fn paint_standing(&self, ui: &Ui, room: Pos2, feet: Point, mood: Mood) {
        if let Some(sheet) = &self.0 {
            sheet.paint(ui.painter(), [mood as usize, 0], place_point(room, feet) - FEET, 1.0);
        }
    }
}

#[derive(PartialEq)]
pub struct Moment {
    layers: Vec<Layer>,
    hour: usize,
    is_night: bool,
}

#[derive(Default)]
pub struct Scenery {
    pub stage: Stage<Moment>,
    pictures: Option<Pictures>,
    tint: Color32,
    /// Judged once for these pictures, so that the outline keeps its colour as the room is tidied.
    is_pale: Option<bool>,
}

/// The sky's frame: it darkens as his return nears.
pub fn hour(level: &Level, game: &Game) -> usize {
    let hours = level.rules.look.dusk.len();
    let spent = level.room.minutes.saturating_sub(game.minutes_left);
    (usize::from(spent) * hours / usize::from(level.room.minutes)).min(hours - 1)
}

impl Scenery {
    pub fn set(&mut self, host: &Host, setting: &Setting, game: &Game, hour: usize, beat: usize) {
        let level = &setting.level;
        let is_night = host.is_night();
        if self.pictures.take_if(|pictures| pictures.is_night() != is_night).is_some() {
            self.is_pale = None;
        }
        let pictures = self.pictures.get_or_insert_with(|| Pictures::new(setting.folder.clone(), is_night));
        let moment = Moment { layers: looks::layers(level, game), hour, is_night };
        self.stage.set(moment, beat, level.room.items.len(), |moment| {
            let collage = compose(level, pictures, moment, beat);
            self.is_pale.get_or_insert_with(|| is_pale(collage.image()));
            collage
        });
        self.tint = color32(level.rules.look.dusk[if is_night { 0 } else { hour }]);
    }

    pub fn paint(&mut self, ui: &Ui, level: &Level, rect: Rect, outlined: Vec<usize>) {
        let line = if self.is_pale == Some(true) { OUTLINE_WHEN_PALE } else { level.rules.look.outline };
        self.stage.paint(ui, rect, outlined, line, self.tint);
    }
}

/// Whether a fifth of the picture is nearly white. A room fills little more than half of it.
fn is_pale(picture: &RgbaImage) -> bool {
    let is_light = |pixel: &&image::Rgba<u8>| pixel.0[..3].iter().map(|&part| u16::from(part)).sum::<u16>() > 3 * 190;
    picture.pixels().filter(is_light).count() * 5 > picture.pixels().len()
}

fn compose(level: &Level, pictures: &mut Pictures, moment: &Moment, beat: usize) -> Collage {
    let mut collage = Collage::new(ROOM_SIZE, level.rules.look.surround);
    let mut icons: Option<RgbaImage> = None;
    for Layer { picture: name, item } in &moment.layers {
        let frames = pictures.frames(name);
        let frame = if name == looks::SKY { moment.hour.min(frames.len().saturating_sub(1)) } else { beat };
        match (frames.get(frame % frames.len().max(1)), item) {
            (Some(sprite), _) => collage.lay(sprite, *item),
            (None, Some(index)) => {
                collage.lay(&stand_in(level, *index, icons.get_or_insert_with(all_icons)), *item);
            }
            (None, None) => {}
        }
    }
    collage
}

/// An item that has no picture yet waits in a row, as the icon of its first action, so that a level can be tried early.
fn stand_in(level: &Level, index: usize, icons: &RgbaImage) -> Sprite {
    let action = level.room.items[index].offers.first().and_then(|offer| level.rules.actions.get(&offer.action));
    let cell = geometry::Rect::new(action.map_or(0, |action| action.icon as i32) * 16, 0, 16, 16);
    Sprite::cut_from(icons, cell, Point::new(-70 - index as i32 % 10 * 32, -70 - index as i32 / 10 * 32))
}
