//! What holds for every move of seeded random runs over all the content.

use super::wander::*;
use crate::content::{Content, Id};
use crate::rules::*;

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
                let result = tried.play(content, &made, &mut log);
                assert_eq!(run.check(content, &made), result, "{made:?}");
                assert_eq!(run.foresee(content, &made).map(drop), result, "{made:?}");
                let accepted = result.is_ok();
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

#[test]
fn the_terms_of_a_chains_sum_add_up_to_its_hits() {
    let (content, mut sums) = (Content::built_in(), 0);
    for seed in sweep(60) {
        wander(content, any_run(content, seed), |run, made| {
            let mut log = EventLog::on();
            run.clone().play(content, made, &mut log).unwrap();
            let (mut summed, mut dealt) = (0_i64, 0_i64);
            for event in log.into_events() {
                match (&event, event.step().map(|step| &step.what)) {
                    (Event::Summed(sum), _) => summed += i64::from(sum.total()),
                    (_, Some(&CombatEvent::Hit { amount, .. })) => dealt += i64::from(amount),
                    _ => {}
                }
            }
            assert_eq!(summed, dealt, "seed {seed}: {made:?}");
            sums += i32::from(summed > 0);
        });
    }
    assert!(sums > 500, "{sums}");
}
