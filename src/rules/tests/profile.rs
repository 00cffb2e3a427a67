//! What lasts between runs: souls, purchases, modes, the codex and seeds.

use super::runs::win_on_turn;
use crate::content::*;
use crate::rules::*;

fn content() -> &'static Content {
    Content::built_in()
}

fn depart(mode: Mode) -> Command {
    Command::Depart { mode, seed: 7, stage: ActId::new(0) }
}

fn rich() -> Game {
    Game { profile: Profile { souls: 99_999, runs: 1, ..Profile::default() }, ..Game::default() }
}

fn own_and_equip(game: &mut Game, unlockable: Unlockable) -> Result<Vec<Event>, Refusal> {
    game.apply(content(), &Command::Buy(unlockable)).unwrap();
    game.apply(content(), &Command::Equip(unlockable))
}

/// Plays the run out: every fight is won at once, or lost by standing still.
fn finish(game: &mut Game, outcome: Outcome) {
    while let Some(run) = game.trial.as_mut().or(game.run.as_mut()) {
        if outcome == Outcome::Won && run.phase == Phase::Combat {
            win_on_turn(run, 1);
            (run.state.hero.hp, run.fight.player.defense) = (run.state.hero.max_hp, 999);
        }
        let first = run.choices(content()).remove(0);
        let events = game.apply(content(), &Command::Move(first)).unwrap();
        if let Some(&Event::RunEnded(ended)) = events.last() {
            return assert_eq!(ended, outcome);
        }
    }
}

#[test]
fn a_death_pays_souls_and_is_written_down_in_the_same_move() {
    let mut game = Game::default();
    game.apply(content(), &depart(Mode::Normal)).unwrap();
    assert_eq!(game.apply(content(), &depart(Mode::Normal)), Err(Refusal::RunInProgress));
    finish(&mut game, Outcome::Lost);
    let result = game.profile.result().unwrap();
    assert!(result.souls > 0 && result.souls == game.profile.souls);
    assert_eq!((result.seed, result.slain_by.as_deref()), (7, Some("slime")));
    assert!(
        game.profile.seen_enemies.contains("slime") && game.profile.seen_cards.contains("sword")
    );
}

#[test]
fn giving_up_at_once_earns_nothing() {
    let mut game = Game::default();
    game.apply(content(), &depart(Mode::Normal)).unwrap();
    game.apply(content(), &Command::Abandon).unwrap();
    assert_eq!((game.run, game.profile.souls), (None, 0));
}

#[test]
fn each_win_unlocks_one_ascension_level_and_a_challenge_pays_once() {
    let mut game = rich();
    assert_eq!(game.apply(content(), &depart(Mode::Ascension(1))), Err(Refusal::Locked));
    for (mode, unlocked) in [(Mode::Normal, 1), (Mode::Ascension(1), 2), (Mode::Normal, 2)] {
        game.apply(content(), &depart(mode)).unwrap();
        finish(&mut game, Outcome::Won);
        assert_eq!(game.profile.ascension, unlocked);
    }
    let [last, _, first] = &game.profile.history[..] else { panic!() };
    assert!(!first.challenges.is_empty() && last.souls < first.souls);
    assert!(last.challenges.iter().all(|done| !first.challenges.contains(done)));
}

#[test]
fn a_later_stage_must_be_reached_and_sets_no_records() {
    let mut game = rich();
    let late = Command::Depart { mode: Mode::Normal, seed: 7, stage: ActId::new(4) };
    assert_eq!(game.apply(content(), &late), Err(Refusal::Locked));
    game.profile.furthest_act = PastAct::of(content(), ActId::new(4));
    game.apply(content(), &late).unwrap();
    finish(&mut game, Outcome::Won);
    assert_eq!((game.profile.records, game.profile.ascension), (RunStats::default(), 0));
}

#[test]
fn daily_and_seeded_runs_are_the_same_for_everyone() {
    let mut veteran = rich();
    own_and_equip(&mut veteran, Unlockable::Trait(TraitId::new(0))).unwrap();
    own_and_equip(&mut veteran, Unlockable::Equipment(EquipmentId::new(0))).unwrap();
    let start = |game: &Game, mode| {
        let mut game = game.clone();
        game.apply(content(), &depart(mode)).unwrap();
        game.run
    };
    for mode in [Mode::Daily(20_000), Mode::Seeded] {
        assert_eq!(start(&veteran, mode), start(&Game::default(), mode));
    }
    assert_ne!(start(&veteran, Mode::Normal), start(&rich(), Mode::Normal));
    assert_ne!(Setup::daily(content(), 20_000).seed, Setup::daily(content(), 20_001).seed);
}

#[test]
fn goods_are_paid_for_once_and_fill_their_slots() {
    let (mut game, unlockable) = (rich(), Unlockable::Trait(TraitId::new(0)));
    assert_eq!(Game::default().apply(content(), &Command::Buy(unlockable)), Err(Refusal::NoSouls));
    assert_eq!(game.apply(content(), &Command::Equip(unlockable)), Err(Refusal::Locked));
    let slots = content().rules.trait_slots as usize;
    let held = (0..=slots)
        .map(|index| own_and_equip(&mut game, Unlockable::Trait(TraitId::new(index))).err());
    assert_eq!(held.flatten().collect::<Vec<_>>(), [Refusal::NoRoom]);
    let before = game.clone();
    assert_eq!(
        (game.apply(content(), &Command::Buy(unlockable)), &game),
        (Err(Refusal::AlreadyOwned), &before)
    );

    let hats = content().equipment.matching(|_, item| item.part == BodyPart::Head);
    hats.iter().for_each(|&hat| _ = own_and_equip(&mut game, Unlockable::Equipment(hat)).unwrap());
    assert_eq!(game.profile.worn_equipment(content()), hats[hats.len() - 1..]);
}

#[test]
fn practice_needs_a_met_enemy_and_touches_neither_run_nor_profile() {
    let mut game = Game::default();
    game.apply(content(), &depart(Mode::Normal)).unwrap();
    let before = game.clone();
    let practice = |enemy| Command::Practice { enemy, seed: 1 };
    assert_eq!(
        game.apply(content(), &practice(content().enemies.find("imugi").unwrap())),
        Err(Refusal::Locked)
    );
    game.apply(content(), &practice(content().active_enemy)).unwrap();
    finish(&mut game, Outcome::Won);
    assert_eq!(game, before);
}

#[test]
fn seed_codes_are_short_and_read_back_however_typed() {
    for seed in [0, 59, 60, short_seed(1), u64::MAX] {
        assert_eq!(parse_seed(&seed_code(seed)), Some(seed));
    }
    assert!((0..1000).all(|entropy| seed_code(short_seed(entropy)).len() == 9));
    assert_eq!(parse_seed(" baba ba-BE "), Some(1));
    assert_eq!(["", "BAB", "ABAB", "윅", &"ZU".repeat(12)].map(parse_seed), [None; 5]);
}

#[test]
fn the_result_keeps_the_most_hearts_and_a_night_that_was_not_survived() {
    let mut game = Game::default();
    game.apply(content(), &depart(Mode::Normal)).unwrap();
    let first = game.run.as_ref().unwrap().map.exits()[0];
    game.apply(content(), &Command::Move(Move::Go(first))).unwrap();
    let run = game.run.as_mut().unwrap();
    let mut log = EventLog::off();
    let mut engine =
        engine::Engine::new(content(), &run.effect_index, &mut run.state, &mut run.fight, &mut log);
    [3, -2].into_iter().for_each(|quarters| engine.grow_hearts(quarters));
    while game.apply(content(), &Command::Move(Move::EndTurn)).is_ok() {}
    let stats = game.profile.history[0].stats;
    assert_eq!((stats.get(RunStat::MaxHp), stats.get(RunStat::Nightfalls)), (175, 1));
}
