//! Draws enlarged pictures of baked frames, for judging them by eye.

use image::{Rgb, RgbaImage};

use crate::bounds::PixelBounds;
use crate::layer::PixelLayer;
use crate::palette::Palette;
use base::oklab::oklab;

const BACKGROUNDS: [Rgb<u8>; 2] = [Rgb([0xe8, 0xe4, 0xdc]), Rgb([0x1a, 0x0a, 0x1a])];
/// A ghost's halo has these opacities at one, two and three pixels from its edge.
const HALO_OPACITIES: [f32; 3] = [0.59, 0.27, 0.12];
const GHOST_OPACITY: f32 = 0.65;
const GHOST_RAMP: [[u8; 3]; 5] =
    [[0x17, 0x38, 0x4f], [0x1f, 0x5f, 0x70], [0x2e, 0x91, 0x8f], [0x52, 0xc7, 0xa8], [0x9f, 0xf5, 0xcf]];
/// At each of these lightnesses, one shade of the ghost ramp gives way to the next.
const GHOST_THRESHOLDS: [f32; 4] = [0.3, 0.5, 0.68, 0.8];
/// A pixel lighter than this is a glint, and keeps its own colour on a ghost.
const GLINT_LIGHTNESS: f32 = 0.98;

// Holds the options that say how a preview is drawn. A doc comment here would become help text.
#[derive(clap::Args)]
pub struct PreviewStyle {
    /// How many times to enlarge
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=16))]
    pub zoom: u32,
    /// Tint the frames roughly as the program tints a ghost
    #[arg(long)]
    pub ghost: bool,
}

/// Draws the rows on a light and on a dark ground. All frames are cropped alike, so that movement shows.
pub fn contact_sheet(rows: &[Vec<PixelLayer>], palette: &Palette, style: &PreviewStyle) -> RgbaImage {
    let drawn = rows.iter().flatten().map(PixelLayer::tight_bounds).fold(PixelBounds::default(), PixelBounds::union);
    let crop = drawn.grown(HALO_OPACITIES.len() as i32);
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0) as i32;
    let panel = PixelBounds::sized(columns * crop.width(), rows.len() as i32 * crop.height());
    let (across, down) = if panel.width() > panel.height() { (0, panel.height()) } else { (panel.width(), 0) };
    let zoom = style.zoom as usize;
    let width = (panel.width() + across) as usize * zoom;
    let mut image = RgbaImage::new(width as u32, (panel.height() + down) as u32 * style.zoom);
    let (pixels, _) = image.as_chunks_mut::<4>();
    panel.for_each(|x, y| {
        let frame = rows[(y / crop.height()) as usize].get((x / crop.width()) as usize);
        let point = (crop.left + x % crop.width(), crop.top + y % crop.height());
        let paint = frame.and_then(|frame| match style.ghost {
            true => ghost_paint(frame, point, palette),
            false => frame.get(point.0, point.1).map(|pixel| (palette.rgb(pixel.colour), 1.0)),
        });
        for (index, Rgb(ground)) in (0..).zip(BACKGROUNDS) {
            let [red, green, blue] = paint.map_or(ground, |(rgb, opacity)| blend(ground, rgb, opacity));
            let left = (x + index * across) as usize * zoom;
            let top = (y + index * down) as usize * zoom;
            (top..top + zoom).for_each(|line| pixels[line * width + left..][..zoom].fill([red, green, blue, u8::MAX]));
        }
    });
    image
}

fn blend(under: [u8; 3], over: [u8; 3], opacity: f32) -> [u8; 3] {
    [0, 1, 2].map(|channel| (f32::from(under[channel]) * (1.0 - opacity) + f32::from(over[channel]) * opacity) as u8)
}

/// Returns the colour and opacity of a point of `frame` when it is tinted as a ghost, or `None` where it is clear.
fn ghost_paint(frame: &PixelLayer, (x, y): (i32, i32), palette: &Palette) -> Option<([u8; 3], f32)> {
    let [.., halo, bright] = GHOST_RAMP;
    let Some(pixel) = frame.get(x, y) else {
        let touches = |reach: i32| {
            (-reach..=reach)
                .any(|dx| frame.has(x + dx, y + reach - dx.abs()) || frame.has(x + dx, y - reach + dx.abs()))
        };
        return (1..).zip(HALO_OPACITIES).find(|&(reach, _)| touches(reach)).map(|(_, opacity)| (halo, opacity));
    };
    let rgb = palette.rgb(pixel.colour);
    let [lightness, ..] = oklab(rgb);
    let shade = GHOST_THRESHOLDS.iter().filter(|&&threshold| lightness >= threshold).count();
    Some(if !frame.has(x - 1, y) || !frame.has(x, y - 1) {
        (bright, 1.0)
    } else if !frame.has(x + 1, y) || !frame.has(x, y + 1) {
        (halo, 1.0)
    } else if lightness > GLINT_LIGHTNESS {
        (rgb, 1.0)
    } else {
        (GHOST_RAMP[shade], if shade == 0 { 1.0 } else { GHOST_OPACITY })
    })
}
