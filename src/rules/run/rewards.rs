//! Gaining cards, seals, relics and talismans, and awakening.

use super::{Chest, Item, Play};
use crate::content::{
    Alteration, Area, CardId, Correction, EffectAction, RelicId, RunStat, Shape, Trigger, Verb,
};
use crate::rules::engine::EffectContext;
use crate::rules::{Block, Cell, Event, HEART, PendingReward, QUARTER, Ready, Source, Terms};

/// Blocks of a new active that drop onto the board at once.
const DROPPED_IN: i32 = 6;
/// Far more than a run can find; it ends a pack whose relic gives itself.
const MOST_RELICS: usize = 200;

impl Play<'_> {
    pub(super) fn take(&mut self, item: Item) {
        match item {
            Item::Card(card) => self.gain_card(card),
            Item::Relic(relic) => self.gain_relic(relic),
            Item::Seal(card, seal) => {
                self.run.build.stamp(card, seal);
                self.run.rearm(self.content);
                self.log.push(|| Event::Sealed { card, seal });
                self.greet(Source::Seal(seal));
            }
            Item::Talisman(talisman) => {
                self.run.state.hero.pouch.add(talisman);
                self.log.push(|| Event::TalismanGained(talisman));
            }
            Item::Gold(gold) => self.engine().change_gold(gold),
            Item::Heal(hp) => _ = self.engine().heal_player(hp),
            Item::Heart => self.engine().grow_hearts(HEART / QUARTER),
            Item::Alter(how) => self.run.state.add_pending(PendingReward::Alter(how)),
        }
    }

    /// Does what a boon or an event's outcome says.
    pub(super) fn perform(&mut self, actions: &[EffectAction]) {
        actions.chunks(1).for_each(|action| self.engine().perform_all(action));
        let is_change = |action: &EffectAction| matches!(action.verb, Verb::Alter(_));
        let changes_bag = |action: &EffectAction| {
            matches!(action.verb, Verb::Alter(Alteration::AddCopy | Alteration::RemoveCopy))
        };
        if actions.iter().any(changes_bag)
            && actions.iter().any(|action| action.is_gain() && !is_change(action))
        {
            self.run.state.terms = Terms::Binding;
        }
    }

    /// Gives the relics and cards that are owed, as they need no choice. Gold stands in for what cannot be given.
    pub(super) fn hand_over_gifts(&mut self) -> Vec<Item> {
        let mut gifts = Vec::new();
        while let Some(index) = self.run.state.pending.iter().position(PendingReward::is_gift) {
            let (content, build) = (self.content, &self.run.build);
            let gift = match self.run.state.pending.remove(index) {
                PendingReward::Relic(None) => {
                    self.gamble();
                    self.draw_relics(1).pop().map(Item::Relic)
                }
                PendingReward::Relic(Some(relic)) if build.check_relic(content, relic).is_ok() => {
                    Some(Item::Relic(relic))
                }
                PendingReward::Card(card) if build.can_take(content, card) => {
                    Some(Item::Card(card))
                }
                PendingReward::Talisman(_) if !self.run.state.hero.pouch.has_room() => None,
                PendingReward::Talisman(None) => {
                    self.gamble();
                    self.draw_talismans(1).pop().map(Item::Talisman)
                }
                PendingReward::Talisman(named) => named.map(Item::Talisman),
                _ => None,
            };
            let gift = gift.unwrap_or(Item::Gold(self.content.rules.pick_gold));
            self.take(gift);
            gifts.push(gift);
        }
        gifts
    }

    pub(super) fn gain_relic(&mut self, relic: RelicId) {
        if self.run.build.relics.len() < MOST_RELICS {
            self.run.build.relics.push(relic);
            self.run.rearm(self.content);
            self.log.push(|| Event::RelicGained(relic));
            self.greet(Source::Relic(relic));
        }
    }

    fn gain_card(&mut self, card: CardId) {
        let held = self.run.build.level(card);
        self.run.build.take(self.content, card);
        self.run.rearm(self.content);
        let level = self.run.build.level(card);
        self.log.push(|| Event::CardGained { card, level });
        self.seal_if_grown(card);
        if held == 0 {
            if self.content.cards[card].is_block() {
                self.engine().convert(
                    Area { shape: Shape::Board, family: None },
                    card,
                    DROPPED_IN,
                    &[],
                );
            }
            self.greet(Source::Card(card));
        }
    }

    fn seal_if_grown(&mut self, card: CardId) {
        if (1..=self.run.build.level(card)).contains(&self.content.rules.seal_level) {
            self.owe_seal(card);
        }
    }

    /// The choice of a seal comes before anything else that is owed.
    fn owe_seal(&mut self, card: CardId) {
        let (owed, pending) = (PendingReward::Seal(card), &mut self.run.state.pending);
        if !pending.contains(&owed) && !self.run.build.seals_for(self.content, card).is_empty() {
            pending.insert(0, owed);
        }
    }

    fn greet(&mut self, source: Source) {
        let mut engine = self.engine();
        engine.trigger_source(source, Trigger::Gained, 1, &EffectContext::default());
        engine.fall();
    }

    pub(super) fn alter(&mut self, how: Alteration, card: CardId) {
        self.run.build.alter(how, card);
        match how {
            Alteration::Level => self.seal_if_grown(card),
            Alteration::Seal => self.owe_seal(card),
            _ if !self.content.has(Correction::BagFollowsDeck) => {}
            Alteration::AddCopy => self.run.state.add_to_bag(card),
            Alteration::RemoveCopy => self.run.state.take_from_bag(card),
        }
        self.run.rearm(self.content);
        self.log.push(|| Event::Altered { card, how });
    }

    /// `card` names the awakening.
    pub(super) fn open(&mut self, chest: Chest, card: Option<CardId>) {
        let ready = card.and_then(|card| self.run.build.ready_as(self.content, card));
        ready.into_iter().for_each(|ready| self.awaken(ready));
        self.take(Item::Gold(chest.gold));
        chest.relic.into_iter().for_each(|relic| self.gain_relic(relic));
    }

    pub(super) fn awaken(&mut self, Ready { from, into, .. }: Ready) {
        let run = &mut *self.run;
        run.build.slot_mut(from).into_iter().for_each(|slot| slot.card = into);
        run.state.bag.iter_mut().filter(|card| **card == from).for_each(|card| *card = into);
        for cell in Cell::all() {
            if let Block::Card(card, _) = &mut run.state.board[cell]
                && *card == from
            {
                *card = into;
            }
        }
        run.state.stats.add(RunStat::Awakenings, 1);
        run.rearm(self.content);
        self.log.push(|| Event::Awakened { from, into });
        self.greet(Source::Card(into));
    }
}
