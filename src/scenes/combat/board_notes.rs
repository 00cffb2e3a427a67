//! What an explanation says of omens, imps, the wax and the lantern.

use super::view::CombatView;
use crate::content::{Mechanic, Str, Verb, describe};
use crate::rules::{Cell, Imp, SIDE, Span};
use crate::scenes::Cx;
use crate::scenes::common::{art, notes, signs};
use crate::ui::{Art, Note};

fn name_of(cx: &Cx, view: &CombatView, enemy: usize) -> String {
    describe::literal(cx.say(&cx.content.enemies[view.fight.enemies[enemy].kind].name))
}

/// Whose omen lies on this cell, what it carries, and how many are left.
pub fn omen(cx: &Cx, view: &CombatView, cell: Cell) -> Vec<Note> {
    let fight = &view.fight;
    let Some(index) = fight.living().find(|&index| fight.enemies[index].omens.left.has(cell))
    else {
        return Vec::new();
    };
    let (enemy, query) = (&fight.enemies[index], view.query(cx.content));
    let share = query.omen_share(index).map_or(0, |part| part.amount);
    let parts = query.intent(index).enumerate().filter_map(|(nth, part)| {
        let heavy = enemy.next_move(cx.content).heavy;
        let sign = signs::action(cx.content, part, Span::exactly(part.amount), heavy);
        let told = sign.note(cx).body;
        let values = [("move", &told as _), ("n", &share as _)];
        let is_on_omens = matches!(part.verb, Verb::Imp(_) | Verb::Place(_) | Verb::Devour);
        let is_counted = !sign.label.is_empty();
        let shrinks = nth == 0 && is_counted && share > 0;
        match is_on_omens && is_counted {
            true if part.amount == 0 => None,
            true => Some(cx.format(Str::ExplainOmenLands, &values)),
            false if shrinks => Some(cx.format(Str::ExplainOmenShare, &values)),
            false => (nth == 0 || is_on_omens).then_some(told),
        }
    });
    let title = cx.format(Str::ExplainOmen, &[("name", &name_of(cx, view, index))]);
    let counts = [("n", &enemy.omens.left.len() as _), ("all", &enemy.omens.cast as _)];
    vec![
        Note::new(title, Vec::from_iter(parts).join(" ")).icon(art::sigil(enemy.place)),
        Note::new("", cx.format(Str::ExplainOmenLeft, &counts)).icon(Art::UiStagger),
    ]
}

pub fn imp(cx: &Cx, view: &CombatView, imp: Imp) -> Vec<Note> {
    let (kind, master) = (&cx.content.imps[imp.kind], usize::from(imp.master));
    let rule = notes::imp_text(cx, kind, view.query(cx.content).imp_strike(imp));
    vec![
        Note::new(describe::literal(cx.say(&kind.name)), rule).icon(art::imp(cx.content, imp.kind)),
        Note::new("", cx.format(Str::ExplainImpNumber, &[("n", &imp.number)])).icon(Art::UiFlame),
        Note::new("", cx.format(Str::ExplainImpMaster, &[("name", &name_of(cx, view, master))]))
            .icon(art::sigil(view.fight.enemies[master].place)),
    ]
}

/// For a cell of the bottom row, where there is a candle.
pub fn wax(cx: &Cx, view: &CombatView, cell: Cell) -> Option<Note> {
    (cell.row() + 1 == i32::from(SIDE) && view.fight.mechanics.has(Mechanic::Candle)).then(|| {
        let burns = view.query(cx.content).candle_burns();
        let text = if burns { Str::ExplainWax } else { Str::ExplainWaxFrozen };
        Note::new("", cx.text(text)).icon(Art::UiCandle)
    })
}

pub fn lantern(cx: &Cx, view: &CombatView) -> Vec<Note> {
    let Some(lantern) = view.query(cx.content).lantern() else { return Vec::new() };
    let oil = cx.format(Str::ExplainOil, &[("n", &lantern.oil), ("full", &lantern.capacity)]);
    vec![notes::power(cx, lantern.power, lantern.capacity), Note::new("", oil).icon(Art::BoardOil)]
}
