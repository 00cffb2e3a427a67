//! What a sound pack does to the content.

use super::*;
use crate::content::json::{Json, Value};

#[test]
fn the_minimal_pack_gets_the_defaults() {
    let content = load(&read_folder(&project("tests/fixtures/minimal-pack")).unwrap()).unwrap();
    let (jab, brace) = (card(&content, "Jab"), card(&content, "Brace"));
    assert_eq!((jab.family, jab.hits, jab.target), (Family::Attack, Hits::Summed, Target::Front));
    assert_eq!((jab.damage.0, jab.name.en.as_str()), ([4, 5, 6, 7, 8], "찌르기"));
    assert_eq!((brace.family, brace.block.at(1)), (Family::Guard, 6));
    let class = &content.classes[Id::new(0)];
    assert_eq!((class.deck.len(), content.cards.key(class.weapon)), (5, "Jab"));
    assert_eq!(content.enemies.key(content.active_enemy), "toad");
}

#[test]
fn an_entry_is_replaced_whole_and_keeps_its_id_and_role() {
    let cards = r#"{"cards": {"coin": {"name": "Penny", "kind": "Skill", "gold": 3}}}"#;
    let (content, built_in) = (loaded(&[("cards.json", cards)]), Content::built_in());
    let coin = card(&content, "coin");
    assert_eq!((coin.role, coin.gold, coin.swept), (CardRole::Supply, Leveled::flat(3), false));
    assert_eq!(content.cards.find("coin"), built_in.cards.find("coin"));
    assert_eq!(content.cards.len(), built_in.cards.len());
}

#[test]
fn names_and_text_as_other_systems_store_them_load_the_same() {
    let toad = "\u{1103}\u{116e}\u{1101}\u{1165}\u{11b8}";
    let relics = format!(r#"{{"relics": {{"{toad}": {{"name": "{toad}\u00a0a\tb"}}}}}}"#);
    let content = loaded(&[("Relics.JSON", &relics)]);
    assert_eq!(
        content.relics[content.relics.find("두껍").unwrap()].perk.name.get(Lang::of("ko")),
        "두껍 a b"
    );
}

#[test]
fn rules_merge_key_by_key() {
    let rules = loaded(&[("rules.json", r#"{"energy": 11}"#)]).rules;
    assert_eq!((rules.energy, rules.defense_cap), (11, Content::built_in().rules.defense_cap));
}

#[test]
fn a_translation_changes_only_the_language_given() {
    let content = loaded(&[
        ("translations.json", r#"{"cards.sword.desc": {"ko": "베기 {damage}"}}"#),
        ("strings/mine.json", r#"{"game-title": {"ko": "심지"}}"#),
    ]);
    let sword = card(&content, "sword");
    assert_eq!(describe::card(sword, 1, Lang::of("ko")), "베기 [5]");
    assert_eq!(sword.desc.en, card(Content::built_in(), "sword").desc.en);
    let title = |lang| content.text(Str::GameTitle, lang);
    assert_eq!([title(Lang::ENGLISH), title(Lang::of("ko"))], ["Wickbound", "심지"]);
}

#[test]
fn the_fingerprint_follows_play_and_nothing_else() {
    let shipped = Content::built_in().fingerprint;
    assert_eq!(load(&shipped_pack()).unwrap().fingerprint, shipped);
    assert_eq!(loaded(&[("translations.json", r#"{"cards.axe.name": "X"}"#)]).fingerprint, shipped);
    assert_ne!(loaded(&[("rules.json", r#"{"energy": 11}"#)]).fingerprint, shipped);
    assert_ne!(loaded(&[("cards.json", r#"{"starterDeck": ["axe"]}"#)]).fingerprint, shipped);
}

#[test]
fn descriptions_show_their_numbers_at_each_level() {
    let cards = r#"{"cards": {"x": {"name": "X", "kind": "Attack", "damage": 10,
        "desc": "[New] {{{damage}}}, -{1}% for 3-4. Burn {2} for {2.turns}.",
        "effects": [{"stat": "damagePercent", "value": [-9, -8, -7, -6, -5]},
                    {"when": "chain", "do": "burn", "value": 2, "turns": 3}]}}}"#;
    let content = loaded(&[("cards.json", cards)]);
    let card = card(&content, "x");
    assert_eq!(
        describe::card(card, 5, Lang::ENGLISH),
        "(New) {[20]}, [-5%] for [3-4]. Burn [2] for [3]."
    );
    assert_eq!(
        describe::upgrade(card, 1, 2, Lang::ENGLISH),
        "(New) {[10→12]}, [-9→8%] for [3-4]. Burn [2] for [3]."
    );
}

/// A pack that adds this many renamed copies of every entry but the acts.
fn copies(count: usize) -> Vec<PackFile> {
    let copy = |(file, bytes): PackFile| {
        let section = file.split(['/', '.']).next().filter(|&section| section != "acts")?;
        let entries = json::parse(&file, &bytes).unwrap().get(section)?.as_object()?.to_vec();
        // The first class has no deck of its own to copy.
        let entries = &entries[usize::from(section == "classes")..];
        let renamed = (0..count).flat_map(|n| entries.iter().map(move |entry| renamed(entry, n)));
        let text = Value::object([(section, Value::object(renamed))]).to_string();
        Some((file.clone(), text.into_bytes()))
    };
    shipped_pack().into_iter().filter_map(copy).collect()
}

fn renamed((key, entry): &(String, Value), copy: usize) -> (String, Value) {
    let mut entry = entry.clone();
    if let Json::Object(members) = &mut entry.kind {
        members.retain(|(key, _)| key != "awakens");
    }
    (format!("{key}-copy{copy}"), entry)
}

#[test]
fn ten_times_the_shipped_content_loads() {
    assert_eq!(load(&copies(9)).unwrap().cards.len(), 10 * Content::built_in().cards.len());
}
