//! Between two acts: go on, or visit the village first. Before a secret act, one can also stop.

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
        let next = run.act_ahead(cx.content).unwrap_or(run.act);
        let name = |act: ActId| describe::literal(cx.say(&acts[act].perk.name));
        let onward =
            cx.format(Str::RunGoOnDesc, &[("number", &(next.index() + 1)), ("act", &name(next))]);
        let way =
            |icon, name, detail| ChoiceButton::new(icon, cx.text(name), cx.text(detail).into());
        let mut ways = vec![
            ChoiceButton::new(Art::UiPeak, cx.text(Str::RunGoOn), onward),
            way(Art::UiLantern, Str::RunVisit, Str::RunVisitDesc),
        ];
        let (picture, title, text) = if run.is_won() {
            ways.push(way(Art::UiTrophy, Str::TalesGoHome, Str::TalesGoHomeDesc));
            (Art::EventsSecretGate, Str::TalesGateTitle, Str::TalesGateText)
        } else {
            (Art::EventsVictory, Str::RunCrossroadsTitle, Str::RunCrossroadsText)
        };
        let text = cx.format(text, &[("act", &name(run.act))]);
        let choice_screen =
            ChoiceScreen { ways, ..ChoiceScreen::new(picture, cx.text(title), text) };
        match choice_screen.frame(ui, cx, run, &mut self.age)? {
            0 => Some(Move::Continue),
            1 => {
                cx.visit_village();
                None
            }
            _ => Some(Move::Skip),
        }
    }
}
