//! The running pet: everything that floats over the desktop, and the turn that keeps it going.

mod appearance;
mod bell_window;
mod bubble_window;
mod carried_window;
mod commands;
mod conflict;
mod deliveries;
mod desktop_pets;
mod graphics;
mod hover;
mod input;
mod menu_window;
mod pet_window;
mod picture_view;
mod picture_window;
mod placement;
mod places_to_save;
mod reactions;
mod reminders;
mod senses;
mod shell;
mod snack_window;
mod surface;
mod timer_window;
mod voice;

use std::{
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use base::{
    locale::{Locale, Message},
    msg,
    sound::Effect,
};
use desktop::{audio::Speaker, autostart};

use self::{
    bell_window::BellWindow,
    deliveries::Deliveries,
    desktop_pets::DesktopPets,
    menu_window::MenuWindow,
    senses::Senses,
    surface::Display,
    timer_window::{Plate, TimerWindow},
    voice::Voice,
};
use super::{
    mailbox::{Mail, Mailbox},
    tray::PetTray,
    user_data::UserData,
    windows::Windows,
};
use crate::{clock, companion::tasks::Task};
pub use graphics::graphics_driver;
pub use shell::run;

/// The clock, the settings file and the user's presence are checked at the first turn after this long.
const CHORES_EVERY: Duration = Duration::from_secs(1);
/// Timers stop during suspend, so this also bounds how late the theme is after one.
const LONGEST_SLEEP: Duration = Duration::from_secs(3);
/// A pet's own wandering is not worth waking the disk more often.
const PLACES_SAVED_EVERY: Duration = Duration::from_secs(300);

/// How much must be done at once, before any timer says so.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stale {
    Nothing,
    /// Pets and bubble must look at the desktop again.
    Desktop,
    /// Settings, theme or save have changed, which the tray and the windows must hear too.
    State,
    /// The same, after a choice in the tray.
    Tray,
}

struct Overlay {
    user_data: UserData,
    locale: Locale,
    mailbox: Mailbox,
    mail: Receiver<Mail>,
    senses: Senses,
    desktop_pets: DesktopPets,
    deliveries: Deliveries,
    voice: Voice,
    timer: TimerWindow,
    bell: BellWindow,
    /// The tasks whose reminders wait for an answer, with the longest wait first.
    unanswered: Vec<Task>,
    speaker: Option<Speaker>,
    menu: Option<MenuWindow>,
    tray: Option<PetTray>,
    windows: Windows,
    pets_are_hidden: bool,
    is_quitting: bool,
    stale: Stale,
    last_turn: Instant,
    next_turn: Instant,
    next_chores: Instant,
    next_place_saving: Instant,
}

impl Overlay {
    fn new(mut user_data: UserData, mailbox: Mailbox, mail: Receiver<Mail>, problem: Option<Message>) -> Self {
        let locale = crate::content::locale(user_data.settings().language());
        let now = Instant::now();
        let mut voice = Voice::new();
        let unrepaired = autostart::repair().err().map(|error| msg!("autostart-failed", cause = error));
        voice.report(&[user_data.take_news(), problem.into_iter().chain(unrepaired).collect()].concat(), &locale);
        user_data.read_login_entry();
        user_data.send_someone_out(clock::now());
        Self {
            windows: Windows::new(mailbox.clone()),
            user_data,
            locale,
            mailbox,
            mail,
            senses: Senses::default(),
            desktop_pets: DesktopPets::new(),
            deliveries: Deliveries::default(),
            voice,
            timer: TimerWindow::default(),
            bell: BellWindow::default(),
            unanswered: Vec::new(),
            speaker: None,
            menu: None,
            tray: None,
            pets_are_hidden: false,
            is_quitting: false,
            stale: Stale::State,
            last_turn: now,
            next_turn: now,
            next_chores: now,
            next_place_saving: now + PLACES_SAVED_EVERY,
        }
    }

    fn invalidate(&mut self, stale: Stale) {
        self.stale = self.stale.max(stale);
    }

    /// Runs each time the event loop wakes. Returns when it must wake next, or `None` to quit.
    fn update(&mut self, display: &mut Display) -> Option<Instant> {
        self.hear_desktop(display);
        if self.menu.is_none() {
            self.start(display);
        }
        while !self.is_quitting
            && let Ok(mail) = self.mail.try_recv()
        {
            self.open_mail(display, mail);
        }
        self.take_choices(display);
        if self.stale > Stale::Nothing || Instant::now() >= self.next_turn {
            self.turn(display);
        }
        self.bring_waiting_delivery(display);
        // Again, because what was just shown or moved may call for an earlier look.
        let poll_in = self.hear_desktop(display).unwrap_or(LONGEST_SLEEP);
        let wait = if self.stale > Stale::Nothing { Duration::ZERO } else { poll_in };
        (!self.is_quitting).then(|| self.next_turn.min(Instant::now() + wait))
    }

    /// Returns how soon the platform wants to be asked again.
    fn hear_desktop(&mut self, display: &mut Display) -> Option<Duration> {
        let news = display.desktop.poll();
        if let (Some(menu), Some(press)) = (&mut self.menu, news.press) {
            menu.pressed_anywhere(display, press);
        }
        if let Some(scene) = news.scene {
            let monitors_changed = scene.monitors != self.senses.scene.monitors;
            if let Some(menu) = self.menu.as_mut().filter(|_| scene.locked || monitors_changed) {
                menu.close(display);
            }
            self.windows.follow_monitors(&scene.monitors);
            self.senses.scene = scene;
            self.invalidate(if monitors_changed { Stale::State } else { Stale::Desktop });
        }
        for (window, event) in &news.mouse {
            self.react(display, window.0.into(), event);
        }
        news.poll_in
    }

    /// The pet comes first, and then what nobody is waiting for.
    fn start(&mut self, display: &mut Display) {
        kit::set_colors(display.ctx, &self.user_data.theme().colors);
        self.turn(display);
        self.menu = MenuWindow::new(display);
        let snapshot = self.user_data.snapshot(false);
        if self.user_data.welcome(clock::now()) {
            let name = self.user_data.progress().pets.first().map_or("", |pet| &pet.name);
            self.voice.welcome(name, !snapshot.starts_at_login, &self.locale);
        }
        self.tray = PetTray::new(&snapshot, &self.locale, self.mailbox.clone());
        self.invalidate(Stale::State);
    }

    fn turn(&mut self, display: &mut Display) {
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last_turn, now);
        self.voice.pass_time(elapsed, self.senses.user_is_away);
        if now >= self.next_chores {
            self.next_chores = now + CHORES_EVERY;
            self.do_chores(display);
        }
        if self.stale >= Stale::State {
            self.follow_state(display);
        }
        self.stale = Stale::Nothing;
        self.remind();
        if self.desktop_pets.feed(display) {
            self.sound(Effect::Munch);
        }

        let is_handled =
            self.deliveries.is_dragged() || self.desktop_pets.iter().any(|pet| pet.behaviour().is_in_hand());
        if is_handled || !(self.pets_are_hidden || self.senses.user_is_away) {
            self.senses.find_pointer(display.desktop, is_handled || self.user_data.settings().fade_on_hover);
        }
        let speaker = self.voice.words().and(self.desktop_pets.spokesman(self.voice.speaker())).map(|pet| pet.id);
        let attended = self.menu.as_ref().and_then(MenuWindow::pet).or(speaker);
        let moment = self.senses.moment(&self.user_data, self.pets_are_hidden, attended);
        let pets_next = self.desktop_pets.update(display, &moment, self.deliveries.errand(), elapsed);
        if let Some(speech) = self.deliveries.update(display, &moment, &mut self.desktop_pets, elapsed) {
            self.voice.push(speech);
        }
        let first = self.desktop_pets.iter_mut().min_by_key(|pet| pet.id);
        self.bell.update(display, &moment, first.filter(|_| !self.unanswered.is_empty()));
        let wearer = self.desktop_pets.spokesman(None);
        let speaker = self.desktop_pets.spokesman(self.voice.speaker());
        let plate = self.user_data.progress().focus.zip(wearer).and_then(|(focus, pet)| {
            let text = timer_window::describe(focus, clock::now().timestamp(), &self.locale);
            let monitor = pet.monitor(&moment)?;
            Some(Plate { text, pet: pet.rect()?, work_area: monitor.work_area, scale: moment.ui_scale(monitor) })
        });
        self.timer.update(display, plate);
        let worn = self.timer.rect().filter(|_| speaker.map(|pet| pet.id) == wearer.map(|pet| pet.id));
        let bubble_next = self.voice.update(display, &moment, speaker, worn);
        // The chores do not ask while the pets are hidden, but a reminder must not pass for seen by someone who is away.
        if self.pets_are_hidden && self.voice.words().is_some() {
            self.senses.look_for_user(display.desktop, self.user_data.settings().nap_after_seconds);
        }
        self.note_shown_reminder();
        if let Some(menu) = &mut self.menu {
            menu.announce(display, self.voice.words());
        }
        self.next_turn = now
            + [pets_next, bubble_next, self.deliveries.next_step()]
                .into_iter()
                .flatten()
                .fold(LONGEST_SLEEP, Duration::min);

        if now >= self.next_place_saving && self.desktop_pets.iter().all(|pet| pet.behaviour().is_settled()) {
            self.next_place_saving = now + PLACES_SAVED_EVERY;
            self.user_data.remember_places(self.desktop_pets.places(), clock::now());
        }
    }

    fn do_chores(&mut self, display: &mut Display) {
        if self.user_data.poll(clock::now()) {
            self.invalidate(Stale::State);
        }
        // Asking costs a wake-up, and the answer means nothing to hidden pets.
        if !self.pets_are_hidden {
            self.senses.look_for_user(display.desktop, self.user_data.settings().nap_after_seconds);
        }
        self.voice.report(&self.user_data.take_news(), &self.locale);
    }

    fn follow_state(&mut self, display: &mut Display) {
        crate::content::switch_language(&mut self.locale, self.user_data.settings().language());
        if kit::colors(display.ctx) != self.user_data.theme().colors {
            kit::set_colors(display.ctx, &self.user_data.theme().colors);
            self.voice.repaint(display);
            self.timer.repaint(display);
            self.menu.iter().for_each(|menu| menu.repaint(display));
        }
        let moment = self.senses.moment(&self.user_data, self.pets_are_hidden, None);
        let missing_art = self.desktop_pets.gather(display, &self.user_data, &moment);
        self.voice.report(&[self.user_data.take_news(), missing_art].concat(), &self.locale);
        self.react_to_events();
        self.find_unanswered_reminders();
        self.ask_about_conflict();

        let snapshot = self.user_data.snapshot(self.pets_are_hidden);
        self.deliveries.look_for_waiting(self.user_data.paths().data());
        self.windows.update(&snapshot, &self.user_data);
        if let Some(tray) = &mut self.tray {
            tray.update(&snapshot, &self.unanswered, &self.locale, self.stale == Stale::Tray);
        }
        desktop::return_free_memory();
    }

    fn leave(&mut self, display: &mut Display) {
        self.menu.iter_mut().for_each(|menu| menu.close(display));
        self.user_data.remember_places(self.desktop_pets.places(), clock::now());
    }
}
