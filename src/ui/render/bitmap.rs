//! Premultiplied pixels on their way to a texture.

use crate::ui::figure::Rig;

/// Rows of premultiplied RGBA.
#[derive(Clone, Debug, PartialEq)]
pub struct Bitmap {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    /// White, as opaque at each pixel as `coverage` says.
    pub fn mask(width: usize, height: usize, coverage: impl Fn(usize, usize) -> f32) -> Bitmap {
        let pixel = |i| [(coverage(i % width, i / width).clamp(0.0, 1.0) * 255.0).round() as u8; 4];
        Bitmap { width, height, pixels: (0..width * height).map(pixel).collect() }
    }

    pub fn decode(bytes: &[u8]) -> Option<Bitmap> {
        use png::Transformations as Change;
        let mut decoder = png::Decoder::new(bytes);
        decoder.set_transformations(Change::ALPHA | Change::STRIP_16);
        let mut reader = decoder.read_info().ok()?;
        let mut pixels = vec![[0; 4]; reader.output_buffer_size().div_ceil(4)];
        let info = reader.next_frame(pixels.as_flattened_mut()).ok()?;
        match info.color_type {
            png::ColorType::Rgba => {
                pixels.iter_mut().for_each(|pixel| *pixel = premultiply(*pixel))
            }
            png::ColorType::GrayscaleAlpha => {
                let pairs = pixels.as_flattened()[..info.buffer_size()].as_chunks().0;
                pixels = pairs.iter().map(|&[v, a]| premultiply([v, v, v, a])).collect();
            }
            _ => return None,
        }
        Some(Bitmap { width: info.width as usize, height: info.height as usize, pixels })
    }

    /// The character at rest, from this sheet of its pieces.
    pub fn assembled(&self, rig: Rig) -> Bitmap {
        let (width, height) = (rig.canvas.x as usize, rig.canvas.y as usize);
        let mut pixels = vec![[0; 4]; width * height];
        for piece in rig.pieces {
            let [left, top, w, h] = piece.source.to_array().map(|length| length as usize);
            let [home_x, home_y] = piece.home.to_array().map(|at| at as isize);
            for (x, y) in (0..h).flat_map(|y| (0..w).map(move |x| (x, y))) {
                let over = self.pixels[(top + y) * self.width + left + x];
                // Only its clear margin can lie off the canvas.
                if over[3] > 0 {
                    let row = y.wrapping_add_signed(home_y) * width;
                    let under = &mut pixels[row + x.wrapping_add_signed(home_x)];
                    let through = |value: u8| (u16::from(value) * u16::from(!over[3]) / 255) as u8;
                    *under = std::array::from_fn(|c| over[c].saturating_add(through(under[c])));
                }
            }
        }
        Bitmap { width, height, pixels }
    }

    /// Averages areas, so that thin ink lines fade instead of breaking up.
    pub fn shrunk(self, width: usize, height: usize) -> Bitmap {
        if width >= self.width && height >= self.height {
            return self;
        }
        let across = Span::all(self.width, width);
        let (mut pixels, mut line) = (Vec::with_capacity(width * height), vec![0; self.width]);
        for Span { start, weights } in Span::all(self.height, height) {
            line.fill(HALF);
            for (row, weight) in self.pixels.chunks(self.width).skip(start).zip(weights) {
                line.iter_mut().zip(row).for_each(|(sum, &pixel)| *sum += widened(pixel) * weight);
            }
            pixels.extend(across.iter().map(|Span { start, weights }| {
                let parts = line[*start..]
                    .iter()
                    .zip(weights)
                    .map(|(sum, weight)| (sum >> 8 & LANES) * weight);
                let [_, r, _, b, _, g, _, a] = (HALF + parts.sum::<u64>()).to_le_bytes();
                [r, g, b, a]
            }));
        }
        Bitmap { width, height, pixels }
    }

    /// With its edge repeated once all round, so that filtering never reads a neighbour.
    pub fn bordered(&self) -> Bitmap {
        let (width, height) = (self.width + 2, self.height + 2);
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            let row = &self.pixels[(y.clamp(1, self.height) - 1) * self.width..][..self.width];
            pixels.push(row[0]);
            pixels.extend_from_slice(row);
            pixels.push(row[self.width - 1]);
        }
        Bitmap { width, height, pixels }
    }
}

/// Shrinking is most of a new screen's wait, so a pixel's four channels are summed at once, each in
/// a 16-bit lane of one number.
const LANES: u64 = 0x00FF_00FF_00FF_00FF;
const HALF: u64 = 0x0080_0080_0080_0080;

/// The lanes hold red, blue, green and alpha.
fn widened(pixel: [u8; 4]) -> u64 {
    let packed = u64::from(u32::from_le_bytes(pixel));
    (packed | packed << 24) & LANES
}

/// The old pixels that one new pixel covers along an axis.
struct Span {
    start: usize,
    /// They add up to 256.
    weights: Vec<u64>,
}

impl Span {
    fn all(old: usize, new: usize) -> Vec<Span> {
        let span = |index: usize| {
            // In these units an old pixel is `new` long, and a new one is `old` long.
            let (from, to) = (index * old, (index + 1) * old);
            let covered = |edge: usize| (((edge * new).clamp(from, to) - from) * 256 / old) as u64;
            let pixels = from / new..to.div_ceil(new);
            Span {
                start: pixels.start,
                weights: pixels.map(|at| covered(at + 1) - covered(at)).collect(),
            }
        };
        (0..new).map(span).collect()
    }
}

fn premultiply([r, g, b, a]: [u8; 4]) -> [u8; 4] {
    let scale = |value: u8| ((u16::from(value) * u16::from(a) + 127) / 255) as u8;
    if a == 255 { [r, g, b, a] } else { [scale(r), scale(g), scale(b), a] }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Art, Picture};

    #[test]
    fn all_baked_art_decodes_at_its_stated_size() {
        for &art in Art::ALL {
            let (file, picture) =
                (Bitmap::decode(&art.file().bytes()).unwrap(), Picture::from(art));
            let (bitmap, size) = (picture.rig().map(|rig| file.assembled(rig)), picture.size());
            let bitmap = bitmap.unwrap_or(file);
            assert_eq!([bitmap.width as f32, bitmap.height as f32], size.to_array(), "{art:?}");
        }
    }

    #[test]
    fn shrinking_averages_stripes_to_grey() {
        let stripes = Bitmap::mask(8, 4, |x, _| (x % 2) as f32);
        assert_eq!(stripes.shrunk(2, 1), Bitmap::mask(2, 1, |_, _| 0.5));
    }

    #[test]
    fn shrinking_keeps_a_flat_colour_at_any_ratio() {
        let flat = |width, height| Bitmap {
            width,
            height,
            pixels: vec![[9, 120, 200, 255]; width * height],
        };
        for (width, height) in [(1, 1), (7, 3), (212, 29), (299, 40)] {
            assert_eq!(flat(300, 40).shrunk(width, height), flat(width, height));
        }
    }
}
