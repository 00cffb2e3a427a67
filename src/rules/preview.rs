//! What a move in a fight would do, found by playing it on a [`CombatSim`](super::CombatSim).

mod chance;
mod intents;
mod statuses;

pub use chance::{Odds, Span};
pub use intents::IntentPreview;
pub use statuses::StatusPreview;

use super::engine::{Dice, RollScript, Trace};
use super::{
    Board, BoardEvent, Cell, Cells, Change, CombatEvent, CombatQuery, CombatSim, Event, EventLog,
    Move, Omens, Outcome, Refusal,
};
use crate::content::MAX_AMOUNT;
use intents::Playout;

/// A preview tries this many ways for random hits to fall at once, with every evasion working and with none.
const MOST_AIMS: usize = 64;
/// It then plays out every way that all chance could fall, up to this many.
const MOST_WAYS: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnemyPreview {
    pub hp_lost: Span,
    /// Negative for a loss.
    pub defense: Span,
    /// In one way for chance to fall, if it lives.
    omens: Option<Omens>,
    pub dies: Odds,
}

/// What a move would do, and what ending the turn would then cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// By the fight's enemy indices.
    pub enemies: Vec<EnemyPreview>,
    pub intents: Vec<IntentPreview>,
    /// The changes that the move makes; negative for losses.
    pub hp: Span,
    pub defense: Span,
    pub gold: Span,
    pub energy_left: Span,
    /// The chain bonus, in percent.
    pub bonus: i32,
    pub statuses: StatusPreview,
    pub wins: Odds,
    /// HP that the coming enemy turn would take, whatever is healed meanwhile.
    pub incoming: Span,
    /// The whole change in HP from the move's end to the next turn's first move.
    pub turn_hp: Span,
    /// Whether the player would die before that move, or fall and be brought back.
    pub lethal: Odds,
    pub rescued: Odds,
    /// Blocks taken along for free, hazards cleared, and where a spark is left.
    pub swept: Cells,
    pub cleared: Cells,
    pub spark: Option<Cell>,
    /// Omens put out, what a ring burns, and imps killed.
    pub snuffed: Cells,
    pub enclosed: Cells,
    pub imps_killed: Cells,
    /// The change in the lantern.
    pub oil: Span,
    /// The cells that are emptied at the move's first fall, unless chance decides which, or what falls into them.
    pub falls: Option<Cells>,
    /// The board before that fall, if the move has moved or painted blocks and chance had no say.
    pub rearranged: Option<Board>,
    /// The imps that could strike at the turn's end, or would if the player lived, where the move leaves them, and the most that each would strike for.
    pub escapes: Vec<(Cell, i32)>,
    /// Whether chance has a say in any of this.
    pub chance: bool,
}

/// A preview that is worked out a little at a time, as chance can fall in too many ways for one frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PreviewJob {
    pub preview: Preview,
    made: Move,
    untried: Option<RollScript>,
    ways_left: usize,
}

/// A move and the enemy turn, played one way.
struct Way {
    /// It has no intents.
    preview: Preview,
    course: Playout,
    /// With its rolls recorded.
    script: RollScript,
}

impl PreviewJob {
    /// Plays out more ways, in the fight that it was begun in. Effects on being hit can put a
    /// result beyond the extremes.
    pub fn refine(&mut self, fight: CombatQuery, ways: usize) {
        let ways = ways.min(self.ways_left);
        self.untried = fight.play_out(&mut self.preview, &self.made, self.untried.take(), ways);
        self.ways_left -= ways;
    }
}

impl CombatQuery<'_> {
    /// Previews a move in full.
    #[cfg(test)]
    pub fn preview(&self, made: &Move) -> Result<Preview, Refusal> {
        let mut job = self.foresee(made)?;
        job.refine(*self, MOST_WAYS);
        Ok(job.preview)
    }

    /// Begins a preview with the extremes of chance, which seldom leave anything to [`PreviewJob::refine`].
    pub(super) fn foresee(&self, made: &Move) -> Result<PreviewJob, Refusal> {
        let (mut log, mut intents) = (EventLog::on(), Vec::new());
        let note_intents = |after: CombatQuery| {
            let enemies = 0..self.fight.enemies.len();
            intents.extend(enemies.map(|index| IntentPreview::as_it_stands(after, index)));
        };
        let first =
            self.play_way(self.sim(), made, RollScript::default(), &mut log, note_intents)?;
        let outlived = first.course.lost.then(|| self.outlive(made)).transpose()?;
        for (index, intent) in intents.iter_mut().enumerate() {
            (intent.lasts, intent.stunned) = intent.prospects(index, &first.course);
            intent.widen(index, &first.course);
            outlived.iter().for_each(|course| intent.fall_back_on(index, course));
        }
        let mut preview = Preview { intents, ..first.preview };
        outlived.iter().for_each(|course| preview.warn_of_imps(&course.turn));
        preview.mark_cells(&log.into_events());
        let untried = first.script.following();
        preview.chance = untried.is_some();
        for evade in [false, true].into_iter().filter(|_| untried.is_some()) {
            let aimed = |target| Some(RollScript::extreme(target, evade));
            if self.play_out(&mut preview, made, aimed(0), MOST_AIMS).is_some() {
                for target in 1..self.fight.living().count() {
                    self.play_out(&mut preview, made, aimed(target), 1);
                }
                preview.promise_no_harm();
            }
        }
        Ok(PreviewJob { preview, made: made.clone(), untried, ways_left: MOST_WAYS })
    }

    /// Widens the preview by this many ways from `next` on, and returns the one after them.
    fn play_out(
        &self,
        preview: &mut Preview,
        made: &Move,
        mut next: Option<RollScript>,
        ways: usize,
    ) -> Option<RollScript> {
        for _ in 0..ways {
            let way = self.play_way(self.sim(), made, next?, &mut EventLog::off(), |_| {}).ok()?;
            preview.widen(&way);
            next = way.script.following();
        }
        next
    }

    /// How things would go for a player whom nothing can fell.
    fn outlive(&self, made: &Move) -> Result<Playout, Refusal> {
        let mut sim = self.sim();
        (sim.state.hero.hp, sim.state.hero.max_hp) = (MAX_AMOUNT, MAX_AMOUNT);
        Ok(self.play_way(sim, made, RollScript::default(), &mut EventLog::off(), |_| {})?.course)
    }

    /// Plays the move, shows the result to `look`, and plays on to the next turn.
    fn play_way(
        &self,
        mut sim: CombatSim,
        made: &Move,
        script: RollScript,
        log: &mut EventLog,
        look: impl FnOnce(CombatQuery),
    ) -> Result<Way, Refusal> {
        let (mut engine, mut unheard) = (sim.engine(log), EventLog::off());
        engine.dice = Dice::Loaded(script);
        let mut accepted = Ok(());
        let chain = engine.traced(|engine| accepted = engine.play_own_part(made));
        accepted?;
        look(engine.query());
        let mut preview = self.compared_with(&engine.query(), &chain);
        let (hp, lost_before) = (engine.state.hero.hp, engine.fight.player.hp_lost);
        engine.log = &mut unheard;
        let turn = engine.traced(|engine| {
            if engine.fight.is_on() {
                engine.enemy_turn();
            }
            preview.incoming = Span::exactly(engine.fight.player.hp_lost - lost_before);
            if engine.fight.is_on() {
                engine.next_turn();
            }
        });
        let lost = engine.fight.outcome == Outcome::Lost;
        preview.turn_hp = Span::exactly(engine.state.hero.hp - hp);
        preview.lethal = Odds::of(lost);
        preview.warn_of_imps(&turn);
        preview.rescued = Odds::of(chain.iter().chain(&turn).any(|&trace| trace == Trace::Rescued));
        let Dice::Loaded(script) = engine.dice else { unreachable!("the dice were loaded above") };
        Ok(Way { preview, course: Playout { chain, turn, lost }, script })
    }

    fn compared_with(&self, after: &CombatQuery, traces: &[Trace]) -> Preview {
        let enemies = self.fight.enemies.iter().zip(&after.fight.enemies).enumerate();
        let enemies = enemies.map(|(index, (old, new))| {
            // Another may have taken the index of one that died.
            let dies = traces.contains(&Trace::Died(index));
            EnemyPreview {
                hp_lost: Span::exactly(if dies { old.hp } else { (old.hp - new.hp).max(0) }),
                defense: Span::exactly(new.defense - old.defense),
                omens: (!dies).then_some(new.omens),
                dies: Odds::of(dies && old.is_alive()),
            }
        });
        Preview {
            enemies: enemies.collect(),
            intents: Vec::new(),
            hp: Span::exactly(after.state.hero.hp - self.state.hero.hp),
            defense: Span::exactly(after.fight.player.defense - self.fight.player.defense),
            gold: Span::exactly(after.state.hero.gold - self.state.hero.gold),
            energy_left: Span::exactly(after.fight.player.energy),
            bonus: 100,
            statuses: StatusPreview::of(after),
            wins: Odds::of(after.fight.outcome == Outcome::Won),
            incoming: Span::default(),
            turn_hp: Span::default(),
            lethal: Odds::No,
            rescued: Odds::No,
            swept: Cells::NONE,
            cleared: Cells::NONE,
            spark: None,
            snuffed: Cells::NONE,
            enclosed: Cells::NONE,
            imps_killed: Cells::NONE,
            oil: Span::exactly(after.state.hero.oil - self.state.hero.oil),
            falls: first_fall(traces),
            rearranged: None,
            escapes: Vec::new(),
            chance: false,
        }
    }
}

fn first_fall(traces: &[Trace]) -> Option<Cells> {
    let decisive = traces.iter().find_map(|&trace| match trace {
        Trace::Fell(cells) => Some(Some(cells)),
        Trace::Scattered => Some(None),
        _ => None,
    });
    decisive.unwrap_or(Some(Cells::NONE))
}

impl Preview {
    /// Reads what the move does to the board, up to the first fall.
    fn mark_cells(&mut self, events: &[Event]) {
        let mut end = None;
        for step in events.iter().filter_map(Event::step) {
            match step.what {
                CombatEvent::Lit { ref path, swept, broken, bonus, .. } => {
                    end = path.last().copied();
                    (self.swept, self.cleared, self.bonus) = (swept, broken, bonus);
                }
                CombatEvent::Changed { cells, how: Change::Cleared } => self.cleared |= cells,
                CombatEvent::Changed { cells, how: Change::Sparked } => {
                    self.spark = self.spark.or(end.filter(|&end| cells.has(end)));
                }
                CombatEvent::Board(BoardEvent::Snuffed { cells, .. }) => self.snuffed |= cells,
                CombatEvent::Board(BoardEvent::RingClosed(cells)) => self.enclosed = cells,
                CombatEvent::Board(BoardEvent::ImpKilled { cell, .. }) => {
                    self.imps_killed |= Cells::of(cell)
                }
                CombatEvent::Board(BoardEvent::Moved(_))
                | CombatEvent::Changed { how: Change::Converted, .. }
                    if self.falls.is_some() =>
                {
                    self.rearranged = Some(step.board)
                }
                CombatEvent::Fell { .. } => return,
                _ => {}
            }
        }
    }

    fn warn_of_imps(&mut self, turn: &[Trace]) {
        for &trace in turn {
            let Trace::Escaped(cell, strike) = trace else { continue };
            match self.escapes.iter_mut().find(|(known, _)| *known == cell) {
                Some((_, most)) => *most = strike.max(*most),
                None => self.escapes.push((cell, strike)),
            }
        }
    }

    /// Where random hits are too many to try, any one enemy might be spared.
    fn promise_no_harm(&mut self) {
        for enemy in &mut self.enemies {
            enemy.hp_lost.min = 0;
            enemy.defense.widen(Span::default());
            enemy.dies.widen(Odds::No);
        }
        self.intents.iter_mut().for_each(|intent| intent.lasts.widen(Odds::Yes));
        self.wins.widen(Odds::No);
    }

    fn widen(&mut self, Way { preview: other, course, .. }: &Way) {
        for (index, intent) in self.intents.iter_mut().enumerate() {
            intent.widen(index, course);
        }
        for (intent, theirs) in self.intents.iter_mut().zip(&other.enemies) {
            theirs.omens.into_iter().for_each(|omens| intent.widen_omens(omens));
        }
        self.statuses.widen(&other.statuses);
        for (mine, theirs) in self.enemies.iter_mut().zip(&other.enemies) {
            mine.hp_lost.widen(theirs.hp_lost);
            mine.defense.widen(theirs.defense);
            mine.dies.widen(theirs.dies);
        }
        self.warn_of_imps(&course.turn);
        self.hp.widen(other.hp);
        self.defense.widen(other.defense);
        self.gold.widen(other.gold);
        self.oil.widen(other.oil);
        self.falls = self.falls.filter(|_| self.falls == other.falls);
        self.energy_left.widen(other.energy_left);
        self.incoming.widen(other.incoming);
        self.turn_hp.widen(other.turn_hp);
        self.wins.widen(other.wins);
        self.rescued.widen(other.rescued);
        self.lethal.widen(other.lethal);
    }
}
