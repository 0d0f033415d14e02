//! Measures and decodes PNG pictures that are not trusted.

use std::io::Cursor;

use image::{ImageFormat, ImageReader, Limits, RgbaImage};

use super::FileError;

/// A PNG states its size within this many bytes.
pub const PNG_HEADER_BYTES: u64 = 24;

/// Decodes a PNG, unless a side is over `longest_side`. The `name` is only for the error.
pub fn decode_png(bytes: &[u8], name: &str, longest_side: u32) -> Result<RgbaImage, FileError> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    let mut limits = Limits::default();
    limits.max_image_width = Some(longest_side);
    limits.max_image_height = Some(longest_side);
    reader.limits(limits);
    Ok(reader.decode().map_err(|error| FileError::unreadable(name, error))?.into_rgba8())
}

/// Reads a PNG's width and height from its header. The decoder would take an absurd size for damage, and not tell it.
pub fn png_size(bytes: &[u8]) -> Option<[u32; 2]> {
    let number_at = |start: usize| Some(u32::from_be_bytes(*bytes.get(start..)?.first_chunk()?));
    Some([number_at(16)?, number_at(20)?]).filter(|_| bytes.get(12..16) == Some(b"IHDR"))
}
