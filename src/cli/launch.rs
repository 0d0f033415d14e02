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
    command::{Command, CommandOutcome},
    store::Paths,
};

const START_TIMEOUT: Duration = Duration::from_secs(30);
const RETRY_INTERVAL: Duration = Duration::from_millis(10);

/// Starts a pet and gives it `command`, or says why it did not start.
pub fn launch(paths: &Paths, command: &Command) -> CommandOutcome {
    let failed = |error: io::Error| msg!("launch-failed", cause = error);
    // A pipe would break once we exit, and our own standard error would keep a calling script waiting.
    let mut stderr_file = tempfile::tempfile().ok();
    let mut pet_process = process::Command::new(env::current_exe().map_err(failed)?);
    pet_process.stdin(Stdio::null()).stdout(Stdio::null());
    pet_process
        .stderr(stderr_file.as_ref().and_then(|file| file.try_clone().ok()).map_or_else(Stdio::null, Stdio::from));
    desktop::detach(&mut pet_process);
    let mut child = pet_process.spawn().map_err(failed)?;

    let deadline = Instant::now() + START_TIMEOUT;
    let no_answer = Err(instance::InstanceError::NoAnswer.into());
    while Instant::now() < deadline {
        // A pet that cannot open its window listens for a moment, and leaves without answering.
        if let Some(outcome) =
            instance::find_running(paths).map(|pet| pet.ask(command)).filter(|outcome| *outcome != no_answer)
        {
            return outcome;
        }
        if child.try_wait().map_err(failed)?.is_some_and(|status| !status.success()) {
            let mut printed = String::new();
            let _ = stderr_file.as_mut().map(|file| file.rewind().and_then(|()| file.read_to_string(&mut printed)));
            let cause = printed.lines().last().unwrap_or_default().trim_start_matches("pufferpet: ");
            return Err(msg!("launch-failed", cause = cause).into());
        }
        thread::sleep(RETRY_INTERVAL);
    }
    no_answer
}
