//! Language tags, and the languages that the content has.

use ab_glyph::FontArc;
use std::fmt;
use std::sync::Arc;
use unic_langid::LanguageIdentifier;

/// A language's tag, such as `ko` or `pt-BR`. It is no index into the content, so a saved choice
/// outlasts the pack that brought the language.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lang([u8; 16]);

impl Lang {
    /// The language of every text that lacks the one asked for.
    pub const ENGLISH: Lang = Lang(*b"en\0\0\0\0\0\0\0\0\0\0\0\0\0\0");

    /// Any well-formed tag, loaded or not; `PT_br` gives `pt-BR`.
    pub fn from_tag(tag: &str) -> Option<Lang> {
        let id: LanguageIdentifier = tag.parse().ok()?;
        // The standard also allows longer ones, which would let `french` pass for a tag.
        let tag = (id.language.as_str().len() <= 3).then(|| id.to_string())?;
        let mut bytes = [0; 16];
        bytes.get_mut(..tag.len())?.copy_from_slice(tag.as_bytes());
        Some(Lang(bytes))
    }

    pub fn tag(&self) -> &str {
        str::from_utf8(&self.0).expect("a tag is ASCII").trim_end_matches('\0')
    }

    #[cfg(test)]
    pub fn of(tag: &str) -> Lang {
        Lang::from_tag(tag).unwrap()
    }
}

impl fmt::Debug for Lang {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.tag())
    }
}

/// The fonts to try, in order, for a letter that the game's own font lacks.
#[derive(Clone, Debug, Default)]
pub struct Fonts {
    pub faces: Arc<[FontArc]>,
    /// Differs between lists, and when a file has changed, so that no stale letter is drawn.
    pub stamp: u64,
}

/// A language that the player can choose.
#[derive(Clone, Debug)]
pub struct Language {
    pub lang: Lang,
    /// What it calls itself.
    pub name: String,
    /// Other tags that it answers to, such as `zh-TW` for `zh-Hant`.
    pub locales: Vec<Lang>,
    /// Its own fonts and then the other languages', as two may draw one letter differently.
    pub fonts: Fonts,
    /// How many texts it has.
    pub texts: usize,
    /// How many more it has that are not shown, as their English has changed since.
    pub outdated: usize,
}

/// Every language that is loaded: English, and then the others by tag.
#[derive(Clone, Debug)]
pub struct Languages(pub Vec<Language>);

impl Languages {
    #[cfg(test)]
    pub fn langs(&self) -> impl Iterator<Item = Lang> + Clone {
        self.0.iter().map(|language| language.lang)
    }

    /// This language, or English if it is not loaded.
    pub fn get(&self, lang: Lang) -> &Language {
        self.0.iter().find(|language| language.lang == lang).unwrap_or(&self.0[0])
    }

    /// The closest language to a tag or a system's locale, such as `pt` for `pt_BR.UTF-8`.
    pub fn closest(&self, locale: &str) -> Option<Lang> {
        let tag = locale.split(['.', '@', ':']).next().unwrap_or_default();
        // A part of one letter starts the extensions, which say nothing about the language.
        let wanted = tag.split(['-', '_']).take_while(|part| part.len() > 1);
        let primary = wanted.clone().next()?;
        let closeness = |known: &Lang| {
            let mut parts = known.tag().split('-');
            parts.next().filter(|first| first.eq_ignore_ascii_case(primary))?;
            Some(parts.fold((0, 0), |(shared, surplus), part| {
                match wanted.clone().any(|each| each.eq_ignore_ascii_case(part)) {
                    true => (shared + 1, surplus),
                    false => (shared, surplus - 1),
                }
            }))
        };
        let rated = self.0.iter().rev().filter_map(|language| {
            let own = closeness(&language.lang);
            let best = language.locales.iter().map(closeness).fold(own, Option::max)?;
            Some(((best, own), language.lang))
        });
        rated.max_by_key(|(rating, _)| *rating).map(|(_, lang)| lang)
    }

    /// The language for a tag that the player typed, or what to type instead.
    pub fn choose(&self, tag: &str) -> Result<Lang, String> {
        let tags = || Vec::from_iter(self.0.iter().map(|language| language.lang.tag()));
        self.closest(tag).ok_or_else(|| format!("choose one of {}", tags().join(", ")))
    }
}
