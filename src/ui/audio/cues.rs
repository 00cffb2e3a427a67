//! The sounds that scenes can ask for, and the files behind them.

use crate::ui::asset::{Asset, asset};

/// A mono Ogg Vorbis file at 44.1 kHz.
#[derive(Clone, Copy)]
pub(super) struct Clip {
    pub name: &'static str,
    pub file: Asset,
}

macro_rules! clip {
    ($name:literal) => {
        Clip { name: $name, file: asset!("sounds/", $name, ".ogg") }
    };
}

// Gains. Every file peaks just under full scale, so these set the balance.
const FAINT: f32 = 0.17;
const SOFT: f32 = 0.26;
const CLEAR: f32 = 0.36;
const LOUD: f32 = 0.5;

static LINKS: [Clip; 12] = [
    clip!("link-1"),
    clip!("link-2"),
    clip!("link-3"),
    clip!("link-4"),
    clip!("link-5"),
    clip!("link-6"),
    clip!("link-7"),
    clip!("link-8"),
    clip!("link-9"),
    clip!("link-10"),
    clip!("link-11"),
    clip!("link-12"),
];

/// A piece of music, in parts that are decoded and played one after another.
macro_rules! piece {
    ($name:literal: $($part:literal)+) => {
        &[$(Clip {
            name: concat!("music-", $name, "-", $part),
            file: asset!("sounds/music-", $name, "-", $part, ".ogg"),
        }),+]
    };
}

/// The end of every part of a piece is only its echo, over which the next part begins.
pub(super) const RING_OUT_SECONDS: f32 = 1.5;

static VILLAGE: &[Clip] = piece!("village": 1 2);
static BOSS: &[Clip] = piece!("boss": 1 2 3 4);
static RAGE: &[Clip] = piece!("rage": 1 2);
static NIGHT: &[Clip] = piece!("night": 1 2);
static SECRET: &[Clip] = piece!("secret": 1 2 3 4 5 6 7 8);
static ACTS: [&[Clip]; 5] = [
    piece!("act-1": 1 2 3 4 5 6 7 8),
    piece!("act-2": 1 2 3 4 5 6 7 8),
    piece!("act-3": 1 2 3 4 5 6 7 8),
    piece!("act-4": 1 2 3 4 5 6 7 8),
    piece!("act-5": 1 2 3 4 5 6 7 8),
];

macro_rules! effects {
    ($($(#[$doc:meta])* $variant:ident = $name:literal, $gain:ident;)*) => {
        /// A sound effect.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Sfx {
            /// The chain has grown to this many blocks: 1 is the lowest note, 12 and up the highest.
            Link(usize),
            $($(#[$doc])* $variant,)*
        }

        impl Sfx {
            /// Every effect that has a file of its own.
            pub fn all() -> impl Iterator<Item = Sfx> {
                (1..=LINKS.len()).map(Sfx::Link).chain([$(Sfx::$variant),*])
            }

            pub(super) fn clip(self) -> Clip {
                match self {
                    Sfx::Link(length) => LINKS[length.clamp(1, LINKS.len()) - 1],
                    $(Sfx::$variant => clip!($name),)*
                }
            }

            pub(super) fn gain(self) -> f32 {
                match self {
                    Sfx::Link(_) => SOFT,
                    $(Sfx::$variant => $gain,)*
                }
            }
        }
    };
}

effects! {
    /// The drag went back by a block.
    Unlink = "unlink", FAINT;
    /// A chain was abandoned.
    Cancel = "cancel", SOFT;
    /// A move or purchase is not allowed.
    Refuse = "refuse", SOFT;
    /// The wick burns through one block.
    WickBurn = "wick-burn", FAINT;
    /// A red chain fires.
    Attack = "attack", CLEAR;
    /// A blue chain fires, or anyone gains defense.
    Guard = "guard", CLEAR;
    /// A green chain fires, or anyone heals.
    Heal = "heal", SOFT;
    /// A yellow chain fires.
    Gold = "gold", SOFT;
    /// A brown chain fires.
    Boost = "boost", SOFT;
    HitLight = "hit-light", CLEAR;
    HitHeavy = "hit-heavy", LOUD;
    /// Armor or defense took the whole hit.
    HitBlocked = "hit-blocked", CLEAR;
    Kill = "kill", LOUD;
    /// The player loses HP.
    Hurt = "hurt", LOUD;
    Evade = "evade", SOFT;
    Burn = "burn", CLEAR;
    Poison = "poison", SOFT;
    Weak = "weak", SOFT;
    Strength = "strength", CLEAR;
    Armor = "armor", SOFT;
    Thorns = "thorns", SOFT;
    Counter = "counter", CLEAR;
    Exposed = "exposed", SOFT;
    Sapped = "sapped", SOFT;
    Stun = "stun", SOFT;
    Energy = "energy", SOFT;
    Stone = "stone", CLEAR;
    Frost = "frost", SOFT;
    Curse = "curse", SOFT;
    /// A bomb lands or counts down.
    Bomb = "bomb", SOFT;
    Explosion = "explosion", LOUD;
    /// A hazard is cleared.
    HazardBreak = "hazard-break", CLEAR;
    Spark = "spark", SOFT;
    /// Falling blocks come to rest.
    Land = "land", FAINT;
    /// The board is dealt again, or a pick rerolled.
    Shuffle = "shuffle", SOFT;
    /// An enemy marks cells.
    Omen = "omen", CLEAR;
    /// The wick puts out an omen.
    Snuff = "snuff", SOFT;
    /// An enemy's last omen is put out.
    Stagger = "stagger", LOUD;
    ImpAppear = "imp-appear", SOFT;
    ImpKill = "imp-kill", CLEAR;
    /// An imp hits the player.
    ImpStrike = "imp-strike", CLEAR;
    /// An imp follows its rule: it eats, breeds, climbs or steals.
    ImpAct = "imp-act", SOFT;
    /// The wick closes a ring.
    Ring = "ring", CLEAR;
    /// The bottom row melts. It is heard every turn.
    Melt = "melt", FAINT;
    /// A drop of oil reaches the lantern.
    Oil = "oil", FAINT;
    LanternFull = "lantern-full", CLEAR;
    /// A power fires a row.
    PowerFire = "power-fire", LOUD;
    /// A power swaps two blocks.
    PowerSwap = "power-swap", CLEAR;
    /// A power turns a square.
    PowerTurn = "power-turn", CLEAR;
    /// A power recolours blocks.
    PowerPaint = "power-paint", CLEAR;
    WindUp = "wind-up", CLEAR;
    Summon = "summon", CLEAR;
    Transform = "transform", CLEAR;
    BossEntrance = "boss-entrance", LOUD;
    Rage = "rage", LOUD;
    LongChain = "long-chain", LOUD;
    EndTurn = "end-turn", CLEAR;
    Nightfall = "nightfall", CLEAR;
    Button = "button", SOFT;
    Select = "select", FAINT;
    Confirm = "confirm", SOFT;
    Back = "back", FAINT;
    Panel = "panel", FAINT;
    Coin = "coin", FAINT;
    Buy = "buy", SOFT;
    LevelUp = "level-up", CLEAR;
    CardFly = "card-fly", SOFT;
    /// Fits the chest's opening: the lid gives after 0.7 s.
    Chest = "chest", CLEAR;
    /// Fits the awakening scene: the flash comes after 1 s.
    Awakening = "awakening", LOUD;
    Relic = "relic", CLEAR;
    Rest = "rest", SOFT;
    MapStep = "map-step", SOFT;
    Jump = "jump", FAINT;
    Swing = "swing", SOFT;
    Victory = "victory", LOUD;
    Defeat = "defeat", LOUD;
}

/// A piece of music.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Music {
    Village,
    /// An act by its index from 0; acts past the fifth use the pieces again.
    Act(usize),
    SecretAct,
    Boss,
    /// A boss's second phase.
    Rage,
    /// A fight that has gone past par.
    Night,
}

impl Music {
    /// Every piece that has files of its own.
    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Music> {
        use Music::*;
        [Village, SecretAct, Boss, Rage, Night].into_iter().chain((0..ACTS.len()).map(Act))
    }

    pub(super) fn parts(self) -> &'static [Clip] {
        match self {
            Music::Village => VILLAGE,
            Music::Act(index) => ACTS[index % ACTS.len()],
            Music::SecretAct => SECRET,
            Music::Boss => BOSS,
            Music::Rage => RAGE,
            Music::Night => NIGHT,
        }
    }
}

impl Clip {
    /// The length, read from the last Ogg page, as quad-snd does not tell when a sound ends.
    pub fn seconds(self) -> f32 {
        let bytes = self.file.bytes();
        let page = bytes.windows(14).rfind(|header| header.starts_with(b"OggS\0"));
        let frames = page.and_then(|header| header[6..].try_into().ok()).map(u64::from_le_bytes);
        frames.unwrap_or(0) as f32 / 44_100.0
    }
}
