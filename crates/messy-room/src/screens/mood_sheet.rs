//! Paints a man's portrait or full figure in one of his moods.

use base::geometry::Point;
use egui::{Pos2, Rect, Ui, Vec2, vec2};
use kit::{Bevel, Canvas, SpriteSheet, layout::place_point};

use super::loaded_level::LoadedLevel;
use crate::{
    levels::pictures::{self, FIGURE, PORTRAIT},
    rules::ending::Mood,
};

/// A portrait is this wide and high, with its bevel.
pub const PORTRAIT_SIDE: f32 = PORTRAIT.1[0] as f32 + 2.0 * Bevel::WIDTH;
/// A figure's feet are at this point of its frame.
const FEET_IN_FRAME: Vec2 = vec2(20.0, 68.0);

/// Holds a man's portrait or full figure, with a frame for each mood. It paints no picture if his level has none.
pub struct MoodSheet(Option<SpriteSheet>);

impl MoodSheet {
    fn load(ui: &Ui, loaded: &LoadedLevel, kind: (&str, [u32; 2])) -> Self {
        Self(
            pictures::read_mood_sheet(&loaded.folder, kind)
                .map(|sheet| SpriteSheet::from_cell_size(ui, &sheet, kind.1)),
        )
    }

    pub fn portrait(ui: &Ui, loaded: &LoadedLevel) -> Self {
        Self::load(ui, loaded, PORTRAIT)
    }

    pub fn figure(ui: &Ui, loaded: &LoadedLevel) -> Self {
        Self::load(ui, loaded, FIGURE)
    }

    /// Paints as much of the face as fits in `frame`, at half size if the frame is small.
    pub fn paint_framed(&self, ui: &Ui, frame: Rect, mood: Mood) {
        let canvas = Canvas::new(ui);
        let inside = frame.shrink(Bevel::WIDTH);
        canvas.panel(frame, Bevel::Sunken, crate::levels::rulebook().colors.behind_portraits);
        let zoom = if inside.width() < PORTRAIT.1[0] as f32 { 0.5 } else { 1.0 };
        let corner = inside.center() - Vec2::splat(PORTRAIT.1[0] as f32 * zoom / 2.0);
        if let Some(sheet) = &self.0 {
            sheet.paint(&ui.painter().with_clip_rect(inside), [mood as usize, 0], corner, zoom);
        }
    }

    /// Paints the figure with its feet at `feet`, in a room whose top left corner is at `room`.
    pub fn paint_standing(&self, ui: &Ui, room: Pos2, feet: Point, mood: Mood) {
        if let Some(sheet) = &self.0 {
            sheet.paint(ui.painter(), [mood as usize, 0], place_point(room, feet) - FEET_IN_FRAME, 1.0);
        }
    }
}
