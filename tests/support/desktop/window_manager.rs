//! Starts the window manager that the tests run under. `TEST_WINDOW_MANAGER` chooses it.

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
const SET_READY_PROPERTY: &str = "xprop -root -f READY 32c -set READY 1";

/// Lists the window managers that the tests can run under. Each name in lower case is also the program's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowManagerKind {
    Openbox,
    Xfwm4,
    I3,
    Mutter,
}

impl WindowManagerKind {
    pub fn chosen() -> Self {
        match env::var("TEST_WINDOW_MANAGER").as_deref() {
            Err(_) | Ok("openbox") => Self::Openbox,
            Ok("xfwm4") => Self::Xfwm4,
            Ok("i3") => Self::I3,
            Ok("mutter") => Self::Mutter,
            Ok(other) => panic!("TEST_WINDOW_MANAGER is {other}, not openbox, xfwm4, i3 or mutter"),
        }
    }

    /// Returns whether this is the chosen window manager, and then prints that `case` is skipped because it cannot
    /// arise.
    pub fn skips_case(self, case: &str) -> bool {
        let is_chosen = self == Self::chosen();
        if is_chosen {
            eprintln!("not under {self:?}: {case}");
        }
        is_chosen
    }
}

/// Holds a running window manager, which ends when this is dropped.
pub struct WindowManager {
    pub process: Process,
    environment: IsolatedEnvironment,
}

/// Keeps a window manager away from the settings and the buses of whoever runs the tests.
struct IsolatedEnvironment {
    display: String,
    bus: Option<SessionBus>,
    home: TempDir,
}

impl IsolatedEnvironment {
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
        let manager = WindowManagerKind::chosen();
        let mut environment =
            IsolatedEnvironment { display: display.name.clone(), bus: None, home: tempfile::tempdir().unwrap() };
        if manager == WindowManagerKind::Xfwm4 {
            environment.bus = Some(SessionBus::start(environment.command("dbus-run-session")));
        }
        let mut command = environment.command(&format!("{manager:?}").to_lowercase());
        match manager {
            WindowManagerKind::Openbox => command.args([
                "--sm-disable",
                "--config-file",
                "/etc/xdg/openbox/rc.xml",
                "--startup",
                SET_READY_PROPERTY,
            ]),
            WindowManagerKind::Xfwm4 => command.args(["--sm-client-disable", "--vblank=off"]),
            WindowManagerKind::Mutter => command.args(["--x11", "--sm-disable"]),
            WindowManagerKind::I3 => {
                let config = environment.home.path().join("i3.conf");
                fs::write(&config, format!("{I3_CONFIG}{SET_READY_PROPERTY}\n")).unwrap();
                command.arg("-c").arg(config)
            }
        };
        let ready_property = match manager {
            WindowManagerKind::Openbox | WindowManagerKind::I3 => "READY",
            WindowManagerKind::Xfwm4 | WindowManagerKind::Mutter => "_NET_WORKAREA",
        };
        display.x.delete_property(display.root, display.atom(ready_property)).unwrap().check().unwrap();
        let process = Process::spawn(&mut command);
        wait_until("the window manager", || !display.property_numbers(display.root, ready_property).is_empty());
        Self { process, environment }
    }

    /// Turns compositing on or off as the switch in Xfce's settings does.
    pub fn set_xfwm4_compositing(&self, is_on: bool) {
        let mut xfconf = self.environment.command("xfconf-query");
        xfconf.args(["-c", "xfwm4", "-p", "/general/use_compositing", "-n", "-t", "bool", "-s", &is_on.to_string()]);
        assert!(xfconf.status().unwrap().success());
    }
}
