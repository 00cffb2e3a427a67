//! `wickbound translate`: writes the files that a translator starts from.

use super::json::{Keyed, indented};
use super::{Failure, Global, Outcome, print};
use crate::content::{LANGUAGE_MANIFEST, LANGUAGES_FOLDER, Lang, Languages, TextRow, load_texts};
use nanoserde::SerJson;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// The language's tag, such as fr, pt-BR or zh-Hant
    #[arg(value_name = "L", value_parser = tag)]
    lang: Lang,
    /// The pack's folder to write in; it must not have texts in this language yet
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

#[derive(SerJson)]
struct Entry {
    english: String,
    /// Empty until it is translated.
    text: String,
    /// What it was before the English changed.
    outdated: Option<String>,
}

#[derive(SerJson)]
struct Manifest {
    name: String,
    locales: Vec<String>,
}

fn tag(text: &str) -> Result<Lang, &'static str> {
    Lang::from_tag(text).ok_or("this is not a language tag such as fr, pt-BR or zh-Hant")
}

pub fn run(Args { lang, out }: Args, global: &Global) -> Outcome {
    let (content, rows) = load_texts(&global.packs()?)?;
    let folder = out.join(LANGUAGES_FOLDER).join(lang.tag());
    if let Some(file) = first_json_file(&folder) {
        let cause = format!(
            "this is left as it is. To bring a translation up to date, name its pack in --data \
             and a new folder in --out, then move the new texts.json into {}",
            folder.display()
        );
        return Err(Failure::in_file(&file, cause));
    }
    fs::create_dir_all(&folder).map_err(|error| Failure::in_file(&folder, error))?;
    let texts = Keyed(rows.iter().map(|(key, row)| (key.clone(), entry(row, lang))).collect());
    let path = folder.join("texts.json");
    create(&path, &texts)?;
    create(&folder.join(LANGUAGE_MANIFEST), &manifest(&content.languages, lang))?;
    let left = rows.iter().filter(|(_, row)| !row.text.has(lang)).count();
    print(format_args!("Wrote {}: {} texts, {left} to translate.", path.display(), rows.len()))
}

fn first_json_file(folder: &Path) -> Option<PathBuf> {
    let paths = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let is_json =
        |path: &Path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    paths.filter_map(|path| if is_json(&path) { Some(path) } else { first_json_file(&path) }).min()
}

fn create(path: &Path, record: &impl SerJson) -> Outcome {
    let write = || -> io::Result<()> { writeln!(File::create_new(path)?, "{}", indented(record)) };
    write().map_err(|error| Failure::in_file(path, error))
}

fn entry(TextRow { text, outdated }: &TextRow, lang: Lang) -> Entry {
    Entry {
        english: text.en.clone(),
        text: if text.has(lang) { text.get(lang).into() } else { String::new() },
        outdated: outdated.iter().rfind(|(each, _)| *each == lang).map(|(_, words)| words.clone()),
    }
}

fn manifest(languages: &Languages, lang: Lang) -> Manifest {
    let known = languages.0.iter().find(|language| language.lang == lang);
    let locales = known.into_iter().flat_map(|language| &language.locales);
    Manifest {
        name: known.map_or(lang.tag(), |language| &language.name).into(),
        locales: locales.map(|locale| locale.tag().into()).collect(),
    }
}
