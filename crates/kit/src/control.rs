//! Helps the controls to take space, focus and keys in the same way.

use egui::{EventFilter, FocusDirection, Id, Key, Modifiers, Response, Sense, Ui, Vec2};

use crate::pixels::snap_to_pixels;

/// Takes space for a control in the layout, on whole UI pixels, and returns its response.
pub fn allocate(ui: &mut Ui, size: Vec2, sense: Sense) -> Response {
    let (id, rect) = ui.allocate_space(size.ceil());
    ui.interact(snap_to_pixels(rect), id, sense)
}

/// Returns whether the primary button went down on the control in this pass.
pub fn just_pressed(response: &Response) -> bool {
    response.enabled()
        && response.ctx.input(|input| input.pointer.primary_pressed())
        && (response.is_pointer_button_down_on() || response.clicked() || response.drag_stopped())
}

/// Returns whether the pointer holds the control down, and has not slid off it.
pub fn is_held_by_pointer(response: &Response) -> bool {
    response.enabled()
        && response.is_pointer_button_down_on()
        && response.contains_pointer()
        && response.ctx.input(|input| input.pointer.primary_down())
}

/// Returns whether the pointer or the space bar holds the control down.
pub fn is_held_down(response: &Response) -> bool {
    is_held_by_pointer(response) || response.has_focus() && response.ctx.input(|input| input.key_down(Key::Space))
}

/// Gives the control the focus when it is pressed, and stops Escape from taking it away as it would in egui.
pub fn manage_focus(response: &Response) {
    if just_pressed(response) {
        response.request_focus();
    }
    let filter = EventFilter { escape: true, ..Default::default() };
    response.ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
}

/// Counts this pass's presses of `key`, and hides them from later controls and from egui's moving of the focus.
pub fn take_key(ui: &Ui, key: Key) -> usize {
    let presses = ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
    if presses > 0 {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    }
    presses
}

/// Returns the index that the arrows, the page keys, Home and End lead to from `index`, or `None` if none was pressed.
/// The list has `count` items, and stops at its ends.
pub fn index_after_keys(ui: &Ui, index: Option<usize>, count: usize, page: usize) -> Option<usize> {
    let last = count.checked_sub(1)?;
    let steps = |line: Key, other_line: Key, page_key: Key, end: Key| {
        take_key(ui, line) + take_key(ui, other_line) + take_key(ui, page_key) * page + take_key(ui, end) * count
    };
    let back = steps(Key::ArrowUp, Key::ArrowLeft, Key::PageUp, Key::Home);
    let forward = steps(Key::ArrowDown, Key::ArrowRight, Key::PageDown, Key::End);
    (back + forward > 0)
        .then(|| index.map_or(forward.saturating_sub(1), |at| at + forward).saturating_sub(back).min(last))
}

/// Lets only the chosen one of a set of choices take the focus, so that a set such as radio buttons is one Tab stop.
pub fn choice_sense(chosen: bool) -> Sense {
    if chosen { Sense::click() } else { Sense::CLICK }
}

/// Lets clicks and arrows change which of `choices` is chosen, with the focus following. Returns whether it changed.
pub fn update_choice(ui: &Ui, choices: &[Response], chosen: &mut usize) -> bool {
    let mut picked = choices.iter().position(Response::clicked);
    if let Some(index) = choices.iter().position(Response::has_focus) {
        manage_focus(&choices[index]);
        leave_enter_to_default_button(&choices[index]);
        let count = choices.len();
        let forward = take_key(ui, Key::ArrowRight) + take_key(ui, Key::ArrowDown);
        let back = take_key(ui, Key::ArrowLeft) + take_key(ui, Key::ArrowUp);
        if forward != back {
            picked = Some((index + forward + back * (count - 1)) % count);
        }
        picked = index_after_keys(ui, Some(index), count, 1).or(picked);
    }
    let Some(index) = picked else { return false };
    choices[index].request_focus();
    std::mem::replace(chosen, index) != index
}

/// Remembers the last control that had the focus and no use for Enter.
#[derive(Clone, Copy, PartialEq)]
struct IgnoresEnter(Id);

/// Declares that this control has no use for Enter, so that the key presses the default button while it has the focus.
pub fn leave_enter_to_default_button(response: &Response) {
    if response.has_focus() {
        response.ctx.data_mut(|data| data.insert_temp(Id::NULL, IgnoresEnter(response.id)));
    }
}

/// Returns whether Enter is free: no modal box blocks `ui`, and no focused control has a use for the key.
pub fn enter_goes_to_default_button(ui: &Ui) -> bool {
    ui.memory(|memory| {
        memory.allows_interaction(ui.layer_id())
            && memory.focused().is_none_or(|id| memory.data.get_temp(Id::NULL) == Some(IgnoresEnter(id)))
    })
}
