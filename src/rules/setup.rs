//! Everything that decides a run besides its moves.

use super::{NodeKind, PoolEntry, Rng, day_of_code, short_seed};
use crate::content::{
    ActId, CardId, ClassId, Content, EncounterId, EquipmentId, Id, MapEventId, RelicId, SealId,
    TalismanId, ThreadId, TraitId, TwistId,
};

/// Far past any level that can be won, and low enough that scaling cannot overflow.
pub const TOP_ASCENSION: i32 = 9_999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Normal,
    Hard,
    /// From level 1.
    Ascension(i32),
    /// With the UTC date, as days since 1970-01-01.
    Daily(i32),
    /// A typed seed.
    Seeded,
    Practice,
}

impl Mode {
    pub fn ascension(self) -> i32 {
        if let Self::Ascension(level) = self { level.clamp(0, TOP_ASCENSION) } else { 0 }
    }

    /// A typed seed that is a Daily's code starts that Daily.
    pub fn with_code(self, seed: u64) -> Self {
        day_of_code(seed).filter(|_| self == Self::Seeded).map_or(self, Self::Daily)
    }

    /// Daily and seeded runs ignore traits, equipment, locks and past tales, so that they are the
    /// same for everyone.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Daily(_) | Self::Seeded)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u64,
    pub mode: Mode,
    pub class: ClassId,
    /// The act that it starts in.
    pub stage: ActId,
    pub traits: Vec<TraitId>,
    pub equipment: Vec<EquipmentId>,
    pub twist: Option<TwistId>,
    /// A profile's first run opens with the fights that teach, and with no boon.
    pub first: bool,
    /// What its profile had not unlocked as it departed.
    pub locked: Vec<PoolEntry>,
    /// The threads that earlier runs left it, and how many tales its profile had finished.
    pub threads: Vec<ThreadId>,
    pub tales: i32,
}

impl Setup {
    /// A Normal run of the first class from the first act, with nothing bought.
    pub fn plain(seed: u64) -> Self {
        Self {
            seed,
            mode: Mode::Normal,
            class: ClassId::new(0),
            stage: ActId::new(0),
            traits: Vec::new(),
            equipment: Vec::new(),
            twist: None,
            first: false,
            locked: Vec::new(),
            threads: Vec::new(),
            tales: 0,
        }
    }

    /// The day decides the seed, the twist and the class, owned or not.
    pub fn daily(content: &Content, day: i32) -> Self {
        let mut rng = Rng(0xDA11 ^ (i64::from(day) << 16) as u64);
        let seed = short_seed(rng.next());
        let class = ClassId::new(rng.below(content.classes.len()));
        let twist = rng.pick(&content.twists.ids().collect::<Vec<_>>());
        Self { mode: Mode::Daily(day), class, twist, ..Self::plain(seed) }
    }
}

/// A run set up at some point within it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jump {
    /// Its `stage` is the act jumped to.
    pub setup: Setup,
    /// Held besides the class's deck, at these levels; those that find no slot are left out.
    pub cards: Vec<(CardId, u8)>,
    pub relics: Vec<RelicId>,
    /// Each goes on the first active that it suits and that has none.
    pub seals: Vec<SealId>,
    pub talismans: Vec<TalismanId>,
    pub gold: i32,
    /// Quarter hearts beyond the first heart.
    pub quarters: i32,
    pub to: Destination,
}

impl Jump {
    pub fn new(seed: u64, to: Destination) -> Self {
        Self {
            setup: Setup::plain(seed),
            cards: Vec::new(),
            relics: Vec::new(),
            seals: Vec::new(),
            talismans: Vec::new(),
            gold: 0,
            quarters: 0,
            to,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    Boon,
    Map,
    Node(NodeKind),
    Encounter(EncounterId),
    MapEvent(MapEventId),
    Pick,
    /// For the first active that can take one.
    Seal,
    BossReward,
}
