//! Knows the D-Bus interfaces of GNOME, KDE and logind.

use std::sync::Arc;

use zbus::{Message, zvariant::OwnedObjectPath};

use super::{
    board::{Board, Report},
    bus::{Service, Source},
    films::is_sign_of_film,
};

const MUTTER_IDLE: &str = "org.gnome.Mutter.IdleMonitor";
const MUTTER_IDLE_PATH: &str = "/org/gnome/Mutter/IdleMonitor/Core";
const GNOME_SESSION: &str = "org.gnome.SessionManager";
const GNOME_SESSION_PATH: &str = "/org/gnome/SessionManager";
const GNOME_INHIBITS_IDLE: u32 = 8;
const KDE_POLICY: &str = "org.kde.Solid.PowerManagement.PolicyAgent";
const KDE_POLICY_PATH: &str = "/org/kde/Solid/PowerManagement/PolicyAgent";
const KDE_CHANGE_SCREEN_SETTINGS: u32 = 4;
const LOGIND: &str = "org.freedesktop.login1";
const LOGIND_PATH: &str = "/org/freedesktop/login1";
const LOGIND_MANAGER: &str = "org.freedesktop.login1.Manager";

/// Lists the sources on the session bus.
pub fn of_session(board: &Arc<Board>, is_xwayland: bool) -> Vec<Source> {
    let mut sources = vec![
        screen_saver("org.gnome.ScreenSaver", "/org/gnome/ScreenSaver"),
        screen_saver("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver"),
    ];
    if is_xwayland {
        let mut watches = IdleWatches::default();
        let board = board.clone();
        let source = |service, path, read| Source { title: service, service, path, read };
        sources.extend([
            source(MUTTER_IDLE, MUTTER_IDLE_PATH, Box::new(move |mutter, signal| watches.read(mutter, signal, &board))),
            source(GNOME_SESSION, GNOME_SESSION_PATH, Box::new(gnome_inhibitors)),
            source(KDE_POLICY, KDE_POLICY_PATH, Box::new(kde_inhibitors)),
        ]);
    }
    sources
}

/// Lists the sources on the system bus.
pub fn of_system(is_xwayland: bool) -> Vec<Source> {
    let mut sources = vec![Source {
        title: "logind (LockedHint)",
        service: LOGIND,
        path: "/org/freedesktop/login1/session",
        read: Box::new(move |logind, _| logind_lock(logind, is_xwayland)),
    }];
    if is_xwayland {
        let read = Box::new(logind_inhibitors);
        sources.push(Source { title: "logind (ListInhibitors)", service: LOGIND, path: LOGIND_PATH, read });
    }
    sources
}

/// Both screen savers name their interface as they name themselves. GNOME owns the freedesktop name too, but refuses
/// this call on it.
fn screen_saver(name: &'static str, path: &'static str) -> Source {
    let read = move |saver: &Service, _: Option<&Message>| saver.call(path, name, "GetActive", &()).map(Report::Locked);
    Source { title: name, service: name, path, read: Box::new(read) }
}

/// Holds the numbers of our watches in one run of Mutter. The idle watch fires after each long pause, and a watch for the
/// user's return only once.
#[derive(Default)]
struct IdleWatches {
    mutter: String,
    for_idleness: Option<u32>,
    for_return: Option<u32>,
}

impl IdleWatches {
    fn read(&mut self, mutter: &Service, signal: Option<&Message>, board: &Board) -> Option<Report> {
        match signal.map(|signal| signal.body().deserialize::<u32>().ok()) {
            None => self.replace(mutter, board)?,
            Some(fired) if fired == self.for_return => self.for_return = None,
            Some(fired) if fired == self.for_idleness && self.for_return.is_none() => {
                self.for_return = mutter.call(MUTTER_IDLE_PATH, MUTTER_IDLE, "AddUserActiveWatch", &());
            }
            Some(_) => {}
        }
        Some(Report::Away(self.for_return.is_some()))
    }

    fn replace(&mut self, mutter: &Service, board: &Board) -> Option<()> {
        let old = std::mem::replace(self, Self { mutter: mutter.owner.to_owned(), ..Self::default() });
        // In another run of Mutter, the same numbers are other programs' watches.
        for watch in old.for_idleness.into_iter().chain(old.for_return).filter(|_| old.mutter == mutter.owner) {
            mutter.call::<()>(MUTTER_IDLE_PATH, MUTTER_IDLE, "RemoveWatch", &watch);
        }
        let milliseconds = board.away_after().as_millis() as u64;
        if milliseconds > 0 {
            self.for_idleness = Some(mutter.call(MUTTER_IDLE_PATH, MUTTER_IDLE, "AddIdleWatch", &milliseconds)?);
        }
        Some(())
    }
}

/// Keeps the programs whose inhibitors of the screen saver, each a program and a reason, are signs of a film.
fn film_players(inhibitors: impl Iterator<Item = (String, String)>) -> Report {
    let films = inhibitors.filter(|(program, reason)| is_sign_of_film(program, reason));
    Report::FilmPlayers(films.map(|(program, _)| program).collect())
}

/// Takes a list such as `sleep:idle`. Music and downloads ask only that the computer does not sleep.
fn inhibits_idleness(what: &str, mode: &str) -> bool {
    mode == "block" && what.split(':').any(|each| each == "idle")
}

fn gnome_inhibitors(manager: &Service, _: Option<&Message>) -> Option<Report> {
    const INHIBITOR: &str = "org.gnome.SessionManager.Inhibitor";
    let paths: Vec<OwnedObjectPath> = manager.call(GNOME_SESSION_PATH, GNOME_SESSION, "GetInhibitors", &())?;
    let describe = |path: &OwnedObjectPath| {
        manager.call::<u32>(path, INHIBITOR, "GetFlags", &()).filter(|flags| flags & GNOME_INHIBITS_IDLE != 0)?;
        manager.call(path, INHIBITOR, "GetAppId", &()).zip(manager.call(path, INHIBITOR, "GetReason", &()))
    };
    Some(film_players(paths.iter().filter_map(describe)))
}

/// The same program answers `org.freedesktop.PowerManagement.Inhibit`, but there it cannot tell a film from a download.
fn kde_inhibitors(agent: &Service, _: Option<&Message>) -> Option<Report> {
    type Inhibition = (String, String, String, String, u32);
    if let Some(active) = agent.property::<Vec<Inhibition>>(KDE_POLICY_PATH, KDE_POLICY, "ActiveInhibitions") {
        let of_screen = active.into_iter().filter(|(what, _, _, mode, _)| inhibits_idleness(what, mode));
        return Some(film_players(of_screen.map(|(_, program, reason, ..)| (program, reason))));
    }
    // Earlier versions list pairs, or lists of two, and say only whether any of them concerns the screen.
    let concerns_screen: bool =
        agent.call(KDE_POLICY_PATH, KDE_POLICY, "HasInhibition", &KDE_CHANGE_SCREEN_SETTINGS)?;
    let pairs =
        agent.call::<Vec<(String, String)>>(KDE_POLICY_PATH, KDE_POLICY, "ListInhibitions", &()).or_else(|| {
            let lists: Vec<Vec<String>> = agent.call(KDE_POLICY_PATH, KDE_POLICY, "ListInhibitions", &())?;
            Some(lists.into_iter().filter_map(|list| list.first().cloned().zip(list.get(1).cloned())).collect())
        })?;
    Some(film_players(pairs.into_iter().filter(|_| concerns_screen)))
}

fn logind_inhibitors(logind: &Service, _: Option<&Message>) -> Option<Report> {
    let all: Vec<(String, String, String, String, u32, u32)> =
        logind.call(LOGIND_PATH, LOGIND_MANAGER, "ListInhibitors", &())?;
    let us = rustix::process::getuid().as_raw();
    let ours = all.into_iter().filter(|(what, _, _, mode, user, _)| *user == us && inhibits_idleness(what, mode));
    Some(film_players(ours.map(|(_, program, reason, ..)| (program, reason))))
}

fn logind_lock(logind: &Service, is_xwayland: bool) -> Option<Report> {
    const SESSION: &str = "org.freedesktop.login1.Session";
    // GNOME and KDE start programs outside of any session. For those, "auto" is the user's graphical one.
    let session: OwnedObjectPath = logind.call(LOGIND_PATH, LOGIND_MANAGER, "GetSession", &"auto")?;
    // The pet may be on a second display, such as a remote one, which is in use while the first is locked.
    let is_on_our_display = match logind.property::<String>(&session, SESSION, "Type")?.as_str() {
        "wayland" => is_xwayland,
        "x11" => {
            let display: String = logind.property(&session, SESSION, "Display")?;
            display.is_empty() || crate::display_name().is_some_and(|ours| ours == display)
        }
        _ => true,
    };
    logind.property(&session, SESSION, "LockedHint").filter(|_| is_on_our_display).map(Report::Locked)
}
