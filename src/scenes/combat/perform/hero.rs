//! What befalls the hero.

use super::CuePlayer;
use crate::content::Str;
use crate::host::Haptic;
use crate::rules::{CombatEvent, CombatStep, Harm, Outcome, Source};
use crate::scenes::combat::actor::Animation;
use crate::scenes::combat::cue::DEATH_SECONDS;
use crate::scenes::combat::effects::Popup;
use crate::scenes::combat::strip;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, color, vec2};

impl CuePlayer<'_, '_> {
    pub(super) fn on_hero(&mut self, step: &CombatStep) {
        use CombatEvent::*;
        let (cx, view) = (self.cx, &mut *self.view);
        let chest = view.hero.chest() + vec2(10.0, 0.0);
        // With the strip at the top of the screen, its numbers rise from below it.
        let above = vec2(0.0, if view.layout.strip.y < view.layout.stage.y { 56.0 } else { -16.0 });
        let (defense, gold) =
            (strip::defense_at(&view.layout) + above, strip::gold_at(&view.layout) + above);
        match step.what {
            Hurt { by, absorbed, lost } => self.hurt(by, absorbed, lost),
            Evaded { enemy } => {
                view.enemies[enemy].land_blow();
                view.hero.begin(Animation::Dodge);
                self.gain(chest, Popup::new(cx.text(Str::CombatEvaded), color::GUARD), Sfx::Evade);
            }
            Healed(0) if step.fight.is_night() => {
                self.gain(
                    chest,
                    Popup::change(0, color::HEX).icon(Art::UiStatusNightfall),
                    Sfx::Refuse,
                );
            }
            Healed(amount) | MaxHp(amount) if amount != 0 => {
                self.gain(chest, Popup::change(amount, color::HEAL).size(26.0), Sfx::Heal);
            }
            Defense(amount) if amount < 0 => {
                view.effects.popup(defense, Popup::change(amount, color::GUARD))
            }
            Defense(0) => {
                let full = Popup::new(cx.text(Str::CombatDefenseFull), color::GUARD).size(16.0);
                view.effects.popup(defense, full);
            }
            Defense(amount) => {
                view.effects.ring(chest, view.hero.size * 1.4, color::GUARD);
                self.gain(defense, Popup::change(amount, color::GUARD).size(24.0), Sfx::Guard);
            }
            Gold(0) if step.fight.purse == 0 => {
                view.effects.popup(
                    gold,
                    Popup::new(cx.text(Str::CombatPurseEmpty), color::LILAC).size(16.0),
                );
            }
            Gold(amount) if amount != 0 => {
                self.gain(gold, Popup::change(amount, color::GOLD), Sfx::Gold)
            }
            Energy(amount) => {
                let at = view.layout.strip.center() + above;
                self.gain(
                    at,
                    Popup::change(amount, color::LANTERN).icon(Art::UiStatusEnergy),
                    Sfx::Energy,
                );
            }
            Status { holder, status, amount } => self.status(holder, status, amount),
            Cured(holder) => self.cured(holder),
            Triggered(source) => self.stir(source),
            TurnEnded => self.ui.sound(Sfx::EndTurn),
            Nightfall if step.fight.night_just_fell() => {
                view.effects.banner(
                    cx.text(Str::CombatNightfall),
                    cx.text(Str::CombatNightfallDetail),
                    1.8,
                );
                self.ui.sound(Sfx::Nightfall);
            }
            FightEnded(Outcome::Lost) => {
                view.hero.leave(DEATH_SECONDS * 0.8);
                view.effects.burst(chest, Burst::embers(40));
                view.effects.banner(cx.text(Str::CombatDefeat), "", 9.0);
                self.ui.sound(Sfx::Defeat);
                self.ui.haptic(Haptic::Heavy);
            }
            _ => {}
        }
    }

    fn hurt(&mut self, by: Harm, absorbed: i32, lost: i32) {
        let view = &mut *self.view;
        let at = view.hero.chest() + vec2(10.0, 0.0);
        if let Harm::Attack(enemy) = by {
            view.enemies[enemy].land_blow();
            view.effects.slash(at, view.hero.size * 0.9);
        }
        if lost > 0 {
            view.hero.take_hit();
            view.effects.shake(4.0 + (lost as f32 / 5.0).min(5.0));
            view.effects.glare(color::RED);
        } else {
            view.effects.ring(at, view.hero.size * 1.4, color::GUARD);
        }
        self.losses(at, by, absorbed, lost, 28.0);
        self.ui.sound(if lost > 0 { Sfx::Hurt } else { Sfx::HitBlocked });
        self.ui.haptic(if lost > 0 { Haptic::Hit } else { Haptic::Confirm });
    }

    /// Lights up whatever is about to act.
    fn stir(&mut self, source: Source) {
        if let Source::Enemy(_, index) = source {
            self.view.enemies[usize::from(index)].begin(Animation::Hop);
        } else if !self.view.stirred.iter().any(|&(stirred, _)| stirred == source) {
            self.view.stirred.push((source, 0.0));
        }
    }
}
