//! The pick's sky, lanterns, title and the line under it.

use super::layout::Layout;
use crate::content::{CardId, Str, describe};
use crate::rules::{Item, Phase, Pick};
use crate::scenes::Cx;
use crate::scenes::common::backdrop;
use crate::scenes::common::card::level_text;
use crate::ui::{Art, Rect, Style, Ui, color};

enum Caption {
    Words(Str),
    Lesson(Str),
    /// The card that a seal is for.
    Sealing(CardId),
    /// The level just reached.
    Level(i32),
}

pub fn draw(ui: &mut Ui, cx: &Cx, phase: &Phase, layout: &Layout, lesson: Option<Str>) {
    let (title, caption) = match *phase {
        Phase::Pick(Pick { level: Some(level), .. }) => (Str::RunLevelUp, Caption::Level(level)),
        Phase::Boon(_) => (Str::RunBoonTitle, Caption::Words(Str::RunBoonCaption)),
        Phase::BossReward(_) => (Str::RunBossTitle, Caption::Words(Str::RunBossCaption)),
        Phase::Seal(ref seals) => match seals.first() {
            Some(&Item::Seal(card, _)) => (Str::BuildSealTitle, Caption::Sealing(card)),
            _ => (Str::BuildSealTitle, Caption::Words(Str::RunChooseOne)),
        },
        _ => (Str::RunPickTitle, Caption::Words(Str::RunPickCaption)),
    };
    let spacious = layout.caption.h > 30.0;
    backdrop::night(ui);
    backdrop::rays(ui, layout.title.center(), 440.0, 0.8);
    if spacious || !ui.wide {
        backdrop::lanterns(ui, layout.grand || ui.wide);
    }
    ui.title(layout.title, cx.text(title), (layout.title.h * 0.9).min(44.0));
    let plate = match lesson.map_or(caption, Caption::Lesson) {
        Caption::Words(text) => {
            words(ui, layout.caption, cx.text(text), Style::new(15.0).color(color::LILAC))
        }
        Caption::Lesson(text) => {
            words(ui, layout.caption, cx.text(text), Style::new(17.0).color(color::GOLD))
        }
        Caption::Sealing(card) => {
            let name = describe::literal(cx.say(&cx.content.cards[card].name));
            let text = cx.format(Str::BuildSealCaption, &[("card", &name)]);
            words(
                ui,
                layout.caption,
                &text,
                Style::new(15.0).color(color::LILAC).accent(color::GOLD),
            )
        }
        Caption::Level(level) => levels(ui, cx, layout.caption, level),
    };
    if spacious {
        backdrop::clouds(ui, plate.center(), plate.w);
    }
}

fn words(ui: &mut Ui, place: Rect, text: &str, style: Style) -> Rect {
    let plate = place.centered(ui.text_width(text, style) + 26.0, place.h);
    ui.plate(plate);
    ui.text(plate.pad(6.0, 0.0), text, style);
    plate
}

fn levels(ui: &mut Ui, cx: &Cx, place: Rect, level: i32) -> Rect {
    let plate = place.centered(150.0, place.h);
    let (mut row, style) = (plate, Style::new((plate.h * 0.7).min(20.0)));
    ui.plate(plate);
    ui.icon(Art::ChromeArrow, plate.center(), style.size).tint(color::GOLD);
    ui.text(row.cut_left(70.0), &level_text(cx, level - 1), style.color(color::LILAC));
    ui.text(row.cut_right(70.0), &level_text(cx, level), style.color(color::GOLD));
    plate
}
