use super::*;
use std::thread;

/// Reached only by a test that is about to fail.
const LONG: Duration = Duration::from_secs(30);
const SHORT: Duration = Duration::from_millis(20);

fn in_front() -> Lifecycle {
    let lifecycle = Lifecycle::new();
    lifecycle.resume();
    lifecycle.change_surface();
    while lifecycle.idle(Duration::ZERO) {
        assert!(!lifecycle.end_frame());
    }
    lifecycle
}

/// Runs frames as the game does, and counts them.
fn frames_until_parking(lifecycle: &Lifecycle) -> usize {
    let parks = |_: &usize| lifecycle.idle(LONG) && lifecycle.end_frame();
    (1..10).find(parks).expect("the game parks")
}

#[test]
fn a_paused_game_parks_until_it_is_resumed_and_has_a_surface() {
    let lifecycle = in_front();
    thread::scope(|scope| {
        let game = scope.spawn(|| {
            frames_until_parking(&lifecycle);
            lifecycle.park();
        });
        assert!(lifecycle.pause(LONG));
        lifecycle.lose_surface();
        lifecycle.resume();
        lifecycle.stir();
        thread::sleep(SHORT);
        assert!(!game.is_finished(), "it has no surface to draw on");
        lifecycle.change_surface();
    });
    assert!(!lifecycle.end_frame());
    assert!(!lifecycle.pause(Duration::ZERO), "it must park anew");
}

#[test]
fn a_pause_leaves_a_whole_frame_for_the_touch_before_it() {
    let lifecycle = in_front();
    lifecycle.pause(Duration::ZERO);
    assert_eq!(frames_until_parking(&lifecycle), 2);
}

#[test]
fn a_surface_that_comes_while_paused_is_drawn_on_in_silence_before_it_may_go() {
    let lifecycle = Lifecycle::new();
    lifecycle.post(|news| news.sound = Sound::All);
    lifecycle.change_surface();
    assert_eq!(lifecycle.sound(), Sound::Off);
    thread::scope(|scope| {
        let game = scope.spawn(|| {
            let frames = frames_until_parking(&lifecycle);
            thread::sleep(SHORT);
            lifecycle.post(|news| news.lang = Some("shown".into()));
            lifecycle.park();
            frames
        });
        lifecycle.lose_surface();
        let last_frame_was_shown = lifecycle.news(|news| news.lang.is_some());
        lifecycle.change_surface();
        assert_eq!((game.join().unwrap(), last_frame_was_shown), (2, true));
    });
}

#[test]
fn a_save_that_is_stuck_cannot_hang_a_pause() {
    assert!(!in_front().pause(SHORT));
}

#[test]
fn a_pause_before_the_first_frame_waits_for_nothing() {
    let lifecycle = Lifecycle::new();
    lifecycle.resume();
    assert!(lifecycle.pause(LONG));
}

#[test]
fn a_resume_that_overtakes_the_game_leaves_it_running() {
    let lifecycle = in_front();
    lifecycle.pause(Duration::ZERO);
    frames_until_parking(&lifecycle);
    lifecycle.resume();
    lifecycle.park();
    assert!(!lifecycle.end_frame());
}

#[test]
fn a_touch_or_news_just_before_the_wait_is_not_slept_through() {
    let lifecycle = in_front();
    lifecycle.stir();
    assert!(lifecycle.idle(LONG));
    assert!(!lifecycle.idle(SHORT));
    lifecycle.post(|news| news.lang = Some("ko".into()));
    assert!(lifecycle.idle(LONG));
    assert_eq!(lifecycle.news(|news| news.lang.take()), Some("ko".into()));
}
