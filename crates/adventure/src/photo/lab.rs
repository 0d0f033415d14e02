//! Measures and mixes a photograph's colours.

/// The eye tells two things apart by hue at a smaller distance than by lightness, which may be mere shade.
const HUE_WEIGHT: f32 = 6.0;

/// Holds a colour in Oklab, where distance follows what the eye sees.
#[derive(Clone, Copy, Default)]
pub struct Lab {
    /// This runs from 0 for black to 1 for white.
    pub lightness: f32,
    /// This is Oklab's `a` axis, which is negative for green.
    pub red: f32,
    /// This is Oklab's `b` axis, which is negative for blue.
    pub yellow: f32,
}

impl Lab {
    pub fn from_rgb(rgb: [u8; 3]) -> Self {
        let [lightness, red, yellow] = base::oklab::oklab(rgb);
        Self { lightness, red, yellow }
    }

    pub fn chroma(self) -> f32 {
        self.red.hypot(self.yellow)
    }

    /// Returns the hue in degrees: red is near 30, yellow 100, green 140 and blue 260.
    pub fn hue(self) -> f32 {
        self.yellow.atan2(self.red).to_degrees().rem_euclid(360.0)
    }

    pub fn is_green(self) -> bool {
        self.chroma() > 0.02 && (95.0..180.0).contains(&self.hue())
    }

    pub fn distance(self, other: Self) -> f32 {
        let lightness = self.lightness - other.lightness;
        let red = self.red - other.red;
        let yellow = self.yellow - other.yellow;
        (lightness * lightness + HUE_WEIGHT * (red * red + yellow * yellow)).sqrt()
    }

    /// Compares two colours but for their lightness, so it is small between the lit and the shaded side of one thing.
    pub fn tint_distance(self, other: Self) -> f32 {
        let own = 1.3 / (self.lightness + 0.3);
        let others = 1.3 / (other.lightness + 0.3);
        (self.red * own - other.red * others).hypot(self.yellow * own - other.yellow * others)
    }

    /// Mixes in `share` of `other`, from 0 to 1.
    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            lightness: self.lightness + (other.lightness - self.lightness) * share,
            red: self.red + (other.red - self.red) * share,
            yellow: self.yellow + (other.yellow - self.yellow) * share,
        }
    }
}
