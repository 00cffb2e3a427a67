//! Names keys by their place on the keyboard, as a US layout labels them.

use crate::host::Key;
use macroquad::miniquad::KeyCode::{self, *};

/// The rows of digits and letters, each with the PC scan code of its first key.
const ROWS: [(u8, &[KeyCode]); 4] = [
    (2, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0]),
    (16, &[Q, W, E, R, T, Y, U, I, O, P]),
    (30, &[A, S, D, F, G, H, J, K, L]),
    (44, &[Z, X, C, V, B, N, M]),
];

/// The key with this scan code, which the layout calls `named`.
///
/// Outside the rows the name stands, so that Caps Lock can be made Esc, unless it is a row's.
pub fn by_place(named: KeyCode, scan_code: u8) -> KeyCode {
    let in_row = |&(first, row): &(u8, &[KeyCode])| {
        row.get(usize::from(scan_code.checked_sub(first)?)).copied()
    };
    let is_moved = ROWS.iter().any(|(_, row)| row.contains(&named));
    ROWS.iter().find_map(in_row).unwrap_or(if is_moved { Unknown } else { named })
}

/// The game's name for a key, if it can use it.
pub fn key(code: KeyCode) -> Option<Key> {
    let within = |first: KeyCode, last: KeyCode| {
        (first as u16..=last as u16).position(|each| each == code as u16).map(|place| place as u8)
    };
    Some(match code {
        Left => Key::Left,
        Right => Key::Right,
        Up => Key::Up,
        Down => Key::Down,
        Enter | KpEnter => Key::Enter,
        Space => Key::Space,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        Home => Key::Home,
        End => Key::End,
        _ => {
            let letter = within(A, Z).map(|n| Key::Letter(char::from(b'a' + n)));
            let digit = within(Key0, Key9).or(within(Kp0, Kp9));
            return letter.or(digit.map(Key::Digit));
        }
    })
}
