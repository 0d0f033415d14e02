//! Importing and reloading while the pet runs.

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
    inventory::{Opened, TITLE},
    support::{import_samples::*, wait_until},
    *,
};

const GREEN: Rgb = 0x11_AA_33;

#[track_caller]
fn wait_for_label(Opened { bus, home, .. }: &Opened, words: &str) {
    bus.find_where(home, words, |control| control.name.contains(words));
}

#[track_caller]
fn see_imported_pet(desk: &Desk, id: u32, color: Rgb) {
    let title = format!("PufferPet pet {id}");
    wait_until("the pet's colour", || desk.find(&title).is_some_and(|(_, rect)| desk.look(rect).count(color) > 50));
}

/// As a file manager does it.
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
    let opened = Opened::new("inventory", TITLE, "");
    let Opened { home, desk, .. } = &opened;
    download(home, "snail.zip", zipped(&pack("", PACK)));
    opened.press("Import...");
    opened.press("Downloads");
    desk.click(opened.rect("list item", "snail.zip").center(), 1);
    opened.press("Open");
    wait_for_label(&opened, "Installed as \"snail\"");
    opened.wait_for_pet(6, "name", json!("Snail"));
    opened.press("OK");

    drop_on(desk, TITLE, &unpack(home, "my cat", &shimeji("img/")).replace(' ', "%20"));
    opened.wait_for_pet(7, "species", json!("my cat"));
    wait_for_label(&opened, "Installed as \"my cat\"");
    drop_on(desk, TITLE, &download(home, "dog.rar", b"Rar!\x1a\x07\0"));
    wait_for_label(&opened, "must be unpacked first");
}

#[test]
fn a_running_pet_hears_of_an_import_and_a_released_pet_returns_only_by_another() {
    let opened = Opened::new("inventory", TITLE, "");
    let Opened { bus, home, desk, .. } = &opened;
    let zip = download(home, "snail.zip", zipped(&pack("", PACK)));
    home.ok(&["import", &zip]);
    bus.activate(home, "push button", "Send out Snail");
    see_imported_pet(desk, 7, SHELL);
    home.ok(&["theme", "halloween"]);
    see_imported_pet(desk, 7, GHOST_EDGE);

    bus.activate(home, "push button", "Release Snail");
    opened.press("Release");
    wait_until_gone(desk, "PufferPet pet 7");
    home.ok(&["open", "inventory"]);
    assert_eq!(species(home).len(), 5);
    home.ok(&["import", &zip]);
    assert_eq!(species(home)[5], "snail");
}

#[test]
fn a_pack_and_a_theme_put_there_by_hand_are_listed_and_follow_their_edits() {
    let opened = Opened::new("inventory", TITLE, "");
    let Opened { home, desk, .. } = &opened;
    pack("pets/mine/", PACK).iter().for_each(|(file, bytes)| home.write(file, bytes));
    opened.press("Reload");
    opened.wait_for_pet(6, "species", json!("mine"));
    home.ok(&["pet", "out", "7"]);
    see_imported_pet(desk, 7, SHELL);
    desk.move_pointer(opened.rect("panel", "Puff").center());
    desk.xdotool("click --repeat 10 --delay 1 5");
    // Left of where the pet itself is.
    let cards = Rect { width: opened.window.width / 2, ..opened.window };
    desk.see("the pet on its card", cards, |picture| picture.count(SHELL) > 20);

    home.write("themes/mine.toml", THEME);
    home.ok(&["theme", "mine"]);
    home.write("themes/mine.toml", THEME.replace("#EADBB8", "#C0C0C0"));
    home.write("pets/mine/sheet.png", png(52, 32, GREEN));
    opened.press("Reload");
    see_imported_pet(desk, 7, GREEN);
    desk.see("both edits", cards, |picture| picture.count(GREEN) > 100 && picture.share(FACE) > 0.3);

    home.write("pets/broken/pet.toml", "format = 1\nstages = 4");
    opened.press("Reload");
    opened.pet.wait_to_say("broken/pet.toml, line 2");
}
