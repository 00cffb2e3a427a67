//! A card's page in the codex: its levels and its awakening.

use super::subject::Subject;
use crate::content::{CardId, CardRole, MAX_LEVEL, Str, describe};

use crate::scenes::Cx;
use crate::scenes::common::draw_card_block;
use crate::scenes::common::parts::{NOTE, heading};
use crate::ui::{Art, Rect, Style, Ui, color};

/// Each active, partner and awakening that the card is one of. An awakening's is never secret.
fn recipes_of(cx: &Cx, id: CardId) -> Vec<[CardId; 3]> {
    let cards = &cx.content.cards;
    let told = Subject::Card(id).is_known(cx) || cards[id].role == CardRole::Awakening;
    let all = cards
        .iter()
        .flat_map(|(base, card)| card.awakens.iter().map(move |to| [base, to.partner, to.into]));
    all.filter(|recipe| told && recipe.contains(&id)).collect()
}

fn shows_levels(cx: &Cx, id: CardId) -> bool {
    let grows = matches!(cx.content.cards[id].role, CardRole::Active | CardRole::Passive);
    grows && Subject::Card(id).is_known(cx)
}

pub fn has_details(cx: &Cx, id: CardId) -> bool {
    shows_levels(cx, id) || !recipes_of(cx, id).is_empty()
}

pub fn details(ui: &mut Ui, cx: &Cx, area: &mut Rect, id: CardId) {
    let recipes = recipes_of(cx, id);
    if !recipes.is_empty() {
        heading(ui, area, cx.text(Str::VillageRecipe), "");
        recipes.into_iter().for_each(|cards| recipe(ui, cx, area, cards));
        ui.flow(area, &cx.format(Str::VillageRecipeNote, &[("level", &MAX_LEVEL)]), NOTE, 8.0);
    }
    if shows_levels(cx, id) {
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
        ui.text(cell.pad(2.0, 0.0), &subject.name(cx), Style::new(14.0).wrap().top());
        if let Some(sign) = [Art::ChromePlus, Art::ChromeArrow].get(index) {
            ui.icon(*sign, seat.at(1.0, 0.5), 22.0).tint(color::GOLD);
        }
    }
    area.cut_top(4.0);
}
