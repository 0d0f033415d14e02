//! What a player can do, and how a script or a hint spells it.

use super::story::{Handling, ItemId, Name, Story};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Click(Name),
    Look(Name),
    Inspect(ItemId),
    Use(ItemId, Name),
    Combine(ItemId, ItemId),
    Choose(Name),
    Enter {
        is_right: bool,
    },
    /// Leaves a close-up.
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    NoSuchStep,
    Unknown { name: String, known: Vec<String> },
}

fn unknown<'a>(name: &str, known: impl Iterator<Item = &'a String>) -> Misread {
    let mut known: Vec<String> = known.cloned().collect();
    known.sort();
    known.dedup();
    Misread::Unknown { name: name.to_owned(), known }
}

impl Story {
    /// A bare `enter`, which only a hint may say, is the right code.
    pub fn read_step(&self, words: &[&str]) -> Result<Step, Misread> {
        let hotspots = || self.scenes.iter().flat_map(|it| &it.props).filter(|it| !it.is_scenery).map(|it| it.name);
        let hotspot = |name| self.one_of(name, hotspots().collect());
        let item = |name| self.item_named(name).ok_or_else(|| unknown(name, self.items.iter().map(|item| &item.id)));
        let inspect = |name, misread| item(name).map(Step::Inspect).or(Err(misread));
        match *words {
            ["click", name] => hotspot(name).map(Step::Click).or_else(|misread| inspect(name, misread)),
            ["look", name] => hotspot(name).map(Step::Look).or_else(|misread| inspect(name, misread)),
            ["read", name] => item(name).map(Step::Inspect),
            ["use", held, name] => match (hotspot(name), item(name)) {
                (Err(_), Ok(other)) => Ok(Step::Combine(item(held)?, other)),
                (target, _) => Ok(Step::Use(item(held)?, target?)),
            },
            ["combine", first, second] => Ok(Step::Combine(item(first)?, item(second)?)),
            ["choose", name] => {
                let offers = self.close_ups.iter().flat_map(|close_up| match &close_up.handling {
                    Handling::Choice(offers) => offers.as_slice(),
                    _ => &[],
                });
                self.one_of(name, offers.map(|offer| offer.name).collect()).map(Step::Choose)
            }
            ["enter"] => Ok(Step::Enter { is_right: true }),
            _ => Err(Misread::NoSuchStep),
        }
    }

    /// Digits may be written together.
    pub fn read_code(&self, words: &[&str]) -> Result<Vec<String>, Misread> {
        let keys = || self.locks().flat_map(|lock| &lock.keys);
        let spelt = words.iter().flat_map(|word| word.split(',')).filter(|word| !word.is_empty());
        let read = spelt.map(|word| match word {
            _ if word.bytes().all(|byte| byte.is_ascii_digit()) => Ok(word.chars().map(String::from).collect()),
            _ if keys().any(|key| key == word) => Ok(vec![word.to_owned()]),
            _ => Err(unknown(word, keys())),
        });
        Ok(read.collect::<Result<Vec<Vec<String>>, _>>()?.concat())
    }

    fn one_of(&self, name: &str, names: Vec<Name>) -> Result<Name, Misread> {
        let found = names.iter().find(|&&known| self[known] == name);
        found.copied().ok_or_else(|| unknown(name, names.iter().map(|&known| &self[known])))
    }
}
