//! The score, its records, the Daily's code, and what unlocks.

use super::wander::{random_move, wander};
use crate::content::{self, *};
use crate::rules::*;

fn content() -> &'static Content {
    Content::built_in()
}

fn with_pack(files: &[(&str, &str)]) -> Result<Content, Vec<Problem>> {
    content::load(&Vec::from_iter(files.iter().map(|&(name, text)| (name.into(), text.into()))))
}

fn stats(figures: &[(RunStat, i32)]) -> RunStats {
    let mut stats = RunStats::default();
    figures.iter().for_each(|&(feat, figure)| stats.reach(feat, figure));
    stats
}

fn depart(game: &mut Game, mode: Mode, seed: u64) {
    game.apply(content(), &Command::Depart { mode, seed, stage: ActId::new(0) }).unwrap();
}

/// Gives up a run that has won this many fights.
fn outing(game: &mut Game, mode: Mode, fights: i32) -> Summary {
    depart(game, mode, 7);
    game.run.as_mut().unwrap().state.stats.add(RunStat::Fights, fights);
    game.apply(content(), &Command::Abandon).unwrap();
    game.profile.history[0].clone()
}

/// A profile that has earned everything.
fn finished() -> Profile {
    let challenges = content().challenges.ids().map(|id| content().challenges.key(id).into());
    let (score, runs, wins) = (MAX_AMOUNT, 99, 50);
    Profile { score, runs, wins, challenges: challenges.collect(), ..Profile::default() }
}

#[test]
fn a_score_adds_its_parts_and_then_their_percentages() {
    let keys = Vec::from_iter(content().scores.ids().map(|id| content().scores.key(id)));
    let parts = format!(
        r#"{{"remove": {keys:?}, "scores": {{
            "a": {{"name": "A", "feat": "ascension", "percent": 10}},
            "b": {{"name": "B", "feat": "kills", "points": 7, "every": 2}},
            "c": {{"name": "C", "feat": "turns", "points": 50, "max": 72}},
            "d": {{"name": "D", "feat": "won", "points": 500}}}}}}"#
    );
    let content = with_pack(&[("scores.json", &parts)]).unwrap();
    let run = stats(&[(RunStat::Ascension, 3), (RunStat::Kills, 9), (RunStat::Turns, 2)]);
    let score = Score::of(&content, &run);
    assert_eq!(Vec::from_iter(score.0.iter().map(|part| part.1)), [30, 28, 72]);
    assert_eq!(score.total(), 130);
    let most = Vec::from_iter(RunStat::ALL.iter().map(|&feat| (feat, MAX_AMOUNT)));
    assert_eq!(Score::of(&content, &stats(&most)).total(), MAX_AMOUNT);
}

#[test]
fn records_are_kept_by_class_and_mode_and_giving_up_at_once_scores_nothing() {
    let game = &mut Game::default();
    assert_eq!(outing(game, Mode::Normal, 0).score(content()).total(), 0);
    let runs = [(Mode::Normal, 3), (Mode::Normal, 5), (Mode::Normal, 4), (Mode::Hard, 9)];
    let runs = runs.map(|(mode, fights)| outing(game, mode, fights));
    assert_eq!(runs.each_ref().map(|run| run.is_best), [false, true, false, false]);
    let scores = runs.each_ref().map(|run| run.score(content()).total());
    let standing = |league| game.profile.standing(&runs[0].class, league);
    assert_eq!(standing(League::Normal), Standing { best: scores[1], runs: 4, wins: 0 });
    assert_eq!((standing(League::Hard).best, standing(League::Daily).runs), (scores[3], 0));
    assert_eq!(game.profile.score, scores.iter().sum::<i32>());
}

#[test]
fn the_best_chain_is_the_one_that_dealt_most_on_the_board_that_it_was_drawn_on() {
    let (mut run, rng) = (Run::new(content(), Setup::plain(3)), &mut Rng(3));
    let mut best = (0, None);
    while run.outcome() == Outcome::Ongoing {
        let (made, board) = (random_move(content(), &run, rng), run.state.board);
        let mut log = EventLog::on();
        run.play(content(), &made, &mut log).unwrap();
        let hit = |event: &Event| match event.step()?.what {
            CombatEvent::Hit { amount, .. } => Some(amount),
            _ => None,
        };
        let dealt = log.into_events().iter().filter_map(hit).sum();
        if let (Move::Chain(path), true) = (&made, dealt > best.0) {
            best = (dealt, Some(BestChain::of(content(), &board, path)));
        }
    }
    assert!(best.0 > 0);
    assert_eq!((run.state.stats.get(RunStat::BestChain), run.best_chain.as_deref().cloned()), best);
}

#[test]
fn a_dailys_code_starts_that_daily_and_a_slip_in_it_starts_no_other() {
    let code = seed_code(code_of_day(20_817));
    assert!(code.starts_with("HARU-") && code.len() == 14, "{code}");
    let game = &mut Game::default();
    depart(game, Mode::Seeded, parse_seed(&code).unwrap());
    assert_eq!(game.run.as_ref().unwrap().setup, Setup::daily(content(), 20_817));
    assert!((0..40_000).all(|day| day_of_code(code_of_day(day)) == Some(day)));
    assert!((1..30).all(|slip| day_of_code(code_of_day(20_817) + slip).is_none()));
    assert!((0..1000).all(|entropy| day_of_code(short_seed(entropy)).is_none()));
}

#[test]
fn a_daily_and_a_typed_seed_play_alike_for_a_new_profile_and_a_finished_one() {
    assert!(finished().locked(content()).is_empty());
    assert!(!Profile::default().locked(content()).is_empty());
    for mode in [Mode::Daily(20_817), Mode::Daily(20_818), Mode::Seeded] {
        let mut games =
            [Profile::default(), finished()].map(|profile| Game { profile, ..Game::default() });
        games.iter_mut().for_each(|game| depart(game, mode, 11));
        let rng = &mut Rng(5);
        while let Some(run) = &games[0].run {
            assert_eq!(games[0].run, games[1].run);
            let command = Command::Move(random_move(content(), run, rng));
            games.iter_mut().for_each(|game| _ = game.apply(content(), &command).unwrap());
        }
        assert_eq!(games[0].profile.history[0].stats, games[1].profile.history[0].stats);
    }
}

#[test]
fn a_bundle_is_announced_once_by_the_run_that_earns_it() {
    let game = &mut Game::default();
    let before = game.profile.locked_bundles(content());
    assert_eq!(outing(game, Mode::Normal, 0).unlocks, [""; 0], "giving up earns none");
    let mut told = Vec::from_iter((0..30).flat_map(|_| outing(game, Mode::Normal, 200).unlocks));
    let left = game.profile.locked_bundles(content());
    let opened = before.iter().filter(|id| !left.contains(id));
    let mut opened = Vec::from_iter(opened.map(|&id| content().unlocks.key(id)));
    told.sort();
    opened.sort_unstable();
    assert!(!told.is_empty() && told == opened, "{told:?}");
    assert!(left.iter().all(|&id| content().unlocks[id].needs.score == 0), "only deeds are left");
}

#[test]
fn a_pack_may_remove_what_a_shipped_unlock_names_but_not_misname_its_own() {
    let (id, bundle) = content().unlocks.iter().find(|(_, it)| !it.relics.is_empty()).unwrap();
    let removal = format!(r#"{{"remove": ["{}"]}}"#, content().relics.key(bundle.relics[0]));
    let without = with_pack(&[("relics.json", &removal)]).unwrap();
    assert_eq!(without.unlocks[id].relics.len(), bundle.relics.len() - 1);
    let own = r#"{"unlocks": {"x": {"name": "X", "needs": {"score": 5}, "cards": ["swrod"]}}}"#;
    let problems = list_problems(&with_pack(&[("unlocks.json", own)]).unwrap_err());
    assert!(problems.contains("the nearest is \"sword\""), "{problems}");
}

#[test]
fn every_twist_trait_and_piece_of_equipment_plays_to_an_end() {
    assert!(content().twists.len() >= 20);
    let twists = content().twists.ids().map(|id| Setup { twist: Some(id), ..Setup::plain(1) });
    let pairs = content().traits.ids().zip(content().equipment.ids());
    let goods = pairs.map(|(held, worn)| Setup {
        traits: vec![held],
        equipment: vec![worn],
        ..Setup::plain(2)
    });
    for setup in twists.chain(goods) {
        let run = wander(content(), Run::new(content(), setup), |_, _| {});
        assert_ne!(run.outcome(), Outcome::Ongoing);
    }
}
