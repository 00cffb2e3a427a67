//! Trying moves on a copy that knows only what the player knows.

use super::engine::{Dice, Engine, Script};
use super::{
    Cell, Cells, Change, Event, Field, Fight, Happening, Kit, Log, Outcome, Refusal, Sight, Streams,
};
use crate::content::Content;

/// A preview plays out every way that chance could fall, up to this many; past that it adds the extremes.
const MOST_WAYS: usize = 32;

/// A copy of a fight with the random streams and the bag's order hidden.
///
/// Blocks that fall in it, and its rolls, are made up: they say nothing about the real ones.
#[derive(Clone)]
pub struct Sketch<'a> {
    content: &'a Content,
    kit: &'a Kit,
    pub field: Field,
    pub fight: Fight,
}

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

impl<'a> Sight<'a> {
    pub fn sketch(&self) -> Sketch<'a> {
        let field = Field { bag: Vec::new(), streams: Streams::default(), ..self.field.clone() };
        Sketch { content: self.content, kit: self.kit, field, fight: self.fight.clone() }
    }

    /// Previews a chain; an empty path previews ending the turn as things stand.
    pub fn preview(&self, path: &[Cell]) -> Result<Preview, Refusal> {
        let mut log = Log::on();
        let (mut preview, script) = self.preview_with(path, Script::default(), &mut log)?;
        preview.chance = script.has_rolled();
        preview.mark_cells(&log.into_events(), path);
        let mut include = |script| {
            let (way, script) = self.preview_with(path, script, &mut Log::off())?;
            preview.widen(&way);
            Ok(script)
        };
        let mut next = script.following();
        for _ in 1..MOST_WAYS {
            let Some(script) = next else { break };
            next = include(script)?.following();
        }
        for target in next.iter().flat_map(|_| 0..self.fight.living().count()) {
            include(Script::extreme(target, false))?;
            include(Script::extreme(target, true))?;
        }
        Ok(preview)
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

impl Sketch<'_> {
    pub fn sight(&self) -> Sight<'_> {
        Sight { content: self.content, kit: self.kit, field: &self.field, fight: &self.fight }
    }

    pub fn play_chain(&mut self, path: &[Cell]) -> Result<(), Refusal> {
        self.engine(&mut Log::off()).play_chain(path)
    }

    /// Plays the enemy turn, and stops before the player's next.
    pub fn enemy_turn(&mut self) {
        self.engine(&mut Log::off()).enemy_turn();
    }

    fn engine<'s>(&'s mut self, log: &'s mut Log) -> Engine<'s> {
        Engine::new(self.content, self.kit, &mut self.field, &mut self.fight, log)
    }
}
