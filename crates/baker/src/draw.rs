//! Walks a source in one pose and composites its elements into a frame.

use resvg::tiny_skia::Transform;

use crate::attributes::{Attributes, Noise, number, numbers};
use crate::effects;
use crate::error::Result;
use crate::layer::{Layer, Lighting, Pixel};
use crate::light::NightTable;
use crate::markup::Markup;
use crate::palette::Palette;
use crate::pose::Pose;
use crate::raster::{Edges, Rasteriser};
use crate::source::{Element, Source};

const DEEPEST_NESTING: usize = 48;
const DEFAULT_SEAM: f32 = 5.0;

/// What an element inherits from those around it.
#[derive(Clone, Copy)]
struct Context<'a> {
    pose: &'a Pose,
    place: Transform,
    depth: usize,
}

pub struct Painter<'a> {
    source: &'a Source,
    palette: &'a Palette,
    rasteriser: Rasteriser<'a>,
}

impl<'a> Painter<'a> {
    pub fn new(source: &'a Source, palette: &'a Palette) -> Self {
        Self { source, palette, rasteriser: Rasteriser::new(palette, source.canvas) }
    }

    /// Draws the source's default pose, changed by `words`.
    pub fn frame(&mut self, words: &str) -> Result<Layer> {
        let source = self.source;
        let mut pose = source.library.defaults.clone();
        pose.add_words(words);
        let scene = self.group(&source.root, Context { pose: &pose, place: Transform::identity(), depth: 0 })?;
        match source.root.children.iter().find(|child| child.tag == "light" && child.is_shown(&pose)) {
            Some(light) => self.lit(&scene, light, &pose),
            None => Ok(scene),
        }
    }

    fn markup<'b>(&'b self, pose: &'b Pose) -> Markup<'b> {
        Markup { palette: self.palette, library: &self.source.library, pose }
    }

    fn group(&mut self, parent: &Element, context: Context) -> Result<Layer> {
        let mut layer = Layer::default();
        for child in &parent.children {
            self.draw(child, context, &mut layer)?;
        }
        Ok(layer)
    }

    fn draw(&mut self, element: &Element, outer: Context, behind: &mut Layer) -> Result<()> {
        let only_declares = matches!(element.tag.as_str(), "defs" | "lib" | "light" | "include" | "defaults");
        if only_declares || !element.is_shown(outer.pose) {
            return Ok(());
        }
        if outer.depth > DEEPEST_NESTING {
            return Err(element.error("nested too deeply; does a <put> lead back to itself?"));
        }
        let attributes = Attributes::read(element, outer.pose, self.palette)?;
        let context = Context { place: placed(outer.place, &attributes), depth: outer.depth + 1, ..outer };
        let layer = self.content(element, &attributes, context)?;
        let layer = self.texture(layer, element, &attributes, context)?;
        let layer = self.shade(layer, &attributes);
        self.composite(layer, &attributes, behind);
        Ok(())
    }

    fn content(&mut self, element: &Element, attributes: &Attributes, context: Context) -> Result<Layer> {
        match element.tag.as_str() {
            "o" => allow_only(&[], element, attributes).and_then(|()| self.group(element, context)),
            "put" => self.put(element, attributes, context),
            "grid" => self.grid(element, attributes, context),
            "box" => self.isometric_box(element, attributes, context),
            "path" | "rect" | "circle" | "ellipse" | "line" | "polyline" | "polygon" | "g" | "use" => {
                self.shape(element, attributes, context)
            }
            other => Err(element.error(format!("unknown tag <{other}>"))),
        }
    }

    fn put(&mut self, element: &Element, attributes: &Attributes, context: Context) -> Result<Layer> {
        allow_only(&["ref", "with"], element, attributes)?;
        let target = self.find(required("ref", element, attributes)?, element)?;
        let mut layer = Layer::default();
        if let Some(words) = attributes.other("with") {
            let mut pose = context.pose.clone();
            pose.add_words(words);
            self.draw(target, Context { pose: &pose, ..context }, &mut layer)?;
        } else {
            self.draw(target, context, &mut layer)?;
        }
        Ok(layer)
    }

    fn find(&self, id: &str, asker: &Element) -> Result<&'a Element> {
        let found = self.source.library.by_id.get(id);
        found.map(|element| &**element).ok_or_else(|| asker.error(format!("nothing has the id `{id}`")))
    }

    /// Typed pixels follow a turn or a scale by moving; they are never resampled.
    fn grid(&self, element: &Element, attributes: &Attributes, context: Context) -> Result<Layer> {
        allow_only(&[], element, attributes)?;
        let size = element.pixels.bounds();
        let (dx, dy) = if attributes.centred { (size.width() / 2, size.height() / 2) } else { (0, 0) };
        let x = whole(context.place.tx) as i32;
        let y = whole(context.place.ty) as i32;
        Ok(element.pixels.clone().moved(x - dx, y - dy).clipped(self.source.canvas))
    }

    fn isometric_box(&mut self, element: &Element, attributes: &Attributes, context: Context) -> Result<Layer> {
        allow_only(&["p", "r", "fill"], element, attributes)?;
        let fail = |message| element.error(message);
        let [x, y, z, width, depth, height] =
            numbers::<i16, 6>(required("p", element, attributes)?).map_err(fail)?.map(i32::from);
        let radius: f32 = number(attributes.other("r").unwrap_or("0")).map_err(fail)?;
        let colour = self.palette.find(required("fill", element, attributes)?).map_err(fail)?;
        let plane = format!("matrix(1 .5 -1 .5 0 {})", -z - height);
        let markup =
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{depth}" rx="{radius}" transform="{plane}"/>"#);
        let top = self.rasteriser.shape(&markup, context.place, Edges::Smooth).map_err(fail)?;
        let top = top.map(|_, _, _| Some(Pixel::new(colour)));
        let corner = whole(context.place.tx) as i32 + x + width - y - depth;
        Ok(effects::extrude(&top, height, corner, self.palette).clipped(self.source.canvas))
    }

    fn shape(&mut self, element: &Element, attributes: &Attributes, context: Context) -> Result<Layer> {
        let has_pattern = attributes.others.iter().any(|(_, value)| value.starts_with("url("));
        let edges = match attributes.ink {
            Some(_) => Edges::Ink,
            None if has_pattern || element.tag == "g" => Edges::Crisp,
            None => Edges::Smooth,
        };
        let markup = self.markup(context.pose).shape(element, attributes)?;
        let layer = self.rasteriser.shape(&markup, context.place, edges).map_err(|message| element.error(message))?;
        Ok(if edges == Edges::Ink { effects::thin(layer) } else { layer })
    }

    fn texture(
        &mut self,
        mut layer: Layer,
        element: &Element,
        attributes: &Attributes,
        context: Context,
    ) -> Result<Layer> {
        let fail = |message| element.error(message);
        if attributes.flip {
            layer = effects::flip(&layer);
        }
        if attributes.smooth {
            layer = effects::smooth(&layer);
        }
        if let Some(noise) = &attributes.noise {
            let field = self.rasteriser.field(&noise_markup(noise)).map_err(fail)?;
            let strength =
                |x, y| field.pixel(x as u32, y as u32).map_or(0.0, |sample| f32::from(sample.alpha()) / 255.0);
            layer = layer.map(|x, y, pixel| (strength(x, y) > noise.threshold).then_some(pixel));
        }
        if let Some(id) = &attributes.cut {
            self.find(id, element)?;
            let markup = format!(r##"{}<use href="#{id}"/>"##, self.markup(context.pose).definitions()?);
            let lines = effects::thin(self.rasteriser.shape(&markup, context.place, Edges::Ink).map_err(fail)?);
            layer = layer.map(|x, y, pixel| (!lines.has(x, y)).then_some(pixel));
        }
        if let Some(share) = attributes.vary {
            layer = effects::vary(&layer, share, self.palette);
        }
        Ok(layer)
    }

    fn shade(&self, mut layer: Layer, attributes: &Attributes) -> Layer {
        if let Some(towards) = attributes.form {
            layer = effects::form(&layer, towards, self.palette);
        }
        if let Some(rim) = &attributes.rim {
            layer = effects::rim(&layer, rim, self.palette);
        }
        if let Some(outline) = &attributes.line {
            layer = effects::outline(&layer, outline, self.palette).clipped(self.source.canvas);
        }
        if let Some(glow) = attributes.glow {
            layer = layer.map(|_, _, pixel| Some(Pixel { lighting: pixel.lighting.max(glow), ..pixel }));
        }
        if let Some(level) = attributes.level {
            layer = layer.map(|_, _, pixel| match pixel.lighting {
                Lighting::Emissive | Lighting::Shadow => Some(pixel),
                _ => Some(Pixel { lighting: Lighting::Fixed(level), ..pixel }),
            });
        }
        layer
    }

    fn composite(&self, mut layer: Layer, attributes: &Attributes, behind: &mut Layer) {
        if attributes.inside || attributes.on.is_some() {
            layer = layer.clipped(behind.bounds()).map(|x, y, pixel| match (behind.get(x, y), &attributes.on) {
                (None, _) => None,
                (Some(under), Some(colours)) if !colours.contains(&under.colour) => None,
                _ => Some(pixel),
            });
        }
        if let Some(offset) = attributes.drop {
            effects::drop_shadow(behind, &layer, offset, self.palette);
        }
        if let Some([dx, dy]) = attributes.shadow {
            let shadow = Pixel { colour: self.palette.shadow(), lighting: Lighting::Shadow };
            behind.paint(layer.map(|_, _, _| Some(shadow)).moved(dx, dy).clipped(self.source.canvas));
            if [dx, dy] == [0, 0] {
                return;
            }
        }
        match attributes.step {
            Some(steps) => effects::step_under(behind, &layer, steps, self.palette),
            None => behind.paint(layer),
        }
    }

    fn lit(&self, scene: &Layer, light: &Element, pose: &Pose) -> Result<Layer> {
        let fail = |message| light.error(message);
        let attributes = Attributes::read(light, pose, self.palette)?;
        allow_only(&["table", "seam"], light, &attributes)?;
        let table = self.source.path.with_file_name(required("table", light, &attributes)?);
        let seam = attributes.other("seam").map_or(Ok(DEFAULT_SEAM), number).map_err(fail)?;
        let markup = self.markup(pose);
        let lamps =
            format!(r#"{}<rect width="100%" height="100%"/>{}"#, markup.definitions()?, markup.children(light)?);
        let brightness = self.rasteriser.field(&lamps).map_err(fail)?;
        Ok(NightTable::load(&table, self.palette)?.apply(scene, &brightness, seam))
    }
}

fn placed(outer: Transform, attributes: &Attributes) -> Transform {
    let mut place = outer.pre_translate(attributes.at[0], attributes.at[1]);
    if attributes.rigid {
        place = Transform::from_translate(whole(place.tx), whole(place.ty));
    }
    if let Some(degrees) = attributes.turn {
        place = place.pre_rotate(degrees);
    }
    if let Some([x, y]) = attributes.scale {
        place = place.pre_scale(x, y);
    }
    place
}

/// Rounds with a slight bias, so that an exact half falls the same way on every platform.
fn whole(coordinate: f32) -> f32 {
    (coordinate + 0.5004).floor()
}

fn noise_markup(Noise { frequency: [x, y], seed, .. }: &Noise) -> String {
    format!(
        r#"<filter id="noise" color-interpolation-filters="sRGB">
             <feTurbulence type="fractalNoise" baseFrequency="{x} {y}" numOctaves="2" seed="{seed}"/>
           </filter>
           <rect width="100%" height="100%" filter="url(#noise)"/>"#
    )
}

fn required<'a>(name: &str, element: &Element, attributes: &'a Attributes) -> Result<&'a str> {
    attributes.other(name).ok_or_else(|| element.error(format!("<{}> needs `{name}`", element.tag)))
}

/// On the baker's own tags, an attribute that nothing reads is a typing mistake.
fn allow_only(known: &[&str], element: &Element, attributes: &Attributes) -> Result<()> {
    match attributes.others.iter().find(|(name, _)| name != "id" && !known.contains(&name.as_str())) {
        Some((name, _)) => Err(element.error(format!("<{}> has no attribute `{name}`", element.tag))),
        None => Ok(()),
    }
}
