//! Synthesises short effects from the notes in `assets/sounds.toml`.

use std::{collections::HashMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{
    BLOCK, SAMPLE_RATE,
    tone::{Oscillator, SynthNote, VolumeEnvelope},
    wave::Wave,
};

/// A note whose `level` is 1 has this amplitude.
const LEVEL: f32 = 0.2;

/// Maps the name of each effect to its notes.
pub(super) static EFFECTS: LazyLock<HashMap<String, Vec<EffectNote>>> =
    LazyLock::new(|| toml::from_str(include_str!("../../../../assets/sounds.toml")).unwrap_or_default());

/// Lists the sounds that the pet itself makes. Games name theirs in their data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PetSound {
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

/// Describes one note of an effect, as `assets/sounds.toml` writes it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct EffectNote {
    /// The note starts this many milliseconds into the effect.
    at: u32,
    /// The note is held for this many milliseconds.
    ms: f32,
    hz: f32,
    /// The pitch slides to this frequency.
    to: Option<f32>,
    wave: Wave,
    level: Option<f32>,
    attack: Option<f32>,
}

impl PetSound {
    /// Synthesises the sound as one channel at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        let name = toml::Value::try_from(self).ok();
        name.as_ref().and_then(toml::Value::as_str).map(effect_samples).unwrap_or_default()
    }
}

pub fn has_effect(name: &str) -> bool {
    EFFECTS.contains_key(name)
}

/// Synthesises the named effect as one channel at [`SAMPLE_RATE`]. The result is empty if there is no such effect.
pub fn effect_samples(name: &str) -> Vec<f32> {
    let mut samples = Vec::new();
    for entry in EFFECTS.get(name).into_iter().flatten() {
        let usual = VolumeEnvelope::default();
        let note = SynthNote {
            wave: entry.wave,
            hz: entry.hz,
            to_hz: entry.to.unwrap_or(entry.hz),
            level: LEVEL * entry.level.unwrap_or(1.0),
            held_ms: entry.ms,
            envelope: VolumeEnvelope { attack: entry.attack.unwrap_or(usual.attack), decay: entry.ms, ..usual },
            vibrato: 0.0,
        };
        let mut tone = Oscillator::new(note, entry.at);
        for start in (entry.at as usize * SAMPLE_RATE as usize / 1000..).step_by(BLOCK) {
            samples.resize(samples.len().max(start + BLOCK), 0.0);
            if !samples[start..].first_chunk_mut().is_some_and(|block| tone.add_to(block)) {
                break;
            }
        }
    }
    samples
}
