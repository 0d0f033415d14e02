//! A task as it is being typed.

use std::num::NonZeroU16;

use base::{locale::Message, msg};
use chrono::Weekday;

use super::View;
use crate::{
    companion::tasks::{Due, Plan, Priority, Repeat, Weekdays},
    task_text::{DueError, read_due},
};

/// The form has room to offer this many.
const MOST_READINGS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rhythm {
    #[default]
    Once,
    Daily,
    Weekdays,
    EveryDays,
    Monthly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Text,
    Due,
    Repeat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub text: String,
    pub due: String,
    /// Which reading of `due` is chosen, if it has several.
    pub chosen_reading: usize,
    pub rhythm: Rhythm,
    pub weekdays: Vec<Weekday>,
    /// Days from one occurrence to the next.
    pub gap: String,
    pub priority: Option<Priority>,
    /// What the task had before this edit. It stands for as long as its text does, whatever the parser would say.
    saved_due: Option<Due>,
}

fn as_typed(due: Due) -> String {
    due.to_string().replace('T', " ")
}

impl Default for Draft {
    fn default() -> Self {
        Self::of(&Plan::default())
    }
}

impl Draft {
    pub fn of(plan: &Plan) -> Self {
        let mut draft = Self {
            text: plan.text.clone(),
            due: plan.due.map(as_typed).unwrap_or_default(),
            chosen_reading: 0,
            rhythm: Rhythm::Once,
            weekdays: vec![Weekday::Mon, Weekday::Tue, Weekday::Wed, Weekday::Thu, Weekday::Fri],
            gap: "2".to_owned(),
            priority: plan.priority,
            saved_due: plan.due,
        };
        match plan.repeat {
            None => {}
            Some(Repeat::Daily) => draft.rhythm = Rhythm::Daily,
            Some(Repeat::Monthly) => draft.rhythm = Rhythm::Monthly,
            Some(Repeat::Weekdays(days)) => (draft.rhythm, draft.weekdays) = (Rhythm::Weekdays, days.into()),
            Some(Repeat::EveryDays(gap)) => (draft.rhythm, draft.gap) = (Rhythm::EveryDays, gap.to_string()),
        }
        draft
    }

    pub fn toggle_weekday(&mut self, day: Weekday) {
        match self.weekdays.iter().position(|&chosen| chosen == day) {
            Some(index) => _ = self.weekdays.remove(index),
            None => self.weekdays.push(day),
        }
    }

    /// What the due date could be, the likeliest first. An empty field has no reading.
    pub fn due_readings(&self, view: View) -> Result<Vec<Due>, Message> {
        match self.due.trim() {
            "" => Ok(Vec::new()),
            typed if self.saved_due.is_some_and(|due| as_typed(due) == typed) => Ok(Vec::from_iter(self.saved_due)),
            typed => match read_due(typed, view.now, view.region) {
                Ok(due) => Ok(vec![due]),
                Err(DueError::Ambiguous(readings)) if readings.len() <= MOST_READINGS => Ok(readings),
                Err(error) => Err(error.message(typed)),
            },
        }
    }

    pub fn due(&self, view: View) -> Result<Option<Due>, Message> {
        let readings = self.due_readings(view)?;
        Ok(readings.get(self.chosen_reading).or(readings.first()).copied())
    }

    pub fn repeat(&self) -> Result<Option<Repeat>, Message> {
        Ok(Some(match self.rhythm {
            Rhythm::Once => return Ok(None),
            Rhythm::Daily => Repeat::Daily,
            Rhythm::Weekdays => {
                Repeat::Weekdays(Weekdays::new(self.weekdays.clone()).ok_or_else(|| msg!("tasks-no-weekday"))?)
            }
            Rhythm::Monthly => Repeat::Monthly,
            Rhythm::EveryDays => {
                Repeat::EveryDays(self.gap.trim().parse().map_err(|_| msg!("tasks-bad-gap", limit = NonZeroU16::MAX))?)
            }
        }))
    }

    /// Or the field that needs mending.
    pub fn plan(&self, view: View) -> Result<Plan, Field> {
        let text = Some(self.text.trim()).filter(|text| !text.is_empty()).ok_or(Field::Text)?.to_owned();
        let due = self.due(view).map_err(|_| Field::Due)?;
        let repeat = self.repeat().map_err(|_| Field::Repeat)?;
        Ok(Plan { text, priority: self.priority, due, repeat })
    }
}
