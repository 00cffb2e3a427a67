//! The two buttons of playtest mode. They float where the screen has room, to change no layout.

use crate::content::Str;
use crate::platform::{InputEvent, Phase, PointerId};
use crate::scenes::Cx;
use crate::ui::audio::Sfx;
use crate::ui::{Art, DrawList, MIN_TARGET, Note, Rect, Ui, color, vec2};

/// How many places across and down are tried in the search for room.
const PLACES: usize = 32;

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
    /// Where each lies, and how much of other targets it covers.
    places: [Option<(Rect, f32)>; 2],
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
    pub fn take(&mut self, event: InputEvent, seen: &DrawList) -> bool {
        let InputEvent::Pointer(pointer) = event else {
            self.held = self.held.filter(|_| event != InputEvent::FocusLost);
            return false;
        };
        let under = seen.target_at(vec2(pointer.x, pointer.y) / seen.canvas.scale);
        let tool = TOOLS.iter().find(|tool| under.is_some_and(|t| t.id.as_str() == tool.1));
        let tool = tool.map(|tool| tool.0);
        let own = self.held.filter(|&(finger, _)| finger == pointer.id);
        if own.is_some() && pointer.phase != Phase::Move {
            self.held = None;
        }
        match (pointer.phase, own, tool) {
            (Phase::Down, _, Some(tool)) => self.held = Some((pointer.id, tool)),
            (Phase::Down, ..) | (_, None, _) => return false,
            (Phase::Up, Some((_, held)), _) => self.tapped = tool.filter(|&tool| tool == held),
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
            self.places = [None; 2];
        }
        for ((tool, id, icon, label), place) in TOOLS.into_iter().zip(&mut self.places) {
            // A button moves only if a target has come over it, so a crowded screen is searched once.
            let stays = |&(rect, then): &(Rect, f32)| covered(ui.list(), rect) <= then;
            let rect = place.filter(stays).map_or_else(|| find_room(ui.list()), |(rect, _)| rect);
            *place = Some((rect, covered(ui.list(), rect)));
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

fn overlap(a: Rect, b: Rect) -> f32 {
    a.intersect(b).map_or(0.0, |shared| shared.w * shared.h)
}

/// How much of the targets a button here would take away.
fn covered(list: &DrawList, rect: Rect) -> f32 {
    list.targets.iter().filter_map(|target| target.shown).map(|shown| overlap(shown, rect)).sum()
}

/// The place that covers no target, then least text, then is nearest the upper right edge.
fn find_room(list: &DrawList) -> Rect {
    let safe = list.canvas.safe.inset(0.01);
    let home = safe.at(1.0, 0.0) + vec2(0.0, 110.0);
    let steps = |length: f32| {
        (0..=PLACES).map(move |step| (length - MIN_TARGET) * step as f32 / PLACES as f32)
    };
    let at = |x, y| Rect::new(safe.x + x, safe.y + y, MIN_TARGET, MIN_TARGET).kept_in(safe);
    let cost = |rect: Rect| {
        let text: f32 = list.texts.iter().map(|text| overlap(text.rect, rect)).sum();
        let inland = (rect.x - safe.x).min(safe.right() - rect.right());
        covered(list, rect) * 1e4 + text * 20.0 + inland * 2.0 + rect.center().distance(home)
    };
    let places = steps(safe.h).flat_map(|y| steps(safe.w).map(move |x| at(x, y)));
    let best = places.map(|rect| (cost(rect), rect)).min_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(safe, |(_, rect)| rect)
}
