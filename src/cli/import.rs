//! `import` and `check`.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use super::Session;
use crate::{
    command::{DesktopCommand, Refusal, Remark},
    import::{self, Line, Stopped},
    locale::msg,
    platform,
    terminal::{print, show_progress, warn},
};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

impl Session<'_> {
    pub(super) fn install(&self, path: &Path) -> Result<(), Refusal> {
        // Ctrl+C then stops it between two things, where it can still clear up.
        platform::on_termination(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
        let imported = self.watched(|watcher| import::import(path, &self.paths, watcher))?;
        self.report(&imported.lines);
        imported.commands.into_iter().try_for_each(|command| self.apply(command).map(drop))
    }

    /// A file manager has no terminal, so the pet also says why an import has failed.
    pub(super) fn install_and_show(&self, path: &Path) -> Result<(), Refusal> {
        let show = || self.tell_or_launch(DesktopCommand::Show, DesktopCommand::Show);
        let Err(refusal) = self.install(path) else { return show() };
        if !IS_INTERRUPTED.load(Ordering::Relaxed) {
            let cause = self.locale.say(refusal.message());
            let remark = Remark::new(&cause).or_else(|_| Remark::new(&self.locale.text("import-none-installed")));
            // With no display, the import's own failure is still the one to report.
            let _ = show().and_then(|()| self.tell(DesktopCommand::Say(remark?)));
        }
        Err(refusal)
    }

    pub(super) fn check(&self, path: &Path) -> Result<(), Refusal> {
        let level = self.find_level(path)?;
        if !level.is_own() || !path.exists() || import::is_level(path) {
            return self.check_level(&level);
        }
        let checked = self.watched(|watcher| import::check(path, watcher))?;
        self.report(&checked.lines);
        checked.gift.iter().try_for_each(|gift| self.check_story(gift))?;
        checked.levels.iter().try_for_each(|level| self.check_level(level))
    }

    fn watched<T>(&self, work: impl FnOnce(import::Watcher) -> Result<T, Stopped>) -> Result<T, Refusal> {
        let done = work(&|done, all| {
            show_progress(&format!("{done}/{all}"));
            !IS_INTERRUPTED.load(Ordering::Relaxed)
        });
        show_progress("");
        done.map_err(|stopped| match stopped {
            Stopped::Mistakes(mistakes) => self.refuse_for(mistakes),
            Stopped::Disk(cause) => Refusal::Failure(cause),
            Stopped::Cancelled => Refusal::Failure(msg!("import-none-installed")),
        })
    }

    fn report(&self, lines: &[Line]) {
        for line in lines {
            print(&line.text(self.locale));
            line.warnings.iter().for_each(|warning| warn(&self.locale.say(warning)));
        }
    }
}
