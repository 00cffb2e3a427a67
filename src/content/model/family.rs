//! The colours of blocks, which decide what links with what.

use super::named;

named! {
    Family {
        Attack = "red",
        Guard = "blue",
        Heal = "green",
        Gold = "yellow",
        Boost = "brown",
    }
}

/// A set of families.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Families(u8);

impl Families {
    pub const ALL: Self = Self(0b11111);

    pub fn of(family: Family) -> Self {
        Self(1 << family as u8)
    }

    pub fn with(self, family: Family) -> Self {
        Self(self.0 | Self::of(family).0)
    }

    pub fn joined(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn shared(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn has(self, family: Family) -> bool {
        !self.shared(Self::of(family)).is_empty()
    }

    /// The place of each in `Family::ALL`.
    pub fn places(self) -> impl Iterator<Item = usize> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let place = (left != 0).then(|| left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            place
        })
    }

    /// A bit for each family, in their order.
    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}
