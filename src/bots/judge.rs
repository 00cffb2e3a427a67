//! How good a position is for the planner, in HP.

use super::stakes::Stakes;
use super::statuses;
use super::threats::{GOLD, HITS, LEAK, Rates, imp_costs};
use super::view::still_seen;
use crate::content::{CardId, Content, Family, Goal, Stat, Target, Tier, Verb};
use crate::rules::{Block, Cell, Cells, CombatQuery, CombatSim, Enemy, Fighter, Outcome, SIDE};

/// What one more turn of fighting costs in XP and in nearness to nightfall, as a share of max HP.
const TURN: f32 = 0.03;
/// The further cost of a turn, as a share of the attacks, for each turn expected near or past par.
const DREAD: f32 = 0.35;
/// Defense that is left after the enemy turn may never be needed.
const SPARE_DEFENSE: f32 = 0.65;
/// A drop of oil is worth this share of a turn, and this of max HP, as it can be kept for a worse fight.
const OIL: (f32, f32) = (0.02, 0.003);
/// What keeping a talisman is worth as a share of max HP: in a normal fight or an elite's, against a boss, and in a full pouch.
const TALISMAN: (f32, f32, f32) = (0.14, 0.08, 0.06);
/// What length is expected to add to a turn's blocks.
const CHAIN_BONUS: f32 = 1.2;
const DEATH: f32 = 10_000.0;
/// The staller farms until this many turns past par, while it has this share of its HP.
const STALL_TURNS: i32 = 2;
const STALL_HEALTH: f32 = 0.3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Brisk,
    Stalling,
}

/// Values positions for one decision.
pub struct Judge {
    /// The damage expected of one turn.
    output: f32,
    /// What a turn costs besides the blows taken in it.
    time: f32,
    rates: Rates,
    energy: f32,
    /// The share of the bag that is red.
    red_share: f32,
    /// What keeping one talisman is worth.
    talisman: f32,
    pub spares_the_last: bool,
}

impl Judge {
    /// `might` is what effects are known to multiply the damage of plain blocks by.
    pub fn new(query: &CombatQuery, pace: Pace, might: f32) -> Self {
        let (content, fight, hero) = (query.content, query.fight, query.state.hero);
        let (mut damage, mut cost, mut reds) = (0.0, 0.0, 0.0);
        for copies in query.effect_index.stock.chunk_by(|a, b| a == b) {
            let (card, count) = (&content.cards[copies[0]], copies.len() as f32);
            if card.damage.at(1) > 0 {
                let spread = if card.target == Target::All { 1.6 } else { 1.0 };
                damage += count * spread * query.block_damage(copies[0]) as f32;
                cost += count * card.cost as f32;
            }
            reds += if card.family == Family::Attack { count } else { 0.0 };
        }
        let energy = fight.player.turn_energy.max(1) as f32;
        let output = (CHAIN_BONUS * might * energy * damage / f32::max(cost, 1.0)).max(10.0);
        let threat: f32 = fight.living().map(|i| threat(query, i)).sum();
        let life: f32 = fight.living().map(|i| fight.enemies[i].hp as f32).sum();
        // A fight that looks like running into the night makes every turn dearer.
        let end = fight.turn as f32 + life / (1.5 * output);
        let overrun = fight.par.map_or(0.0, |par| (end + 2.0 - par as f32).clamp(0.0, 6.0));
        let time = TURN * hero.max_hp as f32 + DREAD * overrun * threat;
        let farmable = fight.purse > 0 || hero.hp < hero.max_hp;
        let early = fight.par.is_some_and(|par| fight.turn < par + STALL_TURNS);
        let safe = hero.hp as f32 > STALL_HEALTH * hero.max_hp as f32;
        let turn = LEAK * threat + time;
        let oil = fight.power.map_or(0.0, |_| OIL.0 * turn + OIL.1 * hero.max_hp as f32);
        Self {
            output,
            time,
            rates: Rates { turn, energy: turn / energy, damage: turn / output, oil },
            energy,
            red_share: reds / query.effect_index.stock.len() as f32,
            talisman: hero.max_hp as f32
                * match fight.tier {
                    _ if !hero.pouch.has_room() => TALISMAN.2,
                    Tier::Boss => TALISMAN.1,
                    Tier::Normal | Tier::Elite => TALISMAN.0,
                },
            spares_the_last: pace == Pace::Stalling && farmable && early && safe,
        }
    }

    /// Whether things are bad enough, or the pouch full enough, to weigh the talismans.
    pub fn may_spend_a_talisman(query: &CombatQuery) -> bool {
        let (hero, fight) = (query.state.hero, query.fight);
        let is_hurt = 2 * hero.hp < hero.max_hp;
        hero.pouch.holds_any()
            && (is_hurt
                || fight.player.chains == 0
                    && (fight.tier != Tier::Normal || !hero.pouch.has_room()))
    }

    /// What energy would be worth if it went on blocks that have yet to fall.
    pub fn prospect(&self, energy: i32) -> f32 {
        if energy < 3 { 0.0 } else { 0.25 * self.rates.energy * energy as f32 }
    }

    pub fn stakes(&self, query: &CombatQuery) -> Stakes {
        Stakes::new(query, self.rates, self.turns_left(query))
    }

    /// The worth of ending the turn here. Only the blocks in `seen` are really on the board.
    pub fn value(&self, mut sim: CombatSim, seen: Cells) -> f32 {
        let query = sim.query();
        if sim.fight.outcome != Outcome::Ongoing {
            return self.board(&query, seen) + self.standing(&query);
        }
        let evade = query.evade() as f32 / 100.0;
        let lasting = (statuses::lasting_evasion(&query) / 100.0).min(evade);
        let melted = if query.candle_burns() { query.melting() } else { Cells::NONE };
        let unharmed = (sim.state.hero.hp, sim.fight.player.defense);
        sim.take_every_blow();
        let board = self.board(&sim.query(), still_seen(seen, melted));
        let lasting = lasting * (self.turns_left(&sim.query()) - 0.5).clamp(0.0, 1.0);
        let struck = self.standing(&sim.query()) + lasting * self.rates.turn;
        if evade == 0.0 {
            return board + struck;
        }
        (sim.state.hero.hp, sim.fight.player.defense) = unharmed;
        let missed = self.standing(&sim.query()) + lasting * self.rates.turn;
        board + struck + evade * (missed - struck)
    }

    fn standing(&self, query: &CombatQuery) -> f32 {
        let (hero, fight, player) = (query.state.hero, query.fight, &query.fight.player);
        let kept = life(hero.hp, hero.max_hp)
            + GOLD * hero.gold as f32
            + self.rates.oil * hero.oil as f32
            + self.talisman * hero.pouch.iter().count() as f32;
        if fight.outcome == Outcome::Won {
            return kept
                + if self.spares_the_last {
                    -4.0 * self.rates.turn
                } else {
                    0.5 * self.rates.turn
                };
        }
        let turns = self.turns_left(query);
        let attrition = statuses::attrition(query, Fighter::Player, turns);

        let stored =
            0.006 * statuses::added(query, Fighter::Player, Stat::AttackPercent) * self.output
                + 0.7 * statuses::added(query, Fighter::Player, Stat::Energy) * self.output
                    / self.energy
                + 2.0 * statuses::lasting_strength(query, Fighter::Player) * turns.min(4.0)
                - HITS * statuses::passing_weakness(query, Fighter::Player) * turns.min(1.0);
        let death = if hero.hp == 0 { DEATH } else { 0.0 };
        kept + SPARE_DEFENSE * player.defense as f32 * (0.7 * turns).min(1.0)
            + self.rates.damage * stored.min(0.6 * turns * self.output)
            - attrition
            - death
            - self.danger(query, turns)
    }

    fn turns_left(&self, query: &CombatQuery) -> f32 {
        let fight = query.fight;
        fight.living().map(|i| fight.enemies[i].hp as f32).sum::<f32>() / self.output
    }

    /// With the armor that an enemy has gained, and with a turn of any weak spot that it shows.
    fn turns_to_kill(&self, query: &CombatQuery, index: usize, turns: f32) -> f32 {
        let added = |stat| statuses::added(query, Fighter::Enemy(index), stat);
        let output = (self.output - HITS * added(Stat::Armor)).max(0.3 * self.output);
        let left = remaining(query, index, turns) / output;
        left - left.min(1.0) * (added(Stat::TakenPercent) / 100.0).min(0.5)
    }

    /// The HP and time that the living enemies can be expected to cost yet.
    fn danger(&self, query: &CombatQuery, turns: f32) -> f32 {
        let fight = query.fight;
        let deadline = match fight.goal {
            Goal::Survive(last) => (i32::from(last) - fight.turn) as f32,
            _ => f32::MAX,
        };
        let led = |enemy: &Enemy| matches!(fight.goal, Goal::Leader(kind) if kind != enemy.kind);
        let (mut elapsed, mut threats, mut cost) = (0.0, 0.0, 0.0);
        for index in fight.living() {
            let left = self.turns_to_kill(query, index, turns);
            let threat = LEAK * threat(query, index);
            // Whatever the order of killing, each waits for about half of the others.
            cost += threat * (0.4 + 0.4 * left.min(deadline));
            threats += threat;
            elapsed += if led(&fight.enemies[index]) { 0.2 * left } else { left };
        }
        cost + (0.6 * threats + self.time) * elapsed.min(deadline)
    }

    /// What the board holds for later turns and fights.
    fn board(&self, query: &CombatQuery, seen: Cells) -> f32 {
        let (block, fighting) = (self.rates.energy, query.fight.is_on());
        let (board, mut red, mut healing) = (&query.state.board, Cells::NONE, 0);
        let plain = seen & board.cells(Block::is_plain);
        let (mut imps, mut value) = (Cells::NONE, 0.0);
        let mut count = |cell: Cell, card: CardId| {
            let card = &query.content.cards[card];
            red |= if card.links.has(Family::Attack) { Cells::of(cell) } else { Cells::NONE };
            healing += i64::from(card.heal.at(1));
        };
        // Apart from the rest, as one loop over both would branch unpredictably.
        for cell in plain.iter() {
            if let Some(card) = board[cell].card() {
                count(cell, card);
            }
        }
        for cell in (seen & !plain).iter() {
            value += match board[cell] {
                Block::Card(card, _) => {
                    count(cell, card);
                    if fighting { -0.15 * block } else { 0.0 }
                }
                Block::Spark => 1.2 * block,
                Block::Imp(_) => {
                    imps |= Cells::of(cell);
                    0.0
                }
                Block::Bomb { damage, turns } if fighting => {
                    let melts_first =
                        cell.row() + i32::from(turns) > SIDE.into() && query.candle_burns();
                    if melts_first { 0.0 } else { -0.6 * f32::from(damage) }
                }
                Block::Stone | Block::Bomb { .. } => -0.25 * block,
            };
        }
        value += 0.1 * healing as f32;
        if fighting && !imps.is_empty() {
            let costs = imp_costs(query, imps, &self.rates, self.turns_left(query));
            value -= costs.map(|(.., cost)| cost).sum::<f32>();
        }
        let groups = (red & red.crowded().grown()).groups();
        let largest = groups.map(Cells::len).max().unwrap_or(0).min(self.energy as usize);
        let reds = red.len() as f32 + self.red_share * (!seen).len() as f32;
        value + block * (0.18 * reds + 0.2 * largest as f32)
    }
}

/// HP counts for more the less there is of it.
fn life(hp: i32, max_hp: i32) -> f32 {
    let missing = (max_hp - hp) as f32;
    -missing * (0.8 + 2.2 * missing / max_hp as f32)
}

/// The damage that it will take to kill an enemy, less what its statuses will do in some turns.
pub fn remaining(query: &CombatQuery, index: usize, turns: f32) -> f32 {
    let enemy = &query.fight.enemies[index];
    let attrition = statuses::attrition(query, Fighter::Enemy(index), turns);
    ((enemy.hp + enemy.defense) as f32 - 0.8 * attrition).max(0.0)
}

/// An enemy's harm in an average turn; a move that is no attack counts as half of one.
pub fn threat(query: &CombatQuery, index: usize) -> f32 {
    let (base, blows, others) = moves(query.content, &query.fight.enemies[index]);
    let attacks = base * (100 + query.stat(Stat::EnemyDamagePercent)) as f32 / 100.0;
    let attacks = attacks + statuses::lasting_strength(query, Fighter::Enemy(index)) * blows;
    attacks + others * (0.3 * attacks + 2.0)
}

/// For each turn of an enemy's cycle: base damage, blows, and other actions.
fn moves(content: &Content, enemy: &Enemy) -> (f32, f32, f32) {
    let intents = enemy.intents(content);
    let (mut damage, mut blows, mut others) = (0.0, 0.0, 0.0);
    for action in intents.iter().flat_map(|intent| &intent.actions) {
        if action.verb == Verb::Damage {
            damage += action.amount.value.at(1) as f32 * f32::from(action.times);
            blows += f32::from(action.times);
        } else if action.verb != Verb::WindUp {
            others += 1.0;
        }
    }
    let turns = intents.len() as f32;
    (damage / turns, blows / turns, others / turns)
}
