//! An act's branching map.

use super::Rng;
use crate::content::EncounterId;
pub use crate::content::NodeKind;
use smallvec::SmallVec;

pub const LANES: u8 = 4;
/// Floors, from 0, that hold no elite, rest or chest.
const GENTLE_FLOORS: u8 = 2;
/// Paths besides the one that starts in each lane; they make the forks.
const EXTRA_PATHS: usize = 3;

/// An index into the map's nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(pub u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// From 0; the boss is alone on the last.
    pub floor: u8,
    /// From 0, left to right. The boss has no real lane: draw it in the middle.
    pub lane: u8,
    pub kind: NodeKind,
    pub next: Vec<NodeId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub nodes: Vec<Node>,
    pub boss: EncounterId,
    /// The nodes visited, in order.
    pub trail: Vec<NodeId>,
}

impl Map {
    pub fn generate(floors: u8, mix: &[NodeKind], boss: EncounterId, rng: &mut Rng) -> Self {
        let mut map = Self { nodes: Vec::new(), boss, trail: Vec::new() };
        let mut starts: Vec<u8> = (0..LANES).collect();
        rng.shuffle(&mut starts);
        // Leaving a lane out gives each map its own outline.
        starts.pop();
        for _ in 0..EXTRA_PATHS {
            starts.push(starts[rng.below(starts.len())]);
        }
        for lane in starts {
            map.walk(lane, floors, rng);
        }
        for &kind in mix {
            let open: SmallVec<[NodeId; 32]> =
                map.ids().filter(|&id| map.suits(id, kind)).collect();
            if let Some(id) = rng.pick(&open) {
                map.nodes[usize::from(id.0)].kind = kind;
            }
        }
        map
    }

    pub fn ids(&self) -> impl Iterator<Item = NodeId> + use<> {
        (0..self.nodes.len() as u8).map(NodeId)
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[usize::from(id.0)]
    }

    pub fn floors(&self) -> u8 {
        self.nodes.iter().map(|node| node.floor.saturating_add(1)).max().unwrap_or(0)
    }

    /// Where the player stands; nowhere before the first step.
    pub fn here(&self) -> Option<&Node> {
        self.trail.last().map(|&id| self.node(id))
    }

    /// The nodes that the player can go to next.
    pub fn exits(&self) -> Vec<NodeId> {
        match self.here() {
            Some(node) => node.next.clone(),
            None => self.ids().filter(|&id| self.node(id).floor == 0).collect(),
        }
    }

    /// Lays one path from the first floor to the boss.
    fn walk(&mut self, lane: u8, floors: u8, rng: &mut Rng) {
        let mut from = self.node_at(0, lane, NodeKind::Fight);
        for floor in 1..floors {
            let lane = self.node(from).lane;
            let beside = lane.saturating_sub(1)..=(lane + 1).min(LANES - 1);
            let open: SmallVec<[u8; 3]> =
                beside.filter(|&to| !self.crosses(floor - 1, lane, to)).collect();
            let lane = rng.pick(&open).unwrap_or(lane);
            let to = match floors - floor {
                1 => self.node_at(floor, 0, NodeKind::Boss),
                2 => self.node_at(floor, lane, NodeKind::Rest),
                _ => self.node_at(floor, lane, NodeKind::Fight),
            };
            let next = &mut self.nodes[usize::from(from.0)].next;
            if !next.contains(&to) {
                next.push(to);
            }
            from = to;
        }
    }

    fn node_at(&mut self, floor: u8, lane: u8, kind: NodeKind) -> NodeId {
        let found =
            self.ids().find(|&id| (self.node(id).floor, self.node(id).lane) == (floor, lane));
        found.unwrap_or_else(|| {
            self.nodes.push(Node { floor, lane, kind, next: Vec::new() });
            NodeId(self.nodes.len() as u8 - 1)
        })
    }

    /// Whether a step between two lanes would cross a step the other way.
    fn crosses(&self, floor: u8, from: u8, to: u8) -> bool {
        let mut opposite = self.nodes.iter().filter(|node| node.floor == floor && node.lane == to);
        from != to && opposite.any(|node| node.next.iter().any(|&id| self.node(id).lane == from))
    }

    /// Whether a plain fight may become this kind: not too early, and not next to another.
    fn suits(&self, id: NodeId, kind: NodeKind) -> bool {
        let node = self.node(id);
        let earliest = match kind {
            NodeKind::Fight | NodeKind::Event | NodeKind::Shop => 1,
            NodeKind::Elite | NodeKind::Rest | NodeKind::Chest | NodeKind::Boss => GENTLE_FLOORS,
        };
        node.kind == NodeKind::Fight
            && node.floor >= earliest
            && node.next.iter().all(|&next| self.node(next).kind != kind)
            && self.nodes.iter().all(|other| other.kind != kind || !other.next.contains(&id))
    }
}
