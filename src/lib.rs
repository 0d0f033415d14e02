//! PufferPet, a pufferfish that lives on the desktop. Scripts use its command line; the library has one function.

mod adventure;
mod app;
mod cli;
mod clock;
mod command;
mod companion;
mod content;
mod crash;
mod gallery;
mod geometry;
mod import;
mod kit;
mod locale;
mod photo;
mod platform;
mod room;
mod scene;
mod screens;
#[cfg(test)]
mod seeded;
mod sound;
mod sprite;
mod store;
mod task_text;
mod terminal;
mod theme;
mod words;

pub use cli::run;
/// For the `gallery` example only.
#[doc(hidden)]
pub use gallery::run_gallery;
