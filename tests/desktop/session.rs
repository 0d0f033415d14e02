//! The pet learns of the lock screen and of films from the desktop's services, which are mocks on a bus of the test's own.

use std::{
    fs,
    os::unix::net::UnixListener,
    sync::{Arc, Mutex},
};

use zbus::zvariant::{ObjectPath, Value};

use crate::{
    support::{MockService, SessionBus, wait_until},
    *,
};

const PROPERTIES: &str = "org.freedesktop.DBus.Properties";
const LOGIND_SESSION: &str = "/org/freedesktop/login1/session/_32";
const KDE_POLICY: &str = "org.kde.Solid.PowerManagement.PolicyAgent";
const KDE_POLICY_PATH: &str = "/org/kde/Solid/PowerManagement/PolicyAgent";

/// Holds a value that a test changes and a mock reads.
#[derive(Clone, Default)]
struct Shared<T>(Arc<Mutex<T>>);

impl<T: Copy> Shared<T> {
    fn get(&self) -> T {
        *self.0.lock().unwrap()
    }

    fn set(&self, value: T) {
        *self.0.lock().unwrap() = value;
    }
}

/// Gives an inhibitor's reason, and whether it keeps the screen awake and not only the computer.
type Inhibitor = Shared<(&'static str, bool)>;

/// Starts one bus, which is both the session's and the system's.
fn start_bus(home: &mut Home) -> SessionBus {
    let bus = SessionBus::start(home.command("dbus-run-session"));
    home.set("DBUS_SESSION_BUS_ADDRESS", &bus.address);
    home.set("DBUS_SYSTEM_BUS_ADDRESS", &bus.address);
    bus
}

#[track_caller]
fn wait_for_pet(home: &Home, shows: bool, why: &str) {
    wait_until(&format!("the pet to {} {why}", if shows { "show" } else { "leave" }), || {
        home.rect().is_some() == shows
    });
}

fn mock_logind(bus: &SessionBus, display: String, is_locked: Shared<bool>, inhibitor: Inhibitor) -> MockService {
    MockService::start(bus, "org.freedesktop.login1", move |what, call, reply| match what {
        "/org/freedesktop/login1 org.freedesktop.login1.Manager.GetSession" => {
            Some(reply.build(&ObjectPath::from_static_str_unchecked(LOGIND_SESSION)))
        }
        "/org/freedesktop/login1 org.freedesktop.login1.Manager.ListInhibitors" => {
            let (reason, is_for_screen) = inhibitor.get();
            let what = if is_for_screen { "sleep:idle" } else { "sleep" };
            let user = rustix::process::getuid().as_raw();
            let of_another_user = ("idle", "Other", "A movie", "block", user + 1, 7u32);
            Some(reply.build(&vec![(what, "Player", reason, "block", user, 8u32), of_another_user]))
        }
        _ if what == format!("{LOGIND_SESSION} {PROPERTIES}.Get") => {
            Some(reply.build(&match call.body().deserialize::<(&str, &str)>().unwrap().1 {
                "Type" => Value::from("x11"),
                "Display" => Value::from(display.as_str()),
                "LockedHint" => Value::from(is_locked.get()),
                _ => return None,
            }))
        }
        _ => None,
    })
}

#[test]
fn pets_leave_a_locked_screen_and_return_when_it_is_unlocked_or_its_service_ends() {
    let desk = Desk::new(!Desk::can_go_uncomposited());
    let mut home = Home::on(&desk, "");
    let services = home.outside(".local/share/dbus-1/services");
    let started = home.outside("started");
    fs::create_dir_all(&services).unwrap();
    let recipe = format!("[D-BUS Service]\nName=org.gnome.ScreenSaver\nExec=/usr/bin/touch {}\n", started.display());
    fs::write(services.join("org.gnome.ScreenSaver.service"), recipe).unwrap();
    let bus = start_bus(&mut home);
    let is_locked = Shared::default();
    is_locked.set(true);
    let logind = mock_logind(&bus, desk.name.clone(), is_locked.clone(), Inhibitor::default());
    let _pet = home.start();
    wait_for_pet(&home, false, "for logind");
    assert!(home.ok(&["doctor"]).contains("ok  logind (LockedHint) tells"));
    is_locked.set(false);
    logind.signal(LOGIND_SESSION, PROPERTIES, "PropertiesChanged");
    wait_for_pet(&home, true, "for logind");
    assert!(!started.exists());

    for name in ["org.gnome.ScreenSaver", "org.freedesktop.ScreenSaver"] {
        let path = format!("/{}", name.replace('.', "/"));
        let is_active = Shared::default();
        is_active.set(true);
        let answer = is_active.clone();
        let call = format!("{path} {name}.GetActive");
        let saver =
            MockService::start(&bus, name, move |what, _, reply| (what == call).then(|| reply.build(&answer.get())));
        wait_for_pet(&home, false, name);
        for is_on in [false, true] {
            is_active.set(is_on);
            saver.signal(&path, name, "ActiveChanged");
            wait_for_pet(&home, !is_on, name);
        }
        drop(saver);
        wait_for_pet(&home, true, "when the screen saver has gone");
    }
}

#[test]
fn a_system_bus_that_never_answers_holds_nothing_up() {
    let desk = Desk::new(!Desk::can_go_uncomposited());
    let mut home = Home::on(&desk, "");
    let _mute = UnixListener::bind(home.outside("mute")).unwrap();
    home.set("DBUS_SYSTEM_BUS_ADDRESS", format!("unix:path={}", home.outside("mute").display()));
    let mut pet = home.start();
    desk.wait_for_window(PET);
    home.ok(&["quit"]);
    pet.assert_exits_cleanly();
}

fn mock_gnome_session(bus: &SessionBus, inhibitor: Inhibitor) -> MockService {
    const PATH: &str = "/org/gnome/SessionManager/Inhibitor1";
    MockService::start(bus, "org.gnome.SessionManager", move |what, _, reply| {
        if what == "/org/gnome/SessionManager org.gnome.SessionManager.GetInhibitors" {
            return Some(reply.build(&vec![ObjectPath::from_static_str_unchecked(PATH)]));
        }
        let (reason, is_for_screen) = inhibitor.get();
        match what.strip_prefix(PATH)?.strip_prefix(" org.gnome.SessionManager.Inhibitor.")? {
            "GetFlags" => Some(reply.build(&if is_for_screen { 12u32 } else { 4 })),
            "GetAppId" => Some(reply.build(&"Player")),
            "GetReason" => Some(reply.build(&reason)),
            _ => None,
        }
    })
}

/// Plasma has listed its inhibitors in three ways, which `generation` counts from the oldest.
fn mock_plasma(bus: &SessionBus, generation: u8, inhibitor: Inhibitor) -> MockService {
    MockService::start(bus, KDE_POLICY, move |what, _, reply| {
        let (reason, is_for_screen) = inhibitor.get();
        match (generation, what.strip_prefix(KDE_POLICY_PATH)?.rsplit('.').next()?) {
            (0 | 1, "HasInhibition") => Some(reply.build(&is_for_screen)),
            (0, "ListInhibitions") => Some(reply.build(&vec![("Player", reason)])),
            (1, "ListInhibitions") => Some(reply.build(&vec![vec!["Player", reason]])),
            (2, "Get") => {
                let what = if is_for_screen { "idle" } else { "sleep" };
                Some(reply.build(&Value::from(vec![(what, "Player", reason, "block", 3u32)])))
            }
            _ => None,
        }
    })
}

#[test]
fn on_wayland_pets_leave_for_a_film_but_not_for_music_and_come_when_called() {
    let (_weston, mut home) = wayland::start_weston("");
    let bus = start_bus(&mut home);
    let _pet = home.start();
    let inhibitor = Inhibitor::default();
    let try_service = |start: &dyn Fn() -> MockService, path: &str| {
        inhibitor.set(("Playing a movie", true));
        let service = start();
        for no_film in [("Playing music", true), ("Converting a movie", false)] {
            wait_for_pet(&home, false, path);
            inhibitor.set(no_film);
            service.signal(path, PROPERTIES, "PropertiesChanged");
            wait_for_pet(&home, true, path);
            inhibitor.set(("Playing a movie", true));
            service.signal(path, PROPERTIES, "PropertiesChanged");
        }
        wait_for_pet(&home, false, path);
        drop(service);
        wait_for_pet(&home, true, path);
    };
    try_service(&|| mock_gnome_session(&bus, inhibitor.clone()), "/org/gnome/SessionManager");
    try_service(&|| mock_logind(&bus, ":999".into(), Shared::default(), inhibitor.clone()), "/org/freedesktop/login1");
    for generation in 0..3 {
        try_service(&|| mock_plasma(&bus, generation, inhibitor.clone()), KDE_POLICY_PATH);
    }

    // This lock is that of another display.
    let is_locked = Shared::default();
    is_locked.set(true);
    let _logind = mock_logind(&bus, ":999".into(), is_locked, inhibitor);
    wait_for_pet(&home, false, "for a film");
    let report = home.ok(&["doctor"]);
    assert!(report.contains("ok  logind (ListInhibitors) tells") && !report.contains("LockedHint"), "{report}");
    assert!(report.contains("!!  Player seems to be playing a film"), "{report}");
    home.ok(&[]);
    wait_for_pet(&home, true, "when it is called");
}
