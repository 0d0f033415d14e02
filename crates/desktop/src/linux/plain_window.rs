//! A plain window shows one ready-made picture. The X server scales it and keeps it as the window's background, so a
//! new frame costs us a few requests, and uncovering the window costs nothing.

use x11rb::{
    connection::Connection,
    errors::{ReplyError, ReplyOrIdError},
    protocol::{
        render::{self, ConnectionExt as _, CreatePictureAux, PictOp, Pictformat, Transform},
        xproto::{
            AtomEnum, ChangeWindowAttributesAux, Colormap, ColormapAlloc, ConnectionExt as _, CreateGCAux,
            CreateWindowAux, ImageFormat, ImageOrder, PropMode, Rectangle, Visualid, Window, WindowClass,
        },
    },
    wrapper::ConnectionExt as _,
};

use super::connection::X11Connection;
use crate::WindowPicture;

const DEPTH: u8 = 32;
/// This is 1.0 in the RENDER extension's fixed-point numbers.
const FIXED_POINT_ONE: i32 = 1 << 16;

/// Makes plain windows and paints them through the RENDER extension.
pub struct PlainWindowPainter {
    visual: Visualid,
    format: Pictformat,
    colormap: Colormap,
    /// These resource ids are reused for what one painting makes and frees again.
    scratch: [u32; 5],
}

impl PlainWindowPainter {
    /// Returns `None` on a server with no RENDER extension or no visual with an alpha channel.
    pub fn set_up(server: &X11Connection) -> Option<Self> {
        let x = &server.x;
        let formats = x.render_query_pict_formats().ok()?.reply().ok()?;
        let is_argb = |format: &&render::Pictforminfo| {
            let it = format.direct;
            format.depth == DEPTH
                && [it.alpha_shift, it.red_shift, it.green_shift, it.blue_shift] == [24, 16, 8, 0]
                && it.alpha_mask == 0xFF
        };
        let format = formats.formats.iter().find(is_argb)?.id;
        let mut visuals = formats.screens.get(server.screen)?.depths.iter().flat_map(|depth| &depth.visuals);
        let visual = visuals.find(|visual| visual.format == format)?.visual;
        let colormap = x.generate_id().ok()?;
        let mut scratch = [0; 5];
        for id in &mut scratch {
            *id = x.generate_id().ok()?;
        }
        x.create_colormap(ColormapAlloc::NONE, colormap, server.root, visual).ok()?;
        Some(Self { visual, format, colormap, scratch })
    }

    /// Makes a plain window. It exists, unmapped, when this returns.
    pub fn open(&self, server: &X11Connection, title: &str) -> Result<Window, ReplyOrIdError> {
        let x = &server.x;
        let atoms = &server.atoms;
        let id = server.x.generate_id()?;
        let options = CreateWindowAux::new().override_redirect(1).colormap(self.colormap).border_pixel(0);
        let made =
            x.create_window(DEPTH, id, server.root, 0, 0, 1, 1, 0, WindowClass::INPUT_OUTPUT, self.visual, &options)?;
        x.change_property8(PropMode::REPLACE, id, atoms._NET_WM_NAME, atoms.UTF8_STRING, title.as_bytes())?;
        x.change_property8(PropMode::REPLACE, id, AtomEnum::WM_NAME, AtomEnum::STRING, title.as_bytes())?;
        x.change_property32(PropMode::REPLACE, id, atoms._NET_WM_PID, AtomEnum::CARDINAL, &[std::process::id()])?;
        made.check()?;
        Ok(id)
    }

    /// Scales `picture` on the server and makes it the window's background.
    pub fn paint(
        &self,
        server: &X11Connection,
        window: Window,
        size: [i32; 2],
        picture: &WindowPicture,
    ) -> Result<(), ReplyError> {
        let x = &server.x;
        let [source, source_view, background, background_view, graphics_context] = self.scratch;
        let at = picture.at;
        let (columns, rows) = picture.image.dimensions();
        let [width, height] = size.map(|side| side.max(1) as u16);
        x.create_pixmap(DEPTH, background, window, width, height)?;
        x.render_create_picture(background_view, background, self.format, &CreatePictureAux::new())?;
        let clear = render::Color::default();
        let whole = Rectangle { x: 0, y: 0, width, height };
        x.render_fill_rectangles(PictOp::SRC, background_view, clear, &[whole])?;

        if columns > 0 && rows > 0 && at.width > 0 && at.height > 0 {
            let pixels = premultiplied(picture, x.setup().image_byte_order);
            x.create_pixmap(DEPTH, source, window, columns as u16, rows as u16)?;
            x.create_gc(graphics_context, source, &CreateGCAux::new())?;
            x.put_image(
                ImageFormat::Z_PIXMAP,
                source,
                graphics_context,
                columns as u16,
                rows as u16,
                0,
                0,
                0,
                DEPTH,
                &pixels,
            )?;
            x.render_create_picture(source_view, source, self.format, &CreatePictureAux::new())?;
            let step = |pixels: u32, side: i32| {
                (f64::from(FIXED_POINT_ONE) * f64::from(pixels) / f64::from(side)).round() as i32
            };
            let matrix11 = step(columns, at.width);
            let matrix22 = step(rows, at.height);
            let scaling = Transform { matrix11, matrix22, matrix33: FIXED_POINT_ONE, ..Transform::default() };
            x.render_set_picture_transform(source_view, scaling)?;
            x.render_set_picture_filter(source_view, if picture.is_smooth { b"bilinear" } else { b"nearest" }, &[])?;
            let left = at.x as i16;
            let top = at.y as i16;
            let wide = at.width as u16;
            let high = at.height as u16;
            x.render_composite(PictOp::SRC, source_view, 0_u32, background_view, 0, 0, 0, 0, left, top, wide, high)?;
            x.render_free_picture(source_view)?;
            x.free_gc(graphics_context)?;
            x.free_pixmap(source)?;
        }

        x.change_window_attributes(window, &ChangeWindowAttributesAux::new().background_pixmap(background))?;
        x.clear_area(false, window, 0, 0, 0, 0)?;
        x.render_free_picture(background_view)?;
        x.free_pixmap(background)?;
        Ok(())
    }
}

/// Converts a picture to premultiplied ARGB in the server's byte order, with its opacity applied.
fn premultiplied(picture: &WindowPicture, order: ImageOrder) -> Vec<u8> {
    let opacity = (picture.opacity.clamp(0.0, 1.0) * 255.0).round() as u8;
    let times = |value: u8, share: u8| ((u32::from(value) * u32::from(share) + 127) / 255) as u8;
    let convert = |&[red, green, blue, alpha]: &[u8; 4]| {
        let alpha = times(alpha, opacity);
        let pixel = u32::from_be_bytes([alpha, times(red, alpha), times(green, alpha), times(blue, alpha)]);
        if order == ImageOrder::MSB_FIRST { pixel.to_be_bytes() } else { pixel.to_le_bytes() }
    };
    picture.image.as_chunks().0.iter().map(convert).collect::<Vec<_>>().into_flattened()
}

#[cfg(test)]
mod tests {
    use image::RgbaImage;

    use super::*;
    use base::geometry::Rect;

    #[test]
    fn pixels_are_premultiplied_and_in_the_servers_order() {
        let image = &RgbaImage::from_raw(2, 1, vec![255, 100, 0, 255, 200, 200, 200, 0]).unwrap();
        let picture = WindowPicture { image, at: Rect::default(), is_smooth: false, opacity: 0.5 };
        assert_eq!(premultiplied(&picture, ImageOrder::LSB_FIRST), [0, 50, 128, 128, 0, 0, 0, 0]);
        assert_eq!(premultiplied(&picture, ImageOrder::MSB_FIRST), [128, 128, 50, 0, 0, 0, 0, 0]);
    }
}
