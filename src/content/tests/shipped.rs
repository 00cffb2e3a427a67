//! What the shipped content must have beyond passing the checker.

use super::*;

/// Every name and description, with its entry's key; cards are described at their top level.
fn texts(content: &Content) -> Vec<(String, Text)> {
    let mut texts = Vec::new();
    let mut add =
        |name: &Text, desc: &Text| texts.extend([name, desc].map(|t| (name.en.clone(), t.clone())));
    let perks = content.relics.iter().map(|(_, relic)| &relic.perk);
    let perks = perks
        .chain(content.acts.iter().map(|(_, act)| &act.perk))
        .chain(content.classes.iter().map(|(_, class)| &class.perk))
        .chain(content.traits.iter().map(|(_, held)| &held.perk))
        .chain(content.equipment.iter().map(|(_, item)| &item.perk))
        .chain(content.environments.iter().map(|(_, perk)| perk))
        .chain(content.twists.iter().map(|(_, perk)| perk))
        .chain(&content.modes.ascension);
    perks.for_each(|perk| add(&perk.name, &perk.desc));
    content.cards.iter().for_each(|(_, card)| add(&card.name, &card.desc));
    content.enemies.iter().for_each(|(_, enemy)| add(&enemy.name, &enemy.desc));
    content.boons.iter().for_each(|(_, boon)| add(&boon.name, &boon.desc));
    content.challenges.iter().for_each(|(_, run_stat)| add(&run_stat.name, &run_stat.desc));
    for (_, event) in content.events.iter() {
        add(&event.name, &event.desc);
        for choice in &event.choices {
            add(&choice.name, &choice.desc);
            choice.outcomes.iter().for_each(|outcome| add(&choice.name, &outcome.desc));
        }
    }
    texts
}

#[test]
fn all_text_is_in_both_languages() {
    let has_hangul = |text: &str| text.contains(|c| ('가'..='힣').contains(&c));
    for (owner, text) in texts(Content::built_in()) {
        assert!(!has_hangul(&text.en) && has_hangul(text.get(Lang::of("ko"))), "{owner}: {text:?}");
    }
}

#[test]
fn both_languages_of_a_card_show_the_same_numbers() {
    let names = |text| placeholder::names(text).collect::<std::collections::BTreeSet<_>>();
    for (_, card) in Content::built_in().cards.iter() {
        assert_eq!(names(&card.desc.en), names(card.desc.get(Lang::of("ko"))), "{}", card.name.en);
    }
}

#[test]
fn every_level_of_a_card_changes_a_number_that_it_shows() {
    let cards = Content::built_in().cards.iter().map(|(_, card)| card);
    for card in cards.filter(|card| matches!(card.role, CardRole::Active | CardRole::Passive)) {
        for level in 1..MAX_LEVEL {
            let change = describe::upgrade(card, level, level + 1, Lang::ENGLISH);
            assert!(change.contains('→'), "{} at Lv.{level}: {change}", card.name.en);
        }
    }
}

#[test]
fn every_active_awakens_and_every_boss_has_a_second_phase() {
    let content = Content::built_in();
    for (_, card) in content.cards.iter() {
        assert_eq!(card.awakens.is_some(), card.role == CardRole::Active, "{}", card.name.en);
    }
    for (_, boss) in content.enemies.iter().filter(|(_, enemy)| enemy.tier == Tier::Boss) {
        assert!(boss.phase_two.as_ref().is_some_and(|late| !late.is_empty()), "{}", boss.name.en);
    }
}

#[test]
fn every_entry_has_its_own_art() {
    fn names<I: Id, T>(group: &str, table: &Table<I, T>) -> Vec<String> {
        table.ids().map(|id| format!("{group}/{}", table.key(id))).collect()
    }
    let content = Content::built_in();
    let wanted = [
        names("cast", &content.enemies),
        names("cast", &content.classes),
        names("icons", &content.cards),
        names("icons", &content.relics),
        names("icons", &content.traits),
        names("icons", &content.equipment),
        names("icons", &content.environments),
        names("events", &content.events),
    ];
    for name in wanted.concat() {
        assert!(project(&format!("assets/baked/{name}.png")).is_file(), "{name}");
    }
}

#[test]
fn the_reference_names_every_word_of_the_vocabulary() {
    let reference = std::fs::read_to_string(project("docs/data.md")).unwrap();
    let rules =
        json::parse("rules.json", &read_file(&project("data/rules.json")).unwrap()).unwrap();
    let rules = rules.as_object().unwrap().iter().map(|(key, _)| key.as_str());
    let words = [
        Stat::NAMES,
        Trigger::NAMES,
        Count::NAMES,
        Flag::NAMES,
        Shape::NAMES,
        Target::NAMES,
        RunStat::NAMES,
        read::verb::VerbSpec::NAMES,
    ];
    for word in words.concat().into_iter().chain(rules) {
        assert!(reference.contains(&format!("`{word}`")), "{word}");
    }
}
