//! Sets up an X server with a window manager, perhaps a compositor, and windows that stand for other programs.

use std::{ops::Deref, process::Stdio};

use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, NONE,
    connection::Connection,
    protocol::xproto::{
        ChangeWindowAttributesAux, ConfigureWindowAux, ConnectionExt as _, CreateWindowAux, EventMask, StackMode,
        Window, WindowClass,
    },
};

use super::{Display, Process, Rect, Rgb, WindowManager, WindowManagerKind, server, wait_until};

/// The wallpaper has this colour, which no theme or pet has.
pub const WALLPAPER_COLOR: Rgb = 0x30_50_70;
const PLACED_BY_USER: u32 = 1;
const LEAST_AND_GREATEST_SIZE: u32 = 16 | 32;

/// Says what kind of window a test opens to stand for another program.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WindowStyle {
    Ordinary,
    /// Has no border and a fixed size, as a game's window does. Mutter would maximise a large one that could be
    /// resized.
    Borderless,
    /// Bypasses the window manager, as menus and lockers do.
    Unmanaged,
    /// Lies along the bottom of the screen, and reserves its space with a strut.
    Panel,
    /// Has the type that Plasma gives to the pop-ups of its panel.
    AppletPopup,
    Wallpaper,
}

/// A desk is one test's private desktop: an X server, a window manager, a wallpaper and perhaps a compositor.
pub struct Desk {
    display: Display,
    pub wallpaper: Window,
    /// This is picom, which runs only where the window manager has no compositor of its own.
    pub compositor: Option<Process>,
    pub window_manager: Option<WindowManager>,
    pub server: Process,
}

impl Deref for Desk {
    type Target = Display;

    fn deref(&self) -> &Display {
        &self.display
    }
}

impl Desk {
    pub fn new(composited: bool) -> Self {
        Self::sized(1366, 768, composited, &[])
    }

    /// Runs `test` with a compositor and without.
    pub fn with_and_without_compositor(test: impl Fn(Self)) {
        for composited in [true, false].into_iter().filter(|&composited| composited || Self::can_go_uncomposited()) {
            eprintln!("with a compositor: {composited}");
            test(Self::new(composited));
        }
    }

    pub fn can_go_uncomposited() -> bool {
        !WindowManagerKind::Mutter.skips_case("a desktop without a compositor, since it is one")
    }

    pub fn sized(width: i32, height: i32, composited: bool, server_options: &[&str]) -> Self {
        Self::on(server::xvfb(width, height, server_options), composited)
    }

    pub fn on((server, display): (Process, Display), composited: bool) -> Self {
        let mut desk = Self { display, wallpaper: NONE, compositor: None, window_manager: None, server };
        desk.start_window_manager();
        desk.wallpaper = desk.open(WindowStyle::Wallpaper, desk.screen, WALLPAPER_COLOR);
        desk.set_composited(composited);
        desk.move_pointer((2, 2));
        desk
    }

    /// Starts the chosen window manager, after ending the one that runs, if any.
    pub fn start_window_manager(&mut self) {
        self.window_manager = None;
        self.window_manager = Some(WindowManager::start(self));
    }

    pub fn set_composited(&mut self, composited: bool) {
        match WindowManagerKind::chosen() {
            WindowManagerKind::Mutter => assert!(composited, "Mutter always composites"),
            WindowManagerKind::Xfwm4 => self.window_manager.as_ref().unwrap().set_xfwm4_compositing(composited),
            WindowManagerKind::Openbox | WindowManagerKind::I3 => {
                self.compositor = composited.then(|| {
                    let mut picom = self.command("picom");
                    Process::spawn(picom.args(["--backend", "xrender", "--config", "/dev/null"]).stderr(Stdio::null()))
                });
            }
        }
        wait_until("the compositor to start or stop", || self.is_composited() == composited);
    }

    /// Opens another program's window, and waits until it shows.
    pub fn open(&self, style: WindowStyle, rect: Rect, color: Rgb) -> Window {
        let x = &self.x;
        let id = self.x.generate_id().unwrap();
        let events = EventMask::BUTTON_PRESS | EventMask::KEY_PRESS | EventMask::FOCUS_CHANGE;
        // i3 would tile a wallpaper, so there it bypasses the window manager, as those of xwinwrap and Conky do.
        let is_loose_wallpaper =
            style == WindowStyle::Wallpaper && WindowManagerKind::chosen() == WindowManagerKind::I3;
        let unmanaged = u32::from(style == WindowStyle::Unmanaged || is_loose_wallpaper);
        let options = CreateWindowAux::new().background_pixel(color).event_mask(events).override_redirect(unmanaged);
        let left = rect.x as i16;
        let top = rect.y as i16;
        let width = rect.width as u16;
        let height = rect.height as u16;
        let class = WindowClass::INPUT_OUTPUT;
        x.create_window(
            COPY_DEPTH_FROM_PARENT,
            id,
            self.root,
            left,
            top,
            width,
            height,
            0,
            class,
            COPY_FROM_PARENT,
            &options,
        )
        .unwrap();
        let set = |name: &str, kind: &str, numbers: &[u32]| self.set_property(id, name, kind, numbers);
        let mut size_hints = [0; 18];
        size_hints[0] = PLACED_BY_USER;
        if style == WindowStyle::Borderless {
            size_hints[0] |= LEAST_AND_GREATEST_SIZE;
            size_hints[5..9].copy_from_slice(&[width, height, width, height].map(u32::from));
        }
        set("WM_NORMAL_HINTS", "WM_SIZE_HINTS", &size_hints);
        match style {
            WindowStyle::Ordinary | WindowStyle::Unmanaged => {}
            WindowStyle::Borderless => set("_MOTIF_WM_HINTS", "_MOTIF_WM_HINTS", &[2, 0, 0, 0, 0]),
            WindowStyle::Wallpaper => set("_NET_WM_WINDOW_TYPE", "ATOM", &[self.atom("_NET_WM_WINDOW_TYPE_DESKTOP")]),
            WindowStyle::AppletPopup => {
                set("_MOTIF_WM_HINTS", "_MOTIF_WM_HINTS", &[2, 0, 0, 0, 0]);
                set("_NET_WM_WINDOW_TYPE", "ATOM", &[self.atom("_KDE_NET_WM_WINDOW_TYPE_APPLET_POPUP")]);
            }
            WindowStyle::Panel => {
                set("_NET_WM_WINDOW_TYPE", "ATOM", &[self.atom("_NET_WM_WINDOW_TYPE_DOCK")]);
                set("_NET_WM_STRUT", "CARDINAL", &[0, 0, 0, rect.height as u32]);
            }
        }
        if is_loose_wallpaper {
            x.configure_window(id, &ConfigureWindowAux::new().stack_mode(StackMode::BELOW)).unwrap();
        }
        x.map_window(id).unwrap();
        wait_until("a window to open", || self.is_shown(id));
        if style == WindowStyle::Borderless && WindowManagerKind::chosen() == WindowManagerKind::I3 {
            // It leaves room for a title bar, and opens every window on the monitor that has the focus.
            self.run(&format!("i3-msg [id={id}] move absolute position {left} {top}"));
        }
        id
    }

    pub fn close(&self, window: Window) {
        self.x.destroy_window(window).unwrap().check().unwrap();
    }

    pub fn paint_wallpaper(&self, color: Rgb) {
        self.x
            .change_window_attributes(self.wallpaper, &ChangeWindowAttributesAux::new().background_pixel(color))
            .unwrap();
        self.x.clear_area(false, self.wallpaper, 0, 0, 0, 0).unwrap().check().unwrap();
    }
}
