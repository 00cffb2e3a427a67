//! The act's map: where the hero has been, and where they can go.

mod layout;
mod paint;

use super::clock::Clock;
use super::{PhaseScreen, header};
use crate::host::Haptic;
use crate::rules::{Map, Move, NodeId, NodeKind, Run};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Figure, Rect, Ui, color, ease, vec2};
use layout::{Layout, NODE, Road};
use paint::Reach;

const WALK_SECONDS: f32 = 0.4;
const ARRIVAL_SECONDS: f32 = 2.6;

#[derive(Default)]
pub struct MapScreen {
    age: Clock,
    walk: Option<(NodeId, Clock)>,
    /// A node out of reach that was tapped, and so is explained.
    asked: Option<NodeId>,
    /// What showed of a scrolling map when it was last brought to the hero.
    framed: Option<Rect>,
}

impl PhaseScreen for MapScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        let map = &run.map;
        self.age.tick(ui, if map.trail.is_empty() { ARRIVAL_SECONDS } else { 0.0 });
        let layout = Layout::new(header::below(ui), ui.wide, map);
        ui.cover(art::backdrop(cx.content, run.act, "map"), ui.full);
        let top = Rect { h: ui.safe.y + 90.0, ..ui.full };
        ui.fill(top, color::SKY.alpha(0.8)).fade_down(color::SKY.alpha(0.0));
        paint::title(ui, cx, run, layout.title);
        paint::legend(ui, cx, layout.legend);
        let (window, mut arrived) = (layout.window, None);
        match layout.scroll {
            None => arrived = self.road(ui, cx, run, &layout.road(map, window.y)),
            Some(height) => {
                if self.framed.replace(window) != Some(window) {
                    let hero = layout.road(map, 0.0).hero(map).y;
                    ui.scroll_to("road", (hero + NODE).min(height) - window.h);
                }
                ui.scroll("road", window, |ui, area| {
                    arrived = self.road(ui, cx, run, &layout.road(map, area.y));
                    height
                });
            }
        }
        header::frame(ui, cx, run);
        arrived.map(Move::Go)
    }
}

impl MapScreen {
    /// Draws the paths, the nodes and the hero; returns the node that the hero has just reached.
    fn road(&mut self, ui: &mut Ui, cx: &Cx, run: &Run, road: &Road) -> Option<NodeId> {
        let (map, reach) = (&run.map, reach(&run.map));
        draw_paths(ui, map, road, &reach);
        if !map.trail.is_empty() || self.walk.is_some() {
            ui.glow(Rect::square(road.start, 70.0), color::LANTERN.alpha(0.4)).additive();
            ui.icon(Art::UiLantern, road.start, 32.0);
        }
        if ui.tapped().is_some() || ui.keyboard_in_use() {
            self.asked = None;
        }
        let of = |id: NodeId| reach[usize::from(id.0)];
        for id in map.ids().filter(|&id| of(id) != Reach::Next) {
            self.node(ui, cx, run, road, id, of(id));
        }
        // The act's name passes under the first steps, which can be taken at once.
        if map.trail.is_empty() && self.age.now < ARRIVAL_SECONDS {
            let shown = self.age.span(0.0, 0.25) - self.age.span(ARRIVAL_SECONDS - 0.4, 0.4);
            ui.faded(shown, |ui| ui.decor(|ui| paint::arrival(ui, cx, run)));
        }
        for id in map.ids().filter(|&id| of(id) == Reach::Next) {
            self.node(ui, cx, run, road, id, Reach::Next);
        }
        if let Some(first) = map.exits().first() {
            ui.prefer_focus(("node", first.0));
        }
        self.hero(ui, cx, run, road)
    }

    /// One node, as the target `node-N` if it is in reach, and else `far-N`.
    fn node(&mut self, ui: &mut Ui, cx: &Cx, run: &Run, road: &Road, id: NodeId, reach: Reach) {
        let (center, kind) = (road.place(id), run.map.node(id).kind);
        let rect = if kind == NodeKind::Boss { road.boss } else { Rect::square(center, NODE) };
        let next = reach == Reach::Next;
        let response = ui.target((if next { "node" } else { "far" }, id.0), rect);
        if kind == NodeKind::Boss {
            paint::boss(ui, cx, run, rect, reach);
        } else {
            paint::node(ui, kind, center, reach, response.hovered || response.held);
        }
        if self.walk.is_some() {
            return;
        }
        if response.clicked && next {
            self.walk = Some((id, Clock::default()));
            ui.sound(Sfx::MapStep);
            ui.haptic(Haptic::Confirm);
        } else if response.clicked {
            self.asked = Some(id);
        } else if response.explain || self.asked == Some(id) {
            ui.tooltip(rect, &paint::notes(cx, run, kind));
        }
    }

    /// Draws the hero, hopping to the chosen node; returns it on arrival.
    fn hero(&mut self, ui: &mut Ui, cx: &Cx, run: &Run, road: &Road) -> Option<NodeId> {
        let from = road.hero(&run.map);
        let (mut at, mut hop, mut arrived) = (from, 0.0, None);
        if let Some((goal, clock)) = &mut self.walk {
            clock.tick(ui, WALK_SECONDS);
            let t = clock.span(0.0, WALK_SECONDS);
            let to = road.place(*goal);
            at = if ui.motion.reduced { to } else { from.lerp(to, ease::smooth(t)) };
            hop = if ui.motion.reduced { 0.0 } else { 9.0 * ease::arc((t * 2.0).fract()) };
            ui.wick(&[from, at], 5.0, 0.0);
            arrived = (t >= 1.0).then_some(*goal);
        }
        let feet = at + vec2(0.0, 15.0);
        ui.glow(Rect::square(at, 120.0), color::LANTERN.alpha(0.35)).additive();
        ui.shadow(feet, 38.0);
        let hero = art::hero(cx.content, run.setup.class);
        Figure::idle(ui, hero, 1.0, 0.0).draw(ui, feet - vec2(0.0, hop), 56.0);
        arrived
    }
}

/// How each node stands to the hero.
fn reach(map: &Map) -> Vec<Reach> {
    let mut reach = vec![Reach::Lost; map.nodes.len()];
    let mut open = map.exits();
    while let Some(id) = open.pop() {
        if std::mem::replace(&mut reach[usize::from(id.0)], Reach::Ahead) == Reach::Lost {
            open.extend(&map.node(id).next);
        }
    }
    map.exits().iter().for_each(|id| reach[usize::from(id.0)] = Reach::Next);
    map.trail.iter().for_each(|id| reach[usize::from(id.0)] = Reach::Walked);
    reach
}

fn draw_paths(ui: &mut Ui, map: &Map, road: &Road, reach: &[Reach]) {
    let of = |id: NodeId| reach[usize::from(id.0)];
    let first = map.ids().filter(|&id| map.node(id).floor == 0);
    let starts = first.map(|to| (road.start, Reach::Walked, to));
    let steps = map.ids().flat_map(|from| {
        map.node(from).next.iter().map(move |&to| (road.place(from), of(from), to))
    });
    let mut paths = Vec::new();
    for (from, behind, to) in starts.chain(steps) {
        let reach = match (behind, of(to)) {
            (Reach::Walked, ahead @ (Reach::Walked | Reach::Next)) => ahead,
            (Reach::Next | Reach::Ahead, _) => Reach::Ahead,
            _ => Reach::Lost,
        };
        paths.push((reach, from, road.place(to)));
    }
    for layer in [Reach::Lost, Reach::Ahead, Reach::Next, Reach::Walked] {
        for &(reach, from, to) in paths.iter().filter(|path| path.0 == layer) {
            paint::path(ui, from, to, reach);
        }
    }
}
