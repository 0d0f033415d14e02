//! Tests the source format, one operation at a time.

use std::path::Path;

use super::{TempAssets, assert_mentions, palette};
use crate::ASSETS_FOLDER;
use crate::draw::FramePainter;
use crate::error::BakeResult;
use crate::source::ArtSource;

/// Draws on a square canvas. A digit in a grid or in the result is that shade of wood; `?` is any other colour.
fn try_draw(folder: &TempAssets, side: i32, body: &str, pose: &str) -> BakeResult<String> {
    let key = "0=w0 1=w1 2=w2 3=w3 4=w4 5=w5 6=w6";
    let path = folder.write("test.svg", &format!(r#"<svg width="{side}" height="{side}" key="{key}">{body}</svg>"#));
    let palette = palette();
    let frame = FramePainter::new(&ArtSource::load(&path, &palette)?, &palette).draw_frame(pose)?;
    let letter = |x, y| match frame.get(x, y) {
        Some(pixel) => {
            ('0'..='6').find(|shade| palette.find(&format!("w{shade}")).ok() == Some(pixel.colour)).unwrap_or('?')
        }
        None => '.',
    };
    Ok((0..side).map(|y| (0..side).map(|x| letter(x, y)).collect::<String>()).collect::<Vec<_>>().join(" "))
}

fn draw_in_pose(side: i32, body: &str, pose: &str) -> String {
    try_draw(&TempAssets::new(), side, body, pose).unwrap()
}

fn draw(side: i32, body: &str) -> String {
    draw_in_pose(side, body, "")
}

fn drawing_error(body: &str) -> String {
    try_draw(&TempAssets::new(), 4, body, "").unwrap_err().to_string()
}

#[test]
fn a_shape_keeps_pixels_that_are_more_than_half_covered() {
    assert_eq!(draw(3, r#"<rect x=".7" width="2" height="1" fill="w4"/>"#), ".44 ... ...");
}

#[test]
fn a_shape_larger_than_the_canvas_is_clipped() {
    assert_eq!(draw(2, r#"<rect at="1 0" width="9999" height="9999" fill="w4"/>"#), ".4 .4");
}

#[test]
fn a_cached_shape_lands_in_its_new_place() {
    let body = r#"<rect id="dot" width="1" height="1" fill="w4"/><put ref="dot" at="2 1"/>"#;
    assert_eq!(draw(3, body), "4.. ..4 ...");
}

#[test]
fn grids_move_flip_and_centre() {
    assert_eq!(draw(3, r#"<grid at="1 1" flip="">12 3.</grid>"#), "... .21 ..3");
    assert_eq!(draw(3, r#"<grid at="1 1" centred="">123</grid>"#), "... 123 ...");
}

#[test]
fn scale_stretches_shapes_but_only_moves_grids_and_rigid_parts() {
    let body = r#"<o scale="2 1"><rect at="1 0" width="1" height="1" fill="w4"/><grid at="1 1">5</grid>
        <rect at="1 2" rigid="" width="1" height="1" fill="w6"/></o>"#;
    assert_eq!(draw(4, body), "..44 ..5. ..6. ....");
}

#[test]
fn turn_is_clockwise() {
    assert_eq!(draw(3, r#"<rect at="1 0" turn="90" width="3" height="1" fill="w4"/>"#), "4.. 4.. 4..");
}

#[test]
fn form_darkens_one_edge_and_rim_lightens_another() {
    assert_eq!(draw(3, r#"<grid form="0 1" rim="0 -1">44 44 44</grid>"#), "55. 44. 33.");
}

#[test]
fn line_is_lighter_at_the_top_left() {
    assert_eq!(draw(3, r#"<grid at="1 1" line="w2 w1">5</grid>"#), ".2. 251 .1.");
    assert_eq!(draw(3, r#"<grid at="1 1" line="1">5</grid>"#), ".4. 453 .3.");
}

#[test]
fn step_and_drop_change_only_what_is_behind() {
    assert_eq!(draw(3, r#"<grid>45</grid><rect width="3" height="3" step="-2"/>"#), "23. ... ...");
    assert_eq!(draw(3, r#"<grid>444</grid><grid drop="1 0">6 6</grid>"#), "634 6.. ...");
}

/// Draws on a 3 by 2 canvas, with `s` for a see-through pixel of the shadow's colour and `#` for any solid one.
fn draw_shadows(folder: &TempAssets, body: &str) -> String {
    let path = folder.write("test.svg", &format!(r#"<svg width="3" height="2" key="4=w4">{body}</svg>"#));
    let palette = palette();
    let frame = FramePainter::new(&ArtSource::load(&path, &palette).unwrap(), &palette).draw_frame("").unwrap();
    let letter = |x, y| match frame.get(x, y) {
        None => '.',
        Some(pixel) if pixel.alpha() == u8::MAX => '#',
        Some(pixel) if pixel.alpha() > 0 && pixel.colour == palette.shadow() => 's',
        Some(_) => '?',
    };
    [0, 1].map(|y| (0..3).map(|x| letter(x, y)).collect::<String>()).join(" ")
}

#[test]
fn shadow_is_see_through_and_falls_only_where_nothing_is() {
    let folder = TempAssets::new();
    assert_eq!(draw_shadows(&folder, r#"<grid shadow="1 1">44</grid>"#), "##. .ss");
    assert_eq!(draw_shadows(&folder, r#"<grid shadow="1 0">44</grid>"#), "##s ...");
    assert_eq!(draw_shadows(&folder, r#"<grid shadow="2 1">44</grid>"#), "##. ..s");
    assert_eq!(draw(3, r#"<grid at="0 1">5</grid><grid shadow="0 1">4</grid>"#), "4.. 5.. ...");
}

#[test]
fn an_empty_shadow_leaves_out_its_caster_and_does_not_cover_from_a_later_group() {
    let folder = TempAssets::new();
    assert_eq!(draw_shadows(&folder, r#"<grid shadow="">44</grid>"#), "ss. ...");
    assert_eq!(draw_shadows(&folder, r#"<grid>4</grid><o><grid shadow="">44</grid></o>"#), "#s. ...");
}

#[test]
fn light_leaves_a_shadow_as_it_is() {
    let folder = TempAssets::new();
    folder.write("night.txt", &std::fs::read_to_string(Path::new(ASSETS_FOLDER).join("art/night.txt")).unwrap());
    let body = r#"<grid shadow="1 0">4</grid><o level="2"><grid at="0 1" shadow="1 0">4</grid></o>
        <light table="night.txt"/>"#;
    assert_eq!(draw_shadows(&folder, body), "#s. #s.");
}

#[test]
fn in_and_on_limit_the_paint() {
    assert_eq!(draw(3, r#"<grid>12</grid><grid in="">666</grid>"#), "66. ... ...");
    assert_eq!(draw(3, r#"<grid>12</grid><grid on="w2">666</grid>"#), "16. ... ...");
}

#[test]
fn ink_drops_doubled_corners() {
    assert_eq!(draw(3, r#"<path d="M0 0H2V2" ink="w1"/>"#), "11. ..1 ..1");
}

#[test]
fn smooth_drops_lone_pixels() {
    assert_eq!(draw(3, r#"<grid smooth="">44. 444 44.</grid>"#), "44. 44. 44.");
}

#[test]
fn cut_parts_tiles_and_vary_shades_each_as_a_whole() {
    let body = r##"<defs><path id="grout" d="M1 0V3" stroke="#000"/></defs>
        <rect width="3" height="3" fill="w4" cut="grout" vary="1"/>"##;
    assert_eq!(draw(3, body), "3.3 3.3 3.3");
}

#[test]
fn noise_keeps_some_pixels() {
    let flecks = draw(16, r#"<rect width="16" height="16" fill="w4" noise=".3 .3 .5"/>"#);
    assert!(flecks.contains('4') && flecks.contains('.'), "{flecks}");
}

#[test]
fn a_box_has_a_top_a_bright_edge_and_two_sides() {
    let picture = draw(8, r#"<box at="4 3" p="0 0 0 4 4 3" fill="w4"/>"#);
    assert_eq!(picture, "...44... .444444. .554455. .335522. .333222. .333222. ...32... ........");
}

#[test]
fn light_goes_through_the_night_table_unless_a_part_opts_out() {
    let folder = TempAssets::new();
    folder.write("night.txt", &std::fs::read_to_string(Path::new(ASSETS_FOLDER).join("art/night.txt")).unwrap());
    let body = r##"<grid>33</grid><grid at="0 1" glow="9">3</grid><grid at="1 1" level="4">3</grid>
        <grid at="2 1" glow="3">3</grid>
        <light table="night.txt" seam="0"><rect width="1" height="3" fill="#fff"/></light>"##;
    assert_eq!(try_draw(&folder, 3, body, "").unwrap(), "3?. 321 ...");
}

#[test]
fn when_combines_or_and_not_and_values() {
    let body = r#"<grid when="a b">1</grid><grid at="1 0" when="a+!b">2</grid><grid at="0 1" when="eye=shut">3</grid>"#;
    assert_eq!(draw_in_pose(2, body, "a"), "12 ..");
    assert_eq!(draw_in_pose(2, body, "a b eye=open"), "1. ..");
    assert_eq!(draw_in_pose(2, body, "eye=shut"), ".. 3.");
}

#[test]
fn a_put_overrides_the_pose_which_overrides_the_defaults() {
    let body = r#"<defaults shade="1"/><rect id="dot" width="1" height="1" fill="w{shade}"/>
        <put ref="dot" at="1 0" with="shade=6"/>"#;
    assert_eq!(draw_in_pose(2, body, ""), "16 ..");
    assert_eq!(draw_in_pose(2, body, "shade=3"), "36 ..");
}

#[test]
fn an_include_has_its_own_key_and_may_be_circular() {
    let folder = TempAssets::new();
    folder.write("shared.svg", r#"<svg key="1=w6"><include href="test.svg"/><grid id="dot">1</grid></svg>"#);
    let body = r#"<include href="shared.svg"/><grid>1</grid><put ref="dot" at="1 1"/>"#;
    assert_eq!(try_draw(&folder, 2, body, "").unwrap(), "1. .6");
}

#[test]
fn mistakes_name_the_file_and_line() {
    for (body, expected) in [
        (r#"<rect width="1" height="1" fill="w9"/>"#, "no colour `w9`"),
        (r#"<rect width="1" height="1" fill="url(#gone)"/>"#, "the id `gone`"),
        (r#"<put ref="gone"/>"#, "the id `gone`"),
        (r#"<o id="loop"><put ref="loop"/></o>"#, "lead back to itself"),
        (r#"<o id="twin"/><o id="twin"/>"#, "`twin` is taken"),
        (r#"<o at="{where}"/>"#, "no value for `where`"),
        (r#"<o at="1"/>"#, "expected 2 numbers"),
        (r#"<o shadow="1"/>"#, "expected 2 numbers"),
        (r#"<o level="6"/>"#, "levels end at 5"),
        (r#"<o lien="w1"/>"#, "no attribute `lien`"),
        (r#"<include href="gone.svg"/>"#, "gone.svg"),
        ("<grid>x</grid>", "letter `x`"),
        ("<blob/>", "unknown tag"),
        ("<o></put>", "put"),
    ] {
        assert_mentions(&drawing_error(&format!("\n\n{body}")), &["test.svg:3:", expected]);
    }
}
