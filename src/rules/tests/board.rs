//! Links, sweeps, sparks, falling and dealing.

use super::bout::*;
use crate::content::{Content, Family};
use crate::rules::*;

#[test]
fn a_chain_links_three_or_more_of_one_family_in_eight_directions() {
    let mut fight = arena().front([foe(99)]).board(
        "
        s k d s
        d d G #",
    );
    assert_eq!(fight.try_chain("a1 b1"), Err(Refusal::TooShort));
    assert_eq!(fight.try_chain("a1 b1 c1"), Err(Refusal::WrongFamily));
    assert_eq!(fight.try_chain("a1 b1 d1"), Err(Refusal::NotTouching));
    assert_eq!(fight.try_chain("a1 b1 a1"), Err(Refusal::UsedTwice));
    assert_eq!(fight.try_chain("b1 c2 d2"), Err(Refusal::NotABlock));
    assert_eq!(fight.chain("a1 b1 c2 d1").player().energy, 3);
}

#[test]
fn a_chain_cannot_outgrow_the_energy_left() {
    let mut fight = arena().front([foe(99)]).board("G G G G s");
    assert_eq!(fight.try_chain("a1 b1 c1 d1 e1"), Err(Refusal::NoEnergy));
    fight.chain("a1 b1 c1 d1");
    assert!(!fight.arena.query().links().any_chain());
}

#[test]
fn touching_coins_are_swept_without_the_chain_bonus() {
    let mut fight = arena().front([foe(99)]).board(
        "
        d d d d d c
        c w w w w c
        c c c c c c",
    );
    let coin = fight.content.cards[fight.content.cards.find("coin").unwrap()].gold.at(1);
    assert_eq!(fight.chain("a1 b1 c1 d1 e1").gold(), 3 * coin);
    assert_eq!(fight.player().energy, 3);
}

#[test]
fn gold_stops_when_the_purse_is_empty() {
    let mut fight = arena().front([foe(99)]).with(r#""purse": 5"#).board("c c c c c c");
    assert_eq!(fight.chain("a1 b1 c1 d1 e1").gold(), 5);
}

#[test]
fn blocks_fall_into_the_gaps() {
    let mut fight = arena().front([foe(99)]).board(
        "
        p b e
        s s s",
    );
    let above = ["a1", "b1", "c1"].map(|cell| fight.block(cell));
    fight.chain("a2 b2 c2");
    assert_eq!(["a2", "b2", "c2"].map(|cell| fight.block(cell)), above);
}

#[test]
fn a_chain_of_seven_leaves_a_spark_where_it_ended() {
    let mut fight = arena().front([foe(999)]).board("s s s s s s s");
    assert_eq!(fight.preview("a1 b1 c1 d1 e1 f1").spark, None);
    assert_eq!(fight.preview("a1 b1 c1 d1 e1 f1 g1").spark, Some(path("g1")[0]));
    assert_eq!(fight.chain("a1 b1 c1 d1 e1 f1 g1").block("g1"), Block::Spark);
}

#[test]
fn a_spark_changes_family_once_keeps_the_length_and_leaves_none() {
    let mut fight = arena().front([foe(99)]).board(
        "
        s s s * d d d *
        w w w w w w s w",
    );
    assert_eq!(fight.try_chain("a1 b1 c1 d1 e1 f1 g2"), Err(Refusal::WrongFamily));
    assert_eq!(fight.try_chain("c1 d1 e1 f1 g1 h1"), Err(Refusal::SecondSpark));
    fight.chain("a1 b1 c1 d1 e1 f1 g1");
    assert_eq!((fight.enemy_hp(), fight.player().defense), (vec![99 - 24], 24));
    assert_eq!((fight.player().energy, fight.sparks()), (2, 1));
}

#[test]
fn a_board_with_no_chain_is_reshuffled_even_when_full_of_stones() {
    let mut fight = arena().front([foe(99)]).board(&"# # # # # # # #\n".repeat(8));
    fight.end_turn();
    assert!(fight.steps.iter().any(|step| step.what == CombatEvent::Shuffled));
    assert!(fight.arena.query().links().any_chain());
    assert_eq!(fight.player().energy, 8);
}

#[test]
fn a_fresh_board_has_no_red_group_above_four() {
    let content = Content::built_in();
    for seed in 0..300 {
        let board = Run::new(content, Setup::plain(seed)).state.board;
        let red =
            board.cells(|block| content.cards[block.card().unwrap()].family == Family::Attack);
        assert!(red.len() >= 12, "seed {seed}");
        assert!(red.iter().all(|cell| red.group(cell).len() <= 4), "seed {seed}");
    }
}

#[test]
fn a_shuffle_gives_every_order_about_as_often() {
    let (mut rng, mut counts) = (Rng(1), std::collections::BTreeMap::new());
    for _ in 0..6000 {
        let mut items = [0, 1, 2];
        rng.shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6);
    assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
}

#[test]
fn shortcuts_on_sets_of_cells_agree_with_looking_at_each_cell() {
    let mut rng = Rng(4);
    for count in 0..64 {
        let set = Cells::ALL.sample(count, &mut rng);
        let crowded = set.iter().filter(|cell| (cell.neighbours() & set).len() >= 2);
        assert_eq!(set.crowded(), crowded.collect());
        assert_eq!(set.first(), set.iter().take(1).collect());
        assert_eq!(set.only(|cell| cell.row() < 3), set & Cells::rows(0, 2));
        assert_eq!(set.best(|cell| -cell.col()), set.iter().max_by_key(|cell| -cell.col()));
        let flags: [u8; CELLS] = std::array::from_fn(|_| rng.next() as u8);
        for (flag, flagged) in Cells::by_flag(&flags).into_iter().enumerate() {
            assert_eq!(flagged, Cells::ALL.only(|cell| flags[cell.index()] >> flag & 1 == 1));
        }
        for (across, down) in (0..9).map(|n| (n % 3 - 1, n / 3 - 1)) {
            let moved =
                set.iter().filter_map(|cell| Cell::at(cell.col() + across, cell.row() + down));
            assert_eq!(set.shifted(across, down), moved.collect());
        }
    }
}

#[test]
fn a_chain_is_found_through_a_cell_just_when_some_three_links_take_it_in() {
    let (content, mut rng) = (Content::built_in(), Rng(9));
    let cards = content.cards.matching(|_, card| card.is_block());
    for energy in (0..300).map(|nth| nth % 10) {
        let few = [(); 5].map(|()| rng.pick(&cards).unwrap());
        let board = Board(std::array::from_fn(|_| match rng.below(20) {
            0 => Block::Spark,
            1..8 => Block::Stone,
            8..11 => Block::Card(rng.pick(&few).unwrap(), Mark::Frost),
            _ => Block::plain(rng.pick(&few).unwrap()),
        }));
        let links = Links::new(content, &board, energy);
        let longer = |wicks: Vec<Wick>| {
            let each = |wick| Cell::all().map(move |cell| (wick, cell));
            let tried = wicks.into_iter().flat_map(each);
            tried.filter_map(|(wick, cell)| links.extend(&wick, cell).ok()).collect()
        };
        let chains: Vec<Wick> = longer(longer(longer(vec![Wick::UNLIT])));
        let linked = chains.iter().fold(Cells::NONE, |all, wick| all | wick.cells);
        assert_eq!(Cells::ALL.only(|cell| links.any_chain_through(Cells::of(cell))), linked);
    }
}
