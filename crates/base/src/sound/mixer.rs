//! Mixes all that one window plays: a tune and the effects over it, with their fades.

use std::vec;

use super::{BLOCK, Block, SAMPLES_PER_SECOND, Tune, player::TunePlayer};

const TUNE_FADE_SECONDS: f32 = 0.5;
const VOLUME_FADE_SECONDS: f32 = 0.1;
const MAX_EFFECTS: usize = 6;
/// Above this, levels bend towards 1 rather than clip.
const LIMITER_THRESHOLD: f32 = 0.8;

/// Converts the `volume` setting, from 0 to 100, to the factor that samples are multiplied by.
pub fn gain_for_volume(volume: u32) -> f32 {
    (volume.min(100) as f32 / 60.0).powf(1.5)
}

/// Mixes one looping tune and a few effects into blocks of samples.
#[derive(Default)]
pub struct Mixer {
    playing: Option<TunePlayer>,
    /// This falls from 1 to 0 while the playing tune gives way to `next`.
    fade: Option<f32>,
    next: Option<TunePlayer>,
    effects: Vec<vec::IntoIter<f32>>,
    gain: f32,
    wanted_gain: f32,
}

impl Mixer {
    /// Switches to another tune, or to none. The old tune fades out before the new one starts, since their keys and
    /// tempos would clash.
    pub fn change_tune(&mut self, tune: Option<Tune>) {
        self.next = tune.map(TunePlayer::new);
        self.fade.get_or_insert(1.0);
    }

    /// Starts an effect, unless too many are playing already.
    pub fn add_effect(&mut self, samples: Vec<f32>) {
        if self.effects.len() < MAX_EFFECTS {
            self.effects.push(samples.into_iter());
        }
    }

    /// Fades to a new volume. At 0 the tune waits where it is.
    pub fn set_gain(&mut self, gain: f32) {
        self.wanted_gain = gain;
    }

    pub fn skip_volume_fade(&mut self) {
        self.gain = self.wanted_gain;
    }

    /// Goes silent at once, for when nothing is listening. What was dying away must not come back later.
    pub fn silence_now(&mut self) {
        self.gain = 0.0;
        self.effects.clear();
        if self.fade.is_some() {
            self.playing = None;
        }
    }

    pub fn next_block(&mut self) -> Block {
        if self.gain == 0.0 && self.wanted_gain == 0.0 {
            self.silence_now();
            return [0.0; BLOCK];
        }
        let mut block = self.next_tune_block();
        self.effects.retain_mut(|effect| {
            block.iter_mut().zip(effect.by_ref()).for_each(|(sample, level)| *sample += level);
            effect.len() > 0
        });
        let most = 1.0 / (VOLUME_FADE_SECONDS * SAMPLES_PER_SECOND);
        for sample in &mut block {
            self.gain += (self.wanted_gain - self.gain).clamp(-most, most);
            *sample = soft_clip(*sample * self.gain);
        }
        block
    }

    fn next_tune_block(&mut self) -> Block {
        if self.fade.is_some_and(|fade| fade == 0.0 || self.playing.is_none()) {
            self.playing = self.next.take();
            self.fade = None;
        }
        let mut block = self.playing.as_mut().map_or([0.0; BLOCK], TunePlayer::next_block);
        if let Some(fade) = &mut self.fade {
            for sample in &mut block {
                *fade = (*fade - 1.0 / (TUNE_FADE_SECONDS * SAMPLES_PER_SECOND)).max(0.0);
                *sample *= *fade;
            }
        }
        block
    }
}

/// Bends a loud sample so that it stays between -1 and 1.
fn soft_clip(sample: f32) -> f32 {
    let over = sample.abs() - LIMITER_THRESHOLD;
    if over <= 0.0 {
        sample
    } else {
        (LIMITER_THRESHOLD + (1.0 - LIMITER_THRESHOLD) * over / (over + 1.0 - LIMITER_THRESHOLD)).copysign(sample)
    }
}
