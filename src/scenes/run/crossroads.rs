//! Between two acts: go on, or visit the village first.

use super::Screen;
use super::clock::Clock;
use super::tale::{Tale, Way};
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
        let tale = Tale {
            picture: Art::EventsVictory.into(),
            title: cx.text(Str::RunCrossroadsTitle),
            text: cx.format(Str::RunCrossroadsText, &[("act", &name(run.act))]),
            gifts: Vec::new(),
            ways: vec![
                Way::new(Art::UiPeak, cx.text(Str::RunGoOn), onward),
                Way::new(Art::UiLantern, cx.text(Str::RunVisit), cx.text(Str::RunVisitDesc).into()),
            ],
            onward: None,
        };
        if tale.frame(ui, cx, run, &mut self.age)? == 0 {
            return Some(Move::Continue);
        }
        cx.visit_village();
        None
    }
}
