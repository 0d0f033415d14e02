//! The shape of `assets/companion.toml`, which explains each figure.

use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub starter: Starter,
    pub growth: Growth,
    pub behaviour: BehaviourFigures,
    pub speech: SpeechFigures,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Starter {
    pub species: String,
    pub name: String,
    pub growth: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    pub baby: u32,
    pub adult: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BehaviourFigures {
    pub first_rest: f32,
    pub rest: [f32; 2],
    pub rest_per_trip: f32,
    pub reach: f32,
    pub blink_chance: f64,
    pub fidget_chance: f64,
    pub sight: f32,
    pub attention: f32,
    pub personal_space: f32,
    pub follow_from: f32,
    pub follow_to: f32,
    pub follow_haste: f32,
    pub clicks_to_anger: usize,
    pub anger_window: f32,
    pub slowest_throw: f32,
    pub fastest_throw: f32,
    pub gravity: f32,
    pub glide: f32,
    pub bounce: f32,
    pub slowest_bounce: f32,
    pub settle_from: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpeechFigures {
    pub shortest: f32,
    pub longest: f32,
    pub per_character: f32,
    pub hurried: f32,
    pub most_waiting: usize,
    pub most_characters: usize,
}
