//! Makes each timbre from a sine and a table of overtones. Leaving out the high ones keeps it warm and free of
//! aliasing.

use std::{array, f32::consts::TAU, sync::OnceLock};

use serde::Deserialize;

const TABLE_BITS: u32 = 9;
const TABLE_LENGTH: usize = 1 << TABLE_BITS;
const HIGHEST_OVERTONE_HZ: f32 = 7000.0;
const MAX_HARMONICS: usize = 16;

/// Lists the timbres that a note can have.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Pulse,
    Pluck,
    Bell,
    /// Noise is a band of hiss around the pitch.
    Noise,
}

/// Holds one cycle of a wave, and its first sample again. Each entry is the fundamental, and the sum of the overtones.
pub struct WaveTable([[f32; 2]; TABLE_LENGTH + 1]);

impl Wave {
    /// Returns the amplitude of a harmonic, where 1 is the fundamental.
    fn amplitude(self, harmonic: usize) -> f32 {
        let n = harmonic as f32;
        let softening = 1.0 / (1.0 + (n - 1.0).powi(2) / 36.0);
        match (self, harmonic) {
            (Self::Triangle, _) => 0.81 * (n * TAU / 4.0).sin() / (n * n),
            (Self::Square, _) => 0.64 * softening * (harmonic % 2) as f32 / n,
            (Self::Pulse, _) => 0.8 * softening * (n * TAU / 8.0).sin() / n,
            (Self::Pluck, _) => 0.7 * softening / n,
            (Self::Sine, 1) => 1.0,
            (Self::Bell, 1) => 0.85,
            // A vibraphone's bar has these overtones.
            (Self::Bell, 4) => 0.3,
            (Self::Bell, 2 | 10) => 0.06,
            _ => 0.0,
        }
    }

    /// Returns the share of the overtones that is left `seconds` into a note.
    pub fn brightness(self, seconds: f32) -> f32 {
        match self {
            Self::Pluck => 0.2 + 0.8 * (-9.0 * seconds).exp(),
            Self::Bell => (-7.0 * seconds).exp(),
            _ => 1.0,
        }
    }

    /// Returns the wave table for a note that goes no higher than `hz`. It is built on first use.
    pub fn table(self, hz: f32) -> &'static WaveTable {
        type ByHarmonics = [OnceLock<Box<WaveTable>>; MAX_HARMONICS];
        static TABLES: [ByHarmonics; Wave::Noise as usize + 1] = [const { [const { OnceLock::new() }; _] }; _];
        let harmonics = ((HIGHEST_OVERTONE_HZ / hz) as usize).clamp(1, MAX_HARMONICS);
        TABLES[self as usize][harmonics - 1].get_or_init(|| {
            Box::new(WaveTable(array::from_fn(|index| {
                let partial = |n: usize| self.amplitude(n) * (TAU * (n * index) as f32 / TABLE_LENGTH as f32).sin();
                [partial(1), (2..=harmonics).map(partial).sum()]
            })))
        })
    }
}

impl WaveTable {
    /// Returns the sample at `phase`, with the overtones scaled by `brightness`. A whole cycle of `phase` is the range
    /// of a `u32`.
    pub fn level(&self, phase: u32, brightness: f32) -> f32 {
        let index = (phase >> (32 - TABLE_BITS)) as usize;
        let between = (phase << TABLE_BITS) as f32 / u32::MAX as f32;
        let here = self.0[index];
        let next = self.0[index + 1];
        (here[0] + brightness * here[1]) * (1.0 - between) + (next[0] + brightness * next[1]) * between
    }
}
