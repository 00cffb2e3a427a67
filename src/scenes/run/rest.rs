//! The campfire: heal, or level a card.

use super::Screen;
use super::card::alteration;
use super::chooser::{Choice, Chooser};
use super::clock::Clock;
use super::tale::{Tale, Way};
use crate::content::{Alteration, Str};
use crate::rules::{Move, Run};
use crate::scenes::Cx;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Ui};

#[derive(Default)]
pub struct RestScreen {
    age: Clock,
    chooser: Option<Chooser>,
}

impl Screen for RestScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        if let Some(chooser) = &mut self.chooser {
            let confirm = cx.text(Str::CommonConfirm);
            if let Choice::Card(card) = chooser.ask(ui, cx, run, confirm)? {
                return Some(Move::Card(card));
            }
            self.chooser = None;
            return None;
        }
        let tale = Tale {
            picture: Art::EventsRest.into(),
            title: cx.text(Str::RunRestTitle),
            text: cx.text(Str::RunRestText).into(),
            gifts: Vec::new(),
            ways: vec![sleep(cx, run), train(cx, run)],
            onward: None,
        };
        if tale.frame(ui, cx, run, &mut self.age)? == 0 {
            ui.sound(Sfx::Rest);
            return Some(Move::Heal);
        }
        self.chooser = Some(Chooser::new(Alteration::Level, Art::EventsRest, Str::RunBack));
        None
    }

    fn back(&mut self) -> bool {
        self.chooser.take().is_some()
    }
}

fn sleep(cx: &Cx, run: &Run) -> Way {
    let hero = run.field.hero;
    let healing = run.sight(cx.content).rest_healing().min(hero.max_hp - hero.hp);
    let detail = if healing > 0 { Str::RunSleepDesc } else { Str::RunFullHealth };
    let numbers =
        [("amount", &healing as _), ("from", &hero.hp as _), ("to", &(hero.hp + healing) as _)];
    Way::new(Art::UiHeartFull, cx.text(Str::RunSleep), cx.format(detail, &numbers))
}

fn train(cx: &Cx, run: &Run) -> Way {
    let (name, detail, icon) = alteration(Alteration::Level);
    let none = run.build.alterable(cx.content, Alteration::Level).is_empty();
    Way {
        barred: none.then(|| cx.text(Str::RunTopLevel).into()),
        ..Way::new(icon, cx.text(name), cx.text(detail).into())
    }
}
