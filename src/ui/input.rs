//! Turns raw events into taps, hovers and long presses on the last frame's targets.

mod tap_guard;

use super::{Id, Rect, Target, Ui, Vec2, vec2};
use crate::platform::{InputEvent, Key, Phase, Pointer, PointerId};
use std::collections::BTreeSet;
use tap_guard::TapGuard;

const HOVER_SECONDS: f32 = 0.4;
/// A press that strays less than this is still a tap or a long press.
const SLOP: f32 = 10.0;

/// One sample of a finger or the held mouse, in canvas units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub id: PointerId,
    pub phase: Phase,
    pub at: Vec2,
    /// Seconds since the game started.
    pub time: f64,
    /// Whether this press only repeats the last tap: it may go on to drag, but is no tap.
    pub repeat: bool,
}

impl Touch {
    pub const LONG_PRESS_SECONDS: f32 = 0.45;
    /// A press this soon after a tap was not aimed afresh. Android's double tap allows 0.3 s.
    pub const REPEAT_SECONDS: f64 = 0.4;
}

/// What the player is doing to a target.
#[derive(Clone, Copy, Debug, Default)]
pub struct Response {
    /// Tapped, or chosen with Enter or Space.
    pub clicked: bool,
    /// Whether a press that began on it is still on it.
    pub held: bool,
    /// Where the press that began on it is now, even outside it.
    pub pointer: Option<Vec2>,
    pub hovered: bool,
    /// Whether it has the keyboard's focus, and the keyboard is in use.
    pub focused: bool,
    /// Whether a long press, a hover or resting focus asks for a tooltip.
    pub explain: bool,
}

#[derive(Debug)]
pub(super) struct Press {
    id: PointerId,
    start: Vec2,
    at: Vec2,
    seconds: f32,
    strayed: bool,
    target: Option<Id>,
    /// A press that raised a tooltip does not click when it lifts.
    explained: bool,
    repeat: bool,
    /// Whether it lay still while another finger dragged or tapped, as a palm does.
    resting: bool,
    pub scroll: Option<Id>,
    pub scrolling: bool,
}

#[derive(Default)]
pub(super) struct Input {
    pub presses: Vec<Press>,
    pub guard: TapGuard,
    hover: Option<Vec2>,
    /// The target that the mouse or the focus rests on, and for how long.
    resting: (Option<Id>, f32),
    held: BTreeSet<Key>,
    pub keyboard: bool,
    pub focus: Option<Id>,
    /// The focus of each layer under the top one.
    covered_focus: Vec<Option<Id>>,

    // What the top layer asked for in the last frame.
    pub preferred: Option<Id>,
    pub enter_is_direct: bool,
    pub owns_keys: bool,

    // What happened since the last frame.
    pub clicked: Option<(Id, Option<Vec2>)>,
    tapped: Option<Vec2>,
    touches: Vec<Touch>,
    keys: Vec<(Key, bool)>,
    typed: String,
}

impl Input {
    pub fn advance(&mut self, dt: f32) {
        self.presses.iter_mut().for_each(|press| press.seconds += dt);
        self.resting.1 += dt;
    }

    pub fn is_holding(&self) -> bool {
        !self.presses.is_empty() || !self.held.is_empty()
    }

    pub fn begin_layer(&mut self) {
        (self.preferred, self.enter_is_direct, self.owns_keys) = (None, false, false);
    }

    pub fn forget_events(&mut self) {
        (self.clicked, self.tapped) = (None, None);
        self.touches.clear();
        self.keys.clear();
        self.typed.clear();
    }

    /// A mouse left lying where the last scene had it asks nothing of the next, until it moves.
    pub fn forget_scene(&mut self) {
        (self.focus, self.hover) = (None, None);
        self.covered_focus.clear();
        self.guard.screen_changed();
    }

    pub fn rest_on(&mut self, id: Option<Id>) {
        if self.resting.0 != id {
            self.resting = (id, 0.0);
        }
    }
}

impl Ui {
    /// Takes in one event. Returns whether a frame must run before the next, so that each act
    /// meets the screen that the one before it left.
    pub fn feed(&mut self, event: InputEvent) -> bool {
        self.untouched = 0.0;
        self.keep_awake();
        let scale = self.list.canvas.scale;
        match event {
            InputEvent::Pointer(pointer) => return self.feed_pointer(pointer),
            InputEvent::Hover { x, y } => {
                (self.input.hover, self.input.keyboard) = (Some(vec2(x, y) / scale), false);
            }
            InputEvent::Wheel { x, y, dy } => self.wheel(vec2(x, y) / scale, dy),
            InputEvent::KeyDown { key, shift, repeat } => {
                self.input.hover = None;
                self.input.held.insert(key);
                if !self.navigate(key, shift, repeat) {
                    self.input.keys.push((key, repeat));
                }
                return true;
            }
            InputEvent::KeyUp(key) => drop(self.input.held.remove(&key)),
            InputEvent::Char(letter) => self.input.typed.push(letter),
            InputEvent::Back => return true,
            InputEvent::FocusLost => {
                self.input.held.clear();
                self.input.hover = None;
                self.drop_presses();
            }
        }
        false
    }

    fn feed_pointer(&mut self, Pointer { id, phase, x, y, time }: Pointer) -> bool {
        let at = vec2(x, y) / self.list.canvas.scale;
        let known = self.input.presses.iter().position(|press| press.id == id);
        self.input.keyboard = false;
        self.input.hover = (id == PointerId::MOUSE && phase == Phase::Up).then_some(at);
        let mut touch = Touch { id, phase, at, time, repeat: false };
        match (phase, known) {
            (Phase::Down, _) => {
                // A lift can go unreported; the same pointer pressing again ends the old press.
                if let Some(index) = known {
                    self.input.presses.remove(index);
                    self.input.touches.push(Touch { phase: Phase::Cancel, ..touch });
                }
                touch.repeat = self.input.guard.is_repeat(at, time, self.list.target_at(at));
                self.press(touch);
            }
            (Phase::Move, Some(index)) => self.drag(index, at),
            (Phase::Up, Some(index)) => self.lift(index, at, time),
            (Phase::Cancel, Some(index)) => drop(self.input.presses.remove(index)),
            (_, None) => return false,
        }
        self.input.touches.push(touch);
        phase == Phase::Up
    }

    fn press(&mut self, Touch { id, at, repeat, .. }: Touch) {
        let target = self.list.target_at(at).filter(|_| !repeat).map(|target| target.id.clone());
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
        let clicked = press.target.filter(|id| under.is_some_and(|under| under.id == *id));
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
        let cancel =
            |Press { id, at, repeat, .. }| Touch { id, phase: Phase::Cancel, at, time, repeat };
        self.input.touches.extend(self.input.presses.drain(..).map(cancel));
    }

    /// Keeps each layer's focus while `depth` panels lie over the scene.
    pub fn set_depth(&mut self, depth: usize) {
        let input = &mut self.input;
        input.guard.screen_changed();
        while input.covered_focus.len() < depth {
            input.covered_focus.push(input.focus.take());
        }
        while input.covered_focus.len() > depth {
            input.focus = input.covered_focus.pop().flatten();
        }
    }

    /// Makes `rect` something to tap, hover over and focus.
    pub fn target(&mut self, id: impl Into<Id>, rect: Rect) -> Response {
        self.add_target(id.into(), rect, true, false)
    }

    /// A target that the keyboard's focus skips, such as a virtual stick.
    pub fn pointer_target(&mut self, id: impl Into<Id>, rect: Rect) -> Response {
        self.add_target(id.into(), rect, false, false)
    }

    /// Lets every quick tap count on the targets drawn inside. They must spend and close nothing.
    pub fn repeating<R>(&mut self, draw: impl FnOnce(&mut Ui) -> R) -> R {
        let first = self.list.targets.len();
        let result = draw(self);
        self.list.targets[first..].iter_mut().for_each(|target| target.repeats = true);
        result
    }

    /// Tells the tap guard of a tap that was handled before it came here.
    pub fn note_tap(&mut self, at: Vec2, time: f64) {
        self.input.guard.tapped((at, time), self.list.target_at(at), &self.list.targets, false);
    }

    /// Whether a tap here, at this time, would be ignored as a repeat of the last.
    pub fn would_repeat(&self, at: Vec2, time: f64) -> bool {
        self.input.guard.is_repeat(at, time, self.list.target_at(at))
    }

    pub(super) fn add_target(
        &mut self,
        id: Id,
        rect: Rect,
        focusable: bool,
        adjusts: bool,
    ) -> Response {
        if !self.active || self.group.decor {
            return Response::default();
        }
        let rect = self.group.place(rect);
        let (shown, scroll) = (self.group.shown(rect), self.group.scroll.clone());
        let inside = |point: Vec2| shown.is_some_and(|shown| shown.contains(point));
        let input = &mut self.input;
        let press = input.presses.iter().find(|press| press.target.as_ref() == Some(&id));
        let click = input.clicked.as_ref().filter(|(clicked, _)| *clicked == id);
        let pointer = press.map(|press| press.at).or(click.and_then(|&(_, at)| at));
        let mut response = Response {
            clicked: click.is_some(),
            held: press.is_some_and(|press| inside(press.at)),
            pointer: pointer.map(|at| (at - self.group.offset) / self.group.zoom),
            hovered: input.hover.is_some_and(inside),
            focused: input.keyboard && input.focus.as_ref() == Some(&id),
            explain: press
                .is_some_and(|press| !press.strayed && press.seconds > Touch::LONG_PRESS_SECONDS),
        };
        if response.hovered || response.focused {
            input.rest_on(Some(id.clone()));
            response.explain |= input.resting.1 > HOVER_SECONDS;
        }
        self.list.targets.push(Target {
            id,
            rect,
            shown,
            focusable,
            adjusts,
            repeats: false,
            scroll,
        });
        response
    }

    /// Stops the long press that raised a tooltip from also clicking.
    pub(super) fn spend_long_press(&mut self) {
        for press in &mut self.input.presses {
            press.explained |= !press.strayed && press.seconds > Touch::LONG_PRESS_SECONDS;
        }
    }

    /// Whether a press is moving sideways, as on a slider, and not scrolling.
    pub(super) fn is_sliding(&self) -> bool {
        self.input.presses.iter().any(|press| press.strayed && !press.scrolling)
    }

    /// Every pointer sample since the last frame, in order.
    pub fn touches(&self) -> &[Touch] {
        if self.active { &self.input.touches } else { &[] }
    }

    /// Where a tap just ended, on a target or not.
    pub fn tapped(&self) -> Option<Vec2> {
        self.input.tapped.filter(|_| self.active)
    }

    /// Whether a press or key just came that should hurry an animation.
    pub fn hurried(&self) -> bool {
        let pressed = self.touches().iter().any(|touch| touch.phase == Phase::Down);
        pressed || (self.active && (!self.input.keys.is_empty() || self.input.clicked.is_some()))
    }

    /// Whether this key just went down, and the focus did not use it.
    pub fn key(&self, key: Key) -> bool {
        self.active && self.input.keys.contains(&(key, false))
    }

    /// Like [`Ui::key`], and again as the held key repeats.
    pub fn key_repeat(&self, key: Key) -> bool {
        self.active && self.input.keys.iter().any(|&(pressed, _)| pressed == key)
    }

    pub fn key_held(&self, key: Key) -> bool {
        self.active && self.input.held.contains(&key)
    }

    /// The characters typed since the last frame.
    pub fn typed(&self) -> &str {
        if self.active { &self.input.typed } else { "" }
    }
}
