//! Shows what the game makes of a finger: its trail, the targets, the capture zones and the pace.

use super::free_spot::{Avoid, FreeSpot};
use crate::content::Str;
use crate::host::{InputEvent, PointerId, PointerPhase};
use crate::playtest::board_area;
use crate::rules::Cell;
use crate::scenes::Cx;
use crate::scenes::combat::gesture::Grid;
use crate::ui::{Color, DrawList, Rect, Style, Ui, Vec2, color, vec2};
use std::collections::VecDeque;

const TRAIL_SECONDS: f32 = 2.0;
const MOST_DABS: usize = 400;
const FRAMES_TIMED: usize = 60;

/// One sample of the trail.
struct TrailPoint {
    finger: PointerId,
    phase: PointerPhase,
    at: Vec2,
    /// Whether it is a press on no target.
    missed: bool,
    age: f32,
}

#[derive(Default)]
pub struct Overlay {
    trail: VecDeque<TrailPoint>,
    /// Seconds between the latest frames, leaving out the slow ones of a resting screen.
    frames: VecDeque<f32>,
    awake: bool,
    readout: FreeSpot,
}

impl Overlay {
    pub fn time_frame(&mut self, dt: f32) {
        self.trail.iter_mut().for_each(|dab| dab.age += dt);
        self.trail.retain(|dab| dab.age < TRAIL_SECONDS);
        if std::mem::take(&mut self.awake) {
            self.frames.push_front(dt);
            self.frames.truncate(FRAMES_TIMED);
        }
    }

    pub fn observe(&mut self, event: InputEvent, seen: &DrawList) {
        let InputEvent::Pointer(pointer) = event else { return };
        let at = vec2(pointer.x, pointer.y) / seen.canvas.scale;
        let missed = pointer.phase == PointerPhase::Down && seen.target_at(at).is_none();
        self.trail.push_front(TrailPoint {
            finger: pointer.id,
            phase: pointer.phase,
            at,
            missed,
            age: 0.0,
        });
        self.trail.truncate(MOST_DABS);
    }

    pub fn draw(&mut self, ui: &mut Ui, cx: &Cx) {
        self.awake = ui.is_awake();
        ui.on_top(|ui| {
            outline(ui, ui.safe, color::HEX);
            draw_targets(ui, cx.settings().capture_radius);
            self.draw_trail(ui);
            self.draw_pace(ui, cx);
        });
    }

    fn draw_trail(&self, ui: &mut Ui) {
        for (index, dab) in self.trail.iter().enumerate() {
            let left = (2.0 * (1.0 - dab.age / TRAIL_SECONDS)).min(1.0);
            let before = self.trail.range(index + 1..).find(|other| other.finger == dab.finger);
            if dab.phase == PointerPhase::Down {
                let ring = if dab.missed { color::HURT } else { color::HEAL };
                ui.stroke(Rect::square(dab.at, 24.0), 12.0, 3.0, ring).alpha(left);
            } else if let Some(before) = before {
                ui.line(before.at, dab.at, 2.0, color::TEAL).alpha(left);
            }
            ui.disc(dab.at, 3.0, color::INK).alpha(left);
            ui.disc(dab.at, 2.0, color::WHITE).alpha(left);
        }
    }

    fn draw_pace(&mut self, ui: &mut Ui, cx: &Cx) {
        let mean = self.frames.iter().sum::<f32>() / self.frames.len().max(1) as f32;
        let worst = self.frames.iter().copied().fold(0.0, f32::max);
        let [mean, most] = [mean, worst].map(|seconds| (seconds * 1000.0).round());
        let text = cx.format(Str::PlaytestPace, &[("mean", &mean), ("worst", &most)]);
        let style = Style::new(14.0).color(if most > 34.0 { color::HURT } else { color::HEAL });
        let rect = self.readout.find(ui.list(), vec2(132.0, 18.0), Avoid::Texts, Rect::default());
        ui.round(rect, 9.0, color::PLATE.alpha(0.85));
        ui.text(rect, &text, style);
    }
}

fn outline(ui: &mut Ui, mut rect: Rect, color: Color) {
    for edge in [rect.cut_top(1.0), rect.cut_bottom(1.0), rect.cut_left(1.0), rect.cut_right(1.0)] {
        ui.fill(edge, color);
    }
}

fn draw_targets(ui: &mut Ui, capture_radius: i32) {
    let others = ui.list().targets.iter().filter(|t| !t.id.as_str().starts_with("cell-"));
    for rect in others.filter_map(|target| target.shown).collect::<Vec<_>>() {
        outline(ui, rect, color::TEAL);
    }
    let Some(grid) = board_area(ui.list()).map(Grid) else { return };
    let radius = grid.pitch() * capture_radius as f32 / 100.0;
    outline(ui, grid.0, color::TEAL);
    for cell in Cell::all() {
        let zone = Rect::square(grid.center(cell), 2.0 * radius);
        ui.stroke(zone, radius, 3.0, color::INK.alpha(0.6));
        ui.stroke(zone, radius, 1.5, color::WHITE);
    }
}
