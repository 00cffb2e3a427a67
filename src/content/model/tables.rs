//! The one list of the content's tables.

use super::Id;

/// Hands the list of tables to a macro. A line here makes a table's id type, its field of `Content`,
/// its files (`NAME.json` and `NAME/*.json`), its merging and its share of the fingerprint.
///
/// Add at the end: the fingerprints in released replays follow this order.
macro_rules! with_tables {
    ($then:ident) => {
        $then! {
            cards: CardId => Card, "card";
            relics: RelicId => Relic, "relic";
            enemies: EnemyId => EnemyKind, "enemy";
            /// In the order they are played, the secret ones last; never empty.
            acts: ActId => Act, "act";
            encounters: EncounterId => Encounter, "encounter";
            environments: EnvironmentId => Perk, "environment";
            events: MapEventId => MapEvent, "event";
            boons: BoonId => Boon, "boon";
            /// Never empty; the first is free and is a new profile's class.
            classes: ClassId => Class, "class";
            traits: TraitId => Trait, "trait";
            equipment: EquipmentId => Equipment, "equipment";
            challenges: ChallengeId => Challenge, "challenge";
            /// The Daily draws one of these.
            twists: TwistId => Perk, "twist";
            /// In the order that they tick and are shown.
            statuses: StatusId => StatusKind, "status";
            counters: CounterId => Counter, "counter";
            imps: ImpId => ImpKind, "imp";
            /// The first is the power of a class that names none.
            powers: PowerId => Power, "power";
            seals: SealId => Seal, "seal";
            talismans: TalismanId => Talisman, "talisman";
            /// In the order that a result lists them.
            scores: ScorePartId => ScorePart, "part of the score";
            /// In the order that they are meant to be earned.
            unlocks: BundleId => Bundle, "unlock";
            tales: TaleId => Tale, "tale";
            threads: ThreadId => Thread, "thread";
            stories: StoryId => Story, "story";
        }
    };
}
pub(in crate::content) use with_tables;

/// A kind of entry, known by its id type.
pub trait Section: Id {
    /// The key that the entries stand under, and the name of their file or folder.
    const NAME: &str;
    /// What a message calls one entry.
    const ENTRY: &str;
}

macro_rules! ids {
    ($($(#[$doc:meta])* $table:ident: $id:ident => $entry:ty, $word:literal;)*) => {
        pub const TABLE_NAMES: &[&str] = &[$($id::NAME),*];

        $(#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(u16);

        impl Id for $id {
            fn new(index: usize) -> Self {
                Self(index as u16)
            }
            fn index(self) -> usize {
                self.0.into()
            }
        }

        impl Section for $id {
            const NAME: &str = stringify!($table);
            const ENTRY: &str = $word;
        })*
    };
}
with_tables!(ids);
