//! Compares what the story names with what there is.

use std::collections::BTreeSet;

use base::{
    locale::Language,
    sound::{has_effect, has_tune},
};

use super::{
    PICTURES, Text,
    text::{keys_in, source_in},
};
use crate::{
    content::ASSETS,
    rules::{
        Story,
        check::{Needs, Objection},
    },
};

/// Windows and gifts choose from these folders for themselves.
const FREE_PICTURES: [&str; 3] = ["icons/", "portraits/", "shared/"];

pub fn review(story: &Story) -> Vec<Objection> {
    let needs = Needs::of(story);
    let lines = needs.dialogues.iter().flat_map(|dialogue| story.lines(dialogue)).map(|line| line.key);
    let keys: BTreeSet<String> = lines.chain(needs.captions).collect();
    let mut missing = BTreeSet::new();
    let mut unused = BTreeSet::new();
    for language in Language::ALL {
        let source = source_in(language);
        let named = |key: &str| format!("{} text {key}", language.tag());
        for text in [false, true].map(|is_family| Text::new(story, language, is_family)) {
            missing.extend(keys.iter().filter(|key| text.find(key).is_none()).map(|key| named(key)));
        }
        let is_used = |key: &str| match key.strip_prefix("value-") {
            Some(value) => source.contains(&format!("${value} ")),
            None => keys.contains(key),
        };
        unused.extend(keys_in(&source).filter(|key| !is_used(key)).map(named));
    }

    let pictures = BTreeSet::from_iter(ASSETS.names(PICTURES, ".png"));
    let is_free = |name: &String| FREE_PICTURES.iter().any(|folder| name.starts_with(folder));
    missing.extend(needs.pictures.difference(&pictures).map(|name| format!("picture {name}")));
    unused.extend(pictures.difference(&needs.pictures).filter(|it| !is_free(it)).map(|name| format!("picture {name}")));
    missing.extend(needs.sounds.iter().filter(|name| !has_effect(name)).map(|name| format!("sound {name}")));
    missing.extend(needs.tunes.iter().filter(|name| !has_tune(ASSETS, name)).map(|name| format!("tune {name}")));
    missing.into_iter().map(Objection::Missing).chain(unused.into_iter().map(Objection::Unused)).collect()
}
