//! Loads a species at one stage from its pack: a folder with `pet.toml` and pictures.

use std::{
    borrow::Cow,
    collections::{BTreeMap, HashMap},
    io::Cursor,
    path::{Component, Path},
    time::Duration,
};

use image::{ImageReader, Limits, RgbaImage};

pub use super::manifest::{Art, PACK_FORMAT};
use super::{
    asset,
    manifest::{FrameEntry, Manifest, StageEntry, Versioned},
    text_file::{parse_toml, read_bytes},
};
use crate::{
    companion::{
        behaviour::Pose,
        pet::{Kind, Stage},
        species::{Animation, Beat, Body, Clips, Facing, Gait},
    },
    geometry::Rect,
    locale::{Language, Message, msg},
    sprite::Sprite,
    theme::Color,
};

pub const LARGEST_FILE: u64 = 64 << 20;
pub const LONGEST_IMAGE_SIDE: u32 = 8192;
/// A frame may reach this far from its anchor, which keeps a pet's window smaller than a screen.
pub const FURTHEST_FROM_ANCHOR: i32 = 512;
/// Faster frames would cost more than they show.
const SHORTEST_FRAME_MS: u16 = 20;

#[derive(Clone, Debug)]
struct Frame {
    sprite: Sprite,
    ghost: Option<Sprite>,
    mirrored: Option<Sprite>,
    beat: Beat,
}

/// Every frame of one species at one stage.
#[derive(Clone, Debug)]
pub struct Costume {
    pub art: Art,
    /// Colours that shine at night, untouched by the ghost filter.
    pub lights: Vec<Color>,
    /// `None` if it is never mirrored.
    faces: Option<Facing>,
    gait: Gait,
    frames: Clips<Frame>,
    weights: BTreeMap<Animation, u16>,
}

type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Option<Cow<'static, [u8]>>, Message>;

impl Costume {
    pub fn built_in(kind: &Kind) -> Result<Self, Message> {
        let species = &kind.species;
        Self::read(kind, &|file| Ok(asset(&format!("pets/{species}/{file}"))))
    }

    /// A built-in species, or else the pack in `packs/<species>`.
    pub fn load(packs: &Path, kind: &Kind) -> Result<Self, Message> {
        let species = &kind.species;
        if asset(&format!("pets/{species}/pet.toml")).is_some() {
            return Self::built_in(kind);
        }
        Self::read(kind, &|file| {
            let inside = Path::new(species).join(file);
            if !inside.components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(msg!("pack-path-outside", pack = species, file = file));
            }
            Ok(read_bytes(&packs.join(inside), LARGEST_FILE)?.map(Cow::Owned))
        })
    }

    /// One picture for everything.
    pub fn still(sprite: Sprite) -> Self {
        let beat = Beat { duration: Duration::from_secs(1), speed: 30.0 };
        let frames = Clips::still(Frame { sprite, ghost: None, mirrored: None, beat });
        let (lights, weights) = Default::default();
        Self { art: Art::Pixel, lights, faces: Some(Facing::Right), gait: Gait::Swim, frames, weights }
    }

    fn read(kind: &Kind, read_file: ReadFile) -> Result<Self, Message> {
        let (pack, stage) = (&kind.species, kind.stage);
        let mut files = PackFiles { pack, read_file, images: HashMap::new(), swaps: HashMap::new() };
        let (bytes, manifest_name) = (files.bytes("pet.toml")?, format!("{pack}/pet.toml"));
        let Versioned { format } = parse_toml(&bytes, &manifest_name)?;
        if format > PACK_FORMAT {
            return Err(msg!("pack-too-new", pack = pack));
        }
        let manifest: Manifest = parse_toml(&bytes, &manifest_name)?;
        let no_idle = || msg!("pack-no-idle", pack = pack);
        let mut stages = manifest.stages.range(stage..).chain(manifest.stages.iter().rev());
        let (_, entry) = stages.next().ok_or_else(no_idle)?;

        if kind.shiny {
            files.swaps = manifest.shiny.clone();
        }
        let mut clips = BTreeMap::new();
        for (&animation, clip) in &entry.animations {
            let incomplete =
                || msg!("pack-bad-animation", pack = pack, animation = format!("{animation:?}").to_lowercase());
            let frames = clip.to_frames(entry).ok_or_else(incomplete)?;
            clips.insert(animation, frames.iter().map(|frame| files.frame(frame, entry)).collect::<Result<_, _>>()?);
        }
        let frames = Clips::new(clips).ok_or_else(no_idle)?;
        let weights =
            entry.animations.iter().filter_map(|(&animation, clip)| Some((animation, clip.weight?))).collect();
        let Manifest { art, faces, gait, lights, .. } = manifest;
        let awake = Self { art, lights, faces: Some(faces), gait, frames, weights };
        Ok(if stage == Stage::Dormant { awake.dormant() } else { awake })
    }

    /// Grey and asleep, whatever happens to it.
    fn dormant(self) -> Self {
        let grey =
            |frame: &Frame| Frame { sprite: frame.sprite.greyed(), ghost: None, mirrored: None, beat: frame.beat };
        let asleep =
            BTreeMap::from([(Animation::Idle, self.frames.frames(Animation::Sleep).iter().map(grey).collect())]);
        Self { faces: None, gait: Gait::Lie, frames: Clips::new(asleep).unwrap_or(self.frames), ..self }
    }

    pub fn body(&self) -> Body {
        let bounds = self.bounds(Animation::Idle, false);
        let beats = self.frames.map(|frame| frame.beat);
        let (half_width, height) = (bounds.right() as f32, -bounds.y.min(0) as f32);
        Body { gait: self.gait, half_width, height, beats, weights: self.weights.clone() }
    }

    /// Holds every frame of `animation` whichever way the pet faces. Measured from the anchor.
    pub fn bounds(&self, animation: Animation, as_ghost: bool) -> Rect {
        let sprites = self.frames.frames(animation).iter().flat_map(|frame| {
            let ghost = frame.ghost.as_ref().filter(|_| as_ghost);
            [ghost.unwrap_or(&frame.sprite)].into_iter().chain(&frame.mirrored)
        });
        let all = sprites.map(Sprite::bounds).reduce(Rect::union).unwrap_or_default();
        let half_width = all.right().max(-all.x);
        Rect::new(-half_width, all.y, 2 * half_width, all.height)
    }

    /// The first pose that looks like `pose`, so that holding a picture for two frames costs no repaint.
    pub fn first_alike(&self, pose: Pose) -> Pose {
        let frames = self.frames.frames(pose.animation);
        let index = pose.frame % frames.len();
        let Frame { sprite, ghost, mirrored, .. } = &frames[index];
        let is_alike = |other: &Frame| (&other.sprite, &other.ghost, &other.mirrored) == (sprite, ghost, mirrored);
        let is_asleep = pose.animation == Animation::Sleep;
        let animation = if is_asleep { pose.animation } else { self.frames.played_for(pose.animation) };
        Pose { animation, frame: frames[..index].iter().position(is_alike).unwrap_or(index), ..pose }
    }

    pub fn sprite(&self, pose: Pose, as_ghost: bool) -> Cow<'_, Sprite> {
        let frame = self.frames.frame(pose.animation, pose.frame);
        let ghost = frame.ghost.as_ref().filter(|_| as_ghost);
        let sprite = ghost.unwrap_or(&frame.sprite);
        // A sleeper's letters must not read backwards.
        if self.faces.is_none_or(|faces| faces == pose.facing) || pose.animation == Animation::Sleep {
            return Cow::Borrowed(sprite);
        }
        frame.mirrored.as_ref().filter(|_| ghost.is_none()).map_or_else(|| Cow::Owned(sprite.mirrored()), Cow::Borrowed)
    }
}

/// What a built-in species is called. Any other goes by its id.
pub fn species_name(species: &str, language: Language) -> String {
    let manifest = asset(&format!("pets/{species}/pet.toml")).and_then(|bytes| parse_toml::<Manifest>(&bytes, "").ok());
    manifest.and_then(|mut manifest| manifest.name.remove(language.tag())).unwrap_or_else(|| species.to_owned())
}

struct PackFiles<'a> {
    pack: &'a str,
    read_file: ReadFile<'a>,
    images: HashMap<String, RgbaImage>,
    swaps: HashMap<Color, Color>,
}

impl PackFiles<'_> {
    fn bytes(&self, file: &str) -> Result<Cow<'static, [u8]>, Message> {
        (self.read_file)(file)?.ok_or_else(|| msg!("pack-file-missing", pack = self.pack, file = file))
    }

    fn decode(&self, file: &str) -> Result<RgbaImage, Message> {
        let mut reader = ImageReader::with_format(Cursor::new(self.bytes(file)?), image::ImageFormat::Png);
        let mut limits = Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_IMAGE_SIDE), Some(LONGEST_IMAGE_SIDE));
        reader.limits(limits);
        let image =
            reader.decode().map_err(|error| msg!("pack-bad-image", pack = self.pack, file = file, cause = error))?;
        Ok(image.into_rgba8())
    }

    fn sprite(&mut self, file: &str, frame: &FrameEntry, stage: &StageEntry, flipped: bool) -> Result<Sprite, Message> {
        if !self.images.contains_key(file) {
            self.images.insert(file.to_owned(), self.decode(file)?);
        }
        let sheet = &self.images[file];
        let whole = Rect::new(0, 0, sheet.width() as i32, sheet.height() as i32);
        let rect = frame.rect(flipped).unwrap_or(whole);
        if rect.intersection(whole) != Some(rect) {
            return Err(msg!("pack-frame-outside", pack = self.pack, file = file));
        }
        let mut anchor = frame.anchor(stage, rect);
        if flipped {
            anchor.x = rect.width - anchor.x;
        }
        let sprite = Sprite::cut_from(sheet, rect, anchor).recolored(|color| *self.swaps.get(&color).unwrap_or(&color));
        if !Rect::default().grown(FURTHEST_FROM_ANCHOR).covers(sprite.bounds()) {
            return Err(msg!("pack-frame-too-big", pack = self.pack, file = file, limit = FURTHEST_FROM_ANCHOR));
        }
        Ok(sprite)
    }

    fn frame(&mut self, entry: &FrameEntry, stage: &StageEntry) -> Result<Frame, Message> {
        let duration = Duration::from_millis(entry.ms.max(SHORTEST_FRAME_MS).into());
        Ok(Frame {
            sprite: self.sprite(&entry.image, entry, stage, false)?,
            ghost: entry.ghost.as_ref().map(|file| self.sprite(file, entry, stage, false)).transpose()?,
            mirrored: entry.mirrored.as_ref().map(|file| self.sprite(file, entry, stage, true)).transpose()?,
            beat: Beat { duration, speed: entry.speed.unwrap_or(stage.speed).into() },
        })
    }
}

#[cfg(test)]
#[path = "pack_tests.rs"]
mod tests;
