//! Recipes: which pose of which source makes which cell of which PNG.

use std::collections::BTreeMap;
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
    output: Vec<OutputEntry>,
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
    for output in &recipe.output {
        let mut rows = Vec::new();
        for row in &recipe.row {
            let frames =
                row.frames.iter().map(|own| frame(&[&output.pose, &row.pose, own.get_ref()], own.span().start));
            rows.push(Row { name: row.name.clone(), frames: frames.collect::<Result<_>>()? });
        }
        if rows.is_empty() {
            rows.push(Row { name: "still".to_owned(), frames: vec![frame(&[&output.pose], output.png.span().start)?] });
        }
        jobs.push(Job {
            recipe: path.to_owned(),
            source: path.with_file_name(&output.source),
            name: output.png.get_ref().clone(),
            png: assets.join(output.png.get_ref()),
            margin: recipe.margin,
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
