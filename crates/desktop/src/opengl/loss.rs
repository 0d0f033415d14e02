//! Notices that the OpenGL context has been lost, as it may be after sleep or a driver's reset.
//!
//! eframe does not ask for a context that reports its loss. So a loss shows as an error or a panic in eframe, or as
//! nothing at all but a blank window.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use eframe::glow::{self, HasContext};

const MARK: [u8; 4] = *b"fish";

static IS_LOST: AtomicBool = AtomicBool::new(false);

pub fn note_context_lost() {
    IS_LOST.store(true, Ordering::Relaxed);
}

pub fn is_context_lost() -> bool {
    IS_LOST.load(Ordering::Relaxed)
}

/// Call it before making a new context.
pub fn forget_lost_context() {
    IS_LOST.store(false, Ordering::Relaxed);
}

/// Keeps a mark in the context's memory, which a lost context cannot give back.
pub struct ContextWatch {
    gl: Arc<glow::Context>,
    buffer: glow::Buffer,
    #[cfg(debug_assertions)]
    resets_at_start: Option<Vec<u8>>,
}

impl ContextWatch {
    /// The context must be current. Returns `None` if it cannot read a buffer back, as OpenGL ES cannot.
    pub fn new(gl: &Arc<glow::Context>) -> Option<Self> {
        if gl.version().is_embedded {
            return None;
        }
        // SAFETY: the context is current, and egui binds its own buffer before it draws.
        let buffer = unsafe {
            let buffer = gl.create_buffer().ok()?;
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
            gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, &MARK, glow::STATIC_DRAW);
            buffer
        };
        let watch = Self {
            gl: gl.clone(),
            buffer,
            #[cfg(debug_assertions)]
            resets_at_start: pretended_resets(),
        };
        watch.has_mark().then_some(watch)
    }

    /// Notes a loss if there has been one. Call it with each frame, on the thread that paints.
    pub fn check(&self) {
        if !self.has_mark() {
            note_context_lost();
        }
    }

    fn has_mark(&self) -> bool {
        let mut found = [0; MARK.len()];
        // SAFETY: eframe leaves its context current, and the call writes no more than `found` holds.
        unsafe {
            self.gl.bind_buffer(glow::ARRAY_BUFFER, Some(self.buffer));
            #[cfg(debug_assertions)]
            if pretended_resets() != self.resets_at_start {
                self.gl.buffer_data_u8_slice(glow::ARRAY_BUFFER, &found, glow::STATIC_DRAW);
            }
            self.gl.get_buffer_sub_data(glow::ARRAY_BUFFER, 0, &mut found);
        }
        found == MARK
    }
}

/// A test wipes the mark by changing the file that `PUFFERPET_GL_RESETS` names.
#[cfg(debug_assertions)]
fn pretended_resets() -> Option<Vec<u8>> {
    std::fs::read(std::env::var_os("PUFFERPET_GL_RESETS")?).ok()
}
