//! The last picture: a ribbon over the party, and the couple in front of it.

use base::color::Color;
use egui::{Rect, Role, Ui, Vec2, vec2};
use kit::{Canvas, game::Host, layout::describe};

use super::{book::Book, title::headline};
use crate::story::PORTRAIT;

const FACE: Vec2 = vec2(PORTRAIT[0] as f32, PORTRAIT[1] as f32);
/// From the bottom left of the view. Drawn people stand shoulder to shoulder, cut off by its edge.
const STANDING: [Vec2; 2] = [vec2(22.0, 0.0), vec2(86.0, 0.0)];
/// A photo has edges of its own, so it is shown as a print, clear of the other person and of the buttons.
const PINNED: [Vec2; 2] = [vec2(8.0, -44.0), vec2(104.0, -50.0)];
/// From the palette, since they lie on the picture.
const PAPER: Color = Color([0xff, 0xfd, 0xf5]);
const PAPER_EDGE: Color = Color([0x4d, 0x27, 0x33]);

pub fn paint(ui: &mut Ui, host: &Host, book: &mut Book, view: Rect) {
    let the_end = book.edition.story.the_end.clone();
    book.overlay(ui, &the_end.ribbon).paint(ui.painter(), [0, 0], view.min, 1.0);
    headline(ui, view, &host.locale.text("adventure-the-end"));
    let are_prints = the_end.couple.iter().any(|[who, _]| book.edition.photo(who).is_some());
    for ([who, emotion], foot) in the_end.couple.iter().zip(if are_prints { PINNED } else { STANDING }) {
        let face = Rect::from_min_size(view.left_bottom() + foot - vec2(0.0, FACE.y), FACE);
        if are_prints {
            let canvas = Canvas::new(ui);
            let print = face.expand(4.0).with_max_y(face.bottom() + 12.0);
            canvas.fill(print, PAPER);
            canvas.ring(print, PAPER_EDGE, PAPER_EDGE);
            canvas.ring(face.expand(1.0), PAPER_EDGE, PAPER_EDGE);
        }
        describe(ui, face, Role::Image, &book.text.get(&format!("speaker-{who}")));
        book.portrait(ui, who, emotion).paint(ui.painter(), [0, 0], face.min, 1.0);
    }
}
