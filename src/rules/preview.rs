//! What a chain would do, found by playing it on a [`Sketch`](super::Sketch).

use super::engine::{Dice, Script};
use super::{Cell, Cells, Change, Event, Happening, Log, Outcome, Refusal, Sight};

/// A preview tries this many ways for random hits to fall at once, with every evasion working and with none.
const MOST_AIMS: usize = 64;
/// It then plays out every way that all chance could fall, up to this many.
const MOST_WAYS: usize = 1024;

/// The least and the most that a number could be; they differ only by chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub min: i32,
    pub max: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Odds {
    No,
    Maybe,
    Yes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnemyPreview {
    pub hp_lost: Span,
    pub defense_lost: Span,
    pub dies: Odds,
}

/// What letting go of a chain would do, and what ending the turn would then cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// By the fight's enemy indices.
    pub enemies: Vec<EnemyPreview>,
    /// The changes that the chain makes; negative for losses.
    pub hp: Span,
    pub defense: Span,
    pub gold: Span,
    pub energy_left: Span,
    /// The chain bonus, in percent.
    pub bonus: i32,
    /// The boost and the chance to evade afterwards, in percent.
    pub boost: i32,
    pub evade: i32,
    pub wins: Odds,
    /// HP that the coming enemy turn would take, and whether the player would die by its end.
    pub incoming: Span,
    pub lethal: Odds,
    /// Blocks taken along for free, hazards cleared, and where a spark is left.
    pub swept: Cells,
    pub cleared: Cells,
    pub spark: Option<Cell>,
    /// Whether chance has a say in any of this.
    pub chance: bool,
}

/// A preview that is worked out a little at a time, as chance can fall in too many ways for one frame.
pub struct Foresight {
    pub preview: Preview,
    untried: Option<Script>,
    ways_left: usize,
}

impl Sight<'_> {
    /// Previews a chain in full; an empty path previews ending the turn as things stand.
    #[cfg(test)]
    pub fn preview(&self, path: &[Cell]) -> Result<Preview, Refusal> {
        let mut foresight = self.foresee(path)?;
        self.refine(&mut foresight, path, MOST_WAYS);
        Ok(foresight.preview)
    }

    /// Begins a preview with the extremes of chance, which seldom leave anything to [`Sight::refine`].
    pub fn foresee(&self, path: &[Cell]) -> Result<Foresight, Refusal> {
        let mut log = Log::on();
        let (mut preview, script) = self.preview_with(path, Script::default(), &mut log)?;
        preview.mark_cells(&log.into_events(), path);
        let untried = script.following();
        preview.chance = untried.is_some();
        for evade in [false, true].into_iter().filter(|_| untried.is_some()) {
            let aimed = |target| Some(Script::extreme(target, evade));
            if self.play_out(&mut preview, path, aimed(0), MOST_AIMS).is_some() {
                for target in 1..self.fight.living().count() {
                    self.play_out(&mut preview, path, aimed(target), 1);
                }
                preview.promise_no_harm();
            }
        }
        Ok(Foresight { preview, untried, ways_left: MOST_WAYS })
    }

    /// Plays out more ways of the same chain. Effects on being hit can put a result beyond the extremes.
    pub fn refine(&self, foresight: &mut Foresight, path: &[Cell], ways: usize) {
        let Foresight { preview, untried, ways_left } = foresight;
        let ways = ways.min(*ways_left);
        *untried = self.play_out(preview, path, untried.take(), ways);
        *ways_left -= ways;
    }

    /// Widens the preview by this many ways from `next` on, and returns the one after them.
    fn play_out(
        &self,
        preview: &mut Preview,
        path: &[Cell],
        mut next: Option<Script>,
        ways: usize,
    ) -> Option<Script> {
        for _ in 0..ways {
            let (way, script) = self.preview_with(path, next?, &mut Log::off()).ok()?;
            preview.widen(&way);
            next = script.following();
        }
        next
    }

    /// Plays the chain and the enemy turn one way, and gives the script back with its rolls recorded.
    fn preview_with(
        &self,
        path: &[Cell],
        script: Script,
        log: &mut Log,
    ) -> Result<(Preview, Script), Refusal> {
        if !self.fight.is_on() {
            return Err(Refusal::NotNow);
        }
        let mut sketch = self.sketch();
        let mut engine = sketch.engine(log);
        engine.dice = Dice::Loaded(script);
        if !path.is_empty() {
            engine.play_chain(path)?;
        }
        let mut preview = self.compared_with(&engine.sight());
        let lost_before = engine.fight.player.hp_lost;
        if engine.fight.is_on() {
            engine.enemy_turn();
        }
        preview.incoming = Span::exactly(engine.fight.player.hp_lost - lost_before);
        preview.lethal = Odds::of(engine.fight.outcome == Outcome::Lost);
        let Dice::Loaded(script) = engine.dice else { unreachable!("the dice were loaded above") };
        Ok((preview, script))
    }

    fn compared_with(&self, after: &Sight) -> Preview {
        let enemies = self.fight.enemies.iter().zip(&after.fight.enemies);
        let enemies = enemies.map(|(old, new)| EnemyPreview {
            hp_lost: Span::exactly((old.hp - new.hp).max(0)),
            defense_lost: Span::exactly((old.defense - new.defense).max(0)),
            dies: Odds::of(old.is_alive() && !new.is_alive()),
        });
        Preview {
            enemies: enemies.collect(),
            hp: Span::exactly(after.field.hero.hp - self.field.hero.hp),
            defense: Span::exactly(after.fight.player.defense - self.fight.player.defense),
            gold: Span::exactly(after.field.hero.gold - self.field.hero.gold),
            energy_left: Span::exactly(after.fight.player.energy),
            bonus: 100,
            boost: after.fight.player.boost.amount,
            evade: after.evade(),
            wins: Odds::of(after.fight.outcome == Outcome::Won),
            incoming: Span::default(),
            lethal: Odds::No,
            swept: Cells::NONE,
            cleared: Cells::NONE,
            spark: None,
            chance: false,
        }
    }
}

impl Preview {
    /// Reads what the chain does to the board, up to the first fall.
    fn mark_cells(&mut self, events: &[Event], path: &[Cell]) {
        for beat in events.iter().filter_map(Event::beat) {
            match beat.what {
                Happening::Lit { swept, broken, bonus, .. } => {
                    (self.swept, self.cleared, self.bonus) = (swept, broken, bonus);
                }
                Happening::Changed { cells, how: Change::Cleared } => self.cleared |= cells,
                Happening::Changed { cells, how: Change::Sparked } => {
                    self.spark = self.spark.or(path.last().copied().filter(|&end| cells.has(end)));
                }
                Happening::Fell { .. } | Happening::TurnEnded => return,
                _ => {}
            }
        }
    }

    /// Where random hits are too many to try, any one enemy might be spared.
    fn promise_no_harm(&mut self) {
        for enemy in &mut self.enemies {
            (enemy.hp_lost.min, enemy.defense_lost.min) = (0, 0);
            enemy.dies.widen(Odds::No);
        }
        self.wins.widen(Odds::No);
    }

    fn widen(&mut self, other: &Self) {
        for (mine, theirs) in self.enemies.iter_mut().zip(&other.enemies) {
            mine.hp_lost.widen(theirs.hp_lost);
            mine.defense_lost.widen(theirs.defense_lost);
            mine.dies.widen(theirs.dies);
        }
        self.hp.widen(other.hp);
        self.defense.widen(other.defense);
        self.gold.widen(other.gold);
        self.energy_left.widen(other.energy_left);
        self.incoming.widen(other.incoming);
        self.wins.widen(other.wins);
        self.lethal.widen(other.lethal);
    }
}

impl Span {
    pub fn exactly(value: i32) -> Self {
        Self { min: value, max: value }
    }

    pub fn is_exact(self) -> bool {
        self.min == self.max
    }

    fn widen(&mut self, other: Self) {
        *self = Self { min: self.min.min(other.min), max: self.max.max(other.max) };
    }
}

impl Odds {
    fn of(certain: bool) -> Self {
        if certain { Self::Yes } else { Self::No }
    }

    fn widen(&mut self, other: Self) {
        if *self != other {
            *self = Self::Maybe;
        }
    }
}
