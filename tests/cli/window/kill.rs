//! Kills the real process while it saves.

use super::display::{PATIENCE, drag, hold, xdotool};
use super::game::Game;
use quad_rand::RandGenerator;
use std::fs;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

const KILLS: usize = 200;
/// Saving takes from microseconds to many milliseconds, by disk, so delays span that in doublings.
const DOUBLINGS: u32 = 18;

/// The `run` of the save, which ends the file. Lessons in the profile may be saved apart from a move.
fn saved_run(home: &Path) -> String {
    let text = fs::read_to_string(home.join("save.json")).expect("there is always a save");
    text[text.find(r#""run":"#).expect("the save is whole")..].into()
}

/// Lets go of an attack, and kills the game this long after it first touches a file of the save.
fn kill_during_attack(mut game: Game, home: &Path, delay: Duration) {
    hold(&game.attack());
    let stamp = |name| fs::metadata(home.join(name)).and_then(|file| file.modified()).ok();
    let stamps = || ["save.backup.json.tmp", "save.backup.json"].map(stamp);
    let (untouched, deadline) = (stamps(), Instant::now() + PATIENCE);
    thread::scope(|scope| {
        scope.spawn(|| xdotool("mouseup 1"));
        while stamps() == untouched {
            assert!(Instant::now() < deadline, "the attack was never saved");
        }
        let saving = Instant::now();
        while saving.elapsed() < delay {}
        game.process.0.kill().unwrap();
    });
}

#[test]
#[ignore = "needs a display"]
fn killed_while_saving_the_game_restarts_before_or_after_the_move() {
    let folder = tempfile::tempdir().unwrap();
    let (home, save) = (folder.path(), folder.path().join("save.json"));
    let game = Game::in_a_fight(home);
    let (attack, hp) = (game.attack(), game.save_where("the fight", |_| true).enemy_hp());
    let (start, before) = (fs::read(&save).unwrap(), saved_run(home));
    drag(&attack);
    game.save_where("the hit", |save| save.enemy_hp() < hp);
    let after = saved_run(home);
    drop(game);

    let (random, mut kept_before) = (RandGenerator::new(), 0);
    for round in 0..KILLS {
        // Only the save is put back: each start meets whatever else the last kill left.
        if saved_run(home) == after {
            if round % 20 == 0 {
                Game::in_a_fight(home).save_where("the move", |save| save.enemy_hp() < hp);
            }
            fs::write(&save, &start).unwrap();
        }
        let longest = 2 << random.gen_range(0, DOUBLINGS);
        let delay = Duration::from_micros(random.gen_range(0, longest));
        kill_during_attack(Game::in_a_fight(home), home, delay);
        let found = saved_run(home);
        assert!(found == before || found == after, "round {round}, {delay:?}: {found}");
        kept_before += usize::from(found == before);
    }
    println!("{kept_before} of {KILLS} kills kept the state before the move");
    assert!((1..KILLS).contains(&kept_before), "the kills must fall on both sides of the rename");
    let names = fs::read_dir(home).unwrap().map(|entry| entry.unwrap().file_name());
    let names = format!("{:?}", names.collect::<Vec<_>>());
    assert!(!names.contains("kept") && !names.contains("copy"), "a start refused a save: {names}");
}
