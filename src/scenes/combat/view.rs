//! The fight as the screen shows it, which lags the rules while an animation plays.

use super::actor::Actor;
use super::board::BoardView;
use super::effects::Effects;
use super::layout::Layout;
use crate::content::{ActId, ClassId, Content, Tier};
use crate::rules::{
    Build, CombatQuery, CombatStep, EffectIndex, Fight, IntentPreview, Run, RunState, Source,
};
use crate::ui::{Rect, Vec2, vec2};

const BOSS_BAR: f32 = 20.0;
/// The room under the front row's feet, for their HP bars.
const UNDERFOOT: f32 = 21.0;
/// The room over a figure's head, for its intent.
const OVERHEAD: f32 = 23.0;

/// Holds its own copy of all it draws, as a lost run is gone before its last blow has been shown.
pub struct CombatView {
    pub state: RunState,
    pub fight: Fight,
    pub effect_index: EffectIndex,
    pub build: Build,
    pub class: ClassId,
    pub act: ActId,
    pub layout: Layout,
    /// Whether the fight was entered with a talisman. An emptied pouch stays, so that no button moves.
    pub has_pouch: bool,
    pub board: BoardView,
    pub hero: Actor,
    /// By the fight's enemy indices.
    pub enemies: Vec<Actor>,
    /// Likewise; see [`CombatView::show_intents`].
    pub intents: Vec<IntentPreview>,
    pub effects: Effects,
    /// Where the hearts and a boss's bar are.
    pub hearts: Vec2,
    pub boss_bar: Rect,
    /// Where the figures that can be asked about were drawn.
    pub health_place: Rect,
    pub strip_places: StripPlaces,
    /// Where the lesson on screen lies.
    pub lesson: Option<Rect>,
    /// The relics and passives that just acted, and how long ago.
    pub stirred: Vec<(Source, f32)>,
}

/// Where the strip's figures were drawn.
#[derive(Clone, Copy, Debug, Default)]
pub struct StripPlaces {
    pub defense: Rect,
    pub energy: Rect,
    /// A narrow strip has none until a chain is drawn.
    pub bonus: Option<Rect>,
    pub gold: Rect,
}

impl CombatView {
    pub fn new(run: &Run) -> CombatView {
        CombatView {
            state: run.state.clone(),
            fight: run.fight.clone(),
            effect_index: run.effect_index.clone(),
            build: run.build.clone(),
            class: run.setup.class,
            act: run.act,
            layout: Layout::default(),
            has_pouch: run.state.hero.pouch.holds_any(),
            board: BoardView::new(run.state.board, run.build.seals().collect()),
            hero: Actor::new(run.state.hero.hp),
            enemies: run.fight.enemies.iter().map(|enemy| Actor::new(enemy.hp)).collect(),
            intents: Vec::new(),
            effects: Effects::default(),
            hearts: Vec2::ZERO,
            boss_bar: Rect::default(),
            health_place: Rect::default(),
            strip_places: StripPlaces::default(),
            lesson: None,
            stirred: Vec::new(),
        }
    }

    pub fn query<'a>(&'a self, content: &'a Content) -> CombatQuery<'a> {
        CombatQuery {
            content,
            effect_index: &self.effect_index,
            state: &self.state,
            fight: &self.fight,
        }
    }

    /// Whether a lesson has taken the place of the header or the footer.
    pub fn lesson_takes_room(&self) -> bool {
        self.lesson.is_some() && self.layout.caption.is_none()
    }

    /// Whether a lesson lies over this part of the screen, which is then left out.
    pub fn is_covered(&self, part: Rect) -> bool {
        self.lesson.is_some_and(|lesson| lesson.intersect(part.inset(1.0)).is_some())
    }

    /// Takes up the state that the rules are in.
    pub fn show(&mut self, run: &Run) {
        (self.state, self.effect_index, self.build) =
            (run.state.clone(), run.effect_index.clone(), run.build.clone());
        self.board.board = run.state.board;
        self.show_fight(&run.fight);
    }

    /// Takes up the state after one event. The board has its own timing.
    pub fn show_step(&mut self, step: &CombatStep) {
        (self.state.hero, self.state.board) = (step.hero, step.board);
        // The spoils are paid after the rules have put the fight away.
        if !step.fight.enemies.is_empty() {
            self.show_fight(&step.fight);
        }
    }

    fn show_fight(&mut self, fight: &Fight) {
        self.fight.clone_from(fight);
        let newcomers = fight.enemies.iter().skip(self.enemies.len());
        self.enemies.extend(newcomers.map(|enemy| Actor::new(enemy.hp)));
    }

    /// Takes up the intents that the rules foresee. While the screen `lags` them, an enemy keeps
    /// the figures that it showed until it shows another move.
    pub fn show_intents(&mut self, content: &Content, foreseen: &[IntentPreview], lags: bool) {
        for (index, enemy) in self.fight.enemies.iter().enumerate() {
            let (shown, ahead) = (self.intents.get(index), foreseen.get(index));
            if shown.is_some_and(|shown| shown.is_about(enemy)) && (lags || shown == ahead) {
                continue;
            }
            let intent = match ahead.filter(|ahead| !lags || ahead.is_about(enemy)) {
                Some(ahead) => ahead.clone(),
                None => IntentPreview::as_it_stands(self.query(content), index),
            };
            match self.intents.get_mut(index) {
                Some(shown) => *shown = intent,
                None => self.intents.push(intent),
            }
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.board.advance(dt);
        self.hero.advance(dt, self.state.hero.hp);
        for (actor, enemy) in self.enemies.iter_mut().zip(&self.fight.enemies) {
            actor.advance(dt, enemy.hp);
        }
        self.stirred.iter_mut().for_each(|(_, age)| *age += dt);
        self.stirred.retain(|&(_, age)| age < 1.0);
    }

    /// The enemies on the stage, the dying included, from left to right.
    pub fn present(&self) -> Vec<usize> {
        let shows = |&index: &usize| self.enemies[index].is_on_stage();
        let mut present: Vec<usize> = (0..self.fight.enemies.len()).filter(shows).collect();
        present.sort_by_key(|&index| self.fight.enemies[index].place);
        present
    }

    /// The enemy whose HP has the named bar.
    pub fn boss(&self, content: &Content) -> Option<usize> {
        let is_boss =
            |&index: &usize| content.enemies[self.fight.enemies[index].kind].tier == Tier::Boss;
        self.present().into_iter().find(is_boss)
    }

    /// Gives everyone a column of the stage: the hero, the front row, then the back row on a terrace.
    pub fn place(&mut self, content: &Content, dt: f32) {
        let Layout { stage, roomy, .. } = self.layout;
        let (mut area, boss) = (self.layout.cast, self.boss(content));
        let hero = area.cut_left((area.w * 0.245).clamp(62.0, 150.0));
        area.cut_left(((area.w - 220.0) * 0.14).clamp(0.0, 28.0));
        let band = match boss {
            Some(_) if !roomy || self.lesson_takes_room() => area.cut_top(BOSS_BAR + 2.0),
            _ => Rect::new(stage.x, area.y - BOSS_BAR + 2.0, stage.w, BOSS_BAR),
        };
        let width = if roomy { (stage.w - 70.0).min(380.0) } else { stage.w - 172.0 };
        self.boss_bar = Rect::around(vec2(stage.center().x, band.center().y), width, BOSS_BAR);

        let ground = area.bottom() - UNDERFOOT;
        let full_size = (self.layout.cast.h - UNDERFOOT - OVERHEAD).min(stage.w * 0.31).min(160.0);
        self.hero.aim(hero.shift(2.0, 0.0), ground, (full_size * 1.04).min(hero.w * 1.04), dt);

        let present = self.present();
        let tier = |index: usize| content.enemies[self.fight.enemies[index].kind].tier as usize;
        let (weights, scales) = ([1.0, 2.2, 3.4], [1.0, 1.3, 1.6]);
        let total: f32 = present.iter().map(|&index| weights[tier(index)]).sum();
        let mut row =
            area.pad(2.0, 0.0).centered(full_size.max(96.0) * (0.45 + 1.1 * total), area.h);
        let spare = row.w - 48.0 * present.len() as f32;
        for &index in &present {
            let column = row.cut_left(48.0 + spare * weights[tier(index)] / total);
            let front = self.fight.enemies[index].place.is_front();
            let rise = if front { 0.0 } else { (area.h * 0.3 - 18.0).clamp(12.0, 64.0) };
            // A boss has no bar under its feet, and shows its intent beside its head.
            let (feet, overhead) = match Some(index) == boss {
                true => (ground - rise + 9.0, if column.w > 150.0 { 0.0 } else { OVERHEAD * 0.5 }),
                false => (ground - rise, OVERHEAD * 0.85),
            };
            let size = full_size * scales[tier(index)] * if front { 1.0 } else { 0.8 };
            let size =
                size.min(feet - area.y - overhead).min(column.w * if front { 0.98 } else { 0.86 });
            self.enemies[index].aim(column, feet, size, dt);
        }
    }

    pub fn ground(&self) -> f32 {
        self.layout.cast.bottom() - UNDERFOOT
    }
}
