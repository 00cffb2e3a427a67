//! The `Ui`: what a scene writes its frame to, and what outlasts the frame.

use super::audio::Sfx;
use super::input::Input;
use super::lines::Paragraphs;
use super::scroll::Scroll;
use super::{Canvas, DrawItem, DrawList, Id, Rect, Shape, Vec2, ease};
use crate::content::Fonts;
use crate::host::Haptic;
use std::collections::BTreeMap;

/// The longest step that animations take, so that a stall does not skip them.
const MAX_DT: f32 = 0.05;
/// Ambient motion runs this long after the last input or animation, then slows to a stop.
const AWAKE_SECONDS: f32 = 4.0;

/// The player's settings for animation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motion {
    /// A multiplier; 1 is normal.
    pub speed: f32,
    /// How strong flashes are, from 0 to 1; always 0 with reduced motion.
    pub flash: f32,
    /// Fades only: nothing shakes, flies or sways.
    pub reduced: bool,
}

impl Default for Motion {
    fn default() -> Motion {
        Motion { speed: 1.0, flash: 1.0, reduced: false }
    }
}

/// What applies to everything drawn inside a group.
#[derive(Clone, Debug)]
pub(super) struct Group {
    pub zoom: f32,
    pub offset: Vec2,
    pub opacity: f32,
    pub clip: Option<Rect>,
    pub scroll: Option<Id>,
    pub on_top: bool,
    pub decor: bool,
}

impl Default for Group {
    fn default() -> Group {
        let (clip, scroll, offset) = (None, None, Vec2::ZERO);
        Group { zoom: 1.0, offset, opacity: 1.0, clip, scroll, on_top: false, decor: false }
    }
}

impl Group {
    pub fn place(&self, rect: Rect) -> Rect {
        rect.times(self.zoom).shift(self.offset.x, self.offset.y)
    }

    pub fn shown(&self, placed: Rect) -> Option<Rect> {
        self.clip.map_or(Some(placed), |clip| clip.intersect(placed))
    }
}

/// Collects a frame and answers what the player did to the last one.
#[derive(Default)]
pub struct Ui {
    /// The whole screen, for backgrounds.
    pub full: Rect,
    /// Where everything to read or touch must lie.
    pub safe: Rect,
    /// Whether to lay out side by side instead of stacked.
    pub wide: bool,
    /// Seconds since the last frame, clamped.
    pub dt: f32,
    /// Seconds since the current scene or panel appeared.
    pub age: f32,
    /// The clock for breathing and swaying. It stops when the player rests, and for reduced motion.
    pub ambient: f32,
    /// Seconds since the player last did anything.
    pub untouched: f32,
    pub motion: Motion,
    /// Multiplies every text's size: the player's setting in panels, and 1 in scenes.
    pub text_scale: f32,
    /// The player's setting, for a scene that has room to adopt it.
    pub preferred_text_scale: f32,
    pub(super) list: DrawList,
    pub(super) paragraphs: Paragraphs,
    pub(super) group: Group,
    pub(super) input: Input,
    pub(super) scrolls: BTreeMap<Id, Scroll>,
    pub(super) active: bool,
    pub(super) still_for: f32,
    overlay: Vec<DrawItem>,
    tweens: BTreeMap<Id, f32>,
    sounds: Vec<Sfx>,
    haptic: Option<Haptic>,
}

impl Ui {
    /// Fits the next frames to this canvas. A change drops any press, as things moved under it.
    pub fn resize(&mut self, canvas: Canvas) {
        if self.list.canvas != canvas {
            self.drop_presses();
            self.keep_awake();
        }
        self.list.canvas = canvas;
        (self.full, self.safe, self.wide) = (canvas.full, canvas.safe, canvas.wide);
    }

    /// Sets the fonts for the letters that the game's own lacks.
    pub fn use_fonts(&mut self, fonts: &Fonts) {
        if self.list.fonts.stamp != fonts.stamp {
            (self.list.fonts, self.paragraphs) = (fonts.clone(), Paragraphs::default());
        }
    }

    /// Starts a new list, `elapsed` real seconds after the last.
    pub fn begin(&mut self, elapsed: f32) {
        self.dt = elapsed.clamp(0.0, MAX_DT);
        self.untouched += elapsed;
        self.still_for += elapsed;
        if !self.motion.reduced {
            self.ambient += self.dt * (1.0 - ease::span(self.still_for, AWAKE_SECONDS - 1.0, 1.0));
        }
        self.input.advance(self.dt);
        self.input.guard.advance(elapsed);
        if self.input.is_holding() {
            self.keep_awake();
        }
        self.list.items.clear();
    }

    /// Starts a layer over those before it. Only the `active` one hears input.
    pub fn begin_layer(&mut self, active: bool, age: f32, text_scale: f32) {
        self.list.items.append(&mut self.overlay);
        self.list.targets.clear();
        self.list.texts.clear();
        self.input.begin_layer();
        (self.active, self.age, self.text_scale) = (active, age, text_scale);
    }

    pub fn end(&mut self) {
        self.settle_focus();
        self.list.items.append(&mut self.overlay);
        self.scrolls.retain(|_, scroll| std::mem::take(&mut scroll.drawn));
        self.input.guard.watch(|at| self.list.target_at(at));
        self.input.forget_events();
    }

    pub fn list(&self) -> &DrawList {
        &self.list
    }

    /// Whether this layer is on top, and so hears input.
    pub fn is_active(&self) -> bool {
        self.active
    }

    /// Keeps frames coming; call it while something moves that the player did not just start.
    pub fn keep_awake(&mut self) {
        self.still_for = 0.0;
    }

    pub fn is_awake(&self) -> bool {
        self.still_for < AWAKE_SECONDS
    }

    /// Whether `ambient` is slowing to a stop, or has stopped.
    pub(super) fn is_settling(&self) -> bool {
        self.still_for > AWAKE_SECONDS - 1.0
    }

    /// A value that follows `goal` at `rate` a second, starting there.
    pub fn follow(&mut self, id: impl Into<Id>, goal: f32, rate: f32) -> f32 {
        let value = self.tweens.entry(id.into()).or_insert(goal);
        *value = ease::approach(*value, goal, rate * self.dt);
        *value
    }

    /// Forgets what belonged to the scene that just ended.
    pub fn forget_scene(&mut self) {
        self.tweens.clear();
        self.scrolls.clear();
        self.input.forget_scene();
    }

    pub fn sound(&mut self, sfx: Sfx) {
        if !self.sounds.contains(&sfx) {
            self.sounds.push(sfx);
        }
    }

    /// Asks for a vibration; the strongest in a frame wins.
    pub fn haptic(&mut self, haptic: Haptic) {
        self.haptic = self.haptic.max(Some(haptic));
    }

    pub fn take_feedback(&mut self) -> (Vec<Sfx>, Option<Haptic>) {
        (std::mem::take(&mut self.sounds), self.haptic.take())
    }

    pub(super) fn push(&mut self, shape: Shape, rect: Rect) -> &mut DrawItem {
        let group = &self.group;
        let item = DrawItem::new(shape, group.place(rect));
        let items = if group.on_top { &mut self.overlay } else { &mut self.list.items };
        items.push(DrawItem { clip: group.clip, opacity: group.opacity, ..item });
        items.last_mut().expect("just pushed")
    }

    /// Shows an earlier frame's items again.
    pub fn replay(&mut self, items: &[DrawItem]) {
        self.list.items.extend_from_slice(items);
    }

    pub(super) fn grouped<R>(&mut self, group: Group, draw: impl FnOnce(&mut Ui) -> R) -> R {
        let outer = std::mem::replace(&mut self.group, group);
        let result = draw(self);
        self.group = outer;
        result
    }

    /// Draws only what falls inside `rect`.
    pub fn clipped<R>(&mut self, rect: Rect, draw: impl FnOnce(&mut Ui) -> R) -> R {
        let clip = self.group.shown(self.group.place(rect)).unwrap_or_default();
        self.grouped(Group { clip: Some(clip), ..self.group.clone() }, draw)
    }

    pub fn faded<R>(&mut self, opacity: f32, draw: impl FnOnce(&mut Ui) -> R) -> R {
        let opacity = self.group.opacity * opacity.clamp(0.0, 1.0);
        self.grouped(Group { opacity, ..self.group.clone() }, draw)
    }

    pub fn moved<R>(&mut self, by: Vec2, draw: impl FnOnce(&mut Ui) -> R) -> R {
        let offset = self.group.offset + by * self.group.zoom;
        self.grouped(Group { offset, ..self.group.clone() }, draw)
    }

    /// Scales everything, text and targets included, about `pivot`.
    pub fn zoomed<R>(&mut self, pivot: Vec2, factor: f32, draw: impl FnOnce(&mut Ui) -> R) -> R {
        let offset = self.group.offset + pivot * self.group.zoom * (1.0 - factor);
        self.grouped(Group { zoom: self.group.zoom * factor, offset, ..self.group.clone() }, draw)
    }

    /// Draws passing effects, such as flying numbers, which are neither targets nor listed texts.
    pub fn decor<R>(&mut self, draw: impl FnOnce(&mut Ui) -> R) -> R {
        self.grouped(Group { decor: true, ..self.group.clone() }, draw)
    }

    /// Draws decor over the rest of the layer, outside any clip.
    pub fn on_top<R>(&mut self, draw: impl FnOnce(&mut Ui) -> R) -> R {
        self.grouped(Group { on_top: true, decor: true, clip: None, ..self.group.clone() }, draw)
    }

    /// Whether any of `rect` would show; long lists can skip the rows that would not.
    pub fn is_visible(&self, rect: Rect) -> bool {
        self.group.shown(self.group.place(rect)).is_some()
    }
}
