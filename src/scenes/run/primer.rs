//! The page that teaches awakening and a card's bag share, once, before a player's second pick.

use super::Show;
use crate::content::{Awakens, CardId, MAX_LEVEL, Str, describe};
use crate::rules::{Phase, Run};
use crate::scenes::Cx;
use crate::scenes::common::backdrop;
use crate::scenes::common::card::{
    AWAKENING_LESSON, Face, PICK_LESSON, PICTURE_SHAPE, level_text, unscaled,
};
use crate::ui::{Art, Button, Rect, Style, Ui, color};

const TEXT: Style = Style::on_paper().size(16.0);
const PAD: f32 = 11.0;
const NAMES: f32 = 40.0;

pub struct Primer {
    card: CardId,
    awakens: Awakens,
}

impl Primer {
    /// The first pick has a lesson of its own, so this waits for the next. Its example is a card held, if one awakens.
    pub fn due(cx: &Cx, run: &Run) -> Option<Primer> {
        let due = matches!(run.phase, Phase::Pick(_))
            && cx.has_learnt(PICK_LESSON)
            && !cx.has_learnt(AWAKENING_LESSON);
        let cards = &cx.content.cards;
        let mut examples = run.build.actives.iter().map(|slot| slot.card).chain(cards.ids());
        examples
            .find_map(|card| Some(Primer { card, awakens: *cards[card].awakens.first()? }))
            .filter(|_| due)
    }

    /// The active, its partner and what they become, with a sign between each two.
    fn draw_recipe(&self, ui: &mut Ui, cx: &Cx, area: Rect) {
        let steps = [
            (self.card, level_text(cx, MAX_LEVEL), None),
            (self.awakens.partner, cx.text(Str::RunPrimerPartner).into(), Some(Art::ChromePlus)),
            (self.awakens.into, cx.text(Str::RunKindAwakened).into(), Some(Art::UiChestOpen)),
        ];
        for ((card, role, sign), mut cell) in steps.into_iter().zip(area.columns(3, 0.0)) {
            let face = Face::card(cx, card, MAX_LEVEL);
            let height = (cell.h - NAMES).min((cell.w - 40.0) / PICTURE_SHAPE);
            cell = cell.centered(cell.w, height + NAMES);
            let top = cell.cut_top(height);
            face.draw_small(ui, top.centered(height * PICTURE_SHAPE, height));
            match sign {
                Some(Art::ChromePlus) => _ = ui.icon(Art::ChromePlus, top.at(0.0, 0.5), 22.0),
                Some(chest) => {
                    ui.icon(chest, top.at(0.0, 0.36), 34.0);
                    ui.icon(Art::ChromeArrow, top.at(0.0, 0.68), 22.0).tint(color::GOLD);
                }
                None => {}
            }
            let (mut words, style) = (cell.pad(2.0, 0.0), Style::inked(16.0));
            ui.text(words.cut_bottom(16.0), &role, Style::inked(14.0).color(color::GOLD));
            ui.text(words, &ui.elided(words, &face.name, style), style);
        }
    }

    fn text(&self, cx: &Cx) -> String {
        let name = |card: CardId| describe::literal(cx.say(&cx.content.cards[card].name));
        let (card, partner) = (name(self.card), name(self.awakens.partner));
        cx.format(Str::RunPrimer, &[("card", &card), ("partner", &partner), ("level", &MAX_LEVEL)])
    }
}

impl Show for Primer {
    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) -> bool {
        let text = self.text(cx);
        let paper_height =
            |ui: &Ui, width: f32| ui.text_height(&text, width - 2.0 * PAD, TEXT) + 2.0 * PAD;
        let mut area = if ui.wide {
            ui.safe.inset(8.0).centered(820.0, 400.0)
        } else {
            ui.safe.inset(10.0).centered(420.0, 620.0)
        };
        let (title, button) = (area.cut_top(52.0), area.cut_bottom(54.0).centered(220.0, 54.0));
        area = area.pad(0.0, 8.0);
        let recipe = if ui.wide {
            area.cut_left(area.w * 0.52)
        } else {
            area.cut_top((area.h - paper_height(ui, area.w - 8.0) - 40.0).clamp(150.0, 240.0))
        };
        let sheet = area.pad(4.0, 0.0);
        let sheet = sheet.centered(sheet.w, paper_height(ui, sheet.w));
        backdrop::night(ui);
        backdrop::rays(ui, recipe.center(), 560.0, 0.8);
        unscaled(ui, |ui| {
            ui.title(title, cx.text(Str::RunPrimerTitle), 40.0);
            self.draw_recipe(ui, cx, recipe);
        });
        ui.paper(sheet);
        ui.text(sheet.inset(PAD), &text, TEXT);
        let read =
            ui.button("continue", button, Button::gold(cx.text(Str::CommonContinue)).size(22.0));
        if read {
            cx.learn(AWAKENING_LESSON);
        }
        read
    }
}
