//! Parses steps and codes as a script or a hint spells them.

use super::{
    ids::NameId,
    step::PlayerStep,
    story::{CloseUpKind, Story},
};

/// Says why some words are not a step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseStepError {
    #[error("the words are no step")]
    NoSuchStep,
    #[error("{name} is not one of {known:?}")]
    UnknownName { name: String, known: Vec<String> },
}

fn unknown_name<'a>(name: &str, known: impl Iterator<Item = &'a String>) -> ParseStepError {
    let mut known: Vec<String> = known.cloned().collect();
    known.sort();
    known.dedup();
    ParseStepError::UnknownName { name: name.to_owned(), known }
}

impl Story {
    /// Parses a step such as `use rake tree`. A bare `enter`, which only a hint may say, is the right code.
    pub fn parse_step(&self, words: &[&str]) -> Result<PlayerStep, ParseStepError> {
        let hotspots = || self.scenes.iter().flat_map(|it| &it.props).filter(|it| !it.is_scenery).map(|it| it.name);
        let hotspot = |name| self.find_name(name, hotspots().collect());
        let item =
            |name| self.item_named(name).ok_or_else(|| unknown_name(name, self.items.iter().map(|item| &item.id)));
        let inspect = |name, error| item(name).map(PlayerStep::Inspect).or(Err(error));
        match *words {
            ["click", name] => hotspot(name).map(PlayerStep::Click).or_else(|error| inspect(name, error)),
            ["look", name] => hotspot(name).map(PlayerStep::Look).or_else(|error| inspect(name, error)),
            ["read", name] => item(name).map(PlayerStep::Inspect),
            ["use", held, name] => match (hotspot(name), item(name)) {
                (Err(_), Ok(other)) => Ok(PlayerStep::Combine(item(held)?, other)),
                (target, _) => Ok(PlayerStep::Use(item(held)?, target?)),
            },
            ["combine", first, second] => Ok(PlayerStep::Combine(item(first)?, item(second)?)),
            ["choose", name] => {
                let options = self.close_ups.iter().flat_map(|close_up| match &close_up.kind {
                    CloseUpKind::Choice(options) => options.as_slice(),
                    _ => &[],
                });
                self.find_name(name, options.map(|option| option.name).collect()).map(PlayerStep::Choose)
            }
            ["enter"] => Ok(PlayerStep::Enter { is_right: true }),
            _ => Err(ParseStepError::NoSuchStep),
        }
    }

    /// Parses a code into its keys. Digits may be written together.
    pub fn parse_code(&self, words: &[&str]) -> Result<Vec<String>, ParseStepError> {
        let keys = || self.locks().flat_map(|lock| &lock.keys);
        let spelt = words.iter().flat_map(|word| word.split(',')).filter(|word| !word.is_empty());
        let read = spelt.map(|word| match word {
            _ if word.bytes().all(|byte| byte.is_ascii_digit()) => Ok(word.chars().map(String::from).collect()),
            _ if keys().any(|key| key == word) => Ok(vec![word.to_owned()]),
            _ => Err(unknown_name(word, keys())),
        });
        Ok(read.collect::<Result<Vec<Vec<String>>, _>>()?.concat())
    }

    /// Finds `name` among `names`, or fails with the list of them.
    fn find_name(&self, name: &str, names: Vec<NameId>) -> Result<NameId, ParseStepError> {
        let found = names.iter().find(|&&known| self[known] == name);
        found.copied().ok_or_else(|| unknown_name(name, names.iter().map(|&known| &self[known])))
    }
}
