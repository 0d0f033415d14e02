//! A whole folder as version 0.1 wrote it, which every later version must open.

use std::process::Command;

use serde_json::{Value, json};

use crate::{
    adventure_story::{WALKTHROUGH, outcomes},
    room_player::Player,
    room_replay::replay,
    support::{Bus, Glance, shimeji, wait_until},
    task_commands::tasks,
    *,
};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/home-0.1");
const GIFT: &str = "gifts/7d86a8001f625c80";

/// Five minutes after it was written.
fn old_home() -> Home {
    let mut home = Home::empty();
    assert!(Command::new("cp").args(["-r", FOLDER]).arg(home.path("")).status().unwrap().success());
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
    let (old, status, tasks) = (json_in(&home, "save.json"), home.status(), tasks(&home));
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
    let (gift, home) = (format!("{FOLDER}/{GIFT}.puffergift"), Home::empty());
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
    let (desk, mut home) = (Desk::new(false), old_home());
    home.set("DISPLAY", &desk.name);
    home.ok(&["pet", "out", "4"]);
    let (settings, game) = (home.read("settings.toml"), json_in(&home, &format!("{GIFT}.json")));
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
