//! Finds and loads the shipped themes and the user's own. Each is one TOML file, and takes its name from the file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use base::{
    files::{
        FileError,
        bundle::fold_case,
        text_file::{MAX_SMALL_FILE_BYTES, read_bytes},
        toml_file::parse_toml,
    },
    locale::Message,
    msg,
};
use rust_embed::Embed;

use crate::theme::Theme;

pub const DAY_THEME: &str = "normal";
pub const NIGHT_THEME: &str = "halloween";
/// The shipped themes stand here in the order that menus list them.
pub const BUILT_IN_THEMES: [&str; 3] = [DAY_THEME, NIGHT_THEME, "high-contrast"];

/// Says why a theme could not be loaded.
#[derive(Debug, thiserror::Error)]
pub enum ThemeError {
    #[error("there is no theme called {name}")]
    Unknown { name: String, known: Vec<String> },
    #[error(transparent)]
    File(#[from] FileError),
}

impl From<ThemeError> for Message {
    fn from(error: ThemeError) -> Self {
        match error {
            ThemeError::Unknown { name, known } => {
                msg!("theme-unknown", name = name, known = format!("auto, {}", known.join(", ")))
            }
            ThemeError::File(error) => error.into(),
        }
    }
}

/// Embeds the files of the shipped themes in the program.
#[derive(Embed)]
#[folder = "../../themes"]
struct ThemeFiles;

/// Returns `None` if no shipped theme has this name.
pub fn built_in_theme(name: &str) -> Option<Theme> {
    let file = format!("{name}.toml");
    parse_toml(&ThemeFiles::get(&file)?.data, &file).ok()
}

/// Lists the user's themes in `folder`, each as its name in lower case and its file. A file cannot take the name of a
/// shipped theme, or `auto`.
fn user_themes(folder: &Path) -> Vec<(String, PathBuf)> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut themes: Vec<_> = files
        .filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")))
        .filter_map(|path| Some((fold_case(path.file_stem()?.to_str()?), path)))
        .filter(|(name, _)| !name.starts_with('.') && name != "auto" && !BUILT_IN_THEMES.contains(&name.as_str()))
        .collect();
    themes.sort();
    themes
}

/// Lists the names of the shipped themes, and then those of the user's themes in `folder`.
pub fn theme_names(folder: &Path) -> Vec<String> {
    let own = user_themes(folder).into_iter().map(|(name, _)| name);
    BUILT_IN_THEMES.map(String::from).into_iter().chain(own).collect()
}

/// Loads a shipped theme, or else one of the user's from `folder`. `name` must be in lower case.
pub fn load_theme(folder: &Path, name: &str) -> Result<Theme, ThemeError> {
    built_in_theme(name).map_or_else(|| load_user_theme(folder, name), Ok)
}

fn load_user_theme(folder: &Path, name: &str) -> Result<Theme, ThemeError> {
    let unknown = || ThemeError::Unknown { name: name.to_owned(), known: theme_names(folder) };
    let (_, path) = user_themes(folder).into_iter().find(|(own, _)| *own == fold_case(name)).ok_or_else(unknown)?;
    let bytes = read_bytes(&path, MAX_SMALL_FILE_BYTES)?.ok_or_else(unknown)?;
    Ok(parse_toml(&bytes, &path.display().to_string())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_readable_in_every_shipped_theme() {
        assert_eq!(ThemeFiles::iter().count(), BUILT_IN_THEMES.len());
        for name in BUILT_IN_THEMES {
            for ((role, text), (_, background)) in built_in_theme(name).unwrap().colors.text_pairs() {
                assert!(text.contrast(background) >= 4.5, "{role} in {name}");
            }
        }
    }
}
