//! The statuses that one fighter holds.

use crate::content::{Content, Id, StatusId};

/// A fighter holds no more at once. They lie inline, as bots and previews copy fights constantly.
pub const MAX_STATUSES: usize = 16;

/// Some of one status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub id: StatusId,
    pub amount: i32,
    /// 0 if the status does not count turns.
    pub turns: u8,
}

/// In the order of the statuses' table. One whose gifts run out separately is here once for each length.
#[derive(Clone, Copy)]
pub struct Statuses {
    held: [Held; MAX_STATUSES],
    len: u8,
}

impl Statuses {
    pub fn as_slice(&self) -> &[Held] {
        &self.held[..usize::from(self.len)]
    }

    pub fn iter(&self) -> impl Iterator<Item = Held> + Clone {
        self.as_slice().iter().copied()
    }

    /// The longest lasting of this status.
    pub fn get(&self, id: StatusId) -> Option<Held> {
        self.iter().filter(|held| held.id == id).last()
    }

    pub fn amount(&self, id: StatusId) -> i32 {
        self.iter().filter(|held| held.id == id).map(|held| held.amount).sum()
    }

    /// Sets the amount of a status with those turns left, and says whether there was room.
    pub fn put(&mut self, new: Held) -> bool {
        let len = usize::from(self.len);
        match self.as_slice().binary_search_by_key(&(new.id, new.turns), |old| (old.id, old.turns))
        {
            Ok(index) => self.held[index] = new,
            Err(_) if len == MAX_STATUSES => return false,
            Err(index) => {
                self.held.copy_within(index..len, index + 1);
                self.held[index] = new;
                self.len += 1;
            }
        }
        true
    }

    /// Changes each in place, and drops those for which `keep` says no.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut Held) -> bool) {
        let mut kept = 0;
        for index in 0..usize::from(self.len) {
            let mut held = self.held[index];
            if keep(&mut held) {
                self.held[kept] = held;
                kept += 1;
            }
        }
        self.len = kept as u8;
    }
}

impl Default for Statuses {
    fn default() -> Self {
        Self { held: [Held { id: StatusId::new(0), amount: 0, turns: 0 }; MAX_STATUSES], len: 0 }
    }
}

impl PartialEq for Statuses {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl Eq for Statuses {}

impl std::fmt::Debug for Statuses {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.as_slice().fmt(out)
    }
}

/// For staged scenes and for formats that name a status. One that the content lacks is never held.
impl Statuses {
    /// Sets a status, with as many turns as are usual for it.
    pub fn set_by_key(&mut self, content: &Content, key: &str, amount: i32) {
        if let Some(id) = content.statuses.find(key).filter(|_| amount != 0) {
            self.put(Held { id, amount, turns: content.statuses[id].turns });
        }
    }

    pub fn amount_by_key(&self, content: &Content, key: &str) -> i32 {
        content.statuses.find(key).map_or(0, |id| self.amount(id))
    }
}
