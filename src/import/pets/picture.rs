//! A pack's pictures. Their sizes are checked before they are decoded.

use std::io::Cursor;

use image::{
    ImageFormat, ImageReader, RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use crate::{
    content::{
        bundle::Bundle,
        pack::{LARGEST_FILE, LONGEST_IMAGE_SIDE},
    },
    locale::{Message, msg},
};

/// The file that `written` names from inside `folder`, if it is there. A leading slash means `folder` too.
pub fn locate<'a>(bundle: &'a Bundle, folder: &str, written: &str) -> Result<Option<&'a str>, Message> {
    let outside = || msg!("pets-path-outside", folder = bundle.name_of(folder), path = written.escape_debug());
    let mut parts: Vec<&str> = folder.split('/').filter(|part| !part.is_empty()).collect();
    let (depth, mut leaves_folder) = (parts.len(), false);
    for part in written.trim().split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")) {
        if part == ".." {
            parts.pop().ok_or_else(outside)?;
        } else {
            parts.push(part);
        }
        leaves_folder |= parts.len() < depth || part.contains(':');
    }
    // Characters may share a frame. Any other way out of the folder was meant for something beyond the pack.
    match bundle.find(&parts.join("/")) {
        None if leaves_folder => Err(outside()),
        found => Ok(found),
    }
}

pub struct Picture {
    bytes: Vec<u8>,
    format: ImageFormat,
    pub size: [u32; 2],
}

impl Picture {
    /// Goes by its content, whatever its name ends in. `None` if it is no picture.
    pub fn read(bundle: &Bundle, file: &str) -> Result<Option<Self>, Message> {
        let Some(bytes) = bundle.read(file, LARGEST_FILE)? else { return Ok(None) };
        let Ok(format) = image::guess_format(&bytes) else { return Ok(None) };
        let size = match format {
            ImageFormat::Png => png_size(&bytes),
            _ => ImageReader::with_format(Cursor::new(&bytes), format).into_dimensions().ok().map(Into::into),
        };
        if size.is_some_and(|[width, height]| width.max(height) > LONGEST_IMAGE_SIDE) {
            return Err(msg!("pets-picture-too-big", file = bundle.name_of(file), limit = LONGEST_IMAGE_SIDE));
        }
        Ok(size.map(|size| Self { bytes, format, size }))
    }

    /// Its pixels, and a PNG of them: the file itself if it is one. `None` if it is damaged.
    pub fn decode(self) -> Option<(RgbaImage, Vec<u8>)> {
        let pixels = image::load_from_memory_with_format(&self.bytes, self.format).ok()?.into_rgba8();
        if self.format == ImageFormat::Png {
            return Some((pixels, self.bytes));
        }
        let mut png = Vec::new();
        pixels
            .write_with_encoder(PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::Up))
            .ok()?;
        Some((pixels, png))
    }
}

/// From the header. The decoder would take an absurd size for damage, and not tell it.
fn png_size(bytes: &[u8]) -> Option<[u32; 2]> {
    let number_at = |start: usize| Some(u32::from_be_bytes(*bytes.get(start..)?.first_chunk()?));
    Some([number_at(16)?, number_at(20)?]).filter(|_| bytes.get(12..16) == Some(b"IHDR"))
}
