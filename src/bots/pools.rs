//! A bag by the chains that its blocks will be played in, and what those chains depend on.

use super::moments::{MOMENTS, Moment};
use crate::content::{
    Card, CardId, Condition, Content, Effect, EffectKind, Family, Modified, Named, Order, Stat,
    Trigger,
};
use crate::rules::{Build, CardSlot, Cells, CombatQuery, Counters, EffectRef, Player, Statuses};
use smallvec::SmallVec;

pub type Cards = SmallVec<[CardId; 12]>;

/// Blocks that are chained together.
pub struct Pool {
    pub family: Family,
    /// With every copy in the bag.
    slots: SmallVec<[CardSlot; 8]>,
    /// How easily long chains of them come: 1 for about half of the bag.
    density: f32,
}

/// All that a pool's chains are taken to depend on. While it is the same, they need not be played again.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub family: Family,
    slots: SmallVec<[CardSlot; 8]>,
    effects: Vec<(EffectRef, u8)>,
    player: Player,
    enemy: Option<Statuses>,
    counters: Counters,
    /// The hazards and sparks that the opening turn has left.
    odd_cells: Cells,
}

impl Pool {
    /// Each block joins the largest family that it can.
    pub fn all(content: &Content, build: &Build, stock: &[CardId]) -> Vec<Self> {
        let mut kinds = SmallVec::<[CardSlot; 12]>::new();
        let mut mix = [0; Family::ALL.len()];
        for &card in stock {
            mix[content.cards[card].family as usize] += 1;
            match kinds.iter_mut().find(|slot| slot.card == card) {
                Some(slot) => slot.copies = slot.copies.saturating_add(1),
                None => kinds.push(CardSlot {
                    copies: 1,
                    ..*build.slot(card).unwrap_or(&CardSlot::new(card, 1))
                }),
            }
        }
        let pool = |&family: &Family| {
            let (mut slots, mut reach) = (SmallVec::new(), 0.0);
            for slot in kinds.iter().filter(|slot| slot.links(content).has(family)) {
                let lasts = slot.seal.is_some_and(|id| content.seals[id].never_melts);
                reach += f32::from(slot.copies) * if lasts { 1.25 } else { 1.0 };
                let homes = Family::ALL.iter().rev().filter(|&&home| slot.links(content).has(home));
                if !content.cards[slot.card].swept
                    && homes.max_by_key(|&&home| mix[home as usize]) == Some(&family)
                {
                    slots.push(*slot);
                }
            }
            Self { family, slots, density: (1.8 * reach / stock.len() as f32).min(1.3) }
        };
        Family::ALL.iter().map(pool).filter(|pool| !pool.slots.is_empty()).collect()
    }

    fn blocks(&self) -> f32 {
        self.slots.iter().map(|slot| f32::from(slot.copies)).sum()
    }

    /// How many of its chains are played in a moment, for each time through the bag.
    pub fn weight(&self, moment: &Moment) -> f32 {
        moment.odds(self.density).max(0.0) * (0.4 + self.density).min(1.0) * self.blocks()
    }

    /// The moments that count for it, by their places in `MOMENTS`, those that count most first.
    pub fn moments(&self) -> SmallVec<[usize; MOMENTS.len()]> {
        let mut moments = SmallVec::from_iter(0..MOMENTS.len());
        moments.sort_by(|&a, &b| self.weight(&MOMENTS[b]).total_cmp(&self.weight(&MOMENTS[a])));
        // Blocks that are scarce seldom make a long chain or a ring.
        moments.truncate(match self.density {
            _ if self.family == Family::Attack => MOMENTS.len(),
            ..0.2 => 2,
            0.2..0.5 => 3,
            _ => 5,
        });
        moments
    }

    pub fn dealer(&self) -> Dealer<'_> {
        Dealer { pool: self, owed: SmallVec::from_elem(0.0, self.slots.len()) }
    }

    /// `opened` is the drill's fight as its turn begins.
    pub fn setting(&self, build: &Build, opened: &CombatQuery) -> Setting {
        let content = opened.content;
        let standing = opened.effect_index.standing(content);
        let felt = standing.filter(|(.., effect)| self.feels(content, effect));
        let collects = self.slots.iter().any(|slot| content.cards[slot.card].modified.collects);
        Setting {
            family: self.family,
            slots: if collects { SmallVec::from_slice(&build.actives) } else { self.slots.clone() },
            effects: felt.map(|(which, level, _)| (which, level)).collect(),
            player: opened.fight.player,
            enemy: opened.fight.enemies.first().map(|enemy| enemy.statuses),
            counters: opened.fight.counters.clone(),
            odd_cells: opened.state.board.cells(|block| !block.is_plain() && block.imp().is_none()),
        }
    }

    /// Whether its chains may do better when drawn from their other end.
    pub fn minds_direction(&self, query: &CombatQuery) -> bool {
        let content = query.content;
        let minds = |effect: &Effect| effect.order() != Order::Ignored;
        let own = |slot: &CardSlot| {
            !Modified::of_block(content, slot.card, slot.seal).by_place.is_empty()
                || slot.seal.is_some_and(|id| content.seals[id].free_first)
        };
        let mut standing = query.effect_index.standing(content);
        self.slots.iter().any(own)
            || standing.any(|(.., effect)| minds(effect) && self.feels(content, effect))
    }

    /// Whether a standing effect may change what its chains do.
    fn feels(&self, content: &Content, effect: &Effect) -> bool {
        use Stat::*;
        let any = |test: &dyn Fn(&Card) -> bool| {
            self.slots.iter().any(|slot| test(&content.cards[slot.card]))
        };
        let attacks = || any(&|card| card.damage.at(1) > 0 || card.modified.collects);
        let is_in_chains = match effect.kind {
            EffectKind::Modifier { stat, .. } => match stat {
                Damage | DamagePercent | HitDamage | AttackPercent | Pierce => attacks(),
                DefensePercent => any(&|card| card.block.at(1) > 0),
                HealPercent => any(&|card| card.heal.at(1) > 0),
                ChainBonus | Potency | DefenseCap | Evade | Lantern | RefundCap => true,
                GoldPercent | TakenPercent | Energy | SparkLength | Armor | Par | Purse
                | XpPercent | PricePercent | RestPercent | SoulsPercent | ImpNumber
                | OmenSharePercent | Leap | ManySparks | EnemyHpPercent | EnemyDamagePercent => {
                    false
                }
            },
            EffectKind::Triggered { when: Trigger::Hit, .. } => attacks(),
            EffectKind::Triggered { when, .. } => {
                matches!(when, Trigger::Chain | Trigger::Healed | Trigger::Cleared)
            }
        };
        is_in_chains
            && effect.conditions.iter().all(|condition| match *condition {
                Condition::Family(family) => {
                    any(&|card| card.family == family || card.modified.collects)
                }
                _ => true,
            })
    }
}

/// Deals blocks for one chain after another, so that by weight each card comes as often as it is in the bag.
pub struct Dealer<'p> {
    pool: &'p Pool,
    /// The weight by which each card has come too seldom.
    owed: SmallVec<[f32; 8]>,
}

impl Dealer<'_> {
    /// As many blocks as fit, each of which counts for this weight.
    pub fn deal(&mut self, weight: f32, fits: impl Fn(&[CardId]) -> bool) -> Cards {
        let (slots, blocks, mut cards) = (&self.pool.slots, self.pool.blocks(), Cards::new());
        let share = |nth: usize| weight * f32::from(slots[nth].copies) / blocks;
        let most_due = |owed: &[f32]| {
            (0..owed.len()).max_by(|&a, &b| (owed[a] + share(a)).total_cmp(&(owed[b] + share(b))))
        };
        while let Some(next) = most_due(&self.owed) {
            cards.push(slots[next].card);
            if !fits(&cards) {
                cards.pop();
                break;
            }
            (0..slots.len()).for_each(|nth| self.owed[nth] += share(nth));
            self.owed[next] -= weight;
        }
        cards
    }
}
