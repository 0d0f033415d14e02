//! Which pictures show a room as it stands, and in what order.

use super::{Action, Game, Item, Job, Level};

/// Its frames follow the hour, not the clock.
pub const SKY: &str = "sky";
pub const BACKDROP: &str = "room";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer {
    pub picture: String,
    /// Its place among the room's items. Scenery has none.
    pub item: Option<usize>,
}

/// Such as `desk+clean+organize`. A removed item has none.
fn picture_after(item: &Item, done: &[Job]) -> Option<String> {
    let had = |action| done.iter().any(|job| job.offer.action == action);
    let shows = |action: &Action| match action {
        Action::Move => false,
        Action::Replace => had(*action),
        Action::Clean if had(Action::DeepClean) => false,
        _ => had(*action) && !had(Action::Replace),
    };
    let mut words = vec![item.id.as_str()];
    words.extend(Action::ALL.into_iter().filter(shows).map(|action| -> &str { action.id() }));
    words.extend(spot_after(done));
    (!had(Action::Remove)).then(|| words.join("+"))
}

fn spot_after<'a>(done: &[Job<'a>]) -> Option<&'a str> {
    done.iter().find_map(|job| job.offer.spot.as_deref())
}

/// Back to front.
pub fn layers(level: &Level, game: &Game) -> Vec<Layer> {
    let items = &level.room.items;
    let order = order(level);
    let layer = |entry: &String| {
        let id = entry.split('+').next().unwrap_or_default();
        let Some(index) = items.iter().position(|item| item.id == id) else {
            return Some(Layer { picture: entry.clone(), item: None });
        };
        let done: Vec<Job> = game.done_to(&items[index]).collect();
        let moved = spot_after(&done).map(|spot| format!("{id}+{spot}")).filter(|moved| order.contains(moved));
        let picture = picture_after(&items[index], &done).filter(|_| moved.as_deref().unwrap_or(id) == entry)?;
        Some(Layer { picture, item: Some(index) })
    };
    order.iter().filter_map(layer).collect()
}

/// The level's own order, with what it leaves out: the backdrop behind, and items in front.
pub fn order(level: &Level) -> Vec<String> {
    let listed = &level.room.layers;
    let behind = [SKY, BACKDROP].map(String::from).into_iter().filter(|name| !listed.contains(name));
    let in_front = level.room.items.iter().map(|item| item.id.clone()).filter(|id| !listed.contains(id));
    behind.chain(listed.iter().cloned()).chain(in_front).collect()
}

/// Every set of jobs that one item can have had, each in an order in which it can be done.
pub fn plans_for<'a>(level: &Level, item: &'a Item) -> Vec<Vec<Job<'a>>> {
    let mut jobs: Vec<Job> = item.jobs().filter(|&job| level.guardian(job).is_none()).collect();
    jobs.sort_by_key(|job| (job.offer.action.finishes(), job.offer.action));
    let mut plans = vec![Vec::new()];
    for job in jobs {
        let allows = |plan: &&Vec<Job>| plan.iter().all(|earlier| !earlier.offer.action.rules_out(job.offer.action));
        let longer: Vec<_> = plans.iter().filter(allows).map(|plan| [plan.as_slice(), &[job]].concat()).collect();
        plans.extend(longer);
    }
    plans
}

/// One for each state that the item can reach.
pub fn pictures_of(level: &Level, item: &Item) -> Vec<String> {
    let mut pictures: Vec<String> =
        plans_for(level, item).iter().filter_map(|plan| picture_after(item, plan)).collect();
    pictures.sort();
    pictures.dedup();
    pictures
}
