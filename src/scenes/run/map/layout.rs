//! Where the map's nodes lie: bottom to top on a tall screen, left to right on a wide one.

use crate::rules::{LANES, Map, NodeId, NodeKind};
use crate::ui::{Rect, Vec2, vec2};

/// The side of a node's target.
pub const NODE: f32 = 46.0;
const LEAST_STEP: f32 = 50.0;
/// The most that a node strays from its place in the grid.
const WANDER: f32 = 11.0;

pub struct Layout {
    pub title: Rect,
    pub legend: Rect,
    /// The boss's figure, with its name along the foot.
    pub boss: Rect,
    /// Where the hero stands before the first step.
    pub start: Vec2,
    /// By node; a map too long for the screen shows only the floors near the hero.
    places: Vec<Option<Vec2>>,
}

impl Layout {
    pub fn new(mut area: Rect, wide: bool, map: &Map) -> Layout {
        let (title, legend, boss, start);
        if wide {
            let mut foot = area.cut_bottom(48.0).pad(8.0, 2.0).centered(800.0, 44.0);
            legend = foot.cut_right(350.0);
            title = foot.pad(6.0, 4.0).shift(-6.0, 0.0);
            area = area.pad(4.0, 2.0).centered(920.0, 400.0);
            let side = (area.w * 0.19).max(124.0);
            boss = area.cut_right(side).centered(side, side + 20.0);
            start = area.cut_left(56.0).center();
        } else {
            area = area.centered(440.0, 860.0);
            legend = area.cut_bottom(48.0).centered(350.0, 44.0);
            title = area.cut_top(34.0).pad(10.0, 2.0);
            let side = (area.h * 0.22).min(150.0);
            boss = area.cut_top(side).centered(170.0, side);
            start = area.cut_bottom(50.0).at(0.5, 0.62);
            area = area.pad(10.0, 0.0);
        }
        let place = |id| match map.node(id).kind {
            NodeKind::Boss => Some(if wide { boss.at(0.3, 0.6) } else { boss.at(0.5, 0.85) }),
            _ => place(area, wide, map, id),
        };
        Layout { title, legend, boss, start, places: map.ids().map(place).collect() }
    }

    pub fn place(&self, id: NodeId) -> Option<Vec2> {
        self.places[usize::from(id.0)]
    }
}

fn place(area: Rect, wide: bool, map: &Map, id: NodeId) -> Option<Vec2> {
    let (length, breadth) = if wide { (area.w, area.h) } else { (area.h, area.w) };
    let floors = map.floors().saturating_sub(1);
    let shown = floors.min((length / LEAST_STEP) as u8).max(1);
    let first = map.here().map_or(0, |here| here.floor).min(floors.saturating_sub(shown));
    let node = map.node(id);
    let floor = node.floor.checked_sub(first).filter(|&floor| floor < shown)?;

    let cell = vec2(length / f32::from(shown), breadth / f32::from(LANES));
    let slack = ((cell - NODE) / 2.0).clamp(Vec2::ZERO, Vec2::splat(WANDER));
    let seed = f32::from(node.floor) * 12.9 + f32::from(node.lane) * 7.3;
    let wander = vec2(seed.sin(), (seed * 1.7).cos()) * slack;
    let at = (vec2(floor.into(), node.lane.into()) + 0.5) * cell + wander;
    Some(if wide {
        vec2(area.x + at.x, area.y + at.y)
    } else {
        vec2(area.x + at.y, area.bottom() - at.x)
    })
}
