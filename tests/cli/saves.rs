//! Commands cope with a save that has been edited by hand.

use std::fs;

use serde_json::Value;

use crate::*;

#[test]
fn a_save_without_its_last_id_gives_no_id_twice() {
    let home = Home::empty();
    home.ok(&["task", "add", "Removed"]);
    home.ok(&["task", "remove", "4"]);
    let mut save: Value = serde_json::from_str(&home.read("save.json")).unwrap();
    save["tasks"].as_object_mut().unwrap().remove("last_id").unwrap();
    home.write("save.json", save.to_string());
    let output = home.run(&["task", "add", "New"]);
    assert_eq!((output.out.as_str(), output.err.as_str()), ("5\n", ""));
}

#[test]
fn a_save_with_a_malformed_byte_is_recovered_as_a_damaged_one() {
    let home = Home::empty();
    home.ok(&["task", "add", "Reunião"]);
    let mut bytes = home.read("save.json").into_bytes();
    let place = home.read("save.json").find("Puff").unwrap();
    bytes[place] = 0xE9;
    home.write("save.json", &bytes);
    let output = home.run(&["task", "list"]);
    assert!(output.out.contains("Reunião") && output.err.contains("was damaged"), "{output:?}");
    let aside = home.files_in("").into_iter().find(|file| file.starts_with("save.json.damaged")).unwrap();
    assert_eq!(fs::read(home.path(&aside)).unwrap(), bytes);
}
