//! Shows a box with a title bar and any contents, which blocks the rest of its window.

use egui::{Context, Id, Key, Rect, Role, Ui, UiBuilder, Vec2, pos2, vec2};

use crate::{
    control,
    modal::{FRAME_WIDTH, corner_over, paint_frame, show_modal},
    window::title_bar,
};

const MARGIN: f32 = 6.0;

/// Tells how a dialog has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogResult<R> {
    /// The dialog's contents closed it by returning this value.
    Confirmed(R),
    /// The user pressed Escape, or clicked outside a box that allows it.
    Dismissed,
}

/// A dialog is a modal box with a title bar and any contents. Show it in every pass until it closes.
#[must_use]
pub struct Dialog<'a> {
    title: &'a str,
    content_size: Vec2,
    /// The dialog opens next to the first rectangle, and keeps within the second.
    beside: Option<(Rect, Rect)>,
    over: Option<Rect>,
}

impl<'a> Dialog<'a> {
    pub fn new(title: &'a str, content_size: Vec2) -> Self {
        Self { title, content_size, beside: None, over: None }
    }

    /// Opens in the middle of `rect`, and not of the window.
    pub fn over(self, rect: Rect) -> Self {
        Self { over: Some(rect), ..self }
    }

    /// Opens next to `rect` and not in the middle, and closes on a click outside, as a menu does.
    pub fn beside(self, rect: Rect, within: Rect) -> Self {
        Self { beside: Some((rect, within)), ..self }
    }

    /// Returns `None` while the dialog stays open. `contents` closes it by returning a value.
    pub fn show<R>(self, ctx: &Context, contents: impl FnOnce(&mut Ui, Rect) -> Option<R>) -> Option<DialogResult<R>> {
        show_modal(ctx, Id::unique("dialog"), |ui, outside| {
            let window = outside.rect.shrink(4.0);
            let border = Vec2::splat(FRAME_WIDTH + MARGIN);
            let size = (self.content_size + 2.0 * border + vec2(0.0, title_bar::HEIGHT)).min(window.size());
            let corner = self.beside.map_or(corner_over(self.over, size, window), |(near, within)| {
                let goes_left = near.center().x > within.center().x;
                let x = if goes_left { near.left() - size.x - MARGIN } else { near.right() + MARGIN };
                pos2(x, near.center().y - size.y / 2.0)
                    .min(within.max - size)
                    .max(within.min.min(window.max - size))
                    .round()
            });
            let rect = Rect::from_min_size(corner, size);
            let ui = &mut paint_frame(ui, rect, Role::Dialog, self.title);
            let inside = Rect::from_min_max(rect.min + border + vec2(0.0, title_bar::HEIGHT), rect.max - border);
            let result = contents(&mut ui.new_child(UiBuilder::new().max_rect(inside)), inside);

            let clicked_outside =
                outside.clicked() && outside.interact_pointer_pos().is_some_and(|at| !rect.contains(at));
            let is_dismissed = control::take_key(ui, Key::Escape) > 0 || clicked_outside && self.beside.is_some();
            result.map(DialogResult::Confirmed).or(is_dismissed.then_some(DialogResult::Dismissed))
        })
    }
}
