//! The saved form of a run, its setup and its moves.

use super::*;
use crate::rules::*;

words!(NodeKind, Measure);

plain! {
    NodeId: "a node's index", |node, _| node.0, |value| value.as_int().map(NodeId);
    Rng: "a whole number as text", |rng, content| rng.0.save(content),
        |value| u64::load(value, content).ok().map(Rng);
    Terms: "the word binding", |terms, _| (*terms == Terms::Binding).then_some("binding"),
        |value| match value.as_str() {
            Some("binding") => Some(Terms::Binding),
            _ => value.is_null().then_some(Terms::Free),
        };
}

variants!(Mode {
    "normal" => Normal, "hard" => Hard, "ascension" => Ascension(level), "daily" => Daily(day),
    "seeded" => Seeded, "practice" => Practice,
});
record!(Setup {
    seed: "seed",
    mode: "mode",
    class: "class",
    stage: "stage",
    traits: "traits",
    equipment: "equipment",
    twist: "twist",
    first: "first",
});
variants!(Move {
    "chain" => Chain(cells), "endTurn" => EndTurn, "go" => Go(node), "choose" => Choose(index),
    "card" => Card(card), "buy" => Buy(shop_item, card), "heal" => Heal, "reroll" => Reroll,
    "skip" => Skip, "continue" => Continue,
});

record!(Node { floor: "floor", lane: "lane", kind: "kind", next: "next" });
record!(Map { nodes: "nodes", boss: "boss", trail: "trail" });

record!(CardSlot { card: "card", base: "base", level: "level", copies: "copies" });
record!(Build { actives: "actives", passives: "passives", relics: "relics" });

variants!(Item {
    "card" => Card(card), "relic" => Relic(relic), "gold" => Gold(gold), "heal" => Heal(hp),
    "heart" => Heart, "alter" => Alter(how),
});
record!(Pick { level: "level", offers: "offers" });
record!(Chest { relic: "relic", gold: "gold" });
record!(ShopItem { item: "item", price: "price", sold: "sold" });
record!(Aftermath {
    map_event: "event",
    choice: "choice",
    outcome: "outcome",
    gifts: "gifts",
    ledger: "ledger"
});
variants!(Phase {
    "boon" => Boon(boons), "map" => Map, "combat" => Combat, "pick" => Pick(pick),
    "chest" => Chest(chest), "alter" => Alter(how), "shop" => Shop(shop_items), "rest" => Rest,
    "event" => MapEvent(map_event), "aftermath" => Aftermath(aftermath), "bossReward" => BossReward(prizes),
    "crossroads" => Crossroads, "over" => Over(outcome),
});

variants!(PendingReward {
    "pick" => Pick(level), "chest" => Chest { relic }, "alter" => Alter(how), "relic" => Relic(relic),
    "card" => Card(card), "fight" => Fight(encounter), "bossReward" => BossReward,
    "crossroads" => Crossroads,
});
record!(Hero { hp: "hp", max_hp: "maxHp", gold: "gold", level: "level", xp: "xp" });
record!(Streams { map: "map", bag: "bag", rewards: "rewards", combat: "combat" });
record!(RunState {
    hero: "hero",
    board: "board",
    bag: "bag",
    streams: "streams",
    rerolls: "rerolls",
    spent: "spent",
    pending: "owed",
    terms: "terms",
    stats: "feats",
});

record!(Run {
    setup: "setup", act: "act", map: "map", phase: "phase", build: "build", state: "field",
    fight: "fight", encounters_met: "encountersMet", events_met: "eventsMet",
} effect_index);

/// Left out when empty.
impl Persist for Ledger {
    fn save(&self, content: &Content) -> Value {
        if self.0.is_empty() { Value::default() } else { self.0.save(content) }
    }

    fn load(value: &Value, content: &Content) -> Result<Self, Fault> {
        Ok(Self(Option::load(value, content)?.unwrap_or_default()))
    }
}

/// Only the figures above 0 are written.
impl Persist for RunStats {
    fn save(&self, _: &Content) -> Value {
        let reached = RunStat::ALL.iter().filter(|&&run_stat| self.get(run_stat) > 0);
        Value::object(reached.map(|&run_stat| (run_stat.name(), self.get(run_stat).into())))
    }

    fn load(value: &Value, content: &Content) -> Result<Self, Fault> {
        let mut stats = Self::default();
        for &run_stat in RunStat::ALL {
            stats.reach(
                run_stat,
                member::<Option<i32>>(value, run_stat.name(), content)?.unwrap_or(0),
            );
        }
        Ok(stats)
    }
}
