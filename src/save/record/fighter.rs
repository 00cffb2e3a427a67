//! The player and the enemies in a fight.

use super::{Fault, Saved, Word};
use crate::content::{Content, Named};
use crate::rules::{Enemy, Place, Player, Stun, Timed};
use crate::save::migrate::fighter::{OldEnemy, OldPlayer, OldStun, OldTimed};
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct PlayerRecord {
    pub energy: i32,
    #[nserde(rename = "turnEnergy")]
    pub turn_energy: i32,
    pub refunded: i32,
    pub chains: i32,
    pub defense: i32,
    #[nserde(rename = "hpLost")]
    pub hp_lost: i32,
    pub statuses: Vec<StatusRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct EnemyRecord {
    #[nserde(rename = "id")]
    pub kind: String,
    pub place: Word<Place>,
    pub hp: i32,
    #[nserde(rename = "maxHp")]
    pub max_hp: i32,
    pub defense: i32,
    pub raging: bool,
    pub intent: u8,
    #[nserde(rename = "lateIntents")]
    pub late_intents: bool,
    pub summoned: bool,
    pub statuses: Vec<StatusRecord>,
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct StatusRecord {
    pub id: String,
    pub amount: i32,
    /// 0 for one that no count of turns ends.
    pub turns: u8,
}

impl Saved for Player {
    type Record = PlayerRecord;

    fn save(&self, _: &Content) -> PlayerRecord {
        OldPlayer {
            energy: self.energy,
            turn_energy: self.turn_energy,
            energy_next: self.energy_next,
            refunded: self.refunded,
            chains: self.chains,
            defense: self.defense,
            strength: self.strength,
            thorns: self.thorns,
            poison: self.poison,
            evade_fading: self.evade_fading,
            evade_fresh: self.evade_fresh,
            hp_lost: self.hp_lost,
            weak: OldTimed { amount: self.weak.amount, turns: self.weak.turns },
            boost: OldTimed { amount: self.boost.amount, turns: self.boost.turns },
        }
        .into()
    }

    fn load(record: &PlayerRecord, _: &Content) -> Result<Self, Fault> {
        let old = OldPlayer::from(record);
        Ok(Self {
            energy: old.energy,
            turn_energy: old.turn_energy,
            energy_next: old.energy_next,
            refunded: old.refunded,
            chains: old.chains,
            defense: old.defense,
            strength: old.strength,
            thorns: old.thorns,
            poison: old.poison,
            evade_fading: old.evade_fading,
            evade_fresh: old.evade_fresh,
            hp_lost: old.hp_lost,
            weak: Timed { amount: old.weak.amount, turns: old.weak.turns },
            boost: Timed { amount: old.boost.amount, turns: old.boost.turns },
        })
    }
}

impl Saved for Enemy {
    type Record = EnemyRecord;

    fn save(&self, content: &Content) -> EnemyRecord {
        OldEnemy {
            id: self.kind.save(content),
            place: Word(self.place),
            stun: Word(OldStun::ALL[self.stun as usize]),
            hp: self.hp,
            max_hp: self.max_hp,
            defense: self.defense,
            armor: self.armor,
            strength: self.strength,
            poison: self.poison,
            sapped: self.sapped,
            raging: self.raging,
            intent: self.intent,
            late_intents: self.late_intents,
            summoned: self.summoned,
            burn: OldTimed { amount: self.burn.amount, turns: self.burn.turns },
            exposed: OldTimed { amount: self.exposed.amount, turns: self.exposed.turns },
        }
        .into()
    }

    fn load(record: &EnemyRecord, content: &Content) -> Result<Self, Fault> {
        let old = OldEnemy::from(record);
        Ok(Self {
            kind: Saved::load(&old.id, content)?,
            place: old.place.0,
            stun: Stun::ALL[old.stun.0 as usize],
            hp: old.hp,
            max_hp: old.max_hp,
            defense: old.defense,
            armor: old.armor,
            strength: old.strength,
            poison: old.poison,
            sapped: old.sapped,
            raging: old.raging,
            intent: old.intent,
            late_intents: old.late_intents,
            summoned: old.summoned,
            burn: Timed { amount: old.burn.amount, turns: old.burn.turns },
            exposed: Timed { amount: old.exposed.amount, turns: old.exposed.turns },
        })
    }
}
