//! Reads the files that are built into the program. Each crate embeds its own, so that changing one rebuilds no other.

use std::{borrow::Cow, fmt};

use image::{DynamicImage, RgbaImage};
use rust_embed::Embed;

/// Gives access to a folder of embedded files, each known by its path within it.
#[derive(Clone, Copy)]
pub struct Assets {
    read: fn(&str) -> Option<Cow<'static, [u8]>>,
    paths: fn() -> Vec<Cow<'static, str>>,
}

impl Assets {
    /// Wraps the files that `rust_embed` has embedded for the type `Folder`.
    pub const fn of<Folder: Embed>() -> Self {
        Self { read: |path| Folder::get(path).map(|file| file.data), paths: || Folder::iter().collect() }
    }

    /// Returns the bytes of an embedded file, or `None` if there is no such file.
    pub fn read(self, path: &str) -> Option<Cow<'static, [u8]>> {
        (self.read)(path)
    }

    /// Lists the files whose paths begin with `start` and finish with `ending`, each without those two.
    pub fn names(self, start: &str, ending: &str) -> Vec<String> {
        let name = |path: &Cow<str>| Some(path.strip_prefix(start)?.strip_suffix(ending)?.to_owned());
        (self.paths)().iter().filter_map(name).collect()
    }

    /// Joins the text of all the files under `folder`, which ends in a slash.
    pub fn text_of_all(self, folder: &str) -> String {
        let files = self.names(folder, "").into_iter().filter_map(|name| self.read(&format!("{folder}{name}")));
        files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned() + "\n").collect()
    }

    /// Decodes the embedded picture `NAME.png`. A picture that is missing comes back empty.
    pub fn picture(self, name: &str) -> RgbaImage {
        let bytes = self.read(&format!("{name}.png")).unwrap_or_default();
        image::load_from_memory(&bytes).map(DynamicImage::into_rgba8).unwrap_or_default()
    }
}

impl fmt::Debug for Assets {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Assets").finish_non_exhaustive()
    }
}
