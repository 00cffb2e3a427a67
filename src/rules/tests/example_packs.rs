//! The example packs of statuses and of effects that remember, played in runs and through saves.

use super::bout::path;
use crate::content::{self, Content, Memory};
use crate::rules::*;
use crate::save::snapshot;
use std::sync::LazyLock;

pub static EXAMPLES: LazyLock<Content> = LazyLock::new(|| {
    let folder = |name| format!("{}/tests/fixtures/packs/{name}", env!("CARGO_MANIFEST_DIR"));
    content::load_packs(&content::read_packs(&["statuses", "remembering"].map(folder)).unwrap())
        .unwrap()
});

/// The way to the mesmerist, with a card and these relics.
pub fn jump(card: &str, relics: &[&str]) -> Jump {
    let content = &*EXAMPLES;
    Jump {
        cards: vec![(content.cards.find(card).unwrap(), 1)],
        relics: relics.iter().map(|key| content.relics.find(key).unwrap()).collect(),
        ..Jump::new(1, Destination::Encounter(content.encounters.find("mesmerist").unwrap()))
    }
}

pub fn fill_board(run: &mut Run, card: &str) {
    run.state.board = Board([Block::plain(EXAMPLES.cards.find(card).unwrap()); CELLS]);
}

/// Makes a move, after which a save must give back the very same run.
fn play(run: &mut Run, made: Move) {
    run.play(&EXAMPLES, &made, &mut EventLog::off()).unwrap();
    let progress = snapshot::Progress::from(Game { run: Some(run.clone()), ..Game::default() });
    let loaded = snapshot::decode(&EXAMPLES, &progress.encode(&EXAMPLES)).unwrap();
    assert!(loaded.progress == progress, "{made:?} leaves something that is not saved");
}

/// Plays three of a card, and returns what the front enemy lost if it lives.
fn strike(run: &mut Run, card: &str) -> i32 {
    fill_board(run, card);
    run.fight.player.energy = 3;
    let before = run.fight.enemies[0].hp;
    play(run, Move::Chain(path("a1 b1 c1")));
    run.fight.enemies.first().map_or(0, |enemy| before - enemy.hp)
}

/// Kills the enemy with a card, and takes the first choice of each screen until the next fight.
/// What is picked on the way is put back, so that only what is remembered differs.
fn win_and_walk_on(run: &mut Run, card: &str) {
    let build = run.build.clone();
    run.fight.enemies[0].hp = 1;
    strike(run, card);
    while run.phase != Phase::Combat {
        play(run, run.choices(&EXAMPLES).remove(0));
    }
    run.build = build;
    run.rearm(&EXAMPLES);
    run.fight.enemies[0] = Enemy::new(
        &EXAMPLES,
        EXAMPLES.enemies.find("mesmerist").unwrap(),
        run.fight.enemies[0].place,
        200,
    );
}

fn memory(run: &Run, relic: &str) -> Memory {
    run.query(&EXAMPLES).memory(Source::Relic(EXAMPLES.relics.find(relic).unwrap()))
}

#[test]
fn a_packs_statuses_work_on_an_enemy_and_on_the_player() {
    let run = &mut Run::jump(&EXAMPLES, &jump("saw", &[]));
    assert_eq!([strike(run, "saw"), strike(run, "saw")], [12 + 4, 12 + 8]);
    play(run, Move::EndTurn);
    assert_eq!(run.fight.enemies[0].statuses.amount_by_key(&EXAMPLES, "bleed"), 4);
    assert_eq!(strike(run, "saw"), 12 / 2 + 8);
    play(run, Move::EndTurn);
    assert_eq!(strike(run, "saw"), 12 / 2 + 8);
    play(run, Move::EndTurn);
    assert_eq!(strike(run, "saw"), 12 + 8);
}

#[test]
fn a_card_grows_with_each_of_its_kills_for_the_whole_run() {
    let run = &mut Run::jump(&EXAMPLES, &jump("notched-blade", &[]));
    let notches = EXAMPLES.counters.find("notches").unwrap();
    assert_eq!(strike(run, "notched-blade"), 15);
    win_and_walk_on(run, "notched-blade");
    assert_eq!(run.query(&EXAMPLES).counter(notches), 1);
    assert_eq!(strike(run, "notched-blade"), 3 * (5 + 2));
    run.fight.enemies[0].hp = 1;
    strike(run, "sword");
    assert_eq!(run.query(&EXAMPLES).counter(notches), 1);
}

#[test]
fn a_relic_fires_on_every_third_chain() {
    let run = &mut Run::jump(&EXAMPLES, &jump("notched-blade", &["third-toll"]));
    let chains = [(); 6].map(|()| (strike(run, "notched-blade"), memory(run, "third-toll").count));
    assert_eq!(chains, [(15, 1), (15, 2), (35, 0), (15, 1), (15, 2), (35, 0)]);
}

#[test]
fn an_item_works_three_times_in_a_run() {
    let run = &mut Run::jump(&EXAMPLES, &jump("saw", &["paper-shields"]));
    let turn = |run: &mut Run| {
        run.fight.player.defense = 0;
        run.fight
            .enemies
            .iter_mut()
            .for_each(|enemy| enemy.statuses.set_by_key(&EXAMPLES, "stunned", 1));
        play(run, Move::EndTurn);
        (run.fight.player.defense, memory(run, "paper-shields").spent)
    };
    assert_eq!([turn(run), turn(run)], [(6, 1), (6, 2)]);
    win_and_walk_on(run, "saw");
    assert_eq!([turn(run), turn(run)], [(6, 3), (0, 3)]);
}
