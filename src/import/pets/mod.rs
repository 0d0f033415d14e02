//! Turns other programs' pets into packs of our own format. `docs/making/importing.md` says what becomes of what.

mod atlas;
mod error;
mod pack_builder;
mod picture;
mod report;
mod shimeji;
#[cfg(test)]
pub mod tests;

use base::{files::bundle::Bundle, locale::Message};

pub use self::{error::ConvertError, report::ignored_keys};

/// Describes one pet in another program's format that has been found in a bundle.
#[derive(Clone, Debug)]
pub struct ForeignPet {
    name: String,
    source: ForeignFormat,
}

/// Says which format a character is in, and where its files are.
#[derive(Clone, Debug)]
enum ForeignFormat {
    Shimeji(shimeji::ShimejiFiles),
    /// This holds the path of its `pet.json`.
    Atlas(String),
}

impl ForeignPet {
    /// Returns the name to show to people. It may be anything that a folder can be called, and two characters may share
    /// it.
    pub fn name(&self) -> &str {
        &self.name
    }
}

/// Holds a character that has been turned into a pack, with the report on it.
#[derive(Debug)]
pub struct ConvertedPet {
    /// These make one pack of ours, and go by their relative paths.
    pub files: Vec<(String, Vec<u8>)>,
    /// This says what was taken, and what was left out and why.
    pub report: Vec<Message>,
}

/// Finds the characters in a bundle. It reads no picture and no XML.
pub fn find(bundle: &Bundle) -> Vec<ForeignPet> {
    let shimeji = shimeji::find(bundle.files())
        .into_iter()
        .map(|layout| ForeignPet { name: name_from(&layout.frames, bundle), source: ForeignFormat::Shimeji(layout) });
    let atlases = bundle.files().iter().filter(|file| split(file).1.eq_ignore_ascii_case("pet.json")).map(|file| {
        let name = atlas::name(bundle, file).unwrap_or_else(|| name_from(split(file).0, bundle));
        ForeignPet { name, source: ForeignFormat::Atlas(file.clone()) }
    });
    shimeji.chain(atlases).collect()
}

pub fn convert(bundle: &Bundle, character: &ForeignPet) -> Result<ConvertedPet, ConvertError> {
    match &character.source {
        ForeignFormat::Shimeji(layout) => shimeji::convert(bundle, layout, character.name()),
        ForeignFormat::Atlas(file) => atlas::convert(bundle, file, character.name()),
    }
}

/// Names a character after the innermost folder whose name is more than a word for "pictures".
fn name_from(folder: &str, bundle: &Bundle) -> String {
    let own = folder.rsplit('/').find(|name| !name.is_empty() && !shimeji::is_picture_folder(name));
    let name = own.map_or_else(|| bundle.name(), str::to_owned);
    match name.rsplit_once('.') {
        Some((stem, ending)) if !stem.is_empty() && ending.eq_ignore_ascii_case("mascot") => stem.to_owned(),
        _ => name,
    }
}

/// Splits a path into its folder, which is empty for the root, and its last name.
fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}
