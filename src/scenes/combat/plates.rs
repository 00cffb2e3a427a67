//! What is written around a figure: its intent, HP and statuses.

use super::signs::{self, Sign};
use super::view::View;
use crate::rules::{EnemyPreview, Outcome};
use crate::scenes::Cx;
use crate::scenes::common::range_text;
use crate::ui::{Art, Color, Rect, Style, Ui, color, ease, vec2};

const BUBBLE: f32 = 23.0;
const BAR: f32 = 16.0;
const CHIP: f32 = 17.0;
/// From this width a column has room for the HP number beside its bar.
const WIDE_COLUMN: f32 = 100.0;
const BLOOD: [Color; 2] = [Color::hex(0xE8463C), Color::hex(0xB0263A)];
const FURY: [Color; 2] = [Color::hex(0xB23BD0), Color::hex(0x6F2398)];

/// The mark of the enemy that front attacks, or back attacks, would hit.
pub fn aim_mark(view: &View, index: usize) -> Option<(Art, Color)> {
    match Some(index) {
        _ if view.fight.outcome != Outcome::Ongoing => None,
        target if target == view.fight.front() => Some((Art::UiTargetFront, color::GOLD)),
        target if target == view.fight.back() => Some((Art::UiTargetBack, color::GUARD)),
        _ => None,
    }
}

pub fn draw_enemy(
    ui: &mut Ui,
    cx: &Cx,
    view: &View,
    index: usize,
    fate: Option<&EnemyPreview>,
    boss: bool,
) {
    let (enemy, actor) = (&view.fight.enemies[index], &view.enemies[index]);
    let column = actor.column.pad(1.5, 0.0);
    let health = Health { hp: enemy.hp, max: enemy.max_hp, draining: actor.draining_hp(), fate };
    let bar = Rect::around(actor.feet() + vec2(0.0, 11.0), (column.w - 4.0).min(124.0), BAR);
    if boss {
        health.draw_named(
            ui,
            view.boss_bar,
            cx.say(&cx.content.enemies[enemy.kind].name),
            enemy.raging,
        );
    } else {
        health.draw(ui, bar, column.w >= WIDE_COLUMN);
    }
    if actor.is_leaving() {
        return;
    }

    let mut band = actor.overhead(BUBBLE);
    let top = band.y;
    let beside = boss && column.w > 150.0 && top < column.y + 4.0;
    if beside {
        let left = (actor.feet().x - actor.size * 0.3 - 110.0).max(column.x);
        band = Rect::new(left, top + 4.0, 110.0, BUBBLE);
    }
    let shown = ease::span(actor.intent_age, 0.0, 0.22);
    let zoom = if ui.motion.reduced { 1.0 } else { 0.5 + 0.5 * ease::back_out(shown) };
    let intent = signs::intent(cx.content, view, index);
    ui.faded(shown * 2.0, |ui| {
        ui.zoomed(band.at(0.5, 1.0), zoom, |ui| draw_intent(ui, &intent, band, !beside))
    });

    if let Some((mark, _)) = aim_mark(view, index).filter(|_| view.fight.living().count() > 1) {
        let x = (actor.feet().x - actor.size * 0.5).max(column.x + 8.0);
        ui.icon(mark, vec2(x, band.bottom() + 12.0), 22.0);
    }
    let mut statuses = signs::enemy_statuses(cx.content, &view.fight, index);
    if let Some(lost) = fate.map(|fate| fate.defense_lost.min).filter(|&lost| lost > 0) {
        // Defense is always the first of them.
        (statuses[0].label, statuses[0].color) = ((enemy.defense - lost).to_string(), color::GOLD);
    }
    let floor = if boss { actor.ground + 10.0 } else { bar.y - 2.0 };
    let height = (floor - band.bottom()).min(CHIP * 2.0);
    draw_statuses(ui, &statuses, Rect::new(column.x, floor - height, column.w, height));
}

/// The intent's parts in a bubble. In a narrow column only the first keeps its number.
fn draw_intent(ui: &mut Ui, parts: &[Sign], band: Rect, tail: bool) {
    let width = |ui: &Ui, part: usize, (size, numbered): (f32, usize)| {
        let label = &parts[part].label;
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
    for (index, part) in parts.iter().enumerate() {
        let (icon, text) = width(ui, index, fit);
        ui.icon(part.art, bubble.cut_left(icon * squeeze).center() - vec2(0.0, 1.0), icon + 3.0);
        if text > 0.0 {
            ui.text(bubble.cut_left(text), &part.label, Style::inked(fit.0).color(part.color));
        }
    }
}

/// Icons with numbers, in rows from the bottom of `room`. The last lose their numbers if it is full.
pub fn draw_statuses(ui: &mut Ui, statuses: &[Sign], room: Rect) {
    let style = Style::inked(14.0);
    let most_rows = ((room.h / CHIP) as usize).max(1);
    let widths = |ui: &Ui, numbered: usize| -> Vec<f32> {
        let text = |(i, sign): (usize, &Sign)| {
            if i < numbered { ui.text_width(&sign.label, style) } else { 0.0 }
        };
        statuses.iter().enumerate().map(|chip| CHIP + text(chip)).collect()
    };
    let fitting = (0..=statuses.len()).rev().map(|numbered| widths(ui, numbered));
    let widths = fitting.into_iter().find(|widths| rows(widths, room.w).len() <= most_rows);
    let crammed =
        || vec![room.w / statuses.len().div_ceil(most_rows) as f32 - 0.01; statuses.len()];
    let widths = widths.unwrap_or_else(crammed);
    let mut room = room;
    for row in rows(&widths, room.w) {
        let mut line = room.cut_bottom(CHIP).centered(widths[row.clone()].iter().sum(), CHIP);
        ui.round(line.pad(-1.5, 0.5), CHIP / 2.0, color::PLATE.alpha(0.72));
        for (sign, &width) in statuses[row.clone()].iter().zip(&widths[row]) {
            let mut chip = line.cut_left(width);
            ui.icon(sign.art, chip.cut_left(CHIP.min(width)).center(), CHIP + 1.0);
            if chip.w > 1.0 {
                ui.text(chip.shift(-0.5, 0.0), &sign.label, style.color(sign.color));
            }
        }
    }
}

/// Splits items of these widths into rows no wider than `limit`.
fn rows(widths: &[f32], limit: f32) -> Vec<std::ops::Range<usize>> {
    let mut rows: Vec<std::ops::Range<usize>> = Vec::new();
    for index in 0..widths.len() {
        match rows.last_mut() {
            Some(row) if widths[row.start..=index].iter().sum::<f32>() <= limit => {
                row.end = index + 1
            }
            _ => rows.push(index..index + 1),
        }
    }
    rows
}

/// An enemy's HP, and what the chain being drawn would take of it.
struct Health<'a> {
    hp: i32,
    max: i32,
    draining: f32,
    fate: Option<&'a EnemyPreview>,
}

impl Health<'_> {
    /// What the enemy stands to lose: HP, or failing that defense.
    fn loss(&self) -> Option<(String, Color)> {
        let fate = self.fate?;
        let losses = [(fate.hp_lost, color::GOLD), (fate.defense_lost, color::GUARD)];
        let (span, tint) = losses.into_iter().find(|(span, _)| span.max > 0)?;
        Some((if span.is_exact() { "-" } else { "" }.to_owned() + &range_text(span), tint))
    }

    /// Returns the hatched part.
    fn draw_bar(&self, ui: &mut Ui, bar: Rect, [light, dark]: [Color; 2]) -> Rect {
        let upto = |hp: f32| bar.w * (hp / self.max as f32).clamp(0.0, 1.0);
        let kept = upto((self.hp - self.fate.map_or(0, |fate| fate.hp_lost.max)) as f32);
        let hatched =
            Rect { x: bar.x + kept, w: upto(self.draining.max(self.hp as f32)) - kept, ..bar };
        if self.loss().is_some() {
            ui.halo(bar.inset(-3.0), 6.0, 5.0, color::LANTERN.alpha(0.7));
        }
        ui.round(bar.inset(-2.0), 6.0, color::INK);
        ui.round(bar, 4.0, Color::hex(0x4A3058));
        ui.clipped(Rect { w: kept, ..bar }, |ui| {
            ui.round(bar, 4.0, dark);
            ui.round(Rect { h: bar.h * 0.64, ..bar }, 4.0, light);
        });
        ui.hatch(hatched);
        ui.stroke(bar.inset(-2.0), 6.0, 2.0, color::INK);
        hatched
    }

    fn draw(&self, ui: &mut Ui, mut bar: Rect, wide: bool) {
        let (hp, loss) = (self.hp.to_string(), self.loss());
        let number = Style::inked(18.0);
        if !wide {
            self.draw_bar(ui, bar, BLOOD);
            let (text, tint) = loss.unwrap_or((hp, color::PAPER));
            ui.text(bar.pad(-2.0, -1.0), &text, number.color(tint));
            return;
        }
        ui.text(bar.cut_left(ui.text_width(&hp, number) + 6.0).pad(0.0, -1.0), &hp, number.left());
        let hatched =
            self.draw_bar(ui, if loss.is_some() { bar } else { bar.pad(0.0, 2.5) }, BLOOD);
        if let Some((text, tint)) = loss {
            let width = ui.text_width(&text, number).min(bar.w);
            let on_hatch = Style::new(18.0).color(Color::hex(0x8E1626));
            let style = if width + 2.0 <= hatched.w { on_hatch } else { number.color(tint) };
            ui.text(
                Rect::around(hatched.center(), width, 18.0).kept_in(bar.pad(0.0, -1.0)),
                &text,
                style,
            );
        }
    }

    fn draw_named(&self, ui: &mut Ui, bar: Rect, name: &str, raging: bool) {
        ui.round(bar.inset(-1.5), 7.0, if raging { color::HURT } else { color::GOLD });
        let mut line = bar.inset(2.0);
        self.draw_bar(ui, line, if raging { FURY } else { BLOOD });
        if raging {
            ui.icon(Art::UiWarning, line.cut_left(16.0).at(0.2, 0.45), 28.0);
        }
        line = line.pad(4.0, -1.0);
        let (number, tint) = self.loss().unwrap_or((self.hp.to_string(), color::PAPER));
        let style = Style::inked(18.0).color(tint);
        ui.text(line.cut_right(ui.text_width(&number, style) + 4.0), &number, style.right());
        ui.text(line, name, Style::inked(15.0).left());
    }
}
