//! Holds the colours that all our art is drawn in, and what night makes of them.
//! `docs/developing/art.md` describes both files.

use std::sync::LazyLock;

use super::lab::Lab;

struct Swatch {
    name: String,
    rgb: [u8; 3],
    lab: Lab,
    darker: String,
}

static SWATCHES: LazyLock<Vec<Swatch>> = LazyLock::new(|| {
    let mut swatches = Vec::new();
    for line in include_str!("../../../../assets/art/palette.txt").lines() {
        let words: Vec<&str> = line.split_whitespace().collect();
        let mut darker = words[1].to_owned();
        for (step, hex) in words[2..].iter().enumerate() {
            let [_, rgb @ ..] = u32::from_str_radix(hex, 16).expect("the baker checks the palette").to_be_bytes();
            let name = format!("{}{step}", words[0]);
            let darker = std::mem::replace(&mut darker, name.clone());
            swatches.push(Swatch { name, rgb, lab: Lab::from_rgb(rgb), darker });
        }
    }
    swatches
});

static DARKER: LazyLock<Vec<Paint>> =
    LazyLock::new(|| SWATCHES.iter().map(|swatch| Paint::named(&swatch.darker)).collect());

static NIGHT: LazyLock<Vec<Vec<Paint>>> = LazyLock::new(|| {
    let level = |line: &str| line.split_whitespace().filter(|&word| word != "|").map(Paint::named).collect();
    include_str!("../../../../assets/art/night.txt").lines().map(level).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint(u8);

impl Paint {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SWATCHES.len() as u8).map(Self)
    }

    /// A ramp's letter and a step, such as `f3`.
    pub fn named(name: &str) -> Self {
        Self::all().find(|paint| paint.swatch().name == name).expect("a colour of the palette")
    }

    pub fn nearest(rgb: [u8; 3]) -> Self {
        let colour = Lab::from_rgb(rgb);
        least(Self::all(), |lab| lab.distance(colour))
    }

    pub fn darkest_with(self, other: Self) -> Self {
        least([self, other].into_iter(), |lab| lab.lightness)
    }

    pub fn rgb(self) -> [u8; 3] {
        self.swatch().rgb
    }

    pub fn lab(self) -> Lab {
        self.swatch().lab
    }

    pub fn darker(self, steps: u8) -> Self {
        (0..steps).fold(self, |paint, _| DARKER[usize::from(paint.0)])
    }

    /// The lightest of a ramp stays as it is.
    pub fn lighter(self) -> Self {
        Self::all().nth(usize::from(self.0) + 1).filter(|next| next.darker(1) == self).unwrap_or(self)
    }

    /// At a level of light from 0 to 5. Up to 2 is moonlight, and the rest is firelight.
    pub fn lit(self, level: u8) -> Self {
        NIGHT[usize::from(level).min(NIGHT.len() - 1)][usize::from(self.0)]
    }

    fn swatch(self) -> &'static Swatch {
        &SWATCHES[usize::from(self.0)]
    }
}

/// The shades of one material, by the name of the lightest. It goes on below its own darkest, down to black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp(&'static str);

impl Ramp {
    pub const NIGHT: Self = Self("n8");
    pub const WOOD: Self = Self("w6");
    pub const FIRE: Self = Self("f4");
    pub const ROSE: Self = Self("r4");
    pub const SKIN: Self = Self("s3");
    pub const GREEN: Self = Self("g4");
    pub const TEAL: Self = Self("t4");
    pub const BLUE: Self = Self("b3");
    pub const PURPLE: Self = Self("p3");

    /// By hue alone, so that even a dull colour becomes a strong one.
    pub fn of(colour: Lab) -> Self {
        let chroma = colour.chroma();
        match colour.hue() as u32 {
            114..200 if chroma > 0.02 && colour.lightness > 0.5 => Self::GREEN,
            _ if chroma < (0.04 * colour.lightness).max(0.018) => Self::NIGHT,
            // Daylight and shade are this blue.
            220..310 if chroma < (0.09 * colour.lightness).max(0.045) => Self::NIGHT,
            32..105 if chroma > 0.14 => Self::FIRE,
            10..40 if chroma < 0.1 => Self::WOOD,
            // So is cream in shade this green.
            100..114 if chroma < 0.04 => Self::NIGHT,
            40..105 => Self::WOOD,
            105..165 => Self::GREEN,
            165..235 => Self::TEAL,
            235..285 => Self::BLUE,
            285..340 => Self::PURPLE,
            _ => Self::ROSE,
        }
    }

    pub fn at(self, lightness: f32) -> Paint {
        let shades = std::iter::successors(Some(Paint::named(self.0)), |paint| {
            Some(paint.darker(1)).filter(|next| next != paint)
        });
        least(shades, |lab| (lab.lightness - lightness).abs())
    }
}

fn least(choices: impl Iterator<Item = Paint>, error: impl Fn(Lab) -> f32) -> Paint {
    choices.min_by(|a, b| error(a.lab()).total_cmp(&error(b.lab()))).unwrap_or(Paint(0))
}
