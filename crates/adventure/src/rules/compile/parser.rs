//! Reads the little language of conditions and effects, numbering names as it meets them.

use super::Mistake;
use crate::rules::{
    facts::{Alternatives, Condition, Test, Variable},
    source::Source,
    story::{CloseUpId, Deed, DeedId, Effect, ItemId, Name, On, SceneId, Speaker},
};

pub struct Reader<'a> {
    source: &'a Source,
    pub variables: Vec<(String, Variable)>,
    pub names: Vec<String>,
    pub deeds: Vec<Deed>,
}

fn number_in<'a>(mut names: impl Iterator<Item = &'a String>, name: &str, kind: &str) -> Result<u16, Mistake> {
    names.position(|known| known == name).map(|index| index as u16).ok_or_else(|| format!("no {kind} is called {name}"))
}

fn number(text: &str) -> Result<u8, Mistake> {
    text.parse().map_err(|_| format!("{text} is not a small number"))
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, variables: Vec::new(), names: Vec::new(), deeds: Vec::new() }
    }

    pub fn scene(&self, name: &str) -> Result<SceneId, Mistake> {
        number_in(self.source.scenes.keys(), name, "scene").map(SceneId)
    }

    pub fn item(&self, name: &str) -> Result<ItemId, Mistake> {
        number_in(self.source.outline.item.iter().map(|item| &item.id), name, "item").map(ItemId)
    }

    pub fn close_up(&self, name: &str) -> Result<CloseUpId, Mistake> {
        number_in(self.source.close_ups.keys(), name, "close-up").map(CloseUpId)
    }

    pub fn codes(&self, name: &str) -> Result<String, Mistake> {
        number_in(self.source.outline.codes.keys(), name, "list of codes").map(|_| name.to_owned())
    }

    pub fn name(&mut self, name: &str) -> Name {
        Name(self.names.iter().position(|known| known == name).unwrap_or_else(|| {
            self.names.push(name.to_owned());
            self.names.len() - 1
        }) as u16)
    }

    /// How many of an item are held.
    pub fn count(&mut self, item: &str) -> Result<Variable, Mistake> {
        self.item(item)?;
        self.variable(&format!("has {item}"), 1)
    }

    /// `value` is one that it must be able to take.
    fn variable(&mut self, name: &str, value: u8) -> Result<Variable, Mistake> {
        let most = self.source.outline.counters.get(name.trim_start_matches("has ")).copied().unwrap_or(1);
        if value > most {
            return Err(format!("{name} counts to {most}, not to {value}"));
        }
        if let Some((_, known)) = self.variables.iter().find(|(known, _)| known == name) {
            return Ok(*known);
        }
        let variable = Variable::after(self.variables.last().map(|(_, last)| *last), most);
        let variable = variable.ok_or_else(|| format!("there is no room for the variable {name}"))?;
        self.variables.push((name.to_owned(), variable));
        Ok(variable)
    }

    pub fn condition(&mut self, text: Option<&str>) -> Result<Condition, Mistake> {
        let Some(text) = text else { return Ok(Condition::always()) };
        let lists = text.split('|').map(|all| all.split('&').map(|test| self.test(test.trim())).collect());
        lists.collect::<Result<_, _>>().map(Condition)
    }

    fn test(&mut self, text: &str) -> Result<Test, Mistake> {
        let (least, most) = if text.starts_with('!') { (0, 0) } else { (1, u8::MAX) };
        let (variable, least, most) = match text.trim_start_matches('!').split_whitespace().collect::<Vec<_>>()[..] {
            ["has", item] => (self.count(item)?, least, most),
            [flag] => (self.variable(flag, 1)?, least, most),
            [name, sign, value] if least > 0 => {
                let value = number(value)?;
                let variable = self.variable(name, value)?;
                match sign {
                    "=" => (variable, value, value),
                    "<" if value > 0 => (variable, 0, value - 1),
                    ">" if value < u8::MAX => (variable, value + 1, u8::MAX),
                    _ => return Err(format!("\"{text}\" is no condition")),
                }
            }
            _ => return Err(format!("\"{text}\" is no condition")),
        };
        Ok(Test { variable, least, most })
    }

    /// A name without a slash gets `prefix`.
    pub fn alternatives(&mut self, prefix: &str, texts: &[String]) -> Result<Alternatives, Mistake> {
        let read = texts.iter().map(|text| {
            let (name, when) = text.split_once(" if ").map_or((text.as_str(), None), |(name, when)| (name, Some(when)));
            Ok((if name.contains('/') { name.to_owned() } else { format!("{prefix}{name}") }, self.condition(when)?))
        });
        read.collect::<Result<_, _>>().map(Alternatives)
    }

    pub fn on(&self, text: Option<&str>) -> Result<On, Mistake> {
        match text.unwrap_or("click").split_whitespace().collect::<Vec<_>>()[..] {
            ["click"] => Ok(On::Click),
            ["look"] => Ok(On::Look),
            ["use", "gift"] => Ok(On::Gift),
            ["use", "any"] => Ok(On::Anything),
            ["use", item] => self.item(item).map(On::Item),
            _ => Err(format!("no rule is on {text:?}")),
        }
    }

    pub fn deed(&mut self, origin: String, effects: &[String]) -> Result<DeedId, Mistake> {
        let effects = effects.iter().map(|effect| self.effect(effect)).collect::<Result<_, _>>();
        let effects = effects.map_err(|mistake| format!("{origin}: {mistake}"))?;
        self.deeds.push(Deed { origin, effects });
        Ok(DeedId(self.deeds.len() as u16 - 1))
    }

    pub fn saying(&mut self, dialogue: String) -> DeedId {
        self.deeds.push(Deed { origin: dialogue.clone(), effects: vec![Effect::Say(dialogue)] });
        DeedId(self.deeds.len() as u16 - 1)
    }

    fn effect(&mut self, text: &str) -> Result<Effect, Mistake> {
        Ok(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["say", dialogue] => Effect::Say(dialogue.into()),
            ["once", dialogue] => Effect::Once(dialogue.into()),
            ["set", name] => Effect::Set(self.variable(name, 1)?, 1),
            ["set", name, value] => Effect::Set(self.variable(name, number(value)?)?, number(value)?),
            ["add", name] => Effect::Add(self.variable(name, 1)?),
            ["give", item] => Effect::Give(self.item(item)?),
            ["take", item] => Effect::Take(self.item(item)?),
            ["go", scene] => Effect::Go(self.scene(scene)?),
            ["show", close_up] => Effect::Show(self.close_up(close_up)?),
            ["spend", minutes] => Effect::Spend(number(minutes)?.into()),
            ["sound", name] => Effect::Sound(name.into()),
            ["flash"] => Effect::Flash,
            ["fetch", codes] => Effect::Fetch(self.codes(codes)?),
            ["finish"] => Effect::Finish,
            _ => return Err(format!("\"{text}\" is no effect")),
        })
    }

    pub fn speaker(&self, text: &str) -> Result<Speaker, Mistake> {
        let feels = |who: &str, emotion: &String| {
            self.source.outline.speakers.get(who).is_some_and(|all| all.contains(emotion))
        };
        match text.split_once(' ').map(|(who, emotion)| (who, emotion.to_owned())) {
            Some((who, emotion)) if feels(who, &emotion) => Ok(Speaker::Person { who: who.into(), emotion }),
            None if text == "pet" => Ok(Speaker::Pet),
            None if text == "narrator" => Ok(Speaker::Narrator),
            _ => self.item(text).map(Speaker::Item).map_err(|_| format!("no speaker is called {text}")),
        }
    }
}
