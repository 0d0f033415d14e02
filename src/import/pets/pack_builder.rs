//! Writes a converted pet as a pack of ours. Its `pet.toml` has a line for each frame, so that its owner can edit it.

use std::collections::BTreeMap;

use base::locale::Language;
use toml::Value;

use crate::{
    companion::species::{Animation, Facing, Gait},
    content::manifest::{MANIFEST, PACK_FORMAT, manifest_key},
};

/// A pet at rest shows no more frames than the built-in ones do: one in this long, on average.
const RESTING_FRAME_MS: usize = 600;
/// A resting clip whose frames last this long on average is calm enough as it is.
const CALM_FRAME_MS: usize = 500;
const LONGEST_PAUSE_MS: usize = 8000;
/// A resting pet looks about between frames, and a clip of one frame costs no repaint.
const STILL_FRAME_MS: u16 = 1000;
const SLEEPING_FRAME_MS: u16 = 3000;

/// Describes one frame as it will be written to `pet.toml`.
#[derive(Clone, Debug, Default)]
pub struct FrameSpec {
    pub image: String,
    pub rect: Option<[u32; 4]>,
    pub mirrored: Option<String>,
    pub mirrored_rect: Option<[u32; 4]>,
    pub anchor: [i32; 2],
    pub ms: u16,
    /// Below zero, it is a step back.
    pub speed: Option<i32>,
}

/// Holds a converted pet until it is written as a pack's files.
pub struct PackBuilder<'a> {
    pub name: &'a str,
    pub faces: Facing,
    /// These animations look another way than `faces`.
    pub facing_overrides: BTreeMap<Animation, Facing>,
    pub gait: Gait,
    /// This applies to the frames that have no speed of their own.
    pub speed: u16,
    pub clips: BTreeMap<Animation, Vec<FrameSpec>>,
    pub weights: BTreeMap<Animation, u16>,
    pub pictures: Vec<(String, Vec<u8>)>,
}

impl PackBuilder<'_> {
    /// Returns the name and bytes of each file, with `pet.toml` first.
    pub fn into_files(self) -> Vec<(String, Vec<u8>)> {
        let mut lines = vec![
            format!("format = {PACK_FORMAT}"),
            "art = \"smooth\"".to_owned(),
            format!("faces = \"{}\"", manifest_key(self.faces)),
            format!("gait = \"{}\"", manifest_key(self.gait)),
            "\n[name]".to_owned(),
        ];
        lines.extend(Language::ALL.map(|language| format!("{} = {}", language.tag(), Value::from(self.name))));
        lines.push(format!("\n[stages.adult]\nspeed = {}", self.speed));
        for (animation, mut frames) in self.clips {
            slow_down_resting(animation, &mut frames);
            lines.push(format!("\n[stages.adult.animations.{}]", manifest_key(animation)));
            lines.extend(self.weights.get(&animation).map(|weight| format!("weight = {weight}")));
            lines.extend(
                self.facing_overrides.get(&animation).map(|faces| format!("faces = \"{}\"", manifest_key(faces))),
            );
            lines.push(format!("frames = [\n{}]", frames.iter().map(FrameSpec::line).collect::<String>()));
        }
        [(MANIFEST.to_owned(), (lines.join("\n") + "\n").into_bytes())].into_iter().chain(self.pictures).collect()
    }
}

impl FrameSpec {
    fn line(&self) -> String {
        let fields = [
            Some(format!("image = {:?}", self.image)),
            self.rect.map(|rect| format!("rect = {rect:?}")),
            self.mirrored.as_ref().map(|image| format!("mirrored = {image:?}")),
            self.mirrored_rect.map(|rect| format!("mirrored_rect = {rect:?}")),
            Some(format!("anchor = {:?}, ms = {}", self.anchor, self.ms)),
            self.speed.map(|speed| format!("speed = {speed}")),
        ];
        format!("  {{ {} }},\n", fields.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}

/// Lengthens the frames of a resting animation, so that a pet at rest costs few repaints. A lively clip keeps its pace,
/// and pauses on its first frame.
fn slow_down_resting(animation: Animation, frames: &mut [FrameSpec]) {
    let is_rest = animation.is_rest();
    let length: usize = frames.iter().map(|frame| usize::from(frame.ms)).sum();
    let is_lively = length < frames.len() * CALM_FRAME_MS;
    let pause = (frames.len() * RESTING_FRAME_MS).saturating_sub(length).min(LONGEST_PAUSE_MS);
    match frames {
        _ if animation == Animation::Sleep => frames.iter_mut().for_each(|frame| frame.ms = SLEEPING_FRAME_MS),
        [only] if is_rest => only.ms = STILL_FRAME_MS,
        [first, ..] if is_rest && is_lively => first.ms = first.ms.saturating_add(pause as u16),
        _ => {}
    }
}
