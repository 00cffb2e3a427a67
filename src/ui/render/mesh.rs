//! Turns items into triangles. Clipping happens here, as a scissor would end the batch.

use super::atlas::{self, Atlas, Entry, Key, PackAssets};
use super::decoder::Version;
use super::masks;
use crate::ui::figure::{Piece, Pose, Rig, Role};
use crate::ui::{DrawItem, Picture, Rect, Shape, Vec2, color, font, vec2};
use macroquad::prelude::{Mesh, Vertex, vec4};

/// Within the capacities that the window asks of macroquad.
const MOST_VERTICES: usize = 9_000;
const MOST_INDICES: usize = 14_900;
/// Rounder corners than this many pixels are drawn from a smaller mask, enlarged.
const MOST_CORNER: f32 = 96.0;
const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// The frame's draw calls. Their buffers are reused.
#[derive(Default)]
pub struct Batches {
    meshes: Vec<Mesh>,
    used: usize,
    texture: Option<Key>,
}

impl Batches {
    pub fn clear(&mut self) {
        self.used = 0;
    }

    pub fn meshes(&self) -> &[Mesh] {
        &self.meshes[..self.used]
    }

    fn with_room(&mut self, texture: Option<Key>, atlas: &mut Atlas) -> &mut Mesh {
        let has_room =
            |mesh: &Mesh| mesh.vertices.len() < MOST_VERTICES && mesh.indices.len() < MOST_INDICES;
        if self.texture != texture || !self.meshes().last().is_some_and(has_room) {
            if self.used == self.meshes.len() {
                self.meshes.push(Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None });
            }
            let mesh = &mut self.meshes[self.used];
            mesh.vertices.clear();
            mesh.indices.clear();
            mesh.texture = Some(atlas.texture(texture));
            (self.used, self.texture) = (self.used + 1, texture);
        }
        &mut self.meshes[self.used - 1]
    }
}

/// A polygon's corner: where it lies, what it samples, and how far along the gradient it is.
#[derive(Clone, Copy)]
struct Corner {
    at: Vec2,
    uv: Vec2,
    blend: f32,
}

pub struct Mesher<'a> {
    pub atlas: &'a mut Atlas,
    pub batches: &'a mut Batches,
    pub pack: PackAssets<'a>,
    pub screen: Rect,
    /// The canvas's corner in the window, and pixels per canvas unit.
    pub origin: Vec2,
    pub scale: f32,
    /// Macroquad's units per pixel.
    pub window_units: f32,
}

impl Mesher<'_> {
    pub fn add(&mut self, item: &DrawItem) {
        let Some(clip) = item.clip.unwrap_or(self.screen).intersect(self.screen) else { return };
        if let Shape::Text { text, size, spread, zoom } = &item.shape {
            return self.text(item, clip, text, [*size, *spread, *zoom]);
        }
        let margin = if item.angle == 0.0 { 24.0 } else { item.rect.size().length() };
        if item.rect.w <= 0.0
            || item.rect.h <= 0.0
            || item.rect.inset(-margin).intersect(clip).is_none()
        {
            return;
        }
        const WHOLE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);
        match item.shape {
            Shape::Fill => self.stretched(item, clip, Key::White, WHOLE),
            Shape::Glow => self.stretched(item, clip, Key::Glow, WHOLE),
            Shape::Sprite { picture, part } => {
                let in_pieces = item.pose.is_some() && picture.rig().is_some();
                let key = self.sized(picture, item.rest_size / part.size().abs(), in_pieces);
                match (self.atlas.get(key, self.pack), &item.pose) {
                    (Some(entry), Some(pose)) => {
                        self.figure(item, clip, entry, (picture, part), pose)
                    }
                    (Some(entry), None) => self.quad(item, clip, entry, item.rect, part),
                    (None, _) => {}
                }
            }
            Shape::Nine { picture, corner } => {
                let key = self.sized(picture, Vec2::splat(corner * 3.0), false);
                // A button would blink as it changed colour.
                if let Some(entry) = self.atlas.get_now(key, self.pack) {
                    self.nine(item, clip, entry, item.rect, corner, 1.0 / 3.0);
                }
            }
            Shape::Round { radius, stroke, blur } => self.round(item, clip, [radius, stroke, blur]),
            Shape::Text { .. } => {}
        }
    }

    /// The smallest version of a picture that is sharp at this size.
    fn sized(&self, picture: Picture, shown: Vec2, in_pieces: bool) -> Key {
        let spare = (picture.size() / (shown * self.scale).max(Vec2::splat(12.0))).min_element();
        let level = (spare.log2() * 2.0).max(0.0) as u8;
        let [best, sharper] = [level, level.saturating_sub(1)]
            .map(|level| Key::Picture { picture, version: Version { level, in_pieces } });
        // One level too sharp still filters well, and spares a shrinking sprite a decode.
        if !self.atlas.holds(best) && self.atlas.holds(sharper) { sharper } else { best }
    }

    fn stretched(&mut self, item: &DrawItem, clip: Rect, key: Key, part: Rect) {
        if let Some(entry) = self.atlas.get(key, self.pack) {
            self.quad(item, clip, entry, item.rect, part);
        }
    }

    /// A quad for each piece. `part` is the whole picture, perhaps mirrored.
    fn figure(
        &mut self,
        item: &DrawItem,
        clip: Rect,
        entry: Entry,
        (picture, part): (Picture, Rect),
        pose: &Pose,
    ) {
        let (canvas, turn) = (picture.size(), Vec2::from_angle(item.angle));
        let whole = [Piece::whole(canvas)];
        let rig = picture.rig().unwrap_or(Rig { canvas, sheet: canvas, pieces: &whole });
        // A shut eye is a line of ink.
        let lid = DrawItem { colors: [color::INK; 2], pose: None, shape: Shape::Fill, ..*item };
        let shut = pose.of(Role::Eye).scale().y < 0.4 && item.flash < 0.5;
        for piece in rig.pieces {
            let place = rig.place(piece, pose);
            let corners = CORNERS.map(|corner| {
                let offset = corner * piece.source.size();
                let posed = place.transform_point2(piece.home + offset) / canvas;
                let share = (posed - part.at(0.0, 0.0)) / part.size();
                let sample = (piece.source.at(0.0, 0.0) + offset) / rig.sheet;
                let at = item.pivot + turn.rotate(item.rect.at(share.x, share.y) - item.pivot);
                Corner { at, uv: entry.uv.at(sample.x, sample.y), blend: share.y }
            });
            let style = if shut && piece.role == Role::Eye { &lid } else { item };
            self.within(style, clip, entry, corners);
        }
    }

    fn round(&mut self, item: &DrawItem, clip: Rect, lengths: [f32; 3]) {
        let density = self.scale.min(MOST_CORNER / (lengths[0] + lengths[2]));
        let [radius, stroke, blur] = lengths.map(|length| length * density);
        // Whole pixels keep an animated shape from filling the page with near copies.
        let [radius, stroke, blur] = [radius.floor(), stroke, blur.round()].map(atlas::quarters);
        let Some(entry) = self.atlas.get(Key::Round { radius, stroke, blur }, self.pack) else {
            return;
        };
        let [radius, stroke, blur] = [radius, stroke, blur].map(atlas::pixels);
        let (margin, corner) = masks::round_margins(radius, stroke, blur);
        let rect = item.rect.inset(-margin / density);
        self.nine(item, clip, entry, rect, corner / density, corner / entry.bounds.w);
    }

    /// Corners of size `corner` show `share` of the bitmap's side; the rest stretches.
    fn nine(
        &mut self,
        item: &DrawItem,
        clip: Rect,
        entry: Entry,
        rect: Rect,
        corner: f32,
        share: f32,
    ) {
        let bands = |start: f32, length: f32| {
            let kept = corner.min(length / 2.0);
            let edge = share * kept / corner;
            [
                (start, kept, 0.0, edge),
                (start + kept, length - 2.0 * kept, share, 1.0 - 2.0 * share),
                (start + length - kept, kept, 1.0 - edge, edge),
            ]
        };
        for (y, h, v, dv) in bands(rect.y, rect.h) {
            for (x, w, u, du) in bands(rect.x, rect.w) {
                if w > 0.0 && h > 0.0 {
                    self.quad(item, clip, entry, Rect::new(x, y, w, h), Rect::new(u, v, du, dv));
                }
            }
        }
    }

    fn text(&mut self, item: &DrawItem, clip: Rect, text: &str, [size, spread, zoom]: [f32; 3]) {
        let em = size * self.scale;
        let crisp = zoom == 1.0 && item.angle == 0.0;
        let [size, spread] = [em, spread * self.scale].map(atlas::quarters);
        let font_stamp = self.pack.fonts.stamp;
        let mut pen = self.origin + item.rect.at(0.0, 0.0) * self.scale;
        for letter in text.chars() {
            // Letters sit on whole pixels; small ones are rasterised at the fraction left over.
            let x = if em < 30.0 { (pen.x * 2.0).round() / 2.0 } else { pen.x.round() };
            let (at, shift) =
                if crisp { (vec2(x.floor(), pen.y.round()), x - x.floor()) } else { (pen, 0.0) };
            let key =
                Key::Glyph { letter, font_stamp, size, spread, shift: atlas::quarters(shift) };
            if let Some(entry) = self.atlas.get(key, self.pack) {
                let corner = at - self.origin;
                let rect =
                    entry.bounds.times(zoom).shift(corner.x, corner.y).times(1.0 / self.scale);
                self.quad(item, clip, entry, rect, Rect::new(0.0, 0.0, 1.0, 1.0));
            }
            pen.x += font::advance(letter, self.pack.fonts) * em * zoom;
        }
    }

    fn quad(&mut self, item: &DrawItem, clip: Rect, entry: Entry, rect: Rect, part: Rect) {
        let turn = (item.angle != 0.0).then(|| Vec2::from_angle(item.angle));
        let (start, length) = (item.rect.at(0.0, 0.0), item.rect.size().max(Vec2::splat(0.001)));
        let along = if item.sideways { Vec2::X / length.x } else { Vec2::Y / length.y };
        let corner = |share: Vec2| {
            let (at, sample) = (rect.at(share.x, share.y), part.at(share.x, share.y));
            Corner {
                at: turn.map_or(at, |turn| item.pivot + turn.rotate(at - item.pivot)),
                uv: entry.uv.at(sample.x, sample.y),
                blend: (at - start).dot(along),
            }
        };
        self.within(item, clip, entry, CORNERS.map(corner));
    }

    fn within(&mut self, item: &DrawItem, clip: Rect, entry: Entry, corners: [Corner; 4]) {
        if corners.iter().all(|corner| clip.contains(corner.at)) {
            self.polygon(item, entry, &corners);
        } else {
            self.polygon(item, entry, &clipped(corners.to_vec(), clip));
        }
    }

    fn polygon(&mut self, item: &DrawItem, entry: Entry, corners: &[Corner]) {
        if corners.len() < 3 {
            return;
        }
        let mesh = self.batches.with_room(entry.own, self.atlas);
        let first = mesh.vertices.len() as u16;
        let flat = (item.colors[0] == item.colors[1]).then(|| tint(item, 0.0));
        mesh.vertices.extend(corners.iter().map(|corner| Vertex {
            position: ((self.origin + corner.at * self.scale) * self.window_units).extend(0.0),
            uv: corner.uv,
            color: flat.unwrap_or_else(|| tint(item, corner.blend)),
            normal: vec4(item.flash, item.grey, 0.0, 0.0),
        }));
        for i in 1..corners.len() as u16 - 1 {
            mesh.indices.extend([first, first + i, first + i + 1]);
        }
    }
}

/// The item's premultiplied colour, this far along its gradient.
fn tint(item: &DrawItem, blend: f32) -> [u8; 4] {
    let color = item.colors[0].mix(item.colors[1], blend.clamp(0.0, 1.0));
    let alpha = color.a * item.opacity;
    let cover = if item.additive { 0.0 } else { alpha };
    [color.r * alpha, color.g * alpha, color.b * alpha, cover]
        .map(|part| (part * 255.0 + 0.5) as u8)
}

/// The part of a convex polygon inside `clip`, cut against one edge at a time.
fn clipped(mut corners: Vec<Corner>, clip: Rect) -> Vec<Corner> {
    let edges = [
        (Vec2::X, clip.x),
        (Vec2::Y, clip.y),
        (Vec2::NEG_X, -clip.right()),
        (Vec2::NEG_Y, -clip.bottom()),
    ];
    for (inward, edge) in edges {
        let depth = |corner: &Corner| corner.at.dot(inward) - edge;
        if corners.iter().all(|corner| depth(corner) >= 0.0) {
            continue;
        }
        let mut kept = Vec::new();
        for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            if depth(a) >= 0.0 {
                kept.push(*a);
            }
            if (depth(a) >= 0.0) != (depth(b) >= 0.0) {
                let t = depth(a) / (depth(a) - depth(b));
                let blend = a.blend + (b.blend - a.blend) * t;
                kept.push(Corner { at: a.at.lerp(b.at, t), uv: a.uv.lerp(b.uv, t), blend });
            }
        }
        corners = kept;
    }
    corners
}
