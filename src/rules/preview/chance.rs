//! Numbers and events that chance may have a say in.

/// The least and the most that a number could be; they differ only by chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub min: i32,
    pub max: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Odds {
    No,
    Maybe,
    Yes,
}

impl Span {
    pub fn exactly(value: i32) -> Self {
        Self { min: value, max: value }
    }

    /// Where a number ends up that changes by this much.
    pub fn after(self, start: i32) -> Self {
        Self { min: start + self.min, max: start + self.max }
    }

    pub fn is_exact(self) -> bool {
        self.min == self.max
    }

    pub(super) fn widen(&mut self, other: Self) {
        *self = Self { min: self.min.min(other.min), max: self.max.max(other.max) };
    }
}

impl Odds {
    pub(super) fn of(certain: bool) -> Self {
        if certain { Self::Yes } else { Self::No }
    }

    pub(super) fn widen(&mut self, other: Self) {
        if *self != other {
            *self = Self::Maybe;
        }
    }
}
