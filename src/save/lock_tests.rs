//! A run's locks and pity outlast a save, and its locks a replay.

use super::replay::Replay;
use super::snapshot;
use crate::content::{self, ActId, Content, Id};
use crate::rules::{Game, Mode, Profile, Run};
use crate::shots::playtest::bot_replay;

#[test]
fn a_run_keeps_the_locks_that_it_departed_with() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/packs/rare-finds");
    let content = content::load_packs(&content::read_packs(&[folder]).unwrap()).unwrap();
    let setup = Profile::default().setup(&content, Mode::Hard, 1, ActId::new(0)).unwrap();
    let shipped = Profile::default().setup(Content::built_in(), Mode::Hard, 1, ActId::new(0));
    assert_eq!(setup.locked.len(), shipped.unwrap().locked.len() + 2);

    let run = Run { pity: 4, ..Run::new(&content, setup.clone()) };
    let game = Game { run: Some(run), ..Game::default() };
    let loaded =
        snapshot::decode(&content, &snapshot::Progress::from(game.clone()).encode(&content))
            .unwrap();
    assert!(loaded.progress.game.run == game.run);

    let text = bot_replay(&content, setup.clone(), 60).encode(&content);
    let replay = Replay::decode(&content, text.as_bytes()).unwrap();
    assert_eq!(replay.verify(&content).unwrap().setup, setup);
}
