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
        let mut data = vec![0; reader.output_buffer_size()];
        let info = reader.next_frame(&mut data).ok()?;
        let pixels = match info.color_type {
            png::ColorType::Rgba => data.as_chunks().0.iter().map(|&p| premultiply(p)).collect(),
            png::ColorType::GrayscaleAlpha => {
                data.as_chunks().0.iter().map(|&[v, a]| premultiply([v, v, v, a])).collect()
            }
            _ => return None,
        };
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
        self.squeezed_and_turned(width).squeezed_and_turned(height)
    }

    /// Resamples each row to `width` and writes it as a column; done twice, that covers both axes.
    fn squeezed_and_turned(&self, width: usize) -> Bitmap {
        let ratio = self.width as f32 / width as f32;
        let mut pixels = Vec::with_capacity(width * self.height);
        for x in 0..width {
            let (from, to) = (x as f32 * ratio, (x + 1) as f32 * ratio);
            let span = from as usize..(to.ceil() as usize).min(self.width);
            let weight = |i: usize| (to.min(i as f32 + 1.0) - from.max(i as f32)) / ratio;
            let weights: Vec<f32> = span.clone().map(weight).collect();
            pixels.extend(self.pixels.chunks(self.width).map(|row| {
                let mut sum = [0.5; 4];
                for (pixel, weight) in row[span.clone()].iter().zip(&weights) {
                    sum = std::array::from_fn(|c| sum[c] + f32::from(pixel[c]) * weight);
                }
                sum.map(|value| value as u8)
            }));
        }
        Bitmap { width: self.height, height: width, pixels }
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
}
