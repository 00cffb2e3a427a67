//! Acts, relics, events, boons and modes.

use super::draw::node_mix;
use super::fields::Fields;
use super::node::Node;
use super::scope::{Owner, Scope};
use super::sources::layered;
use super::{Reader, SUM};
use crate::content::template::Numbers;
use crate::content::*;

pub const MAX_FLOORS: u8 = 12;
/// The rest and the boss.
const CLOSING_FLOORS: u8 = 2;

impl Reader<'_> {
    pub fn relic(&self, fields: &Fields) -> Relic {
        let draw = self.draw_rules(fields);
        let usual_price = match draw.rarity {
            Rarity::Common => 80,
            Rarity::Uncommon => 105,
            Rarity::Rare | Rarity::Special => 130,
        };
        let price = fields.int_or("price", SUM, usual_price);
        let effects = self.effects(fields, Owner::Item);
        let numbers = Numbers::of_item(&effects, Memory::default());
        let template = self.template(fields, &numbers);
        let perk = Perk { name: self.name(fields), desc: numbers.fill_text(&template), effects };
        Relic { perk, template, draw, price, is_mask: fields.flag("mask") }
    }

    pub fn act(&self, fields: &Fields, rules: &Tuning) -> Act {
        Act {
            perk: self.perk(fields, Owner::Place),
            floors: fields.int("floors", 4..=MAX_FLOORS.into()) as u8,
            xp: fields.int("xp", SUM),
            gold: fields.int("gold", SUM),
            purse: fields.int("purse", SUM),
            nodes: fields.get("nodes").map_or_else(|| rules.nodes.clone(), node_mix),
            tales: fields.int_or("tales", 1..=999, 0),
        }
    }

    /// Reports each act whose map could hold a fight that no encounter fills, for some class or profile.
    pub fn check_acts(&self, content: &Content) {
        if content.acts.len() == 0 {
            let last = self.sources.superseded.iter().rfind(|old| old.table == ActId::NAME);
            let place =
                last.and_then(|old| self.log.removal::<ActId>(&old.key)).unwrap_or_default();
            self.log.add(|| Problem::in_file(&place, "every act is removed, and a run needs one"));
        } else if content.open_acts() == 0 {
            self.sources.acts[ActId::new(0)]
                .report("every act is secret, and a run needs one that is not");
        }
        let mut by_act = vec![Vec::new(); content.acts.len()];
        for (_, encounter) in content.encounters.iter() {
            encounter.act.inspect(|act| by_act[act.index()].push(encounter));
        }
        for ((id, act), encounters) in content.acts.iter().zip(by_act) {
            let node = &self.sources.acts[id];
            let (open, limited): (Vec<&Encounter>, Vec<_>) =
                encounters.into_iter().partition(|encounter| encounter.draw.is_for_everyone());
            let of = |tier| open.iter().filter(move |encounter| encounter.tier == tier);
            let for_whom = if limited.is_empty() { "" } else { " that everyone can meet" };
            for tier in [Tier::Elite, Tier::Boss].into_iter().filter(|&tier| of(tier).count() == 0)
            {
                node.report(format!("the act has no {} encounter{for_whom}", tier.name()));
            }
            let met = |floor| of(Tier::Normal).any(|e| (e.floors.0..=e.floors.1).contains(&floor));
            if let Some(floor) = (1..=act.floors - CLOSING_FLOORS).find(|&floor| !met(floor)) {
                node.report(format!("the act has no normal encounter for floor {floor}{for_whom}"));
            }
        }
    }

    pub fn map_event(&self, fields: &Fields) -> MapEvent {
        let choices = fields.items("choices", 1..=4);
        let choices: Vec<_> = choices.iter().map(|node| self.choice(&node.fields())).collect();
        let open = |choice: &Choice| choice.price == 0 && choice.conditions.is_empty();
        let way_out = choices.is_empty() || choices.iter().any(open);
        fields.node.require(way_out, "one choice at least must have no \"price\" and no \"if\"");
        MapEvent {
            name: self.name(fields),
            desc: self.desc(fields, &Numbers::default()),
            draw: self.draw_rules(fields),
            choices,
            follows: fields.get("follows").and_then(|node| node.id(&self.sources.threads)),
        }
    }

    fn choice(&self, fields: &Fields) -> Choice {
        let outcomes = fields.items("outcomes", 1..=8);
        let outcomes: Vec<_> = outcomes.iter().map(|node| self.outcome(&node.fields())).collect();
        let price = fields.int_or("price", SUM, 0);
        let actions = outcomes.iter().flat_map(|outcome| &outcome.actions);
        Choice {
            name: self.name(fields),
            desc: self.desc(fields, &Numbers::of_actions(actions).with("price", price)),
            price,
            conditions: self.conditions(fields, Scope::CHOICE),
            outcomes,
        }
    }

    fn outcome(&self, fields: &Fields) -> ChoiceOutcome {
        let actions = self.actions(fields, 0);
        let weight = fields.int_or("weight", 1..=1000, 1) as u32;
        let thread = fields.get("thread").and_then(|node| node.id(&self.sources.threads));
        let desc = self.desc(fields, &Numbers::of_actions(&actions));
        ChoiceOutcome { weight, desc, actions, thread }
    }

    pub fn boon(&self, fields: &Fields) -> Boon {
        let actions = self.actions(fields, 1);
        let fights = actions.iter().any(|action| matches!(action.verb, Verb::Fight(_)));
        fields.node.require(!fights, "only an event starts a fight");
        Boon {
            name: self.name(fields),
            desc: self.desc(fields, &Numbers::of_actions(&actions)),
            art: fields.get("art").and_then(Node::string).unwrap_or("ui/star").into(),
            draw: self.draw_rules(fields),
            actions,
        }
    }

    pub fn modes(&self) -> Modes {
        let fields = layered(&self.sources.modes);
        let perk = |node: &Node| self.perk(&node.fields(), Owner::Run);
        let endless = fields.need("endless").map(|node| {
            let endless = perk(node);
            let modifies = |effect: &Effect| matches!(effect.kind, EffectKind::Modifier { .. });
            node.require(endless.effects.iter().all(modifies), "each effect here needs \"stat\"");
            endless
        });
        Modes {
            hard: fields.need("hard").map(perk).unwrap_or_default(),
            ascension: fields.items("ascension", 0..=100).iter().map(perk).collect(),
            endless: endless.unwrap_or_default(),
        }
    }
}
