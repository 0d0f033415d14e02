//! What a Shimeji's action and behaviour files say, as far as we can use it.

use std::collections::{BTreeMap, HashMap};

use super::xml::{Element, means};

/// Shimeji's own defaults, in pixels and ticks.
const GRAVITY: f32 = 2.0;
const RESISTANCE: f32 = 0.1;
const JUMP_SPEED: f32 = 20.0;
const USUAL_TICKS: f32 = 6.0;
/// Sequences may name themselves, or one another many times over.
const MOST_STEPS: usize = 128;

#[derive(Clone, Debug)]
pub struct Pose {
    pub image: String,
    pub image_right: Option<String>,
    pub anchor: Option<[f32; 2]>,
    /// In pixels a tick, to the right and down, while its picture is not mirrored.
    pub velocity: [f32; 2],
    duration: Option<f32>,
}

/// One of an action's `Animation`s. Shimeji plays the first whose condition holds.
#[derive(Debug)]
pub struct Take {
    pub condition: String,
    pub poses: Vec<Pose>,
}

#[derive(Debug)]
pub struct Action {
    pub name: String,
    kind: String,
    border: String,
    /// The last part of an embedded action's class, such as `Fall`.
    pub class: String,
    /// In pixels a tick, for the classes that fly.
    pub air_speed: f32,
    pub takes: Vec<Take>,
    references: Vec<String>,
}

impl Action {
    fn read(element: Element) -> Self {
        let text = |attribute| element.get(attribute).unwrap_or_default();
        let class = text("Class").rsplit('.').next().unwrap_or_default().to_owned();
        let air_speed = if class == "Jump" {
            element.number("VelocityParam").unwrap_or(JUMP_SPEED)
        } else {
            element.number("Gravity").unwrap_or(GRAVITY) / element.number("ResistanceY").unwrap_or(RESISTANCE).max(0.01)
        };
        let is_turn = |take: &Element| take.get("IsTurn").is_some_and(|value| value.eq_ignore_ascii_case("true"));
        let takes = element.descendants().filter(|part| part.is("Animation") && !is_turn(part)).map(|take| Take {
            condition: take.get("Condition").unwrap_or_default().to_owned(),
            poses: take.children("Pose").filter_map(Pose::read).collect(),
        });
        let references = element.descendants().filter(|part| part.is("ActionReference"));
        Self {
            name: text("Name").to_owned(),
            kind: text("Type").to_owned(),
            border: text("BorderType").to_owned(),
            class,
            air_speed,
            takes: takes.filter(|take| !take.poses.is_empty()).collect(),
            references: references.filter_map(|reference| reference.get("Name")).map(str::to_owned).collect(),
        }
    }

    pub fn is(&self, kind: &str, border: &str) -> bool {
        means(&self.kind, kind) && means(&self.border, border)
    }

    /// Whether it only plays other actions.
    pub fn is_sequence(&self) -> bool {
        self.takes.is_empty() && !self.references.is_empty()
    }

    pub fn poses(&self) -> impl Iterator<Item = &Pose> {
        self.takes.iter().flat_map(|take| &take.poses)
    }
}

impl Pose {
    pub fn ticks(&self) -> f32 {
        self.duration.unwrap_or(USUAL_TICKS).max(1.0)
    }

    fn read(element: Element) -> Option<Self> {
        Some(Self {
            image: element.get("Image")?.to_owned(),
            image_right: element.get("ImageRight").map(str::to_owned),
            anchor: element.pair("ImageAnchor"),
            velocity: element.pair("Velocity").unwrap_or_default(),
            duration: element.number("Duration"),
        })
    }
}

pub struct Script {
    pub actions: Vec<Action>,
    /// In lower case.
    by_name: HashMap<String, usize>,
}

impl Script {
    pub fn read(mascot: Element) -> Self {
        let elements = mascot.children("ActionList").flat_map(|list| list.children("Action"));
        let actions: Vec<Action> = elements.map(Action::read).collect();
        let by_name = actions.iter().enumerate().rev().map(|(index, action)| (action.name.to_lowercase(), index));
        Self { by_name: by_name.collect(), actions }
    }

    /// The actions with poses that `name` plays, in order, by their indices. It may be one itself.
    pub fn steps(&self, name: &str) -> Vec<usize> {
        let mut steps = Vec::new();
        let mut unread = vec![name];
        for _ in 0..MOST_STEPS {
            let Some(name) = unread.pop() else { break };
            let Some(&index) = self.by_name.get(&name.to_lowercase()) else { continue };
            steps.extend((!self.actions[index].takes.is_empty()).then_some(index));
            unread.extend(self.actions[index].references.iter().take(MOST_STEPS).rev().map(String::as_str));
        }
        steps
    }
}

/// How often each action is chosen, first or after another, by its name.
pub fn frequencies(mascot: Element) -> BTreeMap<String, f32> {
    let mut frequencies = BTreeMap::new();
    for behaviour in mascot.descendants().filter(|part| part.is("Behavior") || part.is("BehaviorReference")) {
        let action = behaviour.get("Action").or(behaviour.get("Name")).unwrap_or_default();
        *frequencies.entry(action.to_owned()).or_default() += behaviour.number("Frequency").unwrap_or(0.0).max(0.0);
    }
    frequencies
}
