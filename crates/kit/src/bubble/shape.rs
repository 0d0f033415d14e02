//! Describes a speech bubble as rows of dots, so that painting it and cutting a window to it agree exactly.

use base::geometry::Rect;

use super::Tail;
use crate::{Canvas, UiScale};

pub const TAIL_HEIGHT: i32 = 9;
/// The shadow falls this far below and to the right of the bubble.
pub const SHADOW_OFFSET: i32 = 2;
/// The corners are rounded by indenting the rows this far, from the top or bottom edge inwards.
const CORNER_INDENTS: [i32; 4] = [4, 2, 1, 1];
/// The tail keeps this far from the sides, clear of the corners.
const TAIL_MARGIN: i32 = 7;

/// Holds the shape of a speech bubble as one rectangle for each row of dots, from top to bottom.
pub struct BubbleShape(Vec<Rect>);

impl BubbleShape {
    /// The body and the tail are given in UI pixels.
    pub fn new(body: Rect, tail: Tail, scale: UiScale) -> Self {
        let body = scale.rect_in_dots(body);
        let mut rows: Vec<Rect> = (0..body.height)
            .map(|y| {
                let indent = CORNER_INDENTS.get(y.min(body.height - 1 - y) as usize).copied().unwrap_or(0);
                Rect::new(body.x + indent, body.y + y, body.width - 2 * indent, 1)
            })
            .collect();
        if let Tail::Down(tip) | Tail::Up(tip) = tail {
            let tip = scale.dots(tip as f32).min(body.right() - 1 - TAIL_MARGIN).max(body.x + TAIL_MARGIN);
            for step in 0..TAIL_HEIGHT {
                // One side is upright, and the other slopes towards the middle of the body.
                let width = TAIL_HEIGHT + 1 - step;
                let x = if tip <= body.center().x { tip } else { tip + 1 - width };
                let y = if matches!(tail, Tail::Up(_)) { body.y - 1 - step } else { body.bottom() + step };
                rows.push(Rect::new(x, y, width, 1));
            }
        }
        rows.sort_by_key(|row| row.y);
        Self(rows)
    }

    /// Returns rectangles that cover the bubble and its shadow. They may overlap.
    pub fn outline(&self) -> Vec<Rect> {
        let solid = merge_rows(self.0.iter().copied());
        solid.iter().map(|rect| rect.shifted(SHADOW_OFFSET, SHADOW_OFFSET)).chain(solid.iter().copied()).collect()
    }

    pub fn paint(&self, canvas: &Canvas) {
        let colors = &canvas.colors;
        let solid = merge_rows(self.0.iter().copied());
        // A pixel is inside when its four neighbours belong to the bubble too.
        let inside = merge_rows(self.0.windows(3).map(|rows| {
            let above = rows[0];
            let row = rows[1];
            let below = rows[2];
            let right = (row.right() - 1).min(above.right()).min(below.right());
            Rect::from_edges((row.x + 1).max(above.x).max(below.x), row.y, right, row.bottom())
        }));
        for (rects, shift, color) in
            [(&solid, SHADOW_OFFSET, colors.shadow), (&solid, 0, colors.bubble_text), (&inside, 0, colors.bubble)]
        {
            for rect in rects {
                canvas.fill_dots(rect.shifted(shift, shift), color);
            }
        }
    }
}

/// Joins consecutive rows with the same left and right edges into taller rectangles.
fn merge_rows(rows: impl Iterator<Item = Rect>) -> Vec<Rect> {
    let mut rects: Vec<Rect> = Vec::new();
    for row in rows {
        match rects.last_mut() {
            Some(last) if (last.x, last.width) == (row.x, row.width) => last.height += 1,
            _ => rects.push(row),
        }
    }
    rects
}
