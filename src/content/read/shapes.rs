//! The shape of the files, as the reader itself expects them. The schemas are written from it.
//!
//! A place is a path with its own names left out, such as `cards.*.cost` or `effect.if`. A key that
//! no built-in entry has is given a probe, so that the reader says what it would have read it as.

use std::collections::{BTreeMap, BTreeSet};

/// Keys whose objects are alike wherever they stand, with the name of that shape.
const SHARED: [(&str, &str); 12] = [
    ("effects", "effect"),
    ("if", "condition"),
    ("per", "per"),
    ("intents", "intent"),
    ("phaseTwo", "intent"),
    ("and", "intent"),
    ("escaped", "intent"),
    ("deeds", "action"),
    ("killed", "action"),
    ("unlock", "unlock"),
    ("needs", "unlock"),
    ("awakens", "awakening"),
];
/// Every key that some action has.
pub const ACTION_KEYS: &[&str] = &[
    "value",
    "per",
    "every",
    "max",
    "target",
    "turns",
    "times",
    "shape",
    "family",
    "card",
    "enemy",
    "imp",
    "relic",
    "talisman",
    "encounter",
    "status",
    "counter",
];
/// The shapes that hold an action's keys, which depend on its verb.
const ACTING: [&str; 3] = ["effect", "intent", "action"];

/// What a value is read as.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Expect {
    Int(i32, i32),
    /// A number, or one for each level.
    Levels,
    Flag,
    String,
    Words(Vec<String>),
    /// Of an entry in this table.
    Id(&'static str),
    /// Words for players, of at most this many letters.
    Text(usize),
    List(usize, usize),
    /// With the author's own keys.
    Map,
    /// With the keys of this shape.
    Object(String),
}

#[derive(Default)]
pub struct Shape {
    /// Each with how many objects needed it.
    keys: BTreeMap<&'static str, usize>,
    objects: usize,
    required: BTreeSet<&'static str>,
}

#[derive(Default)]
pub struct Shapes {
    values: BTreeMap<String, BTreeSet<Expect>>,
    shapes: BTreeMap<String, Shape>,
    /// The one key that is being probed, with its shape.
    probe: Option<(String, &'static str)>,
}

impl Shapes {
    /// `read` reads the built-in files once.
    pub(super) fn discover(read: impl Fn(Shapes) -> Shapes) -> Shapes {
        let mut found = read(Shapes::default());
        for shape in found.shapes.values_mut() {
            let always = shape.keys.iter().filter(|(_, needed)| **needed >= shape.objects);
            shape.required = always.map(|(key, _)| *key).collect();
        }
        let mut tried = BTreeSet::new();
        while let Some(probe) = found.untyped().into_iter().find(|key| tried.insert(key.clone())) {
            found = read(Shapes { probe: Some(probe), ..found });
        }
        found
    }

    fn untyped(&self) -> Vec<(String, &'static str)> {
        let keys =
            self.shapes.iter().flat_map(|(name, it)| it.keys.keys().map(move |key| (name, *key)));
        let untyped =
            keys.filter(|(name, key)| !self.values.contains_key(&Self::member(name, key)));
        untyped.map(|(name, key)| (name.clone(), key)).collect()
    }

    /// The place of a shape's key.
    pub fn member(shape: &str, key: &str) -> String {
        let is_of_action = ACTING.contains(&shape) && ACTION_KEYS.contains(&key);
        format!("{}.{key}", if is_of_action { "action" } else { shape })
    }

    /// The shape of an object at a place.
    fn shape_at(place: &str) -> String {
        let bare = place.trim_end_matches("[]");
        let (owner, key) = bare.rsplit_once('.').unwrap_or(("", bare));
        match SHARED.iter().find(|(shared, _)| *shared == key) {
            Some((_, name)) => name.to_string(),
            None if owner.ends_with("-file") => key.into(),
            None => bare.into(),
        }
    }

    /// Nothing for a language's files, whose keys are those of texts.
    pub(super) fn place(&self, file: &str, path: &str) -> Option<String> {
        let kind = file.strip_prefix("data/")?.split(['/', '.']).next()?;
        let mut place = format!("{kind}-file");
        for step in path.split('.').filter(|step| !step.is_empty()) {
            let is_map = self.at(&place).any(|expect| *expect == Expect::Map);
            let key = if is_map { "*" } else { step.split('[').next()? };
            place = Self::member(&Self::shape_at(&place), key)
                + &"[]".repeat(step.matches('[').count());
        }
        (kind != "languages").then_some(place)
    }

    pub(super) fn expect(&mut self, place: &str, what: Expect) {
        self.values.entry(place.into()).or_default().insert(what);
    }

    /// Notes an object with set keys, and returns the key to probe in it, if any.
    pub(super) fn open_object(&mut self, place: &str) -> Option<&'static str> {
        let name = Self::shape_at(place);
        self.expect(place, Expect::Object(name.clone()));
        let shape = self.shapes.entry(name.clone()).or_default();
        shape.objects += 1;
        if ACTING.contains(&name.as_str()) {
            ACTION_KEYS.iter().for_each(|key| _ = shape.keys.entry(key).or_default());
        }
        self.probe.as_ref().filter(|(probed, _)| *probed == name).map(|(_, key)| *key)
    }

    pub(super) fn ask(&mut self, place: &str, key: &'static str) {
        self.shapes.entry(Self::shape_at(place)).or_default().keys.entry(key).or_default();
    }

    pub(super) fn need(&mut self, place: &str, key: &'static str) {
        *self.shapes.entry(Self::shape_at(place)).or_default().keys.entry(key).or_default() += 1;
    }

    /// All that a value at this place is ever read as.
    pub fn at(&self, place: &str) -> impl Iterator<Item = &Expect> + Clone {
        self.values.get(place).into_iter().flatten()
    }

    /// The place of the members of a map.
    pub fn within(place: &str) -> String {
        Self::member(&Self::shape_at(place), "*")
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.shapes.keys().map(String::as_str)
    }

    /// A shape's keys, each with whether it is required.
    pub fn keys(&self, shape: &str) -> impl Iterator<Item = (&'static str, bool)> {
        let shape = self.shapes.get(shape).into_iter();
        shape.flat_map(|shape| shape.keys.keys().map(|key| (*key, shape.required.contains(key))))
    }
}
