//! Converts a Shimeji desktop mascot. Its actions are mapped onto our animations, and none of its scripts is run.

mod frames;
mod heading;
mod layout;
mod roles;
mod script;
mod xml;

use std::collections::{BTreeMap, BTreeSet};

use base::{files::bundle::Bundle, locale::Message, msg};

pub use self::layout::{ShimejiFiles, find, is_picture_folder};
use self::{
    frames::{FrameCollector, SkipReason, USUAL_SPEED},
    script::ActionList,
    xml::XmlElement,
};
use super::{
    ConvertError, ConvertedPet,
    pack_builder::{FrameSpec, PackBuilder},
    report::join_names,
};
use crate::companion::species::{Animation, Gait};

/// A character that has no XML of its own gets these actions and behaviours.
const STANDARD: &[u8] = include_bytes!("../../../../assets/import/shimeji.xml");
/// At most this many actions are tried for one animation. It bounds the work on a file with thousands of broken
/// actions.
const MOST_TRIES: usize = 16;

/// Records which action plays each of our animations, and why others could not. Actions go by their indices.
#[derive(Default)]
struct ActionAssignment {
    clips: BTreeMap<Animation, Vec<FrameSpec>>,
    assigned_actions: BTreeMap<Animation, usize>,
    skip_reasons: BTreeMap<usize, SkipReason>,
}

pub fn convert(bundle: &Bundle, layout: &ShimejiFiles, name: &str) -> Result<ConvertedPet, ConvertError> {
    let script = match &layout.actions {
        Some(file) => read_xml(bundle, file, ActionList::read)?,
        None => xml::read(STANDARD, "", ActionList::read)?,
    };
    let frequencies = match (&layout.actions, &layout.behaviours) {
        (Some(_), Some(file)) => read_xml(bundle, file, script::frequencies)?,
        (Some(_), None) => BTreeMap::new(),
        (None, _) => xml::read(STANDARD, "", script::frequencies)?,
    };
    let mut frames = FrameCollector::new(bundle, &layout.frames, &script)?;

    let mut assignment = ActionAssignment::default();
    for (animation, candidates) in roles::candidates(&script, &frequencies) {
        assignment.assign_first_usable(animation, &candidates, &script, &mut frames);
    }
    let headings = heading::orient(&mut assignment.clips);
    assignment.fill_gaps(&script, &mut frames);
    if !assignment.clips.contains_key(&Animation::Idle) {
        let folder = bundle.display_path(&layout.frames);
        return Err(match assignment.skip_reasons.values().any(|&reason| reason == SkipReason::TooLarge) {
            true => ConvertError::FramesTooBig { folder },
            false => ConvertError::NoFrames { folder },
        });
    }

    let report = assignment.report(name, &script, &frames);
    let builder = PackBuilder {
        name,
        faces: headings.usual,
        facing_overrides: headings.exceptions,
        gait: if assignment.clips.contains_key(&Animation::Move) { Gait::Clamber } else { Gait::Lie },
        speed: USUAL_SPEED,
        weights: roles::weights(&script, &frequencies, &assignment.assigned_actions),
        clips: assignment.clips,
        pictures: frames.pictures,
    };
    Ok(ConvertedPet { files: builder.into_files(), report })
}

fn read_xml<T>(bundle: &Bundle, file: &str, take: impl FnOnce(XmlElement) -> T) -> Result<T, ConvertError> {
    xml::read(&bundle.read(file, xml::LARGEST_FILE)?.unwrap_or_default(), &bundle.display_path(file), take)
}

impl ActionAssignment {
    /// Gives `animation` to the first of `candidates` that can play it.
    fn assign_first_usable(
        &mut self,
        animation: Animation,
        candidates: &[usize],
        script: &ActionList,
        frames: &mut FrameCollector,
    ) {
        for &index in candidates.iter().take(MOST_TRIES) {
            let action = &script.actions[index];
            let poses = roles::poses(animation, action);
            match frames.clip(animation, action, &poses) {
                Ok(clip) => {
                    self.clips.insert(animation, clip);
                    self.assigned_actions.insert(animation, index);
                    return;
                }
                Err(reason) if !poses.is_empty() => drop(self.skip_reasons.insert(index, reason)),
                Err(_) => {}
            }
        }
    }

    /// Fills in missing animations. A pet without a pose for resting stops in the one that it travels in.
    fn fill_gaps(&mut self, script: &ActionList, frames: &mut FrameCollector) {
        use Animation::{Ceiling, Climb, Cling, Dragged, Hang, Idle, Move, Sit};
        if !self.clips.contains_key(&Dragged) {
            let is_pinched = |index: &usize| script.actions[*index].class == "Dragged";
            self.assign_first_usable(
                Dragged,
                &(0..script.actions.len()).filter(is_pinched).collect::<Vec<_>>(),
                script,
                frames,
            );
        }
        for (rest, other) in [(Idle, Move), (Idle, Sit), (Cling, Climb), (Hang, Ceiling)] {
            if let Some(mut first) = self.clips.get(&other).map(|clip| clip[0].clone()) {
                first.speed = first.speed.map(i32::abs);
                self.clips.entry(rest).or_insert_with(|| vec![first]);
            }
        }
    }

    fn report(&self, name: &str, script: &ActionList, frames: &FrameCollector) -> Vec<Message> {
        let taken: BTreeSet<usize> = self.assigned_actions.values().copied().collect();
        let single = || script.actions.iter().enumerate().filter(|(_, action)| !action.is_sequence());
        let left_out = |reason: Option<SkipReason>| {
            let actions =
                single().filter(|(index, _)| !taken.contains(index) && self.skip_reasons.get(index).copied() == reason);
            join_names(actions.map(|(_, action)| action.name.as_str()))
        };
        let wanted = single().filter(|(index, _)| taken.contains(index) || self.skip_reasons.contains_key(index));
        let images = wanted.flat_map(|(_, action)| action.poses()).map(|pose| pose.image.as_str());
        let report = msg!(
            "pets-report",
            name = join_names([name]),
            took = join_names(taken.iter().map(|&index| script.actions[index].name.as_str())),
            unplayable = left_out(None),
            unpictured = left_out(Some(SkipReason::MissingPictures)),
            oversized = left_out(Some(SkipReason::TooLarge)),
            missing =
                join_names(images.filter(|image| frames.is_missing(image)).map(|image| image.trim_start_matches('/'))),
        );
        let sequences = Vec::from_iter(script.actions.iter().filter(|it| it.is_sequence()).map(|it| it.name.as_str()));
        let chained = (!sequences.is_empty()).then(|| msg!("pets-sequences", names = join_names(sequences)));
        [report].into_iter().chain(chained).collect()
    }
}
