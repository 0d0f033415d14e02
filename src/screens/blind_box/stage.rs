//! Paints the theatre, the box and what comes out of it.

use base::color::Color;
use egui::{Context, Mesh, Painter, Pos2, Rect, Ui, Vec2, pos2, vec2};
use kit::{
    Bevel, Canvas, Sheet, color32,
    theme::{Theme, ThemeMode},
};

use super::{
    Prize,
    dye::Dye,
    effects::{self, GLITTER_COUNT, Speck},
    script::{BoxFrame, Fanfare, Moment},
};
use crate::{
    companion::{
        pet::{self, Kind},
        species::Animation,
    },
    content::picture,
    screens::pets::{Pass, Shot},
};

/// UI pixels to one of the art's, in which the lengths below are.
const ZOOM: f32 = 2.0;
const ART: Vec2 = vec2(160.0, 112.0);
pub const SIZE: Vec2 = vec2(ART.x * ZOOM + 2.0 * Bevel::WIDTH, ART.y * ZOOM + 2.0 * Bevel::WIDTH);
const BOX_CELL: Pos2 = pos2(36.0, 19.0);
/// The middle of the open box's front edge.
const MOUTH: Pos2 = pos2(80.0, 65.0);
const GLITTER_CENTER: Vec2 = vec2(4.0, 4.0);
/// How long the pet takes to jump out, in seconds.
const JUMP: f32 = 0.55;
const DIMMEST: f32 = 0.55;

pub struct Stage {
    theme: Theme,
    dye: Dye,
    backdrop: Sheet,
    curtains: Sheet,
    boxes: Sheet,
    glitter: Sheet,
}

impl Stage {
    pub fn new(ctx: &Context, theme: &Theme) -> Self {
        let dye = Dye::new(&theme.colors);
        let dyed = |name, columns| Sheet::new(ctx, &dye.picture(name), [columns, 2]);
        let backdrop = dyed("stage", 1);
        let curtains = dyed("curtains", 1);
        let boxes = dyed("box", BoxFrame::COUNT);
        let glitter = Sheet::new(ctx, &picture("glitter"), [GLITTER_COUNT, 1]);
        Self { theme: theme.clone(), dye, backdrop, curtains, boxes, glitter }
    }

    pub fn is_for(&self, theme: &Theme) -> bool {
        self.theme == *theme
    }

    pub fn paint(&self, ui: &Ui, pass: &mut Pass, rect: Rect, moment: Moment) {
        let canvas = Canvas::new(ui);
        let inside = rect.shrink(Bevel::WIDTH);
        canvas.panel(rect, Bevel::Sunken, self.dye.darkest);
        let scene = Scene { stage: self, painter: ui.painter_at(inside), corner: inside.min, row: pass.sheet_row() };
        scene.cell(&self.backdrop, 0, Pos2::ZERO);
        match moment {
            Moment::Waiting => scene.the_box(BoxFrame::Shut, Vec2::ZERO),
            Moment::Shaking(prize, seconds) => {
                // Loads now, so that the reveal does not stutter.
                pass.cache.films.get(ui, pass.snapshot, shot(prize, Animation::Happy));
                scene.dim((seconds * 0.3).min(DIMMEST));
                scene.the_box(prize.fanfare.box_frame(seconds), Vec2::ZERO);
            }
            Moment::Celebrating(prize, seconds) => {
                let fanfare = prize.fanfare;
                scene.house_lights(fanfare, seconds);
                scene.specks(effects::confetti(fanfare.confetti, seconds, fanfare.celebration));
                scene.the_box(BoxFrame::Open, Vec2::ZERO);
                scene.pet(ui, pass, shot(prize, Animation::Happy), seconds);
                let lid = if seconds < 0.1 { BoxFrame::Lid } else { BoxFrame::TumblingLid };
                scene.the_box(lid, vec2(90.0 * seconds, -24.0 - 190.0 * seconds));
                scene.specks(effects::sparkles(fanfare.sparkles, seconds));
            }
            Moment::Resting(prize) => {
                let end = prize.fanfare.celebration;
                scene.house_lights(prize.fanfare, end);
                scene.the_box(BoxFrame::Open, Vec2::ZERO);
                scene.pet(ui, pass, shot(prize, Animation::Sleep), end);
                scene.specks(effects::sparkles(prize.fanfare.sparkles, end));
            }
        }
        scene.cell(&self.curtains, 0, Pos2::ZERO);
    }
}

/// In the colours that it will wake with: dormant grey would hide a shiny one.
fn shot(prize: &Prize, animation: Animation) -> Shot {
    let kind = Kind { species: prize.pet.species.clone(), stage: pet::Stage::Baby, shiny: prize.pet.shiny };
    Shot::Playing(kind, animation)
}

/// One painting of the stage, on whole art pixels.
struct Scene<'a> {
    stage: &'a Stage,
    painter: Painter,
    corner: Pos2,
    row: usize,
}

impl Scene<'_> {
    fn on_screen(&self, point: Pos2) -> Pos2 {
        self.corner + point.round().to_vec2() * ZOOM
    }

    fn cell(&self, sheet: &Sheet, column: usize, corner: Pos2) {
        sheet.paint(&self.painter, [column, self.row], self.on_screen(corner), ZOOM);
    }

    fn the_box(&self, frame: BoxFrame, moved: Vec2) {
        self.cell(&self.stage.boxes, frame as usize, BOX_CELL + moved);
    }

    fn veil(&self, rects: &[Rect], color: Color, opacity: f32) {
        let mut mesh = Mesh::default();
        for rect in rects {
            let rect = Rect::from_min_max(self.on_screen(rect.min), self.on_screen(rect.max));
            mesh.add_colored_rect(rect, color32(color).gamma_multiply(opacity));
        }
        self.painter.add(mesh);
    }

    fn dim(&self, opacity: f32) {
        self.veil(&[Rect::from_min_size(Pos2::ZERO, ART)], self.stage.dye.darkest, opacity);
    }

    /// They stay down for rays, and come back up without them.
    fn house_lights(&self, fanfare: Fanfare, seconds: f32) {
        let Stage { dye, theme, .. } = self.stage;
        if fanfare.rays == 0 {
            self.dim((DIMMEST - seconds * 2.0).max(0.0));
        } else {
            self.dim(DIMMEST);
            let color = match theme.mode {
                _ if fanfare.is_golden => dye.gold,
                ThemeMode::Normal => dye.lightest,
                ThemeMode::Halloween => theme.colors.highlight,
            };
            let center = MOUTH - vec2(0.0, 16.0);
            let grown = (seconds / 0.4).min(1.0);
            for reach in [110.0, 66.0, 48.0] {
                self.veil(&effects::rays(fanfare.rays, center, reach * grown, seconds * 0.8, ART), color, 0.42);
            }
        }
    }

    /// It jumps out from behind the box's front, and comes down on top.
    fn pet(&self, ui: &Ui, pass: &mut Pass, shot: Shot, seconds: f32) {
        let left = 1.0 - (seconds / JUMP).min(1.0);
        let feet = MOUTH + vec2(0.0, 120.0 * left * left - 80.0 * left);
        let above_the_box = self.painter.clip_rect().with_max_y(self.on_screen(MOUTH).y);
        let is_still = pass.is_still();
        let film = pass.cache.films.get(ui, pass.snapshot, shot);
        let zoom = film.zoom_to_fit(ZOOM, SIZE);
        film.play(ui, &self.painter.with_clip_rect(above_the_box), self.on_screen(feet), zoom, is_still);
    }

    fn specks(&self, specks: impl Iterator<Item = Speck>) {
        for (column, away) in specks {
            self.stage.glitter.paint(&self.painter, [column, 0], self.on_screen(MOUTH + away - GLITTER_CENTER), ZOOM);
        }
    }
}
