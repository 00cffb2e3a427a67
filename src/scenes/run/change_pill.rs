//! One gain or loss as a small pill: green for a gain, red for a loss, and signed either way.

use crate::content::Str;
use crate::rules::{Ledger, Measure};
use crate::scenes::Cx;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Color, Picture, Rect, Style, Ui, Vec2, color};

pub const HEIGHT: f32 = 32.0;
const STYLE: Style = Style::new(18.0);

pub struct ChangePill {
    pub icon: Picture,
    pub text: String,
    pub color: Color,
}

impl ChangePill {
    pub fn all(cx: &Cx, ledger: &Ledger) -> Vec<ChangePill> {
        ledger.0.iter().map(|&(measure, change)| ChangePill::new(cx, measure, change)).collect()
    }

    fn new(cx: &Cx, measure: Measure, change: i32) -> ChangePill {
        let (icon, text) = match measure {
            Measure::Hp => (Art::UiHeartFull, Str::RunNewsHp),
            Measure::MaxHp => (Art::UiHeartEmpty, Str::RunNewsMaxHp),
            Measure::Gold => (Art::IconsCoin, Str::RunNewsGold),
            Measure::Xp => (Art::UiStar, Str::RunNewsXp),
            Measure::Rerolls if change.abs() == 1 => (Art::UiReroll, Str::RunNewsReroll),
            Measure::Rerolls => (Art::UiReroll, Str::RunNewsRerolls),
        };
        let text = cx.format(text, &[("amount", &format!("{change:+}"))]);
        ChangePill {
            icon: icon.into(),
            text,
            color: if change > 0 { color::HEAL } else { color::HURT },
        }
    }

    pub fn width(&self, ui: &Ui) -> f32 {
        ui.text_width(&self.text, STYLE) + 52.0
    }

    pub fn draw(&self, ui: &mut Ui, center: Vec2) {
        let mut pill = Rect::around(center, self.width(ui), HEIGHT);
        ui.round(pill, HEIGHT, color::PLATE.alpha(0.95));
        ui.stroke(pill, HEIGHT, 1.5, self.color.alpha(0.8));
        ui.icon(self.icon, pill.cut_left(38.0).at(0.55, 0.5), 26.0);
        ui.text(pill, &self.text, STYLE.color(self.color).left());
    }
}

/// A ledger on one line, highlighted.
pub fn in_words(cx: &Cx, ledger: &Ledger) -> String {
    let figures =
        ChangePill::all(cx, ledger).into_iter().map(|figure| format!("[{}]", figure.text));
    figures.collect::<Vec<_>>().join(", ")
}

/// The sound of the weightiest change.
pub fn sound(ledger: &Ledger) -> Option<Sfx> {
    let [hp, max_hp, gold] = [Measure::Hp, Measure::MaxHp, Measure::Gold].map(|of| ledger.net(of));
    let sounds = [
        (hp < 0 || max_hp < 0, Sfx::Hurt),
        (hp > 0 || max_hp > 0, Sfx::Heal),
        (gold > 0, Sfx::Coin),
    ];
    sounds.into_iter().find_map(|(due, sound)| due.then_some(sound))
}
