//! What a bot makes of statuses. It knows none by name, and reads what their effects do.
//! What it cannot read here still counts as far as the enemy turn that it plays out shows it.

use crate::content::{Decay, DecayMoment, EffectKind, Stat, Target, Trigger, Verb};
use crate::rules::{CombatQuery, Fighter, Held};

/// What a fighter's statuses add to a stat.
pub fn added(query: &CombatQuery, holder: Fighter, stat: Stat) -> f32 {
    added_by(query, holder, stat, |_| true)
}

/// What is added to each of a fighter's blows for the rest of the fight.
pub fn lasting_strength(query: &CombatQuery, holder: Fighter) -> f32 {
    added_by(query, holder, Stat::HitDamage, |held| query.content.statuses[held.id].is_lasting())
}

/// What is taken off each of a fighter's blows for a while.
pub fn passing_weakness(query: &CombatQuery, holder: Fighter) -> f32 {
    -added_by(query, holder, Stat::HitDamage, |held| !query.content.statuses[held.id].is_lasting())
}

/// The player's chance to evade that outlasts the coming enemy turn, in percent.
pub fn lasting_evasion(query: &CombatQuery) -> f32 {
    added_by(query, Fighter::Player, Stat::Evade, |held| held.turns > 1)
}

fn added_by(
    query: &CombatQuery,
    holder: Fighter,
    stat: Stat,
    counts: impl Fn(&Held) -> bool,
) -> f32 {
    let statuses = query.fight.statuses(holder).iter();
    let statuses =
        statuses.filter(|held| query.content.statuses[held.id].modifies(stat) && counts(held));
    statuses.map(|held| query.status_stat(holder, held, stat)).sum::<i32>() as f32
}

/// The damage that the player's statuses deal back for each attack.
pub fn retaliation(query: &CombatQuery) -> f32 {
    let statuses = query.fight.player.statuses.iter();
    statuses.map(|held| harm(query, Fighter::Player, held, Trigger::Attacked, false)).sum()
}

/// The HP that a fighter's statuses will cost it over some turns.
pub fn attrition(query: &CombatQuery, holder: Fighter, turns: f32) -> f32 {
    let mut sum = 0.0;
    for held in query.fight.statuses(holder).iter() {
        let kind = &query.content.statuses[held.id];
        if !kind.answers(Trigger::Tick) {
            continue;
        }
        let each = harm(query, holder, held, Trigger::Tick, true);
        sum += match kind.decay_at(DecayMoment::Tick) {
            _ if held.turns > 0 => each * turns.max(1.0).min(held.turns.into()),
            Some(Decay::One) => each / held.amount.max(1) as f32 * dwindling(held.amount, turns),
            Some(Decay::Half) => each * turns.clamp(1.0, 2.0),
            None if kind.is_lasting() => each * turns.clamp(1.0, 4.0),
            Some(Decay::All | Decay::Turn) | None => each,
        };
    }
    sum
}

/// The damage that a status does on a trigger: to its holder, or else to others.
fn harm(
    query: &CombatQuery,
    holder: Fighter,
    held: Held,
    trigger: Trigger,
    to_holder: bool,
) -> f32 {
    let mut sum = 0.0;
    for effect in &query.content.statuses[held.id].effects {
        if let EffectKind::Triggered { when, action, chance, .. } = &effect.kind
            && *when == trigger
            && matches!(action.verb, Verb::Damage | Verb::Wound | Verb::LoseHp)
            && (action.target == Some(Target::Own)) == to_holder
        {
            sum += query.status_amount(holder, held, action) as f32 * (f32::from(*chance) / 100.0);
        }
    }
    sum
}

/// The sum over some turns of an amount that falls by one each turn.
fn dwindling(amount: i32, turns: f32) -> f32 {
    let ticks = turns.clamp(1.0, 4.0).min(amount as f32);
    ticks * (amount as f32 - (ticks - 1.0) / 2.0)
}
