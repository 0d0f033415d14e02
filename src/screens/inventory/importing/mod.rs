//! Importing from the inventory: choosing or dropping, waiting, and reading the report.

mod report;
#[cfg(test)]
mod tests;

use std::{
    collections::VecDeque,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use base::msg;
use egui::{Context, Ui, vec2};
use kit::{
    Closed, Dialog, Label, ProgressBar,
    game::{FileDialog, FileRequest, Services},
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, buttons},
};

use self::report::{Entry, Report};
use crate::{
    command::FileCommand,
    games::SERVICES,
    import::{self, Fate, FinishedImport, ImportError, Watcher},
    screens::pets::Pass,
    store::Paths,
};

/// Archives that we cannot read are listed too, so that choosing one tells what to do.
const ENDINGS: &[&str] = &["zip", "toml", "json", "rar", "7z"];
const WIDTH: f32 = 300.0;

#[derive(Default)]
pub struct Importing {
    chooser: Option<Box<dyn FileDialog>>,
    waiting: VecDeque<PathBuf>,
    job: Option<Job>,
    /// Shown once nothing is waiting.
    report: Report,
}

struct Job {
    name: String,
    fraction: f32,
    news: Receiver<News>,
    is_cancelled: Arc<AtomicBool>,
}

enum News {
    Progress(f32),
    Over(Result<FinishedImport, ImportError>),
}

impl Importing {
    pub fn choose(&mut self) {
        let of_games = import::game_importers().flat_map(|importer| importer.archive_endings());
        let endings: Vec<&str> = ENDINGS.iter().chain(of_games).copied().collect();
        self.chooser = Some(SERVICES.file_dialog(FileRequest::OpenFileOrFolder { endings: &endings }, None));
    }

    /// A file may be dropped while another box is open. It then waits until `may_show`.
    pub fn show(&mut self, ui: &Ui, pass: &mut Pass, may_show: bool) {
        let dropped = ui.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
        self.waiting.extend(dropped.iter().map(|file| file.path().to_owned()));
        if !may_show {
            return;
        }
        let locale = pass.locale;
        let title = pass.locale.text("import-title");
        if let Some(outcome) = self.job.as_mut().and_then(Job::hear)
            && let Some(job) = self.job.take()
        {
            self.note(job.name, outcome, pass);
        }
        if self.job.is_none()
            && let Some(path) = self.waiting.pop_front()
        {
            let data = &pass.snapshot.data_folder;
            let name = path.file_name().unwrap_or_default().display().to_string();
            let paths = Paths::all_in(data.to_owned());
            let job = Job::start(name, ui.ctx().clone(), move |watcher| import::import(&path, &paths, watcher));
            (self.job, self.chooser) = (Some(job), None);
        }

        if let Some(job) = &self.job {
            if job.show(ui, pass, &title) {
                job.is_cancelled.store(true, Ordering::Relaxed);
                self.waiting.clear();
            }
        } else if let Some(chooser) = &mut self.chooser {
            let Some(closed) = chooser.show(ui, locale, &locale.text("import-choose")) else { return };
            self.chooser = None;
            if let Closed::With(path) = closed {
                self.waiting.push_back(path);
            }
        } else {
            self.report.show(ui, locale, &title);
        }
    }

    /// `source` is the name of the file or folder.
    fn note(&mut self, source: String, outcome: Result<FinishedImport, ImportError>, pass: &mut Pass) {
        let locale = pass.locale;
        let causes = match outcome {
            Ok(FinishedImport { lines, species }) => {
                self.report.add(lines.into_iter().map(|line| {
                    let paragraphs = line.paragraphs(locale);
                    let (name, fate) = line.heading.unwrap_or_else(|| (source.clone(), Fate::Installed));
                    Entry { name, fate, paragraphs }
                }));
                return pass.commands.push(FileCommand::ReloadContent { imported: species }.into());
            }
            Err(ImportError::Mistakes(mistakes)) => mistakes,
            Err(ImportError::Disk(cause)) => vec![cause],
            Err(ImportError::Cancelled) => Vec::new(),
        };
        let paragraphs = causes.iter().map(|cause| locale.say(cause)).chain([locale.text("import-none-installed")]);
        self.report.add([Entry { name: source, fate: Fate::LeftOut, paragraphs: paragraphs.collect() }]);
    }
}

impl Job {
    fn start(
        name: String,
        ctx: Context,
        work: impl FnOnce(Watcher) -> Result<FinishedImport, ImportError> + Send + 'static,
    ) -> Self {
        let (sender, news) = mpsc::channel();
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let must_stop = is_cancelled.clone();
        thread::spawn(move || {
            let tell = |news| {
                let _ = sender.send(news);
                ctx.request_repaint();
            };
            let watcher = |done: usize, all: usize| {
                tell(News::Progress(done as f32 / all as f32));
                !must_stop.load(Ordering::Relaxed)
            };
            tell(News::Over(work(&watcher)));
        });
        Self { name, fraction: 0.0, news, is_cancelled }
    }

    /// Returns the outcome once there is one.
    fn hear(&mut self) -> Option<Result<FinishedImport, ImportError>> {
        loop {
            match self.news.try_recv() {
                Ok(News::Progress(fraction)) => self.fraction = fraction,
                Ok(News::Over(outcome)) => return Some(outcome),
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => return Some(Err(ImportError::Cancelled)),
            }
        }
    }

    /// Returns whether the user wants it stopped.
    fn show(&self, ui: &Ui, pass: &Pass, title: &str) -> bool {
        let words = pass.locale.say(&msg!("import-working", name = &self.name));
        let contents = |ui: &mut Ui, rect| {
            let mut rows = Rows(rect);
            ui.place(rows.top(LINE + GAP).with_max_y(rows.0.top() - GAP), Label::new(&words).truncate());
            ui.place(rows.top(BUTTON_HEIGHT), ProgressBar::new(&words, self.fraction));
            buttons(ui, rect, &[(pass.locale.text("cancel"), ())])
        };
        Dialog::new(title, vec2(WIDTH, LINE + 2.0 * (GAP + BUTTON_HEIGHT))).show(ui, contents).is_some()
    }
}
