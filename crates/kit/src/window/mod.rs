//! An ordinary window with a frame and title bar of our own.

pub(super) mod frame;
mod app;
pub(super) mod placement;
pub(super) mod title_bar;

use base::geometry::Rect;
use eframe::glow;
use egui::{Context, FullOutput, IconData, Ui};

use crate::theme::Colors;
pub use app::run_window;

/// What a window shows. Everything is asked again in each pass, so it may change at any time.
pub trait Screen {
    fn title(&self) -> String;

    fn button_names(&self) -> ButtonNames;

    fn colors(&self) -> Colors;

    /// Screen pixels per UI pixel. The host lowers it until the window fits the work area.
    fn scale(&self, monitor_size: [u32; 2], system_scale: f32) -> u32;

    /// Each monitor without its panels, which winit does not tell.
    fn work_areas(&self) -> &[Rect] {
        &[]
    }

    /// Runs before each [`Screen::ui`], and without it while the window is minimised.
    fn logic(&mut self, _ctx: &Context) {}

    /// Fills the window inside its frame and margin.
    fn ui(&mut self, ui: &mut Ui);

    /// Called once, before the first pass.
    fn meet_opengl(&mut self, _gl: &glow::Context) {}

    /// A last look at everything that the pass has painted.
    fn before_drawing(&mut self, _output: &mut FullOutput) {}
}

pub struct WindowSpec {
    /// Matches the window to its desktop entry.
    pub app_id: String,
    /// In UI pixels, frame included. A resizable window gets no smaller.
    pub size: [u32; 2],
    pub resizable: bool,
    /// 16 x 16, for the title bar.
    pub small_icon: IconData,
    /// For the task bar.
    pub large_icon: IconData,
}

/// What screen readers and tooltips call the buttons of the title bar.
#[derive(Clone, Debug)]
pub struct ButtonNames {
    pub minimize: String,
    pub maximize: String,
    pub restore: String,
    pub close: String,
}
