//! A story with its names turned into numbers.

use std::{collections::BTreeMap, ops::Index};

use super::{
    facts::{Alternatives, Condition, Facts, Variable},
    source::{Clock, Family, Note, Pointer, Shot, TheEnd, Title},
    step::Step,
};

macro_rules! numbered {
    ($($id:ident in $list:ident: $thing:ty),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $id(pub(super) u16);

        impl Index<$id> for Story {
            type Output = $thing;

            fn index(&self, id: $id) -> &$thing {
                &self.$list[id.0 as usize]
            }
        }
    )*};
}

numbered!(
    SceneId in scenes: Scene,
    ItemId in items: Item,
    CloseUpId in close_ups: CloseUp,
    DeedId in deeds: Deed,
    Name in names: String
);

#[derive(Clone, Debug)]
pub struct Story {
    pub(super) start: SceneId,
    pub(super) carried: Vec<ItemId>,
    pub(super) gifts_shown: Condition,
    pub music: Alternatives,
    pub title: Title,
    pub the_end: TheEnd,
    pub clock: Clock,
    pub family: Family,
    pub opening: Vec<Shot>,
    /// The emotions of each speaker who has a portrait.
    pub speakers: BTreeMap<String, Vec<String>>,
    /// What the text refers to. A giver may change these, and the codes.
    pub values: BTreeMap<String, String>,
    /// Each code is a list of keys.
    pub codes: BTreeMap<String, Vec<Vec<String>>>,
    /// Whether the pet brings a code's note when the story says so, and not only for a last hint.
    pub fetches_freely: bool,
    pub(super) fetching: String,
    /// Says the one line of any dialogue that is not listed.
    pub(super) usual_speaker: Speaker,
    pub(super) variables: Vec<(String, Variable)>,
    pub(super) items: Vec<Item>,
    pub(super) scenes: Vec<Scene>,
    pub(super) close_ups: Vec<CloseUp>,
    pub(super) deeds: Vec<Deed>,
    /// Of hotspots and options.
    pub(super) names: Vec<String>,
    pub(super) recipes: Vec<([ItemId; 2], DeedId)>,
    pub(super) nothing_combines: DeedId,
    pub(super) epilogue: DeedId,
    pub(super) hints: Vec<Hint>,
    pub(super) dialogues: BTreeMap<String, Vec<Speaker>>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub id: String,
    pub is_gift: bool,
    pub(super) count: Variable,
    pub(super) look: DeedId,
    pub(super) useless: DeedId,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub id: String,
    /// From back to front.
    pub props: Vec<Prop>,
    pub(super) arrive: DeedId,
    pub(super) triggers: Vec<Rule>,
    /// Each picture that can lie over a photo, from back to front, and the prop that it moves with.
    pub leaders: Vec<(String, Name)>,
}

impl Scene {
    /// The props that a giver can move.
    pub fn movables(&self) -> Vec<Name> {
        let names = self.props.iter().map(|prop| prop.name);
        names.filter(|name| self.leaders.iter().any(|(_, leader)| leader == name)).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Prop {
    pub name: Name,
    pub is_scenery: bool,
    pub pointer: Pointer,
    pub inside: Option<CloseUpId>,
    pub pictures: Alternatives,
    pub(super) when: Condition,
    /// Its replies and its look come after those of its file.
    pub(super) rules: Vec<Rule>,
}

impl Prop {
    pub fn is_live(&self, facts: Facts) -> bool {
        !self.is_scenery && self.when.holds(facts) && self.pictures.first(facts).is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum On {
    Click,
    Look,
    Item(ItemId),
    Gift,
    Anything,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub on: On,
    pub when: Condition,
    pub deed: DeedId,
}

/// What follows from one rule.
#[derive(Clone, Debug)]
pub struct Deed {
    /// Where it is written, for the checker's objections.
    pub origin: String,
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug)]
pub enum Effect {
    Say(String),
    Once(String),
    Set(Variable, u8),
    Add(Variable),
    Give(ItemId),
    Take(ItemId),
    Go(SceneId),
    Show(CloseUpId),
    Spend(u32),
    Sound(String),
    Flash,
    Fetch(String),
    Finish,
}

#[derive(Clone, Debug)]
pub struct CloseUp {
    pub id: String,
    pub layers: Alternatives,
    pub handling: Handling,
    /// A dialogue whose last line stays in view.
    pub recall: Option<String>,
    /// The first of its drawn options is on the key 0, and not on 1.
    pub counts_from_zero: bool,
    pub(super) standing: Option<Condition>,
}

#[derive(Clone, Debug)]
pub enum Handling {
    Note(Note),
    Lock(Lock),
    Choice(Vec<Offer>),
    Inside,
}

#[derive(Clone, Debug)]
pub struct Lock {
    pub codes: String,
    pub has_wheels: bool,
    pub keys: Vec<String>,
    pub slots: Vec<[i32; 2]>,
    pub(super) right: DeedId,
    pub(super) wrong: DeedId,
}

impl Lock {
    /// A lock with wheels is tried by pulling it. Any other has a button for each key.
    pub fn buttons(&self) -> Vec<&str> {
        if self.has_wheels { vec!["pull"] } else { self.keys.iter().map(String::as_str).collect() }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Offer {
    pub name: Name,
    pub(super) deed: DeedId,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub id: String,
    pub when: Condition,
    pub scene: SceneId,
    pub steps: Vec<Step>,
    /// A lock. While it is the one last clicked, this hint comes before the others.
    pub at: Option<CloseUpId>,
    pub reworded: Option<Condition>,
    pub fetches: Option<String>,
}

impl Hint {
    pub const GRADES: usize = 3;

    /// The dialogue of each grade.
    pub fn dialogues(&self, is_reworded: bool) -> [String; Self::GRADES] {
        let again = if is_reworded { "_again" } else { "" };
        [format!("nudge{again}"), format!("pointer{again}"), "answer".into()].map(|it| format!("hint-{}-{it}", self.id))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Speaker {
    Person {
        who: String,
        emotion: String,
    },
    Pet,
    Narrator,
    /// The giver, shown by a present.
    Item(ItemId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Of its text.
    pub key: String,
    pub speaker: Speaker,
}

impl CloseUp {
    /// The dialogue that holds a note's text.
    pub fn note(&self) -> String {
        format!("note-{}", self.id)
    }

    /// If not, its options are offered as text.
    pub fn is_drawn(&self) -> bool {
        self.layers.all().next().is_some()
    }

    /// The picture of an option or a button.
    pub fn picture_of(&self, part: &str) -> String {
        format!("close_ups/{}_{part}", self.id)
    }
}

impl Story {
    pub fn scene_ids(&self) -> impl Iterator<Item = SceneId> + use<> {
        (0..self.scenes.len() as u16).map(SceneId)
    }

    /// The scenes with something to do in them.
    pub fn rooms(&self) -> impl Iterator<Item = SceneId> {
        self.scene_ids().filter(|&id| !self[id].leaders.is_empty())
    }

    pub fn item_ids(&self) -> impl Iterator<Item = ItemId> + use<> {
        (0..self.items.len() as u16).map(ItemId)
    }

    pub fn close_up_ids(&self) -> impl Iterator<Item = CloseUpId> + use<> {
        (0..self.close_ups.len() as u16).map(CloseUpId)
    }

    pub fn scene_named(&self, name: &str) -> Option<SceneId> {
        self.scene_ids().find(|&id| self[id].id == name)
    }

    pub fn item_named(&self, name: &str) -> Option<ItemId> {
        self.item_ids().find(|&id| self[id].id == name)
    }

    pub fn gifts(&self) -> impl Iterator<Item = ItemId> {
        self.item_ids().filter(|&id| self[id].is_gift)
    }

    pub fn locks(&self) -> impl Iterator<Item = &Lock> {
        self.close_ups.iter().filter_map(|it| if let Handling::Lock(lock) = &it.handling { Some(lock) } else { None })
    }

    /// The first of a list of codes.
    pub fn code(&self, codes: &str) -> &[String] {
        self.codes.get(codes).and_then(|codes| codes.first()).map_or(&[], Vec::as_slice)
    }

    pub fn lines(&self, dialogue: &str) -> Vec<Line> {
        let speakers = self.dialogues.get(dialogue).map_or(std::slice::from_ref(&self.usual_speaker), Vec::as_slice);
        let key = |number| if number == 1 { dialogue.to_owned() } else { format!("{dialogue}-{number}") };
        (1..).zip(speakers).map(|(number, speaker)| Line { key: key(number), speaker: speaker.clone() }).collect()
    }

    /// The hotspot of `scene` that a close-up is a view of.
    pub fn opener(&self, scene: SceneId, close_up: CloseUpId) -> Option<&Prop> {
        let shows = |effect: &Effect| matches!(effect, Effect::Show(shown) if *shown == close_up);
        self[scene].props.iter().find(|prop| prop.rules.iter().any(|rule| self[rule.deed].effects.iter().any(shows)))
    }
}
