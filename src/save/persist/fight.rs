//! The saved form of the board and a fight.

use super::*;
use crate::rules::*;

words!(Place, Outcome, Stun);

plain! {
    Cell: "a cell from a1 to h8", |cell, _| cell.to_string(),
        |value| value.as_str().and_then(|text| text.parse().ok());
}

/// A block as saved: a plain one, by far the commonest, is just its card's key.
enum Special {
    Frost(CardId),
    Curse(CardId),
    Spark,
    Stone,
    Bomb(u8, u16),
}

variants!(Special {
    "frost" => Frost(card), "curse" => Curse(card), "spark" => Spark, "stone" => Stone,
    "bomb" => Bomb(turns, damage),
});

impl Persist for Block {
    fn save(&self, content: &Content) -> Value {
        let special = match *self {
            Self::Card(card, Mark::Plain) => return card.save(content),
            Self::Card(card, Mark::Frost) => Special::Frost(card),
            Self::Card(card, Mark::Curse) => Special::Curse(card),
            Self::Spark => Special::Spark,
            Self::Stone => Special::Stone,
            Self::Bomb { turns, damage } => Special::Bomb(turns, damage),
        };
        // Always a list, so that a pack's card may be called "stone".
        match special.save(content) {
            word if word.as_str().is_some() => Value::list([word]),
            list => list,
        }
    }

    fn load(value: &Value, content: &Content) -> Result<Self, Fault> {
        if value.as_list().is_none() {
            return CardId::load(value, content).map(Self::plain);
        }
        Ok(match Special::load(value, content)? {
            Special::Frost(card) => Self::Card(card, Mark::Frost),
            Special::Curse(card) => Self::Card(card, Mark::Curse),
            Special::Spark => Self::Spark,
            Special::Stone => Self::Stone,
            Special::Bomb(turns, damage) => Self::Bomb { turns, damage },
        })
    }
}

impl Persist for Board {
    fn save(&self, content: &Content) -> Value {
        self.0.to_vec().save(content)
    }

    fn load(value: &Value, content: &Content) -> Result<Self, Fault> {
        let blocks = Vec::<Block>::load(value, content)?.try_into();
        blocks.map(Self).map_err(|_| Fault::new(format!("expected {CELLS} blocks")))
    }
}

variants!(Source {
    "card" => Card(id), "relic" => Relic(id), "class" => Class(id), "trait" => Trait(id),
    "equipment" => Equipment(id), "act" => Act(id), "environment" => Environment(id),
    "twist" => Twist(id), "hard" => Hard, "ascension" => Ascension(level), "endless" => Endless,
    "enemy" => Enemy(id, index),
});
record!(EffectRef { source: "source", index: "index" });

variants!(Goal { "slay" => Slay, "survive" => Survive(turns), "leader" => Leader(enemy) });
record!(Timed { amount: "amount", turns: "turns" });
record!(Enemy {
    kind: "id",
    place: "place",
    hp: "hp",
    max_hp: "maxHp",
    defense: "defense",
    armor: "armor",
    strength: "strength",
    burn: "burn",
    poison: "poison",
    exposed: "exposed",
    sapped: "sapped",
    stun: "stun",
    raging: "raging",
    intent: "intent",
    late_intents: "lateIntents",
    summoned: "summoned",
});
record!(Player {
    energy: "energy",
    turn_energy: "turnEnergy",
    energy_next: "energyNext",
    refunded: "refunded",
    chains: "chains",
    defense: "defense",
    strength: "strength",
    thorns: "thorns",
    poison: "poison",
    weak: "weak",
    boost: "boost",
    evade_fading: "evadeFading",
    evade_fresh: "evadeFresh",
    hp_lost: "hpLost",
});
record!(Fight {
    encounter: "encounter",
    tier: "tier",
    environment: "environment",
    goal: "goal",
    par: "par",
    purse: "purse",
    turn: "turn",
    outcome: "outcome",
    player: "player",
    enemies: "enemies",
    spent: "spent",
} slayer);
