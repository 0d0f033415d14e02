//! Shows the tray icon. Creating one succeeds even where no panel shows it, so it is never the only way to anything.

use std::sync::Arc;

use image::RgbaImage;
use tray_icon::{
    Icon, MouseButton, MouseButtonState, TrayIcon, TrayIconBuilder, TrayIconEvent,
    menu::{CheckMenuItem, IsMenuItem, Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu},
};

/// Describes one row of the tray icon's menu. Labels mark their key with `&`. An `id` comes back in
/// [`TrayEvent::Chosen`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TrayEntry {
    Item { id: String, label: String, ticked: Option<bool> },
    Submenu { label: String, entries: Vec<TrayEntry> },
    Separator,
}

/// Says whether the user clicked the icon, or which entry of its menu they chose.
pub enum TrayEvent {
    Clicked,
    Chosen(String),
}

/// Keeps the tray icon and its menu on show until it is dropped.
pub struct Tray(TrayIcon);

impl Tray {
    /// Shows the icon, or returns `None` if the system refuses. Call it on the main thread, once the event loop runs.
    pub fn new(
        picture: &RgbaImage,
        entries: &[TrayEntry],
        callback: impl Fn(TrayEvent) + Send + Sync + 'static,
    ) -> Option<Self> {
        let on_choice = Arc::new(callback);
        let on_click = on_choice.clone();
        MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| on_choice(TrayEvent::Chosen(event.id.0)))));
        TrayIconEvent::set_event_handler(Some(move |event| {
            // On macOS any click opens the menu.
            if !cfg!(target_os = "macos")
                && let TrayIconEvent::Click { button: MouseButton::Left, button_state: MouseButtonState::Up, .. } =
                    event
            {
                on_click(TrayEvent::Clicked);
            }
        }));
        let builder = TrayIconBuilder::new()
            .with_id("pufferpet")
            .with_tooltip("PufferPet")
            .with_icon(icon(picture)?)
            .with_menu(menu(entries))
            .with_menu_on_left_click(cfg!(target_os = "macos"));
        // On macOS a title would stand beside the icon in the menu bar.
        let builder = if cfg!(target_os = "linux") { builder.with_title("PufferPet") } else { builder };
        builder.build().ok().map(Self)
    }

    pub fn update(&self, picture: &RgbaImage, entries: &[TrayEntry]) {
        let _ = self.0.set_icon(icon(picture));
        self.0.set_menu(Some(menu(entries)));
    }
}

fn icon(picture: &RgbaImage) -> Option<Icon> {
    Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok()
}

fn menu(entries: &[TrayEntry]) -> Box<Menu> {
    let menu = Menu::new();
    for entry in entries {
        let _ = menu.append(&*item(entry));
    }
    Box::new(menu)
}

fn item(entry: &TrayEntry) -> Box<dyn IsMenuItem> {
    match entry {
        TrayEntry::Item { id, label, ticked: None } => Box::new(MenuItem::with_id(id, label, true, None)),
        TrayEntry::Item { id, label, ticked: Some(on) } => Box::new(CheckMenuItem::with_id(id, label, true, *on, None)),
        TrayEntry::Separator => Box::new(PredefinedMenuItem::separator()),
        TrayEntry::Submenu { label, entries } => {
            let submenu = Submenu::new(label, true);
            for entry in entries {
                let _ = submenu.append(&*item(entry));
            }
            Box::new(submenu)
        }
    }
}
