//! The board as it is shown: blocks that link, burn, fall and land.

use super::gesture::Grid;
use crate::content::Content;
use crate::rules::{Board, CELLS, Cell, Cells, Drops};
use crate::scenes::common::BlockLook;
use crate::ui::{Art, Color, Rect, Ui, Vec2, color, ease, vec2};

const LINK_SECONDS: f32 = 0.12;
const DIM_SECONDS: f32 = 0.1;
pub const SWELL_SECONDS: f32 = 0.09;
pub const FALL_SECONDS: f32 = 0.22;
const COLUMN_STAGGER: f32 = 0.02;
const LANDING_SECONDS: f32 = 0.08;
const POP_SECONDS: f32 = 0.25;
/// An age at which every animation is over.
const LONG_AGO: f32 = 9.0;

/// How long ago each thing happened to the block in a cell.
#[derive(Clone, Copy, Debug)]
struct Pose {
    linked: f32,
    popped: f32,
    refused: f32,
    /// Negative while it waits to fall.
    fell: f32,
    rows: f32,
    burnt: Option<f32>,
    dim: f32,
}

impl Pose {
    const REST: Pose = Pose {
        linked: LONG_AGO,
        popped: LONG_AGO,
        refused: LONG_AGO,
        fell: LONG_AGO,
        rows: 0.0,
        burnt: None,
        dim: 0.0,
    };
}

/// What to point out on the board.
#[derive(Default)]
pub struct Marks<'a> {
    pub path: &'a [Cell],
    /// The blocks that stay lit, as they could still join the path.
    pub suited: Cells,
    /// Blocks and hazards that the chain would take along.
    pub taken: Cells,
    pub spark: Option<Cell>,
    pub finger: Option<Vec2>,
    /// Whether letting go would cancel.
    pub astray: bool,
    /// Whether tapping the last block again would play the chain.
    pub armed: bool,
    pub left_hand: bool,
}

pub struct BoardView {
    pub board: Board,
    poses: [Pose; CELLS],
    /// What is left of a wick that is burning down.
    fuse: Vec<Cell>,
}

impl BoardView {
    pub fn new(board: Board) -> BoardView {
        BoardView { board, poses: [Pose::REST; CELLS], fuse: Vec::new() }
    }

    pub fn link(&mut self, cell: Cell) {
        self.poses[cell.index()].linked = 0.0;
    }

    /// Shakes a block that cannot be linked; returns whether it was not shaking already.
    pub fn refuse(&mut self, cell: Cell) -> bool {
        std::mem::replace(&mut self.poses[cell.index()].refused, 0.0) > 0.3
    }

    pub fn light(&mut self, path: &[Cell]) {
        self.fuse = path.to_vec();
    }

    pub fn burn(&mut self, cell: Cell) {
        self.poses[cell.index()].burnt.get_or_insert(0.0);
        self.fuse.retain(|&left| left != cell);
    }

    /// Shows blocks that changed where they lie.
    pub fn change(&mut self, board: Board, cells: Cells) {
        self.board = board;
        for cell in cells.iter() {
            self.poses[cell.index()] = Pose { popped: 0.0, ..Pose::REST };
        }
    }

    pub fn fall(&mut self, board: Board, drops: &Drops) {
        let moved = Cell::all().filter(|cell| drops[cell.index()] > 0);
        let first = moved.clone().map(Cell::col).min().unwrap_or(0);
        self.snap(board);
        for cell in moved {
            let pose = &mut self.poses[cell.index()];
            pose.fell = (first - cell.col()) as f32 * COLUMN_STAGGER;
            pose.rows = drops[cell.index()].into();
        }
    }

    /// Skips to this board, at rest.
    pub fn snap(&mut self, board: Board) {
        self.board = board;
        self.fuse.clear();
        self.poses = self.poses.map(|pose| Pose { dim: pose.dim, ..Pose::REST });
    }

    pub fn advance(&mut self, dt: f32) {
        for pose in &mut self.poses {
            let ages = [&mut pose.linked, &mut pose.popped, &mut pose.refused, &mut pose.fell];
            ages.into_iter().chain(&mut pose.burnt).for_each(|age| *age += dt);
        }
    }

    pub fn draw(&mut self, ui: &mut Ui, content: &Content, grid: Grid, rim: f32, marks: &Marks) {
        draw_ground(ui, grid, rim);
        let burning = !self.fuse.is_empty();
        let path = if burning { self.fuse.clone() } else { marks.path.to_vec() };
        for cell in Cell::all() {
            let out = !marks.suited.has(cell) && !path.contains(&cell);
            let goal = if marks.taken.has(cell) { 0.25 } else { f32::from(out) };
            let pose = &mut self.poses[cell.index()];
            pose.dim = ease::approach(pose.dim, goal, ui.dt / DIM_SECONDS);
        }
        ui.clipped(grid.0.inset(-1.0), |ui| {
            for cell in Cell::all().filter(|cell| !path.contains(cell)) {
                let (look, opacity) = self.look(ui, content, grid, cell);
                ui.faded(opacity, |ui| {
                    if marks.taken.has(cell) {
                        ui.sprite(look.tile_art(content), look.rect.scale(1.09))
                            .silhouette(color::GOLD);
                    }
                    look.draw_tile(ui, content);
                    look.draw_face(ui, content);
                });
            }
        });
        if !path.is_empty() {
            self.draw_chain(ui, content, grid, &path, marks, burning);
        }
    }

    fn draw_chain(
        &self,
        ui: &mut Ui,
        content: &Content,
        grid: Grid,
        path: &[Cell],
        marks: &Marks,
        burning: bool,
    ) {
        let dull = ui.follow("astray", f32::from(marks.astray), 10.0);
        let heat = (path.len() as f32 / 8.0).min(1.4) * (1.0 - dull);
        let linked = |&cell: &Cell| BlockLook {
            linked: 1.0 - dull,
            dim: dull * 0.4,
            ..self.look(ui, content, grid, cell).0
        };
        let looks: Vec<BlockLook> = path.iter().map(linked).collect();
        for look in &looks {
            ui.glow(look.rect.scale(2.1 + heat * 0.5), color::EMBER.alpha(0.75 * (1.0 - dull)))
                .additive();
        }
        looks.iter().for_each(|look| look.draw_tile(ui, content));

        let mut points: Vec<Vec2> = path.iter().map(|&cell| grid.center(cell)).collect();
        let (start, end) = (points[0], points[points.len() - 1]);
        let side = if marks.left_hand { 1.0 } else { -1.0 };
        let loose = marks.finger.map_or(vec2(-side * 0.3, -0.3) * grid.pitch(), |at| at - end);
        let tip = if burning { start } else { end + loose.clamp_length_max(grid.pitch() * 1.1) };
        points.extend((!burning).then_some(tip));
        ui.wick(&points, grid.pitch() * 0.175, dull);
        looks.iter().for_each(|look| look.draw_face(ui, content));

        if let Some(cell) = marks.spark {
            ui.icon(Art::UiTileSpark, grid.rect(cell).at(0.16, 0.16), grid.pitch() * 0.5);
        }
        if marks.armed {
            let ring = grid.pitch() * (1.22 + 0.06 * ease::wave(ui.ambient, 0.8));
            ui.icon(Art::ChromeRing, end, ring).tint(color::PAPER);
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

    /// A block in its pose, and its opacity.
    fn look(&self, ui: &Ui, content: &Content, grid: Grid, cell: Cell) -> (BlockLook, f32) {
        let (pose, block) = (self.poses[cell.index()], self.board[cell]);
        let rest = grid.rect(cell).inset(grid.pitch() * 0.033);
        let coin = block.card().is_some_and(|card| content.cards[card].swept);
        let dim = pose.dim * if coin { 0.68 } else { 0.58 };
        let fall = ease::span(pose.fell, 0.0, FALL_SECONDS);
        let swell = pose.burnt.map_or(0.0, |age| ease::span(age, 0.0, SWELL_SECONDS));
        let look =
            BlockLook { dim, flash: swell * 0.8 * ui.motion.flash, ..BlockLook::new(block, rest) };
        if ui.motion.reduced || swell >= 1.0 {
            return (look, fall * (1.0 - swell));
        }
        let link = 1.0 - ease::back_out(ease::span(pose.linked, 0.0, LINK_SECONDS));
        let landing = ease::arc(ease::span(pose.fell, FALL_SECONDS, LANDING_SECONDS));
        let squash = 0.15 * link + 0.12 * landing;
        let pop = ease::back_out(ease::span(pose.popped, 0.0, POP_SECONDS));
        let size = rest.size() * vec2(1.0 + squash, 1.0 - squash) * (1.0 + 0.25 * swell) * pop;
        let shake =
            ease::wave(pose.refused, 0.08) * 3.0 * (1.0 - ease::span(pose.refused, 0.0, 0.24));
        let height = pose.rows * grid.pitch() * (1.0 - ease::quad_in(fall));
        let center = rest.center() + vec2(shake, rest.h * 0.06 * landing - height);
        (BlockLook { rect: Rect::around(center, size.x, size.y), ..look }, 1.0)
    }
}

fn draw_ground(ui: &mut Ui, grid: Grid, rim: f32) {
    if rim < 4.0 {
        ui.round(grid.0.pad(-3.5, -2.0), 6.0, Color::hex(0x7A4A3C));
    }
    ui.round(grid.0.inset(-1.0), 5.0, Color::hex(0x17122F));
    for cell in Cell::all().filter(|cell| (cell.col() + cell.row()) % 2 == 1) {
        ui.fill(grid.rect(cell), Color::hex(0x1E183D));
    }
    if rim >= 4.0 {
        ui.wood_frame(grid.0.inset(-rim - 1.0));
    }
}
