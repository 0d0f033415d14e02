//! `room replay`, and `check` for a level.

use std::path::Path;

use serde::Serialize;

use super::{
    Session,
    script::{Script, print_json},
};
use crate::{
    command::Refusal,
    content::rooms::Source,
    locale::{Message, msg},
    room::{Action, Game, Item, Job, Level, solver, trials},
    terminal::{print, print_lines, warn},
};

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

impl Session<'_> {
    pub(super) fn replay_room(&self, level: &Path, script: &Path) -> Result<(), Refusal> {
        let level = self.load_level(&self.find_level(level)?)?;
        let script = Script::read(script)?;
        let lines = script.lines().take_while(|(_, words)| words != &["done"]);
        let wishes = lines.map(|(line, words)| wish(&level, &words).map_err(|mistake| script.blame(line, mistake)));
        let mut game = Game::new(&level);
        for Wish { item, action, job } in wishes.collect::<Result<Vec<_>, _>>()? {
            let not_offered = msg!("replay-not-offered", item = &item.id, action = action.id());
            let played = job.ok_or(not_offered).and_then(|job| {
                game.play(&level, job).map_err(|obstacle| crate::command::why_not(obstacle, job, &game))
            });
            let result = played.as_ref().map_or("refused", |it| if it.was_cancelled { "cancelled" } else { "done" });
            let reason = played.err().map(|reason| self.locale.say(&reason));
            let Game { satisfaction, difference, budget, minutes_left, .. } = game;
            print_json(&Step { result, reason, satisfaction, difference, budget, minutes_left });
        }
        print_json(&game.verdict(&level));
        Ok(())
    }

    /// One of ours by its id, or else a folder, or else one of the user's by its name.
    pub(super) fn find_level(&self, name: &Path) -> Result<Source, Refusal> {
        let all = Source::all(&self.paths.rooms());
        let named = all.iter().find(|source| source.is_called(name));
        match named {
            Some(source) if !source.is_own() || !name.exists() => Ok(source.clone()),
            _ if name.exists() => Ok(Source::at(name)),
            _ => {
                let known = all.iter().map(|source| source.name.as_str()).collect::<Vec<_>>().join(", ");
                Err(Refusal::BadInput(msg!("level-not-found", name = name.display(), known = known)))
            }
        }
    }

    fn load_level(&self, source: &Source) -> Result<Level, Refusal> {
        source.load().map_err(|mistakes| self.refuse_for(mistakes))
    }

    /// Tells all but the last, which becomes the refusal.
    pub(super) fn refuse_for(&self, mut mistakes: Vec<Message>) -> Refusal {
        let last = mistakes.pop().unwrap_or_else(|| msg!("level-unsolvable"));
        mistakes.iter().for_each(|mistake| warn(&self.locale.say(mistake)));
        Refusal::BadInput(last)
    }

    pub(super) fn check_level(&self, source: &Source) -> Result<(), Refusal> {
        let (level, warning) = source.review().map_err(|mistakes| self.refuse_for(mistakes))?;
        let locale = self.locale;
        warning.iter().for_each(|warning| warn(&locale.say(warning)));
        let solution = solver::solve(&level).ok_or(Refusal::BadInput(msg!("level-unsolvable")))?;
        let trials = trials::run(&level);
        let answer = |wins| locale.text(if wins { "level-wins" } else { "level-misses" });
        let unusual: Vec<String> =
            level.real_jobs().filter(|&job| !level.is_usual(job)).map(Job::script_line).collect();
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
}

fn wish<'a>(level: &'a Level, words: &[&str]) -> Result<Wish<'a>, Message> {
    let unknown = |name: &str, known: Vec<&str>| msg!("level-unknown", name = name, known = known.join(", "));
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
