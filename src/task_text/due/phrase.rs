//! A due date is up to four parts, in any order: a weekday, a day, a time and a part of the day. Every way of cutting
//! the words into those is tried, so no word is passed over and no reading hides another.

use chrono::{Datelike, NaiveDate, NaiveDateTime, NaiveTime, Timelike};

use super::{
    day::{DayWords, LEAD_INS, NamedWeekday},
    time::{MIDNIGHT, PartOfDay, TypedTime},
};
use crate::{
    companion::tasks::Due,
    task_text::{Region, words::after_lead_in},
};

/// Holds one way of cutting a typed due date into weekday, day, time and part of the day.
#[derive(Clone, Debug, Default)]
pub struct DuePhrase {
    weekday: Option<NamedWeekday>,
    day: Option<DayWords>,
    time: Option<TypedTime>,
    part: Option<PartOfDay>,
}

impl DuePhrase {
    /// Lists each way to read all of `words`.
    pub fn all(words: &[&str], today: NaiveDate, region: Region) -> Vec<Self> {
        let mut phrases = Self::default().completions(words, today, region);
        phrases.retain(Self::explains_its_numbers);
        phrases
    }

    /// Lists each way in which `words` can fill the parts that this phrase still lacks.
    fn completions(self, words: &[&str], today: NaiveDate, region: Region) -> Vec<Self> {
        if words.is_empty() {
            return vec![self];
        }
        let mut found = Vec::new();
        for (first, rest) in (1..=words.len()).map(|length| words.split_at(length)) {
            let mut go_on = |longer: Self| found.extend(longer.completions(rest, today, region));
            if self.time.is_none()
                && let Some(mut time) = TypedTime::parse(first)
            {
                // The 9 of "9 da noite" does not stand alone.
                time.is_lone_number &= !(1..=rest.len()).any(|length| PartOfDay::parse(&rest[..length]).is_some());
                go_on(Self { time: Some(time), ..self.clone() });
            }
            if self.weekday.is_none()
                && let Some(weekday) = NamedWeekday::parse(first)
            {
                go_on(Self { weekday: Some(weekday), ..self.clone() });
            }
            if self.day.is_none()
                && let Some(day) = DayWords::parse(first, today, region)
            {
                go_on(Self { day: Some(day), ..self.clone() });
            }
            if self.part.is_none()
                && let Some(part) = PartOfDay::parse(first)
            {
                go_on(Self { part: Some(part), ..self.clone() });
            }
            if self.day.is_none()
                && self.part.is_none()
                && let Some(part) = part_of_today(first)
            {
                go_on(Self { day: Some(DayWords::Near(today)), part: Some(part), ..self.clone() });
            }
        }
        found
    }

    /// Returns whether each lone number has a clear meaning. A number alone is an hour in `tomorrow 9` and a day in
    /// `fri 13`, but in `4 March 9` it could be anything.
    fn explains_its_numbers(&self) -> bool {
        let has_lone_hour = self.time.is_some_and(|time| time.is_lone_number);
        match self.day {
            Some(DayWords::Near(_)) => true,
            Some(DayWords::LoneNumber(_)) => {
                self.weekday.is_some() && !has_lone_hour && (self.part.is_none() || self.time.is_some())
            }
            Some(_) => !has_lone_hour,
            None => !has_lone_hour || self.weekday.is_some(),
        }
    }

    /// Lists the due dates that the phrase could mean, with the likeliest first. There is none if the parts contradict
    /// each other.
    pub fn readings(&self, now: NaiveDateTime) -> Vec<Due> {
        if self.time.is_none() && self.part.is_none() {
            let dates = if self.names_a_day() { self.dates(now.date(), now.date()) } else { Vec::new() };
            return dates.into_iter().map(|date| Due { date, time: None }).collect();
        }
        self.times(now).into_iter().filter_map(|minutes| self.readings_at(minutes, now)).flatten().collect()
    }

    /// Returns the date that is named, if all that is wrong is the weekday beside it.
    pub fn date_on_another_weekday(&self, now: NaiveDateTime) -> Option<NaiveDate> {
        self.weekday.and(self.day.as_ref()).filter(|day| !matches!(day, DayWords::LoneNumber(_)))?;
        Some(Self { weekday: None, ..self.clone() }.readings(now).first()?.date)
    }

    fn names_a_day(&self) -> bool {
        self.day.is_some() || self.weekday.is_some()
    }

    fn is_for(&self, today: NaiveDate) -> bool {
        matches!(self.day, Some(DayWords::Near(date)) if date == today)
    }

    /// Lists the times that the phrase could mean, in minutes from the start of the day that is named.
    fn times(&self, now: NaiveDateTime) -> Vec<u32> {
        let present = now.hour() * 60 + now.minute();
        let is_today = self.is_for(now.date());
        match (self.time, self.part) {
            (Some(time), part) => {
                let mut times = time.readings(part);
                if is_today && times.iter().all(|&minutes| minutes < present) && !times.is_empty() {
                    times.splice(..0, time.later_reading(part).filter(|&later| later > present));
                }
                times
            }
            (None, Some(part)) => {
                // Whoever says "in the morning" during one means the next, but "at night" is this one.
                let is_this_one = is_today || !self.names_a_day() && part != PartOfDay::Morning;
                let still_to_come = |usual| {
                    let is_under_way = is_this_one && (usual..part.last_minute()).contains(&present);
                    if is_under_way { part.last_minute() } else { usual }
                };
                part.usual_times().into_iter().map(still_to_come).collect()
            }
            (None, None) => Vec::new(),
        }
    }

    fn readings_at(&self, minutes: u32, now: NaiveDateTime) -> Option<Vec<Due>> {
        // Midnight is the end of the day that was named, which 00:00 would not be.
        let minutes = if minutes == MIDNIGHT { MIDNIGHT - 1 } else { minutes };
        let time = NaiveTime::from_num_seconds_from_midnight_opt(minutes % MIDNIGHT * 60, 0)?;
        let today = now.date();
        let earliest = if time <= now.time() { today.succ_opt()? } else { today };
        let dates = if minutes < MIDNIGHT {
            self.dates(today, earliest)
        } else if !self.names_a_day() || self.is_for(today) {
            // One o'clock tonight is the next one, also for somebody who is still up at half past twelve.
            self.dates(today, today).into_iter().map(|_| earliest).collect()
        } else {
            // One o'clock on Friday night is on Saturday, unless it is Friday's date that was meant.
            self.dates(today, today).into_iter().flat_map(|date| [date.succ_opt(), Some(date)]).flatten().collect()
        };
        Some(dates.into_iter().map(|date| Due { date, time: Some(time) }).collect())
    }

    fn dates(&self, today: NaiveDate, earliest: NaiveDate) -> Vec<NaiveDate> {
        let mut dates = match (&self.day, self.weekday) {
            (Some(day), weekday) => day.dates(weekday, today, earliest),
            (None, Some(named)) => {
                let start = if named.is_after_today { today.succ_opt() } else { Some(earliest) };
                Vec::from_iter(start.and_then(|start| named.first_from(start)))
            }
            (None, None) => vec![earliest],
        };
        dates.retain(|date| self.weekday.is_none_or(|named| named.weekday == date.weekday()));
        dates
    }
}

/// Parses `tonight`, `this morning` or `esta tarde`.
fn part_of_today(words: &[&str]) -> Option<PartOfDay> {
    match words {
        [before @ .., "tonight" | "tonite"] if after_lead_in(before, &LEAD_INS).is_empty() => Some(PartOfDay::Night),
        [before @ .., "this" | "esta" | "essa" | "nesta" | "nessa", part]
            if after_lead_in(before, &LEAD_INS).is_empty() =>
        {
            PartOfDay::parse(&[part])
        }
        _ => None,
    }
}
