//! Every shot, on every device, in every language.

use crate::content::{Content, Lang};
use crate::host::{DEVICES, Insets, Screen};
use crate::shots::Shot;
use crate::ui::{DrawList, MIN_TARGET, MIN_TEXT, Rect, font};
use std::collections::BTreeSet;

/// Rounding, and edges that only touch, are no fault.
const SLACK: f32 = 0.26;

fn overlap(a: Rect, b: Rect) -> bool {
    a.inset(SLACK).intersect(b.inset(SLACK)).is_some()
}

/// What is wrong with a frame's layout.
pub fn faults(list: &DrawList) -> Vec<String> {
    let safe = list.canvas.safe.inset(-SLACK);
    let mut faults = Vec::new();
    for (i, target) in list.targets.iter().enumerate() {
        let id = &target.id;
        if target.rect.size().min_element() < MIN_TARGET - 0.01 {
            faults.push(format!("target {id} is too small: {:?}", target.rect));
        }
        if target.shown.is_some_and(|rect| !safe.encloses(rect)) {
            faults.push(format!("target {id} leaves the safe area"));
        }
        for other in &list.targets[..i] {
            if other.id == *id {
                faults.push(format!("two targets are named {id}"));
            } else if target.shown.zip(other.shown).is_some_and(|(a, b)| overlap(a, b)) {
                faults.push(format!("targets {id} and {} overlap", other.id));
            }
        }
    }
    for (i, shown) in list.texts.iter().enumerate() {
        let text = &shown.text;
        let checks = [
            (shown.size < MIN_TEXT - 0.01, "is too small"),
            (shown.overflows, "overflows its place"),
            (!safe.encloses(shown.rect), "leaves the safe area"),
            (
                !text.chars().all(|c| font::can_draw(c, &list.fonts)),
                "has a character that the font lacks",
            ),
            (text.contains(['{', '}']), "has a placeholder left in it"),
        ];
        faults.extend(checks.iter().filter(|c| c.0).map(|(_, fault)| format!("{text:?} {fault}")));
        let covered = list.texts[..i].iter().filter(|other| overlap(shown.rect, other.rect));
        faults.extend(covered.map(|other| format!("{text:?} overlaps {:?}", other.text)));
    }
    faults
}

/// `WICKBOUND_SHOT=prefix` narrows the shots down.
fn assert_sound(screens: &[(&str, Screen)]) {
    let (content, only) =
        (Content::built_in(), std::env::var("WICKBOUND_SHOT").unwrap_or_default());
    let mut report = BTreeSet::new();
    for shot in Shot::all().filter(|shot| shot.name.starts_with(&only)) {
        for &(device, screen) in screens {
            for lang in Content::built_in().languages.langs() {
                let driver = shot.take(content.clone(), screen, lang);
                let place = format!("{} on {device} in {}", shot.name, lang.tag());
                report.extend(faults(driver.app.list()).iter().map(|f| format!("{place}: {f}")));
            }
        }
    }
    assert!(report.is_empty(), "\n{}", Vec::from_iter(report).join("\n"));
}

#[test]
fn every_shot_fits_every_device() {
    assert_sound(&DEVICES.map(|device| (device.name, device.screen)));
}

#[test]
fn every_shot_fits_the_smallest_screens_with_the_largest_text() {
    let largest = |screen| Screen { font_scale: 2.0, ..screen };
    let wide = Screen::new(640.0, 360.0, Insets::NONE);
    assert_sound(&[("large text", largest(DEVICES[0].screen)), ("640x360", largest(wide))]);
}

#[test]
fn every_shipped_character_has_an_outline() {
    // The debug form holds every name, description and string, and leaves letters unescaped.
    let text = format!("{:?}", Content::built_in());
    let letters = BTreeSet::from_iter(text.chars());
    assert!(letters.len() > 100);
    let fonts = &Content::built_in().languages.get(Lang::ENGLISH).fonts;
    assert_eq!(String::from_iter(letters.into_iter().filter(|&c| !font::can_draw(c, fonts))), "");
}
