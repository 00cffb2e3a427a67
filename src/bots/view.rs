//! A run as its player knows it.

use crate::content::{ActId, Content, Id, Mechanic, PowerAction};
use crate::rules::{
    Block, Build, Cell, Cells, CombatQuery, CombatSim, Hero, Map, Move, Omens, Phase, Run, Wick,
};

/// The only way that a bot reaches a run: nothing here gives the random streams or the bag's order.
pub struct PlayerView<'a> {
    pub content: &'a Content,
    run: &'a Run,
}

impl<'a> PlayerView<'a> {
    pub fn of(content: &'a Content, run: &'a Run) -> Self {
        Self { content, run }
    }

    pub fn phase(&self) -> &Phase {
        &self.run.phase
    }

    pub fn act(&self) -> ActId {
        self.run.act
    }

    /// How many acts the run has, the secret ones that are open to it included.
    pub fn acts(&self) -> usize {
        self.content.acts.iter().take_while(|(_, act)| act.tales <= self.run.setup.tales).count()
    }

    pub fn hero(&self) -> Hero {
        self.run.state.hero
    }

    /// The share of max HP that is left.
    pub fn health(&self) -> f32 {
        self.hero().hp as f32 / self.hero().max_hp as f32
    }

    /// The share of the run that is still to come.
    pub fn future(&self) -> f32 {
        let (map, acts) = (self.map(), self.acts() as f32);
        let floors = map.trail.len() as f32 / f32::from(map.floors().max(1));
        1.0 - (self.act().index() as f32 + floors) / acts
    }

    pub fn build(&self) -> &Build {
        &self.run.build
    }

    pub fn map(&self) -> &Map {
        &self.run.map
    }

    pub fn choices(&self) -> impl Iterator<Item = Move> {
        self.run.each_choice(self.content)
    }

    pub fn allows(&self, made: &Move) -> bool {
        self.run.check(self.content, made).is_ok()
    }

    pub fn sim(&self) -> CombatSim<'a> {
        self.run.query(self.content).sim()
    }

    /// A copy of the whole run to try things on, with its luck blanked.
    pub fn imagine(&self) -> Run {
        Run { state: self.run.state.without_secrets(), ..self.run.clone() }
    }
}

/// Where the blocks that have been seen lie once some cells are emptied. Those above them are new.
pub fn still_seen(seen: Cells, gone: Cells) -> Cells {
    (gone & seen).iter().fold(seen, |seen, cell| seen & !(Cells::column(cell) & seen).first())
}

/// The cells that a plain chain empties. Where a card does more, a few made-up blocks pass for real.
pub fn emptied(query: &CombatQuery, wick: &Wick) -> Cells {
    let goes = |cell: Cell| match query.state.board[cell] {
        Block::Card(card, _) => query.content.cards[card].swept,
        block => block.is_solid(),
    };
    wick.cells | wick.inside | (wick.cells.grown() & !wick.cells).only(goes)
}

/// The cells that the power or a talisman empties.
pub fn fired(query: &CombatQuery, made: &Move) -> Cells {
    match query.aimed_action(made) {
        Some((action @ PowerAction::Fire(_), aim)) => {
            query.area_of(action, aim).unwrap_or_default()
        }
        Some((PowerAction::Paint(_) | PowerAction::Swap | PowerAction::Turn, _)) | None => {
            Cells::NONE
        }
    }
}

/// A fight as it looks to one who sees no omens, takes imps for stones, and knows of no ring or power.
pub fn blinded(mut sim: CombatSim) -> CombatSim {
    sim.fight.mechanics =
        sim.fight.mechanics.iter().filter(|&rule| rule == Mechanic::Candle).collect();
    sim.fight.power = None;
    // A stagger shows on the enemy itself.
    for enemy in sim.fight.enemies.iter_mut().filter(|enemy| !enemy.omens.is_staggered()) {
        enemy.omens = Omens::default();
    }
    sim.state.board.imps().iter().for_each(|cell| sim.state.board[cell] = Block::Stone);
    sim
}
