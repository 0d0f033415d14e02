use super::*;
use crate::{companion::species::Animation::*, content::pack::Art};

const JSON: &str =
    "\u{feff}{\r\n\"id\": \"b\", \"displayName\": \"Bolo \\\"II\\\"\", \"spritesheetPath\": \"Sheet.webp\"}";

/// Each cell has a block that ends 8 pixels above its bottom, and whose red is ten times its row plus its column.
fn sheet(rows: u32, format: ImageFormat) -> Vec<u8> {
    let mut image = RgbaImage::new(1536, 208 * rows);
    for (row, column) in (0..rows).flat_map(|row| (0..8).map(move |column| (row, column))).filter(|(row, _)| *row != 5)
    {
        let block = RgbaImage::from_pixel(8, 8, Rgba([(10 * row + column) as u8, 0, 0, 255]));
        image::imageops::replace(&mut image, &block, (192 * column + 92).into(), (208 * row + 192).into());
    }
    encoded(&image, format)
}

fn atlas(json: &str, sheet: &[u8]) -> Files {
    with(Vec::new(), &[("bolo/Pet.json", json.as_bytes()), ("bolo/sheet.webp", sheet)])
}

#[test]
fn both_heights_of_sheet_become_smooth_pets_that_stand_on_their_feet() {
    for (rows, format, looks_up) in [(9, ImageFormat::WebP, false), (11, ImageFormat::Png, true)] {
        let bolo = only(&atlas(JSON, &sheet(rows, format)));
        assert!(bolo.report.starts_with("Bolo \"II\": took idle, run, wave, jump"), "{}", bolo.report);
        assert!(bolo.report.ends_with("plays them: busy. Left out for lack of pictures: failed."), "{}", bolo.report);
        let costume = bolo.costume();
        assert_eq!((costume.art, costume.bounds(Idle, false).bottom()), (Art::Smooth, 0));
        assert_eq!(numbers(&costume, Move, Facing::Right), (10..18).collect::<Vec<_>>());
        assert_eq!(numbers(&costume, Move, Facing::Left), (20..28).collect::<Vec<_>>());
        assert_eq!(numbers(&costume, Greet, Facing::Right), [30, 31, 32, 33]);
        let beats = costume.body().beats;
        let idle: Vec<_> = beats.frames(Idle).iter().map(|beat| beat.duration.as_millis()).collect();
        assert_eq!(idle, [2780, 110, 110, 140, 140, 320], "it keeps its pace, after a pause");
        assert_eq!(beats.has(LookUp), looks_up);
    }
}

#[test]
fn a_bad_atlas_is_refused_with_the_cause() {
    let small = frame(1, 16);
    for (json, sheet, cause) in [
        ("{\n\"id\": ,}", &small[..], "Pet.json, line 2"),
        (JSON, &small, "is 16 x 16 pixels. A sheet must be 1536 x 1872 or 1536 x 2288"),
        (JSON, b"RIFF", "is damaged"),
        ("{}", &small, "spritesheet.webp, which is not there"),
        (r#"{"spritesheetPath": "../../sheet.webp"}"#, &small, "outside the pack"),
    ] {
        let refusal = import(&atlas(json, sheet)).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
