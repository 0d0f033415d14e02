//! Finds the least Difference that earns three stars.
//!
//! Items do not affect each other, so this is a knapsack with one choice of plan for each item. For each pair of
//! meter readings it keeps only the ways there that no other beats in both money and minutes.

use std::collections::BTreeMap;

use super::{Action, Change, Job, Level, looks::plans_for, worth::worth};

#[derive(Debug)]
pub struct Solution<'a> {
    pub par: u8,
    pub jobs: Vec<Job<'a>>,
}

struct Plan<'a> {
    jobs: Vec<Job<'a>>,
    change: Change,
    cost: u32,
    minutes: u32,
}

#[derive(Clone, Copy)]
struct Way {
    cost: u32,
    minutes: u32,
    /// Its last step in the trail.
    step: Option<usize>,
}

pub fn solve(level: &Level) -> Option<Solution<'_>> {
    let room = &level.room;
    let needed = level.rules.stars[2] - level.rules.starting_satisfaction;
    let plans: Vec<Vec<Plan>> = room.items.iter().map(|item| useful_plans(level, plans_for(level, item))).collect();
    let mut most_difference = i32::from(room.tolerance);
    // By difference, then by the satisfaction gained, of which more than is needed counts for nothing.
    let mut ways = BTreeMap::from([((0, 0), vec![Way { cost: 0, minutes: 0, step: None }])]);
    let mut trail: Vec<(Option<usize>, &Plan)> = Vec::new();

    for item_plans in &plans {
        let mut found: BTreeMap<_, Vec<(Way, Option<&Plan>)>> = BTreeMap::new();
        for (&(difference, gained), front) in ways.range(..=(most_difference, needed)) {
            found.entry((difference, gained)).or_default().extend(front.iter().map(|&way| (way, None)));
            for plan in item_plans.iter().filter(|plan| difference + plan.change.difference <= most_difference) {
                let reached = (difference + plan.change.difference, needed.min(gained + plan.change.satisfaction));
                let longer = front
                    .iter()
                    .map(|way| Way { cost: way.cost + plan.cost, minutes: way.minutes + plan.minutes, ..*way })
                    .filter(|way| way.cost <= room.budget.into() && way.minutes <= room.minutes.into());
                longer.for_each(|way| found.entry(reached).or_default().push((way, Some(plan))));
            }
        }
        ways = found.into_iter().map(|(meters, all)| (meters, unbeaten(all, &mut trail))).collect();
        most_difference = ways.keys().find(|(_, gained)| *gained == needed).map_or(most_difference, |best| best.0);
    }

    let (&(par, _), front) = ways.iter().find(|((_, gained), _)| *gained == needed)?;
    let steps = std::iter::successors(front.first()?.step, |&step| trail[step].0);
    Some(Solution { par: par as u8, jobs: steps.flat_map(|step| trail[step].1.jobs.clone()).collect() })
}

fn unbeaten<'p, 'a>(
    mut all: Vec<(Way, Option<&'p Plan<'a>>)>,
    trail: &mut Vec<(Option<usize>, &'p Plan<'a>)>,
) -> Vec<Way> {
    all.sort_by_key(|(way, _)| (way.cost, way.minutes));
    let mut kept: Vec<Way> = Vec::new();
    for (mut way, plan) in all {
        if kept.last().is_none_or(|cheaper| way.minutes < cheaper.minutes) {
            if let Some(plan) = plan {
                trail.push((way.step, plan));
                way.step = Some(trail.len() - 1);
            }
            kept.push(way);
        }
    }
    kept
}

/// No job needs another first, so one that does not please him never helps. Nor does cleaning twice.
fn useful_plans<'a>(level: &Level, plans: Vec<Vec<Job<'a>>>) -> Vec<Plan<'a>> {
    let plan = |jobs: Vec<Job<'a>>| {
        let changes: Vec<Change> = jobs.iter().map(|&job| worth(level, job, |_| true)).collect();
        let cleans = jobs.iter().filter(|job| matches!(job.offer.action, Action::Clean | Action::DeepClean)).count();
        let is_useful = !jobs.is_empty() && cleans < 2 && changes.iter().all(|change| change.satisfaction > 0);
        is_useful.then(|| Plan {
            change: changes.into_iter().fold(Change::default(), |sum, change| sum + change),
            cost: jobs.iter().map(|job| u32::from(job.offer.cost)).sum(),
            minutes: jobs.iter().map(|job| u32::from(job.offer.minutes)).sum(),
            jobs,
        })
    };
    plans.into_iter().filter_map(plan).collect()
}
