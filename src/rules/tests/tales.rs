//! Tales, the secret act, and the souls in the village.

use crate::content::*;
use crate::rules::*;
use crate::save::snapshot::{Progress, decode};

fn content() -> &'static Content {
    Content::built_in()
}

fn reopened(game: &Game) -> Game {
    decode(content(), &Progress::from(game.clone()).encode(content())).unwrap().progress.game
}

/// Makes a move in a game that is killed and reopened after each one.
fn play(game: &mut Game, made: Move) {
    game.apply(content(), &Command::Move(made.clone()))
        .unwrap_or_else(|it| panic!("{made:?}: {it}"));
    assert_eq!(&reopened(game), game);
}

fn depart(game: &mut Game, seed: u64, stage: ActId) -> &mut Run {
    (game.profile.runs, game.profile.furthest_act) = (99, PastAct::of(content(), stage));
    game.apply(content(), &Command::Depart { mode: Mode::Normal, seed, stage }).unwrap();
    let run = game.run.as_mut().unwrap();
    run.state.pending.clear();
    (run.phase, run.state.hero.gold) = (Phase::Map, 500);
    run
}

/// A choice that leads to the tale's end however its outcomes fall.
fn sure_choice(event: &MapEvent, tale: TaleId) -> Option<usize> {
    let leads_on = |thread: ThreadId| {
        let goes_on = |next| sure_choice(&content().events[next], tale).is_some();
        let thread_of_tale = &content().threads[thread];
        thread_of_tale.tale == Some(tale)
            && event.follows != Some(thread)
            && (thread_of_tale.ends || content().sequels(thread).all(goes_on))
    };
    let is_sure =
        |choice: &Choice| choice.outcomes.iter().all(|it| it.thread.is_some_and(leads_on));
    event.choices.iter().position(is_sure)
}

#[test]
fn every_tale_ends_by_choices_alone_on_any_seed_and_counts_once() {
    for (tale, seed) in content().tales.ids().flat_map(|id| (0..4).map(move |seed| (id, seed))) {
        let (key, game) = (content().tales.key(tale), &mut Game::default());
        let begins = |_, it: &MapEvent| it.follows.is_none() && sure_choice(it, tale).is_some();
        let first = *content().events.matching(begins).first().unwrap_or_else(|| panic!("{key}"));
        depart(game, seed, ActId::new(0)).phase = Phase::MapEvent(first);
        for step in 0.. {
            let run = game.run.as_mut().unwrap();
            let Phase::MapEvent(event) = run.phase else { panic!("{key}: {:?}", run.phase) };
            let choice = sure_choice(&content().events[event], tale).filter(|_| step < 9);
            run.state.hero.hp = run.state.hero.max_hp - 10;
            play(game, Move::Choose(choice.unwrap_or_else(|| panic!("{key} lost its thread"))));
            if game.profile.chronicle.tales.contains(key) {
                break;
            }
            // The run is lost, and the next one takes the tale up at its first event.
            let thread = game.run.as_ref().unwrap().threads[0].id;
            let sequel = &content().events[content().sequels(thread).next().unwrap()];
            let stage = sequel.draw.acts.first().copied().unwrap_or(ActId::new(0));
            game.apply(content(), &Command::Abandon).unwrap();
            let run = depart(game, seed + step, stage);
            if run.threads.is_empty() {
                run.threads.push(HeldThread::carried(thread));
            }
            let exit = run.map.exits()[0];
            run.map.nodes[usize::from(exit.0)].kind = NodeKind::Event;
            play(game, Move::Go(exit));
        }
        game.apply(content(), &Command::Abandon).unwrap();
        assert_eq!(game.profile.chronicle.tales_finished(content()), 1, "{key}");
    }
}

/// Goes straight to the act's boss, and sees it burn.
fn beat_the_boss(game: &mut Game) {
    let run = game.run.as_mut().unwrap();
    let before_boss = run.map.ids().find(|&id| run.map.node(id).floor + 2 == run.map.floors());
    while run.map.exits().iter().all(|&id| run.map.node(id).kind != NodeKind::Boss) {
        run.map.trail.push(run.map.exits().first().copied().or(before_boss).unwrap());
    }
    let boss = run.map.exits()[0];
    play(game, Move::Go(boss));
    while let Some(run) = game.run.as_mut().filter(|run| run.phase != Phase::Crossroads) {
        run.fight.player.defense = 99_999;
        for enemy in &mut run.fight.enemies {
            enemy.statuses.set_by_key(content(), "burn", 999_999);
        }
        let made = run.choices(content()).remove(0);
        play(game, made);
    }
}

/// A game that has just beaten the last boss of an ordinary run, with this many tales behind it.
fn at_dawn(tales: usize) -> Game {
    let mut game = Game::default();
    let keys = content().tales.ids().take(tales).map(|id| content().tales.key(id).into());
    game.profile.chronicle.tales = keys.collect();
    depart(&mut game, 5, content().last_open_act());
    beat_the_boss(&mut game);
    game
}

#[test]
fn three_tales_open_the_secret_act_and_the_win_stands_whatever_happens_there() {
    let ending = |game: &Game| {
        let run = &game.profile.history[0];
        (game.run.is_none(), run.won, run.stats.get(RunStat::SecretActs))
    };
    assert_eq!(ending(&at_dawn(2)), (true, true, 0));
    let [home, fallen, through] = &mut [3; 3].map(at_dawn);
    play(home, Move::Skip);
    play(fallen, Move::Continue);
    assert!(content().acts[fallen.run.as_ref().unwrap().act].is_secret());
    fallen.apply(content(), &Command::Abandon).unwrap();
    play(through, Move::Continue);
    beat_the_boss(through);
    assert_eq!([&*home, fallen, through].map(ending), [0, 0, 1].map(|acts| (true, true, acts)));
    assert_eq!([home, through].map(|game| game.profile.chronicle.acts.len()), [0, 1]);
}

#[test]
fn every_class_boss_and_secret_act_has_its_story() {
    let content = content();
    let bosses = content.enemies.matching(|_, enemy| enemy.tier == Tier::Boss);
    let secrets = content.acts.matching(|_, act| act.is_secret());
    let occasions = (content.classes.ids().map(Occasion::WonAs))
        .chain(bosses.into_iter().map(Occasion::Met))
        .chain(secrets.into_iter().map(Occasion::Cleared))
        .chain([Occasion::Opening]);
    assert_eq!(Vec::from_iter(occasions.filter(|&it| content.story_for(it).is_none())), []);
}

#[test]
fn each_nook_pays_once() {
    let game = &mut Game::default();
    for &nook in Nook::ALL {
        assert!(game.apply(content(), &Command::Search(nook)).is_ok());
        *game = reopened(game);
        assert!(game.apply(content(), &Command::Search(nook)).is_err());
    }
    assert_eq!(game.profile.souls, NOOK_SOULS * Nook::ALL.len() as i32);
}
