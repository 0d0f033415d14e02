//! Keeps the login entry as a value in the user's `Run` registry key.

use std::{io, path::Path, ptr::null_mut};

use widestring::{U16CStr, u16cstr};
use windows_sys::Win32::{
    Foundation::{ERROR_FILE_NOT_FOUND, ERROR_PATH_NOT_FOUND, ERROR_SUCCESS, WIN32_ERROR},
    System::Registry::{HKEY_CURRENT_USER, REG_SZ, RRF_RT_ANY, RegDeleteKeyValueW, RegGetValueW, RegSetKeyValueW},
};

use super::{AutostartStatus, is_same_program, run_value, running_program};

const RUN: &U16CStr = u16cstr!(r"Software\Microsoft\Windows\CurrentVersion\Run");
/// Under this key, Task Manager and Settings keep their switch for each value in `RUN`.
const APPROVED: &U16CStr = u16cstr!(r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run");
const NAME: &U16CStr = u16cstr!("PufferPet");

/// Windows skips a longer command without a word.
const MAX_COMMAND_LENGTH: usize = 260;

pub fn status() -> io::Result<AutostartStatus> {
    Ok(if read(RUN)?.is_none() {
        AutostartStatus::Off
    } else if read(APPROVED)?.is_some_and(|approval| run_value::is_switched_off(&approval)) {
        AutostartStatus::SwitchedOffBySystem
    } else {
        AutostartStatus::On
    })
}

pub fn enable(program: &str) -> io::Result<()> {
    write_command(&without_console(program))?;
    delete(APPROVED)
}

pub fn remove() -> io::Result<()> {
    delete(RUN)?;
    delete(APPROVED)
}

pub fn repair() -> io::Result<()> {
    let Some(bytes) = read(RUN)? else { return Ok(()) };
    let units = bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair));
    let command = String::from_utf16_lossy(&units.take_while(|&unit| unit != 0).collect::<Vec<_>>());
    let program = without_console(&running_program()?);
    if is_same_program(run_value::program(&command), &program) { Ok(()) } else { write_command(&program) }
}

pub fn location() -> String {
    format!(r"HKEY_CURRENT_USER\{}\{}", RUN.display(), NAME.display())
}

/// Returns the launcher of `program`, or `program` itself where that has come alone, as from `cargo install`.
fn without_console(program: &str) -> String {
    run_value::launcher_of(program).filter(|launcher| Path::new(launcher).is_file()).unwrap_or(program.to_owned())
}

fn write_command(program: &str) -> io::Result<()> {
    let command: Vec<u16> = run_value::command_for(program).encode_utf16().chain([0]).collect();
    if command.len() > MAX_COMMAND_LENGTH {
        return Err(io::Error::other(format!("the path {program} is too long for Windows to start at login")));
    }
    let size = size_of_val(command.as_slice()) as u32;
    // SAFETY: the names end in a zero, and `command` holds `size` bytes.
    let code = unsafe {
        RegSetKeyValueW(HKEY_CURRENT_USER, RUN.as_ptr(), NAME.as_ptr(), REG_SZ, command.as_ptr().cast(), size)
    };
    was_found(code)?.then_some(()).ok_or_else(|| io::ErrorKind::NotFound.into())
}

fn read(key: &U16CStr) -> io::Result<Option<Vec<u8>>> {
    // The buffer has room for the longest command line that Windows has.
    let mut bytes = vec![0_u8; 1 << 16];
    let mut size = bytes.len() as u32;
    let data = bytes.as_mut_ptr().cast();
    // SAFETY: the names end in a zero, and `data` has room for `size` bytes.
    let code = unsafe {
        RegGetValueW(HKEY_CURRENT_USER, key.as_ptr(), NAME.as_ptr(), RRF_RT_ANY, null_mut(), data, &mut size)
    };
    bytes.truncate(size as usize);
    Ok(was_found(code)?.then_some(bytes))
}

fn delete(key: &U16CStr) -> io::Result<()> {
    // SAFETY: the names end in a zero.
    was_found(unsafe { RegDeleteKeyValueW(HKEY_CURRENT_USER, key.as_ptr(), NAME.as_ptr()) }).map(drop)
}

/// Turns a registry call's result into whether the value exists, or into an error.
fn was_found(code: WIN32_ERROR) -> io::Result<bool> {
    match code {
        ERROR_SUCCESS => Ok(true),
        ERROR_FILE_NOT_FOUND | ERROR_PATH_NOT_FOUND => Ok(false),
        code => Err(io::Error::from_raw_os_error(code as i32)),
    }
}
