//! What the overlay knows of the desktop and the user. Each question to the system costs a round trip, so answers
//! are kept for a while.

use std::time::{Duration, Instant};

use base::{geometry::Rect, scene::Scene};
use desktop::{Desktop, Pointer};

use super::pet_window::Moment;
use crate::{
    app::user_data::UserData,
    command::{Presence, Window},
    companion::{focus::Phase, pet::PetId},
};

/// Often enough for watching and following.
const POINTER_KEPT_FOR: Duration = Duration::from_millis(200);

/// Some systems count a thin border as part of a window.
const SIZE_SLOP: u32 = 16;

#[derive(Default)]
pub struct Senses {
    pub scene: Scene,
    pub user_is_away: bool,
    /// The game that had the focus last.
    game: Option<(Window, Presence)>,
    pointer: Option<Pointer>,
    pointer_seen: Option<Instant>,
}

impl Senses {
    pub fn find_pointer(&mut self, desktop: &mut dyn Desktop, exactly: bool) -> Option<Pointer> {
        if exactly || self.pointer_seen.is_none_or(|seen| seen.elapsed() >= POINTER_KEPT_FOR) {
            (self.pointer, self.pointer_seen) = (desktop.pointer(), Some(Instant::now()));
        }
        self.pointer
    }

    /// A system that cannot tell never counts the user as away.
    pub fn look_for_user(&mut self, desktop: &mut dyn Desktop, nap_after_seconds: u32) {
        self.user_is_away =
            nap_after_seconds > 0 && desktop.idle_time().is_some_and(|idle| idle.as_secs() >= nap_after_seconds.into());
    }

    /// `None` when the window has closed.
    pub fn hear_of_game(&mut self, window: Window, presence: Option<Presence>) {
        if presence.is_some_and(|it| it.has_focus) || self.game.is_none_or(|(known, _)| known == window) {
            self.game = presence.map(|presence| (window, presence));
        }
    }

    /// The foremost window of that game's size. Only the scene has places that mean the same on every system.
    pub fn game_window(&self) -> Option<Rect> {
        let [width, height] = self.game?.1.size;
        let is_near = |side: i32, wanted: u32| side.unsigned_abs().abs_diff(wanted) <= SIZE_SLOP;
        let mut windows = self.scene.windows.iter().map(|window| window.rect);
        windows.find(|rect| is_near(rect.width, width) && is_near(rect.height, height))
    }

    pub fn moment<'a>(&'a self, user_data: &'a UserData, pets_are_hidden: bool, attended: Option<PetId>) -> Moment<'a> {
        Moment {
            scene: &self.scene,
            settings: user_data.settings(),
            theme: user_data.theme(),
            pointer: self.pointer,
            user_is_away: self.user_is_away,
            pets_are_hidden,
            attended,
            game: self.game.filter(|(_, presence)| presence.has_focus).and_then(|_| self.game_window()),
            is_focusing: user_data.progress().focus.is_some_and(|focus| focus.phase == Phase::Work),
        }
    }
}
