//! Short lines that rise under the top row to say what a move gained or cost.

use super::change_pill::{self, ChangePill, HEIGHT};
use crate::content::Alteration;
use crate::rules::{Event, Run};
use crate::scenes::Cx;
use crate::scenes::common::card::{level_text, unscaled};
use crate::scenes::common::{TOP_ROW, art};
use crate::ui::audio::Sfx;
use crate::ui::{Ui, color, ease, vec2};

const SECONDS: f32 = 1.9;
const FADE: f32 = 0.2;

#[derive(Default)]
pub struct News {
    lines: Vec<ChangePill>,
    /// Kept until it is played.
    sound: Option<Sfx>,
    age: f32,
}

impl News {
    /// What the last move did, unless it ended a fight, which tells its own news.
    pub fn of(cx: &Cx) -> News {
        let (events, mut news) = (cx.last_events(), News::default());
        let fought = events.iter().any(|event| matches!(event, Event::Spoils { .. }));
        let Some(run) = cx.run().filter(|_| !fought) else { return news };
        for event in events {
            news.lines.extend(thing(cx, run, event));
            if let Event::Tallied(ledger) = event {
                news.lines.extend(ChangePill::all(cx, ledger));
                news.sound = change_pill::sound(ledger);
            }
        }
        news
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

/// A card or relic that was gained or changed.
fn thing(cx: &Cx, run: &Run, event: &Event) -> Option<ChangePill> {
    let line = |icon, text| Some(ChangePill { icon, text, color: color::PAPER });
    let (card, state) = match *event {
        Event::RelicGained(id) => {
            let text = cx.say(&cx.content.relics[id].perk.name).into();
            return line(art::relic_icon(cx.content, id), text);
        }
        Event::CardGained { card, .. } | Event::Altered { card, how: Alteration::Level } => {
            (card, level_text(cx, run.build.level(card)))
        }
        Event::Sealed { card, seal } => (card, cx.say(&cx.content.seals[seal].perk.name).into()),
        Event::Altered { how: Alteration::Seal, .. } => return None,
        Event::Altered { card, .. } => (card, format!("×{}", run.build.slot(card)?.copies)),
        _ => return None,
    };
    let text = format!("{} {state}", cx.say(&cx.content.cards[card].name));
    line(art::card_icon(cx.content, card), text)
}
