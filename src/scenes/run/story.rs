//! An event on the map, and how it turned out.

use super::Screen;
use super::card::Face;
use super::clock::Clock;
use super::news::News;
use super::tale::{Tale, Way};
use crate::content::{StoryId, Str, describe};
use crate::rules::{Aftermath, Item, Move, Phase, Refusal, Run};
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
                let tale = Tale { ways: ways(cx, run, story), ..opening(cx, story) };
                tale.frame(ui, cx, run, &mut self.age).map(Move::Choose)
            }
            Phase::Aftermath(aftermath) => {
                let news = News::of(cx);
                let chosen = ending(cx, run, aftermath, &news).frame(ui, cx, run, &mut self.age);
                if self.age.passed(0.0) {
                    let gift = (!aftermath.gifts.is_empty()).then_some(Sfx::Relic);
                    gift.into_iter().chain(news.sound).for_each(|sound| ui.sound(sound));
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
    Tale {
        picture: picture.unwrap_or(Art::EventsStandIn.into()),
        title: cx.say(&story.name),
        text: describe::text(&story.desc, cx.lang()),
        gifts: Vec::new(),
        ways: Vec::new(),
        onward: None,
    }
}

fn ways(cx: &Cx, run: &Run, story: StoryId) -> Vec<Way> {
    let choices = cx.content.events[story].choices.iter().enumerate();
    let ways = choices.map(|(index, choice)| Way {
        icon: None,
        name: describe::literal(cx.say(&choice.name)),
        detail: describe::text(&choice.desc, cx.lang()),
        barred: run.check(cx.content, &Move::Choose(index)).err().map(|refusal| {
            let text = if refusal == Refusal::NoGold { Str::RunNeedGold } else { Str::RunNotOpen };
            cx.format(text, &[("amount", &(choice.price - run.field.hero.gold))])
        }),
    });
    ways.collect()
}

fn ending<'a>(cx: &Cx<'a>, run: &Run, aftermath: &Aftermath, news: &News) -> Tale<'a> {
    let choice = cx.content.events[aftermath.story].choices.get(usize::from(aftermath.choice));
    let outcome = choice.and_then(|choice| choice.outcomes.get(usize::from(aftermath.outcome)));
    let gifts = aftermath.gifts.iter().map(|&gift| match gift {
        Item::Card(card) => Face::card(cx, card, run.build.level(card)),
        gift => Face::offer(cx, &run.build, gift),
    });
    let told = outcome.map(|outcome| describe::text(&outcome.desc, cx.lang())).unwrap_or_default();
    Tale {
        text: format!("{told}\n{}", news.summary()).trim_end().into(),
        gifts: gifts.collect(),
        onward: Some(cx.text(Str::CommonContinue)),
        ..opening(cx, aftermath.story)
    }
}
