//! Shapes and letters, rasterised at the size they are shown.

use super::bitmap::Bitmap;
use crate::ui::{Vec2, ease, font, vec2};
use ab_glyph::{Font, point};

/// The pixels between a rounded rectangle's mask edge and its shape, and the size of a corner.
pub fn round_margins(radius: f32, stroke: f32, blur: f32) -> (f32, f32) {
    let margin = blur.ceil() + 1.0;
    (margin, margin + radius.max(stroke).max(blur).ceil())
}

/// The four corners of a rounded rectangle, with two pixels between them to stretch.
pub fn round(radius: f32, stroke: f32, blur: f32) -> Bitmap {
    let (margin, corner) = round_margins(radius, stroke, blur);
    let half = corner + 1.0;
    Bitmap::mask(half as usize * 2, half as usize * 2, |x, y| {
        let from_center = (vec2(x as f32, y as f32) + 0.5 - half).abs();
        let beyond = from_center - (half - margin - radius);
        let outside = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius;
        let inside = |by: f32| (0.5 - outside - by).clamp(0.0, 1.0);
        match () {
            () if blur > 0.0 => ease::smooth(ease::span(-outside, -blur, 2.0 * blur)),
            () if stroke > 0.0 => inside(0.0) - inside(stroke),
            () => inside(0.0),
        }
    })
}

pub fn glow() -> Bitmap {
    const HALF: f32 = 64.0;
    Bitmap::mask(HALF as usize * 2, HALF as usize * 2, |x, y| {
        let near = 1.0 - (vec2(x as f32, y as f32) + 0.5 - HALF).length() / HALF;
        near.max(0.0).powf(1.7)
    })
}

/// A letter `size` pixels to the em, moved right by `shift` and thickened by `spread`, with where
/// its corner lies from the pen.
pub fn glyph(
    (font, id): font::Glyph,
    size: f32,
    spread: f32,
    shift: f32,
) -> Option<(Bitmap, Vec2)> {
    let scale = size * font.height_unscaled() / font::em(font);
    let glyph = id.with_scale_and_position(scale, point(shift, 0.0));
    // A damaged font can claim any size for a letter.
    let is_sane = |bounds: ab_glyph::Rect| bounds.width().max(bounds.height()) <= size * 8.0 + 2.0;
    let outline = font.outline_glyph(glyph).filter(|outline| is_sane(outline.px_bounds()))?;
    let (bounds, margin) = (outline.px_bounds(), spread.ceil() as usize + 1);
    let width = bounds.width() as usize + 2 * margin;
    let height = bounds.height() as usize + 2 * margin;
    let mut coverage = vec![0.0; width * height];
    outline.draw(|x, y, value| {
        coverage[(y as usize + margin) * width + x as usize + margin] = value.min(1.0);
    });
    if spread > 0.0 {
        coverage = thickened(&coverage, width, spread);
    }
    let corner = vec2(bounds.min.x, bounds.min.y) - margin as f32;
    Some((Bitmap::mask(width, height, |x, y| coverage[y * width + x]), corner))
}

/// Stamps a round brush on every edge pixel. The margin must be wider than the brush.
fn thickened(coverage: &[f32], width: usize, radius: f32) -> Vec<f32> {
    let reach = radius.ceil() as isize;
    let around = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y)));
    let brush: Vec<(isize, f32)> = around
        .map(|(x, y)| (y * width as isize + x, radius - vec2(x as f32, y as f32).length()))
        .filter(|&(_, depth)| depth > -1.0)
        .collect();
    let mut thick = coverage.to_vec();
    for (i, &value) in coverage.iter().enumerate().filter(|&(_, &value)| value > 0.05) {
        if [i - 1, i + 1, i - width, i + width].iter().any(|&next| coverage[next] < 0.95) {
            for &(offset, depth) in &brush {
                let pixel = &mut thick[i.wrapping_add_signed(offset)];
                *pixel = pixel.max(depth + value);
            }
        }
    }
    thick
}
