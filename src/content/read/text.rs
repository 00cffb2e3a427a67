//! Names, descriptions, interface strings, and a pack's translations of them.

use super::Reader;
use super::fields::Fields;
use super::node::Node;
use crate::content::problem::unknown;
use crate::content::template::Numbers;
use crate::content::{Lang, Language, Languages, Str, Text, placeholder};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

const MAX_NAME_LENGTH: usize = 60;
const MAX_TEXT_LENGTH: usize = 2000;

/// A pack's replacements for entries' text, by key path, such as `cards.sword.name`.
#[derive(Default)]
pub struct Translations<'a> {
    by_path: BTreeMap<&'a str, Node<'a>>,
    /// Every path that text was read from, to tell which replacements found nothing.
    paths_read: RefCell<BTreeSet<String>>,
}

impl<'a> Translations<'a> {
    pub fn new(file: &Node<'a>) -> Self {
        Self { by_path: file.members().into_iter().collect(), ..Self::default() }
    }

    fn of(&self, original: &Node) -> Option<&Node<'a>> {
        if !self.by_path.is_empty() {
            self.paths_read.borrow_mut().insert(original.path.clone());
        }
        self.by_path.get(original.path.as_str())
    }

    pub fn report_unused(&self) {
        let read = self.paths_read.borrow();
        for (path, node) in self.by_path.iter().filter(|(path, _)| !read.contains(**path)) {
            node.report_with(|| unknown("text", path, read.iter().map(String::as_str)));
        }
    }
}

impl Reader<'_> {
    pub fn name(&self, fields: &Fields) -> Text {
        fields.need("name").map(|node| self.name_at(node)).unwrap_or_default()
    }

    pub fn name_at(&self, node: &Node) -> Text {
        self.text(node, &|node, name| {
            let fits = name.chars().count() <= MAX_NAME_LENGTH && !name.contains('\n');
            node.require(fits, &format!("a name is one line of {MAX_NAME_LENGTH} letters at most"));
            node.require(!name.trim().is_empty(), "the name is empty");
        })
    }

    /// A `desc` with its placeholders checked, and left in for the level to fill.
    pub fn template(&self, fields: &Fields, numbers: &Numbers) -> Text {
        let known: Vec<_> = numbers.names().collect();
        let check = |node: &Node, text: &str| check_placeholders(node, text, &known);
        fields.get("desc").map(|node| self.text(node, &check)).unwrap_or_default()
    }

    /// The `desc` of something that has no levels, with its placeholders filled.
    pub fn desc(&self, fields: &Fields, numbers: &Numbers) -> Text {
        numbers.fill_text(&self.template(fields, numbers))
    }

    /// Interface text in the order of `Str`; a pack's comes later and replaces it by language.
    pub fn strings(&self) -> Vec<Text> {
        let index: BTreeMap<_, _> = Str::NAMES.iter().copied().zip(0..).collect();
        let mut strings = vec![Text::default(); Str::NAMES.len()];
        for (key, node) in self.sources.strings.iter().flat_map(Node::members) {
            let Some(&index) = index.get(key) else {
                node.report_with(|| unknown("interface string", key, Str::NAMES.iter().copied()));
                continue;
            };
            let original = strings[index].clone();
            let known: Vec<_> = placeholder::names(&original.en).collect();
            overwrite(&mut strings[index], &node, &|node, text| {
                if original != Text::default() {
                    check_placeholders(node, text, &known);
                }
            });
        }
        strings
    }

    pub fn languages(&self) -> Languages {
        let names = &self.strings()[Str::VillageOwnLanguage as usize];
        let language = |(lang, name): (Lang, &str)| Language {
            lang,
            name: name.into(),
            locales: Vec::new(),
            fonts: Default::default(),
            texts: 0,
            outdated: 0,
        };
        Languages(names.iter().map(language).collect())
    }

    fn text(&self, node: &Node, check: &dyn Fn(&Node, &str)) -> Text {
        let mut text = Text::default();
        overwrite(&mut text, node, check);
        if text.en.is_empty() {
            text.en = text.iter().last().unwrap_or((Lang::ENGLISH, "")).1.into();
        }
        if let Some(translation) = self.sources.translations.of(node) {
            overwrite(&mut text, translation, check);
        }
        text
    }
}

/// Sets the languages that a value gives: all of them, if it is a plain string.
fn overwrite(text: &mut Text, node: &Node, check: &dyn Fn(&Node, &str)) {
    let read = |node: &Node| {
        // Pasted text brings these, and lines would not wrap at them.
        let words = node.string()?.replace(['\t', '\u{a0}'], " ").replace("\r\n", "\n");
        let short = words.chars().count() <= MAX_TEXT_LENGTH;
        node.require(short, &format!("the text is over {MAX_TEXT_LENGTH} letters")).then_some(())?;
        let printable = !words.contains(|c: char| c.is_control() && c != '\n');
        node.require(printable, "the text holds a control character");
        check(node, &words);
        Some(words)
    };
    match node.value.as_object() {
        None => {
            let words = read(node).unwrap_or_default();
            *text = Text::plain(words);
        }
        Some([]) => node.expected("text for \"en\" or \"ko\""),
        Some(_) => {
            let languages = node.fields();
            for (lang, tag) in ["en", "ko"].map(|tag| (Lang::from_tag(tag).unwrap(), tag)) {
                if let Some(words) = languages.get(tag).and_then(read) {
                    text.set(lang, words);
                }
            }
        }
    }
}

fn check_placeholders(node: &Node, text: &str, known: &[&str]) {
    for fault in placeholder::faults(text, Lang::ENGLISH, known) {
        node.report(fault);
    }
}
