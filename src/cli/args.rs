use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::command::Window;

/// A pufferfish that lives on your desktop.
///
/// With no command it starts, or brings back the pet that is already running.
#[derive(Parser)]
#[command(name = "pufferpet", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub action: Option<Action>,
}

#[derive(Subcommand)]
pub enum Action {
    /// Open a window, starting the pet if need be
    Open {
        #[arg(ignore_case = true)]
        window: Window,
    },
    /// Show the pets, starting them if need be
    Show,
    /// Hide the pets
    Hide,
    /// Hide or show the pets; bind it to a key
    Toggle,
    /// Stop the running pet
    Quit,
    /// Put words in a bubble
    Say {
        #[arg(required = true, allow_negative_numbers = true)]
        text: Vec<String>,
    },
    /// Show the theme, the pearls and the pets
    Status {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Add, list, tick, import and export tasks
    #[command(subcommand)]
    Task(TaskAction),
    /// Start or stop the focus timer
    Focus {
        /// How long, or "stop"
        #[arg(value_name = "MINUTES|stop", allow_negative_numbers = true)]
        minutes: Option<String>,
    },
    /// Open a blind box
    #[command(subcommand)]
    Box(BoxAction),
    /// Send a pet out, or call it back
    #[command(subcommand)]
    Pet(PetAction),
    /// Show how two copies of the save differ, or settle it
    Conflict {
        #[arg(ignore_case = true)]
        answer: Option<ConflictAnswer>,
    },
    /// Choose the theme
    Theme {
        /// auto, normal, halloween, high-contrast, or one of your own
        name: String,
    },
    /// Start at login, or not
    Autostart {
        #[arg(ignore_case = true)]
        choice: AutostartChoice,
    },
    /// Install pets, themes, Messy Room levels and gifts
    Import {
        /// A folder, a zip or a single file
        path: PathBuf,
        /// Then show the pets, starting them if need be. For opening a file by double-click
        #[arg(long)]
        show: bool,
    },
    /// Validate what `import` takes, and change nothing
    Check {
        /// A folder, a zip, a single file, or a level's id
        path: PathBuf,
    },
    /// Messy Room without a window
    #[command(subcommand)]
    Room(RoomAction),
    /// Halloween Anniversary without a window
    #[command(subcommand)]
    Adventure(AdventureAction),
    /// Make a gift without the wizard
    #[command(subcommand)]
    Gift(GiftAction),
    /// Show what this desktop supports, what is degraded and where the files are
    Doctor,
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
    /// For the packages
    #[command(hide = true)]
    ManPage,
    /// How the pet starts each of its windows
    #[command(hide = true)]
    Window { window: Window },
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum ConflictAnswer {
    /// Bring the other copy's tasks and ticks over
    Bring,
    /// Keep this list as it is
    Leave,
}

#[derive(Subcommand)]
pub enum TaskAction {
    /// Add a task, and print its id
    Add(NewTask),
    /// Show every task, done ones too
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Tick a task
    Done { id: u32 },
    /// Untick a task
    Undo { id: u32 },
    /// Remove a task
    Remove { id: u32 },
    /// Add the tasks of a todo.txt file, a Markdown checklist or a plain list
    Import { file: PathBuf },
    /// Print every task as todo.txt
    Export,
}

#[derive(Args)]
pub struct NewTask {
    #[arg(required = true, allow_negative_numbers = true)]
    pub text: Vec<String>,
    /// Repeat every day
    #[arg(long, conflicts_with = "every")]
    pub daily: bool,
    /// Repeat: weekdays, mon,wed,fri, mon-thu, "3 days", week, month
    #[arg(long, value_name = "RULE")]
    pub every: Option<String>,
    /// "tomorrow 9am", tonight, fri, "4 March", 2027-03-04T09:00; quote it if it has spaces
    #[arg(long, value_name = "WHEN")]
    pub due: Option<String>,
    /// high, medium, low, or a letter from A to Z
    #[arg(long)]
    pub priority: Option<String>,
}

#[derive(Subcommand)]
pub enum RoomAction {
    /// Play a script of moves, and print a line of JSON for each
    Replay {
        /// An id such as gary, or a folder
        level: PathBuf,
        /// One move a line: ITEM ACTION [SPOT], or done. "-" reads standard input
        file: PathBuf,
    },
}

#[derive(Subcommand)]
pub enum AdventureAction {
    /// Play a script of steps, and print a line of JSON for each
    Replay {
        /// One step a line, such as "click gate". "-" reads standard input
        file: PathBuf,
        /// Play this gift
        #[arg(long, value_name = "FILE")]
        gift: Option<PathBuf>,
    },
    /// Prove that the story can be finished from every state
    Check,
}

#[derive(Subcommand)]
pub enum GiftAction {
    /// Build a gift's file from a gift.toml and photos
    Pack {
        folder: PathBuf,
        file: PathBuf,
        /// Also save the fridge note, as a web page to print
        #[arg(long, value_name = "FILE")]
        note: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
pub enum BoxAction {
    /// Open a free box, or else buy one with pearls
    Open,
}

#[derive(Subcommand)]
pub enum PetAction {
    /// Send a pet out onto the desktop; `status` shows the ids
    Out { id: u32 },
    /// Call a pet back to the inventory
    In { id: u32 },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum AutostartChoice {
    On,
    Off,
    Status,
}
