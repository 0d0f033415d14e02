//! Finds the least Difference that earns three stars.
//!
//! Items do not affect each other, so this is a knapsack with one choice of plan for each item. For each pair of
//! meter readings it keeps only the routes there that no other beats in both money and minutes.

use std::collections::BTreeMap;

use super::{MeterChange, RoomLevel, TidyAction, TidyJob, meter_change::meter_change_of};

/// Lists jobs that earn three stars with the least Difference possible, which is the level's `par`.
#[derive(Debug)]
pub struct Solution<'a> {
    pub par: u8,
    pub jobs: Vec<TidyJob<'a>>,
}

/// Holds one choice of jobs for a single item, with their total effect and price.
struct ItemPlan<'a> {
    jobs: Vec<TidyJob<'a>>,
    change: MeterChange,
    cost: u32,
    minutes: u32,
}

/// Holds the price of one choice of plans for the items so far.
#[derive(Clone, Copy)]
struct PartialRoute {
    cost: u32,
    minutes: u32,
    /// This is the index in the trail of the last plan chosen. Each step there points to the one before it.
    last_step: Option<usize>,
}

/// Returns `None` if three stars cannot be earned within the level's money, time and tolerance.
pub fn solve(level: &RoomLevel) -> Option<Solution<'_>> {
    let room = &level.room;
    let needed = level.rules.stars[2] - level.rules.starting_satisfaction;
    let plans: Vec<Vec<ItemPlan>> =
        room.items.iter().map(|item| useful_plans(level, level.job_sequences(item))).collect();
    let mut most_difference = i32::from(room.tolerance);
    // Routes are keyed by difference, then by the satisfaction gained, of which more than is needed counts for nothing.
    let mut routes = BTreeMap::from([((0, 0), vec![PartialRoute { cost: 0, minutes: 0, last_step: None }])]);
    let mut trail: Vec<(Option<usize>, &ItemPlan)> = Vec::new();

    for item_plans in &plans {
        let mut found: BTreeMap<_, Vec<(PartialRoute, Option<&ItemPlan>)>> = BTreeMap::new();
        for (&(difference, gained), front) in routes.range(..=(most_difference, needed)) {
            found.entry((difference, gained)).or_default().extend(front.iter().map(|&route| (route, None)));
            for plan in item_plans.iter().filter(|plan| difference + plan.change.difference <= most_difference) {
                let reached = (difference + plan.change.difference, needed.min(gained + plan.change.satisfaction));
                let longer = front
                    .iter()
                    .map(|route| PartialRoute {
                        cost: route.cost + plan.cost,
                        minutes: route.minutes + plan.minutes,
                        ..*route
                    })
                    .filter(|route| route.cost <= room.budget.into() && route.minutes <= room.minutes.into());
                longer.for_each(|route| found.entry(reached).or_default().push((route, Some(plan))));
            }
        }
        routes = found.into_iter().map(|(meters, all)| (meters, keep_unbeaten_routes(all, &mut trail))).collect();
        most_difference = routes.keys().find(|(_, gained)| *gained == needed).map_or(most_difference, |best| best.0);
    }

    let (&(par, _), front) = routes.iter().find(|((_, gained), _)| *gained == needed)?;
    let steps = std::iter::successors(front.first()?.last_step, |&step| trail[step].0);
    Some(Solution { par: par as u8, jobs: steps.flat_map(|step| trail[step].1.jobs.clone()).collect() })
}

/// Keeps the routes that no other beats in both money and minutes, and adds the new plan of each to `trail`.
fn keep_unbeaten_routes<'p, 'a>(
    mut all: Vec<(PartialRoute, Option<&'p ItemPlan<'a>>)>,
    trail: &mut Vec<(Option<usize>, &'p ItemPlan<'a>)>,
) -> Vec<PartialRoute> {
    all.sort_by_key(|(route, _)| (route.cost, route.minutes));
    let mut kept: Vec<PartialRoute> = Vec::new();
    for (mut route, plan) in all {
        if kept.last().is_none_or(|cheaper| route.minutes < cheaper.minutes) {
            if let Some(plan) = plan {
                trail.push((route.last_step, plan));
                route.last_step = Some(trail.len() - 1);
            }
            kept.push(route);
        }
    }
    kept
}

/// Drops the sequences that cannot be part of a best solution. No job needs another first, so one that does not please
/// him never helps. Nor does cleaning twice.
fn useful_plans<'a>(level: &RoomLevel, plans: Vec<Vec<TidyJob<'a>>>) -> Vec<ItemPlan<'a>> {
    let plan = |jobs: Vec<TidyJob<'a>>| {
        let changes: Vec<MeterChange> = jobs.iter().map(|&job| meter_change_of(level, job, |_| true)).collect();
        let cleans =
            jobs.iter().filter(|job| matches!(job.offer.action, TidyAction::Clean | TidyAction::DeepClean)).count();
        let is_useful = !jobs.is_empty() && cleans < 2 && changes.iter().all(|change| change.satisfaction > 0);
        is_useful.then(|| ItemPlan {
            change: changes.into_iter().fold(MeterChange::default(), |sum, change| sum + change),
            cost: jobs.iter().map(|job| u32::from(job.offer.cost)).sum(),
            minutes: jobs.iter().map(|job| u32::from(job.offer.minutes)).sum(),
            jobs,
        })
    };
    plans.into_iter().filter_map(plan).collect()
}
