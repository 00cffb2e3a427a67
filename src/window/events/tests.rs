use super::*;
use crate::host::{Key, Metrics};
use MouseButton::{Left, Right, Unknown};
use PointerPhase::{Cancel, Down, Move, Up};

fn events() -> Events {
    Events::new(Placement::new((800.0, 800.0), Metrics::plain(2.0), None))
}

fn pointers(events: &Events) -> Vec<(PointerPhase, f32)> {
    let pointer = |event: &InputEvent| match event {
        InputEvent::Pointer(pointer) => Some((pointer.phase, pointer.x)),
        _ => None,
    };
    events.list().iter().filter_map(pointer).collect()
}

fn dragging() -> Events {
    let mut events = events();
    events.mouse_button_down_event(Left, 0.0, 0.0);
    events.begin(events.view, 1.0);
    events
}

#[test]
fn a_whole_drag_within_one_frame_keeps_every_sample_in_dp() {
    let mut events = events();
    events.mouse_button_down_event(Left, 20.0, 0.0);
    events.mouse_motion_event(40.0, 0.0);
    events.mouse_button_up_event(Left, 60.0, 0.0);
    events.mouse_motion_event(80.0, 0.0);
    events.end(false);
    assert_eq!(pointers(&events), [(Down, 10.0), (Move, 20.0), (Up, 30.0)]);
    assert_eq!(events.list().last(), Some(&InputEvent::Hover { x: 40.0, y: 0.0 }));
}

#[test]
fn coming_back_into_the_window_with_the_button_held_goes_on_dragging() {
    let mut events = dragging();
    events.mouse_button_up_event(Left, 2.0, 0.0);
    events.mouse_motion_event(4.0, 0.0);
    events.end(true);
    events.mouse_motion_event(6.0, 0.0);
    assert_eq!(pointers(&events), [(Move, 1.0), (Move, 2.0), (Move, 3.0)]);
}

#[test]
fn a_double_click_within_one_frame_keeps_its_release() {
    let mut events = dragging();
    events.mouse_button_up_event(Left, 2.0, 0.0);
    events.mouse_button_down_event(Left, 2.0, 0.0);
    events.end(true);
    assert_eq!(pointers(&events), [(Up, 1.0), (Down, 1.0)]);
}

#[test]
fn a_missed_release_or_the_right_button_cancels_the_drag() {
    let mut events = dragging();
    events.mouse_button_up_event(Unknown, 2.0, 0.0);
    events.mouse_button_up_event(Unknown, 2.0, 0.0);
    assert_eq!(pointers(&events), [(Cancel, 1.0)]);

    let mut events = dragging();
    events.mouse_button_down_event(Left, 2.0, 0.0);
    events.mouse_button_down_event(Right, 4.0, 0.0);
    events.mouse_button_up_event(Left, 6.0, 0.0);
    assert_eq!(pointers(&events), [(Cancel, 1.0), (Down, 1.0), (Cancel, 2.0)]);
}

#[test]
fn a_release_after_losing_focus_commits_nothing() {
    let mut events = dragging();
    events.window_minimized_event();
    events.mouse_button_up_event(Left, 2.0, 0.0);
    assert_eq!(events.list(), [InputEvent::FocusLost]);
}

#[test]
fn a_held_back_key_counts_once_and_other_keys_repeat() {
    let mut events = events();
    for code in [KeyCode::Back, KeyCode::Back, KeyCode::D, KeyCode::D, KeyCode::Kp7] {
        events.key_down_event(code, KeyMods::default(), false);
    }
    let down = |key, repeat| InputEvent::KeyDown { key, shift: false, repeat };
    let d = Key::Letter('d');
    let expected = [InputEvent::Back, down(d, false), down(d, true), down(Key::Digit(7), false)];
    assert_eq!(events.list(), expected);
}

const NO_KEYS: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };

fn typed(events: &Events) -> String {
    let letter = |event: &InputEvent| match event {
        InputEvent::Char(letter) => Some(*letter),
        _ => None,
    };
    events.list().iter().filter_map(letter).collect()
}

#[test]
fn keys_count_by_their_place_and_text_by_the_layout() {
    // What X11 reports: Russian at E's place, French at W's and at the semicolon's, and
    // Caps Lock made into Enter.
    for (code, scan_code, letter, key) in [
        (KeyCode::Unknown, 18, 'у', Some(Key::Letter('e'))),
        (KeyCode::Z, 17, 'z', Some(Key::Letter('w'))),
        (KeyCode::M, 39, 'm', None),
        (KeyCode::Enter, 58, '\r', Some(Key::Enter)),
    ] {
        let mut events = events();
        events.scan_codes = [scan_code; 2].into();
        events.char_event(letter, NO_KEYS, false);
        events.key_down_event(code, NO_KEYS, false);
        events.key_up_event(code, NO_KEYS);
        let text = (letter != '\r').then_some(InputEvent::Char(letter));
        let down = key.map(|key| InputEvent::KeyDown { key, shift: false, repeat: false });
        let expected = [text, down, key.map(InputEvent::KeyUp)];
        assert_eq!(events.list(), Vec::from_iter(expected.into_iter().flatten()));
    }
}

#[test]
fn each_way_to_paste_types_the_clipboard_once_and_in_its_turn() {
    let [ctrl, logo, shift] = [
        KeyMods { ctrl: true, ..NO_KEYS },
        KeyMods { logo: true, ..NO_KEYS },
        KeyMods { shift: true, ..NO_KEYS },
    ];
    // The last two are Russian, and Dvorak on Windows.
    for (code, letter, held) in [
        (KeyCode::V, 'v', ctrl),
        (KeyCode::V, 'v', logo),
        (KeyCode::Insert, '\0', shift),
        (KeyCode::V, 'м', ctrl),
        (KeyCode::Period, '\u{16}', ctrl),
    ] {
        let mut events = events();
        events.char_event(letter, held, false);
        events.key_down_event(code, held, false);
        events.char_event('!', NO_KEYS, false);
        events.finish_paste(|| Some(" BAKO-\tMITU\r\n".into()));
        events.finish_paste(|| panic!("the clipboard is read once"));
        assert_eq!(typed(&events), "BAKO-MITU!", "{code:?}");
    }
}

#[test]
fn a_long_paste_is_cut_and_altgr_types_without_pasting() {
    let mut events = events();
    let altgr = KeyMods { ctrl: true, alt: true, ..NO_KEYS };
    events.key_down_event(KeyCode::V, altgr, false);
    events.char_event('@', altgr, false);
    events.finish_paste(|| panic!("nothing is pasted"));
    assert_eq!(typed(&events), "@");

    events.key_down_event(KeyCode::V, KeyMods { ctrl: true, ..NO_KEYS }, false);
    events.finish_paste(|| Some("검".repeat(100_000)));
    assert_eq!(typed(&events).chars().count(), 1 + LONGEST_PASTE);
}
