//! Converts colours to Oklab, so that the program and the baker agree on which colours are alike.

/// Converts sRGB to Oklab, where distance follows what the eye sees. The first part is lightness, from 0 to 1.
pub fn oklab(rgb: [u8; 3]) -> [f32; 3] {
    const TO_CONES: [[f32; 3]; 3] = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
    const TO_LAB: [[f32; 3]; 3] = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
    let apply = |matrix: [[f32; 3]; 3], v: [f32; 3]| matrix.map(|row| row[0] * v[0] + row[1] * v[1] + row[2] * v[2]);
    let linear = rgb.map(|channel| (f32::from(channel) / 255.0).powf(2.2));
    apply(TO_LAB, apply(TO_CONES, linear).map(f32::cbrt))
}
