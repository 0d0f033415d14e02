//! Works out when a task falls due, and when it repeats.

use std::{fmt, num::NonZeroU16};

use chrono::{Datelike, Months, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Weekday};
use serde::{Deserialize, Serialize};

use crate::companion::tuning::TaskTuning;

/// Returns the day that `moment` counts for. The small hours belong to the evening before.
pub fn task_day(moment: NaiveDateTime, tuning: &TaskTuning) -> NaiveDate {
    moment.checked_sub_signed(TimeDelta::hours(tuning.day_starts_at.into())).unwrap_or(moment).date()
}

/// Holds a due date, perhaps with a time. It is local and has no time zone, so nine o'clock stays nine o'clock on a
/// journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Due {
    pub date: NaiveDate,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<NaiveTime>,
}

impl Due {
    pub fn moment(self) -> Option<NaiveDateTime> {
        self.time.map(|time| self.date.and_time(time))
    }

    pub fn task_day(self, tuning: &TaskTuning) -> NaiveDate {
        self.moment().map_or(self.date, |moment| task_day(moment, tuning))
    }

    /// Returns the same time of day on another task day.
    pub fn moved_to(self, day: NaiveDate, tuning: &TaskTuning) -> Self {
        Self { date: day.checked_add_signed(self.date - self.task_day(tuning)).unwrap_or(day), ..self }
    }
}

/// Writes the date as `YYYY-MM-DD` or `YYYY-MM-DDTHH:MM`.
impl fmt::Display for Due {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.date)?;
        self.time.map_or(Ok(()), |time| write!(f, "T{}", time.format("%H:%M")))
    }
}

/// Holds a set of weekdays, which is never empty. Bit 0 is Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Weekday>", into = "Vec<Weekday>")]
pub struct Weekdays(u8);

impl Weekdays {
    pub fn new(days: impl IntoIterator<Item = Weekday>) -> Option<Self> {
        let bits = days.into_iter().fold(0, |bits, day| bits | 1 << day.num_days_from_monday());
        (bits != 0).then_some(Self(bits))
    }

    pub fn contains(self, day: Weekday) -> bool {
        self.0 & 1 << day.num_days_from_monday() != 0
    }

    /// Lists the days in order, starting from Monday.
    pub fn iter(self) -> impl Iterator<Item = Weekday> {
        (0..7).filter_map(|number| Weekday::try_from(number).ok()).filter(move |&day| self.contains(day))
    }
}

impl TryFrom<Vec<Weekday>> for Weekdays {
    type Error = &'static str;

    fn try_from(days: Vec<Weekday>) -> Result<Self, Self::Error> {
        Self::new(days).ok_or("no weekday is chosen")
    }
}

impl From<Weekdays> for Vec<Weekday> {
    fn from(days: Weekdays) -> Self {
        days.iter().collect()
    }
}

/// A repeat rule says how often a task comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Repeat {
    Daily,
    Weekdays(Weekdays),
    EveryDays(NonZeroU16),
    /// It repeats on the day of the month on which it started, or on the last of a shorter month.
    Monthly,
}

impl Repeat {
    /// Returns the first occurrence on or after `start`.
    pub fn first(self, start: NaiveDate) -> NaiveDate {
        match self {
            Self::Weekdays(days) => start.iter_days().find(|date| days.contains(date.weekday())).unwrap_or(start),
            Self::Daily | Self::EveryDays(_) | Self::Monthly => start,
        }
    }

    /// Returns the last occurrence up to `day` that is in step with `start`, even if it comes before it.
    fn latest_in_step(self, start: NaiveDate, day: NaiveDate) -> Option<NaiveDate> {
        match self {
            Self::Daily => Some(day),
            Self::Weekdays(days) => {
                std::iter::successors(Some(day), NaiveDate::pred_opt).find(|date| days.contains(date.weekday()))
            }
            Self::EveryDays(gap) => {
                day.checked_sub_signed(TimeDelta::days((day - start).num_days().rem_euclid(gap.get().into())))
            }
            Self::Monthly => {
                let in_month_of = |date: NaiveDate| date.with_day(start.day().min(date.num_days_in_month().into()));
                let last_month = || day.checked_sub_months(Months::new(1));
                in_month_of(day).filter(|&date| date <= day).or_else(|| in_month_of(last_month()?))
            }
        }
    }
}

/// A series is the occurrences of a repeating task, each named by its task day, with no beginning and no end. The rule
/// works on calendar dates, so Monday at 01:00 is a Monday, although its task day is the Sunday.
#[derive(Clone, Copy, Debug)]
pub struct Series {
    repeat: Repeat,
    start: NaiveDate,
    /// This leads from an occurrence's task day to its date. It is a day in the small hours, and otherwise zero.
    lag: TimeDelta,
}

impl Series {
    pub fn new(repeat: Repeat, start: Due, tuning: &TaskTuning) -> Self {
        Self { repeat, start: start.date, lag: start.date - start.task_day(tuning) }
    }

    pub fn first(self) -> NaiveDate {
        self.repeat.first(self.start).checked_sub_signed(self.lag).unwrap_or(self.start)
    }

    /// Returns the last occurrence up to and including `day`.
    pub fn latest(self, day: NaiveDate) -> Option<NaiveDate> {
        self.repeat.latest_in_step(self.start, day.checked_add_signed(self.lag)?)?.checked_sub_signed(self.lag)
    }

    /// Returns the last occurrence before `day`.
    pub fn before(self, day: NaiveDate) -> Option<NaiveDate> {
        self.latest(day.pred_opt()?)
    }

    /// Counts the occurrences after `from`, up to and including `to`. It is negative if `to` is the earlier.
    pub fn steps(self, from: NaiveDate, to: NaiveDate) -> i64 {
        self.number(to) - self.number(from)
    }

    /// Numbers the occurrence that `day` falls in. The number goes up by one with each occurrence.
    fn number(self, day: NaiveDate) -> i64 {
        let date = self.latest(day).map_or(day, |occurrence| occurrence + self.lag);
        let days = i64::from(date.num_days_from_ce());
        match self.repeat {
            Repeat::Daily => days,
            Repeat::EveryDays(gap) => days.div_euclid(gap.get().into()),
            Repeat::Monthly => i64::from(date.year()) * 12 + i64::from(date.month()),
            Repeat::Weekdays(chosen) => {
                let week = (days - i64::from(date.weekday().num_days_from_monday())).div_euclid(7);
                let earlier_that_week = chosen.iter().take_while(|&weekday| weekday != date.weekday()).count();
                week * chosen.iter().count() as i64 + earlier_that_week as i64
            }
        }
    }

    /// Returns the occurrence that a saved day stands for. In older saves and exports, those of the small hours are up
    /// to three days out.
    pub fn resolve_saved_day(self, saved: NaiveDate) -> NaiveDate {
        if self.lag.is_zero() {
            return saved;
        }
        let nearby = [0, -1, 1, -2, 2, -3, 3].map(|days| saved.checked_add_signed(TimeDelta::days(days)));
        nearby.into_iter().flatten().find(|&day| self.latest(day) == Some(day)).unwrap_or(saved)
    }
}
