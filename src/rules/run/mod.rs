//! One run: its state, and the moves that carry it from phase to phase.

mod battle;
mod check;
mod finder;
mod ledger;
mod offers;
mod phase;
mod practice;
mod preview;
mod rehearsal;
mod rewards;
mod shop;
mod start;
#[cfg(test)]
mod tests;
mod threads;
mod travel;

pub use battle::HIGHEST_PAR;
pub use finder::Finder;
pub use ledger::{Ledger, Measure};
pub use offers::OFFERS;
pub use phase::*;
pub use preview::MovePreview;
pub use threads::HeldThread;

use super::engine::Engine;
use super::{
    BestChain, Build, CombatQuery, EffectIndex, Event, EventLog, Fight, Map, Move, Outcome,
    PendingReward, Refusal, RunState, Setup, Source, Terms,
};
use crate::content::{ActId, Content, EncounterId, MapEventId, RunStat};
use ledger::Bookkeeper;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub setup: Setup,
    pub act: ActId,
    pub map: Map,
    pub phase: Phase,
    pub build: Build,
    pub state: RunState,
    pub fight: Fight,
    /// Kept so that they do not come twice.
    pub encounters_met: Vec<EncounterId>,
    pub events_met: Vec<MapEventId>,
    pub threads: Vec<HeldThread>,
    /// Picks in a row that have offered no new rare card, though there was one to find.
    pub pity: i32,
    /// The chain behind `RunStat::BestChain`.
    pub best_chain: Option<Arc<BestChain>>,
    /// Call `rearm` after changing the setup, act, build or environment by hand.
    pub effect_index: EffectIndex,
}

impl Run {
    pub fn query<'a>(&'a self, content: &'a Content) -> CombatQuery<'a> {
        CombatQuery {
            content,
            effect_index: &self.effect_index,
            state: &self.state,
            fight: &self.fight,
        }
    }

    pub fn outcome(&self) -> Outcome {
        if let Phase::Over(outcome) = self.phase { outcome } else { Outcome::Ongoing }
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn play(
        &mut self,
        content: &Content,
        made: &Move,
        log: &mut EventLog,
    ) -> Result<(), Refusal> {
        let at_peace = self.phase != Phase::Combat;
        let (board, best) = (self.state.board, self.state.stats.get(RunStat::BestChain));
        let mut play = Play::new(content, self, log);
        play.make(made)?;
        let ledger = at_peace.then(|| play.ledger().clone()).filter(|it| !it.0.is_empty());
        if let Move::Chain(path) = made
            && self.state.stats.get(RunStat::BestChain) > best
        {
            self.best_chain = Some(Arc::new(BestChain::of(content, &board, path)));
        }
        if let Some(ledger) = ledger.filter(|_| self.phase != Phase::Combat) {
            log.push(|| Event::Tallied(ledger));
        }
        Ok(())
    }

    /// Gathers the effects in force anew.
    pub fn rearm(&mut self, content: &Content) {
        let mut sources = self.setup.sources(content);
        sources.push((Source::Act(self.act), 1));
        sources.extend(self.threads.iter().map(|held| (Source::Thread(held.id), 1)));
        sources.extend(self.fight.environment.map(|id| (Source::Environment(id), 1)));
        self.effect_index = EffectIndex::new(content, &self.build, &sources);
    }
}

fn nth<T: Copy>(items: &[T], index: usize) -> Result<T, Refusal> {
    items.get(index).copied().ok_or(Refusal::NoSuchChoice)
}

/// A run in the middle of a move.
struct Play<'a> {
    content: &'a Content,
    run: &'a mut Run,
    log: &'a mut EventLog,
    books: Bookkeeper,
}

impl<'a> Play<'a> {
    fn new(content: &'a Content, run: &'a mut Run, log: &'a mut EventLog) -> Self {
        Self { books: Bookkeeper::new(&run.state), content, run, log }
    }

    /// What the move has gained and cost so far.
    fn ledger(&mut self) -> &Ledger {
        self.books.look(&self.run.state)
    }

    /// Call before luck settles anything that could gain or cost, so that no preview promises it.
    fn gamble(&mut self) {
        self.books.gamble(&self.run.state);
    }

    /// Each use of it is one step in the ledger.
    fn engine(&mut self) -> Engine<'_> {
        self.ledger();
        let Run { effect_index, state, fight, .. } = self.run;
        Engine::new(self.content, effect_index, state, fight, self.log)
    }

    fn query(&self) -> CombatQuery<'_> {
        self.run.query(self.content)
    }

    fn make(&mut self, made: &Move) -> Result<(), Refusal> {
        if self.run.phase == Phase::Combat {
            return self.play_in_fight(made);
        }
        self.run.check(self.content, made)?;
        match (&self.run.phase, made) {
            (Phase::Map, &Move::Go(node)) => self.go(node),
            (Phase::Pick(pick), Move::Reroll) => self.reroll(pick.clone()),
            (Phase::Shop(shop_items), &Move::Buy(index, card)) => {
                self.buy(index, shop_items[index], card)
            }
            (Phase::Crossroads, Move::Skip) => self.run.phase = Phase::Over(Outcome::Won),
            (&Phase::MapEvent(map_event), &Move::Choose(choice)) => self.decide(map_event, choice),
            _ => {
                self.finish_phase(made);
                self.advance();
            }
        }
        Ok(())
    }

    /// Makes a checked move that leads on to whatever is owed next.
    fn finish_phase(&mut self, made: &Move) {
        match (&self.run.phase, made) {
            (Phase::Boon(boons), &Move::Choose(index)) => {
                self.perform(&self.content.boons[boons[index]].actions);
            }
            (Phase::Pick(pick), &Move::Choose(index)) => self.take(pick.offers[index]),
            (Phase::Pick(_), Move::Skip) => self.take(Item::Gold(self.content.rules.skip_gold)),
            (Phase::BossReward(prizes) | Phase::Seal(prizes), &Move::Choose(index)) => {
                self.take(prizes[index])
            }
            (&Phase::Chest(chest), &Move::Card(card)) => self.open(chest, Some(card)),
            (&Phase::Chest(chest), Move::Continue) => self.open(chest, None),
            (&Phase::Alter(how), &Move::Card(card)) => self.alter(how, card),
            (Phase::Rest, Move::Heal) => self.rest(None),
            (Phase::Rest, &Move::Card(card)) => self.rest(Some(card)),
            (Phase::Crossroads, Move::Continue) => self.next_act(),
            // The rest only skip or leave.
            _ => {}
        }
    }

    /// Goes on to the next thing owed to the player, or else to the map.
    fn advance(&mut self) {
        self.run.phase = Phase::Map;
        while self.run.phase == Phase::Map {
            self.hand_over_gifts();
            let RunState { pending, terms, .. } = &mut self.run.state;
            if !pending.iter().any(|pending| matches!(pending, PendingReward::Alter(_))) {
                *terms = Terms::Free;
            }
            // Leaving the act comes last, whatever was queued after it.
            let Some(next) =
                (0..pending.len()).min_by_key(|&index| pending[index] == PendingReward::Crossroads)
            else {
                return;
            };
            match pending.remove(next) {
                PendingReward::Pick(level) => self.offer_pick(level, &[]),
                PendingReward::Chest { relic } => self.offer_chest(relic),
                PendingReward::Alter(how)
                    if !self.run.build.alterable(self.content, how).is_empty() =>
                {
                    self.run.phase = Phase::Alter(how);
                }
                PendingReward::Fight(encounter) => self.meet(encounter),
                PendingReward::BossReward => self.offer_boss_reward(),
                PendingReward::Crossroads => self.run.phase = Phase::Crossroads,
                PendingReward::Seal(card) => self.offer_seals(card),
                PendingReward::Alter(_)
                | PendingReward::Relic(_)
                | PendingReward::Card(_)
                | PendingReward::Talisman(_) => {}
            }
        }
    }
}
