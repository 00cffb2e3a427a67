//! The strip over the board: defense, energy and gold.

use super::layout::Layout;
use super::view::{CombatView, StripPlaces};
use crate::rules::{Preview, Span};
use crate::scenes::Cx;
use crate::scenes::common::{at_least, foretold};
use crate::ui::{Art, Color, MIN_TARGET, Rect, Style, Ui, Vec2, color, ease, vec2};

/// The width of the chain bonus.
const BONUS: f32 = 51.0;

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
    let narrow = strip.w < 330.0;

    let cap = format!("/{}", view.query(cx.content).defense_cap());
    let (defense, tint) = foretold(
        player.defense,
        chain.map(|chain| chain.defense).unwrap_or_default(),
        color::GUARD,
    );
    let big = Style::inked(20.0).color(tint);
    let small = Style::inked(if narrow { 14.0 } else { 16.0 }).color(Color::hex(0xA9AEE6));
    ui.icon(Art::UiIntentDefend, strip.cut_left(26.0).center(), 27.0);
    let (digits, cap_width) = (ui.text_width(&defense, big) + 2.0, ui.text_width(&cap, small));
    let mut place = strip.cut_left(digits.max(27.0) + cap_width + 7.0);
    ui.text(place.cut_left(digits), &defense, big.right());
    ui.text(place.shift(1.0, 1.2), &cap, small.left());

    let (gold, tint) = foretold(
        view.state.hero.gold,
        chain.map(|chain| chain.gold).unwrap_or_default(),
        color::GOLD,
    );
    let style = Style::inked(18.0).color(tint);
    ui.text(strip.cut_right(ui.text_width(&gold, style).max(24.0) + 3.0), &gold, style.left());
    ui.icon(Art::IconsCoin, strip.cut_right(if narrow { 27.0 } else { 33.0 }).at(0.56, 0.5), 28.0);

    let gauge = strip.centered(280.0, 28.0);
    let has_bonus = draw_energy(ui, view, gauge, cost, chain);

    let mut rest = view.layout.strip;
    let (defense, gold) =
        (rest.cut_left(gauge.x - rest.x), rest.cut_right(rest.right() - gauge.right()));
    let bonus =
        (has_bonus && rest.w >= BONUS + 6.0 + MIN_TARGET).then(|| rest.cut_right(BONUS + 6.0));
    StripPlaces { defense, energy: rest, bonus, gold }
}

/// Energy is a length of wick; what the chain would burn is alight. Returns whether the
/// chain bonus shows beside it.
fn draw_energy(
    ui: &mut Ui,
    view: &CombatView,
    mut gauge: Rect,
    cost: i32,
    chain: Option<&Preview>,
) -> bool {
    let player = &view.fight.player;
    let left =
        at_least(chain.map_or(Span::exactly(player.energy - cost), |chain| chain.energy_left));
    ui.round(gauge, 14.0, Color::hex(0x0A0719));
    ui.stroke(gauge, 14.0, 1.2, Color::hex(0x3D3474));
    gauge = gauge.pad(6.0, 0.0);
    let number = Style::new(18.0).color(if cost > 0 { color::LANTERN } else { color::PAPER });
    let count = player.turn_energy.max(player.energy).max(1);
    let least = if count > 9 { 26.0 } else { 18.0 };
    ui.text(gauge.cut_left(ui.text_width(&left, number).max(least)), &left, number);
    let has_bonus = chain.is_some() || gauge.w > 130.0;
    if has_bonus {
        let (bonus, tint) =
            chain.map_or((100, Color::hex(0x8E86C4)), |chain| (chain.bonus, color::GOLD));
        ui.text(gauge.cut_right(BONUS), &times(bonus), Style::new(18.0).color(tint).right());
    }

    let rope = gauge.pad(7.5, 0.0).shift(-3.5, 0.0);
    let lit = ui.follow("energy", player.energy as f32, 40.0);
    for (index, twist) in (0..).zip(rope.columns(count as usize, 0.0)) {
        let art = match index as f32 + 0.5 {
            place if place > lit => Art::ChromeEnergySpent,
            place if place > (player.energy - cost) as f32 => Art::ChromeEnergyBurning,
            _ => Art::ChromeEnergyFull,
        };
        let rect = Rect::around(twist.center(), twist.w * 1.55, 20.0);
        if art == Art::ChromeEnergyBurning {
            ui.glow(rect.pad(-8.0, -7.0), color::EMBER.alpha(0.5)).additive();
        }
        ui.sprite(art, rect);
    }
    if lit > 0.0 {
        let flame = rope.at(lit / count as f32, 0.5) + vec2(3.0, 9.0);
        let sway = 0.08 * ease::wave(ui.ambient, 0.6);
        ui.figure(Art::UiFlame, flame, 24.0).rotate(sway);
    }
    has_bonus
}
