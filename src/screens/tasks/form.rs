//! Shows the controls for a task's text, due date, repeat and priority, both for a new task and over a row being
//! edited.

use base::locale::{Locale, Message};
use chrono::Weekday;
use egui::{Key, Rect, Response, Ui};
use kit::{Button, Caret, Checkbox, DropDown, Font, Label, TextField};

use super::{
    TaskContext,
    draft::{RepeatKind, TaskDraft, TaskDraftError, TaskField},
    due_choices,
    keys::consume_key,
    layout::{LINE, LINE_GAP, RectCutter, caption, centered_band, section},
};
use crate::{
    companion::tasks::{Due, Priority, TaskPlan},
    task_text::describe_due,
};

const DUE_WIDTH: f32 = 108.0;
const REPEAT_WIDTH: f32 = 120.0;
const PRIORITY_WIDTH: f32 = 80.0;
const BUTTON_WIDTH: f32 = 75.0;

const REPEAT_KINDS: [(RepeatKind, &str); 5] = [
    (RepeatKind::Once, "tasks-once"),
    (RepeatKind::Daily, "tasks-daily"),
    (RepeatKind::Weekdays, "tasks-weekdays"),
    (RepeatKind::EveryDays, "tasks-every-days"),
    (RepeatKind::Monthly, "tasks-monthly"),
];

const PRIORITIES: [(Option<Priority>, &str); 4] = [
    (None, "tasks-priority-none"),
    (Some(Priority::HIGH), "tasks-priority-high"),
    (Some(Priority::MEDIUM), "tasks-priority-medium"),
    (Some(Priority::LOW), "tasks-priority-low"),
];

const WEEKDAYS: [(Weekday, &str); 7] = [
    (Weekday::Mon, "tasks-mon"),
    (Weekday::Tue, "tasks-tue"),
    (Weekday::Wed, "tasks-wed"),
    (Weekday::Thu, "tasks-thu"),
    (Weekday::Fri, "tasks-fri"),
    (Weekday::Sat, "tasks-sat"),
    (Weekday::Sun, "tasks-sun"),
];

/// Returns the priority's place in the drop-down. Every letter after C is low too.
fn priority_index(priority: Option<Priority>) -> usize {
    PRIORITIES.iter().position(|choice| choice.0 == priority).unwrap_or(PRIORITIES.len() - 1)
}

pub fn priority_name(priority: Priority, locale: &Locale) -> String {
    locale.text(PRIORITIES[priority_index(Some(priority))].1)
}

/// Says whether a task form adds a new task or edits one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FormPurpose {
    Add,
    Edit,
}

/// Says how the user has ended a task form.
pub enum FormResult {
    Submitted(TaskPlan),
    Cancelled,
}

/// Shows the fields in which a task is typed.
pub struct TaskForm {
    pub draft: TaskDraft,
    /// This field gets the focus in the next pass.
    pub focus: Option<TaskField>,
    pub text_has_focus: bool,
    due_has_focus: bool,
    due_needs_a_line: bool,
    purpose: FormPurpose,
}

impl TaskForm {
    pub fn new(purpose: FormPurpose, draft: TaskDraft) -> Self {
        Self {
            draft,
            focus: Some(TaskField::Text),
            text_has_focus: false,
            due_has_focus: false,
            due_needs_a_line: false,
            purpose,
        }
    }

    pub fn height(&self) -> f32 {
        let repeat_needs_a_line = matches!(self.draft.repeat_kind, RepeatKind::Weekdays | RepeatKind::EveryDays);
        (2.0 + f32::from(repeat_needs_a_line) + f32::from(self.due_needs_a_line)) * (LINE + LINE_GAP) - LINE_GAP
    }

    /// Returns the plan, unless a field is not valid. That field then gets the focus.
    pub fn submit(&mut self, context: TaskContext) -> Option<TaskPlan> {
        let plan = self.draft.plan(context);
        self.focus = plan.as_ref().err().copied();
        plan.ok()
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, context: TaskContext) -> Option<FormResult> {
        let locale = context.locale;
        let (name, confirm) = match self.purpose {
            FormPurpose::Add => (locale.text("tasks-new"), locale.text("tasks-add")),
            FormPurpose::Edit => (locale.text("tasks-edit-text"), locale.text("ok")),
        };
        let ui = &mut section(ui, if self.purpose == FormPurpose::Add { "new task" } else { "editor" }, rect);
        let mut lines = RectCutter(rect);
        let height = self.height();
        let mut first = lines.top(LINE);
        let mut second = lines.top(LINE);
        let mut third = lines.top(LINE);
        let due_name = locale.text("tasks-due");
        let repeat_name = locale.text("tasks-repeat");
        let caption_width = Font::Regular.width(ui, &name).max(Font::Regular.width(ui, &repeat_name));
        let focus = self.focus.take();
        let field = |ui: &mut Ui, place: Rect, name: &str, text: &mut String, which: TaskField| {
            let caret = (focus == Some(which)).then_some(Caret::AtEnd);
            ui.place(place, TextField::new(name, text).keep_focus().take_focus(caret))
        };

        let confirm_place = first.right(BUTTON_WIDTH);
        let due_place = first.right(DUE_WIDTH);
        caption(ui, first.left(caption_width), &name);
        first.caption_right(ui, &due_name);
        let text = field(ui, first.0, &name, &mut self.draft.text, TaskField::Text);
        if self.due_has_focus
            && let Ok(readings) = self.draft.due_readings(context)
            && readings.len() > 1
        {
            due_choices::handle_arrow_keys(ui, &mut self.draft.chosen_reading, readings.len());
        }
        let due = field(ui, due_place, &due_name, &mut self.draft.due, TaskField::Due);
        self.text_has_focus = text.has_focus();
        self.due_has_focus = due.has_focus();
        if due.changed() {
            self.draft.chosen_reading = 0;
        }

        caption(ui, second.left(caption_width), &repeat_name);
        self.choices(ui, &mut second, &repeat_name, locale);
        // The seven days need the whole line.
        if self.draft.repeat_kind != RepeatKind::Weekdays {
            third.left(caption_width);
        }
        let mut details = section(ui, &format!("repeat of {name}"), third.0);
        let gap = match self.draft.repeat_kind {
            RepeatKind::Weekdays => {
                self.weekdays(&mut details, &mut third, locale);
                None
            }
            RepeatKind::EveryDays => {
                let gap_name = locale.text("tasks-gap");
                third.caption_left(&mut details, &gap_name);
                let gap =
                    field(&mut details, third.left(48.0), &gap_name, &mut self.draft.interval_days, TaskField::Repeat);
                Some(gap)
            }
            RepeatKind::Once | RepeatKind::Daily | RepeatKind::Monthly => None,
        };
        if let Err(problem) = self.draft.repeat() {
            details.place(
                centered_band(third.0, 16.0),
                Label::new(locale.say(&Message::from(problem))).warning().truncate(),
            );
        }
        drop(details);

        let confirmed = ui.place(confirm_place, Button::new(confirm)).clicked();
        let is_editor = self.purpose == FormPurpose::Edit;
        let cancelled = is_editor
            && (ui.place(second.right(BUTTON_WIDTH), Button::new(locale.text("cancel"))).clicked()
                || consume_key(ui, Key::Escape));
        let own_line = RectCutter(rect).bottom(LINE).0;
        let places = DuePlaces { beside: second.0, field_left: due_place.left(), own_line };
        let due_readings = self.draft.due_readings(context);
        let had_a_line = self.due_needs_a_line;
        self.explain_due(ui, places, &due_readings, context);
        let mut is_choosing = false;
        if let Ok(offered @ [_, _, ..]) = due_readings.as_deref() {
            self.due_needs_a_line = true;
            if had_a_line {
                let ui = &mut section(ui, &format!("readings of {name}"), own_line);
                is_choosing = due_choices::offer(ui, own_line, offered, &mut self.draft.chosen_reading, context);
            }
        }

        let is_typing = is_choosing || [&text, &due].into_iter().chain(&gap).any(Response::has_focus);
        let submitted = confirmed || is_typing && consume_key(ui, Key::Enter);
        if submitted || self.height() != height {
            ui.request_repaint();
        }
        match (cancelled, submitted) {
            (true, _) => Some(FormResult::Cancelled),
            (false, true) => self.submit(context).map(FormResult::Submitted),
            (false, false) => None,
        }
    }

    fn choices(&mut self, ui: &mut Ui, line: &mut RectCutter, repeat_name: &str, locale: &Locale) {
        let mut repeat_kind = REPEAT_KINDS.iter().position(|choice| choice.0 == self.draft.repeat_kind).unwrap_or(0);
        let repeat_kinds = REPEAT_KINDS.map(|choice| locale.text(choice.1));
        ui.place(
            line.left(REPEAT_WIDTH),
            DropDown::new(repeat_name, &mut repeat_kind, &repeat_kinds).width(REPEAT_WIDTH),
        );
        self.draft.repeat_kind = REPEAT_KINDS[repeat_kind].0;

        let name = locale.text("tasks-priority");
        let mut priority = priority_index(self.draft.priority);
        let priorities = PRIORITIES.map(|choice| locale.text(choice.1));
        line.caption_left(ui, &name);
        let choice = DropDown::new(&name, &mut priority, &priorities).width(PRIORITY_WIDTH);
        if ui.place(line.left(PRIORITY_WIDTH), choice).changed() {
            self.draft.priority = PRIORITIES[priority].0;
        }
    }

    fn weekdays(&mut self, ui: &mut Ui, line: &mut RectCutter, locale: &Locale) {
        for (day, key) in WEEKDAYS {
            let name = locale.text(key);
            let mut is_chosen = self.draft.weekdays.contains(&day);
            let place = centered_band(line.left(Checkbox::width(ui, &name) + 4.0), 16.0);
            if ui.place(place, Checkbox::new(&mut is_chosen, name)).changed() {
                self.draft.toggle_weekday(day);
                ui.request_repaint();
            }
        }
    }

    /// Shows how the due date was understood. The text goes in `beside`, from `field_left` on where that leaves room,
    /// or in `own_line` if it is too long.
    fn explain_due(
        &mut self,
        ui: &mut Ui,
        places: DuePlaces,
        due: &Result<Vec<Due>, TaskDraftError>,
        context: TaskContext,
    ) {
        let locale = context.locale;
        let (text, font) = match due.as_deref() {
            Ok([]) => (locale.text("tasks-due-examples"), Font::Small),
            Ok([due]) => (describe_due(*due, context.today.now, locale), Font::Bold),
            Ok(_) => (locale.text("tasks-due-keys"), Font::Small),
            Err(problem) => (locale.say(&Message::from(problem.clone())), Font::Small),
        };
        let mut label = if font == Font::Bold { Label::new(&text).bold() } else { Label::new(&text).small() };
        if due.is_err() {
            label = label.warning();
        }
        let mut room = places.beside.expand2(egui::vec2(0.0, LINE_GAP - 1.0));
        room.min.x = places.field_left.min(room.right() - font.width(ui, &text)).max(room.left());
        let height = font.wrapped(ui, &text, room.width()).size().y.ceil();
        self.due_needs_a_line = height > room.height();
        if self.due_needs_a_line {
            ui.place(centered_band(places.own_line, 13.0), label.truncate());
        } else {
            ui.place(centered_band(room, height), label.wrap());
        }
    }
}

/// Holds the places where the explanation of the due date may go.
struct DuePlaces {
    beside: Rect,
    field_left: f32,
    own_line: Rect,
}
