//! One player's way through a story: its state, and what the state leaves out because no step depends on it.

use std::collections::{BTreeSet, VecDeque};

use chrono::{NaiveTime, TimeDelta};

use super::{
    state::{Impossible, State, Witness},
    step::Step,
    story::{CloseUpId, DeedId, Effect, Handling, Hint, ItemId, SceneId, Story},
};

const LONGEST_LOG: usize = 200;

/// What the screen shows at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub state: State,
    /// In the order of taking, once for each that is held. Gifts are not among them.
    pub carried: Vec<ItemId>,
    /// The gifts found so far, held or not.
    pub found: Vec<ItemId>,
    /// On the story's clock.
    pub seconds: u32,
}

/// Something to show or play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    Dialogue(String),
    Note(CloseUpId),
    Arrival(SceneId),
    Gain(ItemId),
    Sound(String),
    Flash,
    /// The pet takes a note of these codes' first to the desktop.
    Fetch(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub cue: Cue,
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub now: Position,
    /// Stops the clock. A setting, so it is not saved.
    pub is_relaxed: bool,
    /// The latest dialogues and notes, oldest first.
    pub log: VecDeque<String>,
    pub(super) heard: BTreeSet<String>,
    /// The nudge last given, and how many times the pet has been asked for that hint.
    pub(super) asked: Option<(String, usize)>,
}

impl Position {
    pub fn time(&self, story: &Story) -> NaiveTime {
        story.clock.starts + TimeDelta::seconds(self.seconds.into())
    }

    pub fn seconds_left(&self, story: &Story) -> u32 {
        (story.clock.minutes * 60).saturating_sub(self.seconds)
    }

    pub fn shows_gifts(&self, story: &Story) -> bool {
        !self.found.is_empty() || story.gifts_shown.holds(self.state.facts)
    }
}

impl Game {
    /// With the beats of arriving in the first scene.
    pub fn begin(story: &Story) -> (Self, Vec<Beat>) {
        let now =
            Position { state: State::first(story), carried: story.carried.clone(), found: Vec::new(), seconds: 0 };
        let mut game = Self { now, is_relaxed: false, log: VecDeque::new(), heard: BTreeSet::new(), asked: None };
        let beats = game.perform(story, story[story.start].arrive);
        (game, beats)
    }

    /// A step that is impossible changes nothing.
    pub fn play(&mut self, story: &Story, step: Step) -> Result<Vec<Beat>, Impossible> {
        let mut state = self.now.state;
        let mut teller = self.teller(story);
        state.play(story, step, &mut teller)?;
        teller.game.now.state = state;
        Ok(teller.beats)
    }

    /// Each asking gives more away.
    pub fn hint(&mut self, story: &Story) -> Result<Vec<Beat>, Impossible> {
        let number = self.now.state.hint(story).filter(|_| !self.now.state.is_finished);
        let hint = &story.hints[number.ok_or(Impossible::Finished)?];
        let dialogues = hint.dialogues(hint.reworded.as_ref().is_some_and(|when| when.holds(self.now.state.facts)));
        let times = self.asked.take().filter(|(nudge, _)| *nudge == dialogues[0]).map_or(0, |(_, times)| times);
        let grade = times.min(Hint::GRADES - 1);
        self.asked = Some((dialogues[0].clone(), grade + 1));
        let mut teller = self.teller(story);
        teller.say(&dialogues[grade]);
        if let Some(codes) = hint.fetches.as_ref().filter(|_| grade == Hint::GRADES - 1) {
            teller.fetch(codes);
        }
        Ok(teller.beats)
    }

    /// The clock stops when the time is up.
    pub fn pass(&mut self, story: &Story, seconds: u32) {
        if !self.is_relaxed && !self.now.state.is_finished {
            self.now.seconds += seconds.min(self.now.seconds_left(story));
        }
    }

    pub fn is_too_late(&self, story: &Story) -> bool {
        self.now.seconds_left(story) == 0
    }

    /// What is said when the time is up.
    pub fn gloat(&mut self, story: &Story) -> Vec<Beat> {
        let mut teller = self.teller(story);
        teller.say(&story.clock.gloat);
        teller.beats
    }

    pub fn turn_back(&mut self, story: &Story) -> Vec<Beat> {
        self.now.seconds = 0;
        let mut teller = self.teller(story);
        teller.say(&story.clock.turned_back);
        teller.beats
    }

    /// For a finished game, so that its message can be read again.
    pub fn retell_ending(&mut self, story: &Story) -> Vec<Beat> {
        self.perform(story, story.epilogue)
    }

    fn perform(&mut self, story: &Story, deed: DeedId) -> Vec<Beat> {
        let mut state = self.now.state;
        let mut teller = self.teller(story);
        state.perform(story, deed, &mut teller);
        teller.beats
    }

    fn teller<'a>(&'a mut self, story: &'a Story) -> Teller<'a> {
        Teller { game: self, story, beats: Vec::new() }
    }
}

/// Turns effects into beats, and keeps the game up with them.
struct Teller<'a> {
    game: &'a mut Game,
    story: &'a Story,
    beats: Vec<Beat>,
}

impl Teller<'_> {
    fn cue(&mut self, cue: Cue) {
        self.beats.push(Beat { cue, position: self.game.now.clone() });
    }

    fn log(&mut self, dialogue: &str) {
        let log = &mut self.game.log;
        if log.back().is_none_or(|last| last != dialogue) {
            log.push_back(dialogue.to_owned());
            log.drain(..log.len().saturating_sub(LONGEST_LOG));
        }
    }

    fn say(&mut self, dialogue: &str) {
        self.log(dialogue);
        self.cue(Cue::Dialogue(dialogue.to_owned()));
    }

    fn say_once(&mut self, dialogue: &str) {
        if self.game.heard.insert(dialogue.to_owned()) {
            self.say(dialogue);
        }
    }

    fn fetch(&mut self, codes: &str) {
        self.say_once(&self.story.fetching);
        self.cue(Cue::Fetch(codes.to_owned()));
    }
}

impl Witness for Teller<'_> {
    fn effect(&mut self, effect: &Effect, state: &State) {
        let story = self.story;
        let now = &mut self.game.now;
        now.state = *state;
        match effect {
            Effect::Say(dialogue) => self.say(dialogue),
            Effect::Once(dialogue) => self.say_once(dialogue),
            Effect::Give(item) => {
                if story[*item].is_gift { &mut now.found } else { &mut now.carried }.push(*item);
                self.cue(Cue::Gain(*item));
            }
            Effect::Take(item) => {
                if let Some(place) = now.carried.iter().rposition(|held| held == item) {
                    now.carried.remove(place);
                }
            }
            Effect::Go(scene) => self.cue(Cue::Arrival(*scene)),
            Effect::Show(id) if matches!(story[*id].handling, Handling::Note(_)) => {
                self.log(&story[*id].note());
                self.cue(Cue::Note(*id));
            }
            Effect::Spend(minutes) => self.game.pass(story, minutes * 60),
            Effect::Sound(name) => self.cue(Cue::Sound(name.clone())),
            Effect::Flash => self.cue(Cue::Flash),
            Effect::Fetch(codes) if story.fetches_freely => self.fetch(codes),
            Effect::Set(..) | Effect::Add(_) | Effect::Show(_) | Effect::Fetch(_) | Effect::Finish => {}
        }
    }
}
