//! What a job does to the meters.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use super::{Action, Job, Level, Quirk};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub satisfaction: i32,
    pub difference: i32,
}

impl Add for Change {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { satisfaction: self.satisfaction + other.satisfaction, difference: self.difference + other.difference }
    }
}

impl Sub for Change {
    type Output = Self;

    /// Difference never goes down.
    fn sub(self, other: Self) -> Self {
        let difference = (self.difference - other.difference).max(0);
        Self { satisfaction: self.satisfaction - other.satisfaction, difference }
    }
}

/// What the player can tell of a job beforehand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    Goes(Change),
    /// A known keepsake stays, and the attempt hurts.
    Hurts(Change),
}

impl Forecast {
    pub fn change(self) -> Change {
        let (Self::Goes(change) | Self::Hurts(change)) = self;
        change
    }
}

/// For an item that nothing has been done to, as far as the quirks that `count` go.
pub fn worth(level: &Level, job: Job, counts: impl Fn(&Quirk) -> bool) -> Change {
    let item = job.item;
    let offer = job.offer;
    let traits = level.traits().filter(|(quirk, _)| counts(quirk));
    let times = |figure: i32, quirk: &Quirk| {
        (figure as f32 * level.rules.intensity.get(&quirk.intensity).unwrap_or(&1.0)).round() as i32
    };
    let base = i32::from(offer.satisfaction);

    let listed = traits.clone().filter_map(|(quirk, _)| Some((quirk.intensity, *offer.with_trait.get(&quirk.id)?)));
    let covering = traits.clone().filter(|(_, meaning)| meaning.covers(item));
    let is_keepsake = covering.clone().any(|(_, meaning)| meaning.keepsakes);
    let feelings = covering.filter_map(|(quirk, meaning)| {
        let dislikes = meaning.dislikes.contains(&offer.action);
        (dislikes || meaning.likes.contains(&offer.action)).then_some((quirk, dislikes))
    });
    let strongest = match (is_keepsake, offer.action) {
        (true, Action::Remove) => level.guardian(job).map(|quirk| (quirk, true)),
        (true, _) => None,
        (false, _) => feelings.max_by_key(|(quirk, dislikes)| (quirk.intensity, *dislikes)),
    };
    let satisfaction = match (listed.max_by_key(|&(intensity, figure)| (intensity, -i32::from(figure))), strongest) {
        (Some((_, figure)), _) => figure.into(),
        (None, Some((quirk, true))) => times(-base.abs(), quirk),
        (None, Some((quirk, false))) => times(base, quirk),
        (None, None) => base,
    };

    let anxious = traits.clone().find(|(_, meaning)| meaning.multiplies_difference);
    let difference = anxious.map_or(offer.difference.into(), |(quirk, _)| times(offer.difference.into(), quirk));
    Change { satisfaction, difference }
}
