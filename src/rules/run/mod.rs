//! One run: its state, and the moves that carry it from phase to phase.

mod battle;
mod check;
mod foresight;
mod ledger;
mod offers;
mod phase;
mod practice;
mod rehearsal;
mod rewards;
mod shop;
mod start;
#[cfg(test)]
mod tests;
mod travel;

pub use battle::HIGHEST_PAR;
pub use ledger::{Ledger, Measure};
pub use offers::OFFERS;
pub use phase::*;

use super::engine::Engine;
use super::{
    Build, Event, Field, Fight, Kit, Log, Map, Move, Outcome, Owed, Refusal, Setup, Sight, Source,
    Terms,
};
use crate::content::{ActId, Content, EncounterId, StoryId};
use ledger::Bookkeeper;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub setup: Setup,
    pub act: ActId,
    pub map: Map,
    pub phase: Phase,
    pub build: Build,
    pub field: Field,
    pub fight: Fight,
    /// Kept so that they do not come twice.
    pub encounters_met: Vec<EncounterId>,
    pub stories_met: Vec<StoryId>,
    /// Call `rearm` after changing the setup, act, build or environment by hand.
    pub kit: Kit,
}

impl Run {
    pub fn sight<'a>(&'a self, content: &'a Content) -> Sight<'a> {
        Sight { content, kit: &self.kit, field: &self.field, fight: &self.fight }
    }

    pub fn outcome(&self) -> Outcome {
        if let Phase::Over(outcome) = self.phase { outcome } else { Outcome::Ongoing }
    }

    /// Makes a move, or refuses it and changes nothing.
    pub fn play(&mut self, content: &Content, made: &Move, log: &mut Log) -> Result<(), Refusal> {
        let at_peace = self.phase != Phase::Combat;
        let mut play = Play::new(content, self, log);
        play.make(made)?;
        let ledger = play.ledger().clone();
        if at_peace && self.phase != Phase::Combat && !ledger.0.is_empty() {
            log.push(|| Event::Tallied(ledger));
        }
        Ok(())
    }

    /// Gathers the effects in force anew.
    pub fn rearm(&mut self, content: &Content) {
        let mut sources = self.setup.sources(content);
        sources.push((Source::Act(self.act), 1));
        sources.extend(self.fight.environment.map(|id| (Source::Environment(id), 1)));
        self.kit = Kit::new(content, &self.build, &sources);
    }
}

fn nth<T: Copy>(items: &[T], index: usize) -> Result<T, Refusal> {
    items.get(index).copied().ok_or(Refusal::NoSuchChoice)
}

/// A run in the middle of a move.
struct Play<'a> {
    content: &'a Content,
    run: &'a mut Run,
    log: &'a mut Log,
    books: Bookkeeper,
}

impl<'a> Play<'a> {
    fn new(content: &'a Content, run: &'a mut Run, log: &'a mut Log) -> Self {
        Self { books: Bookkeeper::new(&run.field), content, run, log }
    }

    /// What the move has gained and cost so far.
    fn ledger(&mut self) -> &Ledger {
        self.books.look(&self.run.field)
    }

    /// Each use of it is one step in the ledger.
    fn engine(&mut self) -> Engine<'_> {
        self.ledger();
        let Run { kit, field, fight, .. } = self.run;
        Engine::new(self.content, kit, field, fight, self.log)
    }

    fn sight(&self) -> Sight<'_> {
        self.run.sight(self.content)
    }

    fn make(&mut self, made: &Move) -> Result<(), Refusal> {
        self.run.check(self.content, made)?;
        match (&self.run.phase, made) {
            (Phase::Combat, Move::Chain(path)) => self.chain(path)?,
            (Phase::Combat, Move::EndTurn) => self.end_turn()?,
            (Phase::Map, &Move::Go(node)) => self.go(node),
            (Phase::Pick(pick), Move::Reroll) => self.reroll(pick.clone()),
            (Phase::Shop(wares), &Move::Buy(index, card)) => self.buy(index, wares[index], card),
            (&Phase::Story(story), &Move::Choose(choice)) => self.decide(story, choice),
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
                self.perform(&self.content.boons[boons[index]].deeds);
            }
            (Phase::Pick(pick), &Move::Choose(index)) => self.take(pick.offers[index]),
            (Phase::Pick(_), Move::Skip) => self.take(Item::Gold(self.content.rules.skip_gold)),
            (Phase::BossReward(prizes), &Move::Choose(index)) => self.take(prizes[index]),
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
            let Field { owed, terms, .. } = &mut self.run.field;
            if !owed.iter().any(|owed| matches!(owed, Owed::Alter(_))) {
                *terms = Terms::Free;
            }
            // Leaving the act comes last, whatever was queued after it.
            let Some(next) = (0..owed.len()).min_by_key(|&index| owed[index] == Owed::Crossroads)
            else {
                return;
            };
            match owed.remove(next) {
                Owed::Pick(level) => self.offer_pick(level, &[]),
                Owed::Chest { relic } => self.offer_chest(relic),
                Owed::Alter(how) if !self.run.build.alterable(self.content, how).is_empty() => {
                    self.run.phase = Phase::Alter(how);
                }
                Owed::Fight(encounter) => self.meet(encounter),
                Owed::BossReward => self.offer_boss_reward(),
                Owed::Crossroads => self.run.phase = Phase::Crossroads,
                Owed::Alter(_) | Owed::Relic(_) | Owed::Card(_) => {}
            }
        }
    }
}
