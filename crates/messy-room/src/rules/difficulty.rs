//! How hard a level is, told by how players who do not think get on in it.

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{Change, Game, Job, Level, MOST_STARS, Obstacle};

const RANDOM_GAMES: u32 = 10_000;
/// Each breaks its ties differently.
const GREEDY_GAMES: u32 = 50;

/// Shares are in percent of random games.
#[derive(Clone, Copy, Debug)]
pub struct Trials {
    /// Stood at three stars at any moment.
    pub random_wins: f32,
    /// Ended with a job that cost too much.
    pub short_of_money: f32,
    pub short_of_time: f32,
    /// Always taking the largest previewed satisfaction can reach three stars.
    pub largest_wins: bool,
    /// So can always taking the best previewed satisfaction for its difference.
    pub thriftiest_wins: bool,
}

/// The same level always gives the same figures.
pub fn run(level: &Level) -> Trials {
    let mut chance = Pcg32::seed_from_u64(1);
    // Throwing out a keepsake is a legal move too. Each is tried once.
    let mut jobs: Vec<Job> = level.jobs().collect();
    let mut counts = [0; 3];
    for _ in 0..RANDOM_GAMES {
        jobs.shuffle(&mut chance);
        for (count, happened) in counts.iter_mut().zip(play_in_order(level, &jobs)) {
            *count += u32::from(happened);
        }
    }
    let [random_wins, short_of_money, short_of_time] = counts.map(|count| count as f32 * 100.0 / RANDOM_GAMES as f32);
    let mut ever_wins = |score: fn(Change) -> f32| (0..GREEDY_GAMES).any(|_| greed_wins(level, score, &mut chance));
    Trials {
        random_wins,
        short_of_money,
        short_of_time,
        largest_wins: ever_wins(|change| change.satisfaction as f32),
        thriftiest_wins: ever_wins(|change| change.satisfaction as f32 / (change.difference as f32).max(f32::EPSILON)),
    }
}

/// A refused job never becomes legal again, so going through a shuffled list is choosing evenly at every step.
/// Returns whether the game won, ran short of money, and ran short of time.
fn play_in_order(level: &Level, jobs: &[Job]) -> [bool; 3] {
    let mut game = Game::new(level);
    let mut has_won = false;
    let mut left_over = Vec::new();
    for &job in jobs {
        match game.play(level, job) {
            Ok(_) => has_won |= game.verdict(level).stars == MOST_STARS,
            Err(Obstacle::TooDear | Obstacle::TooSlow | Obstacle::HeIsHome) => left_over.push(job.offer),
            Err(Obstacle::AlreadyDone | Obstacle::RuledOutBy(_)) => {}
        }
    }
    let short_of_money = left_over.iter().any(|offer| offer.cost > game.budget);
    [has_won, short_of_money, left_over.iter().any(|offer| offer.minutes > game.minutes_left)]
}

fn greed_wins(level: &Level, score: fn(Change) -> f32, chance: &mut impl Rng) -> bool {
    let mut game = Game::new(level);
    let mut jobs = level.jobs().collect::<Vec<_>>();
    jobs.shuffle(chance);
    while game.verdict(level).stars < MOST_STARS {
        jobs.retain(|&job| game.is_worth_trying(level, job));
        let scored = jobs.iter().map(|&job| (score(game.forecast(level, job).change()), job));
        let best = scored.max_by(|a, b| a.0.total_cmp(&b.0));
        if best.is_none_or(|(_, job)| game.play(level, job).is_err()) {
            return false;
        }
    }
    true
}
