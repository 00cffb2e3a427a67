//! Set positions with one right answer, which the planner must find and `blind` must miss.

use super::{Bot, Style, hint_aim, hint_move};
use crate::rules::tests::bout::*;
use crate::rules::{Cells, Move, split_ring};

const HEAVY: &str = r#"{"kind": "Attack", "value": 60}"#;

/// Lays these rows from the second lowest up, at the left of a board of stones.
fn among_stones(plan: Plan, rows: &[&str]) -> Bout {
    let row = |blocks: &str| format!("{blocks}{}\n", " #".repeat(8 - blocks.split(' ').count()));
    let above = std::iter::repeat_n("#", 7 - rows.len());
    plan.board(&above.chain(rows.iter().copied()).chain(["#"]).map(row).collect::<String>())
}

fn against(intent: &str) -> Plan {
    arena().with(ALL_MECHANICS).front([foe_doing(300, intent)])
}

/// Has a bot play its turn, short of ending it, and gives its moves.
fn turn(style: Style, fight: &mut Bout) -> Vec<Move> {
    let names = |cells: &[_]| Vec::from_iter(cells.iter().map(ToString::to_string)).join(" ");
    let mut moves = Vec::new();
    loop {
        let made = Bot::new(style, 0).fight_move(fight.arena.query().sim());
        if let Move::Chain(path) = &made {
            fight.chain(&names(path));
        } else if let Move::Power(aim) = &made {
            fight.power(&names(aim));
        } else {
            return moves;
        }
        moves.push(made);
    }
}

/// The HP that the planner and `blind` have left after the enemy turn.
fn hp_left(position: impl Fn() -> Bout) -> [i32; 2] {
    [Style::Planner, Style::Blind].map(|style| {
        let mut fight = position();
        turn(style, &mut fight);
        fight.end_turn().hp()
    })
}

fn marked(mut fight: Bout, omens: &str) -> Bout {
    fight.omens(0, omens);
    fight
}

const SWORDS: &str = "s s s s s s s s";

#[test]
fn the_planner_gives_up_a_full_attack_to_snuff_with_useless_blocks() {
    let position = || marked(among_stones(against(HEAVY), &["p p p", "#", SWORDS]), "b5");
    assert_eq!(hp_left(position), [100, 40]);
}

#[test]
fn it_staggers_with_two_chains_in_the_order_that_keeps_the_second_on_its_omen() {
    let rows = ["c c c", "#", "#", "p p p", "#", SWORDS];
    let position = || marked(among_stones(against(HEAVY), &rows), "b2 b5");
    assert_eq!(hp_left(position), [100, 40]);
}

#[test]
fn it_attacks_when_the_omens_would_cost_more_than_they_save() {
    let tap = r#"{"kind": "Attack", "value": 1}"#;
    let plan = arena().with(r#""mechanics": ["omens"]"#).front([foe_doing(70, tap)]);
    let mut fight = marked(among_stones(plan, &["p p p", "#", SWORDS]), "b5");
    let moves = turn(Style::Planner, &mut fight);
    assert!(matches!(&moves[..], [Move::Chain(path)] if path.len() == 8), "{moves:?}");
}

fn with_imp(number: u8) -> Plan {
    let imp = format!(r#""number": {number}, "strikePercent": 600"#);
    against(r#"{"kind": "Attack", "value": 10}"#).imp(&imp)
}

#[test]
fn it_kills_the_imp_that_is_about_to_strike() {
    let stones = "# # # # # # # #\n";
    let map = format!("{SWORDS}\n{}p p p p I # # #", stones.repeat(6));
    let [planner, blind] = hp_left(|| with_imp(4).board(&map));
    assert!(planner >= 90 && blind < 60, "{planner} and {blind}");
}

#[test]
fn it_does_not_dig_an_imp_down_to_the_candle() {
    let stones = "# # # # # # # #\n";
    let map = format!("{}I # # # # # # #\ns s s # # # # #", stones.repeat(6));
    let [planner, blind] = hp_left(|| with_imp(9).board(&map));
    assert!(planner >= 90 && blind < 60, "{planner} and {blind}");
}

#[test]
fn it_rings_an_imp_that_no_wick_could_enter() {
    let position = || among_stones(with_imp(9), &[SWORDS, "#", "#", "# p", "p I p", "# p"]);
    let Some(Move::Chain(hinted)) = hint_move(position().arena.query()) else { panic!("no chain") };
    assert!(split_ring(&hinted).1, "{hinted:?}");
    for (style, is_killed) in [(Style::Planner, true), (Style::Blind, false)] {
        let mut fight = position();
        turn(style, &mut fight);
        assert_eq!(fight.imps() == Cells::NONE, is_killed, "{style:?}");
    }
}

#[test]
fn it_uses_each_kind_of_power_to_reach_an_omen() {
    let cases: [(&str, &[&str], &str); 4] = [
        (r#""do": "fire", "shape": "row""#, &["#"], "a7 h7"),
        (r#""do": "swap""#, &["s s # # # # # s"], "c7"),
        (r#""do": "turn""#, &["# s # s s", "#", "#"], "c6"),
        (r#""do": "paint", "shape": "cross""#, &["s p d"], "c7"),
    ];
    for (power, rows, omens) in cases {
        let position = || {
            let plan = against(HEAVY).power(power).player(r#""oil": 10"#);
            marked(among_stones(plan, rows), omens)
        };
        assert!(matches!(hint_move(position().arena.query()), Some(Move::Power(_))), "{power}");
        assert_eq!(hp_left(position), [100, 40], "{power}");
    }
}

#[test]
fn it_keeps_its_oil_when_a_chain_wins_but_can_still_say_where_to_aim() {
    let plan = arena().with(ALL_MECHANICS).front([foe(10)]).player(r#""oil": 10"#);
    let mut fight = among_stones(plan.power(r#""do": "fire", "shape": "row""#), &["s s s"]);
    assert_eq!(hint_aim(fight.arena.query()).map(|aim| aim[0].row()), Some(6));
    turn(Style::Planner, &mut fight);
    assert_eq!((fight.enemy_hp(), fight.arena.state.hero.oil), (vec![0], 10));
}

#[test]
fn the_novice_takes_the_longest_red_chain_or_else_the_longest_of_any_colour() {
    let first = |rows| {
        let moves = turn(Style::Novice, &mut among_stones(against(HEAVY), rows));
        let Move::Chain(path) = &moves[0] else { panic!("{moves:?}") };
        path.iter().copied().collect::<Cells>()
    };
    assert_eq!(first(&["d d d d d d", "#", "G G G # s s s s"]), cells("e7 f7 g7 h7"));
    assert_eq!(first(&["s s # d d d", "#", "p p p p"]), cells("a7 b7 c7 d7"));
}
