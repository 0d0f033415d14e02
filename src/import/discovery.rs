//! Finds what a folder, a zip or a loose file holds.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use base::{
    files::bundle::{Bundle, BundleError},
    locale::Message,
    msg,
};
use kit::game::import::{Importable, Importer, has_one_of_the_names};

use super::{character, pack, theme};
use crate::content::manifest::MANIFEST;

/// Each of these, given alone, stands for its folder. The games add theirs.
const MAIN_FILES: [&str; 2] = [MANIFEST, "pet.json"];

/// Says why a path has given nothing to import.
#[derive(Debug, thiserror::Error)]
pub enum DiscoveryError {
    #[error(transparent)]
    Bundle(#[from] BundleError),
    #[error("{path:?} holds nothing that can be imported")]
    NothingFound { path: PathBuf },
}

impl From<DiscoveryError> for Message {
    fn from(error: DiscoveryError) -> Self {
        match error {
            DiscoveryError::Bundle(error) => error.into(),
            DiscoveryError::NothingFound { path } => msg!("import-nothing", file = path.display()),
        }
    }
}

/// Holds one thing that can be imported, and says whether a game found it.
pub struct FoundImportable {
    pub thing: Box<dyn Importable>,
    pub belongs_to_game: bool,
}

/// Finds what `path` holds, which is at least one thing: first the pets in other programs' formats, and then the rest
/// in the order of their files.
pub fn find(
    path: &Path,
    importers: impl Iterator<Item = &'static dyn Importer>,
) -> Result<Vec<FoundImportable>, DiscoveryError> {
    let importers: Vec<_> = importers.collect();
    let main_files: Vec<&str> = importers.iter().flat_map(|it| it.main_files()).chain(&MAIN_FILES).copied().collect();
    let own = |thing| FoundImportable { thing, belongs_to_game: false };
    if theme::is_theme_file(path) && !has_one_of_the_names(path, &main_files) {
        return Ok(theme::find(&Arc::new(Bundle::of_file(path)), |_| true).into_iter().map(own).collect());
    }
    let bundle = Arc::new(open(path, &main_files)?);
    let of_games = importers.iter().flat_map(|importer| importer.find(&bundle));
    let mut found: Vec<_> = of_games.map(|thing| FoundImportable { thing, belongs_to_game: true }).collect();
    found.extend(pack::find(&bundle).into_iter().map(own));
    let owners = || found.iter().filter(|found| found.thing.owns_its_folder()).map(|found| found.thing.found_by());
    let is_theme = |file: &str| theme::is_theme_in_bundle(&bundle, file) && owners().all(|owner| owner != file);
    let themes = theme::find(&bundle, is_theme);
    let owned: HashSet<&str> = owners().map(|file| &file[..file.rfind('/').map_or(0, |slash| slash + 1)]).collect();
    let is_owned =
        |file: &str| owned.contains("") || file.match_indices('/').any(|(slash, _)| owned.contains(&file[..=slash]));
    let characters = character::find(bundle.filtered(|file| !is_owned(file)));

    found.extend(themes.into_iter().map(own));
    found.sort_by(|one, other| one.thing.found_by().cmp(other.thing.found_by()));
    found.splice(..0, characters.into_iter().map(own));
    if found.is_empty() { Err(DiscoveryError::NothingFound { path: path.to_owned() }) } else { Ok(found) }
}

/// Opens a folder or a zip. A main file that is given alone opens its folder.
fn open(path: &Path, main_files: &[&str]) -> Result<Bundle, DiscoveryError> {
    if !path.is_file() || !has_one_of_the_names(path, main_files) {
        return Ok(Bundle::open(path)?);
    }
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // The things in the folders beside it were not asked for.
    let is_neighbour = |file: &str| file.contains('/') && has_one_of_the_names(Path::new(file), main_files);
    Ok(Bundle::open(folder)?.filtered(|file| !is_neighbour(file)))
}
