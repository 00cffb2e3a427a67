//! A card's page in the codex: its levels and its awakening.

use super::leaf;
use super::subject::Subject;
use crate::content::{CardId, CardRole, MAX_LEVEL, Str, describe};
use crate::rules::awakens_from;
use crate::scenes::Cx;
use crate::scenes::common::draw_card_block;
use crate::scenes::village::parts::{NOTE, heading};
use crate::ui::{Art, Rect, Style, Ui, color};

/// What the card does when it is first held.
pub fn at_first(cx: &Cx, id: CardId) -> String {
    let card = &cx.content.cards[id];
    describe::card(card, if card.role == CardRole::Awakening { MAX_LEVEL } else { 1 }, cx.lang())
}

/// Its block and cost.
pub fn facts(ui: &mut Ui, cx: &Cx, mut row: Rect, id: CardId) {
    let card = &cx.content.cards[id];
    draw_card_block(ui, cx.content, id, row.cut_left(46.0).center(), 44.0);
    if card.is_block() {
        let cost = cx.format(Str::VillageCost, &[("cost", &card.cost)]);
        ui.text(row.pad(8.0, 0.0), &cost, Style::body().middle());
    }
}

pub fn details(ui: &mut Ui, cx: &Cx, area: &mut Rect, id: CardId) {
    let (content, card) = (cx.content, &cx.content.cards[id]);
    let known = Subject::Card(id).is_known(cx);
    let base = match card.role {
        CardRole::Active if known => Some(id),
        CardRole::Passive if known => content
            .cards
            .ids()
            .find(|&base| content.cards[base].awakens.is_some_and(|to| to.partner == id)),
        _ => awakens_from(content, id),
    };
    if let Some((base, awakens)) = base.and_then(|base| Some((base, content.cards[base].awakens?)))
    {
        heading(ui, area, cx.text(Str::VillageRecipe), "");
        recipe(ui, cx, area, [base, awakens.partner, awakens.into]);
    }
    if known && matches!(card.role, CardRole::Active | CardRole::Passive) {
        heading(ui, area, cx.text(Str::VillageLevels), "");
        (1..=MAX_LEVEL).for_each(|level| level_row(ui, cx, area, id, level));
    }
}

fn level_row(ui: &mut Ui, cx: &Cx, area: &mut Rect, id: CardId, level: u8) {
    let text = describe::card(&cx.content.cards[id], level, cx.lang());
    let style = NOTE.color(color::PAPER).middle();
    let mut row = area.cut_top(ui.text_height(&text, area.w - 60.0, style) + 10.0);
    area.cut_top(if level == MAX_LEVEL { 8.0 } else { 3.0 });
    ui.round(row, 8.0, color::VIOLET.alpha(0.1 + 0.04 * f32::from(level)));
    let label = cx.format(Str::CommonLevel, &[("level", &level)]);
    ui.text(row.cut_left(48.0).pad(4.0, 0.0), &label, Style::new(15.0).color(color::GOLD));
    ui.text(row.pad(6.0, 0.0), &text, style);
}

/// The active, its partner and what they make, with silhouettes for those not met.
fn recipe(ui: &mut Ui, cx: &Cx, area: &mut Rect, cards: [CardId; 3]) {
    let row = area.cut_top(104.0);
    ui.round(row, 10.0, color::PLATE.alpha(0.6));
    for (index, (card, mut cell)) in
        cards.into_iter().zip(row.pad(2.0, 3.0).columns(3, 0.0)).enumerate()
    {
        let (subject, seat) = (Subject::Card(card), cell.cut_top(58.0));
        if subject.is_known(cx) {
            draw_card_block(ui, cx.content, card, seat.center(), 48.0);
        } else {
            ui.icon(subject.icon(cx.content), seat.center(), 48.0).silhouette(color::VIOLET);
        }
        ui.text(cell.pad(2.0, 0.0), &leaf::name(cx, subject), Style::new(14.0).wrap().top());
        if let Some(sign) = [Art::ChromePlus, Art::ChromeArrow].get(index) {
            ui.icon(*sign, seat.at(1.0, 0.5), 22.0).tint(color::GOLD);
        }
    }
    area.cut_top(4.0);
    ui.flow(area, &cx.format(Str::VillageRecipeNote, &[("level", &MAX_LEVEL)]), NOTE, 8.0);
}
