//! The shape of generated maps.

use crate::content::{Content, Named};
use crate::rules::*;

fn maps() -> impl Iterator<Item = (u64, Map)> {
    let content = Content::built_in();
    let setups = (0..200).flat_map(|seed| {
        content.acts.ids().map(move |stage| Setup { stage, ..Setup::plain(seed) })
    });
    setups.map(|setup| (setup.seed, Run::new(content, setup).map))
}

fn steps(map: &Map) -> impl Iterator<Item = (&Node, &Node)> {
    map.nodes.iter().flat_map(move |from| from.next.iter().map(move |&to| (from, map.node(to))))
}

#[test]
fn every_path_reaches_the_boss_with_a_rest_before_it() {
    for (seed, map) in maps() {
        assert!(
            map.nodes.iter().all(|node| node.next.is_empty() == (node.kind == NodeKind::Boss)),
            "{seed}"
        );
        for (from, to) in steps(&map) {
            assert_eq!(to.floor, from.floor + 1, "{seed}");
            assert!(to.kind != NodeKind::Boss || from.kind == NodeKind::Rest, "{seed}");
        }
    }
}

#[test]
fn every_map_has_every_kind_of_node_and_a_choice_of_start() {
    for (seed, map) in maps() {
        for &kind in NodeKind::ALL {
            assert!(map.nodes.iter().any(|node| node.kind == kind), "{seed} lacks {kind:?}");
        }
        assert!(map.exits().len() >= 2, "{seed}");
    }
}

#[test]
fn no_elite_comes_early_and_no_shop_rest_or_elite_twice_in_a_row() {
    for (seed, map) in maps() {
        assert!(
            map.nodes.iter().all(|node| node.kind != NodeKind::Elite || node.floor >= 2),
            "{seed}"
        );
        let rationed = [NodeKind::Shop, NodeKind::Rest, NodeKind::Elite];
        assert!(
            steps(&map).all(|(from, to)| from.kind != to.kind || !rationed.contains(&to.kind)),
            "{seed}"
        );
    }
}

#[test]
fn paths_do_not_cross() {
    for (seed, map) in maps() {
        for (a, b) in steps(&map).filter(|(_, to)| to.kind != NodeKind::Boss) {
            let crosses =
                |(c, d): (&Node, &Node)| c.floor == a.floor && c.lane > a.lane && d.lane < b.lane;
            assert!(!steps(&map).any(crosses), "{seed}");
        }
    }
}
