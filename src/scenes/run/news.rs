//! Short lines that rise under the top row to say what a move gained or cost.

use super::card::{level_text, unscaled};
use crate::content::{Alteration, Str};
use crate::rules::{Event, Happening, Run};
use crate::scenes::Cx;
use crate::scenes::common::{TOP_ROW, art};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Color, Picture, Rect, Style, Ui, Vec2, color, ease, vec2};

const SECONDS: f32 = 1.9;
const FADE: f32 = 0.2;
const HEIGHT: f32 = 32.0;

struct Line {
    icon: Picture,
    text: String,
    color: Color,
    is_number: bool,
}

#[derive(Default)]
pub struct News {
    lines: Vec<Line>,
    /// The sound of the weightiest change, until it is played.
    pub sound: Option<Sfx>,
    age: f32,
}

impl News {
    /// What the last move did, unless it ended a fight, which tells its own news.
    pub fn of(cx: &Cx) -> News {
        let events = cx.last_events();
        let fought = events.iter().any(|event| matches!(event, Event::Spoils { .. }));
        let Some(run) = cx.run().filter(|_| !fought) else { return News::default() };
        let [mut max_hp, mut hp, mut gold, mut xp] = [0; 4];
        for beat in events.iter().filter_map(Event::beat) {
            match beat.what {
                Happening::MaxHp(amount) => max_hp += amount,
                Happening::Healed(amount) => hp += amount,
                Happening::Hurt { lost, .. } => hp -= lost,
                Happening::Gold(amount) => gold += amount,
                Happening::Xp(amount) => xp += amount,
                _ => {}
            }
        }
        let changes = [
            (max_hp, Art::UiHeartFull, Str::RunNewsMaxHp, color::HEAL),
            (hp, Art::UiHeartFull, Str::RunNewsHp, color::HEAL),
            (gold, Art::IconsCoin, Str::RunNewsGold, color::GOLD),
            (xp, Art::UiStar, Str::RunNewsXp, color::GUARD),
        ];
        let changes = changes.into_iter().filter(|change| change.0 != 0);
        let numbers = changes.map(|(amount, icon, text, gain)| Line {
            icon: icon.into(),
            text: cx.format(text, &[("amount", &format!("{amount:+}"))]),
            color: if amount > 0 { gain } else { color::HURT },
            is_number: true,
        });
        let things = events.iter().filter_map(|event| thing(cx, run, event));
        let sounds = [
            (hp < 0 || max_hp < 0, Sfx::Hurt),
            (hp > 0 || max_hp > 0, Sfx::Heal),
            (gold > 0, Sfx::Coin),
        ];
        let sound = sounds.into_iter().find_map(|(due, sound)| due.then_some(sound));
        News { lines: things.chain(numbers).collect(), sound, age: 0.0 }
    }

    /// The changes in numbers on one line, highlighted.
    pub fn summary(&self) -> String {
        let numbers = self.lines.iter().filter(|line| line.is_number);
        numbers.map(|line| format!("[{}]", line.text)).collect::<Vec<_>>().join("   ")
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        if self.lines.is_empty() || self.age > SECONDS {
            return;
        }
        ui.keep_awake();
        self.sound.take().into_iter().for_each(|sound| ui.sound(sound));
        self.age += ui.dt;
        let rise = if ui.motion.reduced {
            0.0
        } else {
            14.0 * (1.0 - ease::cubic_out(self.age / SECONDS))
        };
        let top = vec2(ui.safe.center().x, ui.safe.y + TOP_ROW + HEIGHT / 2.0 + 6.0 + rise);
        for (index, line) in self.lines.iter().enumerate() {
            let center = top + vec2(0.0, (HEIGHT + 4.0) * index as f32);
            ui.faded(self.age.min(SECONDS - self.age) / FADE, |ui| {
                ui.on_top(|ui| unscaled(ui, |ui| line.draw(ui, center)));
            });
        }
    }
}

impl Line {
    fn thing(icon: Picture, text: String) -> Line {
        Line { icon, text, color: color::PAPER, is_number: false }
    }

    fn draw(&self, ui: &mut Ui, center: Vec2) {
        let style = Style::new(18.0).color(self.color);
        let mut pill = Rect::around(center, ui.text_width(&self.text, style) + 52.0, HEIGHT);
        ui.round(pill, HEIGHT, color::PLATE.alpha(0.95));
        ui.stroke(pill, HEIGHT, 1.5, self.color.alpha(0.8));
        ui.icon(self.icon, pill.cut_left(38.0).at(0.55, 0.5), 26.0);
        ui.text(pill, &self.text, style.left());
    }
}

fn thing(cx: &Cx, run: &Run, event: &Event) -> Option<Line> {
    let (card, state) = match *event {
        Event::RelicGained(id) => {
            let text = cx.say(&cx.content.relics[id].perk.name).into();
            return Some(Line::thing(art::relic_icon(cx.content, id), text));
        }
        Event::CardGained { card, .. } | Event::Altered { card, how: Alteration::Level } => {
            (card, level_text(cx, run.build.level(card)))
        }
        Event::Altered { card, .. } => (card, format!("×{}", run.build.slot(card)?.copies)),
        _ => return None,
    };
    let text = format!("{} {state}", cx.say(&cx.content.cards[card].name));
    Some(Line::thing(art::card_icon(cx.content, card), text))
}
