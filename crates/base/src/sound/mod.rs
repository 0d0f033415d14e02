//! Synthesises the effects in `assets/sounds.toml` and the games' tunes.

mod effect;
mod harmony;
mod mixer;
mod notation;
mod player;
#[cfg(test)]
mod tests;
mod tone;
mod wave;

pub use self::{
    effect::{PetSound, effect_samples, has_effect},
    mixer::{Mixer, gain_for_volume},
    notation::{Tune, TuneError, has_tune},
};

/// All sound has this many samples a second, which is enough since no overtone goes above 7 kHz.
pub const SAMPLE_RATE: u32 = 24_000;
const SAMPLES_PER_SECOND: f32 = SAMPLE_RATE as f32;
/// Samples are made this many at a time. Envelopes and pitches are worked out once for each block.
pub const BLOCK: usize = 48;

/// Holds the samples of one channel that are made in one step.
pub type Block = [f32; BLOCK];
