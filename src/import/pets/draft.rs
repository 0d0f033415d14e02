//! A pack of ours in the making. Its `pet.toml` has a line for each frame, so that its owner can edit it.

use std::collections::BTreeMap;

use toml::Value;

use crate::{
    companion::species::{Animation, Facing, Gait},
    content::pack::{MANIFEST, PACK_FORMAT, key_of},
    locale::Language,
};

/// A pet at rest shows no more frames than the built-in ones do: one in this long, on average.
const RESTING_FRAME_MS: usize = 600;
const LONGEST_PAUSE_MS: usize = 8000;
/// A resting pet looks about between frames, and a clip of one frame costs no repaint.
const STILL_FRAME_MS: u16 = 1000;
const SLEEPING_FRAME_MS: u16 = 3000;

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub image: String,
    pub rect: Option<[u32; 4]>,
    pub mirrored: Option<String>,
    pub mirrored_rect: Option<[u32; 4]>,
    pub anchor: [i32; 2],
    pub ms: u16,
    pub speed: Option<u16>,
}

pub struct Draft<'a> {
    pub name: &'a str,
    pub faces: Facing,
    pub gait: Gait,
    /// For frames without one.
    pub speed: u16,
    pub clips: BTreeMap<Animation, Vec<Frame>>,
    pub weights: BTreeMap<Animation, u16>,
    pub pictures: Vec<(String, Vec<u8>)>,
}

impl Draft<'_> {
    pub fn into_files(self) -> Vec<(String, Vec<u8>)> {
        let mut lines = vec![
            format!("format = {PACK_FORMAT}"),
            "art = \"smooth\"".to_owned(),
            format!("faces = \"{}\"", key_of(self.faces)),
            format!("gait = \"{}\"", key_of(self.gait)),
            "\n[name]".to_owned(),
        ];
        lines.extend(Language::ALL.map(|language| format!("{} = {}", language.tag(), Value::from(self.name))));
        lines.push(format!("\n[stages.adult]\nspeed = {}", self.speed));
        for (animation, mut frames) in self.clips {
            calm(animation, &mut frames);
            lines.push(format!("\n[stages.adult.animations.{}]", key_of(animation)));
            lines.extend(self.weights.get(&animation).map(|weight| format!("weight = {weight}")));
            lines.push(format!("frames = [\n{}]", frames.iter().map(Frame::line).collect::<String>()));
        }
        [(MANIFEST.to_owned(), (lines.join("\n") + "\n").into_bytes())].into_iter().chain(self.pictures).collect()
    }
}

impl Frame {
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

/// Makes resting cheap. A lively clip keeps its pace, and pauses on its first frame.
fn calm(animation: Animation, frames: &mut [Frame]) {
    let is_rest = animation.is_rest();
    let length: usize = frames.iter().map(|frame| usize::from(frame.ms)).sum();
    let pause = (frames.len() * RESTING_FRAME_MS).saturating_sub(length).min(LONGEST_PAUSE_MS);
    match frames {
        _ if animation == Animation::Sleep => frames.iter_mut().for_each(|frame| frame.ms = SLEEPING_FRAME_MS),
        [only] if is_rest => only.ms = STILL_FRAME_MS,
        [first, ..] if is_rest => first.ms = first.ms.saturating_add(pause as u16),
        _ => {}
    }
}

/// For a report: each name once, and not too many for a line. The locale files leave out a list that is `none`.
pub fn list<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const MOST: usize = 30;
    const LONGEST: usize = 60;
    let mut kept: Vec<String> = Vec::new();
    for name in names {
        let name = name.chars().filter(|letter| !letter.is_control()).take(LONGEST).collect();
        if kept.len() == MOST {
            return kept.join(", ") + "...";
        } else if !kept.contains(&name) {
            kept.push(name);
        }
    }
    if kept.is_empty() { "none".to_owned() } else { kept.join(", ") }
}
