//! What holds for every move of seeded random runs over all the content.

use super::wander::*;
use crate::content::{Content, Id};
use crate::rules::*;

/// The state when a move's part in the fight was over: before any spoils, or the next turn.
fn fought(content: &Content, run: &Run, made: &Move) -> (Run, CombatStep) {
    let (mut after, mut log) = (run.clone(), EventLog::on());
    after.play(content, made, &mut log).unwrap();
    let events = log.into_events();
    let steps =
        events.iter().map_while(Event::step).take_while(|step| step.fight.turn == run.fight.turn);
    (after, steps.last().unwrap().clone())
}

/// Where chance has a say the result must lie within what was shown. Returns whether it had none.
fn check_preview(content: &Content, run: &Run, made: &Move) -> bool {
    let path = if let Move::Chain(path) = made { &path[..] } else { &[] };
    let preview = run.query(content).preview(path).unwrap();
    let shows = |what: &str, span: Span, real: i32| {
        let holds = (span.min..=span.max).contains(&real) && (preview.chance || span.is_exact());
        assert!(holds, "{what} is {real}, not {span:?}: seed {}, {made:?}", run.setup.seed);
    };
    let foretold = |odds: Odds, happened: bool| match odds {
        Odds::Maybe => assert!(preview.chance),
        _ => assert_eq!(odds == Odds::Yes, happened, "seed {}, {made:?}", run.setup.seed),
    };
    let mut before_enemies = run.clone();
    if !path.is_empty() {
        let (after, step) = fought(content, run, made);
        shows("HP", preview.hp, step.hero.hp - run.state.hero.hp);
        shows("gold", preview.gold, step.hero.gold - run.state.hero.gold);
        shows("defense", preview.defense, step.fight.player.defense - run.fight.player.defense);
        shows("energy", preview.energy_left, step.fight.player.energy);
        for (shown, (old, new)) in
            preview.enemies.iter().zip(run.fight.enemies.iter().zip(&step.fight.enemies))
        {
            shows("enemy HP", shown.hp_lost, (old.hp - new.hp).max(0));
            foretold(shown.dies, old.is_alive() && !new.is_alive());
        }
        foretold(preview.wins, step.fight.outcome == Outcome::Won);
        if !step.fight.is_on() {
            return !preview.chance;
        }
        before_enemies = after;
    }
    let (_, step) = fought(content, &before_enemies, &Move::EndTurn);
    shows(
        "the enemy turn",
        preview.incoming,
        step.fight.player.hp_lost - before_enemies.fight.player.hp_lost,
    );
    foretold(preview.lethal, step.fight.outcome == Outcome::Lost);
    !preview.chance
}

#[test]
fn the_preview_equals_the_result_when_no_chance_is_involved() {
    let (content, mut checked) = (Content::built_in(), 0);
    for seed in sweep(300) {
        wander(content, any_run(content, seed), |run, made| {
            checked += usize::from(run.phase == Phase::Combat && check_preview(content, run, made));
        });
    }
    assert!(checked > 5000, "{checked}");
}

#[test]
fn the_preview_leaks_neither_the_rolls_nor_the_bag() {
    let content = Content::built_in();
    for seed in sweep(60) {
        wander(content, any_run(content, seed), |run, made| {
            let Move::Chain(path) = made else { return };
            let mut other = run.clone();
            other.state.streams = Streams::new(seed + 1);
            other.state.bag.reverse();
            assert_eq!(run.query(content).preview(path), other.query(content).preview(path));
        });
    }
}

fn wild_move(content: &Content, rng: &mut Rng) -> Move {
    let card = Id::new(rng.below(content.cards.len()));
    let start = rng.below(CELLS);
    match rng.below(11) {
        0 | 1 => Move::Chain(Cell::all().skip(start).take(rng.below(12)).collect()),
        2 => Move::Go(NodeId(rng.below(40) as u8)),
        3 => Move::Choose(rng.below(6)),
        4 => Move::Card(card),
        5 => Move::Buy(rng.below(10), (rng.below(2) == 0).then_some(card)),
        n => [Move::EndTurn, Move::Heal, Move::Reroll, Move::Skip, Move::Continue][n - 6].clone(),
    }
}

#[test]
fn a_refused_move_changes_nothing_and_only_listed_moves_are_accepted() {
    let (content, mut refused) = (Content::built_in(), 0);
    for seed in sweep(100) {
        let rng = &mut Rng(seed);
        wander(content, any_run(content, seed), |run, _| {
            for made in [(); 4].map(|()| wild_move(content, rng)) {
                let (mut tried, mut log) = (run.clone(), EventLog::on());
                let accepted = tried.play(content, &made, &mut log).is_ok();
                if !accepted {
                    assert_eq!((&tried, log.into_events()), (run, Vec::new()), "{made:?}");
                    refused += 1;
                }
                if !matches!(made, Move::Chain(_)) {
                    assert_eq!(
                        accepted,
                        run.choices(content).contains(&made),
                        "{made:?} in {:?}",
                        run.phase
                    );
                }
            }
        });
    }
    assert!(refused > 5000, "{refused}");
}

/// With `WICKBOUND_SWEEP=10` this is 10,000 runs. Tests are built with overflow checks.
#[test]
fn random_runs_end_without_a_panic_a_stuck_state_or_an_overflow() {
    let content = Content::built_in();
    let endings =
        sweep(1000).map(|seed| wander(content, any_run(content, seed), |_, _| {}).outcome());
    let wins = endings.filter(|&outcome| outcome == Outcome::Won).count();
    assert!(wins > 0, "no run got as far as a win");
}

#[test]
fn how_a_fight_is_played_does_not_change_the_maps() {
    let content = Content::built_in();
    let next_map = |dawdle: usize| {
        let mut run = Run::jump(content, &Jump::new(5, Destination::Node(NodeKind::Fight)));
        for _ in 0..dawdle {
            let chain = random_chain(run.query(content), &mut Rng(1)).map(Move::Chain);
            run.play(content, &chain.unwrap_or(Move::EndTurn), &mut EventLog::off()).unwrap();
        }
        (run.state.streams.map, run.state.streams.rewards, run.state.streams.bag)
    };
    let (quick, slow) = (next_map(0), next_map(2));
    assert_eq!((quick.0, quick.1), (slow.0, slow.1));
    assert_ne!(quick.2, slow.2);
}
