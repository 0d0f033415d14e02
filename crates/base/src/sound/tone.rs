//! Synthesises one note.

use std::f32::consts::{PI, TAU};

use serde::Deserialize;

use super::{
    BLOCK, Block, SAMPLES_PER_SECOND,
    wave::{Wave, WaveTable},
};

const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLES_PER_SECOND;
const HIGHEST_HZ: f32 = 9000.0;
const VIBRATO_HZ: f32 = 5.2;
/// Vibrato takes this long to reach its depth, so short notes stay straight, as a singer's do.
const VIBRATO_GROWS_SECONDS: f32 = 0.45;

/// Describes how a note's loudness rises and falls. Times are in milliseconds. `sustain` is the share of the level that
/// is left after the decay.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct VolumeEnvelope {
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
}

impl Default for VolumeEnvelope {
    fn default() -> Self {
        Self { attack: 4.0, decay: 300.0, sustain: 0.0, release: 40.0 }
    }
}

/// Describes a note to be synthesised: its timbre, pitch, loudness and length.
#[derive(Clone, Copy, Debug)]
pub struct SynthNote {
    pub wave: Wave,
    pub hz: f32,
    /// The pitch slides to this frequency by the time of the release.
    pub to_hz: f32,
    pub level: f32,
    pub held_ms: f32,
    pub envelope: VolumeEnvelope,
    /// The pitch wavers by this many semitones.
    pub vibrato: f32,
}

impl SynthNote {
    fn level_at(&self, ms: f32) -> f32 {
        let VolumeEnvelope { attack, decay, sustain, release } = self.envelope;
        let left = |gone: f32, of: f32| (1.0 - gone / of.max(1.0)).clamp(0.0, 1.0);
        let decayed = sustain + (1.0 - sustain) * left(ms, decay).powi(2);
        self.level * (1.0 - left(ms, attack)) * decayed * left(ms - self.held_ms, release).powi(2)
    }

    fn hz_at(&self, seconds: f32) -> f32 {
        let slid = self.hz + (self.to_hz - self.hz) * (seconds * 1000.0 / self.held_ms).min(1.0);
        let depth = 0.059 * self.vibrato * (seconds / VIBRATO_GROWS_SECONDS).min(1.0);
        (slid * (1.0 + depth * (seconds * VIBRATO_HZ * TAU).sin())).clamp(1.0, HIGHEST_HZ)
    }
}

/// Holds the oscillator of one note while it sounds.
pub struct Oscillator {
    note: SynthNote,
    table: &'static WaveTable,
    blocks: u32,
    level: f32,
    /// This is the position in the wave's cycle or, for noise, the state of its generator.
    phase: u32,
    filter: [f32; 2],
}

impl Oscillator {
    /// Starts a note. `seed` keeps one drum hit from being a copy of the last.
    pub fn new(note: SynthNote, seed: u32) -> Self {
        let phase = if note.wave == Wave::Noise { seed.wrapping_mul(2_654_435_761) } else { 0 };
        Self { note, table: note.wave.table(note.hz.max(note.to_hz)), blocks: 0, level: 0.0, phase, filter: [0.0; 2] }
    }

    /// Adds the note's next samples to `block`, and returns whether there is more to come. The level glides across the
    /// block, so that nothing clicks.
    pub fn add_to(&mut self, block: &mut Block) -> bool {
        self.blocks += 1;
        let seconds = self.blocks as f32 * BLOCK_SECONDS;
        let hz = self.note.hz_at(seconds);
        let target = self.note.level_at(seconds * 1000.0);
        let rise = (target - self.level) / BLOCK as f32;
        if self.note.wave == Wave::Noise {
            self.add_noise(block, hz, rise);
        } else {
            let stride = (hz / SAMPLES_PER_SECOND * u32::MAX as f32) as u32;
            let brightness = self.note.wave.brightness(seconds);
            for sample in block {
                self.level += rise;
                self.phase = self.phase.wrapping_add(stride);
                *sample += self.level * self.table.level(self.phase, brightness);
            }
        }
        self.level = target;
        target > 0.0
    }

    /// Adds white noise through a state-variable band-pass filter, about as loud at any pitch.
    fn add_noise(&mut self, block: &mut Block, hz: f32, rise: f32) {
        let slope = (PI * hz / SAMPLES_PER_SECOND).tan();
        let damping = 1.0 + slope * (slope + 1.0);
        let gain = 0.7 * (damping / slope).sqrt();
        for sample in block {
            self.level += rise;
            self.phase = self.phase.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = self.phase as i32 as f32 / i32::MAX as f32;
            let band = (self.filter[0] + slope * (white - self.filter[1])) / damping;
            self.filter = [2.0 * band - self.filter[0], self.filter[1] + 2.0 * slope * band];
            *sample += self.level * gain * band;
        }
    }
}
