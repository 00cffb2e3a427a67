//! Packs a character's pieces into one picture, and says where each came from.

use crate::Result;
use crate::cut::Piece;
use crate::rig::Rig;
use resvg::tiny_skia::{IntRect, Pixmap, PixmapPaint, Transform};
use std::fmt::Write;

/// Clear pixels round each piece, so that a shrunken sheet does not bleed.
const MARGIN: u32 = 3;
/// Fainter pixels, the hem of a glow, do not widen a piece.
const FAINT: u8 = 6;

/// The sheet, and its key. The key's first line is the canvas's size, and each other line a piece:
/// its role, its joint, its place on the sheet, its size, and its place on the canvas, in pixels.
pub fn pack(pieces: &[Piece], rig: &Rig, canvas: IntRect) -> Result<(Pixmap, String)> {
    let trimmed = pieces.iter().filter_map(|piece| Some((piece, used(&piece.pixels)?)));
    let (pieces, frames): (Vec<&Piece>, Vec<IntRect>) = trimmed.unzip();
    let sizes =
        Vec::from_iter(frames.iter().map(|f| [f.width(), f.height()].map(|s| s + 2 * MARGIN)));
    let widest = sizes.iter().map(|size| size[0]).max().ok_or("the drawing is empty")?;
    let layouts = (widest..widest.max(760) + 1).step_by(8).map(|width| layout(&sizes, width));
    let ([width, height], places) =
        layouts.min_by_key(|([w, h], _)| w * h + 40 * w.abs_diff(*h)).ok_or("no layout")?;

    let mut sheet = Pixmap::new(width, height).ok_or("empty sheet")?;
    let mut key = format!("{} {}", canvas.width(), canvas.height());
    for (((piece, frame), [w, h]), [x, y]) in pieces.iter().zip(frames).zip(sizes).zip(places) {
        let pixels = piece.pixels.clone_rect(frame).ok_or("a piece is off the canvas")?;
        let (left, top, paint) = ((x + MARGIN) as i32, (y + MARGIN) as i32, PixmapPaint::default());
        sheet.draw_pixmap(left, top, pixels.as_ref(), &paint, Transform::identity(), None);
        let part = &rig.parts[piece.part];
        let joint = [part.joint[0] * canvas.width() as f32, part.joint[1] * canvas.height() as f32];
        let home = [frame.x(), frame.y()].map(|at| at - MARGIN as i32);
        let (role, [across, down]) = (part.role, joint);
        write!(key, "\n{role} {across:.0} {down:.0} {x} {y} {w} {h} {} {}", home[0], home[1])?;
    }
    Ok((sheet, key))
}

fn used(pixels: &Pixmap) -> Option<IntRect> {
    let (mut left, mut top, mut right, mut bottom) = (usize::MAX, i32::MAX, 0, 0);
    for (row, y) in pixels.data().as_chunks::<4>().0.chunks(pixels.width() as usize).zip(0..) {
        let Some(first) = row.iter().position(|pixel| pixel[3] > FAINT) else { continue };
        let last = row.iter().rposition(|pixel| pixel[3] > FAINT)?;
        (left, top, right, bottom) = (left.min(first), top.min(y), right.max(last + 1), y + 1);
    }
    IntRect::from_ltrb(left.try_into().ok()?, top, right as i32, bottom)
}

/// Tallest first, each at the highest free corner: the sheet's size, and each one's place.
fn layout(sizes: &[[u32; 2]], width: u32) -> ([u32; 2], Vec<[u32; 2]>) {
    let mut order = Vec::from_iter(0..sizes.len());
    order.sort_by_key(|&piece| std::cmp::Reverse(sizes[piece][1]));
    let (mut places, mut taken) = (vec![[0; 2]; sizes.len()], Vec::<[u32; 4]>::new());
    for piece in order {
        let [w, h] = sizes[piece];
        let rest = |x: u32| {
            let under = taken.iter().filter(|[left, _, right, _]| x < *right && *left < x + w);
            (under.map(|rect| rect[3]).max().unwrap_or(0), x)
        };
        let edges = taken.iter().map(|rect| rect[2]).filter(|x| x + w <= width);
        let (y, x) = edges.map(rest).fold(rest(0), Ord::min);
        places[piece] = [x, y];
        taken.push([x, y, x + w, y + h]);
    }
    ([2, 3].map(|edge| taken.iter().map(|rect| rect[edge]).max().unwrap_or(0)), places)
}
