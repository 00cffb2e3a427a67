//! An enemy's action or a status as an icon, a number and a sentence, for the fight and the codex.

use super::{art, range_text};
use crate::content::{
    Content, EnemyId, Hazard, Holders, ImpId, NumberStyle, StatusId, StatusKind, StatusSound, Str,
    Tint, Verb, describe,
};
use crate::rules::{IntentPart, Span};
use crate::scenes::Cx;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Color, Note, Picture, color};

/// Something that an enemy is about to do, or that holds for someone.
#[derive(Clone, Debug)]
pub struct Sign {
    pub art: Picture,
    /// The number beside the icon, if any.
    pub label: String,
    pub color: Color,
    wording: Wording,
    turns: u8,
}

#[derive(Clone, Copy, Debug)]
enum Wording {
    Plain(Str),
    About(Str, EnemyId),
    Calls(ImpId),
    /// This much of a status.
    Status(StatusId, i32),
    /// The same, inside a sentence that says what is to be done with it.
    StatusIn(Str, StatusId, i32),
}

impl Sign {
    pub fn new(art: impl Into<Picture>, sentence: Str) -> Sign {
        let wording = Wording::Plain(sentence);
        Sign { art: art.into(), label: String::new(), color: color::PAPER, wording, turns: 0 }
    }

    pub fn counted(art: Art, sentence: Str, amount: Span) -> Sign {
        Sign { label: range_text(amount), ..Sign::new(art, sentence) }
    }

    /// A status that is held.
    pub fn status(content: &Content, id: StatusId, amount: Span, turns: u8) -> Sign {
        let status = &content.statuses[id];
        let minus = if amount.min < 0 { "-" } else { "" };
        Sign {
            art: art::status_icon(content, id),
            label: status_figure(status, format!("{minus}{}", range_text(amount))),
            color: status_color(status),
            wording: Wording::Status(id, amount.max),
            turns,
        }
    }

    pub fn colored(self, color: Color) -> Sign {
        Sign { color, ..self }
    }

    pub fn note(&self, cx: &Cx) -> Note {
        let text = match self.wording {
            Wording::Plain(sentence) => self.fill(cx, sentence, ""),
            Wording::About(sentence, kind) => {
                self.fill(cx, sentence, &describe::literal(cx.say(&cx.content.enemies[kind].name)))
            }
            Wording::Calls(kind) => {
                let name = describe::literal(cx.say(&cx.content.imps[kind].name));
                self.fill(cx, Str::IntentImp, &name)
            }
            Wording::Status(id, amount) => self.explain(cx, id, amount),
            Wording::StatusIn(sentence, id, amount) => {
                cx.format(sentence, &[("status", &self.explain(cx, id, amount))])
            }
        };
        Note::new("", text).icon(self.art)
    }

    fn fill(&self, cx: &Cx, sentence: Str, name: &str) -> String {
        cx.format(sentence, &[("n", &self.label), ("turns", &self.turns), ("name", &name)])
    }

    fn explain(&self, cx: &Cx, id: StatusId, amount: i32) -> String {
        let status = &cx.content.statuses[id];
        let name = describe::literal(cx.say(&status.name));
        let last_turn = status.look.last_turn_text.filter(|_| self.turns == 1);
        if let Some(sentence) = last_turn.or(status.look.held_text) {
            return self.fill(cx, sentence, &name);
        }
        let title = format!("{name} {}", self.label);
        let mut text = match describe::status(status, amount, self.turns, cx.lang()) {
            desc if desc.is_empty() => format!("[{}]", title.trim_end()),
            desc => {
                cx.format(Str::StatusExplained, &[("name", &title.trim_end()), ("desc", &desc)])
            }
        };
        if self.turns > 0 && !cx.say(&status.desc).contains("{turns") {
            text += &format!(" {}", self.fill(cx, Str::StatusTurnsLeft, ""));
        }
        text
    }
}

/// One part of an enemy's move, with the amount that it will have.
pub fn action(content: &Content, part: IntentPart, amount: Span, heavy: bool) -> Sign {
    let IntentPart { verb, times, turns, at_player, .. } = part;
    let repeats = if times > 1 { format!("×{times}") } else { String::new() };
    let counted = |art, sentence| Sign { turns, ..Sign::counted(art, sentence, amount) };
    match verb {
        Verb::Damage => {
            let label = range_text(amount) + &repeats;
            match heavy {
                true => Sign {
                    label,
                    color: color::HURT,
                    ..Sign::new(Art::UiIntentHeavy, Str::IntentHeavy)
                },
                false => Sign { label, ..Sign::new(Art::UiIntentAttack, Str::IntentAttack) },
            }
        }
        Verb::LoseHp => counted(Art::UiSkull, Str::IntentDrain),
        Verb::Wound => counted(Art::UiSkull, Str::IntentWound),
        Verb::Defend => counted(Art::UiIntentDefend, Str::IntentDefend),
        Verb::LoseDefense => counted(Art::UiStatusExposed, Str::IntentShred),
        Verb::Heal => counted(Art::UiIntentHeal, Str::IntentHeal),
        Verb::HealPercent => Sign {
            label: range_text(amount) + "%",
            ..Sign::new(Art::UiIntentHeal, Str::IntentHeal)
        },
        Verb::Status(id) => status_given(content, id, amount, part),
        Verb::Cure(_) if at_player => Sign::new(Art::UiIntentDebuff, Str::IntentCurePlayer),
        Verb::Cure(_) => Sign::new(Art::UiIntentHeal, Str::IntentCure),
        Verb::Gold => counted(Art::UiIntentSteal, Str::IntentSteal),
        Verb::WindUp => Sign::new(Art::UiIntentWindup, Str::IntentWindUp),
        Verb::Summon(kind) => Sign {
            wording: Wording::About(Str::IntentSummon, kind),
            ..Sign::new(Art::UiIntentSummon, Str::IntentSummon)
        },
        Verb::Transform(kind) => Sign {
            wording: Wording::About(Str::IntentTransform, kind),
            ..Sign::new(Art::UiIntentTransform, Str::IntentTransform)
        },
        Verb::Imp(kind) => Sign {
            // A body comes once, and whole.
            label: match content.imps[kind].body.len() {
                0 => range_text(amount),
                length => length.to_string(),
            },
            wording: Wording::Calls(kind),
            ..Sign::new(art::imp(content, kind), Str::IntentImp)
        },
        Verb::Devour => Sign::new(Art::UiDevour, Str::IntentDevour),
        Verb::Oil => counted(Art::BoardOil, Str::IntentOil),
        Verb::SwapRows => Sign::new(Art::UiIntentSwap, Str::IntentSwap),
        Verb::Place(hazard) => {
            let sentence = match hazard {
                Hazard::Stone => Str::IntentStone,
                Hazard::Frost => Str::IntentFrost,
                Hazard::Curse => Str::IntentCurse,
                Hazard::Bomb => Str::IntentBomb,
            };
            counted(art::hazard_icon(hazard), sentence)
        }
        // A count speaks for itself in the enemy's description, and no enemy can do the rest.
        Verb::Count(_)
        | Verb::Reset(_)
        | Verb::Energy
        | Verb::Collect(_)
        | Verb::Shatter(_)
        | Verb::Convert(..)
        | Verb::Spark
        | Verb::Keep
        | Verb::Flip
        | Verb::Snuff
        | Verb::Banish
        | Verb::Talisman(_)
        | Verb::Quarters
        | Verb::Xp
        | Verb::Rerolls
        | Verb::Relic(_)
        | Verb::Card(_)
        | Verb::Pick
        | Verb::Chest
        | Verb::Alter(_)
        | Verb::Fight(_) => Sign::new(Art::UiIntentDebuff, Str::IntentOther),
    }
}

fn status_given(content: &Content, id: StatusId, amount: Span, part: IntentPart) -> Sign {
    let status = &content.statuses[id];
    let held = Sign::status(content, id, amount, part.turns).colored(color::PAPER);
    let art = status.look.intent_art.as_ref().map_or(held.art, |name| art::named(content, name));
    // Its own sentence is written for the way that an enemy would use it unbidden.
    let is_usual = part.at_player == (status.on == Holders::Player || status.harmful)
        && (amount.min < 0) == status.signed;
    let sentence = match status.look.intent_text.filter(|_| is_usual) {
        Some(own) => {
            let label = status_figure(status, range_text(amount));
            return Sign { art, label, wording: Wording::Plain(own), ..held };
        }
        None if amount.min < 0 && !status.signed => Str::IntentStatusTaken,
        None if part.at_player => Str::IntentStatusPlayer,
        None => Str::IntentStatusEnemy,
    };
    Sign { art, wording: Wording::StatusIn(sentence, id, amount.max), ..held }
}

/// A number as this status shows it.
pub fn status_figure(status: &StatusKind, number: String) -> String {
    match status.look.number {
        NumberStyle::Plain => number,
        NumberStyle::Percent => number + "%",
        NumberStyle::Hidden => String::new(),
    }
}

pub fn status_color(status: &StatusKind) -> Color {
    match status.look.tint {
        Tint::White => color::PAPER,
        Tint::Yellow => color::GOLD,
        Tint::Orange => color::LANTERN,
        Tint::Green => color::HEAL,
        Tint::Blue => color::GUARD,
        Tint::Violet => color::HEX,
    }
}

pub fn status_sound(status: &StatusKind) -> Sfx {
    match status.look.sound {
        StatusSound::Armor => Sfx::Armor,
        StatusSound::Strength => Sfx::Strength,
        StatusSound::Burn => Sfx::Burn,
        StatusSound::Poison => Sfx::Poison,
        StatusSound::Weak => Sfx::Weak,
        StatusSound::Exposed => Sfx::Exposed,
        StatusSound::Sapped => Sfx::Sapped,
        StatusSound::Stun => Sfx::Stun,
        StatusSound::Evade => Sfx::Evade,
        StatusSound::Boost => Sfx::Boost,
        StatusSound::Thorns => Sfx::Thorns,
        StatusSound::Energy => Sfx::Energy,
    }
}
