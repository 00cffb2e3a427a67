//! Turns one SVG into a palette PNG that records what it was made from.

use crate::rig::Rig;
use crate::{Result, cut, pack, palette, strokes};
use resvg::{tiny_skia, usvg};
use std::fs::File;
use std::path::Path;

/// The PNG text chunk that holds the fingerprint of the source and its recipe.
const STAMP: &str = "source";
/// Those of a rigged character: the fingerprint of its rig, and the key to its pieces.
const RIG_STAMP: &str = "rig";
const PIECES: &str = "pieces";
/// Every phone's GPU takes a texture of this size.
const MAX_SIDE: f32 = 4096.0;

/// How a group of art is baked: sharp enough at the size it is shown, and no larger.
#[derive(Debug)]
struct Recipe {
    pixels_per_unit: f32,
    colors: usize,
    dither: bool,
}

impl Recipe {
    fn of(name: &str) -> Recipe {
        let (pixels_per_unit, colors, dither) = match name.split('/').next() {
            Some("cast") => (1.5, 96, false),
            Some("icons" | "imps" | "board" | "powers") => (3.0, 48, false),
            Some("seals" | "talismans") => (3.0, 48, false),
            Some("ui") if name.starts_with("ui/chest") => (2.0, 128, false),
            Some("ui") => (2.5, 64, false),
            Some("chrome") => (3.0, 256, false),
            Some("cards") => (2.25, 128, false),
            Some("events") => (2.0, 128, false),
            Some("scenery") if name.ends_with("-map") || name == "scenery/pick" => (1.5, 128, true),
            Some("scenery") if name == "scenery/rays" => (0.75, 256, false),
            Some("scenery" | "village") => (2.0, 256, true),
            // 512 pixels, the size that stores ask for.
            Some("app-icon") => (512.0 / 108.0, 256, true),
            _ => (1.0, 256, false),
        };
        Recipe { pixels_per_unit, colors, dither }
    }
}

/// An SVG and the way to bake it.
pub struct Source {
    svg: Vec<u8>,
    rig: Option<String>,
    recipe: Recipe,
}

impl Source {
    pub fn new(name: &str, svg: Vec<u8>, rig: Option<String>) -> Source {
        Source { svg, rig, recipe: Recipe::of(name) }
    }

    /// Whether the PNG at `path` was baked from exactly this source.
    pub fn is_baked_in(&self, path: &Path) -> bool {
        let Ok(file) = File::open(path) else { return false };
        let Ok(reader) = png::Decoder::new(file).read_info() else { return false };
        let texts = &reader.info().uncompressed_latin1_text;
        let text = |keyword| texts.iter().find(|chunk| chunk.keyword == keyword).map(|c| &c.text);
        self.stamps().iter().all(|(keyword, stamp)| text(*keyword) == stamp.as_ref())
    }

    fn stamps(&self) -> [(&'static str, Option<String>); 2] {
        let source = [&self.svg, format!("{:?}", self.recipe).as_bytes()].concat();
        let rig = self.rig.as_ref().map(|rig| fingerprint(rig.as_bytes()));
        [(STAMP, Some(fingerprint(&source))), (RIG_STAMP, rig)]
    }

    pub fn bake(&self) -> Result<Vec<u8>> {
        let (image, pieces) = self.render()?;
        let (colors, indices) = palette::reduce(&image, self.recipe.colors, self.recipe.dither);
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(colors.iter().flat_map(|c| [c[0], c[1], c[2]]).collect::<Vec<_>>());
        encoder.set_trns(colors.iter().map(|c| c[3]).collect::<Vec<_>>());
        encoder.set_compression(png::Compression::Best);
        encoder.set_filter(png::FilterType::NoFilter);
        for (keyword, text) in self.stamps().into_iter().chain([(PIECES, pieces)]) {
            text.map(|text| encoder.add_text_chunk(keyword.into(), text)).transpose()?;
        }
        encoder.write_header()?.write_image_data(&indices)?;
        Ok(bytes)
    }

    /// The picture, or a rigged character's sheet of pieces and its key.
    fn render(&self) -> Result<(tiny_skia::Pixmap, Option<String>)> {
        let tree = usvg::Tree::from_data(&self.svg, &usvg::Options::default())?;
        let (w, h) = (tree.size().width(), tree.size().height());
        let scale = self.recipe.pixels_per_unit.min(MAX_SIDE / w.max(h));
        let (width, height) = ((w * scale).round(), (h * scale).round());
        let mut image =
            tiny_skia::Pixmap::new(width as u32, height as u32).ok_or("empty canvas")?;
        if let Some(rig) = &self.rig {
            let rig = Rig::parse(rig)?;
            let canvas = tiny_skia::IntRect::from_xywh(0, 0, image.width(), image.height());
            let canvas = canvas.ok_or("empty canvas")?;
            let pieces = cut::cut(&strokes::paint(&tree, canvas), &rig, canvas);
            return pack::pack(&pieces, &rig, canvas).map(|(sheet, key)| (sheet, Some(key)));
        }
        let transform = tiny_skia::Transform::from_scale(width / w, height / h);
        resvg::render(&tree, transform, &mut image.as_mut());
        Ok((image, None))
    }
}

/// FNV-1a, blind to the carriage returns that a checkout may add.
fn fingerprint(bytes: &[u8]) -> String {
    let bytes = bytes.iter().filter(|&&byte| byte != b'\r');
    let hash = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{hash:016x}")
}
