//! The lessons on the candle, omens, imps, rings and oil. Each waits for a real chance to do it.

use super::examples;
use super::view::CombatView;
use crate::content::{Habit, Id, Mechanic, RunStat, Str};
use crate::rules::{
    Block, BoardEvent, Cell, Cells, CombatEvent, CombatQuery, Event, Move, Run, SIDE,
};
use crate::scenes::Cx;
use crate::ui::{Art, Rect};

/// In the first act, rings wait until this many fights have been fought.
const FIGHTS_BEFORE_RINGS: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardLesson {
    Omens,
    Imps,
    Candle,
    Rings,
    Power,
    /// These three each add a line to one of the above.
    Stagger,
    ImpStrike,
    Oil,
}

impl BoardLesson {
    pub fn mechanic(self) -> Mechanic {
        match self {
            Self::Omens | Self::Stagger => Mechanic::Omens,
            Self::Imps | Self::ImpStrike => Mechanic::Imps,
            Self::Candle => Mechanic::Candle,
            Self::Rings => Mechanic::Rings,
            Self::Power | Self::Oil => Mechanic::Oil,
        }
    }

    /// The lesson that this one adds a line to.
    pub fn follows(self) -> Option<BoardLesson> {
        match self {
            Self::Stagger => Some(Self::Omens),
            Self::ImpStrike => Some(Self::Imps),
            Self::Oil => Some(Self::Power),
            Self::Omens | Self::Imps | Self::Candle | Self::Rings | Self::Power => None,
        }
    }

    /// Its name in the profile, its words and its icon.
    pub fn about(self) -> (&'static str, Str, Art) {
        match self {
            Self::Omens => ("omens", Str::LessonOmens, Art::UiOmen),
            Self::Stagger => ("stagger", Str::LessonStagger, Art::UiStagger),
            Self::Imps => ("imps", Str::LessonImps, Art::UiImp),
            Self::ImpStrike => ("imp-strike", Str::LessonImpStrike, Art::UiImp),
            Self::Candle => ("candle", Str::LessonCandle, Art::UiCandle),
            Self::Rings => ("rings", Str::LessonRings, Art::UiRing),
            Self::Power => ("power", Str::LessonPower, Art::BoardLanternFull),
            Self::Oil => ("oil", Str::LessonOil, Art::BoardOil),
        }
    }

    pub fn is_due(self, cx: &Cx, run: &Run) -> bool {
        let query = run.query(cx.content);
        let is_time = run.fight.mechanics.has(self.mechanic())
            && self.follows().is_none_or(|first| cx.has_learnt(first.about().0));
        is_time
            && match self {
                Self::Omens | Self::Imps | Self::Rings => self.example(cx, run).is_some(),
                // By then the player has seen a row go.
                Self::Candle => run.fight.turn > 1 && self.example(cx, run).is_some(),
                Self::Power => query.lantern().is_some_and(|lantern| lantern.is_full()),
                Self::Stagger => run.fight.living().any(|at| run.fight.enemies[at].omens.cast > 0),
                Self::ImpStrike => query.candle_burns() && !sinking_imps(query).is_empty(),
                Self::Oil => query.lantern().is_some_and(|lantern| !lantern.is_full()),
            }
    }

    /// A move that does what it teaches.
    pub fn example(self, cx: &Cx, run: &Run) -> Option<Move> {
        let (query, board) = (run.query(cx.content), &run.state.board);
        let links = &query.links();
        let path = match self {
            Self::Omens => examples::through_any(links, all_omens(query) & !board.imps()),
            Self::Stagger => omens(query).find_map(|left| examples::through_all(links, left)),
            Self::Imps => examples::through_any(links, board.imps()),
            Self::Candle if query.candle_burns() => {
                examples::through_any(links, bottom_row() & !board.imps())
            }
            Self::Rings => {
                let is_late = run.act.index() > 0;
                let threats = all_omens(query) | board.imps() | board.hazards();
                let blocks = board.cells(|block| is_late && block != Block::Spark);
                let is_time =
                    is_late || run.state.stats.get(RunStat::Fights) >= FIGHTS_BEFORE_RINGS;
                let mut targets = [threats, blocks].into_iter().filter(|_| is_time);
                targets.find_map(|cells| examples::round_any(links, cells))
            }
            Self::Power => return crate::bots::hint_aim(query).map(Move::Power),
            Self::Candle | Self::ImpStrike | Self::Oil => None,
        };
        path.map(Move::Chain)
    }

    /// Whether a move did what it teaches.
    pub fn is_followed(self, made: &Move, events: &[Event]) -> bool {
        let happened = |is_it: fn(&BoardEvent) -> bool| {
            let mut steps = events.iter().filter_map(Event::step);
            steps.any(|step| matches!(&step.what, CombatEvent::Board(what) if is_it(what)))
        };
        match self {
            Self::Omens => happened(|what| matches!(what, BoardEvent::Snuffed { .. })),
            Self::Imps => happened(|what| matches!(what, BoardEvent::ImpKilled { .. })),
            Self::Rings => happened(|what| matches!(what, BoardEvent::RingClosed(_))),
            Self::Power => matches!(made, Move::Power(_)),
            Self::Candle => {
                matches!(made, Move::Chain(path) if path.iter().any(|&cell| bottom_row().has(cell)))
            }
            Self::Stagger | Self::ImpStrike | Self::Oil => false,
        }
    }

    /// The cells of its example that an arrow picks out, as they are what it names.
    pub fn named(self, query: CombatQuery, path: &[Cell]) -> Cells {
        let all = match self {
            Self::Omens => all_omens(query),
            Self::Imps => query.state.board.imps(),
            _ => Cells::NONE,
        };
        all & path.iter().copied().collect()
    }

    /// The things on screen that it is about, beside its example.
    pub fn subjects(self, cx: &Cx, view: &CombatView) -> Vec<Rect> {
        let (query, grid) = (view.query(cx.content), view.layout.grid);
        let rects = |cells: Cells| cells.iter().map(|cell| grid.rect(cell)).collect();
        match self {
            Self::Stagger => {
                let marking =
                    view.fight.living().filter(|&at| !view.fight.enemies[at].omens.left.is_empty());
                marking.map(|at| view.column(at).sigil.inset(-2.0)).collect()
            }
            Self::ImpStrike => rects(sinking_imps(query)),
            Self::Candle => vec![{ grid.0 }.cut_bottom(grid.pitch())],
            Self::Power | Self::Oil => Vec::from_iter(view.layout.footer().lantern),
            Self::Omens | Self::Imps | Self::Rings => Vec::new(),
        }
    }
}

fn bottom_row() -> Cells {
    Cells::rows(SIDE - 1, SIDE - 1)
}

/// Those of each enemy that has any left.
fn omens(query: CombatQuery) -> impl Iterator<Item = Cells> {
    let left = query.fight.living().map(move |index| query.fight.enemies[index].omens.left);
    left.filter(|left| !left.is_empty())
}

fn all_omens(query: CombatQuery) -> Cells {
    omens(query).flat_map(Cells::iter).collect()
}

/// The imps that will strike from the wax if they are left alone.
fn sinking_imps(query: CombatQuery) -> Cells {
    query.state.board.cells(|block| {
        block.imp().is_some_and(|imp| {
            query.imp_strike(imp) > 0 && query.content.imps[imp.kind].habit != Some(Habit::Climb)
        })
    })
}
