//! Reads a `pet.json`, and fills in the format's defaults.

use std::collections::BTreeMap;

use base::files::{
    bundle::Bundle,
    text_file::{MAX_SMALL_FILE_BYTES, decode},
};
use serde::{Deserialize, de::IgnoredAny};

use crate::{content::limits::SHORTEST_FRAME_MS, import::pets::ConvertError};

/// Neither a sheet nor one animation may have more cells than this.
const MOST_CELLS: usize = 256;
const USUAL_FPS: f64 = 8.0;
const HIGHEST_FPS: f64 = 60.0;

/// Collects the JSON keys that we do not use, so that the report can name them.
type OtherKeys = BTreeMap<String, IgnoredAny>;

/// Holds a `pet.json`, which describes a pet whose frames are the cells of one sheet.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PetJson {
    pub display_name: Option<String>,
    pub spritesheet_path: Option<String>,
    pub frame: Option<CellGrid>,
    #[serde(default)]
    pub animations: BTreeMap<String, AtlasAnimation>,
    #[serde(flatten)]
    other_keys: OtherKeys,
}

/// Divides a sheet into cells of one size, which are numbered along each row, from 0.
#[derive(Clone, Deserialize)]
pub struct CellGrid {
    pub width: u32,
    pub height: u32,
    pub columns: u32,
    pub rows: u32,
    #[serde(flatten)]
    other_keys: OtherKeys,
}

/// Holds one entry of `animations` in a `pet.json`.
#[derive(Deserialize)]
pub struct AtlasAnimation {
    #[serde(default)]
    frames: Vec<u32>,
    fps: Option<f64>,
    #[serde(rename = "loop")]
    loops: Option<bool>,
    fallback: Option<String>,
    #[serde(flatten)]
    other_keys: OtherKeys,
}

impl PetJson {
    pub fn read(bundle: &Bundle, file: &str) -> Result<Self, ConvertError> {
        let bytes = bundle.read(file, MAX_SMALL_FILE_BYTES)?.unwrap_or_default();
        let name = bundle.display_path(file);
        let mistake = |error: serde_json::Error| ConvertError::Syntax {
            file: name.clone(),
            line: error.line(),
            cause: error.to_string(),
        };
        serde_json::from_str(&decode(&bytes, &name)?).map_err(mistake)
    }

    /// Returns the grid of a sheet of `size`, if every animation fits it. `file` and `sheet` are for messages.
    pub fn grid(&self, size: [u32; 2], file: &str, sheet: &str) -> Result<CellGrid, ConvertError> {
        let written = |[width, height]: [u64; 2]| format!("{width} x {height}");
        let size = size.map(u64::from);
        let grid = match &self.frame {
            Some(grid) if !(1..=MOST_CELLS as u64).contains(&grid.cells()) => {
                return Err(ConvertError::GridCellCount { file: file.to_owned(), limit: MOST_CELLS });
            }
            Some(grid) if grid.size() != size => {
                return Err(ConvertError::GridDoesNotFit {
                    file: file.to_owned(),
                    grid: written(grid.size()),
                    size: written(size),
                });
            }
            Some(grid) => grid.clone(),
            None => CellGrid::USUAL.into_iter().find(|grid| grid.size() == size).ok_or_else(|| {
                let [short, tall] = CellGrid::USUAL.map(|grid| written(grid.size()));
                ConvertError::UnusualSheetSize { file: sheet.to_owned(), size: written(size), short, tall }
            })?,
        };
        for (name, AtlasAnimation { frames, fps, .. }) in &self.animations {
            if !(1..=MOST_CELLS).contains(&frames.len()) || frames.iter().any(|&cell| grid.rect(cell).is_none()) {
                let last = grid.cells() - 1;
                return Err(ConvertError::AnimationFrames {
                    file: file.to_owned(),
                    name: name.clone(),
                    limit: MOST_CELLS,
                    last,
                });
            }
            if fps.is_some_and(|fps| fps <= 0.0 || fps > HIGHEST_FPS) {
                return Err(ConvertError::AnimationFps {
                    file: file.to_owned(),
                    name: name.clone(),
                    limit: HIGHEST_FPS,
                });
            }
        }
        Ok(grid)
    }

    /// Lists the keys outside `animations` that we do not use.
    pub fn ignored_keys(&self) -> impl Iterator<Item = String> {
        let of_grid = self.frame.iter().flat_map(|grid| grid.other_keys.keys()).map(|key| format!("frame.{key}"));
        self.other_keys.keys().cloned().chain(of_grid)
    }
}

impl CellGrid {
    /// A sheet that declares no grid has one of these. The taller has two more rows, of directions to look in.
    const USUAL: [Self; 2] = [Self::usual(9), Self::usual(11)];

    const fn usual(rows: u32) -> Self {
        Self { width: 192, height: 208, columns: 8, rows, other_keys: BTreeMap::new() }
    }

    /// Returns whether the sheet has the rows in which the pet looks in each direction.
    pub fn has_look_rows(&self) -> bool {
        let [_, tall] = Self::USUAL;
        (self.columns, self.rows) == (tall.columns, tall.rows)
    }

    fn cells(&self) -> u64 {
        u64::from(self.columns) * u64::from(self.rows)
    }

    fn size(&self) -> [u64; 2] {
        [u64::from(self.width) * u64::from(self.columns), u64::from(self.height) * u64::from(self.rows)]
    }

    /// Returns a cell's left, top, width and height, or `None` past the last cell.
    pub fn rect(&self, cell: u32) -> Option<[u32; 4]> {
        let row = cell / self.columns;
        let column = cell % self.columns;
        (row < self.rows).then(|| [column * self.width, row * self.height, self.width, self.height])
    }
}

impl AtlasAnimation {
    /// Lists each cell, with how many milliseconds it shows.
    pub fn cells(&self) -> Vec<(u32, u16)> {
        self.frames.iter().map(|&cell| (cell, self.ms())).collect()
    }

    pub fn ms(&self) -> u16 {
        ((1000.0 / self.fps.unwrap_or(USUAL_FPS)).round() as u16).max(SHORTEST_FRAME_MS)
    }

    /// Lists the keys that we do not follow, given whether we play it in a loop. After one that we play once, the pet
    /// is idle.
    pub fn ignored_keys(&self, loops: bool) -> impl Iterator<Item = &str> {
        let other_looping = self.loops.filter(|&wanted| wanted != loops).map(|_| "loop");
        let other_fallback = self.fallback.as_deref().filter(|name| !["", "idle"].contains(name)).map(|_| "fallback");
        other_looping.into_iter().chain(other_fallback).chain(self.other_keys.keys().map(String::as_str))
    }
}
