//! What the two games share.

pub mod icons;
mod stage;
mod typing;
mod watcher;

use egui::{Id, Key, Modifiers, Pos2, Rect, Response, Ui, UiBuilder, Vec2, pos2, vec2};

pub use self::{stage::Stage, typing::Typing, watcher::Watcher};
use super::pets::{BUTTON_HEIGHT, GAP, Pass};
use crate::{
    geometry::{self, Point},
    kit::{Button, Checkbox, Dialog, Font, Label, Slider, focus_by_default},
    store::settings::{Setting, Switch, VOLUMES},
};

/// Fits a 1366 x 768 screen at twice its size.
pub const WINDOW_SIZE: [u32; 2] = [640, 364];
/// While something moves quickly. Nothing else paces a game.
const FRAME_SECONDS: f32 = 1.0 / 30.0;
const HELP_WIDTH: f32 = 560.0;

/// The seconds since a window opened.
pub fn now(ui: &Ui) -> f64 {
    ui.input(|input| input.time)
}

/// How far an animation has got, from 0 to 1. Asks for another pass until it is over.
pub fn progress(ui: &Ui, started: f64, seconds: f32) -> f32 {
    let share = ((now(ui) - started) as f32 / seconds).clamp(0.0, 1.0);
    if share < 1.0 {
        ui.request_repaint_after_secs(FRAME_SECONDS);
    }
    share
}

/// Unless a box is open, whose key it is.
pub fn pressed(ui: &Ui, key: Key) -> bool {
    ui.memory(|memory| memory.top_modal_layer().is_none())
        && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key))
}

pub fn place_point(corner: Pos2, point: Point) -> Pos2 {
    corner + vec2(point.x as f32, point.y as f32)
}

pub fn place_rect(corner: Pos2, rect: geometry::Rect) -> Rect {
    Rect::from_min_size(place_point(corner, rect.origin()), vec2(rect.width as f32, rect.height as f32))
}

/// Hands out the rows of a rectangle, from either end.
pub struct Rows(pub Rect);

impl Rows {
    pub fn top(&mut self, height: f32) -> Rect {
        let row;
        (row, self.0) = self.0.split_top_bottom_at_y(self.0.top() + height);
        row
    }

    pub fn bottom(&mut self, height: f32) -> Rect {
        let row;
        (self.0, row) = self.0.split_top_bottom_at_y(self.0.bottom() - height);
        row
    }

    /// A button across the next row, with a gap below it.
    pub fn button(&mut self, ui: &mut Ui, caption: String) -> Response {
        ui.place(self.top(BUTTON_HEIGHT + GAP).with_max_y(self.0.top() - GAP), Button::new(caption))
    }
}

/// Starts at the top left of `rect`, and wraps.
pub fn write(ui: &mut Ui, rect: Rect, label: Label) -> Rect {
    ui.new_child(UiBuilder::new().max_rect(rect)).add(label).rect
}

/// One line, in the middle of `rect`.
pub fn write_centred(ui: &mut Ui, rect: Rect, font: Font, text: &str) {
    let size = font.line(ui, text, rect.width()).size().ceil();
    let label = if font == Font::Bold { Label::new(text).bold() } else { Label::new(text) };
    write(
        ui,
        rect.with_min_x((rect.center().x - size.x / 2.0).floor()).with_min_y((rect.center().y - size.y / 2.0).floor()),
        label.truncate(),
    );
}

/// The focus must not stay with a control of the screen that has gone.
pub fn change_screen(ui: &Ui) {
    ui.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
    ui.request_repaint();
}

/// Buttons at the right end of `row`. The last starts with the focus. Returns the one that was pressed.
pub fn buttons<T: Copy>(ui: &mut Ui, row: Rect, choices: &[(String, T)]) -> Option<T> {
    let widths: Vec<f32> = choices.iter().map(|(caption, _)| Button::size(ui, caption).x + GAP).collect();
    let mut left = row.right() + GAP - widths.iter().sum::<f32>();
    let mut chosen = None;
    for (index, ((caption, choice), width)) in choices.iter().zip(widths).enumerate() {
        let place = Rect::from_min_size(pos2(left, row.bottom() - BUTTON_HEIGHT), vec2(width - GAP, BUTTON_HEIGHT));
        // Known by its caption, so that it keeps the focus when what is above it changes.
        let own = UiBuilder::new().scope_id(Id::unique((ui.layer_id(), caption))).max_rect(place);
        let response = ui.new_child(own).add(Button::new(caption));
        if index + 1 == choices.len() {
            focus_by_default(&response);
        }
        chosen = chosen.or(response.clicked().then_some(*choice));
        left += width;
    }
    chosen
}

/// How to play: a paragraph beside each icon. Returns whether the box has closed.
pub fn help(ui: &Ui, pass: &mut Pass, paragraphs: &[(icons::Icon, &str)]) -> bool {
    let locale = pass.locale;
    let height = |key| Font::Regular.wrapped(ui, &locale.text(key), HELP_WIDTH - icons::ICON - 4.0).size().y + GAP;
    let size = vec2(HELP_WIDTH, paragraphs.iter().map(|(_, key)| height(key)).sum::<f32>() + BUTTON_HEIGHT);
    let contents = |ui: &mut Ui, rect: Rect| {
        let mut rows = Rows(rect);
        for &(icon, key) in paragraphs {
            icons::captioned(ui, pass, rows.top(height(key)), icon, Label::new(locale.text(key)));
        }
        buttons(ui, rect, &[(locale.text("room-got-it"), ())])
    };
    Dialog::new(&locale.text("room-help"), size).show(ui, contents).is_some()
}

pub fn switch(ui: &mut Ui, pass: &mut Pass, key: &str, switch: Switch) {
    let mut is_on = pass.snapshot.settings.is_on(switch);
    if ui.add(Checkbox::new(&mut is_on, pass.locale.text(key))).changed() {
        pass.commands.push(Setting::Switch(switch, is_on).into());
    }
}

/// The settings that matter in any game.
#[derive(Default)]
pub struct Comforts {
    /// While the slider is dragged, so that the file is written once.
    dragged_volume: Option<i32>,
}

impl Comforts {
    pub const SIZE: Vec2 = vec2(220.0, 108.0);

    pub fn show(&mut self, ui: &mut Ui, pass: &mut Pass) {
        switch(ui, pass, "settings-music", Switch::Music);
        switch(ui, pass, "settings-game-sounds", Switch::GameSounds);
        let (name, saved) = (pass.locale.text("settings-volume"), pass.snapshot.settings.volume as i32);
        ui.horizontal(|ui| {
            ui.add(Label::new(&name));
            let mut volume = self.dragged_volume.unwrap_or(saved);
            let range = *VOLUMES.start() as i32..=*VOLUMES.end() as i32;
            let slider = ui.add(Slider::new(&name, &mut volume, range).step(5).width(ui.available_width()));
            self.dragged_volume = slider.is_pointer_button_down_on().then_some(volume);
            if self.dragged_volume.is_none() && volume != saved {
                pass.commands.push(Setting::Volume(volume as u32).into());
            }
        });
        switch(ui, pass, "settings-reduced-motion", Switch::ReducedMotion);
    }
}
