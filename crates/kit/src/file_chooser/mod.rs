//! The Open and Save As box. Show it in every pass until it closes.

mod error;
mod listing;
#[cfg(test)]
mod tests;

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use base::{
    locale::Locale,
    msg,
};
use egui::{Rect, Ui, Vec2, vec2};

use self::{error::FileChooserError, listing::Item};
use crate::{
    Answer, Button, Caret, Closed, Dialog, Font, Label, ListBox, MessageBox, TextField, WithTooltip, focus_by_default,
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, write},
};

const SIZE: Vec2 = vec2(500.0, 270.0);
/// Of the shortcuts on the left, and of the buttons on the right.
const SIDE: f32 = 130.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Open,
    OpenFileOrFolder,
    Save,
}

pub struct FileChooser {
    purpose: Purpose,
    endings: Vec<String>,
    shortcuts: Vec<(&'static str, PathBuf)>,
    drives: fn() -> Vec<PathBuf>,
    folder: PathBuf,
    items: Vec<Item>,
    selected: Option<usize>,
    name: String,
    /// For the name field, in the next pass.
    caret: Option<Caret>,
    problem: Option<FileChooserError>,
    /// Asked about in place of everything else.
    replacing: Option<PathBuf>,
}

impl FileChooser {
    /// Lists the files with one of `endings`, such as `png`. Any other may still be typed.
    pub fn open(endings: &[&str]) -> Self {
        Self::new(Purpose::Open, endings.iter().map(ToString::to_string).collect(), "")
    }

    pub fn or_folder(self) -> Self {
        Self { purpose: Purpose::OpenFileOrFolder, ..self }
    }

    /// Whatever is typed gets the ending of `suggested_name`.
    pub fn save(suggested_name: &str) -> Self {
        let ending = Path::new(suggested_name).extension().map(|ending| ending.to_string_lossy().into_owned());
        Self::new(Purpose::Save, ending.into_iter().collect(), suggested_name)
    }

    fn new(purpose: Purpose, endings: Vec<String>, name: &str) -> Self {
        let shortcuts = listing::shortcuts();
        let folder = shortcuts.first().map_or_else(|| "/".into(), |(_, home)| home.clone());
        Self {
            purpose,
            endings,
            shortcuts,
            drives: Vec::new,
            folder: folder.clone(),
            items: Vec::new(),
            selected: None,
            name: name.to_owned(),
            caret: Some(Caret::SelectingAll),
            problem: None,
            replacing: None,
        }
        .starting_in(&folder)
    }

    /// At the root of a disk, the other disks that `drives` gives are listed too.
    pub fn with_drives(self, drives: fn() -> Vec<PathBuf>) -> Self {
        let folder = self.folder.clone();
        Self { drives, ..self }.starting_in(&folder)
    }

    pub fn starting_in(mut self, folder: &Path) -> Self {
        self.go_to(folder);
        self
    }

    pub fn show(&mut self, ui: &Ui, locale: &Locale, title: &str) -> Option<Closed<PathBuf>> {
        if let Some(file) = self.replacing.clone() {
            return self.ask(ui, locale, title, file).map(Closed::With);
        }
        let closed = Dialog::new(title, SIZE).show(ui, |ui, rect| {
            let closed = self.browse(ui, locale, rect);
            // It closes for the question too, which then knows where the focus is to go back to.
            (closed.is_some() || self.replacing.is_some()).then_some(closed)
        });
        if let Closed::With(inner) = closed? { inner } else { Some(Closed::Dismissed) }
    }

    fn ask(&mut self, ui: &Ui, locale: &Locale, title: &str, file: PathBuf) -> Option<PathBuf> {
        let question = locale.say(&msg!("chooser-replace-question", file = file.display()));
        let answers = ["chooser-replace", "chooser-keep"].map(|key| locale.text(key));
        let replaces = MessageBox::new(title, &question, &answers).default_button(1).show(ui)? == Answer::Button(0);
        self.replacing = None;
        self.caret = Some(Caret::SelectingAll);
        replaces.then_some(file)
    }

    fn browse(&mut self, ui: &mut Ui, locale: &Locale, rect: Rect) -> Option<Closed<PathBuf>> {
        let mut rows = Rows(rect);
        let heading = rows.top(BUTTON_HEIGHT);
        let _ = rows.top(GAP);
        let [last_row, _, name_row, _] = [BUTTON_HEIGHT, GAP, BUTTON_HEIGHT, GAP].map(|height| rows.bottom(height));
        let middle = |row: Rect| row.with_min_x(row.left() + SIDE + GAP).with_max_x(row.right() - SIDE - GAP);
        let right = |row: Rect| row.with_min_x(row.right() - SIDE);
        let line = |row: Rect| row.shrink2(vec2(0.0, ((BUTTON_HEIGHT - LINE) / 2.0).floor()));

        self.places(ui, locale, line(heading).with_max_x(middle(heading).right()), right(heading), rows.0);
        let is_picked = self.list(ui, locale, rows.0.with_min_x(middle(rect).left()));

        let caption = locale.text("chooser-name");
        write(ui, line(name_row).with_max_x(rect.left() + SIDE), Label::new(&caption).truncate());
        let field = TextField::new(caption, &mut self.name).keep_focus().take_focus(self.caret.take());
        let field = ui.place(middle(name_row), field);
        focus_by_default(&field);
        if field.changed() {
            self.selected = None;
            self.problem = None;
        }
        let verb = locale.text(if self.purpose == Purpose::Save { "chooser-save" } else { "chooser-open" });
        let is_accepted = ui.place(right(name_row), Button::new(verb).default()).clicked() || is_picked;

        let mut notice = last_row.with_max_x(middle(rect).right());
        let mut whole_folder = None;
        if self.purpose == Purpose::OpenFileOrFolder {
            let place = right(notice);
            notice = notice.with_max_x(place.left() - GAP);
            if ui.place(place, Button::new(locale.text("chooser-this-folder"))).clicked() {
                let chosen = self.selected_item().filter(|item| item.is_folder).map(|item| item.path.clone());
                let typed = Some(listing::resolve(&self.folder, &self.name)).filter(|path| path.is_dir());
                whole_folder = chosen.or(typed).or(Some(self.folder.clone()));
            }
        }
        if ui.place(right(last_row), Button::new(locale.text("cancel"))).clicked() {
            return Some(Closed::Dismissed);
        }
        if let Some(problem) = self.problem.clone().map(|problem| locale.say(&problem.into())) {
            ui.place(line(notice), Label::new(&problem).warning().truncate()).tooltip(&problem);
        }
        if is_accepted {
            ui.request_repaint();
            return self.accept().map(Closed::With);
        }
        whole_folder.map(Closed::With)
    }

    /// Where we are, Up, and the shortcuts down the left of `body`.
    fn places(&mut self, ui: &mut Ui, locale: &Locale, heading: Rect, up: Rect, body: Rect) {
        let whole = self.folder.display().to_string();
        let tails = whole.match_indices(MAIN_SEPARATOR).map(|(at, _)| format!("…{}", &whole[at..]));
        let mut label = String::new();
        for name in [whole.clone()].into_iter().chain(tails) {
            label = locale.say(&msg!("chooser-folder", name = name));
            if Font::Regular.width(ui, &label) <= heading.width() {
                break;
            }
        }
        ui.place(heading, Label::new(label).truncate()).tooltip(&whole);
        let parent = self.folder.parent().map(Path::to_owned);
        let goes_up = ui.place(up, Button::new(locale.text("chooser-up")).enabled(parent.is_some())).clicked();
        let mut wanted = parent.filter(|_| goes_up);
        let mut column = Rows(body.with_max_x(body.left() + SIDE));
        for (key, folder) in &self.shortcuts {
            if column.button(ui, locale.text(key)).clicked() {
                wanted = Some(folder.clone());
            }
        }
        if let Some(folder) = wanted {
            self.go_to(&folder);
            ui.request_repaint();
        }
    }

    /// Returns whether a row was double-clicked.
    fn list(&mut self, ui: &mut Ui, locale: &Locale, rect: Rect) -> bool {
        let list = ui.place(rect, ListBox::new(locale.text("chooser-files"), &mut self.selected, &self.items));
        if let Some(file) = self.selected_item().filter(|item| list.changed() && !item.is_folder) {
            self.name = file.label.clone();
            self.problem = None;
        }
        list.double_clicked() && self.selected.is_some()
    }

    fn selected_item(&self) -> Option<&Item> {
        self.items.get(self.selected?)
    }

    fn go_to(&mut self, folder: &Path) {
        // So that Up still leads up after a typed `..`.
        let goes_back = folder.components().any(|part| part == std::path::Component::ParentDir);
        let folder = folder.canonicalize().ok().filter(|_| goes_back).unwrap_or_else(|| folder.components().collect());
        match listing::items_in(&folder, &self.endings) {
            Ok(items) => {
                self.items = listing::other_drives(&folder, (self.drives)()).chain(items).collect();
                self.folder = folder;
                self.selected = None;
                self.problem = None;
            }
            Err(problem) => self.problem = Some(problem),
        }
    }

    fn accept(&mut self) -> Option<PathBuf> {
        let picked = self.selected_item().map(|item| item.path.clone());
        let is_typed = picked.is_none();
        let mut path = picked.unwrap_or_else(|| listing::resolve(&self.folder, &self.name));
        if path.is_dir() {
            self.go_to(&path);
            if is_typed || self.purpose != Purpose::Save {
                self.name.clear();
            }
            return None;
        }
        let is_saving = self.purpose == Purpose::Save;
        if let Some(ending) = self.endings.first().filter(|ending| is_saving && !listing::ends_in(&path, ending)) {
            path.add_extension(ending);
        }
        let needed = if is_saving { path.parent().unwrap_or(&path) } else { &path };
        if !needed.exists() {
            let name = needed.file_name().unwrap_or_default().to_string_lossy().into_owned();
            self.problem = Some(FileChooserError::NotFound { name });
            self.caret = Some(Caret::AtEnd);
        } else if is_saving && path.exists() {
            self.replacing = Some(path);
        } else {
            return Some(path);
        }
        None
    }
}
