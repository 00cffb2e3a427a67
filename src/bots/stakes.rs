//! A quick guess, in HP, at what burning some cells achieves. It decides which moves the judge gets to see.

use super::search::Worth;
use super::threats::{LEAK, Rates, imp_costs};
use crate::content::{Named, Verb};
use crate::rules::{Block, CELLS, Cell, Cells, CombatQuery, Place};

/// The share of a move's harm that only a stagger prevents.
const STAGGER_SHARE: f32 = 0.3;

pub struct Stakes {
    pub rates: Rates,
    pub omens: Cells,
    pub imps: Cells,
    pub hazards: Cells,
    pub bombs: Cells,
    worth: [f32; CELLS],
    /// For each place, the omens left and what snuffing the last of them adds.
    staggers: [(Cells, f32); Place::ALL.len()],
    /// The damage, defense and healing past which more does no good.
    pub useful: Worth,
    /// The damage that the enemies' moves would get past the player's defense.
    pub exposed: f32,
}

impl Stakes {
    pub fn new(query: &CombatQuery, rates: Rates, turns: f32) -> Self {
        let (board, hazards) = (&query.state.board, query.state.board.hazards());
        let mut stakes = Self {
            rates,
            omens: Cells::NONE,
            imps: board.imps(),
            hazards,
            bombs: hazards
                .iter()
                .filter(|&cell| matches!(board[cell], Block::Bomb { .. }))
                .collect(),
            worth: [0.0; CELLS],
            staggers: Default::default(),
            useful: Worth::useful(query),
            exposed: -query.fight.player.defense as f32,
        };
        query.fight.living().for_each(|enemy| stakes.add_move(query, enemy));
        stakes.exposed = stakes.exposed.max(0.0);
        for (cell, imp, cost) in imp_costs(query, stakes.imps, &rates, turns) {
            let kind = &query.content.imps[imp.kind];
            let prize = if kind.killed.is_empty() { 0.0 } else { 0.5 * rates.turn };
            // A cut also kills the parts of a body that lie to its left.
            let cuts = if kind.body.is_empty() { Cells::of(cell) } else { stakes.imps.group(cell) };
            for cut in cuts.iter().filter(|&cut| cut == cell || cut.col() > cell.col()) {
                stakes.worth[cut.index()] += cost + prize;
            }
        }
        stakes
    }

    fn add_move(&mut self, query: &CombatQuery, index: usize) {
        let (enemy, rates) = (&query.fight.enemies[index], self.rates);
        let acts = !enemy.omens.is_staggered() && enemy.stunned_by(query.content).is_none();
        let mut harm = 0.0;
        for part in query.intent(index).filter(|_| acts) {
            let is_blow = part.verb == Verb::Damage;
            let damage = if is_blow { part.amount as f32 * f32::from(part.times) } else { 0.0 };
            self.exposed += damage;
            harm += if is_blow { damage } else { 0.5 * LEAK * rates.turn };
        }
        let left = enemy.omens.left;
        if left.is_empty() {
            return;
        }
        for cell in left.iter() {
            self.worth[cell.index()] +=
                (1.0 - STAGGER_SHARE) * harm / left.len() as f32 + rates.oil;
        }
        let stagger = STAGGER_SHARE * harm + enemy.defense as f32 * rates.damage;
        self.staggers[enemy.place as usize] = (left, stagger);
        self.omens |= left;
    }

    /// The cells that hold an omen or an imp.
    pub fn cells(&self) -> Cells {
        self.omens | self.imps
    }

    pub fn at(&self, cell: Cell) -> f32 {
        self.worth[cell.index()]
    }

    /// Of the omens and imps on these cells.
    pub fn burning(&self, cells: Cells) -> f32 {
        self.each(cells & self.cells()) + self.staggering(cells)
    }

    /// Without any stagger.
    pub fn each(&self, cells: Cells) -> f32 {
        cells.iter().map(|cell| self.at(cell)).sum()
    }

    /// What the staggers that burning these cells completes add.
    pub fn staggering(&self, cells: Cells) -> f32 {
        let gain =
            |&(omens, worth): &(Cells, f32)| if (omens & !cells).is_empty() { worth } else { 0.0 };
        self.staggers.iter().map(gain).sum()
    }

    /// Of blocks that fire with a bonus, in percent.
    pub fn firing(&self, worth: Worth, bonus: i32) -> f32 {
        let useful =
            |amount: i32, most: i32| (amount as f32 * bonus as f32 / 100.0).min(most as f32);
        self.rates.damage * useful(worth.damage, self.useful.damage)
            + LEAK * useful(worth.defense, self.useful.defense)
            + useful(worth.healing, self.useful.healing)
    }
}
