//! Installs the pixel font Galmuri, and lays text out in it.

use std::sync::{Arc, LazyLock};

use egui::{
    Color32, Context, FallbackRequest, FontData, FontDefinitions, FontFamily, FontId, FontProvider, FontTweak, Galley,
    TextFormat, Vec2, epaint::text::PlacedRow, text::LayoutJob,
};
use egui_system_font_provider::SystemFontProvider;

use crate::UiScale;

/// A line of regular or bold text is this tall.
pub const LINE_HEIGHT: f32 = 16.0;

const REGULAR: &str = "Galmuri11";
const BOLD: &str = "Galmuri11-Bold";
const SMALL: &str = "Galmuri9";
/// These three stand in for those above when the scale has large fonts.
const LARGE_REGULAR: &str = "Galmuri14";
const LARGE_BOLD: &str = "Galmuri14-Bold";
const LARGE_SMALL: &str = "Galmuri11 among large fonts";

static GALMURI_9: &[u8] = include_bytes!("../../../assets/fonts/Galmuri9.ttf");
static GALMURI_11: &[u8] = include_bytes!("../../../assets/fonts/Galmuri11.ttf");
static GALMURI_11_BOLD: &[u8] = include_bytes!("../../../assets/fonts/Galmuri11-Bold.ttf");
/// `scripts/make-large-fonts` makes this and the next.
static GALMURI_14: &[u8] = include_bytes!("../../../assets/fonts/Galmuri14-Subset.ttf");
static GALMURI_14_BOLD: &[u8] = include_bytes!("../../../assets/fonts/Galmuri14-Subset-Bold.ttf");

/// Listing the system's fonts costs time and memory, so it waits for the first glyph that Galmuri lacks.
static SYSTEM_FONTS: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);

/// Names one of the kit's fonts. Its methods lay text out in that font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Regular,
    Bold,
    Small,
    /// This is the bold font at twice the size.
    Headline,
}

impl Font {
    /// Returns egui's id for the font. Galmuri is sharp only at whole multiples of these sizes.
    pub fn id(self, scale: UiScale) -> FontId {
        let (size, face) = match (self, scale.has_large_fonts()) {
            (Self::Regular, false) => return FontId::proportional(12.0),
            (Self::Bold, false) => (12.0, BOLD),
            (Self::Headline, false) => (24.0, BOLD),
            (Self::Small, false) => (10.0, SMALL),
            (Self::Regular, true) => (12.0, LARGE_REGULAR),
            (Self::Bold, true) => (12.0, LARGE_BOLD),
            (Self::Headline, true) => (24.0, LARGE_BOLD),
            (Self::Small, true) => (12.0, LARGE_SMALL),
        };
        FontId::new(size, FontFamily::Name(face.into()))
    }

    /// Lays `text` out on one line, which ends in an ellipsis if it would be wider than `width`.
    pub fn line(self, ctx: &Context, text: &str, width: f32) -> Arc<Galley> {
        let mut job = self.job(ctx, &text.replace(char::is_control, " "), width);
        job.wrap.max_rows = 1;
        job.wrap.break_anywhere = true;
        self.layout_with_ellipsis(ctx, job)
    }

    /// Returns the width of `text` on one line.
    pub fn width(self, ctx: &Context, text: &str) -> f32 {
        self.line(ctx, text, f32::INFINITY).size().x.ceil()
    }

    /// Lays `text` out on as many lines of `width` as it needs.
    pub fn wrapped(self, ctx: &Context, text: &str, width: f32) -> Arc<Galley> {
        let job = self.job(ctx, text, width);
        ctx.fonts_mut(|fonts| fonts.layout_job(job))
    }

    /// Wraps `text`, and ends it in an ellipsis if it would take more than `max_lines` lines.
    pub fn lines(self, ctx: &Context, text: &str, width: f32, max_lines: usize) -> Arc<Galley> {
        let mut job = self.job(ctx, text, width);
        job.wrap.max_rows = max_lines;
        self.layout_with_ellipsis(ctx, job)
    }

    /// Lays out a job that may be cut short. egui ends a cut with a single character, which is lowered here to where a
    /// full stop sits.
    fn layout_with_ellipsis(self, ctx: &Context, job: LayoutJob) -> Arc<Galley> {
        let mut galley = ctx.fonts_mut(|fonts| fonts.layout_job(job));
        if galley.elided
            && let Some(full_stop) = self.wrapped(ctx, ".", f32::INFINITY).rows.first()
            && let Some(last_row) = Arc::make_mut(&mut galley).rows.last_mut()
            && let Some(ellipsis) = last_row.glyphs.last().filter(|glyph| glyph.chr == '…').copied()
        {
            let visuals = &mut Arc::make_mut(&mut last_row.row).visuals;
            let corners = &mut visuals.mesh.vertices[ellipsis.first_vertex as usize..visuals.glyph_vertex_range.end];
            let bottom = corners.iter().map(|corner| corner.pos.y).fold(0.0, f32::max);
            corners.iter_mut().for_each(|corner| corner.pos.y += full_stop.visuals.mesh_bounds.bottom() - bottom);
            visuals.mesh_bounds = visuals.mesh.calc_bounds();
        }
        galley
    }

    /// Splits `text` into parts that each fit `room` when wrapped.
    pub fn pages(self, ctx: &Context, text: &str, room: Vec2) -> Vec<String> {
        let galley = self.wrapped(ctx, text, room.x);
        let rows_per_page = (room.y / (galley.size().y / galley.rows.len().max(1) as f32) + 0.01).max(1.0) as usize;
        let row_text = |row: &PlacedRow| row.text() + if row.ends_with_newline { "\n" } else { "" };
        galley
            .rows
            .chunks(rows_per_page)
            .map(|rows| rows.iter().map(row_text).collect::<String>().trim_end().to_owned())
            .collect()
    }

    /// Wraps the whole of `text`, but leaves all except its first `letters` characters invisible.
    pub fn partly_shown(self, ctx: &Context, text: &str, width: f32, letters: usize) -> Arc<Galley> {
        let text = expand_ellipses(text);
        let (shown, hidden) = text.split_at(text.char_indices().nth(letters).map_or(text.len(), |(at, _)| at));
        let mut job = self.job(ctx, shown, width);
        job.append(hidden, 0.0, TextFormat::simple(self.id(UiScale::of(ctx)), Color32::TRANSPARENT));
        ctx.fonts_mut(|fonts| fonts.layout_job(job))
    }

    /// Makes the layout job for wrapped text. The colour is left for the painter to choose.
    pub(super) fn job(self, ctx: &Context, text: &str, width: f32) -> LayoutJob {
        LayoutJob::simple(expand_ellipses(text), self.id(UiScale::of(ctx)), Color32::PLACEHOLDER, width.max(1.0))
    }
}

/// Replaces each ellipsis with three full stops, which sit on the baseline. Galmuri draws an ellipsis at mid height, as
/// Korean does.
pub(super) fn expand_ellipses(text: &str) -> String {
    text.replace('…', "...")
}

/// Makes Galmuri the context's font, with the system's fonts for any character that it lacks.
pub(super) fn install(ctx: &Context) {
    let mut definitions = FontDefinitions::empty();
    let dot = UiScale::for_system(1.25).dot();
    // Galmuri's whole line gap is below the text, and the offset centres capitals in their line.
    for (name, bytes, scale, y_offset) in [
        (REGULAR, GALMURI_11, 1.0, 1.0),
        (BOLD, GALMURI_11_BOLD, 1.0, 1.0),
        (SMALL, GALMURI_9, 1.0, 1.0),
        (LARGE_REGULAR, GALMURI_14, 1.0, 2.0 * dot),
        (LARGE_BOLD, GALMURI_14_BOLD, 1.0, 2.0 * dot),
        (LARGE_SMALL, GALMURI_11, dot, dot),
    ] {
        let tweak = FontTweak { scale, y_offset, ..Default::default() };
        definitions.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
    }
    let named = |name: &str| FontFamily::Name(name.into());
    for (family, names) in [
        (FontFamily::Proportional, [REGULAR].as_slice()),
        (FontFamily::Monospace, &[REGULAR]),
        (named(BOLD), &[BOLD, REGULAR]),
        (named(SMALL), &[SMALL]),
        (named(LARGE_REGULAR), &[LARGE_REGULAR, LARGE_SMALL]),
        (named(LARGE_BOLD), &[LARGE_BOLD, LARGE_SMALL]),
        (named(LARGE_SMALL), &[LARGE_SMALL]),
    ] {
        definitions.families.insert(family, names.iter().map(|&name| name.to_owned()).collect());
    }
    ctx.set_fonts(definitions);
    ctx.add_font_provider(Arc::new(|request: &FallbackRequest<'_>| SYSTEM_FONTS.font_for(request)));
}
