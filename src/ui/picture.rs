//! The pictures that can be drawn: baked art, and PNGs from a content pack.

use super::asset::{Asset, asset};
use super::figure::{Piece, Rig, Role};
use super::{Rect, Vec2, vec2};
use crate::content::PackArt;
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::sync::LazyLock;

include!(concat!(env!("OUT_DIR"), "/art.rs"));

impl Art {
    /// The baked art of this group and id, such as `cast` and `slime`.
    pub fn find(group: &str, id: &str) -> Option<Art> {
        static BY_NAME: LazyLock<FxHashMap<(&str, &str), Art>> = LazyLock::new(|| {
            let split = |name: &'static str| name.split_once('/').unwrap_or(("", name));
            Art::NAMES.iter().map(|name| split(name)).zip(Art::ALL.iter().copied()).collect()
        });
        BY_NAME.get(&(group, id)).copied()
    }

    pub(super) fn file(self) -> Asset {
        ART_FILES[self as usize]
    }
}

/// Something to draw as a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Picture {
    Baked(Art),
    /// A pack's picture by its place; the stamp tells a reloaded file from the old one.
    Pack {
        index: usize,
        stamp: u64,
        size: [u32; 2],
    },
}

impl From<Art> for Picture {
    fn from(art: Art) -> Picture {
        Picture::Baked(art)
    }
}

impl Picture {
    /// The pack's picture of this group and id, or else the baked one.
    pub fn find(pack: &PackArt, group: &str, id: &str) -> Option<Picture> {
        let mut pack = pack.iter().enumerate();
        let own = pack.find(|(_, (name, _))| name.split_once('/') == Some((group, id)));
        let own = own.and_then(|(index, (_, png))| {
            Some(Picture::Pack { index, stamp: stamp(png), size: png_size(png)? })
        });
        own.or_else(|| Art::find(group, id).map(Picture::Baked))
    }

    /// The pieces of a character whose file is a sheet of them.
    pub(super) fn rig(self) -> Option<Rig<'static>> {
        let Picture::Baked(art) = self else { return None };
        let (canvas, pieces) = pieces_of(art)?;
        Some(Rig { canvas, sheet: self.file_size(), pieces })
    }

    /// The size in pixels.
    pub fn size(self) -> Vec2 {
        self.rig().map_or_else(|| self.file_size(), |rig| rig.canvas)
    }

    fn file_size(self) -> Vec2 {
        let [w, h] = match self {
            Picture::Baked(art) => ART_SIZES[art as usize],
            Picture::Pack { size, .. } => size,
        };
        vec2(w as f32, h as f32)
    }

    pub(super) fn png(self, pack: &PackArt) -> Cow<'_, [u8]> {
        match self {
            Picture::Baked(art) => art.file().bytes(),
            Picture::Pack { index, .. } => {
                pack.values().nth(index).map(|png| png[..].into()).unwrap_or_default()
            }
        }
    }
}

/// Cheap enough for every frame. Any edit changes the compressed bytes after it, and the checksum.
fn stamp(png: &[u8]) -> u64 {
    let samples = png.iter().step_by(png.len() / 32 + 1).chain(png.iter().rev().take(32));
    samples.fold(png.len() as u64, |hash, &byte| hash.wrapping_mul(257) ^ u64::from(byte))
}

/// Reads the header only, and refuses what no texture could hold.
fn png_size(png: &[u8]) -> Option<[u32; 2]> {
    let side = |at: usize| {
        let pixels = u32::from_be_bytes(png.get(at..at + 4)?.try_into().ok()?);
        (1..=4096).contains(&pixels).then_some(pixels)
    };
    Some([side(16)?, side(20)?])
}
