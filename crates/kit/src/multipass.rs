//! Saves painting the two more passes that egui runs after each key or click, which is slow under software OpenGL.

use std::num::NonZeroUsize;

use egui::{Context, Event};

/// A press takes four passes: its own, one that shows its outcome, and egui's two.
const PASSES_PER_PRESS: NonZeroUsize = NonZeroUsize::new(4).expect("4 is not 0");

/// Runs all the passes that follow a key or a click at once, so that only the last is painted. Call it in every pass.
pub fn settle_before_painting(ctx: &Context) {
    ctx.options_mut(|options| options.max_passes = PASSES_PER_PRESS);
    let is_press = |event: &Event| matches!(event, Event::Key { .. } | Event::PointerButton { .. });
    if (1..PASSES_PER_PRESS.get() - 1).contains(&ctx.current_pass_index())
        || ctx.input(|input| input.events.iter().any(is_press))
    {
        ctx.request_discard("settling");
    }
}
