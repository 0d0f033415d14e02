//! Makes the pet start at login. The entry runs this program with no arguments, and lives where the system looks for
//! it, whatever `PUFFERPET_HOME` says.

// The three formats are plain text and bytes, so their tests run on every system.
#[cfg(any(target_os = "linux", test))]
mod desktop_entry;
#[cfg(any(target_os = "macos", test))]
mod launch_agent;
#[cfg(any(target_os = "windows", test))]
mod run_value;

#[cfg(unix)]
mod file;

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(target_os = "windows", path = "windows.rs")]
mod system;

use std::{env, io, path::Path};

use base::{locale::Message, msg};

/// Says whether the pet will start at login.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutostartStatus {
    On,
    Off,
    /// The entry exists, but the user has switched it off in the system's own settings.
    SwitchedOffBySystem,
}

/// Says why the login entry could not be changed.
#[derive(Debug, thiserror::Error)]
pub enum AutostartError {
    #[error("the program runs from a temporary copy")]
    TemporaryCopy,
    #[error(transparent)]
    System(io::Error),
}

impl From<AutostartError> for Message {
    fn from(error: AutostartError) -> Self {
        match error {
            AutostartError::TemporaryCopy => msg!("autostart-temporary-copy"),
            AutostartError::System(cause) => msg!("autostart-failed", cause = cause),
        }
    }
}

/// Reads the system's login entry.
pub fn status() -> io::Result<AutostartStatus> {
    system::status().map_err(add_location)
}

/// Makes or removes the login entry. Switching on also clears the system's own off switch.
pub fn set(on: bool) -> Result<(), AutostartError> {
    if on && runs_from_temporary_copy() {
        return Err(AutostartError::TemporaryCopy);
    }
    let outcome = if on { running_program().and_then(|program| system::enable(&program)) } else { system::remove() };
    outcome.map_err(add_location).map_err(AutostartError::System)
}

/// Points an existing entry at the running program, and changes nothing else about it. Never creates one.
pub fn repair() -> io::Result<()> {
    if runs_from_temporary_copy() {
        return Ok(());
    }
    system::repair().map_err(add_location)
}

/// Returns the path or registry key where the entry is, or would be.
pub fn location() -> String {
    system::location()
}

/// Adds the entry's location to an error's text.
fn add_location(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", location()))
}

/// Returns the path of this program's executable.
fn running_program() -> io::Result<String> {
    let path = env::current_exe()?.into_os_string().into_string().map_err(|path| {
        io::Error::new(io::ErrorKind::InvalidData, format!("the path {} is not valid Unicode", path.display()))
    })?;
    // Linux adds this suffix once an upgrade has replaced the file that we were started from.
    let replaced = path.strip_suffix(" (deleted)").filter(|_| !Path::new(&path).exists());
    Ok(replaced.unwrap_or(&path).to_owned())
}

fn runs_from_temporary_copy() -> bool {
    env::current_exe().is_ok_and(|program| is_translocated(&program))
}

/// Until the user has moved a downloaded app, macOS runs it from `AppTranslocation/ID/d` in a temporary folder, which is
/// gone by the next login. Apple offers no public way to ask whether it has, or where the original is.
fn is_translocated(program: &Path) -> bool {
    let folders: Vec<_> = program.iter().collect();
    folders.windows(3).any(|folders| folders[0] == "AppTranslocation" && folders[2] == "d")
}

/// Returns whether the path `named` leads to `program`. A link to the program is as good as its path, and often
/// outlasts it.
fn is_same_program(named: &str, program: &str) -> bool {
    let resolve = |path| Path::new(path).canonicalize().ok();
    let is_link_to_it = || resolve(named).is_some_and(|target| Some(target) == resolve(program));
    named == program || (Path::new(named).is_absolute() && is_link_to_it())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_temporary_copy_counts_as_translocated() {
        let is_temporary = |folder| is_translocated(&Path::new(folder).join("PufferPet.app/Contents/MacOS/pufferpet"));
        assert!(is_temporary("/private/var/folders/zy/k2x0000gn/T/AppTranslocation/613DF902-6BE1-4C37/d"));
        for folder in ["/Applications", "/Users/zoé/Downloads", "/Users/zoé/AppTranslocation/notes"] {
            assert!(!is_temporary(folder), "{folder}");
        }
    }
}
