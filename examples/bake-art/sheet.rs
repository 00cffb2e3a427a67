//! A contact sheet of baked pictures on the game's night colour.

use crate::Result;
use resvg::tiny_skia::{Color, FilterQuality, Pixmap, PixmapPaint, Transform};
use std::path::{Path, PathBuf};

const WIDTH: u32 = 1600;

pub fn write(pictures: &[PathBuf], file: &Path) -> Result<()> {
    let columns = ((pictures.len() as f32).sqrt().ceil() as u32).max(2);
    let rows = (pictures.len() as u32).div_ceil(columns);
    let cell = WIDTH / columns;
    let mut sheet = Pixmap::new(WIDTH, rows * cell).ok_or("no pictures match")?;
    sheet.fill(Color::from_rgba8(0x28, 0x22, 0x68, 255));
    let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    for (index, path) in (0..).zip(pictures) {
        let picture = Pixmap::load_png(path)?;
        let scale = (cell as f32 * 0.94 / picture.width().max(picture.height()) as f32).min(1.0);
        let (x, y) = ((index % columns * cell) as f32, (index / columns * cell) as f32);
        let place = Transform::from_scale(scale, scale).post_translate(x, y);
        sheet.draw_pixmap(0, 0, picture.as_ref(), &paint, place, None);
    }
    Ok(sheet.save_png(file)?)
}
