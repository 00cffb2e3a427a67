//! Showing what a card or relic remembers: its count, and the uses that it has left.

use crate::content::{
    CardId, Content, Memory, RelicId, SealId, Str, Text, describe, shown_counter, shown_limit,
};
use crate::rules::{CombatQuery, Source};
use crate::scenes::Cx;

/// What a card does at a level, or between two, as things stand in the run on screen.
pub fn card_text(cx: &Cx, id: CardId, from: u8, to: u8) -> String {
    let (card, source) = (&cx.content.cards[id], Source::Card(id));
    let memory = in_run(cx, source);
    let text = describe::remembering(card, from, to, memory.unwrap_or_default(), cx.lang());
    with_figures(cx, text, &card.desc, source, memory)
}

/// Likewise for this many of a relic.
pub fn relic_text(cx: &Cx, id: RelicId, copies: usize) -> String {
    let (relic, source) = (&cx.content.relics[id], Source::Relic(id));
    let memory = in_run(cx, source);
    let text = describe::relic(relic, copies, memory.unwrap_or_default(), cx.lang());
    with_figures(cx, text, &relic.template, source, memory)
}

pub fn seal_text(cx: &Cx, id: SealId) -> String {
    let (seal, source) = (&cx.content.seals[id], Source::Seal(id));
    let memory = in_run(cx, source);
    let text = describe::seal(seal, memory.unwrap_or_default(), cx.lang());
    with_figures(cx, text, &seal.template, source, memory)
}

/// The number for its icon: the uses left, or else its count.
pub fn badge(query: &CombatQuery, source: Source) -> Option<i32> {
    let (effects, memory) = (source.effects(query.content), query.memory(source));
    let uses = shown_limit(effects).map(|(_, limit)| i32::from(limit.uses) - memory.spent);
    uses.or(shown_counter(effects).map(|_| memory.count))
}

/// The same number, out of the most that it can be.
pub fn figure(query: &CombatQuery, source: Source) -> Option<String> {
    let memory = query.memory(source);
    uses(query.content, source, memory).or_else(|| count(query.content, source, memory))
}

/// A run that waits in the save is not the codex's concern.
fn in_run(cx: &Cx, source: Source) -> Option<Memory> {
    cx.run().filter(|_| cx.in_run()).map(|run| run.query(cx.content).memory(source))
}

fn uses(content: &Content, source: Source, memory: Memory) -> Option<String> {
    let (_, limit) = shown_limit(source.effects(content))?;
    Some(format!("{}/{}", i32::from(limit.uses) - memory.spent, limit.uses))
}

fn count(content: &Content, source: Source, Memory { count, .. }: Memory) -> Option<String> {
    let max = content.counters[shown_counter(source.effects(content))?].max;
    Some(max.map_or(count.to_string(), |max| format!("{count}/{max}")))
}

/// Adds the figures that have moved, where the text has no placeholder for them.
fn with_figures(
    cx: &Cx,
    mut text: String,
    template: &Text,
    source: Source,
    memory: Option<Memory>,
) -> String {
    let Some(memory) = memory else { return text };
    let figures: [(_, _, &[&str]); 2] = [
        (
            count(cx.content, source, memory).filter(|_| memory.count > 0),
            Str::MemoryCount,
            &["count", ".now"],
        ),
        (uses(cx.content, source, memory).filter(|_| memory.spent > 0), Str::MemoryUses, &["uses"]),
    ];
    for (figure, sentence, placeholders) in figures {
        if let Some(figure) =
            figure.filter(|_| !describe::mentions(template, cx.lang(), placeholders))
        {
            text += &format!(" {}", cx.format(sentence, &[("n", &figure)]));
        }
    }
    text
}
