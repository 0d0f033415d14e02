//! Visits every state that progress can reach, and follows the hints from each.

use rustc_hash::FxHashMap;

use super::{
    Objection, Report, Tour,
    influence::Influence,
    tour::{Followed, close_up_steps},
};
use crate::rules::{
    facts::FACT_BITS,
    state::State,
    step::Step,
    story::{CloseUpId, Effect, On, SceneId, Story},
};

const MOST_OBJECTIONS: usize = 3;

struct Walker<'a> {
    story: &'a Story,
    mask: u128,
    /// By scene.
    steps: Vec<Vec<Step>>,
    /// By the scene that the player is in and the one wanted: the click that leads nearer.
    ways: Vec<Vec<Option<Step>>>,
}

struct Reached {
    states: Vec<State>,
    numbers: FxHashMap<u128, u32>,
    /// The first in which each rule was followed, and each hint given.
    landmarks: Vec<State>,
}

#[derive(Clone, Copy, PartialEq)]
enum Outlook {
    Unknown,
    BeingFollowed,
    Settled,
}

/// Of the rules alone. `Needs` says what texts, pictures and sounds must exist.
pub fn check(story: &Story) -> Report {
    let influence = Influence::of(story);
    let steps = story.scene_ids().map(|scene| influence.steps_in(scene)).collect();
    let ways = story.scene_ids().map(|from| ways_from(story, from)).collect();
    let walker = Walker { story, mask: influence.mask, steps, ways };
    let mut reached = walker.reach(State::first(story));
    let stalls = walker.stalls(&mut reached).into_iter().take(MOST_OBJECTIONS);
    let tour = Tour::of(story, &reached.landmarks);
    let unseen = tour.unseen.into_iter().map(Objection::NeverHappens);
    let objections = stalls.map(|state| walker.object_to(state)).chain(unseen).collect();
    Report {
        states: reached.states.len(),
        objections,
        #[cfg(test)]
        samples: tour.states,
    }
}

impl Walker<'_> {
    fn key(&self, state: &State) -> u128 {
        let number = |close_up: Option<CloseUpId>| close_up.map_or(0, |id| u128::from(id.0) + 1);
        let rest = u128::from(state.scene.0) | number(state.open) << 8 | number(state.lock) << 16;
        state.facts.0 & self.mask | (rest | u128::from(state.is_finished) << 24) << FACT_BITS
    }

    fn reach(&self, first: State) -> Reached {
        let numbers = FxHashMap::from_iter([(self.key(&first), 0)]);
        let mut reached = Reached { states: vec![first], numbers, landmarks: Vec::new() };
        let mut followed = Followed::none(self.story);
        let mut next = 0;
        while let Some(&state) = reached.states.get(next) {
            next += 1;
            let own_key = self.key(&state);
            let near = close_up_steps(self.story, &state);
            for &step in self.steps[usize::from(state.scene.0)].iter().chain(&near) {
                let mut after = state;
                if after.play(self.story, step, &mut followed).is_ok() && self.key(&after) != own_key {
                    reached.numbers.entry(self.key(&after)).or_insert_with(|| {
                        reached.states.push(after);
                        reached.states.len() as u32 - 1
                    });
                }
            }
            if std::mem::take(&mut followed.has_news) {
                reached.landmarks.push(state);
            }
        }
        reached
    }

    /// Does what the hint says, or else walks one scene nearer to where it can be done.
    fn follow_hint(&self, mut state: State, hint: usize) -> Option<State> {
        let hint = &self.story.hints[hint];
        let way = &self.ways[usize::from(state.scene.0)][usize::from(hint.scene.0)];
        for &step in if state.scene == hint.scene { hint.steps.as_slice() } else { way.as_slice() } {
            state.play(self.story, step, &mut ()).ok()?;
        }
        Some(state)
    }

    /// For each hint that gives out or goes round in circles, one state in which it does.
    fn stalls(&self, reached: &mut Reached) -> Vec<State> {
        let mut outlooks = vec![Outlook::Unknown; reached.states.len()];
        let mut stalls = Vec::<State>::new();
        let mut trail = Vec::new();
        let mut was_given = vec![false; self.story.hints.len()];
        for mut number in 0..reached.states.len() {
            while outlooks[number] == Outlook::Unknown && !reached.states[number].is_finished {
                outlooks[number] = Outlook::BeingFollowed;
                trail.push(number);
                let state = reached.states[number];
                let hint = reached.states[number].hint(self.story);
                if hint.is_some_and(|hint| !std::mem::replace(&mut was_given[hint], true)) {
                    reached.landmarks.push(state);
                }
                let after = hint.and_then(|hint| self.follow_hint(state, hint));
                number = after.and_then(|it| reached.numbers.get(&self.key(&it))).map_or(number, |&it| it as usize);
            }
            let state = reached.states[number];
            let is_told = |told: &State| told.hint(self.story) == state.hint(self.story);
            if outlooks[number] == Outlook::BeingFollowed && !stalls.iter().any(is_told) {
                stalls.push(state);
            }
            trail.drain(..).for_each(|followed| outlooks[followed] = Outlook::Settled);
        }
        stalls
    }

    fn object_to(&self, state: State) -> Objection {
        let story = self.story;
        let set = story.variables.iter().filter(|(_, it)| it.mask() & self.mask != 0 && state.facts.get(*it) > 0);
        let set: Vec<String> = set.map(|(name, variable)| format!("{name} = {}", state.facts.get(*variable))).collect();
        let described = format!("in {}, with {}", story[state.scene].id, set.join(", "));
        if self.reach(state).states.iter().any(|later| later.is_finished) {
            Objection::HintsStall { hint: state.hint(story).map(|it| story.hints[it].id.clone()), state: described }
        } else {
            Objection::DeadEnd(described)
        }
    }
}

/// For each scene, the first click on the shortest way to it, whatever is locked.
fn ways_from(story: &Story, from: SceneId) -> Vec<Option<Step>> {
    let mut ways = vec![None; story.scenes.len()];
    let mut queue = std::collections::VecDeque::from([from]);
    while let Some(scene) = queue.pop_front() {
        for prop in &story[scene].props {
            for effect in prop.rules.iter().filter(|it| it.on == On::Click).flat_map(|it| &story[it.deed].effects) {
                if let Effect::Go(to) = *effect
                    && to != from
                    && ways[usize::from(to.0)].is_none()
                {
                    ways[usize::from(to.0)] = ways[usize::from(scene.0)].or(Some(Step::Click(prop.name)));
                    queue.push_back(to);
                }
            }
        }
    }
    ways
}
