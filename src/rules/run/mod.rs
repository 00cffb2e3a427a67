//! One run: its state, and the moves that carry it from phase to phase.

mod battle;
mod ledger;
mod offers;
mod phase;
mod practice;
mod rewards;
mod shop;
mod start;
mod travel;

pub use battle::HIGHEST_PAR;
pub use ledger::{Ledger, Measure};
pub use offers::OFFERS;
pub use phase::*;

use super::engine::Engine;
use super::{
    Build, Field, Fight, Kit, Log, Map, Move, Outcome, Owed, Refusal, Setup, Sight, Source,
};
use crate::content::{ActId, Alteration, Content, EncounterId, StoryId};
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
        Play::new(content, self, log).make(made)
    }

    /// Every move that would be accepted now, chains aside.
    pub fn choices(&self, content: &Content) -> Vec<Move> {
        let choose = |count: usize| (0..count).map(Move::Choose);
        let alter = |how| self.build.alterable(content, how).into_iter();
        match &self.phase {
            Phase::Boon(boons) => choose(boons.len()).collect(),
            Phase::Map => self.map.exits().into_iter().map(Move::Go).collect(),
            Phase::Combat => vec![Move::EndTurn],
            Phase::Pick(pick) => {
                let reroll = (self.field.rerolls > 0).then_some(Move::Reroll);
                choose(pick.offers.len()).chain(reroll).chain([Move::Skip]).collect()
            }
            Phase::Chest(_) => match self.build.ready(content) {
                ready if ready.is_empty() => vec![Move::Continue],
                ready => ready.into_iter().map(Move::Card).collect(),
            },
            Phase::Alter(how) => alter(*how).map(Move::Card).chain([Move::Skip]).collect(),
            Phase::Shop(wares) => {
                let buys = wares.iter().enumerate().flat_map(|(index, ware)| match ware.item {
                    Item::Alter(how) => alter(how).map(|card| (index, Some(card))).collect(),
                    _ => vec![(index, None)],
                });
                let buys =
                    buys.filter(|&(index, card)| self.check_purchase(content, index, card).is_ok());
                buys.map(|(index, card)| Move::Buy(index, card)).chain([Move::Continue]).collect()
            }
            Phase::Rest => {
                [Move::Heal].into_iter().chain(alter(Alteration::Level).map(Move::Card)).collect()
            }
            Phase::Story(story) => {
                let choices = 0..content.events[*story].choices.len();
                choices
                    .filter(|&index| self.check_choice(content, index).is_ok())
                    .map(Move::Choose)
                    .collect()
            }
            Phase::BossReward(prizes) => choose(prizes.len()).collect(),
            Phase::Aftermath(_) | Phase::Crossroads => vec![Move::Continue],
            Phase::Over(_) => Vec::new(),
        }
    }

    /// Gathers the effects in force anew.
    pub fn rearm(&mut self, content: &Content) {
        let mut sources = self.setup.sources(content);
        sources.push((Source::Act(self.act), 1));
        sources.extend(self.fight.environment.map(|id| (Source::Environment(id), 1)));
        self.kit = Kit::new(content, &self.build, &sources);
    }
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
        fn nth<T: Copy>(items: &[T], index: usize) -> Result<T, Refusal> {
            items.get(index).copied().ok_or(Refusal::NoSuchChoice)
        }
        // Moves that leave the phase as it is, or set the next one themselves, return early.
        match (&self.run.phase, made) {
            (Phase::Combat, Move::Chain(path)) => return self.chain(path),
            (Phase::Combat, Move::EndTurn) => return self.end_turn(),
            (Phase::Map, &Move::Go(node)) => return self.go(node),
            (Phase::Pick(pick), Move::Reroll) => return self.reroll(pick.level),
            (Phase::Shop(_), &Move::Buy(ware, card)) => return self.buy(ware, card),
            (&Phase::Story(story), &Move::Choose(choice)) => return self.decide(story, choice),
            (Phase::Boon(boons), &Move::Choose(index)) => {
                let deeds = &self.content.boons[nth(boons, index)?].deeds;
                self.perform(deeds);
            }
            (Phase::Pick(pick), &Move::Choose(index)) => self.take(nth(&pick.offers, index)?),
            (Phase::Pick(_), Move::Skip) => self.take(Item::Gold(self.content.rules.skip_gold)),
            (Phase::BossReward(prizes), &Move::Choose(index)) => self.take(nth(prizes, index)?),
            (&Phase::Chest(chest), &Move::Card(card)) => self.open(chest, Some(card))?,
            (&Phase::Chest(chest), Move::Continue) => self.open(chest, None)?,
            (&Phase::Alter(how), &Move::Card(card)) => self.alter(how, card)?,
            (Phase::Rest, Move::Heal) => self.rest(None)?,
            (Phase::Rest, &Move::Card(card)) => self.rest(Some(card))?,
            (Phase::Crossroads, Move::Continue) => self.next_act(),
            (Phase::Alter(_), Move::Skip)
            | (Phase::Shop(_) | Phase::Aftermath(_), Move::Continue) => {}
            _ => return Err(Refusal::NotNow),
        }
        self.advance();
        Ok(())
    }

    /// Goes on to the next thing owed to the player, or else to the map.
    fn advance(&mut self) {
        self.run.phase = Phase::Map;
        while self.run.phase == Phase::Map {
            self.hand_over_gifts();
            let owed = &mut self.run.field.owed;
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
