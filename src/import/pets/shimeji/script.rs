//! Reads a Shimeji's action and behaviour files, as far as we can use them.

use std::collections::{BTreeMap, HashMap};

use super::xml::{XmlElement, means};

/// This and the next three are Shimeji's own defaults, in pixels and ticks.
const GRAVITY: f32 = 2.0;
const RESISTANCE: f32 = 0.1;
const JUMP_SPEED: f32 = 20.0;
const USUAL_TICKS: f32 = 6.0;
/// This bounds how far a sequence is followed. Sequences may name themselves, or one another many times over.
const MOST_STEPS: usize = 128;

/// Holds a `ShimejiPose` element, which is one frame of a Shimeji's action.
#[derive(Clone, Debug)]
pub struct ShimejiPose {
    pub image: String,
    pub image_right: Option<String>,
    pub anchor: Option<[f32; 2]>,
    /// This is in pixels a tick, to the right and down, while its picture is not mirrored.
    pub velocity: [f32; 2],
    duration: Option<f32>,
}

/// Holds one of an action's `Animation` elements. Shimeji plays the first whose condition holds.
#[derive(Debug)]
pub struct PoseSequence {
    pub condition: String,
    pub poses: Vec<ShimejiPose>,
}

/// Holds an `ShimejiAction` element, which is one thing that a Shimeji can do, such as walking or sitting.
#[derive(Debug)]
pub struct ShimejiAction {
    pub name: String,
    kind: String,
    border: String,
    /// This is the last part of an embedded action's class, such as `Fall`.
    pub class: String,
    /// The classes that fly go this many pixels a tick.
    pub air_speed: f32,
    pub pose_sequences: Vec<PoseSequence>,
    references: Vec<String>,
}

impl ShimejiAction {
    fn read(element: XmlElement) -> Self {
        let text = |attribute| element.get(attribute).unwrap_or_default();
        let class = text("Class").rsplit('.').next().unwrap_or_default().to_owned();
        let air_speed = if class == "Jump" {
            element.number("VelocityParam").unwrap_or(JUMP_SPEED)
        } else {
            element.number("Gravity").unwrap_or(GRAVITY) / element.number("ResistanceY").unwrap_or(RESISTANCE).max(0.01)
        };
        let is_turn = |take: &XmlElement| take.get("IsTurn").is_some_and(|value| value.eq_ignore_ascii_case("true"));
        let pose_sequences =
            element.descendants().filter(|part| part.is("Animation") && !is_turn(part)).map(|take| PoseSequence {
                condition: take.get("Condition").unwrap_or_default().to_owned(),
                poses: take.children("Pose").filter_map(ShimejiPose::read).collect(),
            });
        let references = element.descendants().filter(|part| part.is("ActionReference"));
        Self {
            name: text("Name").to_owned(),
            kind: text("Type").to_owned(),
            border: text("BorderType").to_owned(),
            class,
            air_speed,
            pose_sequences: pose_sequences.filter(|take| !take.poses.is_empty()).collect(),
            references: references.filter_map(|reference| reference.get("Name")).map(str::to_owned).collect(),
        }
    }

    /// Returns whether the action has this `Type` and `BorderType`, in either language.
    pub fn is(&self, kind: &str, border: &str) -> bool {
        means(&self.kind, kind) && means(&self.border, border)
    }

    /// Returns whether the action only plays other actions.
    pub fn is_sequence(&self) -> bool {
        self.pose_sequences.is_empty() && !self.references.is_empty()
    }

    pub fn poses(&self) -> impl Iterator<Item = &ShimejiPose> {
        self.pose_sequences.iter().flat_map(|take| &take.poses)
    }
}

impl ShimejiPose {
    pub fn ticks(&self) -> f32 {
        self.duration.unwrap_or(USUAL_TICKS).max(1.0)
    }

    fn read(element: XmlElement) -> Option<Self> {
        Some(Self {
            image: element.get("Image")?.to_owned(),
            image_right: element.get("ImageRight").map(str::to_owned),
            anchor: element.pair("ImageAnchor"),
            velocity: element.pair("Velocity").unwrap_or_default(),
            duration: element.number("Duration"),
        })
    }
}

/// Holds all the actions in a Shimeji's `actions.xml`.
pub struct ActionList {
    pub actions: Vec<ShimejiAction>,
    /// This maps each name, in lower case, to its index in `actions`.
    by_name: HashMap<String, usize>,
}

impl ActionList {
    pub fn read(mascot: XmlElement) -> Self {
        let elements = mascot.children("ActionList").flat_map(|list| list.children("Action"));
        let actions: Vec<ShimejiAction> = elements.map(ShimejiAction::read).collect();
        let by_name = actions.iter().enumerate().rev().map(|(index, action)| (action.name.to_lowercase(), index));
        Self { by_name: by_name.collect(), actions }
    }

    /// Returns the indices of the actions with poses that `name` plays, in order. It may be one itself.
    pub fn steps(&self, name: &str) -> Vec<usize> {
        let mut steps = Vec::new();
        let mut unread = vec![name];
        for _ in 0..MOST_STEPS {
            let Some(name) = unread.pop() else { break };
            let Some(&index) = self.by_name.get(&name.to_lowercase()) else { continue };
            steps.extend((!self.actions[index].pose_sequences.is_empty()).then_some(index));
            unread.extend(self.actions[index].references.iter().take(MOST_STEPS).rev().map(String::as_str));
        }
        steps
    }
}

/// Returns how often each action is chosen, first or after another, by its name.
pub fn frequencies(mascot: XmlElement) -> BTreeMap<String, f32> {
    let mut frequencies = BTreeMap::new();
    for behaviour in mascot.descendants().filter(|part| part.is("Behavior") || part.is("BehaviorReference")) {
        let action = behaviour.get("Action").or(behaviour.get("Name")).unwrap_or_default();
        *frequencies.entry(action.to_owned()).or_default() += behaviour.number("Frequency").unwrap_or(0.0).max(0.0);
    }
    frequencies
}
