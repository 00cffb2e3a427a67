//! Where the map's nodes lie: bottom to top on a tall screen, left to right on a wide one.
//!
//! A map too long for the screen runs bottom to top on either, and scrolls.

use crate::rules::{LANES, Map, NodeId, NodeKind};
use crate::ui::{Rect, Vec2, vec2};

/// The side of a node's target.
pub const NODE: f32 = 46.0;
const LEAST_STEP: f32 = 50.0;
const SCROLLING_STEP: f32 = 60.0;
/// The most that a node strays from its place in the grid.
const WANDER: f32 = 11.0;
/// The room for the hero before the first step, and the least for the boss, on a map that runs upward.
const START: f32 = 48.0;
const LEAST_BOSS: f32 = 86.0;

pub struct Layout {
    pub title: Rect,
    pub legend: Rect,
    /// What shows of the road.
    pub window: Rect,
    /// The height of the whole road, if it scrolls.
    pub scroll: Option<f32>,
    across: bool,
}

/// The places on the map.
pub struct Road {
    /// The boss's figure, with its name along the foot.
    pub boss: Rect,
    /// Where the hero stands before the first step.
    pub start: Vec2,
    /// By node.
    places: Vec<Vec2>,
}

/// The floors before the boss's.
fn floors(map: &Map) -> f32 {
    f32::from(map.floors().saturating_sub(1).max(1))
}

impl Layout {
    pub fn new(mut area: Rect, wide: bool, map: &Map) -> Layout {
        let (title, legend);
        if wide {
            let mut foot = area.cut_bottom(48.0).pad(8.0, 2.0).centered(800.0, 44.0);
            legend = foot.cut_right(350.0);
            title = foot.pad(6.0, 4.0).shift(-6.0, 0.0);
        } else {
            area = area.centered(area.w, 860.0);
            legend = area.cut_bottom(48.0).centered(350.0, 44.0);
            title = area.cut_top(34.0).centered(440.0, 34.0).pad(10.0, 2.0);
        }
        let needed = floors(map) * LEAST_STEP;
        let fits = if wide {
            split_across(area).0.w >= needed
        } else {
            area.h >= needed + START + LEAST_BOSS
        };
        let scroll = (!fits).then(|| floors(map) * SCROLLING_STEP + START + 130.0);
        Layout { title, legend, window: area, scroll, across: wide && fits }
    }

    /// The road, with its top at the height `top`.
    pub fn road(&self, map: &Map, top: f32) -> Road {
        let whole = Rect { y: top, h: self.scroll.unwrap_or(self.window.h), ..self.window };
        let (grid, boss, start) =
            if self.across { split_across(whole) } else { split_upward(whole, map) };
        let at_boss = if self.across { boss.at(0.3, 0.6) } else { boss.at(0.5, 0.85) };
        let place = |id| {
            if map.node(id).kind == NodeKind::Boss {
                at_boss
            } else {
                place(grid, self.across, map, id)
            }
        };
        Road { boss, start, places: map.ids().map(place).collect() }
    }
}

impl Road {
    pub fn place(&self, id: NodeId) -> Vec2 {
        self.places[usize::from(id.0)]
    }

    pub fn hero(&self, map: &Map) -> Vec2 {
        map.trail.last().map_or(self.start, |&id| self.place(id))
    }
}

/// The nodes' grid, the boss and the start.
fn split_across(area: Rect) -> (Rect, Rect, Vec2) {
    let mut area = area.pad(4.0, 2.0).centered(920.0, 400.0);
    let side = (area.w * 0.19).max(124.0);
    let boss = area.cut_right(side).centered(side, side + 20.0);
    let start = area.cut_left(56.0).center();
    (area, boss, start)
}

fn split_upward(area: Rect, map: &Map) -> (Rect, Rect, Vec2) {
    let mut area = area.centered(440.0, area.h);
    let spare = area.h - START - floors(map) * LEAST_STEP;
    let side = (area.h * 0.22).min(150.0).min(spare);
    let boss = area.cut_top(side).centered(170.0, side);
    let start = area.cut_bottom(START).at(0.5, 0.62);
    (area.pad(10.0, 0.0), boss, start)
}

fn place(area: Rect, across: bool, map: &Map, id: NodeId) -> Vec2 {
    let (length, breadth) = if across { (area.w, area.h) } else { (area.h, area.w) };
    let node = map.node(id);
    let cell = vec2(length / floors(map), breadth / f32::from(LANES));
    let slack = ((cell - NODE) / 2.0).clamp(Vec2::ZERO, Vec2::splat(WANDER));
    let seed = f32::from(node.floor) * 12.9 + f32::from(node.lane) * 7.3;
    let wander = vec2(seed.sin(), (seed * 1.7).cos()) * slack;
    let at = (vec2(node.floor.into(), node.lane.into()) + 0.5) * cell + wander;
    if across {
        vec2(area.x + at.x, area.y + at.y)
    } else {
        vec2(area.x + at.y, area.bottom() - at.x)
    }
}
