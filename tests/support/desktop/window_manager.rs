//! The window managers that the tests can run under. `TEST_WINDOW_MANAGER` chooses one.

use std::{
    env, fs,
    process::{Command, Stdio},
};

use tempfile::TempDir;
use x11rb::protocol::xproto::ConnectionExt as _;

use super::{Display, Process, SessionBus, wait_until};

/// Windows float, so that they are where a test puts them.
const I3_CONFIG: &str = "# i3 config file (v4)
font pango:monospace 8
focus_follows_mouse no
for_window [all] floating enable
exec --no-startup-id ";
const SAY_READY: &str = "xprop -root -f READY 32c -set READY 1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manager {
    Openbox,
    Xfwm4,
    I3,
    Mutter,
}

impl Manager {
    pub fn chosen() -> Self {
        match env::var("TEST_WINDOW_MANAGER").as_deref() {
            Err(_) | Ok("openbox") => Self::Openbox,
            Ok("xfwm4") => Self::Xfwm4,
            Ok("i3") => Self::I3,
            Ok("mutter") => Self::Mutter,
            Ok(other) => panic!("TEST_WINDOW_MANAGER is {other}, not openbox, xfwm4, i3 or mutter"),
        }
    }

    /// Whether this is the chosen one, under which `case` cannot come about.
    pub fn rules_out(self, case: &str) -> bool {
        let is_chosen = self == Self::chosen();
        if is_chosen {
            eprintln!("not under {self:?}: {case}");
        }
        is_chosen
    }
}

pub struct WindowManager {
    pub process: Process,
    surroundings: Surroundings,
}

/// Keeps a window manager away from the settings and the buses of whoever runs the tests.
struct Surroundings {
    display: String,
    bus: Option<SessionBus>,
    home: TempDir,
}

impl Surroundings {
    fn command(&self, program: &str) -> Command {
        let no_bus = format!("unix:path={}", self.home.path().join("none").display());
        let mut command = Command::new(program);
        command.env_clear().env("PATH", env::var_os("PATH").unwrap()).env("DISPLAY", &self.display);
        command.env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command.env("DBUS_SESSION_BUS_ADDRESS", self.bus.as_ref().map_or(&no_bus, |bus| &bus.address));
        command.env("DBUS_SYSTEM_BUS_ADDRESS", no_bus).env("GSETTINGS_BACKEND", "memory").env("NO_AT_BRIDGE", "1");
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        command
    }
}

impl WindowManager {
    /// Returns once it would not miss a new window.
    pub fn start(display: &Display) -> Self {
        let manager = Manager::chosen();
        let mut surroundings =
            Surroundings { display: display.name.clone(), bus: None, home: tempfile::tempdir().unwrap() };
        if manager == Manager::Xfwm4 {
            surroundings.bus = Some(SessionBus::start(surroundings.command("dbus-run-session")));
        }
        let mut command = surroundings.command(&format!("{manager:?}").to_lowercase());
        match manager {
            Manager::Openbox => {
                command.args(["--sm-disable", "--config-file", "/etc/xdg/openbox/rc.xml", "--startup", SAY_READY])
            }
            Manager::Xfwm4 => command.args(["--sm-client-disable", "--vblank=off"]),
            Manager::Mutter => command.args(["--x11", "--sm-disable"]),
            Manager::I3 => {
                let config = surroundings.home.path().join("i3.conf");
                fs::write(&config, format!("{I3_CONFIG}{SAY_READY}\n")).unwrap();
                command.arg("-c").arg(config)
            }
        };
        let sign_of_life = match manager {
            Manager::Openbox | Manager::I3 => "READY",
            Manager::Xfwm4 | Manager::Mutter => "_NET_WORKAREA",
        };
        display.x.delete_property(display.root, display.atom(sign_of_life)).unwrap().check().unwrap();
        let process = Process::spawn(&mut command);
        wait_until("the window manager", || !display.numbers(display.root, sign_of_life).is_empty());
        Self { process, surroundings }
    }

    /// As the switch in Xfce's settings does.
    pub fn set_xfwm4_compositing(&self, is_on: bool) {
        let mut xfconf = self.surroundings.command("xfconf-query");
        xfconf.args(["-c", "xfwm4", "-p", "/general/use_compositing", "-n", "-t", "bool", "-s", &is_on.to_string()]);
        assert!(xfconf.status().unwrap().success());
    }
}
