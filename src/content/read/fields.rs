//! An object with set keys. Any key that is never asked for is reported, so no typo slips by.

use super::node::{Node, Range};
use crate::content::Named;
use crate::content::json::Value;
use crate::content::problem::unknown;
use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

/// At the top of a file it tells an editor where the schema is, and means nothing to the game.
const SCHEMA_KEY: &str = "$schema";

pub struct Fields<'a> {
    pub node: Node<'a>,
    members: Vec<(&'a str, Node<'a>)>,
    asked: RefCell<Vec<&'static str>>,
}

impl<'a> Node<'a> {
    /// The members of an object with set keys.
    pub fn fields(&self) -> Fields<'a> {
        static PROBE: LazyLock<Value> = LazyLock::new(|| Value::list([Value::default()]));
        let mut members = self.any_members();
        members.retain(|(key, _)| *key != SCHEMA_KEY || !self.path.is_empty());
        let probe = self.watch(|shapes, place| shapes.open_object(place)).flatten();
        members.extend(probe.map(|key| (key, self.member(key, &PROBE))));
        Fields { node: self.clone(), members, asked: RefCell::default() }
    }
}

impl<'a> Fields<'a> {
    /// Lays another object's members over these, key by key.
    pub fn overlay(&mut self, other: &Node<'a>) {
        self.members.extend(other.any_members().into_iter().filter(|(key, _)| *key != SCHEMA_KEY));
    }

    pub fn get(&self, key: &'static str) -> Option<&Node<'a>> {
        self.node.watch(|shapes, place| shapes.ask(place, key));
        self.find(key)
    }

    fn find(&self, key: &'static str) -> Option<&Node<'a>> {
        self.asked.borrow_mut().push(key);
        self.members.iter().rev().find(|(name, _)| *name == key).map(|(_, node)| node)
    }

    pub fn need(&self, key: &'static str) -> Option<&Node<'a>> {
        let member = self.get(key);
        self.node.watch(|shapes, place| shapes.need(place, key));
        if member.is_none() && self.node.value.as_object().is_some() {
            self.node.report(format!("the key \"{key}\" is missing"));
        }
        member
    }

    /// Reports a key that is known but has no meaning here.
    pub fn refuse(&self, key: &'static str, cause: &str) {
        if let Some(member) = self.find(key) {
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
