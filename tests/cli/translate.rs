//! `wickbound translate`, and `--lang` with a pack's language.

use super::{Ran, fixture, wickbound};
use nanoserde::DeJson;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

type Texts = BTreeMap<String, BTreeMap<String, String>>;

fn translate(tag: &str, data: &[&Path], out: &Path) -> Ran {
    let data = data.iter().flat_map(|pack| [Path::new("--data"), pack]);
    wickbound(["translate", tag, "--out"].map(Path::new).into_iter().chain([out]).chain(data))
}

fn texts(pack: &Path, tag: &str) -> Texts {
    let file = fs::read_to_string(pack.join(format!("languages/{tag}/texts.json"))).unwrap();
    DeJson::deserialize_json(&file).unwrap()
}

fn check(pack: &Path) -> String {
    let ran = wickbound([Path::new("check"), Path::new("--data"), pack]);
    assert_eq!(ran.code, 0, "{ran:?}");
    ran.stdout
}

#[test]
fn the_file_has_every_text_loads_as_it_stands_and_is_never_overwritten() {
    let dir = tempfile::tempdir().unwrap();
    assert_eq!(translate("PT_br", &[], dir.path()).code, 0);
    let written = texts(dir.path(), "pt-BR");
    assert_eq!(written["cards.sword.name"]["english"], "Sword");
    assert!(written["cards.sword.desc"]["english"].contains("{damage}"));
    assert!(written.values().all(|entry| entry["text"].is_empty()));
    let listed = check(dir.path());
    assert!(listed.contains(&format!("pt-BR: 0 of {} texts", written.len())), "{listed}");

    let file = dir.path().join("languages/pt-BR/texts.json");
    fs::write(&file, "my work").unwrap();
    let again = translate("pt-BR", &[], dir.path());
    assert!(again.code == 2 && again.stderr.contains("left as it is"), "{again:?}");
    assert_eq!(fs::read_to_string(file).unwrap(), "my work");
}

#[test]
fn bringing_a_translation_up_to_date_keeps_all_of_it() {
    let [renamed, first, second] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let sabre = r#"{"cards.greatsword.name": {"en": "Claymore"}}"#;
    fs::write(renamed.path().join("translations.json"), sabre).unwrap();
    let example = fixture("packs/languages");
    assert_eq!(translate("ja", &[renamed.path(), &example], first.path()).code, 0);
    let written = texts(first.path(), "ja");
    assert_eq!(written["cards.sword.name"]["text"], "剣");
    let changed = ["english", "text", "outdated"].map(|key| &written["cards.greatsword.name"][key]);
    assert_eq!(changed, ["Claymore", "", "大剣"]);
    assert!(check(first.path()).contains("1 outdated"));

    assert_eq!(translate("ja", &[renamed.path(), first.path()], second.path()).code, 0);
    assert_eq!(texts(second.path(), "ja"), written);
    let manifest = fs::read_to_string(second.path().join("languages/ja/language.json")).unwrap();
    assert!(manifest.contains("日本語"), "{manifest}");
}

#[test]
fn lang_takes_any_language_that_is_loaded() {
    let dir = tempfile::tempdir().unwrap();
    let (layout, pack) = (dir.path().join("layout.json"), fixture("packs/languages"));
    let shot = ["shot", "--scene", "settings", "--lang", "ja-JP", "--layout"].map(Path::new);
    let shot = [&shot[..], &[&layout]].concat();
    let refused = wickbound(&shot);
    assert!(refused.code == 2 && refused.stderr.contains("choose one of en, ko"), "{refused:?}");
    assert_eq!(wickbound([&shot[..], &[Path::new("--data"), &pack]].concat()).code, 0);
    assert!(fs::read_to_string(&layout).unwrap().contains("設定"));
}
