//! Deeds and their amounts.

use super::Reader;
use super::fields::Fields;
use super::node::{Node, Range};
use super::setting::{Moment, NO_CHAIN, Owner, Setting};
use super::verb::{Aim, Verb, Worth};
use crate::content::*;

const MAX_DEEDS: usize = 8;

/// Every key that some deed has.
pub const DEED_KEYS: &[&str] = &[
    "value",
    "per",
    "every",
    "max",
    "target",
    "turns",
    "times",
    "shape",
    "family",
    "card",
    "enemy",
    "relic",
    "encounter",
];

impl Reader<'_> {
    /// The `deeds` of a boon or an event.
    pub fn deeds(&self, fields: &Fields, least: usize) -> Vec<Deed> {
        let read = |node: &Node| self.deed(&node.fields(), Setting::CHOICE);
        fields.items("deeds", least..=MAX_DEEDS).iter().filter_map(read).collect()
    }

    pub fn deed(&self, fields: &Fields, setting: Setting) -> Option<Deed> {
        let Some(verb) = verb(fields, setting) else {
            fields.abandon(DEED_KEYS);
            return None;
        };
        let amount = match verb.worth() {
            Worth::Needed(range) => amount(fields, setting, range, None),
            Worth::Optional(range, default) => amount(fields, setting, range, Some(default)),
            Worth::Limit => {
                fields.refuse("per", "a limit cannot be counted, since 0 would mean no limit");
                amount(fields, setting, 0..=64, Some(0))
            }
            Worth::None => Amount { value: Leveled::flat(1), per: None, every: 1, max: None },
        };
        let turns = verb.takes_turns().then(|| fields.int("turns", 1..=9));
        let times = (verb == Verb::Damage).then(|| fields.int_or("times", 1..=9, 1));
        let target = (verb.aim() != Aim::Nobody).then(|| target(fields, verb, setting)).flatten();
        let action = self.action(verb, fields, setting);
        fields.refuse_rest(DEED_KEYS, &format!("\"{}\" does not take this key", verb.name()));
        let (turns, times) = (turns.unwrap_or(0) as u8, times.unwrap_or(1) as u8);
        Some(Deed { action: action?, target, amount, turns, times })
    }

    fn action(&self, verb: Verb, fields: &Fields, setting: Setting) -> Option<Action> {
        let enemy = || fields.need("enemy")?.id(&self.sources.enemies);
        Some(match verb {
            Verb::Damage => Action::Damage,
            Verb::LoseHp => Action::LoseHp,
            Verb::Defend => Action::Defend,
            Verb::LoseDefense => Action::LoseDefense,
            Verb::Heal => Action::Heal,
            Verb::HealPercent => Action::HealPercent,
            Verb::Strength => Action::Strength,
            Verb::Armor => Action::Armor,
            Verb::Weak => Action::Weak,
            Verb::Poison => Action::Poison,
            Verb::Burn => Action::Burn,
            Verb::Expose => Action::Expose,
            Verb::Sap => Action::Sap,
            Verb::Stun => Action::Stun,
            Verb::Evade => Action::Evade,
            Verb::Boost => Action::Boost,
            Verb::Thorns => Action::Thorns,
            Verb::Cure => Action::Cure,
            Verb::Energy => Action::Energy,
            Verb::EnergyNext => Action::EnergyNext,
            Verb::Gold | Verb::Steal => Action::Gold,
            Verb::WindUp => Action::WindUp,
            Verb::Summon => Action::Summon(enemy()?),
            Verb::Transform => Action::Transform(enemy()?),
            Verb::SwapRows => Action::SwapRows,
            Verb::Stone => Action::Place(Hazard::Stone),
            Verb::Frost => Action::Place(Hazard::Frost),
            Verb::Curse => Action::Place(Hazard::Curse),
            Verb::Bomb => Action::Place(Hazard::Bomb),
            Verb::Collect => Action::Collect(area(fields, setting)),
            Verb::Shatter => Action::Shatter(shape(fields, setting)),
            Verb::Convert => {
                Action::Convert(area(fields, setting), self.block_id(fields.need("card")?)?)
            }
            Verb::Spark => Action::Spark,
            Verb::Keep => Action::Keep,
            Verb::Quarters => Action::Quarters,
            Verb::Xp => Action::Xp,
            Verb::Rerolls => Action::Rerolls,
            Verb::Relic => Action::Relic(match fields.get("relic") {
                Some(node) => Some(gift(node, setting).id(&self.sources.relics)?),
                None => None,
            }),
            Verb::Card => {
                let node = gift(fields.need("card")?, setting);
                Action::Card(self.card_id(node, &[CardRole::Active, CardRole::Passive])?)
            }
            Verb::Pick => Action::Pick,
            Verb::Chest => Action::Chest,
            Verb::LevelCard => Action::Alter(Alteration::Level),
            Verb::AddCopy => Action::Alter(Alteration::AddCopy),
            Verb::RemoveCopy => Action::Alter(Alteration::RemoveCopy),
            Verb::Fight => Action::Fight(fields.need("encounter")?.id(&self.sources.encounters)?),
        })
    }
}

/// `value`, `per`, `every` and `max`.
pub fn amount(fields: &Fields, setting: Setting, range: Range, default: Option<i32>) -> Amount {
    let levels = setting.owner == Owner::LeveledCard;
    let read = |node: &Node| leveled(node, range.clone(), levels);
    let value = if default.is_some() { fields.get("value") } else { fields.need("value") };
    let value = value.map_or(Leveled::flat(default.unwrap_or(0)), read);
    let Some(per) = fields.get("per") else {
        fields.refuse_rest(&["every", "max"], "this needs \"per\"");
        return Amount { value, per: None, every: 1, max: None };
    };
    let count = per.word();
    if let Some(cause) = count.and_then(|count| setting.cannot_count(count)) {
        per.report(cause);
    }
    let every = fields.int_or("every", 1..=MAX_AMOUNT, 1);
    let max = fields.get("max").map(|node| leveled(node, 1..=MAX_AMOUNT, levels));
    Amount { value, per: count, every, max }
}

/// One number for every level or, where there are levels, a list with one for each.
pub fn leveled(node: &Node, range: Range, has_levels: bool) -> Leveled {
    if node.value.as_list().is_none() {
        return Leveled::flat(node.int(range));
    }
    node.require(has_levels, "expected one number: only actives and passives have levels");
    Leveled(node.ints(range))
}

fn verb(fields: &Fields, setting: Setting) -> Option<Verb> {
    let intent = setting.moment == Moment::Intent;
    let node = fields.need(if intent { "kind" } else { "do" })?;
    let verb = if intent {
        let verbs: Vec<_> = Verb::ALL.iter().filter(|verb| verb.for_enemies()).collect();
        let kinds: Vec<_> = verbs.iter().map(|verb| verb.kind()).collect();
        *verbs[node.one_of(&kinds.iter().map(String::as_str).collect::<Vec<_>>())?]
    } else {
        node.word()?
    };
    if let Some(cause) = setting.refuses(verb) {
        node.report(cause);
    }
    Some(verb)
}

fn target(fields: &Fields, verb: Verb, setting: Setting) -> Option<Target> {
    let enemy = setting.owner == Owner::Enemy;
    let Some(node) = fields.get("target") else {
        let helps_player = verb == Verb::Armor && !enemy;
        fields.node.require(!helps_player, "only enemies gain armor, so this needs a \"target\"");
        return None;
    };
    let target = node.word()?;
    let at_player = target == Target::Player || target == Target::Own && !enemy;
    let cause = match verb.aim() {
        Aim::Player if !at_player => "this works only on the player",
        Aim::Enemy if at_player => "this works only on enemies",
        _ if !at_player && !setting.in_fight() => "there are no enemies at that moment",
        _ if !at_player && enemy && verb == Verb::Damage => "an enemy attacks only the player",
        _ => return Some(target),
    };
    node.report(cause);
    None
}

fn shape(fields: &Fields, setting: Setting) -> Shape {
    let Some(node) = fields.need("shape") else { return Shape::Board };
    let shape = node.word().unwrap_or(Shape::Board);
    node.require(shape == Shape::Board || setting.in_chain(), NO_CHAIN);
    shape
}

fn area(fields: &Fields, setting: Setting) -> Area {
    Area { shape: shape(fields, setting), family: fields.word("family") }
}

/// Checks a named card or relic that a deed gives: two that gave each other would never stop.
fn gift<'n, 'a>(node: &'n Node<'a>, setting: Setting) -> &'n Node<'a> {
    let loops = setting.is_on(Trigger::Gained) && setting.owner != Owner::Run;
    node.require(!loops, "a card or relic that gives another when gained could loop without end");
    node
}
