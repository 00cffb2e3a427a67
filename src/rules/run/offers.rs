//! Drawing what picks, chests and bosses offer.

use super::{Chest, Item, Phase, Pick, Play};
use crate::content::{CardId, Rarity, RelicId};
use crate::rules::{HEART, MAX_HEARTS, Refusal};

/// Things to choose from in a pick, a boss's reward and the opening boons.
pub const OFFERS: usize = 3;

/// The odds of being offered lean toward what the player has already invested in.
const NEW_CARD_WEIGHT: u32 = 10;
const UPGRADE_WEIGHT: u32 = 20;
const WEIGHT_PER_LEVEL: u32 = 15;
const COMMON_WEIGHT: u32 = 3;
const RARE_WEIGHT: u32 = 2;

impl Play<'_> {
    /// Offers three cards, other than those to `avoid` where there are enough.
    pub(super) fn offer_pick(&mut self, level: Option<i32>, avoid: &[Item]) {
        let mut cards = self.draw_cards(OFFERS, avoid);
        if cards.len() < OFFERS {
            cards = self.draw_cards(OFFERS, &[]);
        }
        let rules = &self.content.rules;
        let spares = [Item::Gold(rules.pick_gold), Item::Heal(rules.pick_heal)];
        let offers = cards.into_iter().map(Item::Card).chain(spares).take(OFFERS).collect();
        self.run.phase = Phase::Pick(Pick { level, offers });
    }

    pub(super) fn reroll(&mut self, level: Option<i32>) -> Result<(), Refusal> {
        let Phase::Pick(Pick { offers, .. }) = self.run.phase.clone() else {
            return Err(Refusal::NotNow);
        };
        if self.run.field.rerolls <= 0 {
            return Err(Refusal::NoRerolls);
        }
        self.run.field.rerolls -= 1;
        self.offer_pick(level, &offers);
        Ok(())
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
        let rng = &mut self.run.field.streams.rewards;
        let mut cards: Vec<_> = rng.draw(&mut upgrades).into_iter().collect();
        pool.retain(|entry| is_fresh(entry) && !cards.contains(&entry.0));
        cards.extend(std::iter::from_fn(|| rng.draw(&mut pool)).take(count - cards.len()));
        rng.shuffle(&mut cards);
        cards
    }

    /// Different relics that are not held.
    pub(super) fn draw_relics(&mut self, count: usize) -> Vec<RelicId> {
        let unheld =
            self.content.relics.iter().filter(|(id, _)| !self.run.build.relics.contains(id));
        let weights = unheld.filter_map(|(id, relic)| match relic.rarity {
            Rarity::Common => Some((id, COMMON_WEIGHT)),
            Rarity::Rare => Some((id, RARE_WEIGHT)),
            Rarity::Special => None,
        });
        let mut pool: Vec<_> = weights.collect();
        std::iter::from_fn(|| self.run.field.streams.rewards.draw(&mut pool)).take(count).collect()
    }

    pub(super) fn offer_chest(&mut self, with_relic: bool) {
        let relic = self.draw_relics(with_relic.into()).pop();
        let gold = self.content.rules.chest_gold * if relic.is_some() { 1 } else { 2 };
        self.run.phase = Phase::Chest(Chest { relic, gold });
    }

    pub(super) fn offer_boss_reward(&mut self) {
        let heart = (self.run.field.hero.max_hp < MAX_HEARTS * HEART).then_some(Item::Heart);
        let relics = self.draw_relics(OFFERS).into_iter().map(Item::Relic);
        let gold = Item::Gold(self.content.rules.pick_gold);
        self.run.phase =
            Phase::BossReward(heart.into_iter().chain(relics).chain([gold]).take(OFFERS).collect());
    }
}
