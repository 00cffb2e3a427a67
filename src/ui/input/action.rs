//! What scenes ask of the keyboard, and the one table of the keys that stand for it.

use crate::host::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    EndTurn,
    /// Takes up the full lantern, or puts it away.
    Power,
    /// Takes up the next talisman, or puts the last away.
    Talisman,
    FightLog,
    /// Takes back the last block of a chain, or the last letter typed.
    Erase,
    PreviousPage,
    NextPage,
    /// A slider's two ways.
    Less,
    More,
    WalkLeft,
    WalkRight,
    Talk,
    Jump,
    Swing,
    ReplayPause,
    ReplaySpeed,
    ReplayRestart,
    ReplayStepBack,
    ReplayStep,
    ReplayLeapBack,
    ReplayLeap,
}

impl Action {
    pub(super) fn keys(self) -> &'static [Key] {
        use Key::*;
        match self {
            Self::EndTurn => &[Letter('e')],
            Self::Power => &[Letter('p')],
            Self::Talisman => &[Letter('t')],
            Self::FightLog => &[Letter('l')],
            Self::Erase => &[Backspace],
            Self::PreviousPage => &[PageUp],
            Self::NextPage => &[PageDown],
            Self::Less | Self::ReplayStepBack => &[Left],
            Self::More | Self::ReplayStep => &[Right],
            Self::WalkLeft => &[Left, Letter('a')],
            Self::WalkRight => &[Right, Letter('d')],
            Self::Talk => &[Up, Space, Enter, Letter('w')],
            Self::Jump => &[Letter('z'), Letter('k')],
            Self::Swing => &[Letter('x'), Letter('j')],
            Self::ReplayPause => &[Space],
            Self::ReplaySpeed => &[Up],
            Self::ReplayRestart => &[Letter('r')],
            Self::ReplayLeapBack => &[Letter('b')],
            Self::ReplayLeap => &[Letter('f')],
        }
    }

    /// Whether a held key asks again and again. Nothing that spends a move may.
    pub(super) fn repeats(self) -> bool {
        use Action::*;
        matches!(
            self,
            Erase
                | PreviousPage
                | NextPage
                | Less
                | More
                | ReplayStepBack
                | ReplayStep
                | ReplayLeapBack
                | ReplayLeap
        )
    }
}
