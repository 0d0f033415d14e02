//! Turns source elements into the plain SVG that resvg understands.

use crate::attributes::Attributes;
use crate::error::Result;
use crate::palette::Palette;
use crate::pose::Pose;
use crate::source::{Element, Library};

pub struct Markup<'a> {
    pub palette: &'a Palette,
    pub library: &'a Library,
    pub pose: &'a Pose,
}

impl Markup<'_> {
    /// One shape. It carries the definitions only if it refers to any, so that simple shapes parse quickly.
    pub fn shape(&self, element: &Element, attributes: &Attributes) -> Result<String> {
        let mut shape = self.element(element, attributes)?;
        if let Some(plane) = &attributes.iso {
            shape = format!(r#"<g transform="{plane}">{shape}</g>"#);
        }
        if shape.contains("url(") || shape.contains("href=") { Ok(self.definitions()? + &shape) } else { Ok(shape) }
    }

    pub fn definitions(&self) -> Result<String> {
        self.library
            .defs
            .iter()
            .filter(|defs| defs.is_shown(self.pose))
            .map(|defs| self.children(defs))
            .try_fold(String::new(), |all, children| Ok(format!("{all}<defs>{}</defs>", children?)))
    }

    pub fn children(&self, parent: &Element) -> Result<String> {
        let shown = parent.children.iter().filter(|child| child.is_shown(self.pose));
        shown.map(|child| self.element(child, &Attributes::read(child, self.pose, self.palette)?)).collect()
    }

    fn element(&self, element: &Element, attributes: &Attributes) -> Result<String> {
        let mut text = format!("<{}", element.tag);
        let mut pairs: Vec<_> = attributes.others.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        if let Some(ink) = &attributes.ink {
            pairs.retain(|(name, _)| !matches!(*name, "fill" | "stroke"));
            pairs.extend([("fill", "none"), ("stroke", ink)]);
        }
        // SVG filters have attributes that share a name with the baker's.
        if element.tag.starts_with("fe") {
            pairs.extend(["in", "scale"].into_iter().filter_map(|name| Some((name, element.raw(name)?))));
        }
        for (name, value) in pairs {
            let value = self.value(name, value).map_err(|message| element.error(message))?;
            text += &format!(r#" {name}="{value}""#);
        }
        Ok(format!("{text}>{}</{}>", self.children(element)?, element.tag))
    }

    fn value(&self, name: &str, value: &str) -> std::result::Result<String, String> {
        let is_paint = matches!(name, "fill" | "stroke" | "color" | "stop-color");
        if is_paint && matches!(value.as_bytes(), [b'a'..=b'z', b'0'..=b'9']) {
            let [red, green, blue] = self.palette.rgb(self.palette.find(value)?);
            return Ok(format!("#{red:02x}{green:02x}{blue:02x}"));
        }
        // resvg would draw nothing for a broken reference and say nothing about it.
        let id = if name == "href" { value.strip_prefix('#') } else { value.strip_prefix("url(#") };
        if let Some(id) = id.map(|id| id.trim_end_matches(')'))
            && !self.library.by_id.contains_key(id)
        {
            return Err(format!("nothing has the id `{id}`"));
        }
        Ok(value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
    }
}
