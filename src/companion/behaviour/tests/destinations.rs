use proptest::prelude::*;

use super::*;
use crate::companion::{
    behaviour::delivery::{Carrier, DeliveryTrip, free_spot},
    pet::GrowthStage,
};

const GAME: Rect = Rect::new(600, 400, 700, 620);
const NOTE: [i32; 2] = [176, 112];
const SPECIES: [&str; 10] =
    ["puffer", "crab", "jelly", "starfish", "octopus", "angler", "ray", "blobfish", "catfish", "shrimp"];

fn covers_game(world: &World, position: Point) -> bool {
    let half = (world.body.half_width * 2.0) as i32;
    let height = (world.body.height * 2.0) as i32;
    Rect::new(position.x - half, position.y - height, 2 * half, height).intersection(GAME).is_some()
}

#[test]
fn every_species_leaves_a_game_and_stays_out() {
    for (species, roaming) in SPECIES.into_iter().flat_map(|it| [(it, Roaming::Free), (it, Roaming::FollowPointer)]) {
        let mut world = World::of(species, GrowthStage::Adult, 900, 800, 3);
        world.surroundings =
            Surroundings { game: Some(GAME), pointer: Some(GAME.center()), roaming, ..world.surroundings };
        world.run(12.0);
        let states = world.run(600.0);
        assert!(states.iter().all(|&(position, ..)| !covers_game(&world, position)), "{species}");
    }
}

#[test]
fn a_pet_is_cornered_and_stays_put_if_the_game_leaves_no_room() {
    let mut world = World::of("puffer", GrowthStage::Baby, 900, 800, 3);
    for (game, is_stuck_over_game) in [(None, false), (Some(GAME), false), (Some(AREA), true)] {
        world.surroundings.game = game;
        assert_eq!(world.pet.is_stuck_over_game(&world.body, &world.surroundings), is_stuck_over_game, "{game:?}");
    }
    assert!(world.run(100.0).iter().all(|&(position, ..)| position == Point::new(900, 800)));
}

#[test]
fn a_pet_that_may_not_move_is_cornered_by_any_game_that_it_covers() {
    for (x, is_stuck_over_game) in [(900, true), (200, false)] {
        let mut world = World::of("puffer", GrowthStage::Baby, x, 800, 3);
        world.surroundings = Surroundings { game: Some(GAME), reduced_motion: true, ..world.surroundings };
        assert_eq!(world.pet.is_stuck_over_game(&world.body, &world.surroundings), is_stuck_over_game, "{x}");
    }
}

#[test]
fn with_no_room_the_note_goes_over_the_games_side_panel() {
    let game = AREA.grown(-20).shifted(10, 0);
    let pet_on_the_left = Rect::new(160, 960, 80, 80);
    assert_eq!(free_spot(NOTE, AREA, Some(game), Some(pet_on_the_left), &[]).right(), AREA.right());
}

#[test]
fn every_species_brings_the_note_from_the_games_edge_without_a_jump() {
    for (species, game) in SPECIES.into_iter().flat_map(|it| [(it, Some(GAME)), (it, None)]) {
        let mut world = World::of(species, GrowthStage::Adult, 200, AREA.bottom(), 3);
        let carrier = |world: &World| Carrier {
            anchor: world.pet.place(),
            height: 80,
            has_arrived: world.pet.is_settled(),
            speed: world.surroundings.tuning.errand_speed * 2.0,
        };
        let spot = free_spot(NOTE, AREA, Some(GAME), Some(Rect::new(160, 960, 80, 80)), &[]);
        let mut delivery = DeliveryTrip::new(spot, AREA, game, carrier(&world));
        let mut seen = Vec::new();
        loop {
            world.surroundings.destination = Some(delivery.destination());
            world.run(TRAVEL_STEP.as_secs_f32());
            let is_over = delivery.advance(TRAVEL_STEP, carrier(&world));
            seen.extend(delivery.note());
            if is_over {
                break;
            }
        }
        assert!(game.is_none_or(|game| seen[0].x == game.x) && seen.last() == Some(&spot), "{species}: {seen:?}");
        assert!(seen.windows(2).all(|pair| AREA.covers(pair[1]) && pair[0].origin().distance(pair[1].origin()) < 30.0));
        assert_eq!(world.pet.place().x, spot.center().x, "{species}");
    }
}

proptest! {
    #[test]
    fn the_spot_is_on_screen_and_off_the_game_if_there_is_room(
        x in -900..2000, y in -500..1100, width in 200..2000, height in 200..1100,
    ) {
        let game = Rect::new(x, y, width, height);
        let spot = free_spot(NOTE, AREA, Some(game), None, &[]);
        let has_room = (x - AREA.x).max(AREA.right() - game.right()) >= NOTE[0]
            || (y - AREA.y).max(AREA.bottom() - game.bottom()) >= NOTE[1];
        prop_assert!(AREA.covers(spot) && (!has_room || spot.intersection(game).is_none()));
    }
}
