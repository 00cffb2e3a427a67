//! The numbers of `rules.json`.

use super::{CardId, EncounterId, Mechanics, NodeKind, RarityOdds, RelicId, Tier};

#[derive(Clone, Debug)]
pub struct Tuning {
    /// 3 to 40.
    pub energy: i32,
    pub defense_cap: i32,
    /// What a run's fights are played with.
    pub mechanics: Mechanics,
    /// From length 3 up; the last repeats. Never empty.
    pub chain_bonus_percent: Vec<i32>,
    /// What a block's single number becomes at each level, in percent.
    pub level_curve_percent: [i32; 5],
    /// Blocks in every bag, copies included.
    pub supply: Vec<CardId>,
    /// The chain length that leaves a spark.
    pub spark_length: i32,
    /// The most energy that effects can give back in one turn.
    pub refund_cap: i32,
    pub evade_cap: i32,
    /// Extra energy for a frozen block.
    pub frost_cost: i32,
    /// HP for each cursed block linked.
    pub curse_damage: i32,
    /// For normal, elite and boss fights; 1 to 10.
    pub par: PerTier,
    /// An act's XP and gold for each tier, in percent.
    pub reward_percent: PerTier,
    /// Extra XP for each turn under par.
    pub under_par_xp_percent: i32,
    /// The share of its base attack that an enemy gains each turn past par, and the least it gains.
    pub nightfall_percent: i32,
    pub nightfall_min: i32,
    /// XP from each level to the next, from Lv.1; the last repeats. Never empty, each 1 or more.
    pub xp_to_level: Vec<i32>,
    /// For a card that is not held.
    pub card_odds: RarityOdds,
    /// For a card that is held, whatever its rarity.
    pub upgrade_odds: u32,
    /// Added for each level of a held active, to its own odds and to its missing partner's.
    pub odds_per_level: u32,
    /// The part of that which a missing partner gets, in percent.
    pub partner_percent: u32,
    /// Added to a new rare card's odds for each pick in a row that has offered none.
    pub pity_odds: u32,
    pub relic_odds: RarityOdds,
    /// For events, boons and encounters.
    pub other_odds: RarityOdds,
    /// For an act that lists none of its own.
    pub nodes: Vec<NodeKind>,
    /// Copies that a new active adds to the deck.
    pub new_copies: i32,
    /// A new card arrives a level higher for each this many levels that are held; 0 for never.
    pub new_card_every: i32,
    /// Whether a pick begins with what builds on the cards held, instead of being shuffled.
    pub upgrade_first: bool,
    /// How many different relics a run can carry; 0 for any number.
    pub most_relics: usize,
    /// Whether a chest that awakens a card holds no relic.
    pub awakening_fills_chest: bool,
    /// The level at which an active takes a seal; 0 for never.
    pub seal_level: u8,
    /// The chance that a won fight leaves a talisman, by tier.
    pub talisman_percent: PerTier,
    /// The fewest blocks that removing copies can leave in a deck.
    pub min_deck: i32,
    pub rerolls: i32,
    /// Gold for skipping a pick.
    pub skip_gold: i32,
    /// What a pick offers with everything at its top level.
    pub pick_gold: i32,
    pub pick_heal: i32,
    pub chest_gold: i32,
    /// Shares of max HP.
    pub rest_heal_percent: i32,
    pub boss_heal_percent: i32,
    pub shop_heal_percent: i32,
    /// What every boss gives.
    pub boss_relic: RelicId,
    pub card_price: i32,
    pub add_copy_price: i32,
    pub remove_copy_price: i32,
    pub heal_price: i32,
    /// A new profile's first fights, in order.
    pub first_fights: Vec<EncounterId>,
    /// For each act skipped by starting at a later one.
    pub catch_up_picks: i32,
    pub catch_up_relics: i32,
    /// Traits that can be held at once.
    pub trait_slots: i32,
    /// For each fight won, by tier.
    pub souls: PerTier,
    /// For any run that wins a fight or dies trying, and on top of that for a win.
    pub run_souls: i32,
    pub win_souls: i32,
}

/// A number for normal, elite and boss fights.
#[derive(Clone, Copy, Debug)]
pub struct PerTier(pub [i32; 3]);

impl PerTier {
    pub fn of(&self, tier: Tier) -> i32 {
        self.0[tier as usize]
    }
}

impl Tuning {
    /// The bonus for a chain of this length, in percent.
    pub fn chain_bonus(&self, length: usize) -> i32 {
        last_repeats(&self.chain_bonus_percent, length.saturating_sub(3))
    }

    pub fn xp_needed(&self, level: i32) -> i32 {
        last_repeats(&self.xp_to_level, (level - 1).max(0) as usize)
    }
}

fn last_repeats(list: &[i32], index: usize) -> i32 {
    list[index.min(list.len() - 1)]
}
