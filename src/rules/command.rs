//! What a player can ask of the rules, and why they may refuse.

use super::{Cell, Jump, Mode, NodeId, Nook};
use crate::content::{ActId, CardId, ClassId, EnemyId, EquipmentId, TraitId};
use std::fmt;

/// A move within a run. Each `Phase` lists the ones that it takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// A ring names its first cell again at the end.
    Chain(Vec<Cell>),
    /// Empties a full lantern into the class's power, aimed at these cells.
    Power(Vec<Cell>),
    /// Uses the talisman in this pocket, aimed at as many cells as it asks for.
    Talisman(u8, Vec<Cell>),
    EndTurn,
    Go(NodeId),
    /// The offer or choice with this index.
    Choose(usize),
    /// The card to level, copy, thin out or awaken.
    Card(CardId),
    /// The shop item with this index; adding or removing a copy also names the card.
    Buy(usize, Option<CardId>),
    Heal,
    Reroll,
    Skip,
    Continue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// In the trial if there is one, else in the run.
    Move(Move),
    /// Starts a run with the profile's class, traits and equipment. A Daily ignores `seed` and `stage`.
    Depart {
        mode: Mode,
        seed: u64,
        stage: ActId,
    },
    /// Starts the run with this place in the history again: its seed, class and opening.
    Repeat(usize),
    /// Leaves the trial if there is one, else ends the run as a loss.
    Abandon,
    /// Starts a trial of one fight, leaving any run as it is.
    Practice {
        enemy: EnemyId,
        seed: u64,
    },
    /// Starts a trial anywhere in a run, for playtests.
    Jump(Box<Jump>),
    Buy(Unlockable),
    /// Picks a class; takes up or puts down a trait; puts on or takes off equipment.
    Equip(Unlockable),
    DismissResult,
    /// Frees the soul that hides there.
    Search(Nook),
}

/// Something that souls buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unlockable {
    Class(ClassId),
    Trait(TraitId),
    Equipment(EquipmentId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotNow,
    NoSuchChoice,
    NoSuchEnemy,
    TooShort,
    NotTouching,
    UsedTwice,
    WrongFamily,
    SecondSpark,
    NotABlock,
    ImpTooStrong,
    EmptyRing,
    NoEnergy,
    NoOil,
    BadAim,
    NoTalisman,
    PouchFull,
    NoSealsLeft,
    NoGold,
    NoSouls,
    NoRoom,
    NoRerolls,
    Locked,
    AlreadyOwned,
    RunInProgress,
    NoHp,
    NoHeartToSpare,
    FullHp,
    FullHearts,
    TopLevel,
    NoLevelsLeft,
    SmallestDeck,
    NoCardsLeft,
    NoOtherCards,
    NoRelicsLeft,
    AlreadyHeld,
    RelicsFull,
    NothingToGain,
    AlreadyPaid,
}

/// For the command line; scenes word refusals from the string tables.
impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NotNow => "that move cannot be made now",
            Self::NoSuchChoice => "there is no such choice",
            Self::NoSuchEnemy => "there is no such living enemy",
            Self::TooShort => "a chain needs 3 blocks or more",
            Self::NotTouching => "each block must touch the last",
            Self::UsedTwice => "a block cannot be used twice",
            Self::WrongFamily => "a chain must keep to one family",
            Self::SecondSpark => "a chain can use only one spark",
            Self::NotABlock => "stones and bombs cannot be linked",
            Self::NoEnergy => "there is not enough energy left",
            Self::ImpTooStrong => "the wick is too short to enter that imp",
            Self::EmptyRing => "a ring must go round something",
            Self::NoOil => "the lantern is not full",
            Self::BadAim => "it would do nothing there",
            Self::NoTalisman => "no such talisman is held",
            Self::PouchFull => "the pouch is full",
            Self::NoSealsLeft => "no card can take a seal",
            Self::NoGold => "there is not enough gold",
            Self::NoSouls => "there are not enough souls",
            Self::NoRoom => "there is no room for it",
            Self::NoRerolls => "no rerolls are left",
            Self::Locked => "that is locked",
            Self::AlreadyOwned => "that is already owned",
            Self::RunInProgress => "a run is in progress",
            Self::NoHp => "there is not enough HP to pay with",
            Self::NoHeartToSpare => "there is not enough of a heart to give up",
            Self::FullHp => "HP is already full",
            Self::FullHearts => "hearts would pass their limit",
            Self::TopLevel => "the card is at its top level",
            Self::NoLevelsLeft => "the cards have too few levels left to gain",
            Self::SmallestDeck => "the deck has too few blocks to spare",
            Self::NoCardsLeft => "too few cards are left to pick",
            Self::NoOtherCards => "there are no other cards to deal",
            Self::NoRelicsLeft => "no relic is left to find",
            Self::AlreadyHeld => "that relic is already held",
            Self::RelicsFull => "no more relics can be carried",
            Self::NothingToGain => "it would give nothing",
            Self::AlreadyPaid => "the reward for it has already been taken",
        })
    }
}
