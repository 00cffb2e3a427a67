//! What `translations.json` and the language folders say about each text, by its key.

use super::node::Node;
use super::words::{Form, words};
use crate::content::json::Json;
use crate::content::{Lang, Str, Text};
use rustc_hash::FxHashMap;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

/// One file's word on one text.
pub struct Change<'a> {
    pub node: Node<'a>,
    /// The language of the folder that it is in. Outside one, the value names its languages.
    pub lang: Option<Lang>,
    pub is_used: Cell<bool>,
}

/// A value in a language's folder: plain text, or the object that `wickbound translate` writes.
#[derive(Default)]
pub struct Translation {
    /// `None` until it is translated.
    pub words: Option<String>,
    /// What it was translated from.
    pub english: Option<String>,
    /// A translation of earlier English, kept for the translator.
    pub outdated: Option<String>,
}

impl<'a> Change<'a> {
    pub fn new(node: Node<'a>, lang: Option<Lang>) -> Self {
        Self { node, lang, is_used: Cell::new(false) }
    }

    /// Packs count in their order, and within one, a language's folder has the last word.
    pub fn order(&self) -> (usize, bool) {
        (self.node.layer(), self.lang.is_some())
    }

    pub fn translation(&self) -> Translation {
        let written = |node: &Node| {
            let given = (node.value.kind != Json::Null).then(|| words(node))?;
            given.filter(|words| !words.trim().is_empty())
        };
        if self.node.value.as_object().is_none() {
            return Translation { words: written(&self.node), ..Translation::default() };
        }
        let fields = self.node.fields();
        Translation {
            words: fields.need("text").and_then(written),
            english: fields.get("english").and_then(words),
            outdated: fields.get("outdated").and_then(written),
        }
    }
}

/// A text with its placeholders still in it.
#[derive(Clone)]
pub struct Row {
    pub text: Text,
    /// Translations that are not shown, as they were made from other English.
    pub outdated: Vec<(Lang, String)>,
}

impl Row {
    /// Takes a text from a language's folder. Unless `is_strict`, one that does not fit is passed over.
    pub fn translate(&mut self, change: &Change, lang: Lang, form: Form, is_strict: bool) {
        let given = change.translation();
        let is_current = given.english.is_none_or(|english| english.trim() == self.text.en.trim());
        let (words, outdated) = match given.words {
            Some(words) if !is_current => (None, Some(words)),
            words => (words, given.outdated),
        };
        self.outdated.extend(outdated.map(|words| (lang, words)));
        let Some(words) = words else { return };
        let faults = form.translation_faults(&words, lang, &self.text.en);
        if is_strict || faults.is_empty() {
            faults.into_iter().for_each(|fault| change.node.report(fault));
            self.text.set(lang, words);
            self.outdated.retain(|(each, _)| *each != lang);
        }
    }
}

/// How much of the content a language has.
#[derive(Clone, Copy, Default)]
pub struct Coverage {
    pub texts: usize,
    pub outdated: usize,
}

#[derive(Default)]
pub struct Translations<'a> {
    pub by_key: FxHashMap<&'a str, Vec<Change<'a>>>,
    /// The languages that have a folder, each with its `language.json` from every pack.
    pub folders: BTreeMap<Lang, Vec<Node<'a>>>,
    /// Whether the entries are an earlier release's, which today's translations may not fit.
    pub of_other_content: bool,
    /// Of every language that some text is written in.
    pub coverage: RefCell<BTreeMap<Lang, Coverage>>,
    /// Every text that was read, by key; kept only when `Some`.
    pub rows: RefCell<Option<Vec<(String, Row)>>>,
    /// The keys that were read, to suggest for a misspelt one in a pack.
    pub keys: RefCell<Option<Vec<String>>>,
}

impl<'a> Translations<'a> {
    /// Adds a file of texts by key, from this language's folder or from outside any.
    pub fn add(&mut self, file: &Node<'a>, lang: Option<Lang>) {
        if file.layer() > 0 {
            self.keys.get_mut().get_or_insert_default();
        }
        let members = file.members();
        self.by_key.reserve(members.len());
        for (key, node) in members {
            let changes = self.by_key.entry(key).or_insert_with(|| Vec::with_capacity(1));
            changes.push(Change::new(node, lang));
            changes.sort_by_key(Change::order);
        }
    }

    /// The changes to make to the text with this key, in order.
    pub fn of(&self, key: &str) -> &[Change<'a>] {
        let changes = self.by_key.get(key).map_or(&[][..], Vec::as_slice);
        changes.iter().for_each(|change| change.is_used.set(true));
        changes
    }

    /// Takes note of a text that has been read.
    pub fn note(&self, key: &str, row: &Row) {
        self.keys.borrow_mut().iter_mut().for_each(|keys| keys.push(key.into()));
        // A language's name is given in its manifest.
        if row.text.en.is_empty() || key == Str::NAMES[Str::VillageOwnLanguage as usize] {
            return;
        }
        let mut coverage = self.coverage.borrow_mut();
        row.text.iter().for_each(|(lang, _)| coverage.entry(lang).or_default().texts += 1);
        for (lang, _) in row.outdated.iter().filter(|(lang, _)| !row.text.has(*lang)) {
            coverage.entry(*lang).or_default().outdated += 1;
        }
        self.rows.borrow_mut().iter_mut().for_each(|rows| rows.push((key.into(), row.clone())));
    }
}
