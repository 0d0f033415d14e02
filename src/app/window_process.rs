//! A window's own process. It shows what the pet sends, and sends commands back. It never writes the save.

use std::{
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        mpsc::{self, Receiver},
    },
    time::Duration,
};

use base::{
    geometry::Rect,
    locale::{Locale, Message},
    msg,
};
use desktop::opengl::{self, Copier};
use eframe::glow;
use egui::{Context, FullOutput, IconData, Ui, ViewportCommand};
use kit::{ButtonNames, MessageBox, WindowSpec, theme::Colors};

use super::{jukebox::Jukebox, open_event_loop, pet_connection::PetConnection, wire::Notice};
use crate::{
    command::{DesktopCommand, Presence, Refusal, Reply, Snapshot, Window},
    content::icon,
    crash,
    screens::{Page, page_for},
    store::Paths,
};

/// What other threads have for the window.
enum News {
    FromPet(Notice),
    /// A thread of this process has panicked.
    Problem(Message),
}

pub fn run(window: Window, paths: &Paths) -> Result<(), Message> {
    let event_loop = open_event_loop()?;
    let page = page_for(window, crate::clock::region());
    let leave = way_out(page.last_task());
    let (sender, news) = mpsc::channel();
    // macOS opens the windows of a program without a Dock icon behind the others.
    let _ = sender.send(News::FromPet(Notice::Raise));
    let context = Arc::new(OnceLock::<Context>::new());
    let painter = context.clone();
    let post = Arc::new(move |news| {
        let _ = sender.send(news);
        // With no delay egui would paint twice. This also lets a state and its reply share a frame.
        painter.get().inspect(|ctx| ctx.request_repaint_after(Duration::from_millis(1)));
    });
    let post_problem = post.clone();
    crash::on_survival(move |problem| post_problem(News::Problem(problem)));
    let without_pet = leave.clone();
    let hear = move |notice| match notice {
        Some(Notice::Reply { outcome: Ok(Reply::Noted), .. }) => {}
        Some(notice) => post(News::FromPet(notice)),
        // The pet has gone, and with it everything that this window could change.
        None => without_pet(),
    };
    let (pet, snapshot) = PetConnection::open(paths, window, hear).ok_or_else(|| msg!("not-running"))?;
    let at_logout = leave.clone();
    desktop::on_termination(move || at_logout());
    desktop::shutdown::on_lost_display(&event_loop, move || leave());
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
    let locale = crate::content::locale(snapshot.settings.language());
    let make = |ctx: &Context| {
        context.get_or_init(|| ctx.clone());
        ConnectedPage {
            pet: pet.clone(),
            news,
            page,
            snapshot,
            locale,
            refusal: None,
            has_told_of_the_disk: false,
            is_game: window.game().is_some_and(|(_, declared)| declared.button_label.is_some()),
            wants_room: window.game().is_some(),
            presence: None,
            jukebox: Jukebox::default(),
            copier: None,
        }
    };
    let shown = kit::run_window(event_loop, spec, make).map_err(|_| msg!("display-no-opengl"));
    pet.wait_for_replies();
    shown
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
        desktop::shutdown::exit_at_once();
    })
}

struct ConnectedPage {
    page: Box<dyn Page>,
    snapshot: Box<Snapshot>,
    locale: Locale,
    pet: Arc<PetConnection>,
    news: Receiver<News>,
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
            self.pet.send(DesktopCommand::Present(presence).into());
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
        for news in self.news.try_iter() {
            match news {
                News::FromPet(Notice::State(mut snapshot)) => {
                    snapshot.progress.tasks = std::mem::take(&mut self.snapshot.progress.tasks);
                    self.snapshot = snapshot;
                    self.page.snapshot_changed();
                }
                News::FromPet(Notice::Tasks(change)) => {
                    self.snapshot.progress.tasks.apply_change(*change);
                    self.page.snapshot_changed();
                }
                News::FromPet(Notice::Reply { outcome, .. }) => {
                    self.page.answered(&outcome);
                    let refusal = outcome.err().and_then(|refusal| match refusal {
                        Refusal::Unsaved(_) if std::mem::replace(&mut self.has_told_of_the_disk, true) => None,
                        Refusal::Unsaved(cause) => Some(msg!("change-unsaved", cause = self.locale.say(&cause))),
                        other => Some(other.message().clone()),
                    });
                    self.refusal = refusal.or(self.refusal.take());
                }
                News::Problem(problem) => self.refusal = Some(problem),
                News::FromPet(Notice::Raise) => {
                    self.pet.send(DesktopCommand::Raised.into());
                    ctx.send_viewport_cmd(ViewportCommand::Focus);
                }
            }
        }
        crate::content::switch_language(&mut self.locale, self.snapshot.settings.language());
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
            self.pet.send(command);
        }
        self.play_sounds(ui);
        self.tell_presence(ui);
        if self.is_game {
            kit::settle_before_painting(ui);
        }
        if let Some(refusal) = &self.refusal {
            let text = self.locale.say(refusal);
            let buttons = [self.locale.text("ok")];
            if MessageBox::new("PufferPet", &text, &buttons).show(ui).is_some() {
                self.refusal = None;
            }
        }
    }
}
