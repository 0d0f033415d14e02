//! Lets the giver drag a room's props into place over its photo.

use base::{color::Color, geometry::Point};
use egui::{CursorIcon, Id, Key, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo};
use kit::{
    Bevel, Button, Canvas, Label,
    layout::{BUTTON_HEIGHT, GAP, LINE_HEIGHT, RowCutter, add_label, place_rect, take_key_press},
};

use super::{
    action::MakerAction,
    form::{PageContext, show_warning},
    gestures::{DragEvent, DragTracker, EDGE_COLOR, SELECTED_COLOR, arrow_key_movement, paint_outline},
    room_preview::RoomPreview,
    validation::DraftProblem,
};
use crate::{gift::GiftPlan, rules::SceneId, screens::WindowLayout};

const RED: Color = Color([0xff, 0x3b, 0x3b]);
const WHITE: Color = Color([0xff; 3]);
/// A misplaced prop is ringed in these colours, from the outside in. Red alone is lost on brick.
const WARNING_RINGS: [Color; 4] = [WHITE, RED, RED, WHITE];

/// Shows a room whose props can be moved by pointer and by keys.
#[derive(Default)]
pub struct PropPlacer {
    drag: DragTracker,
    /// This is the prop that is being dragged, with its offset when the drag began.
    held: Option<(usize, Point)>,
}

fn prop_widget_id(movable: usize) -> Id {
    Id::unique(("movable", movable))
}

fn moved(point: Point, by: Vec2) -> Point {
    Point::new(point.x + by.x.round() as i32, point.y + by.y.round() as i32)
}

fn paint_warning_rings(ui: &Ui, place: Rect) {
    for (depth, color) in WARNING_RINGS.into_iter().enumerate() {
        Canvas::new(ui).ring(place.expand(Bevel::WIDTH - depth as f32), color, color);
    }
}

impl PropPlacer {
    pub fn show(&mut self, ui: &mut Ui, form: &mut PageContext, whole: Rect, room: SceneId, can_crop: bool) {
        let layout = WindowLayout::of(whole);
        let locale = form.locale;
        let id = &form.story[room].id;
        let preview = form.textures.room(ui, form.draft, form.story, room);
        let view = layout.view;
        let plan = &mut form.draft.gift.plan;
        let pointed = self.follow_pointer(ui, preview, plan, view);
        Canvas::new(ui).bevel(view.expand(Bevel::WIDTH), Bevel::Sunken);
        preview.paint(ui, view, plan);

        let is_here = |it: &&DraftProblem| it.misplaced.as_ref().is_some_and(|it| it.scene == *id);
        let problems = Vec::from_iter(form.problems.iter().filter(is_here));
        let mut chosen = pointed;
        let mut warned = Vec::new();
        for (number, movable) in preview.movables.iter().enumerate() {
            let place = place_rect(view.min, preview.bounds(plan, number));
            let response = ui.interact(place, prop_widget_id(number), Sense::focusable_noninteractive());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, form.labels.prop(id, &movable.id)));
            if let Some(by) = arrow_key_movement(ui, &response) {
                preview.place(plan, number, moved(preview.offset(plan, number), by));
            }
            chosen = chosen.or(response.has_focus().then_some(number));
            if problems.iter().filter_map(|it| it.misplaced.as_ref()).any(|it| it.prop == movable.id) {
                warned.push(place);
            } else if response.has_focus() || pointed == Some(number) {
                paint_outline(ui, place, SELECTED_COLOR);
            } else {
                Canvas::new(ui).ring(place, EDGE_COLOR, EDGE_COLOR);
                Canvas::new(ui).focus_line(place, SELECTED_COLOR);
            }
        }
        warned.into_iter().for_each(|place| paint_warning_rings(ui, place));
        let chosen = chosen.map(|number| form.labels.prop(id, &preview.movables[number].id));

        let mut rows = RowCutter(layout.panel);
        add_label(ui, rows.top(2.0 * LINE_HEIGHT + GAP), Label::new(form.labels.subject(locale, id)).bold());
        add_label(ui, rows.top(3.0 * LINE_HEIGHT), Label::new(chosen.unwrap_or_default()).lines(3));
        let done_button = Button::new(locale.text("maker-done")).default();
        form.button(ui, rows.bottom(BUTTON_HEIGHT), done_button, MakerAction::BackToPages);
        let has_moved = form.draft.gift.plan.props.contains_key(id);
        for (key, is_enabled, action) in [
            ("maker-crop-again", can_crop, MakerAction::CropAgain),
            ("maker-other-photo", true, MakerAction::ChoosePhoto(id.clone())),
            ("maker-put-back", has_moved, MakerAction::ResetProps),
        ] {
            let place = rows.top(BUTTON_HEIGHT);
            rows.top(GAP);
            form.button(ui, place, Button::new(locale.text(key)).enabled(is_enabled), action);
        }
        match problems.first() {
            Some(problem) => show_warning(ui, layout.strip, &problem.text),
            None => drop(add_label(ui, layout.strip, Label::new(locale.text("maker-place-help")))),
        }
        if take_key_press(ui, Key::Escape) {
            form.action = Some(MakerAction::BackToPages);
        }
    }

    /// Drags props, and returns the one that the pointer holds or is over.
    fn follow_pointer(&mut self, ui: &Ui, preview: &RoomPreview, plan: &mut GiftPlan, view: Rect) -> Option<usize> {
        let at =
            |plan: &GiftPlan, pos: Pos2| preview.movable_at(plan, moved(Point::default(), (pos - view.min).floor()));
        for drag_event in self.drag.read_events(ui, view) {
            match (drag_event, self.held) {
                (DragEvent::Press(pos), _) => {
                    self.held = at(plan, pos).map(|movable| (movable, preview.offset(plan, movable)));
                    self.held.iter().for_each(|it| ui.memory_mut(|memory| memory.request_focus(prop_widget_id(it.0))));
                }
                (DragEvent::Move(by), Some((movable, from))) => preview.place(plan, movable, moved(from, by)),
                (DragEvent::Move(_), None) => {}
            }
        }
        self.held.take_if(|_| !self.drag.is_held());
        let pointer = ui.pointer_hover_pos().filter(|_| ui.rect_contains_pointer(view));
        let pointed = self.held.map(|(movable, _)| movable).or_else(|| at(plan, pointer?));
        pointed.inspect(|_| ui.set_cursor_icon(CursorIcon::Move))
    }
}
