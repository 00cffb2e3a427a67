//! Turns miniquad's raw events into `InputEvent`s, mending each system's quirks on the way.

#[cfg(test)]
mod tests;

use super::view::View;
use crate::platform::{Host, InputEvent, Key, Phase, Pointer, PointerId, WHEEL_DP};
use macroquad::input;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use std::collections::HashSet;

/// Collects one frame's events at a time.
pub struct Events {
    view: View,
    time: f64,
    list: Vec<InputEvent>,
    mouse: (f32, f32),
    mouse_down: bool,
    /// Where in `list` the button went up, if no press has followed.
    release: Option<usize>,
    keys_down: HashSet<KeyCode>,
    pub focused: bool,
    /// Set by F11 and Alt+Enter.
    pub toggle_full_screen: bool,
}

impl Events {
    pub fn new(view: View) -> Self {
        Self {
            view,
            time: 0.0,
            list: Vec::new(),
            mouse: (0.0, 0.0),
            mouse_down: false,
            release: None,
            keys_down: HashSet::new(),
            focused: true,
            toggle_full_screen: false,
        }
    }

    /// Starts a frame, whose events are placed by this view and stamped with this time.
    pub fn begin(&mut self, view: View, time: f64) {
        (self.view, self.time, self.release) = (view, time, None);
        self.list.clear();
    }

    /// Takes in all that has come to this subscriber of macroquad's since the last frame.
    pub fn read(&mut self, _host: &mut impl Host, subscriber: usize) {
        input::utils::repeat_all_miniquad_input(self, subscriber);
        self.end(input::is_mouse_button_down(MouseButton::Left));
    }

    /// Ends the frame, given whether macroquad holds the left button to be down.
    pub fn end(&mut self, left_is_down: bool) {
        // X11 reports a release when a drag comes back into the window with the button held.
        if let Some(release) = self.release.take().filter(|_| left_is_down) {
            self.mouse_down = true;
            for event in &mut self.list[release..] {
                if let InputEvent::Hover { x, y }
                | InputEvent::Pointer(Pointer { id: PointerId::MOUSE, x, y, .. }) = *event
                {
                    let (id, phase, time) = (PointerId::MOUSE, Phase::Move, self.time);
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

    fn pointer(&mut self, id: PointerId, phase: Phase, x: f32, y: f32) {
        let (x, y) = self.view.to_dp(x, y);
        self.list.push(InputEvent::Pointer(Pointer { id, phase, x, y, time: self.time }));
    }

    /// Ends a press whose release was missed.
    fn cancel_mouse(&mut self, x: f32, y: f32) {
        if std::mem::take(&mut self.mouse_down) {
            self.pointer(PointerId::MOUSE, Phase::Cancel, x, y);
        }
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse = self.view.to_dp(x, y);
        if self.mouse_down {
            self.pointer(PointerId::MOUSE, Phase::Move, x, y);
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
            self.pointer(PointerId::MOUSE, Phase::Down, x, y);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left if self.mouse_down => {
                (self.mouse_down, self.release) = (false, Some(self.list.len()));
                self.pointer(PointerId::MOUSE, Phase::Up, x, y);
            }
            // X11 sends this when the mouse enters with no button held: it was let go outside.
            MouseButton::Unknown => self.cancel_mouse(x, y),
            _ => {}
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Move,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.pointer(PointerId(id), phase, x, y);
    }

    fn char_event(&mut self, character: char, held: KeyMods, _repeat: bool) {
        // macOS reports its function keys as characters for private use.
        let printable = !character.is_control() && !('\u{e000}'..='\u{f8ff}').contains(&character);
        if printable && !held.ctrl && !held.logo {
            self.list.push(InputEvent::Char(character));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, _repeat: bool) {
        // Android flags no repeats, so they are found here for every system.
        let repeat = !self.keys_down.insert(code);
        if code == KeyCode::F11 || (code == KeyCode::Enter && held.alt) {
            self.toggle_full_screen |= !repeat;
        } else if matches!(code, KeyCode::Escape | KeyCode::Back) {
            self.list.extend((!repeat).then_some(InputEvent::Back));
        } else if let Some(key) = key(code).filter(|_| !(held.ctrl || held.alt || held.logo)) {
            self.list.push(InputEvent::KeyDown { key, shift: held.shift, repeat });
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _held: KeyMods) {
        self.keys_down.remove(&code);
        self.list.extend(key(code).map(InputEvent::KeyUp));
    }

    fn window_minimized_event(&mut self) {
        self.focused = false;
        self.interrupt();
    }

    fn window_restored_event(&mut self) {
        self.focused = true;
    }
}

fn key(code: KeyCode) -> Option<Key> {
    let within = |first: KeyCode, last: KeyCode| {
        (first as u16..=last as u16).position(|each| each == code as u16).map(|place| place as u8)
    };
    Some(match code {
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Space => Key::Space,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        _ => {
            let letter = within(KeyCode::A, KeyCode::Z).map(|n| Key::Letter(char::from(b'a' + n)));
            let digit = within(KeyCode::Key0, KeyCode::Key9).or(within(KeyCode::Kp0, KeyCode::Kp9));
            return letter.or(digit.map(Key::Digit));
        }
    })
}
