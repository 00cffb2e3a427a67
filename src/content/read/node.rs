//! A value with its place, read as one type or another.
//!
//! A wrong value is reported and a harmless one stands in, so that one pass finds every problem.

use super::shapes::{Expect, Shapes};
use crate::content::json::{Json, Value};
use crate::content::problem::{shorten, unknown};
use crate::content::{Named, Problem, Section, Table};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Past this many problems the rest are only counted, as finding a nearest word takes time.
const MAX_PROBLEMS: usize = 500;

pub type Range = RangeInclusive<i32>;

/// The problems found so far.
#[derive(Default)]
pub struct ProblemLog {
    problems: RefCell<Vec<Problem>>,
    count: Cell<usize>,
    unreadable: RefCell<Vec<String>>,
    /// Where each removed entry was removed, by its table and key.
    removals: RefCell<BTreeMap<(&'static str, String), String>>,
    /// Only while the schemas are being worked out.
    shapes: Option<RefCell<Shapes>>,
}

impl ProblemLog {
    pub fn watching(shapes: Shapes) -> Self {
        Self { shapes: Some(shapes.into()), ..Self::default() }
    }

    pub fn into_shapes(self) -> Shapes {
        self.shapes.unwrap_or_default().into_inner()
    }

    pub fn add(&self, problem: impl FnOnce() -> Problem) {
        self.count.set(self.count.get() + 1);
        if self.count.get() <= MAX_PROBLEMS {
            self.problems.borrow_mut().push(problem());
        }
    }

    /// Notes that nothing could be read from a file of this kind, such as `cards`.
    pub fn give_up_on(&self, kind: &str) {
        self.unreadable.borrow_mut().push(kind.into());
    }

    pub fn all_readable(&self) -> bool {
        self.unreadable.borrow().is_empty()
    }

    fn is_unreadable(&self, kind: &str) -> bool {
        self.unreadable.borrow().iter().any(|name| name == kind)
    }

    /// The place where a pack removed this entry, if one did.
    pub fn removal<I: Section>(&self, key: &str) -> Option<String> {
        self.removals.borrow().get(&(I::NAME, key.into())).cloned()
    }

    fn count(&self) -> usize {
        self.count.get()
    }

    /// What was read, if nothing was wrong with it; else the problems in file order.
    pub fn finish<T>(&self, read: T) -> Result<T, Vec<Problem>> {
        let mut problems = self.problems.take();
        problems.sort();
        problems.dedup();
        if let more @ 1.. = self.count().saturating_sub(MAX_PROBLEMS) {
            problems.push(Problem::in_file("", format!("and {more} more problems")));
        }
        if problems.is_empty() { Ok(read) } else { Err(problems) }
    }
}

/// The file that a value is in.
pub struct Origin {
    /// What problems call it.
    pub shown: String,
    /// 0 for the built-in files, and from 1 for each pack in order.
    pub layer: usize,
}

#[derive(Clone)]
pub struct Node<'a> {
    pub value: &'a Value,
    pub path: String,
    file: &'a Origin,
    log: &'a ProblemLog,
}

impl<'a> Node<'a> {
    pub fn root(file: &'a Origin, value: &'a Value, log: &'a ProblemLog) -> Self {
        Self { value, path: String::new(), file, log }
    }

    pub fn layer(&self) -> usize {
        self.file.layer
    }

    pub fn file(&self) -> &'a str {
        &self.file.shown
    }

    /// Notes that this value removes an entry, so that whatever still names it can be told why it is gone.
    pub fn note_removal<I: Section>(&self, key: &str) {
        let place = format!("{}:{}", self.file(), self.value.line);
        self.log.removals.borrow_mut().insert((I::NAME, key.into()), place);
    }

    pub fn report(&self, cause: impl Into<String>) {
        self.report_with(|| cause.into());
    }

    pub fn report_with(&self, cause: impl FnOnce() -> String) {
        let (file, line) = (self.file(), self.value.line);
        self.log.add(|| Problem {
            file: file.into(),
            line,
            path: self.path.clone(),
            cause: cause(),
        });
    }

    /// Reports the cause unless the rule holds, and says whether it does.
    pub fn require(&self, holds: bool, cause: &str) -> bool {
        if !holds {
            self.report(cause);
        }
        holds
    }

    /// What `read` gives, unless it found a problem: stand-in values must not be judged further.
    pub fn sound<T>(&self, read: impl FnOnce() -> T) -> Option<T> {
        let before = self.log.count();
        Some(read()).filter(|_| self.log.count() == before)
    }

    /// Tells whoever watches the reader what this value is read as.
    pub fn expect(&self, what: impl FnOnce() -> Expect) {
        self.watch(|shapes, place| shapes.expect(place, what()));
    }

    /// `tell` gets this value's place in the shapes.
    pub fn watch<T>(&self, tell: impl FnOnce(&mut Shapes, &str) -> T) -> Option<T> {
        let shapes = &mut self.log.shapes.as_ref()?.borrow_mut();
        let place = shapes.place(self.file(), &self.path)?;
        Some(tell(shapes, &place))
    }

    pub fn expected(&self, what: &str) {
        self.report_with(|| format!("expected {what}, found {}", self.value.summary()));
    }

    pub fn int(&self, range: Range) -> i32 {
        let (low, high) = range.clone().into_inner();
        self.expect(|| Expect::Int(low, high));
        match (self.value.as_int(), &self.value.kind) {
            (Some(number), _) if range.contains(&number) => return number,
            (_, Json::Int(number)) => {
                self.report(format!("{number} is out of range: it must be {low} to {high}"));
            }
            _ => self.expected(&format!("a whole number from {low} to {high}")),
        }
        1.clamp(low, high)
    }

    /// A list of exactly `N` numbers.
    pub fn ints<const N: usize>(&self, range: Range) -> [i32; N] {
        let items = self.items(N..=N);
        std::array::from_fn(|at| items.get(at).map_or(*range.end(), |item| item.int(range.clone())))
    }

    pub fn byte(&self, range: RangeInclusive<u8>) -> u8 {
        self.int((*range.start()).into()..=(*range.end()).into()) as u8
    }

    pub fn flag(&self) -> bool {
        self.expect(|| Expect::Flag);
        self.typed(self.value.as_bool(), "true or false").unwrap_or_default()
    }

    pub fn string(&self) -> Option<&'a str> {
        self.expect(|| Expect::String);
        self.typed(self.value.as_str(), "text in double quotes")
    }

    /// One of an enum's words.
    pub fn word<T: Named>(&self) -> Option<T> {
        self.one_of(T::NAMES).map(|index| T::ALL[index])
    }

    /// The index of this value among the words allowed.
    pub fn one_of(&self, words: &[&str]) -> Option<usize> {
        self.expect(|| Expect::Words(words.iter().map(|word| word.to_string()).collect()));
        let word = self.string()?;
        let index = words.iter().position(|known| *known == word);
        if index.is_none() {
            self.report_with(|| unknown("word", word, words.iter().copied()));
        }
        index
    }

    /// The entry that this value names.
    pub fn id<I: Section, T>(&self, table: &Table<I, T>) -> Option<I> {
        self.expect(|| Expect::Id(I::NAME));
        self.find(self.string()?, table)
    }

    /// The entry that a part of this value names.
    pub fn find<I: Section, T>(&self, key: &str, table: &Table<I, T>) -> Option<I> {
        let id = table.find(key);
        // An id may well be in a file that could not be parsed, which is reported already.
        if id.is_none() && !self.log.is_unreadable(I::NAME) {
            self.report_with(|| match self.log.removal::<I>(key) {
                Some(place) => format!(
                    "the {} \"{key}\" is removed at {place}, so this must be removed or replaced too",
                    I::ENTRY
                ),
                None => unknown(I::ENTRY, key, table.ids().map(|id| table.key(id))),
            });
        }
        id
    }

    /// The items of a list whose length must be in this range.
    pub fn items(&self, length: RangeInclusive<usize>) -> Vec<Node<'a>> {
        self.expect(|| Expect::List(*length.start(), *length.end()));
        let Some(items) = self.typed(self.value.as_list(), "a list in [ ]") else { return vec![] };
        let (least, most) = length.clone().into_inner();
        match items.len() {
            found if length.contains(&found) => {}
            0 => self.report("the list is empty"),
            found if least == most => self.report(format!("expected {most} items, found {found}")),
            found => self.report(format!("expected {least} to {most} items, found {found}")),
        }
        let item = |(index, value)| self.child(value, format!("{}[{index}]", self.path));
        items.iter().take(most).enumerate().map(item).collect()
    }

    /// The members of an object whose keys are the author's own, such as ids.
    pub fn members(&self) -> Vec<(&'a str, Node<'a>)> {
        self.expect(|| Expect::Map);
        self.any_members()
    }

    pub fn any_members(&self) -> Vec<(&'a str, Node<'a>)> {
        let members = self.typed(self.value.as_object(), "an object in { }").unwrap_or_default();
        members.iter().map(|(key, value)| (key.as_str(), self.member(key, value))).collect()
    }

    pub fn member(&self, key: &str, value: &'a Value) -> Node<'a> {
        let dot = if self.path.is_empty() { "" } else { "." };
        self.child(value, [&self.path, dot, &shorten(key)].concat())
    }

    fn child(&self, value: &'a Value, path: String) -> Node<'a> {
        Node { value, path, file: self.file, log: self.log }
    }

    fn typed<T>(&self, value: Option<T>, what: &str) -> Option<T> {
        if value.is_none() {
            self.expected(what);
        }
        value
    }
}
