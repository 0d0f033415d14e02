//! Writes a made-up Shimeji pack, which shows a round head on a thin body in a different colour for each frame.

use std::{fs, path::Path};

use image::{Rgba, RgbaImage};

use super::Rgb;

const XML: &str = include_str!("../../assets/import/shimeji.xml");

/// Returns the colour of the frame `shimeNUMBER.png`, by which a test can tell the frames apart on the screen.
pub const fn color(number: u32) -> Rgb {
    0xE0_00_40 + ((4 * number) << 8)
}

/// Writes the characters as `img/Neko 1` and so on, which share one `conf` folder.
pub fn write_pack(folder: &Path, characters: usize) {
    fs::create_dir_all(folder.join("conf")).unwrap();
    for file in ["conf/actions.xml", "conf/behaviors.xml"] {
        fs::write(folder.join(file), XML).unwrap();
    }
    let frames: Vec<RgbaImage> = (1..=46).map(frame).collect();
    for character in 1..=characters {
        let folder = folder.join(format!("img/Neko {character}"));
        fs::create_dir_all(&folder).unwrap();
        for (index, frame) in frames.iter().enumerate() {
            frame.save(folder.join(format!("shime{}.png", index + 1))).unwrap();
        }
    }
}

fn frame(number: u32) -> RgbaImage {
    let [_, red, green, blue] = color(number).to_be_bytes();
    RgbaImage::from_fn(128, 128, |x, y| {
        let is_drawn = (x as f32 - 64.0).hypot(y as f32 - 44.0) < 44.0 || x.abs_diff(64) < 10 + number % 3;
        Rgba(if is_drawn { [red, green, blue, 255] } else { [0; 4] })
    })
}
