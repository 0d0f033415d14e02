//! Defines the ways in which another program's pet fails to convert.

use base::{files::FileError, locale::Message, msg};

use crate::content::{error::PackError, limits::FURTHEST_FROM_ANCHOR};

/// Says why a Shimeji or a `pet.json` cannot be turned into a pack.
#[derive(Debug, thiserror::Error)]
pub enum ConvertError {
    #[error(transparent)]
    File(#[from] FileError),
    /// The pet breaks a rule that every pack must keep.
    #[error("{0}")]
    Pack(PackError),
    #[error("{file}, line {line}: {cause}")]
    Syntax { file: String, line: usize, cause: String },
    #[error("{path:?} leads out of {folder}")]
    PathOutside { folder: String, path: String },
    #[error("{folder} has no usable frames")]
    NoFrames { folder: String },
    #[error("the frames in {folder} are too large")]
    FramesTooBig { folder: String },
    #[error("the sheet {sheet:?} that {file} names is missing")]
    SheetMissing { file: String, sheet: String },
    #[error("the sheet {file} is damaged")]
    SheetDamaged { file: String },
    #[error("the sheet {file} is {size}, and neither {short} nor {tall}")]
    UnusualSheetSize { file: String, size: String, short: String, tall: String },
    #[error("the grid in {file} has no cells, or more than {limit}")]
    GridCellCount { file: String, limit: usize },
    #[error("the grid in {file} is {grid}, and its sheet {size}")]
    GridDoesNotFit { file: String, grid: String, size: String },
    #[error("{name:?} in {file} needs 1 to {limit} cells, from 0 to {last}")]
    AnimationFrames { file: String, name: String, limit: usize, last: u64 },
    #[error("{name:?} in {file} needs an fps above 0 and up to {limit}")]
    AnimationFps { file: String, name: String, limit: f64 },
    #[error("{file} declares the encoding {encoding:?}, which is unknown or wrong")]
    XmlEncoding { file: String, encoding: String },
    #[error("{file} nests more than {limit} elements")]
    XmlTooDeep { file: String, limit: usize },
    #[error("{file} has more than {tags} tags, or more than {attributes} attributes in one")]
    XmlTooLarge { file: String, tags: usize, attributes: usize },
    #[error("{file} has no Mascot element")]
    NotShimeji { file: String },
}

impl From<ConvertError> for Message {
    fn from(error: ConvertError) -> Self {
        match error {
            ConvertError::File(error) => error.into(),
            ConvertError::Pack(inner) => inner.into(),
            ConvertError::Syntax { file, line, cause } => msg!("file-mistake", file = file, line = line, cause = cause),
            ConvertError::PathOutside { folder, path } => {
                msg!("pets-path-outside", folder = folder, path = path.escape_debug())
            }
            ConvertError::NoFrames { folder } => msg!("pets-no-frames", folder = folder),
            ConvertError::FramesTooBig { folder } => {
                msg!("pets-frames-too-big", folder = folder, limit = FURTHEST_FROM_ANCHOR)
            }
            ConvertError::SheetMissing { file, sheet } => {
                msg!("pets-sheet-missing", file = file, sheet = sheet.escape_debug())
            }
            ConvertError::SheetDamaged { file } => msg!("pets-sheet-damaged", file = file),
            ConvertError::UnusualSheetSize { file, size, short, tall } => {
                msg!("pets-sheet-size", file = file, size = size, short = short, tall = tall)
            }
            ConvertError::GridCellCount { file, limit } => msg!("pets-grid-cells", file = file, limit = limit),
            ConvertError::GridDoesNotFit { file, grid, size } => {
                msg!("pets-grid-misfit", file = file, grid = grid, size = size)
            }
            ConvertError::AnimationFrames { file, name, limit, last } => {
                msg!("pets-animation-frames", file = file, name = name.escape_debug(), limit = limit, last = last)
            }
            ConvertError::AnimationFps { file, name, limit } => {
                msg!("pets-animation-fps", file = file, name = name.escape_debug(), limit = limit)
            }
            ConvertError::XmlEncoding { file, encoding } => {
                msg!("pets-xml-encoding", encoding = encoding.escape_debug()).at_line(&file, 1)
            }
            ConvertError::XmlTooDeep { file, limit } => msg!("pets-xml-too-deep", file = file, limit = limit),
            ConvertError::XmlTooLarge { file, tags, attributes } => {
                msg!("pets-xml-too-full", file = file, tags = tags, attributes = attributes)
            }
            ConvertError::NotShimeji { file } => msg!("pets-not-shimeji", file = file),
        }
    }
}
