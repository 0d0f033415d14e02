//! Keeps the login entry as a launchd agent. It is never loaded by hand, which would start a second pet: the next login
//! finds it.

use std::{
    io,
    path::{Path, PathBuf},
    process::Command,
};

use super::{
    AutostartStatus, file, is_same_program, is_translocated,
    launch_agent::{self, LABEL},
    running_program,
};

pub fn status() -> io::Result<AutostartStatus> {
    // An entry that names a temporary copy starts nothing.
    let will_last = |program: String| !is_translocated(Path::new(&program));
    let Some(plist) = read()?.filter(|plist| launch_agent::program(plist).is_some_and(will_last)) else {
        return Ok(AutostartStatus::Off);
    };
    // launchd's own record overrides the key in the file.
    let disabled = is_disabled_in_launchd().unwrap_or_else(|| launch_agent::is_disabled(&plist));
    Ok(if disabled { AutostartStatus::SwitchedOffBySystem } else { AutostartStatus::On })
}

pub fn enable(program: &str) -> io::Result<()> {
    let existing = read()?.and_then(|plist| launch_agent::with_program(&plist, program));
    let plist = existing.unwrap_or_else(|| launch_agent::new(program));
    file::write(&path()?, &launch_agent::enabled(&plist))?;
    if is_disabled_in_launchd() == Some(true) {
        output_of(launchctl().arg("enable").arg(format!("{}/{LABEL}", login_domain())))?;
    }
    Ok(())
}

pub fn remove() -> io::Result<()> {
    file::remove(&path()?)
}

pub fn repair() -> io::Result<()> {
    let Some(plist) = read()? else { return Ok(()) };
    let program = running_program()?;
    let has_moved = launch_agent::program(&plist).is_some_and(|named| !is_same_program(&named, &program));
    match launch_agent::with_program(&plist, &program) {
        Some(repaired) if has_moved => file::write(&path()?, &repaired),
        _ => Ok(()),
    }
}

pub fn location() -> String {
    path().map_or_else(|_| format!("~/Library/LaunchAgents/{LABEL}.plist"), |path| path.display().to_string())
}

fn path() -> io::Result<PathBuf> {
    Ok(file::user_folders()?.home_dir().join(format!("Library/LaunchAgents/{LABEL}.plist")))
}

fn read() -> io::Result<Option<String>> {
    let path = path()?;
    match file::read(&path)? {
        // `defaults write` leaves the binary form behind.
        Some(text) if text.starts_with("bplist") => {
            output_of(Command::new("/usr/bin/plutil").args(["-convert", "xml1", "-o", "-"]).arg(path)).map(Some)
        }
        text => Ok(text),
    }
}

/// Asks launchd whether our agent is switched off. Returns `None` if it has no record, or there is no login session to
/// ask, as over SSH.
fn is_disabled_in_launchd() -> Option<bool> {
    launch_agent::is_disabled_in_launchd(&output_of(launchctl().arg("print-disabled").arg(login_domain())).ok()?)
}

fn launchctl() -> Command {
    Command::new("/bin/launchctl")
}

fn login_domain() -> String {
    format!("gui/{}", rustix::process::getuid().as_raw())
}

/// Runs a command and returns its standard output. If it fails, the error holds its standard error.
fn output_of(command: &mut Command) -> io::Result<String> {
    let output = command.output()?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    Err(io::Error::other(format!("{} failed: {}", command.get_program().display(), complaint.trim())))
}
