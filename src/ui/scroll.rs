//! Regions that scroll up and down by touch, wheel and keys.

use super::context::Group;
use super::{Id, Rect, Ui, Vec2, color};
use crate::host::Key;

/// How far one arrow key scrolls.
const STEP: f32 = 60.0;
/// The share of its speed that a flung list keeps after a second.
const GLIDE: f32 = 0.03;

#[derive(Debug, Default)]
pub(super) struct Scroll {
    /// Where it lies, if it is in the top layer.
    window: Option<Rect>,
    offset: f32,
    limit: Option<f32>,
    speed: f32,
    /// How far a finger dragged it since the last frame.
    dragged: f32,
    pub drawn: bool,
}

impl Scroll {
    pub fn drag(&mut self, by: f32) {
        self.dragged += by;
        self.shift(by);
    }

    /// Returns whether it moved.
    fn shift(&mut self, by: f32) -> bool {
        let before = self.offset;
        self.offset = (before + by).clamp(0.0, self.limit.unwrap_or(f32::MAX));
        self.offset != before
    }

    fn glide(&mut self, held: bool, dt: f32) {
        if dt <= 0.0 {
            return;
        }
        let dragged = std::mem::take(&mut self.dragged);
        if held {
            self.speed = self.speed * 0.5 + dragged / dt * 0.5;
        } else if self.speed.abs() > 20.0 && self.shift(self.speed * dt) {
            self.speed *= GLIDE.powf(dt);
        } else {
            self.speed = 0.0;
        }
    }
}

impl Ui {
    /// Shows a tall content through `window`. `draw` gets the content's area, whose top moves as
    /// it scrolls, and returns the height it used.
    pub fn scroll(
        &mut self,
        id: impl Into<Id>,
        window: Rect,
        draw: impl FnOnce(&mut Ui, Rect) -> f32,
    ) {
        let id = id.into();
        let held = self.input.presses.iter().any(|p| p.scrolling && p.scroll.as_ref() == Some(&id));
        let scroll = self.scrolls.entry(id.clone()).or_default();
        scroll.glide(held, self.dt);
        let (offset, measured) = (scroll.offset, scroll.limit.is_some());
        let group = Group { scroll: Some(id.clone()), ..self.group.clone() };
        let area = window.shift(0.0, -offset);
        let height = self.grouped(group, |ui| ui.clipped(window, |ui| draw(ui, area)));

        let limit = (height - window.h).max(0.0);
        let scroll = self.scrolls.entry(id).or_default();
        scroll.window = self.active.then(|| self.group.place(window));
        (scroll.limit, scroll.drawn) = (Some(limit), true);
        scroll.shift(0.0);
        if limit > 0.0 && measured {
            let length = (window.h * window.h / height).max(24.0);
            let y = window.y + (window.h - length) * (offset / limit).min(1.0);
            let x = (window.right() + 3.0).min(self.safe.right() - 5.0);
            self.round(Rect::new(x, y, 4.0, length), 2.0, color::LILAC.alpha(0.55));
        }
    }

    /// Sets how far down a region is scrolled; call it before drawing the region.
    pub fn scroll_to(&mut self, id: impl Into<Id>, offset: f32) {
        let scroll = self.scrolls.entry(id.into()).or_default();
        (scroll.offset, scroll.speed, scroll.limit) = (offset.max(0.0), 0.0, None);
    }

    fn scroll_at(&mut self, point: Vec2) -> Option<(&Id, &mut Scroll)> {
        self.scrolls.iter_mut().find(|(_, scroll)| scroll.window.is_some_and(|w| w.contains(point)))
    }

    /// Stops the region under a new press, and names it.
    pub(super) fn grab_scroll(&mut self, point: Vec2) -> Option<Id> {
        let (id, scroll) = self.scroll_at(point).filter(|(_, scroll)| scroll.limit > Some(0.0))?;
        scroll.speed = 0.0;
        Some(id.clone())
    }

    pub(super) fn wheel(&mut self, point: Vec2, dy: f32) {
        if let Some((_, scroll)) = self.scroll_at(point) {
            scroll.speed = 0.0;
            scroll.shift(dy);
        }
    }

    /// Scrolls the focus's region, or else one that holds only text; returns whether it moved.
    pub(super) fn nudge_scroll(&mut self, own: Option<&Id>, direction: f32) -> bool {
        let targets = &self.list.targets;
        let text_only = |id: &Id| targets.iter().all(|target| target.scroll.as_ref() != Some(id));
        let mut shown = self.scrolls.iter_mut().filter(|(_, scroll)| scroll.window.is_some());
        shown.any(|(id, scroll)| {
            own.map_or(text_only(id), |own| own == id) && scroll.shift(direction * STEP)
        })
    }

    pub(super) fn page(&mut self, key: Key) -> bool {
        let pages = match key {
            Key::PageUp => -0.8,
            Key::PageDown => 0.8,
            Key::Home => -1e4,
            _ => 1e4,
        };
        let turn = |scroll: &mut Scroll| scroll.window.is_some_and(|w| scroll.shift(w.h * pages));
        self.scrolls.values_mut().any(turn)
    }

    /// Scrolls just enough to show this target.
    pub fn reveal(&mut self, id: &Id) {
        let Some(target) = self.list.target(id.as_str()) else { return };
        let Some(scroll) = target.scroll.as_ref().and_then(|id| self.scrolls.get_mut(id)) else {
            return;
        };
        if let Some(window) = scroll.window {
            let rect = target.rect.inset(-8.0);
            scroll.shift(rect.y - rect.kept_in(window).y);
        }
    }
}
