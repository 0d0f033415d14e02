//! Shows the card that opens over a row to edit its task.

use egui::{Id, Rect, Sense, Ui, vec2};
use kit::{Bevel, Canvas, ROW_HEIGHT};

use super::{
    TaskContext,
    draft::TaskDraft,
    form::{FormPurpose, FormResult, TaskForm},
};
use crate::companion::tasks::TaskId;

const PADDING: f32 = 7.0;

/// Edits one task in a card that lies over the list.
pub struct TaskEditor {
    pub id: TaskId,
    pub form: TaskForm,
}

impl TaskEditor {
    pub fn new(id: TaskId, draft: TaskDraft) -> Self {
        Self { id, form: TaskForm::new(FormPurpose::Edit, draft) }
    }

    /// Shows the card with its text field over the row at `row_top`, as far as `list` has room. A click elsewhere keeps
    /// the changes.
    pub fn show(&mut self, ui: &mut Ui, list: Rect, row_top: f32, context: TaskContext) -> Option<FormResult> {
        let card = card_over(list, row_top, self.form.height() + 2.0 * PADDING);
        let elsewhere = ui.interact(ui.max_rect(), Id::unique("around the editor"), Sense::CLICK);
        ui.interact(card, Id::unique("the editor's card"), Sense::CLICK);
        let canvas = Canvas::new(ui);
        canvas.fill(card, canvas.colors.text);
        canvas.panel(card.shrink(1.0), Bevel::Window, canvas.colors.face);

        let margin = vec2(PADDING, ((card.height() - self.form.height()) / 2.0).floor());
        let result = self.form.show(ui, card.shrink2(margin), context);
        // The third click of a hasty double-click is not a decision.
        if elsewhere.clicked() && !elsewhere.double_clicked() && !elsewhere.triple_clicked() {
            return self.form.submit(context).map(FormResult::Submitted);
        }
        result
    }
}

/// Places the card, and grows it to whole rows so that it cuts through no task's words.
fn card_over(list: Rect, row_top: f32, height: f32) -> Rect {
    let top = (row_top - ROW_HEIGHT).min(list.bottom() - height).max(list.top());
    let edge = |y: f32, round: fn(f32) -> f32| row_top + round((y - row_top) / ROW_HEIGHT) * ROW_HEIGHT;
    let bottom = edge(top + height, f32::ceil).min(list.bottom()).max(top + height);
    list.with_min_y(edge(top, f32::floor).max(list.top())).with_max_y(bottom)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_card_hides_its_own_row_and_cuts_no_other() {
        let list = Rect::from_min_size(egui::pos2(10.0, 120.0), vec2(600.0, 187.0));
        let rows = (0..9).map(|index| 140.0 + index as f32 * ROW_HEIGHT);
        for (row_top, height) in rows.flat_map(|top| [64.0, 91.0, 118.0].map(|height| (top, height))) {
            let card = card_over(list, row_top, height);
            assert!(list.contains_rect(card) && card.height() >= height, "{card:?}");
            assert!(card.top() <= row_top && card.bottom() >= row_top + ROW_HEIGHT, "{card:?} over {row_top}");
            assert!(card.top() == list.top() || (card.top() - row_top) % ROW_HEIGHT == 0.0, "{card:?}");
            assert!(card.bottom() == list.bottom() || (card.bottom() - row_top) % ROW_HEIGHT == 0.0, "{card:?}");
        }
    }
}
