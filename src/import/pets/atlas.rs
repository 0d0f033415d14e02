//! A `pet.json` and its sheet, which has one state in each row.

use std::collections::BTreeMap;

use image::RgbaImage;
use serde::Deserialize;

use super::{
    Converted,
    draft::{Draft, Frame, list},
    picture::{Picture, locate},
    split,
};
use crate::{
    companion::species::{Animation, Facing, Gait},
    content::{
        bundle::Bundle,
        text_file::{SMALL_FILE, decode},
    },
    locale::{Message, msg},
};

const CELL: [u32; 2] = [192, 208];
const SIZES: [[u32; 2]; 2] = [[8 * CELL[0], 9 * CELL[1]], [8 * CELL[0], 11 * CELL[1]]];
const SHEET: &str = "sheet.png";
/// The format gives none. At this one a stride of the usual art does not slide.
const SPEED: u16 = 90;
const RUN_LEFT_ROW: u32 = 2;

/// The state, its row, what it becomes, and the column and length of each frame.
type Use = (&'static str, u32, Animation, &'static [(u32, u16)]);

const USES: [Use; 13] = [
    ("idle", 0, Animation::Idle, &[(0, 280), (1, 110), (2, 110), (3, 140), (4, 140), (5, 320)]),
    ("idle", 0, Animation::Sleep, &[(0, 3000)]),
    ("run", 1, Animation::Move, &[(0, 120), (1, 120), (2, 120), (3, 120), (4, 120), (5, 120), (6, 120), (7, 220)]),
    ("wave", 3, Animation::Greet, &[(0, 140), (1, 140), (2, 140), (3, 280)]),
    ("jump", 4, Animation::Happy, &[(0, 140), (1, 140), (2, 140), (3, 140), (4, 280)]),
    ("jump", 4, Animation::Falling, &[(2, 1000)]),
    ("jump", 4, Animation::Land, &[(3, 140), (4, 280)]),
    ("failed", 5, Animation::Angry, &[(0, 140), (1, 140), (2, 140), (3, 140), (4, 140), (5, 140), (6, 140), (7, 240)]),
    ("waiting", 6, Animation::Dragged, &[(0, 150), (1, 150), (2, 150), (3, 150), (4, 150), (5, 260)]),
    ("review", 8, Animation::Fidget, &[(0, 150), (1, 150), (2, 150), (3, 150), (4, 150), (5, 280)]),
    // Sixteen directions, clockwise from straight up.
    ("look", 9, Animation::LookUp, &[(2, 1000)]),
    ("look", 9, Animation::LookAhead, &[(4, 1000)]),
    ("look", 9, Animation::LookDown, &[(6, 1000)]),
];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Description {
    display_name: Option<String>,
    spritesheet_path: Option<String>,
}

fn describe(bundle: &Bundle, file: &str) -> Result<Description, Message> {
    let (bytes, name) = (bundle.read(file, SMALL_FILE)?.unwrap_or_default(), bundle.name_of(file));
    let text = decode(&bytes, &name)?;
    serde_json::from_str(&text).map_err(|error| msg!("file-mistake", file = &name, line = error.line(), cause = error))
}

pub fn name(bundle: &Bundle, file: &str) -> Option<String> {
    Some(describe(bundle, file).ok()?.display_name?.trim().to_owned()).filter(|name| !name.is_empty())
}

pub fn convert(bundle: &Bundle, file: &str, name: &str) -> Result<Converted, Message> {
    let (sheet, png) = read_sheet(bundle, file)?;
    let no_idle = || msg!("pack-no-idle", pack = name);
    let feet = (0..6).filter_map(|column| feet_in(&sheet, cell(0, column))).max().ok_or_else(no_idle)?;
    let (mut clips, mut took, mut empty) = (BTreeMap::new(), Vec::new(), Vec::new());
    for (state, row, animation, columns) in USES.into_iter().filter(|(_, row, ..)| row * CELL[1] < sheet.height()) {
        let drawn = |row, column| Some(cell(row, column)).filter(|&rect| feet_in(&sheet, rect).is_some());
        let frame = |&(column, ms): &(u32, u16)| {
            let mirrored_rect = (animation == Animation::Move).then(|| drawn(RUN_LEFT_ROW, column)).flatten();
            Some(Frame {
                image: SHEET.to_owned(),
                rect: Some(drawn(row, column)?),
                mirrored: mirrored_rect.map(|_| SHEET.to_owned()),
                mirrored_rect,
                anchor: [CELL[0] as i32 / 2, feet as i32],
                ms,
                speed: None,
            })
        };
        let frames: Vec<Frame> = columns.iter().filter_map(frame).collect();
        if frames.is_empty() {
            empty.push(state);
        } else {
            took.push(state);
            clips.insert(animation, frames);
        }
    }
    empty.retain(|state| !took.contains(state));
    let report = msg!(
        "pets-report",
        name = list([name]),
        took = list(took),
        unplayable = "busy",
        unpictured = list(empty),
        oversized = list([]),
        missing = list([]),
    );
    let pictures = vec![(SHEET.to_owned(), png)];
    let draft =
        Draft { name, faces: Facing::Right, gait: Gait::Walk, speed: SPEED, clips, weights: BTreeMap::new(), pictures };
    Ok(Converted { files: draft.into_files(), report })
}

fn read_sheet(bundle: &Bundle, file: &str) -> Result<(RgbaImage, Vec<u8>), Message> {
    let written = describe(bundle, file)?.spritesheet_path.unwrap_or_else(|| "spritesheet.webp".to_owned());
    let missing = || msg!("pets-sheet-missing", file = bundle.name_of(file), sheet = written.escape_debug());
    let sheet = locate(bundle, split(file).0, &written)?.ok_or_else(missing)?;
    let damaged = || msg!("pets-sheet-damaged", file = bundle.name_of(sheet));
    let picture = Picture::read(bundle, sheet)?.ok_or_else(damaged)?;
    if !SIZES.contains(&picture.size) {
        let [size, short, tall] =
            [picture.size, SIZES[0], SIZES[1]].map(|[width, height]| format!("{width} x {height}"));
        return Err(msg!("pets-sheet-size", file = bundle.name_of(sheet), size = size, short = short, tall = tall));
    }
    picture.decode().ok_or_else(damaged)
}

fn cell(row: u32, column: u32) -> [u32; 4] {
    [column * CELL[0], row * CELL[1], CELL[0], CELL[1]]
}

/// How far down the cell its drawing ends. Compression leaves faint specks, which do not count.
fn feet_in(sheet: &RgbaImage, [left, top, width, height]: [u32; 4]) -> Option<u32> {
    (1..=height).rfind(|below| (left..left + width).any(|x| sheet.get_pixel(x, top + below - 1)[3] >= 64))
}
