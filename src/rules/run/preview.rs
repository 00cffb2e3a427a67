//! The one door for previewing a move, which is done by making it on a copy.

use super::{Item, Ledger, Phase, Play, Run};
use crate::content::Content;
use crate::rules::{EventLog, Move, PreviewJob, Refusal, Streams};

/// What a move would do, as far as the player may know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MovePreview {
    InFight(Box<PreviewJob>),
    /// All that a move between fights would gain and cost.
    Sure(Ledger),
    /// What it would gain and cost before luck has a say, or a fight begins.
    Gamble(Ledger),
}

impl MovePreview {
    pub fn in_fight(self) -> Option<PreviewJob> {
        match self {
            Self::InFight(job) => Some(*job),
            Self::Sure(_) | Self::Gamble(_) => None,
        }
    }

    /// What a move between fights can be promised to gain and cost.
    pub fn promised(self) -> Ledger {
        match self {
            Self::InFight(_) => Ledger::default(),
            Self::Sure(ledger) | Self::Gamble(ledger) => ledger,
        }
    }
}

impl Run {
    /// Previews any move in any phase, or gives the refusal that making it would meet.
    pub fn foresee(&self, content: &Content, made: &Move) -> Result<MovePreview, Refusal> {
        if self.phase == Phase::Combat {
            return Ok(MovePreview::InFight(Box::new(self.query(content).foresee(made)?)));
        }
        self.on_a_copy(content, |play| {
            play.make(made)?;
            let ledger = play.ledger().clone();
            Ok(play.books.before_luck.take().map_or(MovePreview::Sure(ledger), MovePreview::Gamble))
        })
    }

    /// What having an item would bring, its price aside.
    pub fn foresee_item(&self, content: &Content, item: Item) -> Ledger {
        self.on_a_copy(content, |play| {
            play.take(item);
            play.ledger().clone()
        })
    }

    /// The copy's luck is blanked, so that nothing seen on it gives the real luck away.
    pub(super) fn on_a_copy<R>(&self, content: &Content, act: impl FnOnce(&mut Play) -> R) -> R {
        let mut copy = self.clone();
        copy.state.streams = Streams::default();
        act(&mut Play::new(content, &mut copy, &mut EventLog::off()))
    }
}
