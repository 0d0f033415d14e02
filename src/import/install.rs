//! Writes each thing aside, and then renames them all into the data folder.

use std::{
    collections::HashMap,
    fs,
    path::{Component, Path, PathBuf},
};

use super::{
    Fate, Files, Imported, Kind, Line, Parcel, Stopped,
    gift::StagedGift,
    moves::{Moves, write_aside},
};
use crate::{
    command::FileCommand,
    content::{
        bundle::{composed, folded, is_junk},
        figures,
        folder::{Folder, in_any_spelling},
        rooms::Source,
        themes::BUILT_IN_THEMES,
    },
    locale::{Message, msg},
    store::Paths,
};

const LONGEST_NAME: usize = 40;
const LARGEST_COPY: u64 = 64 << 20;
/// Files that begin so go with a pack, for its author's sake.
const NOTICES: [&str; 5] = ["readme", "license", "licence", "copying", "credits"];
/// Windows has no files by these names, with or without a digit.
const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "com", "lpt"];

/// The wanted files of `folder`, read one at a time.
pub fn copies(folder: &Folder, is_wanted: impl Fn(&str) -> bool) -> Files {
    let Folder::Within { bundle, prefix } = folder.clone() else { return Box::new(std::iter::empty()) };
    let is_notice = |file: &str| !file.contains('/') && NOTICES.iter().any(|it| file.to_lowercase().starts_with(it));
    let inside = bundle.files().iter().filter_map(|file| file.strip_prefix(&prefix));
    let wanted: Vec<String> = inside.filter(|file| is_wanted(file) || is_notice(file)).map(str::to_owned).collect();
    Box::new(wanted.into_iter().map(move |file| {
        let bytes = bundle.read(&format!("{prefix}{file}"), LARGEST_COPY)?;
        Ok((file, bytes.unwrap_or_default()))
    }))
}

pub struct Staged {
    kind: Kind,
    name: String,
    path: PathBuf,
    line: Line,
}

impl Staged {
    pub fn write(Parcel { kind, name, files, line }: Parcel, path: PathBuf) -> Result<Self, Stopped> {
        for file in files {
            let (file, bytes) = file?;
            if !Path::new(&file).components().all(|part| matches!(part, Component::Normal(_))) {
                return Err(msg!("pack-path-outside", pack = name, file = file).into());
            }
            let target = if file.is_empty() { path.clone() } else { path.join(file) };
            write_aside(&target, &bytes, false).map_err(Stopped::Disk)?;
        }
        Ok(Self { kind, name, path, line })
    }
}

/// Where things of one kind go.
struct Shelf {
    folder: PathBuf,
    ending: &'static str,
    /// By folded name, since some file systems would mix up `Bob` and `bob`. Ours have no path.
    taken: HashMap<String, Option<PathBuf>>,
}

impl Shelf {
    fn new(kind: Kind, paths: &Paths) -> Self {
        let (folder, ending, ours): (_, _, Vec<String>) = match kind {
            Kind::Pet => (paths.packs(), "", figures().species.iter().map(|species| species.id.clone()).collect()),
            Kind::Theme => {
                (paths.themes(), ".toml", ["auto"].iter().chain(&BUILT_IN_THEMES).map(ToString::to_string).collect())
            }
            Kind::Level => (paths.rooms(), "", Source::built_in().map(|source| source.name).collect()),
        };
        let own = folder.read_dir().into_iter().flatten().flatten();
        let own = own.map(|entry| (folded(&entry.file_name().to_string_lossy()), Some(entry.path())));
        let taken = own.chain(ours.into_iter().map(|name| (name + ending, None))).collect();
        Self { folder, ending, taken }
    }

    /// Returns the name that it goes by, and whether it was there already.
    fn put(&mut self, staged: &Staged, moves: &mut Moves) -> Result<(String, Fate), Message> {
        let (wanted, mut number) = (safe_name(&staged.name), 1);
        loop {
            let name = if number == 1 { wanted.clone() } else { format!("{wanted}-{number}") };
            let file = format!("{name}{}", self.ending);
            let target = self.folder.join(&file);
            match self.taken.get(&folded(&file)) {
                Some(Some(there)) if is_within(&staged.path, there) => {
                    let own = there.file_name().filter(|_| self.ending.is_empty());
                    return Ok((own.map_or(name, |own| own.to_string_lossy().into_owned()), Fate::AlreadyThere));
                }
                Some(_) => number += 1,
                None => {
                    self.taken.insert(folded(&file), Some(target.clone()));
                    if moves.add(&staged.path, &target)? {
                        return Ok((name, Fate::Installed));
                    }
                }
            }
        }
    }
}

/// Moves everything in, or nothing.
pub fn move_in(all: Vec<Staged>, gift: Option<StagedGift>, paths: &Paths) -> Result<Imported, Message> {
    let mut shelves = HashMap::new();
    let mut moves = Moves::default();
    let mut lines = Vec::new();
    let mut species = Vec::new();
    for staged in all {
        let shelf = shelves.entry(staged.kind).or_insert_with(|| Shelf::new(staged.kind, paths));
        let (name, fate) = shelf.put(&staged, &mut moves)?;
        let Staged { kind, mut line, .. } = staged;
        line.verdict = Some(match fate {
            Fate::Installed => msg!("import-installed", name = &name),
            _ => msg!("import-already-there", name = &name),
        });
        line.heading = Some((name.clone(), fate));
        lines.push(line);
        species.extend((kind == Kind::Pet).then_some(name));
    }
    lines.extend(gift.map(|gift| gift.move_in(paths, &mut moves)).transpose()?);
    moves.keep();
    Ok(Imported { lines, commands: vec![FileCommand::ReloadContent { imported: species }] })
}

/// Whether `there` has every file of `staged`, unchanged. It may have more.
fn is_within(staged: &Path, there: &Path) -> bool {
    let is_same = |staged: &Path, there: &Path| {
        let length = |path: &Path| path.metadata().ok().map(|about| about.len());
        length(staged) == length(there) && fs::read(staged).ok() == fs::read(there).ok()
    };
    match staged.read_dir() {
        Ok(entries) => entries
            .flatten()
            .all(|entry| is_within(&entry.path(), &in_any_spelling(there, &entry.file_name().to_string_lossy()))),
        Err(_) => is_same(staged, there),
    }
}

/// One that every system allows, and that is not hidden.
fn safe_name(name: &str) -> String {
    let allowed = composed(name).replace(|c: char| c.is_control() || r#"<>:"/\|?*"#.contains(c), "_");
    let short: String = allowed.chars().take(LONGEST_NAME).collect();
    let name = short.trim_matches(|c: char| c == '.' || c.is_whitespace());
    let stem = name.split('.').next().unwrap_or(name).trim_end_matches(|c: char| c.is_ascii_digit());
    let is_refused = name.is_empty() || is_junk(name) || DEVICES.contains(&stem.to_lowercase().as_str());
    if is_refused { format!("_{name}") } else { name.to_owned() }
}
