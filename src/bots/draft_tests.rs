//! The shortcuts of drafting must not change what a build is worth.

use super::drill::Drill;
use super::notebook::{Change, Notebook, Trust};
use super::pools::Pool;
use super::view::PlayerView;
use super::{Bot, Style};
use crate::content::{CardRole, Content, Family};
use crate::rules::{Build, Destination, Item, Jump, Move, Phase, Run, Setup};

#[test]
fn a_drill_that_reuses_pools_rates_every_relic_and_passive_as_a_new_drill_does() {
    let content = Content::built_in();
    for class in content.classes.ids() {
        let run = Run::new(content, Setup { class, ..Setup::plain(1) });
        let view = PlayerView::of(content, &run);
        let relics = content
            .relics
            .ids()
            .map(|id| (content.relics.key(id), Build { relics: vec![id], ..run.build.clone() }));
        let passives = content.cards.matching(|_, card| card.role == CardRole::Passive);
        let passives =
            passives.iter().map(|&id| (content.cards.key(id), run.build.taking(content, id)));
        let mut used = Drill::new(&view);
        used.power(content, &run.build);
        let mut wrong = Vec::new();
        for (key, build) in relics.chain(passives) {
            if used.power(content, &build) != Drill::new(&view).power(content, &build) {
                wrong.push(key);
            }
        }
        assert_eq!(wrong, [""; 0]);
    }
}

#[test]
fn a_pool_deals_each_card_as_often_as_the_bag_holds_it() {
    let content = Content::built_in();
    let [sword, knife] = ["sword", "knife"].map(|key| content.cards.find(key).unwrap());
    let deck = [sword, sword, sword, knife];
    let pools = Pool::all(content, &Build::from_deck(&deck), &deck);
    let mut dealer = pools.iter().find(|pool| pool.family == Family::Attack).unwrap().dealer();
    let dealt = Vec::from_iter(
        [3, 4, 5].into_iter().flat_map(|length| dealer.deal(1.0, |cards| cards.len() <= length)),
    );
    let count = |card| dealt.iter().filter(|&&it| it == card).count();
    assert_eq!((count(sword), count(knife)), (9, 3));
}

#[test]
fn an_old_note_is_checked_before_the_planner_acts_on_it() {
    let content = Content::built_in();
    let run = Run::jump(content, &Jump::new(1, Destination::Pick));
    let Phase::Pick(pick) = &run.phase else { panic!("{:?}", run.phase) };
    let unaided = Bot::new(Style::Planner, 0).choose(content, &run).unwrap();
    let other = (0..pick.offers.len()).find(|&index| unaided != Move::Choose(index)).unwrap();
    let Item::Card(card) = pick.offers[other] else { panic!("{pick:?}") };
    let change = Change::Card(card, run.build.level(card));

    let choice = |changes_since: usize| {
        let (mut notebook, mut earlier) = (Notebook::default(), run.clone());
        earlier.build.relics.extend(content.relics.ids().take(changes_since));
        notebook.turn_to(&PlayerView::of(content, &earlier));
        notebook.note(change, 1000.0);
        while earlier.build.relics.pop().is_some() {
            notebook.turn_to(&PlayerView::of(content, &earlier));
        }
        assert_eq!(notebook.recall(change, Trust::Any), Some(1000.0));
        Bot { notebook, ..Bot::new(Style::Planner, 0) }.choose(content, &run).unwrap()
    };
    assert_eq!([choice(0), choice(3)], [Move::Choose(other), unaided]);
}
