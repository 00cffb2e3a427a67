//! An enemy's HP bar.

use super::signs::Aim;
use crate::rules::{EnemyPreview, Span};
use crate::scenes::common::{abbreviated, range_text};
use crate::ui::{Art, Color, MIN_TEXT, Rect, Style, Ui, color};

const BLOOD: [Color; 2] = [Color::hex(0xE8463C), Color::hex(0xB0263A)];
const FURY: [Color; 2] = [Color::hex(0xB23BD0), Color::hex(0x6F2398)];
const NUMBER: Style = Style::inked(18.0);
const ICON: f32 = 16.0;

/// A figure that fits `width` at the least size, if any form of it does. Of a range that is too
/// long, the most that it could be says more.
pub fn shortened(ui: &Ui, text: &str, width: f32) -> String {
    let most = &text[text.find('~').unwrap_or(0)..];
    let fits = |text: &&str| ui.text_width(text, Style::new(MIN_TEXT)) <= width;
    [text, most].into_iter().find(fits).map_or_else(|| abbreviated(most), String::from)
}

/// What a chain would take of an enemy.
struct Loss {
    text: String,
    /// Defense, where it would lose no HP. A shield must stand before the number.
    of_defense: bool,
}

/// An enemy's HP, and what the chain being drawn would take of it.
pub struct Health<'a> {
    pub hp: i32,
    pub max: i32,
    /// The HP that the bar is still draining from.
    pub draining: f32,
    pub fate: Option<&'a EnemyPreview>,
    pub aim: Option<Aim>,
    /// A boss's, which is written on its bar where that has room.
    pub name: Option<&'a str>,
    /// A boss's bar turns violet and gains a warning in its second phase.
    pub is_furious: bool,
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

    fn draw_bar(&self, ui: &mut Ui, bar: Rect) {
        let [light, dark] = if self.is_furious { FURY } else { BLOOD };
        let upto = |hp: f32| bar.w * (hp / self.max as f32).clamp(0.0, 1.0);
        let kept = upto((self.hp - self.fate.map_or(0, |fate| fate.hp_lost.max)) as f32);
        if self.loss().is_some() {
            ui.halo(bar.inset(-3.0), 6.0, 5.0, color::LANTERN.alpha(0.7));
        }
        ui.round(bar.inset(-2.0), 6.5, self.aim.map_or(color::INK, Aim::color));
        ui.round(bar, 4.5, Color::hex(0x4A3058));
        ui.clipped(Rect { w: kept, ..bar }, |ui| {
            ui.round(bar, 4.5, dark);
            ui.round(Rect { h: bar.h * 0.64, ..bar }, 4.5, light);
        });
        ui.hatch(Rect {
            x: bar.x + kept,
            w: upto(self.draining.max(self.hp as f32)) - kept,
            ..bar
        });
        ui.stroke(bar.inset(-0.5), 5.0, 1.2, color::INK);
    }

    /// The loss has the first claim on the bar, then the HP, the warning and the name.
    pub fn draw(&self, ui: &mut Ui, bar: Rect) {
        self.draw_bar(ui, bar.pad(0.0, 0.5));
        let (mut line, hp) = (bar.pad(0.0, -0.5), self.hp.to_string());
        let hp_width = ui.text_width(&hp, NUMBER) + 8.0;
        if let Some(loss) = self.loss() {
            let shield = if loss.of_defense { ICON } else { 0.0 };
            let width = ui.text_width(&loss.text, NUMBER) + shield + 8.0;
            if width + hp_width > line.w {
                return draw_loss(ui, &loss, line);
            }
            let place = line.cut_right(width);
            ui.round(place.inset(0.5), 5.0, color::INK.alpha(0.85));
            draw_loss(ui, &loss, place);
        }
        if self.is_furious && line.w >= hp_width + ICON + 2.0 {
            ui.icon(Art::UiWarning, line.cut_left(ICON + 2.0).center(), ICON + 2.0);
        }
        let named = Style::inked(15.0).left();
        let fits = |name: &&str| ui.text_width(name, named.size(0.0)) + hp_width + 6.0 <= line.w;
        if let Some(name) = self.name.filter(fits) {
            let number = line.cut_right(hp_width);
            line.cut_left(5.0);
            ui.text(line, name, named);
            line = number;
        }
        ui.text(line, &shortened(ui, &hp, line.w), NUMBER);
    }
}

fn draw_loss(ui: &mut Ui, loss: &Loss, line: Rect) {
    let shield = if loss.of_defense { ICON - 2.0 } else { 0.0 };
    let text = shortened(ui, &loss.text, line.w + 2.0 - shield);
    let mut place = line.pad(-1.0, 0.0).centered(ui.text_width(&text, NUMBER) + shield, line.h);
    if loss.of_defense {
        ui.icon(Art::UiIntentDefend, place.cut_left(shield).center(), shield);
    }
    let tint = if loss.of_defense { color::GUARD } else { color::WHITE };
    ui.text(place, &text, NUMBER.color(tint));
}
