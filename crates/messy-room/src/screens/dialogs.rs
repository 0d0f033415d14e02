//! How to play, settings, pause, starting again and discoveries. Each is shown in every pass until it says that it has closed.

use base::msg;
use egui::{Id, Rect, Ui, UiBuilder, vec2};
use kit::{
    Answer, Closed, Dialog, Font, Label, MessageBox, focus_by_default,
    game::{CommonSettings, Host},
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, buttons, write},
};

use super::art::{self, Badge, Icon};
use crate::rules::{Item, Level, Quirk};

const HELP: [(Icon, &str); 6] = [
    (Icon::Search, "room-help-items"),
    (Icon::Satisfaction, "room-help-satisfaction"),
    (Icon::Difference, "room-help-difference"),
    (Icon::Clock, "room-help-limits"),
    (Icon::Idea, "room-help-traits"),
    (Icon::Pause, "room-help-keys"),
];
const DISCOVERY_WIDTH: f32 = 330.0;

#[derive(Clone, Copy)]
struct HelpWasShown;

pub fn help(ui: &Ui, host: &mut Host) -> bool {
    ui.data_mut(|data| data.insert_temp(Id::NULL, HelpWasShown));
    kit::game::help(ui, host, &HELP)
}

/// Since the window opened.
pub fn has_shown_help(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp::<HelpWasShown>(Id::NULL)).is_some()
}

pub fn settings(ui: &Ui, host: &mut Host, common_settings: &mut CommonSettings) -> bool {
    let locale = host.locale;
    let contents = |ui: &mut Ui, rect: Rect| {
        common_settings.show(ui, host);
        buttons(ui, rect, &[(locale.text("ok"), ())])
    };
    Dialog::new(&locale.text("game-settings"), CommonSettings::SIZE + vec2(0.0, BUTTON_HEIGHT))
        .show(ui, contents)
        .is_some()
}

#[derive(Clone, Copy)]
pub enum Pause {
    Resume,
    Help,
    Restart,
    Leave,
}

pub fn pause(ui: &Ui, host: &mut Host, room: Rect, common_settings: &mut CommonSettings) -> Option<Pause> {
    let locale = host.locale;
    let choices = [
        ("room-resume", Pause::Resume),
        ("game-help", Pause::Help),
        ("room-restart", Pause::Restart),
        ("room-leave", Pause::Leave),
    ];
    let size = CommonSettings::SIZE + vec2(0.0, choices.len() as f32 * (BUTTON_HEIGHT + GAP));
    let closed = Dialog::new(&locale.text("game-paused"), size).over(room).show(ui, |ui, rect| {
        let mut rows = Rows(rect);
        let pressed = choices.map(|(key, choice)| (rows.button(ui, locale.text(key)), choice));
        focus_by_default(&pressed[0].0);
        rows.top(GAP);
        common_settings.show(&mut ui.new_child(UiBuilder::new().max_rect(rows.0)), host);
        pressed.iter().find(|(button, _)| button.clicked()).map(|(_, choice)| *choice)
    });
    closed.map(|closed| if let Closed::With(choice) = closed { choice } else { Pause::Resume })
}

/// Whether the player agrees to lose the game so far.
pub fn ask_to_restart(ui: &Ui, host: &Host, over: Rect, level: &Level) -> Option<bool> {
    let locale = host.locale;
    let question = locale.say(&msg!("room-ask-restart", name = level.man.name.get(locale.language().tag())));
    let answers = ["room-restart", "cancel"].map(|key| locale.text(key));
    let answer = MessageBox::new(&answers[0], &question, &answers).default_button(1).over(over).show(ui)?;
    Some(answer == Answer::Button(0))
}

/// `item` has brought `quirk` to light.
pub fn discovery(ui: &Ui, host: &mut Host, room: Rect, level: &Level, quirk: &Quirk, item: &Item) -> bool {
    let locale = host.locale;
    let text_width = DISCOVERY_WIDTH - 40.0;
    let is_its_secret = item.clue_to.as_ref().is_none_or(|hinted| *hinted == quirk.id);
    let story = item.secret.as_ref().filter(|_| is_its_secret).or(quirk.discovery.as_ref());
    let story = story.map_or("", |words| words.get(locale.language().tag()));
    let (icon, name, about) = art::describe_quirk(locale, level, quirk, true);
    let [story_height, about_height] = [story, &about].map(|text| Font::Regular.wrapped(ui, text, text_width).size().y);
    let size = vec2(DISCOVERY_WIDTH, story_height + about_height + 2.0 * LINE + 3.0 * GAP + BUTTON_HEIGHT);

    let contents = |ui: &mut Ui, rect: Rect| {
        art::badge(ui, host, Badge::Idea, rect.min);
        let mut rows = Rows(rect.with_min_x(rect.right() - text_width));
        write(ui, rows.top(story_height + 2.0 * GAP), Label::new(story));
        write(ui, rows.top(LINE), Label::new(locale.text("room-new-trait")).small());
        art::captioned(ui, host, rows.top(LINE), icon, Label::new(&name).bold().warning());
        write(ui, rows.top(about_height), Label::new(&about));
        buttons(ui, rect, &[(locale.text("game-got-it"), ())])
    };
    Dialog::new(&locale.text("room-discovery"), size).over(room).show(ui, contents).is_some()
}
