use proptest::prelude::*;

use super::*;

const NAMES: [&str; 3] = ["eDP-1", "HDMI-1", "DP-2"];

fn monitor(name: &str, bounds: Rect, panel: i32) -> Monitor {
    let work_area = Rect { height: bounds.height - panel, ..bounds };
    Monitor { name: MonitorName::new(name), bounds, work_area, scale: 1.0, full_screen: false }
}

/// Lays out some of the three monitors in a row, in any order and at any heights.
fn layouts() -> impl Strategy<Value = Vec<Monitor>> {
    let names = prop::sample::subsequence(NAMES.to_vec(), 0..=3).prop_shuffle();
    let sizes = prop::sample::select(vec![[800, 600], [1366, 768], [1920, 1080], [1080, 1920], [3840, 2160]]);
    let shapes = prop::array::uniform3((sizes, -300..300, prop::sample::select(vec![0, 44])));
    (names, shapes, -2000..1).prop_map(|(names, shapes, mut left)| {
        let lay = |(name, ([width, height], top, panel)): (&str, ([i32; 2], i32, i32))| {
            left += width;
            monitor(name, Rect::new(left - width, top, width, height), panel)
        };
        names.into_iter().zip(shapes).map(lay).collect()
    })
}

/// Gives a layout, and a pet that the user has put on its first monitor.
fn pets() -> impl Strategy<Value = (Vec<Monitor>, Pet)> {
    let layouts = layouts().prop_filter("a pet needs a monitor", |monitors| !monitors.is_empty());
    (layouts, 0..100, prop_oneof![1..100, Just(100)]).prop_map(|(monitors, across, down)| {
        let area = monitors[0].work_area;
        let at = Point::new(area.x + area.width * across / 100, area.y + area.height * down / 100);
        let pet = Pet::started(Place { at, territory: None }, &monitors);
        assert_eq!(pet.at, at);
        (monitors, pet)
    })
}

#[derive(Clone, Copy, Debug)]
struct Pet {
    keeper: PlaceKeeper,
    at: Point,
}

impl Pet {
    fn started(place: Place, monitors: &[Monitor]) -> Self {
        let (keeper, at) = PlaceKeeper::find(place, monitors, None).unwrap();
        Self { keeper, at }
    }

    fn follow(&mut self, monitors: &[Monitor], area: Option<&RoamingArea>) {
        self.at = self.keeper.follow(self.at, monitors, area).unwrap_or(self.at);
    }

    fn is_in(&self, area: Rect) -> bool {
        Rect { width: area.width + 1, height: area.height + 1, ..area }.contains(self.at)
    }
}

proptest! {
    #![proptest_config(base::testing::cases(512))]

    #[test]
    fn it_keeps_to_its_monitor_and_its_floor_and_is_never_lost((before, mut pet) in pets(), after in layouts()) {
        let own = before[0];
        let was_at = pet.at;
        pet.follow(&after, None);
        prop_assert_eq!(pet.keeper.monitor(&after).is_none(), after.is_empty());
        if let Some(now_on) = pet.keeper.monitor(&after) {
            prop_assert!(pet.is_in(now_on.work_area));
            prop_assert!(now_on.name == own.name || after.iter().all(|it| it.name != own.name));
            prop_assert!(was_at.y != own.work_area.bottom() || pet.at.y == now_on.work_area.bottom());
        }
    }

    #[test]
    fn it_moves_with_its_monitor_whatever_the_others_do(
        (before, mut pet) in pets(), mut after in layouts(), dx in -4000..4000, dy in -500..500,
    ) {
        let own = before[0];
        after.retain(|other| other.name != own.name);
        after.push(Monitor { bounds: own.bounds.shifted(dx, dy), work_area: own.work_area.shifted(dx, dy), ..own });
        let expected = Point::new(pet.at.x + dx, pet.at.y + dy);
        pet.follow(&after, None);
        prop_assert_eq!(pet.at, expected);
    }

    #[test]
    fn it_goes_back_exactly_after_any_changes_and_restarts(
        (first, mut pet) in pets(), changes in prop::collection::vec((layouts(), any::<bool>()), 0..6),
    ) {
        let was_at = pet.at;
        for (monitors, restarts) in changes {
            if restarts && !monitors.is_empty() {
                pet = Pet::started(pet.keeper.place(pet.at), &monitors);
            }
            pet.follow(&monitors, None);
            // It may drop from where it was put, which is not its own doing.
            if pet.keeper.left_behind.is_some() {
                pet.at.y = pet.keeper.territory.area.bottom();
            }
        }
        pet.follow(&first, None);
        prop_assert_eq!(pet.at, was_at);
    }

    #[test]
    fn a_roaming_area_takes_it_in_from_any_monitor_and_gives_it_back((monitors, mut pet) in pets(), from in 0..90, to in 91..=100) {
        let was_at = pet.at;
        let text = format!("{from}-{to}% x {from}-{to}% on {}", monitors.last().unwrap().name);
        let area: RoamingArea = text.parse().unwrap();
        pet.follow(&monitors, Some(&area));
        pet.keeper.follow_hand(was_at, &monitors);
        prop_assert!(pet.is_in(area.find(&monitors).unwrap().1));
        prop_assert_eq!(pet.keeper.monitor(&monitors), monitors.last());
        pet.follow(&monitors, None);
        prop_assert_eq!(pet.at, was_at);
    }

    #[test]
    fn any_numbers_in_a_save_give_a_place_on_a_monitor(
        (monitors, _) in pets(), at: [i32; 2], bounds: [i32; 4], area: [i32; 4], is_of_version_0_1: bool,
    ) {
        let territory = Territory { monitor: monitors[0].name, bounds: bounds.into(), area: area.into() };
        let pet = Pet::started(Place { at: at.into(), territory: (!is_of_version_0_1).then_some(territory) }, &monitors);
        prop_assert!(pet.is_in(pet.keeper.monitor(&monitors).unwrap().work_area));
    }

    #[test]
    fn stretching_keeps_the_order_of_pets(old in 1..5000_i64, new in 1..5000_i64, offset in 0..5000_i64) {
        prop_assert!(stretch(offset, old, new) <= stretch(offset + 1, old, new));
        prop_assert_eq!(stretch(offset, old, old), offset.min(old));
    }
}

fn laptop_and_external() -> [Monitor; 2] {
    [monitor("eDP-1", Rect::new(0, 0, 1366, 768), 40), monitor("HDMI-1", Rect::new(1366, 0, 1920, 1080), 0)]
}

#[test]
fn once_moved_it_belongs_where_it_is() {
    let both = laptop_and_external();
    let mut pet = Pet::started(Place { at: Point::new(3226, 1080), territory: None }, &both);
    pet.follow(&both[..1], None);
    assert_eq!(pet.at, Point::new(1306, 728), "it keeps to its corner");
    pet.keeper.forget_old_place();
    pet.at.x = 500;
    pet.follow(&both, None);
    assert_eq!(pet.at, Point::new(500, 728));
}

#[test]
fn a_place_of_version_0_1_waits_for_its_monitor() {
    let both = laptop_and_external();
    let place = Place { at: Point::new(2000, 500), territory: None };
    let mut pet = Pet::started(place, &both[..1]);
    assert!(pet.is_in(both[0].work_area) && pet.keeper.place(pet.at) == place);
    pet.follow(&both, None);
    assert_eq!(pet.keeper.place(pet.at), Place { territory: Some(Territory::whole(&both[1])), ..place });
}

#[test]
fn a_new_panel_lifts_a_pet_on_the_floor_and_leaves_one_in_the_air() {
    let bounds = Rect::new(0, 0, 1366, 768);
    for (y, lifted) in [(768, 728), (600, 600)] {
        let mut pet = Pet::started(Place { at: Point::new(700, y), territory: None }, &[monitor("eDP-1", bounds, 0)]);
        pet.follow(&[monitor("eDP-1", bounds, 40)], None);
        assert_eq!(pet.at, Point::new(700, lifted));
    }
}

#[test]
fn an_area_that_is_too_small_grows_on_its_monitor_and_one_on_a_missing_monitor_holds_nobody() {
    let both = laptop_and_external();
    let mut pet = Pet::started(Place { at: Point::new(500, 500), territory: None }, &both);
    let speck = "0-1% x 49-50% on HDMI-1".parse().unwrap();
    pet.follow(&both, Some(&speck));
    assert_eq!(pet.keeper.area_for([100, 80], both[1].work_area), Rect::new(1366, 460, 100, 80));
    assert_eq!(pet.keeper.area_for([9000, 9000], both[1].work_area), both[1].work_area);
    pet.follow(&both[..1], Some(&speck));
    assert_eq!((pet.at, pet.keeper.area_for([100, 80], both[0].work_area)), (Point::new(500, 500), both[0].work_area));
}
