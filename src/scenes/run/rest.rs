//! The campfire: heal, or level a card.

use super::choice_button::ChoiceButton;
use super::choice_screen::{ChoiceScreen, Exit};
use super::chooser::{self, Choice, Chooser};
use super::clock::Clock;
use super::{PhaseScreen, bars, change_pill};
use crate::content::{Alteration, Str};
use crate::rules::{Ledger, Measure, Move, MovePreview, Run};
use crate::scenes::Cx;
use crate::scenes::common::card::alteration;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Ui};

#[derive(Default)]
pub struct RestScreen {
    age: Clock,
    chooser: Option<Chooser>,
}

impl PhaseScreen for RestScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        if let Some(chooser) = &mut self.chooser {
            let confirm = cx.text(Str::CommonConfirm);
            if let Choice::Card(card) = chooser.ask(ui, cx, run, confirm)? {
                return Some(Move::Card(card));
            }
            self.chooser = None;
            return None;
        }
        let choice_screen = ChoiceScreen {
            ways: vec![sleep(cx, run), train(cx, run)],
            exit: bars::may_walk_away(cx, run).then_some(Exit::Leave),
            ..ChoiceScreen::new(
                Art::EventsRest,
                cx.text(Str::RunRestTitle),
                cx.text(Str::RunRestText).into(),
            )
        };
        match choice_screen.frame(ui, cx, run, &mut self.age)? {
            0 => {
                ui.sound(Sfx::Rest);
                Some(Move::Heal)
            }
            1 => {
                self.chooser = Some(Chooser::new(Alteration::Level, Art::EventsRest, Str::RunBack));
                None
            }
            _ => Some(Move::Continue),
        }
    }

    fn back(&mut self) -> bool {
        self.chooser.take().is_some()
    }
}

fn promised(cx: &Cx, run: &Run, made: &Move) -> Ledger {
    cx.foresee(run, made).map(MovePreview::promised).unwrap_or_default()
}

fn sleep(cx: &Cx, run: &Run) -> ChoiceButton {
    let mut ledger = promised(cx, run, &Move::Heal);
    let (from, healing) = (run.state.hero.hp, ledger.net(Measure::Hp));
    let mut detail = String::new();
    if healing > 0 {
        let numbers =
            [("amount", &healing as _), ("from", &from as _), ("to", &(from + healing) as _)];
        detail = cx.format(Str::RunSleepDesc, &numbers);
        ledger.0.retain(|entry| entry.0 != Measure::Hp);
    }
    ChoiceButton {
        figures: change_pill::in_words(cx, &ledger),
        barred: bars::why(cx, run, &Move::Heal, 0),
        ..ChoiceButton::new(Art::UiHeartFull, cx.text(Str::RunSleep), detail)
    }
}

fn train(cx: &Cx, run: &Run) -> ChoiceButton {
    let (name, detail, icon) = alteration(Alteration::Level);
    let made = Move::Card(chooser::any_card(cx, run, Alteration::Level));
    ChoiceButton {
        figures: change_pill::in_words(cx, &promised(cx, run, &made)),
        barred: bars::why(cx, run, &made, 0),
        ..ChoiceButton::new(icon, cx.text(name), cx.text(detail).into())
    }
}
