//! Loads a source file and what it includes into a tree of elements.

use std::collections::{HashMap, HashSet};
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use crate::error::{Error, Result, read_text};
use crate::layer::{Bounds, Layer, Pixel};
use crate::palette::{Colour, Palette};
use crate::pose::{self, Pose};

const LARGEST_SIDE: i32 = 4096;

pub struct Element {
    pub tag: String,
    pub attributes: Vec<(String, String)>,
    pub children: Vec<Rc<Element>>,
    /// The typed pixels of a `<grid>`; empty for other tags.
    pub pixels: Layer,
    file: Rc<Path>,
    line: usize,
}

impl Element {
    /// The attribute as written, before any pose is filled in.
    pub fn raw(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    pub fn is_shown(&self, pose: &Pose) -> bool {
        self.raw("when").is_none_or(|condition| pose.satisfies(condition))
    }

    pub fn error(&self, message: impl Display) -> Error {
        Error::at_line(&self.file, self.line, message)
    }
}

/// What a source and its includes declare.
#[derive(Default)]
pub struct Library {
    pub by_id: HashMap<String, Rc<Element>>,
    pub defs: Vec<Rc<Element>>,
    pub defaults: Pose,
    /// Every name that is tested, filled in or given a default; any other in a recipe is a typing mistake.
    pub pose_names: HashSet<String>,
}

pub struct Source {
    pub path: PathBuf,
    pub canvas: Bounds,
    pub root: Rc<Element>,
    pub library: Library,
}

impl Source {
    pub fn load(path: &Path, palette: &Palette) -> Result<Self> {
        let mut loader = Loader { palette, library: Library::default(), seen: HashSet::new() };
        loader.is_new(path);
        let root = loader.load(path)?;
        let side = |name| {
            let pixels = root.raw(name).and_then(|text| text.parse().ok());
            pixels
                .filter(|pixels| (1..=LARGEST_SIDE).contains(pixels))
                .ok_or_else(|| root.error(format!("`{name}` must be a whole number from 1 to {LARGEST_SIDE}")))
        };
        let canvas = Bounds::sized(side("width")?, side("height")?);
        Ok(Self { path: path.to_owned(), canvas, root, library: loader.library })
    }
}

struct Loader<'a> {
    palette: &'a Palette,
    library: Library,
    seen: HashSet<PathBuf>,
}

/// Each file has its own key, so a library's letters never clash with those of the file that includes it.
struct File {
    path: Rc<Path>,
    key: HashMap<char, Colour>,
}

impl Loader<'_> {
    /// A file is read once, which allows shared includes and ends circular ones.
    fn is_new(&mut self, path: &Path) -> bool {
        self.seen.insert(path.canonicalize().unwrap_or_else(|_| path.to_owned()))
    }

    fn load(&mut self, path: &Path) -> Result<Rc<Element>> {
        let text = read_text(path)?;
        let document =
            roxmltree::Document::parse(&text).map_err(|error| Error::at_line(path, error.pos().row as usize, error))?;
        let root = document.root_element();
        let key = self.parse_key(root.attribute("key").unwrap_or_default());
        let key = key.map_err(|message| Error::at_line(path, line_number(root), message))?;
        self.convert(root, &File { path: path.into(), key })
    }

    fn parse_key(&self, text: &str) -> std::result::Result<HashMap<char, Colour>, String> {
        let parse_entry = |entry: &str| {
            let mut letters = entry.chars();
            match (letters.next(), letters.next()) {
                (Some(letter), Some('=')) => Ok((letter, self.palette.find(letters.as_str())?)),
                _ => Err(format!("key entry `{entry}` is not of the form `k=w0`")),
            }
        };
        text.split_whitespace().map(parse_entry).collect()
    }

    fn convert(&mut self, node: roxmltree::Node, file: &File) -> Result<Rc<Element>> {
        let tag = node.tag_name().name();
        let children = node.children().filter(roxmltree::Node::is_element);
        let element = Rc::new(Element {
            tag: tag.to_owned(),
            attributes: node.attributes().map(|each| (each.name().to_owned(), each.value().to_owned())).collect(),
            children: children.map(|child| self.convert(child, file)).collect::<Result<_>>()?,
            pixels: if tag == "grid" { parse_grid(node, file)? } else { Layer::default() },
            file: Rc::clone(&file.path),
            line: line_number(node),
        });
        self.declare(&element)?;
        Ok(element)
    }

    fn declare(&mut self, element: &Rc<Element>) -> Result<()> {
        let library = &mut self.library;
        let tested = element.raw("when").into_iter().flat_map(pose::names_in_condition);
        let filled_in = element.attributes.iter().flat_map(|(_, value)| pose::names_in_braces(value));
        library.pose_names.extend(tested.chain(filled_in).map(str::to_owned));
        if let Some(id) = element.raw("id")
            && let Some(first) = library.by_id.insert(id.to_owned(), Rc::clone(element))
        {
            return Err(element.error(format!("id `{id}` is taken")).with_note(first.error("first used here")));
        }
        match element.tag.as_str() {
            "defs" => library.defs.push(Rc::clone(element)),
            "defaults" => {
                for (name, value) in &element.attributes {
                    library.defaults.set(name, value);
                    library.pose_names.insert(name.clone());
                }
            }
            "include" => {
                let href = element.raw("href").ok_or_else(|| element.error("<include> needs `href`"))?;
                let path = element.file.with_file_name(href);
                if self.is_new(&path) {
                    self.load(&path).map_err(|error| error.with_note(element.error("included here")))?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn line_number(node: roxmltree::Node) -> usize {
    node.document().text_pos_at(node.range().start).row as usize
}

fn parse_grid(node: roxmltree::Node, file: &File) -> Result<Layer> {
    let text = node.text().unwrap_or_default();
    let first_line = line_number(node.first_child().unwrap_or(node));
    let rows: Vec<_> = (first_line..)
        .zip(text.lines())
        .flat_map(|(line, rows)| rows.split_whitespace().map(move |row| (line, row)))
        .collect();
    let width = rows.iter().map(|(_, row)| row.chars().count()).max().unwrap_or(0);
    let mut layer = Layer::blank(Bounds::sized(width as i32, rows.len() as i32));
    for (y, (line, row)) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.chars()).filter(|&(_, letter)| letter != '.') {
            let unknown = || Error::at_line(&file.path, line, format!("letter `{letter}` is not in this file's key"));
            layer.set(x, y, Some(Pixel::new(*file.key.get(&letter).ok_or_else(unknown)?)));
        }
    }
    Ok(layer)
}
