//! Keeps what is being drawn in textures, and lets go of the rest.
//!
//! Sprites, shapes and letters share one page, so they batch in any order. Backdrops get a texture
//! each. Nothing is decoded before it is drawn.

use super::bitmap::Bitmap;
use super::decoder::{self, Decoder, Job, Version};
use super::masks;
use crate::content::{Fonts, PackArt};
use crate::ui::{Picture, Rect, Vec2, font};
use macroquad::prelude::{Image, Texture2D};
use rustc_hash::FxHashMap;

/// The page takes the next size only if a single frame does not fit.
const PAGE_SIZES: [(usize, usize); 3] = [(2048, 2048), (4096, 2048), (4096, 4096)];
/// Larger bitmaps get a texture of their own.
const MOST_SHARED_PIXELS: usize = 520 * 520;
const MOST_SHARED_SIDE: usize = 1024;
/// Such a texture is freed after this many frames unused.
const KEEP_FRAMES: u64 = 4;
/// Up to this many new pictures may come a frame or two late. More mean a new screen, which waits for them.
const MOST_LATE: usize = 4;
const LEVELS: u8 = 16;

/// What packs have added to draw with.
#[derive(Clone, Copy)]
pub struct PackAssets<'a> {
    pub art: &'a PackArt,
    pub fonts: &'a Fonts,
}

/// What a bitmap shows. Lengths are in quarter pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    White,
    Glow,
    Picture { picture: Picture, version: Version },
    Round { radius: u16, stroke: u16, blur: u16 },
    Glyph { letter: char, font_stamp: u64, size: u16, spread: u16, shift: u16 },
}

pub fn quarters(pixels: f32) -> u16 {
    (pixels * 4.0).round() as u16
}

pub fn pixels(quarters: u16) -> f32 {
    f32::from(quarters) / 4.0
}

impl Key {
    fn rasterise(self, pack: PackAssets) -> Option<(Bitmap, Vec2)> {
        let bitmap = match self {
            Key::White => Bitmap::mask(2, 2, |_, _| 1.0),
            Key::Glow => masks::glow(),
            Key::Picture { picture, version } => {
                decoder::decode(picture, &picture.png(pack.art), version)?
            }
            Key::Round { radius, stroke, blur } => {
                masks::round(pixels(radius), pixels(stroke), pixels(blur))
            }
            Key::Glyph { letter, size, spread, shift, .. } => {
                let glyph = font::glyph(letter, pack.fonts)?;
                return masks::glyph(glyph, pixels(size), pixels(spread), pixels(shift));
            }
        };
        Some((bitmap, Vec2::ZERO))
    }
}

/// Where a bitmap is kept.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Its own texture's key, if it is not on the shared page.
    pub own: Option<Key>,
    pub uv: Rect,
    /// In pixels; a letter's lies where it is drawn from the pen.
    pub bounds: Rect,
}

struct Shelf {
    y: usize,
    height: usize,
    used: usize,
}

pub struct Atlas {
    page: Texture2D,
    size: usize,
    shelves: Vec<Shelf>,
    /// `None` for what has no pixels, such as a space or a broken file.
    entries: FxHashMap<Key, Option<Entry>>,
    own: FxHashMap<Key, (Texture2D, u64)>,
    frame: u64,
    overflowed: bool,
    emptied_at: Option<u64>,
    decoder: Option<Decoder>,
    /// While pictures may be late, those that this frame has done without.
    late: Option<Vec<Job>>,
}

impl Atlas {
    pub fn new() -> Atlas {
        Atlas {
            page: blank_page(0),
            size: 0,
            shelves: Vec::new(),
            entries: FxHashMap::default(),
            own: FxHashMap::default(),
            frame: 0,
            overflowed: false,
            emptied_at: None,
            decoder: Decoder::start(),
            late: None,
        }
    }

    /// Takes in what the decoder has finished, and lets this frame's new pictures be late.
    pub fn allow_late(&mut self) {
        while let Some(((art, version), bitmap)) = self.decoder.as_mut().and_then(Decoder::take) {
            let key = Key::Picture { picture: art.into(), version };
            if !self.holds(key) {
                let entry = bitmap.and_then(|bitmap| self.store(key, &bitmap, Vec2::ZERO));
                self.entries.insert(key, entry);
            }
        }
        self.late = self.decoder.is_some().then(Vec::new);
    }

    /// Sends for the late pictures; returns whether the frame lacks too much and should be built again.
    pub fn lacks_too_much(&mut self) -> bool {
        let (Some(late), Some(decoder)) = (self.late.take(), &mut self.decoder) else {
            return false;
        };
        // A missing backdrop would show as a black frame.
        let is_large = |&(art, version): &Job| {
            let pixels = decoder::size_at(art.into(), version).element_product();
            !version.in_pieces && pixels > MOST_SHARED_PIXELS as f32
        };
        let too_much = late.len() > MOST_LATE || late.iter().any(is_large);
        if !too_much {
            late.into_iter().for_each(|job| decoder.ask(job));
        }
        too_much
    }

    pub fn holds(&self, key: Key) -> bool {
        self.entries.contains_key(&key)
    }

    pub fn get(&mut self, key: Key, pack: PackAssets) -> Option<Entry> {
        if let Some(&entry) = self.entries.get(&key) {
            return entry;
        }
        if self.overflowed {
            return None;
        }
        if let (Key::Picture { picture: picture @ Picture::Baked(art), version }, Some(late)) =
            (key, &mut self.late)
        {
            if !late.contains(&(art, version)) {
                late.push((art, version));
            }
            let mut levels = (0..version.level).rev().chain(version.level..LEVELS);
            let key = |level| Key::Picture { picture, version: Version { level, ..version } };
            return *levels.find_map(|level| self.entries.get(&key(level)))?;
        }
        let entry = key.rasterise(pack).and_then(|(bitmap, at)| self.store(key, &bitmap, at));
        self.entries.insert(key, entry);
        entry
    }

    /// Like [`Atlas::get`], for what must never be late.
    pub fn get_now(&mut self, key: Key, pack: PackAssets) -> Option<Entry> {
        let late = self.late.take();
        let entry = self.get(key, pack);
        self.late = late;
        entry
    }

    pub fn texture(&mut self, own: Option<Key>) -> Texture2D {
        let Some((texture, used)) = own.and_then(|key| self.own.get_mut(&key)) else {
            return self.page.weak_clone();
        };
        *used = self.frame;
        texture.weak_clone()
    }

    fn store(&mut self, key: Key, bitmap: &Bitmap, corner: Vec2) -> Option<Entry> {
        let (w, h) = (bitmap.width, bitmap.height);
        let bounds = Rect::new(corner.x, corner.y, w as f32, h as f32);
        // Figures stand among other things, so their own textures would each cost two draw calls.
        let is_figure = matches!(key, Key::Picture { version, .. } if version.in_pieces);
        if !is_figure && (w * h > MOST_SHARED_PIXELS || w.max(h) > MOST_SHARED_SIDE) {
            let texture = Texture2D::from_rgba8(w as u16, h as u16, bitmap.pixels.as_flattened());
            self.own.insert(key, (texture, self.frame));
            return Some(Entry { own: Some(key), uv: Rect::new(0.0, 0.0, 1.0, 1.0), bounds });
        }
        let Bitmap { width, height, pixels } = bitmap.bordered();
        let place = self.allocate(width, height);
        self.overflowed |= place.is_none();
        let (x, y) = place?;
        let image =
            Image { width: width as u16, height: height as u16, bytes: pixels.into_flattened() };
        self.page.update_part(&image, x as i32, y as i32, width as i32, height as i32);
        let (page_w, page_h) = (PAGE_SIZES[self.size].0 as f32, PAGE_SIZES[self.size].1 as f32);
        let (u, v) = ((x + 1) as f32 / page_w, (y + 1) as f32 / page_h);
        Some(Entry { own: None, uv: Rect::new(u, v, bounds.w / page_w, bounds.h / page_h), bounds })
    }

    fn allocate(&mut self, width: usize, height: usize) -> Option<(usize, usize)> {
        let (page_w, page_h) = PAGE_SIZES[self.size];
        let height = height.next_multiple_of(8);
        let snug = |shelf: &Shelf| {
            (height..=height * 4 / 3).contains(&shelf.height) && shelf.used + width <= page_w
        };
        let index = self.shelves.iter().position(snug).or_else(|| {
            let y = self.shelves.last().map_or(0, |shelf| shelf.y + shelf.height);
            (y + height <= page_h).then(|| {
                self.shelves.push(Shelf { y, height, used: 0 });
                self.shelves.len() - 1
            })
        })?;
        let shelf = &mut self.shelves[index];
        shelf.used += width;
        Some((shelf.used - width, shelf.y))
    }

    /// Empties the page if it overflowed; returns whether the frame should be built again.
    pub fn make_room(&mut self) -> bool {
        if !std::mem::take(&mut self.overflowed) {
            return false;
        }
        if self.emptied_at.replace(self.frame) == Some(self.frame) {
            if self.size + 1 == PAGE_SIZES.len() {
                return false;
            }
            self.size += 1;
            self.page = blank_page(self.size);
        }
        self.shelves.clear();
        self.entries.retain(|key, _| self.own.contains_key(key));
        true
    }

    pub fn end_frame(&mut self) {
        self.frame += 1;
        for (key, _) in self.own.extract_if(|_, (_, used)| *used + KEEP_FRAMES < self.frame) {
            self.entries.remove(&key);
        }
    }
}

fn blank_page(size: usize) -> Texture2D {
    let (width, height) = PAGE_SIZES[size];
    Texture2D::from_rgba8(width as u16, height as u16, &vec![0; width * height * 4])
}
