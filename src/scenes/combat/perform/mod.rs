//! Turns each cue into motion, numbers, sound and vibration.

mod blocks;
mod board;
mod enemies;
mod hero;

use super::actor::Animation;
use super::cue::Cue;
use super::effects::Popup;
use super::signs;
use super::view::CombatView;
use crate::content::{Goal, Occasion, StatusId, Str, describe};
use crate::host::Haptic;
use crate::rules::{Fighter, Harm, Term};
use crate::scenes::Cx;
use crate::scenes::common::signs::{status_color, status_figure, status_sound};
use crate::scenes::common::{art, sources};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, Ui, Vec2, color, vec2};

pub struct CuePlayer<'a, 'c> {
    pub ui: &'a mut Ui,
    pub cx: &'a Cx<'c>,
    pub view: &'a mut CombatView,
    /// False once the board has skipped ahead of the cues.
    pub moves_board: bool,
}

impl CuePlayer<'_, '_> {
    pub fn perform(&mut self, cue: &Cue) {
        match *cue {
            Cue::Enter => self.enter(),
            Cue::Thud => self.thud(),
            Cue::CombatStep(ref step) => {
                self.view.show_step(step);
                self.view.place(self.cx.content, 0.0);
                self.on_board(step);
                self.on_enemy(step);
                self.on_hero(step);
            }
            Cue::Burn { cell, at, length } => self.burn(cell, at, length),
            Cue::AddUp(total) => self.view.effects.count.get_or_insert_default().add_up(total),
            Cue::Chime { term, before, after } => self.chime(term, before, after),
            Cue::Release { end, length, bonus, attacks } => {
                self.release(end, length, bonus, attacks)
            }
            Cue::Victory { xp, gold, under_par } => self.victory(xp, gold, under_par),
            Cue::Relic(relic) => {
                let name = self.cx.say(&self.cx.content.relics[relic].perk.name);
                let popup =
                    Popup::new(name, color::GOLD).icon(art::relic_icon(self.cx.content, relic));
                self.view.effects.popup(self.view.layout.grid.0.at(0.5, 0.65), popup);
                self.ui.sound(Sfx::Relic);
            }
        }
    }

    fn enter(&mut self) {
        let (cx, view) = (self.cx, &mut *self.view);
        let boss = view.boss(cx.content);
        view.hero.begin(Animation::Arrive);
        for (index, actor) in view.enemies.iter_mut().enumerate() {
            actor.begin(if Some(index) == boss { Animation::Descend } else { Animation::Arrive });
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
        let (content, id) = (self.cx.content, self.view.fight.enemies[boss].kind);
        let story = content.story_for(Occasion::Met(id)).map(|story| &content.stories[story]);
        let line =
            story.map(|it| format!("“{}”", describe::text(&it.pages[0].desc, self.cx.lang())));
        let (feet, effects) = (self.view.enemies[boss].feet(), &mut self.view.effects);
        effects.shake(10.0);
        effects.ring(feet, 240.0, color::EMBER);
        effects.burst(feet, Burst::shards(18, color::LILAC).speed(320.0));
        let seconds = if line.is_some() { 3.4 } else { 1.2 };
        effects.banner(self.cx.say(&content.enemies[id].name), &line.unwrap_or_default(), seconds);
        self.ui.haptic(Haptic::Heavy);
    }

    /// Each term sounds a note higher, and what it stands for stirs in its own place.
    fn chime(&mut self, term: Term, before: i32, after: i32) {
        if let Term::Source(source) = term {
            self.view.stirred.retain(|&(stirred, _)| stirred != source);
            self.view.stirred.push((source, 0.0));
        }
        // A player who has taken up the next chain is not shown the rest.
        let Some(count) = &mut self.view.effects.count else { return };
        count.chime(sources::term(self.cx, term), sources::added(before, after), after);
        let (note, grandeur) = (count.chimes() + 3, count.grandeur());
        self.ui.sound(if after < before { Sfx::Unlink } else { Sfx::Link(note) });
        let at = self.view.layout.grid.0.at(0.5, 0.1);
        let sparkles = Burst::sparkles(2 + (grandeur * 12.0) as usize, color::GOLD);
        self.view.effects.burst(at, sparkles.speed(220.0 + 300.0 * grandeur));
    }

    fn victory(&mut self, xp: i32, gold: i32, under_par: i32) {
        let key = if under_par > 0 { Str::CombatSpoilsQuick } else { Str::CombatSpoils };
        let detail = self.cx.format(key, &[("xp", &xp), ("gold", &gold), ("turns", &under_par)]);
        let detail = if xp + gold > 0 { detail.as_str() } else { "" };
        self.view.effects.banner(self.cx.text(Str::CombatVictory), detail, 9.0);
        self.view.effects.burst(
            self.view.layout.grid.0.at(0.5, 0.3),
            Burst::sparkles(26, color::GOLD).speed(340.0),
        );
        self.view.hero.begin(Animation::Hop);
        self.ui.sound(Sfx::Victory);
    }

    /// HP lost in red, and defense lost in blue.
    fn losses(&mut self, at: Vec2, by: Harm, absorbed: i32, lost: i32, size: f32) {
        let (icon, sfx) = signs::harm(self.cx.content, by).unzip();
        if lost > 0 {
            let popup = Popup { icon, ..Popup::change(-lost, color::HURT) };
            self.view.effects.loss(at, lost, popup.size(size));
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

    fn gain(&mut self, at: Vec2, popup: Popup, sfx: Sfx) {
        self.view.effects.burst(at, Burst::sparkles(4, popup.color).speed(200.0));
        self.view.effects.popup(at, popup);
        self.ui.sound(sfx);
    }

    fn chest(&self, of: Fighter) -> Vec2 {
        match of {
            Fighter::Player => self.view.hero.chest() + vec2(10.0, 0.0),
            Fighter::Enemy(index) => self.view.enemies[index].chest(),
        }
    }

    fn status(&mut self, holder: Fighter, id: StatusId, amount: i32) {
        let (cx, status) = (self.cx, &self.cx.content.statuses[id]);
        let figure = status_figure(status, format!("{amount:+}"));
        let text = match status.look.gained_text.filter(|_| amount >= 0) {
            Some(text) => cx.text(text).into(),
            None if amount == 0 || figure.is_empty() => describe::literal(cx.say(&status.name)),
            None => figure,
        };
        let popup = Popup::new(text, status_color(status)).icon(art::status_icon(cx.content, id));
        self.gain(self.chest(holder), popup, status_sound(status));
    }

    fn cured(&mut self, holder: Fighter) {
        let popup = Popup::new(self.cx.text(Str::CombatCured), color::HEAL);
        self.gain(self.chest(holder), popup.icon(Art::UiIntentHeal), Sfx::Heal);
    }
}
