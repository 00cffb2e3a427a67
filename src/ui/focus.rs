//! Keyboard focus, which works on any screen from its list of targets.

use super::audio::Sfx;
use super::{Id, Target, Ui, Vec2, color};
use crate::host::Key;

impl Ui {
    /// Names the target that has the focus when none does yet.
    pub fn prefer_focus(&mut self, id: impl Into<Id>) {
        self.input.preferred = Some(id.into());
    }

    /// Like [`Ui::prefer_focus`], and Enter presses it though no focus shows yet, as after typing.
    pub fn enter_presses(&mut self, id: impl Into<Id>) {
        self.prefer_focus(id);
        self.input.enter_is_direct = true;
    }

    pub fn set_focus(&mut self, id: impl Into<Id>) {
        if self.active {
            self.input.focus = Some(id.into());
        }
    }

    /// Shows the focus on a target that a scene's own key has just used.
    pub fn show_focus(&mut self, id: impl Into<Id>) {
        self.set_focus(id);
        self.input.keyboard = true;
    }

    /// Leaves the arrows and Space to this scene; only Tab then moves the focus.
    pub fn own_keys(&mut self) {
        self.input.owns_keys = true;
    }

    /// Whether the player last used the keyboard.
    pub fn keyboard_in_use(&self) -> bool {
        self.input.keyboard
    }

    /// The target that has the focus, whether or not the keyboard is in use.
    #[cfg(test)]
    pub fn focus(&self) -> Option<&Id> {
        self.input.focus.as_ref()
    }

    fn focused(&self) -> Option<&Target> {
        self.list.target(self.input.focus.as_ref()?.as_str()).filter(|target| target.focusable)
    }

    fn first_focus(&self) -> Option<Id> {
        let preferred = self.input.preferred.as_ref().and_then(|id| self.list.target(id.as_str()));
        let first = || self.list.targets.iter().find(|target| target.focusable);
        preferred.or_else(first).map(|target| target.id.clone())
    }

    /// Moves or uses the focus; returns whether that took the key.
    pub(super) fn navigate(&mut self, key: Key, shift: bool, repeat: bool) -> bool {
        let direction = match key {
            Key::Left => Some(Vec2::NEG_X),
            Key::Right => Some(Vec2::X),
            Key::Up => Some(Vec2::NEG_Y),
            Key::Down => Some(Vec2::Y),
            Key::PageUp | Key::PageDown | Key::Home | Key::End => return self.page(key),
            Key::Tab | Key::Enter | Key::Space => None,
            _ => return false,
        };
        if self.input.owns_keys && key != Key::Tab && !(key == Key::Enter && self.input.keyboard) {
            self.input.keyboard = false;
            return false;
        }
        let mut was_in_use = std::mem::replace(&mut self.input.keyboard, true);
        if !was_in_use && key == Key::Enter && self.input.enter_is_direct {
            (self.input.focus, was_in_use) = (self.first_focus(), true);
        }
        let Some(from) = self.focused().filter(|_| was_in_use).cloned() else {
            // The first key only shows where the focus is.
            let known = self.focused().map(|target| target.id.clone());
            return self.move_focus(known.or_else(|| self.first_focus()));
        };
        match direction {
            Some(direction) if from.adjusts && direction.y == 0.0 => false,
            Some(direction) => self.step(&from, direction),
            None if key == Key::Tab => self.move_focus(self.next_in_order(&from, shift)),
            None => {
                self.input.clicked = (!repeat).then_some((from.id, None));
                true
            }
        }
    }

    fn move_focus(&mut self, to: Option<Id>) -> bool {
        let Some(id) = to else { return false };
        self.reveal(&id);
        self.input.focus = Some(id);
        self.sound(Sfx::Select);
        true
    }

    fn next_in_order(&self, from: &Target, backward: bool) -> Option<Id> {
        // A run of numbered targets, such as the board's cells, is one stop when it is long.
        let family = |target: &Target| target.id.as_str().split('-').next().map(str::to_owned);
        let all: Vec<_> = self.list.targets.iter().filter(|target| target.focusable).collect();
        let at = all.iter().position(|target| target.id == from.id)?;
        let crowded = all.iter().filter(|target| family(target) == family(from)).count() > 12;
        let nth = |n: usize| all[if backward { at + all.len() - n } else { at + n } % all.len()];
        let mut ahead = (1..all.len()).map(nth);
        ahead.find(|target| !crowded || family(target) != family(from)).map(|t| t.id.clone())
    }

    /// Goes to the nearest target that way, staying in a scrolling region while it has more.
    fn step(&mut self, from: &Target, direction: Vec2) -> bool {
        let within = self.nearest(from, direction, |target| target.scroll == from.scroll);
        if from.scroll.is_some() && within.is_some() {
            return self.move_focus(within);
        }
        if self.nudge_scroll(from.scroll.as_ref(), direction.y) {
            return true;
        }
        self.move_focus(self.nearest(from, direction, |target| target.shown.is_some()))
    }

    fn nearest(
        &self,
        from: &Target,
        direction: Vec2,
        allowed: impl Fn(&Target) -> bool,
    ) -> Option<Id> {
        let cost = |target: &Target| {
            let between = target.rect.center() - from.rect.center();
            let reach = (target.rect.size() + from.rect.size()) / 2.0;
            let (along, across) = (between.dot(direction), between.perp_dot(direction).abs());
            let gap_across = (across - reach.dot(direction.perp().abs()) + 1.0).max(0.0);
            let ahead = along > reach.dot(direction.abs()) / 2.0;
            ahead.then_some(along + gap_across * 4.0 + across * 0.3)
        };
        let others = self.list.targets.iter().filter(|t| t.focusable && allowed(t));
        let costed = others.filter_map(|target| Some((cost(target)?, target)));
        costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, target)| target.id.clone())
    }

    /// Finds the focus a place if its target is gone, and draws its ring.
    pub(super) fn settle_focus(&mut self) {
        if self.input.keyboard && self.focused().is_none() {
            self.input.keyboard = !self.input.owns_keys;
            self.input.focus = self.first_focus();
        }
        let ring = self.focused().and_then(|target| target.shown).filter(|_| self.input.keyboard);
        if let Some(rect) = ring {
            self.stroke(rect.inset(-3.5), 12.0, 5.5, color::INK);
            self.stroke(rect.inset(-2.0), 10.5, 2.5, color::WHITE);
        }
    }
}
