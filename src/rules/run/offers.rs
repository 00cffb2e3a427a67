//! Drawing what picks, chests and bosses offer.

use super::rehearsal::{Rehearsal, findable_relics};
use super::{Chest, Item, Phase, Pick, Play};
use crate::content::{CardId, Correction, Rarity, RelicId};
use crate::rules::{HEART, MAX_HEARTS};

/// Things to choose from in a pick, a boss's reward and the opening boons.
pub const OFFERS: usize = 3;

/// The odds of being offered lean toward what the player has already invested in.
const NEW_CARD_WEIGHT: u32 = 10;
const UPGRADE_WEIGHT: u32 = 20;
const WEIGHT_PER_LEVEL: u32 = 15;
const COMMON_WEIGHT: u32 = 3;
const RARE_WEIGHT: u32 = 2;

impl Play<'_> {
    /// Offers three cards, other than those to `avoid` where there are enough, and one other at least.
    pub(super) fn offer_pick(&mut self, level: Option<i32>, avoid: &[Item]) {
        let mut cards = self.draw_cards(OFFERS, avoid);
        if cards.len() < OFFERS {
            let is_fresh = |card: &CardId| !avoid.contains(&Item::Card(*card));
            let fresh = cards
                .iter()
                .copied()
                .find(is_fresh)
                .filter(|_| self.content.has(Correction::FreshReroll));
            cards = self.draw_cards(OFFERS, &[]);
            if let Some(fresh) = fresh.filter(|_| !cards.iter().any(is_fresh)) {
                cards[0] = fresh;
            }
        }
        let rules = &self.content.rules;
        let spares = [Item::Gold(rules.pick_gold), Item::Heal(rules.pick_heal)];
        let offers = cards.into_iter().map(Item::Card).chain(spares).take(OFFERS).collect();
        self.run.phase = Phase::Pick(Pick { level, offers });
    }

    pub(super) fn reroll(&mut self, pick: Pick) {
        self.run.state.rerolls -= 1;
        self.offer_pick(pick.level, &pick.offers);
    }

    /// Different cards that the build can take; one is an upgrade whenever there is one.
    pub(super) fn draw_cards(&mut self, count: usize, avoid: &[Item]) -> Vec<CardId> {
        let (content, build) = (self.content, &self.run.build);
        let weight = |card: CardId| match (build.slot(card), build.partnered(content, card)) {
            (Some(slot), _) if slot.copies > 0 => {
                UPGRADE_WEIGHT + WEIGHT_PER_LEVEL * u32::from(slot.level)
            }
            (Some(_), _) => UPGRADE_WEIGHT,
            (None, Some(active)) => NEW_CARD_WEIGHT + WEIGHT_PER_LEVEL * u32::from(active.level),
            (None, None) => NEW_CARD_WEIGHT,
        };
        let takeable = content.cards.ids().filter(|&card| build.can_take(content, card));
        let mut pool: Vec<_> = takeable.map(|card| (card, weight(card))).collect();
        let is_fresh = |&(card, _): &(CardId, u32)| !avoid.contains(&Item::Card(card));
        let mut upgrades: Vec<_> =
            pool.iter().copied().filter(|&(card, _)| build.level(card) > 0).collect();
        if upgrades.iter().any(is_fresh) {
            upgrades.retain(is_fresh);
        }
        let rng = &mut self.run.state.streams.rewards;
        let mut cards: Vec<_> = rng.draw(&mut upgrades).into_iter().collect();
        pool.retain(|entry| is_fresh(entry) && !cards.contains(&entry.0));
        cards.extend(std::iter::from_fn(|| rng.draw(&mut pool)).take(count - cards.len()));
        rng.shuffle(&mut cards);
        cards
    }

    /// Different relics that are not held, and that can deliver.
    pub(super) fn draw_relics(&mut self, count: usize) -> Vec<RelicId> {
        let (content, run) = (self.content, &*self.run);
        let weighed = |id: RelicId| {
            (
                id,
                if content.relics[id].rarity == Rarity::Rare { RARE_WEIGHT } else { COMMON_WEIGHT },
            )
        };
        let mut pool =
            findable_relics(content, &run.build, &run.state.pending).map(weighed).collect();
        let mut rng = run.state.streams.rewards;
        let delivers = |&relic: &RelicId| {
            Rehearsal::of(content, run).item(Item::Relic(relic)).is_ok()
                || !content.has(Correction::Bars)
        };
        let relics =
            std::iter::from_fn(|| rng.draw(&mut pool)).filter(delivers).take(count).collect();
        self.run.state.streams.rewards = rng;
        relics
    }

    pub(super) fn offer_chest(&mut self, with_relic: bool) {
        let relic = self.draw_relics(with_relic.into()).pop();
        let gold = self.content.rules.chest_gold * if relic.is_some() { 1 } else { 2 };
        self.run.phase = Phase::Chest(Chest { relic, gold });
    }

    pub(super) fn offer_boss_reward(&mut self) {
        let heart = (self.run.state.hero.max_hp < MAX_HEARTS * HEART).then_some(Item::Heart);
        let relics = self.draw_relics(OFFERS).into_iter().map(Item::Relic);
        let gold = Item::Gold(self.content.rules.pick_gold);
        self.run.phase =
            Phase::BossReward(heart.into_iter().chain(relics).chain([gold]).take(OFFERS).collect());
    }
}
