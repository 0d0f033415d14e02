use std::collections::HashMap;

use egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, TextureFilter, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};
use image::RgbaImage;

/// Pixel art in equal cells.
pub struct Sheet {
    texture: TextureHandle,
    columns_and_rows: Vec2,
}

impl Sheet {
    pub fn new(ctx: &Context, image: &RgbaImage, [columns, rows]: [usize; 2]) -> Self {
        Self::filtered(ctx, image, [columns, rows], TextureOptions::NEAREST)
    }

    pub fn of_cells(ctx: &Context, image: &RgbaImage, [width, height]: [u32; 2]) -> Self {
        let cells = [image.width() / width, image.height() / height].map(|count| count.max(1) as usize);
        Self::filtered(
            ctx,
            image,
            cells,
            TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST },
        )
    }

    pub fn filtered(ctx: &Context, image: &RgbaImage, [columns, rows]: [usize; 2], options: TextureOptions) -> Self {
        let pixels = ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], image);
        Self {
            texture: ctx.load_texture("sheet", pixels, options),
            columns_and_rows: vec2(columns as f32, rows as f32),
        }
    }

    /// A column that the sheet lacks gives its first.
    pub fn paint(&self, painter: &Painter, cell: [usize; 2], corner: Pos2, zoom: f32) {
        // White multiplies by one: it is no colour of ours.
        self.paint_tinted(painter, cell, corner, zoom, Color32::WHITE);
    }

    pub fn paint_tinted(&self, painter: &Painter, [column, row]: [usize; 2], corner: Pos2, zoom: f32, tint: Color32) {
        let column = if (column as f32) < self.columns_and_rows.x { column } else { 0 };
        let share = Vec2::splat(1.0) / self.columns_and_rows;
        let cell = Rect::from_min_size(pos2(column as f32 * share.x, row as f32 * share.y), share);
        let size = (self.texture.resolution_vec2() * share).round() * zoom;
        painter.image(self.texture.id(), Rect::from_min_size(corner.round(), size), cell, tint);
    }
}

/// Sheets that a window has loaded, by name.
#[derive(Default)]
pub struct Sheets(HashMap<String, Sheet>);

impl Sheets {
    /// Calls `load` only the first time that `name` is asked for.
    pub fn get(&mut self, ctx: &Context, name: &str, cell: [u32; 2], load: impl FnOnce() -> RgbaImage) -> &Sheet {
        self.0.entry(name.to_owned()).or_insert_with(|| Sheet::of_cells(ctx, &load(), cell))
    }
}
