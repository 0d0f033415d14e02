//! Reads an element's attributes, with the pose filled in, as typed values.

use std::borrow::Cow;
use std::str::FromStr;

use crate::error::Result;
use crate::layer::Lighting;
use crate::light::BRIGHTEST;
use crate::palette::{Colour, Palette};
use crate::pose::Pose;
use crate::source::Element;

/// The `glow` that ignores the light altogether.
const EMISSIVE_GLOW: u8 = 9;

pub enum Outline {
    Colours {
        top_left: Colour,
        bottom_right: Colour,
    },
    /// This many steps darker than the pixel it touches, and one more at the bottom right.
    Darker(i32),
}

pub struct Rim {
    pub towards: [i32; 2],
    pub colour: Option<Colour>,
}

pub struct Noise {
    pub frequency: [f32; 2],
    pub threshold: f32,
    pub seed: f32,
}

/// The attributes that the baker acts on itself; docs/developing/art.md gives their meanings.
#[derive(Default)]
pub struct Attributes {
    pub at: [f32; 2],
    pub turn: Option<f32>,
    pub scale: Option<[f32; 2]>,
    pub rigid: bool,
    pub centred: bool,
    /// The SVG transform onto an isometric plane.
    pub iso: Option<String>,
    pub ink: Option<String>,
    pub flip: bool,
    pub smooth: bool,
    pub noise: Option<Noise>,
    pub cut: Option<String>,
    pub vary: Option<f32>,
    pub form: Option<[i32; 2]>,
    pub rim: Option<Rim>,
    pub line: Option<Outline>,
    pub inside: bool,
    pub on: Option<Vec<Colour>>,
    pub drop: Option<[i32; 2]>,
    pub shadow: Option<[i32; 2]>,
    pub step: Option<i32>,
    pub glow: Option<Lighting>,
    pub level: Option<u8>,
    /// The rest, which belong to the tag or to SVG.
    pub others: Vec<(String, String)>,
}

type Parsed<T> = std::result::Result<T, String>;

impl Attributes {
    pub fn read(element: &Element, pose: &Pose, palette: &Palette) -> Result<Self> {
        let mut attributes = Self::default();
        for (name, value) in &element.attributes {
            let read = pose.fill_in(value).and_then(|value| attributes.set(name, value, palette));
            read.map_err(|message| element.error(format!("`{name}`: {message}")))?;
        }
        Ok(attributes)
    }

    pub fn other(&self, name: &str) -> Option<&str> {
        self.others.iter().find(|(own, _)| own == name).map(|(_, value)| value.as_str())
    }

    fn set(&mut self, name: &str, value: Cow<str>, palette: &Palette) -> Parsed<()> {
        match name {
            "when" => {}
            "at" => self.move_by(numbers(&value)?),
            "at3" => {
                let [x, y, z] = numbers::<f32, 3>(&value)?;
                self.move_by([x - y, ((x + y) / 2.0).floor() - z]);
            }
            "turn" => self.turn = Some(number(&value)?),
            "scale" => self.scale = Some(number(&value).map(|both| [both; 2]).or_else(|_| numbers(&value))?),
            "rigid" => self.rigid = true,
            "centred" => self.centred = true,
            "iso" => self.iso = Some(plane_transform(&value)?),
            "ink" => self.ink = Some(if value.is_empty() { "n0".to_owned() } else { value.into_owned() }),
            "flip" => self.flip = true,
            "smooth" => self.smooth = true,
            "noise" => {
                let [x, y, threshold, seed] = numbers(&value).or_else(|_| numbers(&format!("{value} 1")))?;
                self.noise = Some(Noise { frequency: [x, y], threshold, seed });
            }
            "cut" => self.cut = Some(value.into_owned()),
            "vary" => self.vary = Some(number(&value)?),
            "form" => self.form = Some(numbers(&value)?),
            "rim" => self.rim = Some(parse_rim(&value, palette)?),
            "line" => self.line = Some(parse_outline(&value, palette)?),
            "in" => self.inside = true,
            "on" => self.on = Some(words(&value).map(|name| palette.find(name)).collect::<Parsed<_>>()?),
            "drop" => self.drop = Some(numbers(&value)?),
            "shadow" => self.shadow = Some(if value.is_empty() { [0, 0] } else { numbers(&value)? }),
            "step" => self.step = Some(number::<i8>(&value)?.into()),
            "glow" if number(&value) == Ok(EMISSIVE_GLOW) => self.glow = Some(Lighting::Emissive),
            "glow" => self.glow = Some(Lighting::AtLeast(light_level(&value)?)),
            "level" => self.level = Some(light_level(&value)?),
            _ => self.others.push((name.to_owned(), value.into_owned())),
        }
        Ok(())
    }

    fn move_by(&mut self, [dx, dy]: [f32; 2]) {
        self.at = [self.at[0] + dx, self.at[1] + dy];
    }
}

/// Commas separate too, because a value in a pose cannot hold a space.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',']).filter(|word| !word.is_empty())
}

pub fn number<T: FromStr>(text: &str) -> Parsed<T> {
    text.trim().parse().map_err(|_| format!("`{text}` is not a number that fits here"))
}

pub fn numbers<T: FromStr, const N: usize>(text: &str) -> Parsed<[T; N]> {
    let all: Vec<T> = words(text).map(number).collect::<Parsed<_>>()?;
    all.try_into().map_err(|_| format!("expected {N} numbers, found `{text}`"))
}

fn light_level(text: &str) -> Parsed<u8> {
    let level = number(text)?;
    if level <= BRIGHTEST { Ok(level) } else { Err(format!("light levels end at {BRIGHTEST}")) }
}

fn plane_transform(text: &str) -> Parsed<String> {
    let (axis, distance) = text.split_once(' ').ok_or("expected an axis and a distance")?;
    let distance: f32 = number(distance)?;
    match axis {
        "x" => Ok(format!("matrix(-1 .5 0 1 {distance} {})", distance / 2.0)),
        "y" => Ok(format!("matrix(1 .5 0 1 {} {})", -distance, distance / 2.0)),
        "z" => Ok(format!("matrix(1 .5 -1 .5 0 {})", -distance)),
        _ => Err(format!("`{axis}` is not x, y or z")),
    }
}

fn parse_rim(text: &str, palette: &Palette) -> Parsed<Rim> {
    match words(text).collect::<Vec<_>>()[..] {
        [dx, dy] => Ok(Rim { towards: [number(dx)?, number(dy)?], colour: None }),
        [dx, dy, name] => Ok(Rim { towards: [number(dx)?, number(dy)?], colour: Some(palette.find(name)?) }),
        _ => Err("expected `dx dy` and perhaps a colour".to_owned()),
    }
}

fn parse_outline(text: &str, palette: &Palette) -> Parsed<Outline> {
    if let Ok(steps) = number::<i8>(text) {
        return Ok(Outline::Darker(steps.into()));
    }
    match words(text).collect::<Vec<_>>()[..] {
        [first @ last] | [first, last] => {
            Ok(Outline::Colours { top_left: palette.find(first)?, bottom_right: palette.find(last)? })
        }
        _ => Err("expected one or two colours, or a number of steps".to_owned()),
    }
}
