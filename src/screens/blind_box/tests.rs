use base::{color::Color, locale::Language};
use egui::PointerButton;
use egui_kittest::kittest::{NodeT, Queryable};
use kit::testing::{Drive, assert_text_fits, press, says, time_to_next_pass};

use super::*;
use crate::{
    command::Refusal,
    companion::Refused,
    screens::pets::testing::{Game, Rig, pet_of},
};

const THEATRE: Rect = Rect { min: pos2(2.0, 2.0), max: pos2(322.0, 226.0) };
/// Of the shut box, below its lid.
const FRONT: Rect = Rect { min: pos2(114.0, 148.0), max: pos2(190.0, 192.0) };

fn with_a_free_box(theme: &str) -> Game {
    let mut game = Game::new(Window::Box, theme, &[]);
    game.snapshot.progress.boxes = 1;
    game
}

/// Has just been told that it drew this.
fn drawing(mut game: Game, species: &str, shiny: bool) -> Rig {
    game.page.answered(&Ok(Reply::Played(vec![Event::BoxOpened { pet: pet_of(species, shiny), is_new: true }])));
    game.start()
}

fn sounds(rig: &Rig) -> Vec<Effect> {
    let sound = |command: &Command| match command {
        Command::Desktop(DesktopCommand::Sound(effect)) => Some(*effect),
        _ => None,
    };
    rig.state().sent.iter().filter_map(sound).collect()
}

fn theatre(rig: &Rig) -> Vec<Color> {
    rig.picture().pixels(THEATRE).map(|(_, _, color)| color).collect()
}

fn share(pixels: &[Color], test: impl Fn(Color) -> bool) -> f32 {
    pixels.iter().filter(|&&color| test(color)).count() as f32 / pixels.len() as f32
}

#[test]
fn it_fits_in_both_languages_shut_refusing_and_open() {
    for language in Language::ALL {
        let game =
            |pets: &[_]| Game { locale: crate::content::locale(language), ..Game::new(Window::Box, "normal", pets) };
        let mut rich = game(&[]);
        rich.snapshot.progress.pearls = 9999;
        let mut open = drawing(game(&[]), "angler", true);
        open.keys(&[Key::Space]);
        for rig in [rich.start(), game(&[]).start(), game(&[("Twin", "crab", 0); 19]).start(), open] {
            assert_text_fits(&rig, rig.ctx.content_rect());
        }
    }
}

#[test]
fn the_odds_the_price_and_what_is_in_the_way_are_shown() {
    let rig = Game::new(Window::Box, "normal", &[]).start();
    assert_eq!(["16%", "12%", "6%"].map(|odds| rig.get_all_by_label(odds).count()), [4, 2, 2]);
    for words in ["1 pet in 16", "After 3 duplicates", "Price: 12 pearls. Free boxes: 0.", "Not enough pearls"] {
        assert!(says(&rig, words), "{words}");
    }
    assert!(rig.get_by_label("Open a box").accesskit_node().is_disabled());
}

#[test]
fn nothing_moves_until_the_draw_is_answered_and_a_refusal_frees_the_button() {
    let mut rig = Game { answers: false, ..with_a_free_box("normal") }.start();
    let shut = theatre(&rig);
    press(&mut rig, "Open a box");
    press(&mut rig, "Open a box");
    rig.wait(0.2);
    assert_eq!(rig.state().sent, [Move::OpenBox.into()]);
    assert!(theatre(&rig) == shut && time_to_next_pass(&rig) > 60.0);

    rig.state_mut().page.answered(&Err(Refusal::from(Refused::HomeIsFull)));
    rig.run();
    assert!(!rig.get_by_label("Open a box").accesskit_node().is_disabled());
}

#[test]
fn it_shakes_reveals_rests_and_sends_the_pet_out() {
    let mut rig = with_a_free_box("normal").start();
    let shut = theatre(&rig);
    press(&mut rig, "Open a box");
    let pet = rig.state().snapshot.progress.pets[1].clone();
    let fanfare = Fanfare::of(&pet);
    assert!(theatre(&rig) != shut && !says(&rig, &pet.name));
    assert!((0.033..0.034).contains(&time_to_next_pass(&rig)));

    rig.wait(fanfare.build_up());
    assert!(says(&rig, &pet.name) && says(&rig, "dormant") && !says(&rig, "Not enough pearls"));
    rig.wait(fanfare.celebration + 0.1);
    assert!(time_to_next_pass(&rig) > 0.034 && says(&rig, "Not enough pearls"));
    assert_eq!(sounds(&rig), [Effect::BoxShakes, fanfare.sound]);
    rig.keys(&[Key::Enter]);
    assert!(rig.state().snapshot.progress.pets[1].on_desktop, "Skip has become Send out, and kept the focus");
}

#[test]
fn other_windows_are_told_once_as_the_lid_flies_or_the_show_is_skipped() {
    let reveals = |rig: &Rig| rig.state().sent.iter().filter(|&sent| *sent == DesktopCommand::Reveal.into()).count();
    for skips in [false, true] {
        let mut rig = drawing(with_a_free_box("normal"), "crab", false);
        let fanfare = Fanfare::of(&pet_of("crab", false));
        rig.wait(fanfare.build_up() - 0.3);
        assert_eq!(reveals(&rig), 0);
        if skips {
            rig.keys(&[Key::Space])
        } else {
            rig.wait(0.4)
        }
        assert_eq!(reveals(&rig), 1);
        rig.wait(fanfare.celebration + 0.1);
        assert_eq!(reveals(&rig), 1);
    }
}

#[test]
fn the_first_shakes_look_the_same_whatever_is_inside() {
    let [common, rare] = [("crab", false), ("ray", true)].map(|(species, shiny)| {
        let mut rig = drawing(with_a_free_box("normal"), species, shiny);
        rig.wait(1.0);
        rig.picture().0
    });
    assert!(common == rare);
}

#[test]
fn a_click_space_escape_and_the_button_each_skip_and_do_nothing_else() {
    let ways: [fn(&mut Rig); 4] = [
        |rig| rig.click_at(THEATRE.center()),
        |rig| rig.keys(&[Key::Space]),
        |rig| rig.keys(&[Key::Escape]),
        |rig| press(rig, "Skip"),
    ];
    for skip in ways {
        let mut rig = drawing(with_a_free_box("normal"), "ray", false);
        skip(&mut rig);
        assert!(says(&rig, "New!") && says(&rig, "Send out Prize"));
        assert_eq!((sounds(&rig), rig.state().sent.len()), (vec![Effect::BoxShakes, Effect::RareReveal], 3));
        assert_eq!(rig.state().sent[2], DesktopCommand::Reveal.into());
    }
}

#[test]
fn a_double_click_opens_one_box_and_does_not_skip() {
    let mut rig = with_a_free_box("normal").start();
    let button = rig.get_by_label("Open a box").rect().center();
    for pressed in [true, false, true, false] {
        rig.button(button, PointerButton::Primary, pressed);
    }
    assert_eq!(rig.state().sent, [Move::OpenBox.into(), DesktopCommand::Sound(Effect::BoxShakes).into()]);
}

#[test]
fn with_reduced_motion_it_reveals_at_once_and_stays_still() {
    let mut game = with_a_free_box("normal");
    game.snapshot.settings.reduced_motion = true;
    let rig = drawing(game, "puffer", true);
    assert!(says(&rig, "Prize") && says(&rig, "Shiny"));
    assert_eq!(sounds(&rig), [Effect::RareReveal]);
    assert!(time_to_next_pass(&rig) > 60.0);
}

#[test]
fn rarer_pets_get_a_bigger_moment() {
    let pets = [("crab", false), ("octopus", false), ("ray", false), ("crab", true), ("ray", true)];
    for pair in pets.map(|(species, shiny)| Fanfare::of(&pet_of(species, shiny))).windows(2) {
        let less = pair[0];
        let more = pair[1];
        assert!(less.build_up() < more.build_up() && less.celebration < more.celebration, "{pair:?}");
        assert!(less.confetti < more.confetti && less.rays <= more.rays && less.sparkles <= more.sparkles, "{pair:?}");
    }
}

#[test]
fn by_day_the_animation_is_minesweeper_grey() {
    let mut rig = drawing(with_a_free_box("normal"), "crab", false);
    rig.wait(0.5);
    let pixels = theatre(&rig);
    let colors = rig.state().snapshot.theme.colors;
    assert!(share(&pixels, |Color([red, green, blue])| red == green && green == blue) > 0.65);
    assert!([colors.face, colors.highlight, colors.shadow, colors.accent].iter().all(|color| pixels.contains(color)));
}

#[test]
fn at_night_the_animation_is_dark_and_the_box_glows() {
    let mut rig = drawing(with_a_free_box("halloween"), "crab", false);
    rig.wait(0.5);
    let pixels = theatre(&rig);
    let colors = rig.state().snapshot.theme.colors;
    assert!(share(&pixels, |color| color.luminance() < 0.05) > 0.75);
    assert!([colors.text, colors.accent, colors.light].iter().all(|color| pixels.contains(color)));
    let picture = rig.picture();
    let halo = [4, 6, 10, 14].map(|away| picture.at(FRONT.left() as i32 - away, FRONT.center().y as i32).unwrap());
    assert!(halo.is_sorted_by(|near, far| near.luminance() > far.luminance()), "{halo:?}");
}

#[test]
fn the_box_is_raised_in_every_theme() {
    for theme in kit::theme::BUILT_IN_THEMES {
        let rig = with_a_free_box(theme).start();
        let picture = rig.picture();
        let colors = rig.state().snapshot.theme.colors;
        let at = |place: egui::Pos2| picture.at(place.x as i32, place.y as i32).unwrap();
        let left = FRONT.left_center();
        let right = FRONT.right_center();
        let across =
            [left + vec2(1.0, 0.0), left + vec2(12.0, 0.0), right - vec2(1.0, 0.0), right + vec2(4.0, 0.0)].map(at);
        assert!(across.is_sorted_by(|lit, shaded| lit.luminance() > shaded.luminance()), "{theme}: {across:?}");
        assert!([colors.highlight, colors.light].contains(&across[0]), "{theme}");
    }
}
