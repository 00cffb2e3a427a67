//! What the content files describe, once checked.

mod card;
mod correction;
mod effect;
mod enemy;
mod position;
mod table;
mod text;
mod tuning;
mod village;
mod world;

pub use card::*;
pub use correction::*;
pub use effect::*;
pub use enemy::*;
pub use position::*;
pub use table::*;
pub use text::*;
pub use tuning::*;
pub use village::*;
pub use world::*;

use std::collections::BTreeMap;

/// All content: the built-in files with any pack laid over them.
#[derive(Clone, Debug)]
pub struct Content {
    pub rules: Tuning,
    pub cards: Table<CardId, Card>,
    pub relics: Table<RelicId, Relic>,
    pub enemies: Table<EnemyId, EnemyKind>,
    /// Practice's default opponent.
    pub active_enemy: EnemyId,
    /// In the order they are played; never empty.
    pub acts: Table<ActId, Act>,
    pub encounters: Table<EncounterId, Encounter>,
    pub environments: Table<EnvironmentId, Perk>,
    pub events: Table<MapEventId, MapEvent>,
    pub boons: Table<BoonId, Boon>,
    /// Never empty; the first is free and is a new profile's class.
    pub classes: Table<ClassId, Class>,
    pub traits: Table<TraitId, Trait>,
    pub equipment: Table<EquipmentId, Equipment>,
    pub challenges: Table<ChallengeId, Challenge>,
    pub modes: Modes,
    /// The Daily draws one of these.
    pub twists: Table<TwistId, Perk>,
    /// Interface text, indexed by `Str`.
    pub strings: Vec<Text>,
    /// A pack's PNG files by art name, such as `cast/toad`.
    pub pack_art: BTreeMap<String, Vec<u8>>,
    /// Empty, unless this is an earlier release's content.
    pub lacks: Vec<Correction>,
    /// A hash of everything that affects play, so that a replay can tell when content differs.
    pub fingerprint: u64,
}

impl Content {
    pub fn text(&self, key: Str, lang: Lang) -> &str {
        self.strings[key as usize].get(lang)
    }
}
