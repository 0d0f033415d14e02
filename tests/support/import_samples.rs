//! Builds samples to import, as folders and as zips.

use std::{
    collections::BTreeMap,
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use image::{ImageFormat, Rgba, RgbaImage};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

pub const PACK: &str = include_str!("../../examples/snail/pet.toml");
pub const SHEET: &[u8] = include_bytes!("../../examples/snail/sheet.png");
pub const THEME: &str = include_str!("../../examples/seaside.toml");
/// The example snail's shell has this colour.
pub const SHELL_COLOR: Rgb = 0xE8_87_4A;

/// Each entry is a file's path within a sample, with its content.
pub type SampleFiles = Vec<(String, Vec<u8>)>;

pub fn file(name: &str, bytes: impl AsRef<[u8]>) -> SampleFiles {
    vec![(name.to_owned(), bytes.as_ref().to_vec())]
}

pub fn png(width: u32, height: u32, color: Rgb) -> Vec<u8> {
    let [_, red, green, blue] = color.to_be_bytes();
    let mut bytes = Cursor::new(Vec::new());
    RgbaImage::from_pixel(width, height, Rgba([red, green, blue, 255])).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Returns the example snail's sheet with `manifest` as its `pet.toml`. `folder` is empty, or ends in a slash.
pub fn pack(folder: &str, manifest: &str) -> SampleFiles {
    [file(&format!("{folder}pet.toml"), manifest), file(&format!("{folder}sheet.png"), SHEET)].concat()
}

pub fn level(folder: &str, room: &str) -> SampleFiles {
    [file(&format!("{folder}man.toml"), rooms::MAN_TOML), file(&format!("{folder}room.toml"), room)].concat()
}

/// Returns the 46 standard frames of a Shimeji, with no XML.
pub fn shimeji(folder: &str) -> SampleFiles {
    let frame = png(128, 128, SHELL_COLOR);
    (1..=46).flat_map(|number| file(&format!("{folder}shime{number}.png"), &frame)).collect()
}

pub fn zipped(files: &SampleFiles) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Replaces every `from` with `to`, to make what a well-behaved archiver would not write. The two must have the same
/// length.
pub fn patched(mut bytes: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(from.len()).position(|window| window == from) {
        bytes[at..at + from.len()].copy_from_slice(to);
    }
    bytes
}

/// Writes a file among the user's downloads, and returns its path.
pub fn download(home: &Home, name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = home.outside("Downloads").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path.to_str().unwrap().to_owned()
}

/// Writes `files` into the folder `name` among the user's downloads, and returns that folder's path.
pub fn download_folder(home: &Home, name: &str, files: &SampleFiles) -> String {
    files.iter().for_each(|(file, bytes)| drop(download(home, &format!("{name}/{file}"), bytes)));
    home.outside("Downloads").join(name).to_str().unwrap().to_owned()
}

/// Reads every file and folder under `folder`, keyed by its path from there. A folder's content is empty.
pub fn tree(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        all.extend(tree(&entry.path()).into_iter().map(|(inner, bytes)| (name.join(inner), bytes)));
        all.insert(name, fs::read(entry.path()).unwrap_or_default());
    }
    all
}

/// Reads all that is in the data folder, except the mark that any command leaves to say that it needs no migration.
pub fn data_folder_contents(home: &Home) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut all = tree(&home.path(""));
    all.remove(Path::new(".pufferpet-upgraded"));
    all
}

/// Lists the species of every pet except the starter.
pub fn species(home: &Home) -> Vec<String> {
    let status = home.status();
    status["pets"].as_array().unwrap()[1..].iter().map(|pet| pet["species"].as_str().unwrap().to_owned()).collect()
}
