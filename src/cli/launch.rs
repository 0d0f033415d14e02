//! Starts the pet in the background, for a command that needs one.

use std::{
    env,
    io::{self, Read, Seek},
    process::{self, Stdio},
    thread,
    time::{Duration, Instant},
};

use base::msg;

use crate::{
    app::instance,
    command::{Command, Outcome},
    store::Paths,
};

const PATIENCE: Duration = Duration::from_secs(30);
const RETRY: Duration = Duration::from_millis(10);

/// Gives the new pet `command`, or says why it did not start.
pub fn launch(paths: &Paths, command: &Command) -> Outcome {
    let failed = |error: io::Error| msg!("launch-failed", cause = error);
    // A pipe would break once we exit, and our own standard error would keep a calling script waiting.
    let mut complaints = tempfile::tempfile().ok();
    let mut starter = process::Command::new(env::current_exe().map_err(failed)?);
    starter.stdin(Stdio::null()).stdout(Stdio::null());
    starter.stderr(complaints.as_ref().and_then(|file| file.try_clone().ok()).map_or_else(Stdio::null, Stdio::from));
    desktop::detach(&mut starter);
    let mut child = starter.spawn().map_err(failed)?;

    let deadline = Instant::now() + PATIENCE;
    let silence = Err(msg!("instance-silent").into());
    while Instant::now() < deadline {
        // A pet that cannot open its window listens for a moment, and leaves without answering.
        if let Some(outcome) =
            instance::find_running(paths).map(|pet| pet.ask(command)).filter(|outcome| *outcome != silence)
        {
            return outcome;
        }
        if child.try_wait().map_err(failed)?.is_some_and(|status| !status.success()) {
            let mut said = String::new();
            let _ = complaints.as_mut().map(|file| file.rewind().and_then(|()| file.read_to_string(&mut said)));
            let cause = said.lines().last().unwrap_or_default().trim_start_matches("pufferpet: ");
            return Err(msg!("launch-failed", cause = cause).into());
        }
        thread::sleep(RETRY);
    }
    silence
}
