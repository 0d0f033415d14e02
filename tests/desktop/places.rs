//! A pet's place belongs to its monitor, and each monitor has a work area of its own.

use serde_json::json;

use crate::{
    support::{WindowManagerKind, WindowStyle},
    *,
};

const LEFT: Rect = Rect::new(0, 0, 700, 768);
const RIGHT: Rect = Rect::new(700, 0, 666, 768);

/// Adds a RandR monitor at 100%. The one called `left` takes the server's only output.
pub fn plug_in(desk: &Desk, name: &str, Rect { x, y, width, height }: Rect) {
    let output = if name == "left" { "screen" } else { "none" };
    desk.run(&format!("xrandr --setmonitor {name} {width}/{}x{height}/{}+{x}+{y} {output}", width / 3, height / 3));
}

fn rearrange(desk: &Desk, name: &str, rect: Rect) {
    desk.run(&format!("xrandr --delmonitor {name}"));
    plug_in(desk, name, rect);
}

pub fn two_monitors() -> Desk {
    let desk = Desk::new(true);
    plug_in(&desk, "left", LEFT);
    plug_in(&desk, "right", RIGHT);
    desk
}

/// Waits until both pets rest, in windows that pass `check`.
#[track_caller]
fn both_pets(home: &Home, what: &str, check: impl Fn([Rect; 2]) -> bool) -> [Rect; 2] {
    wait_for(what, || {
        let pets = &home.status()["pets"];
        let rects = [Rect::from_json(&pets[0]["rect"])?, Rect::from_json(&pets[1]["rect"])?];
        (rects.iter().all(|rect| rect.height <= RESTING_HEIGHT) && check(rects)).then_some(rects)
    })
}

#[test]
fn pets_move_with_their_monitor_and_go_back_when_it_does_even_after_a_restart() {
    let desk = two_monitors();
    let home = Home::on(&desk, "reduced_motion = true");
    home.write_pets(&[json!({"place": [800, 400]}), json!({"place": [1250, 768]})]);
    let mut pet = home.start();
    let at_first = both_pets(&home, "both to rest", |_| true);

    // The second monitor slides from under the pets, as it does when the first gets a lower resolution.
    rearrange(&desk, "left", Rect { width: 400, ..LEFT });
    rearrange(&desk, "right", Rect { x: 400, ..RIGHT });
    both_pets(&home, "both to move with it", |now| now == at_first.map(|rect| Rect { x: rect.x - 300, ..rect }));

    let smaller = Rect::new(400, 0, 480, 500);
    rearrange(&desk, "right", smaller);
    let fit = |now: [Rect; 2]| now.iter().all(|&rect| smaller.covers(rect)) && now[1].bottom() == smaller.bottom();
    both_pets(&home, "both on the smaller monitor, and one on its floor", fit);

    home.ok(&["quit"]);
    pet.assert_exits_cleanly();
    desk.run("xrandr --delmonitor right");
    rearrange(&desk, "left", LEFT);
    let _pet = home.start();
    both_pets(&home, "both on the monitor that is left", |now| now.iter().all(|&rect| LEFT.covers(rect)));
    pet::drag_pet(&desk, &home, (300, 200));
    let [moved, _] = both_pets(&home, "the first to be put down", |now| now[0].y < 200);
    plug_in(&desk, "right", RIGHT);
    both_pets(&home, "only the second to go back", |now| now == [moved, at_first[1]]);
}

#[test]
fn a_pet_that_is_dragged_towards_a_film_stops_at_the_edge_of_its_monitor() {
    let desk = two_monitors();
    desk.open(WindowStyle::Borderless, RIGHT, NAVY);
    let home = Home::on(&desk, "reduced_motion = true");
    let _pet = home.start();
    let (x, y) = resting_pet(&home).center();
    desk.xdotool(&format!("mousemove {x} {y} mousedown 1 mousemove 1000 300"));
    home.wait_for_rect("the pet at the edge", |rect| rect.right() == LEFT.right());
    desk.xdotool("mouseup 1");
    assert!(LEFT.covers(resting_pet(&home)));
}

#[test]
fn each_monitor_has_its_own_floor_whatever_is_announced_for_all() {
    if WindowManagerKind::I3.skips_case("a panel on one monitor, since it places panels itself")
        || WindowManagerKind::Mutter.skips_case("one work area for all monitors, since it announces one for each")
    {
        return;
    }
    let desk = two_monitors();
    let home = Home::on(&desk, "reduced_motion = true");
    home.write_pets(&[json!({"place": [300, 768]}), json!({"place": [1000, 768]})]);
    let _pet = home.start();
    let see_floors = |what, floors| both_pets(&home, what, |now| now.map(Rect::bottom) == floors);
    see_floors("no panel", [768, 768]);

    // KWin tells XWayland no more than this of a Plasma panel.
    desk.set_property(desk.root, "_NET_WORKAREA", "CARDINAL", &[0, 0, 1366, 724]);
    see_floors("a panel that may be on either", [724, 724]);

    let panel = desk.open(WindowStyle::Panel, Rect::new(700, 728, 666, 40), NAVY);
    see_floors("a panel on the right", [768, 728]);
    desk.set_property(panel, "_NET_WM_STRUT_PARTIAL", "CARDINAL", &[0, 0, 0, 60, 0, 0, 0, 0, 0, 0, 700, 1365]);
    see_floors("its new strut", [768, 708]);
    desk.close(panel);
    see_floors("the panel to go", [768, 768]);

    desk.set_property(desk.root, "_GTK_WORKAREAS_D0", "CARDINAL", &[0, 0, 700, 768, 700, 0, 666, 768]);
    desk.set_property(desk.root, "_GTK_WORKAREAS_D1", "CARDINAL", &[0, 0, 700, 700, 700, 0, 666, 768]);
    desk.run("wmctrl -s 1");
    see_floors("the second workspace's own areas", [700, 768]);
}
