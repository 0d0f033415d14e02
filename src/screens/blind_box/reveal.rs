//! Decides how grand each pet's reveal is, and times the box's animation.

use base::sound::PetSound;

use super::DrawnPet;
use crate::{
    companion::{pet::Pet, tuning::Rarity},
    content::tuning,
};

/// A shake is one rattle and the pause after it.
const SHAKE_SECONDS: f32 = 0.6;
const RATTLE_SECONDS: f32 = 0.4;
const TILT_SECONDS: f32 = 0.067;
/// The box crouches for this long before its lid flies.
const CROUCH_SECONDS: f32 = 0.25;

/// Sets the length and the effects of a box's opening. Rarer pets get more of each.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RevealStyle {
    pub shakes: u32,
    pub celebration_seconds: f32,
    pub rays: u32,
    pub is_golden: bool,
    pub confetti: u32,
    pub sparkles: u32,
    pub sound: PetSound,
}

impl RevealStyle {
    pub fn of(pet: &Pet) -> Self {
        let common = Self {
            shakes: 2,
            celebration_seconds: 1.2,
            rays: 0,
            is_golden: false,
            confetti: 10,
            sparkles: 0,
            sound: PetSound::Reveal,
        };
        let plain = match tuning().rarity_of(&pet.species) {
            Rarity::Common => common,
            Rarity::Uncommon => Self { shakes: 3, celebration_seconds: 1.8, rays: 8, confetti: 36, ..common },
            Rarity::Rare | Rarity::Earned => Self {
                shakes: 4,
                celebration_seconds: 2.6,
                rays: 12,
                is_golden: true,
                confetti: 90,
                sparkles: 5,
                sound: PetSound::RareReveal,
            },
        };
        if !pet.shiny {
            return plain;
        }
        Self {
            shakes: plain.shakes + 3,
            celebration_seconds: plain.celebration_seconds + 1.6,
            rays: 16,
            is_golden: true,
            confetti: plain.confetti + 100,
            sparkles: plain.sparkles + 14,
            sound: PetSound::RareReveal,
        }
    }

    pub fn seconds_before_opening(self) -> f32 {
        self.shakes as f32 * SHAKE_SECONDS + CROUCH_SECONDS
    }

    /// Returns the box's frame at this time. Every box starts alike, and from the third shake on light shows under the
    /// lid.
    pub fn box_frame(self, seconds: f32) -> BoxFrame {
        let shake = (seconds / SHAKE_SECONDS) as u32;
        let within = seconds % SHAKE_SECONDS;
        match shake {
            _ if shake >= self.shakes => BoxFrame::Squashed,
            _ if within < RATTLE_SECONDS => [BoxFrame::Left, BoxFrame::Right][(within / TILT_SECONDS) as usize % 2],
            0 | 1 => BoxFrame::Shut,
            _ => BoxFrame::Ajar,
        }
    }
}

/// Names the columns of `box.png`.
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

/// Says what the stage shows, with the seconds since that began.
#[derive(Clone, Copy)]
pub enum StageAction<'a> {
    Waiting,
    Shaking(&'a DrawnPet, f32),
    Celebrating(&'a DrawnPet, f32),
    Resting(&'a DrawnPet),
}
