//! Says why a job cannot be done.

use base::{locale::Message, msg};

use super::TidyAction;

/// The rules refuse a job for one of these reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TidyJobError {
    #[error("the time is up")]
    GameOver,
    #[error("the job has been done already")]
    AlreadyDone,
    /// This earlier action has left nothing for the job to do.
    #[error("an earlier `{}` rules the job out", .0.id())]
    RuledOutBy(TidyAction),
    #[error("the job costs {cost}, and {budget} is left")]
    NotEnoughMoney { cost: u16, budget: u16 },
    #[error("the job takes {minutes} minutes, and {minutes_left} are left")]
    NotEnoughTime { minutes: u16, minutes_left: u16 },
}

impl From<TidyJobError> for Message {
    fn from(error: TidyJobError) -> Self {
        match error {
            TidyJobError::GameOver => msg!("obstacle-home"),
            TidyJobError::AlreadyDone => msg!("obstacle-done"),
            TidyJobError::RuledOutBy(earlier) if earlier.is_final() => msg!("obstacle-finished"),
            TidyJobError::RuledOutBy(_) => msg!("obstacle-spotless"),
            TidyJobError::NotEnoughMoney { cost, budget } => msg!("obstacle-dear", cost = cost, budget = budget),
            TidyJobError::NotEnoughTime { minutes, minutes_left } => {
                msg!("obstacle-slow", minutes = minutes, left = minutes_left)
            }
        }
    }
}
