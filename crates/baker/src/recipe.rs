//! Recipes: which pose of which source makes which cell of which PNG.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use crate::error::{Error, Result, line_of, read_text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    #[serde(default)]
    margin: u8,
    #[serde(default)]
    poses: BTreeMap<String, String>,
    #[serde(default)]
    output: Vec<OutputEntry>,
    #[serde(default)]
    parts: Vec<PartsEntry>,
    #[serde(default)]
    row: Vec<RowEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OutputEntry {
    source: PathBuf,
    png: Spanned<String>,
    #[serde(default)]
    pose: String,
    /// Replace those of every row.
    frames: Option<Vec<Spanned<String>>>,
    zoom: Option<NonZero<u8>>,
}

/// Many outputs of one source. The name `couch+clean` makes `couch+clean.png` from the pose `part=couch clean`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PartsEntry {
    source: PathBuf,
    folder: String,
    names: Vec<Spanned<String>>,
    frames: Option<Vec<Spanned<String>>>,
}

impl PartsEntry {
    fn outputs(&self) -> impl Iterator<Item = OutputEntry> {
        self.names.iter().map(|name| OutputEntry {
            source: self.source.clone(),
            png: Spanned::new(name.span(), format!("{}/{name}.png", self.folder)),
            pose: format!("part={}", name.get_ref().replace('+', " ")),
            frames: self.frames.clone(),
            zoom: None,
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RowEntry {
    name: String,
    #[serde(default)]
    pose: String,
    frames: Vec<Spanned<String>>,
}

/// One PNG to bake.
pub struct Job {
    pub recipe: PathBuf,
    pub source: PathBuf,
    /// The PNG's path from the assets folder.
    pub name: String,
    pub png: PathBuf,
    /// Pixels that must stay clear at the edge of each cell.
    pub margin: u8,
    /// Pixels of the PNG to one of the source, each way.
    pub zoom: u32,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub name: String,
    pub frames: Vec<Frame>,
}

pub struct Frame {
    pub pose: String,
    pub line: usize,
}

/// The jobs of every recipe under `assets/art`, in order of path.
pub fn all_jobs(assets: &Path) -> Result<Vec<Job>> {
    let mut jobs: Vec<Job> = Vec::new();
    for path in recipes_under(&assets.join("art"))? {
        for job in load(&path, assets)? {
            if let Some(first) = jobs.iter().find(|other| other.name == job.name) {
                return Err(Error::in_file(&path, format!("{} already makes {}", first.recipe.display(), job.name)));
            }
            jobs.push(job);
        }
    }
    Ok(jobs)
}

fn recipes_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let fail = |error| Error::in_file(folder, error);
    let mut recipes = Vec::new();
    for entry in folder.read_dir().map_err(fail)? {
        let path = entry.map_err(fail)?.path();
        if path.is_dir() {
            recipes.extend(recipes_under(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "toml") {
            recipes.push(path);
        }
    }
    recipes.sort();
    Ok(recipes)
}

fn load(path: &Path, assets: &Path) -> Result<Vec<Job>> {
    let text = read_text(path)?;
    let recipe: Recipe = toml::from_str(&text).map_err(|error: toml::de::Error| {
        Error::at_line(path, line_of(&text, error.span().map_or(0, |span| span.start)), error.message())
    })?;
    let frame = |parts: &[&str], start| {
        let line = line_of(&text, start);
        let pose = expand(&parts.join(" "), &recipe.poses, 0).map_err(|message| Error::at_line(path, line, message))?;
        Ok(Frame { pose, line })
    };
    let mut jobs = Vec::new();
    for output in recipe.output.into_iter().chain(recipe.parts.iter().flat_map(PartsEntry::outputs)) {
        let row = |name: &str, pose: &str, frames: &[Spanned<String>]| {
            let frames = output.frames.as_deref().unwrap_or(frames).iter();
            let frames = frames.map(|own| frame(&[&output.pose, pose, own.get_ref()], own.span().start));
            Ok(Row { name: name.to_owned(), frames: frames.collect::<Result<_>>()? })
        };
        let rows = match recipe.row.as_slice() {
            [] => vec![row("still", "", &[Spanned::new(output.png.span(), String::new())])?],
            rows => rows.iter().map(|entry| row(&entry.name, &entry.pose, &entry.frames)).collect::<Result<_>>()?,
        };
        jobs.push(Job {
            recipe: path.to_owned(),
            source: path.with_file_name(&output.source),
            name: output.png.get_ref().clone(),
            png: assets.join(output.png.get_ref()),
            margin: recipe.margin,
            zoom: output.zoom.map_or(1, |zoom| zoom.get().into()),
            rows,
        });
    }
    Ok(jobs)
}

/// Replaces each `@name` with the words of that named pose.
fn expand(words: &str, poses: &BTreeMap<String, String>, depth: usize) -> std::result::Result<String, String> {
    let expand_word = |word: &str| match word.strip_prefix('@') {
        None => Ok(word.to_owned()),
        Some(name) => match poses.get(name) {
            None => Err(format!("no pose `{name}` in [poses]")),
            Some(_) if depth >= poses.len() => Err(format!("pose `{name}` leads back to itself")),
            Some(words) => expand(words, poses, depth + 1),
        },
    };
    Ok(words.split_whitespace().map(expand_word).collect::<std::result::Result<Vec<_>, _>>()?.join(" "))
}
