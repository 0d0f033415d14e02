//! What the menu, the tray, the windows and the command line ask for, and what they are told.

mod window;

use std::path::PathBuf;

use base::{geometry::Rect, locale::Message, msg, sound::Effect};
use kit::{
    game::{Delivery, LoadedSave},
    settings::{Setting, Settings},
    theme::{Theme, ThemeMode},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use self::window::Window;
use crate::{
    companion::{
        Refused,
        pet::{PetId, Stage},
        progress::{Event, Move, Progress},
        tasks::{Task, TaskCommand, TaskId},
    },
    content::figures,
    store::{backups::Backup, save_file::Conflict},
};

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
    /// A pet brings it out of the game's window, and sticks it on the desktop.
    Deliver(Box<Delivery>),
    TakeAway {
        name: String,
    },
    /// A window's process begins with this, and keeps its connection open.
    Attach(Window),
    /// A game's window tells of itself when this changes.
    Present(Presence),
    /// A window has heard the call to the front.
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
    Game {
        id: String,
        command: GameCommand,
    },
    /// Reads the settings, the theme and the login entry again, and looks for new packs.
    Reload,
    /// The same, and the pictures of the user's packs too. The `imported` species move in even if once released.
    ReloadContent {
        imported: Vec<String>,
    },
}

/// These work on one game's files, each of which is named by its path within the data folder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameCommand {
    ChangeRecord(Value),
    LoadSave { file: String },
    WriteSave { file: String, save: Value },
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
        let length = text.chars().count();
        let limit = figures().speech.most_characters;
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
    /// The command has changed nothing that a window shows, so the window need not paint.
    Noted,
    GameSave {
        file: String,
        loaded: Box<LoadedSave>,
    },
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
        let tasks = &figures().tasks;
        let pets = &figures().pets;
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
    pub data_folder: PathBuf,
    /// A game's windows are sent its record.
    pub game_record: Value,
    /// Goes up when what was read from the data folder must be read again.
    pub content_edition: u32,
    /// One for each monitor. Only windows are told.
    pub work_areas: Vec<Rect>,
}
