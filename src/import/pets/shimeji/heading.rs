//! A Shimeji's velocities point across the screen, and our speeds point the way that the pet is going.

use std::collections::BTreeMap;

use crate::{
    companion::species::{
        Animation::{self, *},
        Facing,
    },
    import::pets::pack_builder::FrameSpec,
};

/// Says which way a character's pictures face while they are not mirrored.
pub struct Facings {
    pub usual: Facing,
    pub exceptions: BTreeMap<Animation, Facing>,
}

/// Turns each clip's speeds so that they are positive the way that it goes on the whole.
pub fn orient(clips: &mut BTreeMap<Animation, Vec<FrameSpec>>) -> Facings {
    let mut headings = BTreeMap::new();
    for (&animation, frames) in clips.iter_mut() {
        let distance: i64 = frames.iter().map(|frame| i64::from(frame.speed.unwrap_or(0)) * i64::from(frame.ms)).sum();
        if matches!(animation, Move | Run | Crawl | Ceiling) && distance != 0 {
            headings.insert(animation, if distance > 0 { Facing::Right } else { Facing::Left });
        }
        for speed in frames.iter_mut().filter_map(|frame| frame.speed.as_mut()) {
            // A clip that only rocks on the spot would never arrive.
            *speed = if distance == 0 { speed.abs() } else { *speed * distance.signum() as i32 };
        }
    }
    let usual = headings.get(&Move).copied().unwrap_or(Facing::Left);
    headings.extend(headings.get(&Ceiling).copied().map(|heading| (Hang, heading)));
    // Shimeji shows these unmirrored on a left wall and in the hand, whichever way it walks.
    headings.extend([Climb, Descend, Cling, Sway].map(|animation| (animation, Facing::Left)));
    headings.retain(|_, heading| *heading != usual);
    Facings { usual, exceptions: headings }
}
