//! The two buttons of playtest mode. They float where the screen has room, to change no layout.

use super::free_spot::{Avoid, FreeSpot};
use crate::content::Str;
use crate::host::{InputEvent, PointerId, PointerPhase};
use crate::scenes::Cx;
use crate::ui::audio::Sfx;
use crate::ui::{Art, MIN_TARGET, Note, Rect, Ui, Vec2, color, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Mark,
    Menu,
}

const TOOLS: [(Tool, &str, Art, Str); 2] = [
    (Tool::Mark, "playtest-mark", Art::UiWarning, Str::PlaytestMark),
    (Tool::Menu, "playtest-menu", Art::UiHand, Str::PlaytestTitle),
];

#[derive(Default)]
pub struct Buttons {
    places: [FreeSpot; 2],
    /// The screen that the places were chosen for.
    screen: String,
    safe: Rect,
    /// Whether they were chosen once that screen had slid in.
    settled: bool,
    held: Option<(PointerId, Tool)>,
    tapped: Option<Tool>,
}

impl Buttons {
    /// Takes a press on a button, which the game would read as a tap on what lies under it.
    pub fn take(&mut self, event: InputEvent, ui: &mut Ui) -> bool {
        let InputEvent::Pointer(pointer) = event else {
            self.held = self.held.filter(|_| event != InputEvent::FocusLost);
            return false;
        };
        let at = vec2(pointer.x, pointer.y) / ui.list().canvas.scale;
        let under = ui.list().target_at(at);
        let tool = TOOLS.iter().find(|tool| under.is_some_and(|t| t.id.as_str() == tool.1));
        let tool = tool.map(|tool| tool.0);
        let own = self.held.filter(|&(finger, _)| finger == pointer.id);
        if own.is_some() && pointer.phase != PointerPhase::Move {
            self.held = None;
        }
        match (pointer.phase, own, tool) {
            (PointerPhase::Down, _, Some(tool)) if !ui.would_repeat(at, pointer.time) => {
                self.held = Some((pointer.id, tool))
            }
            (PointerPhase::Down, ..) | (_, None, _) => return false,
            (PointerPhase::Up, Some((_, held)), _) => {
                self.tapped = tool.filter(|&tool| tool == held);
                ui.note_tap(at, pointer.time);
            }
            _ => {}
        }
        true
    }

    /// Draws the buttons, faintly unless `bold`, and gives the one that was used.
    pub fn frame(&mut self, ui: &mut Ui, cx: &Cx, screen: &str, bold: bool) -> Option<Tool> {
        let mut used = self.tapped.take();
        let settled = ui.age > 0.3;
        if self.safe != ui.safe {
            self.held = None;
        }
        if self.screen != screen || self.safe != ui.safe || self.settled != settled {
            (self.screen, self.safe, self.settled) = (screen.into(), ui.safe, settled);
            self.places = Default::default();
        }
        let mut taken = Rect::default();
        let mut rects = self.places.each_mut().map(|place| {
            taken = place.find(ui.list(), Vec2::splat(MIN_TARGET), Avoid::Targets, taken);
            taken
        });
        // Wherever they land, the mark is the upper or the left one.
        let apart = rects[1].center() - rects[0].center();
        let along = if apart.x.abs() > apart.y.abs() { apart.x } else { apart.y };
        if along < 0.0 {
            rects.reverse();
        }
        for ((tool, id, icon, label), rect) in TOOLS.into_iter().zip(rects) {
            let response = ui.target(id, rect);
            let held = self.held.is_some_and(|(_, held)| held == tool);
            ui.faded(if bold || held || response.hovered { 1.0 } else { 0.55 }, |ui| {
                ui.disc(rect.center(), 18.0, color::PLATE.alpha(0.85));
                ui.stroke(rect.centered(36.0, 36.0), 18.0, 2.0, color::TEAL);
                ui.icon(icon, rect.center(), if held { 20.0 } else { 24.0 });
            });
            if response.explain {
                ui.tooltip(rect, &[Note::new("", cx.text(label))]);
            }
            used = used.or(response.clicked.then_some(tool));
        }
        if used.is_some() {
            ui.sound(Sfx::Button);
        }
        used
    }
}
