//! Finds the mistakes in a level whose files parse.

use std::ops::RangeInclusive;

use base::{locale::Language, localized_text::LocalizedText};

use super::{MAN_FILE, ROOM_FILE, error::LevelValueError, pictures::ROOM_SIZE};
use crate::rules::{FULL_METER, HIGHEST_DIFFICULTY, OfferedAction, RoomItem, RoomLevel, TidyAction};

/// These limits keep the solver quick, and the panel and the menus within the window.
const MOST_ITEMS: usize = 60;
const MOST_OFFERS: usize = 8;
const MOST_TRAITS: usize = 5;
const MOST_LAYERS: usize = 150;
const MOST_MINUTES: usize = 600;
const LARGEST_BUDGET: usize = 9999;

/// Returns the mistakes in `man.toml`, each with the path of its key.
pub fn mistakes_in_man(level: &RoomLevel) -> Vec<(String, LevelValueError)> {
    let mut validator = LevelValidator { level, mistakes: Vec::new() };
    validator.check_man();
    validator.mistakes
}

/// Returns the mistakes in `room.toml`, each with the path of its key.
pub fn mistakes_in_room(level: &RoomLevel) -> Vec<(String, LevelValueError)> {
    let mut validator = LevelValidator { level, mistakes: Vec::new() };
    validator.check_room();
    validator.mistakes
}

/// Finds a mistake that does not stop the level from being played: a blank name, or a door outside the room. Returns it
/// with its file and key.
pub fn find_minor_mistake(level: &RoomLevel) -> Option<(&'static str, String, LevelValueError)> {
    let is_blank = |name: &LocalizedText| Language::ALL.iter().any(|language| name.get(language.tag()).is_empty());
    if is_blank(&level.man.name) {
        return Some((MAN_FILE, "name".into(), LevelValueError::BlankName));
    }
    if let Some(index) = level.room.items.iter().position(|item| is_blank(&item.name)) {
        return Some((ROOM_FILE, format!("item.{index}.name"), LevelValueError::BlankName));
    }
    let door = level.room.door?;
    let (value, most) =
        [door.x, door.y].into_iter().zip(ROOM_SIZE).find(|&(at, most)| !(0..=most as i32).contains(&at))?;
    let mistake = LevelValueError::OutOfRange { key: "door".into(), value: value.into(), least: 0, most: most.into() };
    Some((ROOM_FILE, "door".into(), mistake))
}

/// Collects the mistakes in one of a level's two files.
struct LevelValidator<'a> {
    level: &'a RoomLevel,
    /// Each mistake comes with the path of its TOML key, such as `item.3.id`.
    mistakes: Vec<(String, LevelValueError)>,
}

impl LevelValidator<'_> {
    /// Records `mistake` unless `holds`. Only the first ten are kept, since a flood would hide the first.
    fn require(&mut self, holds: bool, key: &str, mistake: LevelValueError) {
        if !holds && self.mistakes.len() < 10 {
            self.mistakes.push((key.to_owned(), mistake));
        }
    }

    fn require_in_range(&mut self, key: &str, value: impl Into<usize>, range: RangeInclusive<usize>) {
        let value = value.into();
        let name = key.rsplit('.').next().unwrap_or(key);
        let mistake = LevelValueError::OutOfRange {
            key: name.to_owned(),
            value: value as i64,
            least: *range.start() as i64,
            most: *range.end() as i64,
        };
        self.require(range.contains(&value), key, mistake);
    }

    fn require_one_of<'k>(&mut self, key: &str, name: &str, known: impl IntoIterator<Item = &'k String>) {
        let known: Vec<String> = known.into_iter().cloned().collect();
        let is_known = known.iter().any(|known| known == name);
        self.require(is_known, key, LevelValueError::Unknown { name: name.to_owned(), known });
    }

    /// Allows only letters, digits, `_` and `-`, because ids become file names and words of a script.
    fn require_valid_id(&mut self, key: &str, id: &str) {
        let is_plain = !id.is_empty() && id.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
        self.require(is_plain, key, LevelValueError::InvalidId { id: id.to_owned() });
    }

    /// Checks what `man.toml` says. A hidden trait needs a clue, so that the player has a fair chance.
    fn check_man(&mut self) {
        let RoomLevel { man, room, rules, .. } = self.level;
        self.require_in_range("difficulty", man.difficulty, 1..=HIGHEST_DIFFICULTY.into());
        self.require_in_range("trait", man.traits.len(), 0..=MOST_TRAITS);
        for (index, man_trait) in man.traits.iter().enumerate().take(MOST_TRAITS) {
            let key = format!("trait.{index}.id");
            self.require_one_of(&key, &man_trait.id, rules.traits.keys());
            let is_first = man.traits[..index].iter().all(|earlier| earlier.id != man_trait.id);
            self.require(is_first, &key, LevelValueError::Duplicate { name: man_trait.id.clone() });
            let is_clue = |item: &RoomItem| item.clue_to.as_ref() == Some(&man_trait.id) && item.description.is_some();
            let is_fair = !man_trait.hidden || room.items.iter().any(is_clue);
            self.require(is_fair, &key, LevelValueError::NoClue { trait_id: man_trait.id.clone() });
        }
    }

    fn check_room(&mut self) {
        let room = &self.level.room;
        self.require_in_range("budget", room.budget, 0..=LARGEST_BUDGET);
        self.require_in_range("minutes", room.minutes, 1..=MOST_MINUTES);
        self.require_in_range("tolerance", room.tolerance, 1..=FULL_METER as usize - 1);
        self.require_in_range("item", room.items.len(), 1..=MOST_ITEMS);
        self.require_in_range("layers", room.layers.len(), 0..=MOST_LAYERS);
        for (index, layer) in room.layers.iter().enumerate().take(MOST_LAYERS) {
            let key = format!("layers.{index}");
            self.require(
                !room.layers[..index].contains(layer),
                &key,
                LevelValueError::Duplicate { name: layer.clone() },
            );
            let Some((id, spot)) = layer.split_once('+') else {
                self.require_valid_id(&key, layer);
                continue;
            };
            let offers = self.level.item(id).into_iter().flat_map(|item| &item.offers);
            self.require_one_of(&key, spot, offers.filter_map(|offer| offer.spot.as_ref()));
        }
        for (index, item) in room.items.iter().enumerate().take(MOST_ITEMS) {
            let key = format!("item.{index}");
            let is_first = room.items[..index].iter().all(|earlier| earlier.id != item.id);
            self.require(is_first, &format!("{key}.id"), LevelValueError::Duplicate { name: item.id.clone() });
            self.check_item(&key, item);
        }
    }

    /// Checks one item and its actions. `key` is the item's path in `room.toml`.
    fn check_item(&mut self, key: &str, item: &RoomItem) {
        let RoomLevel { man, rules, .. } = self.level;
        self.require_valid_id(&format!("{key}.id"), &item.id);
        self.require_one_of(&format!("{key}.category"), &item.category, rules.categories.keys());
        self.require_one_of(&format!("{key}.state"), &item.state, rules.states.keys());
        let kinds: std::collections::BTreeSet<_> =
            rules.traits.values().flat_map(|definition| &definition.covers).collect();
        for kind in item.kinds.iter().take(kinds.len()) {
            self.require_one_of(&format!("{key}.kinds"), kind, kinds.iter().copied());
        }
        if let Some(secret) = &item.clue_to {
            self.require_one_of(&format!("{key}.clue_to"), secret, man.traits.iter().map(|man_trait| &man_trait.id));
        }
        self.require_in_range(&format!("{key}.action"), item.offers.len(), 1..=MOST_OFFERS);
        for (index, offer) in item.offers.iter().enumerate().take(MOST_OFFERS) {
            let key = format!("{key}.action.{index}");
            let is_same = |other: &OfferedAction| (other.action, &other.spot) == (offer.action, &offer.spot);
            let is_first = !item.offers[..index].iter().any(is_same);
            self.require(
                is_first,
                &format!("{key}.do"),
                LevelValueError::Duplicate { name: offer.action.id().to_owned() },
            );
            self.check_offer(&key, offer);
        }
    }

    fn check_offer(&mut self, key: &str, offer: &OfferedAction) {
        let RoomLevel { man, rules, .. } = self.level;
        let is_move = offer.action == TidyAction::Move;
        self.require(is_move == offer.spot.is_some(), &format!("{key}.do"), LevelValueError::SpotMismatch);
        if let Some(spot) = &offer.spot {
            self.require_valid_id(&format!("{key}.spot"), spot);
        }
        self.require_in_range(&format!("{key}.minutes"), offer.minutes, 1..=MOST_MINUTES);
        if let Some(state) = &offer.leaves {
            self.require_one_of(&format!("{key}.leaves"), state, rules.states.keys());
        }
        for id in offer.with_trait.keys().take(MOST_TRAITS + 1) {
            self.require_one_of(&format!("{key}.with_trait"), id, man.traits.iter().map(|man_trait| &man_trait.id));
        }
    }
}
