//! The run's screens in typical and worst states.

use crate::app::Driver;
use crate::content::{
    ActId, Alteration, CardId, CardRole, Choice, Content, EffectAction, Id, Lang, MAX_LEVEL,
    MapEvent, MapEventId, Rarity, RunStat, Text, Verb,
};
use crate::rules::*;
use crate::save::Settings;
use crate::scenes::common::card::{AWAKENING_LESSON, PICK_LESSON};
use crate::scenes::common::viewer::open_viewer;
use crate::shots::Shot;

const SEED: u64 = 7;
const CHEST: Destination = Destination::Node(NodeKind::Chest);
const REST: Destination = Destination::Node(NodeKind::Rest);
const SHOP: Destination = Destination::Node(NodeKind::Shop);

pub const SHOTS: &[Shot] = &[
    Shot::new("map", |d| walked(d, typical(d, Destination::Map), 2)),
    Shot::new("map-arrival", |d| d.jump(Jump::new(SEED, Destination::Map))),
    Shot::new("map-full", |d| walked(d, full(d, Destination::Map), 6)),
    Shot::new("map-long", |d| {
        d.jump(typical(d, Destination::Map));
        edit(d, |content, run| {
            run.map = Map::generate(12, &content.rules.nodes, run.map.boss, &mut Rng(SEED))
        });
        edit(d, |_, run| run.map.trail.extend(run.map.exits().first()));
    }),
    Shot::new("card-pick-first", |d| d.jump(Jump::new(SEED, Destination::Pick))),
    Shot::new("card-pick", |d| {
        d.jump(typical(d, Destination::Pick));
        edit(d, |_, run| set_pick_level(run, Some(4)));
        taps(d, &["card-1"]);
    }),
    Shot::new("card-pick-primer", |d| {
        d.with(|cx| cx.learn(PICK_LESSON));
        d.jump(Jump::new(SEED, Destination::Pick));
    }),
    Shot::new("card-pick-barred", |d| {
        d.jump(Jump::new(SEED, Destination::Map));
        edit(d, |content, run| {
            sate(content, run);
            let offers =
                vec![Item::Gold(content.rules.pick_gold), Item::Heal(content.rules.pick_heal)];
            run.phase = Phase::Pick(Pick { level: Some(48), offers });
        });
        taps(d, &["card-1"]);
    }),
    Shot::new("card-pick-skip", |d| {
        d.jump(typical(d, Destination::Pick));
        edit(d, |_, run| set_pick_level(run, None));
        taps(d, &["skip"]);
    }),
    Shot::new("card-pick-longest", longest_pick),
    Shot::new("card-pick-full", |d| go(d, full, Destination::Pick, &["card-0"])),
    Shot::new("boon", |d| go(d, typical, Destination::Boon, &["card-0"])),
    Shot::new("boon-gifts", |d| {
        d.jump(typical(d, Destination::Boon));
        edit(d, |content, run| {
            let mut boons = Vec::from_iter(content.boons.ids());
            boons.sort_by_key(|&id| !content.boons[id].actions.iter().any(names_a_gift));
            boons.truncate(OFFERS);
            run.phase = Phase::Boon(boons);
        });
    }),
    Shot::new("boss-reward", |d| go(d, typical, Destination::BossReward, &["card-0"])),
    Shot::new("seal-pick", |d| go(d, typical, Destination::Seal, &["card-0"])),
    Shot::new("shop", |d| go(d, typical, SHOP, &["tile-0"])),
    Shot::new("shop-refused", |d| go(d, typical, SHOP, &["tile-3"])),
    Shot::new("shop-copy", |d| go(d, full, SHOP, &["tile-7", "confirm", "tile-0"])),
    Shot::new("rest", |d| go(d, typical, REST, &[])),
    Shot::new("rest-barred", |d| sated(d, REST)),
    Shot::new("choose-card-bound", |d| pending_changes(d, Alteration::RemoveCopy, Terms::Binding)),
    Shot::new("choose-card-skip", |d| {
        pending_changes(d, Alteration::Level, Terms::Free);
        taps(d, &["leave"]);
    }),
    Shot::new("choose-card", |d| {
        d.jump(full(d, Destination::Map));
        edit(d, |_, run| run.phase = Phase::Alter(Alteration::Level));
        taps(d, &["tile-2"]);
    }),
    Shot::new("event", |d| go(d, typical, Destination::Node(NodeKind::Event), &[])),
    Shot::new("event-longest", longest_event),
    Shot::new("event-named", |d| go(d, typical, most_gifts(d), &[])),
    Shot::new("event-barred", |d| sated(d, most_gifts(d))),
    Shot::new("event-gift", gift),
    Shot::new("event-aftermath", |d| {
        go(d, typical, Destination::Node(NodeKind::Event), &["choice-0"])
    }),
    Shot::new("event-tale", |d| go(d, typical, first_tale(d), &[])),
    Shot::new("event-thread", |d| go(d, typical, first_tale(d), &["choice-0"])),
    Shot::new("chest", |d| go(d, |d, to| ready(d, to, 1), CHEST, &[])),
    Shot::new("chest-open", |d| open_chest(d, 0, 0.5)),
    Shot::new("chest-choice", |d| {
        open_chest(d, 3, 1.6);
        taps(d, &["tile-1"]);
    }),
    Shot::new("awakening", |d| open_chest(d, 1, 3.3)),
    Shot::new("awakened", |d| open_chest(d, 1, 4.9)),
    Shot::new("relic-gained", |d| open_chest(d, 0, 2.0)),
    Shot::new("crossroads", |d| {
        d.jump(typical(d, Destination::Map));
        edit(d, |_, run| run.phase = Phase::Crossroads);
    }),
    Shot::new("crossroads-secret", |d| {
        d.jump(full(d, Destination::Map));
        edit(d, |content, run| {
            (run.phase, run.setup.tales) = (Phase::Crossroads, content.tales.len() as i32);
            run.state.stats.reach(RunStat::Won, 1);
        });
    }),
    Shot::new("viewer-cards", |d| viewer(d, "tab-0")),
    Shot::new("viewer-relics", |d| viewer(d, "tab-1")),
    Shot::new("viewer-bag", |d| viewer(d, "tab-2")),
    Shot::new("viewer-board", |d| viewer(d, "tab-3")),
    Shot::new("viewer-rules", |d| {
        let content = d.content();
        let setup = Setup {
            mode: Mode::Ascension(3),
            traits: content.traits.ids().take(1).collect(),
            equipment: content.equipment.ids().take(1).collect(),
            twist: content.twists.ids().next(),
            ..Setup::plain(SEED)
        };
        d.jump(Jump { setup, ..Jump::new(SEED, Destination::Map) });
        d.with(open_viewer);
        taps(d, &["tab-4"]);
    }),
];

fn with_role(content: &Content, role: CardRole) -> Vec<CardId> {
    content.cards.matching(|_, card| card.role == role)
}

/// A run some way into its first act.
pub fn typical(d: &Driver, to: Destination) -> Jump {
    let first = |role, level| with_role(d.content(), role).first().map(|&card| (card, level));
    let cards = [first(CardRole::Active, 3), first(CardRole::Passive, 1)];
    Jump { cards: cards.into_iter().flatten().collect(), gold: 84, ..Jump::new(SEED, to) }
}

/// The last act, with every slot taken, five hearts, and nearly every relic.
pub fn full(d: &Driver, to: Destination) -> Jump {
    let content = d.content();
    let levelled = |role| with_role(content, role).into_iter().take(SLOTS).zip([5, 4, 3, 4, 2, 4]);
    let relics =
        content.relics.matching(|_, relic| relic.draw.rarity != Rarity::Special && !relic.is_mask);
    Jump {
        setup: Setup { stage: ActId::new(content.open_acts() - 1), ..Setup::plain(SEED) },
        cards: levelled(CardRole::Active).chain(levelled(CardRole::Passive)).collect(),
        relics: relics.into_iter().skip(3).collect(),
        seals: content.seals.ids().step_by(3).collect(),
        talismans: content.talismans.ids().take(2).collect(),
        gold: 1288,
        quarters: 16,
        to,
    }
}

/// A run with this many cards ready to awaken.
pub fn ready(d: &Driver, to: Destination, count: usize) -> Jump {
    let pairs =
        d.content().cards.iter().filter_map(|(id, card)| Some((id, card.awakens.first()?.partner)));
    let cards = pairs.take(count).flat_map(|(active, partner)| [(active, MAX_LEVEL), (partner, 1)]);
    Jump { cards: cards.collect(), ..Jump::new(SEED, to) }
}

/// Changes the trial by hand, for a player who is past the lessons.
pub fn edit(d: &mut Driver, change: impl FnOnce(&Content, &mut Run)) {
    d.with(|cx| [PICK_LESSON, AWAKENING_LESSON].into_iter().for_each(|lesson| cx.learn(lesson)));
    d.edit(|content, game| {
        if let Some(run) = &mut game.trial {
            change(content, run);
        }
    });
}

fn go(d: &mut Driver, jump: fn(&Driver, Destination) -> Jump, to: Destination, ids: &[&str]) {
    d.jump(jump(d, to));
    edit(d, |_, run| run.state.hero.hp = run.state.hero.max_hp * 3 / 5);
    taps(d, ids);
}

fn taps(d: &mut Driver, ids: &[&str]) {
    for id in ids {
        d.try_tap(id);
    }
    d.run(0.2);
}

fn set_pick_level(run: &mut Run, level: Option<i32>) {
    if let Phase::Pick(pick) = &mut run.phase {
        pick.level = level;
    }
}

/// Every slot taken, every card at its top level, and five full hearts.
pub fn sate(content: &Content, run: &mut Run) {
    for (id, card) in content.cards.iter() {
        if card.role != CardRole::Supply && run.build.can_take(content, id) {
            run.build.grant(content, id, MAX_LEVEL);
        }
    }
    (run.state.hero.hp, run.state.hero.max_hp) = (MAX_HEARTS * HEART, MAX_HEARTS * HEART);
    run.rearm(content);
}

fn sated(d: &mut Driver, to: Destination) {
    d.jump(typical(d, to));
    edit(d, sate);
}

/// The first of two changes to cards.
fn pending_changes(d: &mut Driver, how: Alteration, terms: Terms) {
    d.jump(typical(d, Destination::Map));
    edit(d, |_, run| {
        (run.phase, run.state.terms) = (Phase::Alter(how), terms);
        run.state.pending.push(PendingReward::Alter(how));
    });
}

fn names_a_gift(action: &EffectAction) -> bool {
    matches!(action.verb, Verb::Card(_) | Verb::Relic(Some(_)))
}

/// The event that names the most cards and relics.
fn most_gifts(d: &Driver) -> Destination {
    let events = &d.content().events;
    let gifts = |&id: &MapEventId| {
        events[id]
            .choices
            .iter()
            .flat_map(Choice::actions)
            .filter(|action| names_a_gift(action))
            .count()
    };
    events.ids().max_by_key(gifts).map_or(Destination::Map, Destination::MapEvent)
}

fn first_tale(d: &Driver) -> Destination {
    let begins = |_, event: &MapEvent| event.follows.is_none() && event.threads().next().is_some();
    let events = d.content().events.matching(begins);
    events.first().copied().map_or(Destination::Map, Destination::MapEvent)
}

fn walked(d: &mut Driver, jump: Jump, steps: usize) {
    d.jump(jump);
    edit(d, |_, run| {
        for _ in 0..steps {
            let exits = run.map.exits();
            run.map.trail.extend(exits.iter().max_by_key(|&&id| run.map.node(id).next.len()));
        }
    });
}

fn largest_text(d: &mut Driver) -> Lang {
    d.with(|cx| {
        cx.set_settings(Settings { text_size: *Settings::TEXT_SIZE.end(), ..cx.settings() });
        cx.lang()
    })
}

/// The three wordiest cards at the largest text: one new, one rising and one nearly ready.
fn longest_pick(d: &mut Driver) {
    let lang = largest_text(d);
    let mut cards =
        [CardRole::Active, CardRole::Passive].map(|role| with_role(d.content(), role)).concat();
    cards.sort_by_key(|&card| std::cmp::Reverse(d.content().cards[card].desc.get(lang).len()));
    cards.truncate(3);
    let held = cards.iter().copied().skip(1).zip([1, 3]).collect();
    d.jump(Jump { cards: held, ..Jump::new(SEED, Destination::Map) });
    let offers = cards.into_iter().map(Item::Card).collect();
    edit(d, |_, run| run.phase = Phase::Pick(Pick { level: Some(28), offers }));
    taps(d, &["card-0"]);
}

fn longest_event(d: &mut Driver) {
    let lang = largest_text(d);
    let events = &d.content().events;
    let length = |text: &Text| text.get(lang).len();
    let words = |&id: &MapEventId| {
        let choices = events[id].choices.iter();
        length(&events[id].desc) + choices.map(|choice| 60 + length(&choice.desc)).sum::<usize>()
    };
    let to = events.ids().max_by_key(words).map_or(Destination::Map, Destination::MapEvent);
    d.jump(Jump::new(SEED, to));
}

/// The first choice in any event that is sure to give a relic.
fn gift(d: &mut Driver) {
    let gives = |choice: &Choice| {
        let mut outcomes = choice.outcomes.iter();
        outcomes.all(|outcome| {
            outcome.actions.iter().any(|action| matches!(action.verb, Verb::Relic(_)))
        })
    };
    let found = d
        .content()
        .events
        .iter()
        .find_map(|(id, map_event)| Some((id, map_event.choices.iter().position(gives)?)));
    match found {
        Some((map_event, choice)) => {
            go(d, full, Destination::MapEvent(map_event), &[&format!("choice-{choice}")])
        }
        None => d.jump(Jump::new(SEED, Destination::Map)),
    }
}

fn open_chest(d: &mut Driver, ready_cards: usize, seconds: f32) {
    d.jump(ready(d, CHEST, ready_cards));
    d.try_tap("open");
    d.run(seconds);
}

fn viewer(d: &mut Driver, tab: &str) {
    d.jump(full(d, Destination::Map));
    edit(d, |_, run| {
        run.map.trail.extend(run.map.exits().first());
        run.state.bag = run.effect_index.stock.iter().copied().step_by(2).collect();
    });
    d.with(open_viewer);
    taps(d, &[tab]);
}
