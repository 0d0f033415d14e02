//! Keeps the login entry as a file in the XDG autostart folder.

use std::{io, path::PathBuf};

use super::{AutostartStatus, desktop_entry::DesktopEntry, file, running_program};

const ENTRY: &str = "autostart/pufferpet.desktop";

pub fn status() -> io::Result<AutostartStatus> {
    Ok(read()?.map_or(AutostartStatus::Off, |entry| entry.status()))
}

pub fn enable(program: &str) -> io::Result<()> {
    let mut entry = read()?.filter(DesktopEntry::has_command).unwrap_or_else(|| DesktopEntry::new(program));
    entry.set_program(program);
    entry.switch_on();
    file::write(&path()?, &entry.text())
}

pub fn remove() -> io::Result<()> {
    file::remove(&path()?)
}

pub fn repair() -> io::Result<()> {
    let Some(mut entry) = read()? else { return Ok(()) };
    let before = entry.clone();
    entry.set_program(&running_program()?);
    if entry == before { Ok(()) } else { file::write(&path()?, &entry.text()) }
}

pub fn location() -> String {
    path().map_or_else(|_| format!("~/.config/{ENTRY}"), |path| path.display().to_string())
}

fn path() -> io::Result<PathBuf> {
    Ok(file::user_folders()?.config_dir().join(ENTRY))
}

fn read() -> io::Result<Option<DesktopEntry>> {
    Ok(file::read(&path()?)?.as_deref().map(DesktopEntry::parse))
}
