use super::*;
use crate::rules::ending::{self, Mood};

/// Lists each job of the tutorial with its money, minutes, Satisfaction after traits, and Difference.
const GARYS_JOBS: [(&str, [i32; 4]); 39] = [
    ("gaming_console clean", [5, 10, 10, 2]),
    ("controllers clean", [2, 5, 6, 2]),
    ("controllers organize", [0, 15, 8, 5]),
    ("gaming_chair clean", [2, 10, 8, 2]),
    ("gaming_chair move by_window", [0, 5, -8, 8]),
    ("gaming_chair move beside_couch", [0, 5, 0, 8]),
    ("game_cases organize", [0, 15, 6, 4]),
    ("computer clean", [2, 10, 4, 2]),
    ("monitor clean", [2, 5, 6, 1]),
    ("cables organize", [5, 25, 7, 6]),
    ("phone_charger move on_desk", [0, 5, 1, 5]),
    ("phone_charger move on_dresser", [0, 5, -2, 5]),
    ("couch clean", [5, 10, 3, 2]),
    ("couch deep_clean", [20, 40, 12, 7]),
    ("bed clean", [0, 10, 4, 2]),
    ("bed deep_clean", [10, 25, 8, 5]),
    ("desk clean", [2, 10, 3, 2]),
    ("desk organize", [5, 20, 5, 5]),
    ("nightstand clean", [0, 5, 2, 1]),
    ("dresser clean", [0, 5, 3, 2]),
    ("dresser organize", [0, 20, 4, 4]),
    ("clothes_pile organize", [0, 15, 6, 4]),
    ("clothes_pile remove", [0, 5, 2, 10]),
    ("laundry_basket organize", [0, 15, 3, 3]),
    ("shoes organize", [0, 15, 4, 3]),
    ("pizza_boxes remove", [0, 5, 8, 5]),
    ("dishes_pile clean", [10, 20, 10, 4]),
    ("soda_cans remove", [0, 5, 5, 2]),
    ("snack_wrappers remove", [0, 3, 4, 2]),
    ("poster_gaming clean", [0, 5, 2, 1]),
    ("poster_gaming remove", [0, 2, -5, 15]),
    ("dead_plant remove", [0, 3, 3, 10]),
    ("dead_plant replace", [15, 10, 5, 20]),
    ("lamp fix", [5, 30, 6, 8]),
    ("lamp replace", [40, 10, 8, 22]),
    ("old_trophy clean", [0, 5, 2, 1]),
    ("random_box clean", [0, 5, 1, 1]),
    ("random_box organize", [0, 15, 1, 5]),
    ("childhood_toy clean", [0, 5, 1, 1]),
];

fn readings(game: &RoomGame) -> [i32; 4] {
    [game.budget.into(), game.minutes_left.into(), game.satisfaction.into(), game.difference.into()]
}

/// Returns the forecast and the result of the level's first job, each as Satisfaction and Difference.
fn forecast_and_result(level: &RoomLevel) -> [[i32; 2]; 2] {
    let mut game = RoomGame::new(level);
    let job = level.jobs().next().unwrap();
    [game.forecast(level, job).change(), game.play(level, job).unwrap().change]
        .map(|it| [it.satisfaction, it.difference])
}

#[test]
fn each_of_garys_jobs_has_its_listed_figures() {
    let level = gary();
    assert_eq!((level.room.items.len(), level.possible_jobs().count()), (26, GARYS_JOBS.len()));
    for (line, [cost, minutes, satisfaction, difference]) in GARYS_JOBS {
        assert_eq!(
            readings(&after(&level, &[line])),
            [150 - cost, 180 - minutes, 50 + satisfaction, difference],
            "{line}"
        );
    }
}

#[test]
fn the_strongest_trait_decides_and_dislike_wins_a_tie() {
    let books = |traits: &[&str], base| {
        forecast_and_result(&level_with_one_job(
            traits,
            "'book_pile'",
            "organize",
            &format!("satisfaction = {base}, difference = 5"),
        ))[1][0]
    };
    assert_eq!(books(&[], 5), 5);
    assert_eq!(books(&["likes_organization medium"], 5), 8);
    assert_eq!(books(&["needs_books_accessible medium"], 5), -8);
    assert_eq!(books(&["needs_books_accessible high"], -5), -10);
    assert_eq!(books(&["likes_organization high", "needs_books_accessible medium"], 5), 10);
    assert_eq!(books(&["needs_books_accessible high", "likes_organization high"], 5), -10);
    assert_eq!(books(&["likes_organization high", "needs_books_accessible high"], 5), -10);
    assert_eq!(books(&["needs_gaming_accessible high"], 5), 5);
}

#[test]
fn previews_leave_hidden_traits_out_and_acting_reveals_them() {
    let figures = "satisfaction = 4, difference = 3";
    for (man_trait, kinds, result, is_revealed) in [
        ("hates_change medium hidden", "", [4, 5], true),
        ("hates_art high hidden", "'plant'", [-8, 3], true),
        ("hates_art high hidden", "'toy'", [4, 3], false),
        ("likes_organization high hidden", "", [4, 3], false),
        ("sentimental_junk high hidden", "'toy'", [4, 3], true),
    ] {
        let level = level_with_one_job(&[man_trait], kinds, "clean", figures);
        assert_eq!(forecast_and_result(&level), [[4, 3], result], "{man_trait}");
        assert_eq!(after(&level, &["it clean"]).knows(&level.man.traits[0]), is_revealed, "{man_trait}");
    }
    let listed =
        level_with_one_job(&["hates_art low hidden"], "", "clean", &format!("{figures}, with_trait.hates_art = -9"));
    assert_eq!(forecast_and_result(&listed), [[4, 3], [-9, 3]]);
}

#[test]
fn a_keepsake_is_spared_free_once_and_then_at_a_price_every_time() {
    let level = gary();
    let mut game = RoomGame::new(&level);
    for (item, satisfaction) in
        [("old_trophy", 50), ("old_trophy", 35), ("random_box", 23), ("childhood_toy", 3), ("old_trophy", 0)]
    {
        assert!(game.play(&level, job(&level, &format!("{item} remove"))).unwrap().was_cancelled);
        assert_eq!(readings(&game), [150, 180, satisfaction, 0]);
    }
    assert_eq!(game.verdict(&level), LevelVerdict { outcome: LevelOutcome::NotEnough, stars: 0 });
    assert_eq!(after(&level, &["random_box clean", "old_trophy remove"]).satisfaction, 36);
}

#[test]
fn earlier_jobs_rule_out_later_ones() {
    let level = gary();
    for (first, second, refusal) in [
        ("desk clean", "desk clean", TidyJobError::AlreadyDone),
        ("gaming_chair move by_window", "gaming_chair move beside_couch", TidyJobError::AlreadyDone),
        ("couch deep_clean", "couch clean", TidyJobError::RuledOutBy(TidyAction::DeepClean)),
        ("lamp fix", "lamp replace", TidyJobError::RuledOutBy(TidyAction::Fix)),
        ("dead_plant replace", "dead_plant remove", TidyJobError::RuledOutBy(TidyAction::Replace)),
        ("poster_gaming remove", "poster_gaming clean", TidyJobError::RuledOutBy(TidyAction::Remove)),
    ] {
        assert_eq!(after(&level, &[first]).check(job(&level, second)), Err(refusal));
    }
    assert_eq!(readings(&after(&level, &["couch clean", "couch deep_clean"])), [125, 130, 62, 7]);
}

#[test]
fn money_and_time_can_be_spent_to_the_last_and_no_further() {
    let level = gary();
    let couch = job(&level, "couch deep_clean");
    for (budget, minutes, expected) in [
        (19, 40, Err(TidyJobError::NotEnoughMoney { cost: 20, budget: 19 })),
        (20, 39, Err(TidyJobError::NotEnoughTime { minutes: 40, minutes_left: 39 })),
        (20, 40, Ok(())),
    ] {
        let mut game = RoomGame::new(&level);
        game.budget = budget;
        game.minutes_left = minutes;
        assert_eq!(game.play(&level, couch).map(drop), expected);
        assert_eq!(game.is_over(), expected.is_ok());
    }
    let mut game = RoomGame::new(&level);
    game.minutes_left = 1;
    assert!(!game.has_work_left(&level) && !game.is_over());
}

#[test]
fn outcomes_change_at_their_marks() {
    use LevelOutcome::*;
    let level = gary();
    assert_eq!(RoomGame::new(&level).verdict(&level), LevelVerdict { outcome: Okay, stars: 0 });
    let mut game = after(&level, &["desk clean"]);
    for (satisfaction, difference, outcome, stars) in [
        (49, 0, NotEnough, 0),
        (50, 0, Okay, 1),
        (64, 0, Okay, 1),
        (65, 0, Good, 2),
        (79, 0, Good, 2),
        (80, 60, Great, 3),
        (100, 61, TooDifferent, 0),
        (0, 61, TooDifferent, 0),
    ] {
        game.satisfaction = satisfaction;
        game.difference = difference;
        assert_eq!(game.verdict(&level), LevelVerdict { outcome, stars });
    }
}

#[test]
fn he_remarks_on_the_best_and_the_worst_of_what_was_really_done() {
    let level = gary();
    let remarks = |done: &[&str]| -> Vec<(&str, Mood)> {
        let lines = ending::lines(&level, &after(&level, done)).into_iter();
        lines.filter_map(|line| Some((level.room.items[line.item_index?].id.as_str(), line.mood))).collect()
    };
    let mixed = remarks(&["desk clean", "poster_gaming remove", "couch deep_clean", "shoes organize"]);
    assert_eq!(mixed, [("couch", Mood::Delighted), ("poster_gaming", Mood::LetDown), ("shoes", Mood::Pleased)]);
    assert_eq!(remarks(&[]), [("couch", Mood::Neutral)]);
    assert_eq!(
        ending::lines(&level, &RoomGame::new(&level))[0].words,
        level.man.scenes.untouched.arrives.clone().unwrap()
    );
}

#[test]
fn a_game_outlives_the_items_that_it_touched() {
    let mut level = gary();
    let game = after(&level, &["couch deep_clean", "desk clean"]);
    level.room.items.retain(|item| item.id != "couch");
    level.room.items.reverse();
    assert_eq!(game.check(job(&level, "desk clean")), Err(TidyJobError::AlreadyDone));
    assert_eq!(ending::lines(&level, &game).iter().filter(|line| line.mood == Mood::Pleased).count(), 1);
}
