//! Reads recipes, the TOML files that say which pose of which source makes which cell of which PNG.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use crate::error::{ArtError, BakeError, BakeResult};
use crate::text_file::{line_of, read_text};

/// Mirrors a recipe's TOML file. `docs/developing/art.md` explains each key.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecipeFile {
    #[serde(default)]
    margin: u8,
    /// A frame can use one of these named poses by writing `@name`.
    #[serde(default)]
    poses: BTreeMap<String, String>,
    #[serde(default)]
    output: Vec<OutputEntry>,
    #[serde(default)]
    parts: Vec<PartsEntry>,
    #[serde(default)]
    row: Vec<RowEntry>,
}

/// An `output` entry of a recipe asks for one PNG from one source.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OutputEntry {
    source: PathBuf,
    png: Spanned<String>,
    #[serde(default)]
    pose: String,
    /// If these are given, they replace the frames of every row.
    frames: Option<Vec<Spanned<String>>>,
    zoom: Option<NonZero<u8>>,
}

/// A `parts` entry of a recipe asks for many PNGs from one source. The name `couch+clean` makes `couch+clean.png` from
/// the pose `part=couch clean`.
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

/// A `row` entry of a recipe lists the frames of one row, which every output of the recipe gets.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RowEntry {
    name: String,
    #[serde(default)]
    pose: String,
    frames: Vec<Spanned<String>>,
}

/// Holds all that is needed to bake one PNG.
pub struct BakeJob {
    pub recipe: PathBuf,
    pub source: PathBuf,
    /// This is the PNG's path from the assets folder.
    pub name: String,
    pub png: PathBuf,
    /// This many pixels must stay clear at the edge of each cell.
    pub margin: u8,
    /// One pixel of the source becomes a square with this side in the PNG.
    pub zoom: u32,
    pub rows: Vec<RowRecipe>,
}

/// Lists the frames to draw in one row of a sprite sheet.
pub struct RowRecipe {
    pub name: String,
    pub frames: Vec<FrameRecipe>,
}

/// Gives the pose for one cell of a sprite sheet, with every `@name` expanded.
pub struct FrameRecipe {
    pub pose: String,
    /// The frame is written on this line of the recipe, which errors point to.
    pub line: usize,
}

/// Reads the jobs of every recipe under `assets/art`, in order of path. Two jobs may not make the same PNG.
pub fn all_jobs(assets: &Path) -> BakeResult<Vec<BakeJob>> {
    let mut jobs: Vec<BakeJob> = Vec::new();
    for path in recipes_under(&assets.join("art"))? {
        for job in load_recipe(&path, assets)? {
            if let Some(first) = jobs.iter().find(|other| other.name == job.name) {
                return Err(BakeError::in_file(
                    &path,
                    ArtError::DuplicatePng { recipe: first.recipe.clone(), png: job.name },
                ));
            }
            jobs.push(job);
        }
    }
    Ok(jobs)
}

fn recipes_under(folder: &Path) -> BakeResult<Vec<PathBuf>> {
    let fail = |error| BakeError::in_file(folder, error);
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

/// Reads one recipe, and returns a job for each PNG that it makes.
fn load_recipe(path: &Path, assets: &Path) -> BakeResult<Vec<BakeJob>> {
    let text = read_text(path)?;
    let recipe: RecipeFile = toml::from_str(&text).map_err(|error: toml::de::Error| {
        BakeError::at_line(
            path,
            line_of(&text, error.span().map_or(0, |span| span.start)),
            ArtError::Toml(Box::new(error)),
        )
    })?;
    let frame = |parts: &[&str], start| {
        let line = line_of(&text, start);
        let pose = expand_named_poses(&parts.join(" "), &recipe.poses, 0)
            .map_err(|cause| BakeError::at_line(path, line, cause))?;
        Ok(FrameRecipe { pose, line })
    };
    let mut jobs = Vec::new();
    for output in recipe.output.into_iter().chain(recipe.parts.iter().flat_map(PartsEntry::outputs)) {
        let row = |name: &str, pose: &str, frames: &[Spanned<String>]| {
            let frames = output.frames.as_deref().unwrap_or(frames).iter();
            let frames = frames.map(|own| frame(&[&output.pose, pose, own.get_ref()], own.span().start));
            Ok(RowRecipe { name: name.to_owned(), frames: frames.collect::<BakeResult<_>>()? })
        };
        let rows = match recipe.row.as_slice() {
            [] => vec![row("still", "", &[Spanned::new(output.png.span(), String::new())])?],
            rows => rows.iter().map(|entry| row(&entry.name, &entry.pose, &entry.frames)).collect::<BakeResult<_>>()?,
        };
        jobs.push(BakeJob {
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
fn expand_named_poses(words: &str, poses: &BTreeMap<String, String>, depth: usize) -> Result<String, ArtError> {
    let expand_word = |word: &str| match word.strip_prefix('@') {
        None => Ok(word.to_owned()),
        Some(name) => match poses.get(name) {
            None => Err(ArtError::UnknownPose(name.to_owned())),
            Some(_) if depth >= poses.len() => Err(ArtError::CircularPose(name.to_owned())),
            Some(words) => expand_named_poses(words, poses, depth + 1),
        },
    };
    Ok(words.split_whitespace().map(expand_word).collect::<Result<Vec<_>, _>>()?.join(" "))
}
