//! When a task falls due, and again.

use std::{fmt, num::NonZeroU16};

use chrono::{Datelike, Days, Months, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Weekday};
use serde::{Deserialize, Serialize};

use crate::companion::figures::TaskFigures;

/// The day that `moment` counts for: the small hours belong to the evening before.
pub fn task_day(moment: NaiveDateTime, figures: &TaskFigures) -> NaiveDate {
    moment.checked_sub_signed(TimeDelta::hours(figures.day_starts_at.into())).unwrap_or(moment).date()
}

/// Local, and without a time zone: nine o'clock stays nine o'clock on a journey.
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

    pub fn task_day(self, figures: &TaskFigures) -> NaiveDate {
        self.moment().map_or(self.date, |moment| task_day(moment, figures))
    }

    /// The same time on another task day.
    pub fn moved_to(self, day: NaiveDate, figures: &TaskFigures) -> Self {
        Self { date: day.checked_add_signed(self.date - self.task_day(figures)).unwrap_or(day), ..self }
    }
}

/// `YYYY-MM-DD` or `YYYY-MM-DDTHH:MM`.
impl fmt::Display for Due {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.date)?;
        self.time.map_or(Ok(()), |time| write!(f, "T{}", time.format("%H:%M")))
    }
}

/// Never empty. Bit 0 is Monday.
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

    /// From Monday.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Repeat {
    Daily,
    Weekdays(Weekdays),
    EveryDays(NonZeroU16),
    /// On the day of the month on which it started, or the last of a shorter month.
    Monthly,
}

impl Repeat {
    /// The last occurrence up to `day`, in a series that begins at `start`.
    pub fn latest(self, start: NaiveDate, day: NaiveDate) -> Option<NaiveDate> {
        let days_since = u64::try_from((day - start).num_days()).ok()?;
        let found = match self {
            Self::Daily => Some(day),
            Self::Weekdays(days) => {
                std::iter::successors(Some(day), NaiveDate::pred_opt).find(|date| days.contains(date.weekday()))
            }
            Self::EveryDays(gap) => day.checked_sub_days(Days::new(days_since % u64::from(gap.get()))),
            Self::Monthly => {
                let months = ((day.year() - start.year()) * 12 + day.month() as i32 - start.month() as i32) as u32;
                let after = |months| start.checked_add_months(Months::new(months));
                after(months).filter(|&date| date <= day).or_else(|| after(months.checked_sub(1)?))
            }
        };
        found.filter(|&date| date >= start)
    }

    pub fn first(self, start: NaiveDate) -> NaiveDate {
        match self {
            Self::Weekdays(days) => start.iter_days().find(|date| days.contains(date.weekday())).unwrap_or(start),
            Self::Daily | Self::EveryDays(_) | Self::Monthly => start,
        }
    }
}
