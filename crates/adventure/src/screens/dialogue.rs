//! A dialogue or a note, one page at a time.

use std::collections::VecDeque;

use base::geometry;
use egui::{Id, Key, Rect, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};
use kit::{
    Bevel, Canvas, Font,
    game::{Host, PetGesture, Typing},
    layout::{LINE, describe, now, place_rect, pressed},
};

use super::{Layout, book::Book};
use crate::{
    rules::{CloseUpId, Handling, Line, Speaker, source::Note},
    story::PORTRAIT,
};

const FACE: f32 = PORTRAIT[0] as f32;
const MARGIN: f32 = 4.0;
const PADDING: f32 = 6.0;
const LEAST_LINES: f32 = 3.0;
const MOST_LINES: f32 = 6.0;
const MOUTH_SECONDS: f64 = 0.12;

pub struct Talk {
    lines: VecDeque<Line>,
    page: usize,
    typing: Typing,
}

pub struct Reading {
    pub note: CloseUpId,
    page: usize,
}

/// A click anywhere, or a key, goes on. It keeps the pointer from whatever was added before it.
fn goes_on(ui: &mut Ui, host: &Host, layout: Layout) -> bool {
    let response = ui.interact(layout.whole, Id::unique("go on"), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, host.locale.text("adventure-next")));
    if ui.memory(|memory| memory.top_modal_layer().is_none()) {
        response.request_focus();
    }
    let goes_on = response.clicked() || response.secondary_clicked() || pressed(ui, Key::Escape);
    if goes_on {
        ui.request_repaint();
    }
    goes_on
}

/// Says that there is more, pointing down from `top_right`.
fn more_mark(ui: &Ui, top_right: egui::Pos2, ink: base::color::Color) {
    for row in [0.0, 1.0, 2.0, 3.0] {
        Canvas::new(ui).fill(Rect::from_min_size(top_right + vec2(row - 7.0, row), vec2(7.0 - 2.0 * row, 1.0)), ink);
    }
}

impl Talk {
    pub fn new(book: &Book, dialogue: &str) -> Self {
        Self { lines: book.edition.story.lines(dialogue).into(), page: 0, typing: Typing::default() }
    }

    /// Returns whether it is over.
    pub fn show(&mut self, ui: &mut Ui, host: &mut Host, book: &mut Book, layout: Layout) -> bool {
        let Some(line) = self.lines.front() else { return true };
        let bottom = layout.view.shrink(MARGIN);
        let face = Rect::from_min_size(bottom.left_bottom() - vec2(0.0, FACE + 4.0), Vec2::splat(FACE + 4.0));
        let left = if line.speaker == Speaker::Narrator { bottom.left() } else { face.right() };
        let width = bottom.right() - left - 2.0 * PADDING - 6.0;
        let pages = Font::Regular.pages(ui, &book.text.get(&line.key), vec2(width, MOST_LINES * LINE));
        let text = pages.get(self.page).map_or("", String::as_str);
        let height = Font::Regular.wrapped(ui, text, width).size().y.ceil().max(LEAST_LINES * LINE);
        let frame = Rect::from_min_max(pos2(left, bottom.bottom() - height - 2.0 * PADDING), bottom.max);

        let canvas = Canvas::new(ui);
        canvas.panel(frame, Bevel::Window, canvas.colors.bubble);
        let words = Rect::from_min_size(frame.min + Vec2::splat(PADDING), vec2(width, height));
        self.typing.show(ui, words, text, canvas.colors.bubble_text, host.settings.letters_a_second());
        if self.typing.is_complete() {
            more_mark(ui, frame.max - vec2(4.0, 9.0), canvas.colors.bubble_text);
        }
        if let Some(name) = portray(ui, host, book, &line.speaker, face, !self.typing.is_complete()) {
            let name_line = Font::Bold.line(ui, &name, frame.width() - 2.0 * PADDING);
            let tab = Rect::from_min_size(frame.min - vec2(0.0, LINE), vec2(name_line.size().x + 2.0 * PADDING, LINE));
            describe(ui, tab, Role::Heading, &name);
            canvas.fill(tab, canvas.colors.accent);
            canvas.text(tab.min + vec2(PADDING, 0.0), &name_line, canvas.colors.accent_text);
        }

        if goes_on(ui, host, layout) && !self.typing.hurry() {
            (self.page, self.typing) = (self.page + 1, Typing::default());
            if self.page >= pages.len() {
                self.page = 0;
                self.lines.pop_front();
            }
        }
        self.lines.is_empty()
    }
}

pub fn name_of(host: &Host, book: &Book, speaker: &Speaker) -> Option<String> {
    match speaker {
        Speaker::Person { who, .. } => Some(book.text.get(&format!("speaker-{who}"))),
        Speaker::Item(_) => Some(book.text.get("speaker-giver")),
        Speaker::Pet => host.pet.name().map(str::to_owned),
        Speaker::Narrator => None,
    }
}

/// Returns the speaker's name.
fn portray(ui: &Ui, host: &mut Host, book: &mut Book, speaker: &Speaker, frame: Rect, talks: bool) -> Option<String> {
    let name = name_of(host, book, speaker)?;
    let canvas = Canvas::new(ui);
    let inside = frame.shrink(Bevel::WIDTH);
    canvas.panel(frame, Bevel::Window, canvas.colors.face);
    match speaker {
        Speaker::Person { who, emotion } => {
            let mouth = usize::from(talks) * ((now(ui) / MOUTH_SECONDS) as usize % 2);
            book.portrait(ui, who, emotion).paint(ui.painter(), [mouth, 0], inside.min, 1.0);
        }
        Speaker::Item(item) if book.edition.photo(&book.edition.story[*item].id).is_some() => {
            let present = book.edition.story[*item].id.clone();
            book.portrait(ui, &present, "").paint(ui.painter(), [0, 0], inside.min, 1.0);
        }
        Speaker::Item(item) => book.icon(ui, *item).paint(ui.painter(), [0, 0], inside.min, 3.0),
        Speaker::Pet => host.pet.paint(ui, ui.painter(), PetGesture::Idle, inside.shrink(14.0)),
        Speaker::Narrator => {}
    }
    Some(name)
}

impl Reading {
    pub fn new(note: CloseUpId) -> Self {
        Self { note, page: 0 }
    }

    /// Returns whether it is over.
    pub fn show(&mut self, ui: &mut Ui, host: &Host, book: &Book, layout: Layout) -> bool {
        let close_up = &book.edition.story[self.note];
        let Handling::Note(Note { area, ink }) = close_up.handling else { return true };
        let area = place_rect(layout.view.min, geometry::Rect::from(area));
        let text = book.text.get(&close_up.note());
        // Smaller letters are better than a second page, but not than a third.
        let fits = |font: &Font| font.pages(ui, &text, area.size()).len() == 1;
        let font = [Font::Regular, Font::Small].into_iter().find(fits).unwrap_or(Font::Regular);
        let pages = font.pages(ui, &text, area.size());
        let page = pages.get(self.page).map_or("", String::as_str);
        describe(ui, area, Role::Label, page);
        Canvas::new(ui).text(area.min, &font.wrapped(ui, page, area.width()), ink);
        if self.page + 1 < pages.len() {
            more_mark(ui, area.right_bottom(), ink);
        }
        self.page += usize::from(goes_on(ui, host, layout));
        self.page >= pages.len()
    }
}
