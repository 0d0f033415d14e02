//! The story with its words and pictures, as the window needs them.

use std::collections::HashMap;

use egui::{Pos2, Ui};

use crate::{
    adventure::{ItemId, Story},
    content::adventure::{ICON, PORTRAIT, Text, VIEW, frames, picture},
    geometry::Point,
    locale::Language,
    screens::pets::{Pass, Sheet},
    sprite::{Collage, Sprite},
    store::settings::Switch,
    theme::Color,
};

pub struct Book {
    pub story: Story,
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
    pub fn new(story: Story) -> Self {
        Self { text: Text::new(&story, Language::English, false), story, pictures: Pictures::default(), can_save: true }
    }

    pub fn follow(&mut self, pass: &Pass) {
        let (language, is_family) = (pass.locale.language(), pass.snapshot.settings.is_on(Switch::Family));
        if (self.text.language, self.text.is_family) != (language, is_family) {
            self.text = Text::new(&self.story, language, is_family);
        }
    }

    pub fn name_of(&self, item: ItemId) -> String {
        self.text.get(&format!("item-{}", self.story[item].id))
    }

    pub fn icon(&mut self, ui: &Ui, item: ItemId) -> &Sheet {
        let id = &self.story[item].id;
        let name = self.story.family.icons.get(id).filter(|_| self.text.is_family).unwrap_or(id);
        self.pictures.sheet(ui, format!("icons/{name}"), ICON)
    }

    pub fn paint_icon(&mut self, ui: &Ui, item: ItemId, corner: Pos2) {
        self.icon(ui, item).paint(ui.painter(), [0, 0], corner, 1.0);
    }

    pub fn portrait(&mut self, ui: &Ui, who: &str, emotion: &str) -> &Sheet {
        self.pictures.sheet(ui, format!("portraits/{who}+{emotion}"), PORTRAIT)
    }
}

impl Pictures {
    fn sheet(&mut self, ui: &Ui, name: String, cell: [u32; 2]) -> &Sheet {
        self.sheets.entry(name).or_insert_with_key(|name| Sheet::of_cells(ui, &picture(name), cell))
    }

    /// On leaving a scene, so that the window holds the pictures of one.
    pub fn forget_layers(&mut self) {
        self.layers.clear();
    }

    pub fn compose(&mut self, layers: &[Layer], beat: usize) -> Collage {
        let mut collage = Collage::new(VIEW, Color([0; 3]));
        for layer in layers {
            match layer {
                Layer::Whole { name, owner } => {
                    self.frame(name, VIEW, beat).into_iter().for_each(|frame| collage.lay(frame, *owner));
                }
                Layer::Icon { name, corner, owner } => {
                    if let Some(Sprite { image, offset }) = self.frame(&format!("icons/{name}"), ICON, beat).cloned() {
                        let offset = Point::new(offset.x + corner.x, offset.y + corner.y);
                        collage.lay(&Sprite { image, offset }, *owner);
                    }
                }
                Layer::Shade => collage.shade(),
            }
        }
        collage
    }

    fn frame(&mut self, name: &str, cell: [u32; 2], beat: usize) -> Option<&Sprite> {
        let frames = self.layers.entry(name.to_owned()).or_insert_with(|| frames(name, cell));
        frames.get(beat % frames.len().max(1))
    }
}
