//! How chance in combat is settled: by the run's stream, or by a preview's script.

use crate::rules::Rng;

#[derive(Clone, Debug, Default)]
pub enum Dice {
    #[default]
    Fair,
    /// Fair, except that nothing is evaded.
    NoEvasion,
    Loaded(RollScript),
}

/// A way for the rolls to fall. Playing it through records each roll that was asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RollScript {
    /// Each roll's result, and how many results it could have.
    rolls: Vec<(usize, usize)>,
    used: usize,
    /// What the target rolls past the end of `rolls` give.
    target: usize,
    /// Whether every evasion and chance goes the player's way, where they are not rolled one by one.
    lucky: Option<bool>,
}

impl RollScript {
    /// Every evasion and chance goes the player's way, or none does; random hits start on this living enemy.
    pub fn extreme(target: usize, lucky: bool) -> Self {
        Self { target, lucky: Some(lucky), ..Self::default() }
    }

    /// The way after this one, counting as an odometer does; none after the last.
    pub fn following(mut self) -> Option<Self> {
        while let Some((result, results)) = self.rolls.pop() {
            if result + 1 < results {
                self.rolls.push((result + 1, results));
                return Some(Self { used: 0, ..self });
            }
        }
        None
    }

    fn roll(&mut self, unscripted: usize, results: usize) -> usize {
        if self.used == self.rolls.len() {
            self.rolls.push((unscripted % results, results));
        }
        self.used += 1;
        self.rolls[self.used - 1].0
    }
}

impl Dice {
    /// One of this many living enemies.
    pub fn target(&mut self, living: usize, rng: &mut Rng) -> usize {
        match self {
            _ if living < 2 => 0,
            Self::Fair | Self::NoEvasion => rng.below(living),
            Self::Loaded(script) => script.roll(script.target, living),
        }
    }

    /// Whether an attack is evaded, given the chance in percent.
    pub fn evades(&mut self, chance: i32, rng: &mut Rng) -> bool {
        !matches!(self, Self::NoEvasion) && self.succeeds(chance, true, rng)
    }

    /// Whether something of the player's, or else of an enemy's, comes off. What is sure takes no roll.
    pub fn succeeds(&mut self, chance: i32, is_players: bool, rng: &mut Rng) -> bool {
        match self {
            _ if !(1..100).contains(&chance) => chance > 0,
            Self::Fair | Self::NoEvasion => (rng.below(100) as i32) < chance,
            Self::Loaded(script) => match script.lucky {
                Some(lucky) => lucky == is_players,
                None => script.roll(0, 2) == 1,
            },
        }
    }
}
