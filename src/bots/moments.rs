//! The set moments of a typical fight, in which a drill tries a build's blocks.

use crate::content::{CardId, Id, ImpId};
use crate::rules::{Block, Cell, CombatSim, Imp, MIN_CHAIN, Move, Omens};
use smallvec::SmallVec;

/// What a moment has besides its blocks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Feature {
    Plain,
    /// On the second cell.
    Spark,
    /// Two lie on the path, and this many more off it.
    Omens(usize),
    /// On the fourth cell.
    Imp,
    Ring,
}

pub struct Moment {
    /// Columns and rows.
    path: &'static [(i32, i32)],
    feature: Feature,
    turn: i32,
    /// The enemies' HP, the player's defense against its cap, and the lantern's oil, in percent.
    health: i32,
    defense: i32,
    oil: i32,
    /// How often it comes up for a family that fills none of the bag, and half of it.
    odds: (f32, f32),
}

pub const MOMENTS: [Moment; 6] = [
    Moment {
        path: &[(2, 3), (3, 3), (4, 3)],
        feature: Feature::Omens(1),
        turn: 2,
        health: 70,
        defense: 25,
        oil: 30,
        odds: (0.4, 0.15),
    },
    Moment {
        path: &[(2, 6), (3, 6), (3, 7), (2, 7)],
        feature: Feature::Plain,
        turn: 4,
        health: 40,
        defense: 0,
        oil: 100,
        odds: (0.45, 0.2),
    },
    Moment {
        path: &[(2, 3), (3, 2), (4, 3), (3, 4)],
        feature: Feature::Ring,
        turn: 3,
        health: 60,
        defense: 100,
        oil: 50,
        odds: (0.05, 0.1),
    },
    Moment {
        path: &[(1, 3), (2, 3), (3, 4), (4, 4), (4, 3), (5, 2)],
        feature: Feature::Imp,
        turn: 3,
        health: 30,
        defense: 100,
        oil: 60,
        odds: (0.1, 0.15),
    },
    Moment {
        path: &[(1, 3), (2, 3), (3, 4), (4, 4), (4, 3), (5, 2), (6, 2)],
        feature: Feature::Omens(0),
        turn: 1,
        health: 100,
        defense: 0,
        oil: 20,
        odds: (0.0, 0.22),
    },
    Moment {
        path: &[(1, 6), (2, 6), (3, 6), (4, 7), (4, 6), (5, 5), (4, 5), (3, 4), (2, 4)],
        feature: Feature::Spark,
        turn: 5,
        health: 60,
        defense: 50,
        oil: 70,
        odds: (0.0, 0.18),
    },
];

impl Moment {
    /// How often it comes up for a family that is this dense, from 0 to 1.
    pub fn odds(&self, density: f32) -> f32 {
        self.odds.0 + (self.odds.1 - self.odds.0) * density
    }

    /// The most blocks that its chain takes.
    pub fn blocks(&self) -> usize {
        self.path.len() - usize::from(matches!(self.feature, Feature::Spark | Feature::Imp))
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.path.iter().filter_map(|&(col, row)| Cell::at(col, row))
    }

    pub fn stage<'a>(&self, opened: &CombatSim<'a>) -> CombatSim<'a> {
        let (mut sim, query) = (opened.clone(), opened.query());
        // What falls afterwards does not matter, and a bag that is full need not be shuffled.
        sim.state.bag = vec![query.effect_index.stock[0]; 16];
        sim.state.hero.oil = query.lantern().map_or(0, |lantern| lantern.capacity * self.oil / 100);
        sim.fight.turn = self.turn;
        sim.fight.player.defense = query.defense_cap() * self.defense / 100;
        sim.fight.player.chains = i32::from(self.health < 50);
        for enemy in &mut sim.fight.enemies {
            (enemy.hp, enemy.defense) = (enemy.max_hp / 100 * self.health, 0);
            enemy.omens = Omens::default();
        }
        if let Feature::Omens(others) = self.feature {
            let cells = self.cells().take(2).chain(Cell::all().take(others));
            sim.fight.enemies[0].omens = Omens::new(cells.collect());
        }
        sim
    }

    /// Whether these blocks suit its path and the energy. The shortest chain always does.
    pub fn fits(&self, staged: &CombatSim, cards: &[CardId]) -> bool {
        let needed = if self.feature == Feature::Ring { self.path.len() } else { MIN_CHAIN };
        let cost = cards.iter().map(|&card| staged.query().content.cards[card].cost);
        cards.len() <= needed
            || cards.len() <= self.blocks() && cost.sum::<i32>() <= staged.fight.player.energy
    }

    /// Plays these blocks, and says with how much energy it began.
    pub fn play<'a>(
        &self,
        staged: &CombatSim<'a>,
        cards: &[CardId],
    ) -> Option<(CombatSim<'a>, i32)> {
        let (mut sim, content) = (staged.clone(), staged.query().content);
        let cost = cards.iter().map(|&card| content.cards[card].cost).sum();
        let mut laid: SmallVec<[Block; 12]> = cards.iter().copied().map(Block::plain).collect();
        match self.feature {
            Feature::Spark => laid.insert(1, Block::Spark),
            Feature::Imp if content.imps.iter().next().is_some() => {
                let imp = Imp { kind: ImpId::new(0), number: 2, master: 0, gone: false };
                laid.insert(MIN_CHAIN, Block::Imp(imp));
            }
            Feature::Imp | Feature::Plain | Feature::Omens(_) | Feature::Ring => {}
        }
        let mut path = Vec::with_capacity(laid.len() + 1);
        for (cell, block) in self.cells().zip(laid) {
            sim.state.board[cell] = block;
            path.push(cell);
        }
        if self.feature == Feature::Ring {
            path.push(path[0]);
        }
        // A chain that follows another spends the last of the energy.
        let energy =
            if sim.fight.player.chains > 0 { cost } else { sim.fight.player.energy.max(cost) };
        sim.fight.player.energy = energy;
        sim.play(&Move::Chain(path)).ok().map(|()| (sim, energy))
    }
}
