//! What the menu, the tray, the windows and the command line ask for, and what they are told.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::{
    adventure::Saved,
    companion::{
        Refused,
        pet::{PetId, Stage},
        progress::{Event, Move, Progress},
        tasks::{Task, TaskCommand, TaskId},
    },
    content::figures,
    geometry::Rect,
    locale::{Message, msg},
    room::{Game, Job, Obstacle},
    sound::Effect,
    store::{
        adventure_file::Kept,
        backups::Backup,
        gifts::GiftId,
        save_file::Conflict,
        settings::{Setting, Settings},
    },
    theme::{Theme, ThemeMode},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
pub enum Window {
    Tasks,
    Inventory,
    Box,
    Settings,
    Room,
    Adventure,
    Gift,
}

impl Window {
    /// Whether pets and what they bring keep off it.
    pub fn wants_room(self) -> bool {
        matches!(self, Self::Room | Self::Adventure | Self::Gift)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    Desktop(DesktopCommand),
    Files(FileCommand),
}

/// These need a running pet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DesktopCommand {
    /// Shows the pets and ends click-through.
    ComeBack,
    Show,
    Hide,
    Toggle,
    Say(Remark),
    /// Shows a reminder again that has had no answer.
    Remind(TaskId),
    Open(Window),
    Sound(Effect),
    /// A pet brings it out of the adventure's window, and sticks it on the desktop.
    Fetch(FridgeNote),
    /// A game's window tells of itself when this changes, and gets no answer.
    Present(Presence),
    /// A window has heard the call to the front. It gets no answer.
    Raised,
    /// The blind box has shown its pet, so other windows may too.
    Reveal,
    /// Asks which display the pet is on.
    WhichDisplay,
    Quit,
}

/// These work on the user's files, whether or not a pet is running.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileCommand {
    Status,
    ListTasks,
    Play(Move),
    Set(Setting),
    StartAtLogin(bool),
    RestoreBackup(Backup),
    /// Asks how the save differs from those that conflict with it.
    FindConflict,
    SettleConflict {
        brings_tasks_over: bool,
    },
    /// Of a gift, or else of the original story.
    LoadAdventure(Option<GiftId>),
    SaveAdventure(Option<GiftId>, Box<Saved>),
    /// Reads the settings, the theme and the login entry again, and looks for new packs.
    Reload,
    /// The same, and the pictures of the user's packs too. The `imported` species move in even if once released.
    ReloadContent {
        imported: Vec<String>,
    },
}

impl From<DesktopCommand> for Command {
    fn from(command: DesktopCommand) -> Self {
        Self::Desktop(command)
    }
}

impl From<FileCommand> for Command {
    fn from(command: FileCommand) -> Self {
        Self::Files(command)
    }
}

impl From<Move> for Command {
    fn from(wanted: Move) -> Self {
        FileCommand::Play(wanted).into()
    }
}

impl From<TaskCommand> for Command {
    fn from(command: TaskCommand) -> Self {
        Move::Task(command).into()
    }
}

impl From<Setting> for Command {
    fn from(setting: Setting) -> Self {
        FileCommand::Set(setting).into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FridgeNote {
    pub line: String,
    /// Each by its icon and its name.
    pub symbols: Vec<(String, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    /// In screen pixels.
    pub size: [u32; 2],
    pub has_focus: bool,
}

/// Text that fits a bubble.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark(String);

impl Remark {
    pub fn new(text: &str) -> Result<Self, Refusal> {
        let (length, limit) = (text.chars().count(), figures().speech.most_characters);
        if length > limit {
            return Err(Refusal::BadInput(msg!("say-too-long", length = length, limit = limit)));
        }
        let printable: String = text.replace('\t', " ").chars().filter(|&c| c == '\n' || !c.is_control()).collect();
        match printable.trim() {
            "" => Err(Refusal::BadInput(msg!("say-nothing"))),
            words => Ok(Self(words.to_owned())),
        }
    }

    pub fn into_text(self) -> String {
        self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Done,
    Status(Status),
    Tasks(Vec<Task>),
    Played(Vec<Event>),
    Adventure(Option<GiftId>, Kept),
    Conflict(Conflict),
    Display(Option<String>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    BadInput(Message),
    Failure(Message),
    /// The disk refused the change. It holds all the same while the pet runs, and the write is tried again.
    Unsaved(Message),
}

impl Refusal {
    pub fn message(&self) -> &Message {
        let (Self::BadInput(message) | Self::Failure(message) | Self::Unsaved(message)) = self;
        message
    }
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Self::Failure(message)
    }
}

impl From<Refused> for Refusal {
    fn from(refused: Refused) -> Self {
        let (tasks, pets) = (&figures().tasks, &figures().pets);
        match refused {
            Refused::NoSuchTask(id) => Self::BadInput(msg!("refused-no-task", id = id.0)),
            Refused::EmptyTask => Self::BadInput(msg!("refused-empty-task")),
            Refused::TaskTooLong(length) => {
                Self::BadInput(msg!("refused-long-task", length = length, limit = tasks.most_characters))
            }
            Refused::TooManyTasks => Self::BadInput(msg!("refused-many-tasks", limit = tasks.most_tasks)),
            Refused::FocusLength => Self::BadInput(msg!("refused-focus-length", limit = figures().focus.most_minutes)),
            Refused::NoSuchPet(id) => Self::BadInput(msg!("refused-no-pet", id = id.0)),
            Refused::BadName => Self::BadInput(msg!("refused-name", limit = pets.longest_name)),
            Refused::NothingToBringBack => Self::Failure(msg!("refused-nothing-removed")),
            Refused::StarterStays => Self::Failure(msg!("refused-starter")),
            Refused::HomeIsFull => Self::Failure(msg!("refused-home-full", limit = pets.most_owned)),
            Refused::DesktopIsFull => Self::Failure(msg!("refused-desktop-full", limit = pets.most_on_desktop)),
            Refused::NobodyToFeed => Self::Failure(msg!("refused-nobody-to-feed")),
            Refused::TooFewPearls { price, owned } => {
                Self::Failure(msg!("refused-pearls", price = price, owned = owned))
            }
        }
    }
}

pub fn why_not(obstacle: Obstacle, Job { offer, .. }: Job, game: &Game) -> Message {
    match obstacle {
        Obstacle::HeIsHome => msg!("obstacle-home"),
        Obstacle::AlreadyDone => msg!("obstacle-done"),
        Obstacle::RuledOutBy(earlier) if earlier.finishes() => msg!("obstacle-finished"),
        Obstacle::RuledOutBy(_) => msg!("obstacle-spotless"),
        Obstacle::TooDear => msg!("obstacle-dear", cost = offer.cost, budget = game.budget),
        Obstacle::TooSlow => msg!("obstacle-slow", minutes = offer.minutes, left = game.minutes_left),
    }
}

pub type Outcome = Result<Reply, Refusal>;

/// Printed by `status --json`: scripts rely on every name here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    pub running: bool,
    pub theme_mode: ThemeMode,
    pub pearls: u32,
    pub boxes: u32,
    pub pets: Vec<PetStatus>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PetStatus {
    pub id: PetId,
    pub name: String,
    pub species: String,
    pub stage: Stage,
    pub on_desktop: bool,
    /// Its window, while that shows.
    pub rect: Option<Rect>,
}

/// All that a menu or a window shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub settings: Settings,
    pub theme: Theme,
    pub theme_names: Vec<String>,
    pub starts_at_login: bool,
    pub backups: Vec<Backup>,
    pub problems: Vec<Message>,
    pub conflict: Option<Conflict>,
    pub pets_are_hidden: bool,
    /// Its tasks are left out, except for the task window.
    pub progress: Progress,
    /// The folder of the user's own pet packs.
    pub packs: PathBuf,
    /// And that of their own levels.
    pub rooms: PathBuf,
    pub gifts: PathBuf,
    /// The adventure's, with the latest first. `None` is the original.
    pub stories: Vec<Option<GiftId>>,
    /// Goes up when what was read from `packs` must be read again.
    pub packs_edition: u32,
    /// One for each monitor. Only windows are told.
    pub work_areas: Vec<Rect>,
}
