//! Makes the few OpenGL calls of our own, which speed up drawing where there is no graphics card and notice a lost
//! context.

mod blitter;
mod loss;

use std::sync::Arc;

use eframe::{
    egui_glow::CallbackFn,
    glow::{self, HasContext},
};
use egui::{
    Color32, PaintCallback, Shape, TextureId,
    epaint::{ClippedShape, WHITE_UV},
};

pub use blitter::PictureBlitter;
pub use loss::{ContextWatch, forget_lost_context, is_context_lost, note_context_lost};

/// For a rectangle of fewer square points than this, leaving egui's batch costs more than it saves.
const MIN_AREA_TO_CLEAR: f32 = 1500.0;

/// Returns the name of the graphics card or the software that draws for this context.
pub fn renderer(gl: &glow::Context) -> String {
    // SAFETY: eframe hands out its context only while that is current on this thread.
    unsafe { gl.get_parameter_string(glow::RENDERER) }
}

/// Turns each large, plain rectangle into a clear of that part of the window. egui samples a texture and blends for
/// every pixel of one, which is most of a frame's cost under software OpenGL.
pub fn clear_large_fills(shapes: &mut [ClippedShape]) {
    for ClippedShape { clip_rect, shape, .. } in shapes {
        let Some((rect, color)) = plain_rectangle(shape).filter(|(rect, _)| rect.area() >= MIN_AREA_TO_CLEAR) else {
            continue;
        };
        let [red, green, blue, alpha] = color.to_normalized_gamma_f32();
        let clear = CallbackFn::new(move |_, painter| {
            // SAFETY: egui calls this with its context current, and its scissor set to the clip rectangle.
            unsafe {
                painter.gl().clear_color(red, green, blue, alpha);
                painter.gl().clear(glow::COLOR_BUFFER_BIT);
            }
        });
        *clip_rect = clip_rect.intersect(rect);
        *shape = Shape::Callback(PaintCallback { rect, callback: Arc::new(clear) });
    }
}

/// Returns the shape's place and colour, if it is a rectangle of one opaque colour.
fn plain_rectangle(shape: &Shape) -> Option<(egui::Rect, Color32)> {
    let Shape::Mesh(mesh) = shape else { return None };
    let [first, ..] = <&[_; 4]>::try_from(mesh.vertices.as_slice()).ok()?;
    let rect = mesh.calc_bounds();
    let corners = [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()];
    let is_plain = (mesh.vertices.iter().zip(corners))
        .all(|(vertex, corner)| (vertex.pos, vertex.color, vertex.uv) == (corner, first.color, WHITE_UV));
    (is_plain && first.color.is_opaque() && mesh.texture_id == TextureId::default()).then_some((rect, first.color))
}
