//! Halloween Anniversary's files.

pub mod review;
mod text;

use serde::de::DeserializeOwned;

pub use self::text::Text;
use crate::{
    content::ASSETS,
    rules::{Story, source::Source},
};

/// Of a scene, a close-up and a shot of the opening.
pub const VIEW: [u32; 2] = [480, 270];
pub const ICON: [u32; 2] = [32, 32];
pub const PORTRAIT: [u32; 2] = [96, 96];

const PICTURES: &str = "pictures/";

fn read<T: DeserializeOwned>(name: &str) -> T {
    let bytes = ASSETS.read(&format!("{name}.toml")).unwrap_or_default();
    toml::from_slice(&bytes).unwrap_or_else(|mistake| panic!("{name}.toml is ours, and a test reads it: {mistake}"))
}

pub fn source() -> Source {
    let scenes = ASSETS.names("scenes/", ".toml");
    Source {
        outline: read("story"),
        scenes: scenes.into_iter().map(|name| (name.clone(), read(&format!("scenes/{name}")))).collect(),
        close_ups: read("close_ups"),
        hints: read("hints"),
        dialogue: read("dialogue"),
        replies: read("replies"),
    }
}

pub fn story() -> Story {
    Story::compile(&source()).expect("the story is ours, and a test compiles it")
}

/// How many drawn portraits a speaker has to choose from. The second is `WHO_2`.
pub fn looks_of(who: &str) -> u8 {
    let exists = |look: &u8| !ASSETS.names(&format!("{PICTURES}portraits/{who}_{look}+"), ".png").is_empty();
    (2..u8::MAX).take_while(exists).last().unwrap_or(1)
}

pub fn picture(name: &str) -> image::RgbaImage {
    ASSETS.picture(&format!("{PICTURES}{name}"))
}
