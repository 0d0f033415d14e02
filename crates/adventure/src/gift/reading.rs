//! Reads a packed gift, or a folder with a `gift.toml` and photos.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use base::{
    files::{
        bundle::Bundle,
        folder::decode_png,
        photos,
        text_file::{SMALL_FILE, TomlFile},
    },
    locale::Message,
    msg,
};
use image::RgbaImage;
use kit::game::Services;
use serde::Deserialize;

use super::{
    Edition, Gift, PEOPLE, PLAN_FILE, Plan, picture_file, picture_sizes,
    plan::{FORMAT, Mistake},
    spelling::Choices,
};
use crate::{
    photo,
    rules::Story,
    story::{VIEW, looks_of, story},
};

const LARGEST_PICTURE_FILE: u64 = 4 << 20;
/// A flood of mistakes would hide the first.
const MOST_MISTAKES: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rigour {
    /// For a draft, whose codes may be half typed.
    Lenient,
    Strict,
}

#[derive(Deserialize)]
struct Versioned {
    format: Option<i64>,
}

/// The folder, with its slash, of the `gift.toml` that lies least deep.
fn root_of(bundle: &Bundle) -> Option<&str> {
    let split = bundle.files().iter().map(|file| file.split_at(file.rfind('/').map_or(0, |slash| slash + 1)));
    split.filter(|(_, name)| name.eq_ignore_ascii_case(PLAN_FILE)).map(|(root, _)| root).min_by_key(|root| root.len())
}

pub fn holds_gift(bundle: &Bundle) -> bool {
    root_of(bundle).is_some()
}

fn open_plan(bundle: &Bundle) -> Result<(Plan, TomlFile), Message> {
    let path = within(bundle, PLAN_FILE);
    let bytes = bundle.read(&path, SMALL_FILE)?.ok_or_else(|| msg!("file-missing", file = bundle.name_of(&path)))?;
    let file = TomlFile::new(&bytes, &bundle.name_of(&path))?;
    match file.parse::<Versioned>()?.format {
        Some(format) if format > FORMAT.into() => Err(file.blame("format", msg!("gift-too-new", format = format))),
        Some(..1) => Err(file.blame("format", msg!("gift-bad-format"))),
        _ => match file.parse::<Choices>()?.first_mistake() {
            Some((key, mistake)) => Err(file.blame(&key, mistake)),
            None => Ok((file.parse()?, file)),
        },
    }
}

/// The files on disk that the gift in `bundle` is made from.
pub fn sources_of(bundle: &Bundle) -> Vec<PathBuf> {
    let photos = open_plan(bundle).map(|(plan, _)| plan.photos).unwrap_or_default().into_values();
    let pictures = picture_sizes(&story()).into_keys().map(|key| picture_file(&key));
    let files = [PLAN_FILE.to_owned()].into_iter().chain(photos).chain(pictures);
    files.filter_map(|file| bundle.source_of(&within(bundle, &file)).map(Path::to_owned)).collect()
}

/// The path of a file that lies beside `gift.toml`.
fn within(bundle: &Bundle, file: &str) -> String {
    format!("{}{}", root_of(bundle).unwrap_or_default(), file.trim())
}

/// Without reading the pictures. A file that cannot be read is from the story's own giver.
pub fn giver_of(file: &Path) -> String {
    let plan = Bundle::open(file).and_then(|bundle| open_plan(&bundle));
    let named = plan.ok().map(|(plan, _)| super::spelling::tidy(&plan.giver, false)).filter(|name| !name.is_empty());
    named.or_else(|| story().values.remove("giver")).unwrap_or_default()
}

impl Gift {
    /// Photos are converted. An error has at least one mistake.
    pub fn read(bundle: &Bundle, rigour: Rigour, services: &dyn Services) -> Result<Self, Vec<Message>> {
        let story = story();
        let (mut plan, file) = open_plan(bundle).map_err(|mistake| vec![mistake])?;
        let require_none = |mut mistakes: Vec<Mistake>| {
            mistakes.truncate(MOST_MISTAKES);
            if mistakes.is_empty() { Ok(()) } else { Err(file.blame_all(mistakes)) }
        };
        let is_strict = rigour == Rigour::Strict;
        require_none(
            [unknown_names(&plan, &story), if is_strict { plan.mistakes(&story) } else { Vec::new() }].concat(),
        )?;
        require_none(unheeded(&plan, bundle))?;
        // Converting is slow, so a photo that is past a limit is refused before any other is begun.
        let unfit = plan.photos.iter().filter_map(|(key, photo)| {
            let mistake = read_photo(bundle, photo).and_then(|bytes| services.check_photo(&bytes, photo)).err()?;
            Some((format!("photos.{key}"), mistake))
        });
        require_none(unfit.collect())?;

        let mut pictures = BTreeMap::new();
        let mut mistakes = Vec::new();
        for (key, size) in picture_sizes(&story) {
            match picture(bundle, &plan, &key, size, services) {
                Ok(found) => pictures.extend(found.map(|picture| (key, picture))),
                Err(mistake) if plan.photos.contains_key(&key) => mistakes.push((format!("photos.{key}"), mistake)),
                Err(mistake) => return Err(vec![mistake]),
            }
        }
        require_none(mistakes)?;
        (plan.photos, plan.crops) = Default::default();
        Ok(Self { plan, pictures })
    }

    /// As `read`, with only the first mistake.
    pub fn open(file: &Path, rigour: Rigour, services: &dyn Services) -> Result<Self, Message> {
        Self::read(&Bundle::open(file)?, rigour, services).map_err(|mut mistakes| mistakes.swap_remove(0))
    }
}

impl Edition {
    /// Reads a gift as `Gift::read` does, and then makes sure that every prop can be reached.
    pub fn read_playable(bundle: &Bundle, services: &dyn Services) -> Result<Self, Vec<Message>> {
        let edition = Self::of(Gift::read(bundle, Rigour::Strict, services)?);
        let misplaced = edition.misplaced();
        if misplaced.is_empty() {
            return Ok(edition);
        }
        let (_, file) = open_plan(bundle).map_err(|mistake| vec![mistake])?;
        Err(misplaced.iter().map(|it| file.blame(&format!("props.{}.{}", it.scene, it.prop), it.message())).collect())
    }
}

fn unknown_names(plan: &Plan, story: &Story) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    let mut require = |table: &str, names: Vec<&String>, known: Vec<String>| {
        for name in names.into_iter().filter(|name| !known.contains(name)).take(MOST_MISTAKES) {
            mistakes.push((format!("{table}.{name}"), msg!("value-unknown", name = name, known = known.join(", "))));
        }
    };
    let pictures = Vec::from_iter(picture_sizes(story).into_keys());
    require("photos", plan.photos.keys().collect(), pictures.clone());
    require("crops", plan.crops.keys().collect(), pictures);
    require("presents", plan.presents.keys().collect(), story.gifts().map(|it| story[it].id.clone()).collect());
    require("props", plan.props.keys().collect(), story.rooms().map(|it| story[it].id.clone()).collect());
    for (scene, moved) in plan.props.iter().filter_map(|(name, moved)| Some((story.scene_named(name)?, moved))) {
        let known = story[scene].movables().into_iter().map(|name| story[name].clone());
        require(&format!("props.{}", story[scene].id), moved.keys().collect(), known.collect());
    }
    for (who, look) in PEOPLE.into_iter().zip([plan.player_look, plan.giver_look]) {
        if !(1..=looks_of(who)).contains(&look) {
            mistakes.push((format!("{who}_look"), msg!("gift-bad-look", most = looks_of(who))));
        }
    }
    mistakes
}

/// What would otherwise be passed over or changed without a word.
fn unheeded(plan: &Plan, bundle: &Bundle) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for (name, crop) in &plan.crops {
        let key = format!("crops.{name}");
        if !plan.photos.contains_key(name) {
            mistakes.push((key.clone(), msg!("gift-needs-photo", key = key, name = name)));
        } else if ![crop.x, crop.y].iter().all(|share| (0.0..=1.0).contains(share))
            || !(1.0..f32::INFINITY).contains(&crop.zoom)
        {
            mistakes.push((key, msg!("gift-bad-crop")));
        }
    }
    // The one who receives a packed gift could not mend this, and the gift plays well without those moves.
    if bundle.is_folder() {
        let has_picture =
            |room: &str| plan.photos.contains_key(room) || bundle.find(&within(bundle, &picture_file(room))).is_some();
        let moved = plan.props.iter().filter(|(_, shifts)| shifts.values().any(|shift| *shift != [0, 0]));
        for (room, _) in moved.filter(|(room, _)| !has_picture(room)) {
            let key = format!("props.{room}");
            mistakes.push((key.clone(), msg!("gift-needs-photo", key = key, name = room)));
        }
    }
    mistakes
}

fn read_photo(bundle: &Bundle, photo: &str) -> Result<Vec<u8>, Message> {
    let path = bundle.find(&within(bundle, photo)).ok_or_else(|| msg!("gift-photo-missing", file = photo))?;
    Ok(bundle.read(path, photos::LARGEST_FILE)?.unwrap_or_default())
}

fn picture(
    bundle: &Bundle,
    plan: &Plan,
    key: &str,
    size: [u32; 2],
    services: &dyn Services,
) -> Result<Option<RgbaImage>, Message> {
    if let Some(photo) = plan.photos.get(key) {
        let bytes = read_photo(bundle, photo)?;
        let photo = services.decode_photo(&bytes, photo)?;
        let crop = plan.crops.get(key).copied().unwrap_or_default();
        return Ok(Some(if size == VIEW { photo::room(&photo, crop) } else { photo::portrait(&photo, crop) }));
    }
    let path = within(bundle, &picture_file(key));
    let Some(bytes) = bundle.read(&path, LARGEST_PICTURE_FILE)? else { return Ok(None) };
    let picture = decode_png(&bytes, &bundle.name_of(&path), VIEW[0])?;
    match <[u32; 2]>::from(picture.dimensions()) == size {
        true => Ok(Some(picture)),
        false => Err(msg!("gift-picture-size", file = bundle.name_of(&path), width = size[0], height = size[1])),
    }
}
