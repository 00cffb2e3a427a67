//! What is written around a figure: its intent, HP and statuses.

use super::actor::Actor;
use super::health::{Health, shortened};
use super::signs::{self, Aim};
use super::view::CombatView;
use crate::rules::{Odds, Preview};
use crate::scenes::Cx;
use crate::scenes::common::signs::Sign;
use crate::ui::{Art, Rect, Style, Ui, color, ease, vec2};
use std::ops::Range;

const BUBBLE: f32 = 23.0;
const SIGIL: f32 = 20.0;
const BAR: f32 = 16.0;
const CHIP: f32 = 17.0;
/// The width of the mark for statuses that have no room.
const MORE: f32 = 19.0;
const IDLE_OPACITY: f32 = 0.65;
const CHIP_TEXT: Style = Style::inked(14.0);

pub fn draw_enemy(
    ui: &mut Ui,
    cx: &Cx,
    view: &CombatView,
    index: usize,
    chain: Option<&Preview>,
    boss: bool,
) {
    let (enemy, actor) = (&view.fight.enemies[index], &view.enemies[index]);
    let fate = chain.and_then(|chain| chain.enemies.get(index));
    let column = actor.column.pad(1.5, 0.0);
    let (draining, aim) = (actor.draining_hp(), Aim::among_several(view, index));
    let health = Health { hp: enemy.hp, max: enemy.max_hp, draining, fate, aim };
    let bar = Rect::around(actor.feet() + vec2(0.0, 12.0), (column.w - 5.0).min(136.0), BAR);
    if boss {
        let name = cx.say(&cx.content.enemies[enemy.kind].name);
        health.draw_named(ui, view.boss_bar, name, enemy.raging);
    } else {
        health.draw(ui, bar);
    }
    if actor.is_leaving() {
        return;
    }

    let (band, beside) = intent_place(actor, boss);
    let shown = ease::span(actor.intent_age, 0.0, 0.22);
    let zoom = if ui.motion.reduced { 1.0 } else { 0.5 + 0.5 * ease::back_out(shown) };
    let intent = signs::intent(cx.content, view, index);
    // A move that will never be made is faint, as the forecast leaves it out.
    let opacity = if view.intents[index].lasts == Odds::No { IDLE_OPACITY } else { 1.0 };
    let mut free_to = band.right();
    let mut draw =
        |ui: &mut Ui| ui.faded(opacity, |ui| free_to = draw_intent(ui, &intent, band, !beside));
    if shown < 1.0 {
        ui.decor(|ui| ui.faded(shown * 2.0, |ui| ui.zoomed(band.at(0.5, 1.0), zoom, draw)));
    } else {
        draw(ui);
    }

    if let Some(sigil) = signs::sigil(cx.content, view, index) {
        ui.faded(opacity, |ui| draw_sigil(ui, &sigil, sigil_place(actor, boss), free_to));
    }

    let statuses = signs::enemy_statuses(cx.content, view, index, chain);
    // A second row would bury a small figure.
    let height = if actor.size > 96.0 { CHIP * 2.0 } else { CHIP };
    let floor = if boss { actor.ground + 10.0 } else { bar.y - 2.5 };
    draw_statuses(ui, &statuses, Rect::new(column.x, floor - height, column.w, height));
}

/// Where the intent goes, and whether that is beside the head, as for a boss with no room above.
pub fn intent_place(actor: &Actor, boss: bool) -> (Rect, bool) {
    let band = actor.overhead(BUBBLE);
    if !(boss && band.w > 150.0 && band.y < actor.column.y + 4.0) {
        return (band, false);
    }
    let left = (actor.feet().x - actor.size * 0.42 - 90.0).max(band.x);
    (Rect::new(left, band.y + 4.0, 124.0, BUBBLE), true)
}

/// Under the intent, at the figure's shoulder: the numbers that hang from a bubble are on the right.
pub fn sigil_place(actor: &Actor, boss: bool) -> Rect {
    let (band, _) = intent_place(actor, boss);
    let left = (actor.feet().x - actor.size * 0.42 - 22.0).max(band.x - 1.5);
    Rect::new(left, band.bottom() - 1.0, SIGIL + 11.0, CHIP)
}

/// Its count gives way to the intent's numbers, which begin at `free_to`.
fn draw_sigil(ui: &mut Ui, sigil: &Sign, mut place: Rect, free_to: f32) {
    place.w = SIGIL + ui.text_width(&sigil.label, CHIP_TEXT) + 3.0;
    if sigil.label.is_empty() || place.right() - 4.0 > free_to {
        let at = place.cut_left(SIGIL - 1.0).center();
        ui.icon(sigil.art, vec2(at.x.min(free_to - 7.0), at.y), SIGIL);
        return;
    }
    ui.round(place, CHIP / 2.0, color::PLATE.alpha(0.86));
    ui.icon(sigil.art, place.cut_left(SIGIL - 1.0).center(), SIGIL);
    ui.text(place.shift(-1.0, 0.0), &sigil.label, CHIP_TEXT.color(sigil.color));
}

/// The intent's parts in a bubble. In a narrow column the later numbers hang under their icons.
/// Returns where those begin.
fn draw_intent(ui: &mut Ui, parts: &[Sign], band: Rect, tail: bool) -> f32 {
    let first_room = band.w - 9.0 * parts.len() as f32 - 6.0;
    let label = |ui: &Ui, part: usize| shortened(ui, &parts[part].label, first_room);
    let width = |ui: &Ui, part: usize, (size, numbered): (f32, usize)| {
        let label = label(ui, part);
        let text = if part < numbered && !label.is_empty() {
            ui.text_width(label, Style::new(size)) + 3.0
        } else {
            0.0
        };
        (size + if part == 0 { 7.0 } else { 3.0 }, text)
    };
    let total = |ui: &Ui, fit| {
        (0..parts.len()).map(|i| width(ui, i, fit)).map(|(icon, text)| icon + text).sum::<f32>()
    };
    let fits =
        [(18.0, parts.len()), (16.0, parts.len()), (14.0, parts.len()), (18.0, 1), (16.0, 1)];
    let fit = fits.into_iter().find(|&fit| total(ui, fit) + 3.0 <= band.w).unwrap_or((14.0, 1));
    let texts: f32 = (0..parts.len()).map(|i| width(ui, i, fit).1).sum();
    // Icons overlap before a number would leave the column.
    let squeeze = ((band.w - 3.0 - texts) / (total(ui, fit) - texts)).clamp(0.2, 1.0);
    let mut bubble = band.centered(total(ui, fit) + 3.0, band.h);
    let ground = color::PLATE.alpha(0.86);
    ui.round(bubble, BUBBLE / 2.0, ground);
    if tail {
        ui.sprite_part(
            Art::ChromePointer,
            Rect::around(bubble.at(0.5, 1.0) + vec2(0.0, 3.5), 16.0, 7.0),
            Rect::new(0.0, 0.5, 1.0, 0.5),
        )
        .silhouette(ground);
    }
    let places = (0..parts.len()).map(|index| {
        let (icon, text) = width(ui, index, fit);
        (icon, bubble.cut_left(icon * squeeze), (text > 0.0).then(|| bubble.cut_left(text)))
    });
    let places = Vec::from_iter(places);
    // Each lies as near under its icon as the column's edge and the next number allow.
    let mut line = Rect::new(band.x, band.bottom() - 3.5, band.w, CHIP);
    let mut hanging = vec![None; parts.len()];
    for (index, &(_, under, beside)) in places.iter().enumerate().rev() {
        if beside.is_none() && !parts[index].label.is_empty() {
            let width = ui.text_width(&parts[index].label, CHIP_TEXT) + 3.0;
            line.cut_right((line.right() - under.center().x - width / 2.0).max(0.0));
            hanging[index] = (width <= line.w).then(|| line.cut_right(width));
        }
    }
    for (index, (part, &(icon, place, beside))) in parts.iter().zip(&places).enumerate() {
        ui.icon(part.art, place.center() - vec2(0.0, 1.0), icon + 3.0);
        if let Some(beside) = beside {
            ui.text(beside, label(ui, index), Style::inked(fit.0).color(part.color));
        } else if let Some(under) = hanging[index] {
            ui.text(under, &part.label, CHIP_TEXT.color(part.color));
        }
    }
    hanging.iter().flatten().map(|place| place.x).fold(band.right(), f32::min)
}

/// One status, or the mark for those left out. A count there would read as part of a number.
struct Chip<'a> {
    sign: Option<&'a Sign>,
    label: &'a str,
    width: f32,
}

/// The first `shown` statuses, of which the first `numbered` keep their numbers.
fn chips<'a>(ui: &Ui, statuses: &'a [Sign], shown: usize, numbered: usize) -> Vec<Chip<'a>> {
    let chips = statuses[..shown].iter().enumerate().map(|(index, sign)| {
        let label = if index < numbered { &sign.label } else { "" };
        Chip { sign: Some(sign), label, width: ui.text_width(label, CHIP_TEXT) + CHIP }
    });
    chips
        .chain((shown < statuses.len()).then_some(Chip { sign: None, label: "", width: MORE }))
        .collect()
}

/// Icons with numbers, in rows from the bottom of `room`. When it is full the last lose their
/// numbers, and then their places.
pub fn draw_statuses(ui: &mut Ui, statuses: &[Sign], mut room: Rect) {
    let all = statuses.len();
    let options = (1..=all).rev().map(|numbered| (all, numbered));
    let options = options.chain((1..all).rev().map(|shown| (shown, 1))).chain([(all.min(1), 0)]);
    let mut options = options.map(|(shown, numbered)| chips(ui, statuses, shown, numbered));
    let fits = |chips: &Vec<Chip>| {
        rows(chips, room.w).len() as f32 * CHIP <= room.h + 0.5
            && chips.iter().all(|c| c.width <= room.w)
    };
    let chips = options.find(fits).unwrap_or_default();
    for row in rows(&chips, room.w) {
        let width = chips[row.clone()].iter().map(|chip| chip.width).sum();
        let mut line = room.cut_bottom(CHIP).centered(width, CHIP);
        ui.round(line.pad(-1.5, 0.5), CHIP / 2.0, color::PLATE.alpha(0.78));
        for chip in &chips[row] {
            let mut place = line.cut_left(chip.width);
            if let Some(sign) = chip.sign {
                ui.icon(sign.art, place.cut_left(CHIP).center(), CHIP + 1.0);
                ui.text(place.shift(-0.5, 0.0), chip.label, CHIP_TEXT.color(sign.color));
            } else {
                place.cut_left(2.0);
                ui.round(place.pad(0.0, 2.5), CHIP / 2.0, color::VIOLET);
                for dot in place.pad(2.0, 0.0).columns(3, 0.0) {
                    ui.disc(dot.center(), 1.5, color::PAPER);
                }
            }
        }
    }
}

/// Splits chips into rows no wider than `limit`.
fn rows(chips: &[Chip], limit: f32) -> Vec<Range<usize>> {
    let width = |range: Range<usize>| chips[range].iter().map(|chip| chip.width).sum::<f32>();
    let mut rows: Vec<Range<usize>> = Vec::new();
    for index in 0..chips.len() {
        match rows.last_mut() {
            Some(row) if width(row.start..index + 1) <= limit => row.end = index + 1,
            _ => rows.push(index..index + 1),
        }
    }
    rows
}
