//! Turns raw events into taps, hovers and long presses on the last frame's targets.

mod action;
mod press;
mod tap_guard;

pub use action::Action;

use super::{Id, Rect, Target, Ui, Vec2, vec2};
use crate::host::{InputEvent, Key, PointerId, PointerPhase};
use press::Press;
use std::collections::BTreeSet;
use tap_guard::TapGuard;

const HOVER_SECONDS: f32 = 0.4;

/// One sample of a finger or the held mouse, in canvas units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub id: PointerId,
    pub phase: PointerPhase,
    pub at: Vec2,
    /// Seconds since the game started.
    pub time: f64,
    /// Whether this press only repeats the last tap: it may go on to drag, but is no tap.
    pub repeat: bool,
}

impl Touch {
    pub const LONG_PRESS_SECONDS: f32 = 0.45;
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
        let pressed = self.touches().iter().any(|touch| touch.phase == PointerPhase::Down);
        pressed || (self.active && (!self.input.keys.is_empty() || self.input.clicked.is_some()))
    }

    /// Whether one of the action's keys just went down, and the focus did not use it.
    pub fn asked(&self, action: Action) -> bool {
        let asks = |&(key, repeat): &(Key, bool)| {
            action.keys().contains(&key) && (!repeat || action.repeats())
        };
        self.active && self.input.keys.iter().any(asks)
    }

    /// Whether one of the action's keys is down.
    pub fn holding(&self, action: Action) -> bool {
        self.active && action.keys().iter().any(|key| self.input.held.contains(key))
    }

    /// The characters typed since the last frame.
    pub fn typed(&self) -> &str {
        if self.active { &self.input.typed } else { "" }
    }
}
