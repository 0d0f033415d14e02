//! Calls the tray icon over D-Bus, as a panel does.

use crate::{
    support::{Bus, Running},
    *,
};

fn service_of(pet: &Running) -> String {
    format!("org.kde.StatusNotifierItem-{}-1", pet.process.id())
}

/// Clicks the entry of the tray's menu that has this label.
pub fn choose(bus: &Bus, home: &Home, pet: &Running, label: &str) {
    let call = |method: &str, arguments: &[&str]| {
        bus.call(home, &service_of(pet), "/MenuBar", &format!("com.canonical.dbusmenu.{method}"), arguments)
    };
    let id = wait_for(label, || {
        let layout = call("GetLayout", &["0", "-1", "['label']"])?;
        let (before, _) = layout.split_once(&format!(", {{'label': <'{label}'>"))?;
        Some(before.rsplit('(').next()?.to_owned())
    });
    call("Event", &[&id, "clicked", "<0>", "0"]);
}

#[test]
fn the_tray_ends_click_through_hides_and_has_the_menu() {
    let desk = Desk::new(true);
    let mut home = Home::on(&desk, "click_through = true");
    let bus = Bus::start(&mut home);
    let mut pet = home.start();
    let service = service_of(&pet);
    let call =
        |path, method, arguments: &[&str]| wait_for(method, || bus.call(&home, &service, path, method, arguments));
    let click = || call("/StatusNotifierItem", "org.kde.StatusNotifierItem.Activate", &["0", "0"]);
    let choose = |label| choose(&bus, &home, &pet, label);

    let icon = call(
        "/StatusNotifierItem",
        "org.freedesktop.DBus.Properties.Get",
        &["org.kde.StatusNotifierItem", "IconPixmap"],
    );
    assert!(icon.contains("(32, 32,"), "{icon}");
    click();
    home.wait_for_setting("click_through = false");
    click();
    wait_until_gone(&desk, PET);
    choose("Sho_w");
    desk.wait_for_window(PET);
    choose("Hi_de");
    wait_until_gone(&desk, PET);
    home.ok(&["quit"]);
    pet.assert_exits_cleanly();
}
