//! Boxes that block the rest of their window.

use egui::{Context, Id, Key, Rect, Role, Ui, UiBuilder, Vec2, pos2, vec2};

use crate::{control, modal::{FRAME, corner_over, framed, show_modal}, window::title_bar};

const MARGIN: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closed<R> {
    With(R),
    /// By Escape, or by a click outside a box that allows it.
    Dismissed,
}

/// A box with a title bar and any contents. Show it in every pass until it closes.
#[must_use]
pub struct Dialog<'a> {
    title: &'a str,
    inside: Vec2,
    /// What it opens next to, and the area that it keeps to.
    beside: Option<(Rect, Rect)>,
    over: Option<Rect>,
}

impl<'a> Dialog<'a> {
    pub fn new(title: &'a str, inside: Vec2) -> Self {
        Self { title, inside, beside: None, over: None }
    }

    /// Opens in the middle of `rect`, and not of the window.
    pub fn over(self, rect: Rect) -> Self {
        Self { over: Some(rect), ..self }
    }

    /// Opens next to `rect` and not in the middle, and closes on a click outside, as a menu does.
    pub fn beside(self, rect: Rect, within: Rect) -> Self {
        Self { beside: Some((rect, within)), ..self }
    }

    pub fn show<R>(self, ctx: &Context, contents: impl FnOnce(&mut Ui, Rect) -> Option<R>) -> Option<Closed<R>> {
        show_modal(ctx, Id::unique("dialog"), |ui, outside| {
            let window = outside.rect.shrink(4.0);
            let border = Vec2::splat(FRAME + MARGIN);
            let size = (self.inside + 2.0 * border + vec2(0.0, title_bar::HEIGHT)).min(window.size());
            let corner = self.beside.map_or(corner_over(self.over, size, window), |(near, within)| {
                let goes_left = near.center().x > within.center().x;
                let x = if goes_left { near.left() - size.x - MARGIN } else { near.right() + MARGIN };
                pos2(x, near.center().y - size.y / 2.0)
                    .min(within.max - size)
                    .max(within.min.min(window.max - size))
                    .round()
            });
            let rect = Rect::from_min_size(corner, size);
            let ui = &mut framed(ui, rect, Role::Dialog, self.title);
            let inside = Rect::from_min_max(rect.min + border + vec2(0.0, title_bar::HEIGHT), rect.max - border);
            let result = contents(&mut ui.new_child(UiBuilder::new().max_rect(inside)), inside);

            let missed = outside.clicked() && outside.interact_pointer_pos().is_some_and(|at| !rect.contains(at));
            let is_dismissed = control::take_key(ui, Key::Escape) > 0 || missed && self.beside.is_some();
            result.map(Closed::With).or(is_dismissed.then_some(Closed::Dismissed))
        })
    }
}

