mod properties;
mod rules;
mod shipped;

use super::*;
use crate::levels::{Source, rulebook};

/// Easiest first.
pub fn shipped() -> Vec<Level> {
    let mut levels: Vec<Level> = Source::built_in().map(|source| source.load().unwrap()).collect();
    levels.sort_by_key(|level| level.man.difficulty);
    levels
}

pub fn gary() -> Level {
    Source::built_in().find(|source| source.name == "gary").unwrap().load().unwrap()
}

#[track_caller]
pub fn job<'a>(level: &'a Level, line: &str) -> Job<'a> {
    level.jobs().find(|job| job.script_line() == line).unwrap_or_else(|| panic!("no job {line}"))
}

#[track_caller]
pub fn after(level: &Level, lines: &[&str]) -> Game {
    let mut game = Game::new(level);
    for line in lines {
        game.play(level, job(level, line)).unwrap();
    }
    game
}

/// A room with one item of `kinds`, which offers one job. A trait is written `id intensity [hidden]`.
fn one_job(traits: &[&str], kinds: &str, action: &str, figures: &str) -> Level {
    let quirk = |text: &&str| {
        let words: Vec<&str> = text.split(' ').collect();
        format!("{{ id = '{}', intensity = '{}', hidden = {} }}", words[0], words[1], words.len() > 2)
    };
    let man =
        format!("name = 'A'\ndifficulty = 1\ntrait = [{}]", traits.iter().map(quirk).collect::<Vec<_>>().join(","));
    let room = format!(
        "budget = 9\nminutes = 9\ntolerance = 50\n[[item]]\nid = 'it'\nname = 'It'\ncategory = 'junk'\nstate = 'dirty'
        kinds = [{kinds}]\naction = [{{ do = '{action}', minutes = 1, {figures} }}]"
    );
    Level {
        id: "test".into(),
        man: toml::from_str(&man).unwrap(),
        room: toml::from_str(&room).unwrap(),
        rules: rulebook(),
    }
}
