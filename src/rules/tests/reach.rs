//! Everything in the shipped content can be reached, on any seed.
//!
//! An entry's weight is raised until chance has no say. If the rules then bring it, its shipped odds are above nothing.

use crate::content::*;
use crate::rules::*;
use std::collections::BTreeSet;

const CERTAIN: u32 = 2_000_000_000;
const SEEDS: u64 = 3;

/// The entries of a table for which `comes` holds on every seed, for a class and an act that may draw them.
fn drawn<I: Id + Ord, T>(
    table: fn(&mut Content) -> &mut Table<I, T>,
    rules: fn(&mut T) -> &mut DrawRules,
    comes: impl Fn(&Content, Setup, I) -> bool,
) -> BTreeSet<I> {
    let mut content = Content::built_in().clone();
    let ids = Vec::from_iter(table(&mut content).ids());
    let is_drawn = |&id: &I| {
        let draw = rules(&mut table(&mut content)[id]);
        let (usual, mut setup) = (std::mem::replace(&mut draw.weight, CERTAIN), Setup::plain(0));
        setup.class = draw.classes.first().copied().unwrap_or(setup.class);
        setup.stage = draw.acts.first().copied().unwrap_or(setup.stage);
        let always = (0..SEEDS).all(|seed| comes(&content, Setup { seed, ..setup.clone() }, id));
        rules(&mut table(&mut content)[id]).weight = usual;
        always
    };
    ids.into_iter().filter(is_drawn).collect()
}

fn arrive(content: &Content, setup: Setup, to: Destination) -> Run {
    Run::jump(content, &Jump { gold: 500, quarters: 4, setup, ..Jump::new(0, to) })
}

fn offers(run: &Run, item: Item) -> bool {
    match &run.phase {
        Phase::Shop(wares) => wares.iter().any(|ware| ware.item == item),
        phase => phase.offers().is_some_and(|offers| offers.contains(&item)),
    }
}

/// A sequel counts only if an event that is reached leaves its thread.
fn events() -> BTreeSet<MapEventId> {
    let content = Content::built_in();
    let mut waiting = drawn(
        |content| &mut content.events,
        |event| &mut event.draw,
        |content, setup, id| {
            let threads = Vec::from_iter(content.events[id].follows);
            let to = Destination::Node(NodeKind::Event);
            arrive(content, Setup { threads, ..setup }, to).phase == Phase::MapEvent(id)
        },
    );
    let (mut reached, mut left) = (BTreeSet::new(), Vec::new());
    while let Some(&id) =
        waiting.iter().find(|&&id| content.events[id].follows.is_none_or(|it| left.contains(&it)))
    {
        left.extend(content.events[id].threads());
        reached.extend(waiting.take(&id));
    }
    reached
}

/// What the reachable events do.
fn deeds() -> Vec<Verb> {
    let choices = events().into_iter().flat_map(|id| &Content::built_in().events[id].choices);
    choices.flat_map(Choice::actions).map(|action| action.verb).collect()
}

/// What a chest makes of each active and partner that one class can find together.
fn awakenings(content: &Content) -> Vec<CardId> {
    let ways =
        content.cards.iter().flat_map(|(id, card)| card.awakens.iter().map(move |way| (id, way)));
    let awaken = |(active, partner): (CardId, CardId)| {
        let finds = |class: &ClassId| {
            let limits = [active, partner].map(|card| &content.cards[card].draw.classes);
            limits.iter().all(|classes| classes.is_empty() || classes.contains(class))
        };
        let mut jump = Jump::new(1, Destination::Node(NodeKind::Chest));
        (jump.setup.class, jump.cards) =
            (content.classes.ids().find(finds)?, vec![(active, MAX_LEVEL), (partner, 1)]);
        let mut run = Run::jump(content, &jump);
        let open = run.choices(content).remove(0);
        run.play(content, &open, &mut EventLog::off()).unwrap();
        run.build.slots().find(|slot| slot.base == active).map(|slot| slot.card)
    };
    ways.map(|(active, way)| (active, way.partner)).filter_map(awaken).collect()
}

#[track_caller]
fn assert_all<I: Id + Ord, T>(table: &Table<I, T>, met: &BTreeSet<I>) {
    let missing = table.ids().filter(|id| !met.contains(id)).map(|id| table.key(id));
    assert_eq!(Vec::from_iter(missing), Vec::<&str>::new());
}

#[test]
fn every_card_is_dealt_offered_or_awakened() {
    let content = Content::built_in();
    let mut met = drawn(
        |content| &mut content.cards,
        |card| &mut card.draw,
        |content, setup, id| offers(&arrive(content, setup, Destination::Pick), Item::Card(id)),
    );
    for (_, class) in content.classes.iter() {
        met.extend(Build::from_deck(&class.deck).stock(content));
    }
    met.extend(awakenings(content));
    assert_all(&content.cards, &met);
}

#[test]
fn every_relic_talisman_and_boon_is_offered() {
    let (content, shop) = (Content::built_in(), Destination::Node(NodeKind::Shop));
    let mut relics = drawn(
        |content| &mut content.relics,
        |relic| &mut relic.draw,
        |content, setup, id| {
            let to = if content.relics[id].is_mask { Destination::BossReward } else { shop };
            offers(&arrive(content, setup, to), Item::Relic(id))
        },
    );
    relics.insert(content.rules.boss_relic);
    assert_all(&content.relics, &relics);
    let talismans = drawn(
        |content| &mut content.talismans,
        |talisman| &mut talisman.draw,
        |content, setup, id| offers(&arrive(content, setup, shop), Item::Talisman(id)),
    );
    assert_all(&content.talismans, &talismans);
    let boons = drawn(
        |content| &mut content.boons,
        |boon| &mut boon.draw,
        |content, setup, id| {
            let phase = arrive(content, setup, Destination::Boon).phase;
            matches!(phase, Phase::Boon(boons) if boons.contains(&id))
        },
    );
    assert_all(&content.boons, &boons);
}

#[test]
fn every_seal_suits_a_card_that_a_run_starts_with() {
    let content = Content::built_in();
    let build = Build::from_deck(&content.classes[ClassId::new(0)].deck);
    let seals = build.actives.iter().flat_map(|slot| build.seals_for(content, slot.card));
    assert_all(&content.seals, &seals.collect());
}

#[test]
fn every_event_is_met() {
    assert_all(&Content::built_in().events, &events());
}

#[test]
fn every_encounter_and_enemy_is_met() {
    let content = Content::built_in();
    let mut encounters = drawn(
        |content| &mut content.encounters,
        |encounter| &mut encounter.draw,
        |content, setup, id| {
            let encounter = &content.encounters[id];
            let Some(stage) = encounter.act else { return false };
            let kind = match encounter.tier {
                Tier::Normal => NodeKind::Fight,
                Tier::Elite => NodeKind::Elite,
                Tier::Boss => NodeKind::Boss,
            };
            // The last two floors are a rest and the boss.
            encounter.floors.0 + 2 <= content.acts[stage].floors
                && arrive(content, Setup { stage, ..setup }, Destination::Node(kind)).encounters_met
                    == [id]
        },
    );
    let fights = deeds().into_iter();
    encounters
        .extend(fights.filter_map(|verb| if let Verb::Fight(id) = verb { Some(id) } else { None }));
    assert_all(&content.encounters, &encounters);

    let placed = || encounters.iter().flat_map(|&id| content.encounters[id].enemies());
    let moves = placed().flat_map(|id| &content.enemies[id].intents);
    let called = moves.flat_map(|intent| &intent.actions).filter_map(|action| match action.verb {
        Verb::Summon(id) | Verb::Transform(id) => Some(id),
        _ => None,
    });
    assert_all(&content.enemies, &placed().chain(called).collect());
}
