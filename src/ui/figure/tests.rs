use super::{Clip, Piece, Pose, Rig, Role};
use crate::ui::{Art, Picture, Vec2, vec2};

fn cast() -> impl Iterator<Item = (&'static str, Option<Rig<'static>>)> {
    let named = Art::NAMES.iter().zip(Art::ALL).filter(|(name, _)| name.starts_with("cast/"));
    named.map(|(name, &art)| (*name, Picture::from(art).rig()))
}

/// How far forward the furthest-moved corner of a piece is, in shares of the canvas.
fn reach(rig: Rig, facing: f32, clip: Clip, time: f32) -> f32 {
    let mut pose = Pose::rest(facing);
    pose.add(clip, time, 1.0);
    let moved = |piece: &Piece| {
        let top = piece.home + piece.source.size() * vec2(0.5, 0.0);
        (rig.place(piece, &pose).transform_point2(top) - top).x * facing / rig.canvas.x
    };
    rig.pieces.iter().map(moved).fold(0.0, |far, x| if x.abs() > far.abs() { x } else { far })
}

#[test]
fn every_character_has_a_body_and_parts_that_move_on_it() {
    for (name, rig) in cast() {
        let rig = rig.unwrap_or_else(|| panic!("assets/art/{name}.rig is missing"));
        assert!(rig.pieces.iter().any(|piece| piece.role == Role::Body), "{name}");
        let moves = |piece: &Piece| !matches!(piece.role, Role::Body | Role::Ground);
        assert!(rig.pieces.iter().any(moves), "{name}");
        assert!(rig.sheet.element_product() < 3.0 * rig.canvas.element_product(), "{name}");
    }
}

#[test]
fn a_strike_draws_back_and_then_lands_forward_whichever_way_a_figure_faces() {
    let whole = [Piece::whole(Vec2::splat(256.0))];
    let single_png = Rig { canvas: Vec2::splat(256.0), sheet: Vec2::splat(256.0), pieces: &whole };
    let mut rigs: Vec<(&str, Option<Rig>)> = cast().collect();
    rigs.push(("a pack's picture", Some(single_png)));
    for (name, rig) in rigs {
        for (rig, facing) in rig.into_iter().flat_map(|rig| [(rig, 1.0), (rig, -1.0)]) {
            let at = |share: f32| reach(rig, facing, Clip::Strike, Clip::Strike.impact() * share);
            assert!(at(0.65) < -0.05 && at(1.0) > 0.1, "{name}: {} then {}", at(0.65), at(1.0));
            assert!(at(9.0).abs() < 0.001, "{name} does not come back to rest");
        }
    }
}
