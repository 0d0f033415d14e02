//! The words for why a job cannot be done.

use base::{locale::Message, msg};

use crate::rules::{Game, Job, Obstacle};

pub fn why_not(obstacle: Obstacle, Job { offer, .. }: Job, game: &Game) -> Message {
    match obstacle {
        Obstacle::HeIsHome => msg!("obstacle-home"),
        Obstacle::AlreadyDone => msg!("obstacle-done"),
        Obstacle::RuledOutBy(earlier) if earlier.finishes() => msg!("obstacle-finished"),
        Obstacle::RuledOutBy(_) => msg!("obstacle-spotless"),
        Obstacle::TooDear => msg!("obstacle-dear", cost = offer.cost, budget = game.budget),
        Obstacle::TooSlow => msg!("obstacle-slow", minutes = offer.minutes, left = game.minutes_left),
    }
}
