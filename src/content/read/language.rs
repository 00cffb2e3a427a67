//! The folders in `languages/`: which there are, what each calls itself, and its fonts.

use super::Reader;
use super::node::{Node, ProblemLog};
use super::translations::Translations;
use super::words::Form;
use crate::content::folder::is_font;
use crate::content::{Fonts, Lang, Language, Languages, Problem, Str, Text};
use ab_glyph::{Font, FontArc};
use rustc_hash::FxBuildHasher;
use std::collections::BTreeSet;
use std::hash::BuildHasher;

pub const FOLDER: &str = "languages";
/// The file in a language's folder that describes it; every other JSON file there holds texts.
pub const MANIFEST: &str = "language.json";

/// What a file below `languages/` is.
pub enum LanguageFile {
    Json,
    Font,
}

/// The language and kind of a file, or why it is neither; `None` if it lies outside `languages/`.
pub fn place_of(name: &str) -> Option<Result<(Lang, LanguageFile), String>> {
    let (_, rest) = name.split_once('/').filter(|(top, _)| top.eq_ignore_ascii_case(FOLDER))?;
    let Some((tag, file)) = rest.split_once('/') else {
        return Some(Err(format!("this must lie in a language's folder, such as {FOLDER}/fr/")));
    };
    let Some(lang) = Lang::from_tag(tag) else {
        return Some(Err(format!("\"{tag}\" is not a language tag such as fr, pt-BR or zh-Hant")));
    };
    Some(if is_font(file) {
        Ok((lang, LanguageFile::Font))
    } else if file.to_lowercase().ends_with(".json") {
        Ok((lang, LanguageFile::Json))
    } else {
        Err("a language's folder holds .json texts and .ttf, .otf or .ttc fonts".into())
    })
}

impl<'a> Translations<'a> {
    /// Adds a JSON file below `languages/`.
    pub fn add_language_file(&mut self, name: &str, root: Node<'a>) {
        let Some(Ok((lang, _))) = place_of(name) else { return };
        let manifests = self.folders.entry(lang).or_default();
        if name.rsplit('/').next().is_some_and(|file| file.eq_ignore_ascii_case(MANIFEST)) {
            manifests.push(root);
        } else {
            self.add(&root, Some(lang));
        }
    }
}

/// A font in a language's folder.
pub struct FontFile {
    lang: Lang,
    face: FontArc,
    hash: u64,
}

impl FontFile {
    pub fn read(lang: Lang, shown: &str, bytes: &[u8], log: &ProblemLog) -> Option<FontFile> {
        let face = parse_font(bytes).map_err(|cause| log.add(|| Problem::in_file(shown, cause)));
        Some(FontFile { lang, face: face.ok()?, hash: FxBuildHasher.hash_one(bytes) })
    }
}

fn parse_font(bytes: &[u8]) -> Result<FontArc, &'static str> {
    if bytes.starts_with(b"wOF") {
        return Err("this is a WOFF web font; use the TrueType or OpenType file of it");
    }
    let font = FontArc::try_from_vec(bytes.into())
        .map_err(|_| "this is not a TrueType or OpenType font, or it is cut short")?;
    if font.height_unscaled() <= 0.0 {
        return Err("the font is damaged: its lines have no height");
    }
    let draws = font.codepoint_ids().take(500).any(|(id, _)| font.outline(id).is_some());
    let cause = "the font has no outlines to draw: it is cut short, or holds only bitmaps";
    if draws { Ok(font) } else { Err(cause) }
}

impl Reader<'_> {
    /// Every language that has a folder or a text, so all the texts must have been read.
    /// The interface string that names the language is set to what each calls itself.
    pub fn languages(&self, fonts: &[FontFile], strings: &mut [Text]) -> Languages {
        let Translations { folders, coverage, .. } = &self.sources.translations;
        let (coverage, names) = (coverage.borrow(), &mut strings[Str::VillageOwnLanguage as usize]);
        let mut others = BTreeSet::from_iter(folders.keys().chain(coverage.keys()).copied());
        others.extend(fonts.iter().map(|font| font.lang));
        others.remove(&Lang::ENGLISH);
        let language = |lang: Lang| {
            let (mut name, mut locales) = (None, Vec::new());
            for manifest in folders.get(&lang).into_iter().flatten().map(Node::fields) {
                name = manifest.get("name").and_then(|node| Form::Name.read(node, lang)).or(name);
                locales.extend(manifest.items("locales", 0..=100).iter().filter_map(locale));
            }
            if !names.has(lang) {
                names.set(lang, name.unwrap_or_else(|| lang.tag().into()));
            }
            let covered = coverage.get(&lang).copied().unwrap_or_default();
            let (name, fonts) = (names.get(lang).into(), fonts_for(lang, fonts));
            Language {
                lang,
                name,
                locales,
                fonts,
                texts: covered.texts,
                outdated: covered.outdated,
            }
        };
        Languages([Lang::ENGLISH].into_iter().chain(others).map(language).collect())
    }
}

fn locale(node: &Node) -> Option<Lang> {
    let lang = Lang::from_tag(node.string()?);
    node.require(lang.is_some(), "this is not a language tag such as zh-TW");
    lang
}

fn fonts_for(lang: Lang, fonts: &[FontFile]) -> Fonts {
    let mut order = Vec::from_iter(fonts);
    order.sort_by_key(|font| font.lang != lang);
    let stamp = order.iter().fold(0, |stamp, font| FxBuildHasher.hash_one((stamp, font.hash)));
    Fonts { faces: order.iter().map(|font| font.face.clone()).collect(), stamp }
}
