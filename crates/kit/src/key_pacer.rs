//! egui hands a whole frame's keys to whichever control has the focus, so on a slow frame what follows Enter or Tab
//! would be lost or land in the wrong place. This deals them out one step to a pass.

use std::collections::VecDeque;

use egui::{Context, Event, Id, ImeEvent, Key, Plugin, RawInput, Ui};

/// Call it in any pass. It also withholds the Enter or Escape that ends an input method's composition.
pub fn pace_keys(ctx: &Context) {
    ctx.plugin_or_default::<KeyPacer>();
}

#[derive(Default)]
struct KeyPacer {
    waiting: VecDeque<Event>,
    is_composing: bool,
    last_preedit: String,
    focused: Option<Id>,
    /// A control claims the arrows and Escape only in its second pass with the focus, so keys wait for that.
    focus_is_new: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Typing,
    /// A run of these shares a pass, so that a held key builds up no backlog.
    Moving(Key),
    Alone,
}

fn step_of(event: &Event) -> Option<Step> {
    match event {
        Event::Text(_) | Event::Ime(_) => Some(Step::Typing),
        Event::Paste(_) => Some(Step::Alone),
        Event::Key { key, pressed: true, modifiers, .. } => Some(match key {
            _ if modifiers.command || modifiers.alt => Step::Alone,
            Key::Enter | Key::Tab | Key::Escape | Key::F2 | Key::Delete | Key::Home | Key::End => Step::Alone,
            Key::ArrowUp | Key::ArrowDown | Key::PageUp | Key::PageDown => Step::Moving(*key),
            _ => Step::Typing,
        }),
        _ => None,
    }
}

impl KeyPacer {
    fn receive(&mut self, events: Vec<Event>) {
        let mut just_committed = false;
        for event in events {
            match &event {
                Event::Ime(ImeEvent::Preedit { text, .. }) => {
                    self.is_composing = !text.is_empty();
                    if self.is_composing {
                        self.last_preedit.clone_from(text);
                    }
                }
                Event::Ime(ImeEvent::Commit(text)) => {
                    let preedit = std::mem::take(&mut self.last_preedit);
                    // A dead key's accent is committed by the next letter, so an Enter after that is meant.
                    just_committed = preedit == *text || preedit.chars().count() > 1;
                    self.is_composing = false;
                }
                Event::Key { key: Key::Enter | Key::Escape, pressed: true, .. }
                    if std::mem::take(&mut just_committed) || self.is_composing =>
                {
                    continue;
                }
                Event::Text(_) | Event::WindowFocused(_) | Event::PointerButton { .. } => {
                    self.is_composing = false;
                    just_committed = false;
                }
                _ => {}
            }
            self.waiting.push_back(event);
        }
    }
}

impl Plugin for KeyPacer {
    fn debug_name(&self) -> &'static str {
        "key pacer"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.receive(std::mem::take(&mut input.events));
        let mut first = None;
        let mut starts_next_step =
            |step| self.focus_is_new || first.replace(step).is_some_and(|first| first != step || step == Step::Alone);
        let count = self.waiting.iter().take_while(|event| !step_of(event).is_some_and(&mut starts_next_step)).count();
        input.events.extend(self.waiting.drain(..count));
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let focused = ui.memory(|memory| memory.focused());
        self.focus_is_new = std::mem::replace(&mut self.focused, focused) != focused;
        if self.focus_is_new || !self.waiting.is_empty() {
            ui.request_repaint();
        }
    }
}
