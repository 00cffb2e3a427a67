//! The board as it is shown: blocks that link, burn, fall and land.

mod fall;
mod ground;
mod imps;
mod marks;
mod omens;
mod wick;

pub use ground::WAX;
pub use marks::Marks;

use super::gesture::Grid;
use crate::content::{CardId, Content, SealId};
use crate::rules::{Board, CELLS, Cell, Cells, CombatQuery, Drops};
use crate::scenes::common::BlockLook;
use crate::ui::{Rect, Ui, Vec2, color, ease, vec2};

const LINK_SECONDS: f32 = 0.12;
const DIM_SECONDS: f32 = 0.1;
pub const SWELL_SECONDS: f32 = 0.09;
pub const FALL_SECONDS: f32 = 0.22;
pub const MELT_SECONDS: f32 = 0.14;
pub const SLIDE_SECONDS: f32 = 0.2;
const COLUMN_STAGGER: f32 = 0.02;
const LANDING_SECONDS: f32 = 0.08;
const POP_SECONDS: f32 = 0.25;
/// An age at which every animation is over.
const LONG_AGO: f32 = 9.0;

/// How long ago each thing happened to the block in a cell.
#[derive(Clone, Copy, Debug)]
struct Pose {
    linked: f32,
    /// Negative while it has yet to arrive.
    popped: f32,
    refused: f32,
    /// Negative while it waits to fall.
    fell: f32,
    rows: f32,
    slid: f32,
    /// Where it slid from, in cells from here.
    from: Vec2,
    burnt: Option<f32>,
    melted: Option<f32>,
    dim: f32,
}

impl Pose {
    const REST: Pose = Pose {
        linked: LONG_AGO,
        popped: LONG_AGO,
        refused: LONG_AGO,
        fell: LONG_AGO,
        rows: 0.0,
        slid: LONG_AGO,
        from: Vec2::ZERO,
        burnt: None,
        melted: None,
        dim: 0.0,
    };
}

pub struct BoardView {
    pub board: Board,
    seals: Vec<(CardId, SealId)>,
    poses: [Pose; CELLS],
    /// What is left of a wick that is burning down.
    fuse: Vec<Cell>,
    /// All of that wick, whose omens go out as it reaches them.
    lit: Cells,
    /// Where oil flies from, until the blocks fall.
    pub last_burnt: Option<Cell>,
    /// How long each cell's omen has been there; negative while it is on its way.
    omen_ages: [f32; CELLS],
    /// The cells that the move being drawn would empty, and for how long that has held.
    foreseen_fall: (Cells, f32),
}

impl BoardView {
    pub fn new(board: Board, seals: Vec<(CardId, SealId)>) -> BoardView {
        BoardView {
            board,
            seals,
            poses: [Pose::REST; CELLS],
            fuse: Vec::new(),
            lit: Cells::NONE,
            last_burnt: None,
            omen_ages: [LONG_AGO; CELLS],
            foreseen_fall: (Cells::NONE, 0.0),
        }
    }

    pub fn link(&mut self, cell: Cell) {
        self.poses[cell.index()].linked = 0.0;
    }

    /// Shakes a block that cannot be linked; returns whether it was not shaking already.
    pub fn refuse(&mut self, cell: Cell) -> bool {
        std::mem::replace(&mut self.poses[cell.index()].refused, 0.0) > 0.3
    }

    pub fn light(&mut self, path: &[Cell]) {
        (self.fuse, self.lit) = (path.to_vec(), path.iter().copied().collect());
    }

    pub fn burn(&mut self, cell: Cell) {
        self.poses[cell.index()].burnt.get_or_insert(0.0);
        self.fuse.retain(|&left| left != cell);
        self.last_burnt = Some(cell);
    }

    pub fn is_burnt(&self, cell: Cell) -> bool {
        self.poses[cell.index()].burnt.is_some()
    }

    pub fn melt(&mut self, cells: Cells) {
        cells.iter().for_each(|cell| self.poses[cell.index()].melted = Some(0.0));
    }

    /// Hides the omens of these cells for as long as they fly.
    pub fn await_omens(&mut self, cells: Cells, seconds: f32) {
        cells.iter().for_each(|cell| self.omen_ages[cell.index()] = -seconds);
    }

    /// Shows blocks that changed places, each `(from, to)`.
    pub fn slide(&mut self, board: Board, moves: &[(Cell, Cell)]) {
        let before = self.poses;
        self.board = board;
        for &(from, to) in moves {
            let way = vec2((from.col() - to.col()) as f32, (from.row() - to.row()) as f32);
            self.poses[to.index()] = Pose { slid: 0.0, from: way, ..before[from.index()] };
        }
    }

    /// Shows blocks that changed where they lie.
    pub fn change(&mut self, board: Board, cells: Cells) {
        self.arrive(board, cells, 0.0);
    }

    /// Likewise, leaving their cells empty for as long as they fly.
    pub fn arrive(&mut self, board: Board, cells: Cells, seconds: f32) {
        self.board = board;
        for cell in cells.iter() {
            self.poses[cell.index()] = Pose { popped: -seconds, ..Pose::REST };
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
        self.light(&[]);
        (self.last_burnt, self.omen_ages) = (None, [LONG_AGO; CELLS]);
        self.poses = self.poses.map(|pose| Pose { dim: pose.dim, ..Pose::REST });
    }

    pub fn advance(&mut self, dt: f32) {
        for pose in &mut self.poses {
            let ages = [
                &mut pose.linked,
                &mut pose.popped,
                &mut pose.refused,
                &mut pose.fell,
                &mut pose.slid,
            ];
            ages.into_iter()
                .chain(&mut pose.burnt)
                .chain(&mut pose.melted)
                .for_each(|age| *age += dt);
        }
        self.omen_ages.iter_mut().for_each(|age| *age += dt);
    }

    /// `query` is the fight that the board on screen belongs to.
    pub fn draw(&mut self, ui: &mut Ui, query: CombatQuery, grid: Grid, rim: f32, marks: &Marks) {
        let (content, candle, taken) = (query.content, ground::candle(query), marks.taken());
        // A power that moves or paints blocks is shown as it would leave them.
        let foreseen =
            marks.preview.filter(|_| marks.aim.is_some()).and_then(|made| made.rearranged);
        let board = foreseen.unwrap_or(self.board);
        let path = if self.fuse.is_empty() { marks.path.to_vec() } else { self.fuse.clone() };
        for cell in Cell::all() {
            let out = !marks.suited.has(cell) && !path.contains(&cell);
            let goal = if taken.has(cell) { 0.25 } else { f32::from(out) };
            let pose = &mut self.poses[cell.index()];
            pose.dim = ease::approach(pose.dim, goal, ui.dt / DIM_SECONDS);
        }
        ground::draw_ground(ui, grid, rim);
        candle.inspect(|&(_, glow)| ground::draw_candle_glow(ui, grid, glow));
        ground::draw_heat(ui, grid, marks.foreseen(|made| made.enclosed));
        ui.clipped(grid.0.inset(-1.0), |ui| {
            let loose = Cell::all().filter(|cell| !path.contains(cell));
            // Imps stand clear of the wax.
            let (imps, blocks): (Vec<_>, _) = loose.partition(|&cell| board[cell].is_imp());
            let draw = |ui: &mut Ui, cell: Cell| {
                let (look, opacity) = self.look(ui, content, grid, &board, cell);
                let look = BlockLook { lit: marks.lights(cell), ..look };
                ui.faded(opacity, |ui| {
                    if taken.has(cell) {
                        ui.sprite(look.tile_art(content), look.rect.scale(1.09))
                            .silhouette(color::GOLD);
                    }
                    look.draw_tile(ui, content);
                    if look.block.imp().is_none() {
                        look.draw_face(ui, content);
                    }
                });
            };
            blocks.into_iter().for_each(|cell| draw(ui, cell));
            candle.inspect(|&(wax, _)| ground::draw_wax(ui, grid, wax));
            imps.into_iter().for_each(|cell| draw(ui, cell));
        });
        self.time_fall(marks, ui.dt);
        self.draw_chain(ui, content, grid, (&path, marks), |ui| {
            self.draw_omens(ui, query, grid, marks, false);
            ground::draw_aim(ui, grid, marks);
            self.draw_fall(ui, content, grid, marks);
        });
        self.draw_imp_signs(ui, query, grid, &board, marks);
        self.draw_omens(ui, query, grid, marks, true);
    }

    /// A block in its pose, and its opacity.
    fn look(
        &self,
        ui: &Ui,
        content: &Content,
        grid: Grid,
        board: &Board,
        cell: Cell,
    ) -> (BlockLook, f32) {
        let (pose, block) = (self.poses[cell.index()], board[cell]);
        let rest = grid.rect(cell).inset(grid.pitch() * 0.033);
        let coin = block.card().is_some_and(|card| content.cards[card].swept);
        let dim = pose.dim * if coin { 0.68 } else { 0.58 };
        let fall = ease::span(pose.fell, 0.0, FALL_SECONDS);
        let slide = ease::span(pose.slid, 0.0, SLIDE_SECONDS);
        let swell = pose.burnt.map_or(0.0, |age| ease::span(age, 0.0, SWELL_SECONDS));
        let melt = pose.melted.map_or(0.0, |age| ease::span(age, 0.0, MELT_SECONDS));
        let flash = (swell * 0.8).max(melt * 0.6) * ui.motion.flash;
        let seal = self.seals.iter().find(|(card, _)| block.card() == Some(*card));
        let look = BlockLook {
            dim,
            flash,
            seal: seal.map(|&(_, seal)| seal),
            ..BlockLook::new(block, rest)
        };
        if ui.motion.reduced || swell >= 1.0 || melt >= 1.0 {
            return (look, fall * slide * (1.0 - swell) * (1.0 - melt));
        }
        let link = 1.0 - ease::back_out(ease::span(pose.linked, 0.0, LINK_SECONDS));
        let landing = ease::arc(ease::span(pose.fell, FALL_SECONDS, LANDING_SECONDS));
        let squash = 0.15 * link + 0.12 * landing;
        let pop = ease::back_out(ease::span(pose.popped, 0.0, POP_SECONDS));
        let stretch = vec2(1.0 + squash + 0.2 * melt, (1.0 - squash) * (1.0 - 0.85 * melt));
        let size = rest.size() * stretch * (1.0 + 0.25 * swell) * pop;
        let shake =
            ease::wave(pose.refused, 0.08) * 3.0 * (1.0 - ease::span(pose.refused, 0.0, 0.24));
        let height = pose.rows * grid.pitch() * (1.0 - ease::quad_in(fall));
        let sunk = rest.h * (0.06 * landing + 0.45 * melt);
        // The bend makes a quarter turn round, and lets two blocks that swap pass each other.
        let (left, bend) = (1.0 - ease::smooth(slide), 0.207 * ease::arc(ease::smooth(slide)));
        let way = (pose.from * left + pose.from.perp() * bend) * grid.pitch();
        let center = rest.center() + vec2(shake, sunk - height) + way;
        (
            BlockLook { rect: Rect::around(center, size.x, size.y), ..look },
            f32::from(pose.popped > 0.0),
        )
    }
}
