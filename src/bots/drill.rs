//! Measures a build by having each of its blocks play a few set chains through the rules.

use super::judge::{remaining, threat};
use super::statuses;
use super::view::PlayerView;
use crate::content::{CardId, Content, Family, Named, Stat};
use crate::rules::{
    Block, Board, Build, Cell, CombatQuery, CombatSim, EffectIndex, Enemy, EventLog, Fight,
    Fighter, Move, Phase, Place, Run,
};

/// Enough HP that no drill kills a sparring partner.
const STURDY: i32 = 100_000;

/// A moment in a typical fight.
struct Moment {
    /// Columns and rows.
    path: &'static [(i32, i32)],
    /// The enemies' HP, and the player's defense against its cap, in percent.
    health: i32,
    defense: i32,
    spark: bool,
    /// How often it comes up for a family that fills none of the bag, and half of it.
    odds: (f32, f32),
}

const MOMENTS: [Moment; 4] = [
    Moment {
        path: &[(2, 3), (3, 3), (4, 3)],
        health: 70,
        defense: 25,
        spark: false,
        odds: (0.4, 0.15),
    },
    Moment {
        path: &[(2, 3), (3, 3), (3, 4), (2, 4)],
        health: 40,
        defense: 0,
        spark: false,
        odds: (0.6, 0.3),
    },
    Moment {
        path: &[(1, 3), (2, 3), (3, 4), (4, 4), (4, 3), (5, 2)],
        health: 100,
        defense: 0,
        spark: false,
        odds: (0.0, 0.35),
    },
    Moment {
        path: &[(1, 3), (2, 3), (3, 3), (4, 4), (4, 3), (5, 2), (4, 2)],
        health: 60,
        defense: 50,
        spark: true,
        odds: (0.0, 0.2),
    },
];

/// What a chain or a turn achieves.
#[derive(Clone, Copy, Default)]
struct Yield {
    damage: f32,
    /// HP saved or restored.
    guard: f32,
    energy: f32,
}

impl Yield {
    fn less(self, other: Self) -> Self {
        Self {
            damage: self.damage - other.damage,
            guard: self.guard - other.guard,
            energy: self.energy - other.energy,
        }
    }
}

pub struct Drill<'a> {
    content: &'a Content,
    run: Run,
    board: Board,
    fight: Fight,
    /// The effects of the player's own build, and what its blocks did under them.
    own_effects: EffectIndex,
    own_trials: Vec<Trial>,
}

/// What a card's chain adds in one moment, and the boost that it leaves; nothing, if it cannot be played.
struct Trial {
    of: (CardId, u8, usize),
    result: Option<(Yield, f32)>,
}

impl<'a> Drill<'a> {
    /// Spars with a pair of the act's enemies.
    pub fn new(view: &PlayerView<'a>) -> Self {
        let content = view.content;
        let mut run = view.imagine();
        let boss = &content.encounters[view.map().boss];
        let local = content.encounters.iter().filter(|(_, met)| met.act == Some(view.act()));
        let pair = local.map(|(_, met)| met).find(|met| met.enemies().count() == 2);
        let foes = pair.unwrap_or(boss).enemies().zip([Place::FrontLeft, Place::BackLeft]);
        let enemies = foes.map(|(kind, place)| Enemy::new(content, kind, place, STURDY));
        let fight = Fight { enemies: enemies.collect(), turn: 1, ..Fight::default() };
        run.state.hero.gold = run.state.hero.gold.max(60);
        let stock = &run.effect_index.stock;
        // A fixed scatter of the bag, so that blocks which take others along find some.
        let board =
            Board(std::array::from_fn(|n| Block::plain(stock[(n * 37 + n / 8) % stock.len()])));
        run.fight = fight.clone();
        run.rearm(content);
        Self {
            content,
            board,
            own_effects: run.effect_index.clone(),
            own_trials: Vec::new(),
            run,
            fight,
        }
    }

    /// A figure in proportion to how much fighting the build can get through.
    pub fn power(&mut self, build: Build) -> f32 {
        self.run.build = build;
        self.run.rearm(self.content);
        self.run.state.board = self.board;
        (self.run.fight, self.run.phase) = (self.fight.clone(), Phase::Combat);
        self.run.state.hero.hp = STURDY;
        let before = tally(&self.run.query(self.content));
        // One idle turn shows what the build does unaided.
        _ = self.run.play(self.content, &Move::EndTurn, &mut EventLog::off());
        self.run.state.hero.hp = self.run.state.hero.max_hp * 2 / 3;
        // Most offers change one block and no standing effect, so the other blocks need not play again.
        let is_alike = self.run.effect_index.stands_like(&self.own_effects);
        let mut trials = if is_alike { std::mem::take(&mut self.own_trials) } else { Vec::new() };
        let query = self.run.query(self.content);
        let opened = query.sim();
        let energy = opened.fight.player.energy as f32;
        let danger: f32 = (0..query.fight.enemies.len()).map(|index| threat(&query, index)).sum();
        let upkeep = tally(&opened.query());
        let rate = self.rate(&opened, danger, &mut trials);
        if is_alike {
            self.own_trials = trials;
        }
        let damage = energy * rate.damage + (upkeep.damage - before.damage).max(0.0);
        let evaded = opened.query().evade() as f32 / 100.0 * danger;
        let guard = energy * rate.guard + opened.fight.player.defense as f32 + evaded;
        let cap = opened.query().defense_cap() as f32;
        let cover = guard / (guard + danger + 0.3 * danger * danger / cap.max(1.0));
        let foes = (100 + query.stat(Stat::EnemyHpPercent)).max(1) as f32;
        damage.max(1.0) / (1.0 - 0.9 * cover) / (1.0 - 0.5 * evaded / danger.max(1.0)) / foes
    }

    /// What one energy yields when the whole bag is played through.
    fn rate(&self, opened: &CombatSim, danger: f32, trials: &mut Vec<Trial>) -> Yield {
        let stock = &self.run.effect_index.stock;
        let mix = self.run.build.mix(self.content);
        let (mut total, mut boost) = (Yield::default(), 0.0);
        for (nth, moment) in MOMENTS.iter().enumerate() {
            let mut stage = None;
            for copies in stock.chunk_by(|a, b| a == b) {
                let card = &self.content.cards[copies[0]];
                let kin = Family::ALL.iter().filter(|&&family| card.links.has(family));
                let share = kin.map(|&family| mix[family as usize]).sum::<i32>() as f32;
                let dense = (2.0 * share / stock.len() as f32).min(1.0);
                let odds = moment.odds.0 + (moment.odds.1 - moment.odds.0) * dense;
                if card.swept || odds == 0.0 {
                    continue;
                }
                let weight = odds * copies.len() as f32 * (0.4 + dense).min(1.0);
                let of =
                    (copies[0], self.run.effect_index.block_level(self.content, copies[0]), nth);
                let index = trials.iter().position(|trial| trial.of == of).unwrap_or_else(|| {
                    let (staged, idle) = stage.get_or_insert_with(|| {
                        let staged = moment.stage(opened);
                        let idle = settle(&staged, danger);
                        (staged, idle)
                    });
                    let result = moment.play(staged, copies[0]).map(|played| {
                        let boost =
                            statuses::added(&played.query(), Fighter::Player, Stat::AttackPercent);
                        (settle(&played, danger).less(*idle), boost / 100.0)
                    });
                    trials.push(Trial { of, result });
                    trials.len() - 1
                });
                let Some((done, boosts)) = trials[index].result else { continue };
                boost += weight * boosts;
                total.damage += weight * done.damage;
                total.guard += weight * done.guard;
                total.energy += weight * done.energy.max(1.0);
            }
        }
        let energy = total.energy.max(1.0);
        let boosted = 1.0 + 8.0 * boost / energy;
        Yield { damage: boosted * total.damage / energy, guard: total.guard / energy, energy: 1.0 }
    }
}

impl Moment {
    fn stage<'a>(&self, opened: &CombatSim<'a>) -> CombatSim<'a> {
        let mut sim = opened.clone();
        // What falls afterwards does not matter, and a bag that is full need not be shuffled.
        sim.state.bag = vec![opened.query().effect_index.stock[0]; 16];
        sim.fight.player.defense = opened.query().defense_cap() * self.defense / 100;
        sim.fight.player.energy = 30;
        sim.fight.player.chains = i32::from(self.health < 50);
        for enemy in &mut sim.fight.enemies {
            (enemy.hp, enemy.defense) = (enemy.max_hp / 100 * self.health, 0);
        }
        sim
    }

    fn play<'a>(&self, staged: &CombatSim<'a>, card: CardId) -> Option<CombatSim<'a>> {
        let mut sim = staged.clone();
        // Heavy blocks make shorter chains.
        let heavy = staged.query().content.cards[card].cost > 1;
        let length = if heavy { self.path.len().min(5) } else { self.path.len() };
        let cells = self.path[..length].iter().filter_map(|&(col, row)| Cell::at(col, row));
        let path: Vec<Cell> = cells.collect();
        path.iter().for_each(|&cell| sim.state.board[cell] = Block::plain(card));
        if self.spark {
            sim.state.board[path[1]] = Block::Spark;
        }
        sim.play(&Move::Chain(path)).ok().map(|_| sim)
    }
}

/// Counts up, with a guess at what statuses will do in the turns to come.
fn settle(sim: &CombatSim, danger: f32) -> Yield {
    let query = sim.query();
    let hindered = |(index, enemy): (usize, &Enemy)| match enemy.stunned_by(query.content) {
        Some(_) => 0.3 * danger,
        None => (0.8 * statuses::passing_weakness(&query, Fighter::Enemy(index))).min(0.5 * danger),
    };
    let hindered: f32 = sim.fight.enemies.iter().enumerate().map(hindered).sum();
    let now = tally(&query);
    Yield {
        damage: now.damage
            + 5.0 * statuses::lasting_strength(&query, Fighter::Player)
            + 1.4 * statuses::retaliation(&query),
        guard: now.guard + hindered + 1.5 * danger * query.evade() as f32 / 100.0,
        energy: -(sim.fight.player.energy as f32
            + statuses::added(&query, Fighter::Player, Stat::Energy)),
    }
}

/// Figures that mean something only as differences.
fn tally(query: &CombatQuery) -> Yield {
    let mut enemies = 0..query.fight.enemies.len();
    let front = enemies.next().map_or(0.0, |index| remaining(query, index, 2.5));
    // A third of the fighting is against one enemy alone, so damage to all counts for less than double.
    let others: f32 = enemies.map(|index| remaining(query, index, 2.5)).sum();
    let guard = query.state.hero.hp + query.fight.player.defense;
    Yield { damage: -front - 0.85 * others, guard: guard as f32, energy: 0.0 }
}
