//! An enemy's HP bar, and a boss's.

use super::signs::Aim;
use crate::rules::{EnemyPreview, Odds, Span};
use crate::scenes::common::range_text;
use crate::ui::{Art, Color, Rect, Style, Ui, color, ease};

const BLOOD: [Color; 2] = [Color::hex(0xE8463C), Color::hex(0xB0263A)];
const FURY: [Color; 2] = [Color::hex(0xB23BD0), Color::hex(0x6F2398)];
const NUMBER: Style = Style::inked(18.0);
const BADGE: f32 = 23.0;
/// From a bar to just over the statuses.
const SKULL_LIFT: f32 = 36.0;
/// The width of the shield before a loss of defense.
const SHIELD: f32 = 16.0;

/// Of a range too long for `width`, the most that it could be says more.
pub fn shortened<'t>(ui: &Ui, text: &'t str, width: f32) -> &'t str {
    let fits = ui.text_width(text, Style::new(14.0)) <= width;
    &text[text.find('~').filter(|_| !fits).unwrap_or(0)..]
}

/// What a chain would take of an enemy.
struct Loss {
    text: String,
    /// Defense, where it would lose no HP. A shield must stand before the number.
    of_defense: bool,
}

impl Loss {
    fn shield(&self) -> f32 {
        if self.of_defense { SHIELD } else { 0.0 }
    }

    fn tint(&self) -> Color {
        if self.of_defense { color::GUARD } else { color::WHITE }
    }

    /// Draws the shield, if there is one, and returns the rest of `place`.
    fn draw_shield(&self, ui: &mut Ui, mut place: Rect) -> Rect {
        if self.of_defense {
            ui.icon(Art::UiIntentDefend, place.cut_left(SHIELD).center(), SHIELD + 4.0);
        }
        place
    }
}

/// An enemy's HP, and what the chain being drawn would take of it.
pub struct Health<'a> {
    pub hp: i32,
    pub max: i32,
    /// The HP that the bar is still draining from.
    pub draining: f32,
    pub fate: Option<&'a EnemyPreview>,
    pub aim: Option<Aim>,
}

impl Health<'_> {
    fn loss(&self) -> Option<Loss> {
        let fate = self.fate?;
        let defense = Span { min: (-fate.defense.max).max(0), max: -fate.defense.min };
        let losses = [(fate.hp_lost, false), (defense, true)];
        let (span, of_defense) = losses.into_iter().find(|(span, _)| span.max > 0)?;
        let text = if span.is_exact() { "-" } else { "" }.to_owned() + &range_text(span);
        Some(Loss { text, of_defense })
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
        ui.round(bar.inset(-1.0), 5.0, Color::hex(0x4A3058));
        ui.clipped(Rect { w: kept, ..bar }, |ui| {
            ui.round(bar, 4.0, dark);
            ui.round(Rect { h: bar.h * 0.64, ..bar }, 4.0, light);
        });
        ui.hatch(hatched);
        ui.stroke(bar.inset(-2.0), 6.0, 2.0, color::INK);
        hatched
    }

    fn dies(&self) -> Odds {
        self.fate.map_or(Odds::No, |fate| fate.dies)
    }

    /// A skull if the chain would kill, faint if it only might; otherwise the target's mark.
    fn draw_badge(&self, ui: &mut Ui, place: Rect) {
        if self.dies() != Odds::No {
            let size = BADGE * (1.15 + 0.06 * ease::wave(ui.ambient, 0.7));
            let sure = self.dies() == Odds::Yes;
            ui.disc(place.center(), BADGE / 2.0 + 1.0, if sure { color::RED } else { color::INK });
            ui.icon(Art::UiSkull, place.center(), size).alpha(if sure { 1.0 } else { 0.55 });
        } else if let Some(aim) = self.aim {
            ui.icon(aim.sign().art, place.center(), BADGE);
        }
    }

    /// The loss lies on its hatching, or just after one that is too short, as far as `line` allows.
    fn draw_loss(&self, ui: &mut Ui, hatched: Rect, line: Rect) {
        let Some(loss) = self.loss() else { return };
        let text = shortened(ui, &loss.text, line.w - loss.shield());
        let width = (ui.text_width(text, NUMBER) + loss.shield()).min(line.w);
        let place = Rect::around(hatched.center(), width, 18.0).kept_in(line);
        let on_hatch = hatched.pad(-3.0, -3.0).encloses(place);
        let after = Rect { x: hatched.right() + 3.0, ..place };
        let place = if !on_hatch && line.inset(-0.1).encloses(after) { after } else { place };
        let style = if on_hatch {
            Style::new(18.0).color(Color::hex(0x8E1626))
        } else {
            NUMBER.color(loss.tint())
        };
        let place = loss.draw_shield(ui, place);
        ui.text(place, text, style);
    }

    /// With no room beside the bar, the number lies on it and gives way to the loss.
    pub fn draw(&self, ui: &mut Ui, mut bar: Rect) {
        let (hp, previewed, beside) = (self.hp.to_string(), self.loss().is_some(), bar.w >= 104.0);
        let line = bar.pad(-3.0, -1.0);
        let badged = self.aim.is_some() || self.dies() != Odds::No;
        let badge = bar.cut_right(if badged { 13.0 } else { 0.0 });
        if beside {
            let place = bar.cut_left(ui.text_width(&hp, NUMBER) + 6.0);
            ui.text(place.pad(0.0, -1.0), &hp, NUMBER.left());
        }
        let hatched =
            self.draw_bar(ui, bar.pad(0.0, if beside && !previewed { 2.5 } else { 0.0 }), BLOOD);
        // A long number runs over the badge before it would shrink too far; a skull then stands clear.
        let least = |text: &str| ui.text_width(text, Style::new(14.0));
        let longest =
            self.loss().as_ref().map_or(least(&hp), |loss| least(&loss.text) + loss.shield());
        let mut clear = bar.pad(-2.0, -1.0);
        clear.cut_right(if badged { 9.0 } else { 0.0 });
        let runs_over = longest > clear.w;
        let lift = if runs_over && self.dies() != Odds::No { SKULL_LIFT } else { 0.0 };
        self.draw_badge(ui, badge.shift(-2.0, -lift));
        let line = if runs_over { line } else { clear };
        self.draw_loss(ui, hatched, line);
        if !beside && !previewed {
            ui.text(line, &hp, NUMBER);
        }
    }

    /// A boss's bar, which turns violet and gains a warning in its second phase.
    pub fn draw_named(&self, ui: &mut Ui, bar: Rect, name: &str, raging: bool) {
        ui.round(bar.inset(-1.5), 7.0, if raging { color::HURT } else { color::GOLD });
        let mut line = bar.inset(2.0);
        self.draw_bar(ui, line, if raging { FURY } else { BLOOD });
        if raging {
            ui.icon(Art::UiWarning, line.cut_left(15.0).at(0.2, 0.45), 28.0);
        }
        if self.aim.is_some() || self.dies() != Odds::No {
            self.draw_badge(ui, line.cut_right(13.0).shift(3.0, 0.0));
        }
        line = line.pad(3.0, -1.0);
        if let Some(loss) = self.loss() {
            let tint =
                if loss.of_defense { loss.tint() } else { color::WHITE.mix(color::GOLD, 0.5) };
            let style = Style::new(16.0).color(tint);
            let pill = line.cut_right(ui.text_width(&loss.text, style) + loss.shield() + 10.0);
            ui.round(pill, 9.0, color::INK);
            let place = loss.draw_shield(ui, pill.pad(3.0, 0.0));
            ui.text(place, &loss.text, style);
            line.cut_right(3.0);
        }
        let hp = self.hp.to_string();
        ui.text(line.cut_right(ui.text_width(&hp, NUMBER) + 4.0), &hp, NUMBER.right());
        // The name steps aside when the bar cannot hold it and the loss.
        if self.loss().is_none() || ui.text_width(name, Style::new(14.0)) <= line.w {
            ui.clipped(line.inset(-3.0), |ui| ui.text(line, name, Style::inked(15.0).left()));
        }
    }
}
