//! Counts streaks so that they outlast a wrong clock.
//!
//! A jump of the clock cannot be told from an absence until the clock comes back. So a streak that seems to have ended
//! is set aside, and goes on if as many ticks have been made since as it has missed. With a right clock that never
//! happens, because each occurrence takes one tick.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{Finish, schedule::Series};

/// This many streaks are set aside, so the clock may jump as many times in a row before it is set right.
const STREAKS_KEPT: usize = 8;

/// A streak is a run of occurrences that were all finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Streak {
    /// This is the last occurrence of the run.
    until: NaiveDate,
    length: u32,
    ticks_since: u32,
    /// A journey, or a clock that was seen to go back, may have hidden this many occurrences.
    excused: u32,
}

impl Streak {
    fn ending_with(finish: Finish) -> Self {
        Self { until: finish.occurrence, length: finish.streak, ticks_since: 0, excused: 0 }
    }

    /// Returns the streak's length at `occurrence`, or `None` if it has ended before that.
    fn length_reaching(self, series: Series, occurrence: NaiveDate) -> Option<StreakLength> {
        let steps = u32::try_from(series.steps(self.until, occurrence)).ok()?;
        let missed = steps.saturating_sub(1);
        let open = self.length.saturating_add(missed.min(self.ticks_since));
        let is_made_up_for = missed <= self.ticks_since.saturating_add(self.excused);
        is_made_up_for.then_some(StreakLength { ticked: open.saturating_add(steps.min(1)), open })
    }
}

/// Gives a streak's length at one occurrence: once that is ticked, and while it is still open.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct StreakLength {
    ticked: u32,
    open: u32,
}

/// Returns the length at `occurrence` of the streak that the `last` tick belongs to. A clock that has gone back has
/// missed nothing, so the last tick's streak reaches every earlier occurrence too.
fn length_from_last_tick(last: Finish, series: Series, occurrence: NaiveDate) -> Option<StreakLength> {
    if series.steps(last.occurrence, occurrence) < 0 {
        return Some(StreakLength { ticked: last.streak.saturating_add(1), open: last.streak });
    }
    Streak::ending_with(last).length_reaching(series, occurrence)
}

/// Holds a task's streaks from before the one that its last tick belongs to, with the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EarlierStreaks(Vec<Streak>);

impl EarlierStreaks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the streak of a task that is open for `occurrence`.
    pub fn length_at(&self, last: Option<Finish>, series: Series, occurrence: NaiveDate) -> u32 {
        self.longest(last, series, occurrence).open
    }

    fn longest(&self, last: Option<Finish>, series: Series, occurrence: NaiveDate) -> StreakLength {
        let earlier = self.0.iter().filter_map(|streak| streak.length_reaching(series, occurrence));
        earlier.chain(last.and_then(|last| length_from_last_tick(last, series, occurrence))).max().unwrap_or_default()
    }

    /// Counts a tick for `occurrence`, and returns the streak that it makes.
    pub fn tick(&mut self, last: Option<Finish>, series: Series, occurrence: NaiveDate) -> u32 {
        let length = self.longest(last, series, occurrence).ticked.max(1);
        // One that is taken up again, or outgrown, must not go on to excuse a day that is really missed.
        self.0.retain(|streak| {
            let at_best = streak.length.saturating_add(streak.ticks_since).saturating_add(1);
            streak
                .length_reaching(series, occurrence)
                .is_none_or(|length_reaching| length_reaching.ticked < length && length <= at_best)
        });
        if let Some(last) = last.filter(|last| series.steps(last.occurrence, occurrence) != 1) {
            self.set_aside(Streak::ending_with(last));
        }
        self.0.iter_mut().for_each(|streak| streak.ticks_since = streak.ticks_since.saturating_add(1));
        length
    }

    pub fn untick(&mut self) {
        self.0.iter_mut().for_each(|streak| streak.ticks_since = streak.ticks_since.saturating_sub(1));
    }

    /// Lets the streak of the `last` tick pass over that many occurrences.
    pub fn excuse(&mut self, last: Finish, excused: u32) {
        if excused > 0 {
            self.set_aside(Streak { excused, ..Streak::ending_with(last) });
        }
    }

    fn set_aside(&mut self, streak: Streak) {
        let same = self.0.pop_if(|top| *top == Streak { excused: top.excused, ..streak });
        self.0.push(Streak { excused: streak.excused.saturating_add(same.map_or(0, |top| top.excused)), ..streak });
        self.0.drain(..self.0.len().saturating_sub(STREAKS_KEPT));
    }
}
