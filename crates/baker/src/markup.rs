//! Turns source elements into the plain SVG that resvg understands.

use crate::attributes::DrawAttributes;
use crate::error::{ArtError, BakeResult};
use crate::palette::Palette;
use crate::pose::ArtPose;
use crate::source::{ArtDeclarations, SvgElement};

/// Writes elements as SVG text in one pose, with palette names turned into hex colours.
pub struct SvgWriter<'a> {
    pub palette: &'a Palette,
    pub declarations: &'a ArtDeclarations,
    pub pose: &'a ArtPose,
}

impl SvgWriter<'_> {
    /// Writes one shape. It carries the definitions only if it refers to any, so that simple shapes parse quickly.
    pub fn write_shape(&self, element: &SvgElement, attributes: &DrawAttributes) -> BakeResult<String> {
        let mut shape = self.write_element(element, attributes)?;
        if let Some(plane) = &attributes.iso {
            shape = format!(r#"<g transform="{plane}">{shape}</g>"#);
        }
        if shape.contains("url(") || shape.contains("href=") {
            Ok(self.write_definitions()? + &shape)
        } else {
            Ok(shape)
        }
    }

    /// Writes every `<defs>` that is shown in this pose.
    pub fn write_definitions(&self) -> BakeResult<String> {
        self.declarations
            .defs
            .iter()
            .filter(|defs| defs.is_shown(self.pose))
            .map(|defs| self.write_children(defs))
            .try_fold(String::new(), |all, children| Ok(format!("{all}<defs>{}</defs>", children?)))
    }

    /// Writes the children of `parent` that are shown in this pose.
    pub fn write_children(&self, parent: &SvgElement) -> BakeResult<String> {
        let shown = parent.children.iter().filter(|child| child.is_shown(self.pose));
        shown.map(|child| self.write_element(child, &DrawAttributes::read(child, self.pose, self.palette)?)).collect()
    }

    fn write_element(&self, element: &SvgElement, attributes: &DrawAttributes) -> BakeResult<String> {
        let mut text = format!("<{}", element.tag);
        let mut pairs: Vec<_> = attributes.others.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect();
        if let Some(ink) = &attributes.ink {
            pairs.retain(|(name, _)| !matches!(*name, "fill" | "stroke"));
            pairs.extend([("fill", "none"), ("stroke", ink)]);
        }
        // SVG filters have attributes that share a name with the baker's.
        if element.tag.starts_with("fe") {
            pairs.extend(["in", "scale"].into_iter().filter_map(|name| Some((name, element.raw_attribute(name)?))));
        }
        for (name, value) in pairs {
            let value = self.write_value(name, value).map_err(|cause| element.error(cause))?;
            text += &format!(r#" {name}="{value}""#);
        }
        Ok(format!("{text}>{}</{}>", self.write_children(element)?, element.tag))
    }

    /// Turns a palette name into a hex colour, checks that a reference exists, and escapes anything else for XML.
    fn write_value(&self, name: &str, value: &str) -> Result<String, ArtError> {
        let is_paint = matches!(name, "fill" | "stroke" | "color" | "stop-color");
        if is_paint && matches!(value.as_bytes(), [b'a'..=b'z', b'0'..=b'9']) {
            let [red, green, blue] = self.palette.rgb(self.palette.find(value)?);
            return Ok(format!("#{red:02x}{green:02x}{blue:02x}"));
        }
        // resvg would draw nothing for a broken reference and say nothing about it.
        let id = if name == "href" { value.strip_prefix('#') } else { value.strip_prefix("url(#") };
        if let Some(id) = id.map(|id| id.trim_end_matches(')'))
            && !self.declarations.by_id.contains_key(id)
        {
            return Err(ArtError::UnknownId(id.to_owned()));
        }
        Ok(value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;"))
    }
}
