//! The ends that the event loop does not see coming: a lost display, and a panic.

use std::sync::{Arc, Mutex, PoisonError};

use eframe::UserEvent;
use winit::event_loop::EventLoop;

use crate::{
    app::{Mail, Mailbox, keeper::Keeper},
    clock,
    companion::pet::PetId,
    crash,
    geometry::Point,
    locale::{Locale, msg},
    platform::ending::on_lost_display,
    store::crash_log,
    terminal::warn,
};

/// The pets' places, which are all that the disk is ever behind on unless it refuses a write.
pub struct Farewell(Arc<Mutex<Vec<(PetId, Point)>>>);

impl Farewell {
    pub fn prepare(event_loop: &EventLoop<UserEvent>, keeper: &Keeper, mailbox: &Mailbox) -> Self {
        if crash_log::take_untold(keeper.paths()) {
            mailbox.post(Mail::Problem(msg!("crash-last-time")));
        }
        let mailbox = mailbox.clone();
        crash::on_survival(move |problem| mailbox.post(Mail::Problem(problem)));

        let farewell = Self(Arc::default());
        let (places, paths) = (farewell.0.clone(), keeper.paths().clone());
        on_lost_display(event_loop, move || {
            // The running keeper is borrowed by a call that will never return.
            let mut keeper = Keeper::open(paths.clone(), clock::now());
            keeper.remember_places(places.lock().unwrap_or_else(PoisonError::into_inner).drain(..), clock::now());
            warn(&Locale::new(keeper.settings().language()).text("display-lost"));
        });
        farewell
    }

    pub fn note(&self, places: impl Iterator<Item = (PetId, Point)>) {
        let mut noted = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        noted.clear();
        noted.extend(places);
    }
}
