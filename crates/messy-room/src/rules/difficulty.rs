//! Estimates how hard a level is by simulating players who choose at random or greedily.

use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

use super::{MOST_STARS, MeterChange, RoomGame, RoomLevel, TidyJob, TidyJobError};

const RANDOM_GAMES: u32 = 10_000;
/// Each greedy strategy plays this many games, which break ties differently.
const GREEDY_GAMES: u32 = 50;

/// Tells how often simulated players win a level, and what stops them.
#[derive(Clone, Copy, Debug)]
pub struct DifficultyEstimate {
    /// This percentage of random games stood at three stars at some moment.
    pub random_win_percent: f32,
    /// This percentage of random games ended with a job that cost too much.
    pub short_of_money_percent: f32,
    /// This percentage of random games ended with a job that took too long.
    pub short_of_time_percent: f32,
    /// This is true if always taking the largest previewed Satisfaction can reach three stars.
    pub greedy_by_gain_wins: bool,
    /// This is true if always taking the best ratio of previewed Satisfaction to Difference can reach three stars.
    pub greedy_by_ratio_wins: bool,
}

/// Simulates the games from a fixed seed, so the same level always gives the same figures.
pub fn estimate(level: &RoomLevel) -> DifficultyEstimate {
    let mut rng = Pcg32::seed_from_u64(1);
    // Throwing out a keepsake is a legal move too. Each is tried once.
    let mut jobs: Vec<TidyJob> = level.jobs().collect();
    let mut counts = [0; 3];
    for _ in 0..RANDOM_GAMES {
        jobs.shuffle(&mut rng);
        for (count, happened) in counts.iter_mut().zip(play_in_order(level, &jobs)) {
            *count += u32::from(happened);
        }
    }
    let [random_win_percent, short_of_money_percent, short_of_time_percent] =
        counts.map(|count| count as f32 * 100.0 / RANDOM_GAMES as f32);
    let mut ever_wins =
        |score: fn(MeterChange) -> f32| (0..GREEDY_GAMES).any(|_| greedy_player_wins(level, score, &mut rng));
    DifficultyEstimate {
        random_win_percent,
        short_of_money_percent,
        short_of_time_percent,
        greedy_by_gain_wins: ever_wins(|change| change.satisfaction as f32),
        greedy_by_ratio_wins: ever_wins(|change| {
            change.satisfaction as f32 / (change.difference as f32).max(f32::EPSILON)
        }),
    }
}

/// A refused job never becomes legal again, so going through a shuffled list is choosing evenly at every step.
/// Returns whether the game won, ran short of money, and ran short of time.
fn play_in_order(level: &RoomLevel, jobs: &[TidyJob]) -> [bool; 3] {
    let mut game = RoomGame::new(level);
    let mut has_won = false;
    let mut left_over = Vec::new();
    for &job in jobs {
        match game.play(level, job) {
            Ok(_) => has_won |= game.verdict(level).stars == MOST_STARS,
            Err(TidyJobError::NotEnoughMoney { .. } | TidyJobError::NotEnoughTime { .. } | TidyJobError::GameOver) => {
                left_over.push(job.offer)
            }
            Err(TidyJobError::AlreadyDone | TidyJobError::RuledOutBy(_)) => {}
        }
    }
    let is_short_of_money = left_over.iter().any(|offer| offer.cost > game.budget);
    [has_won, is_short_of_money, left_over.iter().any(|offer| offer.minutes > game.minutes_left)]
}

/// Returns whether always doing the job whose forecast has the best `score` reaches three stars.
fn greedy_player_wins(level: &RoomLevel, score: fn(MeterChange) -> f32, rng: &mut impl Rng) -> bool {
    let mut game = RoomGame::new(level);
    let mut jobs = level.jobs().collect::<Vec<_>>();
    jobs.shuffle(rng);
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
