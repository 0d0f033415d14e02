//! A room with each of its props in one picture, as the giver needs to see it.

use base::{
    geometry::{self, Point},
    sprite::Sprite,
};
use egui::{Context, Rect, Ui, vec2};
use kit::Sheet;

use crate::{
    gift::{Edition, Gift, Plan},
    rules::{Facts, Name, Prop},
    screens::VIEW_SIZE,
    story::VIEW,
};

const WHOLE_VIEW: geometry::Rect = geometry::Rect::new(0, 0, VIEW[0] as i32, VIEW[1] as i32);

#[derive(Default)]
pub struct Tableau {
    room: String,
    layers: Vec<Layer>,
    /// Our own art has none.
    pub movables: Vec<Movable>,
}

struct Layer {
    sprite: Sprite,
    sheet: Sheet,
    /// Which of the movables it goes with.
    leader: Option<usize>,
}

pub struct Movable {
    pub id: String,
    /// Holds it in every state, where it was drawn.
    extent: geometry::Rect,
}

impl Tableau {
    pub fn of(ctx: &Context, gift: &Gift, room: &str) -> Self {
        let photo = gift.pictures.get_key_value(room).map(|(room, photo)| (room.clone(), photo.clone()));
        let edition = Edition::of(Gift { plan: Plan::default(), pictures: photo.into_iter().collect() });
        let Some(id) = edition.story.scene_named(room) else { return Self::default() };
        let story = &edition.story;
        let scene = &edition.story[id];
        let names = if edition.photo(room).is_some() { scene.movables() } else { Vec::new() };
        let leader_of = |picture: &str| scene.leaders.iter().find(|(it, _)| it == picture).map(|(_, leader)| *leader);

        let layer = |prop: &Prop| {
            // The last is the plainest. What only turns up later is shown too, if it has a place of its own.
            let later = prop.pictures.all().last().filter(|_| names.contains(&prop.name));
            let picture = prop.pictures.holding(Facts::default()).last().or(later)?;
            let sprite = edition.frames(picture, VIEW).into_iter().next()?;
            let sheet = Sheet::of_cells(ctx, &sprite.image, sprite.image.dimensions().into());
            Some(Layer { sprite, sheet, leader: names.iter().position(|&name| leader_of(picture) == Some(name)) })
        };
        let movable = |&name: &Name| Movable { id: story[name].clone(), extent: edition.extent(id, name) };
        let layers = scene.props.iter().filter(|prop| prop.inside.is_none()).filter_map(layer).collect();
        Self { room: room.to_owned(), layers, movables: names.iter().map(movable).collect() }
    }

    pub fn shift(&self, plan: &Plan, movable: usize) -> Point {
        let moved = plan.props.get(&self.room).and_then(|moved| moved.get(&self.movables[movable].id));
        moved.map_or(Point::default(), |&[x, y]| Point::new(x.into(), y.into()))
    }

    /// As near to `shift` as keeps it inside the picture.
    pub fn place(&self, plan: &mut Plan, movable: usize, shift: Point) {
        let Movable { id, extent, .. } = &self.movables[movable];
        let placed = extent.shifted(shift.x, shift.y).moved_inside(WHOLE_VIEW);
        let shift = [placed.x - extent.x, placed.y - extent.y].map(|distance| distance as i16);
        plan.props.entry(self.room.clone()).or_default().insert(id.clone(), shift);
    }

    fn bounds_of(&self, plan: &Plan, layer: &Layer) -> geometry::Rect {
        let shift = layer.leader.map(|movable| self.shift(plan, movable)).unwrap_or_default();
        layer.sprite.bounds().shifted(shift.x, shift.y)
    }

    /// Of what shows of it. A file may have put it outside the picture, and it must still be reached.
    pub fn bounds(&self, plan: &Plan, movable: usize) -> geometry::Rect {
        let own = self.layers.iter().filter(|layer| layer.leader == Some(movable));
        let bounds = own.map(|layer| self.bounds_of(plan, layer)).reduce(geometry::Rect::union);
        bounds.unwrap_or_default().moved_inside(WHOLE_VIEW)
    }

    /// The smallest that is drawn there, so that one can be pulled out from behind another. Or else the smallest near.
    pub fn movable_at(&self, plan: &Plan, point: Point) -> Option<usize> {
        let is_drawn = |movable: usize| {
            self.layers.iter().filter(|layer| layer.leader == Some(movable)).any(|layer| {
                let corner = self.bounds_of(plan, layer).origin();
                layer.sprite.is_solid(point.x - corner.x, point.y - corner.y)
            })
        };
        let all = (0..self.movables.len()).map(|movable| (movable, self.bounds(plan, movable)));
        let near = all.filter(|(_, bounds)| bounds.grown(2).contains(point));
        near.min_by_key(|&(movable, bounds)| (!is_drawn(movable), bounds.width * bounds.height)).map(|it| it.0)
    }

    pub fn paint(&self, ui: &Ui, rect: Rect, plan: &Plan) {
        let painter = ui.painter().with_clip_rect(rect);
        let zoom = rect.width() / VIEW_SIZE.x;
        for layer in &self.layers {
            let geometry::Rect { x, y, .. } = self.bounds_of(plan, layer);
            layer.sheet.paint(&painter, [0, 0], rect.min + vec2(x as f32, y as f32) * zoom, zoom);
        }
    }
}
