//! What a profile remembers of the tales.

use super::{Run, Setup};
use crate::content::{Content, ThreadId};
use std::collections::BTreeSet;

/// It names content by key, as the profile does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Chronicle {
    /// Those that are finished.
    pub tales: BTreeSet<String>,
    /// Where the tales under way stand, for the next run to take up.
    pub threads: BTreeSet<String>,
    /// The secret acts that are cleared.
    pub acts: BTreeSet<String>,
}

impl Chronicle {
    /// The finished tales among those that are loaded.
    pub fn tales_finished(&self, content: &Content) -> i32 {
        self.tales.iter().filter(|key| content.tales.find(key).is_some()).count() as i32
    }

    pub(super) fn hand_to(&self, content: &Content, setup: &mut Setup) {
        let threads = self.threads.iter().filter_map(|key| content.threads.find(key));
        setup.threads = threads.filter(|&id| is_carried(content, id)).collect();
        setup.tales = self.tales_finished(content);
    }

    /// Copies down where a run's tales stand. Doing so twice changes nothing.
    pub(super) fn follow(&mut self, content: &Content, run: &Run) {
        let held = || run.threads.iter().map(|held| held.id);
        let endings = held().map(|id| &content.threads[id]).filter(|thread| thread.ends);
        let finished = endings.filter_map(|thread| thread.tale);
        self.tales.extend(finished.map(|tale| content.tales.key(tale).into()));
        if run.has_cleared_secret_act(content) {
            self.acts.insert(content.acts.key(run.act).into());
        }
        // A shared run took up none of the profile's threads, so it leaves them be.
        if !run.setup.mode.is_shared() {
            self.threads.retain(|key| content.threads.find(key).is_none());
            let open = held().filter(|&id| is_carried(content, id));
            self.threads.extend(open.map(|id| content.threads.key(id).into()));
        }
    }
}

/// A thread outlasts its run if an event is still to follow it, and it counts no fights.
fn is_carried(content: &Content, id: ThreadId) -> bool {
    content.threads[id].fights.is_none() && content.sequels(id).next().is_some()
}
