//! What happens on the board.

use super::CuePlayer;
use crate::content::{Family, Hazard, Str};
use crate::rules::{Block, CELLS, Cell, Cells, Change, CombatEvent, CombatStep, SIDE};
use crate::scenes::combat::actor::{Animation, HERO_IMPACT};
use crate::scenes::combat::effects::Popup;
use crate::scenes::combat::strip;
use crate::scenes::common::art;
use crate::ui::audio::Sfx;
use crate::ui::{Burst, color};

/// From this length a chain gets a fanfare.
const LONG_CHAIN: usize = 6;

impl CuePlayer<'_, '_> {
    pub(super) fn burn(&mut self, cell: Cell, enemy: Option<usize>, length: usize) {
        if self.view.state.board[cell].is_imp() {
            return self.kill_imp(cell);
        }
        let (content, view) = (self.cx.content, &mut *self.view);
        let (grid, block) = (view.layout.grid, view.state.board[cell]);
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
        // A chain can burn before the enemy turn that summoned its target has been shown.
        let target = enemy.filter(|_| damages).and_then(|enemy| view.enemies.get(enemy));
        let (to, sfx) = match (family, target) {
            (_, Some(enemy)) => (enemy.chest(), Sfx::WickBurn),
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

    pub(super) fn release(&mut self, end: Option<Cell>, length: usize, bonus: i32, attacks: bool) {
        let view = &mut *self.view;
        let reach = 14.0 + 3.0 * length.min(12) as f32;
        view.hero.begin(if attacks {
            Animation::Strike { reach, impact: HERO_IMPACT }
        } else {
            Animation::Hop
        });
        if attacks {
            self.ui.sound(Sfx::Attack);
        }
        let grandeur = view.effects.count.as_ref().map_or(0.0, |count| count.grandeur());
        if grandeur > 0.5 {
            view.effects.shake(14.0 * grandeur);
            view.effects.ring(view.layout.grid.0.at(0.5, 0.1), 700.0 * grandeur, color::GOLD);
        }
        if let Some(end) = end.filter(|_| length >= LONG_CHAIN) {
            let (at, grandeur) = (view.layout.grid.center(end), length.min(14) as f32);
            let text = self
                .cx
                .format(Str::CombatLongChain, &[("n", &length), ("bonus", &strip::times(bonus))]);
            view.effects.popup(
                view.layout.grid.0.at(0.5, 0.6),
                Popup::new(text, color::GOLD).size(16.0 + 2.0 * grandeur),
            );
            view.effects.ring(at, 36.0 * grandeur, color::LANTERN);
            view.effects.burst(at, Burst::sparkles(length * 2, color::GOLD).speed(40.0 * grandeur));
            view.effects.glare(color::LANTERN);
            self.ui.sound(Sfx::LongChain);
        }
    }

    pub(super) fn on_board(&mut self, step: &CombatStep) {
        let view = &mut *self.view;
        match step.what {
            CombatEvent::Changed { cells, how, .. } => return self.change_cells(step, cells, how),
            CombatEvent::Board(ref event) => return self.on_mechanic(step, event),
            // The omens that are left go off with the move that they carry.
            CombatEvent::Acts { enemy } if self.moves_board => {
                let grid = view.layout.grid;
                for cell in step.fight.enemies[enemy].omens.left.iter() {
                    view.effects.ring(grid.center(cell), grid.pitch() * 1.9, color::HURT);
                }
            }
            CombatEvent::Exploded(cell) => {
                let at = view.layout.grid.center(cell);
                view.effects.ring(at, 260.0, color::EMBER);
                view.effects.burst(at, Burst::embers(24).speed(380.0));
                self.ui.sound(Sfx::Explosion);
            }
            CombatEvent::Lit { .. } => view.effects.count = None,
            CombatEvent::Shuffled => {
                let popup = Popup::new(self.cx.text(Str::CombatShuffled), color::PAPER).size(24.0);
                view.effects.popup(view.layout.grid.0.center(), popup);
                self.ui.sound(Sfx::Shuffle);
            }
            CombatEvent::Fell { .. } => self.ui.sound(Sfx::Land),
            _ => {}
        }
        match &step.what {
            _ if !self.moves_board => {}
            CombatEvent::Lit { path, .. } => view.board.light(path),
            CombatEvent::Exploded(cell) => view.board.burn(*cell),
            CombatEvent::Fell { drops, .. } => view.board.fall(step.board, drops),
            CombatEvent::Shuffled => view.board.fall(step.board, &[SIDE; CELLS]),
            _ => {}
        }
    }

    fn change_cells(&mut self, step: &CombatStep, cells: Cells, how: Change) {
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
            self.view.board.change(step.board, cells);
            let crumbling =
                cells.iter().filter(|&cell| how == Change::Cleared && step.board[cell].is_solid());
            crumbling.for_each(|cell| self.view.board.burn(cell));
        }
    }
}
