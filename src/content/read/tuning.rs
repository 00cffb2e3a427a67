//! The numbers of `rules.json`.

use super::draw::{ODDS, node_mix, rarity_odds};
use super::enemy::MAX_PAR;
use super::fields::Fields;
use super::node::{Node, Range};
use super::sources::layered;
use super::{Reader, SUM};
use crate::content::*;

const PERCENT: Range = 0..=1000;
const SHARE: Range = 0..=100;

impl Reader<'_> {
    pub fn tuning(&self) -> Tuning {
        let fields = layered(&self.sources.rules);
        let ints = |key, most, range: Range| -> Vec<i32> {
            fields.items(key, 1..=most).iter().map(|node| node.int(range.clone())).collect()
        };
        let curve = fields.need("levelCurvePercent").map(|node| node.ints(1..=10_000));
        let supply = |node: &Node| self.card_id(node, &[CardRole::Supply]);
        let encounter = |node: &Node| node.id(&self.sources.encounters);
        let relic = fields.need("bossRelic").and_then(|node| node.id(&self.sources.relics));
        Tuning {
            energy: fields.int("energy", 3..=40),
            mechanics: fields.get("mechanics").map(super::board::mechanics).unwrap_or_default(),
            defense_cap: fields.int("defenseCap", 0..=MAX_AMOUNT),
            chain_bonus_percent: ints("chainBonusPercent", 62, 1..=10_000),
            level_curve_percent: curve.unwrap_or_default(),
            supply: fields.items("supply", 1..=64).iter().filter_map(supply).collect(),
            spark_length: fields.int("sparkLength", 3..=65),
            refund_cap: fields.int("refundCap", 0..=40),
            evade_cap: fields.int("evadeCap", SHARE),
            frost_cost: fields.int("frostCost", 0..=9),
            curse_damage: fields.int("curseDamage", SUM),
            par: per_tier(&fields, "par", 1..=MAX_PAR.into()),
            reward_percent: per_tier(&fields, "rewardPercent", PERCENT),
            under_par_xp_percent: fields.int("underParXpPercent", PERCENT),
            nightfall_percent: fields.int("nightfallPercent", PERCENT),
            nightfall_min: fields.int("nightfallMin", SUM),
            xp_to_level: ints("xpToLevel", 200, 1..=MAX_AMOUNT),
            card_odds: rarity_odds(&fields, "cardOdds"),
            upgrade_odds: fields.int("upgradeOdds", ODDS) as u32,
            odds_per_level: fields.int("oddsPerLevel", 0..=*ODDS.end()) as u32,
            partner_percent: fields.int_or("partnerPercent", PERCENT, 100) as u32,
            pity_odds: fields.int("pityOdds", 0..=*ODDS.end()) as u32,
            relic_odds: rarity_odds(&fields, "relicOdds"),
            other_odds: rarity_odds(&fields, "otherOdds"),
            nodes: fields.need("nodes").map(node_mix).unwrap_or_default(),
            new_copies: fields.int("newCopies", 1..=20),
            new_card_every: fields.int_or("newCardEvery", 0..=99, 0),
            upgrade_first: fields.flag("upgradeFirst"),
            most_relics: fields.int_or("mostRelics", 0..=200, 0) as usize,
            awakening_fills_chest: fields.flag("awakeningFillsChest"),
            seal_level: fields.int_or("sealLevel", 0..=MAX_LEVEL.into(), 0) as u8,
            talisman_percent: match fields.get("talismanPercent") {
                Some(_) => per_tier(&fields, "talismanPercent", SHARE),
                None => PerTier([0; 3]),
            },
            min_deck: fields.int("minDeck", 1..=64),
            rerolls: fields.int("rerolls", 0..=99),
            skip_gold: fields.int("skipGold", SUM),
            pick_gold: fields.int("pickGold", SUM),
            pick_heal: fields.int("pickHeal", SUM),
            chest_gold: fields.int("chestGold", SUM),
            rest_heal_percent: fields.int("restHealPercent", SHARE),
            boss_heal_percent: fields.int("bossHealPercent", SHARE),
            shop_heal_percent: fields.int("shopHealPercent", SHARE),
            boss_relic: relic.unwrap_or(RelicId::new(0)),
            card_price: fields.int("cardPrice", SUM),
            add_copy_price: fields.int("addCopyPrice", SUM),
            remove_copy_price: fields.int("removeCopyPrice", SUM),
            heal_price: fields.int("healPrice", SUM),
            first_fights: fields.items("firstFights", 0..=9).iter().filter_map(encounter).collect(),
            catch_up_picks: fields.int("catchUpPicks", 0..=20),
            catch_up_relics: fields.int("catchUpRelics", 0..=9),
            trait_slots: fields.int("traitSlots", 0..=12),
            souls: per_tier(&fields, "souls", SUM),
            run_souls: fields.int("runSouls", SUM),
            win_souls: fields.int("winSouls", SUM),
        }
    }
}

fn per_tier(rules: &Fields, key: &'static str, range: Range) -> PerTier {
    let Some(fields) = rules.need(key).map(Node::fields) else { return PerTier([1; 3]) };
    PerTier(std::array::from_fn(|tier| fields.int(Tier::NAMES[tier], range.clone())))
}
