//! Turns miniquad's raw events into `InputEvent`s, mending each system's quirks on the way.

mod keys;
#[cfg(test)]
mod tests;

use super::placement::Placement;
use crate::host::{Host, InputEvent, Pointer, PointerId, PointerPhase, WHEEL_DP};
use macroquad::input;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use std::collections::{HashSet, VecDeque};

/// More than any field takes, and few enough to keep a recording small.
const LONGEST_PASTE: usize = 400;

/// Collects one frame's events at a time.
pub struct Events {
    view: Placement,
    time: f64,
    list: Vec<InputEvent>,
    mouse: (f32, f32),
    mouse_down: bool,
    /// Where in `list` the button went up, if no press has followed.
    release: Option<usize>,
    keys_down: HashSet<KeyCode>,
    /// One for each key event still to come in this frame, on systems that need them.
    scan_codes: VecDeque<u8>,
    /// Where in `list` the player asked to paste.
    paste: Option<usize>,
    pub focused: bool,
    /// Set by F11 and Alt+Enter.
    pub toggle_full_screen: bool,
}

impl Events {
    pub fn new(view: Placement) -> Self {
        Self {
            view,
            time: 0.0,
            list: Vec::new(),
            mouse: (0.0, 0.0),
            mouse_down: false,
            release: None,
            keys_down: HashSet::new(),
            scan_codes: VecDeque::new(),
            paste: None,
            focused: true,
            toggle_full_screen: false,
        }
    }

    /// Starts a frame, whose events are placed by this view and stamped with this time.
    pub fn begin(&mut self, view: Placement, time: f64) {
        (self.view, self.time, self.release) = (view, time, None);
        self.list.clear();
    }

    /// Takes in all that has come to this subscriber of macroquad's since the last frame.
    pub fn read(&mut self, host: &mut impl Host, subscriber: usize) {
        self.scan_codes = host.take_scan_codes().into();
        input::utils::repeat_all_miniquad_input(self, subscriber);
        self.end(input::is_mouse_button_down(MouseButton::Left));
        self.finish_paste(|| {
            let text = host.clipboard();
            // X11 throws away the events that come while it waits for the clipboard.
            host.take_scan_codes();
            text
        });
    }

    /// Types the clipboard's text, if the player has asked for it.
    fn finish_paste(&mut self, clipboard: impl FnOnce() -> Option<String>) {
        let Some(place) = self.paste.take() else { return };
        let text = clipboard().unwrap_or_default();
        let letters = text.trim().chars().filter(|&letter| is_printable(letter));
        self.list.splice(place..place, letters.take(LONGEST_PASTE).map(InputEvent::Char));
        // Their releases may be among what was thrown away.
        self.list.extend(self.keys_down.drain().filter_map(keys::key).map(InputEvent::KeyUp));
    }

    /// The key of the event at hand, named by its place on the keyboard.
    fn by_place(&mut self, code: KeyCode) -> KeyCode {
        self.scan_codes.pop_front().map_or(code, |scan_code| keys::by_place(code, scan_code))
    }

    /// Ends the frame, given whether macroquad holds the left button to be down.
    fn end(&mut self, left_is_down: bool) {
        // X11 reports a release when a drag comes back into the window with the button held.
        if let Some(release) = self.release.take().filter(|_| left_is_down) {
            self.mouse_down = true;
            for event in &mut self.list[release..] {
                if let InputEvent::Hover { x, y }
                | InputEvent::Pointer(Pointer { id: PointerId::MOUSE, x, y, .. }) = *event
                {
                    let (id, phase, time) = (PointerId::MOUSE, PointerPhase::Move, self.time);
                    *event = InputEvent::Pointer(Pointer { id, phase, x, y, time });
                }
            }
        }
    }

    pub fn add(&mut self, events: &[InputEvent]) {
        self.list.extend(events);
    }

    pub fn list(&self) -> &[InputEvent] {
        &self.list
    }

    /// Drops the press and the keys that are down, whose ends may never be reported.
    pub fn interrupt(&mut self) {
        (self.mouse_down, self.release) = (false, None);
        self.keys_down.clear();
        self.list.push(InputEvent::FocusLost);
    }

    fn pointer(&mut self, id: PointerId, phase: PointerPhase, x: f32, y: f32) {
        let (x, y) = self.view.to_dp(x, y);
        self.list.push(InputEvent::Pointer(Pointer { id, phase, x, y, time: self.time }));
    }

    /// Ends a press whose release was missed.
    fn cancel_mouse(&mut self, x: f32, y: f32) {
        if std::mem::take(&mut self.mouse_down) {
            self.pointer(PointerId::MOUSE, PointerPhase::Cancel, x, y);
        }
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse = self.view.to_dp(x, y);
        if self.mouse_down {
            self.pointer(PointerId::MOUSE, PointerPhase::Move, x, y);
        } else {
            self.list.push(InputEvent::Hover { x: self.mouse.0, y: self.mouse.1 });
        }
    }

    fn mouse_wheel_event(&mut self, _across: f32, up: f32) {
        if up != 0.0 {
            let (x, y) = self.mouse;
            self.list.push(InputEvent::Wheel { x, y, dy: -up * WHEEL_DP });
        }
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // A second left press means a missed release; the right button calls a drag off.
        self.cancel_mouse(x, y);
        if button == MouseButton::Left {
            (self.mouse_down, self.release) = (true, None);
            self.pointer(PointerId::MOUSE, PointerPhase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left if self.mouse_down => {
                (self.mouse_down, self.release) = (false, Some(self.list.len()));
                self.pointer(PointerId::MOUSE, PointerPhase::Up, x, y);
            }
            // X11 sends this when the mouse enters with no button held: it was let go outside.
            MouseButton::Unknown => self.cancel_mouse(x, y),
            _ => {}
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => PointerPhase::Down,
            TouchPhase::Moved => PointerPhase::Move,
            TouchPhase::Ended => PointerPhase::Up,
            TouchPhase::Cancelled => PointerPhase::Cancel,
        };
        self.pointer(PointerId(id), phase, x, y);
    }

    fn char_event(&mut self, character: char, held: KeyMods, _repeat: bool) {
        if !is_shortcut(held) {
            self.list.extend(is_printable(character).then_some(InputEvent::Char(character)));
        } else if matches!(character, 'v' | 'V' | '\u{16}') {
            // The layout's own V, wherever it lies. Windows gives it as a control character.
            self.paste.get_or_insert(self.list.len());
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, _repeat: bool) {
        let code = self.by_place(code);
        // Android flags no repeats, so they are found here for every system.
        let repeat = !self.keys_down.insert(code);
        if code == KeyCode::F11 || (code == KeyCode::Enter && held.alt) {
            self.toggle_full_screen |= !repeat;
        } else if (code == KeyCode::V && is_shortcut(held))
            || (code == KeyCode::Insert && held.shift)
        {
            self.paste.get_or_insert(self.list.len());
        } else if matches!(code, KeyCode::Escape | KeyCode::Back) {
            self.list.extend((!repeat).then_some(InputEvent::Back));
        } else if let Some(key) = keys::key(code).filter(|_| !(held.ctrl || held.alt || held.logo))
        {
            self.list.push(InputEvent::KeyDown { key, shift: held.shift, repeat });
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _held: KeyMods) {
        let code = self.by_place(code);
        self.keys_down.remove(&code);
        self.list.extend(keys::key(code).map(InputEvent::KeyUp));
    }

    fn window_minimized_event(&mut self) {
        self.focused = false;
        self.interrupt();
    }

    fn window_restored_event(&mut self) {
        self.focused = true;
    }
}

/// Whether Ctrl or Cmd is held. Windows reports AltGr, which types text, as Ctrl with Alt.
fn is_shortcut(held: KeyMods) -> bool {
    (held.ctrl && !held.alt) || held.logo
}

fn is_printable(character: char) -> bool {
    // macOS reports its function keys as characters for private use.
    !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character)
}
