//! Drags a room's props into place over its photo.

use base::{color::Color, geometry::Point};
use egui::{CursorIcon, Id, Key, Pos2, Rect, Role, Sense, Ui, Vec2, WidgetInfo};
use kit::{
    Bevel, Button, Canvas, Label,
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, place_rect, pressed, write},
};

use super::{
    form::{Form, warn},
    gestures::{CHOSEN, Drag, EDGE, Gesture, nudge, outline},
    jobs::Wish,
    review::Complaint,
    tableau::Tableau,
};
use crate::{gift::Plan, rules::SceneId, screens::Layout};

const RED: Color = Color([0xff, 0x3b, 0x3b]);
const WHITE: Color = Color([0xff; 3]);
/// The rings round a misplaced prop, from the outside in. Red alone is lost on brick.
const ALARM: [Color; 4] = [WHITE, RED, RED, WHITE];

#[derive(Default)]
pub struct Placer {
    drag: Drag,
    /// With its shift when it was taken.
    held: Option<(usize, Point)>,
}

fn id_of(movable: usize) -> Id {
    Id::unique(("movable", movable))
}

fn moved(point: Point, by: Vec2) -> Point {
    Point::new(point.x + by.x.round() as i32, point.y + by.y.round() as i32)
}

fn paint_alarm(ui: &Ui, place: Rect) {
    for (depth, color) in ALARM.into_iter().enumerate() {
        Canvas::new(ui).ring(place.expand(Bevel::WIDTH - depth as f32), color, color);
    }
}

impl Placer {
    pub fn show(&mut self, ui: &mut Ui, form: &mut Form, whole: Rect, room: SceneId, can_crop: bool) {
        let layout = Layout::of(whole);
        let locale = form.locale;
        let id = &form.story[room].id;
        let tableau = form.art.room(ui, form.draft, form.story, room);
        let view = layout.view;
        let plan = &mut form.draft.gift.plan;
        let pointed = self.follow_pointer(ui, tableau, plan, view);
        Canvas::new(ui).bevel(view.expand(Bevel::WIDTH), Bevel::Sunken);
        tableau.paint(ui, view, plan);

        let is_here = |it: &&Complaint| it.misplaced.as_ref().is_some_and(|it| it.scene == *id);
        let complaints = Vec::from_iter(form.complaints.iter().filter(is_here));
        let mut chosen = pointed;
        let mut alarms = Vec::new();
        for (number, movable) in tableau.movables.iter().enumerate() {
            let place = place_rect(view.min, tableau.bounds(plan, number));
            let response = ui.interact(place, id_of(number), Sense::focusable_noninteractive());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, form.words.prop(id, &movable.id)));
            if let Some(by) = nudge(ui, &response) {
                tableau.place(plan, number, moved(tableau.shift(plan, number), by));
            }
            chosen = chosen.or(response.has_focus().then_some(number));
            if complaints.iter().filter_map(|it| it.misplaced.as_ref()).any(|it| it.prop == movable.id) {
                alarms.push(place);
            } else if response.has_focus() || pointed == Some(number) {
                outline(ui, place, CHOSEN);
            } else {
                Canvas::new(ui).ring(place, EDGE, EDGE);
                Canvas::new(ui).focus_line(place, CHOSEN);
            }
        }
        alarms.into_iter().for_each(|place| paint_alarm(ui, place));
        let chosen = chosen.map(|number| form.words.prop(id, &tableau.movables[number].id));

        let mut rows = Rows(layout.panel);
        write(ui, rows.top(2.0 * LINE + GAP), Label::new(form.words.subject(locale, id)).bold());
        write(ui, rows.top(3.0 * LINE), Label::new(chosen.unwrap_or_default()).lines(3));
        let done = Button::new(locale.text("maker-done")).default();
        form.button(ui, rows.bottom(BUTTON_HEIGHT), done, Wish::Leave);
        let has_moved = form.draft.gift.plan.props.contains_key(id);
        for (key, is_enabled, wish) in [
            ("maker-crop-again", can_crop, Wish::CropAgain),
            ("maker-other-photo", true, Wish::ChoosePhoto(id.clone())),
            ("maker-put-back", has_moved, Wish::PutBack),
        ] {
            let place = rows.top(BUTTON_HEIGHT);
            rows.top(GAP);
            form.button(ui, place, Button::new(locale.text(key)).enabled(is_enabled), wish);
        }
        match complaints.first() {
            Some(complaint) => warn(ui, layout.strip, &complaint.text),
            None => drop(write(ui, layout.strip, Label::new(locale.text("maker-place-help")))),
        }
        if pressed(ui, Key::Escape) {
            form.wish = Some(Wish::Leave);
        }
    }

    /// Returns the prop that it holds or is over.
    fn follow_pointer(&mut self, ui: &Ui, tableau: &Tableau, plan: &mut Plan, view: Rect) -> Option<usize> {
        let at = |plan: &Plan, pos: Pos2| tableau.movable_at(plan, moved(Point::default(), (pos - view.min).floor()));
        for gesture in self.drag.follow(ui, view) {
            match (gesture, self.held) {
                (Gesture::Press(pos), _) => {
                    self.held = at(plan, pos).map(|movable| (movable, tableau.shift(plan, movable)));
                    self.held.iter().for_each(|it| ui.memory_mut(|memory| memory.request_focus(id_of(it.0))));
                }
                (Gesture::Pull(by), Some((movable, from))) => tableau.place(plan, movable, moved(from, by)),
                (Gesture::Pull(_), None) => {}
            }
        }
        self.held.take_if(|_| !self.drag.is_held());
        let pointer = ui.pointer_hover_pos().filter(|_| ui.rect_contains_pointer(view));
        let pointed = self.held.map(|(movable, _)| movable).or_else(|| at(plan, pointer?));
        pointed.inspect(|_| ui.set_cursor_icon(CursorIcon::Move))
    }
}
