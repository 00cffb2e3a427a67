//! The state of one fight.

use super::{Counters, EffectRef, Held, Omens, Statuses};
use crate::content::{
    Content, EncounterId, EnemyId, EnvironmentId, Goal, Intent, MAX_AMOUNT, Mechanic, Mechanics,
    Period, PowerId, StatusId, Tier, named,
};

named! {
    /// Where an enemy stands, in the order that enemies act.
    Place {
        FrontLeft = "frontLeft",
        FrontRight = "frontRight",
        BackLeft = "backLeft",
        BackRight = "backRight",
    }
}

impl Place {
    pub const FRONT: [Self; 2] = [Self::FrontLeft, Self::FrontRight];
    pub const BACK: [Self; 2] = [Self::BackLeft, Self::BackRight];

    pub fn is_front(self) -> bool {
        Self::FRONT.contains(&self)
    }

    /// The same side of the other row.
    pub fn across(self) -> Self {
        [Self::BackLeft, Self::BackRight, Self::FrontLeft, Self::FrontRight][self as usize]
    }
}

named! {
    Outcome {
        Ongoing = "ongoing",
        Won = "won",
        Lost = "lost",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fighter {
    Player,
    /// By its index in the fight.
    Enemy(usize),
}

impl Fighter {
    pub fn enemy(self) -> Option<usize> {
        if let Self::Enemy(index) = self { Some(index) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enemy {
    pub kind: EnemyId,
    pub place: Place,
    pub hp: i32,
    pub max_hp: i32,
    pub defense: i32,
    pub statuses: Statuses,
    /// In its second phase.
    pub raging: bool,
    /// Which intent it shows, and whether from its second phase's list.
    pub intent: u8,
    pub late_intents: bool,
    pub summoned: bool,
    pub omens: Omens,
}

impl Enemy {
    pub fn new(content: &Content, kind: EnemyId, place: Place, max_hp: i32) -> Self {
        let mut statuses = Statuses::default();
        for &(id, amount) in &content.enemies[kind].statuses {
            statuses.put(Held { id, amount, turns: content.statuses[id].turns });
        }
        Self {
            kind,
            place,
            hp: max_hp,
            max_hp,
            defense: 0,
            statuses,
            raging: false,
            intent: 0,
            late_intents: false,
            summoned: false,
            omens: Omens::default(),
        }
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    /// The status to which it will lose its next move, if any.
    pub fn stunned_by(&self, content: &Content) -> Option<StatusId> {
        self.statuses.iter().map(|held| held.id).find(|&id| content.statuses[id].skips_move)
    }

    pub fn intents<'c>(&self, content: &'c Content) -> &'c [Intent] {
        let kind = &content.enemies[self.kind];
        match &kind.phase_two {
            Some(late) if self.late_intents && !late.is_empty() => late,
            _ => &kind.intents,
        }
    }

    /// The move that it is showing. The index wraps, as a save may predate a shorter list.
    pub fn next_move<'c>(&self, content: &'c Content) -> &'c Intent {
        let intents = self.intents(content);
        &intents[usize::from(self.intent) % intents.len()]
    }
}

/// The player's side of a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub energy: i32,
    /// What this turn began with.
    pub turn_energy: i32,
    /// Energy that effects have given back this turn.
    pub refunded: i32,
    /// Chains played this turn.
    pub chains: i32,
    pub defense: i32,
    pub statuses: Statuses,
    pub hp_lost: i32,
}

/// Between fights, a run holds the default one, which has no enemies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub encounter: Option<EncounterId>,
    pub tier: Tier,
    pub environment: Option<EnvironmentId>,
    pub goal: Goal,
    pub mechanics: Mechanics,
    /// What a full lantern does. A fight without oil has none.
    pub power: Option<PowerId>,
    pub par: Option<i32>,
    /// Gold that can still be won here.
    pub purse: i32,
    /// From 1.
    pub turn: i32,
    pub outcome: Outcome,
    pub player: Player,
    /// The dead stay, so that an index always means one enemy; a summons may reuse a dead summons's.
    pub enemies: Vec<Enemy>,
    /// An entry for each use of an effect that has only so many a turn or fight.
    pub spent: Vec<(EffectRef, Period)>,
    /// Those that last a turn or a fight.
    pub counters: Counters,
    /// The enemy whose blow felled the player; nobody's, if it was poison, a bomb or the like.
    /// It is not saved, as a lost run is closed by the move that loses it.
    pub slayer: Option<EnemyId>,
}

impl Default for Fight {
    fn default() -> Self {
        Self {
            encounter: None,
            tier: Tier::Normal,
            environment: None,
            goal: Goal::Slay,
            mechanics: Mechanics::default(),
            power: None,
            par: None,
            purse: MAX_AMOUNT,
            turn: 0,
            outcome: Outcome::Ongoing,
            player: Player::default(),
            enemies: Vec::new(),
            spent: Vec::new(),
            counters: Counters::default(),
            slayer: None,
        }
    }
}

impl Fight {
    /// With these mechanics, and this power if oil is one of them.
    pub fn played_with(self, mechanics: Mechanics, power: Option<PowerId>) -> Self {
        Self { mechanics, power: power.filter(|_| mechanics.has(Mechanic::Oil)), ..self }
    }

    pub fn is_on(&self) -> bool {
        self.outcome == Outcome::Ongoing && !self.enemies.is_empty()
    }

    pub fn statuses(&self, of: Fighter) -> &Statuses {
        match of {
            Fighter::Player => &self.player.statuses,
            Fighter::Enemy(index) => &self.enemies[index].statuses,
        }
    }

    pub fn statuses_mut(&mut self, of: Fighter) -> &mut Statuses {
        match of {
            Fighter::Player => &mut self.player.statuses,
            Fighter::Enemy(index) => &mut self.enemies[index].statuses,
        }
    }

    pub fn is_night(&self) -> bool {
        self.par.is_some_and(|par| self.turn > par)
    }

    /// Whether the fight is lost unless this turn wins it. Nightfall ends a fight long before,
    /// unless a pack's effects let neither side lose.
    pub fn is_last_turn(&self) -> bool {
        const LONGEST_NIGHT: i32 = 50;
        self.par.is_some_and(|par| self.turn - par >= LONGEST_NIGHT)
    }

    /// Whether this is the first turn past par.
    pub fn night_just_fell(&self) -> bool {
        self.par == Some(self.turn - 1)
    }

    /// The index of the living enemy at a place.
    pub fn at(&self, place: Place) -> Option<usize> {
        self.enemies.iter().position(|enemy| enemy.place == place && enemy.is_alive())
    }

    /// The living enemies' indices: front row first, left to right.
    #[inline]
    pub fn living(&self) -> Foes {
        let mut foes = Foes(0);
        for (index, enemy) in self.enemies.iter().enumerate().filter(|(_, it)| it.is_alive()) {
            foes.put(enemy.place as usize, index);
        }
        foes
    }

    /// Whom a card that targets the front would hit.
    pub fn front(&self) -> Option<usize> {
        self.living().next()
    }

    pub fn back(&self) -> Option<usize> {
        self.living().next_back()
    }
}

/// The indices of up to four enemies, each plus one in a byte: bots ask for them many times for every move.
#[derive(Clone)]
pub struct Foes(u32);

impl Foes {
    fn put(&mut self, nth: usize, index: usize) {
        self.0 = self.0 & !(0xFF << (8 * nth)) | (index as u32 + 1) << (8 * nth);
    }

    /// Takes out the byte that holds a bit.
    fn take_at(&mut self, bit: u32) -> usize {
        let shift = bit & !7;
        let index = (self.0 >> shift & 0xFF) - 1;
        self.0 &= !(0xFF << shift);
        index as usize
    }
}

impl From<Option<usize>> for Foes {
    fn from(index: Option<usize>) -> Self {
        Self(index.map_or(0, |index| index as u32 + 1))
    }
}

impl Iterator for Foes {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        (self.0 != 0).then(|| self.take_at(self.0.trailing_zeros()))
    }
}

impl DoubleEndedIterator for Foes {
    fn next_back(&mut self) -> Option<usize> {
        self.0.checked_ilog2().map(|bit| self.take_at(bit))
    }
}
