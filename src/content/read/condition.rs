//! The conditions of effects and choices.

use super::Reader;
use super::fields::Fields;
use super::node::Node;
use super::scope::{NO_CHAIN, Scope};
use crate::content::*;

impl Reader<'_> {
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
        add("startsWith", &|node| self.block_id(node).map(Condition::StartsWith));
        add("endsWith", &|node| self.block_id(node).map(Condition::EndsWith));
        add("after", &|node| self.block_id(node).map(Condition::After));
        add("justAfter", &|node| self.block_id(node).map(Condition::JustAfter));
        let has = |node: &Node, key: &str, whose, wanted| {
            Some(Condition::Has(whose, self.held_status(node, key, whose, scope)?, wanted))
        };
        for (key, whose, wanted) in [
            ("has", Whose::Player, true),
            ("lacks", Whose::Player, false),
            ("targetHas", Whose::Target, true),
            ("targetLacks", Whose::Target, false),
        ] {
            add(key, &|node| has(node, node.string()?, whose, wanted));
        }
        add("targetBurning", &|node| has(node, "burn", Whose::Target, node.flag()));
        for &flag in Flag::ALL {
            add(flag.name(), &|node| Some(Condition::Is(flag, node.flag())));
        }
        found.extend(self.counter_tests(&fields, scope));
        let clash = found.iter().any(|&low| found.iter().any(|&high| exclude(low, high)));
        node.require(!clash, "a minimum is above its maximum, so this never holds");
        let contradicts = |&condition: &Condition| matches!(condition, Condition::Has(whose, id, true) if found.contains(&Condition::Has(whose, id, false)));
        node.require(!found.iter().any(contradicts), "no one both has and lacks a status");
        found
    }

    fn counter_tests(&self, fields: &Fields, scope: Scope) -> Vec<Condition> {
        let Some(node) = fields.get("counter") else {
            fields.refuse_rest(&["minCount", "maxCount"], "this needs \"counter\"");
            return Vec::new();
        };
        let bound = |key| fields.get(key).map(|node| node.int(0..=MAX_AMOUNT));
        let (min, max) = (bound("minCount"), bound("maxCount"));
        node.require(min.or(max).is_some(), "this needs \"minCount\" or \"maxCount\"");
        let Some(id) = self.counter_id(node, scope) else { return Vec::new() };
        let most = self.sources.counters[id].value.get("max").and_then(|max| max.as_int());
        let unreachable = min.zip(most).is_some_and(|(min, most)| min > most);
        node.require(
            !unreachable,
            "\"minCount\" is above this counter's \"max\", so this never holds",
        );
        let min = min.map(|min| Condition::MinCount(id, min));
        min.into_iter().chain(max.map(|max| Condition::MaxCount(id, max))).collect()
    }
}

/// How a condition makes a modifier depend on the order of the wick.
pub fn order(condition: Condition) -> Order {
    use {Condition::*, Flag::*};
    if matches!(condition, Is(AfterThis | JustAfterThis | JustBeforeThis, _)) {
        Order::ReachesOthers
    } else if matches!(condition, After(_) | JustAfter(_) | Is(First | Last, _)) {
        Order::Matters
    } else {
        Order::Ignored
    }
}

/// Why a condition could never be judged in this setting.
fn refusal(condition: Condition, scope: Scope) -> Option<&'static str> {
    use {Condition::*, Flag::*};
    match condition {
        // Counters and statuses are checked where they are named.
        HpBelow(_) | MinGold(_) | MinCount(..) | MaxCount(..) | Has(..) | Giving(_) => None,
        MinLength(_) | MaxLength(_) | Family(_) | Card(_) | Mixed(_) | StartsWith(_) | EndsWith(_)
        | Is(Straight | Diagonal | Loop | Ring | Spark | Heavy | Separate, _)
        | Is(Snuffs | Staggers | Slays | Bottom | Pure, _) => {
            (!scope.in_chain()).then_some(NO_CHAIN)
        }
        After(_) | JustAfter(_) | Is(First | Last, _) => scope.lacks_position(),
        Is(AfterThis | JustAfterThis | JustBeforeThis, _) => {
            (!(scope.owner.is_block() && scope.is_of_a_block())).then_some(
                "only a block's modifier of damage, defense, healing or gold can ask where its own blocks lie",
            )
        }
        MinChain(_) | MaxChain(_) | MaxTurn(_) | EveryTurns(_) | MinDefense(_) | MaxDefense(_)
        | TargetHpBelow(_) | Tier(_) | Is(Boosted | NoEnergy | TargetUnhurt | Alone | InPar, _)
        | Is(FullLantern | FullDefense, _) => {
            scope.lacks_fight()
        }
    }
}

fn exclude(low: Condition, high: Condition) -> bool {
    use Condition::*;
    match (low, high) {
        (MinLength(low), MaxLength(high)) | (MinChain(low), MaxChain(high)) => low > high,
        (MinDefense(low), MaxDefense(high)) | (MinCount(_, low), MaxCount(_, high)) => low > high,
        _ => false,
    }
}
