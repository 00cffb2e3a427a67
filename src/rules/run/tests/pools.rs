//! What chance brings a run, and what it does not.

use super::*;
use crate::content::{ActId, ClassId, Id, NodeKind, Pack};
use crate::rules::{Command, Game, Item, Mode, Phase, PoolEntry, Profile, Setup};
use std::sync::LazyLock;

fn example(name: &str) -> Vec<Pack> {
    content::read_packs(&[format!("{}/tests/fixtures/packs/{name}", env!("CARGO_MANIFEST_DIR"))])
        .unwrap()
}

static FINDS: LazyLock<Content> =
    LazyLock::new(|| content::load_packs(&example("rare-finds")).unwrap());

fn arrive(content: &Content, setup: &Setup, seed: u64, to: Destination) -> Run {
    Run::jump(content, &Jump { setup: Setup { seed, ..setup.clone() }, ..Jump::new(seed, to) })
}

fn offers(run: &Run) -> Vec<Item> {
    match &run.phase {
        Phase::Pick(pick) => pick.offers.clone(),
        Phase::Shop(items) => items.iter().map(|sold| sold.item).collect(),
        Phase::BossReward(prizes) => prizes.clone(),
        other => panic!("{other:?} offers nothing"),
    }
}

/// How often something is among the offers of a pick, a shop and a boss, over 100 seeds.
fn times_offered(content: &Content, setup: &Setup, key: &str) -> usize {
    let item =
        content.cards.find(key).map(Item::Card).or(content.relics.find(key).map(Item::Relic));
    let places = [Destination::Pick, Destination::Node(NodeKind::Shop), Destination::BossReward];
    let runs = (0..100).flat_map(|seed| places.map(|to| arrive(content, setup, seed, to)));
    runs.filter(|run| offers(run).contains(&item.unwrap())).count()
}

fn of_class(content: &Content, key: &str) -> Setup {
    Setup { class: content.classes.find(key).unwrap(), ..Setup::plain(0) }
}

#[test]
fn only_its_class_finds_a_card() {
    let content = content::load_packs(&example("monk-staff")).unwrap();
    for class in content.classes.ids().map(|id| content.classes.key(id)) {
        let found = times_offered(&content, &of_class(&content, class), "pole");
        assert_eq!(found > 0, class == "monk", "{class} was offered it {found} times");
    }
}

#[test]
fn a_card_is_found_only_in_its_acts_and_a_special_one_never() {
    let in_act = |key| Setup { stage: FINDS.acts.find(key).unwrap(), ..Setup::plain(0) };
    // A weight of 10,000 would crowd out the rest.
    let locked = Profile::default().locked(&FINDS);
    let times =
        |act, card| times_offered(&FINDS, &Setup { locked: locked.clone(), ..in_act(act) }, card);
    assert!(times("frozen-lake", "ice-club") > 0);
    assert_eq!([times("stone-pass", "ice-club"), times("frozen-lake", "gift-club")], [0, 0]);
}

#[test]
fn a_held_card_grows_whoever_holds_it_and_what_cannot_be_found_is_no_reason_to_reroll() {
    let cards = shipped().cards.matching(|_, card| !card.awakens.is_empty() || !card.is_block());
    let mut content = shipped().clone();
    cards.iter().for_each(|&id| content.cards[id].draw.classes = vec![ClassId::new(1)]);
    let mut run = Run::jump(&content, &Jump::new(1, Destination::Pick));
    let mut held = Vec::from_iter(run.build.slots().map(|slot| Item::Card(slot.card)));
    held.retain(|card| offers(&run).contains(card));
    assert_eq!(held.len(), 3);
    assert_eq!(play(&content, &mut run, Move::Reroll), Err(Refusal::NoOtherCards));
}

/// How often each of these cards is the second drawn for a pick, the first being an upgrade.
fn shares<const N: usize>(pity: i32, keys: [&str; N]) -> [f64; N] {
    const DEALS: usize = 20_000;
    let setup = Setup { locked: Profile::default().locked(&FINDS), ..Setup::plain(1) };
    let mut run = Run { pity, ..arrive(&FINDS, &setup, 1, Destination::Map) };
    let log = &mut EventLog::off();
    let mut play = super::super::Play::new(&FINDS, &mut run, log);
    let drawn = Vec::from_iter((0..DEALS).flat_map(|_| play.draw_cards(2, &[])));
    keys.map(|key| drawn.iter().filter(|&&card| FINDS.cards.key(card) == key).count() as f64)
}

#[test]
fn rarity_weight_and_pity_set_the_odds() {
    let near = |found: f64, wanted: f64| {
        assert!((found / wanted - 1.0).abs() < 0.25, "{found} for {wanted}")
    };
    let [plain, heavy, rare] = shares(0, ["plain-club", "heavy-club", "rare-club"]);
    near(heavy / plain, 2.5);
    near(rare / plain, 0.3);
    let [plain, rare] = shares(17, ["plain-club", "rare-club"]);
    near(rare / plain, 2.0);
}

#[test]
fn pity_grows_with_each_pick_that_lacks_a_rare_card_and_ends_with_one() {
    let setup = Setup { locked: Profile::default().locked(&FINDS), ..Setup::plain(1) };
    let mut run = arrive(&FINDS, &setup, 1, Destination::Pick);
    run.state.rerolls = 200;
    let is_new_and_rare = |run: &Run, item: &Item| {
        matches!(*item, Item::Card(card)
            if FINDS.cards[card].draw.rarity == content::Rarity::Rare && run.build.level(card) == 0)
    };
    let mut resets = 0;
    for _ in 0..200 {
        let before = run.pity;
        play(&FINDS, &mut run, Move::Reroll).unwrap();
        let offered = offers(&run).iter().any(|item| is_new_and_rare(&run, item));
        assert_eq!(run.pity, if offered { 0 } else { before + 1 });
        resets += usize::from(offered);
    }
    assert!(resets > 3, "{resets}");
    let mut plain = shipped().clone();
    shipped().cards.ids().for_each(|id| plain.cards[id].draw.rarity = content::Rarity::Common);
    assert_eq!(arrive(&plain, &Setup::plain(1), 1, Destination::Pick).pity, 0, "none is rare");
}

fn departure(profile: &Profile, mode: Mode) -> Setup {
    let mut game = Game { profile: profile.clone(), ..Game::default() };
    game.apply(&FINDS, &Command::Depart { mode, seed: 1, stage: ActId::new(0) }).unwrap();
    game.run.unwrap().setup
}

#[test]
fn a_locked_entry_is_not_offered_until_the_profile_has_earned_it() {
    let open = |profile: Profile, mode| {
        let setup = departure(&profile, mode);
        ["earned-club", "earned-charm"].map(|key| times_offered(&FINDS, &setup, key) > 0)
    };
    let (new, keys) = (Profile::default, |key: &str| [key.to_owned()].into());
    assert_eq!(open(Profile { runs: 3, ..new() }, Mode::Normal), [false, false]);
    assert_eq!(open(Profile { runs: 3, wins: 1, ..new() }, Mode::Hard), [true, false]);
    let challenges = keys("a-hundred-kills");
    assert_eq!(
        open(Profile { runs: 2, wins: 1, challenges, ..new() }, Mode::Normal),
        [false, true]
    );

    let met = Profile { seen_cards: keys("earned-club"), ..new() };
    let charm = PoolEntry::Relic(FINDS.relics.find("earned-charm").unwrap());
    let club = PoolEntry::Card(FINDS.cards.find("earned-club").unwrap());
    let locked = departure(&met, Mode::Normal).locked;
    assert!(locked.contains(&charm) && !locked.contains(&club));
    for shared in [Mode::Seeded, Mode::Daily(20_000)] {
        assert_eq!(departure(&new(), shared).locked, []);
    }
}

#[test]
fn events_boons_and_encounters_heed_their_class_and_weight() {
    let limits = r#""classes": ["monk"], "weight": 10000"#;
    let choices = r#""choices": [{"name": "X", "outcomes": [{}]}]"#;
    let (deeds, fight) = (
        r#""deeds": [{"do": "gold", "value": 1}]"#,
        r#""act": "lantern-road", "front": ["slime"]"#,
    );
    let content = with_pack(&[
        ("events.json", &format!(r#"{{"events": {{"x": {{"name": "X", {choices}, {limits}}}}}}}"#)),
        ("boons.json", &format!(r#"{{"boons": {{"x": {{"name": "X", {deeds}, {limits}}}}}}}"#)),
        ("encounters.json", &format!(r#"{{"encounters": {{"x": {{{fight}, {limits}}}}}}}"#)),
    ]);
    let is_x = |run: &Run| match &run.phase {
        Phase::MapEvent(event) => content.events.key(*event) == "x",
        Phase::Boon(boons) => boons.iter().any(|&boon| content.boons.key(boon) == "x"),
        _ => run.encounters_met.iter().any(|&met| content.encounters.key(met) == "x"),
    };
    for to in
        [Destination::Node(NodeKind::Event), Destination::Boon, Destination::Node(NodeKind::Fight)]
    {
        let met = |class| {
            (0..40)
                .filter(|&seed| is_x(&arrive(&content, &of_class(&content, class), seed, to)))
                .count()
        };
        assert!(met("monk") > 28 && met("huntress") == 0, "{to:?}: {}", met("monk"));
    }
}

#[test]
fn an_act_has_the_nodes_that_it_lists_or_else_those_of_the_rules() {
    let act = r#"{"name": "A", "floors": 7, "xp": 1, "gold": 1, "purse": 1, "nodes": ["chest", "chest"]}"#;
    let content = with_pack(&[
        ("acts.json", &format!(r#"{{"acts": {{"lantern-road": {act}}}}}"#)),
        ("rules.json", r#"{"nodes": ["shop"]}"#),
    ]);
    let counts = |act| {
        let map = Run::new(&content, Setup { stage: ActId::new(act), ..Setup::plain(1) }).map;
        [NodeKind::Chest, NodeKind::Shop, NodeKind::Elite]
            .map(|kind| map.nodes.iter().filter(|node| node.kind == kind).count())
    };
    assert_eq!([counts(0), counts(1)], [[2, 0, 0], [0, 1, 0]]);
}

#[test]
fn a_pick_begins_with_the_partner_that_a_weapon_lacks_and_then_with_its_level() {
    let (might, sword) = (Item::Card(card("might")), Item::Card(card("sword")));
    let partners = ["might", "crescendo", "ox-heart", "finisher"].map(|key| Item::Card(card(key)));
    let picks = (0..300).map(|seed| arrive(shipped(), &Setup::plain(0), seed, Destination::Pick));
    let picks = Vec::from_iter(picks.map(|run| offers(&run)));
    assert!(picks.iter().any(|pick| pick.contains(&might) && pick.contains(&sword)));
    for pick in picks.iter().filter(|pick| pick.contains(&sword)) {
        let has_partner = pick.iter().any(|offer| partners.contains(offer));
        assert_eq!(partners.contains(&pick[0]), has_partner, "{pick:?}");
        assert!(has_partner || [sword, Item::Card(card("greatsword"))].contains(&pick[0]));
    }
}

#[test]
fn a_run_that_carries_the_most_relics_finds_and_buys_no_more() {
    let (content, most) = (shipped(), shipped().rules.most_relics);
    let laden = |count: usize, to| {
        let mut relics = content.relics.matching(|_, relic| relic.is_mask);
        relics.extend(content.relics.matching(|_, it| !it.is_mask && it.perk.effects.len() == 1));
        relics.truncate(count);
        Run::jump(content, &Jump { relics, gold: 999, ..Jump::new(1, to) })
    };
    let is_relic = |item: &Item| matches!(item, Item::Relic(_));
    for to in [Destination::Node(NodeKind::Shop), Destination::BossReward] {
        assert!(offers(&laden(most - 1, to)).iter().any(is_relic));
        assert!(!offers(&laden(most, to)).iter().any(is_relic));
    }
    let chest = laden(most, Destination::Node(NodeKind::Chest));
    assert!(matches!(chest.phase, Phase::Chest(chest) if chest.relic.is_none()));

    let mut shop = laden(most - 1, Destination::Node(NodeKind::Shop));
    let first = offers(&shop).iter().position(is_relic).unwrap();
    assert_eq!(play(content, &mut shop, Move::Buy(first, None)), Ok(()));
    assert_eq!(play(content, &mut shop, Move::Buy(first + 1, None)), Err(Refusal::RelicsFull));
}
