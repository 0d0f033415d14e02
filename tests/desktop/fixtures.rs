//! Whole folders as version 0.1 wrote them, which every later version must open.

use std::{fs, process::Command};

use serde_json::{Value, json};

use crate::{
    adventure_story::{WALKTHROUGH, outcomes},
    privacy::{exposed, open_to_all},
    room_player::Player,
    room_replay::replay,
    support::{Bus, Glance, shimeji, wait_until},
    task_commands::tasks,
    *,
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/home-0.1");
const GIFT: &str = "gifts/7d86a8001f625c80";

const LIVED_IN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/home-0.1-lived-in");
const IN_WINDOWS_1252: [&str; 5] =
    ["settings.toml", "pets/snail/pet.toml", "rooms/sam/man.toml", "rooms/sam/room.toml", "themes/seaside.toml"];

fn old_home() -> Home {
    copy_of(FOLDER)
}

/// The clock stands five minutes after the folder was written.
fn copy_of(folder: &str) -> Home {
    let mut home = Home::empty();
    assert!(Command::new("cp").args(["-r", folder]).arg(home.path("")).status().unwrap().success());
    home.set("TZ", "UTC");
    home.fake_clock("2027-03-04 10:05:00");
    home
}

fn json_in(home: &Home, file: &str) -> Value {
    serde_json::from_str(&home.read(file)).unwrap()
}

/// A later version may add keys.
fn holds_all_of(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => old.iter().all(|(key, old)| holds_all_of(&new[key], old)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds_all_of(new, old))
        }
        _ => new == old,
    }
}

fn column(rows: &[Value], key: &str) -> Value {
    rows.iter().map(|row| row[key].clone()).collect()
}

#[test]
fn its_save_means_the_same_and_is_written_back_whole() {
    let home = old_home();
    let old = json_in(&home, "save.json");
    let status = home.status();
    let tasks = tasks(&home);
    assert_eq!((&status["pearls"], &status["boxes"]), (&json!(19), &json!(1)));
    let pets = status["pets"].as_array().unwrap();
    assert_eq!(column(pets, "species"), json!(["puffer", "angler", "Neko", "snail", "catfish"]));
    assert_eq!(column(pets, "stage"), json!(["adult", "dormant", "adult", "adult", "dormant"]));
    assert_eq!(column(&tasks, "text"), json!(["Regar as plantas", "Rent", "Gym", "Bins", "Dentist", "Passport"]));
    assert_eq!(column(&tasks, "repeat"), json!(["1d", "1m", "mon,thu", "3d", null, null]));
    assert_eq!(column(&tasks, "due"), json!([null, "2027-03-31T09:00", null, null, "2027-03-04T09:30", "2027-06-01"]));
    assert_eq!([&tasks[0]["done"], &tasks[0]["streak"], &tasks[1]["priority"]], [&json!(true), &json!(2), &json!("A")]);

    assert_eq!(["in", "out"].map(|way| home.run(&["pet", way, "1"]).err), ["", ""]);
    assert_eq!(home.files_in("backups").len(), 2, "it was not written");
    assert!(holds_all_of(&json_in(&home, "save.json"), &old), "{}", home.read("save.json"));
}

#[test]
fn its_packs_theme_and_level_have_no_mistake_and_the_level_plays_the_same() {
    let home = old_home();
    for part in ["pets/Neko", "pets/snail", "themes/seaside.toml", "rooms/sam"] {
        home.ok(&["check", home.path(part).to_str().unwrap()]);
    }
    let played = replay(&home, "sam", "sofa deep_clean\nteddy clean\nsofa move by_window\ndone").out;
    let lines: Vec<&str> = played.lines().collect();
    assert_eq!(lines[0], r#"{"result":"done","satisfaction":98,"difference":8,"budget":20,"minutes_left":50}"#);
    assert_eq!(lines[2], r#"{"result":"done","satisfaction":100,"difference":16,"budget":20,"minutes_left":35}"#);
    assert_eq!(lines[3], r#"{"outcome":"great","stars":3}"#);
}

#[test]
fn its_gift_keeps_its_name_and_plays_to_its_own_ending() {
    let gift = format!("{FOLDER}/{GIFT}.puffergift");
    let home = Home::empty();
    home.ok(&["import", &gift]);
    assert!(home.path(&format!("{GIFT}.puffergift")).exists(), "its save goes by this name");
    let script = WALKTHROUGH.replace("2531", "1207");
    let script = script.replace("triangle circle square diamond", "square diamond circle triangle");
    let all = outcomes(&home, &["--gift".into(), gift], &script);
    let said = all.iter().flat_map(|outcome| outcome.said.clone()).collect::<Vec<_>>().join("\n");
    for words in ["Davi", "Célia", "Farofa", "nosso café", "escondi tudo", "Dez anos!", "um pandeiro", "Atrás da porta"]
    {
        assert!(said.contains(words), "{words}");
    }
    assert!(all.last().unwrap().finished);
}

#[test]
fn it_runs_with_its_settings_its_imported_pet_and_its_adventure_half_played() {
    let desk = Desk::new(false);
    let mut home = old_home();
    home.set("DISPLAY", &desk.name);
    home.ok(&["pet", "out", "4"]);
    let settings = home.read("settings.toml");
    let game = json_in(&home, &format!("{GIFT}.json"));
    let bus = Bus::start(&mut home);
    let mut player =
        Player { pet: home.start(), window: desk.screen, glance: Glance::on(&bus, &home), bus, home, desk };
    see_pet(&player.desk, "a pet at three times its size", |it| it.count(PUFFER_YELLOW) > 100 && it.is_blocky(3));
    wait_until("the imported pet", || {
        let picture = player.desk.find("PufferPet pet 4").map(|(_, rect)| player.desk.look(rect));
        picture.is_some_and(|picture| (1..=46).any(|frame| picture.count(shimeji::color(frame)) > 2000))
    });

    player.home.ok(&["open", "adventure"]);
    player.turn_to("Aniversário de Halloween");
    player.desk.see("the seaside's sand", player.window, |picture| picture.share(0xEA_DB_B8) > 0.05);
    player.press("Continuar");
    player.read(&["Presentes: 3 de 5"]);
    let kept = json_in(&player.home, &format!("{GIFT}.json"));
    assert!(holds_all_of(&kept, &game), "{kept}");
    assert_eq!((player.home.read("settings.toml"), player.pet.said()), (settings, String::new()));
}

#[test]
fn files_in_windows_1252_are_converted_once_and_their_originals_kept() {
    let home = copy_of(LIVED_IN);
    open_to_all(&home.path(""));
    assert!(replay(&home, "sam", "done").out.contains("outcome"));
    for file in IN_WINDOWS_1252 {
        let original = fs::read(format!("{LIVED_IN}/{file}")).unwrap();
        assert!(str::from_utf8(&original).is_err());
        assert_eq!(home.read(file), encoding_rs::WINDOWS_1252.decode(&original).0, "{file}");
        assert_eq!(fs::read(home.path("originals").join(file)).unwrap(), original, "{file}");
    }
    assert!(home.ok(&["check", "sam"]).contains("Simão"));
    assert_eq!(home.run(&["status"]).err, "");
    assert_eq!(exposed(&home.path("")), [home.path("clock")]);

    home.write("themes/late.toml", fs::read(format!("{LIVED_IN}/themes/seaside.toml")).unwrap());
    home.run(&["theme", "late"]).assert_refused(2, "late.toml, line 1: this is not valid UTF-8");
}

#[test]
fn a_lived_in_home_starts_with_every_task_pet_star_and_setting_and_both_games_go_on() {
    let desk = Desk::new(false);
    let mut home = copy_of(LIVED_IN);
    home.set("DISPLAY", &desk.name);
    let bus = Bus::start(&mut home);
    let mut player =
        Player { pet: home.start(), window: desk.screen, glance: Glance::on(&bus, &home), bus, home, desk };
    see_pet(&player.desk, "a pet at three times its size", |it| it.count(PUFFER_YELLOW) > 100 && it.is_blocky(3));
    player.desk.wait_for_window("PufferPet pet 2");
    let status = player.home.status();
    assert_eq!(column(status["pets"].as_array().unwrap(), "name"), json!(["Puff", "Escargot Doré", "Snips"]));
    assert_eq!(status["pearls"], 13);
    let tasks = tasks(&player.home);
    assert_eq!(column(&tasks[3..], "text"), json!(["Reunião com a Inês", "Купить хлеб", "Rent", "Gym"]));
    assert_eq!(column(&tasks, "done"), json!([true, false, false, false, true, false, false]));
    assert_eq!(column(&tasks, "streak"), json!([2, 1, 0, 0, 0, 0, 0]));
    assert_eq!(column(&tasks[3..], "due"), json!(["2027-03-10T14:00", null, "2027-03-31", null]));
    player.desk.wait_for_window("PufferPet parcel");

    player.open();
    player.desk.see("the seaside's sand", player.window, |picture| picture.share(0xEA_DB_B8) > 0.05);
    player.press("Continue");
    player.read_meters([68, 7, 145, 165]);
    player.wait_for_him();
    player.home.ok(&["open", "adventure"]);
    player.turn_to("Halloween Anniversary");
    // The list comes after its caption, which has the same name.
    player.click(player.read(&["Story", "New game"]).iter().rfind(|node| node.name == "Story").unwrap());
    player.click(&player.glance.find("the original", |node| node.name == "The original"));
    player.press("Continue");
    player.glance.find("the receipt", |node| node.name.to_lowercase().contains("receipt"));
    // A poorer game of the same room has paid nothing, so its three stars were still known.
    assert_eq!((&player.home.status()["pearls"], player.pet.said()), (&json!(13), String::new()));
}
