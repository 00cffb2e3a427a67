//! The keys that say when chance brings an entry.

use super::Reader;
use super::fields::Fields;
use super::node::{Node, Range};
use crate::content::*;

pub const ODDS: Range = 1..=10_000;
pub const DRAW_KEYS: &[&str] = &["rarity", "weight", "classes", "acts", "unlock"];

impl Reader<'_> {
    pub fn draw_rules(&self, fields: &Fields) -> DrawRules {
        fn ids<I: Section>(fields: &Fields, table: &Table<I, Node>) -> Vec<I> {
            fields
                .items(I::NAME, 0..=MAX_ENTRIES)
                .iter()
                .filter_map(|node| node.id(table))
                .collect()
        }
        DrawRules {
            rarity: fields.word("rarity").unwrap_or(Rarity::Common),
            weight: fields.int_or("weight", ODDS, USUAL_WEIGHT as i32) as u32,
            classes: ids(fields, &self.sources.classes),
            acts: ids(fields, &self.sources.acts),
            unlock: fields.get("unlock").map(|node| self.unlock(node)),
        }
    }

    pub fn unlock(&self, node: &Node) -> Unlock {
        let asks = node.value.as_object().is_none_or(|members| !members.is_empty());
        node.require(asks, "an unlock needs \"score\", \"runs\", \"wins\" or \"challenge\"");
        let fields = node.fields();
        let [runs, wins] = ["runs", "wins"].map(|key| fields.int_or(key, 1..=9999, 0));
        let challenges = &self.sources.challenges;
        let challenge =
            fields.get("challenge").and_then(|node| self.unless_removed(node, challenges));
        Unlock { score: fields.int_or("score", 1..=MAX_AMOUNT, 0), runs, wins, challenge }
    }

    /// A pack that removes an entry need not know which shipped unlock names it.
    pub fn unless_removed<I: Section>(&self, node: &Node, table: &Table<I, Node>) -> Option<I> {
        let key = node.string()?;
        let is_excused = node.layer() == 0 && self.log.removal::<I>(key).is_some();
        if is_excused { table.find(key) } else { node.find(key, table) }
    }
}

pub fn rarity_odds(rules: &Fields, key: &'static str) -> RarityOdds {
    let fields = rules.need(key).map(Node::fields);
    let odds =
        |rarity: Rarity| fields.as_ref().map_or(1, |fields| fields.int(rarity.name(), ODDS) as u32);
    RarityOdds {
        common: odds(Rarity::Common),
        uncommon: odds(Rarity::Uncommon),
        rare: odds(Rarity::Rare),
    }
}

/// The nodes that a map has besides its plain fights, its closing rests and its boss.
pub fn node_mix(list: &Node) -> Vec<NodeKind> {
    const MOST: usize = 40;
    let placed = |node: &Node| {
        let kind = node.word()?;
        let is_given = kind == NodeKind::Fight || kind == NodeKind::Boss;
        node.require(!is_given, "fights fill the rest of a map and the boss ends it: list neither");
        Some(kind)
    };
    list.items(0..=MOST).iter().filter_map(placed).collect()
}
