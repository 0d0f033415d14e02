//! Finds the variables and steps that progress depends on, so that the walk can leave the rest out.

use crate::rules::{
    step::Step,
    story::{DeedId, Effect, Handling, On, Prop, Rule, SceneId, Story},
};

pub struct Influence<'a> {
    story: &'a Story,
    /// The bits of the variables that matter.
    pub mask: u128,
}

impl<'a> Influence<'a> {
    pub fn of(story: &'a Story) -> Self {
        let hinted = story.hints.iter().map(|hint| &hint.when);
        let triggers = story.scenes.iter().flat_map(|scene| &scene.triggers).map(|trigger| &trigger.when);
        let standing = story.close_ups.iter().flat_map(|close_up| &close_up.standing);
        let mask = hinted.chain(triggers).chain(standing).fold(0, |mask, when| mask | when.mask());
        let mut influence = Self { story, mask };
        loop {
            let wider = influence.mask | influence.read_by_what_matters();
            if std::mem::replace(&mut influence.mask, wider) == wider {
                return influence;
            }
        }
    }

    fn read_by_what_matters(&self) -> u128 {
        let story = self.story;
        let mut mask = 0;
        for prop in story.scenes.iter().flat_map(|scene| &scene.props) {
            for (index, rule) in prop.rules.iter().enumerate().filter(|(_, rule)| self.matters(rule.deed)) {
                // An earlier rule can keep this one from being followed.
                mask |= prop.rules[..=index].iter().fold(0, |mask, earlier| mask | earlier.when.mask());
                mask |= prop.when.mask() | prop.pictures.mask();
                mask |= self.steps_to(prop, rule).into_iter().fold(0, |mask, step| mask | self.held_for(step));
            }
        }
        self.steps_anywhere().into_iter().fold(mask, |mask, step| mask | self.held_for(step))
    }

    fn held_for(&self, step: Step) -> u128 {
        let held = |item| self.story.items[usize::from(item)].count.mask();
        match step {
            Step::Use(item, _) | Step::Inspect(item) => held(item.0),
            Step::Combine(first, second) => held(first.0) | held(second.0),
            _ => 0,
        }
    }

    fn matters(&self, deed: DeedId) -> bool {
        self.story[deed].effects.iter().any(|effect| match *effect {
            Effect::Set(variable, _) | Effect::Add(variable) => variable.mask() & self.mask != 0,
            Effect::Give(item) | Effect::Take(item) => self.story[item].count.mask() & self.mask != 0,
            Effect::Show(id) => matches!(self.story[id].handling, Handling::Lock(_) | Handling::Choice(_)),
            Effect::Go(_) | Effect::Finish => true,
            _ => false,
        })
    }

    fn steps_to(&self, prop: &Prop, rule: &Rule) -> Vec<Step> {
        let using = |item| Step::Use(item, prop.name);
        match rule.on {
            On::Click => vec![Step::Click(prop.name)],
            On::Look => vec![Step::Look(prop.name)],
            On::Item(item) => vec![using(item)],
            On::Gift => self.story.gifts().map(using).collect(),
            On::Anything => self.story.item_ids().map(using).collect(),
        }
    }

    fn steps_anywhere(&self) -> Vec<Step> {
        let story = self.story;
        let recipes = story.recipes.iter().filter(|(_, deed)| self.matters(*deed));
        let inspections = story.item_ids().filter(|&item| self.matters(story[item].look)).map(Step::Inspect);
        recipes.map(|&([first, second], _)| Step::Combine(first, second)).chain(inspections).collect()
    }

    /// Those that can change what matters, but for the steps of a close-up.
    pub fn steps_in(&self, scene: SceneId) -> Vec<Step> {
        let mut steps = self.steps_anywhere();
        for prop in &self.story[scene].props {
            for step in prop.rules.iter().filter(|it| self.matters(it.deed)).flat_map(|it| self.steps_to(prop, it)) {
                if !steps.contains(&step) {
                    steps.push(step);
                }
            }
        }
        steps
    }
}
