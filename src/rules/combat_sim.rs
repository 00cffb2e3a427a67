//! Trying moves on a copy that knows only what the player knows.

use super::engine::{Dice, Engine};
use super::{Cell, CombatQuery, EffectIndex, EventLog, Fight, Move, Refusal, RunState, Wick};
use crate::content::Content;

/// A copy of a fight with the random streams and the bag's order hidden.
///
/// Blocks that fall in it, and its rolls, are made up: they say nothing about the real ones.
#[derive(Clone)]
pub struct CombatSim<'a> {
    content: &'a Content,
    effect_index: &'a EffectIndex,
    pub state: RunState,
    pub fight: Fight,
}

impl<'a> CombatQuery<'a> {
    pub fn sim(&self) -> CombatSim<'a> {
        CombatSim {
            content: self.content,
            effect_index: self.effect_index,
            state: self.state.without_secrets(),
            fight: self.fight.clone(),
        }
    }
}

impl CombatSim<'_> {
    pub fn query(&self) -> CombatQuery<'_> {
        CombatQuery {
            content: self.content,
            effect_index: self.effect_index,
            state: &self.state,
            fight: &self.fight,
        }
    }

    pub fn play(&mut self, made: &Move) -> Result<(), Refusal> {
        self.engine(&mut EventLog::off()).play(made)
    }

    /// Plays a chain that this fight's links have traced, without checking it again.
    pub fn play_wick(&mut self, path: &[Cell], wick: &Wick) {
        debug_assert_eq!(
            self.query().links().chain(path).map(|own| (own.cells, own.cost, own.inside)),
            Ok((wick.cells, wick.cost, wick.inside))
        );
        self.engine(&mut EventLog::off()).play_wick(path, wick);
    }

    /// Makes up the bag's order now, so that each copy need not.
    pub fn fill_bag(&mut self) {
        let card = self.state.draw(&self.effect_index.stock);
        self.state.bag.push(card);
    }

    /// Plays the enemy turn, and stops before the player's next. Nothing is evaded, as a made-up roll would mislead.
    pub fn take_every_blow(&mut self) {
        let mut log = EventLog::off();
        let mut engine = self.engine(&mut log);
        engine.dice = Dice::NoEvasion;
        engine.enemy_turn();
    }

    pub(super) fn engine<'s>(&'s mut self, log: &'s mut EventLog) -> Engine<'s> {
        Engine::new(self.content, self.effect_index, &mut self.state, &mut self.fight, log)
    }
}
