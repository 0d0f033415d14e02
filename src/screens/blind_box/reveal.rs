//! How big a moment each pet gets, and what the box does when.

use base::sound::Effect;

use super::Prize;
use crate::{
    companion::{figures::Rarity, pet::Pet},
    content::figures,
};

/// One rattle and the pause after it. Times are in seconds.
const SHAKE: f32 = 0.6;
const RATTLE: f32 = 0.4;
const TILT: f32 = 0.067;
/// The crouch before the lid flies.
const CROUCH: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fanfare {
    pub shakes: u32,
    pub celebration: f32,
    pub rays: u32,
    pub is_golden: bool,
    pub confetti: u32,
    pub sparkles: u32,
    pub sound: Effect,
}

impl Fanfare {
    pub fn of(pet: &Pet) -> Self {
        let common = Self {
            shakes: 2,
            celebration: 1.2,
            rays: 0,
            is_golden: false,
            confetti: 10,
            sparkles: 0,
            sound: Effect::Reveal,
        };
        let plain = match figures().rarity_of(&pet.species) {
            Rarity::Common => common,
            Rarity::Uncommon => Self { shakes: 3, celebration: 1.8, rays: 8, confetti: 36, ..common },
            Rarity::Rare | Rarity::Earned => Self {
                shakes: 4,
                celebration: 2.6,
                rays: 12,
                is_golden: true,
                confetti: 90,
                sparkles: 5,
                sound: Effect::RareReveal,
            },
        };
        if !pet.shiny {
            return plain;
        }
        Self {
            shakes: plain.shakes + 3,
            celebration: plain.celebration + 1.6,
            rays: 16,
            is_golden: true,
            confetti: plain.confetti + 100,
            sparkles: plain.sparkles + 14,
            sound: Effect::RareReveal,
        }
    }

    pub fn build_up(self) -> f32 {
        self.shakes as f32 * SHAKE + CROUCH
    }

    /// Every box starts alike. From the third shake on, light shows under the lid.
    pub fn box_frame(self, seconds: f32) -> BoxFrame {
        let shake = (seconds / SHAKE) as u32;
        let within = seconds % SHAKE;
        match shake {
            _ if shake >= self.shakes => BoxFrame::Squashed,
            _ if within < RATTLE => [BoxFrame::Left, BoxFrame::Right][(within / TILT) as usize % 2],
            0 | 1 => BoxFrame::Shut,
            _ => BoxFrame::Ajar,
        }
    }
}

/// The columns of `box.png`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoxFrame {
    Shut,
    Left,
    Right,
    Squashed,
    Ajar,
    Open,
    Lid,
    TumblingLid,
}

impl BoxFrame {
    pub const COUNT: usize = Self::TumblingLid as usize + 1;
}

/// What the stage shows, with the seconds since that began.
#[derive(Clone, Copy)]
pub enum Moment<'a> {
    Waiting,
    Shaking(&'a Prize, f32),
    Celebrating(&'a Prize, f32),
    Resting(&'a Prize),
}
