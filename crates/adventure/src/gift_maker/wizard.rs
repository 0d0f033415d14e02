//! What is round every page: the picture, the list of steps, the heading and the buttons.

use base::msg;
use egui::{Rect, Ui, ViewportCommand, vec2};
use kit::{
    Bevel, Button, Canvas, Label, ListBox, Separator,
    layout::{BUTTON_HEIGHT, GAP, LINE, Rows, write},
};

use super::{
    ending, finish,
    form::{Form, columns, warn},
    part, presents, rooms, secrets, who,
};
use crate::{rules::SceneId, story::VIEW};

const SIDE_WIDTH: f32 = 124.0;
const BUTTONS_WIDTH: f32 = 237.0;
/// Where the Owl is in the title's picture.
const PICTURE_CORNER: egui::Vec2 = vec2(318.0, 60.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Who,
    Secrets,
    Presents,
    Rooms,
    Ending,
    Finish,
}

impl Step {
    pub const ALL: [Self; 6] = [Self::Who, Self::Secrets, Self::Presents, Self::Rooms, Self::Ending, Self::Finish];

    /// The keys of its name, its heading and the line under that.
    pub fn texts(self) -> [&'static str; 3] {
        match self {
            Self::Who => ["maker-who", "maker-who-heading", "maker-who-lead"],
            Self::Secrets => ["maker-secrets", "maker-secrets-heading", "maker-secrets-lead"],
            Self::Presents => ["maker-presents", "maker-presents-heading", "maker-presents-lead"],
            Self::Rooms => ["maker-rooms", "maker-rooms-heading", "maker-rooms-lead"],
            Self::Ending => ["maker-ending", "maker-ending-heading", "maker-ending-lead"],
            Self::Finish => ["maker-finish", "maker-finish-heading", "maker-finish-lead"],
        }
    }
}

pub fn show(ui: &mut Ui, form: &mut Form, whole: Rect, step: &mut Step, room: &mut SceneId) {
    let mut rows = Rows(whole);
    let [foot, line] = [2.0 * LINE, 4.0].map(|height| rows.bottom(height));
    rows.bottom(3.0);
    ui.place(line.with_max_y(line.top() + 2.0), Separator);
    let (side, body) = rows.0.split_left_right_at_x(whole.left() + SIDE_WIDTH);

    let before = *step;
    page(&mut part(ui, step.texts()[0], body), form, body.with_min_x(body.left() + 10.0), *step, room);
    footer(&mut part(ui, "footer", foot), form, foot, step);
    sidebar(&mut part(ui, "sidebar", side), form, side, step);
    if *step != before {
        ui.request_repaint();
    }
}

fn page(ui: &mut Ui, form: &mut Form, rect: Rect, step: Step, room: &mut SceneId) {
    let [_, heading, lead] = step.texts().map(|key| form.locale.text(key));
    let mut rows = Rows(rect);
    write(ui, rows.top(LINE), Label::new(heading).bold());
    write(ui, rows.top(LINE + GAP), Label::new(lead));
    match step {
        Step::Who => who::show(ui, form, rows),
        Step::Secrets => secrets::show(ui, form, rows),
        Step::Presents => presents::show(ui, form, rows),
        Step::Rooms => rooms::show(ui, form, rows, room),
        Step::Ending => ending::show(ui, form, rows),
        Step::Finish => finish::show(ui, form, rows),
    }
}

fn footer(ui: &mut Ui, form: &Form, rect: Rect, step: &mut Step) {
    let (notice, buttons) = rect.split_left_right_at_x(rect.right() - BUTTONS_WIDTH);
    let [back, next, close] = columns(buttons.with_min_y(rect.bottom() - BUTTON_HEIGHT), GAP);
    let locale = form.locale;
    let here = *step;
    let neighbour = |by| (here as usize).checked_add_signed(by).and_then(|index| Step::ALL.get(index).copied());
    for (place, button, to) in [
        (back, Button::new(locale.text("maker-back")), neighbour(-1)),
        (next, Button::new(locale.text("maker-next")).default(), neighbour(1)),
    ] {
        if ui.place(place, button.enabled(to.is_some())).clicked() {
            *step = to.unwrap_or(here);
        }
    }
    if ui.place(close, Button::new(locale.text("game-close"))).clicked() {
        ui.send_viewport_cmd(ViewportCommand::Close);
    }

    let complaint = form.complaints.iter().find(|it| it.step == here || here == Step::Finish);
    let mistake = complaint.map(|it| match here {
        Step::Finish => locale.say(&msg!("maker-mend", page = locale.text(it.step.texts()[0]), mistake = &it.text)),
        _ => it.text.clone(),
    });
    let trouble = || form.draft.trouble().map(|it| locale.say(&msg!("maker-draft-not-kept", cause = locale.say(&it))));
    if let Some(text) = mistake.or_else(trouble) {
        warn(ui, notice.with_max_x(notice.right() - GAP), &text);
    }
}

fn sidebar(ui: &mut Ui, form: &mut Form, rect: Rect, step: &mut Step) {
    let names = Step::ALL.map(|step| {
        let mark = if form.complaints.iter().any(|it| it.step == step) { " (!)" } else { "" };
        format!("{}. {}{mark}", step as usize + 1, form.locale.text(step.texts()[0]))
    });
    let mut chosen = Some(*step as usize);
    let list = ui.add(ListBox::new(form.locale.text("maker-steps"), &mut chosen, &names).rows(names.len()));
    *step = chosen.map_or(*step, |index| Step::ALL[index]);

    let frame = rect.with_min_y(list.rect.bottom() + GAP);
    let inside = frame.shrink(Bevel::WIDTH);
    Canvas::new(ui).bevel(frame, Bevel::Sunken);
    let picture = form.art.ours(ui, &form.story.title.picture, VIEW);
    picture.paint(&ui.painter().with_clip_rect(inside), [0, 0], inside.min - PICTURE_CORNER, 1.0);
}
