//! What he says when he comes home, given what was really done.

use base::words::Words;

use super::{Action, Change, Game, Job, Level, Outcome, level::Scene, worth::worth};

const MOST_REACTIONS: usize = 3;
/// A job that pleases him this much delights him.
const DELIGHT: i32 = 8;

/// In the order of the frames of a portrait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Neutral,
    Lost,
    LetDown,
    Pleased,
    Delighted,
    Moved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub words: Words,
    pub is_narration: bool,
    pub mood: Mood,
    /// The place among the room's items of the one that he is looking at.
    pub about: Option<usize>,
}

/// The scene for the game as it stands, and how he ends up feeling.
pub fn scene<'a>(level: &'a Level, game: &Game) -> (&'a Scene, Mood) {
    let scenes = &level.man.scenes;
    match game.verdict(level).outcome {
        _ if game.deed_count() == 0 => (&scenes.untouched, Mood::Neutral),
        Outcome::TooDifferent => (&scenes.too_different, Mood::Lost),
        Outcome::NotEnough => (&scenes.not_enough, Mood::LetDown),
        Outcome::Okay => (&scenes.okay, Mood::Pleased),
        Outcome::Good => (&scenes.good, Mood::Delighted),
        Outcome::Great => (&scenes.great, Mood::Moved),
    }
}

pub fn lines(level: &Level, game: &Game) -> Vec<Line> {
    let (scene, mood) = scene(level, game);
    let line = |words: &Option<Words>, is_narration, mood| {
        words.clone().map(|words| Line { words, is_narration, mood, about: None })
    };
    let opening = [line(&scene.arrives, true, Mood::Neutral), line(&scene.opens, false, mood)];
    opening.into_iter().flatten().chain(reactions(level, game)).chain(line(&scene.closes, false, mood)).collect()
}

/// He notices what pleased him most and what hurt most, or else what changed most, and the worst that was left.
fn reactions(level: &Level, game: &Game) -> Vec<Line> {
    let outcome = game.verdict(level).outcome;
    let mut deeds: Vec<(Change, Line)> = Vec::new();
    let mut leftovers: Vec<(i32, Line)> = Vec::new();
    for (index, item) in level.room.items.iter().enumerate() {
        let line = |words: &Words, mood| Line { words: words.clone(), is_narration: false, mood, about: Some(index) };
        let worth_of = |job: Job| worth(level, job, |_| true);
        // What was done before a removal or a replacement has gone with the item.
        let is_another = |job: &Job| matches!(job.offer.action, Action::Remove | Action::Replace);
        match game.done_to(item).max_by_key(|job| (is_another(job), worth_of(*job).satisfaction.abs())) {
            Some(job) => {
                let change = worth_of(job);
                let mood = match change.satisfaction {
                    ..0 => Mood::LetDown,
                    _ if outcome == Outcome::TooDifferent => Mood::Neutral,
                    0 => Mood::Neutral,
                    1..DELIGHT => Mood::Pleased,
                    DELIGHT.. => Mood::Delighted,
                };
                deeds.extend(job.offer.reaction.iter().map(|words| (change, line(words, mood))));
            }
            None => {
                let best = item.jobs().map(|job| worth_of(job).satisfaction).max().unwrap_or_default();
                leftovers.extend(item.missed.iter().map(|words| (best, line(words, Mood::Neutral))));
            }
        }
    }

    match outcome {
        Outcome::TooDifferent => deeds.sort_by_key(|(change, _)| -change.difference),
        Outcome::NotEnough => deeds.sort_by_key(|(change, _)| change.satisfaction),
        _ => deeds.sort_by_key(|(change, _)| -change.satisfaction),
    }
    let went_well = matches!(outcome, Outcome::Okay | Outcome::Good | Outcome::Great);
    let sore_point = deeds.pop_if(|(change, _)| went_well && change.satisfaction < 0).map(|(_, line)| line);
    let leftover = leftovers.into_iter().max_by_key(|(best, _)| *best).map(|(_, line)| line);
    let gripe = sore_point.or(leftover.filter(|_| !matches!(outcome, Outcome::Great | Outcome::TooDifferent)));
    let room_for_deeds = MOST_REACTIONS - usize::from(gripe.is_some());
    let mut lines: Vec<Line> = deeds.into_iter().take(room_for_deeds).map(|(_, line)| line).collect();
    // Not last, so that a good evening ends on a good note.
    lines.splice(lines.len().min(1)..lines.len().min(1), gripe);
    lines
}
