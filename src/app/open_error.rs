//! Finds out why the pet or one of its windows could not open.

use base::{locale::Message, msg};
use desktop::DisplayError;

use crate::logging;

/// eframe's error, or the place of its panic, holds one of these if OpenGL is at fault.
const OPENGL_MARKS: [&str; 4] = ["glutin", "egui_glow", "glow-", "glow_integration"];
/// winit's errors hold this. eframe sometimes wraps one in a complaint about glutin.
const WINIT_MARK: &str = "os error at";

/// Says why a process could not open its first window.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the display cannot be used: {0:?}")]
    Display(DisplayError),
    #[error("the display went away")]
    DisplayLost,
    #[error("OpenGL does not start: {0}")]
    OpenGl(String),
    #[error("{0}")]
    Other(String),
}

impl OpenError {
    /// Takes the error that eframe has logged. `fallback`, such as a panic's text, serves if it has logged none.
    pub fn from_eframe(fallback: Option<String>) -> Self {
        Self::classify(&logging::take_fatal_error().or(fallback).unwrap_or_else(|| "eframe gave no reason".to_owned()))
    }

    fn classify(text: &str) -> Self {
        // eframe puts a long list of the OpenGL features that it asked for before the reason.
        let cause = text.split_once("}. Error: ").map_or(text, |(_, reason)| reason).to_owned();
        let is_opengl = OPENGL_MARKS.iter().any(|mark| text.contains(mark)) && !text.contains(WINIT_MARK);
        if is_opengl { Self::OpenGl(cause) } else { Self::Other(cause) }
    }

    /// Writes the error to the crash log, and returns its words for the user.
    pub fn log_and_describe(self) -> Message {
        // Starting where there is no display, as over SSH, is no fault of the desktop's.
        if !matches!(self, Self::Display(DisplayError::NoDisplay)) {
            logging::log_open_failure(&self);
        }
        self.into()
    }
}

impl From<OpenError> for Message {
    fn from(error: OpenError) -> Self {
        match error {
            OpenError::Display(DisplayError::NoDisplay) => msg!("display-none"),
            OpenError::Display(DisplayError::NoXWayland) => msg!("display-no-xwayland"),
            OpenError::Display(DisplayError::Unreachable(cause)) => msg!("display-unreachable", cause = cause),
            OpenError::Display(DisplayError::MissingLibrary(library)) => {
                msg!("display-missing-library", library = library)
            }
            OpenError::Display(DisplayError::MissingExtension(extension)) => {
                msg!("display-missing-extension", extension = extension)
            }
            OpenError::DisplayLost => msg!("display-lost"),
            OpenError::OpenGl(cause) => msg!("display-no-opengl", cause = cause),
            OpenError::Other(cause) => msg!("window-failed", cause = cause),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opengl_is_blamed_only_for_its_own_errors() {
        let no_configs = "Found no glutin configs matching the template: ConfigTemplate { depth_size: 0 }. Error: ";
        let classified = OpenError::classify(&format!("{no_configs}not found"));
        assert!(matches!(classified, OpenError::OpenGl(cause) if cause == "not found"));
        assert!(matches!(OpenError::classify("egui_glow: OpenGL 2.0 is needed"), OpenError::OpenGl(_)));
        for text in ["winit error: BadAlloc", "app creation error: no window", &format!("{no_configs}os error at x")] {
            assert!(matches!(OpenError::classify(text), OpenError::Other(_)), "{text}");
        }
    }
}
