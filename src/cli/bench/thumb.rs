//! Plays a fight by touch at a brisk player's pace, one sample a frame.

use crate::app::App;
use crate::host::{InputEvent, Pointer, PointerId, PointerPhase};
use crate::{bots, rules};
use std::collections::VecDeque;

const FRAMES_A_BLOCK: usize = 5;
/// Long enough to watch a chain burn and the board refill.
const FRAMES_BETWEEN_MOVES: usize = 50;

#[derive(Default)]
pub struct Thumb {
    /// What to send in each coming frame.
    plan: VecDeque<Option<InputEvent>>,
}

impl Thumb {
    pub fn fight_is_over(app: &App) -> bool {
        app.game().active().is_none_or(|run| run.phase != rules::Phase::Combat)
    }

    /// This frame's touch, if any.
    pub fn next(&mut self, app: &App) -> Option<InputEvent> {
        if self.plan.is_empty() {
            self.plan_move(app);
        }
        self.plan.pop_front()?
    }

    fn plan_move(&mut self, app: &App) -> Option<()> {
        let hint = bots::hint(app.game().active()?.query(app.content()));
        let ids = hint.map_or(vec!["end-turn".into()], |cells| {
            cells.iter().map(|cell| format!("cell-{}-{}", cell.col(), cell.row())).collect()
        });
        let targets = app.targets();
        let middle = |id: &String| {
            let (_, [x, y, w, h]) = targets.iter().find(|(target, _)| target == id)?;
            Some((x + w / 2.0, y + h / 2.0))
        };
        let points: Vec<_> = ids.iter().map(middle).collect::<Option<_>>()?;

        self.touch(PointerPhase::Down, *points.first()?);
        for pair in points.windows(2) {
            let ((x, y), (to_x, to_y)) = (pair[0], pair[1]);
            for step in 1..=FRAMES_A_BLOCK {
                let share = step as f32 / FRAMES_A_BLOCK as f32;
                self.touch(PointerPhase::Move, (x + (to_x - x) * share, y + (to_y - y) * share));
            }
        }
        self.touch(PointerPhase::Up, *points.last()?);
        self.plan.extend([None; FRAMES_BETWEEN_MOVES]);
        Some(())
    }

    fn touch(&mut self, phase: PointerPhase, (x, y): (f32, f32)) {
        let pointer = Pointer { id: PointerId(0), phase, x, y, time: 0.0 };
        self.plan.push_back(Some(InputEvent::Pointer(pointer)));
    }
}
