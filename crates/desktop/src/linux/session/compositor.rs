//! Listens to the Wayland compositor for idleness and full-screen windows. The connection makes no window.

use std::{
    collections::BTreeMap,
    env,
    os::unix::net::UnixStream,
    path::PathBuf,
    sync::{Arc, mpsc::Sender},
};

use base::geometry::Rect;
use wayland_client::{
    Connection, Dispatch, Proxy, QueueHandle, delegate_noop, event_created_child,
    globals::{GlobalList, GlobalListContents, registry_queue_init},
    protocol::{
        wl_output::{self, WlOutput},
        wl_registry::{self, WlRegistry},
        wl_seat::WlSeat,
    },
};
use wayland_protocols::{
    ext::idle_notify::v1::client::{
        ext_idle_notification_v1::{self, ExtIdleNotificationV1},
        ext_idle_notifier_v1::ExtIdleNotifierV1,
    },
    xdg::xdg_output::zv1::client::{
        zxdg_output_manager_v1::ZxdgOutputManagerV1,
        zxdg_output_v1::{self, ZxdgOutputV1},
    },
};
use wayland_protocols_plasma::idle::client::{
    org_kde_kwin_idle::OrgKdeKwinIdle,
    org_kde_kwin_idle_timeout::{self, OrgKdeKwinIdleTimeout},
};
use wayland_protocols_wlr::foreign_toplevel::v1::client::{
    zwlr_foreign_toplevel_handle_v1::{self as toplevel, ZwlrForeignToplevelHandleV1},
    zwlr_foreign_toplevel_manager_v1::{self as toplevel_manager, ZwlrForeignToplevelManagerV1},
};

use super::{
    board::{Board, Report},
    toplevels::{ToplevelState, Toplevels},
};

const EXT_IDLE: &str = "ext-idle-notify-v1";
const KWIN_IDLE: &str = "org_kde_kwin_idle";
const TOPLEVELS: &str = "wlr-foreign-toplevel-management";

/// Receives the compositor's events.
struct Listener {
    board: Arc<Board>,
    /// It is there only if the compositor lists its windows, since nothing else needs the outputs.
    output_manager: Option<ZxdgOutputManagerV1>,
    /// Each output is known by its number in the registry.
    outputs: BTreeMap<u32, Rect>,
    windows: Toplevels,
}

/// Reports until the compositor goes, or returns at once if it has nothing to tell.
pub fn watch(board: &Arc<Board>, started: Sender<()>) -> Option<()> {
    listen(board, started);
    [EXT_IDLE, KWIN_IDLE, TOPLEVELS].into_iter().for_each(|source| board.post(source, None));
    None
}

fn listen(board: &Arc<Board>, started: Sender<()>) -> Option<()> {
    // `Connection::connect_to_env` may change the environment, which other threads are reading.
    let socket =
        PathBuf::from(env::var_os("XDG_RUNTIME_DIR").unwrap_or_default()).join(env::var_os("WAYLAND_DISPLAY")?);
    let connection = Connection::from_socket(UnixStream::connect(socket).ok()?).ok()?;
    let (globals, mut events) = registry_queue_init(&connection).ok()?;
    let queue = events.handle();
    let mut listener = Listener {
        board: board.clone(),
        output_manager: None,
        outputs: BTreeMap::new(),
        windows: Toplevels::default(),
    };
    let tells_idleness = ask_for_idleness(&connection, &globals, &queue, board).is_some();
    let tells_windows = listener.ask_for_windows(&globals, &queue).is_some();
    if !tells_idleness && !tells_windows {
        return None;
    }
    events.roundtrip(&mut listener).ok()?;
    listener.report_full_screen();
    drop(started);
    loop {
        events.blocking_dispatch(&mut listener).ok()?;
        listener.report_full_screen();
    }
}

fn ask_for_idleness(
    connection: &Connection,
    globals: &GlobalList,
    queue: &QueueHandle<Listener>,
    board: &Board,
) -> Option<()> {
    let seat: WlSeat = globals.bind(queue, 1..=1, ()).ok()?;
    let queue = queue.clone();
    if let Ok(notifier) = globals.bind::<ExtIdleNotifierV1, _, _>(&queue, 1..=2, ()) {
        // The second version can ignore inhibitors, so that a "stay awake" switch does not keep the pets awake too.
        let start = move |milliseconds| match notifier.version() {
            1 => notifier.get_idle_notification(milliseconds, &seat, &queue, ()),
            _ => notifier.get_input_idle_notification(milliseconds, &seat, &queue, ()),
        };
        keep_idle_timer(connection.clone(), board, EXT_IDLE, start, ExtIdleNotificationV1::destroy);
    } else {
        let notifier: OrgKdeKwinIdle = globals.bind(&queue, 1..=1, ()).ok()?;
        let start = move |milliseconds| notifier.get_idle_timeout(&seat, milliseconds, &queue, ());
        keep_idle_timer(connection.clone(), board, KWIN_IDLE, start, OrgKdeKwinIdleTimeout::release);
    }
    Some(())
}

/// Has the compositor run one timer for the idle time that the board asks for, and replaces it when that changes.
fn keep_idle_timer<Timer: Send + 'static>(
    connection: Connection,
    board: &Board,
    source: &'static str,
    start: impl Fn(u32) -> Timer + Send + 'static,
    stop: fn(&Timer),
) {
    let mut timer = None;
    board.follow_away_after(move |board, after| {
        timer.take().iter().for_each(stop);
        // Compositors keep the time in a signed number.
        timer = (!after.is_zero()).then(|| start(after.as_millis().min(i32::MAX as u128) as u32));
        board.post(source, connection.flush().ok().map(|()| Report::Away(false)));
    });
}

impl Listener {
    fn ask_for_windows(&mut self, globals: &GlobalList, queue: &QueueHandle<Self>) -> Option<()> {
        // The first version has no full-screen state.
        let offered = globals.contents().clone_list();
        let list_name = ZwlrForeignToplevelManagerV1::interface().name;
        offered.iter().find(|global| global.interface == list_name && global.version >= 2)?;
        self.output_manager = Some(globals.bind(queue, 1..=1, ()).ok()?);
        // The outputs come first, since a window names only those that we have bound.
        for output in offered.iter().filter(|global| global.interface == WlOutput::interface().name) {
            self.add_output(globals.registry(), output.name, queue);
        }
        globals.bind::<ZwlrForeignToplevelManagerV1, _, _>(queue, 2..=2, ()).ok().map(drop)
    }

    fn add_output(&mut self, registry: &WlRegistry, number: u32, queue: &QueueHandle<Self>) {
        if let Some(manager) = &self.output_manager {
            let output: WlOutput = registry.bind(number, 1, queue, number);
            manager.get_xdg_output(&output, queue, number);
            self.outputs.insert(number, Rect::default());
        }
    }

    fn report_full_screen(&self) {
        if self.output_manager.is_some() {
            let filled =
                self.outputs.iter().filter(|(output, _)| self.windows.fills(**output, self.outputs.len() == 1));
            self.board.post(TOPLEVELS, Some(Report::FullScreen(filled.map(|(_, bounds)| *bounds).collect())));
        }
    }
}

delegate_noop!(Listener: ignore WlSeat);
delegate_noop!(Listener: ExtIdleNotifierV1);
delegate_noop!(Listener: OrgKdeKwinIdle);
delegate_noop!(Listener: ZxdgOutputManagerV1);

impl Dispatch<WlRegistry, GlobalListContents> for Listener {
    fn event(
        this: &mut Self,
        registry: &WlRegistry,
        event: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        match event {
            wl_registry::Event::Global { name, interface, .. } if interface == WlOutput::interface().name => {
                this.add_output(registry, name, queue);
            }
            wl_registry::Event::GlobalRemove { name } => drop(this.outputs.remove(&name)),
            _ => {}
        }
    }
}

impl Dispatch<WlOutput, u32> for Listener {
    fn event(_: &mut Self, _: &WlOutput, _: wl_output::Event, _: &u32, _: &Connection, _: &QueueHandle<Self>) {}
}

impl Dispatch<ZxdgOutputV1, u32> for Listener {
    fn event(
        this: &mut Self,
        _: &ZxdgOutputV1,
        event: zxdg_output_v1::Event,
        number: &u32,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let Some(bounds) = this.outputs.get_mut(number) else { return };
        match event {
            zxdg_output_v1::Event::LogicalPosition { x, y } => *bounds = Rect { x, y, ..*bounds },
            zxdg_output_v1::Event::LogicalSize { width, height } => *bounds = Rect { width, height, ..*bounds },
            _ => {}
        }
    }
}

impl Dispatch<ExtIdleNotificationV1, ()> for Listener {
    fn event(
        this: &mut Self,
        _: &ExtIdleNotificationV1,
        event: ext_idle_notification_v1::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        this.board.post(EXT_IDLE, Some(Report::Away(matches!(event, ext_idle_notification_v1::Event::Idled))));
    }
}

impl Dispatch<OrgKdeKwinIdleTimeout, ()> for Listener {
    fn event(
        this: &mut Self,
        _: &OrgKdeKwinIdleTimeout,
        event: org_kde_kwin_idle_timeout::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        this.board.post(KWIN_IDLE, Some(Report::Away(matches!(event, org_kde_kwin_idle_timeout::Event::Idle))));
    }
}

impl Dispatch<ZwlrForeignToplevelManagerV1, ()> for Listener {
    fn event(
        _: &mut Self,
        _: &ZwlrForeignToplevelManagerV1,
        _: toplevel_manager::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }

    event_created_child!(Listener, ZwlrForeignToplevelManagerV1, [
        toplevel_manager::EVT_TOPLEVEL_OPCODE => (ZwlrForeignToplevelHandleV1, ()),
    ]);
}

impl Dispatch<ZwlrForeignToplevelHandleV1, ()> for Listener {
    fn event(
        this: &mut Self,
        handle: &ZwlrForeignToplevelHandleV1,
        event: toplevel::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let window = handle.id().protocol_id();
        let is_entering = matches!(event, toplevel::Event::OutputEnter { .. });
        match event {
            toplevel::Event::State { state } => {
                let has = |flag: toplevel::State| state.as_chunks::<4>().0.contains(&(flag as u32).to_ne_bytes());
                let state = ToplevelState {
                    is_active: has(toplevel::State::Activated),
                    is_full_screen: has(toplevel::State::Fullscreen),
                    is_minimised: has(toplevel::State::Minimized),
                };
                this.windows.set_state(window, state);
            }
            toplevel::Event::OutputEnter { output } | toplevel::Event::OutputLeave { output } => {
                if let Some(&number) = output.data::<u32>() {
                    this.windows.set_on_output(window, number, is_entering);
                }
            }
            toplevel::Event::Closed => {
                this.windows.close(window);
                handle.destroy();
            }
            // The protocol sends titles unasked. They end here, unread.
            _ => {}
        }
    }
}
