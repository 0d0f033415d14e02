//! Reads content from a folder, whether it is embedded, on the disk or inside a zip.

use std::{
    borrow::Cow,
    path::{Path, PathBuf},
    sync::Arc,
};

use image::RgbaImage;

use super::{
    FileError,
    bundle::{Bundle, fold_case},
    png::{PNG_HEADER_BYTES, decode_png, png_size},
    text_file::{read_bytes, read_start},
};
use crate::assets::Assets;

const MAX_PICTURE_BYTES: u64 = 16 << 20;
pub const MAX_PICTURE_SIDE: u32 = 4096;

/// Says where the files of one pet, level or other piece of content are, and reads them alike from any such place.
#[derive(Clone, Debug)]
pub enum ContentFolder {
    /// The folder is built into the program, at this path among these assets.
    BuiltIn(Assets, String),
    /// The folder is on the user's disk.
    OnDisk(PathBuf),
    /// The folder is inside a bundle that is being imported. `prefix` is empty, or ends in a slash.
    InBundle { bundle: Arc<Bundle>, prefix: String },
}

impl ContentFolder {
    /// Returns the full path of `file`, as messages show it.
    pub fn display_path(&self, file: &str) -> String {
        match self {
            Self::BuiltIn(_, folder) => format!("{folder}/{file}"),
            Self::OnDisk(folder) => resolve_ignoring_case(folder, file).display().to_string(),
            Self::InBundle { bundle, prefix } => bundle.display_path(&format!("{prefix}{file}")),
        }
    }

    /// Reads a file of at most `limit` bytes, or returns `None` if it is missing. The name must come from us, or have
    /// been checked.
    pub fn read(&self, file: &str, limit: u64) -> Result<Option<Cow<'static, [u8]>>, FileError> {
        match self {
            Self::BuiltIn(assets, folder) => Ok(assets.read(&format!("{folder}/{file}"))),
            Self::OnDisk(folder) => Ok(read_bytes(&resolve_ignoring_case(folder, file), limit)?.map(Cow::Owned)),
            Self::InBundle { bundle, prefix } => Ok(bundle.read(&format!("{prefix}{file}"), limit)?.map(Cow::Owned)),
        }
    }

    pub fn has(&self, file: &str) -> bool {
        match self {
            Self::BuiltIn(assets, folder) => assets.read(&format!("{folder}/{file}")).is_some(),
            Self::OnDisk(folder) => resolve_ignoring_case(folder, file).exists(),
            Self::InBundle { bundle, prefix } => bundle.find(&format!("{prefix}{file}")).is_some(),
        }
    }

    /// Reads a PNG's width and height from its header. Returns `None` if the file is missing, or is no PNG.
    pub fn picture_size(&self, file: &str) -> Option<[u32; 2]> {
        match self {
            Self::BuiltIn(assets, folder) => png_size(&assets.read(&format!("{folder}/{file}"))?),
            Self::OnDisk(folder) => png_size(&read_start(&resolve_ignoring_case(folder, file), PNG_HEADER_BYTES)?),
            Self::InBundle { bundle, prefix } => {
                png_size(&bundle.read_start(&format!("{prefix}{file}"), PNG_HEADER_BYTES)?)
            }
        }
    }

    /// Decodes a PNG, or returns `None` if the file is missing.
    pub fn picture(&self, file: &str) -> Result<Option<RgbaImage>, FileError> {
        let Some(bytes) = self.read(file, MAX_PICTURE_BYTES)? else { return Ok(None) };
        decode_png(&bytes, &self.display_path(file), MAX_PICTURE_SIDE).map(Some)
    }
}

/// Returns the path of `file` in `folder`, ignoring letter case and Unicode form. What was made on Windows or macOS may
/// say `Room.TOML` for `room.toml`, or keep an accent apart from its letter.
pub fn resolve_ignoring_case(folder: &Path, file: &str) -> PathBuf {
    file.split('/').fold(folder.to_owned(), |folder, name| {
        let exact = folder.join(name);
        if exact.exists() {
            return exact;
        }
        let wanted = fold_case(name);
        let mut entries = folder.read_dir().into_iter().flatten().flatten();
        entries
            .find(|entry| fold_case(&entry.file_name().to_string_lossy()) == wanted)
            .map_or(exact, |entry| entry.path())
    })
}
