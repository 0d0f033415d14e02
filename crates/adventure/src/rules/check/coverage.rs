//! Tries every step in a few thousand states, with all variables, to see each rule followed and each picture shown.
//!
//! It goes on from a state only if that shows some variable's value in a new scene or under a new hint, or two items
//! together for the first time. What it sees is reachable, though it could miss a rule that needs a rare combination.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::rules::{
    state::{State, Witness},
    step::Step,
    story::{DeedId, Handling, ItemId, Story},
};

pub struct Tour {
    pub states: Vec<State>,
    /// Rules, pictures and hints.
    pub unseen: Vec<String>,
}

pub struct Followed {
    deeds: Vec<bool>,
    pub has_news: bool,
}

impl Followed {
    pub fn none(story: &Story) -> Self {
        Self { deeds: vec![false; story.deeds.len()], has_news: false }
    }
}

impl Witness for Followed {
    fn deed(&mut self, deed: DeedId) {
        self.has_news |= !std::mem::replace(&mut self.deeds[deed.0 as usize], true);
    }
}

pub(super) fn close_up_steps(story: &Story, state: &State) -> Vec<Step> {
    let mut steps = Vec::from_iter(state.open.map(|_| Step::Close));
    if state.lock.is_some() {
        steps.extend([true, false].map(|is_right| Step::Enter { is_right }));
    }
    if let Some(Handling::Choice(offers)) = state.view(story).map(|id| &story[id].handling) {
        steps.extend(offers.iter().map(|offer| Step::Choose(offer.name)));
    }
    steps
}

impl State {
    fn held(&self, story: &Story) -> Vec<ItemId> {
        story.item_ids().filter(|&item| self.count(story, item) > 0).collect()
    }

    /// Every step that can be taken now.
    pub fn steps(&self, story: &Story) -> Vec<Step> {
        let held = self.held(story);
        let mut steps = close_up_steps(story, self);
        for prop in story[self.scene].props.iter().filter(|prop| prop.is_live(self.facts)) {
            steps.extend([Step::Click(prop.name), Step::Look(prop.name)]);
            steps.extend(held.iter().map(|&item| Step::Use(item, prop.name)));
        }
        for (index, &item) in held.iter().enumerate() {
            steps.push(Step::Inspect(item));
            steps.extend(held[..index].iter().map(|&other| Step::Combine(other, item)));
        }
        steps
    }
}

impl Tour {
    /// `landmarks` are reachable states that it might not come to by itself.
    pub fn of(story: &Story, landmarks: &[State]) -> Self {
        let mut followed = Followed::none(story);
        let mut first = State::first(story);
        first.perform(story, story[story.start].arrive, &mut followed);
        let mut seen = FxHashMap::default();
        let mut states = Vec::new();
        let mut queue = VecDeque::from([first]);
        let mut pairs = FxHashSet::default();
        let mut landmarks = landmarks.iter().copied();
        while let Some((state, is_landmark)) =
            queue.pop_front().map(|it| (it, false)).or_else(|| Some((landmarks.next()?, true)))
        {
            let values: &mut FxHashSet<_> = seen.entry((state.scene, state.open, state.hint(story))).or_default();
            let known = values.len() + pairs.len();
            let held = state.held(story);
            pairs.extend(held.iter().flat_map(|&item| held.iter().map(move |&other| (item, other))));
            values.extend(story.variables.iter().enumerate().map(|(index, (_, it))| (index, state.facts.get(*it))));
            if values.len() + pairs.len() == known && !is_landmark {
                continue;
            }
            states.push(state);
            for step in state.steps(story) {
                let mut after = state;
                if after.play(story, step, &mut followed).is_ok() && after != state {
                    queue.push_back(after);
                }
            }
        }
        let deeds = story.deeds.iter().zip(followed.deeds).filter(|(_, was_followed)| !was_followed);
        let unseen = deeds.map(|(deed, _)| deed.origin.clone()).chain(unshown(story, &states)).collect();
        Self { states, unseen }
    }
}

fn unshown(story: &Story, states: &[State]) -> BTreeSet<String> {
    let pictures = story.scenes.iter().flat_map(|scene| &scene.props).flat_map(|prop| prop.pictures.all());
    let hints = story.hints.iter().flat_map(|hint| [false, hint.reworded.is_some()].map(|it| hint.dialogues(it)));
    let mut left: BTreeSet<String> = pictures.map(String::from).chain(hints.flatten()).collect();
    for state in states {
        for picture in story[state.scene].props.iter().filter_map(|prop| prop.pictures.first(state.facts)) {
            left.remove(picture);
        }
        if let Some(hint) = state.hint(story).map(|number| &story.hints[number]) {
            for dialogue in hint.dialogues(hint.reworded.as_ref().is_some_and(|when| when.holds(state.facts))) {
                left.remove(&dialogue);
            }
        }
    }
    left
}
