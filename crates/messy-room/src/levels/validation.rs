//! What can be wrong with a level that parses.

use std::ops::RangeInclusive;

use base::{
    files::text_file::TomlFile,
    locale::{Language, Message},
    msg,
    words::Words,
};

use super::{MAN_FILE, ROOM_FILE, pictures::ROOM_SIZE};
use crate::rules::{Action, FULL_METER, HARDEST, Item, Level, Offer};

/// These keep the solver quick, and the panel and the menus within the window.
const MOST_ITEMS: usize = 60;
const MOST_OFFERS: usize = 8;
const MOST_TRAITS: usize = 5;
const MOST_LAYERS: usize = 150;
const LONGEST_AFTERNOON: usize = 600;
const LARGEST_BUDGET: usize = 9999;

pub fn find(level: &Level, man_file: &TomlFile, room_file: &TomlFile) -> Vec<Message> {
    let [mut man, mut room] = [(); 2].map(|()| Proofreader { level, found: Vec::new() });
    man.man();
    room.room();
    [man_file.blame_all(man.found), room_file.blame_all(room.found)].concat()
}

/// What its author cannot have meant, though the level can be played with it: by file and key.
pub fn oversight(level: &Level) -> Option<(&'static str, String, Message)> {
    let is_blank = |name: &Words| Language::ALL.iter().any(|language| name.get(language.tag()).is_empty());
    if is_blank(&level.man.name) {
        return Some((MAN_FILE, "name".into(), msg!("level-no-name")));
    }
    if let Some(index) = level.room.items.iter().position(|item| is_blank(&item.name)) {
        return Some((ROOM_FILE, format!("item.{index}.name"), msg!("level-no-name")));
    }
    let door = level.room.door?;
    let (value, most) =
        [door.x, door.y].into_iter().zip(ROOM_SIZE).find(|&(at, most)| !(0..=most as i32).contains(&at))?;
    Some((ROOM_FILE, "door".into(), msg!("value-range", key = "door", value = value, least = 0, most = most)))
}

struct Proofreader<'a> {
    level: &'a Level,
    /// Each with its key.
    found: Vec<(String, Message)>,
}

impl Proofreader<'_> {
    /// A flood of mistakes would hide the first, so it is cut short.
    fn require(&mut self, holds: bool, key: &str, mistake: Message) {
        if !holds && self.found.len() < 10 {
            self.found.push((key.to_owned(), mistake));
        }
    }

    fn within(&mut self, key: &str, value: impl Into<usize>, range: RangeInclusive<usize>) {
        let value = value.into();
        let name = key.rsplit('.').next().unwrap_or(key);
        let mistake = msg!("value-range", key = name, value = value, least = range.start(), most = range.end());
        self.require(range.contains(&value), key, mistake);
    }

    fn one_of<'k>(&mut self, key: &str, name: &str, known: impl IntoIterator<Item = &'k String>) {
        let known: Vec<&str> = known.into_iter().map(String::as_str).collect();
        self.require(known.contains(&name), key, msg!("value-unknown", name = name, known = known.join(", ")));
    }

    /// Ids become file names and words of a script.
    fn plain(&mut self, key: &str, id: &str) {
        let is_plain = !id.is_empty() && id.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
        self.require(is_plain, key, msg!("level-bad-id", name = id));
    }

    fn man(&mut self) {
        let Level { man, room, rules, .. } = self.level;
        self.within("difficulty", man.difficulty, 1..=HARDEST.into());
        self.within("trait", man.quirks.len(), 0..=MOST_TRAITS);
        for (index, quirk) in man.quirks.iter().enumerate().take(MOST_TRAITS) {
            let key = format!("trait.{index}.id");
            self.one_of(&key, &quirk.id, rules.traits.keys());
            let is_first = man.quirks[..index].iter().all(|earlier| earlier.id != quirk.id);
            self.require(is_first, &key, msg!("level-twice", name = &quirk.id));
            let is_clue = |item: &Item| item.clue_to.as_ref() == Some(&quirk.id) && item.description.is_some();
            let is_fair = !quirk.hidden || room.items.iter().any(is_clue);
            self.require(is_fair, &key, msg!("level-no-clue", name = &quirk.id));
        }
    }

    fn room(&mut self) {
        let room = &self.level.room;
        self.within("budget", room.budget, 0..=LARGEST_BUDGET);
        self.within("minutes", room.minutes, 1..=LONGEST_AFTERNOON);
        self.within("tolerance", room.tolerance, 1..=FULL_METER as usize - 1);
        self.within("item", room.items.len(), 1..=MOST_ITEMS);
        self.within("layers", room.layers.len(), 0..=MOST_LAYERS);
        for (index, layer) in room.layers.iter().enumerate().take(MOST_LAYERS) {
            let key = format!("layers.{index}");
            self.require(!room.layers[..index].contains(layer), &key, msg!("level-twice", name = layer));
            let Some((id, spot)) = layer.split_once('+') else {
                self.plain(&key, layer);
                continue;
            };
            let offers = self.level.item(id).into_iter().flat_map(|item| &item.offers);
            self.one_of(&key, spot, offers.filter_map(|offer| offer.spot.as_ref()));
        }
        for (index, item) in room.items.iter().enumerate().take(MOST_ITEMS) {
            let key = format!("item.{index}");
            let is_first = room.items[..index].iter().all(|earlier| earlier.id != item.id);
            self.require(is_first, &format!("{key}.id"), msg!("level-twice", name = &item.id));
            self.item(&key, item);
        }
    }

    fn item(&mut self, key: &str, item: &Item) {
        let Level { man, rules, .. } = self.level;
        self.plain(&format!("{key}.id"), &item.id);
        self.one_of(&format!("{key}.category"), &item.category, rules.categories.keys());
        self.one_of(&format!("{key}.state"), &item.state, rules.states.keys());
        let kinds: std::collections::BTreeSet<_> = rules.traits.values().flat_map(|meaning| &meaning.covers).collect();
        for kind in item.kinds.iter().take(kinds.len()) {
            self.one_of(&format!("{key}.kinds"), kind, kinds.iter().copied());
        }
        if let Some(secret) = &item.clue_to {
            self.one_of(&format!("{key}.clue_to"), secret, man.quirks.iter().map(|quirk| &quirk.id));
        }
        self.within(&format!("{key}.action"), item.offers.len(), 1..=MOST_OFFERS);
        for (index, offer) in item.offers.iter().enumerate().take(MOST_OFFERS) {
            let key = format!("{key}.action.{index}");
            let is_same = |other: &Offer| (other.action, &other.spot) == (offer.action, &offer.spot);
            let is_first = !item.offers[..index].iter().any(is_same);
            self.require(is_first, &format!("{key}.do"), msg!("level-twice", name = offer.action.id()));
            self.offer(&key, offer);
        }
    }

    fn offer(&mut self, key: &str, offer: &Offer) {
        let Level { man, rules, .. } = self.level;
        let is_move = offer.action == Action::Move;
        self.require(is_move == offer.spot.is_some(), &format!("{key}.do"), msg!("level-spot"));
        if let Some(spot) = &offer.spot {
            self.plain(&format!("{key}.spot"), spot);
        }
        self.within(&format!("{key}.minutes"), offer.minutes, 1..=LONGEST_AFTERNOON);
        if let Some(state) = &offer.leaves {
            self.one_of(&format!("{key}.leaves"), state, rules.states.keys());
        }
        for id in offer.with_trait.keys().take(MOST_TRAITS + 1) {
            self.one_of(&format!("{key}.with_trait"), id, man.quirks.iter().map(|quirk| &quirk.id));
        }
    }
}
