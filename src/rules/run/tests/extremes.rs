//! Every choice, boon, shop item, offer and prize, in every extreme state.

use super::wording::Promise;
use super::{play, roomy, shipped, with_pack};
use crate::content::{Alteration, CardRole, Content, MAX_LEVEL, Named, Rarity};
use crate::rules::*;
use std::collections::BTreeSet;

type Extreme = (&'static str, fn(&Content, &mut Run));

const EXTREMES: [Extreme; 14] = [
    ("full slots", fill_slots),
    ("five hearts", |_, run| run.state.hero.max_hp = 500),
    ("a quarter short of five hearts", |_, run| run.state.hero.max_hp = 475),
    ("one quarter heart", |_, run| (run.state.hero.hp, run.state.hero.max_hp) = (20, 25)),
    ("all at Lv.5", top_levels),
    ("one level left", |content, run| {
        top_levels(content, run);
        run.build.actives[0].level -= 1;
    }),
    ("the smallest deck", |content, run| thin(run, content.rules.min_deck)),
    ("one block to spare", |content, run| thin(run, content.rules.min_deck + 1)),
    ("1 HP", |_, run| run.state.hero.hp = 1),
    ("full HP", |_, run| run.state.hero.hp = run.state.hero.max_hp),
    ("no gold", |_, run| (run.state.hero.gold, run.state.rerolls) = (0, 0)),
    ("every relic held", |content, run| hold_relics(content, run, 0)),
    ("every relic but the first held", |content, run| hold_relics(content, run, 1)),
    ("a full pouch", |content, run| {
        content.talismans.ids().for_each(|id| run.state.hero.pouch.add(id))
    }),
];

fn fill_slots(content: &Content, run: &mut Run) {
    for (id, card) in content.cards.iter() {
        if card.role != CardRole::Supply && run.build.can_take(content, id) {
            run.build.grant(content, id, run.build.level(id));
        }
    }
}

fn top_levels(_: &Content, run: &mut Run) {
    let slots = run.build.actives.iter_mut().chain(&mut run.build.passives);
    slots.for_each(|slot| slot.level = MAX_LEVEL);
}

fn deck(run: &Run) -> i32 {
    run.build.actives.iter().map(|slot| i32::from(slot.copies)).sum()
}

fn thin(run: &mut Run, size: i32) {
    while deck(run) > size {
        run.build.actives.iter_mut().max_by_key(|slot| slot.copies).unwrap().copies -= 1;
    }
}

fn hold_relics(content: &Content, run: &mut Run, spared: usize) {
    let drawn =
        content.relics.matching(|_, relic| relic.draw.rarity != Rarity::Special && !relic.is_mask);
    run.build.relics = drawn[spared..].to_vec();
}

/// Each extreme alone, and then the mixes that bar more than their parts do.
fn states(content: &Content) -> Vec<(String, Run)> {
    let mixes: [&[usize]; 6] =
        [&[0, 4], &[0, 5], &[1, 9], &[1, 12], &[4, 6, 8], &[6, 0, 1, 4, 9, 10, 11]];
    let singles = (0..EXTREMES.len()).map(|index| vec![index]);
    let state = |mix: Vec<usize>| {
        let mut run = roomy(content, Destination::Map);
        mix.iter().for_each(|&index| (EXTREMES[index].1)(content, &mut run));
        run.rearm(content);
        (Vec::from_iter(mix.iter().map(|&index| EXTREMES[index].0)).join(" and "), run)
    };
    singles.chain(mixes.map(Vec::from)).map(state).collect()
}

/// Whether a reason could be given honestly in this state, by a glance at it.
fn is_true(content: &Content, run: &Run, reason: Refusal) -> bool {
    let (hero, build) = (run.state.hero, &run.build);
    let levels_left: u8 = build.slots().map(|slot| MAX_LEVEL - slot.level).sum();
    let full = |slots: &[CardSlot]| slots.len() == SLOTS;
    match reason {
        Refusal::NoGold => hero.gold == 0,
        Refusal::NoRerolls => run.state.rerolls == 0,
        Refusal::NoHp => hero.hp <= 20,
        Refusal::FullHp => hero.hp == hero.max_hp,
        Refusal::NoHeartToSpare => hero.max_hp == QUARTER,
        Refusal::FullHearts => hero.max_hp >= 475,
        Refusal::NoRoom => full(&build.actives) && full(&build.passives),
        Refusal::TopLevel | Refusal::NoLevelsLeft => levels_left < 2,
        Refusal::NoCardsLeft => levels_left < 2 && full(&build.passives),
        Refusal::SmallestDeck => deck(run) < content.rules.min_deck + 2,
        Refusal::AlreadyHeld | Refusal::NoRelicsLeft => build.relics.len() > 20,
        Refusal::RelicsFull => build.relics.len() + 1 >= content.rules.most_relics,
        Refusal::PouchFull => !hero.pouch.has_room(),
        // The choice's own words give its condition.
        Refusal::Locked => hero.hp * 2 > hero.max_hp,
        _ => false,
    }
}

/// Tries moves in one state, and notes each that is neither delivered nor fairly barred.
struct Audit<'a> {
    content: &'a Content,
    state: &'a (String, Run),
    faults: &'a mut BTreeSet<String>,
}

impl Audit<'_> {
    fn fault(&mut self, what: &str, fault: &str) {
        self.faults.insert(format!("{what}, with {}: {fault}", self.state.0));
    }

    /// The run after the move, unless it is barred.
    fn attempt(&mut self, what: &str, phase: Phase, made: Move, luck: u64) -> Option<Run> {
        let mut before = Run { phase, ..self.state.1.clone() };
        before.state.streams.rewards = Rng(luck);
        let (mut run, listed) = (before.clone(), before.choices(self.content));
        let result = play(self.content, &mut run, made.clone());
        if listed.is_empty() || listed.contains(&made) != result.is_ok() {
            self.fault(what, &format!("{result:?}, but the moves listed are {listed:?}"));
        }
        let Err(reason) = result else { return Some(run) };
        if run != before || !is_true(self.content, &before, reason) {
            self.fault(what, &format!("wrongly barred with {reason:?}"));
        }
        None
    }

    fn judge(&mut self, what: &str, promise: Promise, after: Option<Run>) {
        if let Some(fault) = after.and_then(|run| promise.broken_by(run)) {
            self.fault(what, &fault);
        }
    }

    fn events(&mut self) {
        let (content, before) = (self.content, &self.state.1);
        for (id, map_event) in content.events.iter() {
            for (index, choice) in map_event.choices.iter().enumerate() {
                let what = format!("{}: {}", map_event.name.en, choice.name.en);
                let promise = |outcome: usize| {
                    Promise::new(content, before, choice.price)
                        .actions(&choice.outcomes[outcome].actions)
                        .thread(choice.outcomes[outcome].thread)
                };
                let toll = !(0..choice.outcomes.len()).any(|outcome| promise(outcome).offers());
                let mut unseen = BTreeSet::from_iter(0..choice.outcomes.len());
                for luck in (0..).take_while(|&luck| luck < 99) {
                    let after = self.attempt(&what, Phase::MapEvent(id), Move::Choose(index), luck);
                    let Some(Phase::Aftermath(told)) = after.as_ref().map(|run| &run.phase) else {
                        unseen.clear();
                        break;
                    };
                    unseen.remove(&told.outcome.into());
                    let promise = promise(told.outcome.into());
                    self.judge(&what, if toll { promise.into_toll() } else { promise }, after);
                    if unseen.is_empty() {
                        break;
                    }
                }
                assert!(unseen.is_empty(), "{what} never turns out as {unseen:?}");
            }
        }
    }

    fn boons(&mut self) {
        for (id, boon) in self.content.boons.iter() {
            let after = self.attempt(&boon.name.en, Phase::Boon(vec![id]), Move::Choose(0), 1);
            let promise = Promise::new(self.content, &self.state.1, 0).actions(&boon.actions);
            self.judge(&boon.name.en, promise, after);
        }
    }

    /// Everything as a shop item, and as a pick's offer and a boss's prize where it can be one.
    fn items(&mut self) {
        let (content, before) = (self.content, &self.state.1);
        let offered = |role| matches!(role, CardRole::Active | CardRole::Passive);
        let cards =
            content.cards.matching(|_, card| offered(card.role)).into_iter().map(Item::Card);
        let relics = content.relics.ids().map(Item::Relic);
        let relics = relics.filter(|&item| item != Item::Relic(content.rules.boss_relic));
        let changes = Alteration::ALL.iter().map(|&how| Item::Alter(how));
        let talismans = content.talismans.ids().map(Item::Talisman);
        for item in cards
            .chain(relics)
            .chain(talismans)
            .chain(changes)
            .chain([Item::Gold(40), Item::Heal(40)])
        {
            let named = match item {
                Item::Alter(how) => {
                    let first = before.build.alterable(content, how).first().copied();
                    first.or(Some(before.build.actives[0].card))
                }
                _ => None,
            };
            let shop = Phase::Shop(vec![ShopItem { item, price: 30, sold: false }]);
            let pick = Phase::Pick(Pick { level: None, offers: vec![item] });
            let ways = [
                ("ware", shop, Move::Buy(0, named), 30),
                ("offer", pick, Move::Choose(0), 0),
                ("prize", Phase::BossReward(vec![item]), Move::Choose(0), 0),
            ];
            for (way, phase, made, price) in ways {
                let what = format!("{way} {item:?}");
                let after = self.attempt(&what, phase, made, 1);
                self.judge(&what, Promise::new(content, before, price).item(item), after);
            }
        }
    }

    fn rests(&mut self) {
        let (content, before) = (self.content, &self.state.1);
        let hero = before.state.hero;
        let slept = self.attempt("sleep", Phase::Rest, Move::Heal, 1);
        if slept.is_some_and(|run| run.state.hero.hp <= hero.hp) {
            self.fault("sleep", "it gave no HP");
        }
        for slot in before.build.slots() {
            let honed = self.attempt("honing", Phase::Rest, Move::Card(slot.card), 1);
            if honed.is_some_and(|run| run.build.level(slot.card) != slot.level + 1) {
                self.fault("honing", &format!("{} did not rise", content.cards.key(slot.card)));
            }
        }
    }
}

fn assert_sound(content: &Content, audit: impl Fn(&mut Audit)) {
    let mut faults = BTreeSet::new();
    for state in &states(content) {
        audit(&mut Audit { content, state, faults: &mut faults });
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), Vec::from_iter(faults).join("\n"));
}

#[test]
fn every_event_choice_is_delivered_as_worded_or_barred_with_a_true_reason() {
    assert_sound(shipped(), |audit| audit.events());
}

#[test]
fn every_boon_is_delivered_as_worded_or_barred_with_a_true_reason() {
    assert_sound(shipped(), |audit| audit.boons());
}

#[test]
fn every_ware_offer_and_prize_is_delivered_as_worded_or_barred_with_a_true_reason() {
    assert_sound(shipped(), |audit| audit.items());
}

#[test]
fn a_rest_gives_something_or_is_barred_with_a_true_reason() {
    assert_sound(shipped(), |audit| audit.rests());
}

#[test]
fn a_packs_choices_are_held_to_the_same_rule() {
    let actions = [
        r#"{"do": "loseHp", "value": 9}"#,
        r#"{"do": "gold", "value": -9}"#,
        r#"{"do": "rerolls", "value": -1}"#,
        r#"{"do": "quarters", "value": -1}"#,
        r#"{"do": "quarters", "value": 1}"#,
        r#"{"do": "heal", "value": 9}"#,
        r#"{"do": "card", "card": "sword"}"#,
        r#"{"do": "relic", "relic": "jade-ring"}"#,
        r#"{"do": "relic"}"#,
        r#"{"do": "pick"}"#,
        r#"{"do": "levelCard"}"#,
        r#"{"do": "removeCopy"}"#,
    ];
    let gains = &actions[4..];
    let pairs = actions.iter().flat_map(|first| gains.iter().map(move |second| (first, second)));
    let boons = pairs.enumerate().map(|(index, (first, second))| {
        format!(r#""pair-{index}": {{"name": "Pair {index}", "deeds": [{first}, {second}]}}"#)
    });
    let file = format!(r#"{{"boons": {{{}}}}}"#, Vec::from_iter(boons).join(","));
    let content = with_pack(&[("boons.json", &file)]);
    let mut faults = BTreeSet::new();
    for state in &states(&content) {
        Audit { content: &content, state, faults: &mut faults }.boons();
    }
    // One relic named twice is barred in any state, and rightly.
    let twice = format!("Pair {},", 7 * gains.len() + 3);
    faults.retain(|fault| !(fault.starts_with(&twice) && fault.ends_with("with AlreadyHeld")));
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn with_room_for_everything_nothing_is_barred() {
    let content = shipped();
    for (id, map_event) in content.events.iter() {
        let all = Vec::from_iter((0..map_event.choices.len()).map(Move::Choose));
        assert_eq!(
            roomy(content, Destination::MapEvent(id)).choices(content),
            all,
            "{}",
            map_event.name.en
        );
    }
    for id in content.boons.ids() {
        let run = Run { phase: Phase::Boon(vec![id]), ..roomy(content, Destination::Map) };
        assert_eq!(run.choices(content), [Move::Choose(0)]);
    }
}

#[test]
fn a_relic_found_by_chance_is_never_one_that_cannot_deliver() {
    let content = shipped();
    let ring = super::relic("jade-ring");
    for (quarters, comes) in [(0, true), (16, false)] {
        let found = (0..150).any(|seed| {
            let at = |to| Run::jump(content, &Jump { quarters, ..Jump::new(seed, to) }).phase;
            let stocked = |shop_items: Vec<ShopItem>| shop_items.iter().any(|shop_item| shop_item.item == Item::Relic(ring));
            matches!(at(Destination::Node(NodeKind::Shop)), Phase::Shop(shop_items) if stocked(shop_items.clone()))
                || matches!(at(Destination::Node(NodeKind::Chest)), Phase::Chest(chest) if chest.relic == Some(ring))
                || matches!(at(Destination::BossReward), Phase::BossReward(prizes) if prizes.contains(&Item::Relic(ring)))
        });
        assert_eq!(found, comes);
    }
}

#[test]
fn what_is_foreseen_is_what_then_changes() {
    let (content, mut compared) = (shipped(), 0);
    for (name, state) in states(content) {
        for phase in content.events.ids().map(Phase::MapEvent).chain([Phase::Rest]) {
            let before = Run { phase, ..state.clone() };
            for made in before.choices(content) {
                let Ok(crate::rules::MovePreview::Sure(ledger)) = before.foresee(content, &made)
                else {
                    continue;
                };
                let mut after = before.clone();
                play(content, &mut after, made.clone()).unwrap();
                let figures = |run: &Run| {
                    let hero = run.state.hero;
                    [hero.hp, hero.max_hp, hero.gold, run.state.rerolls]
                };
                let measures = [Measure::Hp, Measure::MaxHp, Measure::Gold, Measure::Rerolls];
                let foreseen =
                    std::array::from_fn(|i| figures(&before)[i] + ledger.net(measures[i]));
                assert_eq!(
                    foreseen,
                    figures(&after),
                    "{made:?} in {:?}, with {name}",
                    before.phase
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 500);
}
