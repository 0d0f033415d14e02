//! A folder of content, embedded or the user's.

use std::{
    borrow::Cow,
    io::Cursor,
    path::{Path, PathBuf},
    sync::Arc,
};

use image::{ImageFormat, ImageReader, Limits, RgbaImage};

use super::{asset, bundle::Bundle, text_file::read_bytes};
use crate::locale::{Message, msg};

const LARGEST_PICTURE_FILE: u64 = 16 << 20;
const LONGEST_PICTURE_SIDE: u32 = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Folder {
    /// By its path in `assets`.
    BuiltIn(String),
    Own(PathBuf),
    /// `prefix` is empty, or ends in a slash.
    Within {
        bundle: Arc<Bundle>,
        prefix: String,
    },
}

impl Folder {
    /// For messages.
    pub fn name_of(&self, file: &str) -> String {
        match self {
            Self::BuiltIn(folder) => format!("{folder}/{file}"),
            Self::Own(folder) => in_any_case(folder, file).display().to_string(),
            Self::Within { bundle, prefix } => bundle.name_of(&format!("{prefix}{file}")),
        }
    }

    /// `None` if there is no such file. `file` must come from us, or have been checked.
    pub fn read(&self, file: &str, limit: u64) -> Result<Option<Cow<'static, [u8]>>, Message> {
        match self {
            Self::BuiltIn(folder) => Ok(asset(&format!("{folder}/{file}"))),
            Self::Own(folder) => Ok(read_bytes(&in_any_case(folder, file), limit)?.map(Cow::Owned)),
            Self::Within { bundle, prefix } => Ok(bundle.read(&format!("{prefix}{file}"), limit)?.map(Cow::Owned)),
        }
    }

    pub fn picture(&self, file: &str) -> Result<Option<RgbaImage>, Message> {
        let Some(bytes) = self.read(file, LARGEST_PICTURE_FILE)? else { return Ok(None) };
        decode_png(&bytes, &self.name_of(file), LONGEST_PICTURE_SIDE).map(Some)
    }
}

pub fn decode_png(bytes: &[u8], name: &str, longest_side: u32) -> Result<RgbaImage, Message> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(longest_side), Some(longest_side));
    reader.limits(limits);
    Ok(reader.decode().map_err(|error| msg!("file-unreadable", file = name, cause = error))?.into_rgba8())
}

/// What was made on Windows or macOS may say `Room.TOML` for `room.toml`.
fn in_any_case(folder: &Path, file: &str) -> PathBuf {
    file.split('/').fold(folder.to_owned(), |folder, name| {
        let exact = folder.join(name);
        if exact.exists() {
            return exact;
        }
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        entries.find(|entry| entry.file_name().eq_ignore_ascii_case(name)).map_or(exact, |entry| entry.path())
    })
}
