//! What the program is made of besides code: embedded files, and the user's own beside them.

pub mod adventure;
pub mod bundle;
pub mod folder;
pub mod gift;
mod layers;
mod manifest;
pub mod own_packs;
pub mod pack;
mod pack_files;
mod pack_review;
pub mod photos;
pub mod rooms;
pub mod text_file;
pub mod themes;

use std::{borrow::Cow, sync::LazyLock};

use image::RgbaImage;
use rust_embed::Embed;

use crate::companion::figures::Figures;

#[derive(Embed)]
#[folder = "assets"]
#[include = "adventure/*"]
#[include = "story/*"]
#[include = "pets/*"]
#[include = "icons/*"]
#[include = "pictures/*"]
#[include = "rooms/*"]
struct Assets;

fn asset(path: &str) -> Option<Cow<'static, [u8]>> {
    Assets::get(path).map(|file| file.data)
}

pub fn figures() -> &'static Figures {
    static FIGURES: LazyLock<Figures> = LazyLock::new(|| {
        toml::from_str(include_str!("../../assets/companion.toml")).expect("every test reads these figures")
    });
    &FIGURES
}

/// One of `assets/icons`, by its name without the ending.
pub fn icon(name: &str) -> RgbaImage {
    decoded(&format!("icons/{name}.png"))
}

/// One of `assets/pictures`, by its name without the ending.
pub fn picture(name: &str) -> RgbaImage {
    decoded(&format!("pictures/{name}.png"))
}

fn decoded(path: &str) -> RgbaImage {
    let bytes = asset(path).unwrap_or_default();
    image::load_from_memory(&bytes).map(image::DynamicImage::into_rgba8).unwrap_or_default()
}
