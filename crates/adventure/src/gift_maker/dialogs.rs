//! Shows the dialog that is open over the wizard, and acts on its answer.

use base::{
    locale::{Locale, Message},
    msg,
};
use egui::{Rect, Ui, Vec2, vec2};
use kit::{
    Button, Dialog, DialogResult, Label, ListBox, MessageBox, MessageBoxAnswer, ProgressBar, focus_by_default,
    game::Host,
    layout::{BUTTON_HEIGHT, GAP, LINE_HEIGHT, RowCutter, add_label, now},
};

use super::{
    GiftMakerWindow,
    action::FilePurpose,
    background_job::BackgroundJob,
    error::JobError,
    form::columns,
    open_dialog::{JobOutput, MakerDialog},
    people_page::look_mut,
};
use crate::gift::PEOPLE;

/// The dialog that shows a job's progress has this size.
const PROGRESS_DIALOG_SIZE: Vec2 = vec2(240.0, 40.0);
/// The progress bar takes this long to fill, again and again. It shows that work goes on, and not how much is left.
const SWEEP_SECONDS: f64 = 2.0;
/// The dialog that asks what a dropped photo is for has this size.
const SUBJECT_DIALOG_SIZE: Vec2 = vec2(240.0, 225.0);

impl GiftMakerWindow {
    pub(super) fn show_dialog(&mut self, ui: &Ui, host: &Host) {
        let Some(mut dialog) = self.dialog.take() else { return };
        self.dialog = self.run_dialog(ui, host, &mut dialog).unwrap_or(Some(dialog));
    }

    /// Returns `None` while the dialog stays open. Once it has closed, returns the dialog that follows, if any.
    fn run_dialog(&mut self, ui: &Ui, host: &Host, dialog: &mut MakerDialog) -> Option<Option<MakerDialog>> {
        let locale = host.locale;
        let title = locale.text("maker-title");
        let agrees = |question: Message, yes: &str| {
            let question = locale.say(&question);
            let answers = [yes, "cancel"].map(|key| locale.text(key));
            MessageBox::new(&title, &question, &answers)
                .default_button(1)
                .show(ui)
                .map(|it| it == MessageBoxAnswer::Button(0))
        };
        match dialog {
            MakerDialog::ChooseFile(chooser, purpose) => {
                let title = locale.say(&match purpose {
                    FilePurpose::Photo(subject) => {
                        msg!("maker-photo-of", subject = self.labels.subject(locale, subject))
                    }
                    FilePurpose::OpenGift => msg!("maker-open"),
                    FilePurpose::SaveGift => msg!("maker-save"),
                    FilePurpose::SaveNote => msg!("maker-save-note"),
                });
                if let DialogResult::Confirmed(file) = chooser.show(ui, locale, title.trim_end_matches('.'))? {
                    self.last_folder = file.parent().map(Into::into);
                    return Some(Some(self.use_file(ui, host, &file, purpose)));
                }
            }
            MakerDialog::Progress(caption, job) => {
                let output = show_progress(ui, &title, &locale.text(caption), job)?;
                return Some(output.map_or_else(
                    |error| Some(MakerDialog::Notice(error.into())),
                    |output| self.apply_job_output(ui, output),
                ));
            }
            MakerDialog::ChoosePhotoSubject(file, chosen) => {
                let subject = self.ask_photo_subject(ui, locale, chosen)?;
                return Some(subject.map(|subject| self.use_file(ui, host, file, &FilePurpose::Photo(subject))));
            }
            MakerDialog::ConfirmRemovePhoto(room) => {
                if agrees(msg!("maker-ask-our-art", room = self.labels.subject(locale, room)), "maker-our-art")? {
                    self.draft.set_picture(room, None);
                }
            }
            MakerDialog::ConfirmUseLook { person, look } => {
                let who = PEOPLE[*person];
                if agrees(msg!("maker-ask-look", whose = self.labels.subject(locale, who)), "maker-use-look")? {
                    *look_mut(&mut self.draft.gift.plan, *person) = *look;
                    self.draft.set_picture(who, None);
                }
            }
            MakerDialog::ConfirmReplaceDraft(gift) => {
                if agrees(msg!("maker-ask-replace"), "maker-replace")? {
                    self.replace_draft(ui, std::mem::take(gift));
                }
            }
            MakerDialog::Notice(notice) => {
                MessageBox::new(&title, &locale.say(notice), &[locale.text("ok")]).show(ui)?;
            }
        }
        Some(None)
    }

    /// Asks which person, room or present a dropped photo shows. Returns `Some(None)` if the giver cancels.
    fn ask_photo_subject(&self, ui: &Ui, locale: &Locale, chosen: &mut Option<usize>) -> Option<Option<String>> {
        let story = &self.story;
        let title = locale.text("maker-what-for");
        let rooms = story.rooms().map(|it| &story[it].id);
        let presents = story.gifts().map(|it| &story[it].id);
        let subjects = Vec::from_iter(PEOPLE.into_iter().chain(rooms.chain(presents).map(String::as_str)));
        let names = Vec::from_iter(subjects.iter().map(|subject| self.labels.subject(locale, subject)));
        let contents = |ui: &mut Ui, rect: Rect| {
            let mut rows = RowCutter(rect);
            let [ok, cancel] = columns(rows.bottom(BUTTON_HEIGHT), GAP);
            rows.bottom(GAP);
            let list = ui.place(rows.0, ListBox::new(&title, chosen, &names));
            focus_by_default(&list);
            let is_taken = ui.place(ok, Button::new(locale.text("ok")).default()).clicked() || list.double_clicked();
            let is_cancelled = ui.place(cancel, Button::new(locale.text("cancel"))).clicked();
            (is_taken || is_cancelled).then_some(is_taken)
        };
        let is_taken = Dialog::new(&title, SUBJECT_DIALOG_SIZE).show(ui, contents)? == DialogResult::Confirmed(true);
        Some(chosen.filter(|_| is_taken).map(|index| subjects[index].to_owned()))
    }
}

/// Shows a progress bar until `job` has a result. Escape does not stop the work, which is soon over.
fn show_progress(
    ui: &Ui,
    title: &str,
    caption: &str,
    job: &BackgroundJob<JobOutput>,
) -> Option<Result<JobOutput, JobError>> {
    let mut result = None;
    let _ = Dialog::new(title, PROGRESS_DIALOG_SIZE).show(ui, |ui, rect| {
        let mut rows = RowCutter(rect);
        add_label(ui, rows.top(LINE_HEIGHT + GAP), Label::new(caption));
        ui.place(rows.0, ProgressBar::new(caption, (now(ui) / SWEEP_SECONDS).fract() as f32));
        ui.request_repaint_after_secs(0.1);
        result = job.result();
        result.as_ref().map(drop)
    });
    result
}
