//! Every way in ends here: menu, tray, bubble, windows and command line.

use super::{Overlay, Stale, cargo::Cargo, surface::Display};
use crate::{
    app::{Mail, windows::Notice},
    clock,
    command::{Command, DesktopCommand, FileCommand, FridgeNote, Outcome, Refusal, Remark, Reply, Window},
    companion::speech::{Answer, Speech},
    content::gift::giver_of,
    locale::msg,
    store::settings::{Setting, Switch},
};

impl Overlay {
    pub(super) fn open_mail(&mut self, display: &mut Display, mail: Mail) {
        match mail {
            Mail::Request(command, reply) => {
                let outcome = self.apply(display, command);
                // A script may look at the screen as soon as it has its answer.
                if self.stale > Stale::Nothing {
                    self.turn(display);
                }
                let _ = reply.send(outcome);
            }
            Mail::FromWindow(window, Command::Desktop(DesktopCommand::Present(presence))) => {
                self.senses.hear_of_game(window, Some(presence));
                self.spoil(Stale::Desktop);
            }
            Mail::FromWindow(window, Command::Desktop(DesktopCommand::Raised)) => self.windows.note_raised(window),
            // It comes with every step and changes nothing that anyone shows, so only a failure is worth a repaint.
            Mail::FromWindow(window, Command::Files(save @ FileCommand::SaveAdventure(..))) => {
                if let refusal @ Err(_) = self.keeper.apply(save, clock::now()) {
                    self.windows.tell(window, Notice::Answer(refusal));
                }
            }
            Mail::FromWindow(window, command) => {
                let outcome = self.apply(display, command);
                self.windows.keep_surprise(&outcome);
                self.turn(display);
                self.windows.tell(window, Notice::Answer(outcome));
            }
            Mail::Problem(problem) => {
                self.voice.report(&[problem], &self.locale);
                self.spoil(Stale::Desktop);
            }
            Mail::WindowClosed(window) => {
                let is_wanted_back = self.windows.forget(window);
                self.senses.hear_of_game(window, None);
                if window == Window::Box {
                    self.choose(display, DesktopCommand::Reveal.into());
                }
                if is_wanted_back {
                    self.choose(display, DesktopCommand::Open(window).into());
                }
            }
            Mail::Chosen(command) => {
                self.choose(display, command);
                self.spoil(Stale::Tray);
            }
            Mail::TrayClicked => {
                let is_out_of_reach = self.pets_are_hidden || self.keeper.settings().is_on(Switch::ClickThrough);
                self.choose(
                    display,
                    if is_out_of_reach { DesktopCommand::ComeBack } else { DesktopCommand::Hide }.into(),
                );
            }
        }
    }

    /// Acts on what the user has clicked in the menu or the bubble.
    pub(super) fn take_choices(&mut self, display: &mut Display) {
        if let Some(command) = self.menu.as_mut().and_then(|menu| menu.update(display, self.senses.scene.composited)) {
            // After these a right-click no longer opens the menu, so say how to get back.
            let hint = match &command {
                Command::Desktop(DesktopCommand::Hide) => Some(self.locale.text("hint-hidden")),
                Command::Files(FileCommand::Set(Setting::Switch(switch, true))) => match switch {
                    Switch::ClickThrough => Some(self.locale.text("hint-click-through")),
                    Switch::FadeOnHover => Some(self.locale.text("hint-fade")),
                    _ => None,
                },
                _ => None,
            };
            self.choose(display, command);
            hint.into_iter().for_each(|hint| self.voice.say(hint));
        }
        if let Some(answer) = self.voice.take_answer() {
            self.spoil(Stale::Desktop);
            answer.into_iter().for_each(|command| self.choose(display, command));
        }
    }

    pub(super) fn choose(&mut self, display: &mut Display, command: Command) {
        if let Err(refusal) = self.apply(display, command) {
            let mut problems = self.keeper.take_news();
            if !problems.contains(refusal.message()) {
                problems.push(refusal.message().clone());
            }
            self.voice.report(&problems, &self.locale);
        }
    }

    fn apply(&mut self, display: &mut Display, command: Command) -> Outcome {
        if !matches!(
            command,
            Command::Files(FileCommand::Status | FileCommand::ListTasks) | Command::Desktop(DesktopCommand::Sound(_))
        ) {
            self.spoil(Stale::State);
        }
        match command {
            Command::Files(FileCommand::Status) => self.status(display),
            Command::Files(load @ FileCommand::LoadAdventure(story)) => {
                self.courier.follow_story(display, story);
                self.keeper.apply(load, clock::now())
            }
            Command::Files(command) => self.keeper.apply(command, clock::now()),
            Command::Desktop(command) => self.apply_to_desktop(display, command),
        }
    }

    fn status(&mut self, display: &mut Display) -> Outcome {
        if self.keeper.keep_up(clock::now()) {
            self.spoil(Stale::State);
            self.turn(display);
        }
        let mut status = self.keeper.status()?;
        status.running = true;
        for pet in &mut status.pets {
            pet.rect = self.school.iter().find(|window| window.id == pet.id).and_then(|window| window.rect());
        }
        Ok(Reply::Status(status))
    }

    fn fetch(&mut self, display: &mut Display, note: FridgeNote) -> Result<(), Refusal> {
        let names: Vec<&str> = note.symbols.iter().map(|(_, name)| name.as_str()).collect();
        let words = Remark::new(&self.locale.say(&msg!("adventure-note-brought", symbols = names.join(", "))))?;
        let (moment, game) = (self.senses.moment(&self.keeper, self.pets_are_hidden, None), self.senses.game_window());
        self.courier.fetch(display, &moment, &self.school, game, Cargo::Note(note), Speech::remark(words.into_text()));
        Ok(())
    }

    /// For a gift that has not been begun.
    pub(super) fn bring_parcel(&mut self, display: &mut Display) {
        let Some(gift) = self.courier.take_order() else { return };
        let giver = giver_of(&gift.file_in(&self.keeper.paths().gifts()));
        let answers =
            [("gift-open-parcel", Some(DesktopCommand::Open(Window::Adventure).into())), ("free-box-later", None)];
        let answers = answers.map(|(key, action)| Answer { label: self.locale.text(key), action });
        let speech = Speech::question(self.locale.say(&msg!("gift-parcel", giver = giver)), answers.into());
        if self.windows.is_open(Window::Adventure) {
            // The parcel would land on the game.
            self.voice.say(speech.text);
        } else {
            let moment = self.senses.moment(&self.keeper, self.pets_are_hidden, None);
            self.courier.fetch(display, &moment, &self.school, None, Cargo::Parcel, speech);
        }
        self.spoil(Stale::Desktop);
    }

    fn apply_to_desktop(&mut self, display: &mut Display, command: DesktopCommand) -> Outcome {
        match command {
            DesktopCommand::Show => self.pets_are_hidden = false,
            DesktopCommand::Hide => self.pets_are_hidden = true,
            DesktopCommand::Toggle => self.pets_are_hidden = !self.pets_are_hidden,
            DesktopCommand::ComeBack => {
                self.pets_are_hidden = false;
                self.school.iter_mut().for_each(|pet| pet.come_when_called());
                self.keeper.send_someone_out(clock::now());
                if self.keeper.settings().is_on(Switch::ClickThrough) {
                    return self.apply(display, Setting::Switch(Switch::ClickThrough, false).into());
                }
            }
            DesktopCommand::Say(remark) => self.voice.say(remark.into_text()),
            DesktopCommand::Remind(task) => self.recall_reminder(task),
            DesktopCommand::Sound(effect) => self.sound(effect),
            DesktopCommand::Open(window) => {
                self.voice.withdraw_offer_of(window);
                // It lies in the middle of the screen. The adventure lists its gift all the same.
                if window.wants_room() && self.courier.holds(&Cargo::Parcel) {
                    self.courier.throw_away(display);
                }
                self.keeper.apply(FileCommand::Reload, clock::now())?;
                self.windows.open(window, self.keeper.snapshot(self.pets_are_hidden), &self.keeper.progress().tasks)?;
            }
            DesktopCommand::Fetch(note) => self.fetch(display, note)?,
            // These mean something only from a window.
            DesktopCommand::Present(_) | DesktopCommand::Raised => {}
            DesktopCommand::WhichDisplay => return Ok(Reply::Display(crate::platform::display_name())),
            DesktopCommand::Reveal => self.windows.reveal(),
            DesktopCommand::Quit => self.is_quitting = true,
        }
        if let Some(menu) = self.menu.as_mut().filter(|_| self.pets_are_hidden) {
            menu.close(display);
        }
        Ok(Reply::Done)
    }
}
