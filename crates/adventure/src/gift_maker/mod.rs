//! The Gift Maker: a wizard that turns the adventure into somebody's present.

mod boxes;
mod cropper;
mod draft;
mod draft_file;
mod ending;
mod finish;
mod form;
mod frame;
mod gestures;
mod jobs;
mod placer;
mod presents;
mod review;
mod rooms;
mod secrets;
mod tableau;
#[cfg(test)]
mod tests;
mod used_files;
mod who;
mod words;
mod worker;

use std::path::PathBuf;

use base::locale::Locale;
use egui::{Id, Rect, Ui, UiBuilder};
use kit::{
    game::{GameWindow, Host},
    layout::change_screen,
    pace_keys,
};

use self::{
    boxes::OpenBox,
    cropper::Cropper,
    draft::Draft,
    form::{Art, Form},
    frame::Step,
    jobs::Wish,
    placer::Placer,
    review::Review,
    used_files::UsedFiles,
    words::Words,
};
use crate::{
    rules::{SceneId, Story},
    screens::AdventureWindow,
    story::story,
};

enum Screen {
    Pages,
    Cropping,
    Placing(Placer),
    Preview(Box<AdventureWindow>),
}

pub struct GiftMakerWindow {
    /// Without the giver's changes.
    story: Story,
    draft: Draft,
    words: Words,
    art: Art,
    review: Review,
    step: Step,
    room: SceneId,
    screen: Screen,
    /// The latest photo, which can be cropped again. No photo outlives the window.
    cropper: Option<Cropper>,
    open: Option<OpenBox>,
    /// Where the file chooser was last.
    folder: Option<PathBuf>,
    used_files: UsedFiles,
}

impl Default for GiftMakerWindow {
    fn default() -> Self {
        let story = story();
        let room = story.rooms().next().expect("the story is ours, and has rooms");
        Self {
            words: Words::new(&story),
            story,
            draft: Draft::default(),
            art: Art::default(),
            review: Review::default(),
            step: Step::Who,
            room,
            screen: Screen::Pages,
            cropper: None,
            open: None,
            folder: None,
            used_files: UsedFiles::default(),
        }
    }
}

/// Its controls keep their ids, and so the focus, whatever is shown before them.
fn part(ui: &mut Ui, name: &str, rect: Rect) -> Ui {
    ui.new_child(UiBuilder::new().scope_id(Id::unique(("gift maker", name))).max_rect(rect))
}

impl GiftMakerWindow {
    fn turn_to(&mut self, ui: &Ui, screen: Screen) {
        self.screen = screen;
        change_screen(ui);
    }

    fn show_screen(&mut self, ui: &mut Ui, locale: &Locale) -> Option<Wish> {
        let Self { story, draft, words, art, review, .. } = self;
        let whole = ui.available_rect_before_wrap();
        let complaints = review.complaints(story, draft, words, locale);
        let mut form = Form { locale, story, draft, words, art, complaints: &complaints, wish: None };
        match (&mut self.screen, &mut self.cropper) {
            (Screen::Cropping, Some(cropper)) => cropper.show(&mut part(ui, "cropper", whole), &mut form, whole),
            (Screen::Placing(placer), cropper) => {
                let can_crop = cropper.as_ref().is_some_and(|it| it.subject == story[self.room].id);
                placer.show(&mut part(ui, "placer", whole), &mut form, whole, self.room, can_crop);
            }
            _ => frame::show(ui, &mut form, whole, &mut self.step, &mut self.room),
        }
        form.wish
    }
}

impl GameWindow for GiftMakerWindow {
    fn title(&self, locale: &Locale) -> String {
        locale.text("maker-title")
    }

    fn show(&mut self, ui: &mut Ui, host: &mut Host) {
        if let Screen::Preview(preview) = &mut self.screen {
            preview.show(ui, host);
            if preview.is_left {
                self.turn_to(ui, Screen::Pages);
            }
            return;
        }
        let locale = host.locale;
        pace_keys(ui);
        if let Some(news) = self.draft.load_once(host) {
            self.open = Some(OpenBox::News(news));
        }
        // Nothing on the first page depends on what is typed there, and each letter would have the story read again.
        if self.step != Step::Who || self.words.language() != locale.language() {
            self.words.follow(&self.story, &self.draft.gift.plan, locale.language());
        }
        let wish = self.show_screen(ui, locale);
        let dropped = ui.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()));
        if let Some(wish) = wish.or(dropped.map(Wish::Dropped)).filter(|_| self.open.is_none()) {
            self.grant(ui, host, wish);
        }
        self.show_box(ui, host);
        self.draft.keep(ui);
        self.review.follow(ui, &self.draft);
    }

    fn tune(&self) -> Option<&str> {
        if let Screen::Preview(preview) = &self.screen { preview.tune() } else { None }
    }

    fn last_task(&self) -> Box<dyn FnOnce() + Send> {
        let writer = self.draft.writer.clone();
        Box::new(move || writer.flush())
    }
}
