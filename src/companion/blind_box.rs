//! Draws the species that comes out of a blind box.

use rand::{Rng, RngExt};

use super::tuning::{SpeciesTuning, Tuning};

/// Lists each species that a box can hold, with its chance in percent.
pub fn odds(tuning: &Tuning) -> impl Iterator<Item = (&SpeciesTuning, u32)> {
    tuning
        .species
        .iter()
        .map(|species| (species, tuning.rarity(&species.id).percent))
        .filter(|&(_, percent)| percent > 0)
}

/// Draws a species at random, by its odds. After enough duplicates in a row, only species not owned are drawn from, if
/// any is left.
pub fn draw<'a>(
    tuning: &'a Tuning,
    is_owned: impl Fn(&str) -> bool,
    duplicates_in_a_row: u32,
    rng: &mut impl Rng,
) -> Option<&'a SpeciesTuning> {
    let must_be_new = duplicates_in_a_row >= tuning.blind_box.most_duplicates_in_a_row
        && odds(tuning).any(|(species, _)| !is_owned(&species.id));
    let allowed = || odds(tuning).filter(|(species, _)| !(must_be_new && is_owned(&species.id)));
    let mut ticket = rng.random_range(0..allowed().map(|(_, percent)| percent).sum::<u32>().max(1));
    allowed().find_map(|(species, percent)| match ticket.checked_sub(percent) {
        Some(rest) => {
            ticket = rest;
            None
        }
        None => Some(species),
    })
}
