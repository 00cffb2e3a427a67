//! Nothing in the shipped content is unreachable or idle.

use super::wander::*;
use crate::content::*;
use crate::rules::*;
use std::collections::BTreeSet;

#[derive(Default)]
struct Met {
    cards: BTreeSet<CardId>,
    relics: BTreeSet<RelicId>,
    enemies: BTreeSet<EnemyId>,
    map_events: BTreeSet<MapEventId>,
    /// What the last tour left for the next to follow.
    threads: Vec<ThreadId>,
}

/// Walks a run by its own offers and maps, kept alive and cutting fights short after a few turns.
fn tour(content: &Content, seed: u64, met: &mut Met) {
    let rng = &mut Rng(seed);
    let mut run = Run::new(
        content,
        Setup {
            class: Id::new(rng.below(content.classes.len())),
            tales: content.tales.len() as i32,
            threads: std::mem::take(&mut met.threads),
            ..Setup::plain(seed)
        },
    );
    while run.outcome() == Outcome::Ongoing {
        (run.state.hero.hp, run.fight.player.defense) = (run.state.hero.max_hp, 999);
        run.state.hero.gold += 5;
        let made = match &run.phase {
            Phase::Combat if seed.is_multiple_of(4) && run.fight.turn < 4 => Move::EndTurn,
            Phase::Combat => {
                run.fight
                    .enemies
                    .iter_mut()
                    .for_each(|enemy| enemy.statuses.set_by_key(content, "burn", 99_999));
                Move::EndTurn
            }
            _ => random_move(content, &run, rng),
        };
        run.play(content, &made, &mut EventLog::off()).unwrap();
        met.enemies.extend(run.fight.enemies.iter().map(|enemy| enemy.kind));
    }
    met.cards.extend(
        run.effect_index
            .stock
            .iter()
            .copied()
            .chain(run.build.slots().flat_map(|slot| [slot.card, slot.base])),
    );
    let threads = run.threads.iter().map(|held| held.id);
    met.threads = threads.filter(|&id| content.threads[id].wait == Wait::NextRun).collect();
    met.relics.extend(run.build.relics);
    met.map_events.extend(run.events_met);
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

fn missing<'c, I: Id + Ord, T>(table: &'c Table<I, T>, met: &BTreeSet<I>) -> Vec<&'c str> {
    table.ids().filter(|id| !met.contains(id)).map(|id| table.key(id)).collect()
}

#[test]
fn every_card_relic_enemy_and_event_can_turn_up_in_a_run() {
    let (content, mut met) = (Content::built_in(), Met::default());
    (0..600).for_each(|seed| tour(content, seed, &mut met));
    met.cards.extend(awakenings(content));
    let unmet = [
        missing(&content.cards, &met.cards),
        missing(&content.relics, &met.relics),
        missing(&content.enemies, &met.enemies),
        missing(&content.events, &met.map_events),
    ];
    assert_eq!(unmet.concat(), Vec::<&str>::new());
}

/// Whether some run that holds a thing goes differently once `blank` has emptied that thing of its numbers.
fn matters(give: impl Fn(&mut Jump), blank: impl Fn(&mut Content)) -> bool {
    let (content, mut blanked) = (Content::built_in(), Content::built_in().clone());
    blank(&mut blanked);
    (0..80).any(|seed| {
        let rng = &mut Rng(seed);
        let mut jump =
            Jump { quarters: rng.below(9) as i32, gold: 120, ..Jump::new(seed, Destination::Map) };
        jump.setup.stage = Id::new(rng.below(content.acts.len()));
        give(&mut jump);
        jump.cards
            .extend((0..rng.below(9)).map(|_| (CardId::new(rng.below(content.cards.len())), 3)));
        let [real, idle] = [content, &blanked].map(|content| {
            let run = wander(content, Run::jump(content, &jump), |_, _| {});
            (
                run.souls(content),
                run.state.hero,
                run.state.stats,
                run.state.rerolls,
                run.fight.enemies,
            )
        });
        real != idle
    })
}

#[test]
fn every_card_changes_some_outcome() {
    let content = Content::built_in();
    let idle = content.cards.matching(|id, _| {
        let blank = |content: &mut Content| {
            let card = &mut content.cards[id];
            [card.damage, card.block, card.heal, card.gold] = Default::default();
            card.effects.clear();
        };
        !matters(|jump| jump.cards.push((id, 1)), blank)
    });
    assert_eq!(
        idle.iter().map(|&id| content.cards.key(id)).collect::<Vec<_>>(),
        Vec::<&str>::new()
    );
}

#[test]
fn every_relic_changes_some_outcome() {
    let content = Content::built_in();
    let idle = content.relics.matching(|id, _| {
        !matters(|jump| jump.relics.push(id), |content| content.relics[id].perk.effects.clear())
    });
    assert_eq!(
        idle.iter().map(|&id| content.relics.key(id)).collect::<Vec<_>>(),
        Vec::<&str>::new()
    );
}

#[test]
fn every_awakening_changes_how_the_board_is_played() {
    let content = Content::built_in();
    let reshapes = |effect: &Effect| {
        use Verb::*;
        matches!(&effect.kind, EffectKind::Triggered { action, .. }
            if matches!(action.verb, Collect(_) | Shatter(_) | Convert(..) | Spark | Keep | Energy | Snuff | Banish))
    };
    for (id, into) in content.cards.iter().filter(|(_, card)| card.role == CardRole::Awakening) {
        let joins = into.links != Families::of(into.family);
        assert!(
            into.leaps || joins || into.effects.iter().any(reshapes),
            "{}",
            content.cards.key(id)
        );
    }
}
