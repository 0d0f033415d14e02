use std::sync::{Arc, LazyLock};

use egui::{
    Color32, Context, FallbackRequest, FontData, FontDefinitions, FontFamily, FontId, FontProvider, FontTweak, Galley,
    TextFormat, Vec2, epaint::text::PlacedRow, text::LayoutJob,
};
use egui_system_font_provider::SystemFontProvider;

/// The height of a line of regular or bold text.
pub const LINE_HEIGHT: f32 = 16.0;

const REGULAR: &str = "Galmuri11";
const BOLD: &str = "Galmuri11-Bold";
const SMALL: &str = "Galmuri9";

static FILES: [(&str, &[u8]); 3] = [
    (REGULAR, include_bytes!("../../../assets/fonts/Galmuri11.ttf")),
    (BOLD, include_bytes!("../../../assets/fonts/Galmuri11-Bold.ttf")),
    (SMALL, include_bytes!("../../../assets/fonts/Galmuri9.ttf")),
];

/// Listing the system's fonts costs time and memory, so it waits for the first glyph that Galmuri lacks.
static SYSTEM_FONTS: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Regular,
    Bold,
    Small,
    /// Bold, at twice the size.
    Headline,
}

impl Font {
    /// Galmuri is sharp only at whole multiples of these sizes.
    pub fn id(self) -> FontId {
        match self {
            Self::Regular => FontId::proportional(12.0),
            Self::Bold => FontId::new(12.0, FontFamily::Name(BOLD.into())),
            Self::Headline => FontId::new(24.0, FontFamily::Name(BOLD.into())),
            Self::Small => FontId::new(10.0, FontFamily::Name(SMALL.into())),
        }
    }

    /// One line, which ends in an ellipsis if it would be wider than `width`.
    pub fn line(self, ctx: &Context, text: &str, width: f32) -> Arc<Galley> {
        let mut job = self.job(&text.replace(char::is_control, " "), width);
        job.wrap.max_rows = 1;
        job.wrap.break_anywhere = true;
        self.cut_short(ctx, job)
    }

    /// The width of `text` on one line.
    pub fn width(self, ctx: &Context, text: &str) -> f32 {
        self.line(ctx, text, f32::INFINITY).size().x.ceil()
    }

    pub fn wrapped(self, ctx: &Context, text: &str, width: f32) -> Arc<Galley> {
        ctx.fonts_mut(|fonts| fonts.layout_job(self.job(text, width)))
    }

    /// Ends in an ellipsis if it would take more than `most` lines.
    pub fn lines(self, ctx: &Context, text: &str, width: f32, most: usize) -> Arc<Galley> {
        let mut job = self.job(text, width);
        job.wrap.max_rows = most;
        self.cut_short(ctx, job)
    }

    /// egui ends a cut with a single character, which is lowered here to where a full stop sits.
    fn cut_short(self, ctx: &Context, job: LayoutJob) -> Arc<Galley> {
        let mut galley = ctx.fonts_mut(|fonts| fonts.layout_job(job));
        if galley.elided
            && let Some(full_stop) = self.wrapped(ctx, ".", f32::INFINITY).rows.first()
            && let Some(last_row) = Arc::make_mut(&mut galley).rows.last_mut()
            && let Some(ellipsis) = last_row.glyphs.last().filter(|glyph| glyph.chr == '…').copied()
        {
            let visuals = &mut Arc::make_mut(&mut last_row.row).visuals;
            let corners = &mut visuals.mesh.vertices[ellipsis.first_vertex as usize..visuals.glyph_vertex_range.end];
            let foot = corners.iter().map(|corner| corner.pos.y).fold(0.0, f32::max);
            corners.iter_mut().for_each(|corner| corner.pos.y += full_stop.visuals.mesh_bounds.bottom() - foot);
            visuals.mesh_bounds = visuals.mesh.calc_bounds();
        }
        galley
    }

    /// `text` in parts that each fit `room` when wrapped.
    pub fn pages(self, ctx: &Context, text: &str, room: Vec2) -> Vec<String> {
        let galley = self.wrapped(ctx, text, room.x);
        let rows_a_page = (room.y / (galley.size().y / galley.rows.len().max(1) as f32) + 0.01).max(1.0) as usize;
        let spell = |row: &PlacedRow| row.text() + if row.ends_with_newline { "\n" } else { "" };
        galley
            .rows
            .chunks(rows_a_page)
            .map(|rows| rows.iter().map(spell).collect::<String>().trim_end().to_owned())
            .collect()
    }

    /// Wrapped as the whole text is, with all but its first `letters` invisible.
    pub fn partly_shown(self, ctx: &Context, text: &str, width: f32, letters: usize) -> Arc<Galley> {
        let text = as_painted(text);
        let (shown, hidden) = text.split_at(text.char_indices().nth(letters).map_or(text.len(), |(at, _)| at));
        let mut job = self.job(shown, width);
        job.append(hidden, 0.0, TextFormat::simple(self.id(), Color32::TRANSPARENT));
        ctx.fonts_mut(|fonts| fonts.layout_job(job))
    }

    /// The colour is left for the painter to choose.
    pub(super) fn job(self, text: &str, width: f32) -> LayoutJob {
        LayoutJob::simple(as_painted(text), self.id(), Color32::PLACEHOLDER, width.max(1.0))
    }
}

/// Galmuri draws an ellipsis at mid height, as Korean does. Three full stops sit on the baseline.
pub(super) fn as_painted(text: &str) -> String {
    text.replace('…', "...")
}

pub(super) fn install(ctx: &Context) {
    let mut definitions = FontDefinitions::empty();
    for (name, bytes) in FILES {
        // Galmuri's whole line gap is below the text; one pixel down centres capitals in their line.
        let tweak = FontTweak { y_offset: 1.0, ..Default::default() };
        definitions.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
    }
    for (family, names) in [
        (FontFamily::Proportional, [REGULAR].as_slice()),
        (FontFamily::Monospace, &[REGULAR]),
        (Font::Bold.id().family, &[BOLD, REGULAR]),
        (Font::Small.id().family, &[SMALL]),
    ] {
        definitions.families.insert(family, names.iter().map(|&name| name.to_owned()).collect());
    }
    ctx.set_fonts(definitions);
    ctx.add_font_provider(Arc::new(|request: &FallbackRequest<'_>| SYSTEM_FONTS.font_for(request)));
}
