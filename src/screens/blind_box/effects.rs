//! Works out where rays, confetti and sparkles are at a given time. Lengths are in the stage's art pixels.

use std::f32::consts::TAU;

use egui::{Pos2, Rect, Vec2, pos2, vec2};

/// `glitter.png` has this many columns: two sparkles, then confetti.
pub const GLITTER_COUNT: usize = 8;
const SPARKLE_SIZES: usize = 2;
const GRAVITY: f32 = 42.0;
const DRAG: f32 = 3.0;
/// Rays begin this far from their centre. Nearer in, they would stripe the face of a ghost.
const RAYS_START: f32 = 20.0;

/// A particle is a column of `glitter.png`, and the offset of its middle from the mouth of the box.
pub type Particle = (usize, Vec2);

/// Returns a number from 0 to 1 that is evenly spread, and always the same for the same arguments.
fn pseudo_random(index: u32, property: u32) -> f32 {
    let mixed = (index * 8 + property + 1).wrapping_mul(0x9E37_79B9);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B) >> 8) as f32 / (1 << 24) as f32
}

/// Returns the confetti, which is thrown up in a burst and flutters down. The last has gone by `length` seconds.
pub fn confetti(count: u32, seconds: f32, length: f32) -> impl Iterator<Item = Particle> {
    (0..count).filter_map(move |index| {
        let age = seconds - pseudo_random(index, 0).powi(3) * length * 0.4;
        let thrown =
            Vec2::angled(-TAU * (0.06 + 0.38 * pseudo_random(index, 1))) * (90.0 + 190.0 * pseudo_random(index, 2));
        let slowed = (1.0 - (-DRAG * age).exp()) / DRAG;
        let flutter = vec2((age * 7.0 + index as f32).sin() * 2.0, GRAVITY * (age - slowed));
        let is_flying = age > 0.0 && seconds < length * (0.7 + 0.3 * pseudo_random(index, 3));
        is_flying
            .then_some((SPARKLE_SIZES + index as usize % (GLITTER_COUNT - SPARKLE_SIZES), thrown * slowed + flutter))
    })
}

/// Returns the sparkles, which form an arch over the pet and twinkle out of step.
pub fn sparkles(count: u32, seconds: f32) -> impl Iterator<Item = Particle> {
    (0..count).filter_map(move |index| {
        let size = (seconds * 6.0) as usize + index as usize;
        let around = Vec2::angled(TAU * (0.38 + 0.76 * (index as f32 + pseudo_random(index, 4) * 0.6) / count as f32));
        let place = around * vec2(42.0, 27.0) * (0.85 + 0.45 * pseudo_random(index, 5)) - vec2(0.0, 14.0);
        (size % 3 < SPARKLE_SIZES).then_some((size % 3, place))
    })
}

/// Returns the pixels of `area` that `count` rays light, as runs within rows. A `turn` of 1 rotates them by one ray.
pub fn rays(count: u32, center: Pos2, reach: f32, turn: f32, area: Vec2) -> Vec<Rect> {
    let mut runs: Vec<Rect> = Vec::new();
    for (x, y) in (0..area.y as u32).flat_map(|y| (0..area.x as u32).map(move |x| (x as f32, y as f32))) {
        let away = pos2(x + 0.5, y + 0.5) - center;
        if !(RAYS_START..reach).contains(&away.length())
            || (away.angle() / TAU * count as f32 + turn).rem_euclid(1.0) > 0.45
        {
            continue;
        }
        match runs.last_mut() {
            Some(run) if run.right_top() == pos2(x, y) => run.max.x += 1.0,
            _ => runs.push(Rect::from_min_size(pos2(x, y), Vec2::splat(1.0))),
        }
    }
    runs
}
