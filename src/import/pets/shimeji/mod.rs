//! Converts a Shimeji desktop mascot. Its actions are mapped onto our animations, and none of its scripts is run.

mod frames;
mod heading;
mod layout;
mod roles;
mod script;
mod xml;

use std::collections::{BTreeMap, BTreeSet};

use base::{files::bundle::Bundle, locale::Message, msg};

pub use self::layout::{Layout, find, is_picture_folder};
use self::{
    frames::{Frames, Lack, USUAL_SPEED},
    script::Script,
    xml::Element,
};
use super::{
    Converted,
    draft::{Draft, Frame, list},
};
use crate::{
    companion::species::{Animation, Gait},
    content::pack::FURTHEST_FROM_ANCHOR,
};

/// A character that has no XML of its own gets these actions and behaviours.
const STANDARD: &[u8] = include_bytes!("../../../../assets/import/shimeji.xml");
/// At most this many actions are tried for one animation. It bounds the work on a file with thousands of broken
/// actions.
const MOST_TRIES: usize = 16;

/// Records which action plays each of our animations, and why others could not. Actions go by their indices.
#[derive(Default)]
struct Casting {
    clips: BTreeMap<Animation, Vec<Frame>>,
    cast: BTreeMap<Animation, usize>,
    lacks: BTreeMap<usize, Lack>,
}

pub fn convert(bundle: &Bundle, layout: &Layout, name: &str) -> Result<Converted, Message> {
    let script = match &layout.actions {
        Some(file) => read_xml(bundle, file, Script::read)?,
        None => xml::read(STANDARD, "", Script::read)?,
    };
    let frequencies = match (&layout.actions, &layout.behaviours) {
        (Some(_), Some(file)) => read_xml(bundle, file, script::frequencies)?,
        (Some(_), None) => BTreeMap::new(),
        (None, _) => xml::read(STANDARD, "", script::frequencies)?,
    };
    let mut frames = Frames::new(bundle, &layout.frames, &script)?;

    let mut casting = Casting::default();
    for (animation, candidates) in roles::candidates(&script, &frequencies) {
        casting.audition(animation, &candidates, &script, &mut frames);
    }
    let headings = heading::orient(&mut casting.clips);
    casting.fill_gaps(&script, &mut frames);
    if !casting.clips.contains_key(&Animation::Idle) {
        let folder = bundle.name_of(&layout.frames);
        return Err(match casting.lacks.values().any(|&lack| lack == Lack::Room) {
            true => msg!("pets-frames-too-big", folder = folder, limit = FURTHEST_FROM_ANCHOR),
            false => msg!("pets-no-frames", folder = folder),
        });
    }

    let report = casting.report(name, &script, &frames);
    let draft = Draft {
        name,
        faces: headings.usual,
        own_faces: headings.exceptions,
        gait: if casting.clips.contains_key(&Animation::Move) { Gait::Clamber } else { Gait::Lie },
        speed: USUAL_SPEED,
        weights: roles::weights(&script, &frequencies, &casting.cast),
        clips: casting.clips,
        pictures: frames.pictures,
    };
    Ok(Converted { files: draft.into_files(), report })
}

fn read_xml<T>(bundle: &Bundle, file: &str, take: impl FnOnce(Element) -> T) -> Result<T, Message> {
    xml::read(&bundle.read(file, xml::LARGEST_FILE)?.unwrap_or_default(), &bundle.name_of(file), take)
}

impl Casting {
    /// Gives `animation` to the first of `candidates` that can play it.
    fn audition(&mut self, animation: Animation, candidates: &[usize], script: &Script, frames: &mut Frames) {
        for &index in candidates.iter().take(MOST_TRIES) {
            let action = &script.actions[index];
            let poses = roles::poses(animation, action);
            match frames.clip(animation, action, &poses) {
                Ok(clip) => {
                    self.clips.insert(animation, clip);
                    self.cast.insert(animation, index);
                    return;
                }
                Err(lack) if !poses.is_empty() => drop(self.lacks.insert(index, lack)),
                Err(_) => {}
            }
        }
    }

    /// Fills in missing animations. A pet without a pose for resting stops in the one that it travels in.
    fn fill_gaps(&mut self, script: &Script, frames: &mut Frames) {
        use Animation::{Ceiling, Climb, Cling, Dragged, Hang, Idle, Move, Sit};
        if !self.clips.contains_key(&Dragged) {
            let is_pinched = |index: &usize| script.actions[*index].class == "Dragged";
            self.audition(Dragged, &(0..script.actions.len()).filter(is_pinched).collect::<Vec<_>>(), script, frames);
        }
        for (rest, other) in [(Idle, Move), (Idle, Sit), (Cling, Climb), (Hang, Ceiling)] {
            if let Some(mut first) = self.clips.get(&other).map(|clip| clip[0].clone()) {
                first.speed = first.speed.map(i32::abs);
                self.clips.entry(rest).or_insert_with(|| vec![first]);
            }
        }
    }

    fn report(&self, name: &str, script: &Script, frames: &Frames) -> Vec<Message> {
        let taken: BTreeSet<usize> = self.cast.values().copied().collect();
        let single = || script.actions.iter().enumerate().filter(|(_, action)| !action.is_sequence());
        let left_out = |lack: Option<Lack>| {
            let actions =
                single().filter(|(index, _)| !taken.contains(index) && self.lacks.get(index).copied() == lack);
            list(actions.map(|(_, action)| action.name.as_str()))
        };
        let wanted = single().filter(|(index, _)| taken.contains(index) || self.lacks.contains_key(index));
        let images = wanted.flat_map(|(_, action)| action.poses()).map(|pose| pose.image.as_str());
        let report = msg!(
            "pets-report",
            name = list([name]),
            took = list(taken.iter().map(|&index| script.actions[index].name.as_str())),
            unplayable = left_out(None),
            unpictured = left_out(Some(Lack::Pictures)),
            oversized = left_out(Some(Lack::Room)),
            missing = list(images.filter(|image| frames.is_missing(image)).map(|image| image.trim_start_matches('/'))),
        );
        let sequences = Vec::from_iter(script.actions.iter().filter(|it| it.is_sequence()).map(|it| it.name.as_str()));
        let chained = (!sequences.is_empty()).then(|| msg!("pets-sequences", names = list(sequences)));
        [report].into_iter().chain(chained).collect()
    }
}
