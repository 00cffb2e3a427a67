use super::*;
use crate::content::{Named, RunStat};
use crate::rules::{
    BoardEvent, CombatEvent, ENGINES_STARTED, Event, EventLog, NodeId, NodeKind, Outcome, Setup,
    Streams,
};

/// Plays a run to its end, showing each position to `inspect` before the bot moves.
fn play(style: Style, seed: u64, mut inspect: impl FnMut(&Bot, &Run)) -> Run {
    let content = Content::built_in();
    let (mut run, mut bot) = (Run::new(content, Setup::plain(seed)), Bot::new(style, seed));
    loop {
        inspect(&bot, &run);
        let Some(made) = bot.choose(content, &run) else { return run };
        run.play(content, &made, &mut EventLog::off()).expect("bots make only legal moves");
    }
}

/// Of 100 first runs, those in which each opening enemy makes the blow that its lesson is about.
fn lessons_seen(style: Style) -> [i32; 2] {
    let content = Content::built_in();
    let mut seen = [0; 2];
    for seed in 0..100 {
        let mut run = Run::new(content, Setup { first: true, ..Setup::plain(seed) });
        let (mut bot, mut saw) = (Bot::new(style, seed), [false; 2]);
        while let fights @ ..2 = run.state.stats.get(RunStat::Fights) as usize {
            // A newcomer goes from fight to fight.
            let fight = |&node: &NodeId| run.map.node(node).kind == NodeKind::Fight;
            let road = run.map.exits().into_iter().find(fight).filter(|_| run.phase == Phase::Map);
            let Some(made) = road.map(Move::Go).or_else(|| bot.choose(content, &run)) else {
                break;
            };
            let mut log = EventLog::on();
            run.play(content, &made, &mut log).unwrap();
            saw[fights] |= log.into_events().iter().filter_map(Event::step).any(|step| {
                matches!(step.what, CombatEvent::Acts { enemy } | CombatEvent::Board(BoardEvent::LosesMove { enemy })
                    if fights == 0 || step.fight.enemies[enemy].next_move(content).heavy)
            });
        }
        seen = [0, 1].map(|n| seen[n] + i32::from(saw[n]));
    }
    seen
}

#[test]
fn in_a_first_run_the_first_enemy_acts_and_the_second_lives_until_its_heavy_blow() {
    let [acted, swung] = lessons_seen(Style::Greedy);
    assert!(acted >= 95 && swung >= 70, "{acted} and {swung} in 100");
}

#[test]
fn every_bot_plays_a_run_to_its_end() {
    for &style in Style::ALL {
        assert_ne!(play(style, 1, |_, _| {}).outcome(), Outcome::Ongoing);
    }
}

#[test]
fn no_choice_depends_on_the_random_streams_or_the_order_of_the_bag() {
    let content = Content::built_in();
    let mut rng = Rng(9);
    for &style in Style::ALL {
        play(style, 2, |bot, run| {
            let mut other = run.clone();
            other.state.streams = Streams::new(rng.next());
            rng.shuffle(&mut other.state.bag);
            assert_eq!(bot.clone().choose(content, run), bot.clone().choose(content, &other));
            assert_eq!(hint_move(run.query(content)), hint_move(other.query(content)));
        });
    }
}

#[test]
fn there_is_a_legal_hint_exactly_when_there_is_a_chain() {
    let content = Content::built_in();
    for seed in 0..10 {
        play(Style::Random, seed, |_, run| {
            let (query, links) = (run.query(content), run.query(content).links());
            let legal = hint(query).map(|path| links.chain(&path).is_ok());
            assert_eq!(legal, (run.fight.is_on() && links.any_chain()).then_some(true));
        });
    }
}

#[test]
fn the_random_bot_closes_rings_and_uses_every_class_s_power() {
    let content = Content::built_in();
    for class in content.classes.ids() {
        let (mut ring, mut power) = (false, false);
        for seed in 0..10 {
            let (mut run, mut bot) = (
                Run::new(content, Setup { class, ..Setup::plain(seed) }),
                Bot::new(Style::Random, seed),
            );
            while let Some(made) = bot.choose(content, &run) {
                ring |= matches!(&made, Move::Chain(path) if crate::rules::split_ring(path).1);
                power |= matches!(made, Move::Power(_));
                run.play(content, &made, &mut EventLog::off()).unwrap();
            }
        }
        assert_eq!((ring, power), (true, true), "{}", content.classes.key(class));
    }
}

#[test]
fn practice_lends_a_build_that_can_beat_any_enemy() {
    let content = Content::built_in();
    let wins = |enemy, seed| {
        let mut run = Run::practice(content, Setup::plain(seed), enemy);
        let mut bot = Bot::new(Style::Planner, seed);
        for _ in 0..200 {
            let Some(made) = bot.choose(content, &run) else { break };
            run.play(content, &made, &mut EventLog::off()).unwrap();
        }
        run.outcome() == Outcome::Won
    };
    let unbeaten = content.enemies.matching(|enemy, _| !(0..4).any(|seed| wins(enemy, seed)));
    assert_eq!(Vec::from_iter(unbeaten.iter().map(|&id| content.enemies.key(id))), [""; 0]);
}

/// Its speed rests on this; `sim --speed` gives the times.
#[test]
fn the_planner_runs_the_rules_under_a_hundred_times_a_turn_drafting_included() {
    let before = ENGINES_STARTED.get();
    let turns =
        (1..=4).map(|seed| play(Style::Planner, seed, |_, _| {}).state.stats.get(RunStat::Turns));
    let (turns, started) = (turns.sum::<i32>() as usize, ENGINES_STARTED.get() - before);
    assert!(started < 100 * turns, "{started} in {turns} turns");
}

#[test]
fn the_planner_spends_no_talisman_that_would_do_nothing() {
    let (content, mut spent) = (Content::built_in(), 0);
    for seed in 0..12 {
        play(Style::Planner, seed, |bot, run| {
            if run.fight.is_on()
                && let Some(Move::Talisman(pocket, aim)) = bot.clone().choose(content, run)
            {
                assert!(run.query(content).talisman_acts(pocket, &aim), "seed {seed}");
                spent += 1;
            }
        });
    }
    assert!(spent > 12, "{spent}");
}
