//! Finds the characters in a list of files, and the XML that belongs to each.

use std::collections::{BTreeMap, btree_map::Range};

use super::super::{join, split};

const ACTION_FILES: [&str; 5] = ["actions.xml", "action.xml", "動作.xml", "one.xml", "1.xml"];
const BEHAVIOUR_FILES: [&str; 6] = ["behaviors.xml", "behavior.xml", "behaviours.xml", "行動.xml", "two.xml", "2.xml"];

#[derive(Clone, Debug)]
pub struct Layout {
    /// The folder that its pictures' paths start from.
    pub frames: String,
    pub actions: Option<String>,
    pub behaviours: Option<String>,
}

/// Keys are in lower case.
struct Listing<'a> {
    xml: BTreeMap<String, &'a str>,
    folders: BTreeMap<String, Folder<'a>>,
}

struct Folder<'a> {
    path: &'a str,
    /// Icons aside.
    pictures: usize,
    has_standard_frames: bool,
}

pub fn find(files: &[String]) -> Vec<Layout> {
    let listing = Listing::of(files);
    let characters = listing.folders.iter().filter(|(key, folder)| listing.is_character(key, folder));
    let layout = |(key, folder): (&String, &Folder)| Layout {
        frames: folder.path.to_owned(),
        actions: listing.configuration(key, &ACTION_FILES).map(str::to_owned),
        behaviours: listing.configuration(key, &BEHAVIOUR_FILES).map(str::to_owned),
    };
    characters.map(layout).collect()
}

impl<'a> Listing<'a> {
    fn of(files: &'a [String]) -> Self {
        let mut listing = Self { xml: BTreeMap::new(), folders: BTreeMap::new() };
        for file in files {
            let lower = file.to_lowercase();
            let name = split(&lower).1;
            if name.ends_with(".xml") {
                listing.xml.insert(lower, file);
            } else if name.ends_with(".png") && !name.starts_with("icon") && !is_unused(&lower) {
                let own = split(file).0;
                listing.count(own).has_standard_frames |= name == "shime1.png";
                // A character may sort its frames into folders.
                for owner in ancestors(own).skip(1).filter(|&folder| is_img(split(folder).0) || is_img(folder)).take(2)
                {
                    listing.count(owner);
                }
            }
        }
        listing
    }

    fn count(&mut self, path: &'a str) -> &mut Folder<'a> {
        let empty = Folder { path, pictures: 0, has_standard_frames: false };
        let folder = self.folders.entry(path.to_lowercase()).or_insert(empty);
        folder.pictures += 1;
        folder
    }

    fn is_character(&self, key: &str, folder: &Folder) -> bool {
        if folder.has_standard_frames {
            return true;
        }
        let (parent, name) = split(key);
        let has_own = |folder: &str| self.first_in(&[folder.to_owned(), join(folder, "conf")], &ACTION_FILES).is_some();
        let holds_img = self.folders.contains_key(&join(key, "img"));
        if self.configuration(key, &ACTION_FILES).is_none() || matches!(name, "conf" | "icons") || holds_img {
            return false;
        }
        if is_img(key) {
            // Where characters have folders of their own, what lies between them is the program's.
            self.is_mascot(parent) || self.below(key).next().is_none()
        } else {
            has_own(key) || (!self.is_mascot(split(parent).0) && folder.pictures > 1)
        }
    }

    /// With its XML right beside it, `img` is one character whatever folders it has.
    fn is_mascot(&self, root: &str) -> bool {
        let is_standard = |(_, folder): (_, &Folder)| folder.has_standard_frames;
        self.first_in(&[root.to_owned()], &ACTION_FILES).is_some()
            && !self.below(&join(root, "img")).next().is_some_and(is_standard)
    }

    /// The folders with pictures inside `key`.
    fn below(&self, key: &str) -> Range<'_, String, Folder<'a>> {
        // '0' follows '/'.
        self.folders.range(format!("{key}/")..format!("{key}0"))
    }

    /// The nearest file with one of `names`.
    fn configuration(&self, key: &str, names: &[&str]) -> Option<&'a str> {
        let (parent, name) = split(key);
        let mut places = vec![join(key, "conf"), key.to_owned()];
        if is_img(parent) {
            let root = split(parent).0;
            places.extend([join(&join(root, "conf"), name), join(root, "conf"), root.to_owned()]);
        } else if is_img(key) {
            places.extend([join(parent, "conf"), parent.to_owned()]);
        }
        self.first_in(&places, names)
    }

    fn first_in(&self, places: &[String], names: &[&str]) -> Option<&'a str> {
        places.iter().find_map(|place| names.iter().find_map(|name| self.xml.get(&join(place, name)).copied()))
    }
}

fn ancestors(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |folder| folder.rsplit_once('/').map(|(parent, _)| parent))
}

fn is_img(folder: &str) -> bool {
    split(folder).1.eq_ignore_ascii_case("img")
}

fn is_unused(lower: &str) -> bool {
    lower.starts_with("img/unused/") || lower.contains("/img/unused/")
}
