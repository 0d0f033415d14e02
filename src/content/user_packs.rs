//! Lists the packs in the user's folder, whether they were imported or put there by hand.

use std::path::Path;

use base::{
    files::{bundle::is_junk, folder::ContentFolder, text_file::MAX_SMALL_FILE_BYTES, toml_file::parse_toml},
    locale::Language,
};

use super::{
    error::PackError,
    manifest::{MANIFEST, Manifest},
};
use crate::companion::pet::ImportedPet;

/// Returns the packs whose folder names `is_wanted` accepts, and why any of those cannot be read. No picture is opened.
pub fn new_pets(
    packs: &Path,
    language: Language,
    is_wanted: impl Fn(&str) -> bool,
) -> (Vec<ImportedPet>, Vec<PackError>) {
    let entries = packs.read_dir().into_iter().flatten().flatten();
    let mut all: Vec<String> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    all.sort();
    let mut new_pets = Vec::new();
    let mut problems = Vec::new();
    for species in all.into_iter().filter(|species| !is_junk(species) && is_wanted(species)) {
        match name_in(&ContentFolder::OnDisk(packs.join(&species)), language) {
            Ok(name) => new_pets.extend(name.map(|name| ImportedPet { species, name })),
            Err(problem) => problems.push(problem),
        }
    }
    (new_pets, problems)
}

/// Reads the pet's name from a pack's manifest. Returns `None` if the folder is no pack.
fn name_in(folder: &ContentFolder, language: Language) -> Result<Option<String>, PackError> {
    let Some(bytes) = folder.read(MANIFEST, MAX_SMALL_FILE_BYTES)? else { return Ok(None) };
    let manifest: Manifest = parse_toml(&bytes, &folder.display_path(MANIFEST))?;
    Ok(Some(manifest.name.get(language.tag()).to_owned()))
}
