//! What the shipped content must have beyond passing the checker.

use super::*;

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
        assert_eq!(card.awakens.is_empty(), card.role != CardRole::Active, "{}", card.name.en);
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
        names("seals", &content.seals),
        names("talismans", &content.talismans),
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
    let reference = ["data", "effects", "statuses", "pools", "board", "builds"]
        .map(|page| std::fs::read_to_string(project(&format!("docs/{page}.md"))).unwrap())
        .concat();
    let rules =
        json::parse("rules.json", &read_file(&project("data/rules.json")).unwrap()).unwrap();
    let rules = rules.as_object().unwrap().iter().map(|(key, _)| key.as_str());
    let words = [
        Stat::NAMES,
        Trigger::NAMES,
        Count::NAMES,
        Flag::NAMES,
        Shape::NAMES,
        Stacking::NAMES,
        Renewal::NAMES,
        DecayMoment::NAMES,
        Decay::NAMES,
        Tint::NAMES,
        StatusSound::NAMES,
        Target::NAMES,
        RunStat::NAMES,
        read::verb::VerbSpec::NAMES,
    ];
    for word in words.concat().into_iter().chain(rules) {
        assert!(reference.contains(&format!("`{word}`")), "{word}");
    }
}

#[test]
fn every_heirloom_does_what_the_keyword_says() {
    let content = Content::built_in();
    let count = content.counters.find("heirlooms").unwrap();
    let meaning = std::fs::read_to_string(project("data/strings/keywords.json")).unwrap();
    let heirlooms = content.relics.matching(|_, relic| relic.perk.desc.en.contains("Heirloom"));
    assert!(heirlooms.len() >= 3);
    for (id, relic) in content.relics.iter() {
        let counts = |effect: &Effect| matches!(&effect.kind, EffectKind::Triggered { action, .. } if action.verb == Verb::Count(count));
        assert_eq!(relic.perk.effects.iter().any(counts), heirlooms.contains(&id));
    }
    for id in heirlooms {
        let percent = content.relics[id].perk.effects.last().unwrap().amount().value.at(1);
        assert!(meaning.contains(&format!("each makes your hits deal {percent}% more")));
    }
}

/// A `fight` file that names only these must give what it gave in the first release.
#[test]
fn the_first_eleven_cards_keep_their_released_numbers_at_every_level() {
    let released = load_released(&[]).next().unwrap();
    let numbers = |card: &Card| (card.cost, card.damage, card.block, card.heal, card.gold);
    let eleven = "sword greatsword knife bow axe fire shield feather potion coin whetstone";
    for key in eleven.split(' ') {
        assert_eq!(numbers(card(Content::built_in(), key)), numbers(card(&released, key)), "{key}");
    }
}
