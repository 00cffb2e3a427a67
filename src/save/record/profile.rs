//! The profile, which names content by key and so loads whatever content is away.

use super::best_chain::BestChainRecord;
use super::json::Members;
use super::setup::ModeRecord;
use super::tale::ChronicleRecord;
use super::{AsText, Fault, Saved, Word, unless_default};
use crate::content::Content;
use crate::rules::{Keys, League, PastAct, Profile, Standing, Summary};
use nanoserde::{DeJson, SerJson};

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct ProfileRecord {
    pub souls: i32,
    pub classes: Keys,
    pub traits: Keys,
    pub equipment: Keys,
    pub class: String,
    pub held: Keys,
    pub worn: Keys,
    #[nserde(rename = "seenCards")]
    pub seen_cards: Keys,
    #[nserde(rename = "seenRelics")]
    pub seen_relics: Keys,
    #[nserde(rename = "seenEnemies")]
    pub seen_enemies: Keys,
    pub challenges: Keys,
    pub lessons: Keys,
    pub chronicle: Option<ChronicleRecord>,
    pub nooks: Option<Keys>,
    pub ascension: i32,
    #[nserde(rename = "furthestAct")]
    pub furthest_act: PastActRecord,
    pub runs: i32,
    pub wins: i32,
    pub records: Members<i32>,
    /// Missing from a profile that has yet to be credited with its history.
    pub score: Option<i32>,
    pub standings: Vec<StandingRecord>,
    pub history: Vec<SummaryRecord>,
    #[nserde(rename = "resultWaiting")]
    pub result_waiting: bool,
}

impl Saved for Profile {
    type Record = ProfileRecord;

    fn save(&self, content: &Content) -> ProfileRecord {
        ProfileRecord {
            souls: self.souls,
            classes: self.classes.clone(),
            traits: self.traits.clone(),
            equipment: self.equipment.clone(),
            class: self.class.clone(),
            held: self.held.clone(),
            worn: self.worn.clone(),
            seen_cards: self.seen_cards.clone(),
            seen_relics: self.seen_relics.clone(),
            seen_enemies: self.seen_enemies.clone(),
            challenges: self.challenges.clone(),
            lessons: self.lessons.clone(),
            chronicle: unless_default(self.chronicle.clone().into()),
            nooks: unless_default(self.nooks.clone()),
            ascension: self.ascension,
            furthest_act: self.furthest_act.save(content),
            runs: self.runs,
            wins: self.wins,
            records: self.records.save(content),
            score: Some(self.score),
            standings: self.standings.iter().map(StandingRecord::of).collect(),
            history: self.history.save(content),
            result_waiting: self.result_waiting,
        }
    }

    fn load(record: &ProfileRecord, content: &Content) -> Result<Self, Fault> {
        let mut profile = Self {
            souls: record.souls,
            classes: record.classes.clone(),
            traits: record.traits.clone(),
            equipment: record.equipment.clone(),
            class: record.class.clone(),
            held: record.held.clone(),
            worn: record.worn.clone(),
            seen_cards: record.seen_cards.clone(),
            seen_relics: record.seen_relics.clone(),
            seen_enemies: record.seen_enemies.clone(),
            challenges: record.challenges.clone(),
            lessons: record.lessons.clone(),
            chronicle: record.chronicle.clone().unwrap_or_default().into(),
            nooks: record.nooks.clone().unwrap_or_default(),
            ascension: record.ascension,
            furthest_act: Saved::load(&record.furthest_act, content)?,
            runs: record.runs,
            wins: record.wins,
            records: Saved::load(&record.records, content)?,
            score: record.score.unwrap_or(0).max(0),
            standings: record.standings.iter().map(StandingRecord::read).collect(),
            history: Saved::load(&record.history, content)?,
            result_waiting: record.result_waiting,
        };
        if record.score.is_none() {
            profile.credit_history(content);
        }
        Ok(profile)
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct StandingRecord {
    pub class: String,
    pub league: Word<League>,
    pub best: i32,
    pub runs: i32,
    pub wins: i32,
}

impl StandingRecord {
    fn of(((class, league), standing): (&(String, League), &Standing)) -> Self {
        let Standing { best, runs, wins } = *standing;
        Self { class: class.clone(), league: Word(*league), best, runs, wins }
    }

    fn read(&self) -> ((String, League), Standing) {
        let Self { best, runs, wins, .. } = *self;
        ((self.class.clone(), self.league.0), Standing { best, runs, wins })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct SummaryRecord {
    pub seed: AsText<u64>,
    pub mode: ModeRecord,
    pub class: String,
    pub won: bool,
    pub stage: PastActRecord,
    pub act: PastActRecord,
    pub floor: i32,
    pub first: Option<bool>,
    #[nserde(rename = "slainBy")]
    pub slain_by: Option<String>,
    #[nserde(rename = "feats")]
    pub stats: Members<i32>,
    pub cards: Vec<(String, u8)>,
    pub relics: Vec<String>,
    pub souls: i32,
    pub challenges: Vec<String>,
    pub unlocks: Option<Vec<String>>,
    #[nserde(rename = "isBest")]
    pub is_best: Option<bool>,
    #[nserde(rename = "bestChain")]
    pub best_chain: Option<BestChainRecord>,
}

impl Saved for Summary {
    type Record = SummaryRecord;

    fn save(&self, content: &Content) -> SummaryRecord {
        SummaryRecord {
            seed: AsText(self.seed),
            mode: self.mode.save(content),
            class: self.class.clone(),
            won: self.won,
            stage: self.stage.save(content),
            act: self.act.save(content),
            floor: self.floor,
            first: self.first,
            slain_by: self.slain_by.clone(),
            stats: self.stats.save(content),
            cards: self.cards.clone(),
            relics: self.relics.clone(),
            souls: self.souls,
            challenges: self.challenges.clone(),
            unlocks: unless_default(self.unlocks.clone()),
            is_best: unless_default(self.is_best),
            best_chain: self.best_chain.as_deref().map(BestChainRecord::of),
        }
    }

    fn load(record: &SummaryRecord, content: &Content) -> Result<Self, Fault> {
        Ok(Self {
            seed: record.seed.0,
            mode: Saved::load(&record.mode, content)?,
            class: record.class.clone(),
            won: record.won,
            stage: Saved::load(&record.stage, content)?,
            act: Saved::load(&record.act, content)?,
            floor: record.floor,
            first: record.first,
            slain_by: record.slain_by.clone(),
            stats: Saved::load(&record.stats, content)?,
            cards: record.cards.clone(),
            relics: record.relics.clone(),
            souls: record.souls,
            challenges: record.challenges.clone(),
            unlocks: record.unlocks.clone().unwrap_or_default(),
            is_best: record.is_best.unwrap_or_default(),
            best_chain: record.best_chain.as_ref().and_then(BestChainRecord::read),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct PastActRecord {
    pub id: Option<String>,
    pub index: i32,
}

impl Saved for PastAct {
    type Record = PastActRecord;

    fn save(&self, _: &Content) -> PastActRecord {
        PastActRecord { id: self.key.clone(), index: self.index }
    }

    fn load(record: &PastActRecord, _: &Content) -> Result<Self, Fault> {
        Ok(Self { key: record.id.clone(), index: record.index })
    }
}
