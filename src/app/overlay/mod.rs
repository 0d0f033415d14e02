//! The running pet: everything that floats over the desktop, and the turn that keeps it going.

mod appearance;
mod bell_window;
mod bubble_window;
mod cargo;
mod cargo_window;
mod commands;
mod conflict;
mod courier;
mod farewell;
mod graphics;
mod hover;
mod input;
mod menu_window;
mod pet_window;
mod picture_view;
mod picture_window;
mod placement;
mod reactions;
mod reminders;
mod school;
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

pub use graphics::graphics_driver;
pub use shell::run;

use self::{
    bell_window::BellWindow,
    courier::Courier,
    menu_window::MenuWindow,
    school::School,
    senses::Senses,
    surface::Display,
    timer_window::{Plate, TimerWindow},
    voice::Voice,
};
use super::{Mail, Mailbox, keeper::Keeper, tray::PetTray, windows::Windows};
use crate::{
    clock,
    companion::tasks::Task,
    kit,
    locale::{Locale, Message, msg},
    platform::{self, audio::Speaker, autostart},
    sound::Effect,
    store::{gifts, settings::Switch},
};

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
    keeper: Keeper,
    locale: Locale,
    mailbox: Mailbox,
    mail: Receiver<Mail>,
    senses: Senses,
    school: School,
    courier: Courier,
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
    fn new(mut keeper: Keeper, mailbox: Mailbox, mail: Receiver<Mail>, problem: Option<Message>) -> Self {
        let (locale, now) = (Locale::new(keeper.settings().language()), Instant::now());
        let mut voice = Voice::new();
        let unrepaired = autostart::repair().err().map(|error| msg!("autostart-failed", cause = error));
        voice.report(&[keeper.take_news(), problem.into_iter().chain(unrepaired).collect()].concat(), &locale);
        keeper.read_login_entry();
        keeper.send_someone_out(clock::now());
        Self {
            windows: Windows::new(mailbox.clone()),
            keeper,
            locale,
            mailbox,
            mail,
            senses: Senses::default(),
            school: School::new(),
            courier: Courier::default(),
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

    fn spoil(&mut self, stale: Stale) {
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
        self.bring_parcel(display);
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
            self.spoil(if monitors_changed { Stale::State } else { Stale::Desktop });
        }
        for (window, event) in &news.mouse {
            self.react(display, window.0.into(), event);
        }
        news.poll_in
    }

    /// The pet comes first, and then what nobody is waiting for.
    fn start(&mut self, display: &mut Display) {
        kit::set_colors(display.ctx, &self.keeper.theme().colors);
        self.turn(display);
        self.menu = MenuWindow::new(display);
        let snapshot = self.keeper.snapshot(false);
        if self.keeper.welcome(clock::now()) {
            let name = self.keeper.progress().pets.first().map_or("", |pet| &pet.name);
            self.voice.welcome(name, !snapshot.starts_at_login, &self.locale);
        }
        self.tray = PetTray::new(&snapshot, &self.locale, self.mailbox.clone());
        self.spoil(Stale::State);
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
        if self.school.feed(display) {
            self.sound(Effect::Munch);
        }

        let is_handled = self.courier.is_dragged() || self.school.iter().any(|pet| pet.behaviour().is_in_hand());
        if is_handled || !(self.pets_are_hidden || self.senses.user_is_away) {
            self.senses.find_pointer(display.desktop, is_handled || self.keeper.settings().is_on(Switch::FadeOnHover));
        }
        let speaker = self.voice.words().and(self.school.spokesman(self.voice.speaker())).map(|pet| pet.id);
        let attended = self.menu.as_ref().and_then(MenuWindow::pet).or(speaker);
        let moment = self.senses.moment(&self.keeper, self.pets_are_hidden, attended);
        let pets_next = self.school.update(display, &moment, self.courier.errand(), elapsed);
        if let Some(speech) = self.courier.update(display, &moment, &mut self.school, elapsed) {
            self.voice.push(speech);
        }
        let first = self.school.iter_mut().min_by_key(|pet| pet.id);
        self.bell.update(display, &moment, first.filter(|_| !self.unanswered.is_empty()));
        let (wearer, speaker) = (self.school.spokesman(None), self.school.spokesman(self.voice.speaker()));
        let plate = self.keeper.progress().focus.zip(wearer).and_then(|(focus, pet)| {
            let (text, monitor) =
                (timer_window::describe(focus, clock::now().timestamp(), &self.locale), pet.monitor(&moment)?);
            Some(Plate { text, pet: pet.rect()?, work_area: monitor.work_area, scale: moment.ui_scale(monitor) })
        });
        self.timer.update(display, plate);
        let worn = self.timer.rect().filter(|_| speaker.map(|pet| pet.id) == wearer.map(|pet| pet.id));
        let bubble_next = self.voice.update(display, &moment, speaker, worn);
        // The chores do not ask while the pets are hidden, but a reminder must not pass for seen by someone who is away.
        if self.pets_are_hidden && self.voice.words().is_some() {
            self.senses.look_for_user(display.desktop, self.keeper.settings().nap_after_seconds);
        }
        self.note_shown_reminder();
        if let Some(menu) = &mut self.menu {
            menu.announce(display, self.voice.words());
        }
        self.next_turn = now
            + [pets_next, bubble_next, self.courier.next_step()]
                .into_iter()
                .flatten()
                .fold(LONGEST_SLEEP, Duration::min);

        if now >= self.next_place_saving && self.school.iter().all(|pet| pet.behaviour().is_settled()) {
            self.next_place_saving = now + PLACES_SAVED_EVERY;
            self.keeper.remember_places(self.school.places(), clock::now());
        }
    }

    fn do_chores(&mut self, display: &mut Display) {
        if self.keeper.keep_up(clock::now()) {
            self.spoil(Stale::State);
        }
        // Asking costs a wake-up, and the answer means nothing to hidden pets.
        if !self.pets_are_hidden {
            self.senses.look_for_user(display.desktop, self.keeper.settings().nap_after_seconds);
        }
        self.voice.report(&self.keeper.take_news(), &self.locale);
    }

    fn follow_state(&mut self, display: &mut Display) {
        self.locale.switch_to(self.keeper.settings().language());
        if kit::colors(display.ctx) != self.keeper.theme().colors {
            kit::set_colors(display.ctx, &self.keeper.theme().colors);
            self.voice.repaint(display);
            self.timer.repaint(display);
            self.menu.iter().for_each(|menu| menu.repaint(display));
        }
        let moment = self.senses.moment(&self.keeper, self.pets_are_hidden, None);
        let missing_art = self.school.gather(display, &self.keeper, &moment);
        self.voice.report(&[self.keeper.take_news(), missing_art].concat(), &self.locale);
        self.react_to_events();
        self.find_unanswered_reminders();
        self.ask_about_conflict();

        let snapshot = self.keeper.snapshot(self.pets_are_hidden);
        let unopened = snapshot.stories.iter().flatten().find(|&&gift| !gifts::is_begun(self.keeper.paths(), gift));
        unopened.into_iter().for_each(|&gift| self.courier.order_parcel(gift));
        self.windows.update(&snapshot, &self.keeper.progress().tasks);
        if let Some(tray) = &mut self.tray {
            tray.update(&snapshot, &self.unanswered, &self.locale, self.stale == Stale::Tray);
        }
        platform::return_free_memory();
    }

    fn leave(&mut self, display: &mut Display) {
        self.menu.iter_mut().for_each(|menu| menu.close(display));
        self.keeper.remember_places(self.school.places(), clock::now());
    }
}
