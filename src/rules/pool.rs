//! The one way that anything is drawn by weight.

use super::Rng;
use crate::content::USUAL_WEIGHT;

/// Things to draw from, each with odds in proportion to its weight.
///
/// Each way of drawing reads the stream in its own way, which seeds and replays depend on.
#[derive(Clone, Debug)]
pub struct Pool<T>(Vec<(T, u64)>);

/// One thing's part in a pool.
#[derive(Clone, Copy, Debug)]
pub struct Share {
    /// 1 or more.
    pub odds: u32,
    /// In percent of those odds.
    pub weight: u32,
}

impl Share {
    pub fn plain(odds: u32) -> Self {
        Self { odds, weight: USUAL_WEIGHT }
    }
}

impl<T> FromIterator<(T, Share)> for Pool<T> {
    /// Weights are put in their lowest terms, so that where all are the usual one, the odds stand alone.
    fn from_iter<I: IntoIterator<Item = (T, Share)>>(entries: I) -> Self {
        fn divisor(a: u32, b: u32) -> u32 {
            if b == 0 { a } else { divisor(b, a % b) }
        }
        let entries = entries.into_iter();
        // Growing by steps would cost more than the draw.
        let mut all = Vec::with_capacity(entries.size_hint().1.unwrap_or_default());
        entries.for_each(|entry| all.push(entry));
        let unusual = all.iter().map(|(_, share)| share.weight).filter(|&it| it != USUAL_WEIGHT);
        let unit = unusual.fold(USUAL_WEIGHT, |unit, weight| divisor(weight, unit));
        let weigh = |share: Share| u64::from(share.odds) * u64::from(share.weight / unit);
        Self(all.into_iter().map(|(item, share)| (item, weigh(share))).collect())
    }
}

impl<T: Copy> Pool<T> {
    pub fn items(&self) -> impl Iterator<Item = T> {
        self.0.iter().map(|&(item, _)| item)
    }

    /// The part of the pool that passes a test.
    pub fn only(mut self, keep: impl Fn(T) -> bool) -> Self {
        self.0.retain(|&(item, _)| keep(item));
        self
    }

    /// Likewise, unless none does.
    pub fn preferring(self, keep: impl Fn(T) -> bool) -> Self {
        if self.items().any(&keep) { self.only(keep) } else { self }
    }

    /// Takes one out.
    pub fn draw(&mut self, rng: &mut Rng) -> Option<T> {
        let index = self.index_at(rng.next().checked_rem(self.total())?)?;
        Some(self.0.remove(index).0)
    }

    /// Names one, and leaves it in.
    pub fn pick(&self, rng: &mut Rng) -> Option<T> {
        let roll = (u128::from(rng.next() >> 32) * u128::from(self.total())) >> 32;
        self.index_at(roll as u64).map(|index| self.0[index].0)
    }

    /// Up to this many different ones.
    pub fn deal(mut self, count: usize, rng: &mut Rng) -> Vec<T> {
        if self.0.windows(2).all(|pair| pair[0].1 == pair[1].1) {
            rng.shuffle(&mut self.0);
            return self.items().take(count).collect();
        }
        std::iter::from_fn(|| self.draw(rng)).take(count).collect()
    }

    fn total(&self) -> u64 {
        self.0.iter().map(|&(_, weight)| weight).sum()
    }

    fn index_at(&self, roll: u64) -> Option<usize> {
        let mut passed = 0;
        self.0.iter().position(|&(_, weight)| {
            passed += weight;
            roll < passed
        })
    }
}
