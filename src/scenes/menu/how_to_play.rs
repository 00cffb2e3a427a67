//! How to play: a short page for each rule, under a picture of it.

use super::diagrams::{self, Diagram};
use crate::content::{Mechanic, Str};
use crate::scenes::common::parts::{page, pair};
use crate::scenes::{Cx, Scene};
use crate::ui::{Color, Rect, Style, Ui, color, vec2};

const PICTURE: f32 = 104.0;
const PAD: f32 = 10.0;

const FIRST_LESSONS: [(Str, Str, Diagram); 4] = [
    (Str::VillageRuleChain, Str::VillageRuleChainText, diagrams::chain),
    (Str::VillageRuleColours, Str::VillageRuleColoursText, diagrams::families),
    (Str::VillageRuleEnergy, Str::VillageRuleEnergyText, diagrams::bonus),
    (Str::VillageRuleIntents, Str::VillageRuleIntentsText, diagrams::intent),
];

const LAST_LESSONS: [(Str, Str, Diagram); 7] = [
    (Str::VillageRuleFall, Str::VillageRuleFallText, diagrams::fall),
    (Str::VillageRuleRows, Str::VillageRuleRowsText, diagrams::rows),
    (Str::VillageRuleSparks, Str::VillageRuleSparksText, diagrams::spark),
    (Str::VillageRuleHazards, Str::VillageRuleHazardsText, diagrams::hazards),
    (Str::VillageRuleNight, Str::VillageRuleNightText, diagrams::nightfall),
    (Str::VillageRuleGrowth, Str::VillageRuleGrowthText, diagrams::awakening),
    (Str::VillageRuleRoad, Str::VillageRuleRoadText, diagrams::road),
];

/// They follow the page on intents, where their mechanic is played.
const BOARD_LESSONS: [(Mechanic, (Str, Str, Diagram)); 5] = [
    (Mechanic::Omens, (Str::VillageRuleOmens, Str::VillageRuleOmensText, diagrams::omens)),
    (Mechanic::Candle, (Str::VillageRuleCandle, Str::VillageRuleCandleText, diagrams::candle)),
    (Mechanic::Imps, (Str::VillageRuleImps, Str::VillageRuleImpsText, diagrams::imps)),
    (Mechanic::Rings, (Str::VillageRuleRings, Str::VillageRuleRingsText, diagrams::ring)),
    (Mechanic::Oil, (Str::VillageRuleOil, Str::VillageRuleOilText, diagrams::oil)),
];

/// The same pages as a panel of their own, for the middle of a run.
pub struct HowToPlay;

impl Scene for HowToPlay {
    fn name(&self, _: &Cx) -> &'static str {
        "how-to-play"
    }

    fn frame(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let size = if ui.wide { vec2(800.0, 520.0) } else { vec2(440.0, 800.0) };
        let modal = ui.modal(cx.text(Str::VillageHowToPlay), size);
        page(ui, "rules", modal.body, |ui, area| frame(ui, cx, area));
        if modal.closed {
            cx.close();
        }
    }
}

pub fn frame(ui: &mut Ui, cx: &Cx, area: &mut Rect) {
    let played = BOARD_LESSONS.iter().filter(|(needs, _)| cx.content.rules.mechanics.has(*needs));
    let lessons = FIRST_LESSONS.iter().chain(played.map(|(_, page)| page)).chain(&LAST_LESSONS);
    for both in Vec::from_iter(lessons).chunks(2) {
        pair(ui, area, |ui, area, part| {
            both.get(part).into_iter().for_each(|&&page| lesson(ui, cx, area, page))
        });
    }
}

fn lesson(ui: &mut Ui, cx: &Cx, area: &mut Rect, (title, text, diagram): (Str, Str, Diagram)) {
    let rules = &cx.content.rules;
    let text = cx.format(
        text,
        &[
            ("energy", &rules.energy),
            ("spark", &rules.spark_length),
            ("cap", &rules.defense_cap),
            ("refund", &rules.refund_cap),
        ],
    );
    let title_height = 28.0 * ui.text_scale;
    let height = ui.text_height(&text, area.w - 2.0 * PAD, Style::on_paper());
    let mut rect = area.cut_top(PICTURE + title_height + height + PAD + 2.0);
    area.cut_top(10.0);
    if !ui.is_visible(rect) {
        return;
    }
    ui.paper(rect);
    let picture = rect.cut_top(PICTURE).inset(3.0);
    ui.round(picture, 6.0, Color::hex(0x1B1544)).fade_down(Color::hex(0x3B2A72));
    ui.decor(|ui| diagram(ui, cx, picture.centered(290.0, picture.h)));
    let mut lines = rect.pad(PAD, 0.0);
    ui.text(
        lines.cut_top(title_height),
        cx.text(title),
        Style::new(19.0).color(color::UMBER).left(),
    );
    ui.text(lines, &text, Style::on_paper());
}
