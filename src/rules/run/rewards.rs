//! Gaining cards and relics, and awakening.

use super::{Chest, Item, Play};
use crate::content::{
    Action, Alteration, Area, CardId, Correction, Deed, Feat, RelicId, Shape, Trigger,
};
use crate::rules::engine::Cause;
use crate::rules::{Block, Cell, Event, HEART, Owed, QUARTER, Source, Terms};

/// Blocks of a new active that drop onto the board at once.
const DROPPED_IN: i32 = 6;
/// Far more than a run can find; it ends a pack whose relic gives itself.
const MOST_RELICS: usize = 200;

impl Play<'_> {
    pub(super) fn take(&mut self, item: Item) {
        match item {
            Item::Card(card) => self.gain_card(card),
            Item::Relic(relic) => self.gain_relic(relic),
            Item::Gold(gold) => self.engine().change_gold(gold),
            Item::Heal(hp) => _ = self.engine().heal_player(hp),
            Item::Heart => self.engine().grow_hearts(HEART / QUARTER),
            Item::Alter(how) => self.run.field.owe(Owed::Alter(how)),
        }
    }

    /// Does what a boon or an event's outcome says.
    pub(super) fn perform(&mut self, deeds: &[Deed]) {
        deeds.chunks(1).for_each(|deed| self.engine().perform_all(deed));
        let is_change = |deed: &Deed| matches!(deed.action, Action::Alter(_));
        let changes_bag =
            |deed: &Deed| is_change(deed) && deed.action != Action::Alter(Alteration::Level);
        if deeds.iter().any(changes_bag)
            && deeds.iter().any(|deed| deed.is_gain() && !is_change(deed))
        {
            self.run.field.terms = Terms::Binding;
        }
    }

    /// Gives the relics and cards that are owed, as they need no choice. Gold stands in for what cannot be given.
    pub(super) fn hand_over_gifts(&mut self) -> Vec<Item> {
        let mut gifts = Vec::new();
        while let Some(index) = self.run.field.owed.iter().position(Owed::is_gift) {
            let (content, build) = (self.content, &self.run.build);
            let gift = match self.run.field.owed.remove(index) {
                Owed::Relic(None) => self.draw_relics(1).pop().map(Item::Relic),
                Owed::Relic(Some(relic)) if build.can_hold(content, relic) => {
                    Some(Item::Relic(relic))
                }
                Owed::Card(card) if build.can_take(content, card) => Some(Item::Card(card)),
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
        self.run.build.grant(self.content, card, held + 1);
        self.run.rearm(self.content);
        self.log.push(|| Event::CardGained { card, level: held + 1 });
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

    fn greet(&mut self, source: Source) {
        let mut engine = self.engine();
        engine.trigger_source(source, Trigger::Gained, 1, &Cause::default());
        engine.fall();
    }

    pub(super) fn alter(&mut self, how: Alteration, card: CardId) {
        self.run.build.alter(how, card);
        match how {
            Alteration::Level => {}
            _ if !self.content.has(Correction::BagFollowsDeck) => {}
            Alteration::AddCopy => self.run.field.add_to_bag(card),
            Alteration::RemoveCopy => self.run.field.take_from_bag(card),
        }
        self.run.rearm(self.content);
        self.log.push(|| Event::Altered { card, how });
    }

    /// `card` is the one to awaken.
    pub(super) fn open(&mut self, chest: Chest, card: Option<CardId>) {
        card.into_iter().for_each(|card| self.awaken(card));
        self.take(Item::Gold(chest.gold));
        chest.relic.into_iter().for_each(|relic| self.gain_relic(relic));
    }

    pub(super) fn awaken(&mut self, from: CardId) {
        let Some(into) = self.content.cards[from].awakens.map(|to| to.into) else { return };
        let run = &mut *self.run;
        run.build.slot_mut(from).into_iter().for_each(|slot| slot.card = into);
        run.field.bag.iter_mut().filter(|card| **card == from).for_each(|card| *card = into);
        for cell in Cell::all() {
            if let Block::Card(card, _) = &mut run.field.board[cell]
                && *card == from
            {
                *card = into;
            }
        }
        run.field.feats.add(Feat::Awakenings, 1);
        run.rearm(self.content);
        self.log.push(|| Event::Awakened { from, into });
        self.greet(Source::Card(into));
    }
}
