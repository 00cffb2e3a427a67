//! The candle, omens, imps, rings and the lantern at work.

use super::CuePlayer;
use crate::content::{Habit, PowerAction, Str, TalismanId};
use crate::host::Haptic;
use crate::rules::{Block, BoardEvent, Cell, Cells, CombatStep, Fighter, Imp};
use crate::scenes::combat::actor::Animation;
use crate::scenes::combat::board::WAX;
use crate::scenes::combat::effects::{FLIGHT_SECONDS, Popup};
use crate::scenes::common::{BlockLook, art};
use crate::ui::audio::Sfx;
use crate::ui::{Art, Burst, Color, Picture, Rect, Vec2, color, vec2};

/// No more drops than this fly to the lantern at once.
const MOST_DROPS: i32 = 5;
const SMOKE: Burst = Burst::embers(6).color(color::LILAC).speed(70.0);
const DRIPS: Burst = Burst {
    art: Some(Art::BoardWaxDrop),
    size: 17.0,
    spins: false,
    ..Burst::shards(2, color::WHITE).speed(110.0)
};

impl CuePlayer<'_, '_> {
    pub(super) fn on_mechanic(&mut self, step: &CombatStep, event: &BoardEvent) {
        match *event {
            BoardEvent::Melted(cells) => self.melt(cells),
            BoardEvent::OmensCast { enemy } => self.cast_omens(step, enemy),
            BoardEvent::Snuffed { enemy, cells } => {
                let (omen, to) = (art::omen(step.fight.enemies[enemy].place), self.master(enemy));
                for cell in cells.iter() {
                    self.view.effects.burst(self.center(cell), SMOKE);
                    self.toss(omen, self.center(cell), to, color::LILAC);
                }
                self.ui.sound(Sfx::Snuff);
            }
            BoardEvent::Staggered { enemy } => self.stagger(enemy),
            BoardEvent::LosesMove { enemy } => {
                self.view.enemies[enemy].begin(Animation::Dodge);
                let popup = Popup::new("", color::GOLD).icon(Art::UiStagger).size(28.0);
                self.gain(self.master(enemy), popup, Sfx::Evade);
            }
            BoardEvent::Devoured { enemy, cells } => {
                self.swallow(step, cells, self.master(enemy));
                self.ui.sound(Sfx::ImpAct);
            }
            BoardEvent::ImpsCame(cells) => self.bring_imps(step, cells),
            BoardEvent::ImpActs { cell, habit, cells } => {
                self.follow_habit(step, cell, habit, cells)
            }
            // The wick shows the death of those that it passes through.
            BoardEvent::ImpKilled { cell, .. } if self.view.board.is_burnt(cell) => {}
            BoardEvent::ImpKilled { cell, .. } => self.kill_imp(cell),
            BoardEvent::ImpEscaped { cell, imp } => self.escape(cell, imp),
            BoardEvent::ImpsFled(cells) => {
                for cell in cells.iter() {
                    self.view.effects.burst(self.center(cell), SMOKE);
                    self.consume(cell);
                }
            }
            BoardEvent::RingClosed(cells) => self.burn_inward(cells),
            BoardEvent::Oil(amount) => self.pour(amount),
            BoardEvent::PowerUsed { power, cells } => {
                self.use_power(self.cx.content.powers[power].action, cells)
            }
            BoardEvent::TalismanUsed { talisman, cells } => self.use_talisman(talisman, cells),
            BoardEvent::Moved(ref moves) if self.moves_board => {
                self.view.board.slide(step.board, moves)
            }
            BoardEvent::Moved(_) => {}
        }
    }

    fn center(&self, cell: Cell) -> Vec2 {
        self.view.layout.grid.center(cell)
    }

    fn master(&self, enemy: usize) -> Vec2 {
        self.chest(Fighter::Enemy(enemy))
    }

    fn lantern(&self) -> Vec2 {
        self.view.layout.footer().lantern.map_or(self.view.hero.chest(), Rect::center)
    }

    /// Sends something of a block's size flying, upright.
    fn toss(&mut self, picture: impl Into<Picture>, from: Vec2, to: Vec2, trail: Color) {
        let size = self.view.layout.grid.pitch() * 0.85;
        self.view.effects.toss(picture.into(), from, to, size, trail);
    }

    fn consume(&mut self, cell: Cell) {
        if self.moves_board {
            self.view.board.burn(cell);
        }
    }

    fn melt(&mut self, cells: Cells) {
        for cell in cells.iter() {
            self.view.effects.burst(self.view.layout.grid.rect(cell).at(0.5, 0.9), DRIPS);
        }
        if self.moves_board {
            self.view.board.melt(cells);
        }
        self.ui.sound(Sfx::Melt);
    }

    fn cast_omens(&mut self, step: &CombatStep, enemy: usize) {
        let caster = &step.fight.enemies[enemy];
        self.view.enemies[enemy].begin(Animation::Hop);
        self.ui.sound(Sfx::Omen);
        if self.moves_board {
            self.view.board.await_omens(caster.omens.left, FLIGHT_SECONDS * 0.8);
            for cell in caster.omens.left.iter() {
                self.toss(
                    art::omen(caster.place),
                    self.master(enemy),
                    self.center(cell),
                    color::HEX,
                );
            }
        }
    }

    fn stagger(&mut self, enemy: usize) {
        let (at, actor) = (self.master(enemy), &mut self.view.enemies[enemy]);
        actor.take_hit();
        self.view.effects.ring(at, actor.size * 1.8, color::GOLD);
        self.view.effects.shake(6.0);
        let popup = Popup::new(self.cx.text(Str::BoardStaggered), color::GOLD).icon(Art::UiStagger);
        self.gain(at - vec2(0.0, 18.0), popup, Sfx::Stagger);
        self.ui.haptic(Haptic::Heavy);
    }

    /// These blocks fly into a mouth.
    fn swallow(&mut self, step: &CombatStep, cells: Cells, mouth: Vec2) {
        for cell in cells.iter() {
            let tile = BlockLook::new(step.board[cell], Rect::default()).tile_art(self.cx.content);
            self.toss(tile, self.center(cell), mouth, color::HEX);
            self.consume(cell);
        }
    }

    fn bring_imps(&mut self, step: &CombatStep, cells: Cells) {
        self.ui.sound(Sfx::ImpAppear);
        if !self.moves_board {
            return;
        }
        for (cell, imp) in cells.iter().filter_map(|cell| Some((cell, step.board[cell].imp()?))) {
            let (picture, from) =
                (art::imp(self.cx.content, imp.kind), self.master(imp.master.into()));
            self.toss(picture, from, self.center(cell), color::HEX);
            self.view.effects.burst(self.center(cell), SMOKE.color(color::HEX));
        }
        self.view.board.arrive(step.board, cells, FLIGHT_SECONDS * 0.7);
    }

    fn follow_habit(&mut self, step: &CombatStep, cell: Cell, habit: Habit, cells: Cells) {
        let Some(imp) = step.board[cell].imp() else { return };
        let (at, master) = (self.center(cell), self.master(imp.master.into()));
        match habit {
            Habit::Eat | Habit::Pocket => self.swallow(step, cells, at),
            Habit::Shield => self.toss(Art::UiIntentDefend, at, master, color::GUARD),
            Habit::Mend => self.toss(Art::UiIntentHeal, at, master, color::HEAL),
            // What comes of these is an event of its own.
            Habit::Breed | Habit::Climb | Habit::Freeze => {}
        }
        if self.moves_board {
            self.view.board.link(cell);
        }
        self.ui.sound(Sfx::ImpAct);
    }

    pub(super) fn kill_imp(&mut self, cell: Cell) {
        let (at, pitch) = (self.center(cell), self.view.layout.grid.pitch());
        self.consume(cell);
        self.view.effects.slash(at, pitch * 1.4);
        self.view.effects.ring(at, pitch * 2.2, color::HEX);
        self.view.effects.burst(at, Burst::shards(8, color::HEX));
        self.ui.sound(Sfx::ImpKill);
    }

    fn escape(&mut self, cell: Cell, imp: Imp) {
        let picture = art::imp(self.cx.content, imp.kind);
        self.consume(cell);
        self.toss(picture, self.center(cell), self.view.hero.chest(), color::RED);
        self.ui.sound(Sfx::ImpStrike);
    }

    /// A circle of fire shrinks from the ring's blocks to its middle, and burns all on its way.
    fn burn_inward(&mut self, cells: Cells) {
        let grid = self.view.layout.grid;
        if let Some(area) = cells.iter().map(|cell| grid.rect(cell)).reduce(Rect::union) {
            let size = area.size().max_element() + 2.4 * grid.pitch();
            self.view.effects.implode(area.center(), size, color::LANTERN);
        }
        for cell in (cells & self.view.state.board.cells(|block| block != Block::Spark)).iter() {
            if self.view.state.board[cell].is_imp() {
                self.kill_imp(cell);
            }
            self.view.effects.burst(self.center(cell), Burst::embers(9));
            self.consume(cell);
        }
        self.ui.sound(Sfx::Ring);
        self.ui.haptic(Haptic::Confirm);
    }

    fn pour(&mut self, amount: i32) {
        let (lantern, source) = (self.lantern(), self.view.board.last_burnt);
        let from = source.map_or(self.view.hero.chest(), |cell| self.center(cell));
        for drop in 0..amount.min(MOST_DROPS) {
            let scatter = Vec2::from_angle(drop as f32 * 2.4) * 22.0 * drop.min(1) as f32;
            self.view.effects.toss(
                Art::BoardOil.into(),
                from + scatter,
                lantern,
                26.0,
                color::LANTERN,
            );
        }
        let is_full = self.view.query(self.cx.content).lantern().is_some_and(|its| its.is_full());
        if is_full {
            self.view.effects.ring(lantern, 130.0, color::LANTERN);
            self.view.effects.burst(lantern, Burst::sparkles(10, color::GOLD));
        }
        let popup = Popup::change(amount, color::LANTERN).icon(Art::BoardOil).size(18.0);
        self.view.effects.popup(lantern - vec2(0.0, 22.0), popup);
        self.ui.sound(if is_full { Sfx::LanternFull } else { Sfx::Oil });
    }

    /// Flames leap from the lantern to all that the power touches.
    fn use_talisman(&mut self, talisman: TalismanId, cells: Cells) {
        let board = self.view.layout.grid.0.center();
        let from = self.view.layout.footer().pouch.map_or(board, Rect::center);
        self.toss(art::talisman(self.cx.content, talisman), from, board, color::GOLD);
        for cell in cells.iter() {
            self.view.effects.burst(self.center(cell), Burst::sparkles(4, color::GOLD));
        }
        self.view.effects.ring(board, 220.0, color::GOLD);
        self.view.hero.begin(Animation::Swell);
        self.ui.sound(Sfx::PowerPaint);
    }

    fn use_power(&mut self, action: PowerAction, cells: Cells) {
        let (sfx, burst) = match action {
            PowerAction::Fire(_) => (Sfx::PowerFire, Burst::embers(6)),
            PowerAction::Paint(_) => (Sfx::PowerPaint, Burst::sparkles(4, color::HEX)),
            PowerAction::Swap => (Sfx::PowerSwap, Burst::sparkles(8, color::GUARD)),
            PowerAction::Turn => (Sfx::PowerTurn, Burst::sparkles(3, WAX)),
        };
        for cell in cells.iter() {
            self.toss(Art::UiFlame, self.lantern(), self.center(cell), color::LANTERN);
            self.view.effects.burst(self.center(cell), burst);
        }
        self.view.effects.ring(self.lantern(), 150.0, color::LANTERN);
        self.view.effects.glare(color::LANTERN);
        self.view.hero.begin(Animation::Swell);
        self.ui.sound(sfx);
    }
}
