//! Player text in each language.

use super::Lang;

include!(concat!(env!("OUT_DIR"), "/string_keys.rs"));

/// A text in English, and in whichever other languages have it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub en: String,
    translations: Vec<(Lang, String)>,
}

impl Text {
    /// The same words in every language.
    pub fn plain(words: impl Into<String>) -> Text {
        Text { en: words.into(), translations: Vec::new() }
    }

    /// The words in this language, or else in English.
    pub fn get(&self, lang: Lang) -> &str {
        self.resolve(lang).1
    }

    /// Like [`Text::get`], with the language that the words are in, whose plurals they follow.
    pub fn resolve(&self, lang: Lang) -> (Lang, &str) {
        let own = self.translations.iter().find(|(each, _)| *each == lang);
        own.map_or((Lang::ENGLISH, &self.en), |(_, words)| (lang, words))
    }

    /// Whether the text is written in this language, and does not only fall back.
    pub fn has(&self, lang: Lang) -> bool {
        self.resolve(lang).0 == lang
    }

    /// Each language that it is written in, with the words; English comes first.
    pub fn iter(&self) -> impl Iterator<Item = (Lang, &str)> {
        let others = self.translations.iter().map(|(lang, words)| (*lang, words.as_str()));
        [(Lang::ENGLISH, self.en.as_str())].into_iter().chain(others)
    }

    pub fn set(&mut self, lang: Lang, words: String) {
        if lang == Lang::ENGLISH {
            self.en = words;
        } else {
            self.translations.retain(|(each, _)| *each != lang);
            self.translations.reserve_exact(1);
            self.translations.push((lang, words));
        }
    }

    /// The text with each language's words changed.
    pub fn map(&self, change: impl Fn(Lang, &str) -> String) -> Text {
        let others = self.translations.iter().map(|(lang, words)| (*lang, change(*lang, words)));
        Text { en: change(Lang::ENGLISH, &self.en), translations: others.collect() }
    }
}
