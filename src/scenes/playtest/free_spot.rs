//! Finds room on any screen for something that floats over it.

use crate::ui::{DrawList, MIN_TARGET, Rect, Vec2, vec2};

/// How many places across and down are tried.
const PLACES: usize = 32;

/// What must be left uncovered above all.
#[derive(Clone, Copy, PartialEq)]
pub enum Avoid {
    Targets,
    Texts,
}

/// A place, and how much of what it shuns it covered when last seen.
#[derive(Default)]
pub struct FreeSpot(Option<(Rect, f32)>);

impl FreeSpot {
    /// It moves only if more has come under it, so even a crowded screen is searched just once.
    /// It keeps off what is `taken`, too.
    pub fn find(&mut self, list: &DrawList, size: Vec2, shun: Avoid, taken: Rect) -> Rect {
        // A button holds still under passing text, so that a thumb can find it.
        let harm = |rect| {
            targets_under(list, rect)
                + overlap(taken, rect)
                + if shun == Avoid::Texts { text_under(list, rect) } else { 0.0 }
        };
        let stays = |&(rect, then): &_| list.canvas.safe.encloses(rect) && harm(rect) <= then;
        let rect =
            self.0.filter(stays).map_or_else(|| search(list, size, shun, taken), |(rect, _)| rect);
        self.0 = Some((rect, harm(rect)));
        rect
    }
}

fn overlap(a: Rect, b: Rect) -> f32 {
    a.intersect(b).map_or(0.0, |shared| shared.w * shared.h)
}

fn text_under(list: &DrawList, rect: Rect) -> f32 {
    list.texts.iter().map(|text| overlap(text.rect, rect)).sum()
}

/// The area covered, where a large target counts for less than a small one.
fn targets_under(list: &DrawList, rect: Rect) -> f32 {
    let lost =
        |shown: Rect| overlap(shown, rect) * MIN_TARGET.powi(2) / (shown.w * shown.h).max(1.0);
    list.targets.iter().filter_map(|target| target.shown).map(lost).sum()
}

/// The place that covers least, and then is nearest an edge away from the board.
fn search(list: &DrawList, size: Vec2, shun: Avoid, taken: Rect) -> Rect {
    let safe = list.canvas.safe.inset(0.01);
    let home =
        if list.canvas.wide { safe.at(0.0, 1.0) } else { safe.at(1.0, 0.0) + vec2(0.0, 110.0) };
    let steps = |room: f32| (0..=PLACES).map(move |step| room * step as f32 / PLACES as f32);
    let cost = |rect: Rect| {
        let [targets, text] = if shun == Avoid::Targets { [1e5, 20.0] } else { [20.0, 1e5] };
        let covered = (targets_under(list, rect) + overlap(taken, rect)) * targets
            + text_under(list, rect) * text;
        let inland = (rect.x - safe.x).min(safe.right() - rect.right());
        covered + inland * 2.0 + rect.center().distance(home)
    };
    let at = |x, y| Rect::new(safe.x + x, safe.y + y, size.x, size.y);
    let places = steps(safe.h - size.y).flat_map(|y| steps(safe.w - size.x).map(move |x| at(x, y)));
    let best = places.map(|rect| (cost(rect), rect)).min_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(safe, |(_, rect)| rect)
}
