//! What is barred says why, every screen has a way out, and nothing paid for is skipped unasked.

use super::run;
use super::stage::*;
use crate::content::{Alteration, Content};
use crate::rules::{Destination, Item, Phase, Pick, Run, ShopItem};

fn five_hearts(_: &Content, run: &mut Run) {
    run.state.hero.max_hp = 500;
}

#[test]
fn a_barred_choice_says_why_and_takes_nothing() {
    type Case = (&'static str, &'static str, fn(&Content, &mut Run), &'static str);
    let cases: [Case; 7] = [
        ("candle-maker", "choice-0", sate, "No free slot"),
        ("moon-rabbit", "choice-2", five_hearts, "Hearts stop at 5"),
        ("wishing-well", "choice-0", five_hearts, "Hearts stop at 5"),
        ("old-smith", "choice-0", sate, "Too few levels left"),
        ("roadside-shrine", "choice-0", |_, run| run.build.actives[0].copies = 1, "too few blocks"),
        ("tiger-toll", "choice-1", |_, run| run.state.hero.hp = 1, "Not enough HP"),
        (
            "fox-wedding",
            "choice-0",
            |_, run| run.build.relics.push(relic("wooden-duck")),
            "already hold",
        ),
    ];
    for (key, choice, state, reason) in cases {
        let mut driver = at(event(key), state);
        let before = run(&driver).clone();
        assert_shows(&driver, &[reason]);
        taps(&mut driver, &[choice]);
        assert!(*run(&driver) == before, "{key}");
    }
}

#[test]
fn a_shop_will_not_sell_a_jade_ring_at_five_hearts() {
    let ring = ShopItem { item: Item::Relic(relic("jade-ring")), price: 80, sold: false };
    let mut driver =
        at(SHOP, |_, run| (run.state.hero.max_hp, run.phase) = (500, Phase::Shop(vec![ring])));
    taps(&mut driver, &["tile-0", "confirm"]);
    assert_shows(&driver, &["Hearts stop at 5"]);
    assert_eq!(run(&driver).state.hero.gold, 300);
}

#[test]
fn a_pick_bars_healing_at_full_hp_and_a_reroll_with_nothing_else_to_deal() {
    let mut driver = at(Destination::Pick, |content, run| {
        sate(content, run);
        run.phase =
            Phase::Pick(Pick { level: Some(40), offers: vec![Item::Gold(40), Item::Heal(40)] });
    });
    let before = run(&driver).clone();
    assert_shows(&driver, &["Already at full HP"]);
    taps(&mut driver, &["card-1", "confirm", "reroll"]);
    assert_shows(&driver, &["No other cards"]);
    assert!(*run(&driver) == before);
}

#[test]
fn a_screen_with_everything_barred_can_be_left() {
    let sated = |content: &Content, run: &mut Run| {
        sate(content, run);
        if let Phase::Boon(boons) = &mut run.phase {
            *boons = vec![content.boons.find("stout-heart").unwrap()];
        } else if let Phase::BossReward(prizes) = &mut run.phase {
            *prizes = vec![Item::Heart];
        }
    };
    for to in [REST, event("hot-spring"), Destination::Boon, Destination::BossReward] {
        let mut driver = at(to, sated);
        taps(&mut driver, &["leave"]);
        assert_eq!(run(&driver).phase, Phase::Map);
        assert!(!at(to, as_it_is).has("leave"));
    }
}

#[test]
fn skipping_a_paid_level_asks_and_gives_up_only_that_one() {
    let mut driver = at(event("old-smith"), as_it_is);
    taps(&mut driver, &["choice-0", "continue"]);
    let paid = run(&driver).clone();
    assert_shows(&driver, &["1 more"]);
    taps(&mut driver, &["leave", "no"]);
    assert!(*run(&driver) == paid);
    taps(&mut driver, &["leave", "yes"]);
    assert_eq!(
        (&run(&driver).phase, run(&driver).state.pending.len()),
        (&Phase::Alter(Alteration::Level), 0)
    );
}

#[test]
fn skipping_a_bought_pick_asks() {
    let mut driver = at(event("tiger-toll"), as_it_is);
    taps(&mut driver, &["choice-0", "continue", "skip", "no"]);
    assert!(matches!(run(&driver).phase, Phase::Pick(_)));
    taps(&mut driver, &["skip", "yes"]);
    assert_eq!(run(&driver).phase, Phase::Map);
}

#[test]
fn scrap_that_was_paid_for_cannot_be_kept() {
    let mut driver = at(event("old-smith"), as_it_is);
    taps(&mut driver, &["choice-2", "continue", "leave"]);
    assert_shows(&driver, &["cannot be skipped"]);
    assert_eq!((&run(&driver).phase, driver.panels()), (&Phase::Alter(Alteration::RemoveCopy), 0));
}
