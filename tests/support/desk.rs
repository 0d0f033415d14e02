//! Xvfb with Openbox, perhaps picom, and windows that stand for other programs.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, NONE,
    connection::Connection,
    protocol::{
        Event,
        shape::{ConnectionExt as _, SK},
        xproto::{
            Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, CreateWindowAux, EventMask, ImageFormat,
            MapState, PropMode, Window, WindowClass,
        },
    },
    rust_connection::RustConnection,
    wrapper::ConnectionExt as _,
};

use super::{Picture, Process, Rect, Rgb, wait_for, wait_until};

/// The wallpaper's colour, which no theme or pet has.
pub const PAPER: Rgb = 0x30_50_70;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Ordinary,
    Borderless,
    /// Bypasses the window manager, as menus and lockers do.
    Unmanaged,
    /// Along the bottom of the screen, with a strut.
    Panel,
    Wallpaper,
}

pub struct Desk {
    pub x: RustConnection,
    pub root: Window,
    pub name: String,
    pub screen: Rect,
    pub wallpaper: Window,
    pub compositor: Option<Process>,
    window_manager: Option<Process>,
    pub server: Process,
}

impl Desk {
    pub fn new(composited: bool) -> Self {
        Self::sized(1366, 768, composited, &[])
    }

    /// Runs `test` with a compositor and without.
    pub fn both(test: impl Fn(Self)) {
        for composited in [true, false] {
            eprintln!("with a compositor: {composited}");
            test(Self::new(composited));
        }
    }

    pub fn sized(width: i32, height: i32, composited: bool, server_options: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", &format!("{width}x{height}x24")]);
        let mut server = Process::spawn(xvfb.args(server_options).stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let name = format!(":{}", number.trim());
        let (x, _) = x11rb::connect(Some(&name)).unwrap();
        let (root, screen) = (x.setup().roots[0].root, Rect::new(0, 0, width, height));
        let mut desk = Self { x, root, name, screen, wallpaper: NONE, compositor: None, window_manager: None, server };

        // Openbox misses windows that open while it starts. It runs `--startup` when it is ready.
        let mut openbox = desk.command("openbox");
        openbox.args([
            "--sm-disable",
            "--config-file",
            "/etc/xdg/openbox/rc.xml",
            "--startup",
            "xprop -root -f READY 32c -set READY 1",
        ]);
        desk.window_manager = Some(Process::spawn(openbox.stdout(Stdio::null()).stderr(Stdio::null())));
        wait_until("Openbox", || !desk.numbers(root, "READY").is_empty());
        desk.wallpaper = desk.open(Style::Wallpaper, screen, PAPER);
        desk.set_composited(composited);
        desk.move_pointer((2, 2));
        desk
    }

    pub fn set_composited(&mut self, composited: bool) {
        self.compositor = composited.then(|| {
            let mut picom = self.command("picom");
            Process::spawn(picom.args(["--backend", "xrender", "--config", "/dev/null"]).stderr(Stdio::null()))
        });
        let owner = || self.x.get_selection_owner(self.atom("_NET_WM_CM_S0")).unwrap().reply().unwrap().owner;
        wait_until("picom to start or stop", || (owner() != NONE) == composited);
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").stdin(Stdio::null());
        command
    }

    /// The words of `line` are a program and its arguments.
    pub fn run(&self, line: &str) {
        let mut words = line.split_whitespace();
        let output = self.command(words.next().unwrap()).args(words).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }

    pub fn xdotool(&self, commands: &str) {
        self.run(&format!("xdotool {commands}"));
    }

    pub fn move_pointer(&self, (x, y): (i32, i32)) {
        self.xdotool(&format!("mousemove {x} {y}"));
    }

    pub fn click(&self, (x, y): (i32, i32), button: u8) {
        self.xdotool(&format!("mousemove {x} {y} mousedown {button} mouseup {button}"));
    }

    pub fn atom(&self, name: &str) -> Atom {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    pub fn numbers(&self, window: Window, property: &str) -> Vec<u32> {
        let reply = self.x.get_property(false, window, self.atom(property), AtomEnum::ANY, 0, 1024).unwrap().reply();
        reply.ok().and_then(|reply| Some(reply.value32()?.collect())).unwrap_or_default()
    }

    /// Opens another program's window, and waits until it shows.
    pub fn open(&self, style: Style, rect: Rect, color: Rgb) -> Window {
        let (x, id) = (&self.x, self.x.generate_id().unwrap());
        let events = EventMask::BUTTON_PRESS | EventMask::KEY_PRESS | EventMask::FOCUS_CHANGE;
        let unmanaged = u32::from(style == Style::Unmanaged);
        let options = CreateWindowAux::new().background_pixel(color).event_mask(events).override_redirect(unmanaged);
        let (left, top, width, height) = (rect.x as i16, rect.y as i16, rect.width as u16, rect.height as u16);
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
        let set = |name: &str, kind: &str, numbers: &[u32]| {
            x.change_property32(PropMode::REPLACE, id, self.atom(name), self.atom(kind), numbers).unwrap();
        };
        let mut placed_by_user = [0; 18];
        placed_by_user[0] = 1;
        set("WM_NORMAL_HINTS", "WM_SIZE_HINTS", &placed_by_user);
        match style {
            Style::Ordinary | Style::Unmanaged => {}
            Style::Borderless => set("_MOTIF_WM_HINTS", "_MOTIF_WM_HINTS", &[2, 0, 0, 0, 0]),
            Style::Wallpaper => set("_NET_WM_WINDOW_TYPE", "ATOM", &[self.atom("_NET_WM_WINDOW_TYPE_DESKTOP")]),
            Style::Panel => {
                set("_NET_WM_WINDOW_TYPE", "ATOM", &[self.atom("_NET_WM_WINDOW_TYPE_DOCK")]);
                set("_NET_WM_STRUT", "CARDINAL", &[0, 0, 0, rect.height as u32]);
            }
        }
        x.map_window(id).unwrap();
        wait_until("a window to open", || self.is_shown(id));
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

    pub fn is_shown(&self, window: Window) -> bool {
        let attributes = self.x.get_window_attributes(window).unwrap().reply();
        attributes.is_ok_and(|attributes| attributes.map_state == MapState::VIEWABLE)
    }

    /// Back to front.
    pub fn stack(&self) -> Vec<Window> {
        self.x.query_tree(self.root).unwrap().reply().unwrap().children
    }

    /// The window itself, or the frame that Openbox has put it in.
    pub fn frame(&self, window: Window) -> Window {
        let parent = self.x.query_tree(window).unwrap().reply().unwrap().parent;
        if parent == self.root { window } else { self.frame(parent) }
    }

    pub fn is_above(&self, upper: Window, lower: Window) -> bool {
        let stack = self.stack();
        let height = |window| stack.iter().position(|&each| each == self.frame(window)).unwrap();
        height(upper) > height(lower)
    }

    pub fn rect(&self, window: Window) -> Option<Rect> {
        let size = self.x.get_geometry(window).unwrap().reply().ok()?;
        let corner = self.x.translate_coordinates(window, self.root, 0, 0).unwrap().reply().ok()?;
        Some(Rect::new(corner.dst_x.into(), corner.dst_y.into(), size.width.into(), size.height.into()))
    }

    /// The window with this title, if it is on the screen.
    pub fn find(&self, title: &str) -> Option<(Window, Rect)> {
        let name = self.atom("_NET_WM_NAME");
        let has_title = |&window: &Window| {
            let reply = self.x.get_property(false, window, name, AtomEnum::ANY, 0, 256).unwrap().reply();
            reply.is_ok_and(|reply| reply.value == title.as_bytes())
        };
        let mut windows = self.stack().into_iter().chain(self.numbers(self.root, "_NET_CLIENT_LIST"));
        let window = windows.find(has_title).filter(|&window| self.is_shown(window))?;
        Some((window, self.rect(window).filter(|rect| rect.width > 1)?))
    }

    #[track_caller]
    pub fn wait_for_window(&self, title: &str) -> (Window, Rect) {
        wait_for(title, || self.find(title))
    }

    /// Where a window takes the pointer, on the screen.
    pub fn clickable_parts(&self, window: Window) -> Vec<Rect> {
        let corner = self.rect(window).unwrap();
        let parts = self.x.shape_get_rectangles(window, SK::INPUT).unwrap().reply().unwrap().rectangles;
        let place = |part: &x11rb::protocol::xproto::Rectangle| {
            Rect::new(corner.x + i32::from(part.x), corner.y + i32::from(part.y), part.width.into(), part.height.into())
        };
        parts.iter().map(place).collect()
    }

    pub fn focus(&self) -> Window {
        self.x.get_input_focus().unwrap().reply().unwrap().focus
    }

    /// What the test's own windows have been sent since the last call.
    pub fn events(&self) -> Vec<Event> {
        self.x.sync().unwrap();
        std::iter::from_fn(|| self.x.poll_for_event().unwrap()).collect()
    }

    /// Waits for a press to reach one of the test's own windows, and says where.
    #[track_caller]
    pub fn next_press(&self) -> (i32, i32) {
        wait_for("a click to reach the window below", || match self.x.poll_for_event().unwrap()? {
            Event::ButtonPress(press) => Some((press.root_x.into(), press.root_y.into())),
            _ => None,
        })
    }

    pub fn look(&self, Rect { x, y, width, height }: Rect) -> Picture {
        let format = ImageFormat::Z_PIXMAP;
        let image = self.x.get_image(format, self.root, x as i16, y as i16, width as u16, height as u16, !0).unwrap();
        let bytes = image.reply().unwrap().data;
        let pixels = bytes.as_chunks::<4>().0.iter().map(|&pixel| u32::from_le_bytes(pixel) & 0xFF_FFFF).collect();
        Picture { width, height, pixels }
    }

    /// Waits until that part of the screen passes `check`.
    #[track_caller]
    pub fn see(&self, what: &str, rect: Rect, check: impl Fn(&Picture) -> bool) -> Picture {
        wait_for(what, || Some(self.look(rect)).filter(&check))
    }
}
