//! Language folders, plurals and fonts, and how translations meet other packs.

use super::*;

const JA: &str = "languages/ja/texts.json";

fn example() -> Vec<PackFile> {
    read_folder(&project("tests/fixtures/packs/languages")).unwrap()
}

fn layered(packs: &[&[(&str, &str)]]) -> Content {
    let packs = Vec::from_iter(packs.iter().map(|files| Pack::of(&pack(files))));
    load_packs(&packs).unwrap_or_else(|problems| panic!("{}", list_problems(&problems)))
}

fn sword<'a>(content: &'a Content, tag: &str) -> &'a str {
    card(content, "sword").name.get(Lang::of(tag))
}

fn tags(content: &Content) -> String {
    format!("{:?}", Vec::from_iter(content.languages.langs()))
}

/// An interface string with this number for every placeholder.
fn counted(content: &Content, key: Str, tag: &str, number: &str) -> String {
    let (lang, words) = content.strings[key as usize].resolve(Lang::of(tag));
    placeholder::fill(words, lang, |_| Some(number.into()))
}

#[test]
fn every_shipped_language_has_every_text() {
    // Loading has checked that each translation has the placeholders of its English.
    let (content, rows) = load_texts(&[]).unwrap();
    assert!(rows.len() > 1000 && content.languages.0.len() > 1);
    for lang in content.languages.langs() {
        let missing = rows.iter().filter(|(_, row)| !row.text.has(lang)).map(|(key, _)| key);
        assert_eq!(Vec::from_iter(missing), [""; 0], "missing from data/languages/{lang:?}/");
    }
    let has_hangul = |text: &str| text.contains(|c| ('가'..='힣').contains(&c));
    for (key, TextRow { text, .. }) in &rows {
        let is_translated = !key.contains('.') || has_hangul(text.get(Lang::of("ko")));
        assert!(is_translated && !has_hangul(&text.en), "{key}: {text:?}");
    }
}

#[test]
fn a_pack_adds_languages_and_english_stands_in_for_what_they_lack() {
    let content = load(&example()).unwrap();
    let names = Vec::from_iter(content.languages.0.iter().map(|language| &language.name));
    assert_eq!(names, ["English", "日本語", "한국어", "Polski"]);
    assert_eq!(["ja", "pl", "ko"].map(|tag| sword(&content, tag)), ["剣", "Miecz", "검"]);
    let (great, ja) = (card(&content, "greatsword"), Lang::of("ja"));
    assert_eq!((great.name.get(ja), great.desc.get(ja)), ("大剣", great.desc.en.as_str()));
    assert_eq!(content.fingerprint, Content::built_in().fingerprint);
}

#[test]
fn plurals_follow_the_language_that_the_words_are_in() {
    let content = load(&example()).unwrap();
    let word = |tag, number| {
        let text = counted(&content, Str::CombatGoalSurvive, tag, number);
        text.split([' ', ',']).nth(2).unwrap().to_owned()
    };
    let polish = ["1", "2", "5", "12", "22", "1.5", "+1", "4→5"].map(|number| word("pl", number));
    assert_eq!(polish, ["turę", "tury", "tur", "tur", "tury", "tury", "turę", "tur"]);
    // Japanese has no singular, but the English that stands in for it has.
    assert_eq!([word("ja", "1"), word("ja", "2"), word("en", "0")], ["turn", "turns", "turns"]);
    let fire = describe::card(card(&content, "fire"), 1, Lang::of("pl"));
    assert!(fire.contains("na [3] tury."), "{fire}");
    let zero = ["pt", "pt-BR", "pt-PT", "tlh"].map(|tag| plural::category(Lang::of(tag), "0"));
    assert_eq!(zero, ["one", "one", "other", "other"]);
}

#[test]
fn inline_texts_and_translations_take_any_language() {
    let content = layered(&[
        &[("translations.json", r#"{"cards.sword.name": {"pt_br": "Espada"}}"#)],
        &[
            ("relics.json", r#"{"relics": {"x": {"name": {"de": "Stein", "fr": "Pierre"}}}}"#),
            ("strings/x.json", r#"{"game-title": {"fr": "Mèche"}}"#),
            ("translations.json", r#"{"cards.sword.name": {"fr": "Épée"}}"#),
        ],
    ]);
    assert_eq!(tags(&content), "[en, de, fr, ko, pt-BR]");
    assert_eq!(["pt-BR", "fr", "de"].map(|tag| sword(&content, tag)), ["Espada", "Épée", "Sword"]);
    let name = &content.relics[content.relics.find("x").unwrap()].perk.name;
    assert_eq!(["fr", "en", "ko"].map(|tag| name.get(Lang::of(tag))), ["Pierre", "Stein", "Stein"]);
    assert_eq!(content.text(Str::GameTitle, Lang::of("fr")), "Mèche");
    assert_eq!(content.languages.get(Lang::of("fr")).name, "fr");
}

#[test]
fn a_replaced_entry_keeps_only_the_translations_of_words_that_it_keeps() {
    let japanese = [(JA, r#"{"cards.sword.name": "剣", "cards.sword.desc": "{damage}"}"#)];
    let renamed = r#"{"cards": {"sword": {"name": "Sabre", "kind": "Attack", "damage": 9}}}"#;
    let content = layered(&[&japanese, &[("cards.json", renamed)]]);
    assert_eq!([sword(&content, "ja"), sword(&content, "ko")], ["Sabre", "Sabre"]);
    let content = layered(&[&japanese, &[("cards.json", &renamed.replace("Sabre", "Sword"))]]);
    assert_eq!([sword(&content, "ja"), sword(&content, "ko")], ["剣", "검"]);
    let content = layered(&[&[("cards.json", renamed)], &japanese]);
    assert_eq!([sword(&content, "ja"), sword(&content, "ko")], ["剣", "Sabre"]);
}

#[test]
fn a_translation_of_what_a_pack_took_away_is_no_fault() {
    let japanese: &[_] = &[(JA, r#"{"events.ferryman.choices[0].name": "渡る"}"#)];
    let removal: &[_] = &[("events.json", r#"{"remove": ["ferryman"]}"#)];
    for order in [[japanese, removal], [removal, japanese]] {
        assert_eq!(layered(&order).languages.get(Lang::of("ja")).texts, 0);
    }
}

#[test]
fn a_translation_of_other_english_is_not_shown() {
    let stale = r#"{"cards.sword.desc": {"english": "Heals {heal}.", "text": "{heal}回復"}}"#;
    let content = loaded(&[(JA, stale)]);
    let (desc, ja) = (&card(&content, "sword").desc, content.languages.get(Lang::of("ja")));
    assert_eq!((desc.has(ja.lang), ja.texts, ja.outdated), (false, 0, 1));
}

#[test]
fn an_earlier_release_takes_the_translations_that_fit_it() {
    let mut files = example();
    files.extend(pack(&[("languages/pl/z.json", r#"{"relics.later.name": "Nowy"}"#)]));
    let content = load_released(&[Pack::of(&files)]).next().unwrap();
    assert_eq!([sword(&content, "ja"), sword(&content, "ko")], ["剣", "검"]);
    assert_eq!(content.text(Str::VillageSettings, Lang::of("ko")), "설정");
}

#[test]
fn faults_in_a_translation() {
    let cases = r##"
        "cards.swrod.name": "x" => unknown text "cards.swrod.name"; the nearest is "cards.sword.name"
        "vilage-music": "x" => the nearest is "village-music"
        "cards.sword.desc": "{damge}" => unknown placeholder "damge"; the nearest is "damage"
        "cards.sword.desc": "{damage" => the placeholder {damage} is missing
        "combat-turn": "{n}" => unknown placeholder "n"
        "combat-turn": "{turn|one:#|few:#}" => a plural needs the form "other"
        "combat-turn": "{turn|two:#|other:#}" => pl has no plural form "two", only one, few, many, other
        "combat-turn": "{turn|one:a|one:b|other:#}" => the plural form "one" is given twice
        "combat-turn": "{turn|a|b}" => write a plural as
        "combat-turn": {"text": "{turn}", "englsh": ""} => the nearest is "english"
        "combat-turn": 3 => expected text in double quotes
        "cards.sword.name": "a\nb" => a name is one line"##;
    for (member, cause) in cases.lines().filter_map(|case| case.split_once(" => ")) {
        assert_only(&problems(&pack(&[("languages/pl/x.json", &format!("{{{member}}}"))])), cause);
    }
}

#[test]
fn faults_in_a_languages_files() {
    let (_, font) = example().into_iter().find(|(name, _)| name.ends_with(".ttf")).unwrap();
    let cases: [(&str, &[u8], &str); 7] = [
        ("languages/x.json", b"{}", "must lie in a language's folder"),
        ("languages/polish/x.json", b"{}", "\"polish\" is not a language tag"),
        ("languages/pl/x.po", b"", "holds .json texts and .ttf"),
        ("languages/pl/language.json", br#"{"locales": ["?"]}"#, "not a language tag"),
        ("languages/ja/x.ttf", b"<html>", "ja/x.ttf: this is not a TrueType or OpenType font"),
        ("languages/ja/x.otf", b"wOF2", "this is a WOFF web font"),
        ("languages/ja/x.ttf", &font[..font.len() / 2], "cut short"),
    ];
    for (name, bytes, cause) in cases {
        assert_only(&problems(&[(name.into(), bytes.into())]), cause);
    }
}

#[test]
fn a_locale_finds_the_closest_language() {
    let content = loaded(&[
        ("languages/pt/language.json", "{}"),
        ("languages/PT_br/language.json", "{}"),
        ("languages/zh-Hans/language.json", "{}"),
        ("languages/zh-Hant/language.json", r#"{"locales": ["zh-TW", "zh-HK"]}"#),
    ]);
    let cases = "ko_KR.UTF-8=ko KO=ko ko:en=ko en-GB=en pt_BR=pt-BR pt-PT=pt pt=pt zh=zh-Hans \
        zh-CN=zh-Hans zh-TW=zh-Hant zh-Hant-MO=zh-Hant zh-Hans-HK=zh-Hans pt-u-rg-br=pt";
    for (locale, tag) in cases.split(' ').filter_map(|case| case.split_once('=')) {
        assert_eq!(content.languages.closest(locale), Lang::from_tag(tag), "{locale}");
    }
    assert_eq!(["", "C", "kok", "fr-KO"].map(|tag| content.languages.closest(tag)), [None; 4]);
}
