//! Growth within a run: picks, chests, rests, shops and bosses.

use super::wander::*;
use crate::content::*;
use crate::rules::*;

fn content() -> &'static Content {
    Content::built_in()
}

fn card(key: &str) -> CardId {
    content().cards.find(key).unwrap()
}

fn run_at(to: Destination, cards: &[(&str, u8)]) -> Run {
    let cards = cards.iter().map(|&(key, level)| (card(key), level)).collect();
    Run::jump(content(), &Jump { cards, ..Jump::new(1, to) })
}

fn play(run: &mut Run, made: Move) -> Vec<Event> {
    let mut log = EventLog::on();
    run.play(content(), &made, &mut log).unwrap();
    log.into_events()
}

/// Wins the fight at hand on this turn.
pub fn win_on_turn(run: &mut Run, turn: i32) {
    run.fight.turn = turn;
    run.fight
        .enemies
        .iter_mut()
        .for_each(|enemy| enemy.statuses.set_by_key(content(), "burn", 99_999));
}

#[test]
fn a_run_starts_with_one_heart_no_gold_and_three_boons() {
    let run = Run::new(content(), Setup::plain(1));
    assert_eq!((run.state.hero.hp, run.state.hero.max_hp, run.state.hero.gold), (100, 100, 0));
    assert!(matches!(&run.phase, Phase::Boon(boons) if boons.len() == 3));
    assert_eq!((content().open_acts(), run.query(content()).defense_cap()), (5, 30));
}

#[test]
fn a_pick_offers_three_different_cards_and_one_is_an_upgrade() {
    for seed in 0..100 {
        let run = Run::jump(content(), &Jump::new(seed, Destination::Pick));
        let Phase::Pick(Pick { offers, .. }) = &run.phase else { panic!("{:?}", run.phase) };
        assert!(matches!(offers[..], [a, b, c] if a != b && b != c && a != c));
        assert!(
            offers
                .iter()
                .any(|offer| matches!(*offer, Item::Card(card) if run.build.level(card) > 0))
        );
    }
}

#[test]
fn a_new_active_adds_three_copies_and_some_drop_in_at_once() {
    let mut run = run_at(Destination::Map, &[]);
    run.phase = Phase::Pick(Pick { level: None, offers: vec![Item::Card(card("bow"))] });
    play(&mut run, Move::Choose(0));
    assert_eq!(run.effect_index.stock.iter().filter(|&&block| block == card("bow")).count(), 3);
    assert!(run.state.board.cells(|block| block.card() == Some(card("bow"))).len() >= 3);
}

#[test]
fn rerolls_bring_other_cards_and_run_out() {
    let mut run = run_at(Destination::Pick, &[]);
    for _ in 0..run.state.rerolls {
        let before = run.phase.clone();
        play(&mut run, Move::Reroll);
        assert_ne!(run.phase, before);
    }
    assert_eq!(run.play(content(), &Move::Reroll, &mut EventLog::off()), Err(Refusal::NoRerolls));
}

#[test]
fn with_every_slot_at_its_top_a_pick_offers_gold_or_healing() {
    let mut jump = Jump::new(1, Destination::Pick);
    let offered = |_, card: &Card| matches!(card.role, CardRole::Active | CardRole::Passive);
    jump.cards =
        content().cards.matching(offered).into_iter().map(|card| (card, MAX_LEVEL)).collect();
    let run = Run::jump(content(), &jump);
    assert_eq!((run.build.actives.len(), run.build.passives.len()), (6, 6));
    assert!(
        matches!(&run.phase, Phase::Pick(pick) if matches!(pick.offers[..], [Item::Gold(_), Item::Heal(_)]))
    );
}

#[test]
fn a_chest_awakens_the_one_ready_card_that_is_chosen() {
    let chest = Destination::Node(NodeKind::Chest);
    assert_eq!(
        run_at(chest, &[("sword", 4), ("might", 1), ("shield", 5)]).choices(content()),
        [Move::Continue]
    );
    let mut run = run_at(chest, &[("sword", 5), ("might", 1), ("shield", 5), ("iron-skin", 1)]);
    assert_eq!(run.choices(content()), [Move::Card(card("sword")), Move::Card(card("shield"))]);
    let swords = run.state.board.cells(|block| block.card() == Some(card("sword")));
    let events = play(&mut run, Move::Card(card("sword")));
    assert_eq!(events[0], Event::Awakened { from: card("sword"), into: card("moonblade") });
    assert_eq!(run.state.board.cells(|block| block.card() == Some(card("moonblade"))), swords);
    assert_eq!(
        Vec::from_iter(run.build.ready(content()).iter().map(|it| it.from)),
        [card("shield")]
    );
    assert!(
        !run.effect_index.stock.contains(&card("sword"))
            && !run.build.can_take(content(), card("sword"))
    );
}

#[test]
fn each_turn_under_par_adds_its_share_to_the_xp() {
    let xp_on_turn = |before_par: i32| {
        let mut run = run_at(Destination::Node(NodeKind::Fight), &[]);
        let par = run.fight.par.unwrap();
        win_on_turn(&mut run, par - before_par);
        play(&mut run, Move::EndTurn);
        run.state.stats.get(RunStat::Xp)
    };
    let share = content().rules.under_par_xp_percent;
    assert!(xp_on_turn(2) > xp_on_turn(0));
    assert_eq!(xp_on_turn(2), xp_on_turn(0) * (100 + 2 * share) / 100);
    assert_eq!(xp_on_turn(-3), xp_on_turn(0));
}

#[test]
fn the_board_lasts_without_its_hazards_unless_night_fell() {
    let board_after = |turn: i32| {
        let mut run = run_at(Destination::Node(NodeKind::Fight), &[]);
        for cell in run.state.board.imps().iter() {
            run.state.board[cell] = Block::plain(content().rules.supply[0]);
        }
        let before = run.state.board;
        run.state.board.0[9] = Block::Card(before.0[9].card().unwrap(), Mark::Curse);
        win_on_turn(&mut run, turn);
        play(&mut run, Move::EndTurn);
        run.state.board == before
    };
    assert_eq!([board_after(1), board_after(11)], [true, false]);
}

#[test]
fn a_boss_gives_a_chest_a_prize_energy_and_defense_cap_and_opens_the_next_act() {
    let mut run = run_at(Destination::Node(NodeKind::Boss), &[]);
    win_on_turn(&mut run, 8);
    let mut phases = Vec::new();
    while run.phase != Phase::Map {
        let first = run.choices(content()).remove(0);
        play(&mut run, first);
        phases.push(run.phase.clone());
    }
    assert!(matches!(
        phases[..],
        [.., Phase::Chest(_), Phase::BossReward(_), Phase::Crossroads, Phase::Map]
    ));
    let query = run.query(content());
    assert_eq!((run.act.index(), run.state.hero.max_hp), (1, 200));
    assert!(query.turn_energy() >= 9 && query.defense_cap() >= 40);
}

#[test]
fn hearts_stop_at_five() {
    let run = Run::jump(content(), &Jump { quarters: 99, ..Jump::new(1, Destination::BossReward) });
    assert_eq!(run.state.hero.max_hp, 500);
    assert!(matches!(&run.phase, Phase::BossReward(prizes) if !prizes.contains(&Item::Heart)));
}

#[test]
fn a_shop_charges_once_and_refuses_the_poor() {
    let mut run = run_at(Destination::Node(NodeKind::Shop), &[]);
    let Phase::Shop(shop_items) = run.phase.clone() else { panic!() };
    let thin = shop_items
        .iter()
        .position(|shop_item| shop_item.item == Item::Alter(Alteration::RemoveCopy))
        .unwrap();
    let buy = Move::Buy(thin, Some(card("shield")));
    assert_eq!(run.play(content(), &buy, &mut EventLog::off()), Err(Refusal::NoGold));
    run.state.hero.gold = 999;
    play(&mut run, buy.clone());
    assert_eq!(
        (run.state.hero.gold, run.build.slot(card("shield")).unwrap().copies),
        (999 - shop_items[thin].price, 3)
    );
    assert_eq!(run.play(content(), &buy, &mut EventLog::off()), Err(Refusal::AlreadyOwned));
}

#[test]
fn a_rest_heals_or_levels_a_card() {
    let mut run = run_at(Destination::Node(NodeKind::Rest), &[]);
    run.state.hero.hp = 10;
    let mut other = run.clone();
    play(&mut run, Move::Heal);
    play(&mut other, Move::Card(card("sword")));
    assert_eq!(
        (run.state.hero.hp, run.build.level(card("sword"))),
        (10 + content().rules.rest_heal_percent, 1)
    );
    assert_eq!((other.state.hero.hp, other.build.level(card("sword"))), (10, 2));
}

#[test]
fn a_later_start_catches_up() {
    let run = Run::new(content(), Setup { stage: ActId::new(2), ..Setup::plain(1) });
    let picks = run
        .state
        .pending
        .iter()
        .filter(|pending| matches!(pending, PendingReward::Pick(_)))
        .count();
    assert_eq!(picks as i32, 2 * content().rules.catch_up_picks);
    assert!(run.query(content()).turn_energy() >= 10);
}

#[test]
fn ascension_scales_without_end_and_without_overflow() {
    let boss_hp = |level: i32| {
        let mut jump = Jump::new(1, Destination::Node(NodeKind::Boss));
        jump.setup.mode = Mode::Ascension(level);
        let run = Run::jump(content(), &jump);
        let hp = run.fight.enemies[0].max_hp;
        assert_eq!(wander(content(), run, |_, _| {}).outcome(), Outcome::Lost);
        hp
    };
    let hp = [20, 21, 100, TOP_ASCENSION].map(boss_hp);
    assert!(hp.is_sorted_by(|easier, harder| easier < harder), "{hp:?}");
}
