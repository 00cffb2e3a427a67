//! Between two acts: go on, or visit the village first.

use super::Screen;
use super::clock::Clock;
use super::tale::Tale;
use super::way::Way;
use crate::content::{ActId, Id, Str, describe};
use crate::rules::{Move, Run};
use crate::scenes::Cx;
use crate::ui::{Art, Ui};

#[derive(Default)]
pub struct CrossroadsScreen {
    age: Clock,
}

impl Screen for CrossroadsScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        let acts = &cx.content.acts;
        let next = ActId::new((run.act.index() + 1).min(acts.len() - 1));
        let name = |act: ActId| describe::literal(cx.say(&acts[act].perk.name));
        let onward =
            cx.format(Str::RunGoOnDesc, &[("number", &(next.index() + 1)), ("act", &name(next))]);
        let text = cx.format(Str::RunCrossroadsText, &[("act", &name(run.act))]);
        let tale = Tale {
            ways: vec![
                Way::new(Art::UiPeak, cx.text(Str::RunGoOn), onward),
                Way::new(Art::UiLantern, cx.text(Str::RunVisit), cx.text(Str::RunVisitDesc).into()),
            ],
            ..Tale::new(Art::EventsVictory, cx.text(Str::RunCrossroadsTitle), text)
        };
        if tale.frame(ui, cx, run, &mut self.age)? == 0 {
            return Some(Move::Continue);
        }
        cx.visit_village();
        None
    }
}
