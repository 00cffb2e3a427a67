//! The figures on the run's screens are those that then come true.

use super::run;
use super::stage::*;
use crate::app::Driver;
use crate::content::{Content, MAX_LEVEL};
use crate::host::{DEVICES, Launch};
use crate::rules::{Destination, EffectRef, Item, Jump, Phase, Pick, ShopItem, Source};
use crate::save::Memory;
use crate::ui::{Color, Shape};
use std::sync::Arc;

fn ink(driver: &Driver, words: &str) -> Color {
    let items = driver.app.list().items.iter();
    let mut found =
        items.filter(|item| matches!(&item.shape, Shape::Text { text, .. } if text == words));
    found.next_back().unwrap_or_else(|| panic!("{words:?} is not drawn")).colors[0]
}

#[test]
fn an_events_result_lists_rerolls_and_a_new_quarters_hp_and_tells_gains_from_losses() {
    let mut driver = at(event("fortune-teller"), as_it_is);
    taps(&mut driver, &["choice-0"]);
    assert_shows(&driver, &["+2 rerolls"]);

    let mut driver = at(event("moon-rabbit"), as_it_is);
    taps(&mut driver, &["choice-0"]);
    assert_shows(&driver, &["-35 HP", "+25 HP", "+25 max HP"]);
    assert_ne!(ink(&driver, "-35 HP"), ink(&driver, "+25 HP"));
}

#[test]
fn an_events_result_and_its_terms_outlast_a_restart() {
    let disk = Arc::new(Memory::default());
    let open = || {
        Driver::launch(
            Content::built_in().clone(),
            DEVICES[1].screen,
            disk.clone(),
            Launch::default(),
        )
    };
    let mut driver = open();
    driver.with(|cx| cx.apply(super::script::departure(1))).unwrap();
    driver.edit(|_, game| {
        let Destination::MapEvent(smith) = event("old-smith") else { unreachable!() };
        game.run.as_mut().unwrap().phase = Phase::MapEvent(smith);
    });
    taps(&mut driver, &["choice-2"]);
    let before = run(&driver).clone();
    driver.app.flush();
    drop(driver);

    let mut driver = open();
    driver.with(|cx| cx.enter_run());
    driver.run(1.0);
    assert_shows(&driver, &["+10 gold"]);
    assert!(*run(&driver) == before);
}

#[test]
fn sleep_promises_what_it_gives_with_a_rice_cake() {
    let mut driver = at(REST, |_, run| {
        (run.state.hero.hp, run.state.hero.max_hp) = (93, 175);
        run.build.relics.push(relic("rice-cake"));
    });
    assert_shows(&driver, &["Heal 107 HP (93 → 200)", "+25 max HP"]);
    taps(&mut driver, &["choice-0"]);
    assert_eq!((run(&driver).state.hero.hp, run(&driver).state.hero.max_hp), (200, 200));
    assert_shows(&driver, &["+107 HP", "+25 max HP"]);
}

#[test]
fn healing_and_hearts_on_offer_show_what_they_would_really_give() {
    let tonic = Item::Heal(60);
    let cases = [
        (
            Phase::Shop(vec![ShopItem { item: tonic, price: 9, sold: false }]),
            "tile-0",
            "Heal 7 HP",
            7,
        ),
        (Phase::Pick(Pick { level: Some(9), offers: vec![tonic] }), "card-0", "Heal 7 HP", 7),
        (Phase::BossReward(vec![Item::Heart]), "card-0", "+50 max HP", 50),
    ];
    for (phase, offer, promise, hp) in cases {
        let mut driver = at(Destination::Map, |_, run| {
            (run.state.hero.hp, run.state.hero.max_hp, run.phase) = (443, 450, phase);
        });
        taps(&mut driver, &[offer]);
        assert_shows(&driver, &[promise]);
        taps(&mut driver, &["confirm"]);
        assert_eq!(run(&driver).state.hero.hp, 443 + hp);
    }
}

#[test]
fn an_event_shows_how_much_it_would_really_heal_or_take() {
    assert_shows(&at(event("hot-spring"), |_, run| run.state.hero.hp = 188), &["+12 HP"]);
    assert_shows(&at(event("tiger-toll"), |_, run| run.state.hero.gold = 4), &["-4 gold"]);
    assert_shows(&at(event("fox-wedding"), |_, run| run.state.hero.hp = 197), &["+3 HP"]);
    assert!(!at(event("fox-wedding"), as_it_is).shows("Right now"));
    let shrine = at(event("roadside-shrine"), |_, run| run.state.hero.hp = 200);
    assert_shows(&shrine, &["Already at full HP"]);
}

#[test]
fn a_partner_promises_no_awakening_once_it_has_happened() {
    let mut driver = at(Destination::Map, |content, run| {
        run.build.grant(content, card("might"), 1);
        run.build.grant(content, card("moonblade"), MAX_LEVEL);
    });
    taps(&mut driver, &["build"]);
    assert_shows(&driver, &["Partner of Moonblade"]);
    assert!(!driver.shows("Awakens Sword"));
}

#[test]
fn four_seals_read_as_four() {
    let mut driver = Driver::on("phone-notch");
    let relics = vec![relic("guardian-seal"); 4];
    driver.jump(Jump { relics, ..Jump::new(7, Destination::Map) });
    taps(&mut driver, &["build", "tab-1"]);
    let (query, rules) = (run(&driver).query(driver.content()), &driver.content().rules);
    let (cap, energy) =
        (query.defense_cap() - rules.defense_cap, query.turn_energy() - rules.energy);
    assert_shows(&driver, &["×4", &format!("+{cap} defense cap and +{energy} energy")]);
}

#[test]
fn a_relic_that_worked_once_says_that_it_is_used_up() {
    let flower = relic("rebirth-flower");
    for spent in [false, true] {
        let mut driver = at(Destination::Map, |_, run| {
            run.build.relics.push(flower);
            run.state
                .spent
                .extend(spent.then_some(EffectRef { source: Source::Relic(flower), index: 0 }));
        });
        taps(&mut driver, &["build", "tab-1"]);
        assert_eq!(driver.shows("Used up"), spent);
    }
}
