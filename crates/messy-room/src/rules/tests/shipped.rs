//! Checks what is promised of the five levels that come with the game.

use std::collections::BTreeSet;

use base::{locale::Language, localized_text::LocalizedText};

use super::*;

#[test]
fn the_solvers_way_earns_three_stars_at_par() {
    let pars = shipped().into_iter().map(|level| {
        let solution = solver::solve(&level).unwrap();
        let mut game = RoomGame::new(&level);
        for &job in &solution.jobs {
            game.play(&level, job).unwrap();
        }
        assert_eq!((game.verdict(&level).stars, game.difference), (MOST_STARS, solution.par), "{}", level.id);
        solution.par
    });
    assert_eq!(pars.collect::<Vec<_>>(), [7, 13, 21, 29, 38]);
}

#[test]
fn the_levels_keep_to_the_difficulty_table() {
    let levels = shipped();
    let steps: Vec<_> = levels.iter().map(|level| (level.man.difficulty, level.man.unlocked_at)).collect();
    assert_eq!(steps, [(1, 0), (2, 2), (3, 4), (4, 7), (5, 10)]);
    for (level, wins) in levels.iter().zip([78.0..80.0, 15.0..40.0, 3.0..15.0, 0.0..3.0, 0.0..0.5]) {
        let estimate = difficulty::estimate(level);
        let stops = [estimate.short_of_money_percent, estimate.short_of_time_percent]
            .iter()
            .filter(|&&share| share > 50.0)
            .count();
        let holds = match level.man.difficulty {
            1 => true,
            2 => stops >= 1,
            3 => stops == 2,
            4 => stops == 2 && !estimate.greedy_by_gain_wins,
            _ => stops == 2 && !estimate.greedy_by_gain_wins && !estimate.greedy_by_ratio_wins,
        };
        assert!(holds && wins.contains(&estimate.random_win_percent), "{}: {estimate:?}", level.id);
    }
}

#[test]
fn the_later_men_are_whole_characters_with_usual_figures() {
    for level in &shipped()[1..] {
        let id = &level.id;
        let traits = &level.man.traits;
        assert!(level.room.items.len() >= 20 && (3..=5).contains(&traits.len()), "{id}");
        assert!(traits.iter().any(|man_trait| man_trait.hidden), "{id}");
        let unusual: Vec<_> =
            level.possible_jobs().filter(|&job| !level.has_usual_figures(job)).map(TidyJob::script_line).collect();
        assert_eq!(unusual, [""; 0], "{id}");
    }
}

#[test]
fn together_the_levels_use_every_trait_action_and_category() {
    let levels = shipped();
    let items = || levels.iter().flat_map(|level| &level.room.items);
    let traits: BTreeSet<_> =
        levels.iter().flat_map(|level| &level.man.traits).map(|man_trait| &man_trait.id).collect();
    let actions: BTreeSet<_> = items().flat_map(|item| &item.offers).map(|offer| offer.action).collect();
    let categories: BTreeSet<_> = items().map(|item| &item.category).collect();
    assert_eq!([traits.len(), actions.len(), categories.len()], [11, 7, 8]);
}

#[test]
fn everything_is_written_in_both_languages() {
    let is_written =
        |words: Option<&LocalizedText>| words.is_some_and(|it| Language::ALL.iter().all(|own| it.has(own.tag())));
    for level in shipped() {
        let man = &level.man;
        let scenes = &level.man.scenes;
        let scenes =
            [&scenes.too_different, &scenes.not_enough, &scenes.okay, &scenes.good, &scenes.great, &scenes.untouched];
        let lines = scenes.into_iter().flat_map(|scene| [&scene.arrives, &scene.opens, &scene.closes, &scene.moral]);
        let secrets = man.traits.iter().filter(|man_trait| man_trait.hidden).map(|man_trait| &man_trait.discovery);
        let about_him = lines.chain(secrets).chain([&man.nickname, &man.job, &man.hobbies, &man.blurb]);
        assert!(about_him.map(Option::as_ref).all(is_written), "{}", level.id);
        for job @ TidyJob { item, offer } in level.jobs() {
            let needed = [Some(&item.name), item.description.as_ref(), offer.remark.as_ref()];
            let optional = [&item.secret, &item.missed, &offer.label].map(Option::as_ref).into_iter().flatten();
            let has_reaction = is_written(offer.reaction.as_ref()) || level.keepsake_trait(job).is_some();
            assert!(
                has_reaction && needed.into_iter().chain(optional.map(Some)).all(is_written),
                "{}",
                job.script_line()
            );
        }
    }
}
