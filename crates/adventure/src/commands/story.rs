//! `adventure replay` and `adventure check`.

use std::path::Path;

use base::{
    locale::Message,
    msg,
    terminal::{print, warn},
};
use kit::game::{CommandError, Console, Script, print_json};
use serde::Serialize;

use crate::{
    gift::Edition,
    rules::{Beat, Cue, Game, Impossible, ItemId, Misread, Step, Story, check::check},
    story::{Text, review::review, story},
};

/// Scripts rely on every name here.
#[derive(Serialize)]
struct Outcome<'a> {
    scene: &'a str,
    inventory: Vec<&'a str>,
    gifts: Vec<&'a str>,
    clock: String,
    finished: bool,
    said: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<String>,
}

/// A line of a script whose names the story knows.
enum Wish {
    Step(Step),
    Enter(Vec<String>),
    Wait { minutes: u32 },
    Hint,
}

pub fn replay(edition: &Edition, script: &Path, console: &Console) -> Result<(), CommandError> {
    let story = &edition.story;
    let text = edition.text(console.locale.language(), false);
    let script = Script::read(script)?;
    let wishes = script.lines().map(|(line, words)| wish(story, &words).map_err(|it| script.blame(line, it)));
    let mut game = Game::begin(story).0;
    game.is_relaxed = edition.is_relaxed();
    for wish in wishes.collect::<Result<Vec<_>, _>>()? {
        let played = grant(story, &mut game, wish);
        let now = &game.now;
        let names = |items: &[ItemId]| items.iter().map(|&item| story[item].id.as_str()).collect();
        print_json(&Outcome {
            scene: &story[now.state.scene].id,
            inventory: names(&now.carried),
            gifts: names(&now.found),
            clock: now.time(story).format("%H:%M").to_string(),
            finished: now.state.is_finished,
            said: played.iter().flatten().flat_map(|beat| words_of(story, &text, &beat.cue)).collect(),
            refused: played.err().map(|why| console.locale.say(&why_not(story, why))),
        });
    }
    Ok(())
}

pub fn check_story(edition: &Edition, console: &Console) -> Result<(), CommandError> {
    let report = check(&edition.story);
    // A gift leaves out the decoration of its photos' rooms, whose texts would then seem unused.
    let objections = [report.objections, review(&story())].concat();
    objections.iter().for_each(|objection| warn(&objection.to_string()));
    if !objections.is_empty() {
        return Err(CommandError::mistake(msg!("story-objections", count = objections.len())));
    }
    print(&console.locale.say(&msg!("story-report", states = report.states)));
    Ok(())
}

fn wish(story: &Story, words: &[&str]) -> Result<Wish, Message> {
    let wish = match words {
        ["hint"] => Ok(Wish::Hint),
        ["wait", minutes] => minutes.parse().map(|minutes| Wish::Wait { minutes }).or(Err(Misread::NoSuchStep)),
        ["enter"] => Err(Misread::NoSuchStep),
        ["enter", code @ ..] => story.read_code(code).map(Wish::Enter),
        _ => story.read_step(words).map(Wish::Step),
    };
    wish.map_err(|misread| match misread {
        Misread::NoSuchStep => msg!("replay-adventure-usage"),
        Misread::Unknown { name, known } => msg!("value-unknown", name = name, known = known.join(", ")),
    })
}

fn grant(story: &Story, game: &mut Game, wish: Wish) -> Result<Vec<Beat>, Impossible> {
    let mut beats = match wish {
        Wish::Step(step) => game.play(story, step)?,
        Wish::Enter(code) => game.play(story, game.now.state.entering(story, &code))?,
        Wish::Hint => game.play(story, Step::Close).and_then(|_| game.hint(story))?,
        Wish::Wait { minutes } => {
            game.play(story, Step::Close).inspect(|_| game.pass(story, minutes.saturating_mul(60)))?
        }
    };
    if game.is_too_late(story) {
        beats.extend([game.gloat(story), game.turn_back(story)].concat());
    }
    Ok(beats)
}

fn words_of(story: &Story, text: &Text, cue: &Cue) -> Vec<String> {
    match cue {
        Cue::Dialogue(dialogue) => story.lines(dialogue).iter().map(|line| text.get(&line.key)).collect(),
        Cue::Note(note) => vec![text.get(&story[*note].note())],
        Cue::Fetch(codes) => vec![format!("{}\n{}", text.get("fridge_note"), text.spell(story.code(codes)))],
        Cue::Arrival(_) | Cue::Gain(_) | Cue::Sound(_) | Cue::Flash => Vec::new(),
    }
}

fn why_not(story: &Story, impossible: Impossible) -> Message {
    match impossible {
        Impossible::Finished => msg!("impossible-finished"),
        Impossible::NotHere(name) => msg!("impossible-not-here", name = &story[name]),
        Impossible::NotHeld(item) => msg!("impossible-not-held", name = &story[item].id),
        Impossible::NotOffered(name) => msg!("impossible-not-offered", name = &story[name]),
        Impossible::NoLock => msg!("impossible-no-lock"),
        Impossible::WithItself => msg!("impossible-with-itself"),
    }
}
