//! Plays a script of moves without a window, for `room replay`.

use std::path::Path;

use base::{locale::Message, msg};
use kit::game::{CommandError, Console, ReplayScript, print_json};
use serde::Serialize;

use crate::{
    levels::LevelSource,
    rules::{RoomGame, RoomItem, RoomLevel, TidyAction, TidyJob},
};

/// A line of a replay script is not a move that the level knows.
#[derive(Debug, thiserror::Error)]
enum ScriptedMoveError {
    #[error("the line is not of the form ITEM ACTION [SPOT]")]
    WrongForm,
    #[error("`{name}` is none of {known:?}")]
    UnknownName { name: String, known: Vec<String> },
    #[error("the move needs one of the spots {known:?}")]
    SpotMissing { known: Vec<String> },
}

impl From<ScriptedMoveError> for Message {
    fn from(error: ScriptedMoveError) -> Self {
        match error {
            ScriptedMoveError::WrongForm => msg!("replay-room-usage"),
            ScriptedMoveError::UnknownName { name, known } => {
                msg!("value-unknown", name = name, known = known.join(", "))
            }
            ScriptedMoveError::SpotMissing { known } => msg!("replay-which-spot", known = known.join(", ")),
        }
    }
}

/// `room replay` prints this as JSON after each move. Scripts rely on every name here.
#[derive(Serialize)]
struct MoveReport {
    result: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    satisfaction: u8,
    difference: u8,
    budget: u16,
    minutes_left: u16,
}

/// A line of a script asks for this move, in names that the level knows.
struct ScriptedMove<'a> {
    item: &'a RoomItem,
    action: TidyAction,
    /// This is `None` if the item does not offer the action.
    job: Option<TidyJob<'a>>,
}

/// Plays the script on the level, and prints the meters after each move and the verdict at the end. A mistake on any
/// line stops it before the first move.
pub fn replay(source: &LevelSource, script: &Path, console: &Console) -> Result<(), CommandError> {
    let level = source.load().map_err(|error| CommandError::BadInput(error.into_messages()))?;
    let script = ReplayScript::read(script)?;
    let lines = script.lines().take_while(|(_, words)| words != &["done"]);
    let moves = lines.map(|(line, words)| {
        parse_move(&level, &words).map_err(|mistake| script.error_at_line(line, Message::from(mistake)))
    });
    let mut game = RoomGame::new(&level);
    for ScriptedMove { item, action, job } in moves.collect::<Result<Vec<_>, _>>()? {
        let not_offered = msg!("replay-not-offered", item = &item.id, action = action.id());
        let played = job.ok_or(not_offered).and_then(|job| game.play(&level, job).map_err(Message::from));
        let result = played.as_ref().map_or("refused", |it| if it.was_cancelled { "cancelled" } else { "done" });
        let reason = played.err().map(|reason| console.locale.say(&reason));
        let RoomGame { satisfaction, difference, budget, minutes_left, .. } = game;
        print_json(&MoveReport { result, reason, satisfaction, difference, budget, minutes_left });
    }
    print_json(&game.verdict(&level));
    Ok(())
}

/// Parses the lower-case words of a line, which has the form `ITEM ACTION [SPOT]`.
fn parse_move<'a>(level: &'a RoomLevel, words: &[&str]) -> Result<ScriptedMove<'a>, ScriptedMoveError> {
    let owned = |names: Vec<&str>| names.into_iter().map(str::to_owned).collect();
    let unknown =
        |name: &str, known: Vec<&str>| ScriptedMoveError::UnknownName { name: name.to_owned(), known: owned(known) };
    let (&[item, action] | &[item, action, _]) = words else { return Err(ScriptedMoveError::WrongForm) };
    let items = &level.room.items;
    let item = (items.iter().find(|known| known.id.to_lowercase() == item))
        .ok_or_else(|| unknown(item, items.iter().map(|item| item.id.as_str()).collect()))?;
    let action = (TidyAction::ALL.into_iter().find(|known| known.id() == action))
        .ok_or_else(|| unknown(action, TidyAction::ALL.map(TidyAction::id).to_vec()))?;
    let jobs: Vec<TidyJob> = item.jobs().filter(|job| job.offer.action == action).collect();
    let spots: Vec<&str> = jobs.iter().filter_map(|job| job.offer.spot.as_deref()).collect();
    let job = match (words.get(2), jobs.as_slice()) {
        (Some(_), _) if action != TidyAction::Move => return Err(ScriptedMoveError::WrongForm),
        (_, []) => None,
        (None, [only]) => Some(*only),
        (None, _) => return Err(ScriptedMoveError::SpotMissing { known: owned(spots) }),
        (Some(spot), _) => {
            let index = spots.iter().position(|known| known.to_lowercase() == *spot);
            Some(jobs[index.ok_or_else(|| unknown(spot, spots))?])
        }
    };
    Ok(ScriptedMove { item, action, job })
}
