//! Effects: modifiers, and triggered actions with their limits and chances.

use super::Reader;
use super::fields::Fields;
use super::node::{Node, Range};
use super::scope::{Moment, Owner, Scope};
use super::shapes::ACTION_KEYS;
use crate::content::template::Numbers;
use crate::content::*;

const MAX_EFFECTS: usize = 16;
const TRIGGER_KEYS: &[&str] = &["once", "uses", "each", "chance"];
/// Stats that stand for the potency of the status of that id.
const POTENCIES: [(&str, Range); 2] = [("burn", -9999..=9999), ("boost", -100..=1000)];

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
        let Some(scope) = scope(fields, owner) else {
            fields.abandon(&[ACTION_KEYS, TRIGGER_KEYS, &["do", "if", "multiply"]].concat());
            return None;
        };
        let mut conditions = self.conditions(fields, scope);
        let kind = match scope.moment {
            Moment::Modifier(stat) => self.modifier(fields, scope, stat, &mut conditions),
            Moment::Trigger(when) => {
                fields.refuse("multiply", "only a \"stat\" multiplies");
                let (limit, chance) = (limit(fields, scope), chance(fields, scope));
                EffectKind::Triggered { when, limit, chance, action: self.action(fields, scope)? }
            }
            Moment::Intent | Moment::Choice => return None,
        };
        Some(Effect { kind, conditions })
    }

    fn modifier(
        &self,
        fields: &Fields,
        scope: Scope,
        stat: Stat,
        conditions: &mut Vec<Condition>,
    ) -> EffectKind {
        fields.refuse_rest(TRIGGER_KEYS, "a \"stat\" always counts; this needs \"when\"");
        let mut range = range_of(stat);
        if stat == Stat::Potency {
            let word = fields.get("stat").and_then(|node| node.value.as_str());
            let status = match POTENCIES.iter().find(|(key, _)| Some(*key) == word) {
                Some((key, its_range)) => {
                    range = its_range.clone();
                    fields.node.find(key, &self.sources.statuses)
                }
                None => fields.need("status").and_then(|node| node.id(&self.sources.statuses)),
            };
            conditions.extend(status.map(Condition::Giving));
        }
        let multiplies = fields.flag("multiply");
        let can_multiply =
            stat == Stat::TakenPercent || stat.is_of_a_block() && stat != Stat::Damage;
        fields.node.require(
            can_multiply || !multiplies,
            "only damagePercent, defensePercent, healPercent, goldPercent and takenPercent multiply",
        );
        let amount = self.amount(fields, scope, range, None);
        let asks =
            |flag| conditions.iter().any(|&it| matches!(it, Condition::Is(own, _) if own == flag));
        let is_circular = stat == Stat::DefenseCap || stat == Stat::Lantern;
        let reads_limit = asks(Flag::FullDefense)
            || asks(Flag::FullLantern)
            || amount.per == Some(Per::Count(Count::Oil));
        fields.node.require(
            !(is_circular && reads_limit),
            "a limit on defense or oil cannot depend on how near either is to its limit",
        );
        let counts_place = amount.per == Some(Per::Count(Count::Before));
        let orders = conditions.iter().map(|&condition| super::condition::order(condition));
        let order = orders.chain(counts_place.then_some(Order::Matters)).max();
        let order = order.filter(|_| scope.is_of_a_block()).unwrap_or(Order::Ignored);
        EffectKind::Modifier { stat, amount, multiplies, order }
    }

    pub fn counter(&self, fields: &Fields) -> Counter {
        Counter {
            lasts: fields.need("lasts").and_then(Node::word).unwrap_or(Period::Run),
            max: fields.get("max").map(|node| node.int(1..=MAX_AMOUNT)),
        }
    }

    /// The counter that a value names, which must still be counting at that moment.
    pub fn counter_id(&self, node: &Node, scope: Scope) -> Option<CounterId> {
        let id = node.id(&self.sources.counters)?;
        let lasts = self.sources.counters[id].value.get("lasts").and_then(|word| word.as_str());
        let ends_with_fight = lasts.and_then(Period::from_name).is_some_and(|it| it != Period::Run);
        node.require(
            !ends_with_fight || scope.knows_fight(),
            "this counter does not outlast a fight, and there is none at that moment",
        );
        Some(id)
    }
}

/// Keeps a broken effect's place, so that the placeholders of those after it still count right.
fn stand_in() -> Effect {
    let (one, counter) = (Leveled::flat(1), CounterId::new(0));
    let amount = Amount { value: one, per: Some(Per::Counter(counter)), every: 1, max: Some(one) };
    let action = EffectAction { verb: Verb::Cure(None), target: None, amount, turns: 1, times: 2 };
    let limit = Some(Limit { uses: 2, each: Period::Run });
    let kind = EffectKind::Triggered { when: Trigger::Chain, action, limit, chance: 1 };
    Effect { kind, conditions: Vec::new() }
}

fn scope(fields: &Fields, owner: Owner) -> Option<Scope> {
    let (node, scope) = match (fields.get("stat"), fields.get("when")) {
        (Some(stat), None) => {
            let index = stat.one_of(&[Stat::NAMES, &POTENCIES.map(|(key, _)| key)].concat())?;
            (stat, owner.modifying(Stat::ALL.get(index).copied().unwrap_or(Stat::Potency)))
        }
        (None, Some(when)) => (when, owner.on(when.word()?)),
        _ => {
            fields.node.report("an effect has either \"stat\" or \"when\"");
            return None;
        }
    };
    scope.inspect_err(|&cause| node.report(cause)).ok()
}

/// `"once": PERIOD` is short for one use each period.
fn limit(fields: &Fields, scope: Scope) -> Option<Limit> {
    if scope.owner.is_status() {
        let cause = "a status has no uses; let it decay, or give a negative amount of it";
        fields.refuse_rest(&["once", "uses", "each"], cause);
        return None;
    }
    if let Some(once) = fields.get("once") {
        fields.refuse_rest(&["uses", "each"], "\"once\" says this already");
        return Some(Limit { uses: 1, each: once.word()? });
    }
    let each = fields.word("each");
    let Some(uses) = fields.get("uses") else {
        fields.refuse("each", "this needs \"uses\"");
        return None;
    };
    let each =
        each.unwrap_or(if scope.owner == Owner::Enemy { Period::Fight } else { Period::Run });
    uses.require(!scope.is_on(Trigger::Gained), "something is gained only once");
    let renewed = each == Period::Run || scope.in_fight();
    uses.require(renewed, "uses outside a fight are counted for the whole run");
    Some(Limit { uses: uses.byte(1..=99), each })
}

fn chance(fields: &Fields, scope: Scope) -> u8 {
    fields.get("chance").map_or(100, |node| {
        let cause =
            "chance is rolled only in fights, as other screens say just what will be gained";
        node.require(scope.knows_fight(), cause);
        node.byte(1..=100)
    })
}

pub fn range_of(stat: Stat) -> Range {
    use Stat::*;
    match stat {
        Damage | HitDamage | DefenseCap | Potency | Pierce | Armor | Purse => -9999..=9999,
        Leap | ManySparks => 0..=1,
        Energy | SparkLength | RefundCap => -40..=40,
        Par | ImpNumber => -9..=9,
        Lantern => -99..=99,
        OmenSharePercent => -100..=100,
        Evade | RestPercent => -100..=100,
        EnemyHpPercent | PricePercent => -90..=1000,
        DamagePercent | DefensePercent | HealPercent | GoldPercent | ChainBonus | AttackPercent
        | TakenPercent | XpPercent | SoulsPercent | EnemyDamagePercent => -100..=1000,
    }
}
