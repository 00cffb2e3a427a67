//! An event on the map, and how it turned out.

use super::change_pill::{self, ChangePill};
use super::choice_button::ChoiceButton;
use super::choice_screen::{ChoiceScreen, Exit};
use super::clock::Clock;
use super::{PhaseScreen, bars};
use crate::content::{Choice, EffectAction, MapEventId, Str, Verb, describe};
use crate::rules::{Aftermath, Item, Measure, Move, MovePreview, Phase, Run};
use crate::scenes::Cx;
use crate::scenes::common::card::{Face, named_gifts};
use crate::scenes::common::{notes, words};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Picture, Ui};

#[derive(Default)]
pub struct MapEventScreen {
    age: Clock,
}

impl PhaseScreen for MapEventScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        match &run.phase {
            &Phase::MapEvent(map_event) => {
                let choices = cx.content.events[map_event].choices.iter().enumerate();
                let choice_screen = ChoiceScreen {
                    ways: choices.map(|(index, choice)| way(cx, run, index, choice)).collect(),
                    exit: bars::may_walk_away(cx, run).then_some(Exit::Leave),
                    ..opening(cx, map_event)
                };
                let index = choice_screen.frame(ui, cx, run, &mut self.age)?;
                Some(if index < choice_screen.ways.len() {
                    Move::Choose(index)
                } else {
                    Move::Continue
                })
            }
            Phase::Aftermath(aftermath) => {
                let chosen = ending(cx, run, aftermath).frame(ui, cx, run, &mut self.age);
                if self.age.passed(0.0) {
                    let gift = (!aftermath.gifts.is_empty()).then_some(Sfx::Relic);
                    gift.into_iter()
                        .chain(change_pill::sound(&aftermath.ledger))
                        .for_each(|sound| ui.sound(sound));
                }
                chosen.map(|_| Move::Continue)
            }
            _ => None,
        }
    }
}

fn opening<'a>(cx: &Cx<'a>, id: MapEventId) -> ChoiceScreen<'a> {
    let map_event = &cx.content.events[id];
    let picture = Picture::find(&cx.content.pack_art, "events", cx.content.events.key(id));
    let text = describe::text(&map_event.desc, cx.lang());
    ChoiceScreen::new(picture.unwrap_or(Art::EventsStandIn.into()), cx.say(&map_event.name), text)
}

fn way(cx: &Cx, run: &Run, index: usize, choice: &Choice) -> ChoiceButton {
    let made = Move::Choose(index);
    let mut gifts = named_gifts(cx, &run.build, choice.actions());
    // A tale keeps its turns to itself; any other thread is part of the bargain.
    let plain = choice.threads().filter(|&id| cx.content.threads[id].tale.is_none());
    gifts.extend(plain.map(|id| notes::thread(cx, id)));
    ChoiceButton {
        icon: None,
        name: describe::literal(cx.say(&choice.name)),
        detail: describe::text(&choice.desc, cx.lang()),
        gifts,
        figures: figures(cx, run, &made, choice).unwrap_or_default(),
        barred: bars::why(cx, run, &made, choice.price),
    }
}

/// What a sure choice comes to, where its words cannot say: healing stops at full HP, and a toll takes what there is.
fn figures(cx: &Cx, run: &Run, made: &Move, choice: &Choice) -> Option<String> {
    let heals = |action: &EffectAction| matches!(action.verb, Verb::Heal | Verb::HealPercent);
    let Ok(MovePreview::Sure(ledger)) = cx.foresee(run, made) else { return None };
    let is_as_written = |action: &EffectAction| {
        let (value, lists) = (action.amount.value.at(1), |entry| ledger.0.contains(&entry));
        action.amount.per.is_none()
            && match action.verb {
                Verb::HealPercent => false,
                Verb::Heal => lists((Measure::Hp, value)),
                Verb::LoseHp => choice.is_trade() || lists((Measure::Hp, -value)),
                Verb::Gold => choice.is_trade() || lists((Measure::Gold, value)),
                // A trade that cannot deliver in full is barred.
                Verb::Damage
                | Verb::Wound
                | Verb::Defend
                | Verb::LoseDefense
                | Verb::Status(_)
                | Verb::Cure(_)
                | Verb::Count(_)
                | Verb::Reset(_)
                | Verb::Energy
                | Verb::WindUp
                | Verb::Summon(_)
                | Verb::Transform(_)
                | Verb::SwapRows
                | Verb::Place(_)
                | Verb::Imp(_)
                | Verb::Devour
                | Verb::Oil
                | Verb::Collect(_)
                | Verb::Shatter(_)
                | Verb::Convert(..)
                | Verb::Spark
                | Verb::Keep
                | Verb::Flip
                | Verb::Snuff
                | Verb::Banish
                | Verb::Talisman(_)
                | Verb::Quarters
                | Verb::Xp
                | Verb::Rerolls
                | Verb::Relic(_)
                | Verb::Card(_)
                | Verb::Pick
                | Verb::Chest
                | Verb::Alter(_)
                | Verb::Fight(_) => choice.is_trade(),
            }
    };
    if choice.actions().all(is_as_written) {
        return None;
    }
    let healed = ledger.0.iter().any(|&(of, change)| of == Measure::Hp && change > 0);
    Some(match change_pill::in_words(cx, &ledger) {
        _ if choice.actions().any(heals) && !healed => cx.text(Str::RunFullHealth).into(),
        words if words.is_empty() => cx.text(Str::RunNoChange).into(),
        words => cx.format(Str::RunAsThingsStand, &[("figures", &words)]),
    })
}

fn ending<'a>(cx: &Cx<'a>, run: &Run, aftermath: &Aftermath) -> ChoiceScreen<'a> {
    let choice = cx.content.events[aftermath.map_event].choices.get(usize::from(aftermath.choice));
    let outcome = choice.and_then(|choice| choice.outcomes.get(usize::from(aftermath.outcome)));
    let gifts = aftermath.gifts.iter().map(|&gift| match gift {
        Item::Card(card) => Face::card(cx, card, run.build.level(card)),
        gift => Face::offer(cx, run, gift),
    });
    let mut text = outcome.map(|it| describe::text(&it.desc, cx.lang())).unwrap_or_default();
    if let Some(id) = outcome.and_then(|outcome| outcome.thread) {
        let (kind, note) = (words::thread_kind(cx, id), notes::thread(cx, id));
        text += &format!("\n\n[{kind} · {}]\n{}", note.title, note.body);
    }
    ChoiceScreen {
        text,
        figures: ChangePill::all(cx, &aftermath.ledger),
        gifts: gifts.collect(),
        exit: Some(Exit::Continue),
        ..opening(cx, aftermath.map_event)
    }
}
