//! An object with set keys. Any key that is never asked for is reported, so no typo slips by.

use super::node::{Node, Range};
use crate::content::Named;
use crate::content::problem::unknown;
use std::cell::RefCell;
use std::ops::RangeInclusive;

pub struct Fields<'a> {
    pub node: Node<'a>,
    members: Vec<(&'a str, Node<'a>)>,
    asked: RefCell<Vec<&'static str>>,
}

impl<'a> Node<'a> {
    /// The members of an object with set keys.
    pub fn fields(&self) -> Fields<'a> {
        Fields { node: self.clone(), members: self.members(), asked: RefCell::default() }
    }
}

impl<'a> Fields<'a> {
    /// Lays another object's members over these, key by key.
    pub fn overlay(&mut self, other: &Node<'a>) {
        self.members.extend(other.members());
    }

    pub fn get(&self, key: &'static str) -> Option<&Node<'a>> {
        self.asked.borrow_mut().push(key);
        self.members.iter().rev().find(|(name, _)| *name == key).map(|(_, node)| node)
    }

    pub fn need(&self, key: &'static str) -> Option<&Node<'a>> {
        let member = self.get(key);
        if member.is_none() && self.node.value.as_object().is_some() {
            self.node.report(format!("the key \"{key}\" is missing"));
        }
        member
    }

    /// Reports a key that is known but has no meaning here.
    pub fn refuse(&self, key: &'static str, cause: &str) {
        if let Some(member) = self.get(key) {
            member.report(cause);
        }
    }

    /// Refuses each of these keys that nothing has asked for.
    pub fn refuse_rest(&self, keys: &[&'static str], cause: &str) {
        let unasked: Vec<_> =
            keys.iter().filter(|key| !self.asked.borrow().contains(key)).collect();
        let given = |key: &&&str| self.members.iter().any(|(name, _)| name == *key);
        unasked.into_iter().filter(given).for_each(|key| self.refuse(key, cause));
    }

    /// Whether some key is unknown, given those still to be read; it may explain a missing one.
    pub fn has_strays(&self, to_come: &[&str]) -> bool {
        let asked = self.asked.borrow();
        self.members.iter().any(|(key, _)| !asked.contains(key) && !to_come.contains(key))
    }

    /// Gives up on the keys not yet read, when a fault leaves unclear which of them belong.
    pub fn abandon(&self, known: &[&'static str]) {
        self.asked.borrow_mut().extend(known);
    }

    pub fn int(&self, key: &'static str, range: Range) -> i32 {
        self.need(key).map_or(*range.start(), |node| node.int(range))
    }

    pub fn int_or(&self, key: &'static str, range: Range, default: i32) -> i32 {
        self.get(key).map_or(default, |node| node.int(range))
    }

    pub fn flag(&self, key: &'static str) -> bool {
        self.get(key).is_some_and(Node::flag)
    }

    pub fn word<T: Named>(&self, key: &'static str) -> Option<T> {
        self.get(key)?.word()
    }

    /// The items of a list, which may be left out only if it may be empty.
    pub fn items(&self, key: &'static str, length: RangeInclusive<usize>) -> Vec<Node<'a>> {
        let list = if length.contains(&0) { self.get(key) } else { self.need(key) };
        list.map(|list| list.items(length)).unwrap_or_default()
    }
}

impl Drop for Fields<'_> {
    fn drop(&mut self) {
        let asked = self.asked.borrow();
        for (key, member) in self.members.iter().filter(|(key, _)| !asked.contains(key)) {
            member.report_with(|| unknown("key", key, asked.iter().copied()));
        }
    }
}
