//! Reads the text files that the art is made from.

use std::path::Path;

use crate::error::{BakeError, BakeResult};

/// Reads a UTF-8 file. The error names its path.
pub fn read_text(path: &Path) -> BakeResult<String> {
    std::fs::read_to_string(path).map_err(|error| BakeError::in_file(path, error))
}

/// Returns the line, counted from 1, that holds the byte of `text` at this offset.
pub fn line_of(text: &str, byte: usize) -> usize {
    text.get(..byte).map_or(0, |before| before.matches('\n').count()) + 1
}
