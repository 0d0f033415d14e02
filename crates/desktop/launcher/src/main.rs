//! Starts the `pufferpet.exe` beside this program with the same arguments and no console, and does not wait for it.
//!
//! Windows makes a program either a console one, which shells wait for, or a windowed one, which Explorer starts
//! without a console. Shortcuts, gifts and the login entry need the second kind. This one uses none of our other
//! crates, which would make it as large as the program.
#![windows_subsystem = "windows"]
#![allow(unsafe_code)]

use std::process::ExitCode;

#[cfg(windows)]
fn main() -> ExitCode {
    use std::{
        env,
        os::windows::process::CommandExt,
        process::{Command, Stdio},
        ptr::null_mut,
    };

    use windows_sys::{
        Win32::{
            System::Threading::DETACHED_PROCESS,
            UI::WindowsAndMessaging::{AllowSetForegroundWindow, MB_ICONWARNING, MessageBoxW},
        },
        w,
    };

    let program = env::current_exe().unwrap_or_default().with_file_name("pufferpet.exe");
    let mut command = Command::new(&program);
    command.args(env::args_os().skip(1)).stdin(Stdio::null()).stdout(Stdio::null()).creation_flags(DETACHED_PROCESS);
    match command.spawn() {
        Ok(child) => {
            // SAFETY: the call takes no pointers. It lets a window that the user has asked for come to the front.
            unsafe { AllowSetForegroundWindow(child.id()) };
            ExitCode::SUCCESS
        }
        Err(cause) => {
            // Windows words the cause in the user's language.
            let text: Vec<u16> = format!("{}\n\n{cause}\0", program.display()).encode_utf16().collect();
            // SAFETY: both strings end in a zero, and the owner may be null.
            unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("PufferPet"), MB_ICONWARNING) };
            ExitCode::FAILURE
        }
    }
}

/// This lets `--workspace` compile everywhere.
#[cfg(not(windows))]
fn main() -> ExitCode {
    eprintln!("pufferpetw is only for Windows. Run pufferpet.");
    ExitCode::FAILURE
}
