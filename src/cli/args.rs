use clap::{Parser, Subcommand, ValueEnum};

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
    /// Show what this desktop supports, what is degraded and where the files are
    Doctor,
    /// How the pet starts each of its windows
    #[command(hide = true)]
    Window { window: Window },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum AutostartChoice {
    On,
    Off,
    Status,
}
