//! Takes away the part of a pet that another program's pop-up lies over. Rectangles are measured from the window's corner.

use base::geometry::Rect;
use desktop::WindowShape;
use image::RgbaImage;

/// Lets the pointer through `covered`, and cuts that away from a window that has no transparency.
pub fn cut_from_shape(shape: WindowShape, covered: Rect) -> WindowShape {
    let cut = |parts: Vec<Rect>| parts.into_iter().flat_map(|part| part.without(covered)).collect();
    WindowShape { clickable: cut(shape.clickable), cut_to: shape.cut_to.map(cut) }
}

/// Clears each pixel that reaches into `covered` when `image` is stretched over `at`. A shape would not do, since Mutter
/// and xfwm4 do not draw a transparent window again when only its shape changes.
pub fn erase_from_image(image: &RgbaImage, at: Rect, covered: Rect) -> RgbaImage {
    let mut image = image.clone();
    let columns = image.width() as i32;
    let rows = image.height() as i32;
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let [left, right] = [0, 1].map(|edge| at.x + (x as i32 + edge) * at.width / columns);
        let [top, bottom] = [0, 1].map(|edge| at.y + (y as i32 + edge) * at.height / rows);
        if Rect::from_edges(left, top, right.max(left + 1), bottom.max(top + 1)).intersection(covered).is_some() {
            pixel.0 = [0; 4];
        }
    }
    image
}

#[cfg(test)]
mod tests {
    use image::Rgba;

    use super::*;

    #[test]
    fn a_pixel_that_is_half_covered_is_erased() {
        let image = RgbaImage::from_pixel(3, 2, Rgba([9; 4]));
        let erased = erase_from_image(&image, Rect::new(10, 10, 6, 4), Rect::new(0, 0, 13, 12));
        assert_eq!(erased.pixels().map(|pixel| pixel[3]).collect::<Vec<_>>(), [0, 0, 9, 9, 9, 9]);
    }
}
