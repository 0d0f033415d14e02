use std::sync::LazyLock;

use proptest::prelude::*;

use super::{
    check::{Objection, Report, check},
    source::Source,
    *,
};
use crate::story::{review::review, source, story};

/// Shared, since the walk takes seconds.
pub static REPORT: LazyLock<Report> = LazyLock::new(|| check(&story()));

/// Does what the hints say until `is_there`.
pub fn follow_hints(story: &Story, is_there: impl Fn(&Game) -> bool) -> Game {
    let mut game = Game::begin(story).0;
    while !is_there(&game) {
        let hint = &story.hints[game.now.state.hint(story).unwrap()];
        game.now.state.scene = hint.scene;
        hint.steps.iter().for_each(|&step| drop(game.play(story, step).unwrap()));
    }
    game
}

/// Of the story from the living room on, which has every kind of puzzle and a small part of the states.
fn objections_after(sabotage: impl FnOnce(&mut Source)) -> Vec<String> {
    let mut source = source();
    source.outline.start = "living_room".into();
    source.outline.carried.push("rake".into());
    source.scenes.get_mut("living_room").unwrap().prop.retain(|prop| prop.id != "back");
    source.replies.uses.get_mut("living_room").unwrap().remove("back");
    let first = source.hints.hint.iter().position(|hint| hint.id == "chairs").unwrap();
    source.hints.hint.drain(..first);
    sabotage(&mut source);
    check(&Story::compile(&source).unwrap()).objections.iter().map(Objection::to_string).collect()
}

fn prop<'a>(source: &'a mut Source, scene: &str, id: &str) -> &'a mut source::Prop {
    source.scenes.get_mut(scene).unwrap().prop.iter_mut().find(|prop| prop.id == id).unwrap()
}

fn count(objections: &[String], start: &str) -> usize {
    objections.iter().filter(|objection| objection.starts_with(start)).count()
}

#[test]
fn the_story_can_always_be_finished_by_its_hints_and_all_of_it_can_be_seen() {
    assert_eq!(REPORT.objections, []);
    assert!(REPORT.states > 10_000, "{}", REPORT.states);
}

#[test]
fn every_text_picture_and_sound_is_there_and_is_used() {
    assert_eq!(review(&story()), []);
}

#[test]
fn the_checker_finds_the_dead_end_of_a_freezer_that_grows_no_key() {
    let objections =
        objections_after(|source| drop(prop(source, "kitchen", "ice_key").pictures.as_mut().unwrap().pop()));
    assert!(objections.iter().any(|it| it.starts_with("dead end") && it.contains("keys_out = 5")), "{objections:?}");
}

#[test]
fn the_checker_objects_to_a_wrong_hint_and_to_a_line_that_is_never_said() {
    let sound = objections_after(|_| {});
    assert_eq!(
        count(&sound, "dead end") + count(&sound, "hint") + count(&sound, "never happens: rule 2 of bathroom"),
        0
    );
    let objections = objections_after(|source| {
        source.hints.hint.iter_mut().find(|hint| hint.id == "sombra").unwrap().steps[1] = "choose yell".into();
        prop(source, "bathroom", "sink").rules[1].when = Some("has dirty_key & has bedroom_key".into());
    });
    assert_eq!(count(&objections, "hint sombra leads nowhere"), 1, "{objections:?}");
    assert_eq!(count(&objections, "never happens: rule 2 of bathroom-sink"), 1, "{objections:?}");
    assert_eq!(count(&objections, "dead end"), 0);
}

#[test]
fn a_misspelt_name_is_refused_and_a_misspelt_text_is_missed() {
    let with = |effect: &str| {
        let mut source = source();
        prop(&mut source, "balcony", "rake").rules[0].effects[1] = effect.into();
        Story::compile(&source)
    };
    assert_eq!(with("give rak").unwrap_err(), "rule 1 of balcony-rake: no item is called rak");
    assert_eq!(with("set heat 4").unwrap_err(), "rule 1 of balcony-rake: heat counts to 3, not to 4");
    let objections = review(&with("say rake_took").unwrap());
    assert!(objections.contains(&Objection::Missing("pt-BR text rake_took".into())), "{objections:?}");
    assert!(objections.contains(&Objection::Unused("en text rake_taken".into())));
}

#[test]
fn a_save_that_contradicts_itself_or_the_story_is_not_resumed() {
    let story = story();
    let json = serde_json::to_string(&Game::begin(&story).0.saved(&story)).unwrap();
    let resumes = |json: &str| Game::resume(&story, &serde_json::from_str(json).unwrap()).is_some();
    assert!(resumes(&json));
    for (right, wrong) in [
        ("\"facade\"", "\"attic\""),
        ("[\"lighter\",", "["),
        ("\"has joint\":1", "\"has joint\":1,\"heat\":9"),
        ("\"seconds\":0", "\"seconds\":3601"),
    ] {
        assert!(json.contains(right) && !resumes(&json.replace(right, wrong)), "{wrong}");
    }
}

proptest! {
    #![proptest_config(base::testing::cases(12))]

    /// Every fourth step is a hint's, so that the games get somewhere.
    #[test]
    fn any_game_resumes_as_it_was_and_an_impossible_step_changes_nothing(picks in prop::collection::vec(any::<usize>(), 240)) {
        let story = story();
        let mut game = Game::begin(&story).0;
        let mut earlier = Vec::new();
        for (turn, pick) in picks.into_iter().enumerate() {
            let before = game.clone();
            earlier.extend(game.now.state.steps(&story).into_iter().skip(pick % 7).take(1));
            let steps = match (turn % 4, game.now.state.hint(&story)) {
                (0, Some(hint)) => {
                    game.now.state.scene = story.hints[hint].scene;
                    story.hints[hint].steps.clone()
                }
                _ => Vec::from_iter(earlier.get(pick % earlier.len().max(1)).copied()),
            };
            if steps.into_iter().any(|step| game.play(&story, step).is_err()) {
                prop_assert_eq!(&game, &before);
            }
            let resumed = Game::resume(&story, &game.saved(&story));
            let mut closed = game.clone();
            (closed.now.state.open, closed.now.state.lock) = (None, None);
            prop_assert_eq!(resumed, Some(closed));
        }
    }
}
