//! An event on the map, and how it turned out.

use super::card::{Face, named_gifts};
use super::clock::Clock;
use super::figure::{self, Figure};
use super::tale::{Exit, Tale};
use super::way::Way;
use super::{Screen, bars};
use crate::content::{Action, Choice, Deed, StoryId, Str, describe};
use crate::rules::{Aftermath, Item, Measure, Move, Phase, Run};
use crate::scenes::Cx;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Picture, Ui};

#[derive(Default)]
pub struct StoryScreen {
    age: Clock,
}

impl Screen for StoryScreen {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx, run: &Run) -> Option<Move> {
        match &run.phase {
            &Phase::Story(story) => {
                let choices = cx.content.events[story].choices.iter().enumerate();
                let tale = Tale {
                    ways: choices.map(|(index, choice)| way(cx, run, index, choice)).collect(),
                    exit: bars::may_walk_away(cx, run).then_some(Exit::Leave),
                    ..opening(cx, story)
                };
                let index = tale.frame(ui, cx, run, &mut self.age)?;
                Some(if index < tale.ways.len() { Move::Choose(index) } else { Move::Continue })
            }
            Phase::Aftermath(aftermath) => {
                let chosen = ending(cx, run, aftermath).frame(ui, cx, run, &mut self.age);
                if self.age.passed(0.0) {
                    let gift = (!aftermath.gifts.is_empty()).then_some(Sfx::Relic);
                    gift.into_iter()
                        .chain(figure::sound(&aftermath.ledger))
                        .for_each(|sound| ui.sound(sound));
                }
                chosen.map(|_| Move::Continue)
            }
            _ => None,
        }
    }
}

fn opening<'a>(cx: &Cx<'a>, id: StoryId) -> Tale<'a> {
    let story = &cx.content.events[id];
    let picture = Picture::find(cx.content, "events", cx.content.events.key(id));
    let text = describe::text(&story.desc, cx.lang());
    Tale::new(picture.unwrap_or(Art::EventsStandIn.into()), cx.say(&story.name), text)
}

fn way(cx: &Cx, run: &Run, index: usize, choice: &Choice) -> Way {
    let made = Move::Choose(index);
    Way {
        icon: None,
        name: describe::literal(cx.say(&choice.name)),
        detail: describe::text(&choice.desc, cx.lang()),
        gifts: named_gifts(cx, &run.build, choice.deeds()),
        figures: figures(cx, run, &made, choice).unwrap_or_default(),
        barred: bars::why(cx, run, &made, choice.price),
    }
}

/// What a sure choice comes to, where its words cannot say: healing stops at full HP, and a toll takes what there is.
fn figures(cx: &Cx, run: &Run, made: &Move, choice: &Choice) -> Option<String> {
    let heals = |deed: &Deed| matches!(deed.action, Action::Heal | Action::HealPercent);
    let ledger = run.foresee(cx.content, made)?;
    let is_as_written = |deed: &Deed| {
        let (value, lists) = (deed.amount.value.at(1), |entry| ledger.0.contains(&entry));
        deed.amount.per.is_none()
            && match deed.action {
                Action::HealPercent => false,
                Action::Heal => lists((Measure::Hp, value)),
                _ if choice.is_trade() => true,
                Action::LoseHp => lists((Measure::Hp, -value)),
                Action::Gold => lists((Measure::Gold, value)),
                _ => false,
            }
    };
    if choice.deeds().all(is_as_written) {
        return None;
    }
    let healed = ledger.0.iter().any(|&(of, change)| of == Measure::Hp && change > 0);
    Some(match figure::in_words(cx, &ledger) {
        _ if choice.deeds().any(heals) && !healed => cx.text(Str::RunFullHealth).into(),
        words if words.is_empty() => cx.text(Str::RunNoChange).into(),
        words => cx.format(Str::RunAsThingsStand, &[("figures", &words)]),
    })
}

fn ending<'a>(cx: &Cx<'a>, run: &Run, aftermath: &Aftermath) -> Tale<'a> {
    let choice = cx.content.events[aftermath.story].choices.get(usize::from(aftermath.choice));
    let outcome = choice.and_then(|choice| choice.outcomes.get(usize::from(aftermath.outcome)));
    let gifts = aftermath.gifts.iter().map(|&gift| match gift {
        Item::Card(card) => Face::card(cx, card, run.build.level(card)),
        gift => Face::offer(cx, run, gift),
    });
    Tale {
        text: outcome.map(|outcome| describe::text(&outcome.desc, cx.lang())).unwrap_or_default(),
        figures: Figure::all(cx, &aftermath.ledger),
        gifts: gifts.collect(),
        exit: Some(Exit::Continue),
        ..opening(cx, aftermath.story)
    }
}
