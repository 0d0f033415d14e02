//! Reads an element's attributes, with the pose filled in, as typed values.

use std::borrow::Cow;
use std::str::FromStr;

use crate::error::{ArtError, BakeResult};
use crate::layer::Lighting;
use crate::light::BRIGHTEST_LEVEL;
use crate::palette::{Palette, PaletteIndex};
use crate::pose::ArtPose;
use crate::source::SvgElement;

/// A `glow` of this value makes a pixel ignore the light altogether.
const EMISSIVE_GLOW: u8 = 9;

/// Says how the outline that the `line` attribute asks for is coloured.
pub enum OutlineColouring {
    Colours {
        top_left: PaletteIndex,
        bottom_right: PaletteIndex,
    },
    /// The outline is this many steps darker than the pixel it touches, and one more at the bottom right.
    Darker(i32),
}

/// The `rim` attribute lightens the edge that faces `towards`, or gives it `colour`.
pub struct RimLight {
    pub towards: [i32; 2],
    pub colour: Option<PaletteIndex>,
}

/// The `noise` attribute keeps only the pixels where fractal noise is above `threshold`.
pub struct Noise {
    pub frequency: [f32; 2],
    pub threshold: f32,
    pub seed: f32,
}

/// Holds the attributes that the baker acts on itself. Most fields have the name of their attribute, which
/// `docs/developing/art.md` explains.
#[derive(Default)]
pub struct DrawAttributes {
    /// The element moves by this much, which is the sum of `at` and `at3`.
    pub at: [f32; 2],
    pub turn: Option<f32>,
    pub scale: Option<[f32; 2]>,
    /// If this is true, the element keeps its place but drops the inherited turn and scale.
    pub rigid: bool,
    pub centred: bool,
    /// This SVG transform lays the shape on an isometric plane.
    pub iso: Option<String>,
    /// The shape is drawn as a line one pixel wide, in this colour.
    pub ink: Option<String>,
    pub flip: bool,
    pub smooth: bool,
    pub noise: Option<Noise>,
    /// The lines of the path with this id are cut out of the element.
    pub cut: Option<String>,
    /// This share of the element's separate pieces is darkened, and half as many are lightened.
    pub vary: Option<f32>,
    /// The edge that faces this way is darkened by a step.
    pub form: Option<[i32; 2]>,
    pub rim: Option<RimLight>,
    pub line: Option<OutlineColouring>,
    /// If this is true, the element is painted only over what is already drawn. The attribute is `in`.
    pub inside: bool,
    /// The element is painted only over these colours.
    pub on: Option<Vec<PaletteIndex>>,
    /// The element darkens what is behind it at this offset.
    pub drop: Option<[i32; 2]>,
    /// The element casts a see-through shadow at this offset. At no offset, only the shadow is drawn.
    pub shadow: Option<[i32; 2]>,
    /// The element paints nothing, and moves what is behind it this many steps along its ramp.
    pub step: Option<i32>,
    /// At night the element gets at least this light.
    pub glow: Option<Lighting>,
    /// At night the element gets exactly this light level.
    pub level: Option<u8>,
    /// These remaining attributes belong to the tag or to SVG.
    pub others: Vec<(String, String)>,
}

impl DrawAttributes {
    pub fn read(element: &SvgElement, pose: &ArtPose, palette: &Palette) -> BakeResult<Self> {
        let mut attributes = Self::default();
        for (name, value) in &element.attributes {
            let read = pose.fill_in(value).and_then(|value| attributes.set(name, value, palette));
            read.map_err(|cause| element.error(ArtError::InAttribute { name: name.clone(), cause: Box::new(cause) }))?;
        }
        Ok(attributes)
    }

    /// Returns the value of an attribute that has no field of its own.
    pub fn other(&self, name: &str) -> Option<&str> {
        self.others.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    fn set(&mut self, name: &str, value: Cow<str>, palette: &Palette) -> Result<(), ArtError> {
        match name {
            "when" => {}
            "at" => self.move_by(parse_numbers(&value)?),
            "at3" => {
                let [x, y, z] = parse_numbers::<f32, 3>(&value)?;
                self.move_by([x - y, ((x + y) / 2.0).floor() - z]);
            }
            "turn" => self.turn = Some(parse_number(&value)?),
            "scale" => {
                self.scale = Some(parse_number(&value).map(|both| [both; 2]).or_else(|_| parse_numbers(&value))?)
            }
            "rigid" => self.rigid = true,
            "centred" => self.centred = true,
            "iso" => self.iso = Some(plane_transform(&value)?),
            "ink" => self.ink = Some(if value.is_empty() { "n0".to_owned() } else { value.into_owned() }),
            "flip" => self.flip = true,
            "smooth" => self.smooth = true,
            "noise" => {
                let [x, y, threshold, seed] =
                    parse_numbers(&value).or_else(|_| parse_numbers(&format!("{value} 1")))?;
                self.noise = Some(Noise { frequency: [x, y], threshold, seed });
            }
            "cut" => self.cut = Some(value.into_owned()),
            "vary" => self.vary = Some(parse_number(&value)?),
            "form" => self.form = Some(parse_numbers(&value)?),
            "rim" => self.rim = Some(parse_rim(&value, palette)?),
            "line" => self.line = Some(parse_outline(&value, palette)?),
            "in" => self.inside = true,
            "on" => self.on = Some(words(&value).map(|name| palette.find(name)).collect::<Result<_, ArtError>>()?),
            "drop" => self.drop = Some(parse_numbers(&value)?),
            "shadow" => self.shadow = Some(if value.is_empty() { [0, 0] } else { parse_numbers(&value)? }),
            "step" => self.step = Some(parse_number::<i8>(&value)?.into()),
            "glow" if parse_number(&value).ok() == Some(EMISSIVE_GLOW) => self.glow = Some(Lighting::Emissive),
            "glow" => self.glow = Some(Lighting::AtLeast(parse_light_level(&value)?)),
            "level" => self.level = Some(parse_light_level(&value)?),
            _ => self.others.push((name.to_owned(), value.into_owned())),
        }
        Ok(())
    }

    fn move_by(&mut self, [dx, dy]: [f32; 2]) {
        self.at = [self.at[0] + dx, self.at[1] + dy];
    }
}

/// Splits a value at spaces and commas. Commas count because a value in a pose cannot hold a space.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',']).filter(|word| !word.is_empty())
}

pub fn parse_number<T: FromStr>(text: &str) -> Result<T, ArtError> {
    text.trim().parse().map_err(|_| ArtError::NotANumber(text.to_owned()))
}

/// Parses exactly `N` numbers, which spaces or commas separate.
pub fn parse_numbers<T: FromStr, const N: usize>(text: &str) -> Result<[T; N], ArtError> {
    let all: Vec<T> = words(text).map(parse_number).collect::<Result<_, ArtError>>()?;
    all.try_into().map_err(|_| ArtError::NumberCount { expected: N, text: text.to_owned() })
}

fn parse_light_level(text: &str) -> Result<u8, ArtError> {
    let level = parse_number(text)?;
    if level <= BRIGHTEST_LEVEL { Ok(level) } else { Err(ArtError::LightLevelTooHigh { brightest: BRIGHTEST_LEVEL }) }
}

/// Turns an `iso` value such as `z 0` into the SVG transform onto that isometric plane.
fn plane_transform(text: &str) -> Result<String, ArtError> {
    let (axis, distance) = text.split_once(' ').ok_or(ArtError::MalformedPlane)?;
    let distance: f32 = parse_number(distance)?;
    match axis {
        "x" => Ok(format!("matrix(-1 .5 0 1 {distance} {})", distance / 2.0)),
        "y" => Ok(format!("matrix(1 .5 0 1 {} {})", -distance, distance / 2.0)),
        "z" => Ok(format!("matrix(1 .5 -1 .5 0 {})", -distance)),
        _ => Err(ArtError::UnknownAxis(axis.to_owned())),
    }
}

fn parse_rim(text: &str, palette: &Palette) -> Result<RimLight, ArtError> {
    match words(text).collect::<Vec<_>>()[..] {
        [dx, dy] => Ok(RimLight { towards: [parse_number(dx)?, parse_number(dy)?], colour: None }),
        [dx, dy, name] => {
            Ok(RimLight { towards: [parse_number(dx)?, parse_number(dy)?], colour: Some(palette.find(name)?) })
        }
        _ => Err(ArtError::MalformedRim),
    }
}

fn parse_outline(text: &str, palette: &Palette) -> Result<OutlineColouring, ArtError> {
    if let Ok(steps) = parse_number::<i8>(text) {
        return Ok(OutlineColouring::Darker(steps.into()));
    }
    match words(text).collect::<Vec<_>>()[..] {
        [first @ last] | [first, last] => {
            Ok(OutlineColouring::Colours { top_left: palette.find(first)?, bottom_right: palette.find(last)? })
        }
        _ => Err(ArtError::MalformedOutline),
    }
}
