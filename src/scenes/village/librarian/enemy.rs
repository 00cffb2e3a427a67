//! An enemy's page in the codex: where it lives, its strength and its moves.

use crate::content::{ActId, Content, EnemyId, Id, Intent, Str, Tier};
use crate::rules::{IntentPart, Span};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::scenes::common::parts::{self, NOTE, heading};
use crate::scenes::common::signs::{self, Sign};
use crate::ui::{Art, Rect, Style, Ui, color, ease, vec2};

/// The enemy in the first act that it is met in, beside its rank, HP and first status.
pub fn portrait(ui: &mut Ui, cx: &Cx, rect: Rect, id: EnemyId) {
    let (content, kind) = (cx.content, &cx.content.enemies[id]);
    let met_in =
        content.encounters.iter().filter(|(_, group)| group.enemies().any(|met| met == id));
    let act = met_in.filter_map(|(_, group)| group.act).min().unwrap_or(ActId::new(0));
    parts::framed(ui, rect, |ui| {
        let feet = parts::stage(ui, content, act, rect) + vec2(rect.w * 0.14, 0.0);
        let (size, breath) = (rect.h * 0.92, 0.015 * ease::wave(ui.ambient, 1.6));
        ui.shadow(feet, size * 0.7);
        ui.figure(art::enemy(content, id, false), feet, size).squash(1.0 - breath, 1.0 + breath);
    });
    let mut facts = rect.inset(10.0).cut_left(92.0);
    let (rank, fill) = match kind.tier {
        Tier::Normal => (Str::VillageEnemy, color::BLUE),
        Tier::Elite => (Str::VillageElite, color::GREEN),
        Tier::Boss => (Str::VillageBoss, color::RED),
    };
    ui.tag(facts.cut_top(26.0), cx.text(rank), fill);
    let status = starting_statuses(content, id).next().map(|sign| (sign.art, sign.label));
    for (icon, figure) in
        [(Art::UiHeartFull.into(), kind.max_hp.to_string())].into_iter().chain(status)
    {
        facts.cut_top(5.0);
        ui.counter(facts.cut_top(32.0), icon, &figure, color::PAPER);
    }
}

fn starting_statuses(content: &Content, id: EnemyId) -> impl Iterator<Item = Sign> {
    content.enemies[id].statuses.iter().map(|&(status, amount)| {
        Sign::status(content, status, Span::exactly(amount), content.statuses[status].turns)
    })
}

pub fn details(ui: &mut Ui, cx: &Cx, area: &mut Rect, id: EnemyId) {
    let kind = &cx.content.enemies[id];
    if !kind.statuses.is_empty() {
        row(ui, cx, area, "", starting_statuses(cx.content, id));
    }
    let late = kind.phase_two.as_deref().unwrap_or_default();
    for (title, intents) in
        [(Str::VillageMoves, &kind.intents[..]), (Str::VillageRagingMoves, late)]
    {
        if !intents.is_empty() {
            heading(ui, area, cx.text(title), "");
            for (turn, intent) in (1..).zip(intents) {
                row(ui, cx, area, &format!("{turn}"), move_signs(cx.content, intent));
            }
            area.cut_top(4.0);
        }
    }
    ui.flow(area, cx.text(Str::VillageMovesNote), NOTE, 8.0);
}

fn move_signs(content: &Content, intent: &Intent) -> impl Iterator<Item = Sign> {
    intent.actions.iter().map(move |action| {
        let part = IntentPart::as_written(content, action);
        signs::action(content, part, Span::exactly(part.amount), intent.heavy)
    })
}

/// A line for each sign, beside a mark such as a move's number.
fn row(ui: &mut Ui, cx: &Cx, area: &mut Rect, mark: &str, signs: impl Iterator<Item = Sign>) {
    const INDENT: f32 = 64.0;
    let style = NOTE.color(color::PAPER).middle();
    let parts = signs.map(|sign| {
        let text = sign.note(cx).body;
        (sign.art, (ui.text_height(&text, area.w - INDENT - 6.0, style) + 4.0).max(32.0), text)
    });
    let parts: Vec<_> = parts.collect();
    let mut row = area.cut_top(parts.iter().map(|part| part.1).sum::<f32>() + 6.0);
    area.cut_top(4.0);
    ui.round(row, 8.0, color::VIOLET.alpha(0.2));
    ui.text(row.cut_left(28.0), mark, Style::new(16.0).color(color::GOLD));
    row.cut_top(3.0);
    row.cut_right(6.0);
    for (icon, height, text) in parts {
        let mut line = row.cut_top(height);
        ui.icon(icon, line.cut_left(INDENT - 28.0).at(0.4, 0.5), 28.0);
        ui.text(line, &text, style);
    }
}
