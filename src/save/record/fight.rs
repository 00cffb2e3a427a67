//! A fight, and the effects that it remembers.

use super::fighter::{EnemyRecord, PlayerRecord};
use super::json::Members;
use super::tagged::tagged;
use super::{Fault, Saved, Word, unless_default};
use crate::content::{Content, Goal, MAX_AMOUNT, Mechanic, Period, Tier};
use crate::rules::{Counters, EffectRef, Fight, Outcome, Source};
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct FightRecord {
    pub encounter: Option<String>,
    pub tier: Word<Tier>,
    pub environment: Option<String>,
    pub goal: GoalRecord,
    pub par: Option<i32>,
    #[nserde(default = "MAX_AMOUNT")]
    pub purse: i32,
    pub turn: i32,
    pub outcome: Word<Outcome>,
    pub player: PlayerRecord,
    pub enemies: Vec<EnemyRecord>,
    pub spent: Vec<(EffectRefRecord, Word<Period>)>,
    pub mechanics: Option<Vec<Word<Mechanic>>>,
    pub power: Option<String>,
    pub counters: Option<Members<i32>>,
}

impl Saved for Fight {
    type Record = FightRecord;

    fn save(&self, content: &Content) -> FightRecord {
        FightRecord {
            encounter: self.encounter.save(content),
            tier: Word(self.tier),
            environment: self.environment.save(content),
            goal: self.goal.save(content),
            par: self.par,
            purse: self.purse,
            turn: self.turn,
            outcome: Word(self.outcome),
            player: self.player.save(content),
            enemies: self.enemies.save(content),
            spent: self.spent.save(content),
            mechanics: unless_default(self.mechanics.iter().map(Word).collect()),
            power: self.power.save(content),
            counters: self.counters.save(content),
        }
    }

    fn load(record: &FightRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            encounter: Saved::load(&record.encounter, content)?,
            tier: record.tier.0,
            environment: Saved::load(&record.environment, content)?,
            goal: Saved::load(&record.goal, content)?,
            par: record.par,
            purse: record.purse,
            turn: record.turn,
            outcome: record.outcome.0,
            player: Saved::load(&record.player, content)?,
            enemies: Saved::load(&record.enemies, content)?,
            spent: Saved::load(&record.spent, content)?,
            counters: Saved::load(&record.counters, content)?,
            mechanics: record.mechanics.iter().flatten().map(|word| word.0).collect(),
            power: Saved::load(&record.power, content)?,
            slayer: None,
        })
    }
}

impl Default for FightRecord {
    fn default() -> Self {
        Self::deserialize_json("{}").expect("every key has a default")
    }
}

tagged!(GoalRecord {
    "slay" => Slay,
    "survive" => Survive(turns: u8),
    "leader" => Leader(enemy: String),
});

impl Saved for Goal {
    type Record = GoalRecord;

    fn save(&self, content: &Content) -> GoalRecord {
        match self {
            Self::Slay => GoalRecord::Slay,
            Self::Survive(turns) => GoalRecord::Survive(*turns),
            Self::Leader(enemy) => GoalRecord::Leader(enemy.save(content)),
        }
    }

    fn load(record: &GoalRecord, content: &Content) -> Result<Self, Fault> {
        Ok(match record {
            GoalRecord::Slay => Self::Slay,
            GoalRecord::Survive(turns) => Self::Survive(*turns),
            GoalRecord::Leader(enemy) => Self::Leader(Saved::load(enemy, content)?),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct EffectRefRecord {
    pub source: SourceRecord,
    pub index: u16,
}

impl Saved for EffectRef {
    type Record = EffectRefRecord;

    fn save(&self, content: &Content) -> EffectRefRecord {
        EffectRefRecord { source: self.source.save(content), index: self.index }
    }

    fn load(record: &EffectRefRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self { source: Saved::load(&record.source, content)?, index: record.index })
    }
}

impl Saved for (EffectRef, Period) {
    type Record = (EffectRefRecord, Word<Period>);

    fn save(&self, content: &Content) -> Self::Record {
        (self.0.save(content), Word(self.1))
    }

    fn load((effect, once): &Self::Record, content: &Content) -> Result<Self, Fault> {
        Ok((Saved::load(effect, content)?, once.0))
    }
}

tagged!(SourceRecord {
    "card" => Card(id: String),
    "seal" => Seal(id: String),
    "relic" => Relic(id: String),
    "class" => Class(id: String),
    "trait" => Trait(id: String),
    "equipment" => Equipment(id: String),
    "act" => Act(id: String),
    "environment" => Environment(id: String),
    "twist" => Twist(id: String),
    "thread" => Thread(id: String),
    "hard" => Hard,
    "ascension" => Ascension(level: u8),
    "endless" => Endless,
    "enemy" => Enemy(id: String, index: u8),
});

impl Saved for Source {
    type Record = SourceRecord;

    fn save(&self, content: &Content) -> SourceRecord {
        match self {
            Self::Card(id) => SourceRecord::Card(id.save(content)),
            Self::Seal(id) => SourceRecord::Seal(id.save(content)),
            Self::Relic(id) => SourceRecord::Relic(id.save(content)),
            Self::Class(id) => SourceRecord::Class(id.save(content)),
            Self::Trait(id) => SourceRecord::Trait(id.save(content)),
            Self::Equipment(id) => SourceRecord::Equipment(id.save(content)),
            Self::Act(id) => SourceRecord::Act(id.save(content)),
            Self::Environment(id) => SourceRecord::Environment(id.save(content)),
            Self::Twist(id) => SourceRecord::Twist(id.save(content)),
            Self::Thread(id) => SourceRecord::Thread(id.save(content)),
            Self::Hard => SourceRecord::Hard,
            Self::Ascension(level) => SourceRecord::Ascension(*level),
            Self::Endless => SourceRecord::Endless,
            Self::Enemy(id, index) => SourceRecord::Enemy(id.save(content), *index),
        }
    }

    fn load(record: &SourceRecord, content: &Content) -> Result<Self, Fault> {
        Ok(match record {
            SourceRecord::Card(id) => Self::Card(Saved::load(id, content)?),
            SourceRecord::Seal(id) => Self::Seal(Saved::load(id, content)?),
            SourceRecord::Relic(id) => Self::Relic(Saved::load(id, content)?),
            SourceRecord::Class(id) => Self::Class(Saved::load(id, content)?),
            SourceRecord::Trait(id) => Self::Trait(Saved::load(id, content)?),
            SourceRecord::Equipment(id) => Self::Equipment(Saved::load(id, content)?),
            SourceRecord::Act(id) => Self::Act(Saved::load(id, content)?),
            SourceRecord::Environment(id) => Self::Environment(Saved::load(id, content)?),
            SourceRecord::Twist(id) => Self::Twist(Saved::load(id, content)?),
            SourceRecord::Thread(id) => Self::Thread(Saved::load(id, content)?),
            SourceRecord::Hard => Self::Hard,
            SourceRecord::Ascension(level) => Self::Ascension(*level),
            SourceRecord::Endless => Self::Endless,
            SourceRecord::Enemy(id, index) => Self::Enemy(Saved::load(id, content)?, *index),
        })
    }
}

impl Saved for Counters {
    type Record = Option<Members<i32>>;

    fn save(&self, content: &Content) -> Self::Record {
        unless_default(Members(self.iter().map(|(id, count)| (id.save(content), count)).collect()))
    }

    fn load(record: &Self::Record, content: &Content) -> Result<Self, Fault> {
        let mut counters = Self::default();
        for (key, count) in record.iter().flat_map(|members| &members.0) {
            counters.set(Saved::load(key, content)?, *count);
        }
        Ok(counters)
    }
}
