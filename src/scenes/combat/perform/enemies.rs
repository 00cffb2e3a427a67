//! What enemies do, and what befalls them.

use super::CuePlayer;
use crate::content::{Str, Tier};
use crate::host::Haptic;
use crate::rules::{CombatEvent, CombatStep, Fighter, Harm, Outcome};
use crate::scenes::combat::actor::{Actor, Animation, DYING_SECONDS, ENEMY_IMPACT};
use crate::scenes::combat::cue::strikes;
use crate::scenes::combat::effects::Popup;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, Color, color};

/// From this much damage a blow looks and sounds heavy.
const HEAVY_BLOW: i32 = 30;

impl CuePlayer<'_, '_> {
    pub(super) fn on_enemy(&mut self, step: &CombatStep) {
        use CombatEvent::*;
        let (content, view) = (self.cx.content, &mut *self.view);
        match step.what {
            Hit { enemy, amount, absorbed, lost, .. } => self.hit(enemy, amount, absorbed, lost),
            Harmed { enemy, by, absorbed, lost } => {
                view.enemies[enemy].take_hit();
                let at = view.enemies[enemy].chest();
                self.losses(at, by, absorbed, lost, 22.0);
            }
            EnemyHealed { enemy, amount } => {
                let at = view.enemies[enemy].chest();
                self.gain(at, Popup::change(amount, color::HEAL), Sfx::Heal);
            }
            EnemyDefense { enemy, amount } => {
                let at = view.enemies[enemy].chest();
                self.gain(
                    at,
                    Popup::change(amount, color::GUARD).icon(Art::UiIntentDefend),
                    Sfx::Guard,
                );
            }
            Acts { enemy } if strikes(content, step, enemy) => {
                let reach = (view.hero.feet().x + view.hero.size * 0.6
                    - view.enemies[enemy].feet().x)
                    .min(-10.0);
                view.enemies[enemy].begin(Animation::Strike { reach, impact: ENEMY_IMPACT });
            }
            Acts { enemy } => view.enemies[enemy].begin(Animation::Hop),
            Intends { enemy } => view.enemies[enemy].intent_age = 0.0,
            WindsUp { enemy } => self.swell(enemy, color::EMBER, Sfx::WindUp),
            Reels { enemy, status } => self.status(Fighter::Enemy(enemy), status, 0),
            Raged { enemy } => {
                view.effects.banner(self.cx.text(Str::CombatRage), "", 1.0);
                view.effects.shake(9.0);
                view.effects.glare(color::RED);
                self.swell(enemy, color::HURT, Sfx::Rage);
                self.ui.haptic(Haptic::Heavy);
            }
            Summoned { enemy } | Transformed { enemy } => {
                view.enemies[enemy] = Actor::new(step.fight.enemies[enemy].hp);
                view.place(content, 0.0);
                let summoned = matches!(step.what, Summoned { .. });
                self.swell(enemy, color::HEX, if summoned { Sfx::Summon } else { Sfx::Transform });
            }
            RowsSwapped => {
                view.enemies.iter_mut().for_each(|actor| actor.begin(Animation::Hop));
                self.ui.sound(Sfx::Swing);
            }
            Died { enemy } => self.die(enemy),
            FightEnded(Outcome::Won) => {
                view.enemies.iter_mut().for_each(|actor| actor.leave(DYING_SECONDS))
            }
            _ => {}
        }
    }

    fn hit(&mut self, enemy: usize, amount: i32, absorbed: i32, lost: i32) {
        let (actor, effects) = (&mut self.view.enemies[enemy], &mut self.view.effects);
        let (at, weight) = (actor.chest(), (amount as f32 / HEAVY_BLOW as f32).min(3.0));
        actor.take_hit();
        effects.slash(at, actor.size * (0.8 + 0.25 * weight));
        effects.burst(
            at,
            Burst::sparkles(3 + (weight * 4.0) as usize, color::LANTERN)
                .speed(200.0 + 70.0 * weight),
        );
        effects.shake(4.0 * weight.max(1.0).sqrt());
        self.losses(at, Harm::Effect, absorbed, lost, 24.0 + 4.0 * weight.round());
        self.ui.sound(match lost {
            0 => Sfx::HitBlocked,
            _ if amount >= HEAVY_BLOW => Sfx::HitHeavy,
            _ => Sfx::HitLight,
        });
        self.ui.haptic(Haptic::Confirm);
    }

    fn die(&mut self, enemy: usize) {
        let boss = self.cx.content.enemies[self.view.fight.enemies[enemy].kind].tier == Tier::Boss;
        let (actor, effects) = (&mut self.view.enemies[enemy], &mut self.view.effects);
        actor.leave(if boss { 0.95 } else { DYING_SECONDS });
        effects.ring(actor.chest(), actor.size * 2.0, color::LANTERN);
        effects.burst(
            actor.chest(),
            Burst::embers(if boss { 60 } else { 20 }).speed(actor.size * 2.4),
        );
        self.ui.sound(Sfx::Kill);
        if boss {
            effects.shake(12.0);
            effects.glare(color::PAPER);
            self.ui.haptic(Haptic::Heavy);
        }
    }

    fn swell(&mut self, enemy: usize, tint: Color, sfx: Sfx) {
        let (actor, effects) = (&mut self.view.enemies[enemy], &mut self.view.effects);
        actor.begin(Animation::Swell);
        effects.ring(actor.chest(), actor.size * 1.7, tint);
        effects.burst(actor.chest(), Burst::embers(14).color(tint));
        self.ui.sound(sfx);
    }
}
