//! A character's pieces, as the art baker cut them, and where a pose puts each.

use super::clip::{Bend, Pose};
use super::role::Role;
use crate::ui::geom::Affine2;
use crate::ui::{Rect, Vec2, vec2};

/// One piece of a part. Lengths are in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub role: Role,
    pub joint: Vec2,
    /// Where it is kept on the sheet.
    pub source: Rect,
    /// Where its corner lies on the canvas, at rest.
    pub home: Vec2,
}

/// A canvas, and the pieces that fill it from back to front.
#[derive(Clone, Copy, Debug)]
pub struct Rig<'a> {
    pub canvas: Vec2,
    pub sheet: Vec2,
    pub pieces: &'a [Piece],
}

/// Where the feet are, in shares of the canvas.
pub const FEET: Vec2 = vec2(0.5, 0.96);

impl Piece {
    /// A picture that was never cut, as a pack's is, is all body.
    pub fn whole(size: Vec2) -> Piece {
        let source = Rect::new(0.0, 0.0, size.x, size.y);
        Piece { role: Role::Body, joint: FEET * size, source, home: Vec2::ZERO }
    }
}

impl Rig<'_> {
    /// From a piece's place at rest to its place in the pose.
    pub fn place(&self, piece: &Piece, pose: &Pose) -> Affine2 {
        let ground = self.bend(pose.of(Role::Ground), FEET * self.canvas, pose.facing, pose.facing);
        if piece.role == Role::Ground { ground } else { ground * self.on_ground(piece, pose) }
    }

    fn on_ground(&self, piece: &Piece, pose: &Pose) -> Affine2 {
        let parent = piece.role.parents().iter().find_map(|&role| self.first(role));
        let carried = parent.map_or(Affine2::IDENTITY, |parent| self.on_ground(parent, pose));
        let middle = self.first(Role::Body).map_or(self.canvas.x / 2.0, |body| body.joint.x);
        let side = if piece.joint.x < middle { 1.0 } else { -1.0 };
        let (mut bend, mut clockwise) = (pose.of(piece.role), pose.facing);
        match piece.role {
            // These come in pairs, which rise together or step in turn.
            Role::Arm | Role::Wing | Role::Leg => clockwise = side,
            Role::Mote => bend.shift *= side,
            _ => {}
        }
        let own = self.bend(bend, piece.joint, pose.facing, clockwise);
        if piece.role == Role::Lamp {
            // It hangs plumb however its pole is held.
            Affine2::from_translation(carried.transform_point2(piece.joint) - piece.joint) * own
        } else {
            carried * own
        }
    }

    fn first(&self, role: Role) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.role == role)
    }

    fn bend(&self, bend: Bend, joint: Vec2, facing: f32, clockwise: f32) -> Affine2 {
        let to = joint + bend.shift * vec2(facing, -1.0) * self.canvas;
        Affine2::from_scale_angle_translation(bend.scale(), bend.turn * clockwise, to)
            * Affine2::from_translation(-joint)
    }
}
