//! Recipes, and the agreement between sources and PNGs.

use std::path::Path;

use super::{Studio, assert_mentions, palette};
use crate::error::Result;
use crate::recipe::{Job, all_jobs};
use crate::{ASSETS, bake};

const DOT: &str = r#"<svg width="3" height="3" key="k=w0"><grid at="{x} 1">k</grid></svg>"#;
const OUTPUT: &str = r#"output = [{ source = "dot.svg", png = "dot.png", pose = "x=1" }]"#;

fn job_from(studio: &Studio, recipe: &str) -> Result<Job> {
    studio.write("dot.svg", DOT);
    studio.write("dot.toml", recipe);
    Ok(all_jobs(studio.assets.path())?.remove(0))
}

fn baked_dot(studio: &Studio) -> Job {
    let job = job_from(studio, OUTPUT).unwrap();
    bake::update(&job, &palette()).unwrap();
    bake::check(&job, &palette()).unwrap();
    job
}

fn complaint_about(job: &Job) -> String {
    bake::check(job, &palette()).unwrap_err().to_string()
}

#[test]
#[ignore = "slow"]
fn every_committed_png_matches_its_source() {
    let jobs = all_jobs(Path::new(ASSETS)).unwrap();
    assert!(!jobs.is_empty());
    let failures: Vec<_> = bake::run_all(&jobs, &palette(), bake::check).iter().map(ToString::to_string).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn check_notices_an_altered_pixel() {
    let studio = Studio::new();
    let job = baked_dot(&studio);
    let mut png = image::open(&job.png).unwrap().into_rgba8();
    png.get_pixel_mut(1, 1).0[0] += 1;
    png.save(&job.png).unwrap();
    assert_mentions(&complaint_about(&job), &["dot.png", "(1, 1)"]);
}

#[test]
fn check_notices_an_altered_source() {
    let studio = Studio::new();
    let job = baked_dot(&studio);
    studio.write("dot.svg", &DOT.replace("w0", "w1"));
    assert_mentions(&complaint_about(&job), &["dot.png", "differs"]);
    studio.write("dot.svg", &DOT.replace('3', "4"));
    assert_mentions(&complaint_about(&job), &["dot.png", "size"]);
}

#[test]
fn check_notices_a_missing_png() {
    let studio = Studio::new();
    assert_mentions(&complaint_about(&job_from(&studio, OUTPUT).unwrap()), &["dot.png"]);
}

#[test]
fn zoom_makes_a_square_of_each_pixel() {
    let studio = Studio::new();
    let job = job_from(&studio, &OUTPUT.replace(" }", ", zoom = 2 }")).unwrap();
    let sheet = bake::sheet(&job, &palette()).unwrap();
    let dots: Vec<_> = sheet.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0).map(|(x, y, _)| (x, y)).collect();
    assert_eq!((sheet.dimensions(), dots), ((6, 6), vec![(2, 2), (3, 2), (2, 3), (3, 3)]));
    assert!(job_from(&studio, &OUTPUT.replace(" }", ", zoom = 0 }")).is_err());
}

#[test]
fn frames_fill_cells_row_by_row_and_later_words_win() {
    let rows = r#"poses = { right = "x=2" }
        row = [{ name = "a", frames = ["", "@right"] }, { name = "b", pose = "@right", frames = ["x=0"] }]"#;
    let studio = Studio::new();
    let sheet = bake::sheet(&job_from(&studio, &format!("{OUTPUT}\n{rows}")).unwrap(), &palette()).unwrap();
    let dots: Vec<_> = sheet.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0).map(|(x, y, _)| (x, y)).collect();
    assert_eq!(sheet.dimensions(), (6, 6));
    assert_eq!(dots, [(1, 1), (5, 1), (0, 4)]);
}

#[test]
fn mistakes_name_the_recipe_and_line() {
    for (frame, complaint) in [
        (r#""y=1""#, "no use of `y`"),
        (r#""x=far""#, "`far` is not a number"),
        (r#""x=0""#, "margin"),
        (r#""@gone""#, "no pose `gone`"),
        (r#""@loop""#, "leads back to itself"),
        ("7", "string"),
    ] {
        let recipe =
            format!("{OUTPUT}\nmargin = 1\nposes.loop = '@loop'\nrow = [{{ name = 'a', frames = [{frame}] }}]");
        let studio = Studio::new();
        let error = job_from(&studio, &recipe).and_then(|job| bake::sheet(&job, &palette())).unwrap_err();
        assert_mentions(&error.to_string(), &["dot.toml:4:", complaint]);
    }
}

const ROOM: &str = r#"<svg width="3" height="1" key="k=w0"><defaults x="0"/>
    <grid when="part=couch" at="{x} 0">k</grid><grid when="part=couch+clean" at="1 0">k</grid>
    <grid when="part=lamp" at="2 0" shadow="-1 0">k</grid></svg>"#;

/// Bakes each PNG, and reads it back as its name and its rows. `#` is solid and `s` see-through.
fn baked_parts(recipe: &str) -> Result<Vec<String>> {
    let studio = Studio::new();
    studio.write("room.svg", ROOM);
    studio.write("room.toml", recipe);
    let letter = |pixel: &image::Rgba<u8>| match pixel[3] {
        0 => '.',
        u8::MAX => '#',
        _ => 's',
    };
    let bake = |job: &Job| {
        bake::update(job, &palette())?;
        bake::check(job, &palette())?;
        let png = image::open(studio.assets.path().join(&job.name)).unwrap().into_rgba8();
        let rows: Vec<String> = png.rows().map(|row| row.map(letter).collect()).collect();
        Ok(format!("{} {}", job.name, rows.join(" ")))
    };
    all_jobs(studio.assets.path())?.iter().map(bake).collect()
}

#[test]
fn each_part_is_a_png_of_the_whole_canvas_in_the_states_that_its_name_lists() {
    let recipe = r#"parts = [{ source = "room.svg", folder = "den", names = ["couch", "couch+clean", "lamp"] }]"#;
    assert_eq!(baked_parts(recipe).unwrap(), ["den/couch.png #..", "den/couch+clean.png ##.", "den/lamp.png .s#"]);
}

#[test]
fn parts_have_every_row_and_their_own_frames_replace_the_rows() {
    let recipe = r#"parts = [
            { source = "room.svg", folder = "still", names = ["couch"] },
            { source = "room.svg", folder = "moving", names = ["couch"], frames = ["x=0", "x=2"] },
        ]
        row = [{ name = "a", frames = [""] }, { name = "b", pose = "clean", frames = [""] }]"#;
    assert_eq!(baked_parts(recipe).unwrap(), ["still/couch.png #.. ##.", "moving/couch.png #....# ##..##"]);
}

#[test]
fn a_mistaken_part_is_named() {
    for (name, complaint) in
        [("couch+shiny", ["room.toml:2:", "`shiny`"]), ("couch", ["room.toml", "already makes den/couch.png"])]
    {
        let recipe = format!("[[parts]]\nnames = ['couch', '{name}']\nsource = 'room.svg'\nfolder = 'den'");
        assert_mentions(&baked_parts(&recipe).unwrap_err().to_string(), &complaint);
    }
}
