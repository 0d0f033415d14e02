//! Starts Mutter as a Wayland compositor without a screen, and works its pointer as a remote desktop would.

use std::{fs, process::Stdio};

use zbus::{
    blocking::{Connection, Proxy, connection::Builder},
    zvariant::OwnedObjectPath,
};

use super::{Display, Home, Process, SessionBus, wait_for};

const REMOTE_DESKTOP: &str = "org.gnome.Mutter.RemoteDesktop";
const LEFT_BUTTON: i32 = 0x110;

/// Holds a running Mutter and its bus. It gives no screenshots.
pub struct Mutter {
    pub xwayland: Display,
    remote: Proxy<'static>,
    _process: Process,
    _bus: SessionBus,
}

impl Mutter {
    /// From now on, everything run in `home` is on its display and its bus.
    pub fn start(home: &mut Home) -> Self {
        home.set("XDG_RUNTIME_DIR", home.outside(""));
        home.set("GSETTINGS_BACKEND", "memory");
        home.set("NO_AT_BRIDGE", "1");
        let bus = SessionBus::start(home.command("dbus-run-session"));
        home.set("DBUS_SESSION_BUS_ADDRESS", &bus.address);
        let mut mutter = home.command("mutter");
        mutter.args(["--headless", "--wayland", "--sm-disable", "--virtual-monitor", "1366x768", "--", "sh", "-c"]);
        // Mutter would end with this command, which therefore waits for XWayland to end.
        mutter.arg(r#"xhost "+si:localuser:$(id -un)" && echo "$DISPLAY $WAYLAND_DISPLAY" >"$HOME/displays"; exec xprop -root -spy"#);
        let process = Process::spawn(mutter.stdout(Stdio::null()).stderr(Stdio::null()));
        let displays =
            wait_for("Mutter", || fs::read_to_string(home.outside("displays")).ok().filter(|it| it.ends_with('\n')));
        let (x11, wayland) = displays.trim().split_once(' ').unwrap();
        home.set("DISPLAY", x11);
        home.set("WAYLAND_DISPLAY", wayland);

        let connection: Connection = Builder::address(bus.address.as_str()).unwrap().build().unwrap();
        let manager =
            Proxy::new(&connection, REMOTE_DESKTOP, "/org/gnome/Mutter/RemoteDesktop", REMOTE_DESKTOP).unwrap();
        let session: OwnedObjectPath = wait_for("a remote session", || manager.call("CreateSession", &()).ok());
        let remote =
            Proxy::new(&connection, REMOTE_DESKTOP, session, "org.gnome.Mutter.RemoteDesktop.Session").unwrap();
        remote.call_method("Start", &()).unwrap();
        Self { xwayland: Display::connect(x11), remote, _process: process, _bus: bus }
    }

    pub fn move_pointer_by(&self, (x, y): (i32, i32)) {
        self.remote.call_method("NotifyPointerMotionRelative", &(f64::from(x), f64::from(y))).unwrap();
    }

    /// Goes by way of the screen's corner, since the pointer's place cannot be asked.
    pub fn move_pointer(&self, (x, y): (i32, i32)) {
        [(-2000, -2000), (x - 1, y), (1, 0)].into_iter().for_each(|step| self.move_pointer_by(step));
    }

    pub fn set_left_button(&self, is_down: bool) {
        self.remote.call_method("NotifyPointerButton", &(LEFT_BUTTON, is_down)).unwrap();
    }
}
