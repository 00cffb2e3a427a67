//! The parts of the score, and the bundles that unlock.

use super::fields::Fields;
use super::node::Node;
use super::{Reader, SUM};
use crate::content::*;

/// As many as a result card can show in a row.
const MOST_OF_A_KIND: usize = 6;

impl Reader<'_> {
    pub fn score_part(&self, fields: &Fields) -> ScorePart {
        let worth = match fields.get("percent") {
            Some(percent) => {
                fields.refuse("points", "a part gives \"points\" or \"percent\", not both");
                Worth::Percent(percent.int(1..=1000))
            }
            None => Worth::Points(fields.int("points", SUM)),
        };
        ScorePart {
            name: self.name(fields),
            feat: fields.need("feat").and_then(Node::word).unwrap_or(RunStat::Won),
            worth,
            every: fields.int_or("every", 1..=MAX_AMOUNT, 1),
            max: fields.int_or("max", 1..=MAX_AMOUNT, MAX_AMOUNT),
        }
    }

    pub fn bundle(&self, fields: &Fields) -> Bundle {
        let nothing = Unlock { score: 0, runs: 0, wins: 0, challenge: None };
        Bundle {
            name: self.name(fields),
            needs: fields.need("needs").map_or(nothing, |node| self.unlock(node)),
            cards: self.members(fields, &self.sources.cards),
            relics: self.members(fields, &self.sources.relics),
        }
    }

    fn members<I: Section>(&self, fields: &Fields, table: &Table<I, Node>) -> Vec<I> {
        let named = fields.items(I::NAME, 0..=MOST_OF_A_KIND);
        let ids = named.iter().filter_map(|node| self.unless_removed(node, table));
        // A pack's entry is not locked because a shipped one had its id.
        ids.filter(|&id| table[id].layer() <= fields.node.layer()).collect()
    }
}

/// Gives each entry the lock of its bundle. One with an `unlock` of its own, or from an earlier
/// bundle, keeps that and leaves this bundle.
pub fn lock_bundled(content: &mut Content) {
    let Content { unlocks, cards, relics, .. } = content;
    for id in unlocks.ids() {
        let bundle = &mut unlocks[id];
        let lock = |rules: &mut DrawRules| {
            let is_free = rules.unlock.is_none();
            rules.unlock.get_or_insert(bundle.needs);
            is_free
        };
        bundle.cards.retain(|&card| lock(&mut cards[card].draw));
        bundle.relics.retain(|&relic| lock(&mut relics[relic].draw));
    }
}
