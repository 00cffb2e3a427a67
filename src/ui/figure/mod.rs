//! Characters that act: a picture in parts, and the clips that move them.

mod clip;
mod rig;
mod role;
#[cfg(test)]
mod tests;

pub use clip::{Clip, Pose};
pub(super) use rig::{Piece, Rig};
pub(super) use role::Role;

use super::{DrawItem, Picture, Ui, Vec2};

/// A character in one frame. Clips add up: `Figure::idle(..).play(Clip::Hurt, 0.1).draw(..)`.
pub struct Figure {
    picture: Picture,
    /// None under reduced motion.
    pose: Option<Box<Pose>>,
    clock: f32,
}

impl Figure {
    /// Breathing and blinking. `facing` is 1 for a picture that faces right, as heroes do, and -1
    /// for the rest; `phase` keeps figures from moving in step.
    pub fn idle(ui: &Ui, picture: impl Into<Picture>, facing: f32, phase: f32) -> Figure {
        let pose = (!ui.motion.reduced).then(|| Box::new(Pose::rest(facing)));
        let figure = Figure { picture: picture.into(), pose, clock: ui.ambient + phase };
        // A screen that comes to rest must not do so with its eyes shut.
        let blinks = f32::from(!ui.is_settling());
        figure.hold(Clip::Idle, 1.0).blend(Clip::Blink, ui.ambient + 2.9 * phase, blinks)
    }

    /// Adds a clip that began this many seconds ago.
    pub fn play(self, clip: Clip, age: f32) -> Figure {
        self.blend(clip, age, 1.0)
    }

    /// Adds a share of a looping clip.
    pub fn hold(self, clip: Clip, weight: f32) -> Figure {
        let clock = self.clock;
        self.blend(clip, clock, weight)
    }

    pub fn blend(mut self, clip: Clip, time: f32, weight: f32) -> Figure {
        if let (Some(pose), true) = (&mut self.pose, weight > 0.0) {
            pose.add(clip, time, weight);
        }
        self
    }

    /// It is one item, however many parts it has, with its pivot at its feet.
    pub fn draw(self, ui: &mut Ui, feet: Vec2, size: f32) -> &mut DrawItem {
        let item = ui.figure(self.picture, feet, size);
        item.pose = self.pose;
        item
    }
}
