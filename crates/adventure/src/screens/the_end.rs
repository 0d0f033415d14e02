//! Paints the last picture: a ribbon over the party, and the couple in front of it.

use base::color::Color;
use egui::{Rect, Role, Ui, Vec2, vec2};
use kit::{Canvas, game::Host, layout::describe_for_screen_reader};

use super::{backdrop::paint_headline, loaded_story::LoadedStory};
use crate::story::PORTRAIT_SIZE;

const FACE_SIZE: Vec2 = vec2(PORTRAIT_SIZE[0] as f32, PORTRAIT_SIZE[1] as f32);
/// Drawn people stand at these offsets from the scene's bottom left: shoulder to shoulder, and cut off by its edge.
const DRAWN_OFFSETS: [Vec2; 2] = [vec2(22.0, 0.0), vec2(86.0, 0.0)];
/// A photo has edges of its own, so it is shown as a print at these offsets, clear of the other person and of the
/// buttons.
const PRINT_OFFSETS: [Vec2; 2] = [vec2(8.0, -44.0), vec2(104.0, -50.0)];
/// A print's colours come from the art's palette and not from the theme, since they lie on the picture.
const PAPER: Color = Color([0xff, 0xfd, 0xf5]);
const PAPER_EDGE: Color = Color([0x4d, 0x27, 0x33]);

pub fn paint(ui: &mut Ui, host: &Host, loaded: &mut LoadedStory, view: Rect) {
    let the_end = loaded.edition.story.the_end.clone();
    loaded.overlay(ui, &the_end.ribbon).paint(ui.painter(), [0, 0], view.min, 1.0);
    paint_headline(ui, view, &host.locale.text("adventure-the-end"));
    let are_prints = the_end.couple.iter().any(|[who, _]| loaded.edition.photo(who).is_some());
    for ([who, emotion], foot) in the_end.couple.iter().zip(if are_prints { PRINT_OFFSETS } else { DRAWN_OFFSETS }) {
        let face = Rect::from_min_size(view.left_bottom() + foot - vec2(0.0, FACE_SIZE.y), FACE_SIZE);
        if are_prints {
            let canvas = Canvas::new(ui);
            let print = face.expand(4.0).with_max_y(face.bottom() + 12.0);
            canvas.fill(print, PAPER);
            canvas.ring(print, PAPER_EDGE, PAPER_EDGE);
            canvas.ring(face.expand(1.0), PAPER_EDGE, PAPER_EDGE);
        }
        describe_for_screen_reader(ui, face, Role::Image, &loaded.text.get(&format!("speaker-{who}")));
        loaded.portrait(ui, who, emotion).paint(ui.painter(), [0, 0], face.min, 1.0);
    }
}
