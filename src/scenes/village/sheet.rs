//! The frame of a villager's panel: portrait, name, greeting, tabs and footer.

use crate::content::Str;
use crate::scenes::Cx;
use crate::scenes::common::parts::{GAP, TWO_COLUMNS, framed};
use crate::scenes::village::Villager;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Color, Figure, MIN_TARGET, Rect, Style, Ui, Vec2, color, vec2};

const TABS: f32 = 50.0;
const BUTTON: f32 = 50.0;

pub type Tab = (Art, Str);

/// Draws the panel with the targets `close` and `tab-0` onward, and returns the room inside.
pub fn sheet(ui: &mut Ui, cx: &mut Cx, who: Villager, tabs: &[Tab], chosen: &mut usize) -> Rect {
    let most = if ui.wide { vec2(920.0, 510.0) } else { vec2(460.0, 800.0) };
    let rect = ui.safe.inset(4.0).centered(most.x, most.y);
    ui.panel(rect);
    let mut body = rect.inset(8.0);
    let roomy = if ui.wide { rect.w > 860.0 && rect.h > 440.0 } else { rect.h > 700.0 };
    let mut header = if ui.wide && roomy {
        doorway(ui, cx, who, body.cut_left(206.0).inset(8.0).shift(2.0, 0.0));
        body.cut_top(TABS + 10.0).shift(0.0, 2.0)
    } else {
        banner(ui, cx, who, body.cut_top(if roomy { 104.0 } else { 56.0 }))
    };
    let close = header.cut_right(54.0).at(0.5, 0.0) + vec2(0.0, 28.0);
    if !tabs.is_empty() {
        let strip = if ui.wide { header } else { body.cut_top(TABS + 6.0).shift(0.0, 3.0) };
        tab_strip(ui, cx, strip.pad(6.0, 0.0).centered(560.0, TABS), tabs, chosen);
    }
    let outside = ui.tapped().is_some_and(|at| !rect.contains(at));
    if ui.round_button("close", close, Art::ChromeClose).clicked || outside {
        cx.close();
    }
    body.pad(6.0, 6.0)
}

fn night_sky(ui: &mut Ui, rect: Rect) {
    ui.fill(rect, Color::hex(0x17123F)).fade_down(Color::hex(0x55408E));
    ui.cover(Art::VillageStars, rect);
}

fn portrait(ui: &mut Ui, who: Villager, feet: Vec2, size: f32) {
    let middle = feet - vec2(0.0, size * 0.5);
    ui.glow(Rect::square(middle, size * 1.5), color::LANTERN.alpha(0.4)).additive();
    Figure::idle(ui, who.art(), -1.0, 0.0).draw(ui, feet, size).flip(true);
}

/// A band with the villager leaning in; returns what is left of it.
fn banner(ui: &mut Ui, cx: &Cx, who: Villager, rect: Rect) -> Rect {
    let mut rest = rect;
    let seat = rest.cut_left(rect.h * 1.2 + 8.0);
    ui.clipped(rect, |ui| {
        night_sky(ui, rect);
        let roofs = Rect::new(rect.x, rect.bottom() - rect.h * 0.95, 780.0, 180.0);
        ui.sprite(Art::VillageFarVillage, roofs).silhouette(color::NIGHT).alpha(0.4);
        portrait(ui, who, seat.at(0.46, 1.4), rect.h * 1.45);
    });
    ui.fill(Rect::new(rect.x, rect.bottom() - 1.0, rect.w, 2.0), Color::hex(0xD59A4A));
    let name = cx.text(who.name());
    if ui.wide {
        ui.title(rest.cut_left(116.0), name, 22.0);
        return rest;
    }
    let mut lines = rest.pad(2.0, 0.0);
    let mut top = lines.cut_top(54.0);
    top.cut_right(54.0);
    let width = ui.text_width(name, Style::new(27.0)).min(top.w);
    ui.title(top.cut_left(width), name, 27.0);
    if lines.h > 30.0 {
        let style = Style::inked(14.0).wrap().left().top();
        lines.cut_right(6.0);
        ui.text(lines.shift(0.0, -3.0), cx.text(who.greeting()), style);
    }
    rest
}

/// A column with the villager at home, greeting the player.
fn doorway(ui: &mut Ui, cx: &Cx, who: Villager, rect: Rect) {
    framed(ui, rect, |ui| {
        night_sky(ui, rect);
        let (home, ground) = (who.home(), rect.at(0.5, 1.0) - vec2(0.0, 22.0));
        ui.sprite(Art::VillageStreet, Rect::new(rect.x, ground.y - 98.0, 780.0, 120.0));
        ui.moved(ground - vec2(home.foot, 16.0), |ui| home.draw(ui, cx));
        ui.fill(rect, color::NIGHT.alpha(0.25));
        ui.shadow(ground, 110.0);
        portrait(ui, who, ground, 176.0);
    });
    let mut lines = rect.inset(10.0);
    ui.title(lines.cut_top(44.0), cx.text(who.name()), 28.0);
    let (says, style) = (cx.text(who.greeting()), Style::on_paper().center());
    let height = ui.text_height(says, lines.w - 16.0, style) + 16.0;
    let bubble = Rect { h: height, ..lines }.shift(0.0, 6.0);
    let tail = Rect::square(bubble.at(0.5, 1.0), 14.0);
    ui.round(tail.inset(-1.5), 3.0, color::INK).rotate(std::f32::consts::FRAC_PI_4);
    ui.paper(bubble);
    ui.round(tail, 2.0, Color::hex(0xEBD5A8)).rotate(std::f32::consts::FRAC_PI_4);
    ui.text(bubble.inset(8.0), says, style);
}

/// Tabs with an icon over each label, each as wide as its label needs.
fn tab_strip(ui: &mut Ui, cx: &Cx, strip: Rect, tabs: &[Tab], chosen: &mut usize) {
    let needed = |tab: &Tab| (ui.text_width(cx.text(tab.1), Style::new(0.0)) + 6.0).max(MIN_TARGET);
    let widths: Vec<f32> = tabs.iter().map(needed).collect();
    let spare = (strip.w - widths.iter().sum::<f32>()) / tabs.len() as f32;
    // Labels that want a little more than there is take it from the margin, not from a thumb's room.
    let (mut strip, spare) =
        (strip.pad(spare.min(0.0) * tabs.len() as f32 / 2.0, 0.0), spare.max(0.0));
    ui.round(strip, 11.0, color::PLATE.alpha(0.78));
    let shown = *chosen;
    for (index, (&(icon, label), width)) in tabs.iter().zip(widths).enumerate() {
        let mut tab = strip.cut_left(width + spare);
        let response = ui.target(("tab", index), tab);
        if response.clicked {
            *chosen = index;
            ui.sound(Sfx::Select);
        }
        let lit = ui.follow(("tab", index), f32::from(index == shown), 9.0);
        let hover = if response.hovered { 0.3 } else { 0.0 };
        ui.round(tab.inset(2.0), 9.0, color::VIOLET.alpha(hover));
        ui.round(tab.inset(2.0), 9.0, color::GOLD).fade_down(Color::hex(0xF59A2E)).alpha(lit);
        ui.icon(icon, tab.cut_top(29.0).at(0.5, 0.56), 24.0 + 3.0 * lit);
        let style = Style::new(14.0).color(color::LILAC.mix(color::UMBER, lit));
        ui.text(tab.pad(3.0, 2.0).shift(0.0, -2.0), cx.text(label), style);
    }
}

/// Cuts a footer off `body`, writes `note` in it, and returns the place for its buttons.
pub fn footer(ui: &mut Ui, body: &mut Rect, note: &str) -> Rect {
    let style = Style::body().size(14.0).color(color::LILAC).center();
    let mut buttons = body.cut_bottom(BUTTON);
    if body.w >= TWO_COLUMNS {
        let line = buttons.cut_left(buttons.w - 310.0);
        ui.text(line.pad(6.0, 0.0), note, style.left());
    } else if !note.is_empty() {
        let height = ui.text_height(note, body.w, style) + 6.0;
        ui.text(body.cut_bottom(height), note, style);
    }
    let gap = body.cut_bottom(GAP);
    ui.divider(gap.at(0.5, 0.3), gap.w, color::GOLD.alpha(0.45));
    buttons
}
