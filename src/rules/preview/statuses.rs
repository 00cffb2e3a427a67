//! The statuses that a move would leave.

use super::Span;
use crate::content::{Id, StatusId};
use crate::rules::{CombatQuery, Fighter};

/// The figure that each fighter would show for each status.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusPreview {
    /// A row for the player, and then one for each enemy.
    figures: Vec<Span>,
    row: usize,
}

impl StatusPreview {
    pub(super) fn of(query: &CombatQuery) -> Self {
        let (ids, enemies) = (query.content.statuses.ids(), 0..query.fight.enemies.len());
        let fighters = [Fighter::Player].into_iter().chain(enemies.map(Fighter::Enemy));
        let figures = fighters.flat_map(|of| ids.clone().map(move |id| query.shown_status(of, id)));
        Self { figures: figures.map(Span::exactly).collect(), row: query.content.statuses.len() }
    }

    pub fn get(&self, of: Fighter, id: StatusId) -> Span {
        let row = of.enemy().map_or(0, |index| index + 1);
        self.figures.get(row * self.row + id.index()).copied().unwrap_or_default()
    }

    pub(super) fn widen(&mut self, other: &Self) {
        self.figures.iter_mut().zip(&other.figures).for_each(|(mine, &theirs)| mine.widen(theirs));
    }
}
