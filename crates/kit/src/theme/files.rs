//! The shipped themes, and the user's: one TOML file each, named by the file.

use std::{
    fs,
    path::{Path, PathBuf},
};

use base::{
    files::{
        bundle::folded,
        text_file::{SMALL_FILE, parse_toml, read_bytes},
    },
    locale::Message,
    msg,
};
use rust_embed::Embed;

use crate::theme::Theme;

pub const DAY_THEME: &str = "normal";
pub const NIGHT_THEME: &str = "halloween";
/// In the order that menus list them.
pub const BUILT_IN_THEMES: [&str; 3] = [DAY_THEME, NIGHT_THEME, "high-contrast"];

#[derive(Embed)]
#[folder = "../../themes"]
struct ThemeFiles;

pub fn built_in_theme(name: &str) -> Option<Theme> {
    let file = format!("{name}.toml");
    parse_toml(&ThemeFiles::get(&file)?.data, &file).ok()
}

/// In lower case, with each one's file.
fn user_themes(folder: &Path) -> Vec<(String, PathBuf)> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut themes: Vec<_> = files
        .filter(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")))
        .filter_map(|path| Some((folded(path.file_stem()?.to_str()?), path)))
        .filter(|(name, _)| !name.starts_with('.') && name != "auto" && !BUILT_IN_THEMES.contains(&name.as_str()))
        .collect();
    themes.sort();
    themes
}

pub fn theme_names(folder: &Path) -> Vec<String> {
    let own = user_themes(folder).into_iter().map(|(name, _)| name);
    BUILT_IN_THEMES.map(String::from).into_iter().chain(own).collect()
}

/// `name` is in lower case.
pub fn load_theme(folder: &Path, name: &str) -> Result<Theme, Message> {
    if let Some(theme) = built_in_theme(name) {
        return Ok(theme);
    }
    let unknown = || msg!("theme-unknown", name = name, known = format!("auto, {}", theme_names(folder).join(", ")));
    let (_, path) = user_themes(folder).into_iter().find(|(own, _)| *own == folded(name)).ok_or_else(unknown)?;
    parse_toml(&read_bytes(&path, SMALL_FILE)?.ok_or_else(unknown)?, &path.display().to_string())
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
