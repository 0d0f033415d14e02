//! Bakes a job into a sheet, and writes it or compares it with the PNG on disk.

use std::num::NonZero;
use std::path::Path;
use std::thread;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageError, RgbaImage};

use crate::draw::Painter;
use crate::error::{Error, Result};
use crate::layer::Layer;
use crate::palette::Palette;
use crate::pose;
use crate::recipe::{Frame, Job};
use crate::source::Source;

/// The frames of a job, row by row.
pub fn frames(job: &Job, palette: &Palette) -> Result<(Source, Vec<Vec<Layer>>)> {
    let source = Source::load(&job.source, palette)?;
    let mut painter = Painter::new(&source, palette);
    let mut rows = Vec::new();
    for row in &job.rows {
        rows.push(row.frames.iter().map(|frame| draw_frame(job, frame, &source, &mut painter)).collect::<Result<_>>()?);
    }
    Ok((source, rows))
}

fn draw_frame(job: &Job, frame: &Frame, source: &Source, painter: &mut Painter) -> Result<Layer> {
    let fault = |message: &str| Error::at_line(&job.recipe, frame.line, message);
    let mut names = frame.pose.split_whitespace().map(pose::name_of);
    if let Some(unused) = names.find(|&name| !source.library.pose_names.contains(name)) {
        return Err(fault(&format!("{} makes no use of `{unused}`", source.path.display())));
    }
    let layer = painter.frame(&frame.pose).map_err(|error| error.with_note(fault("in this frame")))?;
    let allowed = source.canvas.grown(-i32::from(job.margin));
    if allowed.union(layer.bounds()) != allowed && allowed.union(layer.tight_bounds()) != allowed {
        return Err(fault(&format!("this frame of {} reaches into the margin", job.name)));
    }
    Ok(layer)
}

pub fn sheet(job: &Job, palette: &Palette) -> Result<RgbaImage> {
    let (source, rows) = frames(job, palette)?;
    let cell_width = source.canvas.width() as u32;
    let cell_height = source.canvas.height() as u32;
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0) as u32;
    let mut sheet = RgbaImage::new(columns * cell_width, rows.len() as u32 * cell_height);
    let stride = sheet.width() as usize;
    let (pixels, _) = sheet.as_chunks_mut::<4>();
    for (row, layers) in rows.iter().enumerate() {
        for (column, layer) in layers.iter().enumerate() {
            let corner = row * cell_height as usize * stride + column * cell_width as usize;
            layer.for_each(|x, y, pixel| {
                let [red, green, blue] = palette.rgb(pixel.colour);
                pixels[corner + y as usize * stride + x as usize] = [red, green, blue, pixel.alpha()];
            });
        }
    }
    Ok(if job.zoom == 1 { sheet } else { enlarged(&sheet, job.zoom) })
}

fn enlarged(image: &RgbaImage, zoom: u32) -> RgbaImage {
    RgbaImage::from_fn(image.width() * zoom, image.height() * zoom, |x, y| image[(x / zoom, y / zoom)])
}

/// Writes the PNG, unless it already has the right pixels: another encoder's bytes are no change worth a commit.
pub fn update(job: &Job, palette: &Palette) -> Result<()> {
    let sheet = sheet(job, palette)?;
    if compare(&sheet, &job.png).is_err() {
        save(&sheet, &job.png)?;
        println!("baked {}", job.name);
    }
    Ok(())
}

pub fn check(job: &Job, palette: &Palette) -> Result<()> {
    let advice = format!("to bake it again: cargo run --example baker -- bake {}", job.name);
    compare(&sheet(job, palette)?, &job.png).map_err(|error| error.with_note(advice))
}

fn compare(baked: &RgbaImage, png: &Path) -> Result<()> {
    let stored = image::open(png).map_err(|error| Error::in_file(png, error))?.into_rgba8();
    if stored.dimensions() != baked.dimensions() {
        let message = format!("its size is {:?}, but its source gives {:?}", stored.dimensions(), baked.dimensions());
        return Err(Error::in_file(png, message));
    }
    if stored.as_raw() == baked.as_raw() {
        return Ok(());
    }
    match baked.enumerate_pixels().find(|&(x, y, pixel)| stored.get_pixel(x, y) != pixel) {
        Some((x, y, _)) => Err(Error::in_file(png, format!("differs from its source, first at pixel ({x}, {y})"))),
        None => Ok(()),
    }
}

pub fn save(image: &RgbaImage, path: &Path) -> Result<()> {
    let write = || -> std::result::Result<(), ImageError> {
        let mut bytes = Vec::new();
        image.write_with_encoder(PngEncoder::new_with_quality(
            &mut bytes,
            CompressionType::Best,
            FilterType::NoFilter,
        ))?;
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        Ok(std::fs::write(path, bytes)?)
    };
    write().map_err(|error| Error::in_file(path, error))
}

/// Does `work` for every job, on all cores, and returns the failures.
pub fn run_all(jobs: &[Job], palette: &Palette, work: fn(&Job, &Palette) -> Result<()>) -> Vec<Error> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get).min(jobs.len());
    let share =
        |core| jobs.iter().skip(core).step_by(cores).filter_map(|job| work(job, palette).err()).collect::<Vec<_>>();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        let finished = workers.into_iter().map(|worker| worker.join());
        finished.flat_map(|failures| failures.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}
