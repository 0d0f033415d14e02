//! Pause, settings, how to play, the log, and choices offered as text.

use egui::{Id, Key, Rect, Ui, UiBuilder, vec2};
use kit::{
    Bevel, Button, Canvas, Closed, Dialog, Font, Label, ScrollArea, Slider, focus_by_default,
    game::{CommonSettings, Host, icons::Icon, setting_checkbox},
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, buttons, pressed, write},
    settings::TEXT_SPEEDS,
};

use super::{book::Book, figure, talk::name_of};
use crate::rules::{CloseUp, Game, Offer, Step};

const HELP: [(Icon, &str); 5] = [
    (Icon::Search, "adventure-help-looking"),
    (Icon::Difference, "adventure-help-items"),
    (Icon::Idea, "adventure-help-hints"),
    (Icon::Clock, "adventure-help-clock"),
    (Icon::Pause, "adventure-help-keys"),
];
const SETTINGS_SIZE: egui::Vec2 = vec2(290.0, CommonSettings::SIZE.y + 76.0);
const LOG_SIZE: egui::Vec2 = vec2(500.0, 280.0);
pub const NUMBER_KEYS: [Key; 10] =
    [Key::Num0, Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    Resume,
    Leave,
}

pub fn help(ui: &Ui, host: &mut Host) -> bool {
    kit::game::help(ui, host, &HELP)
}

/// The settings over `choices`. Escape is the last of them.
pub fn settings(
    ui: &Ui,
    host: &mut Host,
    common_settings: &mut CommonSettings,
    title: &str,
    choices: &[(&str, Pause)],
) -> Option<Pause> {
    let locale = host.locale;
    let closed = Dialog::new(&locale.text(title), SETTINGS_SIZE + vec2(0.0, BUTTON_HEIGHT)).show(ui, |ui, rect| {
        common_settings.show(ui, host);
        let name = locale.text("settings-text-speed");
        let saved = host.settings.text_speed as i32;
        ui.horizontal(|ui| {
            ui.add(Label::new(&name));
            let mut speed = saved;
            let range = *TEXT_SPEEDS.start() as i32..=*TEXT_SPEEDS.end() as i32;
            ui.add(Slider::new(&name, &mut speed, range).width(ui.available_width()));
            host.settings.text_speed = speed as u32;
        });
        setting_checkbox(ui, host, "settings-relaxed", |settings| &mut settings.relaxed);
        setting_checkbox(ui, host, "settings-family", |settings| &mut settings.family);
        buttons(ui, rect, &Vec::from_iter(choices.iter().map(|&(key, choice)| (locale.text(key), choice))))
    });
    closed.map(|closed| if let Closed::With(choice) = closed { choice } else { Pause::Resume })
}

/// The latest is at the top.
pub fn log(ui: &Ui, host: &Host, book: &Book, game: &Game) -> bool {
    let title = host.locale.text("adventure-log");
    let contents = |ui: &mut Ui, rect: Rect| {
        ScrollArea::new(&title).height(rect.height() - BUTTON_HEIGHT - GAP).show(ui, |ui| {
            for dialogue in game.log.iter().rev() {
                let lines = book.edition.story.lines(dialogue).into_iter().map(|line| {
                    let said = book.text.get(&line.key);
                    name_of(host, book, &line.speaker).map_or(said.clone(), |name| format!("{name}: {said}"))
                });
                ui.add(Label::new(lines.collect::<Vec<_>>().join("\n")).wrap());
                ui.add(kit::Separator);
            }
        });
        buttons(ui, rect, &[(host.locale.text("game-close"), ())])
    };
    Dialog::new(&title, LOG_SIZE).show(ui, contents).is_some()
}

/// Buttons down `rows`, each beside the number key that presses it. Returns the index of the one pressed.
pub fn answers(ui: &mut Ui, rows: &mut Rows, captions: &[String]) -> Option<usize> {
    let mut chosen = None;
    for (index, (caption, key)) in captions.iter().zip(&NUMBER_KEYS[1..]).enumerate() {
        let row = rows.top(BUTTON_HEIGHT);
        figure::paint(ui, row.left_center() - vec2(0.0, figure::SIZE.y / 2.0), index + 1);
        let place = row.with_min_x(row.left() + figure::SIZE.x + 3.0);
        rows.top(2.0);
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(Id::unique(("answer", caption))));
        let button = ui.place(place, Button::new(caption));
        // Not at once: the key that ended the question must not answer it.
        if index == 0 && ui.input(|input| input.key_pressed(Key::ArrowDown) || input.key_pressed(Key::ArrowUp)) {
            focus_by_default(&button);
        }
        chosen = chosen.or((button.clicked() || pressed(ui, *key)).then_some(index));
    }
    chosen
}

/// Along the bottom of `view`.
pub fn choice(ui: &mut Ui, host: &Host, book: &Book, view: Rect, close_up: &CloseUp, offers: &[Offer]) -> Option<Step> {
    let text = |offer: &Offer| book.text.get(&format!("option-{}-{}", close_up.id, book.edition.story[offer.name]));
    let mut captions: Vec<String> = offers.iter().map(text).collect();
    let recalled = close_up.recall.as_ref().and_then(|dialogue| book.edition.story.lines(dialogue).pop());
    captions.extend(recalled.is_none().then(|| host.locale.text("adventure-never-mind")));
    let recalled = recalled.map(|line| book.text.get(&line.key));
    let within = view.shrink(4.0);
    let recall_height =
        recalled.as_ref().map_or(0.0, |it| Font::Regular.wrapped(ui, it, within.width() - 2.0 * GAP).size().y);
    let height = recall_height.ceil() + LINE + captions.len() as f32 * (BUTTON_HEIGHT + 2.0) + 2.0 * GAP;
    let frame = within.with_min_y(within.bottom() - height);
    let canvas = Canvas::new(ui);
    canvas.panel(frame, Bevel::Window, canvas.colors.face);
    let mut rows = Rows(frame.shrink(GAP));
    if let Some(recalled) = recalled {
        write(ui, rows.top(recall_height.ceil()), Label::new(recalled));
    }
    write(ui, rows.top(LINE + 2.0), Label::new(book.text.get(&format!("close_up-{}", close_up.id))).bold().truncate());
    let chosen = answers(ui, &mut rows, &captions)?;
    Some(offers.get(chosen).map_or(Step::Close, |offer| Step::Choose(offer.name)))
}
