//! Changes to the board other than the chain itself.

use super::{Engine, Trace};
use crate::content::{Area, CardId, Hazard, Mechanic, Shape};
use crate::rules::{Block, Cell, Cells, Change, CombatEvent, Mark, SIDE};

/// Without a limit, a spark build fills the board with free blocks.
const MAX_SPARKS: usize = 4;
/// However long a fight runs, hazards leave the player this many clean blocks.
const FEWEST_PLAIN_BLOCKS: i32 = 24;

impl Engine<'_> {
    /// Removes the doomed blocks and refills the board.
    pub fn fall(&mut self) {
        let removed = std::mem::take(&mut self.doomed);
        if removed.is_empty() {
            return;
        }
        self.trace(Trace::Fell(removed));
        let drops = self.state.refill(removed, &self.effect_index.stock);
        self.tell_with(|| CombatEvent::Fell { removed, drops: Box::new(drops) });
    }

    /// The cards' blocks in an area, less those already doomed.
    pub(super) fn blocks_in(&self, area: Area, path: &[Cell]) -> Cells {
        let fits = |card: CardId| {
            area.family.is_none_or(|family| self.content.cards[card].family == family)
        };
        let cells = Cells::shaped(area.shape, path) & !self.doomed;
        cells.only(|cell| self.state.board[cell].card().is_some_and(fits))
    }

    pub(super) fn plain_blocks(&self) -> Cells {
        self.state.board.cells(Block::is_plain) & !self.doomed
    }

    pub(super) fn change(&mut self, cells: Cells, how: Change, into: impl Fn(Block) -> Block) {
        for cell in cells.iter() {
            self.state.board[cell] = into(self.state.board[cell]);
        }
        if !cells.is_empty() {
            self.tell(CombatEvent::Changed { cells, how });
        }
    }

    /// Puts hazards on the cells that omens have `marked`, or else at random.
    pub(super) fn place(&mut self, hazard: Hazard, amount: i32, turns: u8, marked: Option<Cells>) {
        if !self.fight.is_on() {
            return;
        }
        if let Some(postponed) = &mut self.postponed {
            return postponed.push((hazard, amount, turns));
        }
        let plain = self.plain_blocks();
        let count = if hazard == Hazard::Bomb { 1 } else { amount };
        let count = count.min(plain.len() as i32 - FEWEST_PLAIN_BLOCKS);
        // Not where the candle would take it before it could matter.
        let melting =
            if self.fight.mechanics.has(Mechanic::Candle) { turns.clamp(1, SIDE - 1) } else { 0 };
        let lasting = plain & Cells::rows(0, SIDE - 1 - melting);
        let cells = match marked.map(|marked| marked & lasting) {
            Some(marked) if hazard != Hazard::Bomb || !marked.is_empty() => {
                marked.iter().take(count.max(0) as usize).collect()
            }
            _ => lasting.sample(count, &mut self.state.streams.combat),
        };
        self.change(cells, Change::Placed(hazard), |block| match (hazard, block) {
            (Hazard::Frost, Block::Card(card, _)) => Block::Card(card, Mark::Frost),
            (Hazard::Curse, Block::Card(card, _)) => Block::Card(card, Mark::Curse),
            (Hazard::Bomb, _) => Block::bomb(turns, amount),
            _ => Block::Stone,
        });
    }

    /// Clears hazards, the most urgent first, so that the preview need not guess which.
    pub fn shatter(&mut self, shape: Shape, most: i32, path: &[Cell]) {
        let board = &self.state.board;
        let mut found: Vec<Cell> =
            (Cells::shaped(shape, path) & board.hazards() & !self.doomed).iter().collect();
        found.sort_by_key(|&cell| match board[cell] {
            Block::Bomb { turns, damage } => (turns, u16::MAX - damage),
            _ => (u8::MAX, u16::MAX),
        });
        let cells: Cells = found.into_iter().take(limit(most)).collect();
        self.doomed |= cells.iter().filter(|&cell| board[cell].is_solid()).collect();
        self.cleared += cells.len() as i32;
        self.change(cells, Change::Cleared, unmarked);
    }

    pub fn convert(&mut self, area: Area, card: CardId, most: i32, path: &[Cell]) {
        let others =
            self.blocks_in(area, path).only(|cell| self.state.board[cell].card() != Some(card));
        let cells = match area.shape {
            Shape::Board => {
                if (1..others.len() as i32).contains(&most) {
                    self.trace(Trace::Scattered);
                }
                others.sample(if most > 0 { most } else { i32::MAX }, &mut self.state.streams.bag)
            }
            _ => nearest(others, most, path),
        };
        self.change(cells, Change::Converted, |block| match block {
            Block::Card(_, mark) => Block::Card(card, mark),
            other => other,
        });
    }

    /// Leaves a spark where a chain ended, or with no chain on any clean block.
    pub(super) fn leave_spark(&mut self, path: &[Cell]) {
        let sparks = self.state.board.cells(|block| block == Block::Spark) & !self.doomed;
        if sparks.len() >= MAX_SPARKS {
            return;
        }
        let cells = match path.last() {
            Some(&end) => Cells::of(end) & self.doomed,
            None => {
                self.trace(Trace::Scattered);
                self.plain_blocks().sample(1, &mut self.state.streams.bag)
            }
        };
        self.doomed = self.doomed & !cells;
        self.change(cells, Change::Sparked, |_| Block::Spark);
    }

    pub(super) fn keep(&mut self, count: i32, path: &[Cell]) {
        let cards = path.iter().copied().filter(|&cell| self.state.board[cell].card().is_some());
        let cells: Cells = cards.take(count.max(1) as usize).collect();
        self.doomed = self.doomed & !cells;
        self.change(cells, Change::Kept, unmarked);
    }

    pub(super) fn flip(&mut self) {
        let flipped =
            |cell: Cell| Some((cell, Cell::at(cell.col(), i32::from(SIDE) - 1 - cell.row())?));
        self.rearrange(Cell::all().filter_map(flipped).collect());
    }

    pub(super) fn snuff_lowest(&mut self, most: i32) {
        let omens =
            self.fight.living().flat_map(|enemy| self.fight.enemies[enemy].omens.left.iter());
        let snuffed = self.snuff(lowest(omens.collect(), most));
        self.gain_oil(snuffed);
    }

    pub(super) fn banish_lowest(&mut self, most: i32) {
        self.kill_imps(lowest(self.state.board.imps() & !self.doomed, most));
    }

    /// Counts bombs down, and sets off those that run out.
    pub(super) fn tick_bombs(&mut self) {
        let bombs =
            self.state.board.cells(|block| matches!(block, Block::Bomb { .. })) & !self.doomed;
        self.change(bombs, Change::Ticked, |block| match block {
            Block::Bomb { turns, damage } => Block::Bomb { turns: turns.saturating_sub(1), damage },
            other => other,
        });
        for cell in bombs.iter() {
            if let Block::Bomb { turns: 0, damage } = self.state.board[cell] {
                self.doomed |= Cells::of(cell);
                self.tell(CombatEvent::Exploded(cell));
                self.hurt_player(damage.into(), crate::rules::Harm::Bomb, false);
            }
        }
        self.fall();
    }
}

fn unmarked(block: Block) -> Block {
    block.card().map_or(block, Block::plain)
}

/// In an effect's value, 0 means no limit.
fn limit(most: i32) -> usize {
    if most > 0 { most as usize } else { usize::MAX }
}

fn lowest(cells: Cells, most: i32) -> Cells {
    cells.iter().skip(cells.len().saturating_sub(limit(most))).collect()
}

/// Up to `most` of the cells, those nearest the chain's end first.
pub(super) fn nearest(cells: Cells, most: i32, path: &[Cell]) -> Cells {
    let Some(end) = path.last().filter(|_| cells.len() > limit(most)) else { return cells };
    let mut cells: Vec<Cell> = cells.iter().collect();
    cells.sort_by_key(|cell| (cell.col() - end.col()).pow(2) + (cell.row() - end.row()).pow(2));
    cells.into_iter().take(limit(most)).collect()
}
