//! Runs a screen in a native window with eframe.

use std::{cell::Cell, sync::Arc};

use eframe::{CreationContext, NativeOptions, UserEvent};
use egui::{
    ColorImage, Context, Event, FullOutput, Modifiers, PointerButton, Pos2, RawInput, TextureHandle, TextureOptions,
    Ui, ViewportBuilder, ViewportCommand, Visuals,
};
use winit::{dpi::PhysicalSize, event_loop::EventLoop, window::Window};

use super::{
    WindowContents, WindowSpec,
    frame::{FrameAction, WindowFrame},
    placement,
};
use crate::{color32, force_scale, install, scale::restore_ime_scale, set_colors};

/// Shows a screen as the root viewport of this process, until it is closed.
///
/// `ViewportCommand::Close` closes the window, and `ViewportCommand::Focus` raises it, even when minimised.
pub fn run_window<S: WindowContents>(
    event_loop: EventLoop<UserEvent>,
    spec: WindowSpec,
    make_screen: impl FnOnce(&Context) -> S,
) -> Result<(), eframe::Error> {
    let viewport = ViewportBuilder::default()
        .with_app_id(&spec.app_id)
        .with_decorations(false)
        .with_resizable(spec.resizable)
        .with_maximize_button(spec.resizable)
        // Without a first position, X11 window managers ignore the one that is set before the window shows.
        .with_position([0.0, 0.0])
        .with_inner_size(spec.size.map(|side| side as f32))
        .with_icon(spec.large_icon.clone());
    let options = NativeOptions { viewport, system_font_fallback: false, dithering: false, ..Default::default() };

    let started = Cell::new(false);
    let create = |creation: &CreationContext<'_>| {
        let app = WindowApp::new(creation, &spec, make_screen).ok_or("eframe made no native window")?;
        started.set(true);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    let mut app = eframe::create_native(&spec.app_id, options, Box::new(create), &event_loop);
    event_loop.run_app(&mut app)?;
    // On a borrowed event loop eframe keeps its own error to itself, and just stops.
    if started.get() { Ok(()) } else { Err(eframe::Error::AppCreation("could not open an OpenGL window".into())) }
}

/// This eframe app shows one screen inside our own frame, and keeps the native window's title and size in step with it.
struct WindowApp<'a, S> {
    screen: S,
    spec: &'a WindowSpec,
    window: Arc<Window>,
    icon: TextureHandle,
    title: String,
    /// This many screen pixels make one UI pixel.
    scale: u32,
    system_scale: f32,
    /// The window had this size, in UI pixels, when it was last painted.
    size: [u32; 2],
    /// The window manager has taken over a press that began here. egui will never see its release, so one is made up.
    unreleased_press: Option<Pos2>,
}

impl<'a, S: WindowContents> WindowApp<'a, S> {
    fn new(
        creation: &CreationContext<'_>,
        spec: &'a WindowSpec,
        make_screen: impl FnOnce(&Context) -> S,
    ) -> Option<Self> {
        let ctx = &creation.egui_ctx;
        let window = Arc::clone(creation.winit_window()?);
        install(ctx);
        let mut app = Self {
            screen: make_screen(ctx),
            spec,
            icon: ctx.load_texture("title icon", ColorImage::from(&spec.small_icon), TextureOptions::NEAREST),
            title: String::new(),
            scale: 1,
            system_scale: window.scale_factor() as f32,
            size: spec.size,
            unreleased_press: None,
            window,
        };
        creation.gl.iter().for_each(|gl| app.screen.on_opengl_ready(gl));
        app.sync_title_and_colors(ctx);
        app.scale = app.wanted_scale();
        app.set_minimum_size();
        let size = placement::resize_and_center(
            &app.window,
            spec.size.map(|side| side * app.scale),
            None,
            app.screen.work_areas(),
        );
        placement::wait_for_size(&app.window, size);
        Some(app)
    }

    /// Returns the scale that the screen asks for, lowered until the window fits its monitor.
    fn wanted_scale(&self) -> u32 {
        let Some(monitor) = placement::monitor_of(&self.window) else { return self.scale };
        let wanted =
            self.screen.scale([monitor.width as u32, monitor.height as u32], self.window.scale_factor() as f32);
        placement::fitting_scale(wanted, self.spec.size, placement::work_area_of(monitor, self.screen.work_areas()))
    }

    fn set_minimum_size(&self) {
        if self.spec.resizable {
            self.window
                .set_min_inner_size(Some(PhysicalSize::<u32>::from(self.spec.size.map(|side| side * self.scale))));
        }
    }

    fn sync_title_and_colors(&mut self, ctx: &Context) {
        set_colors(ctx, &self.screen.colors());
        let title = self.screen.title();
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    /// Resizes the window when the wanted scale changes. winit resizes a window when the system's scale changes, so
    /// that too calls for setting the size again.
    fn sync_scale(&mut self, ctx: &Context) {
        let wanted = (self.wanted_scale(), self.window.scale_factor() as f32);
        if wanted == (self.scale, self.system_scale) {
            return;
        }
        let center = placement::center_of(&self.window);
        (self.scale, self.system_scale) = wanted;
        self.set_minimum_size();
        if !self.window.is_maximized() {
            let size = [0, 1].map(|axis| self.size[axis].max(self.spec.size[axis]) * self.scale);
            placement::resize_and_center(&self.window, size, center, self.screen.work_areas());
        }
        ctx.request_repaint();
    }

    /// Has the native window carry out what the user asked of the frame.
    fn apply_frame_action(&mut self, ctx: &Context, action: FrameAction) {
        let handed_over = match action {
            FrameAction::Move => self.window.drag_window(),
            FrameAction::Resize(direction) => self.window.drag_resize_window(direction),
            FrameAction::Minimize => return self.window.set_minimized(true),
            FrameAction::ToggleMaximized => return self.window.set_maximized(!self.window.is_maximized()),
            FrameAction::Close => return ctx.send_viewport_cmd(ViewportCommand::Close),
        };
        if handed_over.is_ok() {
            self.unreleased_press = ctx.pointer_interact_pos();
            ctx.request_repaint();
        }
    }
}

impl<S: WindowContents> eframe::App for WindowApp<'_, S> {
    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        force_scale(input, self.scale);
        if let Some(pos) = self.unreleased_press.take() {
            let button = PointerButton::Primary;
            let modifiers = Modifiers::NONE;
            input.events.insert(0, Event::PointerButton { pos, button, pressed: false, modifiers });
        }
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.screen.logic(ctx);
        // eframe has already cleared this frame to the old face colour.
        if self.screen.colors() != crate::colors(ctx) {
            ctx.request_repaint();
        }
        self.sync_title_and_colors(ctx);
        // winit gives no focus to a minimised window.
        if ctx.viewport(|viewport| viewport.commands.contains(&ViewportCommand::Focus)) {
            self.window.set_minimized(false);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let active = ui.input(|input| input.focused);
        let maximized = ui.input(|input| input.viewport().maximized == Some(true));
        let frame = WindowFrame {
            title: &self.title,
            icon: Some(self.icon.id()),
            names: &self.screen.button_names(),
            resizable: self.spec.resizable,
            maximized,
            active,
        };
        if let Some(action) = frame.show_without_background(ui, |ui| self.screen.ui(ui)) {
            self.apply_frame_action(ui, action);
        }
        if self.spec.resizable && self.system_scale == self.window.scale_factor() as f32 {
            self.size = <[f32; 2]>::from(ui.content_rect().size()).map(|side| side as u32);
        }
        self.sync_scale(ui);
        if self.screen.colors() != crate::colors(ui) || self.screen.title() != self.title {
            ui.request_repaint();
        }
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        self.screen.before_drawing(output);
        restore_ime_scale(&mut output.platform_output, output.pixels_per_point, self.system_scale);
    }

    fn clear_color(&self, _: &Visuals) -> [f32; 4] {
        color32(self.screen.colors().face).to_normalized_gamma_f32()
    }
}
