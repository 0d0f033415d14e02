//! What a user has: the content of a save.

use serde::{Deserialize, Serialize};

use super::figures::{Growth, Starter};
use crate::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PetId(pub u32);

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
    pub growth: u32,
    pub on_desktop: bool,
    /// Where its anchor last rested, in screen pixels.
    #[serde(default)]
    pub place: Option<Point>,
}

impl Pet {
    pub fn stage(&self, needs: Growth) -> Stage {
        if self.growth >= needs.adult {
            Stage::Adult
        } else if self.growth >= needs.baby {
            Stage::Baby
        } else {
            Stage::Dormant
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub welcomed: bool,
    pub pearls: u32,
    pub boxes: u32,
    pub pets: Vec<Pet>,
}

impl Progress {
    pub fn new(starter: &Starter) -> Self {
        let pet = Pet {
            id: PetId(1),
            name: starter.name.clone(),
            species: starter.species.clone(),
            growth: starter.growth,
            on_desktop: true,
            place: None,
        };
        Self { welcomed: false, pearls: 0, boxes: 0, pets: vec![pet] }
    }

    /// No sequence of commands leads to a game without pets, or with two that share an id.
    pub fn is_sound(&self) -> bool {
        let is_first_with_its_id =
            |(index, pet): (usize, &Pet)| self.pets[..index].iter().all(|other| other.id != pet.id);
        !self.pets.is_empty() && self.pets.iter().enumerate().all(is_first_with_its_id)
    }

    pub fn pet_mut(&mut self, id: PetId) -> Option<&mut Pet> {
        self.pets.iter_mut().find(|pet| pet.id == id)
    }
}
