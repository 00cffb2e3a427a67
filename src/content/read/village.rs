//! Classes, traits, equipment and challenges.

use super::fields::Fields;
use super::node::Node;
use super::scope::Owner;
use super::{Reader, SUM};
use crate::content::template::Numbers;
use crate::content::*;

impl Reader<'_> {
    pub fn class(&self, id: ClassId, fields: &Fields) -> Class {
        let (deck, price) = if id.index() == 0 {
            fields.refuse("deck", "the first class's deck is \"starterDeck\" in cards.json");
            (self.sources.starter_deck.as_ref(), fields.int_or("price", 0..=0, 0))
        } else {
            (fields.need("deck"), fields.int_or("price", SUM, 0))
        };
        let deck = deck.map(|node| self.deck(node)).unwrap_or_default();
        let weapon = fields.get("weapon").and_then(|node| {
            let weapon = self.block_id(node)?;
            node.require(deck.contains(&weapon), "the weapon is not in the deck").then_some(weapon)
        });
        let weapon = weapon.or(deck.first().copied()).unwrap_or(CardId::new(0));
        Class {
            perk: self.perk(fields, Owner::Run),
            weapon,
            power: self.chosen_power(fields),
            deck,
            price,
        }
    }

    pub fn lasting_trait(&self, fields: &Fields) -> Trait {
        Trait { perk: self.perk(fields, Owner::Run), price: fields.int_or("price", SUM, 0) }
    }

    pub fn equipment(&self, fields: &Fields) -> Equipment {
        Equipment {
            perk: self.perk(fields, Owner::Run),
            part: fields.need("part").and_then(Node::word).unwrap_or(BodyPart::Head),
            price: fields.int_or("price", SUM, 0),
        }
    }

    pub fn challenge(&self, fields: &Fields) -> Challenge {
        let at_least = fields.need("atLeast").map(stats).unwrap_or_default();
        let at_most = fields.get("atMost").map(stats).unwrap_or_default();
        let clash =
            |&(run_stat, low)| at_most.iter().any(|&(other, high)| run_stat == other && low > high);
        fields.node.require(!at_least.iter().any(clash), "\"atLeast\" is above \"atMost\"");
        let numbers = at_least.iter().chain(&at_most);
        let numbers =
            numbers.fold(Numbers::default(), |all, (run_stat, n)| all.with(run_stat.name(), *n));
        Challenge {
            name: self.name(fields),
            desc: self.desc(fields, &numbers),
            souls: fields.int("souls", SUM),
            class: fields.get("class").and_then(|node| node.id(&self.sources.classes)),
            at_least,
            at_most,
        }
    }
}

fn stats(node: &Node) -> Vec<(RunStat, i32)> {
    let fields = node.fields();
    let read = |&run_stat: &RunStat| {
        let most = if matches!(run_stat, RunStat::Won | RunStat::Hard | RunStat::Daily) {
            1
        } else {
            MAX_AMOUNT
        };
        Some((run_stat, fields.get(run_stat.name())?.int(0..=most)))
    };
    RunStat::ALL.iter().filter_map(read).collect()
}
