//! The card that opens over a row to edit its task.

use egui::{Id, Rect, Sense, Ui, vec2};

use super::{
    View,
    draft::Draft,
    form::{Form, Purpose, Verdict},
};
use crate::{
    companion::tasks::TaskId,
    kit::{Bevel, Canvas},
};

const PADDING: f32 = 7.0;

pub struct Editor {
    pub id: TaskId,
    pub form: Form,
}

impl Editor {
    pub fn new(id: TaskId, draft: Draft) -> Self {
        Self { id, form: Form::new(Purpose::Edit, draft) }
    }

    /// Its text field covers the row at `row_top`, as far as `list` has room. A click elsewhere keeps the changes.
    pub fn show(&mut self, ui: &mut Ui, list: Rect, row_top: f32, view: View) -> Option<Verdict> {
        let size = vec2(list.width(), self.form.height() + 2.0 * PADDING);
        let top = (row_top - PADDING - 3.0).min(list.bottom() - size.y).max(list.top());
        let card = Rect::from_min_size(egui::pos2(list.left(), top), size);
        let elsewhere = ui.interact(ui.max_rect(), Id::unique("around the editor"), Sense::CLICK);
        ui.interact(card, Id::unique("the editor's card"), Sense::CLICK);
        let canvas = Canvas::new(ui);
        canvas.fill(card, canvas.colors.text);
        canvas.panel(card.shrink(1.0), Bevel::Window, canvas.colors.face);

        let verdict = self.form.show(ui, card.shrink(PADDING), view.locale, view.today.now);
        // The third click of a hasty double-click is not a decision.
        if elsewhere.clicked() && !elsewhere.double_clicked() && !elsewhere.triple_clicked() {
            return self.form.submit(view.today.now).map(Verdict::Submitted);
        }
        verdict
    }
}
