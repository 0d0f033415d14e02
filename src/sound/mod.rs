//! Small effects, synthesised from the notes in `assets/sounds.toml`.

use std::{collections::HashMap, f32::consts::TAU};

use serde::{Deserialize, Serialize};

pub const SAMPLE_RATE: u32 = 44_100;
const VOLUME: f32 = 0.2;
/// A note that starts at full volume clicks.
const ATTACK_SECONDS: f32 = 0.004;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Petted,
    Tick,
    Pearl,
    Grew,
    Chime,
    Munch,
    BoxShakes,
    Reveal,
    RareReveal,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Wave {
    Sine,
    Triangle,
    Square,
    /// A new random level in each cycle.
    Noise,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Note {
    at: u32,
    ms: u32,
    hz: f32,
    to: Option<f32>,
    wave: Wave,
}

impl Wave {
    fn level(self, cycles: f32) -> f32 {
        match self {
            Self::Sine => (cycles * TAU).sin(),
            Self::Triangle => 4.0 * (cycles.fract() - 0.5).abs() - 1.0,
            // Halved, since a square wave sounds much louder than the others.
            Self::Square => 0.5 * (0.5 - cycles.fract()).signum(),
            Self::Noise => ((cycles as u32).wrapping_mul(2_654_435_761).wrapping_pow(2) >> 16) as f32 / 32_768.0 - 1.0,
        }
    }
}

impl Effect {
    /// One channel, at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        let mut scores: HashMap<Self, Vec<Note>> =
            toml::from_str(include_str!("../../assets/sounds.toml")).unwrap_or_default();
        let (mut samples, rate) = (Vec::new(), SAMPLE_RATE as f32);
        for note in scores.remove(&self).unwrap_or_default() {
            let [start, length] = [note.at, note.ms].map(|ms| (ms * SAMPLE_RATE / 1000) as usize);
            samples.resize(samples.len().max(start + length), 0.0);
            let mut cycles = 0.0;
            for (index, sample) in samples[start..start + length].iter_mut().enumerate() {
                let share = index as f32 / length as f32;
                cycles += (note.hz + (note.to.unwrap_or(note.hz) - note.hz) * share) / rate;
                let envelope = (index as f32 / rate / ATTACK_SECONDS).min(1.0) * (1.0 - share).powf(1.5);
                *sample += VOLUME * envelope * note.wave.level(cycles);
            }
        }
        samples
    }
}

pub fn has_effect(name: &str) -> bool {
    include_str!("../../assets/sounds.toml").lines().any(|line| line.split(" = ").next() == Some(name))
}

pub fn has_tune(name: &str) -> bool {
    ["room-title", "room-tidying", "room-hurry"].contains(&name)
}

#[cfg(test)]
mod tests {
    use super::{Effect::*, *};

    #[test]
    fn every_effect_is_short_audible_unclipped_and_free_of_clicks() {
        for effect in [Petted, Tick, Pearl, Grew, Chime, Munch, BoxShakes, Reveal, RareReveal] {
            let samples = effect.samples();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.05..0.6).contains(&peak) && samples.len() < SAMPLE_RATE as usize * 3 / 2, "{effect:?}");
            assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{effect:?}");
        }
    }
}
