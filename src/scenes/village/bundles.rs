//! Unlocks as the result card, the Guide and the codex tell of them: what is in one, and what is left to do.

use crate::content::{Bundle, BundleId, Id, Str, Unlock, describe};
use crate::scenes::Cx;
use crate::scenes::common::parts::{GAP, NOTE, grid};
use crate::scenes::common::{notes, words};
use crate::ui::{Art, Color, Note, Rect, Style, Ui, color, ease};

const PAD: f32 = 8.0;
const TILE: f32 = 46.0;
const BAR: f32 = 12.0;

/// The bundle that more play alone will bring, or else the first that waits for a deed.
pub fn next(cx: &Cx) -> Option<BundleId> {
    let needs_deed = |&id: &BundleId| {
        let needs = cx.content.unlocks[id].needs;
        needs.challenge.is_some() || needs.wins > 0
    };
    cx.profile().locked_bundles(cx.content).into_iter().min_by_key(needs_deed)
}

/// A line for each thing that the profile has still to do.
pub fn still_to_do(cx: &Cx, Unlock { score, runs, wins, challenge }: Unlock) -> Vec<String> {
    let (profile, challenges) = (cx.profile(), &cx.content.challenges);
    let points = Some(score - profile.score).filter(|&left| left > 0);
    let points =
        points.map(|left| cx.format(Str::CareerToScore, &[("score", &words::grouped(left))]));
    let counts = [(Str::FindingRuns, runs - profile.runs), (Str::FindingWins, wins - profile.wins)];
    let counts = counts.into_iter().filter(|&(_, left)| left > 0);
    let counts = counts.map(|(text, left)| cx.format(text, &[("count", &left)]));
    let challenge =
        challenge.filter(|&id| !profile.challenges.contains(challenges.key(id))).map(|id| {
            let name = describe::literal(cx.say(&challenges[id].name));
            let line = cx.format(Str::FindingChallenge, &[("challenge", &name)]);
            format!("{line}. {}", describe::text(&challenges[id].desc, cx.lang()))
        });
    points.into_iter().chain(counts).chain(challenge).collect()
}

/// Cuts a bundle's card off `area`. The open entries of bundle N are the targets `unlock-N-0` onward.
pub fn card(ui: &mut Ui, cx: &Cx, area: &mut Rect, id: BundleId) {
    let bundle = &cx.content.unlocks[id];
    let entries = members(cx, bundle);
    let is_open = !entries.iter().any(|&(is_locked, _)| is_locked);
    let text = match is_open {
        true => Vec::from_iter(entries.iter().map(|(_, note)| note.title.as_str())).join(" · "),
        false => still_to_do(cx, bundle.needs).join("\n"),
    };
    let (style, share) = (NOTE.color(color::PAPER), progress(cx, bundle).filter(|_| !is_open));

    let mut inner = area.inset(PAD);
    let mut title = inner.cut_top(26.0 * ui.text_scale);
    let tiles = grid(&mut inner, entries.len(), TILE, TILE);
    let bar = share.map(|share| (inner.cut_top(BAR + 4.0).pad(0.0, 2.0).shift(0.0, -2.0), share));
    let lines = inner.cut_top(ui.text_height(&text, inner.w, style));
    let rect = area.cut_top(inner.y + PAD - area.y);
    area.cut_top(GAP);

    let edge = if is_open { color::GOLD } else { color::VIOLET.alpha(0.6) };
    ui.round(rect, 10.0, edge.alpha(0.16)).fade_right(color::PLATE.alpha(0.6));
    ui.stroke(rect, 10.0, 1.5, edge);
    let sign = if is_open { Art::UiChestOpen } else { Art::UiLock };
    ui.icon(sign, title.cut_left(30.0).at(0.4, 0.42), 24.0);
    let ink = if is_open { color::GOLD } else { color::PAPER };
    let named = describe::literal(cx.say(&bundle.name));
    ui.text(title.shift(0.0, -2.0), &named, Style::new(17.0).color(ink).left());
    if let Some((bar, share)) = bar {
        ui.bar(bar, share * ease::span(ui.age * ui.motion.speed, 0.1, 0.6), color::GOLD);
    }
    ui.text(lines, &text, style);
    let stem = format!("unlock-{}", id.index());
    for (index, (entry, rect)) in entries.into_iter().zip(tiles).enumerate() {
        tile(ui, entry, rect, (&stem, index));
    }
}

/// How far the profile's score has come from the bundle before to this one.
fn progress(cx: &Cx, bundle: &Bundle) -> Option<f32> {
    let (goal, score) = (bundle.needs.score, cx.profile().score);
    let marks = cx.content.unlocks.iter().map(|(_, other)| other.needs.score);
    let from = marks.filter(|&mark| mark < goal).max().unwrap_or(0);
    (from..goal).contains(&score).then(|| (score - from) as f32 / (goal - from) as f32)
}

/// Each of a bundle's cards and relics: whether it is locked, and its picture, name and text.
fn members(cx: &Cx, bundle: &Bundle) -> Vec<(bool, Note)> {
    let is_locked = |entry| cx.profile().is_locked(cx.content, entry);
    let cards = bundle.cards.iter().map(|&id| (is_locked(id.into()), notes::card(cx, id, 0)));
    let relics = bundle.relics.iter().map(|&id| (is_locked(id.into()), notes::relic(cx, id)));
    cards.chain(relics).collect()
}

fn tile(ui: &mut Ui, (is_locked, note): (bool, Note), rect: Rect, id: (&str, usize)) {
    let (icon, size) = (note.icon.unwrap_or(Art::IconsStandIn.into()), 38.0);
    ui.round(rect, 8.0, Color::hex(0x3A3274)).fade_down(Color::hex(0x55338A));
    if is_locked {
        ui.icon(icon, rect.center(), size).silhouette(color::PLATE);
        return;
    }
    ui.glow(Rect::square(rect.center(), size * 1.3), color::LANTERN.alpha(0.5));
    ui.icon(icon, rect.center(), size);
    let response = ui.target(id, rect);
    if response.explain || response.held {
        ui.tooltip(rect, &[note]);
    }
}
