//! Starts sway without a screen, and takes its screenshots.

use std::{
    fs,
    os::unix::{
        fs::{PermissionsExt, chown},
        process::CommandExt,
    },
    path::PathBuf,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use super::{Display, Home, Process, Rect, Screenshot, WALLPAPER_COLOR, wait_for};

/// sway refuses to run as root, so root runs it as this user.
const NOBODY: u32 = 65534;
const X11_SOCKETS: &str = "/tmp/.X11-unix";

/// Holds a running sway, whose monitors are 1366 x 768 and stand side by side.
pub struct Sway {
    pub xwayland: Display,
    pub socket: PathBuf,
    control_socket: String,
    _process: Process,
    folder: TempDir,
}

impl Sway {
    /// From now on, everything run in `home` is on its display.
    pub fn start(home: &mut Home, monitors: i32) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut config =
            String::from("xwayland force\ndefault_border none\nfocus_follows_mouse no\nmouse_warping none\n");
        for index in 0..monitors {
            let place = format!("HEADLESS-{} mode 1366x768 position {} 0", index + 1, 1366 * index);
            config += &format!("output {place} bg #{WALLPAPER_COLOR:06x} solid_color\n");
        }
        let user = rustix::process::getuid();
        let admit = format!("xhost '+si:localuser:#{}'", user.as_raw());
        config +=
            &format!("exec {admit} && printenv DISPLAY WAYLAND_DISPLAY SWAYSOCK >~/draft && mv ~/draft ~/names\n");
        fs::write(folder.path().join("config"), config).unwrap();

        let mut sway = home.command("sway");
        sway.arg("--config").arg(folder.path().join("config")).current_dir(folder.path());
        sway.env("HOME", folder.path()).env("XDG_RUNTIME_DIR", folder.path()).env("WLR_LIBINPUT_NO_DEVICES", "1");
        sway.env("WLR_BACKENDS", "headless")
            .env("WLR_RENDERER", "pixman")
            .env("WLR_HEADLESS_OUTPUTS", monitors.to_string());
        if user.is_root() {
            // sway would make this folder its user's own, and other X servers would then refuse it.
            if fs::create_dir(X11_SOCKETS).is_ok() {
                fs::set_permissions(X11_SOCKETS, fs::Permissions::from_mode(0o1777)).unwrap();
            }
            chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let process = Process::spawn(sway.stdout(Stdio::null()).stderr(Stdio::null()));
        let names = wait_for("sway", || fs::read_to_string(folder.path().join("names")).ok());
        let [x11, wayland, control_socket] = Vec::from_iter(names.lines()).try_into().unwrap();
        let socket = folder.path().join(wayland);
        home.set("DISPLAY", x11);
        home.set("WAYLAND_DISPLAY", &socket);
        let xwayland = Display::connect(x11);
        let sway = Self { xwayland, socket, control_socket: control_socket.to_owned(), _process: process, folder };
        sway.see("the wallpaper", Rect::new(0, 0, 8, 8), |picture| picture.share(WALLPAPER_COLOR) == 1.0);
        sway
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Vec<u8> {
        let mut command = Command::new(program);
        command.env("XDG_RUNTIME_DIR", self.folder.path()).env("WAYLAND_DISPLAY", &self.socket);
        let output = command.env("SWAYSOCK", &self.control_socket).args(arguments).output().unwrap();
        assert!(output.status.success(), "{program} {arguments:?}: {output:?}");
        output.stdout
    }

    /// Runs one of sway's own commands.
    pub fn tell(&self, command: &str) {
        self.run("swaymsg", &[command]);
    }

    pub fn capture(&self, Rect { x, y, width, height }: Rect) -> Screenshot {
        let file = self.run("grim", &["-t", "ppm", "-g", &format!("{x},{y} {width}x{height}"), "-"]);
        let bytes = file[file.len() - 3 * (width * height) as usize..].as_chunks::<3>().0;
        let pixels = bytes.iter().map(|&[red, green, blue]| u32::from_be_bytes([0, red, green, blue])).collect();
        Screenshot { width, height, pixels }
    }

    /// Waits until that part of the screen passes `check`.
    #[track_caller]
    pub fn see(&self, what: &str, rect: Rect, check: impl Fn(&Screenshot) -> bool) -> Screenshot {
        wait_for(what, || Some(self.capture(rect)).filter(&check))
    }
}
