//! Typed seeds, the Daily, and playing a past run again.

use super::*;
use crate::content::Id;
use crate::rules::{Mode, Setup, parse_seed};

const SEED_PAD: [&str; 4] = ["adventurer", "tab-1", "mode-3", "seed"];

fn type_text(driver: &mut Driver, text: &str) {
    driver.send(&text.chars().map(InputEvent::Char).collect::<Vec<_>>());
}

#[test]
fn a_seed_typed_on_the_pad_or_the_keyboard_starts_the_same_bare_run() {
    let mut tapped = lived(Life::Settled, &SEED_PAD);
    "BAKOMIZ".chars().for_each(|letter| tapped.tap(&format!("key-{letter}")));
    ["done", "erase", "key-A", "key-T", "key-U", "done", "depart"]
        .iter()
        .for_each(|id| tapped.tap(id));

    let mut typed = lived(Life::Settled, &SEED_PAD);
    type_text(&mut typed, "bako-m한i!x tuz");
    typed.key(Key::Backspace);
    ["done", "depart"].iter().for_each(|id| choose_by_key(&mut typed, id));

    let expected = Setup { mode: Mode::Seeded, ..Setup::plain(parse_seed("BAKO-MITU").unwrap()) };
    assert_eq!((&run(&tapped).setup, &run(&typed).setup), (&expected, &expected));
}

#[test]
fn a_code_too_long_for_any_seed_is_refused() {
    for text in ["zu".repeat(40), "9".repeat(40)] {
        let mut driver = lived(Life::New, &SEED_PAD);
        type_text(&mut driver, &text);
        driver.tap("done");
        assert!(driver.has("erase") && driver.shows("so long a code"));
        assert_eq!(crate::app::faults(driver.app.list()), [""; 0]);
    }
}

#[test]
fn the_daily_is_the_days_own_and_remembers_the_try() {
    let mut driver = lived(Life::New, &["guide", "tab-1", "daily"]);
    let today = driver.with(|cx| cx.today());
    assert_eq!(run(&driver).setup, Setup::daily(driver.content(), today));
    ["pause", "abandon", "yes", "close", "guide", "tab-1"].iter().for_each(|id| driver.tap(id));
    assert!(driver.wait(|driver| driver.shows("1 try") && driver.shows("Defeat")));
}

#[test]
fn a_past_run_can_be_played_again_from_its_seed() {
    let driver = lived(Life::Settled, &["guide", "tab-3", "run-2", "again"]);
    let setup = &run(&driver).setup;
    assert_eq!((setup.mode, setup.seed), (Mode::Seeded, profile(&driver).history[2].seed));
}

#[test]
fn a_past_runs_seed_is_played_with_its_class() {
    let mut driver = lived(Life::Settled, &["adventurer", "class-1", "close", "guide"]);
    let past = profile(&driver).history[0].clone();
    ["tab-3", "run-0", "again"].iter().for_each(|id| driver.tap(id));
    let Setup { class, mode, seed, .. } = run(&driver).setup;
    let class = driver.content().classes.key(class);
    assert_eq!((class, mode, seed), (&past.class[..], Mode::Seeded, past.seed));
}

fn departed_seed(driver: &mut Driver) -> Option<u64> {
    driver.tap("depart");
    Some(run(driver).setup.seed).filter(|_| run(driver).setup.mode == Mode::Seeded)
}

#[test]
fn the_first_enter_after_typing_accepts_the_code() {
    let mut driver = lived(Life::Settled, &SEED_PAD);
    "bako-mitu".chars().for_each(|letter| type_text(&mut driver, &letter.to_string()));
    driver.key(Key::Enter);
    driver.run(0.1);
    assert!(!driver.has("erase"));
    assert_eq!(departed_seed(&mut driver), parse_seed("BAKO-MITU"));
}

#[test]
fn a_pasted_code_replaces_what_was_typed_even_from_inside_a_sentence() {
    for text in ["BAKO-MITU", " bako mitu ", "Seed: BAKO-MITU!", "Generate a run with BAKO-MITU"] {
        let mut driver = lived(Life::Settled, &[&SEED_PAD[..], &["key-Z"]].concat());
        type_text(&mut driver, text);
        driver.tap("done");
        assert_eq!(departed_seed(&mut driver), parse_seed("BAKO-MITU"), "{text}");
    }
}

#[test]
fn half_a_code_is_refused() {
    let mut driver = lived(Life::Settled, &SEED_PAD);
    type_text(&mut driver, "bako");
    driver.tap("done");
    assert!(driver.has("erase") && driver.shows("eight letters"));
}

#[test]
fn closing_the_adventurer_keeps_the_code_and_the_mode() {
    for taps in [&["done", "close"][..], &["close"]] {
        let mut driver = lived(Life::Settled, &SEED_PAD);
        type_text(&mut driver, "bako-mitu");
        taps.iter().chain(&["adventurer"]).for_each(|id| driver.tap(id));
        assert_eq!(departed_seed(&mut driver), parse_seed("BAKO-MITU"));
    }
}

#[test]
fn playing_a_seed_again_leaves_the_chosen_class_alone() {
    let mut driver = lived(Life::Settled, &["adventurer", "class-1", "close", "guide"]);
    ["tab-3", "run-0", "again"].iter().for_each(|id| driver.tap(id));
    assert_eq!(run(&driver).setup.class.index(), 0);
    assert_eq!(profile(&driver).chosen_class(driver.content()).index(), 1);
}

#[test]
fn a_past_daily_is_played_again_with_its_class_and_twist() {
    let mut driver = lived(Life::Settled, &[]);
    driver.edit(|_, game| game.profile.history[1].mode = Mode::Daily(20_003));
    ["guide", "tab-3", "run-1", "again"].iter().for_each(|id| driver.tap(id));
    assert_eq!(run(&driver).setup, Setup::daily(driver.content(), 20_003));
}

const GIVE_UP: [&str; 3] = ["pause", "abandon", "yes"];

#[test]
fn a_first_runs_seed_gives_its_board_again_and_again() {
    let mut driver = lived(Life::New, &["adventurer", "depart"]);
    let board = run(&driver).state.board;
    for _ in 0..2 {
        let again = ["close", "guide", "tab-3", "run-0", "again"];
        GIVE_UP.iter().chain(&again).for_each(|id| driver.tap(id));
        assert!(run(&driver).state.board == board && run(&driver).setup.first);
    }
}

#[test]
fn abandoning_the_first_run_keeps_its_teaching_for_the_next() {
    let mut driver = lived(Life::New, &["adventurer", "depart"]);
    GIVE_UP.iter().chain(&["again"]).for_each(|id| driver.tap(id));
    assert!(run(&driver).setup.first);
    driver.edit(|_, game| {
        game.run.as_mut().unwrap().state.stats.add(crate::content::RunStat::Fights, 2)
    });
    GIVE_UP.iter().chain(&["again"]).for_each(|id| driver.tap(id));
    assert!(!run(&driver).setup.first);
}

#[test]
fn again_after_midnight_asks_before_it_starts_the_new_daily() {
    let mut driver = lived(Life::Settled, &[]);
    let today = driver.with(|cx| cx.today());
    driver.edit(|_, game| {
        (game.profile.history[0].mode, game.profile.result_waiting) =
            (Mode::Daily(today - 1), true);
    });
    driver.tap("again");
    assert!(driver.game().run.is_none() && driver.wait(|driver| driver.shows("date has changed")));
    driver.tap("yes");
    assert_eq!(run(&driver).setup.mode, Mode::Daily(today));
}

#[test]
fn a_win_from_a_later_act_says_that_it_had_a_head_start() {
    let mut driver = lived(Life::Settled, &[]);
    driver.edit(|_, game| {
        game.profile.history[2].stage = crate::rules::PastAct { key: None, index: 3 }
    });
    ["guide", "tab-3"].iter().for_each(|id| driver.tap(id));
    assert!(driver.try_tap("run-2") && driver.wait(|driver| driver.shows("head start from act 4")));
    assert!(driver.shows("Head start: act 4 to 5"));
}

#[test]
fn a_dailys_copied_result_pasted_as_a_seed_starts_the_same_run() {
    let mut sender = lived(Life::Settled, &[]);
    sender.edit(|_, game| {
        (game.profile.history[0].mode, game.profile.result_waiting) = (Mode::Daily(20_003), true);
    });
    sender.tap("copy");
    let copied = sender.requests.iter().find_map(|request| match request {
        crate::host::Request::Copy(text) => Some(text.clone()),
        _ => None,
    });
    let copied = copied.unwrap();
    let score = profile(&sender).history[0].score(sender.content()).total();
    assert!(copied.starts_with("Wickbound Daily 2024-10-07\n"), "{copied}");
    assert!(copied.contains(&format!("🏮💀 Score {score}\n{}", "🟥".repeat(9))), "{copied}");

    let mut friend = lived(Life::New, &SEED_PAD);
    type_text(&mut friend, &copied.replace('\n', ""));
    friend.tap("done");
    assert!(friend.wait(|driver| driver.shows("Daily 2024-10-07")));
    friend.tap("depart");
    assert_eq!(run(&friend).setup, Setup::daily(friend.content(), 20_003));
}
