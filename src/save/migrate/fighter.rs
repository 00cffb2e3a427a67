//! The player and the enemies as format 1 had them, with a key for each status.
//!
//! Replay checks hash this form, so it goes both ways, and it never changes.

use crate::content::named;
use crate::rules::Place;
use crate::save::record::{EnemyRecord, PlayerRecord, StatusRecord, Word};
use nanoserde::{DeJson, SerJson};

#[derive(SerJson, DeJson)]
#[nserde(default)]
pub struct OldPlayer {
    pub energy: i32,
    #[nserde(rename = "turnEnergy")]
    pub turn_energy: i32,
    #[nserde(rename = "energyNext")]
    pub energy_next: i32,
    pub refunded: i32,
    pub chains: i32,
    pub defense: i32,
    pub strength: i32,
    pub thorns: i32,
    pub poison: i32,
    pub weak: OldTimed,
    pub boost: OldTimed,
    #[nserde(rename = "evadeFading")]
    pub evade_fading: i32,
    #[nserde(rename = "evadeFresh")]
    pub evade_fresh: i32,
    #[nserde(rename = "hpLost")]
    pub hp_lost: i32,
}

#[derive(SerJson, DeJson)]
#[nserde(default)]
pub struct OldEnemy {
    pub id: String,
    pub place: Word<Place>,
    pub hp: i32,
    #[nserde(rename = "maxHp")]
    pub max_hp: i32,
    pub defense: i32,
    pub armor: i32,
    pub strength: i32,
    pub burn: OldTimed,
    pub poison: i32,
    pub exposed: OldTimed,
    pub sapped: i32,
    pub stun: Word<OldStun>,
    pub raging: bool,
    pub intent: u8,
    #[nserde(rename = "lateIntents")]
    pub late_intents: bool,
    pub summoned: bool,
}

#[derive(Clone, Copy, Default, SerJson, DeJson)]
#[nserde(default)]
pub struct OldTimed {
    pub amount: i32,
    pub turns: u8,
}

named! {
    OldStun {
        Clear = "clear",
        Stunned = "stunned",
        Wary = "wary",
    }
}

/// Those of these statuses that are held, each with its amount and its turns.
fn held<const N: usize>(statuses: [(&str, i32, u8); N]) -> Vec<StatusRecord> {
    let held = statuses.into_iter().filter(|&(_, amount, turns)| (amount, turns) != (0, 0));
    held.map(|(id, amount, turns)| StatusRecord { id: id.into(), amount, turns }).collect()
}

fn find(statuses: &[StatusRecord], is_it: impl Fn(&StatusRecord) -> bool) -> OldTimed {
    let found = statuses.iter().find(|status| is_it(status));
    found.map_or_else(OldTimed::default, |&StatusRecord { amount, turns, .. }| OldTimed {
        amount,
        turns,
    })
}

impl From<OldPlayer> for PlayerRecord {
    fn from(old: OldPlayer) -> Self {
        let OldPlayer { energy, turn_energy, refunded, chains, defense, hp_lost, .. } = old;
        let evade = |amount, turns| ("evade", amount, if amount == 0 { 0 } else { turns });
        let statuses = held([
            ("energyNext", old.energy_next, 0),
            ("strength", old.strength, 0),
            ("thorns", old.thorns, 0),
            ("poison", old.poison, 0),
            ("weak", old.weak.amount, old.weak.turns),
            ("boost", old.boost.amount, old.boost.turns),
            evade(old.evade_fading, 1),
            evade(old.evade_fresh, 2),
        ]);
        Self { energy, turn_energy, refunded, chains, defense, hp_lost, statuses }
    }
}

impl From<&PlayerRecord> for OldPlayer {
    fn from(player: &PlayerRecord) -> Self {
        let PlayerRecord { energy, turn_energy, refunded, chains, defense, hp_lost, .. } = *player;
        let status = |id: &str| find(&player.statuses, |status| status.id == id);
        let evade =
            |turns| find(&player.statuses, |status| status.id == "evade" && status.turns == turns);
        Self {
            energy,
            turn_energy,
            refunded,
            chains,
            defense,
            hp_lost,
            energy_next: status("energyNext").amount,
            strength: status("strength").amount,
            thorns: status("thorns").amount,
            poison: status("poison").amount,
            weak: status("weak"),
            boost: status("boost"),
            evade_fading: evade(1).amount,
            evade_fresh: evade(2).amount,
        }
    }
}

impl From<OldEnemy> for EnemyRecord {
    fn from(old: OldEnemy) -> Self {
        let OldEnemy { place, hp, max_hp, defense, raging, intent, late_intents, summoned, .. } =
            old;
        let statuses = held([
            ("armor", old.armor, 0),
            ("strength", old.strength, 0),
            ("burn", old.burn.amount, old.burn.turns),
            ("poison", old.poison, 0),
            ("exposed", old.exposed.amount, old.exposed.turns),
            ("sapped", old.sapped, 0),
            ("stunned", (old.stun.0 == OldStun::Stunned).into(), 0),
            ("wary", (old.stun.0 == OldStun::Wary).into(), 0),
        ]);
        Self {
            kind: old.id,
            place,
            hp,
            max_hp,
            defense,
            raging,
            intent,
            late_intents,
            summoned,
            statuses,
            omens: None,
        }
    }
}

impl From<&EnemyRecord> for OldEnemy {
    fn from(enemy: &EnemyRecord) -> Self {
        let EnemyRecord {
            place, hp, max_hp, defense, raging, intent, late_intents, summoned, ..
        } = *enemy;
        let status = |id: &str| find(&enemy.statuses, |status| status.id == id);
        let stun = match (status("stunned").amount, status("wary").amount) {
            (0, 0) => OldStun::Clear,
            (0, _) => OldStun::Wary,
            _ => OldStun::Stunned,
        };
        Self {
            id: enemy.kind.clone(),
            place,
            hp,
            max_hp,
            defense,
            raging,
            intent,
            late_intents,
            summoned,
            armor: status("armor").amount,
            strength: status("strength").amount,
            burn: status("burn"),
            poison: status("poison").amount,
            exposed: status("exposed"),
            sapped: status("sapped").amount,
            stun: Word(stun),
        }
    }
}
