//! Makes a burst of taps on one spot count as one tap, whatever comes to lie under the finger.

use crate::ui::{Id, Rect, Target, Vec2};

/// How far from the first tap a thumb's second one lands, at most.
const SPOT: f32 = 48.0;
/// A press this soon after a tap was not aimed afresh. Android's double tap allows 0.3 s.
const REPEAT_SECONDS: f64 = 0.4;
/// A player who keeps tapping, as to hurry an animation, taps at least this often...
const TAPPING_SECONDS: f64 = 1.0;
/// ...and needs this long to notice that something else has come under the finger.
const NOTICE_SECONDS: f64 = 0.5;

struct LastTap {
    at: Vec2,
    time: f64,
    /// What was tapped, if the tap was not itself ignored.
    target: Option<Id>,
    /// The targets around the finger, for as long as their screen stays.
    neighbours: Vec<(Id, Rect)>,
    /// What lies under the spot, and the time when it came there, if that was after the tap.
    under: Option<Id>,
    changed: Option<f64>,
    /// The pause after which a tap here counts again.
    pause: f64,
}

/// Times are on the clock of the pointer's events.
#[derive(Default)]
pub struct TapGuard {
    last: Option<LastTap>,
    now: f64,
}

impl TapGuard {
    pub fn advance(&mut self, seconds: f32) {
        self.now += f64::from(seconds);
    }

    /// Notes a tap on `under`, one of `targets`. An ignored one keeps the burst going.
    pub fn tapped(
        &mut self,
        (at, time): (Vec2, f64),
        under: Option<&Target>,
        targets: &[Target],
        ignored: bool,
    ) {
        self.now = time;
        let under = under.map(|target| target.id.clone());
        if let Some(last) = self.last.as_mut().filter(|_| ignored) {
            (last.at, last.time, last.under) = (at, time, under);
            return;
        }
        let around = Rect::square(at, 2.0 * SPOT);
        let near = |target: &Target| Some((target.id.clone(), target.shown?.intersect(around)?));
        let neighbours = targets.iter().filter_map(near).collect();
        let target = under.clone();
        let pause = REPEAT_SECONDS;
        self.last = Some(LastTap { at, time, target, neighbours, under, changed: None, pause });
    }

    /// Takes every tap on the spot for mere hurrying, for as long as the tapping goes on.
    pub fn grow_wary(&mut self) {
        if let Some(last) = &mut self.last {
            last.pause = TAPPING_SECONDS;
        }
    }

    /// A scene or a panel has come or gone, so a target with a known name is not the known one.
    pub fn screen_changed(&mut self) {
        if let Some(last) = &mut self.last {
            last.neighbours.clear();
            last.changed = Some(self.now);
        }
    }

    /// Looks at what each new frame has put under the last tap.
    pub fn watch<'t>(&mut self, target_at: impl FnOnce(Vec2) -> Option<&'t Target>) {
        let Some(last) = &mut self.last else { return };
        let under = target_at(last.at).map(|target| &target.id);
        if under != last.under.as_ref() {
            (last.under, last.changed) = (under.cloned(), Some(self.now));
        }
    }

    /// Whether a press on `under` only repeats the last tap.
    pub fn is_repeat(&self, at: Vec2, time: f64, under: Option<&Target>) -> bool {
        let Some(last) = self.last.as_ref().filter(|last| last.at.distance(at) < SPOT) else {
            return false;
        };
        let was_there = under.filter(|target| {
            last.neighbours.iter().any(|(id, rect)| *id == target.id && rect.contains(at))
        });
        let quick = time - last.time < last.pause;
        match was_there {
            Some(target) if Some(&target.id) != last.target.as_ref() => false,
            Some(target) => quick && !target.repeats,
            None => {
                let unseen = last.changed.is_some_and(|changed| time - changed < NOTICE_SECONDS);
                quick || (unseen && time - last.time < TAPPING_SECONDS)
            }
        }
    }
}
