//! Tests work on small sources in a temporary assets folder, with the real palette.

mod drawing;
mod recipes;

use std::fs;
use std::path::{Path, PathBuf};

use crate::palette::Palette;
use crate::{ASSETS_FOLDER, PALETTE_FILE};

fn palette() -> Palette {
    Palette::load(&Path::new(ASSETS_FOLDER).join(PALETTE_FILE)).unwrap()
}

/// Holds a temporary assets folder with an empty `art` folder, into which a test writes its sources.
struct TempAssets {
    assets: tempfile::TempDir,
}

impl TempAssets {
    fn new() -> Self {
        let assets = tempfile::tempdir().unwrap();
        fs::create_dir(assets.path().join("art")).unwrap();
        Self { assets }
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.assets.path().join("art").join(name);
        fs::write(&path, text).unwrap();
        path
    }
}

#[track_caller]
fn assert_mentions(message: &str, parts: &[&str]) {
    for part in parts {
        assert!(message.contains(part), "`{part}` is missing from: {message}");
    }
}
