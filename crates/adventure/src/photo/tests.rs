use std::{collections::HashSet, sync::LazyLock};

use base::{
    geometry::{Point, Rect},
    testing,
};
use image::Rgb;
use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{lab::Lab, palette::Ramp, *};

const SOFA: Rect = Rect::new(60, 170, 130, 60);
const DOOR: Rect = Rect::new(370, 70, 60, 130);

/// Renders a scene as a camera would take it: grainy, and dimmer towards the left.
fn photograph([width, height]: [u32; 2], scene: impl Fn(Point) -> [u8; 3]) -> RgbImage {
    let mut grain = Pcg32::seed_from_u64(1);
    RgbImage::from_fn(width, height, |x, y| {
        let light = 0.8 + 0.2 * x as f32 / width as f32;
        Rgb(scene(Point::new(x as i32, y as i32))
            .map(|part| (f32::from(part) * light + grain.random_range(-5.0..5.0)) as u8))
    })
}

fn living_room(point: Point) -> [u8; 3] {
    match point {
        _ if SOFA.contains(point) => [190, 40, 70],
        _ if DOOR.contains(point) => [50, 100, 200],
        _ if point.y >= 200 => [130, 85, 50],
        _ => [225, 215, 195],
    }
}

static LIVING_ROOM: LazyLock<RgbaImage> = LazyLock::new(|| room(&photograph(SCENE_SIZE, living_room), Crop::default()));

fn colour_at(picture: &RgbaImage, point: Point) -> Lab {
    let [rgb @ .., _] = picture[(point.x as u32, point.y as u32)].0;
    Lab::from_rgb(rgb)
}

fn colours_in(picture: &RgbaImage, area: Rect) -> Vec<Lab> {
    let points = (area.y..area.bottom()).flat_map(|y| (area.x..area.right()).map(move |x| Point::new(x, y)));
    points.map(|point| colour_at(picture, point)).collect()
}

fn assert_is_ours(picture: &RgbaImage, size: [u32; 2]) {
    assert_eq!(<[u32; 2]>::from(picture.dimensions()), size);
    let palette: HashSet<[u8; 3]> = PaletteColor::all().map(PaletteColor::rgb).collect();
    assert_eq!(palette.len(), 48);
    assert!(picture.pixels().all(|&Rgba([rgb @ .., alpha])| alpha == 255 && palette.contains(&rgb)));
}

#[test]
fn a_grainy_photo_becomes_flat_shapes_in_our_palette() {
    assert_is_ours(&LIVING_ROOM, SCENE_SIZE);
    let pixels: Vec<_> = LIVING_ROOM.pixels().collect();
    let changes = pixels.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!(changes < pixels.len() / 10, "{changes} changes of colour");
    let sofa = colours_in(&LIVING_ROOM, SOFA.grown(-4));
    let plain = sofa.iter().filter(|colour| colour.distance(sofa[0]) == 0.0).count();
    assert!(plain > sofa.len() * 9 / 10, "{plain} of {}", sofa.len());
}

#[test]
fn things_keep_their_place_and_hue_and_get_an_outline() {
    for (region, ramp) in [(SOFA, Ramp::ROSE), (DOOR, Ramp::BLUE)] {
        let inside = colour_at(&LIVING_ROOM, Point::new(region.x + 6, region.y + 6));
        assert!(Ramp::of(inside) == ramp, "{region:?} has the hue {}", inside.hue());
        for x in region.x + 4..region.right() - 4 {
            let across_the_top = colours_in(&LIVING_ROOM, Rect::new(x, region.y - 2, 1, 4));
            assert!(across_the_top.iter().any(|edge| edge.lightness < inside.lightness - 0.05), "a gap at {x}");
        }
    }
}

#[test]
fn a_wall_has_one_warm_pool_until_the_fire_is_out() {
    let warm_share = |picture: &RgbaImage, area| {
        let colours = colours_in(picture, area);
        colours.iter().filter(|colour| colour.yellow > 0.03).count() as f32 / colours.len() as f32
    };
    let middle = Rect::new(200, 70, 80, 70);
    let side = Rect::new(0, 70, 80, 70);
    assert!(warm_share(&LIVING_ROOM, middle) > 0.9);
    assert!(warm_share(&LIVING_ROOM, side) < 0.02);

    let dark = darkened(&LIVING_ROOM);
    assert_is_ours(&dark, SCENE_SIZE);
    assert_eq!(warm_share(&dark, middle), 0.0);
    let door_side = colours_in(&dark, Rect::new(DOOR.x - 6, 190, 12, 1));
    assert!(door_side.iter().all(|colour| colour.lightness < 0.5));
    assert!(door_side.iter().any(|colour| colour.distance(door_side[0]) > 0.05), "the door can still be made out");
}

#[test]
fn a_blue_sky_becomes_night_with_a_moon() {
    let street = photograph(SCENE_SIZE, |point| if point.y < 110 { [120, 175, 245] } else { [200, 170, 140] });
    let sky = colours_in(&room(&street, Crop::default()), Rect::new(0, 0, 480, 100));
    assert!(sky.iter().filter(|colour| colour.lightness < 0.35).count() > sky.len() * 8 / 10);
    assert!(sky.iter().filter(|colour| colour.lightness > 0.95).count() > 500);
}

#[test]
fn a_blue_wall_is_not_the_sky() {
    let wall = Crop::default().cut(&photograph([48, 27], |_| [120, 175, 245]), [48, 27]);
    assert!(!sky::find(&wall).cells.contains(&true));
}

#[test]
fn a_portrait_keeps_its_eyes_and_the_tone_of_its_skin() {
    let eye = Point::new(38, 42);
    let cheek = Point::new(40, 60);
    let mut lighter = 1.0;
    for skin in [[250, 210, 180], [200, 140, 100], [115, 72, 50]] {
        let face = photograph(PORTRAIT_SIZE, |point| match point {
            _ if point.distance(eye) < 2.5 => [25, 20, 20],
            _ if point.distance(Point::new(48, 48)) < 32.0 => skin,
            _ => [215, 230, 245],
        });
        let drawn = portrait(&face, Crop::default());
        assert_is_ours(&drawn, PORTRAIT_SIZE);
        assert!(drawn == portrait(&face, Crop::default()));
        let eye = colour_at(&drawn, eye);
        let cheek = colour_at(&drawn, cheek);
        assert!(
            (cheek.lightness - colour_at(&image::DynamicImage::from(face).into_rgba8(), Point::new(48, 60)).lightness)
                .abs()
                < 0.14
        );
        assert!(cheek.lightness < lighter && eye.lightness < cheek.lightness - 0.15, "{skin:?}");
        lighter = cheek.lightness;
    }
}

#[test]
fn even_no_picture_or_pure_noise_is_drawn() {
    let mut chance = Pcg32::seed_from_u64(2);
    let noise = RgbImage::from_fn(300, 200, |_, _| Rgb(chance.random()));
    for photo in [&RgbImage::new(0, 0), &RgbImage::from_pixel(1, 900, Rgb([255; 3])), &noise] {
        assert_is_ours(&portrait(photo, Crop::default()), PORTRAIT_SIZE);
    }
    assert_is_ours(&room(&RgbImage::new(1, 1), Crop::default()), SCENE_SIZE);
    assert_is_ours(&room(&noise, Crop::default()), SCENE_SIZE);
}

#[test]
fn a_crop_starts_as_the_largest_middle_and_moves_across_the_slack() {
    assert_eq!(Crop::default().rect([1600, 1200], SCENE_SIZE), Rect::new(0, 150, 1600, 900));
    assert_eq!(Crop { x: 1.0, y: 0.0, zoom: 2.0 }.rect([1600, 1200], PORTRAIT_SIZE), Rect::new(1000, 0, 600, 600));
}

proptest! {
    #![proptest_config(testing::cases(200))]

    #[test]
    fn any_crop_is_inside_the_photo(width in 1..2000, height in 1..2000, [x, y, zoom] in [prop::num::f32::ANY; 3]) {
        let part = Crop { x, y, zoom }.rect([width as u32, height as u32], SCENE_SIZE);
        prop_assert!(part.width > 0 && part.height > 0 && Rect::new(0, 0, width, height).covers(part));
    }
}
