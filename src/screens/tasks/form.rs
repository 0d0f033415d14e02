//! The controls for a task's text, due date, repeat and priority, both for a new task and over a row being edited.

use base::locale::{Locale, Message};
use chrono::Weekday;
use egui::{Event, Key, Modifiers, Rect, Response, Ui};
use kit::{Button, Caret, Checkbox, DropDown, Font, Label, TextField};

use super::{
    View,
    draft::{Draft, Field, Rhythm},
    readings,
    strip::{LINE, LINE_GAP, Strip, caption, middle, section},
};
use crate::{
    companion::tasks::{Due, Plan, Priority},
    task_text::describe_due,
};

const DUE_WIDTH: f32 = 124.0;
const REPEAT_WIDTH: f32 = 120.0;
const PRIORITY_WIDTH: f32 = 80.0;
const BUTTON_WIDTH: f32 = 75.0;

const RHYTHMS: [(Rhythm, &str); 5] = [
    (Rhythm::Once, "tasks-once"),
    (Rhythm::Daily, "tasks-daily"),
    (Rhythm::Weekdays, "tasks-weekdays"),
    (Rhythm::EveryDays, "tasks-every-days"),
    (Rhythm::Monthly, "tasks-monthly"),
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

/// Every letter after C is low too.
fn priority_index(priority: Option<Priority>) -> usize {
    PRIORITIES.iter().position(|choice| choice.0 == priority).unwrap_or(PRIORITIES.len() - 1)
}

pub fn priority_name(priority: Priority, locale: &Locale) -> String {
    locale.text(PRIORITIES[priority_index(Some(priority))].1)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Add,
    Edit,
}

pub enum Verdict {
    Submitted(Plan),
    Cancelled,
}

pub struct Form {
    pub draft: Draft,
    /// The field that gets the focus in the next pass.
    pub focus: Option<Field>,
    pub text_has_focus: bool,
    due_has_focus: bool,
    due_needs_a_line: bool,
    purpose: Purpose,
}

impl Form {
    pub fn new(purpose: Purpose, draft: Draft) -> Self {
        Self {
            draft,
            focus: Some(Field::Text),
            text_has_focus: false,
            due_has_focus: false,
            due_needs_a_line: false,
            purpose,
        }
    }

    pub fn height(&self) -> f32 {
        let repeat_needs_a_line = matches!(self.draft.rhythm, Rhythm::Weekdays | Rhythm::EveryDays);
        (2.0 + f32::from(repeat_needs_a_line) + f32::from(self.due_needs_a_line)) * (LINE + LINE_GAP) - LINE_GAP
    }

    /// The plan, unless a field needs mending; that field then gets the focus.
    pub fn submit(&mut self, view: View) -> Option<Plan> {
        let plan = self.draft.plan(view);
        self.focus = plan.as_ref().err().copied();
        plan.ok()
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, view: View) -> Option<Verdict> {
        let locale = view.locale;
        let (name, confirm) = match self.purpose {
            Purpose::Add => (locale.text("tasks-new"), locale.text("tasks-add")),
            Purpose::Edit => (locale.text("tasks-edit-text"), locale.text("ok")),
        };
        let ui = &mut section(ui, if self.purpose == Purpose::Add { "new task" } else { "editor" }, rect);
        let mut lines = Strip(rect);
        let height = self.height();
        let mut first = lines.top(LINE);
        let mut second = lines.top(LINE);
        let mut third = lines.top(LINE);
        let due_name = locale.text("tasks-due");
        let repeat_name = locale.text("tasks-repeat");
        let caption_width = Font::Regular.width(ui, &name).max(Font::Regular.width(ui, &repeat_name));
        let focus = self.focus.take();
        let field = |ui: &mut Ui, place: Rect, name: &str, text: &mut String, which: Field| {
            let caret = (focus == Some(which)).then_some(Caret::AtEnd);
            ui.place(place, TextField::new(name, text).keep_focus().take_focus(caret))
        };

        let confirm_place = first.right(BUTTON_WIDTH);
        let due_place = first.right(DUE_WIDTH);
        caption(ui, first.left(caption_width), &name);
        first.caption_right(ui, &due_name);
        let text = field(ui, first.0, &name, &mut self.draft.text, Field::Text);
        if self.due_has_focus
            && let Ok(readings) = self.draft.due_readings(view)
            && readings.len() > 1
        {
            readings::follow_arrows(ui, &mut self.draft.chosen_reading, readings.len());
        }
        let due = field(ui, due_place, &due_name, &mut self.draft.due, Field::Due);
        self.text_has_focus = text.has_focus();
        self.due_has_focus = due.has_focus();
        if due.changed() {
            self.draft.chosen_reading = 0;
        }

        caption(ui, second.left(caption_width), &repeat_name);
        self.choices(ui, &mut second, &repeat_name, locale);
        third.left(caption_width);
        let mut details = section(ui, &format!("repeat of {name}"), third.0);
        let gap = match self.draft.rhythm {
            Rhythm::Weekdays => {
                self.weekdays(&mut details, &mut third, locale);
                None
            }
            Rhythm::EveryDays => {
                let gap_name = locale.text("tasks-gap");
                third.caption_left(&mut details, &gap_name);
                let gap = field(&mut details, third.left(48.0), &gap_name, &mut self.draft.gap, Field::Repeat);
                Some(gap)
            }
            Rhythm::Once | Rhythm::Daily | Rhythm::Monthly => None,
        };
        if let Err(problem) = self.draft.repeat() {
            details.place(middle(third.0, 16.0), Label::new(locale.say(&problem)).warning().truncate());
        }
        drop(details);

        let confirmed = ui.place(confirm_place, Button::new(confirm)).clicked();
        let is_editor = self.purpose == Purpose::Edit;
        let cancelled = is_editor
            && (ui.place(second.right(BUTTON_WIDTH), Button::new(locale.text("cancel"))).clicked()
                || take(ui, Key::Escape));
        let own_line = Strip(rect).bottom(LINE).0;
        let places = DuePlaces { beside: second.0, field_left: due_place.left(), own_line };
        let due_readings = self.draft.due_readings(view);
        let had_a_line = self.due_needs_a_line;
        self.explain_due(ui, places, &due_readings, view);
        let mut is_choosing = false;
        if let Ok(offered @ [_, _, ..]) = due_readings.as_deref() {
            self.due_needs_a_line = true;
            if had_a_line {
                let ui = &mut section(ui, &format!("readings of {name}"), own_line);
                is_choosing = readings::offer(ui, own_line, offered, &mut self.draft.chosen_reading, view);
            }
        }

        let is_typing = is_choosing || [&text, &due].into_iter().chain(&gap).any(Response::has_focus);
        let submitted = confirmed || is_typing && take(ui, Key::Enter);
        if submitted || self.height() != height {
            ui.request_repaint();
        }
        match (cancelled, submitted) {
            (true, _) => Some(Verdict::Cancelled),
            (false, true) => self.submit(view).map(Verdict::Submitted),
            (false, false) => None,
        }
    }

    fn choices(&mut self, ui: &mut Ui, line: &mut Strip, repeat_name: &str, locale: &Locale) {
        let mut rhythm = RHYTHMS.iter().position(|choice| choice.0 == self.draft.rhythm).unwrap_or(0);
        let rhythms = RHYTHMS.map(|choice| locale.text(choice.1));
        ui.place(line.left(REPEAT_WIDTH), DropDown::new(repeat_name, &mut rhythm, &rhythms).width(REPEAT_WIDTH));
        self.draft.rhythm = RHYTHMS[rhythm].0;

        let name = locale.text("tasks-priority");
        let mut priority = priority_index(self.draft.priority);
        let priorities = PRIORITIES.map(|choice| locale.text(choice.1));
        line.caption_left(ui, &name);
        let choice = DropDown::new(&name, &mut priority, &priorities).width(PRIORITY_WIDTH);
        if ui.place(line.left(PRIORITY_WIDTH), choice).changed() {
            self.draft.priority = PRIORITIES[priority].0;
        }
    }

    fn weekdays(&mut self, ui: &mut Ui, line: &mut Strip, locale: &Locale) {
        for (day, key) in WEEKDAYS {
            let name = locale.text(key);
            let mut is_chosen = self.draft.weekdays.contains(&day);
            let place = middle(line.left(Checkbox::width(ui, &name) + 4.0), 16.0);
            if ui.place(place, Checkbox::new(&mut is_chosen, name)).changed() {
                self.draft.toggle_weekday(day);
                ui.request_repaint();
            }
        }
    }

    /// In `beside`, and from `field_left` on where that leaves room. What is too long for it goes in `own_line`.
    fn explain_due(&mut self, ui: &mut Ui, places: DuePlaces, due: &Result<Vec<Due>, Message>, view: View) {
        let locale = view.locale;
        let (text, font) = match due.as_deref() {
            Ok([]) => (locale.text("tasks-due-examples"), Font::Small),
            Ok([due]) => (describe_due(*due, view.today.now, locale), Font::Bold),
            Ok(_) => (locale.text("tasks-due-keys"), Font::Small),
            Err(problem) => (locale.say(problem), Font::Small),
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
            ui.place(middle(places.own_line, 13.0), label.truncate());
        } else {
            ui.place(middle(room, height), label.wrap());
        }
    }
}

/// Where the reading of the due date may go.
struct DuePlaces {
    beside: Rect,
    field_left: f32,
    own_line: Rect,
}

/// A plain press of `key`, unless a message box is in the way.
pub fn take(ui: &Ui, key: Key) -> bool {
    take_with(ui, Modifiers::NONE, key)
}

/// Takes one press, and leaves any more to the control that gets the focus by it.
pub fn take_with(ui: &Ui, held: Modifiers, wanted: Key) -> bool {
    let is_wanted = |event: &Event| matches!(event, Event::Key { key, pressed: true, modifiers, .. } if *key == wanted && modifiers.matches_exact(held));
    ui.is_enabled()
        && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
        && ui
            .input_mut(|input| input.events.iter().position(is_wanted).map(|index| input.events.remove(index)))
            .is_some()
}
