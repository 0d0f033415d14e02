//! The command line. A command goes to the running pet, or else works on the files itself.

mod args;
mod conflict;
mod doctor;
mod games;
mod import;
mod launch;
mod play;
mod reference;
mod tasks;

use std::process::ExitCode;

use base::{
    locale::{Language, Locale, Message},
    msg,
    terminal::{self, one_line, print, print_lines, warn},
};
use clap::FromArgMatches;
use desktop::autostart::{self, Autostart};
use kit::{settings::Setting, theme::ThemeMode};

use self::args::{Action, Arguments, AutostartChoice, BoxAction};
use crate::{
    app::{
        instance::{self, Claim},
        overlay,
        user_data::{UserData, set_autostart},
        window_process,
    },
    clock,
    command::{DesktopCommand, FileCommand, Outcome, Refusal, Remark, Reply, Status},
    companion::{pet::Stage, progress::Move},
    crash,
    store::{Paths, backups, settings_file::SettingsFile, upgrade::upgrade},
};

/// Runs the program with this process's arguments. Call it before starting any thread.
pub fn run() -> ExitCode {
    desktop::prepare_process();
    crash::print_panics();
    let matches = terminal::parse_arguments(args::program());
    let game = matches.subcommand_name().and_then(games::owner_of);
    let action = Arguments::from_arg_matches(&matches).ok().and_then(|arguments| arguments.action);
    let is_the_pet = matches.subcommand().is_none();
    let paths = Paths::find();
    let reads_no_files = matches!(action, Some(Action::Completions { .. } | Action::ManPage | Action::Window { .. }));
    let upgrades = !reads_no_files && !matches!(action, Some(Action::Doctor));
    let not_upgraded = paths.as_ref().ok().filter(|_| upgrades).and_then(|paths| upgrade(paths).err());
    let settings = paths.as_ref().ok().map(SettingsFile::open);
    let locale =
        crate::content::locale(settings.as_ref().map_or_else(Language::of_system, |file| file.get().language()));
    not_upgraded.iter().for_each(|problem| warn(&locale.say(problem)));
    if let Ok(paths) = &paths {
        crash::keep_log(paths, &locale, name_of_process(&matches, action.as_ref()));
    }
    let done = paths.map_err(Refusal::from).and_then(|paths| {
        let session = Session { paths, locale: &locale };
        match game {
            Some(game) => session.run_for_game(|console| game.run(&matches, console)),
            None => session.perform(action),
        }
    });
    let Err(refusal) = done else { return ExitCode::SUCCESS };
    let cause = locale.say(refusal.message());
    warn(&cause);
    if is_the_pet {
        desktop::alert_if_no_terminal(&cause);
    }
    ExitCode::from(if matches!(refusal, Refusal::BadInput(_)) { 2 } else { 1 })
}

/// Without a command's arguments, which may be private.
fn name_of_process(matches: &clap::ArgMatches, action: Option<&Action>) -> String {
    match (matches.subcommand_name(), action) {
        (None, _) => crash::PET.to_owned(),
        (_, Some(Action::Window { window })) => format!("window {}", window.name()),
        (Some(command), _) => format!("command {command}"),
    }
}

struct Session<'a> {
    paths: Paths,
    locale: &'a Locale,
}

impl Session<'_> {
    fn perform(&self, action: Option<Action>) -> Result<(), Refusal> {
        let Some(action) = action else { return self.start() };
        match action {
            Action::Open { window } => self.tell_or_launch(DesktopCommand::Open(window), DesktopCommand::Open(window)),
            Action::Show => self.tell_or_launch(DesktopCommand::Show, DesktopCommand::Show),
            Action::Toggle => self.tell_or_launch(DesktopCommand::Toggle, DesktopCommand::Show),
            Action::Hide => self.tell(DesktopCommand::Hide).map(drop),
            Action::Quit => Ok(instance::stop(&self.paths)?),
            Action::Say { text } => {
                let was_heard = self.tell(DesktopCommand::Say(Remark::new(&text.join(" "))?))?;
                if was_heard { Ok(()) } else { Err(msg!("not-running").into()) }
            }
            Action::Status { json } => {
                if let Reply::Status(status) = self.apply(FileCommand::Status)? {
                    print_lines(&if json { terminal::json(&status) } else { self.describe(&status) });
                }
                Ok(())
            }
            Action::Task(action) => self.task(action),
            Action::Focus { minutes } => self.focus(minutes.as_deref()),
            Action::Box(BoxAction::Open) => self.play_and_report(Move::OpenBox, None),
            Action::Pet(action) => self.pet(action),
            Action::Conflict { answer } => self.conflict(answer),
            Action::Theme { name } => {
                self.apply(FileCommand::Set(Setting { key: "theme".to_owned(), value: name.into() })).map(drop)
            }
            Action::Autostart { choice } => self.autostart(choice),
            Action::Import { path, show: false } => self.install(&path),
            Action::Import { path, show: true } => self.install_and_show(&path),
            Action::Check { path } => self.check(&path),
            Action::Doctor => {
                print_lines(&doctor::report(&self.paths, self.locale));
                Ok(())
            }
            Action::Completions { shell } => {
                print_lines(reference::completions(shell).trim_end());
                Ok(())
            }
            Action::ManPage => {
                print_lines(reference::man_page().trim_end());
                Ok(())
            }
            Action::Window { window } => Ok(window_process::run(window, &self.paths)?),
        }
    }

    fn start(&self) -> Result<(), Refusal> {
        match instance::claim(&self.paths)? {
            Claim::Running(pet) => {
                pet.ask(&DesktopCommand::ComeBack.into())?;
                self.other_display().map_or(Ok(()), |elsewhere| Err(elsewhere.into()))
            }
            Claim::Owner(ownership) => Ok(overlay::run(ownership, self.paths.clone())?),
        }
    }

    /// Returns whether a pet was running.
    fn tell(&self, command: DesktopCommand) -> Result<bool, Refusal> {
        match instance::claim(&self.paths)? {
            Claim::Running(pet) => pet.ask(&command.into()).map(|_| true),
            Claim::Owner(_) => Ok(false),
        }
    }

    fn tell_or_launch(&self, if_running: DesktopCommand, after_launch: DesktopCommand) -> Result<(), Refusal> {
        if self.tell(if_running)? {
            self.other_display().iter().for_each(|elsewhere| warn(&self.locale.say(elsewhere)));
        } else {
            launch::launch(&self.paths, &after_launch.into())?;
        }
        Ok(())
    }

    /// Says where the running pet is, if this process has a display and it is another.
    fn other_display(&self) -> Option<Message> {
        let here = desktop::display_name()?;
        match instance::find_running(&self.paths)?.ask(&DesktopCommand::WhichDisplay.into()) {
            Ok(Reply::Display(Some(there))) if there != here => Some(msg!("running-elsewhere", display = there)),
            _ => None,
        }
    }

    fn apply(&self, command: FileCommand) -> Outcome {
        let outcome = self.apply_quietly(command);
        if !backups::unanswered(&self.paths.backups()).is_empty() {
            self.warn_of_conflict();
        }
        outcome
    }

    /// Says nothing of a conflict.
    fn apply_quietly(&self, command: FileCommand) -> Outcome {
        let (outcome, news) = match instance::claim(&self.paths)? {
            Claim::Running(pet) => {
                let outcome = pet.ask(&command.into()).map_err(|refusal| match refusal {
                    Refusal::Unsaved(cause) => {
                        Refusal::Unsaved(msg!("change-unsaved", cause = self.locale.say(&cause)))
                    }
                    other => other,
                });
                let settings = SettingsFile::open(&self.paths);
                (outcome, settings.mistakes().iter().cloned().chain(settings.damage()).collect())
            }
            Claim::Owner(_ownership) => {
                let mut user_data = UserData::open(self.paths.clone(), clock::now());
                (user_data.apply(command, clock::now()), user_data.take_news())
            }
        };
        let refusal = outcome.as_ref().err().map(Refusal::message);
        news.iter().filter(|&problem| Some(problem) != refusal).for_each(|problem| warn(&self.locale.say(problem)));
        outcome
    }

    /// Not through the running pet: the entry should name the program that the user has just called.
    fn autostart(&self, choice: AutostartChoice) -> Result<(), Refusal> {
        let on = match choice {
            AutostartChoice::On => true,
            AutostartChoice::Off => false,
            AutostartChoice::Status => {
                let status = autostart::status().map_err(|error| msg!("autostart-failed", cause = error))?;
                if status == Autostart::SwitchedOffBySystem {
                    warn(&self.locale.text("autostart-off-in-system"));
                }
                print(if status == Autostart::On { "on" } else { "off" });
                return Ok(());
            }
        };
        set_autostart(on)?;
        if let Some(pet) = instance::find_running(&self.paths) {
            pet.ask(&FileCommand::Reload.into())?;
        }
        Ok(())
    }

    fn describe(&self, status: &Status) -> String {
        let locale = self.locale;
        let mut lines = vec![
            locale.text(if status.running { "status-running" } else { "not-running" }),
            locale.text(if status.theme_mode == ThemeMode::Halloween { "status-night" } else { "status-day" }),
            locale.say(&msg!("status-wealth", pearls = status.pearls, boxes = status.boxes)),
        ];
        lines.extend(status.pets.iter().map(|pet| {
            let stage = locale.text(match pet.stage {
                Stage::Dormant => "stage-dormant",
                Stage::Baby => "stage-baby",
                Stage::Adult => "stage-adult",
            });
            let place = locale.text(if pet.on_desktop { "status-out" } else { "status-in" });
            one_line(&format!("{}. {} ({}, {stage}), {place}", pet.id.0, pet.name, pet.species))
        }));
        lines.join("\n")
    }
}
