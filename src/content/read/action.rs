//! Deeds and their amounts.

use super::Reader;
use super::fields::Fields;
use super::node::{Node, Range};
use super::scope::{Moment, NO_CHAIN, Owner, Scope};
use super::verb::{TargetRule, ValueRule, VerbSpec};
use crate::content::*;

const MAX_ACTIONS: usize = 8;

/// Every key that some deed has.
pub const ACTION_KEYS: &[&str] = &[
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
    /// The `actions` of a boon or an event.
    pub fn actions(&self, fields: &Fields, least: usize) -> Vec<EffectAction> {
        let read = |node: &Node| self.action(&node.fields(), Scope::CHOICE);
        fields.items("deeds", least..=MAX_ACTIONS).iter().filter_map(read).collect()
    }

    pub fn action(&self, fields: &Fields, scope: Scope) -> Option<EffectAction> {
        let Some(spec) = spec(fields, scope) else {
            fields.abandon(ACTION_KEYS);
            return None;
        };
        let amount = match spec.worth() {
            ValueRule::Needed(range) => amount(fields, scope, range, None),
            ValueRule::Optional(range, default) => amount(fields, scope, range, Some(default)),
            ValueRule::Limit => {
                fields.refuse("per", "a limit cannot be counted, since 0 would mean no limit");
                amount(fields, scope, 0..=64, Some(0))
            }
            ValueRule::None => Amount { value: Leveled::flat(1), per: None, every: 1, max: None },
        };
        let turns = spec.takes_turns().then(|| fields.int("turns", 1..=9));
        let times = (spec == VerbSpec::Damage).then(|| fields.int_or("times", 1..=9, 1));
        let target =
            (spec.aim() != TargetRule::Nobody).then(|| target(fields, spec, scope)).flatten();
        let verb = self.verb(spec, fields, scope);
        fields.refuse_rest(ACTION_KEYS, &format!("\"{}\" does not take this key", spec.name()));
        let (turns, times) = (turns.unwrap_or(0) as u8, times.unwrap_or(1) as u8);
        Some(EffectAction { verb: verb?, target, amount, turns, times })
    }

    fn verb(&self, spec: VerbSpec, fields: &Fields, scope: Scope) -> Option<Verb> {
        let enemy = || fields.need("enemy")?.id(&self.sources.enemies);
        Some(match spec {
            VerbSpec::Damage => Verb::Damage,
            VerbSpec::LoseHp => Verb::LoseHp,
            VerbSpec::Defend => Verb::Defend,
            VerbSpec::LoseDefense => Verb::LoseDefense,
            VerbSpec::Heal => Verb::Heal,
            VerbSpec::HealPercent => Verb::HealPercent,
            VerbSpec::Strength => Verb::Strength,
            VerbSpec::Armor => Verb::Armor,
            VerbSpec::Weak => Verb::Weak,
            VerbSpec::Poison => Verb::Poison,
            VerbSpec::Burn => Verb::Burn,
            VerbSpec::Expose => Verb::Expose,
            VerbSpec::Sap => Verb::Sap,
            VerbSpec::Stun => Verb::Stun,
            VerbSpec::Evade => Verb::Evade,
            VerbSpec::Boost => Verb::Boost,
            VerbSpec::Thorns => Verb::Thorns,
            VerbSpec::Cure => Verb::Cure,
            VerbSpec::Energy => Verb::Energy,
            VerbSpec::EnergyNext => Verb::EnergyNext,
            VerbSpec::Gold | VerbSpec::Steal => Verb::Gold,
            VerbSpec::WindUp => Verb::WindUp,
            VerbSpec::Summon => Verb::Summon(enemy()?),
            VerbSpec::Transform => Verb::Transform(enemy()?),
            VerbSpec::SwapRows => Verb::SwapRows,
            VerbSpec::Stone => Verb::Place(Hazard::Stone),
            VerbSpec::Frost => Verb::Place(Hazard::Frost),
            VerbSpec::Curse => Verb::Place(Hazard::Curse),
            VerbSpec::Bomb => Verb::Place(Hazard::Bomb),
            VerbSpec::Collect => Verb::Collect(area(fields, scope)),
            VerbSpec::Shatter => Verb::Shatter(shape(fields, scope)),
            VerbSpec::Convert => {
                Verb::Convert(area(fields, scope), self.block_id(fields.need("card")?)?)
            }
            VerbSpec::Spark => Verb::Spark,
            VerbSpec::Keep => Verb::Keep,
            VerbSpec::Quarters => Verb::Quarters,
            VerbSpec::Xp => Verb::Xp,
            VerbSpec::Rerolls => Verb::Rerolls,
            VerbSpec::Relic => Verb::Relic(match fields.get("relic") {
                Some(node) => Some(gift(node, scope).id(&self.sources.relics)?),
                None => None,
            }),
            VerbSpec::Card => {
                let node = gift(fields.need("card")?, scope);
                Verb::Card(self.card_id(node, &[CardRole::Active, CardRole::Passive])?)
            }
            VerbSpec::Pick => Verb::Pick,
            VerbSpec::Chest => Verb::Chest,
            VerbSpec::LevelCard => Verb::Alter(Alteration::Level),
            VerbSpec::AddCopy => Verb::Alter(Alteration::AddCopy),
            VerbSpec::RemoveCopy => Verb::Alter(Alteration::RemoveCopy),
            VerbSpec::Fight => Verb::Fight(fields.need("encounter")?.id(&self.sources.encounters)?),
        })
    }
}

/// `value`, `per`, `every` and `max`.
pub fn amount(fields: &Fields, scope: Scope, range: Range, default: Option<i32>) -> Amount {
    let levels = scope.owner == Owner::LeveledCard;
    let read = |node: &Node| leveled(node, range.clone(), levels);
    let value = if default.is_some() { fields.get("value") } else { fields.need("value") };
    let value = value.map_or(Leveled::flat(default.unwrap_or(0)), read);
    let Some(per) = fields.get("per") else {
        fields.refuse_rest(&["every", "max"], "this needs \"per\"");
        return Amount { value, per: None, every: 1, max: None };
    };
    let count = per.word();
    if let Some(cause) = count.and_then(|count| scope.cannot_count(count)) {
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

fn spec(fields: &Fields, scope: Scope) -> Option<VerbSpec> {
    let intent = scope.moment == Moment::Intent;
    let node = fields.need(if intent { "kind" } else { "do" })?;
    let spec = if intent {
        let verbs: Vec<_> = VerbSpec::ALL.iter().filter(|spec| spec.for_enemies()).collect();
        let kinds: Vec<_> = verbs.iter().map(|spec| spec.kind()).collect();
        *verbs[node.one_of(&kinds.iter().map(String::as_str).collect::<Vec<_>>())?]
    } else {
        node.word()?
    };
    if let Some(cause) = scope.refuses(spec) {
        node.report(cause);
    }
    Some(spec)
}

fn target(fields: &Fields, spec: VerbSpec, scope: Scope) -> Option<Target> {
    let enemy = scope.owner == Owner::Enemy;
    let Some(node) = fields.get("target") else {
        let helps_player = spec == VerbSpec::Armor && !enemy;
        fields.node.require(!helps_player, "only enemies gain armor, so this needs a \"target\"");
        return None;
    };
    let target = node.word()?;
    let at_player = target == Target::Player || target == Target::Own && !enemy;
    let cause = match spec.aim() {
        TargetRule::Player if !at_player => "this works only on the player",
        TargetRule::Enemy if at_player => "this works only on enemies",
        _ if !at_player && !scope.in_fight() => "there are no enemies at that moment",
        _ if !at_player && enemy && spec == VerbSpec::Damage => "an enemy attacks only the player",
        _ => return Some(target),
    };
    node.report(cause);
    None
}

fn shape(fields: &Fields, scope: Scope) -> Shape {
    let Some(node) = fields.need("shape") else { return Shape::Board };
    let shape = node.word().unwrap_or(Shape::Board);
    node.require(shape == Shape::Board || scope.in_chain(), NO_CHAIN);
    shape
}

fn area(fields: &Fields, scope: Scope) -> Area {
    Area { shape: shape(fields, scope), family: fields.word("family") }
}

/// Checks a named card or relic that a deed gives: two that gave each other would never stop.
fn gift<'n, 'a>(node: &'n Node<'a>, scope: Scope) -> &'n Node<'a> {
    let loops = scope.is_on(Trigger::Gained) && scope.owner != Owner::Run;
    node.require(!loops, "a card or relic that gives another when gained could loop without end");
    node
}
