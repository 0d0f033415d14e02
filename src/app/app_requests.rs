//! Starts the program again where other systems would have done so. macOS asks a running process instead, and that may
//! be the pet's or any window's.

use std::{
    env,
    ffi::OsString,
    io,
    process::{Command, Stdio},
    thread,
};

use base::{locale::Message, msg};
use desktop::{AppRequest, ProcessRole, app_bundle};

/// Answers the system's requests from now on. Call it between making the event loop and running it.
pub fn answer(role: ProcessRole, on_problem: impl Fn(Message) + 'static) {
    app_bundle::on_request(move |request| carry_out(request, role).unwrap_or_else(&on_problem));
}

/// Answers the requests that this process was started with, when it has found another to be the pet.
pub fn answer_those_of_launch() -> Result<(), Message> {
    app_bundle::take_launch_requests().into_iter().try_for_each(|request| carry_out(request, ProcessRole::Overlay))
}

fn carry_out(request: AppRequest, role: ProcessRole) -> Result<(), Message> {
    arguments_for(request, role).map_or(Ok(()), start_program).map_err(|error| msg!("launch-failed", cause = error))
}

/// Returns the arguments that a launcher or a file manager passes elsewhere, or `None` if there is nothing to start.
fn arguments_for(request: AppRequest, role: ProcessRole) -> Option<Vec<OsString>> {
    match request {
        // A click on a window's own icon asks for that window. A pet that was put out of the way should stay there.
        AppRequest::Reopen { is_from_dock: true } if role == ProcessRole::Window => None,
        AppRequest::Reopen { .. } => Some(Vec::new()),
        AppRequest::OpenFile(file) => Some(vec!["import".into(), "--show".into(), file.into()]),
    }
}

fn start_program(arguments: Vec<OsString>) -> io::Result<()> {
    let mut command = Command::new(env::current_exe()?);
    desktop::detach(command.args(arguments).stdin(Stdio::null()).stdout(Stdio::null()));
    let mut child = command.spawn()?;
    thread::spawn(move || child.wait());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opening_the_app_again_calls_the_pet_back_but_a_click_on_a_windows_icon_does_not() {
        let reopen = |role| [false, true].map(|is_from_dock| arguments_for(AppRequest::Reopen { is_from_dock }, role));
        assert_eq!(reopen(ProcessRole::Overlay), [Some(Vec::new()), Some(Vec::new())]);
        assert_eq!(reopen(ProcessRole::Window), [Some(Vec::new()), None]);
    }

    #[test]
    fn any_process_opens_a_gift_as_the_linux_launcher_does() {
        let launcher = include_str!("../../packaging/linux/pufferpet-gift.desktop");
        let command = launcher.lines().find_map(|line| line.strip_prefix("Exec=pufferpet ")).unwrap();
        let gift = "/Users/zoé/Downloads/For you.puffergift";
        let expected: Vec<OsString> = command.split(' ').map(|word| word.replace("%f", gift).into()).collect();
        for role in [ProcessRole::Overlay, ProcessRole::Window] {
            assert_eq!(arguments_for(AppRequest::OpenFile(gift.into()), role).as_ref(), Some(&expected));
        }
    }
}
