//! Tooltip entries for pieces of content.

use super::{art, memory};
use crate::content::{
    CardId, Habit, ImpKind, Perk, PowerId, RelicId, SealId, Str, TalismanId, ThreadId, describe,
};
use crate::scenes::Cx;
use crate::ui::{Note, Picture};

/// A card at a level; level 0 is for cards that have none, such as the supply.
pub fn card(cx: &Cx, id: CardId, level: u8) -> Note {
    let card = &cx.content.cards[id];
    let mut title = describe::literal(cx.say(&card.name)).to_string();
    if level > 0 {
        title += &format!(" {}", cx.format(Str::CommonLevel, &[("level", &level)]));
    }
    Note::new(title, memory::card_text(cx, id, level.max(1), level.max(1)))
        .icon(art::card_icon(cx.content, id))
}

pub fn relic(cx: &Cx, id: RelicId) -> Note {
    let note = perk(cx, &cx.content.relics[id].perk, art::relic_icon(cx.content, id));
    Note { body: memory::relic_text(cx, id, 1), ..note }
}

/// A relic that is held this many times, with what they do together.
pub fn relics(cx: &Cx, id: RelicId, count: usize) -> Note {
    let one = relic(cx, id);
    let title = if count > 1 { format!("{} ×{count}", one.title) } else { one.title };
    Note { title, body: memory::relic_text(cx, id, count), ..one }
}

pub fn seal(cx: &Cx, id: SealId) -> Note {
    let note = perk(cx, &cx.content.seals[id].perk, art::seal(cx.content, id));
    Note { body: memory::seal_text(cx, id), ..note }
}

pub fn talisman(cx: &Cx, id: TalismanId) -> Note {
    let talisman = &cx.content.talismans[id];
    Note::new(describe::literal(cx.say(&talisman.name)), describe::text(&talisman.desc, cx.lang()))
        .icon(art::talisman(cx.content, id))
}

pub fn thread(cx: &Cx, id: ThreadId) -> Note {
    perk(cx, &cx.content.threads[id].perk, art::thread(cx.content, id))
}

pub fn perk(cx: &Cx, perk: &Perk, icon: Picture) -> Note {
    Note::new(describe::literal(cx.say(&perk.name)), describe::text(&perk.desc, cx.lang()))
        .icon(icon)
}

/// A class's power, for a lantern that holds this much oil.
pub fn power(cx: &Cx, id: PowerId, capacity: i32) -> Note {
    let power = &cx.content.powers[id];
    let cost = cx.format(Str::ExplainPower, &[("n", &capacity)]);
    let body = format!("{} {cost}", describe::text(&power.desc, cx.lang()));
    Note::new(describe::literal(cx.say(&power.name)), body).icon(art::power(cx.content, id))
}

/// An imp's own rule, and what it strikes for.
pub fn imp_text(cx: &Cx, kind: &ImpKind, strike: i32) -> String {
    let rule = describe::text(&kind.desc, cx.lang());
    let climbs = kind.habit == Some(Habit::Climb);
    let sentence = if climbs { Str::ExplainImpClimbs } else { Str::ExplainImpMelts };
    match strike {
        0 => rule,
        _ => format!("{rule} {}", cx.format(sentence, &[("n", &strike)])),
    }
}
