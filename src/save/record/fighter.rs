//! The player and the enemies in a fight.

use super::{Fault, Saved, Word};
use crate::content::Content;
use crate::rules::{Enemy, Place, Player, Stun, Timed};
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct TimedRecord {
    pub amount: i32,
    pub turns: u8,
}

impl Saved for Timed {
    type Record = TimedRecord;

    fn save(&self, _: &Content) -> TimedRecord {
        TimedRecord { amount: self.amount, turns: self.turns }
    }

    fn load(record: &TimedRecord, _: &Content) -> Result<Self, Fault> {
        Ok(Self { amount: record.amount, turns: record.turns })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct PlayerRecord {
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
    pub weak: TimedRecord,
    pub boost: TimedRecord,
    #[nserde(rename = "evadeFading")]
    pub evade_fading: i32,
    #[nserde(rename = "evadeFresh")]
    pub evade_fresh: i32,
    #[nserde(rename = "hpLost")]
    pub hp_lost: i32,
}

impl Saved for Player {
    type Record = PlayerRecord;

    fn save(&self, content: &Content) -> PlayerRecord {
        PlayerRecord {
            energy: self.energy,
            turn_energy: self.turn_energy,
            energy_next: self.energy_next,
            refunded: self.refunded,
            chains: self.chains,
            defense: self.defense,
            strength: self.strength,
            thorns: self.thorns,
            poison: self.poison,
            weak: self.weak.save(content),
            boost: self.boost.save(content),
            evade_fading: self.evade_fading,
            evade_fresh: self.evade_fresh,
            hp_lost: self.hp_lost,
        }
    }

    fn load(record: &PlayerRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            energy: record.energy,
            turn_energy: record.turn_energy,
            energy_next: record.energy_next,
            refunded: record.refunded,
            chains: record.chains,
            defense: record.defense,
            strength: record.strength,
            thorns: record.thorns,
            poison: record.poison,
            weak: Saved::load(&record.weak, content)?,
            boost: Saved::load(&record.boost, content)?,
            evade_fading: record.evade_fading,
            evade_fresh: record.evade_fresh,
            hp_lost: record.hp_lost,
        })
    }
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
    pub armor: i32,
    pub strength: i32,
    pub burn: TimedRecord,
    pub poison: i32,
    pub exposed: TimedRecord,
    pub sapped: i32,
    pub stun: Word<Stun>,
    pub raging: bool,
    pub intent: u8,
    #[nserde(rename = "lateIntents")]
    pub late_intents: bool,
    pub summoned: bool,
}

impl Saved for Enemy {
    type Record = EnemyRecord;

    fn save(&self, content: &Content) -> EnemyRecord {
        EnemyRecord {
            kind: self.kind.save(content),
            place: Word(self.place),
            hp: self.hp,
            max_hp: self.max_hp,
            defense: self.defense,
            armor: self.armor,
            strength: self.strength,
            burn: self.burn.save(content),
            poison: self.poison,
            exposed: self.exposed.save(content),
            sapped: self.sapped,
            stun: Word(self.stun),
            raging: self.raging,
            intent: self.intent,
            late_intents: self.late_intents,
            summoned: self.summoned,
        }
    }

    fn load(record: &EnemyRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            kind: Saved::load(&record.kind, content)?,
            place: record.place.0,
            hp: record.hp,
            max_hp: record.max_hp,
            defense: record.defense,
            armor: record.armor,
            strength: record.strength,
            burn: Saved::load(&record.burn, content)?,
            poison: record.poison,
            exposed: Saved::load(&record.exposed, content)?,
            sapped: record.sapped,
            stun: record.stun.0,
            raging: record.raging,
            intent: record.intent,
            late_intents: record.late_intents,
            summoned: record.summoned,
        })
    }
}
