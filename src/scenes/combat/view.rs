//! The fight as the screen shows it, which lags the rules while an animation plays.

use super::actor::Actor;
use super::board::BoardView;
use super::effects::Effects;
use super::layout::Layout;
use crate::content::{ActId, ClassId, Content, Tier};
use crate::rules::{
    Build, CombatQuery, CombatStep, EffectIndex, Fight, IntentPreview, Run, RunState, Source,
};
use crate::ui::{Rect, Vec2};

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
    /// Where the hearts are.
    pub hearts: Vec2,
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
    /// The narrowest strips have none.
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

    pub fn boss(&self, content: &Content) -> Option<usize> {
        let is_boss =
            |&index: &usize| content.enemies[self.fight.enemies[index].kind].tier == Tier::Boss;
        self.present().into_iter().find(is_boss)
    }
}
