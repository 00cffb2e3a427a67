//! Seals.

use super::Reader;
use super::card::joins;
use super::draw::ODDS;
use super::fields::Fields;
use super::node::Node;
use super::scope::Owner;
use crate::content::template::Numbers;
use crate::content::*;

impl Reader<'_> {
    pub fn seal(&self, fields: &Fields) -> Seal {
        let effects = self.effects(fields, Owner::Card { has_levels: false, is_block: true });
        let numbers = Numbers::of_item(&effects, Memory::default());
        let template = self.template(fields, &numbers);
        let suits = fields.items("suits", 0..=BlockNumber::ALL.len());
        let seal = Seal {
            modified: Modified::by(&effects),
            perk: Perk { name: self.name(fields), desc: numbers.fill_text(&template), effects },
            template,
            weight: fields.int_or("weight", ODDS, USUAL_WEIGHT as i32) as u32,
            suits: suits.iter().filter_map(Node::word).collect(),
            joins: joins(fields),
            leaps: fields.flag("leaps"),
            free_first: fields.flag("freeFirst"),
            never_melts: fields.flag("neverMelts"),
        };
        let acts = seal.bends_links() || seal.never_melts || !seal.perk.effects.is_empty();
        fields.node.require(
            acts || fields.has_strays(&[]),
            "the seal does nothing: give it joins, leaps, freeFirst, neverMelts or effects",
        );
        seal
    }
}
