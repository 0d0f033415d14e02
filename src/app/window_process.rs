//! A window's own process. It shows what the pet sends, and sends commands back. It never writes the save.

use std::{
    io,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

use eframe::glow;
use egui::{Context, FullOutput, IconData, Ui, ViewportCommand};

use super::{jukebox::Jukebox, open_event_loop, windows::Notice, wire};
use crate::{
    command::{Command, DesktopCommand, Presence, Refusal, Snapshot, Window},
    content::icon,
    crash,
    geometry::Rect,
    kit::{self, ButtonNames, MessageBox, WindowSpec},
    locale::{Locale, Message, msg},
    platform::{
        self,
        opengl::{self, Copier},
    },
    screens::{Page, page_for},
    theme::Colors,
};

pub fn run(window: Window) -> Result<(), Message> {
    let event_loop = open_event_loop()?;
    let Ok(Notice::State(snapshot)) = wire::receive(io::stdin().lock()) else { return Err(msg!("not-running")) };
    let page = page_for(window, crate::clock::region());
    let leave = way_out(page.last_task());
    let (at_logout, without_display) = (leave.clone(), leave.clone());
    platform::on_termination(move || at_logout());
    platform::ending::on_lost_display(&event_loop, move || without_display());
    let picture = |name| {
        let image = icon(name);
        IconData { width: image.width(), height: image.height(), rgba: image.into_raw() }
    };
    let spec = WindowSpec {
        app_id: "pufferpet".into(),
        size: page.size(),
        resizable: page.is_resizable(),
        small_icon: picture("app-16"),
        large_icon: picture("app-64"),
    };
    let locale = Locale::new(snapshot.settings.language());
    let make = |ctx: &Context| ConnectedPage {
        notices: listen(ctx.clone(), leave),
        page,
        snapshot,
        locale,
        refusal: None,
        has_told_of_the_disk: false,
        is_game: matches!(window, Window::Room | Window::Adventure),
        wants_room: window.wants_room(),
        presence: None,
        jukebox: Jukebox::default(),
        copier: None,
    };
    kit::run_window(event_loop, spec, make).map_err(|_| msg!("display-no-opengl"))
}

type WayOut = Arc<dyn Fn() + Send + Sync>;

/// At logout the pet, the display and a signal all end the process at once. The later ones wait for `last_task`.
fn way_out(last_task: Box<dyn FnOnce() + Send>) -> WayOut {
    let last_task = Mutex::new(Some(last_task));
    Arc::new(move || {
        let mut last_task = last_task.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(task) = last_task.take() {
            task();
        }
        platform::ending::exit_at_once();
    })
}

fn listen(ctx: Context, leave: WayOut) -> Receiver<Notice> {
    let (sender, notices) = mpsc::channel();
    // macOS opens the windows of a program without a Dock icon behind the others.
    let _ = sender.send(Notice::Raise);
    let (problems, waker) = (sender.clone(), ctx.clone());
    crash::on_survival(move |problem| {
        let _ = problems.send(Notice::Problem(problem));
        waker.request_repaint();
    });
    thread::spawn(move || {
        while wire::receive(io::stdin().lock()).is_ok_and(|notice| sender.send(notice).is_ok()) {
            // With no delay egui would paint twice. This also lets a state and its answer share a frame.
            ctx.request_repaint_after(Duration::from_millis(1));
        }
        // The pet has gone, and with it everything that this window could change.
        leave();
    });
    notices
}

struct ConnectedPage {
    page: Box<dyn Page>,
    snapshot: Box<Snapshot>,
    locale: Locale,
    notices: Receiver<Notice>,
    refusal: Option<Message>,
    /// A game saves after every move, and one box is enough.
    has_told_of_the_disk: bool,
    is_game: bool,
    wants_room: bool,
    /// As the pet last heard it.
    presence: Option<Presence>,
    jukebox: Jukebox,
    copier: Option<Copier>,
}

impl ConnectedPage {
    fn tell_presence(&mut self, ctx: &Context) {
        let size = (ctx.viewport_rect().size() * ctx.pixels_per_point()).round();
        let presence =
            Presence { size: [size.x as u32, size.y as u32], has_focus: ctx.input(|input| input.raw.focused) };
        if self.wants_room && self.presence.replace(presence) != Some(presence) {
            let _ = wire::send(io::stdout().lock(), &Command::from(DesktopCommand::Present(presence)));
        }
    }

    fn play_sounds(&mut self, ctx: &Context) {
        // Only the raw input is kept up to date while the window is minimised.
        let is_attended = ctx.input(|input| input.raw.focused && input.viewport().minimized != Some(true));
        self.jukebox.follow(self.page.tune(), &self.snapshot.settings, is_attended);
        for effect in self.page.take_sounds() {
            self.jukebox.play(effect);
        }
    }
}

impl kit::Screen for ConnectedPage {
    fn title(&self) -> String {
        self.page.title(&self.locale)
    }

    fn button_names(&self) -> ButtonNames {
        let locale = &self.locale;
        ButtonNames {
            minimize: locale.text("window-minimize"),
            maximize: locale.text("window-maximize"),
            restore: locale.text("window-restore"),
            close: locale.text("window-close"),
        }
    }

    fn colors(&self) -> Colors {
        self.snapshot.theme.colors
    }

    fn scale(&self, monitor_size: [u32; 2], system_scale: f32) -> u32 {
        self.snapshot.settings.ui_scale(monitor_size, system_scale)
    }

    fn work_areas(&self) -> &[Rect] {
        &self.snapshot.work_areas
    }

    fn logic(&mut self, ctx: &Context) {
        for notice in self.notices.try_iter() {
            match notice {
                Notice::State(snapshot) => {
                    // Freeing thousands of tasks would take a good part of this frame.
                    let old = std::mem::replace(&mut self.snapshot, snapshot);
                    let _ = thread::Builder::new().spawn(move || drop(old));
                    self.page.snapshot_changed();
                }
                Notice::Answer(outcome) => {
                    self.page.answered(&outcome);
                    let refusal = outcome.err().and_then(|refusal| match refusal {
                        Refusal::Unsaved(_) if std::mem::replace(&mut self.has_told_of_the_disk, true) => None,
                        Refusal::Unsaved(cause) => Some(msg!("change-unsaved", cause = self.locale.say(&cause))),
                        other => Some(other.message().clone()),
                    });
                    self.refusal = refusal.or(self.refusal.take());
                }
                Notice::Problem(problem) => self.refusal = Some(problem),
                Notice::Raise => {
                    let _ = wire::send(io::stdout().lock(), &Command::from(DesktopCommand::Raised));
                    ctx.send_viewport_cmd(ViewportCommand::Focus);
                }
            }
        }
        self.locale.switch_to(self.snapshot.settings.language());
        self.play_sounds(ctx);
        self.tell_presence(ctx);
    }

    fn meet_opengl(&mut self, gl: &glow::Context) {
        self.copier = Copier::if_it_helps(gl);
    }

    fn before_drawing(&mut self, output: &mut FullOutput) {
        opengl::clear_large_fills(&mut output.shapes);
        if let Some(copier) = &mut self.copier {
            copier.replace_paintings(output);
        }
    }

    fn ui(&mut self, ui: &mut Ui) {
        #[cfg(debug_assertions)]
        crash::rehearse("window");
        for command in self.page.show(ui, &self.snapshot, &self.locale, crate::clock::now()) {
            let _ = wire::send(io::stdout().lock(), &command);
        }
        self.play_sounds(ui);
        self.tell_presence(ui);
        if self.is_game {
            kit::settle_before_painting(ui);
        }
        if let Some(refusal) = &self.refusal {
            let (text, buttons) = (self.locale.say(refusal), [self.locale.text("ok")]);
            if MessageBox::new("PufferPet", &text, &buttons).show(ui).is_some() {
                self.refusal = None;
            }
        }
    }
}
