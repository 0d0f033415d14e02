//! The story with its words and pictures, as the window needs them.

use std::collections::HashMap;

use base::{
    color::Color,
    geometry::Point,
    locale::Language,
    sprite::{Collage, Sprite},
};
use egui::{Pos2, Ui};
use kit::{Sheet, game::Host};

use crate::{
    gift::Edition,
    received::GiftId,
    rules::ItemId,
    story::{ICON, PORTRAIT, Text, VIEW},
};

pub struct Book {
    pub edition: Edition,
    /// `None` for the original story, and for a preview.
    pub gift: Option<GiftId>,
    pub text: Text,
    pub pictures: Pictures,
    /// Not over a file that could not be read. The player has been told once, and would be after every step.
    pub can_save: bool,
}

#[derive(Default)]
pub struct Pictures {
    layers: HashMap<String, Vec<Sprite>>,
    sheets: HashMap<String, Sheet>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layer {
    /// As large as the view.
    Whole {
        name: String,
        owner: Option<usize>,
    },
    Icon {
        name: String,
        corner: Point,
        owner: Option<usize>,
    },
    /// Darkens what is behind a close-up.
    Shade,
}

impl Layer {
    pub fn scenery(name: &str) -> Self {
        Self::Whole { name: name.to_owned(), owner: None }
    }
}

impl Book {
    pub fn new(edition: Edition, gift: Option<GiftId>) -> Self {
        Self {
            text: edition.text(Language::English, false),
            edition,
            gift,
            pictures: Pictures::default(),
            can_save: true,
        }
    }

    pub fn follow(&mut self, host: &Host) {
        let language = host.locale.language();
        let is_family = host.settings.family;
        if (self.text.language, self.text.is_family) != self.edition.manner(language, is_family) {
            self.text = self.edition.text(language, is_family);
        }
    }

    pub fn is_preview(&self) -> bool {
        self.gift.is_none() && self.edition.gift.is_some()
    }

    pub fn is_relaxed(&self, host: &Host) -> bool {
        self.edition.is_relaxed() || host.settings.relaxed
    }

    pub fn name_of(&self, item: ItemId) -> String {
        self.text.get(&format!("item-{}", self.edition.story[item].id))
    }

    pub fn icon(&mut self, ui: &Ui, item: ItemId) -> &Sheet {
        let id = &self.edition.story[item].id;
        let name = self.edition.story.family.icons.get(id).filter(|_| self.text.is_family).unwrap_or(id);
        self.pictures.sheet(ui, &self.edition, format!("icons/{name}"), ICON)
    }

    /// The icon's shape in white, to be tinted.
    pub fn silhouette(&mut self, ui: &Ui, item: ItemId) -> &Sheet {
        let name = format!("icons/{}", self.edition.story[item].id);
        self.pictures.sheets.entry(format!("silhouette of {name}")).or_insert_with(|| {
            let mut shape = self.edition.picture(&name);
            shape.pixels_mut().for_each(|pixel| pixel.0[..3].fill(u8::MAX));
            Sheet::of_cells(ui, &shape, ICON)
        })
    }

    /// As large as the view.
    pub fn overlay(&mut self, ui: &Ui, name: &str) -> &Sheet {
        self.pictures.sheet(ui, &self.edition, name.to_owned(), VIEW)
    }

    pub fn paint_icon(&mut self, ui: &Ui, item: ItemId, corner: Pos2) {
        self.icon(ui, item).paint(ui.painter(), [0, 0], corner, 1.0);
    }

    pub fn portrait(&mut self, ui: &Ui, who: &str, emotion: &str) -> &Sheet {
        self.pictures.sheet(ui, &self.edition, format!("portraits/{who}+{emotion}"), PORTRAIT)
    }

    pub fn compose(&mut self, layers: &[Layer], beat: usize) -> Collage {
        let mut collage = Collage::new(VIEW, Color([0; 3]));
        for layer in layers {
            let (name, cell, corner, owner) = match layer {
                Layer::Whole { name, owner } => (name.clone(), VIEW, self.edition.shift(name), *owner),
                Layer::Icon { name, corner, owner } => (format!("icons/{name}"), ICON, *corner, *owner),
                Layer::Shade => {
                    collage.shade();
                    continue;
                }
            };
            let frames = self.pictures.layers.entry(name).or_insert_with_key(|name| self.edition.frames(name, cell));
            match frames.get(beat % frames.len().max(1)) {
                Some(frame) if corner == Point::default() => collage.lay(frame, owner),
                Some(frame) => collage.lay(&frame.clone().moved(corner), owner),
                None => {}
            }
        }
        collage
    }
}

impl Pictures {
    fn sheet(&mut self, ui: &Ui, edition: &Edition, name: String, cell: [u32; 2]) -> &Sheet {
        self.sheets.entry(name).or_insert_with_key(|name| Sheet::of_cells(ui, &edition.picture(name), cell))
    }

    /// On leaving a scene, so that the window holds the pictures of one.
    pub fn forget_layers(&mut self) {
        self.layers.clear();
    }
}
