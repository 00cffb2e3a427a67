//! Buying, departing, dying and coming back, across restarts and crashes.

use super::*;
use crate::content::{ActId, Id, RunStat};
use crate::rules::{Command, Destination, Jump, Mode, NodeKind, Outcome};
use crate::scenes::village::Villager;

const SAVINGS: i32 = 100;

/// A disk with a new profile that has some souls.
fn disk_with_savings() -> Arc<Memory> {
    let disk = Arc::new(Memory::default());
    let mut driver = start("phone-small", &disk, phone());
    driver.edit(|_, game| game.profile.souls = SAVINGS);
    driver.with(|cx| cx.learn("saved"));
    driver.app.flush();
    disk
}

/// One way of playing.
struct Hands {
    device: &'static str,
    launch: fn() -> Launch,
    visit: fn(&mut Driver, Villager),
    choose: fn(&mut Driver, &str),
    close: fn(&mut Driver),
    end_turn: fn(&mut Driver),
}

fn live_one_life(hands: Hands) {
    let (disk, choose) = (disk_with_savings(), hands.choose);
    let mut driver = start(hands.device, &disk, (hands.launch)());
    for (villager, proof) in [(Villager::Guide, "Challenges"), (Villager::Librarian, "Relics")] {
        (hands.visit)(&mut driver, villager);
        assert!(driver.wait(|driver| driver.shows(proof)) && driver.panels() == 1);
        (hands.close)(&mut driver);
    }

    (hands.visit)(&mut driver, Villager::Merchant);
    ["tab-1", "head-0", "buy"].iter().for_each(|id| choose(&mut driver, id));
    let (bought, left) = (profile(&driver).equipment.clone(), profile(&driver).souls);
    let content = Content::built_in();
    let hat = content.equipment.find(bought.first().unwrap()).unwrap();
    assert_eq!((bought.len(), left), (1, SAVINGS - content.equipment[hat].price));
    (hands.close)(&mut driver);

    (hands.visit)(&mut driver, Villager::Adventurer);
    ["tab-3", "head-0", "depart"].iter().for_each(|id| choose(&mut driver, id));
    assert_eq!(run(&driver).setup.equipment, [hat]);
    let seed = run(&driver).setup.seed;
    walk_into_a_fight(&mut driver, choose);
    let slayer = run(&driver).fight.enemies[0].kind;
    stand_until_slain(&mut driver, hands.end_turn);
    assert!(driver.wait(|driver| driver.has("again")));
    driver.app.flush();

    let mut driver = start(hands.device, &disk, (hands.launch)());
    let earned = profile(&driver).history[0].souls;
    assert!(earned > 0 && profile(&driver).souls == left + earned);
    assert!(driver.wait(|driver| driver.shows(&format!("+{earned}"))), "the card still waits");
    choose(&mut driver, "close");
    (hands.visit)(&mut driver, Villager::Guide);
    choose(&mut driver, "tab-3");
    assert!(driver.wait(|driver| driver.shows(&crate::rules::seed_code(seed))));
    (hands.close)(&mut driver);
    (hands.visit)(&mut driver, Villager::Librarian);
    ["tab-3", "entry-0"].iter().for_each(|id| choose(&mut driver, id));
    assert!(driver.wait(|driver| driver.shows(&content.enemies[slayer].name.en)));
    assert_ne!(slayer, content.active_enemy, "that one is known from the start");
}

#[test]
fn touch_alone_buys_equips_dies_and_finds_it_all_after_a_restart() {
    live_one_life(Hands {
        device: "phone-small",
        launch: phone,
        visit: |driver, villager| driver.tap(villager.id()),
        choose: Driver::tap,
        close: |driver| driver.tap("close"),
        end_turn: |driver| driver.tap("end-turn"),
    });
}

#[test]
fn the_keyboard_alone_buys_equips_dies_and_finds_it_all_after_a_restart() {
    live_one_life(Hands {
        device: "desktop",
        launch: desktop,
        visit: walk_up_to,
        choose: choose_by_key,
        close: Driver::back,
        end_turn: |driver| driver.key(Key::Letter('e')),
    });
}

/// Walks with the arrows until just short of a villager, and speaks with Up.
fn walk_up_to(driver: &mut Driver, villager: Villager) {
    let short_by = |driver: &Driver| villager.x() - street::hero_x(driver);
    let key = if short_by(driver) > 0.0 { Key::Right } else { Key::Left };
    key_down(driver, key);
    assert!(driver.wait(|driver| short_by(driver).abs() < 100.0));
    driver.send(&[InputEvent::KeyUp(key)]);
    driver.key(Key::Up);
}

/// Kills the game at each step of the save that `act` causes, and returns each restart.
fn killed_at_each_step(prepare: fn(&mut Driver), act: fn(&mut Driver)) -> Vec<Driver> {
    let attempt = |last_step: usize| {
        let disk = disk_with_savings();
        let mut driver = start("phone-small", &disk, phone());
        prepare(&mut driver);
        driver.app.flush();
        disk.fail(last_step..usize::MAX);
        act(&mut driver);
        driver.app.flush();
        drop(driver);
        let steps = disk.steps();
        disk.fail(0..0);
        (steps, start("phone-small", &disk, phone()))
    };
    let (steps, _) = attempt(usize::MAX);
    (0..=steps).map(|step| attempt(step).1).collect()
}

#[test]
fn a_purchase_killed_at_any_step_charges_exactly_once() {
    let choose = |driver: &mut Driver| ["merchant", "trait-0"].iter().for_each(|id| driver.tap(id));
    let content = Content::built_in();
    let price = content.traits.iter().map(|(_, unlockable)| unlockable.price).min().unwrap();
    let restarts = killed_at_each_step(choose, |driver| driver.tap("buy"));
    let lost = restarts.iter().filter(|driver| profile(driver).traits.is_empty()).count();
    assert!((1..restarts.len()).contains(&lost), "some kills come too soon, and some too late");
    for mut driver in restarts {
        if profile(&driver).traits.is_empty() {
            assert_eq!(profile(&driver).souls, SAVINGS);
        }
        choose(&mut driver);
        driver.tap("buy");
        assert_eq!((profile(&driver).traits.len(), profile(&driver).souls), (1, SAVINGS - price));
    }
}

/// Departs, and stands in the first fight with one HP left.
fn at_deaths_door(driver: &mut Driver) {
    ["adventurer", "depart"].iter().for_each(|id| driver.tap(id));
    walk_into_a_fight(driver, Driver::tap);
    driver.edit(|_, game| game.run.as_mut().unwrap().state.hero.hp = 1);
    driver.with(|cx| cx.learn("wounded"));
}

fn fall(driver: &mut Driver) {
    stand_until_slain(driver, |driver| driver.tap("end-turn"));
}

#[test]
fn a_run_killed_at_any_step_of_its_end_pays_exactly_once() {
    let restarts = killed_at_each_step(at_deaths_door, |driver| {
        fall(driver);
        driver.app.flush();
        driver.tap("close");
    });
    let stage = |driver: &Driver| (driver.game().run.is_some(), profile(driver).result_waiting);
    let stages: Vec<_> = restarts.iter().map(stage).collect();
    assert!([(true, false), (false, true), (false, false)].iter().all(|met| stages.contains(met)));
    let pay = Content::built_in().rules.run_souls;
    for mut driver in restarts {
        if driver.game().run.is_some() {
            assert_eq!(profile(&driver).souls, SAVINGS);
            fall(&mut driver);
        }
        driver.run(3.0);
        let Profile { souls, runs, history, .. } = profile(&driver);
        assert_eq!((*souls, *runs, history.len()), (SAVINGS + pay, 1, 1));
    }
}

#[test]
fn an_unlock_killed_at_any_step_is_granted_exactly_once() {
    let on_the_brink = |driver: &mut Driver| {
        at_deaths_door(driver);
        driver.edit(|_, game| game.run.as_mut().unwrap().state.stats.add(RunStat::Fights, 3));
        driver.with(|cx| cx.learn("scored"));
    };
    let restarts = killed_at_each_step(on_the_brink, fall);
    assert!(
        [true, false].iter().all(|&on| restarts.iter().any(|it| it.game().run.is_some() == on))
    );
    let content = Content::built_in();
    let first = content.unlocks.ids().next().unwrap();
    for mut driver in restarts {
        if driver.game().run.is_some() {
            assert!(profile(&driver).locked_bundles(content).contains(&first));
            fall(&mut driver);
        }
        assert!(driver.wait(|driver| driver.shows(&content.unlocks[first].name.en)));
        let Profile { score, history, .. } = profile(&driver);
        assert_eq!((history.len(), *score), (1, history[0].score(content).total()));
        assert_eq!(history[0].unlocks, [content.unlocks.key(first)]);
        assert!(!profile(&driver).locked_bundles(content).contains(&first));
    }
}

#[test]
fn death_reaches_the_result_card_in_four_seconds_and_the_next_start_in_five() {
    for animation_speed in [50, 100, 300] {
        let mut driver = Driver::on("phone-small");
        driver.adjust(|settings| settings.animation_speed = animation_speed);
        at_deaths_door(&mut driver);
        fall(&mut driver);
        let fell = driver.time;
        assert!(driver.wait(|driver| driver.has("again")));
        let waited = driver.time - fell;
        assert!((1.0..=4.0).contains(&waited), "{waited} s at {animation_speed}%");
        driver.tap("again");
        driver.settle();
        assert!(driver.in_run() && profile(&driver).runs == 1 && !profile(&driver).result_waiting);
        assert!(driver.time - fell <= 5.0, "{} s at {animation_speed}%", driver.time - fell);
    }
}

#[test]
fn a_win_reaches_the_result_card_in_four_seconds_and_opens_ascension() {
    for animation_speed in [50, 100] {
        let mut driver = Driver::on("phone-small");
        driver.adjust(|settings| settings.animation_speed = animation_speed);
        driver.edit(|content, game| {
            let mut jump = Jump::new(7, Destination::Node(NodeKind::Boss));
            jump.setup.stage = ActId::new(content.open_acts() - 1);
            let mut run = Run::jump(content, &jump);
            run.setup.stage = ActId::new(0);
            for enemy in &mut run.fight.enemies {
                (enemy.hp, enemy.raging) = (1, true);
                enemy.statuses.set_by_key(content, "poison", 9);
            }
            game.run = Some(run);
        });
        ["adventurer", "continue"].iter().for_each(|id| driver.tap(id));
        fall(&mut driver);
        let won = driver.time;
        assert!(driver.wait(|driver| driver.has("again")));
        assert!(driver.time - won <= 4.0, "{} s at {animation_speed}%", driver.time - won);
        assert!(driver.shows("Victory") && profile(&driver).ascension == 1);
    }
}

#[test]
fn again_keeps_the_mode_and_only_a_typed_seed() {
    for (mode, same_seed) in [(Mode::Hard, false), (Mode::Seeded, true)] {
        let mut driver = Driver::on("phone-small");
        driver
            .with(|cx| cx.apply(Command::Depart { mode, seed: 7, stage: ActId::new(0) }))
            .unwrap();
        ["pause", "abandon", "yes", "again"].iter().for_each(|id| driver.tap(id));
        let run = run(&driver);
        assert_eq!((run.setup.mode, run.setup.seed == 7), (mode, same_seed));
        assert_eq!(run.outcome(), Outcome::Ongoing);
    }
}
