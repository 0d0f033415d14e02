//! egui follows each key or click with two more passes, and software OpenGL makes painting them dear.

use std::num::NonZeroUsize;

use egui::{Context, Event};

/// The input's own, one that shows its outcome, and egui's two.
const PASSES: NonZeroUsize = NonZeroUsize::new(4).expect("4 is not 0");

/// Call it in every pass. It runs them all at once, so that only the last is painted.
pub fn settle_before_painting(ctx: &Context) {
    ctx.options_mut(|options| options.max_passes = PASSES);
    let is_press = |event: &Event| matches!(event, Event::Key { .. } | Event::PointerButton { .. });
    if (1..PASSES.get() - 1).contains(&ctx.current_pass_index()) || ctx.input(|input| input.events.iter().any(is_press))
    {
        ctx.request_discard("settling");
    }
}
