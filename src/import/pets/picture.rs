//! Reads the pictures of another program's pet. Their sizes are checked before they are decoded.

use std::io::Cursor;

use base::files::{
    bundle::Bundle,
    png::{PNG_HEADER_BYTES, png_size},
};
use image::{
    ImageFormat, ImageReader, RgbaImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use super::ConvertError;
use crate::content::{
    error::PackError,
    limits::{LARGEST_PICTURE_FILE, LONGEST_IMAGE_SIDE},
};

/// Finds the file that `written` names from inside `folder`, if it is there. A leading slash means `folder` too.
pub fn locate<'a>(bundle: &'a Bundle, folder: &str, written: &str) -> Result<Option<&'a str>, ConvertError> {
    let outside = || ConvertError::PathOutside { folder: bundle.display_path(folder), path: written.to_owned() };
    let mut parts: Vec<&str> = folder.split('/').filter(|part| !part.is_empty()).collect();
    let depth = parts.len();
    let mut leaves_folder = false;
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

/// Holds a picture file whose size is within the limit, and which has not been decoded yet.
pub struct EncodedPicture {
    bytes: Vec<u8>,
    format: ImageFormat,
    pub size: [u32; 2],
}

impl EncodedPicture {
    /// Reads a picture by its content, whatever its name ends in. Returns `None` if it is no picture.
    pub fn read(bundle: &Bundle, file: &str) -> Result<Option<Self>, ConvertError> {
        let Some(bytes) = bundle.read(file, LARGEST_PICTURE_FILE)? else { return Ok(None) };
        let Ok(format) = image::guess_format(&bytes) else { return Ok(None) };
        let size = match format {
            ImageFormat::Png => png_size(&bytes),
            _ => ImageReader::with_format(Cursor::new(&bytes), format).into_dimensions().ok().map(Into::into),
        };
        size.map(|size| Ok(Self { bytes, format, size: allowed(size, bundle, file)? })).transpose()
    }

    /// Returns the size that `read` would find, but reads only the header of a PNG.
    pub fn size_of(bundle: &Bundle, file: &str) -> Result<Option<[u32; 2]>, ConvertError> {
        bundle.check_length(file, LARGEST_PICTURE_FILE)?;
        match bundle.read_start(file, PNG_HEADER_BYTES).and_then(|header| png_size(&header)) {
            Some(size) => allowed(size, bundle, file).map(Some),
            None => Ok(Self::read(bundle, file)?.map(|picture| picture.size)),
        }
    }

    /// Returns its pixels, and a PNG of them, which is the file itself if it is one. Returns `None` if it is damaged.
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

fn allowed(size: [u32; 2], bundle: &Bundle, file: &str) -> Result<[u32; 2], ConvertError> {
    if size.iter().any(|&side| side > LONGEST_IMAGE_SIDE) {
        return Err(ConvertError::Pack(PackError::PictureTooBig { file: bundle.display_path(file) }));
    }
    Ok(size)
}
