//! Entries in order, found by a typed id or by key.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

/// A position in one table. Files and saves use the entry's string key instead.
pub trait Id: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

/// The most entries one table can hold, as ids are 16 bits wide.
pub const MAX_ENTRIES: usize = 60_000;

/// Entries in file order, found by id or by key.
#[derive(Clone, Debug)]
pub struct Table<I, T> {
    entries: Vec<T>,
    keys: Vec<Arc<str>>,
    by_key: BTreeMap<String, usize>,
    id: PhantomData<I>,
}

impl<I, T> Default for Table<I, T> {
    fn default() -> Self {
        Self { entries: Vec::new(), keys: Vec::new(), by_key: BTreeMap::new(), id: PhantomData }
    }
}

impl<I: Id, T> Table<I, T> {
    /// Adds an entry, or replaces the one with this key in its place.
    pub fn insert(&mut self, key: &str, entry: T) -> I {
        if let Some(&index) = self.by_key.get(key) {
            self.entries[index] = entry;
            return I::new(index);
        }
        self.by_key.insert(key.into(), self.entries.len());
        self.keys.push(key.into());
        self.entries.push(entry);
        I::new(self.entries.len() - 1)
    }

    /// Keeps the entries whose keys pass a test. Those after a dropped one get new ids.
    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        let Self { keys, entries, .. } = std::mem::take(self);
        for (key, entry) in keys.iter().zip(entries).filter(|(key, _)| keep(key)) {
            self.insert(key, entry);
        }
    }

    /// Moves the entries that pass a test behind the rest, which gives new ids.
    pub fn move_to_end(&mut self, moves: impl Fn(&T) -> bool) {
        let Self { keys, entries, .. } = std::mem::take(self);
        let mut all = Vec::from_iter(keys.iter().zip(entries));
        all.sort_by_key(|(_, entry)| moves(entry));
        all.into_iter().for_each(|(key, entry)| _ = self.insert(key, entry));
    }

    pub fn find(&self, key: &str) -> Option<I> {
        self.by_key.get(key).map(|&index| I::new(index))
    }

    pub fn key(&self, id: I) -> &str {
        &self.keys[id.index()]
    }

    /// For what outlives the content.
    pub fn shared_key(&self, id: I) -> Arc<str> {
        self.keys[id.index()].clone()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = I> + Clone + use<I, T> {
        (0..self.entries.len()).map(I::new)
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> {
        self.ids().zip(&self.entries)
    }

    /// The ids of the entries that pass a test.
    pub fn matching(&self, mut test: impl FnMut(I, &T) -> bool) -> Vec<I> {
        self.iter().filter(|&(id, entry)| test(id, entry)).map(|(id, _)| id).collect()
    }
}

impl<I: Id, T> Index<I> for Table<I, T> {
    type Output = T;
    fn index(&self, id: I) -> &T {
        &self.entries[id.index()]
    }
}

impl<I: Id, T> IndexMut<I> for Table<I, T> {
    fn index_mut(&mut self, id: I) -> &mut T {
        &mut self.entries[id.index()]
    }
}

/// An enum whose variants are spelled as words in files.
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|&known| known == name).map(|index| Self::ALL[index])
    }
}

/// Declares an enum together with each variant's spelling in files.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($(#[$each:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name { $($(#[$each])* $variant,)* }

        impl $crate::content::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),*];
            const NAMES: &'static [&'static str] = &[$($word),*];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}
pub(crate) use named;
