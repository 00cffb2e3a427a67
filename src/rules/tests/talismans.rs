//! Using talismans, and the actions that came with them.

use super::bout::*;
use crate::rules::Refusal;

fn carrying(members: &str) -> Plan {
    let talismans = format!(r#"{{"talismans": {{"test": {{"name": "T", {members}}}}}}}"#);
    let plan = arena().with(ALL_MECHANICS).file("talismans.json", talismans);
    plan.imp(r#""number": 9"#).player(r#""talismans": ["test"]"#).front([foe(99)])
}

#[test]
fn a_talisman_costs_no_energy_and_works_once_and_a_bad_aim_does_not_spend_it() {
    let mut fight = carrying(r#""aim": {"do": "fire", "shape": "column"}"#).board("s\ns\nd");
    assert_eq!(fight.talisman("test", ""), Err(Refusal::BadAim));
    fight.talisman("test", "a5").unwrap();
    assert_eq!((fight.enemy_hp()[0], fight.player().defense, fight.player().energy), (89, 5, 8));
    assert_eq!(fight.talisman("test", "a5"), Err(Refusal::NoTalisman));
}

#[test]
fn a_flip_turns_blocks_and_imps_upside_down() {
    let mut fight = carrying(r#""deeds": [{"do": "flip"}]"#).board("s I\nd");
    fight.talisman("test", "").unwrap();
    assert_eq!([fight.card_at("a8"), fight.card_at("a7")], ["sword", "shield"]);
    assert_eq!(fight.imps(), cells("b8"));
}

#[test]
fn snuffing_and_banishing_take_the_lowest_first() {
    let deeds = r#""deeds": [{"do": "snuff", "value": 1}, {"do": "banish", "value": 1}]"#;
    let mut fight = carrying(deeds).board("I s\ns s\ns I");
    fight.omens(0, "h2 e6").talisman("test", "").unwrap();
    assert_eq!((fight.imps(), fight.arena.fight.enemies[0].omens.left), (cells("a1"), cells("h2")));
}
