//! Stands for other programs under sway, with native Wayland windows, and for the user, with a pointer and a keyboard.

use std::{
    io::Write,
    os::{fd::AsFd, unix::net::UnixStream},
    sync::{Arc, Mutex, MutexGuard},
    thread,
};

use wayland_client::{
    Connection, Dispatch, QueueHandle, WEnum, delegate_noop,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{
        wl_buffer::WlBuffer,
        wl_compositor::WlCompositor,
        wl_keyboard::{self, WlKeyboard},
        wl_pointer::{self, ButtonState, WlPointer},
        wl_registry::{self, WlRegistry},
        wl_seat::WlSeat,
        wl_shm::{Format, WlShm},
        wl_shm_pool::WlShmPool,
        wl_surface::WlSurface,
    },
};
use wayland_protocols::xdg::shell::client::{
    xdg_surface::{self, XdgSurface},
    xdg_toplevel::{self, XdgToplevel},
    xdg_wm_base::XdgWmBase,
};
use wayland_protocols_misc::zwp_virtual_keyboard_v1::client::{
    zwp_virtual_keyboard_manager_v1::ZwpVirtualKeyboardManagerV1, zwp_virtual_keyboard_v1::ZwpVirtualKeyboardV1,
};
use wayland_protocols_wlr::virtual_pointer::v1::client::{
    zwlr_virtual_pointer_manager_v1::ZwlrVirtualPointerManagerV1, zwlr_virtual_pointer_v1::ZwlrVirtualPointerV1,
};

use super::{Rect, Rgb, Sway};

/// Holds what the client's windows have been sent.
#[derive(Default)]
pub struct Received {
    pub presses: u32,
    pub has_keyboard: bool,
    pub keyboard_losses: u32,
}

/// Holds a test's own connection to sway.
pub struct NativeClient {
    connection: Connection,
    queue: QueueHandle<Listener>,
    compositor: WlCompositor,
    shell: XdgWmBase,
    pointer: ZwlrVirtualPointerV1,
    screen: Rect,
    received: Arc<Mutex<Received>>,
}

/// Answers sway on a thread of its own.
struct Listener {
    shm: WlShm,
    /// This is the size that the window which is being configured should take.
    size: [i32; 2],
    received: Arc<Mutex<Received>>,
}

impl NativeClient {
    pub fn connect(sway: &Sway) -> Self {
        let connection = Connection::from_socket(UnixStream::connect(&sway.socket).unwrap()).unwrap();
        let (globals, mut events) = registry_queue_init(&connection).unwrap();
        let queue = events.handle();
        let seat: WlSeat = globals.bind(&queue, 1..=1, ()).unwrap();
        let pointers: ZwlrVirtualPointerManagerV1 = globals.bind(&queue, 1..=1, ()).unwrap();
        let keyboards: ZwpVirtualKeyboardManagerV1 = globals.bind(&queue, 1..=1, ()).unwrap();
        let pointer = pointers.create_virtual_pointer(Some(&seat), &queue, ());
        keyboards.create_virtual_keyboard(&seat, &queue, ());
        let received = Arc::<Mutex<Received>>::default();
        let shm = globals.bind(&queue, 1..=1, ()).unwrap();
        let mut listener = Listener { shm, size: [0, 0], received: received.clone() };
        events.roundtrip(&mut listener).unwrap();
        seat.get_pointer(&queue, ());
        seat.get_keyboard(&queue, ());
        let compositor = globals.bind(&queue, 1..=1, ()).unwrap();
        let shell = globals.bind(&queue, 1..=1, ()).unwrap();
        thread::spawn(move || while events.blocking_dispatch(&mut listener).is_ok() {});
        Self { connection, queue, compositor, shell, pointer, screen: sway.xwayland.screen, received }
    }

    pub fn received(&self) -> MutexGuard<'_, Received> {
        self.received.lock().unwrap()
    }

    /// Opens a window of one colour, which sway tiles.
    pub fn open(&self, color: Rgb) {
        let surface = self.compositor.create_surface(&self.queue, ());
        self.shell.get_xdg_surface(&surface, &self.queue, (surface.clone(), color)).get_toplevel(&self.queue, ());
        surface.commit();
        self.connection.flush().unwrap();
    }

    /// Moves the pointer in one step.
    pub fn jump_to(&self, (x, y): (i32, i32)) {
        self.pointer.motion_absolute(0, x as u32, y as u32, self.screen.width as u32, self.screen.height as u32);
        self.end_frame();
    }

    /// Ends with a small step, as a hand does. XWayland misplaces a click that comes right after entering a window.
    pub fn move_to(&self, (x, y): (i32, i32)) {
        [x + 2, x + 1, x].into_iter().for_each(|x| self.jump_to((x, y)));
    }

    /// Button 1 is the left one and 3 the right one, as in X11.
    pub fn set_button(&self, button: u8, is_down: bool) {
        let state = if is_down { ButtonState::Pressed } else { ButtonState::Released };
        self.pointer.button(0, if button == 1 { 0x110 } else { 0x111 }, state);
        self.end_frame();
    }

    pub fn click(&self, at: (i32, i32), button: u8) {
        self.move_to(at);
        self.set_button(button, true);
        self.set_button(button, false);
    }

    fn end_frame(&self) {
        self.pointer.frame();
        self.connection.flush().unwrap();
    }
}

delegate_noop!(Listener: ignore WlBuffer);
delegate_noop!(Listener: ignore WlCompositor);
delegate_noop!(Listener: ignore WlSeat);
delegate_noop!(Listener: ignore WlShm);
delegate_noop!(Listener: ignore WlShmPool);
delegate_noop!(Listener: ignore WlSurface);
delegate_noop!(Listener: ignore XdgWmBase);
delegate_noop!(Listener: ignore ZwlrVirtualPointerManagerV1);
delegate_noop!(Listener: ignore ZwlrVirtualPointerV1);
delegate_noop!(Listener: ignore ZwpVirtualKeyboardManagerV1);
delegate_noop!(Listener: ignore ZwpVirtualKeyboardV1);

impl Dispatch<WlRegistry, GlobalListContents> for Listener {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

impl Dispatch<XdgToplevel, ()> for Listener {
    fn event(
        this: &mut Self,
        _: &XdgToplevel,
        event: xdg_toplevel::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let xdg_toplevel::Event::Configure { width, height, .. } = event {
            this.size = [width.max(1), height.max(1)];
        }
    }
}

impl Dispatch<XdgSurface, (WlSurface, Rgb)> for Listener {
    fn event(
        this: &mut Self,
        window: &XdgSurface,
        event: xdg_surface::Event,
        (surface, color): &(WlSurface, Rgb),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let xdg_surface::Event::Configure { serial } = event else { return };
        let [width, height] = this.size;
        let mut pixels = tempfile::tempfile().unwrap();
        pixels.write_all(&(color | 0xFF00_0000).to_le_bytes().repeat((width * height) as usize)).unwrap();
        let pool = this.shm.create_pool(pixels.as_fd(), 4 * width * height, queue, ());
        window.ack_configure(serial);
        surface.attach(Some(&pool.create_buffer(0, width, height, 4 * width, Format::Xrgb8888, queue, ())), 0, 0);
        surface.damage(0, 0, width, height);
        surface.commit();
    }
}

impl Dispatch<WlPointer, ()> for Listener {
    fn event(this: &mut Self, _: &WlPointer, event: wl_pointer::Event, _: &(), _: &Connection, _: &QueueHandle<Self>) {
        if let wl_pointer::Event::Button { state: WEnum::Value(ButtonState::Pressed), .. } = event {
            this.received.lock().unwrap().presses += 1;
        }
    }
}

impl Dispatch<WlKeyboard, ()> for Listener {
    fn event(
        this: &mut Self,
        _: &WlKeyboard,
        event: wl_keyboard::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let mut received = this.received.lock().unwrap();
        match event {
            wl_keyboard::Event::Enter { .. } => received.has_keyboard = true,
            wl_keyboard::Event::Leave { .. } => {
                received.has_keyboard = false;
                received.keyboard_losses += 1;
            }
            _ => {}
        }
    }
}
