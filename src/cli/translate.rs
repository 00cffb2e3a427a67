//! `wickbound translate`: writes the files that a translator starts from.

use super::{Failure, Global, Outcome, print};
use crate::content::json::Value;
use crate::content::{LANGUAGE_MANIFEST, LANGUAGES_FOLDER, Lang, Languages, TextRow, load_texts};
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
    let texts = Value::object(rows.iter().map(|(key, row)| (key, entry(row, lang))));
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

fn create(path: &Path, value: &Value) -> Outcome {
    let write = || -> io::Result<()> { writeln!(File::create_new(path)?, "{value:#}") };
    write().map_err(|error| Failure::in_file(path, error))
}

fn entry(row: &TextRow, lang: Lang) -> Value {
    let words = row.text.has(lang).then(|| row.text.get(lang));
    let mut members = vec![("english", row.text.en.as_str()), ("text", words.unwrap_or_default())];
    let outdated = row.outdated.iter().rfind(|(each, _)| *each == lang);
    members.extend(outdated.map(|(_, words)| ("outdated", words.as_str())));
    Value::object(members.into_iter().map(|(key, words)| (key, words.into())))
}

fn manifest(languages: &Languages, lang: Lang) -> Value {
    let known = languages.0.iter().find(|language| language.lang == lang);
    let name = known.map_or(lang.tag(), |language| &language.name);
    let locales = known.into_iter().flat_map(|language| &language.locales).map(Lang::tag);
    Value::object([("name", name.into()), ("locales", Value::list(locales))])
}
