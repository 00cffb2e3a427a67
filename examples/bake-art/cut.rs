//! Cuts a character into pieces which, laid in order, make the drawing again.

use crate::rig::{self, EYE, Rig};
use crate::strokes::Stroke;
use resvg::tiny_skia::{IntRect, Pixmap, PixmapPaint, Rect, Transform};

/// Shares of the canvas: the largest thing taken for an eye, and how far its lid may stick out.
const LARGEST_EYE: f32 = 0.2;
const LID: f32 = 0.025;
/// An overlap of this many pixels or fewer is not worth a piece.
const GRAZE: usize = 12;

/// Strokes of one part. A part that passes both behind and before another has several pieces.
pub struct Piece {
    pub part: usize,
    /// As large as the canvas.
    pub pixels: Pixmap,
}

struct Drawing<'a> {
    strokes: &'a [Stroke],
    /// Each stroke's solid pixels.
    solid: Vec<Vec<usize>>,
    /// For each silhouette, the stroke that fills it.
    fill_of: Vec<Option<usize>>,
    canvas: IntRect,
}

pub fn cut(strokes: &[Stroke], rig: &Rig, canvas: IntRect) -> Vec<Piece> {
    let fill_of = |(index, ink): (usize, &Stroke)| {
        let twin = |other: &usize| strokes[*other].bounds == ink.bounds;
        let silhouette = ink.heavy_ink && !(0..index).any(|other| twin(&other));
        (index + 1..strokes.len()).find(twin).filter(|_| silhouette)
    };
    let drawing = Drawing {
        strokes,
        solid: strokes.iter().map(|stroke| stroke.solid(canvas.width())).collect(),
        fill_of: strokes.iter().enumerate().map(fill_of).collect(),
        canvas,
    };
    let mut parts = drawing.parts(rig);
    for (part, eye) in rig.parts.iter().enumerate().filter(|(_, part)| part.role == EYE) {
        drawing.eye_at(eye.joint).into_iter().for_each(|stroke| parts[stroke] = part);
    }
    drawing.paint(&drawing.layers(&parts))
}

impl Drawing<'_> {
    fn area(&self) -> usize {
        (self.canvas.width() * self.canvas.height()) as usize
    }

    fn fills(&self) -> impl Iterator<Item = usize> {
        (0..self.strokes.len()).filter(|&stroke| self.fill_of[stroke].is_none())
    }

    /// A shape with a silhouette goes by the rig's boxes, and a marking with what it is painted on.
    fn parts(&self, rig: &Rig) -> Vec<usize> {
        let mut parts = vec![rig::BODY; self.strokes.len()];
        let mut owners: Vec<Option<usize>> = vec![None; self.area()];
        for index in self.fills() {
            let (bounds, solid) = (self.strokes[index].bounds, &self.solid[index]);
            let is_shape = self.fill_of.iter().flatten().any(|&f| self.strokes[f].bounds == bounds);
            let middle = ((bounds.left() + bounds.right()), (bounds.top() + bounds.bottom()));
            let middle = [middle.0 / 2.0, middle.1 / 2.0];
            let mut votes = vec![0; rig.parts.len()];
            // A glow or a blush has no solid pixel, and is asked about at its middle.
            let asked = if solid.is_empty() { &[self.place(middle)] } else { &solid[..] };
            asked.iter().filter_map(|&place| owners[place]).for_each(|part| votes[part] += 1);
            let on_something = votes.iter().sum::<usize>() * 3 > asked.len() * 2;
            parts[index] = match Rect::from_xywh(middle[0], middle[1], 0.0, 0.0) {
                Some(point) if !is_shape && !on_something => rig.part_around(point),
                _ if is_shape => rig.part_around(bounds),
                _ => (0..votes.len()).max_by_key(|&part| votes[part]).unwrap_or(rig::BODY),
            };
            solid.iter().for_each(|&place| owners[place] = Some(parts[index]));
        }
        parts
    }

    fn place(&self, [x, y]: [f32; 2]) -> usize {
        let pixel = |share: f32, side: u32| ((share * side as f32) as u32).min(side - 1);
        let width = self.canvas.width();
        (pixel(y, self.canvas.height()) * width + pixel(x, width)) as usize
    }

    /// The hindmost small thing at a point, and all that is painted within it afterwards.
    fn eye_at(&self, point: [f32; 2]) -> Vec<usize> {
        let (place, bounds) = (self.place(point), |stroke: usize| self.strokes[stroke].bounds);
        let small = |stroke| bounds(stroke).width().max(bounds(stroke).height()) <= LARGEST_EYE;
        let here = self.fills().filter(|&stroke| self.solid[stroke].binary_search(&place).is_ok());
        let white =
            here.fold(None, |white, stroke| white.or(Some(stroke)).filter(|_| small(stroke)));
        let Some((white, room)) = white.and_then(|w| Some((w, bounds(w).outset(LID, LID)?))) else {
            return Vec::new();
        };
        self.fills().filter(|&stroke| stroke >= white && rig::holds(room, bounds(stroke))).collect()
    }

    /// Each piece's part and strokes. A stroke joins the hindmost piece of its part that is not
    /// behind anything which it covers.
    fn layers(&self, parts: &[usize]) -> Vec<(usize, Vec<usize>)> {
        let mut layers: Vec<(usize, Vec<usize>)> = Vec::new();
        let mut top = vec![0; self.area()];
        for stroke in self.fills() {
            let mut covered = vec![0; layers.len() + 1];
            self.solid[stroke].iter().for_each(|&place| covered[top[place]] += 1);
            let lowest = match &self.solid[stroke][..] {
                [] => layers.iter().rposition(|(part, _)| *part == parts[stroke]),
                _ => covered.iter().rposition(|&count| count > GRAZE),
            };
            let own = |&layer: &usize| layers[layer].0 == parts[stroke];
            let tiny = self.solid[stroke].iter().map(|&place| top[place]).max();
            let layer =
                (lowest.or(tiny).unwrap_or(0)..layers.len()).find(own).unwrap_or_else(|| {
                    layers.push((parts[stroke], Vec::new()));
                    layers.len() - 1
                });
            layers[layer].1.push(stroke);
            self.solid[stroke].iter().for_each(|&place| top[place] = top[place].max(layer));
        }
        layers
    }

    /// A piece takes its shapes' silhouettes along, less what the pieces behind it would hide.
    fn paint(&self, layers: &[(usize, Vec<usize>)]) -> Vec<Piece> {
        let mut latest_behind = vec![0; self.area()];
        let pieces = layers.iter().filter_map(|(part, fills)| {
            let mut pixels = Pixmap::new(self.canvas.width(), self.canvas.height())?;
            for (index, stroke) in self.strokes.iter().enumerate() {
                let mut own = match self.fill_of[index] {
                    Some(fill) if fills.contains(&fill) => stroke.pixels.clone(),
                    None if fills.contains(&index) => stroke.pixels.clone(),
                    _ => continue,
                };
                if self.fill_of[index].is_some() {
                    self.erase(&mut own, stroke.at, |place| latest_behind[place] > index);
                }
                let (paint, place) = (PixmapPaint::default(), Transform::identity());
                pixels.draw_pixmap(stroke.at.x(), stroke.at.y(), own.as_ref(), &paint, place, None);
            }
            for &fill in fills {
                for &place in &self.solid[fill] {
                    latest_behind[place] = latest_behind[place].max(fill);
                }
            }
            Some(Piece { part: *part, pixels })
        });
        pieces.collect()
    }

    fn erase(&self, pixels: &mut Pixmap, at: IntRect, hidden: impl Fn(usize) -> bool) {
        let rows = pixels.data_mut().chunks_mut(at.width() as usize * 4).zip(at.y() as usize..);
        for (row, y) in rows {
            let first = y * self.canvas.width() as usize + at.x() as usize;
            let pixels = row.as_chunks_mut::<4>().0.iter_mut().zip(first..);
            pixels.filter(|(_, place)| hidden(*place)).for_each(|(pixel, _)| *pixel = [0; 4]);
        }
    }
}
