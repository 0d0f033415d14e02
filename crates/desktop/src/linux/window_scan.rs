//! Reads every top-level window of the X server.

use std::collections::HashMap;

use base::geometry::Rect;
use x11rb::{
    errors::ReplyError,
    protocol::xproto::{ConnectionExt, MapState, Window, WindowClass},
};

use super::connection::X11Connection;

/// Window managers nest a client at most this deep in its frame.
const MAX_FRAME_DEPTH: usize = 4;
/// A frame that adds this many pixels to a window's height has a title bar.
const LOWEST_TITLE_BAR: i32 = 12;
const ON_EVERY_WORKSPACE: u32 = u32::MAX;

/// Says what part another program's window plays on the desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowRole {
    /// The window manager manages it. `fills_screen_if_big` is false if it is only maximised, and not full screen.
    Ordinary {
        fills_screen_if_big: bool,
    },
    Panel,
    /// It is a wallpaper, or holds the desktop's icons.
    Backdrop,
    /// It bypasses the window manager, and says that it is a menu, a tooltip or a notification.
    Popup,
    /// It is a pop-up that the window manager manages, such as a panel's calendar or its list of programs.
    ManagedPopup,
    /// It bypasses the window manager and does not say why: a locker, an old toolkit's menu, another pet.
    Unmanaged,
}

/// Describes another program's visible top-level window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TopLevelWindow {
    pub id: Window,
    /// The program's own window is this one. `id` may be the window manager's frame around it.
    pub client: Window,
    pub rect: Rect,
    /// This is the width and height inside the window's frame.
    pub inner_size: [i32; 2],
    pub kind: WindowRole,
    /// A panel reserves space with the twelve numbers of `_NET_WM_STRUT_PARTIAL` or the four of `_NET_WM_STRUT`.
    pub strut: Vec<u32>,
}

impl TopLevelWindow {
    pub fn has_strut(&self) -> bool {
        self.strut.iter().take(4).any(|&depth| depth > 0)
    }
}

/// Lists the X server's top-level windows at one moment.
pub struct WindowScan {
    pub screen: Rect,
    /// This is the current workspace, counted from zero.
    pub workspace: u32,
    /// This lists every child of the root, shown or not, from back to front.
    pub order: Vec<Window>,
    /// This lists the other programs' windows that can be seen, from back to front.
    pub shown: Vec<TopLevelWindow>,
}

/// Reads all the top-level windows, in a few round trips however many there are. `follow` is given the managed ones
/// before their properties are read, so that it can hear of every later change.
pub fn scan_windows(
    server: &X11Connection,
    is_ours: impl Fn(Window) -> bool,
    follow: impl FnOnce(&[Window]) -> Result<(), ReplyError>,
) -> Result<WindowScan, ReplyError> {
    let x = &server.x;
    let root_geometry = x.get_geometry(server.root)?;
    let tree = x.query_tree(server.root)?;
    let clients = server.property(server.root, server.atoms._NET_CLIENT_LIST);
    let workspace = server.property(server.root, server.atoms._NET_CURRENT_DESKTOP);
    let root_geometry = root_geometry.reply()?;
    let screen = Rect::new(0, 0, root_geometry.width.into(), root_geometry.height.into());
    let order = tree.reply()?.children;
    let mut client_in_frame = frames_of(server, clients.numbers())?;
    let workspace = workspace.numbers().first().copied();

    let mut asked = Vec::new();
    for &id in order.iter().filter(|&&id| !is_ours(id)) {
        asked.push((id, x.get_window_attributes(id)?, x.get_geometry(id)?));
    }
    let mut visible = Vec::new();
    for (id, attributes, geometry) in asked {
        // A window may have gone since the tree was read.
        let Ok(attributes) = attributes.reply() else { continue };
        let Ok(geometry) = geometry.reply() else { continue };
        let border = 2 * i32::from(geometry.border_width);
        let width = i32::from(geometry.width) + border;
        let height = i32::from(geometry.height) + border;
        let rect = Rect::new(geometry.x.into(), geometry.y.into(), width, height);
        let can_be_seen = attributes.map_state == MapState::VIEWABLE && attributes.class == WindowClass::INPUT_OUTPUT;
        if can_be_seen && rect.intersection(screen).is_some() {
            visible.push((id, rect, attributes.override_redirect));
        }
    }
    let unlisted = visible.iter().map(|&(id, ..)| id).filter(|id| !client_in_frame.contains_key(id)).collect();
    client_in_frame.extend(framed_panels(server, unlisted)?);
    follow(&client_in_frame.values().copied().collect::<Vec<_>>())?;
    let mut described = Vec::new();
    for (id, rect, bypasses_manager) in visible {
        let client = client_in_frame.get(&id).copied();
        let is_managed = client.is_some() || !bypasses_manager;
        described.push(describe(server, id, client.unwrap_or(id), rect, is_managed, workspace));
    }
    let shown = described.into_iter().filter_map(|read_answers| read_answers()).collect();
    Ok(WindowScan { screen, workspace: workspace.unwrap_or(0), order, shown })
}

/// Maps each child of the root that holds one of `clients` to that client.
fn frames_of(server: &X11Connection, clients: Vec<Window>) -> Result<HashMap<Window, Window>, ReplyError> {
    let mut frames = HashMap::new();
    let mut climbing: Vec<(Window, Window)> = clients.into_iter().map(|client| (client, client)).collect();
    for _ in 0..MAX_FRAME_DEPTH {
        let asked: Result<Vec<_>, _> = climbing
            .drain(..)
            .map(|(client, ancestor)| server.x.query_tree(ancestor).map(|tree| (client, ancestor, tree)))
            .collect();
        for (client, ancestor, tree) in asked? {
            match tree.reply() {
                Ok(tree) if tree.parent == server.root => drop(frames.insert(ancestor, client)),
                Ok(tree) => climbing.push((client, tree.parent)),
                Err(_window_has_gone) => {}
            }
        }
    }
    Ok(frames)
}

/// Returns those of `frames` that hold a panel, each with its panel. i3 leaves panels out of its list of clients.
fn framed_panels(server: &X11Connection, frames: Vec<Window>) -> Result<Vec<(Window, Window)>, ReplyError> {
    let trees = frames.iter().map(|&frame| server.x.query_tree(frame)).collect::<Result<Vec<_>, _>>()?;
    let asked: Vec<_> = (frames.into_iter().zip(trees))
        .filter_map(|(frame, tree)| {
            let child = tree.reply().ok()?.children.pop()?;
            Some((frame, child, server.property(child, server.atoms._NET_WM_WINDOW_TYPE)))
        })
        .collect();
    let dock = server.atoms._NET_WM_WINDOW_TYPE_DOCK;
    let panels =
        asked.into_iter().filter_map(|(frame, child, types)| types.numbers().contains(&dock).then_some((frame, child)));
    Ok(panels.collect())
}

/// Asks about a window now, and reads the answers when the result is called, so that all windows share one round trip.
fn describe(
    server: &X11Connection,
    id: Window,
    client: Window,
    frame: Rect,
    is_managed: bool,
    workspace: Option<u32>,
) -> impl FnOnce() -> Option<TopLevelWindow> {
    let atoms = &server.atoms;
    let asked = [
        atoms._NET_WM_WINDOW_TYPE,
        atoms._NET_WM_STATE,
        atoms._NET_WM_DESKTOP,
        atoms._GTK_FRAME_EXTENTS,
        atoms._NET_WM_STRUT_PARTIAL,
        atoms._NET_WM_STRUT,
    ]
    .map(|name| server.property(client, name));
    let inside = server.x.get_geometry(client);

    move || {
        let [types, states, its_workspace, shadow, partial_strut, strut] = asked.map(|property| property.numbers());
        // Compositing window managers keep minimised windows, and those of other workspaces, mapped.
        let is_elsewhere = matches!((its_workspace.first(), workspace),
            (Some(&its), Some(current)) if its != current && its != ON_EVERY_WORKSPACE);
        if is_managed && (is_elsewhere || states.contains(&atoms._NET_WM_STATE_HIDDEN)) {
            return None;
        }
        let strut = if partial_strut.is_empty() { strut } else { partial_strut };
        let inside = inside.ok()?.reply().ok()?;
        let inner_size = [inside.width, inside.height].map(i32::from);
        let popup_types = [
            atoms._KDE_NET_WM_WINDOW_TYPE_APPLET_POPUP,
            atoms._NET_WM_WINDOW_TYPE_COMBO,
            atoms._NET_WM_WINDOW_TYPE_DROPDOWN_MENU,
            atoms._NET_WM_WINDOW_TYPE_NOTIFICATION,
            atoms._NET_WM_WINDOW_TYPE_POPUP_MENU,
            atoms._NET_WM_WINDOW_TYPE_TOOLTIP,
        ];
        // A managed window of the type MENU has been torn off, and lives among ordinary ones.
        let is_popup = popup_types.iter().any(|kind| types.contains(kind))
            || (!is_managed && types.contains(&atoms._NET_WM_WINDOW_TYPE_MENU));
        // Many pop-ups have no type that says so. A window that the user has pinned on top differs from them by its
        // title bar, or by its button in the taskbar.
        let acts_as_popup = is_managed
            && states.contains(&atoms._NET_WM_STATE_ABOVE)
            && states.contains(&atoms._NET_WM_STATE_SKIP_TASKBAR)
            && !states.contains(&atoms._NET_WM_STATE_FULLSCREEN)
            && frame.height - inner_size[1] < LOWEST_TITLE_BAR;
        let kind = if types.contains(&atoms._NET_WM_WINDOW_TYPE_DOCK) {
            WindowRole::Panel
        } else if types.contains(&atoms._NET_WM_WINDOW_TYPE_DESKTOP) || states.contains(&atoms._NET_WM_STATE_BELOW) {
            WindowRole::Backdrop
        } else if is_popup || acts_as_popup {
            if is_managed { WindowRole::ManagedPopup } else { WindowRole::Popup }
        } else if is_managed {
            let fills_screen_if_big = states.contains(&atoms._NET_WM_STATE_FULLSCREEN)
                || !states.contains(&atoms._NET_WM_STATE_MAXIMIZED_VERT);
            WindowRole::Ordinary { fills_screen_if_big }
        } else {
            WindowRole::Unmanaged
        };
        Some(TopLevelWindow { id, client, rect: without_shadow(frame, &shadow), inner_size, kind, strut })
    }
}

/// Takes the shadow off a window's rectangle. GTK draws a window's shadow inside the window, and says how wide it is.
fn without_shadow(frame: Rect, extents: &[u32]) -> Rect {
    let &[left, right, top, bottom] = extents else { return frame };
    let [left, right, top, bottom] = [left, right, top, bottom].map(|extent| i32::from(extent as u16));
    Rect::from_edges(frame.x + left, frame.y + top, frame.right() - right, frame.bottom() - bottom)
}
