//! The figures that screens show before a move, found by making it on a copy.

use super::{Item, Ledger, Phase, Play, Run};
use crate::content::{Content, Verb};
use crate::rules::{EventLog, Move, Streams};

impl Run {
    /// What a move between fights would gain and cost; nothing if it is barred or a gamble.
    pub fn foresee(&self, content: &Content, made: &Move) -> Option<Ledger> {
        if let (&Phase::MapEvent(map_event), &Move::Choose(index)) = (&self.phase, made) {
            let [outcome] = &content.events[map_event].choices.get(index)?.outcomes[..] else {
                return None;
            };
            if outcome.actions.iter().any(|action| action.verb == Verb::Relic(None)) {
                return None;
            }
        }
        self.on_a_copy(content, |play| play.make(made).ok().map(|()| play.ledger().clone()))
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
