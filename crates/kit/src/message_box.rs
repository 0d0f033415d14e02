use egui::{Context, Id, Key, Rect, Response, Role, Ui, UiBuilder, Vec2, pos2, vec2};

use crate::{
    Button, Font, Label, ScrollArea, control,
    metrics::CONTROL_HEIGHT,
    modal::{FRAME_WIDTH, corner_over, focus_by_default, paint_frame, show_modal},
    window::title_bar,
};

const MARGIN: f32 = 12.0;
const BUTTON_GAP: f32 = 6.0;
const MAX_TEXT_WIDTH: f32 = 300.0;

/// Tells how the user has answered a message box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MessageBoxAnswer {
    /// The user pressed the button with this index.
    Button(usize),
    /// The user pressed Escape.
    Cancelled,
}

/// A message box asks a question in the middle of the window, and blocks the rest of it. Show it in every pass until it
/// is answered.
#[must_use]
pub struct MessageBox<'a, S> {
    title: &'a str,
    text: &'a str,
    buttons: &'a [S],
    default_button: usize,
    over: Option<Rect>,
}

impl<'a, S: AsRef<str>> MessageBox<'a, S> {
    pub fn new(title: &'a str, text: &'a str, buttons: &'a [S]) -> Self {
        Self { title, text, buttons, default_button: 0, over: None }
    }

    /// Opens in the middle of `rect`, and not of the window.
    pub fn over(self, rect: Rect) -> Self {
        Self { over: Some(rect), ..self }
    }

    /// Sets the index of the button that starts with the focus. Without it the first button does.
    pub fn default_button(self, default_button: usize) -> Self {
        Self { default_button, ..self }
    }

    /// Returns `None` until the user answers.
    pub fn show(self, ctx: &Context) -> Option<MessageBoxAnswer> {
        show_modal(ctx, Id::unique("message box"), |ui, outside| self.show_box(ui, outside.rect))
    }

    fn show_box(&self, ui: &mut Ui, window: Rect) -> Option<MessageBoxAnswer> {
        let border = Vec2::splat(FRAME_WIDTH + MARGIN);
        let around_text = 2.0 * border + vec2(0.0, title_bar::HEIGHT + MARGIN + CONTROL_HEIGHT);
        let room = (window.size() - around_text - Vec2::splat(8.0)).max(Vec2::splat(16.0)).floor();
        let widths: Vec<f32> = self.buttons.iter().map(|text| Button::size(ui, text.as_ref()).x + BUTTON_GAP).collect();
        let row_width = widths.iter().sum::<f32>() - BUTTON_GAP;
        let text = Font::Regular.wrapped(ui, self.text, MAX_TEXT_WIDTH.max(row_width).min(room.x)).size().ceil();
        let title_width = Font::Bold.width(ui, self.title).min(MAX_TEXT_WIDTH);
        let text = vec2(text.x.max(row_width).max(title_width), text.y).min(room);
        let rect = Rect::from_min_size(corner_over(self.over, text + around_text, window), text + around_text);

        let ui = &mut paint_frame(ui, rect, Role::AlertDialog, self.title);
        ui.accesskit_node_builder(ui.unique_id(), |node| node.set_description(self.text));

        let text_rect = Rect::from_min_size(rect.min + border + vec2(0.0, title_bar::HEIGHT), text);
        // The text is part of the id, or the box would inherit the scrollbar of a longer message, and wrap so that it
        // needs one.
        let mut text_ui = ui.new_child(UiBuilder::new().id_salt(self.text).max_rect(text_rect));
        ScrollArea::new(self.title).show(&mut text_ui, |ui| ui.add(Label::new(self.text).wrap()));

        let shrink_factor = ((text.x + BUTTON_GAP) / (row_width + BUTTON_GAP)).min(1.0);
        let mut left = (rect.center().x - row_width.min(text.x) / 2.0).floor();
        let mut buttons: Vec<Response> = Vec::new();
        for (caption, width) in self.buttons.iter().zip(widths) {
            let size = vec2((width * shrink_factor).floor() - BUTTON_GAP, CONTROL_HEIGHT).max(Vec2::ZERO);
            let place = Rect::from_min_size(pos2(left, text_rect.bottom() + MARGIN), size);
            buttons.push(ui.place(place, Button::new(caption.as_ref())));
            left = place.right() + BUTTON_GAP;
        }
        buttons.get(self.default_button).or(buttons.first()).into_iter().for_each(focus_by_default);

        let cancelled = control::take_key(ui, Key::Escape) > 0;
        buttons
            .iter()
            .position(Response::clicked)
            .map(MessageBoxAnswer::Button)
            .or(cancelled.then_some(MessageBoxAnswer::Cancelled))
    }
}
