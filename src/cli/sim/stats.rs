//! Counts that add up in any order, and the estimates that come from them.

use crate::content::Id;
use std::collections::BTreeMap;
use std::fmt;

/// How many standard errors a 95% interval spans to each side.
const Z_95: f64 = 1.96;

/// A rate of fewer tries than this is too doubtful to rank.
pub const ENOUGH: u64 = 30;

/// Integer counts that threads keep apart and then join, so that the total is exact.
pub trait Merge: Default {
    fn merge(&mut self, other: Self);
}

impl Merge for u64 {
    fn merge(&mut self, other: Self) {
        *self += other;
    }
}

/// Declares a struct of counts that merges field by field.
macro_rules! counts {
    ($(#[$doc:meta])* $name:ident { $($(#[$each:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Default)]
        pub struct $name { $($(#[$each])* pub $field: $kind,)* }

        impl super::stats::Merge for $name {
            fn merge(&mut self, other: Self) {
                $(super::stats::Merge::merge(&mut self.$field, other.$field);)*
            }
        }
    };
}
pub(super) use counts;

/// Counts for each entry of a content table.
#[derive(Clone, Debug, Default)]
pub struct Each<T>(Vec<T>);

impl<T: Clone + Default> Each<T> {
    pub fn of(&self, id: impl Id) -> T {
        self.0.get(id.index()).cloned().unwrap_or_default()
    }

    pub fn at(&mut self, id: impl Id) -> &mut T {
        self.0.resize(self.0.len().max(id.index() + 1), T::default());
        &mut self.0[id.index()]
    }
}

impl<T: Merge + Clone> Merge for Each<T> {
    fn merge(&mut self, other: Self) {
        self.0.resize(self.0.len().max(other.0.len()), T::default());
        self.0.iter_mut().zip(other.0).for_each(|(mine, theirs)| mine.merge(theirs));
    }
}

/// Counts for keys that few of ever come up.
#[derive(Clone, Debug)]
pub struct Sparse<K, T>(pub BTreeMap<K, T>);

impl<K, T> Default for Sparse<K, T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord, T: Clone + Default> Sparse<K, T> {
    pub fn of(&self, key: K) -> T {
        self.0.get(&key).cloned().unwrap_or_default()
    }

    pub fn at(&mut self, key: K) -> &mut T {
        self.0.entry(key).or_default()
    }
}

impl<K: Ord, T: Merge + Clone> Merge for Sparse<K, T> {
    fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(key, counts)| self.at(key).merge(counts));
    }
}

counts! {
    /// How often something happened.
    Rate {
        tries: u64,
        hits: u64,
    }
}

impl Rate {
    pub fn add(&mut self, hit: bool) {
        self.tries += 1;
        self.hits += u64::from(hit);
    }

    pub fn percent(&self) -> f64 {
        100.0 * self.hits as f64 / self.tries.max(1) as f64
    }

    /// In percent, with Wilson's interval, which stays true near 0 and 100.
    pub fn estimate(&self) -> Estimate {
        let (n, share, z2) = (self.tries.max(1) as f64, self.percent() / 100.0, Z_95 * Z_95);
        let middle = (share + z2 / (2.0 * n)) / (1.0 + z2 / n);
        let reach = Z_95 * (share * (1.0 - share) / n + z2 / (4.0 * n * n)).sqrt() / (1.0 + z2 / n);
        let (low, high) = ((middle - reach).max(0.0), (middle + reach).min(1.0));
        Estimate { value: self.percent(), low: 100.0 * low, high: 100.0 * high }
    }

    /// This rate less another, in points, with Newcombe's interval.
    pub fn less(&self, other: &Self) -> Option<Estimate> {
        let (a, b) = (self.estimate(), other.estimate());
        let value = a.value - b.value;
        let both = |x: f64, y: f64| (x * x + y * y).sqrt();
        (self.tries > 0 && other.tries > 0).then(|| Estimate {
            value,
            low: value - both(a.value - a.low, b.high - b.value),
            high: value + both(a.high - a.value, b.value - b.low),
        })
    }
}

counts! {
    /// A sample of whole numbers.
    Sample {
        count: u64,
        sum: u64,
        squares: u64,
    }
}

impl Sample {
    pub fn add(&mut self, value: i32) {
        // The limit keeps the squares from overflowing, whatever a pack does.
        let value = value.clamp(0, u16::MAX.into()) as u64;
        self.count += 1;
        self.sum += value;
        self.squares += value * value;
    }

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.count.max(1) as f64
    }

    /// The square of the mean's standard error.
    pub fn doubt(&self) -> f64 {
        let n = self.count.max(2) as f64;
        (self.squares as f64 / n - self.mean() * self.mean()).max(0.0) / (n - 1.0)
    }
}

/// How often each value came up.
#[derive(Clone, Debug, Default)]
pub struct Spread(BTreeMap<i32, u64>);

impl Spread {
    pub fn add(&mut self, value: i32) {
        *self.0.entry(value).or_default() += 1;
    }

    /// The least value that this percentage of the sample does not exceed.
    pub fn at(&self, percent: u64) -> Option<i32> {
        let (rank, mut seen) = ((self.0.values().sum::<u64>() * percent).div_ceil(100), 0);
        self.0.iter().find_map(|(&value, count)| {
            seen += count;
            (seen >= rank).then_some(value)
        })
    }
}

impl Merge for Spread {
    fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(value, count)| *self.0.entry(value).or_default() += count);
    }
}

/// A percentage with its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl fmt::Display for Estimate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.1}%, 95% interval {:.1} to {:.1}", self.value, self.low, self.high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_worked_examples() {
        let shown = |hits, tries| Rate { hits, tries }.estimate().to_string();
        assert_eq!(shown(50, 100), "50.0%, 95% interval 40.4 to 59.6");
        assert_eq!(shown(0, 10), "0.0%, 95% interval 0.0 to 27.8");
        let gap = Rate { hits: 56, tries: 70 }.less(&Rate { hits: 48, tries: 80 });
        assert_eq!(gap.unwrap().to_string(), "20.0%, 95% interval 5.2 to 33.4");
    }
}
