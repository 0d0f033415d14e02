//! `room replay`, and `check` for a level.

use std::path::{Path, PathBuf};

use base::{
    locale::Message,
    msg,
    terminal::{print, print_lines, warn},
};
use clap::Subcommand;
use kit::game::{CommandError, Console, Script, print_json};
use serde::Serialize;

use crate::{
    levels::Source,
    obstacle_text::why_not,
    rules::{Action, Game, Item, Job, Level, solver, trials},
};

#[derive(Subcommand)]
pub enum RoomCommand {
    /// Messy Room without a window
    #[command(subcommand)]
    Room(RoomAction),
}

#[derive(Subcommand)]
pub enum RoomAction {
    /// Play a script of moves, and print a line of JSON for each
    Replay {
        /// An id such as gary, or a folder
        level: PathBuf,
        /// One move a line: ITEM ACTION [SPOT], or done. "-" reads standard input
        file: PathBuf,
    },
}

impl RoomCommand {
    pub fn run(self, console: &Console) -> Result<(), CommandError> {
        let Self::Room(RoomAction::Replay { level, file }) = self;
        replay(&level, &file, console)
    }
}

/// Scripts rely on every name here.
#[derive(Serialize)]
struct Step {
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    satisfaction: u8,
    difference: u8,
    budget: u16,
    minutes_left: u16,
}

/// A line of a script whose names the level knows.
struct Wish<'a> {
    item: &'a Item,
    action: Action,
    job: Option<Job<'a>>,
}

fn replay(level: &Path, script: &Path, console: &Console) -> Result<(), CommandError> {
    let level = find_level(level, console)?.load().map_err(CommandError::BadInput)?;
    let script = Script::read(script)?;
    let lines = script.lines().take_while(|(_, words)| words != &["done"]);
    let wishes = lines.map(|(line, words)| wish(&level, &words).map_err(|mistake| script.blame(line, mistake)));
    let mut game = Game::new(&level);
    for Wish { item, action, job } in wishes.collect::<Result<Vec<_>, _>>()? {
        let not_offered = msg!("replay-not-offered", item = &item.id, action = action.id());
        let played = job
            .ok_or(not_offered)
            .and_then(|job| game.play(&level, job).map_err(|obstacle| why_not(obstacle, job, &game)));
        let result = played.as_ref().map_or("refused", |it| if it.was_cancelled { "cancelled" } else { "done" });
        let reason = played.err().map(|reason| console.locale.say(&reason));
        let Game { satisfaction, difference, budget, minutes_left, .. } = game;
        print_json(&Step { result, reason, satisfaction, difference, budget, minutes_left });
    }
    print_json(&game.verdict(&level));
    Ok(())
}

/// One of ours by its id, or else a folder, or else one of the user's by its name.
pub fn find_level(name: &Path, console: &Console) -> Result<Source, CommandError> {
    let all = Source::all(console.data_folder);
    let named = all.iter().find(|source| source.is_called(name));
    match named {
        Some(source) if !source.is_own() || !name.exists() => Ok(source.clone()),
        _ if name.exists() => Ok(Source::at(name)),
        _ => {
            let known = all.iter().map(|source| source.name.as_str()).collect::<Vec<_>>().join(", ");
            Err(CommandError::mistake(msg!("level-not-found", name = name.display(), known = known)))
        }
    }
}

pub fn check_level(source: &Source, console: &Console) -> Result<(), CommandError> {
    let (level, warning) = source.review().map_err(CommandError::BadInput)?;
    let locale = console.locale;
    warning.iter().for_each(|warning| warn(&locale.say(warning)));
    let solution = solver::solve(&level).ok_or(CommandError::mistake(msg!("level-unsolvable")))?;
    let trials = trials::run(&level);
    let answer = |wins| locale.text(if wins { "level-wins" } else { "level-misses" });
    let unusual: Vec<String> = level.real_jobs().filter(|&job| !level.is_usual(job)).map(Job::script_line).collect();
    print_lines(&locale.say(&msg!(
        "level-report",
        name = level.man.name.get(locale.language().tag()),
        items = level.room.items.len(),
        par = solution.par,
        tolerance = level.room.tolerance,
        way = solution.jobs.iter().map(|job| job.script_line()).collect::<Vec<_>>().join(", "),
        random = format!("{:.2}", trials.random_wins),
        money = format!("{:.0}", trials.short_of_money),
        time = format!("{:.0}", trials.short_of_time),
        largest = answer(trials.largest_wins),
        thriftiest = answer(trials.thriftiest_wins),
    )));
    if !unusual.is_empty() {
        print(&locale.say(&msg!("level-unusual", jobs = unusual.join(", "))));
    }
    Ok(())
}

fn wish<'a>(level: &'a Level, words: &[&str]) -> Result<Wish<'a>, Message> {
    let unknown = |name: &str, known: Vec<&str>| msg!("value-unknown", name = name, known = known.join(", "));
    let (&[item, action] | &[item, action, _]) = words else { return Err(msg!("replay-room-usage")) };
    let items = &level.room.items;
    let item = (items.iter().find(|known| known.id.to_lowercase() == item))
        .ok_or_else(|| unknown(item, items.iter().map(|item| item.id.as_str()).collect()))?;
    let action = (Action::ALL.into_iter().find(|known| known.id() == action))
        .ok_or_else(|| unknown(action, Action::ALL.map(Action::id).to_vec()))?;
    let jobs: Vec<Job> = item.jobs().filter(|job| job.offer.action == action).collect();
    let spots: Vec<&str> = jobs.iter().filter_map(|job| job.offer.spot.as_deref()).collect();
    let job = match (words.get(2), jobs.as_slice()) {
        (Some(_), _) if action != Action::Move => return Err(msg!("replay-room-usage")),
        (_, []) => None,
        (None, [only]) => Some(*only),
        (None, _) => return Err(msg!("replay-which-spot", known = spots.join(", "))),
        (Some(spot), _) => {
            let index = spots.iter().position(|known| known.to_lowercase() == *spot);
            Some(jobs[index.ok_or_else(|| unknown(spot, spots))?])
        }
    };
    Ok(Wish { item, action, job })
}
