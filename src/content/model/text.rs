//! Player text in each language.

use super::named;

include!(concat!(env!("OUT_DIR"), "/string_keys.rs"));

named! {
    Lang {
        En = "en",
        Ko = "ko",
    }
}

/// One string for each language; a plain string in a file fills them all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub en: String,
    pub ko: String,
}

impl Text {
    pub fn get(&self, lang: Lang) -> &str {
        match lang {
            Lang::En => &self.en,
            Lang::Ko => &self.ko,
        }
    }
}
