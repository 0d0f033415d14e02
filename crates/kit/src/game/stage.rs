//! Shows a picture made of layers, and finds what the pointer or the keyboard means in it.

use std::borrow::Cow;

use base::{
    color::Color,
    geometry::Point,
    sprite::{Collage, Patch},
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

/// `K` says what is in the picture. It is made again only when that, the beat or the outlines change.
pub struct Stage<K> {
    scene: Option<Scene<K>>,
    texture: Option<TextureHandle>,
    outlined: Vec<usize>,
    /// The last thing that the pointer or the focus came to.
    pointed: Option<usize>,
}

struct Scene<K> {
    contents: K,
    beat: usize,
    collage: Collage,
    patches: Vec<Option<Patch>>,
    is_uploaded: bool,
}

pub struct Pointing {
    pub at: Option<usize>,
    pub chosen: Option<usize>,
    /// Of the whole picture.
    pub response: Response,
}

impl<K> Default for Stage<K> {
    fn default() -> Self {
        Self { scene: None, texture: None, outlined: Vec::new(), pointed: None }
    }
}

impl<K: PartialEq> Stage<K> {
    /// Which frame moving scenery is at. Asks for a pass at the next.
    pub fn beat(ui: &Ui, is_still: bool) -> usize {
        if is_still {
            return 0;
        }
        let beat = (now(ui) / BEAT_SECONDS).floor();
        // A little late, since a pass that came early would show the old frame again.
        ui.request_repaint_after_secs(((beat + 1.01) * BEAT_SECONDS - now(ui)) as f32);
        beat as usize
    }

    /// `things` is how many owners the collage can have.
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
                self.scene = Some(Scene { contents, beat, collage, patches, is_uploaded: false });
            }
        }
    }

    pub fn patch(&self, thing: usize) -> Option<Patch> {
        *self.scene.as_ref()?.patches.get(thing)?
    }

    /// Where a thing is, with the picture at `corner`.
    pub fn place_of(&self, thing: usize, corner: Pos2) -> Option<Rect> {
        Some(place_rect(corner, self.patch(thing)?.bounds))
    }

    pub fn thing_at(&self, rect: Rect, pointer: Pos2) -> Option<usize> {
        let scene = self.scene.as_ref().filter(|_| rect.contains(pointer))?;
        let within = pointer - rect.min;
        scene.collage.hit(Point::new(within.x as i32, within.y as i32), &scene.patches)
    }

    /// Each of `things`, by its number and name, can be clicked and is a Tab stop.
    pub fn interact(&mut self, ui: &mut Ui, rect: Rect, things: &[(usize, String)]) -> Pointing {
        let mut chosen = None;
        for (thing, name) in things {
            // One that is hidden behind others can still be reached by keyboard.
            let heart = self.patch(*thing).map_or(rect.center(), |patch| place_point(rect.min, patch.click_point));
            let place = Rect::from_min_size(heart, Vec2::splat(1.0)).expand(2.0);
            let response = ui.interact(place, Id::unique(("thing", thing)), Sense::click());
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
            if response.gained_focus() {
                self.pointed = Some(*thing);
            } else if response.lost_focus() {
                self.pointed.take_if(|pointed| pointed == thing);
            }
            chosen = chosen.or(response.clicked().then_some(*thing));
        }

        // Added last, so that it takes the pointer from the small places above.
        let response = ui.interact(rect, Id::unique("stage"), Sense::CLICK);
        let is_live = |thing: &usize| things.iter().any(|(live, _)| live == thing);
        let pointer = response.interact_pointer_pos().or(response.hover_pos());
        let under = pointer.and_then(|pointer| self.thing_at(rect, pointer)).filter(is_live);
        let has_moved = |event: &egui::Event| matches!(event, egui::Event::PointerMoved(_) | egui::Event::PointerGone);
        if response.clicked() || ui.input(|input| input.events.iter().any(has_moved)) {
            self.pointed = under;
        }
        self.pointed = self.pointed.filter(is_live);
        Pointing { at: self.pointed, chosen: chosen.or(under.filter(|_| response.clicked())), response }
    }

    /// Fills `rect`, with a sunken bevel around it. `tint` multiplies the picture.
    pub fn paint(&mut self, ui: &Ui, rect: Rect, outlined: Vec<usize>, line: Color, tint: Color32) {
        Canvas::new(ui).bevel(rect.expand(Bevel::WIDTH), Bevel::Sunken);
        let Some(scene) = &mut self.scene else { return };
        if !scene.is_uploaded || self.outlined != outlined {
            let mut collage = Cow::Borrowed(&scene.collage);
            for &thing in &outlined {
                let bounds = scene.patches.get(thing).copied().flatten().map(|patch| patch.bounds);
                collage.to_mut().outline(thing, bounds.unwrap_or_default(), line);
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
