//! The name and the icon of whatever owns an effect or has a say in a hit.

use super::{art, words};
use crate::content::{Perk, Str, describe};
use crate::rules::{Source, Term};
use crate::scenes::Cx;
use crate::ui::{Art, Picture};

/// Cards and enemies are no perks, and so have none.
pub fn perk<'a>(cx: &Cx<'a>, source: Source) -> Option<&'a Perk> {
    let content = cx.content;
    Some(match source {
        Source::Seal(id) => &content.seals[id].perk,
        Source::Relic(id) => &content.relics[id].perk,
        Source::Class(id) => &content.classes[id].perk,
        Source::Trait(id) => &content.traits[id].perk,
        Source::Equipment(id) => &content.equipment[id].perk,
        Source::Act(id) => &content.acts[id].perk,
        Source::Environment(id) => &content.environments[id],
        Source::Twist(id) => &content.twists[id],
        Source::Thread(id) => &content.threads[id].perk,
        Source::Hard => &content.modes.hard,
        Source::Ascension(index) => content.modes.ascension.get(usize::from(index))?,
        Source::Endless => &content.modes.endless,
        Source::Card(_) | Source::Enemy(..) => return None,
    })
}

pub fn name(cx: &Cx, source: Source) -> String {
    describe::literal(match source {
        Source::Card(id) => cx.say(&cx.content.cards[id].name),
        Source::Enemy(id, _) => cx.say(&cx.content.enemies[id].name),
        _ => perk(cx, source).map_or("", |perk| cx.say(&perk.name)),
    })
}

pub fn icon(cx: &Cx, source: Source) -> Picture {
    let content = cx.content;
    match source {
        Source::Card(id) => art::card_icon(content, id),
        Source::Seal(id) => art::seal(content, id),
        Source::Relic(id) => art::relic_icon(content, id),
        Source::Class(id) => art::hero(content, id),
        Source::Trait(id) => art::icon(content, content.traits.key(id)),
        Source::Equipment(id) => art::icon(content, content.equipment.key(id)),
        Source::Environment(id) => art::icon(content, content.environments.key(id)),
        Source::Thread(id) => art::thread(content, id),
        Source::Enemy(id, _) => art::enemy(content, id, false),
        Source::Act(_) => Art::UiLantern.into(),
        Source::Twist(_) => Art::UiCalendar.into(),
        Source::Hard => Art::UiSkull.into(),
        Source::Ascension(_) | Source::Endless => Art::UiPeak.into(),
    }
}

pub fn term(cx: &Cx, term: Term) -> (Picture, String) {
    match term {
        Term::Blocks(id) => (icon(cx, Source::Card(id)), name(cx, Source::Card(id))),
        Term::ChainBonus => (Art::UiFlame.into(), cx.text(Str::LogChainBonus).into()),
        Term::Boost => (Art::UiStatusBoost.into(), cx.text(Str::LogBoost).into()),
        Term::Source(source) => (icon(cx, source), name(cx, source)),
        Term::Status(id) => {
            let name = describe::literal(cx.say(&cx.content.statuses[id].name));
            (art::status_icon(cx.content, id), name)
        }
    }
}

/// What a term added, as `+1,200` or `-35`.
pub fn added(before: i32, after: i32) -> String {
    format!("{}{}", if after < before { '-' } else { '+' }, words::grouped((after - before).abs()))
}
