//! An enemy's page in the codex: where it lives, its strength and its moves.

use crate::content::{
    ActId, Content, Count, EffectKind, EnemyId, EnemyKind, Id, ImpId, Intent, Mechanic, Pattern,
    Per, Str, Tier, Verb,
};
use crate::rules::{Cell, Cells, IntentPart, Span};
use crate::scenes::Cx;
use crate::scenes::common::abbreviated;
use crate::scenes::common::parts::{self, Badge, Entry, NOTE, heading};
use crate::scenes::common::signs::{self, Sign};
use crate::scenes::common::{art, notes};
use crate::ui::{Art, Figure, Note, Rect, Style, Ui, color, vec2};

/// The width that a move leaves for the shape of its omens.
const SHAPE: f32 = 62.0;

/// The enemy in the first act that it is met in, beside its rank, HP and first status.
pub fn portrait(ui: &mut Ui, cx: &Cx, rect: Rect, id: EnemyId) {
    let (content, kind) = (cx.content, &cx.content.enemies[id]);
    let met_in =
        content.encounters.iter().filter(|(_, group)| group.enemies().any(|met| met == id));
    let act = met_in.filter_map(|(_, group)| group.act).min().unwrap_or(ActId::new(0));
    parts::framed(ui, rect, |ui| {
        let feet = parts::stage(ui, content, act, rect) + vec2(rect.w * 0.14, 0.0);
        let size = rect.h * 0.92;
        ui.shadow(feet, size * 0.7);
        Figure::idle(ui, art::enemy(content, id, false), -1.0, 0.0).draw(ui, feet, size);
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
        [(Art::UiHeartFull.into(), abbreviated(&kind.max_hp.to_string()))].into_iter().chain(status)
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
    let (kind, mechanics) = (&cx.content.enemies[id], cx.content.rules.mechanics);
    if !kind.statuses.is_empty() {
        row(ui, area, "", starting_statuses(cx.content, id).map(|sign| sign.note(cx)), None);
    }
    let late = kind.phase_two.as_deref().unwrap_or_default();
    let shape = |intent: &Intent| intent.omen.filter(|_| mechanics.has(Mechanic::Omens));
    for (title, intents) in
        [(Str::VillageMoves, &kind.intents[..]), (Str::VillageRagingMoves, late)]
    {
        if !intents.is_empty() {
            heading(ui, area, cx.text(title), "");
            for (turn, intent) in (1..).zip(intents) {
                row(ui, area, &format!("{turn}"), move_notes(cx, intent), shape(intent));
            }
            area.cut_top(4.0);
        }
    }
    if kind.intents.iter().chain(late).any(|intent| shape(intent).is_some()) {
        ui.flow(area, cx.text(Str::VillageOmensNote), NOTE, 8.0);
    }
    let imps = Vec::from_iter(imps(kind).into_iter().map(|imp| imp_entry(cx, kind, imp)));
    if mechanics.has(Mechanic::Imps) && !imps.is_empty() {
        heading(ui, area, cx.text(Str::VillageImps), "");
        parts::entries(ui, area, &imps);
    }
    ui.flow(area, cx.text(Str::VillageMovesNote), NOTE, 8.0);
}

/// The kinds that it calls, by its moves or by its effects.
fn imps(kind: &EnemyKind) -> Vec<ImpId> {
    let moves = kind.intents.iter().chain(kind.phase_two.iter().flatten());
    let triggered = kind.effects.iter().filter_map(|effect| match &effect.kind {
        EffectKind::Triggered { action, .. } => Some(action),
        EffectKind::Modifier { .. } => None,
    });
    let mut imps = Vec::new();
    for action in triggered.chain(moves.flat_map(|intent| &intent.actions)) {
        if let Verb::Imp(imp) = action.verb
            && !imps.contains(&imp)
        {
            imps.push(imp);
        }
    }
    imps
}

/// Its badge is the number that it wears.
fn imp_entry(cx: &Cx, master: &EnemyKind, id: ImpId) -> Entry {
    let imp = &cx.content.imps[id];
    let text =
        notes::imp_text(cx, imp, master.first_attack().saturating_mul(imp.strike_percent) / 100);
    let number = match imp.body[..] {
        [tail, .., head] => format!("{tail}~{head}"),
        _ => imp.number.to_string(),
    };
    let badge = Some(Badge(Some(Art::UiFlame), number, color::DUSK));
    Entry { badge, ..Entry::new(art::imp(cx.content, id), cx.say(&imp.name), text) }
}

fn move_notes<'a>(cx: &'a Cx, intent: &'a Intent) -> impl Iterator<Item = Note> + 'a {
    intent.actions.iter().map(move |action| {
        let part = IntentPart::as_written(cx.content, action);
        let mut note =
            signs::action(cx.content, part, Span::exactly(part.amount), intent.heavy).note(cx);
        if action.amount.per == Some(Per::Count(Count::Imp)) {
            note.body += &format!(" {}", cx.text(Str::VillageForEachImp));
        }
        note
    })
}

/// A line for each note, between a mark such as a move's number and the shape of its omens.
fn row(
    ui: &mut Ui,
    area: &mut Rect,
    mark: &str,
    notes: impl Iterator<Item = Note>,
    shape: Option<Pattern>,
) {
    const INDENT: f32 = 64.0;
    let style = NOTE.color(color::PAPER).middle();
    let margin = if shape.is_some() { SHAPE } else { 6.0 };
    let width = area.w - INDENT - margin;
    let lines =
        notes.map(|note| ((ui.text_height(&note.body, width, style) + 4.0).max(32.0), note));
    let lines: Vec<_> = lines.collect();
    let text_height = lines.iter().map(|line| line.0).sum::<f32>();
    let shape_height = shape.map_or(0.0, |shape| pitch(shape) * f32::from(shape.height) + 4.0);
    let mut row = area.cut_top(text_height.max(shape_height) + 6.0);
    area.cut_top(4.0);
    ui.round(row, 8.0, color::VIOLET.alpha(0.2));
    ui.text(row.cut_left(28.0), mark, Style::new(16.0).color(color::GOLD));
    let beside = row.cut_right(margin);
    shape.into_iter().for_each(|shape| draw_shape(ui, shape, beside));
    row = row.centered(row.w, text_height);
    for (height, note) in lines {
        let mut line = row.cut_top(height);
        let place = line.cut_left(INDENT - 28.0).at(0.4, 0.5);
        note.icon.into_iter().for_each(|icon| _ = ui.icon(icon, place, 28.0));
        ui.text(line, &note.body, style);
    }
}

fn pitch(shape: Pattern) -> f32 {
    ((SHAPE - 10.0) / f32::from(shape.width.max(shape.height))).min(12.0)
}

fn draw_shape(ui: &mut Ui, shape: Pattern, room: Rect) {
    let (size, marks) =
        (vec2(shape.width.into(), shape.height.into()), Cells::of_pattern(shape, 0, 0));
    let grid = room.centered(pitch(shape) * size.x, pitch(shape) * size.y);
    ui.round(grid.inset(-2.0), 3.0, color::PLATE.alpha(0.8));
    for (row, line) in (0..).zip(grid.rows(shape.height.into(), 0.0)) {
        for (col, place) in (0..).zip(line.columns(shape.width.into(), 0.0)) {
            match Cell::at(col, row).is_some_and(|cell| marks.has(cell)) {
                true => ui.round(place.inset(0.7), 2.0, color::HURT),
                false => ui.round(place.inset(1.5), 2.0, color::VIOLET.alpha(0.35)),
            };
        }
    }
}
