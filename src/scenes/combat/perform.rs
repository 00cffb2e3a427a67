//! Turns each cue into motion, numbers, sound and vibration.

use super::actor::{Act, Actor, DYING_SECONDS, ENEMY_IMPACT, HERO_IMPACT};
use super::effects::Popup;
use super::script::{Cue, DEATH_SECONDS, strikes};
use super::view::View;
use super::{signs, strip};
use crate::content::{Family, Goal, Hazard, Str, Tier, describe};
use crate::platform::Haptic;
use crate::rules::{Beat, Block, Cell, Cells, Change, Happening, Harm, Outcome, Source, Status};
use crate::scenes::Cx;
use crate::scenes::common::art;
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, Color, Ui, Vec2, color, vec2};

/// From this length a chain gets a fanfare.
const LONG_CHAIN: usize = 6;
/// From this much damage a blow looks and sounds heavy.
const HEAVY_BLOW: i32 = 30;

pub struct Stagehand<'a, 'c> {
    pub ui: &'a mut Ui,
    pub cx: &'a Cx<'c>,
    pub view: &'a mut View,
    /// False once the board has skipped ahead of the cues.
    pub moves_board: bool,
}

impl Stagehand<'_, '_> {
    pub fn perform(&mut self, cue: &Cue) {
        match *cue {
            Cue::Enter => self.enter(),
            Cue::Thud => self.thud(),
            Cue::Beat(ref beat) => {
                self.view.show_beat(beat);
                self.view.place(self.cx.content, 0.0);
                self.on_board(beat);
                self.on_enemy(beat);
                self.on_hero(beat);
            }
            Cue::Burn { cell, at, length } => self.burn(cell, at, length),
            Cue::Release { end, length, bonus, attacks } => {
                self.release(end, length, bonus, attacks)
            }
            Cue::Victory { xp, gold, under_par } => self.victory(xp, gold, under_par),
            Cue::Relic(relic) => {
                let name = self.cx.say(&self.cx.content.relics[relic].perk.name);
                let popup =
                    Popup::new(name, color::GOLD).icon(art::relic_icon(self.cx.content, relic));
                self.view.effects.popup(self.view.layout.grid.0.center(), popup);
                self.ui.sound(Sfx::Relic);
            }
        }
    }

    fn enter(&mut self) {
        let (cx, view) = (self.cx, &mut *self.view);
        let boss = view.boss(cx.content);
        view.hero.begin(Act::Arrive);
        for (index, actor) in view.enemies.iter_mut().enumerate() {
            actor.begin(if Some(index) == boss { Act::Descend } else { Act::Arrive });
            actor.intent_age = -0.2;
        }
        let goal = signs::goal(cx, &view.fight).unwrap_or_default();
        if boss.is_some() {
            self.ui.sound(Sfx::BossEntrance);
        } else if let Some(weather) = view.fight.environment.map(|id| &cx.content.environments[id])
        {
            let detail = format!("{} {goal}", describe::text(&weather.desc, cx.lang()));
            view.effects.banner(cx.say(&weather.name), detail.trim_end(), 2.4);
        } else if view.fight.goal != Goal::Slay {
            view.effects.banner(cx.text(Str::CombatGoal), &goal, 2.0);
        }
    }

    fn thud(&mut self) {
        let Some(boss) = self.view.boss(self.cx.content) else { return };
        let kind = &self.cx.content.enemies[self.view.fight.enemies[boss].kind];
        let (feet, effects) = (self.view.enemies[boss].feet(), &mut self.view.effects);
        effects.shake(10.0);
        effects.ring(feet, 240.0, color::EMBER);
        effects.burst(feet, Burst::shards(18, color::LILAC).speed(320.0));
        effects.banner(self.cx.say(&kind.name), "", 1.2);
        self.ui.haptic(Haptic::Heavy);
    }

    fn victory(&mut self, xp: i32, gold: i32, under_par: i32) {
        let key = if under_par > 0 { Str::CombatSpoilsQuick } else { Str::CombatSpoils };
        let detail = self.cx.format(key, &[("xp", &xp), ("gold", &gold), ("turns", &under_par)]);
        let detail = if xp + gold > 0 { detail.as_str() } else { "" };
        self.view.effects.banner(self.cx.text(Str::CombatVictory), detail, 9.0);
        self.view.effects.burst(
            self.view.layout.stage.at(0.5, 0.3),
            Burst::sparkles(26, color::GOLD).speed(340.0),
        );
        self.view.hero.begin(Act::Hop);
        self.ui.sound(Sfx::Victory);
    }

    fn burn(&mut self, cell: Cell, enemy: Option<usize>, length: usize) {
        let (content, view) = (self.cx.content, &mut *self.view);
        let (grid, block) = (view.layout.grid, view.field.board[cell]);
        if self.moves_board {
            view.board.burn(cell);
        }
        let from = grid.center(cell);
        let Some(card) = block.card() else {
            let solid = block != Block::Spark;
            view.effects.burst(
                from,
                if solid {
                    Burst::shards(8, color::LILAC)
                } else {
                    Burst::sparkles(10, color::GOLD)
                },
            );
            return self.ui.sound(if solid { Sfx::HazardBreak } else { Sfx::Spark });
        };
        let (family, damages) = (content.cards[card].family, content.cards[card].damage.at(1) > 0);
        let (to, sfx) = match (family, enemy.filter(|_| damages)) {
            (_, Some(enemy)) => (view.enemies[enemy].chest(), Sfx::WickBurn),
            (Family::Guard, _) => (strip::defense_at(&view.layout), Sfx::WickBurn),
            (Family::Heal, _) => (view.hearts, Sfx::WickBurn),
            (Family::Gold, _) => (strip::gold_at(&view.layout), Sfx::Coin),
            _ => (view.hero.chest(), Sfx::WickBurn),
        };
        let tint = art::family_color(family);
        view.effects.fly(
            art::card_icon(content, card),
            from,
            to,
            grid.pitch() * 0.8,
            tint.mix(color::LANTERN, 0.3),
        );
        view.effects
            .burst(from, Burst::embers(2 + length.min(9) / 2).speed(90.0 + 14.0 * length as f32));
        view.effects.burst(from, Burst::shards(3, tint));
        self.ui.sound(sfx);
    }

    fn release(&mut self, end: Cell, length: usize, bonus: i32, attacks: bool) {
        let view = &mut *self.view;
        let reach = 14.0 + 3.0 * length.min(12) as f32;
        view.hero.begin(if attacks {
            Act::Strike { reach, impact: HERO_IMPACT }
        } else {
            Act::Hop
        });
        if attacks {
            self.ui.sound(Sfx::Attack);
        }
        if length >= LONG_CHAIN {
            let (at, grandeur) = (view.layout.grid.center(end), length.min(14) as f32);
            let text = self
                .cx
                .format(Str::CombatLongChain, &[("n", &length), ("bonus", &strip::times(bonus))]);
            view.effects.popup(
                view.layout.grid.0.at(0.5, 0.4),
                Popup::new(text, color::GOLD).size(16.0 + 2.0 * grandeur),
            );
            view.effects.ring(at, 36.0 * grandeur, color::LANTERN);
            view.effects.burst(at, Burst::sparkles(length * 2, color::GOLD).speed(40.0 * grandeur));
            view.effects.glare(color::LANTERN);
            self.ui.sound(Sfx::LongChain);
        }
    }

    fn on_board(&mut self, beat: &Beat) {
        let view = &mut *self.view;
        match beat.what {
            Happening::Changed { cells, how, .. } => return self.change_cells(beat, cells, how),
            Happening::Exploded(cell) => {
                let at = view.layout.grid.center(cell);
                view.effects.ring(at, 260.0, color::EMBER);
                view.effects.burst(at, Burst::embers(24).speed(380.0));
                self.ui.sound(Sfx::Explosion);
            }
            Happening::Shuffled => {
                let popup = Popup::new(self.cx.text(Str::CombatShuffled), color::PAPER).size(24.0);
                view.effects.popup(view.layout.grid.0.center(), popup);
                self.ui.sound(Sfx::Shuffle);
            }
            Happening::Fell { .. } => self.ui.sound(Sfx::Land),
            _ => {}
        }
        match &beat.what {
            _ if !self.moves_board => {}
            Happening::Lit { path, .. } => view.board.light(path),
            Happening::Exploded(cell) => view.board.burn(*cell),
            Happening::Fell { drops, .. } => view.board.fall(beat.board, drops),
            Happening::Shuffled => {
                view.board.fall(beat.board, &[crate::rules::SIDE; crate::rules::CELLS])
            }
            _ => {}
        }
    }

    fn change_cells(&mut self, beat: &Beat, cells: Cells, how: Change) {
        let (sfx, burst) = match how {
            Change::Placed(Hazard::Stone) => (Sfx::Stone, Burst::shards(5, color::LILAC)),
            Change::Placed(Hazard::Frost) => (Sfx::Frost, Burst::sparkles(4, color::GUARD)),
            Change::Placed(Hazard::Curse) => (Sfx::Curse, Burst::embers(5).color(color::HEX)),
            Change::Placed(Hazard::Bomb) | Change::Ticked => (Sfx::Bomb, Burst::embers(4)),
            Change::Cleared => (Sfx::HazardBreak, Burst::shards(6, color::LILAC)),
            Change::Converted | Change::Kept => (Sfx::Transform, Burst::sparkles(3, color::PAPER)),
            Change::Sparked => (Sfx::Spark, Burst::sparkles(12, color::GOLD)),
        };
        self.ui.sound(sfx);
        for cell in cells.iter() {
            self.view.effects.burst(self.view.layout.grid.center(cell), burst);
        }
        if self.moves_board {
            self.view.board.change(beat.board, cells);
            let crumbling =
                cells.iter().filter(|&cell| how == Change::Cleared && beat.board[cell].is_solid());
            crumbling.for_each(|cell| self.view.board.burn(cell));
        }
    }

    fn on_enemy(&mut self, beat: &Beat) {
        use Happening::*;
        let (content, view) = (self.cx.content, &mut *self.view);
        match beat.what {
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
            EnemyStatus { enemy, status, amount } => {
                let at = view.enemies[enemy].chest();
                self.status(at, status, amount);
            }
            Acts { enemy } if strikes(content, beat, enemy) => {
                let reach = (view.hero.feet().x + view.hero.size * 0.6
                    - view.enemies[enemy].feet().x)
                    .min(-10.0);
                view.enemies[enemy].begin(Act::Strike { reach, impact: ENEMY_IMPACT });
            }
            Acts { enemy } => view.enemies[enemy].begin(Act::Hop),
            Intends { enemy } => view.enemies[enemy].intent_age = 0.0,
            WindsUp { enemy } => self.swell(enemy, color::EMBER, Sfx::WindUp),
            Reels { enemy } => {
                let at = view.enemies[enemy].chest();
                self.status(at, crate::rules::Status::Stunned, 0);
            }
            Raged { enemy } => {
                view.effects.banner(self.cx.text(Str::CombatRage), "", 1.0);
                view.effects.shake(9.0);
                view.effects.glare(color::RED);
                self.swell(enemy, color::HURT, Sfx::Rage);
                self.ui.haptic(Haptic::Heavy);
            }
            Summoned { enemy } | Transformed { enemy } => {
                view.enemies[enemy] = Actor::new(beat.fight.enemies[enemy].hp);
                view.place(content, 0.0);
                let summoned = matches!(beat.what, Summoned { .. });
                self.swell(enemy, color::HEX, if summoned { Sfx::Summon } else { Sfx::Transform });
            }
            RowsSwapped => {
                view.enemies.iter_mut().for_each(|actor| actor.begin(Act::Hop));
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

    /// HP lost in red, and defense lost in blue.
    fn losses(&mut self, at: Vec2, by: Harm, absorbed: i32, lost: i32, size: f32) {
        let (icon, sfx) = signs::harm(by).unzip();
        if lost > 0 {
            let popup = Popup { icon: icon.map(Into::into), ..Popup::change(-lost, color::HURT) };
            self.view.effects.popup(at, popup.size(size));
        }
        if absorbed > 0 {
            self.view
                .effects
                .popup(at, Popup::change(-absorbed, color::GUARD).icon(Art::UiIntentDefend));
        } else if lost == 0 {
            self.view
                .effects
                .popup(at, Popup::new(self.cx.text(Str::CombatBlocked), color::LILAC).size(18.0));
        }
        sfx.into_iter().for_each(|sfx| self.ui.sound(sfx));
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
        actor.begin(Act::Swell);
        effects.ring(actor.chest(), actor.size * 1.7, tint);
        effects.burst(actor.chest(), Burst::embers(14).color(tint));
        self.ui.sound(sfx);
    }

    fn gain(&mut self, at: Vec2, popup: Popup, sfx: Sfx) {
        self.view.effects.burst(at, Burst::sparkles(6, popup.color).speed(110.0));
        self.view.effects.popup(at, popup);
        self.ui.sound(sfx);
    }

    fn status(&mut self, at: Vec2, status: Status, amount: i32) {
        let (icon, tint, sfx) = signs::status_look(status);
        let text = match status {
            Status::Stunned => self.cx.text(Str::CombatStunned).into(),
            Status::Cured => self.cx.text(Str::CombatCured).into(),
            Status::Exposed => String::new(),
            Status::Evade | Status::Boost => format!("{amount:+}%"),
            _ => format!("{amount:+}"),
        };
        self.gain(at, Popup::new(text, tint).icon(icon), sfx);
    }

    fn on_hero(&mut self, beat: &Beat) {
        use Happening::*;
        let (cx, view) = (self.cx, &mut *self.view);
        let (chest, above) = (view.hero.chest(), vec2(0.0, -16.0));
        let (defense, gold) =
            (strip::defense_at(&view.layout) + above, strip::gold_at(&view.layout) + above);
        match beat.what {
            Hurt { by, absorbed, lost } => self.hurt(by, absorbed, lost),
            Evaded { enemy } => {
                view.enemies[enemy].land_blow();
                view.hero.begin(Act::Dodge);
                self.gain(chest, Popup::new(cx.text(Str::CombatEvaded), color::GUARD), Sfx::Evade);
            }
            Healed(0) if beat.fight.is_night() => {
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
            Defense(amount) => {
                view.effects.ring(chest, view.hero.size * 1.4, color::GUARD);
                self.gain(defense, Popup::change(amount, color::GUARD).size(24.0), Sfx::Guard);
            }
            Gold(0) if beat.fight.purse == 0 => {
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
            Status { status, amount } => self.status(chest, status, amount),
            Triggered(source) => self.stir(source),
            TurnEnded => self.ui.sound(Sfx::EndTurn),
            Nightfall if beat.fight.par == Some(beat.fight.turn - 1) => {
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
        let at = view.hero.chest();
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
            self.view.enemies[usize::from(index)].begin(Act::Hop);
        } else if !self.view.stirred.iter().any(|&(stirred, _)| stirred == source) {
            self.view.stirred.push((source, 0.0));
        }
    }
}
