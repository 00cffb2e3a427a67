//! Follows each finger, or the held mouse, from its press to its tap.

use super::Touch;
use crate::host::{Pointer, PointerId, PointerPhase};
use crate::ui::{Id, Ui, Vec2, vec2};

/// A press that strays less than this is still a tap or a long press.
const SLOP: f32 = 10.0;

#[derive(Debug)]
pub struct Press {
    id: PointerId,
    start: Vec2,
    pub(super) at: Vec2,
    pub(super) seconds: f32,
    pub(super) strayed: bool,
    pub(super) target: Option<Id>,
    /// A press that raised a tooltip does not click when it lifts.
    pub(super) explained: bool,
    repeat: bool,
    /// Whether it lay still while another finger dragged or tapped, as a palm does.
    resting: bool,
    pub scroll: Option<Id>,
    pub scrolling: bool,
}

impl Ui {
    pub(super) fn feed_pointer(&mut self, Pointer { id, phase, x, y, time }: Pointer) -> bool {
        let at = vec2(x, y) / self.list.canvas.scale;
        let known = self.input.presses.iter().position(|press| press.id == id);
        self.input.keyboard = false;
        self.input.hover = (id == PointerId::MOUSE && phase == PointerPhase::Up).then_some(at);
        let mut touch = Touch { id, phase, at, time, repeat: false };
        match (phase, known) {
            (PointerPhase::Down, _) => {
                // A lift can go unreported; the same pointer pressing again ends the old press.
                if let Some(index) = known {
                    self.input.presses.remove(index);
                    self.input.touches.push(Touch { phase: PointerPhase::Cancel, ..touch });
                }
                touch.repeat = self.input.guard.is_repeat(at, time, self.list.target_at(at));
                self.press(touch);
            }
            (PointerPhase::Move, Some(index)) => self.drag(index, at),
            (PointerPhase::Up, Some(index)) => self.lift(index, at, time),
            (PointerPhase::Cancel, Some(index)) => drop(self.input.presses.remove(index)),
            (_, None) => return false,
        }
        self.input.touches.push(touch);
        phase == PointerPhase::Up
    }

    fn press(&mut self, Touch { id, at, repeat, .. }: Touch) {
        let target = self.list.target_at(at).map(|target| target.id.clone());
        let scroll = self.grab_scroll(at);
        self.input.presses.push(Press {
            id,
            start: at,
            at,
            seconds: 0.0,
            strayed: false,
            target,
            explained: false,
            repeat,
            resting: false,
            scroll,
            scrolling: false,
        });
        self.rest_fingers_beside_a_drag();
    }

    /// A virtual stick takes no focus, and leaves the other thumb free to tap.
    fn rest_fingers_beside_a_drag(&mut self) {
        let drags = |press: &&Press| {
            let target = press.target.as_ref().and_then(|id| self.list.target(id.as_str()));
            press.strayed && target.is_some_and(|target| target.focusable)
        };
        if let Some(id) = self.input.presses.iter().find(drags).map(|press| press.id) {
            self.input.presses.iter_mut().for_each(|other| other.resting |= other.id != id);
        }
    }

    fn drag(&mut self, index: usize, at: Vec2) {
        let press = &mut self.input.presses[index];
        let (moved, away) = (at - std::mem::replace(&mut press.at, at), at - press.start);
        let just_strayed = !press.strayed && away.length() > SLOP;
        press.strayed |= just_strayed;
        self.rest_fingers_beside_a_drag();
        let press = &mut self.input.presses[index];
        let Some(scroll) = press.scroll.as_ref().and_then(|id| self.scrolls.get_mut(id)) else {
            return;
        };
        if just_strayed && away.y.abs() > away.x.abs() {
            (press.scrolling, press.target) = (true, None);
        }
        if press.scrolling {
            scroll.drag(-moved.y);
        }
    }

    fn lift(&mut self, index: usize, at: Vec2, time: f64) {
        self.drag(index, at);
        let (input, under) = (&mut self.input, self.list.target_at(at));
        let press = input.presses.remove(index);
        if press.explained || press.resting {
            return;
        }
        // Two thumbs roll from one tap to the next; a finger that outlasts a whole tap is resting.
        input.presses[..index]
            .iter_mut()
            .for_each(|earlier| earlier.resting |= press.target.is_some());
        let clicked =
            press.target.filter(|id| !press.repeat && under.is_some_and(|under| under.id == *id));
        if clicked.is_some() || !press.strayed {
            input.guard.tapped((at, time), under, &self.list.targets, press.repeat);
        }
        if let Some(id) = clicked {
            input.focus = Some(id.clone());
            input.clicked = Some((id, Some(at)));
        }
        input.tapped = (!press.strayed && !press.repeat).then_some(at);
    }

    /// Cancels every press, as when the screen under the fingers changes.
    pub fn drop_presses(&mut self) {
        let time = self.input.touches.last().map_or(0.0, |touch| touch.time);
        let cancel = |Press { id, at, repeat, .. }| Touch {
            id,
            phase: PointerPhase::Cancel,
            at,
            time,
            repeat,
        };
        self.input.touches.extend(self.input.presses.drain(..).map(cancel));
    }

    /// Makes even slow taps on the last tap's spot count as repeats, until the player pauses.
    /// For where they will tap on to hurry an animation, and one tap too many costs dearly.
    pub fn distrust_steady_taps(&mut self) {
        self.input.guard.grow_wary();
    }

    /// Tells the tap guard of a tap that was handled before it came here.
    pub fn note_tap(&mut self, at: Vec2, time: f64) {
        self.input.guard.tapped((at, time), self.list.target_at(at), &self.list.targets, false);
    }

    /// Whether a tap here, at this time, would be ignored as a repeat of the last.
    pub fn would_repeat(&self, at: Vec2, time: f64) -> bool {
        self.input.guard.is_repeat(at, time, self.list.target_at(at))
    }
}
