//! What the pages share.

use std::collections::HashMap;

use base::locale::Locale;
use egui::{Id, Rect, Response, Ui, UiBuilder, Vec2, vec2};
use kit::{
    Button, Label, Sheet, TextBox, WithTooltip,
    layout::{BUTTON_HEIGHT, LINE, write},
};

use super::{
    draft::Draft,
    jobs::Wish,
    review::{Complaint, control_for},
    tableau::Tableau,
    words::Words,
};
use crate::{
    gift::{LONGEST_TEXT, Plan},
    rules::{SceneId, Story},
    story::{PORTRAIT, picture},
};

/// One pass over a page.
pub struct Form<'a> {
    pub locale: &'a Locale,
    pub story: &'a Story,
    pub draft: &'a mut Draft,
    pub words: &'a Words,
    pub art: &'a mut Art,
    pub complaints: &'a [Complaint],
    pub wish: Option<Wish>,
}

#[derive(Default)]
pub struct Art {
    ours: HashMap<String, Sheet>,
    /// Of the draft, when the rest were made.
    revision: u64,
    photos: HashMap<String, Sheet>,
    room: Option<(SceneId, Tableau)>,
}

impl Art {
    pub fn ours(&mut self, ui: &Ui, name: &str, cell: [u32; 2]) -> &Sheet {
        self.ours.entry(name.to_owned()).or_insert_with(|| Sheet::of_cells(ui, &picture(name), cell))
    }

    fn follow(&mut self, draft: &Draft) {
        if std::mem::replace(&mut self.revision, draft.revision) != draft.revision {
            (self.photos, self.room) = Default::default();
        }
    }

    /// Of a person or a present.
    pub fn photo(&mut self, ui: &Ui, draft: &Draft, subject: &str) -> Option<&Sheet> {
        self.follow(draft);
        let photo = draft.gift.pictures.get(subject)?;
        Some(self.photos.entry(subject.to_owned()).or_insert_with(|| Sheet::of_cells(ui, photo, PORTRAIT)))
    }

    pub fn room(&mut self, ui: &Ui, draft: &Draft, story: &Story, room: SceneId) -> &Tableau {
        self.follow(draft);
        self.room.take_if(|(shown, _)| *shown != room);
        &self.room.get_or_insert_with(|| (room, Tableau::of(ui, &draft.gift, &story[room].id))).1
    }
}

impl Form<'_> {
    pub fn name_of(&self, key: &str) -> String {
        control_for(key, self.words, self.locale).1
    }

    pub fn button(&mut self, ui: &mut Ui, rect: Rect, button: Button, wish: Wish) -> Response {
        let response = ui.place(rect, button);
        if response.clicked() {
            self.wish = Some(wish);
        }
        response
    }

    /// For one of the plan's long texts. Ours is there to be edited, and stays out of the plan until it differs, so
    /// that it goes on following the names, the codes and the language.
    pub fn text_box(&mut self, ui: &mut Ui, rect: Rect, key: &str, text: fn(&mut Plan) -> &mut String) -> Response {
        let name = self.name_of(key);
        let default = self.words.default_of(key);
        let own = text(&mut self.draft.gift.plan);
        let emptied = Id::unique(("emptied", key));
        // A box that the giver has emptied stays so while they are in it.
        let was_emptied = ui.data(|data| data.get_temp(emptied)).unwrap_or(false);
        let mut shown = if own.is_empty() && !was_emptied { default.clone() } else { own.clone() };
        let response = ui.place(rect, TextBox::new(name, &mut shown, LONGEST_TEXT).placeholder(&default));
        let is_emptied = shown.is_empty() && ui.memory(|memory| memory.has_focus(response.id));
        if is_emptied != was_emptied {
            ui.data_mut(|data| data.insert_temp(emptied, is_emptied));
            ui.request_repaint();
        }
        if response.changed() {
            *own = if shown == default { String::new() } else { shown };
        }
        response
    }
}

/// Writes `name` over the control that fills the rest of `rect`, and returns that rest.
pub fn caption_above(ui: &mut Ui, rect: Rect, name: &str) -> Rect {
    write(ui, rect, Label::new(format!("{name}:")).truncate());
    rect.with_min_y(rect.top() + LINE)
}

/// Writes `name` in the first `width` of `row`, and returns the rest.
pub fn caption_beside(ui: &mut Ui, row: Rect, width: f32, name: &str) -> Rect {
    let (caption, rest) = row.split_left_right_at_x(row.left() + width);
    write(ui, caption.shrink2(vec2(0.0, (BUTTON_HEIGHT - LINE + 1.0) / 2.0)), Label::new(format!("{name}:")));
    rest
}

/// Of equal widths, with `gap` between them.
pub fn columns<const N: usize>(rect: Rect, gap: f32) -> [Rect; N] {
    let pitch = ((rect.width() + gap) / N as f32).floor();
    let size = vec2(pitch - gap, rect.height());
    std::array::from_fn(|index| Rect::from_min_size(rect.min + Vec2::RIGHT * pitch * index as f32, size))
}

/// As many lines as fit. The rest is in its tooltip.
pub fn warn(ui: &mut Ui, rect: Rect, text: &str) {
    let label = Label::new(text).warning().lines((rect.height() / LINE) as usize);
    ui.new_child(UiBuilder::new().max_rect(rect)).add(label).tooltip(text);
}
