//! A run as its player knows it.

use crate::content::{ActId, Content};
use crate::rules::{Build, CombatSim, Hero, Map, Move, Phase, Run, Streams};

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

    pub fn hero(&self) -> Hero {
        self.run.state.hero
    }

    /// The share of max HP that is left.
    pub fn health(&self) -> f32 {
        self.hero().hp as f32 / self.hero().max_hp as f32
    }

    pub fn build(&self) -> &Build {
        &self.run.build
    }

    pub fn map(&self) -> &Map {
        &self.run.map
    }

    pub fn choices(&self) -> Vec<Move> {
        self.run.choices(self.content)
    }

    pub fn sim(&self) -> CombatSim<'a> {
        self.run.query(self.content).sim()
    }

    /// A copy of the whole run to try things on, with its luck blanked.
    pub fn imagine(&self) -> Run {
        let mut run = self.run.clone();
        run.state.bag.clear();
        run.state.streams = Streams::default();
        run
    }
}
