//! What the story calls things, and what it says where the giver says nothing.

use base::locale::{Language, Locale};

use crate::{
    gift::{PEOPLE, Plan},
    rules::Story,
    story::Text,
};

pub struct Words {
    /// In the window's language.
    pub names: Text,
    /// In the gift's language, if that is another.
    told: Option<Text>,
    plan: Plan,
}

impl Words {
    pub fn new(story: &Story) -> Self {
        Self { names: Text::new(story, Language::English, false), told: None, plan: Plan::default() }
    }

    pub fn language(&self) -> Language {
        self.names.language
    }

    pub fn follow(&mut self, story: &Story, plan: &Plan, language: Language) {
        // No default mentions these.
        let (gate_clue, diary, message, presents, props) = Default::default();
        let plan = Plan { gate_clue, diary, message, presents, props, ..plan.clone() };
        if plan == self.plan && language == self.language() {
            return;
        }
        let mut story = story.clone();
        plan.write_into(&mut story);
        let text_in = |language| Text::new(&story, language, plan.family);
        (self.names, self.told) = (text_in(language), plan.language.filter(|own| *own != language).map(text_in));
        self.plan = plan;
    }

    pub fn default_of(&self, value: &str) -> String {
        self.told.as_ref().unwrap_or(&self.names).get(&format!("value-{value}"))
    }

    pub fn prop(&self, room: &str, prop: &str) -> String {
        self.names.get(&format!("{room}-{prop}"))
    }

    /// A room, a person or a present.
    pub fn subject(&self, locale: &Locale, subject: &str) -> String {
        let portraits = PEOPLE.into_iter().zip(["maker-player-portrait", "maker-giver-portrait"]);
        let portrait = portraits.into_iter().find(|(who, _)| *who == subject).map(|(_, key)| locale.text(key));
        let room = || self.names.find(&format!("scene-{subject}"));
        portrait.or_else(room).unwrap_or_else(|| self.names.get(&format!("item-{subject}")))
    }
}
