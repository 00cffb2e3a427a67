//! A strip of frames for each clip, for whoever draws a rig or times a clip.

use crate::content::{Id, Tier};
use crate::scenes::common::art;
use crate::scenes::{Cx, Scene};
use crate::shots::Shot;
use crate::ui::{Clip, Figure, Ui, color};

const FRAMES: usize = 5;

pub const SHOTS: &[Shot] = &[Shot::new("clips", |driver| driver.with(|cx| cx.open(Strips)))];

/// A row for each clip: the first class, and then the last boss, which is a pack's if it has one.
struct Strips;

impl Scene for Strips {
    fn name(&self, _: &Cx) -> &'static str {
        "clips"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let content = cx.content;
        let boss = content.enemies.matching(|_, enemy| enemy.tier == Tier::Boss).pop();
        let boss = art::enemy(content, boss.unwrap_or(content.active_enemy), false);
        let cast = [(art::hero(content, Id::new(0)), 1.0), (boss, -1.0)];
        ui.fill(ui.full, color::VIOLET);
        for (clip, row) in Clip::ALL.into_iter().zip(ui.safe.rows(Clip::ALL.len(), 0.0)) {
            for (index, cell) in row.columns(cast.len() * FRAMES, 0.0).enumerate() {
                let (picture, facing) = cast[index / FRAMES];
                let age = clip.seconds() * (0.5 + (index % FRAMES) as f32) / FRAMES as f32;
                let figure = Figure::idle(ui, picture, facing, 0.0).play(clip, age);
                figure.draw(ui, cell.at(0.5, 0.92), cell.w.min(cell.h));
            }
        }
    }
}
