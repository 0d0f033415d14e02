//! What stands between the draft and a gift that can be played.

use std::collections::{BTreeMap, BTreeSet};

use base::{locale::Locale, msg};
use egui::Context;

use super::{draft::Draft, frame::Step, words::Words, worker::Job};
use crate::{
    gift::{Edition, Fault, Misplaced},
    rules::Story,
};

pub struct Complaint {
    /// Where it can be mended.
    pub step: Step,
    pub text: String,
    pub misplaced: Option<Misplaced>,
}

type Placing = BTreeMap<String, BTreeMap<String, [i16; 2]>>;

#[derive(Default)]
pub struct Review {
    misplaced: BTreeSet<Misplaced>,
    /// What the latest job was given, and the revision of its pictures.
    seen: (Placing, u64),
    job: Option<Job<BTreeSet<Misplaced>>>,
}

/// The page and the name of the control for one of the plan's keys.
pub fn control_for(key: &str, words: &Words, locale: &Locale) -> (Step, String) {
    let (step, name) = match key.split('.').collect::<Vec<_>>()[..] {
        [_, id, "what"] => (Step::Presents, msg!("maker-what-of", present = words.subject(locale, id))),
        [_, id, _] => (Step::Presents, msg!("maker-where-of", present = words.subject(locale, id))),
        ["player"] => (Step::Who, msg!("maker-player")),
        ["giver"] => (Step::Who, msg!("maker-giver")),
        ["cat"] => (Step::Who, msg!("maker-cat")),
        ["gate_codes"] => (Step::Secrets, msg!("maker-gate-code")),
        ["gate_clue"] => (Step::Secrets, msg!("maker-gate-clue")),
        ["safe"] => (Step::Secrets, msg!("maker-safe")),
        ["diary"] => (Step::Secrets, msg!("maker-diary")),
        _ => (Step::Ending, msg!("maker-message")),
    };
    (step, locale.say(&name))
}

impl Review {
    /// Looks for covered props whenever some have moved and been let go.
    pub fn follow(&mut self, ctx: &Context, Draft { gift, revision, .. }: &Draft) {
        if let Some(result) = self.job.as_ref().and_then(Job::result) {
            (self.misplaced, self.job) = (result.unwrap_or_default(), None);
            ctx.request_repaint();
        }
        let is_new = (&self.seen.0, self.seen.1) != (&gift.plan.props, *revision);
        let has_props = !gift.plan.props.is_empty() || !self.misplaced.is_empty();
        if self.job.is_none() && is_new && has_props && !ctx.input(|input| input.pointer.any_down()) {
            self.seen = (gift.plan.props.clone(), *revision);
            let gift = gift.clone();
            self.job = Some(Job::start(ctx, move || Ok(Edition::of(gift).misplaced())));
        }
    }

    /// In the order of the pages.
    pub fn complaints(&self, story: &Story, draft: &Draft, words: &Words, locale: &Locale) -> Vec<Complaint> {
        let plan = &draft.gift.plan;
        let mistakes = plan.mistakes(story).into_iter().map(|(key, mistake)| {
            let (step, name) = control_for(&key, words, locale);
            // The later value wins, so the control's name takes the place of the file's key.
            Complaint { step, text: locale.say(&mistake.with("key", format!("\"{name}\""))), misplaced: None }
        });
        let props = self.misplaced.iter().filter(|it| plan.props.contains_key(&it.scene)).map(|it| {
            let room = words.subject(locale, &it.scene);
            let prop = words.prop(&it.scene, &it.prop);
            let said = match &it.fault {
                Fault::Outside => msg!("maker-prop-outside", room = room, prop = prop),
                Fault::Covered => msg!("maker-prop-covered", room = room, prop = prop),
                Fault::FollowerCovered(follower) => {
                    msg!("maker-follower-covered", room = room, prop = prop, follower = words.prop(&it.scene, follower))
                }
            };
            Complaint { step: Step::Rooms, text: locale.say(&said), misplaced: Some(it.clone()) }
        });
        let mut complaints = Vec::from_iter(mistakes.chain(props));
        complaints.sort_by_key(|complaint| complaint.step as usize);
        complaints
    }
}
