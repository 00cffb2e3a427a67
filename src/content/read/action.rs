//! Actions and their amounts.

use super::fields::Fields;
use super::node::{Node, Range};
use super::scope::{Moment, NO_CHAIN, Owner, Scope};
use super::shapes::ACTION_KEYS;
use super::verb::{Doers, Grammar, TargetRule, ValueRule, VerbSpec};
use super::{Expect, Reader};
use crate::content::*;
use std::sync::LazyLock;

const MAX_ACTIONS: usize = 8;
/// The most cells that an action affects; 0 is no limit.
pub const LIMIT: Range = 0..=64;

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
        let verb = self.verb(spec, fields, scope);
        let Grammar { mut value, target: mut aim, .. } = spec.grammar();
        let mut turns = if spec.needs_turns() { fields.int("turns", 1..=9) as u8 } else { 0 };
        if let Some(Verb::Status(id)) = verb {
            let status = self.outline(id);
            value = match value {
                ValueRule::Fixed(_) => ValueRule::Fixed(status.value),
                ValueRule::Optional(range, _) => ValueRule::Optional(range, status.value),
                ValueRule::Needed(_) | ValueRule::Limit => value,
            };
            turns = if turns == 0 { status.turns } else { turns };
            if spec == VerbSpec::Status {
                aim = match status.on {
                    Holders::Player => TargetRule::Player,
                    Holders::Enemy => TargetRule::Enemy,
                    Holders::Both => TargetRule::Either,
                };
                match turns {
                    0 => fields.refuse("turns", "this status does not count turns"),
                    usual => turns = fields.int_or("turns", 1..=9, usual.into()) as u8,
                }
            }
        } else if spec == VerbSpec::Status {
            fields.abandon(&["turns"]);
        }
        let amount = match value {
            ValueRule::Needed(range) => self.amount(fields, scope, range, None),
            ValueRule::Optional(range, default) => self.amount(fields, scope, range, Some(default)),
            ValueRule::Limit => {
                fields.refuse("per", "a limit cannot be counted, since 0 would mean no limit");
                self.amount(fields, scope, LIMIT, Some(0))
            }
            ValueRule::Fixed(value) => {
                Amount { value: Leveled::flat(value), per: None, every: 1, max: None }
            }
        };
        let times = if spec == VerbSpec::Damage { fields.int_or("times", 1..=9, 1) } else { 1 };
        let target =
            (aim != TargetRule::Nobody).then(|| target(fields, spec, aim, scope)).flatten();
        fields.refuse_rest(ACTION_KEYS, &format!("\"{}\" does not take this key", spec.name()));
        Some(EffectAction { verb: verb?, target, amount, turns, times: times as u8 })
    }

    fn verb(&self, spec: VerbSpec, fields: &Fields, scope: Scope) -> Option<Verb> {
        let enemy = || fields.need("enemy")?.id(&self.sources.enemies);
        let short_for = |key| fields.node.find(key, &self.sources.statuses).map(Verb::Status);
        Some(match spec {
            VerbSpec::Damage => Verb::Damage,
            VerbSpec::LoseHp => Verb::LoseHp,
            VerbSpec::Wound => Verb::Wound,
            VerbSpec::Defend => Verb::Defend,
            VerbSpec::LoseDefense => Verb::LoseDefense,
            VerbSpec::Heal => Verb::Heal,
            VerbSpec::HealPercent => Verb::HealPercent,
            VerbSpec::Status => Verb::Status(fields.need("status")?.id(&self.sources.statuses)?),
            VerbSpec::Strength => short_for("strength")?,
            VerbSpec::Armor => short_for("armor")?,
            VerbSpec::Weak => short_for("weak")?,
            VerbSpec::Poison => short_for("poison")?,
            VerbSpec::Burn => short_for("burn")?,
            VerbSpec::Expose => short_for("exposed")?,
            VerbSpec::Sap => short_for("sapped")?,
            VerbSpec::Stun => short_for("stunned")?,
            VerbSpec::Evade => short_for("evade")?,
            VerbSpec::Boost => short_for("boost")?,
            VerbSpec::Thorns => short_for("thorns")?,
            VerbSpec::EnergyNext => short_for("energyNext")?,
            VerbSpec::Cure => Verb::Cure(match fields.get("status") {
                Some(node) => Some(node.id(&self.sources.statuses)?),
                None => None,
            }),
            VerbSpec::Count => Verb::Count(self.counter_id(fields.need("counter")?, scope)?),
            VerbSpec::Reset => Verb::Reset(self.counter_id(fields.need("counter")?, scope)?),
            VerbSpec::Energy => Verb::Energy,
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
            VerbSpec::Imp => Verb::Imp(fields.need("imp")?.id(&self.sources.imps)?),
            VerbSpec::Devour => Verb::Devour,
            VerbSpec::Oil => Verb::Oil,
            VerbSpec::Flip => Verb::Flip,
            VerbSpec::Snuff => Verb::Snuff,
            VerbSpec::Banish => Verb::Banish,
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
            VerbSpec::Talisman => Verb::Talisman(match fields.get("talisman") {
                Some(node) => Some(node.id(&self.sources.talismans)?),
                None => None,
            }),
            VerbSpec::Seal => Verb::Alter(Alteration::Seal),
            VerbSpec::Pick => Verb::Pick,
            VerbSpec::Chest => Verb::Chest,
            VerbSpec::LevelCard => Verb::Alter(Alteration::Level),
            VerbSpec::AddCopy => Verb::Alter(Alteration::AddCopy),
            VerbSpec::RemoveCopy => Verb::Alter(Alteration::RemoveCopy),
            VerbSpec::Fight => Verb::Fight(fields.need("encounter")?.id(&self.sources.encounters)?),
        })
    }

    /// `value`, `per`, `every` and `max`.
    pub fn amount(
        &self,
        fields: &Fields,
        scope: Scope,
        range: Range,
        default: Option<i32>,
    ) -> Amount {
        let levels = matches!(scope.owner, Owner::Card { has_levels: true, .. });
        let read = |node: &Node| {
            // The built-in files do not use every verb, so all of their ranges are told at once.
            node.expect(|| Expect::Int(-MAX_AMOUNT, MAX_AMOUNT));
            leveled(node, range.clone(), levels)
        };
        let value = if default.is_some() { fields.get("value") } else { fields.need("value") };
        let value = value.map_or(Leveled::flat(default.unwrap_or(0)), read);
        let Some(per) = fields.get("per") else {
            fields.refuse_rest(&["every", "max"], "this needs \"per\"");
            return Amount { value, per: None, every: 1, max: None };
        };
        let every = fields.int_or("every", 1..=MAX_AMOUNT, 1);
        let max = fields.get("max").map(|node| leveled(node, 1..=MAX_AMOUNT, levels));
        Amount { value, per: self.per(per, scope), every, max }
    }

    fn per(&self, node: &Node, scope: Scope) -> Option<Per> {
        let status = |whose, node: &Node, key| {
            self.held_status(node, key, whose, scope).map(|id| Per::Status(whose, id))
        };
        if node.value.as_object().is_some() {
            let fields = node.fields();
            return match ["counter", "status", "targetStatus"].map(|key| fields.get(key)) {
                [Some(node), None, None] => self.counter_id(node, scope).map(Per::Counter),
                [None, Some(node), None] => status(Whose::Player, node, node.string()?),
                [None, None, Some(node)] => status(Whose::Target, node, node.string()?),
                named => {
                    named.into_iter().flatten().for_each(|node| _ = node.string());
                    node.report("give one of \"counter\", \"status\" and \"targetStatus\"");
                    None
                }
            };
        }
        let words = [Count::NAMES, &["burn"]].concat();
        let index = node.one_of(&words)?;
        let Some(&count) = Count::ALL.get(index) else {
            return status(Whose::Target, node, words[index]);
        };
        scope.cannot_count(count).into_iter().for_each(|cause| node.report(cause));
        Some(Per::Count(count))
    }
}

/// One number for every level or, where there are levels, a list with one for each.
pub fn leveled(node: &Node, range: Range, has_levels: bool) -> Leveled {
    if has_levels {
        node.expect(|| Expect::Levels);
    }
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
        static KINDS: LazyLock<(Vec<VerbSpec>, Vec<&str>)> = LazyLock::new(|| {
            let verbs = VerbSpec::ALL.iter().filter(|spec| spec.grammar().doers != Doers::Player);
            verbs.map(|&spec| (spec, &*spec.kind().leak())).unzip()
        });
        let is_players = |spec: &&VerbSpec| spec.grammar().doers == Doers::Player;
        let mut players = VerbSpec::ALL.iter().filter(is_players);
        let given = node.value.as_str().filter(|word| !KINDS.1.contains(word));
        match given.and_then(|word| players.find(|spec| spec.kind() == word)) {
            // Its scope refuses it, with the reason.
            Some(&spec) => spec,
            None => KINDS.0[node.one_of(&KINDS.1)?],
        }
    } else {
        node.word()?
    };
    if let Some(cause) = scope.refuses(spec) {
        node.report(cause);
    }
    Some(spec)
}

fn target(fields: &Fields, spec: VerbSpec, aim: TargetRule, scope: Scope) -> Option<Target> {
    let sides = scope.owner.sides();
    let Some(node) = fields.get("target") else {
        let helps_player = spec == VerbSpec::Armor && sides.include_player();
        fields.node.require(!helps_player, "only enemies gain armor, so this needs a \"target\"");
        return None;
    };
    let target = node.word()?;
    let at_player = target == Target::Player || target == Target::Own && sides.include_player();
    let at_enemy = target != Target::Player && (target != Target::Own || sides.include_enemies());
    let cause = match aim {
        TargetRule::Player if at_enemy => "this works only on the player",
        TargetRule::Enemy if at_player => "this works only on enemies",
        _ if at_enemy && !scope.in_fight() => "there are no enemies at that moment",
        _ if at_enemy && sides.include_enemies() && spec == VerbSpec::Damage => {
            "an enemy attacks only the player"
        }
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

/// Checks a named card or relic that an action gives: two that gave each other would never stop.
fn gift<'n, 'a>(node: &'n Node<'a>, scope: Scope) -> &'n Node<'a> {
    let loops = scope.is_on(Trigger::Gained) && scope.owner != Owner::Run;
    node.require(!loops, "a card or relic that gives another when gained could loop without end");
    node
}
