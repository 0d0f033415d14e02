//! Holds the helpers that the tests of all the crates share.

use std::{
    fs,
    path::{Path, PathBuf},
};

use proptest::test_runner::{Config, RngSeed};

use crate::locale::{Language, Locale};

/// Makes a property test give the same cases in every run.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Reads each file in `assets/FOLDER` and in `assets/*/FOLDER`. They are not embedded, so that a change to one game's
/// files does not rebuild the tests of every crate.
pub fn asset_texts(folder: &str) -> Vec<(PathBuf, String)> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let entries = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let files = entries(assets.clone()).chain([assets]).flat_map(|root| entries(root.join(folder)));
    files.filter_map(|file| fs::read_to_string(&file).ok().map(|text| (file, text))).collect()
}

/// Joins the messages of the program and of every game.
pub fn messages_source(language: Language) -> String {
    asset_texts(&format!("locales/{}", language.tag())).into_iter().map(|(_, text)| text + "\n").collect()
}

/// Loads all the messages of a language from the source tree.
pub fn locale(language: Language) -> Locale {
    Locale::new(language, messages_source(language))
}
