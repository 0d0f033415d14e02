//! Imports and reloads packs and themes while the pet runs.

use serde_json::json;
use x11rb::{
    CURRENT_TIME,
    connection::Connection,
    protocol::{
        Event,
        xproto::{
            ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
        },
    },
    wrapper::ConnectionExt as _,
};

use crate::{
    inventory::{PetsWindowDriver, TITLE},
    support::{import_samples::*, wait_until},
    *,
};

const GREEN: Rgb = 0x11_AA_33;

#[track_caller]
fn wait_for_label(PetsWindowDriver { bus, home, .. }: &PetsWindowDriver, words: &str) {
    bus.find_where(home, words, |control| control.name.contains(words));
}

#[track_caller]
fn see_imported_pet(desk: &Desk, id: u32, color: Rgb) {
    let title = format!("PufferPet pet {id}");
    wait_until("the pet's colour", || desk.find(&title).is_some_and(|(_, rect)| desk.capture(rect).count(color) > 50));
}

/// Drops the file at `address` on the window with this title by XDND, as a file manager does.
fn drop_on(desk: &Desk, title: &str, address: &str) {
    let x = &desk.x;
    let (target, _) = desk.wait_for_window(title);
    let source = desk.wallpaper;
    let list = desk.atom("text/uri-list");
    let copy = desk.atom("XdndActionCopy");
    let send = |name, data: [u32; 5]| {
        x.send_event(false, target, EventMask::NO_EVENT, ClientMessageEvent::new(32, target, desk.atom(name), data))
            .unwrap();
        x.flush().unwrap();
    };
    x.set_selection_owner(source, desk.atom("XdndSelection"), CURRENT_TIME).unwrap();
    send("XdndEnter", [source, 5 << 24, list, 0, 0]);
    send("XdndPosition", [source, 0, 0, CURRENT_TIME, copy]);
    let asked = wait_for("the window to ask what it is", || {
        desk.events()
            .into_iter()
            .find_map(|event| if let Event::SelectionRequest(asked) = event { Some(asked) } else { None })
    });
    x.change_property8(PropMode::REPLACE, target, asked.property, list, format!("file://{address}\r\n").as_bytes())
        .unwrap();
    let answer = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time: asked.time,
        requestor: target,
        selection: asked.selection,
        target: list,
        property: asked.property,
    };
    x.send_event(false, target, EventMask::NO_EVENT, answer).unwrap();
    send("XdndDrop", [source, 0, CURRENT_TIME, 0, 0]);
}

#[test]
fn a_zip_is_imported_by_the_button_and_a_folder_by_dropping_it() {
    let driver = PetsWindowDriver::new("inventory", TITLE, "");
    let PetsWindowDriver { home, desk, .. } = &driver;
    download(home, "snail.zip", zipped(&pack("", PACK)));
    driver.press("Import...");
    driver.press("Downloads");
    desk.click(driver.rect("list item", "snail.zip").center(), 1);
    driver.press("Open");
    wait_for_label(&driver, "Installed as \"snail\"");
    driver.wait_for_pet(6, "name", json!("Snail"));
    driver.press("OK");

    drop_on(desk, TITLE, &download_folder(home, "my cat", &shimeji("img/")).replace(' ', "%20"));
    driver.wait_for_pet(7, "species", json!("my cat"));
    wait_for_label(&driver, "Installed as \"my cat\"");
    drop_on(desk, TITLE, &download(home, "dog.rar", b"Rar!\x1a\x07\0"));
    wait_for_label(&driver, "must be unpacked first");
}

#[test]
fn a_running_pet_hears_of_an_import_and_a_released_pet_returns_only_by_another() {
    let driver = PetsWindowDriver::new("inventory", TITLE, "");
    let PetsWindowDriver { bus, home, desk, .. } = &driver;
    let zip = download(home, "snail.zip", zipped(&pack("", PACK)));
    home.ok(&["import", &zip]);
    bus.activate(home, "push button", "Send out Snail");
    see_imported_pet(desk, 7, SHELL_COLOR);
    home.ok(&["theme", "halloween"]);
    see_imported_pet(desk, 7, GHOST_EDGE);

    bus.activate(home, "push button", "Release Snail");
    driver.press("Release");
    wait_until_gone(desk, "PufferPet pet 7");
    home.ok(&["open", "inventory"]);
    assert_eq!(species(home).len(), 5);
    home.ok(&["import", &zip]);
    assert_eq!(species(home)[5], "snail");
}

#[test]
fn a_pack_and_a_theme_put_there_by_hand_are_listed_and_follow_their_edits() {
    let driver = PetsWindowDriver::new("inventory", TITLE, "");
    let PetsWindowDriver { home, desk, .. } = &driver;
    pack("pets/mine/", PACK).iter().for_each(|(file, bytes)| home.write(file, bytes));
    driver.press("Reload");
    driver.wait_for_pet(6, "species", json!("mine"));
    home.ok(&["pet", "out", "7"]);
    see_imported_pet(desk, 7, SHELL_COLOR);
    desk.move_pointer(driver.rect("panel", "Puff").center());
    desk.xdotool("click --repeat 10 --delay 1 5");
    // This half of the window is left of where the pet itself is.
    let cards = Rect { width: driver.window.width / 2, ..driver.window };
    desk.see("the pet on its card", cards, |picture| picture.count(SHELL_COLOR) > 20);

    home.write("themes/mine.toml", THEME);
    home.ok(&["theme", "mine"]);
    home.write("themes/mine.toml", THEME.replace("#EADBB8", "#C0C0C0"));
    home.write("pets/mine/sheet.png", png(52, 32, GREEN));
    driver.press("Reload");
    see_imported_pet(desk, 7, GREEN);
    desk.see("both edits", cards, |picture| picture.count(GREEN) > 100 && picture.share(FACE) > 0.3);

    home.write("pets/broken/pet.toml", "format = 1\nstages = 4");
    driver.press("Reload");
    driver.pet.wait_for_stderr("broken/pet.toml, line 2");
}
