//! Plays Gary's room through `room replay`, and checks each line that it prints.

use std::fs::{self};

use crate::{
    support::rooms::{MeterValues, PLAYTHROUGH, REMOVE_KEEPSAKE, WHOLE_AFTERNOON, *},
    *,
};

const GREAT: &str = r#"{"outcome":"great","stars":3}"#;

/// Replays `script` in Gary's room, and returns the lines that were printed.
#[track_caller]
fn lines_for(script: &str) -> Vec<String> {
    let output = replay(&Home::empty(), "gary", script);
    assert_eq!((output.code, output.err.as_str()), (Some(0), ""));
    output.out.lines().map(String::from).collect()
}

fn meters_json([satisfaction, difference, budget, minutes]: MeterValues) -> String {
    format!(r#""satisfaction":{satisfaction},"difference":{difference},"budget":{budget},"minutes_left":{minutes}"#)
}

fn step_json(result: &str, meters: MeterValues) -> String {
    format!(r#"{{"result":"{result}",{}}}"#, meters_json(meters))
}

fn refusal_json(reason: &str, meters: MeterValues) -> String {
    format!(r#"{{"result":"refused","reason":"{reason}",{}}}"#, meters_json(meters))
}

#[test]
fn the_example_playthrough_comes_out_exactly() {
    let script = PLAYTHROUGH.map(|(line, _)| line).join("\n") + "\ndone\n";
    let steps =
        PLAYTHROUGH.map(|(line, meters)| step_json(if line == REMOVE_KEEPSAKE { "cancelled" } else { "done" }, meters));
    assert_eq!(lines_for(&script), [&steps[..], &[GREAT.to_owned()]].concat());
}

#[test]
fn a_script_from_any_editor_reads_the_same_from_a_file_and_from_standard_input() {
    let script = "# Café first\n\npizza_boxes remove # and the crusts\n\tgaming_console   clean\ndone\nbed clean\n";
    let windows = format!("\u{FEFF}{}", script.replace('\n', "\r\n"));
    let utf_16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let [first, second] = [0, 1].map(|index| step_json("done", PLAYTHROUGH[index].1));
    let expected = format!("{first}\n{second}\n{{\"outcome\":\"good\",\"stars\":2}}\n");
    let home = Home::empty();
    let file = home.outside("my moves.txt");
    for bytes in [script.into(), windows.clone().into_bytes(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)] {
        fs::write(&file, &bytes).unwrap();
        assert_eq!(home.ok(&["room", "replay", "gary", file.to_str().unwrap()]), expected);
        assert_eq!(replay(&home, "gary", &bytes).out, expected);
    }
}

#[test]
fn a_refused_move_gives_its_reason_and_changes_nothing() {
    let after = [62, 7, 130, 140];
    assert_eq!(
        lines_for("couch deep_clean\ncouch deep_clean\ncouch clean\ncouch remove")[..4],
        [
            step_json("done", after),
            refusal_json("That is done already.", after),
            refusal_json("It has had a deep clean.", after),
            refusal_json("couch has no action remove.", after),
        ]
    );
}

#[test]
fn throwing_out_a_keepsake_is_cancelled_for_free_once_and_then_hurts_every_time() {
    let steps = [50, 35, 20].map(|satisfaction| step_json("cancelled", [satisfaction, 0, 150, 180]));
    let verdict = r#"{"outcome":"not_enough","stars":0}"#.to_owned();
    assert_eq!(lines_for(&[REMOVE_KEEPSAKE; 3].join("\n")), [&steps[..], &[verdict]].concat());
}

#[test]
fn a_job_must_fit_the_time_left_and_at_none_he_is_home() {
    let (last, earlier) = WHOLE_AFTERNOON.split_last().unwrap();
    let too_long =
        lines_for(&format!("{}\n{last}", earlier.join("\n").replace("dishes_pile", "shoes organize\ndishes_pile")));
    assert_eq!(too_long[7], refusal_json("Needs 20 min, and you have 5.", [100, 38, 95, 5]));

    let at_the_end = [100, 39, 95, 0];
    assert_eq!(
        lines_for(&format!("{}\nsoda_cans remove", WHOLE_AFTERNOON.join("\n")))[6..],
        [step_json("done", at_the_end), refusal_json("He is home.", at_the_end), GREAT.to_owned()]
    );
}

#[test]
fn changing_too_much_loses_however_pleased_he_is() {
    let script = "gaming_console clean\ngaming_chair clean\nmonitor clean\nlamp replace\ndead_plant replace\n\
                  gaming_chair move beside_couch\nclothes_pile remove";
    assert_eq!(
        lines_for(script)[6..],
        [&step_json("done", [89, 65, 86, 125]), r#"{"outcome":"too_different","stars":0}"#]
    );
}

#[test]
fn doing_nothing_earns_no_star() {
    for script in ["", "# Not today\n", "done"] {
        assert_eq!(lines_for(script), [r#"{"outcome":"okay","stars":0}"#]);
    }
}

#[test]
fn an_unknown_name_is_an_error_that_gives_its_line_before_any_move_is_played() {
    let home = Home::empty();
    for (mistake, cause) in [
        ("sofa clean", "\"sofa\" is not known here"),
        ("couch burn", "\"burn\" is not known here"),
        ("gaming_chair move outside", "\"outside\" is not known here"),
        ("gaming_chair move", "Say where to: by_window, beside_couch"),
        ("couch", "A line is ITEM ACTION"),
    ] {
        let output = replay(&home, "gary", format!("bed clean\r\n\r\n# Next\r\n{mistake}\r\n"));
        output.assert_refused(2, &format!("line 4: {cause}"));
        assert_eq!(output.out, "");
    }
    replay(&home, "barry", "").assert_refused(2, "There is no level or folder \"barry\"");
    home.run(&["room", "replay", "gary", "nowhere.txt"]).assert_refused(2, "There is no nowhere.txt");
}

#[test]
fn it_neither_makes_a_save_nor_changes_one() {
    let home = Home::empty();
    let script = PLAYTHROUGH.map(|(line, _)| line).join("\n");
    assert!(replay(&home, "gary", &script).out.contains(GREAT));
    assert_eq!(home.files_in(""), [""; 0]);

    home.write_pets(&[serde_json::json!({})]);
    let save = home.read("save.json");
    assert!(replay(&home, "gary", &script).out.contains(GREAT));
    assert_eq!((home.read("save.json"), home.files_in("")), (save, vec!["save.json".to_owned()]));
}
