use egui::{Area, Context, Id, Key, Order, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, pos2, vec2};

use super::{
    Bevel, Button, Canvas, Font, Label, ScrollArea, button,
    canvas::centered,
    control,
    window::title_bar::{self, TitleBar},
};

const FRAME: f32 = 3.0;
const MARGIN: f32 = 12.0;
const BUTTON_GAP: f32 = 6.0;
const MAX_TEXT_WIDTH: f32 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Button(usize),
    /// By Escape.
    Cancelled,
}

/// A question in the middle of the window, which blocks the rest of it. Show it in every pass until it is answered.
#[must_use]
pub struct MessageBox<'a, S> {
    title: &'a str,
    text: &'a str,
    buttons: &'a [S],
    default_button: usize,
}

/// Who had the focus before the box opened.
#[derive(Clone, Copy)]
struct Opener(Option<Id>);

/// egui blocks the window for one more pass after the box has gone, and would drop a focus given back before that.
#[derive(Default)]
struct FocusReturn(Option<Id>);

impl egui::Plugin for FocusReturn {
    fn debug_name(&self) -> &'static str {
        "focus return"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if let Some(opener) = self.0
            && ui.memory(|memory| memory.top_modal_layer().is_none())
        {
            self.0 = None;
            ui.memory_mut(|memory| memory.request_focus(opener));
        }
        if self.0.is_some() && ui.data(|data| data.get_temp::<Opener>(box_id()).is_none()) {
            ui.request_repaint();
        }
    }
}

fn box_id() -> Id {
    Id::unique("message box")
}

impl<'a, S: AsRef<str>> MessageBox<'a, S> {
    pub fn new(title: &'a str, text: &'a str, buttons: &'a [S]) -> Self {
        Self { title, text, buttons, default_button: 0 }
    }

    /// The button that starts with the focus; the first, unless this says otherwise.
    pub fn default_button(self, default_button: usize) -> Self {
        Self { default_button, ..self }
    }

    pub fn show(self, ctx: &Context) -> Option<Answer> {
        let (id, window) = (box_id(), ctx.content_rect());
        let area = Area::new(id).order(Order::Foreground).fixed_pos(window.min).fade_in(false);
        let opener = ctx.memory_mut(|memory| {
            memory.set_modal_layer(area.layer());
            let focused = memory.focused();
            *memory.data.get_temp_mut_or(id, Opener(focused))
        });

        let answer = area.show(ctx, |ui| {
            ui.allocate_rect(window, Sense::CLICK | Sense::DRAG);
            self.dialog(ui, window)
        });
        if answer.inner.is_some() {
            ctx.data_mut(|data| data.remove::<Opener>(id));
            if let Some(opener) = opener.0 {
                ctx.plugin_or_default::<FocusReturn>().lock().0 = Some(opener);
            }
            ctx.request_repaint();
        }
        answer.inner
    }

    fn dialog(&self, ui: &mut Ui, window: Rect) -> Option<Answer> {
        let border = Vec2::splat(FRAME + MARGIN);
        let around_text = 2.0 * border + vec2(0.0, title_bar::HEIGHT + MARGIN + button::MIN_SIZE.y);
        let room = (window.size() - around_text - Vec2::splat(8.0)).max(Vec2::splat(16.0)).floor();
        let widths: Vec<f32> = self.buttons.iter().map(|text| Button::size(ui, text.as_ref()).x + BUTTON_GAP).collect();
        let row_width = widths.iter().sum::<f32>() - BUTTON_GAP;
        let text = Font::Regular.wrapped(ui, self.text, MAX_TEXT_WIDTH.max(row_width).min(room.x)).size().ceil();
        let title_width = Font::Bold.width(ui, self.title).min(MAX_TEXT_WIDTH);
        let text = vec2(text.x.max(row_width).max(title_width), text.y).min(room);
        let rect = Rect::from_min_size(centered(text + around_text, window), text + around_text);

        let builder =
            UiBuilder::new().max_rect(rect).accessibility_role(Role::AlertDialog).accessibility_label(self.title);
        let ui = &mut ui.new_child(builder);
        ui.accesskit_node_builder(ui.unique_id(), |node| {
            node.set_modal();
            node.set_description(self.text);
        });
        let canvas = Canvas::new(ui);
        canvas.panel(rect, Bevel::Window, canvas.colors.face);
        let bar = rect.shrink(FRAME).with_max_y(rect.top() + FRAME + title_bar::HEIGHT);
        TitleBar { rect: bar, title: self.title, icon: None, active: true }.paint(ui, bar.right());

        let text_rect = Rect::from_min_size(rect.min + border + vec2(0.0, title_bar::HEIGHT), text);
        let mut text_ui = ui.new_child(UiBuilder::new().max_rect(text_rect));
        ScrollArea::new(self.title).show(&mut text_ui, |ui| ui.add(Label::new(self.text).wrap()));

        let squeeze = ((text.x + BUTTON_GAP) / (row_width + BUTTON_GAP)).min(1.0);
        let mut left = (rect.center().x - row_width.min(text.x) / 2.0).floor();
        let mut buttons: Vec<Response> = Vec::new();
        for (caption, width) in self.buttons.iter().zip(widths) {
            let size = vec2((width * squeeze).floor() - BUTTON_GAP, button::MIN_SIZE.y).max(Vec2::ZERO);
            let place = Rect::from_min_size(pos2(left, text_rect.bottom() + MARGIN), size);
            buttons.push(ui.place(place, Button::new(caption.as_ref())));
            left = place.right() + BUTTON_GAP;
        }
        self.hold_focus(ui, &buttons);

        let cancelled = control::take_key(ui, Key::Escape) > 0;
        buttons.iter().position(Response::clicked).map(Answer::Button).or(cancelled.then_some(Answer::Cancelled))
    }

    fn hold_focus(&self, ui: &Ui, buttons: &[Response]) {
        let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.read_response(id));
        let inside = focused.is_some_and(|response| response.layer_id == ui.layer_id());
        // Tab leaves nothing focused for one pass as it wraps round.
        let tabbing = ui.input(|input| input.key_pressed(Key::Tab));
        if !inside
            && !tabbing
            && let Some(button) = buttons.get(self.default_button).or(buttons.first())
        {
            button.request_focus();
        }
    }
}
