//! The strip over the board: defense, energy and gold.

use super::health::shortened;
use super::layout::Layout;
use super::view::{CombatView, StripPlaces};
use crate::content::Str;
use crate::rules::{Preview, Span};
use crate::scenes::Cx;
use crate::scenes::common::fight_log::last_sum;
use crate::scenes::common::{abbreviated, at_least, foretold};
use crate::ui::{Art, Color, MIN_TARGET, Rect, Style, Ui, Vec2, color, ease, vec2};

/// The width of the chain bonus.
const BONUS: f32 = 51.0;
const ICON: f32 = 24.0;
/// The least length of the wick that stands for energy.
const LEAST_ROPE: f32 = 36.0;

pub fn defense_at(layout: &Layout) -> Vec2 {
    layout.strip.at(0.0, 0.5) + vec2(36.0, 0.0)
}

pub fn gold_at(layout: &Layout) -> Vec2 {
    layout.strip.at(1.0, 0.5) - vec2(36.0, 0.0)
}

/// A percentage as a factor: 125 is `×1.25`.
pub fn times(percent: i32) -> String {
    let digits = format!("×{}.{:02}", percent / 100, percent % 100);
    digits.strip_suffix('0').unwrap_or(&digits).to_owned()
}

/// `cost` is the energy of the blocks linked so far.
pub fn draw(
    ui: &mut Ui,
    cx: &Cx,
    view: &CombatView,
    cost: i32,
    chain: Option<&Preview>,
) -> StripPlaces {
    let (player, mut strip) = (&view.fight.player, view.layout.strip.pad(5.0, 0.0));

    let cap = abbreviated(&format!("/{}", view.query(cx.content).defense_cap()));
    let (defense, tint) = foretold(
        player.defense,
        chain.map(|chain| chain.defense).unwrap_or_default(),
        color::GUARD,
    );
    let (defense, big) = (abbreviated(&defense), Style::inked(20.0).color(tint));
    let small = Style::inked(14.0).color(Color::hex(0xA9AEE6));
    ui.icon(Art::UiIntentDefend, strip.cut_left(ICON).center(), ICON);
    let (digits, cap_width) = (ui.text_width(&defense, big) + 2.0, ui.text_width(&cap, small));
    let mut place = strip.cut_left(digits.max(27.0) + cap_width + 5.0);
    ui.text(place.cut_left(digits), &defense, big.right());
    ui.text(place.shift(1.0, 1.2), &cap, small.left());

    let (gold, tint) = foretold(
        view.state.hero.gold,
        chain.map(|chain| chain.gold).unwrap_or_default(),
        color::GOLD,
    );
    let (gold, style) = (abbreviated(&gold), Style::inked(18.0).color(tint));
    ui.text(strip.cut_right(ui.text_width(&gold, style).max(24.0) + 3.0), &gold, style.left());
    ui.icon(Art::IconsCoin, strip.cut_right(ICON + 3.0).at(0.54, 0.5), ICON);

    let gauge = strip.centered(320.0, strip.h.min(30.0) - 2.0);
    ui.round(gauge, 14.0, Color::hex(0x0A0719));
    ui.stroke(gauge, 14.0, 1.2, Color::hex(0x3D3474));
    let mut inner = gauge.pad(7.0, 0.0);
    let has_end = gauge.w >= BONUS + 6.0 + MIN_TARGET;
    if has_end {
        // The sum would give the count away, so it waits until the screen has caught up with the rules.
        let is_settled = cost == 0 && cx.run().is_some_and(|run| run.fight == view.fight);
        draw_bonus(ui, cx, inner.cut_right(BONUS), chain, is_settled);
    }
    draw_energy(ui, cx, view, inner, cost, chain);

    let mut rest = view.layout.strip;
    let (defense, gold) =
        (rest.cut_left(gauge.x - rest.x), rest.cut_right(rest.right() - gauge.right()));
    let bonus = has_end.then(|| rest.cut_right(BONUS + 6.0));
    StripPlaces { defense, energy: rest, bonus, gold }
}

/// The bonus of the chain being drawn; between chains, the last one's sum, which opens the log.
fn draw_bonus(ui: &mut Ui, cx: &Cx, mut place: Rect, chain: Option<&Preview>, is_settled: bool) {
    let style = Style::new(18.0).color(Color::hex(0x8E86C4)).right();
    match (chain, last_sum(cx)) {
        (Some(chain), _) => ui.text(place, &times(chain.bonus), style.color(color::GOLD)),
        (None, Some(sum)) if is_settled => {
            ui.icon(Art::UiScroll, place.cut_left(16.0).center(), 17.0);
            let total = shortened(ui, &sum.total().to_string(), place.w);
            ui.text(place, &total, style.size(15.0).color(color::LILAC))
        }
        (None, _) => ui.text(place, &times(100), style),
    };
}

/// Energy is a length of wick; what the chain would burn is alight. On a narrow strip its name
/// gives way to an icon, and then the wick goes.
fn draw_energy(
    ui: &mut Ui,
    cx: &Cx,
    view: &CombatView,
    mut gauge: Rect,
    cost: i32,
    chain: Option<&Preview>,
) {
    let player = &view.fight.player;
    let left =
        at_least(chain.map_or(Span::exactly(player.energy - cost), |chain| chain.energy_left));
    let number = Style::new(18.0).color(if cost > 0 { color::LANTERN } else { color::PAPER });
    let count = player.turn_energy.max(player.energy).max(1);
    let digits = ui.text_width(&left, number).max(if count > 9 { 23.0 } else { 13.0 }) + 1.0;
    let (word, label) = (cx.text(Str::CombatEnergy), Style::new(14.0).color(color::LILAC).left());
    match ui.text_width(word, label) + 3.0 {
        width if width + digits <= gauge.w => _ = ui.text(gauge.cut_left(width), word, label),
        _ => _ = ui.icon(Art::UiStatusEnergy, gauge.cut_left(15.0).center(), 15.0),
    }
    ui.text(gauge.cut_left(digits), &left, number);
    if gauge.w < LEAST_ROPE {
        return;
    }

    let rope = gauge.pad(8.0, 0.0).shift(-4.0, 0.0);
    let lit = ui.follow("energy", player.energy as f32, 40.0);
    for (index, twist) in (0..).zip(rope.columns(count as usize, 0.0)) {
        let art = match index as f32 + 0.5 {
            place if place > lit => Art::ChromeEnergySpent,
            place if place > (player.energy - cost) as f32 => Art::ChromeEnergyBurning,
            _ => Art::ChromeEnergyFull,
        };
        let rect = Rect::around(twist.center(), twist.w * 1.55, 17.0);
        if art == Art::ChromeEnergyBurning {
            ui.glow(rect.pad(-8.0, -7.0), color::EMBER.alpha(0.5)).additive();
        }
        ui.sprite(art, rect);
    }
    if lit > 0.0 {
        let flame = rope.at(lit / count as f32, 0.5) + vec2(2.0, 8.0);
        let sway = 0.08 * ease::wave(ui.ambient, 0.6);
        ui.figure(Art::UiFlame, flame, 20.0).rotate(sway);
    }
}
