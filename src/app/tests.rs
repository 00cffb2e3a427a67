//! What holds on every screen: layers, taps, scrolling, focus and rest.

use super::Driver;
use crate::host::{InputEvent, Key, PointerPhase};
use crate::scenes::common::Confirm;
use crate::scenes::{Cx, Scene};
use crate::ui::{Note, Rect, Ui, vec2};
use std::cell::RefCell;
use std::rc::Rc;

type Clicks = Rc<RefCell<Vec<usize>>>;

/// Thirty rows, most of them out of sight.
struct Rows(Clicks);

impl Scene for Rows {
    fn name(&self, _: &Cx) -> &'static str {
        "rows"
    }

    fn frame(&mut self, ui: &mut Ui, _: &mut Cx) {
        ui.scroll("rows", Rect::new(20.0, 100.0, 300.0, 300.0), |ui, mut area| {
            for index in 0..30 {
                let row = area.cut_top(50.0);
                let response = ui.option(("row", index), row, false);
                self.0.borrow_mut().extend(response.clicked.then_some(index));
                if response.explain {
                    ui.tooltip(row, &[Note::new("", format!("about {index}"))]);
                }
            }
            1500.0
        });
    }
}

fn rows() -> (Driver, Clicks) {
    let (mut driver, clicks) = (Driver::on("phone-small"), Clicks::default());
    driver.with(|cx| cx.open(Rows(clicks.clone())));
    driver.run(0.3);
    (driver, clicks)
}

#[test]
fn two_taps_in_one_frame_both_count() {
    let (mut driver, clicks) = rows();
    let [first, second] = ["row-0", "row-2"].map(|id| driver.find(id).unwrap());
    let taps = [first, second]
        .map(|at| [PointerPhase::Down, PointerPhase::Up].map(|p| driver.pointer(0, p, at)));
    driver.send(taps.as_flattened());
    assert_eq!(*clicks.borrow(), [0, 2]);
}

#[test]
fn dragging_a_list_scrolls_it_and_chooses_nothing() {
    let (mut driver, clicks) = rows();
    driver.drag(&[vec2(100.0, 380.0), vec2(100.0, 250.0), vec2(100.0, 120.0)]);
    assert!(driver.find("row-0").is_none() && driver.find("row-8").is_some());
    assert!(clicks.borrow().is_empty());
    driver.send(&[InputEvent::Wheel { x: 100.0, y: 200.0, dy: -5000.0 }]);
    assert!(driver.find("row-0").is_some());
}

#[test]
fn the_keyboard_reaches_rows_that_are_out_of_sight() {
    let (mut driver, clicks) = rows();
    (0..21).for_each(|_| driver.key(Key::Down));
    driver.key(Key::Enter);
    assert_eq!(*clicks.borrow(), [20]);
    assert!(driver.find("row-20").is_some());
}

#[test]
fn a_long_press_explains_and_does_not_choose() {
    let (mut driver, clicks) = rows();
    let at = driver.find("row-3").unwrap();
    driver.touch(PointerPhase::Down, at);
    driver.run(0.6);
    assert!(driver.shows("about 3"));
    driver.touch(PointerPhase::Up, at);
    assert!(clicks.borrow().is_empty() && !driver.shows("about 3"));
}

#[test]
fn a_cancelled_press_chooses_nothing() {
    let (mut driver, clicks) = rows();
    let at = driver.find("row-1").unwrap();
    for interruption in [driver.pointer(0, PointerPhase::Cancel, at), InputEvent::FocusLost] {
        driver.touch(PointerPhase::Down, at);
        driver.send(&[interruption]);
        driver.touch(PointerPhase::Up, at);
    }
    assert!(clicks.borrow().is_empty());
}

#[test]
fn back_closes_exactly_one_layer() {
    let (mut driver, _) = rows();
    driver.with(|cx| cx.open(Confirm::new("Sure?", "", "Yes", |cx| cx.toast("went ahead"))));
    assert_eq!(driver.ids(), ["close", "no", "yes"]);
    driver.back();
    assert!(driver.panels() == 1 && driver.has("row-0") && !driver.shows("went ahead"));
    driver.back();
    assert_eq!(driver.panels(), 0);
}

#[test]
fn an_untouched_screen_comes_to_rest_and_wakes_on_input() {
    let mut driver = Driver::on("desktop");
    driver.run(6.0);
    let still = driver.app.list().items.clone();
    driver.run(0.5);
    assert!(!driver.app.is_busy());
    assert_eq!(driver.app.list().items, still);
    driver.send(&[InputEvent::Hover { x: 5.0, y: 5.0 }]);
    assert!(driver.app.is_busy());
}
