//! Between two acts: go on, or visit the village first.

use super::PhaseScreen;
use super::choice_button::ChoiceButton;
use super::choice_screen::ChoiceScreen;
use super::clock::Clock;
use crate::content::{ActId, Id, Str, describe};
use crate::rules::{Move, Run};
use crate::scenes::Cx;
use crate::ui::{Art, Ui};

#[derive(Default)]
pub struct CrossroadsScreen {
    age: Clock,
}

impl PhaseScreen for CrossroadsScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        let acts = &cx.content.acts;
        let next = ActId::new((run.act.index() + 1).min(acts.len() - 1));
        let name = |act: ActId| describe::literal(cx.say(&acts[act].perk.name));
        let onward =
            cx.format(Str::RunGoOnDesc, &[("number", &(next.index() + 1)), ("act", &name(next))]);
        let text = cx.format(Str::RunCrossroadsText, &[("act", &name(run.act))]);
        let choice_screen = ChoiceScreen {
            ways: vec![
                ChoiceButton::new(Art::UiPeak, cx.text(Str::RunGoOn), onward),
                ChoiceButton::new(
                    Art::UiLantern,
                    cx.text(Str::RunVisit),
                    cx.text(Str::RunVisitDesc).into(),
                ),
            ],
            ..ChoiceScreen::new(Art::EventsVictory, cx.text(Str::RunCrossroadsTitle), text)
        };
        if choice_screen.frame(ui, cx, run, &mut self.age)? == 0 {
            return Some(Move::Continue);
        }
        cx.visit_village();
        None
    }
}
