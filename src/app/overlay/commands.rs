//! Every way in ends here: menu, tray, bubble, windows and command line.

use base::geometry::Rect;
use kit::{game::Delivery, setting};

use super::{Overlay, Stale, surface::Display};
use crate::{
    app::{mailbox::Mail, wire::Request},
    clock,
    command::{Command, DesktopCommand, FileCommand, GameCommand, Outcome, Refusal, Remark, Reply, Window},
    companion::speech::{Answer, Speech},
};

impl Overlay {
    pub(super) fn open_mail(&mut self, display: &mut Display, mail: Mail) {
        match mail {
            Mail::FromCommandLine(command, reply) => {
                let outcome = self.apply(display, command);
                // A script may look at the screen as soon as it has its answer.
                if self.stale > Stale::Nothing {
                    self.turn(display);
                }
                let _ = reply.send(outcome);
            }
            Mail::WindowAttached(window, stream) => self.windows.attach(window, stream),
            Mail::FromWindow(window, Request { number, command }) => {
                let outcome = self.apply_for_window(display, window, command);
                self.windows.reply(window, number, outcome);
            }
            Mail::Problem(problem) => {
                self.voice.report(&[problem], &self.locale);
                self.invalidate(Stale::Desktop);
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
                self.invalidate(Stale::Tray);
            }
            Mail::TrayClicked => {
                let is_out_of_reach = self.pets_are_hidden || self.user_data.settings().click_through;
                self.choose(
                    display,
                    if is_out_of_reach { DesktopCommand::ComeBack } else { DesktopCommand::Hide }.into(),
                );
            }
        }
    }

    fn apply_for_window(&mut self, display: &mut Display, window: Window, command: Command) -> Outcome {
        match command {
            Command::Desktop(DesktopCommand::Present(presence)) => {
                self.senses.hear_of_game(window, Some(presence).filter(|_| self.windows.is_open(window)));
                self.invalidate(Stale::Desktop);
            }
            Command::Desktop(DesktopCommand::Raised) => self.windows.note_raised(window),
            // It comes with every step, and changes nothing that anyone shows.
            Command::Files(save @ FileCommand::Game { command: GameCommand::WriteSave { .. }, .. }) => {
                return self.user_data.apply(save, clock::now());
            }
            command => {
                let outcome = self.apply(display, command);
                self.windows.keep_surprise(&outcome);
                self.turn(display);
                return outcome;
            }
        }
        Ok(Reply::Noted)
    }

    /// Acts on what the user has clicked in the menu or the bubble.
    pub(super) fn take_choices(&mut self, display: &mut Display) {
        if let Some(command) = self.menu.as_mut().and_then(|menu| menu.update(display, self.senses.scene.composited)) {
            // After these a right-click no longer opens the menu, so say how to get back.
            let hint = match &command {
                Command::Desktop(DesktopCommand::Hide) => Some(self.locale.text("hint-hidden")),
                Command::Files(FileCommand::Set(setting)) if *setting == setting!(click_through = true) => {
                    Some(self.locale.text("hint-click-through"))
                }
                Command::Files(FileCommand::Set(setting)) if *setting == setting!(fade_on_hover = true) => {
                    Some(self.locale.text("hint-fade"))
                }
                _ => None,
            };
            self.choose(display, command);
            hint.into_iter().for_each(|hint| self.voice.say(hint));
        }
        if let Some(answer) = self.voice.take_answer() {
            self.invalidate(Stale::Desktop);
            answer.into_iter().for_each(|command| self.choose(display, command));
        }
    }

    pub(super) fn choose(&mut self, display: &mut Display, command: Command) {
        if let Err(refusal) = self.apply(display, command) {
            let mut problems = self.user_data.take_news();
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
            self.invalidate(Stale::State);
        }
        match command {
            Command::Files(FileCommand::Status) => self.status(display),
            Command::Files(command) => self.user_data.apply(command, clock::now()),
            Command::Desktop(command) => self.apply_to_desktop(display, command),
        }
    }

    fn status(&mut self, display: &mut Display) -> Outcome {
        if self.user_data.poll(clock::now()) {
            self.invalidate(Stale::State);
            self.turn(display);
        }
        let mut status = self.user_data.status()?;
        status.running = true;
        for pet in &mut status.pets {
            pet.rect = self.desktop_pets.iter().find(|window| window.id == pet.id).and_then(|window| window.rect());
        }
        Ok(Reply::Status(status))
    }

    /// The pet's words go with a button for the delivery's offer, if it has one.
    fn speech_for(&self, delivery: &Delivery) -> Result<Speech<Command>, Refusal> {
        let words = Remark::new(&delivery.words)?.into_text();
        let Some(offer) = &delivery.offer else { return Ok(Speech::remark(words)) };
        let open = Window::named(&offer.window).map(|window| DesktopCommand::Open(window).into());
        let later = Answer { label: self.locale.text("free-box-later"), action: None };
        Ok(Speech::question(words, vec![Answer { label: offer.label.clone(), action: open }, later]))
    }

    /// `from` is the game's window, if the delivery is to come out of one.
    fn deliver(&mut self, display: &mut Display, delivery: Delivery, from: Option<Rect>) -> Result<(), Refusal> {
        let speech = self.speech_for(&delivery)?;
        let moment = self.senses.moment(&self.user_data, self.pets_are_hidden, None);
        self.deliveries.fetch(display, &moment, &self.desktop_pets, from, delivery, speech);
        Ok(())
    }

    /// Brings what a game has waiting, such as a gift that has not been begun.
    pub(super) fn bring_waiting_delivery(&mut self, display: &mut Display) {
        let Some(delivery) = self.deliveries.take_waiting(self.user_data.paths().data(), &self.locale) else { return };
        let offered = delivery.offer.as_ref().and_then(|offer| Window::named(&offer.window));
        if offered.is_some_and(|window| self.windows.is_open(window)) {
            // The picture would land on the game.
            self.voice.say(delivery.words);
        } else {
            let _ = self.deliver(display, delivery, None);
        }
        self.invalidate(Stale::Desktop);
    }

    fn apply_to_desktop(&mut self, display: &mut Display, command: DesktopCommand) -> Outcome {
        match command {
            DesktopCommand::Show => self.pets_are_hidden = false,
            DesktopCommand::Hide => self.pets_are_hidden = true,
            DesktopCommand::Toggle => self.pets_are_hidden = !self.pets_are_hidden,
            DesktopCommand::ComeBack => {
                self.pets_are_hidden = false;
                self.desktop_pets.iter_mut().for_each(|pet| pet.come_when_called());
                self.user_data.send_someone_out(clock::now());
                if self.user_data.settings().click_through {
                    return self.apply(display, setting!(click_through = false).into());
                }
            }
            DesktopCommand::Say(remark) => self.voice.say(remark.into_text()),
            DesktopCommand::Remind(task) => self.recall_reminder(task),
            DesktopCommand::Sound(effect) => self.sound(effect),
            DesktopCommand::Open(window) => {
                self.voice.withdraw_offer_of(window);
                // An offer lies in the middle of the screen, where the game is about to be.
                if window.game().is_some() && self.deliveries.carried().is_some_and(|it| it.offer.is_some()) {
                    self.deliveries.throw_away(display);
                }
                self.user_data.apply(FileCommand::Reload, clock::now())?;
                self.windows.open(window)?;
                self.windows.update(&self.user_data.snapshot(self.pets_are_hidden), &self.user_data);
            }
            DesktopCommand::Deliver(delivery) => self.deliver(display, *delivery, self.senses.game_window())?,
            DesktopCommand::TakeAway { name } => {
                if self.deliveries.carried().is_some_and(|carried| carried.name == name) {
                    self.deliveries.throw_away(display);
                }
            }
            // These mean something only from a window.
            DesktopCommand::Attach(_) | DesktopCommand::Present(_) | DesktopCommand::Raised => {}
            DesktopCommand::WhichDisplay => return Ok(Reply::Display(desktop::display_name())),
            DesktopCommand::Reveal => self.windows.reveal(),
            DesktopCommand::Quit => self.is_quitting = true,
        }
        if let Some(menu) = self.menu.as_mut().filter(|_| self.pets_are_hidden) {
            menu.close(display);
        }
        Ok(Reply::Done)
    }
}
