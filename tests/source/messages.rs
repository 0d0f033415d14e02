//! The code and the two languages agree on their messages.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use base::{locale::Language, testing::messages_source};
use fluent_bundle::FluentResource;

/// Each key with the names of its values.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    assert!(FluentResource::try_new(messages_source(language)).is_ok(), "{language:?} does not parse");
    let mut messages: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let source = messages_source(language);
    let mut key = "";
    for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
        if !line.starts_with(' ') {
            key = line.split(' ').next().unwrap();
            assert!(!messages.contains_key(key), "{key} is there twice");
        }
        let names = line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
        messages.entry(key.to_owned()).or_default().extend(names);
    }
    messages
}

fn code_in(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read =
        |path: std::path::PathBuf| if path.is_dir() { code_in(&path) } else { fs::read_to_string(path).unwrap() };
    paths.filter(|path| !path.ends_with("locale.rs")).map(read).collect()
}

#[test]
fn both_languages_have_the_same_messages_and_values() {
    for language in Language::ALL {
        assert_eq!(messages(language), messages(Language::English), "{language:?}");
    }
}

#[test]
fn the_code_and_the_locale_files_name_the_same_messages() {
    let code = ["src", "crates"].map(|folder| code_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))).concat();
    let known = messages(Language::English);
    for call in ["msg!(", "locale.text("] {
        for rest in code.split(call).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')) {
            let key = rest.split('"').next().unwrap();
            assert!(known.contains_key(key), "{key} has no text");
        }
    }
    for key in known.keys() {
        assert!(code.contains(&format!("\"{key}\"")), "{key} is never said");
    }
}
