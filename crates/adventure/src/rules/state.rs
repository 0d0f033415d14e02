//! All that the outcome of a step depends on, and how a step changes it.

use super::{
    facts::Facts,
    step::Step,
    story::{CloseUpId, DeedId, Effect, Handling, Hint, ItemId, Lock, Name, On, Prop, SceneId, Story},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub facts: Facts,
    pub scene: SceneId,
    /// Never a note, which is only read and put away.
    pub(super) open: Option<CloseUpId>,
    /// The one last clicked in this scene.
    pub(super) lock: Option<CloseUpId>,
    pub is_finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impossible {
    Finished,
    NotHere(Name),
    NotHeld(ItemId),
    NotOffered(Name),
    NoLock,
    WithItself,
}

/// Follows what a step does. `()` ignores it.
pub(super) trait Witness {
    fn deed(&mut self, _deed: DeedId) {}

    /// `state` is as the effect has left it.
    fn effect(&mut self, _effect: &Effect, _state: &State) {}
}

impl Witness for () {}

impl State {
    pub(super) fn first(story: &Story) -> Self {
        let mut facts = Facts::default();
        story.carried.iter().for_each(|&item| facts.add(story[item].count, 1));
        Self { facts, scene: story.start, open: None, lock: None, is_finished: false }
    }

    pub fn count(&self, story: &Story, item: ItemId) -> u8 {
        self.facts.get(story[item].count)
    }

    /// The close-up that the player has before them.
    pub fn view(&self, story: &Story) -> Option<CloseUpId> {
        let stands = |&id: &CloseUpId| story[id].standing.as_ref().is_some_and(|when| when.holds(self.facts));
        self.open.or_else(|| story.close_up_ids().find(stands))
    }

    /// Whether `Step::Close` would put the view away.
    pub fn can_close(&self) -> bool {
        self.open.is_some()
    }

    /// The step that tries `code` on the lock last clicked.
    pub fn entering(&self, story: &Story, code: &[String]) -> Step {
        let accepted = self.last_lock(story).and_then(|lock| story.codes.get(&lock.codes));
        Step::Enter { is_right: accepted.is_some_and(|accepted| accepted.iter().any(|right| right == code)) }
    }

    /// The number of the hint that the pet would give.
    pub(super) fn hint(&self, story: &Story) -> Option<usize> {
        let first =
            |fits: &dyn Fn(&Hint) -> bool| story.hints.iter().position(|it| fits(it) && it.when.holds(self.facts));
        self.lock.and_then(|lock| first(&|hint| hint.at == Some(lock))).or_else(|| first(&|_| true))
    }

    /// A step that is impossible changes nothing.
    pub(super) fn play(&mut self, story: &Story, step: Step, witness: &mut impl Witness) -> Result<(), Impossible> {
        let deed = self.resolve(story, step)?;
        self.open = match step {
            Step::Enter { is_right: false } => self.open,
            Step::Click(name) | Step::Look(name) if self.open.is_some() => {
                self.open.filter(|&open| self.hotspot(story, name).is_ok_and(|prop| prop.inside == Some(open)))
            }
            _ => None,
        };
        if step == (Step::Enter { is_right: true }) {
            self.lock = None;
        }
        let Some(deed) = deed else { return Ok(()) };
        self.perform(story, deed, witness);
        for trigger in &story[self.scene].triggers {
            if trigger.when.holds(self.facts) {
                self.perform(story, trigger.deed, witness);
            }
        }
        Ok(())
    }

    fn resolve(&self, story: &Story, step: Step) -> Result<Option<DeedId>, Impossible> {
        if self.is_finished {
            return Err(Impossible::Finished);
        }
        let held = |item| if self.count(story, item) > 0 { Ok(&story[item]) } else { Err(Impossible::NotHeld(item)) };
        let rule = |prop: &Prop, fits: &dyn Fn(On) -> bool| {
            prop.rules.iter().find(|rule| fits(rule.on) && rule.when.holds(self.facts)).map(|rule| rule.deed)
        };
        Ok(match step {
            Step::Close => None,
            Step::Click(name) => {
                let prop = self.hotspot(story, name)?;
                rule(prop, &|on| on == On::Click).or_else(|| rule(prop, &|on| on == On::Look))
            }
            Step::Look(name) => rule(self.hotspot(story, name)?, &|on| on == On::Look),
            Step::Inspect(item) => Some(held(item)?.look),
            Step::Use(id, name) => {
                let item = held(id)?;
                let prop = self.hotspot(story, name)?;
                let fits = |on| on == On::Item(id) || on == On::Anything || on == On::Gift && item.is_gift;
                rule(prop, &fits).or(Some(item.useless))
            }
            Step::Combine(first, second) => {
                held(first).and(held(second))?;
                if first == second && self.count(story, first) < 2 {
                    return Err(Impossible::WithItself);
                }
                let recipe = story.recipes.iter().find(|(pair, _)| [[first, second], [second, first]].contains(pair));
                Some(recipe.map_or(story.nothing_combines, |(_, deed)| *deed))
            }
            Step::Choose(name) => {
                let offer = match self.view(story).map(|id| &story[id].handling) {
                    Some(Handling::Choice(offers)) => offers.iter().find(|offer| offer.name == name),
                    _ => None,
                };
                Some(offer.ok_or(Impossible::NotOffered(name))?.deed)
            }
            Step::Enter { is_right } => {
                let lock = self.last_lock(story).ok_or(Impossible::NoLock)?;
                Some(if is_right { lock.right } else { lock.wrong })
            }
        })
    }

    fn hotspot<'a>(&self, story: &'a Story, name: Name) -> Result<&'a Prop, Impossible> {
        let prop = story[self.scene].props.iter().find(|prop| prop.name.0 == name.0);
        prop.filter(|prop| prop.is_live(self.facts)).ok_or(Impossible::NotHere(name))
    }

    fn last_lock<'a>(&self, story: &'a Story) -> Option<&'a Lock> {
        if let Handling::Lock(lock) = &story[self.lock?].handling { Some(lock) } else { None }
    }

    pub(super) fn perform(&mut self, story: &Story, deed: DeedId, witness: &mut impl Witness) {
        witness.deed(deed);
        for effect in &story[deed].effects {
            match *effect {
                Effect::Set(variable, value) => self.facts.set(variable, value),
                Effect::Add(variable) => self.facts.add(variable, 1),
                Effect::Give(item) => self.facts.add(story[item].count, 1),
                Effect::Take(item) => self.facts.add(story[item].count, -1),
                Effect::Go(scene) => (self.scene, self.open, self.lock) = (scene, None, None),
                Effect::Show(id) => match story[id].handling {
                    Handling::Note(_) => {}
                    Handling::Lock(_) => (self.open, self.lock) = (Some(id), Some(id)),
                    Handling::Choice(_) | Handling::Inside => self.open = Some(id),
                },
                Effect::Finish => self.is_finished = true,
                _ => {}
            }
            witness.effect(effect, self);
            match *effect {
                Effect::Go(scene) => self.perform(story, story[scene].arrive, witness),
                Effect::Finish => self.perform(story, story.epilogue, witness),
                _ => {}
            }
        }
    }
}
