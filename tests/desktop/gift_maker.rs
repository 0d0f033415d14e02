//! The Gift Maker's window, and a gift's way from one home to another.

use image::RgbImage;

use crate::{
    adventure_player::{Adventurer, QUICK},
    room_player::{Player, is_button},
    support::{
        adventure_story::{WALKTHROUGH, Words},
        wait_until,
    },
    *,
};

const TITLE: &str = "Gift Maker";
const PLAYER: &str = "Ana { $x } \"<b>\"";
const MESSAGE: &str = "Ten years, and you still laugh.\nLook under the sofa!";
/// How far the stove is dragged.
const SHIFT: (i32, i32) = (-12, -60);

pub fn open_maker(giver: &mut Player) {
    giver.home.ok(&["open", "gift"]);
    giver.turn_to(TITLE);
}

fn type_text(giver: &Player, text: &str) {
    assert!(giver.desk.command("xdotool").args(["type", "--", &text.replace('\n', "\r")]).status().unwrap().success());
}

#[track_caller]
pub fn fill(giver: &Player, field: &str, text: &str) {
    giver.click(&giver.tree.find(field, |node| node.name == field));
    giver.tree.find("the caret", |node| node.name == field && node.has_focus);
    giver.desk.xdotool("key ctrl+a");
    type_text(giver, text);
}

/// In the file chooser, once it has opened.
#[track_caller]
fn name_file(giver: &Player, name: &str) {
    giver.tree.find("the chooser", |node| node.name == "File name:" && node.has_focus);
    type_text(giver, &format!("{name}\n"));
}

#[track_caller]
fn place_of(player: &Player, button: &str) -> Rect {
    player.tree.rect_in(&player.tree.find(button, |node| node.is_button && node.name == button), player.window)
}

/// A wall with a window in it, over a floor.
fn photo() -> RgbImage {
    RgbImage::from_fn(800, 600, |x, y| match (x, y) {
        (_, 420..) => [120, 80, 50].into(),
        (300..520, 120..300) => [170, 210, 250].into(),
        _ => [220, 210, 180].into(),
    })
}

fn fill_in_the_words(giver: &Player) {
    fill(giver, "Their name", PLAYER);
    fill(giver, "Your name", "Bo");
    fill(giver, "The cat's name", "Miso\n");
    fill(giver, "The gate's four digits", "0042");
    for (slot, key) in [(1, "d"), (4, "t")] {
        let name = format!("Symbol {slot}");
        giver.click(&giver.tree.find(&name, |node| node.name == name));
        giver.tree.find("its list", |node| node.name == "square");
        giver.desk.xdotool(&format!("key {key} Return"));
        wait_until("the list to close", || giver.tree.nodes().iter().all(|node| node.name != "square"));
    }
    giver.press("Next >");
    fill(giver, "Wine: the real present", "two tickets");
    fill(giver, "Wine: where it is hidden", "Try the piano.\n");
}

/// Returns where the stove ends up, within the window.
fn haunt_the_kitchen(giver: &Player, stove: &str) -> Rect {
    photo().save(giver.home.outside("our kitchen.jpg")).unwrap();
    giver.click(&giver.tree.find("the kitchen", |node| node.name == "The kitchen"));
    giver.press("Choose a photo...");
    name_file(giver, "our kitchen.jpg");
    // A window ignores the pointer for one more pass after a box has closed. The focus shows that it is over.
    giver.tree.find("the crop", |node| node.name == "The part that is used" && node.has_focus);
    giver.press("Haunt it");
    let before = place_of(giver, stove);
    wait_until("the props to take the focus", || {
        giver.desk.xdotool("key Tab");
        giver.tree.nodes().iter().any(|node| node.is_button && node.has_focus)
    });
    let (x, y) = before.center();
    giver.desk.xdotool(&format!("mousemove {x} {y} mousedown 1 mousemove {} {} mouseup 1", x + SHIFT.0, y + SHIFT.1));
    wait_until("the stove to move", || place_of(giver, stove).center() == (x + SHIFT.0, y + SHIFT.1));
    giver.press("Done");
    Rect::new(before.x + SHIFT.0 - giver.window.x, before.y + SHIFT.1 - giver.window.y, before.width, before.height)
}

#[test]
fn a_gift_made_in_the_wizard_is_played_to_its_end_in_another_home() {
    let given = [
        ("edition", "gift"),
        ("player", PLAYER),
        ("giver", "Bo"),
        ("cat", "Miso"),
        ("gate_codes", "0042"),
        ("message", MESSAGE),
        ("present_wine", "two tickets"),
        ("hidden_wine", "Try the piano."),
    ];
    let words = Words::of("en", &given);
    let mut giver = Player::new("");
    open_maker(&mut giver);
    fill_in_the_words(&giver);
    let stove = haunt_the_kitchen(&giver, &words.get("kitchen-stove"));
    giver.press("Next >");
    fill(&giver, "Your message", MESSAGE);
    giver.press("Next >");
    giver.press("Save the gift...");
    name_file(&giver, "");
    giver.tree.find("the news", |node| node.name.starts_with("Saved as"));
    let file = giver.home.outside("Ana x b.puffergift").display().to_string();
    giver.home.ok(&["quit"]);

    let mut game = Adventurer::new(QUICK);
    game.home.ok(&["import", &file]);
    (game.words, game.replay_options) = (words, vec!["--gift".into(), file]);
    game.desk.click(game.desk.wait_for_window("PufferPet parcel").1.center(), 1);
    game.player.turn_to(adventure_player::TITLE);
    game.read(&[&format!("For {PLAYER}, from Bo. You have until midnight.")]);
    game.skip_the_opening();
    game.play("click gate\nenter 2531\nclick gate\nenter 9393");
    game.read(&[&game.words.get("scene-facade")]);

    let script = WALKTHROUGH.replace("enter 2531", "enter 0042");
    let (to_the_kitchen, rest) = script.split_once("click freezer").unwrap();
    game.play(to_the_kitchen.split_once("click mailbox").unwrap().1);
    let heart = place_of(&game, &game.words.get("kitchen-stove")).center();
    assert!(stove.covers(Rect::new(heart.0 - game.window.x, heart.1 - game.window.y, 1, 1)), "{stove:?}");

    let (to_the_safe, rest) = rest.split_once("click cheese").unwrap();
    game.play(&format!("click freezer{to_the_safe}"));
    let cheese = game.words.get("bathroom-cheese");
    assert!(game.tree.nodes().iter().all(|node| !is_button(node, &cheese)), "the usual symbols opened the safe");
    game.play(&format!("click safe\nenter diamond circle square triangle\nclick cheese{rest}"));
    game.read(&["The End"]);
    game.choose("Read the message again");
    game.hear("ending_reunion note-message ending_presents");
}

#[test]
fn what_was_typed_just_before_the_pet_quit_is_there_at_the_next_start() {
    let mut giver = Player::new("");
    open_maker(&mut giver);
    fill(&giver, "Your name", "Bo\n");
    giver.read(&["Set the two locks"]);
    giver.home.ok(&["quit"]);
    giver.pet.assert_exits_cleanly();
    wait_until_gone(&giver.desk, TITLE);
    giver.pet = giver.home.start();
    open_maker(&mut giver);
    giver.bus.find_where(&giver.home, "the name", |field| field.text.as_deref() == Some("Bo"));
}
