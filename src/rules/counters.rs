//! The counts that effects have raised.

use crate::content::CounterId;

/// Those that are not 0, in the order of the counters' table; so a run that has none allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counters(Vec<(CounterId, i32)>);

impl Counters {
    pub fn iter(&self) -> impl Iterator<Item = (CounterId, i32)> {
        self.0.iter().copied()
    }

    pub fn get(&self, id: CounterId) -> i32 {
        self.iter().find(|&(counter, _)| counter == id).map_or(0, |(_, count)| count)
    }

    pub fn set(&mut self, id: CounterId, count: i32) {
        self.retain(|counter| counter != id);
        if count != 0 {
            self.0.insert(self.0.partition_point(|&(counter, _)| counter < id), (id, count));
        }
    }

    pub(super) fn retain(&mut self, keep: impl Fn(CounterId) -> bool) {
        self.0.retain(|&(counter, _)| keep(counter));
    }
}
