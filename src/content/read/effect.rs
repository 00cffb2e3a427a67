//! Effects and their conditions.

use super::Reader;
use super::action::{ACTION_KEYS, amount};
use super::fields::Fields;
use super::node::{Node, Range};
use super::scope::{Moment, NO_CHAIN, NO_FIGHT, Owner, Scope};
use crate::content::template::Numbers;
use crate::content::*;

const MAX_EFFECTS: usize = 16;

impl Reader<'_> {
    /// The name, description and effects that most entries have.
    pub fn perk(&self, fields: &Fields, owner: Owner) -> Perk {
        let effects = self.effects(fields, owner);
        let desc = self.desc(fields, &Numbers::of_effects(&effects));
        Perk { name: self.name(fields), desc, effects }
    }

    pub fn effects(&self, fields: &Fields, owner: Owner) -> Vec<Effect> {
        let read = |node: &Node| self.effect(&node.fields(), owner).unwrap_or_else(stand_in);
        fields.items("effects", 0..=MAX_EFFECTS).iter().map(read).collect()
    }

    fn effect(&self, fields: &Fields, owner: Owner) -> Option<Effect> {
        let Some(moment) = moment(fields, owner) else {
            fields.abandon(ACTION_KEYS);
            fields.abandon(&["do", "once", "if"]);
            return None;
        };
        let scope = Scope { owner, moment };
        let conditions = self.conditions(fields, scope);
        let kind = match moment {
            Moment::Modifier(stat) => {
                EffectKind::Modifier { stat, amount: amount(fields, scope, range_of(stat), None) }
            }
            Moment::Trigger(when) => {
                let once = fields.word("once");
                EffectKind::Triggered { when, once, action: self.action(fields, scope)? }
            }
            Moment::Intent | Moment::Choice => return None,
        };
        Some(Effect { kind, conditions })
    }

    /// The conditions under `if`.
    pub fn conditions(&self, owner: &Fields, scope: Scope) -> Vec<Condition> {
        let Some(node) = owner.get("if") else { return Vec::new() };
        let fields = node.fields();
        let mut found = Vec::new();
        let mut add = |key, read: &dyn Fn(&Node) -> Option<Condition>| {
            let Some(node) = fields.get(key) else { return };
            let condition = read(node);
            if let Some(cause) = condition.and_then(|condition| refusal(condition, scope)) {
                node.report(cause);
            }
            found.extend(condition);
        };
        add("minLength", &|node| Some(Condition::MinLength(node.byte(3..=64))));
        add("maxLength", &|node| Some(Condition::MaxLength(node.byte(3..=64))));
        add("family", &|node| node.word().map(Condition::Family));
        add("card", &|node| self.block_id(node).map(Condition::Card));
        add("mixed", &|node| Some(Condition::Mixed(node.byte(2..=9))));
        add("minChain", &|node| Some(Condition::MinChain(node.byte(1..=99))));
        add("maxChain", &|node| Some(Condition::MaxChain(node.byte(1..=99))));
        add("maxTurn", &|node| Some(Condition::MaxTurn(node.byte(1..=99))));
        add("everyTurns", &|node| Some(Condition::EveryTurns(node.byte(1..=99))));
        add("hpBelow", &|node| Some(Condition::HpBelow(node.byte(1..=100))));
        add("minDefense", &|node| Some(Condition::MinDefense(node.int(0..=MAX_AMOUNT))));
        add("maxDefense", &|node| Some(Condition::MaxDefense(node.int(0..=MAX_AMOUNT))));
        add("minGold", &|node| Some(Condition::MinGold(node.int(0..=MAX_AMOUNT))));
        add("targetHpBelow", &|node| Some(Condition::TargetHpBelow(node.byte(1..=100))));
        add("tier", &|node| node.word().map(Condition::Tier));
        for &flag in Flag::ALL {
            add(flag.name(), &|node| Some(Condition::Is(flag, node.flag())));
        }
        let clash = found.iter().any(|&low| found.iter().any(|&high| exclude(low, high)));
        node.require(!clash, "a minimum is above its maximum, so this never holds");
        found
    }
}

/// Keeps a broken effect's place, so that the placeholders of those after it still count right.
fn stand_in() -> Effect {
    let one = Leveled::flat(1);
    let amount = Amount { value: one, per: Some(Count::Gold), every: 1, max: Some(one) };
    let action = EffectAction { verb: Verb::Cure, target: None, amount, turns: 1, times: 2 };
    let kind = EffectKind::Triggered { when: Trigger::Chain, action, once: None };
    Effect { kind, conditions: Vec::new() }
}

fn moment(fields: &Fields, owner: Owner) -> Option<Moment> {
    match (fields.get("stat"), fields.get("when")) {
        (Some(stat), None) => {
            stat.require(owner != Owner::Enemy, "an enemy's effects need \"when\", not \"stat\"");
            stat.word().map(Moment::Modifier)
        }
        (None, Some(when)) => {
            let trigger = when.word()?;
            let refusal = owner.refuses(trigger).inspect(|&cause| when.report(cause));
            refusal.is_none().then_some(Moment::Trigger(trigger))
        }
        _ => {
            fields.node.report("an effect has either \"stat\" or \"when\"");
            None
        }
    }
}

fn range_of(stat: Stat) -> Range {
    use Stat::*;
    match stat {
        Damage | DefenseCap | Burn | Pierce | Armor | Purse => -9999..=9999,
        Energy | SparkLength => -40..=40,
        Par => -9..=9,
        Evade | RestPercent => -100..=100,
        EnemyHpPercent | PricePercent => -90..=1000,
        DamagePercent | DefensePercent | HealPercent | GoldPercent | ChainBonus | Boost
        | XpPercent | SoulsPercent | EnemyDamagePercent => -100..=1000,
    }
}

/// Why a condition could never be judged in this setting.
fn refusal(condition: Condition, scope: Scope) -> Option<&'static str> {
    use {Condition::*, Flag::*};
    match condition {
        HpBelow(_) | MinGold(_) => None,
        MinLength(_)
        | MaxLength(_)
        | Family(_)
        | Card(_)
        | Mixed(_)
        | Is(Straight | Diagonal | Loop | Spark | Heavy | Separate, _) => {
            (!scope.in_chain()).then_some(NO_CHAIN)
        }
        _ => (!scope.knows_fight()).then_some(NO_FIGHT),
    }
}

fn exclude(low: Condition, high: Condition) -> bool {
    use Condition::*;
    match (low, high) {
        (MinLength(low), MaxLength(high)) | (MinChain(low), MaxChain(high)) => low > high,
        (MinDefense(low), MaxDefense(high)) => low > high,
        _ => false,
    }
}
