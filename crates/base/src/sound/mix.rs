//! All that one window plays: a tune and the effects over it, with their fades.

use std::vec;

use super::{BLOCK, Block, RATE, Tune, player::Player};

const TUNE_FADE_SECONDS: f32 = 0.5;
const VOLUME_FADE_SECONDS: f32 = 0.1;
const MOST_EFFECTS: usize = 6;
/// Above this, levels bend towards 1 rather than clip.
const KNEE: f32 = 0.8;

/// What to multiply samples by, for the `volume` setting.
pub fn gain_at(volume: u32) -> f32 {
    (volume.min(100) as f32 / 60.0).powf(1.5)
}

#[derive(Default)]
pub struct Mix {
    playing: Option<Player>,
    /// From 1 down to 0, while the tune gives way to `next`.
    fade: Option<f32>,
    next: Option<Player>,
    effects: Vec<vec::IntoIter<f32>>,
    gain: f32,
    wanted_gain: f32,
}

impl Mix {
    /// The old tune fades out before the new one starts, since their keys and tempos would clash.
    pub fn change_tune(&mut self, tune: Option<Tune>) {
        self.next = tune.map(Player::new);
        self.fade.get_or_insert(1.0);
    }

    pub fn add_effect(&mut self, samples: Vec<f32>) {
        if self.effects.len() < MOST_EFFECTS {
            self.effects.push(samples.into_iter());
        }
    }

    /// At 0 the tune waits where it is.
    pub fn set_gain(&mut self, gain: f32) {
        self.wanted_gain = gain;
    }

    pub fn skip_volume_fade(&mut self) {
        self.gain = self.wanted_gain;
    }

    /// For when nothing is listening: what was dying away must not come back later.
    pub fn cut(&mut self) {
        self.gain = 0.0;
        self.effects.clear();
        if self.fade.is_some() {
            self.playing = None;
        }
    }

    pub fn next_block(&mut self) -> Block {
        if self.gain == 0.0 && self.wanted_gain == 0.0 {
            self.cut();
            return [0.0; BLOCK];
        }
        let mut block = self.next_of_tune();
        self.effects.retain_mut(|effect| {
            block.iter_mut().zip(effect.by_ref()).for_each(|(sample, level)| *sample += level);
            effect.len() > 0
        });
        let most = 1.0 / (VOLUME_FADE_SECONDS * RATE);
        for sample in &mut block {
            self.gain += (self.wanted_gain - self.gain).clamp(-most, most);
            *sample = limited(*sample * self.gain);
        }
        block
    }

    fn next_of_tune(&mut self) -> Block {
        if self.fade.is_some_and(|fade| fade == 0.0 || self.playing.is_none()) {
            (self.playing, self.fade) = (self.next.take(), None);
        }
        let mut block = self.playing.as_mut().map_or([0.0; BLOCK], Player::next_block);
        if let Some(fade) = &mut self.fade {
            for sample in &mut block {
                *fade = (*fade - 1.0 / (TUNE_FADE_SECONDS * RATE)).max(0.0);
                *sample *= *fade;
            }
        }
        block
    }
}

fn limited(sample: f32) -> f32 {
    let over = sample.abs() - KNEE;
    if over <= 0.0 { sample } else { (KNEE + (1.0 - KNEE) * over / (over + 1.0 - KNEE)).copysign(sample) }
}
