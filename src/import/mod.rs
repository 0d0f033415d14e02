//! Checks and installs what others have made: pets, themes, levels and gifts, alone or together in a folder or a zip.
//!
//! Each kind of thing has a file that marks it in `Survey::of`, an arm in `prepare`, and a `Shelf` in the data folder.

mod gift;
mod install;
mod level;
mod moves;
mod pack;
pub mod pets;
mod survey;
mod theme;
mod workers;

use std::path::Path;

use self::{
    gift::StagedGift,
    install::Staged,
    survey::{Survey, Thing},
};
pub use self::{survey::is_level, workers::Watcher};
use crate::{
    command::FileCommand,
    content::{adventure::Edition, rooms::Source},
    locale::{Locale, Message, msg},
    store::{Paths, staging::Staging},
};

/// A character with no pictures to use must not keep out the fifty that came with it.
const UNUSABLE: [&str; 6] = [
    "pets-no-frames",
    "pets-frames-too-big",
    "pets-sheet-missing",
    "pets-sheet-damaged",
    "pets-sheet-size",
    "pets-grid-misfit",
];

/// Why nothing was installed.
#[derive(Debug, PartialEq, Eq)]
pub enum Stopped {
    /// In what was given. There is at least one.
    Mistakes(Vec<Message>),
    Disk(Message),
    Cancelled,
}

impl From<Message> for Stopped {
    fn from(mistake: Message) -> Self {
        Self::Mistakes(vec![mistake])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    LeftOut,
    Installed,
    AlreadyThere,
}

/// What is said of one thing.
#[derive(Debug)]
pub struct Line {
    /// Its name and what became of it, after an import of anything but a gift.
    pub heading: Option<(String, Fate)>,
    sentences: Vec<Message>,
    verdict: Option<Message>,
    pub warnings: Vec<Message>,
}

impl Line {
    fn new(sentences: impl Into<Vec<Message>>, warnings: impl IntoIterator<Item = Message>) -> Self {
        Self { heading: None, sentences: sentences.into(), verdict: None, warnings: warnings.into_iter().collect() }
    }

    pub fn text(&self, locale: &Locale) -> String {
        join(self.sentences.iter().chain(&self.verdict), locale)
    }

    /// For a window, where what became of it comes first.
    pub fn paragraphs(&self, locale: &Locale) -> Vec<String> {
        let warnings = self.warnings.iter().map(|warning| locale.say(warning));
        let all = [join(&self.verdict, locale), join(&self.sentences, locale)].into_iter().chain(warnings);
        all.filter(|paragraph| !paragraph.is_empty()).collect()
    }
}

fn join<'a>(sentences: impl IntoIterator<Item = &'a Message>, locale: &Locale) -> String {
    let text = sentences.into_iter().map(|sentence| locale.say(sentence)).collect::<Vec<_>>().join(" ");
    // Names come from strangers, and this may go to a terminal.
    text.replace(char::is_control, " ")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Pet,
    Theme,
    Level,
}

/// One thing, found sound.
struct Parcel {
    kind: Kind,
    name: String,
    /// By their paths within its folder. A theme is one file, with an empty path.
    files: Files,
    line: Line,
}

type Files = Box<dyn Iterator<Item = Result<(String, Vec<u8>), Message>>>;

pub struct Checked {
    pub lines: Vec<Line>,
    /// Not yet examined: their report is a long one.
    pub levels: Vec<Source>,
    /// Its story is still to be walked.
    pub gift: Option<Edition>,
}

pub struct Imported {
    pub lines: Vec<Line>,
    /// For whoever keeps the save, so that the pets move in and the rest is noticed.
    pub commands: Vec<FileCommand>,
}

/// Does all that `import` does, short of writing.
pub fn check(path: &Path, watcher: Watcher) -> Result<Checked, Stopped> {
    let survey = Survey::of(path)?;
    let (mut levels, mut others) = (Vec::new(), Vec::new());
    for thing in &survey.things {
        match thing {
            Thing::Level(source) => levels.push(source.clone()),
            _ => others.push(thing),
        }
    }
    let lines = workers::map(&others, watcher, |_, thing| Ok(prepare(&survey, thing)?.line))?;
    Ok(Checked { lines, levels, gift: gift::read(&survey.bundle)? })
}

/// If it fails, it has installed nothing.
pub fn import(path: &Path, paths: &Paths, watcher: Watcher) -> Result<Imported, Stopped> {
    let survey = Survey::of(path)?;
    let gift = gift::read(&survey.bundle)?;
    let staging = Staging::new(paths).map_err(Stopped::Disk)?;
    let outcomes = workers::map(&survey.things, watcher, |index, thing| match prepare(&survey, thing) {
        Err(Stopped::Mistakes(causes)) if causes.iter().all(|cause| UNUSABLE.contains(&cause.key())) => Ok(Err(causes)),
        parcel => Staged::write(parcel?, staging.place(index)).map(Ok),
    })?;
    let (mut staged, mut left_out) = (Vec::new(), Vec::new());
    for (thing, outcome) in survey.things.iter().zip(outcomes) {
        match outcome {
            Ok(thing) => staged.push(thing),
            Err(causes) => left_out.extend(causes.into_iter().map(|cause| (thing.name(), cause))),
        }
    }
    if staged.is_empty() && gift.is_none() {
        return Err(Stopped::Mistakes(left_out.into_iter().map(|(_, cause)| cause).collect()));
    }
    let gift = gift.map_or(Ok(None), |gift| StagedGift::write(&gift, staging.place(survey.things.len())));
    let mut imported = gift.and_then(|gift| install::move_in(staged, gift, paths)).map_err(Stopped::Disk)?;
    imported.lines.extend(left_out.into_iter().map(|(name, cause)| Line {
        heading: Some((name.to_owned(), Fate::LeftOut)),
        ..Line::new([cause, msg!("import-left-out")], [])
    }));
    Ok(imported)
}

fn prepare(survey: &Survey, thing: &Thing) -> Result<Parcel, Stopped> {
    Ok(match thing {
        Thing::Character(character) => {
            let pets::Converted { files, report } = pets::convert(&survey.foreign, character)?;
            let line = Line::new(report, []);
            Parcel {
                kind: Kind::Pet,
                name: character.name().to_owned(),
                files: Box::new(files.into_iter().map(Ok)),
                line,
            }
        }
        Thing::Pack { name, folder } => pack::prepare(name, folder)?,
        Thing::Theme(file) => theme::prepare(&survey.bundle, file)?,
        Thing::Level(source) => level::prepare(source)?,
    })
}
