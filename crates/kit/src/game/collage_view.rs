//! Shows a picture made of layers, and finds what the pointer or the keyboard means in it.

use std::borrow::Cow;

use base::{
    color::Color,
    geometry::Point,
    sprite::{Collage, VisibleRegion},
};
use egui::{
    Color32, ColorImage, Id, Pos2, Rect, Response, Role, Sense, TextureFilter, TextureHandle, TextureOptions, Ui, Vec2,
    WidgetInfo, pos2,
};

use crate::{
    Bevel, Canvas,
    game::BEAT_SECONDS,
    layout::{now, place_point, place_rect},
};

/// Shows a game's scene, and finds which thing in it the pointer or the keyboard is on.
///
/// `K` says what is in the picture, which is made again only when that, the beat or the outlines change.
pub struct CollageView<K> {
    scene: Option<ComposedScene<K>>,
    texture: Option<TextureHandle>,
    /// These things are outlined in the texture as it was last uploaded.
    outlined: Vec<usize>,
    /// This is the last thing that the pointer or the focus came to.
    pointed: Option<usize>,
}

/// Caches a view's picture, with the contents and the beat that it was composed for.
struct ComposedScene<K> {
    contents: K,
    beat: usize,
    collage: Collage,
    /// Each thing has the part of the picture where it shows, or `None` if it does not.
    patches: Vec<Option<VisibleRegion>>,
    is_uploaded: bool,
}

/// Reports which thing in the picture the user is pointing at, and which was clicked in this pass.
pub struct CollageResponse {
    /// The pointer or the keyboard's focus is on this thing.
    pub pointed: Option<usize>,
    /// This thing was clicked, or activated by a key.
    pub clicked: Option<usize>,
    /// This is the response of the whole picture.
    pub response: Response,
}

impl<K> Default for CollageView<K> {
    fn default() -> Self {
        Self { scene: None, texture: None, outlined: Vec::new(), pointed: None }
    }
}

impl<K: PartialEq> CollageView<K> {
    /// Returns the frame that moving scenery is at, and asks for a pass when the next is due.
    pub fn beat(ui: &Ui, is_still: bool) -> usize {
        if is_still {
            return 0;
        }
        let beat = (now(ui) / BEAT_SECONDS).floor();
        // The pass is asked for a little late, since a pass that came early would show the old frame again.
        ui.request_repaint_after_secs(((beat + 1.01) * BEAT_SECONDS - now(ui)) as f32);
        beat as usize
    }

    /// Calls `compose` if the contents or the beat have changed. `things` is how many owners the collage can have.
    pub fn set(&mut self, contents: K, beat: usize, things: usize, compose: impl FnOnce(&K) -> Collage) {
        match self.scene.as_mut().filter(|scene| scene.contents == contents) {
            Some(scene) if scene.beat == beat => {}
            Some(scene) => {
                scene.collage = compose(&contents);
                scene.beat = beat;
                scene.is_uploaded = false;
            }
            None => {
                let collage = compose(&contents);
                let patches = collage.patches(things);
                self.scene = Some(ComposedScene { contents, beat, collage, patches, is_uploaded: false });
            }
        }
    }

    /// Returns the part of the picture where a thing shows, or `None` if it does not.
    pub fn patch(&self, thing: usize) -> Option<VisibleRegion> {
        *self.scene.as_ref()?.patches.get(thing)?
    }

    /// Returns a thing's bounds in the window, given the picture's top-left `corner`.
    pub fn bounds_of(&self, thing: usize, corner: Pos2) -> Option<Rect> {
        Some(place_rect(corner, self.patch(thing)?.bounds))
    }

    /// Returns the number of the thing under `pointer`, given that the picture fills `rect`.
    pub fn thing_at(&self, rect: Rect, pointer: Pos2) -> Option<usize> {
        let scene = self.scene.as_ref().filter(|_| rect.contains(pointer))?;
        let within = pointer - rect.min;
        scene.collage.hit_test(Point::new(within.x as i32, within.y as i32), &scene.patches)
    }

    /// Makes each of `things`, given by its number and name, clickable and a Tab stop.
    pub fn interact(&mut self, ui: &mut Ui, rect: Rect, things: &[(usize, String)]) -> CollageResponse {
        let mut chosen = None;
        for (thing, name) in things {
            // One that is hidden behind others can still be reached by keyboard.
            let click_point =
                self.patch(*thing).map_or(rect.center(), |patch| place_point(rect.min, patch.click_point));
            let place = Rect::from_min_size(click_point, Vec2::splat(1.0)).expand(2.0);
            let response = ui.interact(place, Id::unique(("thing", thing)), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
            if response.gained_focus() {
                self.pointed = Some(*thing);
            } else if response.lost_focus() {
                self.pointed.take_if(|pointed| pointed == thing);
            }
            chosen = chosen.or(response.clicked().then_some(*thing));
        }

        // The whole picture is added last, so that it takes the pointer from the small places above.
        let response = ui.interact(rect, Id::unique("stage"), Sense::CLICK);
        let is_clickable = |thing: &usize| things.iter().any(|(clickable, _)| clickable == thing);
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let under = pointer.and_then(|pointer| self.thing_at(rect, pointer)).filter(is_clickable);
        let has_moved = |event: &egui::Event| matches!(event, egui::Event::PointerMoved(_) | egui::Event::PointerGone);
        if response.clicked() || ui.input(|input| input.events.iter().any(has_moved)) {
            self.pointed = under;
        }
        self.pointed = self.pointed.filter(is_clickable);
        CollageResponse { pointed: self.pointed, clicked: chosen.or(under.filter(|_| response.clicked())), response }
    }

    /// Paints the picture in `rect`, with a sunken bevel around it. The `outlined` things get a line around them, and
    /// `tint` multiplies the picture.
    pub fn paint(&mut self, ui: &Ui, rect: Rect, outlined: Vec<usize>, outline_color: Color, tint: Color32) {
        Canvas::new(ui).bevel(rect.expand(Bevel::WIDTH), Bevel::Sunken);
        let Some(scene) = &mut self.scene else { return };
        if !scene.is_uploaded || self.outlined != outlined {
            let mut collage = Cow::Borrowed(&scene.collage);
            for &thing in &outlined {
                let bounds = scene.patches.get(thing).copied().flatten().map(|patch| patch.bounds);
                collage.to_mut().outline(thing, bounds.unwrap_or_default(), outline_color);
            }
            let image = collage.image();
            let pixels = ColorImage::from_rgba_premultiplied([image.width() as usize, image.height() as usize], image);
            let options = TextureOptions { minification: TextureFilter::Linear, ..TextureOptions::NEAREST };
            match &mut self.texture {
                Some(texture) => texture.set(pixels, options),
                None => self.texture = Some(ui.load_texture("stage", pixels, options)),
            }
            scene.is_uploaded = true;
            self.outlined = outlined;
        }
        if let Some(texture) = &self.texture {
            ui.painter().image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
        }
    }
}
