//! Cards and decks.

use super::Reader;
use super::action::leveled;
use super::draw::DRAW_KEYS;
use super::fields::Fields;
use super::node::Node;
use super::scope::Owner;
use super::sources::Sources;
use crate::content::Modified;
use crate::content::json::Value;
use crate::content::template::Numbers;
use crate::content::*;
use std::collections::BTreeSet;

const ACTIVE_SLOTS: usize = 6;
const MAX_AWAKENINGS: usize = 2;
const MAX_DECK: usize = 200;
const BLOCKS: &[CardRole] = &[CardRole::Active, CardRole::Awakening, CardRole::Supply];
const TARGETS: [Target; 5] =
    [Target::Front, Target::Back, Target::Random, Target::All, Target::Weakest];
const BLOCK_KEYS: &[&str] = &[
    "role", "family", "joins", "cost", "damage", "block", "heal", "gold", "hits", "target",
    "pierce", "leaps", "swept", "awakens",
];

named! {
    Kind {
        Attack = "Attack",
        Skill = "Skill",
        Passive = "Passive",
    }
}

/// Each card's role, known before any card is read so that references to it can be checked.
///
/// A role also follows from how a card is used, so a pack that replaces one need not restate it.
pub fn roles(sources: &Sources) -> Vec<CardRole> {
    let cards = &sources.cards;
    let word = |card: &Node, key, word| card.value.get(key).and_then(Value::as_str) == Some(word);
    let supply = sources.rules.iter().rev().find_map(|rules| rules.value.get("supply"));
    let supply = supply.and_then(Value::as_list).unwrap_or_default();
    let supply: BTreeSet<_> = supply.iter().filter_map(Value::as_str).collect();
    let ways = cards.iter().flat_map(|(_, card)| ways_of(card));
    let ways = ways.filter(|way| !is_optional(way));
    let awakenings: BTreeSet<_> = ways.filter_map(|way| way.get("into")?.as_str()).collect();
    let role = |(id, card): (CardId, &Node)| match cards.key(id) {
        _ if word(card, "kind", Kind::Passive.name()) => CardRole::Passive,
        _ if word(card, "role", "awakening") => CardRole::Awakening,
        _ if word(card, "role", "supply") => CardRole::Supply,
        _ if card.value.get("awakens").is_some() => CardRole::Active,
        key if supply.contains(key) => CardRole::Supply,
        key if awakenings.contains(key) => CardRole::Awakening,
        _ => CardRole::Active,
    };
    cards.iter().map(role).collect()
}

fn ways_of<'a>(card: &Node<'a>) -> &'a [Value] {
    let ways = card.value.get("awakens");
    ways.map_or(&[], |ways| ways.as_list().unwrap_or(std::slice::from_ref(ways)))
}

fn is_optional(way: &Value) -> bool {
    way.get("optional").and_then(Value::as_bool) == Some(true)
}

impl Reader<'_> {
    pub fn card(&self, id: CardId, fields: &Fields, rules: &Tuning) -> Card {
        let role = self.roles[id.index()];
        let kind = fields.need("kind").and_then(Node::word);
        let family = if kind == Some(Kind::Attack) { Family::Attack } else { Family::Guard };
        let owner =
            Owner::Card { has_levels: has_levels(role), is_block: role != CardRole::Passive };
        let (name, effects) = (self.name(fields), self.effects(fields, owner));
        let mut card = Card {
            name,
            desc: Text::default(),
            role,
            family,
            links: Families::default(),
            cost: 1,
            damage: Leveled::default(),
            block: Leveled::default(),
            heal: Leveled::default(),
            gold: Leveled::default(),
            hits: Hits::Summed,
            target: Target::Front,
            pierce: false,
            leaps: false,
            swept: false,
            modified: Modified::by(&effects),
            effects,
            awakens: Vec::new(),
            draw: DrawRules::default(),
        };
        if has_levels(role) {
            card.draw = self.draw_rules(fields);
        } else {
            fields.refuse_rest(DRAW_KEYS, "only an active or a passive is drawn at random");
        }
        if card.is_block() {
            read_block(&mut card, fields, rules);
            card.awakens =
                fields.get("awakens").map_or(Vec::new(), |node| self.awakens(node, role));
        } else {
            fields.refuse_rest(BLOCK_KEYS, "a passive is not a block: it has only effects");
        }
        let keys = ["damage", "block", "heal", "gold", "effects"];
        if keys.iter().all(|key| fields.get(key).is_none()) && !fields.has_strays(&["desc"]) {
            fields
                .node
                .report("the card does nothing: give it damage, block, heal, gold or effects");
        }
        card.desc = self.template(fields, &Numbers::of_card(&card, Memory::default()));
        card
    }

    /// Reports an awakening that two actives share: a run could then hold it in two slots.
    pub fn check_awakenings(&self, content: &Content) {
        let mut taken = BTreeSet::new();
        for (id, card) in content.cards.iter() {
            let is_own = card.awakens.iter().all(|awakens| taken.insert(awakens.into));
            self.sources.cards[id].require(is_own, "another active awakens into the same card");
        }
    }

    /// The card that a value names, which must have one of these roles.
    pub fn card_id(&self, node: &Node, roles: &[CardRole]) -> Option<CardId> {
        self.card_named(node, node.string()?, roles)
    }

    pub fn block_id(&self, node: &Node) -> Option<CardId> {
        self.card_id(node, BLOCKS)
    }

    /// The block that a part of a value names.
    pub fn block_named(&self, node: &Node, key: &str) -> Option<CardId> {
        self.card_named(node, key, BLOCKS)
    }

    pub fn deck(&self, node: &Node) -> Vec<CardId> {
        let read = |item: &Node| self.card_id(item, &[CardRole::Active]);
        let deck: Vec<_> = node.items(1..=MAX_DECK).iter().filter_map(read).collect();
        let different = deck.iter().collect::<BTreeSet<_>>().len();
        if different > ACTIVE_SLOTS {
            node.report(format!("{different} different cards do not fit {ACTIVE_SLOTS} slots"));
        }
        deck
    }

    pub fn card_named(&self, node: &Node, key: &str, roles: &[CardRole]) -> Option<CardId> {
        let id = node.find(key, &self.sources.cards)?;
        let role = self.roles[id.index()];
        if !roles.contains(&role) {
            let wanted: Vec<_> = roles.iter().copied().map(role_name).collect();
            let wanted = wanted.join(" or ");
            node.report(format!("\"{key}\" is {}, but this needs {wanted}", role_name(role)));
        }
        Some(id)
    }

    /// Whether a later pack has put one of a way's cards to another use. A pack that is older than
    /// a shipped card may well have a card of its own by that id.
    fn is_displaced(&self, way: &Node, partner: &Node, into: &Node) -> bool {
        let cards = &self.sources.cards;
        let is_other = |name: &Node, role| {
            let found = name.value.as_str().and_then(|key| cards.find(key));
            found
                .is_some_and(|id| cards[id].layer() > way.layer() && self.roles[id.index()] != role)
        };
        let later = cards.iter().filter(|(_, card)| card.layer() > way.layer());
        let mut claims = later.flat_map(|(_, card)| ways_of(card));
        is_other(partner, CardRole::Passive)
            || is_other(into, CardRole::Awakening)
            || claims.any(|claim| claim.get("into") == Some(into.value))
    }

    /// One way to awaken, or a list of them.
    fn awakens(&self, node: &Node, role: CardRole) -> Vec<Awakens> {
        node.require(role == CardRole::Active, "only an active awakens");
        let read = |node: &Node| {
            let fields = node.fields();
            let (partner, into) = (fields.need("partner"), fields.need("into"));
            if fields.flag("optional") && self.is_displaced(node, partner?, into?) {
                return None;
            }
            let partner = partner.and_then(|node| self.card_id(node, &[CardRole::Passive]));
            let into = into.and_then(|node| self.card_id(node, &[CardRole::Awakening]));
            Some(Awakens { partner: partner?, into: into? })
        };
        match node.value.as_list() {
            Some(_) => node.items(1..=MAX_AWAKENINGS).iter().filter_map(read).collect(),
            None => Vec::from_iter(read(node)),
        }
    }
}

pub fn joins(fields: &Fields) -> Families {
    let joins = fields.items("joins", 0..=Family::ALL.len());
    joins.iter().filter_map(Node::word).fold(Families::default(), Families::with)
}

fn read_block(card: &mut Card, fields: &Fields, rules: &Tuning) {
    fields.get("role").map(|role| role.one_of(&["awakening", "supply"]));
    card.family = fields.word("family").unwrap_or(card.family);
    card.links = joins(fields).with(card.family);
    card.cost = fields.int_or("cost", 1..=9, 1);
    let number = |key| fields.get(key).map(|node| block_number(node, card.role, rules));
    [card.damage, card.block, card.heal, card.gold] =
        ["damage", "block", "heal", "gold"].map(|key| number(key).unwrap_or_default());
    card.hits = fields.word("hits").unwrap_or(card.hits);
    let target = fields.get("target").and_then(|node| node.one_of(&TARGETS.map(Target::name)));
    card.target = target.map_or(card.target, |index| TARGETS[index]);
    [card.pierce, card.leaps, card.swept] =
        ["pierce", "leaps", "swept"].map(|key| fields.flag(key));
    if fields.get("damage").is_none() {
        for key in ["hits", "target", "pierce"] {
            fields.refuse(key, "this means nothing on a card without \"damage\"");
        }
    }
}

/// An active's single number grows along the level curve, rounded to the nearest.
fn block_number(node: &Node, role: CardRole, rules: &Tuning) -> Leveled {
    let given = leveled(node, 0..=MAX_AMOUNT, has_levels(role));
    if !has_levels(role) || node.value.as_list().is_some() {
        return given;
    }
    let grown = |percent| (i64::from(given.at(1)) * i64::from(percent) + 50) / 100;
    Leveled(rules.level_curve_percent.map(|percent| grown(percent).min(MAX_AMOUNT.into()) as i32))
}

fn has_levels(role: CardRole) -> bool {
    matches!(role, CardRole::Active | CardRole::Passive)
}

fn role_name(role: CardRole) -> &'static str {
    match role {
        CardRole::Active => "an active",
        CardRole::Awakening => "an awakening",
        CardRole::Supply => "a supply card",
        CardRole::Passive => "a passive",
    }
}
