//! Drawing what picks, seals, chests and bosses offer.

use super::rehearsal::Rehearsal;
use super::{Chest, Item, Phase, Pick, Play};
use crate::content::{CardId, Content, Correction, DrawRules, Rarity, RelicId, SealId, TalismanId};
use crate::rules::{Build, CardSlot, HEART, MAX_HEARTS, Pool, Share};

/// Things to choose from in a pick, a boss's reward and the opening boons.
pub const OFFERS: usize = 3;

/// Keeps a rare card's odds from overflowing.
const MOST_PITY: i32 = 999;

/// How an offered card builds on those held. The closest lies first, where a hasty player looks.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kinship {
    WeaponsPartner,
    WeaponsLevel,
    OtherPartner,
    Other,
}

impl Kinship {
    fn of(content: &Content, build: &Build, card: CardId) -> Self {
        let is_weapon = |slot: &CardSlot| content.cards[slot.card].damage.at(1) > 0;
        match build.waiting_for(content, card) {
            Some(active) if is_weapon(active) => Self::WeaponsPartner,
            Some(_) => Self::OtherPartner,
            None if build.slot(card).is_some_and(is_weapon) => Self::WeaponsLevel,
            None => Self::Other,
        }
    }
}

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
        self.count_pity(&cards);
        let rules = &self.content.rules;
        let spares = [Item::Gold(rules.pick_gold), Item::Heal(rules.pick_heal)];
        let offers = cards.into_iter().map(Item::Card).chain(spares).take(OFFERS).collect();
        self.run.phase = Phase::Pick(Pick { level, offers });
    }

    pub(super) fn reroll(&mut self, pick: Pick) {
        self.run.state.rerolls -= 1;
        self.offer_pick(pick.level, &pick.offers);
    }

    /// Counts the picks in a row that could have offered a new rare card and did not.
    fn count_pity(&mut self, offered: &[CardId]) {
        let (content, build) = (self.content, &self.run.build);
        let is_new_rare = |card: CardId| {
            content.cards[card].draw.rarity == Rarity::Rare && build.level(card) == 0
        };
        if offered.iter().copied().any(is_new_rare) {
            self.run.pity = 0;
        } else if self.run.finder(content).cards(build).any(is_new_rare) {
            self.run.pity = self.run.pity.saturating_add(1).min(MOST_PITY);
        }
    }

    /// The odds lean toward what the player has already invested in.
    fn card_pool(&self) -> Pool<CardId> {
        let (content, build, rules) = (self.content, &self.run.build, &self.content.rules);
        let invested = |active: &CardSlot| rules.odds_per_level * u32::from(active.level);
        let pity = rules.pity_odds * self.run.pity.clamp(0, MOST_PITY) as u32;
        let slot = build.slot_finder();
        let share = |card: CardId| match slot(card) {
            Some(active) if active.copies > 0 => {
                Share::plain(rules.upgrade_odds + invested(active))
            }
            Some(_) => Share::plain(rules.upgrade_odds),
            None => {
                let DrawRules { rarity, weight, .. } = content.cards[card].draw;
                let odds = rules.card_odds.of(rarity)
                    + build.partnered(content, card).map_or(0, invested) * rules.partner_percent
                        / 100
                    + if rarity == Rarity::Rare { pity } else { 0 };
                Share { odds, weight }
            }
        };
        self.run.finder(content).cards(build).map(|card| (card, share(card))).collect()
    }

    /// Different cards that the build can take; one is an upgrade whenever there is one.
    pub(super) fn draw_cards(&mut self, count: usize, avoid: &[Item]) -> Vec<CardId> {
        let (pool, build) = (self.card_pool(), &self.run.build);
        let is_fresh = |card: CardId| !avoid.contains(&Item::Card(card));
        let slot = build.slot_finder();
        let mut upgrades = pool.clone().only(|card| slot(card).is_some()).preferring(is_fresh);
        let rng = &mut self.run.state.streams.rewards;
        let mut cards = Vec::from_iter(upgrades.draw(rng));
        let mut rest = pool.only(|card| is_fresh(card) && !cards.contains(&card));
        cards.extend(std::iter::from_fn(|| rest.draw(rng)).take(count - cards.len()));
        match self.content.rules.upgrade_first {
            true => cards.sort_by_key(|&card| Kinship::of(self.content, build, card)),
            false => rng.shuffle(&mut cards),
        }
        cards
    }

    /// Different relics that are not held, and that can deliver.
    pub(super) fn draw_relics(&mut self, count: usize) -> Vec<RelicId> {
        let relics = self.run.finder(self.content).relics(&self.run.build, &self.run.state.pending);
        self.draw_among(relics.collect(), count)
    }

    fn draw_among(&mut self, relics: Vec<RelicId>, count: usize) -> Vec<RelicId> {
        let (content, run) = (self.content, &*self.run);
        let mut pool = run.finder(content).pool(relics, content.rules.relic_odds);
        let mut rng = run.state.streams.rewards;
        let delivers = |&relic: &RelicId| {
            Rehearsal::of(content, run).item(Item::Relic(relic)).is_ok()
                || !content.has(Correction::Bars)
        };
        let relics =
            std::iter::from_fn(|| pool.draw(&mut rng)).filter(delivers).take(count).collect();
        self.run.state.streams.rewards = rng;
        relics
    }

    pub(super) fn draw_talismans(&mut self, count: usize) -> Vec<TalismanId> {
        let mut pool = self.run.finder(self.content).talismans();
        let count = count.min(pool.items().count());
        (0..count).filter_map(|_| pool.draw(&mut self.run.state.streams.rewards)).collect()
    }

    pub(super) fn draw_seals(&mut self, card: CardId) -> Vec<SealId> {
        let weighed = |seal| (seal, Share { odds: 1, weight: self.content.seals[seal].weight });
        let pool: Pool<_> =
            self.run.build.seals_for(self.content, card).into_iter().map(weighed).collect();
        pool.deal(OFFERS, &mut self.run.state.streams.rewards)
    }

    pub(super) fn offer_seals(&mut self, card: CardId) {
        let Some(card) = self.run.build.slot(card).map(|slot| slot.card) else { return };
        let seals = self.draw_seals(card);
        if !seals.is_empty() {
            self.run.phase =
                Phase::Seal(seals.into_iter().map(|seal| Item::Seal(card, seal)).collect());
        }
    }

    pub(super) fn offer_chest(&mut self, with_relic: bool) {
        let is_taken = self.content.rules.awakening_fills_chest
            && !self.run.build.ready(self.content).is_empty();
        let relic = self.draw_relics((with_relic && !is_taken).into()).pop();
        let gold = self.content.rules.chest_gold * if relic.is_some() { 1 } else { 2 };
        self.run.phase = Phase::Chest(Chest { relic, gold });
    }

    pub(super) fn offer_boss_reward(&mut self) {
        let heart = (self.run.state.hero.max_hp < MAX_HEARTS * HEART).then_some(Item::Heart);
        let masks = Vec::from_iter(self.run.finder(self.content).masks(&self.run.build));
        // Even a draw from nothing moves the stream, which a replay from before masks would feel.
        let mut relics = if masks.is_empty() { masks } else { self.draw_among(masks, OFFERS) };
        relics.extend(self.draw_relics(OFFERS - relics.len()));
        let relics = relics.into_iter().map(Item::Relic);
        let gold = Item::Gold(self.content.rules.pick_gold);
        self.run.phase =
            Phase::BossReward(heart.into_iter().chain(relics).chain([gold]).take(OFFERS).collect());
    }
}
