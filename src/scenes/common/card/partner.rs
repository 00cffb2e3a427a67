//! What a card says about its awakening.

use super::AWAKENING_LESSON;
use crate::content::{CardId, CardRole, MAX_LEVEL, Str};
use crate::rules::{Build, awakens_from};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::ui::Picture;

/// The line about awakening at a card's foot.
#[derive(Clone, Debug, PartialEq)]
pub struct Partner {
    pub icon: Picture,
    pub text: String,
    /// Whether the other half of the pair is in the build.
    pub held: bool,
    /// Whether the awakening is near enough to call attention to.
    pub hinted: bool,
}

/// The other half of a card's awakening, and how near this build is to it.
pub fn partner(cx: &Cx, build: &Build, id: CardId) -> Option<Partner> {
    let awakened = cx.content.cards[id].role == CardRole::Awakening;
    line(cx, build, id).filter(|line| line.hinted || awakened || cx.has_learnt(AWAKENING_LESSON))
}

fn line(cx: &Cx, build: &Build, id: CardId) -> Option<Partner> {
    let cards = &cx.content.cards;
    let line = |text: Str, other: CardId, hinted: bool| Partner {
        icon: art::card_icon(cx.content, other),
        text: cx.format(text, &[("card", &cx.say(&cards[other].name))]),
        held: build.slot(other).is_some(),
        hinted,
    };
    if let Some(base) = awakens_from(cx.content, id) {
        return Some(Partner { held: false, ..line(Str::RunAwokeFrom, base, false) });
    }
    let finder = cx.run().filter(|_| cx.in_run()).map(|run| run.finder(cx.content));
    let in_reach =
        |card: CardId| build.slot(card).is_some() || finder.is_none_or(|run| run.ever_finds(card));
    let ways = cards[id].awakens.iter().filter(|to| in_reach(to.partner));
    if let Some(awakens) = ways.clone().min_by_key(|to| build.slot(to.partner).is_none()) {
        let text = match (MAX_LEVEL - build.level(id), build.slot(awakens.partner).is_some()) {
            (0, true) => Str::RunReady,
            (1, true) => Str::RunAwakensNextLevel,
            (0 | 1, false) => Str::RunNeedsPartner,
            _ => Str::RunPartner,
        };
        let mut line = line(text, awakens.partner, text != Str::RunPartner);
        if !line.held {
            let names = Vec::from_iter(ways.map(|to| cx.say(&cards[to.partner].name))).join(" / ");
            line.text = cx.format(text, &[("card", &names)]);
        }
        return Some(line);
    }
    let pairs = |active: &CardId| cards[*active].awakens.iter().any(|to| to.partner == id);
    let active = cards
        .ids()
        .filter(pairs)
        .filter(|&active| in_reach(active))
        .max_by_key(|&active| build.level(active))?;
    Some(match build.slot(active) {
        Some(slot) if slot.is_awakened() => line(Str::RunPartnerOf, slot.card, false),
        slot => {
            line(Str::RunAwakensCard, active, slot.is_some_and(|slot| slot.level + 1 >= MAX_LEVEL))
        }
    })
}
