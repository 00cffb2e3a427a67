//! Hits, statuses, par and the preview.

use super::bout::*;
use crate::rules::*;

const ROW: &str = "a1 b1 c1";

#[test]
fn a_summed_hit_wastes_its_overkill() {
    let mut fight = arena().front([foe(12), foe(40)]).board(
        "
        s s d
        d d s",
    );
    assert_eq!(fight.chain("a1 b1 c2").enemy_hp(), [0, 40]);
}

#[test]
fn a_chain_reports_what_happened_in_order() {
    let mut fight = arena().front([foe(8)]).board("k k k");
    let card = fight.content.cards.find("knife").unwrap();
    let told: Vec<_> = fight.chain(ROW).steps.iter().map(|step| step.what.clone()).collect();
    assert_eq!(
        told[..5],
        [
            CombatEvent::Lit {
                path: path(ROW),
                swept: Cells::NONE,
                broken: Cells::NONE,
                bonus: 100
            },
            CombatEvent::Hit { enemy: 0, card, amount: 5, absorbed: 0, lost: 5 },
            CombatEvent::Hit { enemy: 0, card, amount: 5, absorbed: 0, lost: 3 },
            CombatEvent::Died { enemy: 0 },
            CombatEvent::FightEnded(Outcome::Won),
        ]
    );
}

#[test]
fn fire_deals_6_at_the_top_level() {
    let mut fight =
        arena().front([foe(50)]).back([foe(50)]).player(r#""levels": {"fire": 5}"#).board("f f f");
    assert_eq!(fight.chain(ROW).enemy_hp(), [32, 32]);
}

#[test]
fn random_hits_are_spread_evenly_over_the_living() {
    let mut fight = arena().front([foe(9000), foe(9000)]).back([foe(9000)]).board("a a a");
    for _ in 0..300 {
        fight.arena.fight.player.energy = 8;
        fight.lay("a a a").chain(ROW);
    }
    let hits = fight.enemy_hp().into_iter().map(|hp| (9000 - hp) / 24);
    assert!(hits.clone().all(|hits| (75..125).contains(&hits)), "{:?}", hits.collect::<Vec<_>>());
}

#[test]
fn feathers_give_10_percent_each_for_two_enemy_turns_up_to_60() {
    let mut fight = arena().front([foe(99)]).board("e e e e e e e");
    let evade = fight.content.statuses.find("evade").unwrap();
    let foreseen = fight.preview("a1 b1 c1 d1 e1 f1 g1").statuses;
    assert_eq!(foreseen.get(Fighter::Player, evade), Span::exactly(60));
    assert_eq!(fight.chain("a1 b1 c1 d1 e1").arena.query().evade(), 50);
    assert_eq!(fight.end_turn().arena.query().evade(), 50);
    assert_eq!(fight.end_turn().arena.query().evade(), 0);
}

#[test]
fn evading_works_as_often_as_it_says() {
    let foes = [foe_doing(99, r#"{"kind": "Attack", "value": 1}"#)];
    let mut fight = arena()
        .front(foes)
        .relic(r#"{"stat": "evade", "value": 30}"#)
        .player(r#""maxHp": 500"#)
        .board("s");
    for _ in 0..400 {
        fight.end_turn();
    }
    assert!((250..310).contains(&(500 - fight.hp())), "{}", fight.hp());
}

#[test]
fn poison_passes_defense_and_falls_by_one() {
    let intents = r#"{"kind": "Poison", "value": 3}, {"kind": "WindUp"}, {"kind": "WindUp"}"#;
    let mut fight = arena().front([foe_doing(99, intents)]).player(r#""defense": 20"#).board("s");
    assert_eq!([(); 3].map(|()| fight.end_turn().hp()), [100, 97, 95]);
    assert_eq!(fight.player().defense, 20);
}

#[test]
fn weakness_comes_off_each_hit_for_two_turns() {
    let intents = r#"{"kind": "Weak", "value": 2}, {"kind": "WindUp"}, {"kind": "WindUp"}"#;
    let mut fight = arena().front([foe_doing(99, intents)]).board("s");
    let left = [(); 3].map(|()| fight.end_turn().lay("k k k").chain(ROW).enemy_hp()[0]);
    assert_eq!(left, [90, 81, 66]);
}

#[test]
fn a_new_boost_replaces_the_old_and_waits_for_an_attack() {
    let mut fight = arena().front([foe(99)]).board("w w w w");
    fight.chain("a1 b1 c1 d1").lay("w w w").chain(ROW).end_turn();
    assert_eq!(fight.lay("d d d").chain(ROW).lay("s s s").chain(ROW).enemy_hp(), [99 - 22]);
    assert_eq!(fight.status("boost"), 0);
}

#[test]
fn past_par_potions_fail_and_enemies_grow() {
    let foes = [
        foe_doing(99, r#"{"kind": "Attack", "value": 12}"#),
        foe_doing(99, r#"{"kind": "WindUp"}"#),
    ];
    let mut fight = arena().front(foes).with(r#""par": 1"#).board("s");
    assert_eq!(fight.end_turn().lay("p p p").chain(ROW).hp(), 88);
    assert_eq!(fight.end_turn().hp(), 88 - 15);
    assert_eq!(
        fight
            .arena
            .fight
            .enemies
            .iter()
            .map(|enemy| enemy.statuses.amount_by_key(fight.content, "strength"))
            .collect::<Vec<_>>(),
        [6, 4]
    );
}

#[test]
fn the_player_falls_at_0_hp_and_no_one_acts_after() {
    let mut fight = arena().front([foe(99), foe(99)]).player(r#""hp": 10"#).board("s");
    assert_eq!(fight.preview("").lethal, Odds::Yes);
    assert_eq!(fight.end_turn().outcome(), Outcome::Lost);
    assert_eq!(
        fight.steps.iter().filter(|step| matches!(step.what, CombatEvent::Acts { .. })).count(),
        1
    );
}

#[test]
fn the_preview_counts_who_dies_before_the_enemy_turn() {
    let fight = arena().front([foe(15), foe(40)]).player(r#""defense": 4"#).board("s s s");
    assert_eq!(fight.preview("").incoming, Span::exactly(16));
    let preview = fight.preview(ROW);
    assert_eq!((preview.enemies[0].dies, preview.enemies[1].dies), (Odds::Yes, Odds::No));
    assert_eq!((preview.incoming, preview.energy_left), (Span::exactly(6), Span::exactly(5)));
    assert!(!preview.chance);
}

#[test]
fn the_preview_shows_chance_as_chance() {
    let fight = arena().front([foe(20), foe(40)]).board(
        "
        a a a
        e e e",
    );
    let axes = fight.preview(ROW);
    assert_eq!(
        (axes.enemies[0].dies, axes.enemies[1].hp_lost),
        (Odds::Maybe, Span { min: 0, max: 24 })
    );
    assert_eq!(axes.incoming, Span { min: 10, max: 20 });
    assert_eq!(fight.preview("a2 b2 c2").incoming, Span { min: 0, max: 20 });
}

#[test]
fn many_evasions_do_not_hide_where_an_axe_may_fall() {
    let flurry = || foe_doing(20, r#"{"kind": "Attack", "value": 2, "times": 4}"#);
    let mut fight = arena().front([flurry(), flurry()]).back([flurry()]).board("e e e");
    fight.chain(ROW);
    let axes = fight.lay("a a a").preview(ROW);
    assert!(axes.enemies.iter().all(|enemy| enemy.dies == Odds::Maybe), "{axes:?}");
    assert_eq!(axes.incoming, Span { min: 0, max: 16 });
}

#[test]
fn random_hits_too_many_to_try_promise_no_kill() {
    let darts = arena().card(r#""hits": "separate", "target": "random""#);
    let fight = darts.front([foe(30), foe(900)]).back([foe(900)]).board("x x x x x x x x");
    let preview = fight.preview("a1 b1 c1 d1 e1 f1 g1 h1");
    assert_eq!(preview.enemies[0].dies, Odds::Maybe);
    assert_eq!(preview.enemies[2].hp_lost, Span { min: 0, max: 72 });
}

#[test]
fn of_boosts_given_together_the_best_stays_and_a_later_one_replaces_it() {
    let boosts = |when| {
        [80, 20].map(|value| format!(r#"{{"when": "{when}", "do": "boost", "value": {value}}}"#))
    };
    let mut fight = arena().relic(&boosts("fightStart").join(",")).front([foe(99)]).board("w");
    assert_eq!(fight.status("boost"), 80);
    assert_eq!(fight.chain(ROW).status("boost"), 50);
    let mut fight = arena().relic(&boosts("chain").join(",")).front([foe(99)]).board("w");
    assert_eq!(fight.chain(ROW).status("boost"), 80);
}
