//! Bakes the sources in `assets/art` into the PNGs that the program ships. The manual is `docs/developing/art.md`.

mod attributes;
mod bake;
mod draw;
mod effects;
mod error;
mod layer;
mod light;
mod markup;
mod palette;
mod pose;
mod preview;
mod raster;
mod recipe;
mod source;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::error::{Error, Result};
use crate::palette::Palette;
use crate::recipe::Job;

const ASSETS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets");
const PALETTE: &str = "art/palette.txt";

/// Bakes pixel art from its sources
#[derive(Parser)]
struct Cli {
    /// The folder that holds art/ and receives the PNGs
    #[arg(long, global = true, default_value = ASSETS, hide_default_value = true)]
    assets: PathBuf,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write the PNGs that are out of date
    Bake(Selection),
    /// Fail if a PNG differs from its source
    Check(Selection),
    /// Draw every frame of one PNG, enlarged, on light and dark
    Sheet(Preview),
    /// Draw chosen rows of one PNG, enlarged, on light and dark
    Strip {
        #[command(flatten)]
        preview: Preview,
        /// Row names from the recipe
        #[arg(required = true)]
        rows: Vec<String>,
    },
}

#[derive(Args)]
struct Selection {
    /// Only PNGs whose path contains this
    filter: Option<String>,
}

#[derive(Args)]
struct Preview {
    /// Enough of the PNG's path to single it out, such as adult.png
    png: String,
    /// Where to write the picture
    #[arg(long, short, default_value = "target/preview.png")]
    out: PathBuf,
    #[command(flatten)]
    style: preview::Style,
}

fn main() -> ExitCode {
    let failures = run(&Cli::parse()).unwrap_or_else(|error| vec![error]);
    for failure in &failures {
        eprintln!("{failure}");
    }
    if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn run(Cli { assets, command }: &Cli) -> Result<Vec<Error>> {
    let palette = Palette::load(&assets.join(PALETTE))?;
    let selected = |selection: &Selection| matching_jobs(assets, selection.filter.as_deref().unwrap_or_default());
    match command {
        Command::Bake(selection) => Ok(bake::run_all(&selected(selection)?, &palette, bake::update)),
        Command::Check(selection) => Ok(bake::run_all(&selected(selection)?, &palette, bake::check)),
        Command::Sheet(preview) => write_preview(assets, &palette, preview, &[]).map(|()| Vec::new()),
        Command::Strip { preview, rows } => write_preview(assets, &palette, preview, rows).map(|()| Vec::new()),
    }
}

fn matching_jobs(assets: &Path, filter: &str) -> Result<Vec<Job>> {
    let mut jobs = recipe::all_jobs(assets)?;
    jobs.retain(|job| job.name.contains(filter));
    if jobs.is_empty() {
        return Err(Error::in_file(assets, format!("no recipe makes a PNG that matches `{filter}`")));
    }
    Ok(jobs)
}

/// Shows the named rows, or all of them if none is named.
fn write_preview(assets: &Path, palette: &Palette, preview: &Preview, rows: &[String]) -> Result<()> {
    let [mut job] = <[Job; 1]>::try_from(matching_jobs(assets, &preview.png)?).map_err(|jobs| {
        let names: Vec<_> = jobs.iter().map(|job| job.name.as_str()).collect();
        Error::in_file(assets, format!("`{}` could be any of {}", preview.png, names.join(", ")))
    })?;
    if let Some(missing) = rows.iter().find(|&name| job.rows.iter().all(|row| &row.name != name)) {
        return Err(Error::in_file(&job.recipe, format!("no row is named `{missing}`")));
    }
    job.rows.retain(|row| rows.is_empty() || rows.contains(&row.name));
    let (_, frames) = bake::frames(&job, palette)?;
    bake::save(&preview::contact_sheet(&frames, palette, &preview.style), &preview.out)?;
    println!("wrote {}", preview.out.display());
    Ok(())
}
