//! Previews against what then happens, over seeded random runs.

use super::wander::*;
use crate::content::{Content, Named, RunStat};
use crate::rules::*;
use std::collections::HashSet;
use std::mem::discriminant;

fn foresee_in_full(content: &Content, run: &Run, made: &Move) -> MovePreview {
    let mut foreseen = run.foresee(content, made).unwrap();
    if let MovePreview::InFight(job) = &mut foreseen {
        job.refine(run.query(content), usize::MAX);
    }
    foreseen
}

/// The state when a move's part in the fight was over: before any spoils, or the next turn.
fn fought(content: &Content, run: &Run, made: &Move) -> (Run, CombatStep) {
    let (mut after, mut log) = (run.clone(), EventLog::on());
    after.play(content, made, &mut log).unwrap();
    let events = log.into_events();
    let steps = events
        .iter()
        .filter(|event| !matches!(event, Event::Summed(_)))
        .map_while(Event::step)
        .take_while(|step| step.fight.turn == run.fight.turn);
    (after, steps.last().unwrap().clone())
}

/// Where chance has a say the result must lie within what was shown. Returns whether it had none.
fn check_in_fight(content: &Content, run: &Run, made: &Move) -> bool {
    let preview = foresee_in_full(content, run, made).in_fight().unwrap().preview;
    let shows = |what: &str, span: Span, real: i32| {
        let holds = (span.min..=span.max).contains(&real) && (preview.chance || span.is_exact());
        assert!(holds, "{what} is {real}, not {span:?}: seed {}, {made:?}", run.setup.seed);
    };
    let foretold = |odds: Odds, happened: bool| match odds {
        Odds::Maybe => assert!(preview.chance),
        _ => assert_eq!(odds == Odds::Yes, happened, "seed {}, {made:?}", run.setup.seed),
    };
    let mut before_enemies = run.clone();
    if *made != Move::EndTurn {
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
            checked +=
                usize::from(run.phase == Phase::Combat && check_in_fight(content, run, made));
        });
    }
    assert!(checked > 5000, "{checked}");
}

/// Returns whether the move was a gamble.
fn check_between_fights(content: &Content, run: &Run, made: &Move) -> bool {
    let (mut after, mut log) = (run.clone(), EventLog::on());
    after.play(content, made, &mut log).unwrap();
    let tallied = log.into_events().into_iter().find_map(|event| match event {
        Event::Tallied(ledger) => Some(ledger),
        _ => None,
    });
    let (tallied, seed) = (tallied.unwrap_or_default(), run.setup.seed);
    let measure = |run: &Run, measure| match measure {
        Measure::Hp => run.state.hero.hp,
        Measure::MaxHp => run.state.hero.max_hp,
        Measure::Gold => run.state.hero.gold,
        Measure::Xp => run.state.stats.get(RunStat::Xp),
        Measure::Rerolls => run.state.rerolls,
    };
    match run.foresee(content, made).unwrap() {
        MovePreview::InFight(_) => panic!("there is no fight in {:?}", run.phase),
        MovePreview::Sure(ledger) => {
            assert_eq!(ledger, tallied, "seed {seed}, {made:?} in {:?}", run.phase);
            for &of in Measure::ALL {
                assert_eq!(ledger.net(of), measure(&after, of) - measure(run, of), "seed {seed}");
            }
            false
        }
        // Nothing is tallied on the way into a fight.
        MovePreview::Gamble(_) if after.phase == Phase::Combat => true,
        MovePreview::Gamble(promised) => {
            for (of, amount) in promised.0 {
                let kept = tallied.0.iter().any(|&(other, real)| other == of && real / amount >= 1);
                assert!(kept, "{of:?} {amount:+} is not in {tallied:?}: seed {seed}, {made:?}");
            }
            true
        }
    }
}

/// Of a fight's chains, which are too many to try, it takes the one that is played.
fn legal_moves(content: &Content, run: &Run, played: &Move) -> Vec<Move> {
    let mut moves = run.choices(content);
    moves.extend((!moves.contains(played)).then(|| played.clone()));
    moves
}

#[test]
fn every_legal_move_in_every_phase_goes_as_previewed() {
    let (content, mut phases) = (Content::built_in(), HashSet::new());
    let (mut sure, mut gambles) = (0, 0);
    for seed in sweep(40) {
        wander(content, any_run(content, seed), |run, played| {
            phases.insert(discriminant(&run.phase));
            for made in legal_moves(content, run, played) {
                match run.phase {
                    Phase::Combat => _ = check_in_fight(content, run, &made),
                    _ if check_between_fights(content, run, &made) => gambles += 1,
                    _ => sure += 1,
                }
            }
        });
    }
    // All but `Phase::Over`.
    assert!(phases.len() >= 11, "{}", phases.len());
    assert!(sure > 500 && gambles > 50, "{sure}, {gambles}");
}

#[test]
fn no_preview_leaks_the_rolls_or_the_bag() {
    let content = Content::built_in();
    for seed in sweep(60) {
        wander(content, any_run(content, seed), |run, made| {
            let mut other = run.clone();
            other.state.streams = Streams::new(seed + 1);
            other.state.bag.reverse();
            assert_eq!(foresee_in_full(content, run, made), foresee_in_full(content, &other, made));
        });
    }
}
