//! Walking, jumping, swinging and speaking.

use super::*;
use crate::host::{Pointer, PointerId, PointerPhase, Request};
use crate::scenes::village::Villager;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Picture, Rect, Shape, Vec2, vec2};

/// Where the first sprite of this art is drawn.
fn drawn(driver: &Driver, art: Art) -> Option<Rect> {
    let is_it = |shape: &Shape| matches!(shape, Shape::Sprite { picture, .. } if *picture == Picture::from(art));
    driver.app.list().items.iter().find(|item| is_it(&item.shape)).map(|item| item.rect)
}

/// The hero's place along the street, told from where the gate is drawn.
pub fn hero_x(driver: &Driver) -> f32 {
    let middle = |art| drawn(driver, art).unwrap().center().x;
    middle(Art::CastLamplighter) - middle(Art::VillageGate) + Villager::Adventurer.home().foot
}

fn hero_y(driver: &Driver) -> f32 {
    drawn(driver, Art::CastLamplighter).unwrap().bottom()
}

fn click(driver: &mut Driver, at: Vec2) {
    for phase in [PointerPhase::Down, PointerPhase::Up] {
        let pointer = Pointer { id: PointerId::MOUSE, phase, x: at.x, y: at.y, time: driver.time };
        driver.send(&[InputEvent::Pointer(pointer)]);
    }
}

#[test]
fn a_run_is_two_taps_from_launch_and_so_is_a_saved_one() {
    for device in crate::host::DEVICES {
        let disk = Arc::new(Memory::default());
        for second_tap in ["depart", "continue"] {
            let mut driver = start(device.name, &disk, Launch { seed: Some(42), ..phone() });
            driver.tap("adventurer");
            driver.tap(second_tap);
            assert!(driver.in_run() && run(&driver).setup.seed == 42, "{}", device.name);
            ["pause", "village"].iter().for_each(|id| driver.tap(id));
            driver.app.flush();
        }
    }
}

#[test]
fn arrows_and_letters_walk_and_the_street_has_ends() {
    for (left, right) in [(Key::Left, Key::Right), (Key::Letter('a'), Key::Letter('d'))] {
        let mut driver = Driver::on("desktop");
        for (key, end) in [(left, 70.0), (right, 1430.0)] {
            key_down(&mut driver, key);
            driver.run(6.0);
            driver.send(&[InputEvent::KeyUp(key)]);
            assert!((hero_x(&driver) - end).abs() < 2.0, "{}", hero_x(&driver));
        }
    }
}

#[test]
fn space_speaks_when_near_and_else_jumps() {
    let mut driver = Driver::on("desktop");
    driver.key(Key::Space);
    assert!(driver.has("depart") && !driver.sounds.contains(&Sfx::Jump));
    driver.back();
    key_down(&mut driver, Key::Left);
    driver.run(0.3);
    driver.send(&[InputEvent::KeyUp(Key::Left)]);
    driver.run(0.3);
    let ground = hero_y(&driver);
    driver.key(Key::Space);
    driver.run(0.25);
    assert!(driver.panels() == 0 && hero_y(&driver) < ground - 50.0);
    driver.run(1.0);
    assert!((hero_y(&driver) - ground).abs() < 3.0);
}

#[test]
fn one_thumb_walks_while_the_other_jumps_and_swings() {
    let mut driver = Driver::on("phone-notch");
    let (stick, from, ground) = (driver.find("stick").unwrap(), hero_x(&driver), hero_y(&driver));
    driver.hold(&[stick, stick + vec2(60.0, 0.0)]);
    for button in ["jump", "swing"] {
        let at = driver.find(button).unwrap();
        driver.send(&[driver.pointer(1, PointerPhase::Down, at)]);
        driver.send(&[driver.pointer(1, PointerPhase::Up, at)]);
    }
    driver.run(0.1);
    assert!(hero_y(&driver) < ground - 50.0 && drawn(&driver, Art::ChromeSlash).is_some());
    driver.run(1.0);
    assert!(hero_x(&driver) > from + 250.0);
    let count = |sfx| driver.sounds.iter().filter(|&&heard| heard == sfx).count();
    assert_eq!([count(Sfx::Jump), count(Sfx::Swing)], [1, 1]);

    driver.touch(PointerPhase::Cancel, stick);
    driver.run(0.3);
    let stopped = hero_x(&driver);
    driver.run(0.5);
    assert!((hero_x(&driver) - stopped).abs() < 0.5);
}

#[test]
fn a_sign_brings_the_hero_to_a_villager_out_of_sight() {
    let mut driver = Driver::on("phone-small");
    for villager in [Villager::Librarian, Villager::Guide, Villager::Merchant] {
        driver.tap(villager.id());
        driver.tap("close");
        assert!((hero_x(&driver) - villager.x()).abs() < 140.0);
        driver.key(Key::Up);
        assert_eq!(driver.panels(), 1);
        driver.back();
    }
}

#[test]
fn the_mouse_alone_walks_reads_tips_and_opens_buildings() {
    let mut driver = start("desktop", &Arc::default(), desktop());
    let (guide, from) = (driver.find("guide").unwrap(), hero_x(&driver));
    driver.send(&[InputEvent::Hover { x: guide.x, y: guide.y }]);
    driver.run(0.6);
    assert!(driver.shows("past runs") && !driver.has("stick"));
    click(&mut driver, vec2(900.0, 660.0));
    driver.run(2.0);
    assert!(hero_x(&driver) > from + 200.0 && driver.panels() == 0);
    let stall = drawn(&driver, Art::VillageStall).unwrap().at(0.3, 0.4);
    let stall = stall * driver.app.list().canvas.scale;
    click(&mut driver, stall);
    assert!(driver.has("buy"));
}

#[test]
fn the_hero_stands_still_under_a_panel() {
    let mut driver = Driver::on("desktop");
    key_down(&mut driver, Key::Right);
    driver.run(0.1);
    driver.tap("adventurer");
    let from = hero_x(&driver);
    driver.key(Key::Letter('z'));
    driver.run(1.0);
    assert!((hero_x(&driver) - from).abs() < 0.5 && !driver.sounds.contains(&Sfx::Jump));
}

#[test]
fn movement_does_nothing_outside_the_lobby() {
    let departed = || {
        let mut driver = Driver::on("phone-notch");
        let stick = driver.find("stick").unwrap();
        ["adventurer", "depart"].iter().for_each(|id| driver.tap(id));
        (driver, stick)
    };
    for in_a_fight in [false, true] {
        let ((mut driver, stick), (mut untouched, _)) = (departed(), departed());
        for driver in [&mut driver, &mut untouched] {
            if in_a_fight {
                walk_into_a_fight(driver, Driver::tap);
            }
            driver.adjust(|settings| settings.reduced_motion = true);
            driver.run(2.0);
        }
        let letters = "adwzkxj".chars().map(Key::Letter);
        for key in letters.chain([Key::Left, Key::Right, Key::Up]) {
            key_down(&mut driver, key);
            driver.run(0.2);
            driver.send(&[InputEvent::KeyUp(key)]);
        }
        driver.hold(&[stick, stick + vec2(30.0, 0.0)]);
        driver.run(0.3);
        let hero = |driver: &Driver| drawn(driver, Art::CastLamplighter).unwrap();
        assert_eq!((hero(&driver), run(&driver)), (hero(&untouched), run(&untouched)));
        assert!(!driver.has("stick") && !driver.has("jump") && !driver.has("swing"));
        assert!(!driver.sounds.contains(&Sfx::Jump) && !driver.sounds.contains(&Sfx::Swing));
    }
}

#[test]
fn the_hero_is_the_chosen_class() {
    let driver = lived(Life::Settled, &["adventurer", "class-1", "close"]);
    assert!(drawn(&driver, Art::CastHuntress).is_some());
    assert!(drawn(&driver, Art::CastLamplighter).is_none());
}

#[test]
fn back_leaves_a_phone_and_pauses_a_desktop() {
    for (launch, leaves) in [(phone(), true), (desktop(), false)] {
        let mut driver = start("phone-small", &Arc::default(), launch);
        driver.back();
        assert_eq!(
            (driver.requests.contains(&Request::Leave), driver.has("quit")),
            (leaves, !leaves)
        );
    }
}

#[test]
fn a_panel_that_a_key_opened_takes_the_very_next_enter() {
    let mut driver = super::start("desktop", &Default::default(), super::desktop());
    driver.run(0.5);
    driver.key(Key::Up);
    assert!(driver.wait(|driver| driver.has("depart")));
    driver.run(0.6);
    driver.key(Key::Enter);
    assert!(driver.game().run.is_some());
}
