use super::*;
use crate::platform::Metrics;
use MouseButton::{Left, Right, Unknown};
use Phase::{Cancel, Down, Move, Up};

fn events() -> Events {
    Events::new(View::new((800.0, 800.0), Metrics::plain(2.0), None))
}

fn pointers(events: &Events) -> Vec<(Phase, f32)> {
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
