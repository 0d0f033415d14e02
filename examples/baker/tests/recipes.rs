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
