//! Visits every state that progress can reach, and follows the hints from each.

use rustc_hash::FxHashMap;

use super::{
    CheckReport, Coverage, StoryProblem,
    coverage::{AppliedEffects, close_up_steps},
    relevance::Relevance,
};
use crate::rules::{
    facts::FACT_BITS,
    ids::{CloseUpId, SceneId},
    state::StoryState,
    step::PlayerStep,
    story::{RuleEvent, Story, StoryEffect},
};

/// No more stalled hints than this are reported.
const MAX_REPORTED_STALLS: usize = 3;

/// Searches a story's states, and tells them apart only by the variables that matter.
struct StateSearch<'a> {
    story: &'a Story,
    mask: u128,
    /// Lists the steps that are worth trying, by scene.
    steps: Vec<Vec<PlayerStep>>,
    /// Gives the click that leads nearer to a scene, by the scene that the player is in and the one wanted.
    routes: Vec<Vec<Option<PlayerStep>>>,
}

/// Holds every state that the search has reached.
struct ReachedStates {
    states: Vec<StoryState>,
    /// Maps a state's key to its index in `states`.
    numbers: FxHashMap<u128, u32>,
    /// These are the first states in which each rule was followed, and each hint given.
    landmarks: Vec<StoryState>,
}

/// Marks how far the hints have been followed from a state, so that a circle of hints is noticed.
#[derive(Clone, Copy, PartialEq)]
enum HintProgress {
    Unknown,
    BeingFollowed,
    Settled,
}

/// Checks the rules alone, for dead ends and for what never happens. `RequiredAssets` says what files must exist.
pub fn check(story: &Story) -> CheckReport {
    let relevance = Relevance::of(story);
    let steps = story.scene_ids().map(|scene| relevance.steps_in(scene)).collect();
    let routes = story.scene_ids().map(|from| routes_from(story, from)).collect();
    let search = StateSearch { story, mask: relevance.mask, steps, routes };
    let mut reached = search.reachable_from(StoryState::initial(story));
    let stalls = search.find_stalls(&mut reached).into_iter().take(MAX_REPORTED_STALLS);
    let coverage = Coverage::of(story, &reached.landmarks);
    let unseen = coverage.unseen.into_iter().map(StoryProblem::NeverHappens);
    let problems = stalls.map(|state| search.describe_stall(state)).chain(unseen).collect();
    CheckReport {
        states: reached.states.len(),
        problems,
        #[cfg(test)]
        samples: coverage.states,
    }
}

impl StateSearch<'_> {
    /// Packs all that matters of a state into one number.
    fn key(&self, state: &StoryState) -> u128 {
        let number = |close_up: Option<CloseUpId>| close_up.map_or(0, |id| u128::from(id.0) + 1);
        let rest = u128::from(state.scene.0) | number(state.open) << 8 | number(state.lock) << 16;
        state.facts.0 & self.mask | (rest | u128::from(state.is_finished) << 24) << FACT_BITS
    }

    /// Finds every state that can be reached from `first`, breadth first.
    fn reachable_from(&self, first: StoryState) -> ReachedStates {
        let numbers = FxHashMap::from_iter([(self.key(&first), 0)]);
        let mut reached = ReachedStates { states: vec![first], numbers, landmarks: Vec::new() };
        let mut followed = AppliedEffects::none(self.story);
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
            if std::mem::take(&mut followed.has_new) {
                reached.landmarks.push(state);
            }
        }
        reached
    }

    /// Does what the hint says, or else walks one scene nearer to where it can be done.
    fn follow_hint(&self, mut state: StoryState, hint: usize) -> Option<StoryState> {
        let hint = &self.story.hints[hint];
        let way = &self.routes[usize::from(state.scene.0)][usize::from(hint.scene.0)];
        for &step in if state.scene == hint.scene { hint.steps.as_slice() } else { way.as_slice() } {
            state.play(self.story, step, &mut ()).ok()?;
        }
        Some(state)
    }

    /// Returns one state for each hint that gives out or goes round in circles.
    fn find_stalls(&self, reached: &mut ReachedStates) -> Vec<StoryState> {
        let mut progress = vec![HintProgress::Unknown; reached.states.len()];
        let mut stalls = Vec::<StoryState>::new();
        let mut trail = Vec::new();
        let mut was_given = vec![false; self.story.hints.len()];
        for mut number in 0..reached.states.len() {
            while progress[number] == HintProgress::Unknown && !reached.states[number].is_finished {
                progress[number] = HintProgress::BeingFollowed;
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
            let is_told = |told: &StoryState| told.hint(self.story) == state.hint(self.story);
            if progress[number] == HintProgress::BeingFollowed && !stalls.iter().any(is_told) {
                stalls.push(state);
            }
            trail.drain(..).for_each(|followed| progress[followed] = HintProgress::Settled);
        }
        stalls
    }

    /// Describes a state in which the hints stall, as a dead end if no other steps lead to the ending either.
    fn describe_stall(&self, state: StoryState) -> StoryProblem {
        let story = self.story;
        let set = story.variables.iter().filter(|(_, it)| it.mask() & self.mask != 0 && state.facts.get(*it) > 0);
        let set: Vec<String> = set.map(|(name, variable)| format!("{name} = {}", state.facts.get(*variable))).collect();
        let described = format!("in {}, with {}", story[state.scene].id, set.join(", "));
        if self.reachable_from(state).states.iter().any(|later| later.is_finished) {
            StoryProblem::HintsStall { hint: state.hint(story).map(|it| story.hints[it].id.clone()), state: described }
        } else {
            StoryProblem::DeadEnd(described)
        }
    }
}

/// Returns the first click on the shortest way to each scene, ignoring what is locked.
fn routes_from(story: &Story, from: SceneId) -> Vec<Option<PlayerStep>> {
    let mut routes = vec![None; story.scenes.len()];
    let mut queue = std::collections::VecDeque::from([from]);
    while let Some(scene) = queue.pop_front() {
        for prop in &story[scene].props {
            for effect in
                prop.rules.iter().filter(|it| it.on == RuleEvent::Click).flat_map(|it| &story[it.effect_list].effects)
            {
                if let StoryEffect::Go(to) = *effect
                    && to != from
                    && routes[usize::from(to.0)].is_none()
                {
                    routes[usize::from(to.0)] = routes[usize::from(scene.0)].or(Some(PlayerStep::Click(prop.name)));
                    queue.push_back(to);
                }
            }
        }
    }
    routes
}
