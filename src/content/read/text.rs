//! Names, descriptions and interface strings, with their translations laid over them.

use super::fields::Fields;
use super::node::Node;
use super::translations::{Change, Row};
use super::words::Form;
use super::{Expect, Reader};
use crate::content::problem::unknown;
use crate::content::template::Numbers;
use crate::content::{Lang, Str, Text, placeholder, plural};
use rustc_hash::FxHashMap;

impl Reader<'_> {
    pub fn name(&self, fields: &Fields) -> Text {
        fields.need("name").map(|node| self.name_at(node)).unwrap_or_default()
    }

    pub fn name_at(&self, node: &Node) -> Text {
        self.entry_text(node, Form::Name)
    }

    /// A `desc` with its placeholders checked, and left in for the level to fill.
    pub fn template(&self, fields: &Fields, numbers: &Numbers) -> Text {
        let known: Vec<_> = numbers.names().collect();
        let desc = fields.get("desc");
        desc.map(|node| self.entry_text(node, Form::Template(&known))).unwrap_or_default()
    }

    /// The `desc` of something that has no levels, with its placeholders filled.
    pub fn desc(&self, fields: &Fields, numbers: &Numbers) -> Text {
        numbers.fill_text(&self.template(fields, numbers))
    }

    /// Interface text in the order of `Str`.
    pub fn strings(&self) -> Vec<Text> {
        let index: FxHashMap<_, _> = Str::NAMES.iter().copied().zip(0..).collect();
        let mut given = vec![Vec::new(); Str::NAMES.len()];
        for (key, node) in self.sources.strings.iter().flat_map(Node::members) {
            match index.get(key) {
                Some(&index) => given[index].push(node),
                None => node
                    .report_with(|| unknown("interface string", key, Str::NAMES.iter().copied())),
            }
        }
        given.iter().map(|nodes| self.string(nodes)).collect()
    }

    /// The first of these is the game's own, whose placeholders are the ones that the code fills.
    fn string(&self, nodes: &[Node]) -> Text {
        let Some((original, later)) = nodes.split_first() else { return Text::default() };
        let english = original.value.get("en").unwrap_or(original.value).as_str();
        let known = Vec::from_iter(placeholder::names(english.unwrap_or_default()));
        let later = Vec::from_iter(later.iter().map(|node| Change::new(node.clone(), None)));
        let mut changes = Vec::from_iter(&later);
        changes.extend(self.sources.translations.of(&original.path));
        changes.sort_by_key(|change| change.order());
        self.text(original, Form::Template(&known), changes, false)
    }

    fn entry_text(&self, node: &Node, form: Form) -> Text {
        let translations = &self.sources.translations;
        self.text(node, form, translations.of(&node.path), translations.of_other_content)
    }

    /// The text at `node` with each change made to it. With `is_frozen`, they were written for
    /// a later release's text.
    fn text<'c>(
        &self,
        node: &Node,
        form: Form,
        changes: impl IntoIterator<Item = &'c Change<'c>>,
        is_frozen: bool,
    ) -> Text {
        let mut row = Row { text: self.original(node, form), outdated: Vec::new() };
        let inline = Vec::from_iter(row.text.iter().skip(1).map(|(lang, _)| lang));
        for change in changes {
            let is_replaced = change.node.layer() < node.layer();
            match change.lang {
                None if is_replaced => {}
                None => self.overwrite(&mut row.text, &change.node, form),
                Some(lang) if !is_replaced && !is_frozen => row.translate(change, lang, form, true),
                // An entry that is copied to change its numbers keeps the translations of its words.
                Some(lang)
                    if !inline.contains(&lang) && (is_frozen || self.was_same(node, change)) =>
                {
                    row.translate(change, lang, form, false);
                }
                Some(_) => {}
            }
        }
        self.sources.translations.note(&node.path, &row);
        row.text
    }

    /// Whether the text that this change was written for said the same as the one at `node`.
    fn was_same(&self, node: &Node, change: &Change) -> bool {
        let earlier = self.sources.replaced(&node.path);
        let written_for = earlier.filter(|old| old.layer() <= change.node.layer()).last();
        written_for.is_some_and(|old| old.value == node.value)
    }

    /// A text that has no English takes its first language's words for it.
    fn original(&self, node: &Node, form: Form) -> Text {
        let mut given = Text::default();
        self.overwrite(&mut given, node, form);
        if node.value.as_object().is_none() {
            return given;
        }
        let written = || given.iter().filter(|(_, words)| !words.is_empty());
        let mut text = Text::plain(written().next().map_or("", |(_, words)| words));
        written().for_each(|(lang, words)| text.set(lang, words.into()));
        text
    }

    /// Sets the languages that a value gives: all of them, if it is a plain string.
    fn overwrite(&self, text: &mut Text, node: &Node, form: Form) {
        node.expect(|| Expect::Text(form.longest()));
        match node.value.as_object() {
            None => *text = Text::plain(form.read(node, Lang::ENGLISH).unwrap_or_default()),
            Some([]) => node.expected("text for \"en\" or another language"),
            Some(_) => {
                for (tag, node) in node.members() {
                    let Some(lang) = self.inline_language(tag, &node) else { continue };
                    text.set(lang, form.read(&node, lang).unwrap_or_default());
                }
            }
        }
    }

    /// Any language of CLDR's list or with a folder, so that `kr` or `jp` is caught as a slip.
    fn inline_language(&self, tag: &str, node: &Node) -> Option<Lang> {
        let folders = &self.sources.translations.folders;
        let has_folder = |lang: &Lang| folders.contains_key(lang) || *lang == Lang::ENGLISH;
        let lang = Lang::from_tag(tag).filter(|lang| has_folder(lang) || plural::is_listed(*lang));
        if lang.is_none() {
            let known = folders.keys().map(Lang::tag).chain([Lang::ENGLISH.tag()]);
            node.report_with(|| unknown("language", tag, known));
        }
        lang
    }
}
