//! The wick through a chain's blocks, its flame, and the ring that it can close.

use super::BoardView;
use super::marks::Marks;
use crate::content::Content;
use crate::rules::{Cell, split_ring};
use crate::scenes::combat::gesture::Grid;
use crate::scenes::common::BlockLook;
use crate::ui::{Art, Rect, Ui, Vec2, color, ease, vec2};

impl BoardView {
    /// `between` is drawn over the chain's tiles and under its wick.
    pub(super) fn draw_chain(
        &self,
        ui: &mut Ui,
        content: &Content,
        grid: Grid,
        (path, marks): (&[Cell], &Marks),
        between: impl FnOnce(&mut Ui),
    ) {
        if path.is_empty() {
            return between(ui);
        }
        let (burning, (blocks, closed)) = (!self.fuse.is_empty(), split_ring(path));
        let dull = ui.follow("astray", f32::from(marks.astray), 10.0);
        let heat = (blocks.len() as f32 / 8.0).min(1.4) * (1.0 - dull);
        let linked = |&cell: &Cell| BlockLook {
            linked: 1.0 - dull,
            dim: dull * 0.4,
            lit: true,
            ..self.look(ui, content, grid, &self.board, cell).0
        };
        let looks: Vec<BlockLook> = blocks.iter().map(linked).collect();
        for look in &looks {
            ui.glow(look.rect.scale(2.1 + heat * 0.5), color::EMBER.alpha(0.75 * (1.0 - dull)))
                .additive();
        }
        looks.iter().for_each(|look| look.draw_tile(ui, content));
        between(ui);

        let mut points: Vec<Vec2> = path.iter().map(|&cell| grid.center(cell)).collect();
        let (start, end) = (points[0], points[points.len() - 1]);
        let side = if marks.left_hand { 1.0 } else { -1.0 };
        let loose = marks.finger.map_or(vec2(-side * 0.3, -0.3) * grid.pitch(), |at| at - end);
        let is_loose = !burning && !closed;
        let tip = if is_loose { end + loose.clamp_length_max(grid.pitch() * 1.1) } else { start };
        points.extend(is_loose.then_some(tip));
        ui.wick(&points, grid.pitch() * 0.175, dull);
        looks.iter().for_each(|look| look.draw_face(ui, content));

        if marks.can_close && !burning && !marks.astray {
            draw_way_home(ui, grid, end, start);
        }
        if let Some(cell) = marks.preview.and_then(|made| made.spark) {
            ui.icon(Art::UiTileSpark, grid.rect(cell).at(0.16, 0.16), grid.pitch() * 0.5);
        }
        if marks.armed {
            draw_invitation(ui, grid, end);
        }
        // The flame leans up and away from the hand, or the finger would hide it.
        let lean =
            if marks.finger.is_some() && !burning { vec2(side * 8.0, -16.0) } else { Vec2::ZERO };
        let (base, size) = (tip + lean, grid.pitch() * (0.66 + heat * 0.42));
        ui.glow(
            Rect::square(base - vec2(0.0, size * 0.2), size * 2.2),
            color::LANTERN.alpha(0.8 * (1.0 - dull)),
        )
        .additive();
        let flicker = ease::wave(ui.ambient, 0.37);
        ui.figure(Art::UiFlame, base + vec2(0.0, size * 0.22), size)
            .rotate(side * 0.12 + flicker * 0.06)
            .squash(1.0, 1.0 + flicker * 0.05)
            .grey(dull);
    }
}

/// A pulsing circle round the block that one more tap would play.
pub(super) fn draw_invitation(ui: &mut Ui, grid: Grid, at: Vec2) {
    let ring = grid.pitch() * (1.22 + 0.06 * ease::wave(ui.ambient, 0.8));
    ui.icon(Art::ChromeRing, at, ring).tint(color::PAPER);
}

/// Dots from the wick's end to its first block, which wears a ring.
fn draw_way_home(ui: &mut Ui, grid: Grid, end: Vec2, start: Vec2) {
    for share in [0.3, 0.46, 0.62] {
        ui.disc(end.lerp(start, share), grid.pitch() * 0.085, color::INK);
        ui.disc(end.lerp(start, share), grid.pitch() * 0.06, color::PAPER);
    }
    let size = grid.pitch() * (0.95 + 0.07 * ease::wave(ui.ambient, 0.7));
    ui.glow(Rect::square(start, size * 1.7), color::PAPER.alpha(0.6)).additive();
    ui.icon(Art::UiRing, start, size);
}
