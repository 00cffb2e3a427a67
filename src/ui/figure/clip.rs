//! The clips of `assets/art/clips.json`. They move roles and not characters, so each fits every rig.

#![allow(clippy::question_mark, reason = "nanoserde's derive spells out each `Option`")]

use super::role::Role;
use crate::ui::{Vec2, ease, vec2};
use nanoserde::DeJson;
use std::collections::BTreeMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clip {
    Idle,
    Blink,
    Walk,
    /// Held while a blow is being made ready.
    WindUp,
    /// Held while the wick would kill.
    Dread,
    Strike,
    /// Any move that is not a blow, and a villager's greeting.
    Cast,
    Roar,
    Dodge,
    Hurt,
    Death,
}

#[derive(DeJson)]
struct Written {
    seconds: f32,
    impact: Option<f32>,
    #[nserde(default)]
    loops: bool,
    /// For each role, keys of seconds, degrees, then percent: forward, up, wider and taller.
    tracks: BTreeMap<String, Vec<Vec<f32>>>,
}

struct Loaded {
    written: Written,
    /// The written tracks, by [`Role`].
    tracks: [Vec<Vec<f32>>; Role::ALL.len()],
}

fn name(of: impl std::fmt::Debug) -> String {
    format!("{of:?}").to_lowercase()
}

impl Clip {
    pub const ALL: [Clip; 11] = {
        use Clip::*;
        [Idle, Blink, Walk, WindUp, Dread, Strike, Cast, Roar, Dodge, Hurt, Death]
    };

    fn loaded(self) -> &'static Loaded {
        static CLIPS: LazyLock<[Loaded; Clip::ALL.len()]> = LazyLock::new(|| {
            let text = include_str!("../../../assets/art/clips.json");
            let mut all = BTreeMap::<String, Written>::deserialize_json(text).expect("clips.json");
            Clip::ALL.map(|clip| {
                let mut written = all.remove(&name(clip)).expect("clips.json has every clip");
                let tracks = Role::ALL.map(|role| written.tracks.remove(&name(role)));
                Loaded { written, tracks: tracks.map(Option::unwrap_or_default) }
            })
        });
        &CLIPS[self as usize]
    }

    pub fn seconds(self) -> f32 {
        self.loaded().written.seconds
    }

    /// How far into the clip its blow lands.
    pub fn impact(self) -> f32 {
        self.loaded().written.impact.unwrap_or(0.0)
    }
}

/// How one part leaves its rest: in radians, and in shares of the canvas and of its own size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bend {
    pub turn: f32,
    /// Forward and up.
    pub shift: Vec2,
    growth: Vec2,
}

impl Bend {
    /// A shut eye keeps the height of a line, however many clips shut it.
    pub fn scale(self) -> Vec2 {
        (Vec2::ONE + self.growth).max(Vec2::splat(0.24))
    }
}

/// The sum of some clips, each at some moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    /// 1 if the picture faces right, and -1 if left.
    pub facing: f32,
    bends: [Bend; Role::ALL.len()],
}

impl Pose {
    pub fn rest(facing: f32) -> Pose {
        Pose { facing, bends: Default::default() }
    }

    pub fn of(&self, role: Role) -> Bend {
        self.bends[role as usize]
    }

    /// A clip that does not loop holds its last keys.
    pub fn add(&mut self, clip: Clip, time: f32, weight: f32) {
        let Loaded { written, tracks } = clip.loaded();
        let time = if written.loops { time.rem_euclid(written.seconds) } else { time };
        for (bend, keys) in self.bends.iter_mut().zip(tracks) {
            let next = keys.iter().position(|key| key[0] > time);
            let Some(to) = next.map(|next| &keys[next]).or(keys.last()) else { continue };
            let from = next.map_or(to, |next| &keys[next.saturating_sub(1)]);
            let along = ease::smooth(ease::span(time, from[0], (to[0] - from[0]).max(0.001)));
            let value = |key: &[f32], at: usize| key.get(at).copied().unwrap_or(0.0);
            let mixed = |at| weight * ease::lerp(value(from, at), value(to, at), along);
            bend.turn += mixed(1).to_radians();
            bend.shift += vec2(mixed(2), mixed(3)) / 100.0;
            bend.growth += vec2(mixed(4), mixed(5)) / 100.0;
        }
    }
}

#[test]
fn tracks_name_roles_run_in_order_and_end_where_the_next_clip_can_begin() {
    for clip in Clip::ALL {
        let Loaded { written, tracks } = clip.loaded();
        assert!(written.tracks.is_empty(), "{clip:?}: {:?}", written.tracks.keys());
        for keys in tracks.iter().filter(|keys| !keys.is_empty()) {
            let (first, last) = (&keys[0], &keys[keys.len() - 1]);
            assert!(keys.is_sorted_by(|a, b| a[0] < b[0]), "{clip:?}: {keys:?}");
            assert!(last[0] <= written.seconds, "{clip:?}: {keys:?}");
            let end = if written.loops { &first[1..] } else { &[] };
            assert!(clip == Clip::Death || last[1..] == *end, "{clip:?} would jump: {keys:?}");
        }
    }
}
