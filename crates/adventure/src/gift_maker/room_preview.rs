//! Draws a room for the giver, and works out where its props are.

use base::{
    geometry::{self, Point},
    sprite::Sprite,
};
use egui::{Context, Rect, Ui, vec2};
use kit::SpriteSheet;

use crate::{
    gift::{Gift, GiftPlan, StoryEdition},
    rules::{Facts, NameId, Prop},
    screens::SCENE_SIZE_VEC,
    story::SCENE_SIZE,
};

const WHOLE_VIEW: geometry::Rect = geometry::Rect::new(0, 0, SCENE_SIZE[0] as i32, SCENE_SIZE[1] as i32);

/// Shows a room with one picture of each prop, whatever the story's state.
#[derive(Default)]
pub struct RoomPreview {
    room: String,
    layers: Vec<PreviewLayer>,
    /// A room without a photo has none, since its own art is drawn round the props.
    pub movables: Vec<MovableProp>,
}

/// Holds one picture of a room's preview.
struct PreviewLayer {
    sprite: Sprite,
    sheet: SpriteSheet,
    /// The picture moves with the movable prop of this index.
    leader: Option<usize>,
}

/// Describes a prop that the giver can move.
pub struct MovableProp {
    pub id: String,
    /// This holds the prop in every state, before any move.
    extent: geometry::Rect,
}

impl RoomPreview {
    pub fn of(ctx: &Context, gift: &Gift, room: &str) -> Self {
        let photo = gift.pictures.get_key_value(room).map(|(room, photo)| (room.clone(), photo.clone()));
        let edition = StoryEdition::of(Gift { plan: GiftPlan::default(), pictures: photo.into_iter().collect() });
        let Some(id) = edition.story.scene_named(room) else { return Self::default() };
        let story = &edition.story;
        let scene = &edition.story[id];
        let names = if edition.photo(room).is_some() { scene.movable_props() } else { Vec::new() };
        let leader_of = |picture: &str| scene.leaders.iter().find(|(it, _)| it == picture).map(|(_, leader)| *leader);

        let layer = |prop: &Prop| {
            // The last picture is the plainest. What only turns up later is shown too, if it has a place of its own.
            let later = prop.pictures.all().last().filter(|_| names.contains(&prop.name));
            let picture = prop.pictures.holding(Facts::default()).last().or(later)?;
            let sprite = edition.frames(picture, SCENE_SIZE).into_iter().next()?;
            let sheet = SpriteSheet::from_cell_size(ctx, &sprite.image, sprite.image.dimensions().into());
            Some(PreviewLayer {
                sprite,
                sheet,
                leader: names.iter().position(|&name| leader_of(picture) == Some(name)),
            })
        };
        let movable = |&name: &NameId| MovableProp { id: story[name].clone(), extent: edition.extent(id, name) };
        let layers = scene.props.iter().filter(|prop| prop.inside.is_none()).filter_map(layer).collect();
        Self { room: room.to_owned(), layers, movables: names.iter().map(movable).collect() }
    }

    /// Returns how far the plan moves a prop.
    pub fn offset(&self, plan: &GiftPlan, movable: usize) -> Point {
        let moved = plan.props.get(&self.room).and_then(|moved| moved.get(&self.movables[movable].id));
        moved.map_or(Point::default(), |&[x, y]| Point::new(x.into(), y.into()))
    }

    /// Moves a prop in the plan, as near to `offset` as keeps it inside the picture.
    pub fn place(&self, plan: &mut GiftPlan, movable: usize, offset: Point) {
        let MovableProp { id, extent, .. } = &self.movables[movable];
        let placed = extent.shifted(offset.x, offset.y).moved_inside(WHOLE_VIEW);
        let offset = [placed.x - extent.x, placed.y - extent.y].map(|distance| distance as i16);
        plan.props.entry(self.room.clone()).or_default().insert(id.clone(), offset);
    }

    fn bounds_of(&self, plan: &GiftPlan, layer: &PreviewLayer) -> geometry::Rect {
        let offset = layer.leader.map(|movable| self.offset(plan, movable)).unwrap_or_default();
        layer.sprite.bounds().shifted(offset.x, offset.y)
    }

    /// Returns the bounds of what shows of a prop, moved inside the picture: a file may have put it outside, and it
    /// must still be reached.
    pub fn bounds(&self, plan: &GiftPlan, movable: usize) -> geometry::Rect {
        let own = self.layers.iter().filter(|layer| layer.leader == Some(movable));
        let bounds = own.map(|layer| self.bounds_of(plan, layer)).reduce(geometry::Rect::union);
        bounds.unwrap_or_default().moved_inside(WHOLE_VIEW)
    }

    /// Returns the smallest prop that is drawn at `point`, so that one can be pulled out from behind another. Failing
    /// that, returns the smallest that is near.
    pub fn movable_at(&self, plan: &GiftPlan, point: Point) -> Option<usize> {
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

    pub fn paint(&self, ui: &Ui, rect: Rect, plan: &GiftPlan) {
        let painter = ui.painter().with_clip_rect(rect);
        let zoom = rect.width() / SCENE_SIZE_VEC.x;
        for layer in &self.layers {
            let geometry::Rect { x, y, .. } = self.bounds_of(plan, layer);
            layer.sheet.paint(&painter, [0, 0], rect.min + vec2(x as f32, y as f32) * zoom, zoom);
        }
    }
}
