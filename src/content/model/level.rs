//! A card's levels.

pub const MAX_LEVEL: u8 = 5;

/// A number at each of the five levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Leveled(pub [i32; MAX_LEVEL as usize]);

impl Leveled {
    pub fn flat(value: i32) -> Self {
        Self([value; MAX_LEVEL as usize])
    }

    pub fn at(&self, level: u8) -> i32 {
        self.0[usize::from(level.clamp(1, MAX_LEVEL)) - 1]
    }
}
