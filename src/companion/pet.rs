use base::geometry::Point;
use serde::{Deserialize, Serialize};

use super::figures::Figures;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PetId(pub u32);

impl PetId {
    pub const STARTER: Self = Self(1);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Dormant,
    Baby,
    Adult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pet {
    pub id: PetId,
    pub name: String,
    /// The id of a pack, which may since have been removed.
    pub species: String,
    #[serde(default)]
    pub shiny: bool,
    pub growth: u32,
    pub on_desktop: bool,
    /// Where its anchor last rested, in screen pixels.
    #[serde(default)]
    pub place: Option<Point>,
}

/// A pack of the user's own that is to move in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrival {
    pub species: String,
    /// As its pack has it: of any length, or empty.
    pub name: String,
}

/// All that decides which pictures a pet has.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    pub species: String,
    pub stage: Stage,
    pub shiny: bool,
}

impl Pet {
    pub fn stage(&self, figures: &Figures) -> Stage {
        let needs = figures.rarity(&self.species);
        if self.growth >= needs.adult {
            Stage::Adult
        } else if self.growth >= needs.baby {
            Stage::Baby
        } else {
            Stage::Dormant
        }
    }

    pub fn kind(&self, figures: &Figures) -> Kind {
        Kind { species: self.species.clone(), stage: self.stage(figures), shiny: self.shiny }
    }
}
