//! Enemies and encounters.

use super::Reader;
use super::fields::Fields;
use super::node::Node;
use super::scope::{Owner, Scope};
use super::world::MAX_FLOORS;
use crate::content::template::Numbers;
use crate::content::*;

pub const ROW_SIZE: usize = 2;
pub const MAX_PAR: u8 = 10;
const MAX_EXTRA_ACTIONS: usize = 3;

impl Reader<'_> {
    pub fn enemy(&self, fields: &Fields, name: Text) -> EnemyKind {
        let effects = self.effects(fields, Owner::Enemy);
        let intents = |items: Vec<Node>| items.iter().map(|node| self.intent(node)).collect();
        let phase_two = fields.get("phaseTwo").map(|node| intents(node.items(0..=255)));
        let rages = |effect: &Effect| {
            matches!(effect.kind, EffectKind::Triggered { when: Trigger::Rage, .. })
        };
        let can_rage = phase_two.is_some() || !effects.iter().any(rages);
        fields.node.require(can_rage, "an effect on \"rage\" needs \"phaseTwo\", if only as []");
        EnemyKind {
            name,
            desc: self.desc(fields, &Numbers::of_effects(&effects)),
            tier: fields.word("tier").unwrap_or(Tier::Normal),
            max_hp: fields.int("maxHp", 1..=MAX_AMOUNT),
            statuses: self.starting_statuses(fields),
            intents: intents(fields.items("intents", 1..=255)),
            modified: Modified::by(&effects),
            effects,
            phase_two,
            floats: fields.flag("floats"),
        }
    }

    fn intent(&self, node: &Node) -> Intent {
        let fields = node.fields();
        let more = fields.items("and", 0..=MAX_EXTRA_ACTIONS);
        let more = more.iter().map(|node| self.action(&node.fields(), Scope::INTENT));
        let actions = [self.action(&fields, Scope::INTENT)].into_iter().chain(more).flatten();
        let actions: Vec<EffectAction> = actions.collect();
        let devours = actions.iter().any(|action| action.verb == Verb::Devour);
        node.require(
            !devours || fields.get("omen").is_some(),
            "there is nothing to devour without an \"omen\"",
        );
        Intent {
            actions,
            heavy: fields.flag("heavy"),
            omen: fields.get("omen").and_then(super::board::pattern),
        }
    }

    pub fn encounter(&self, fields: &Fields, enemies: &Table<EnemyId, EnemyKind>) -> Encounter {
        let [front, back] = rows(fields)
            .map(|row| row.iter().filter_map(|node| node.id(enemies)).collect::<Vec<EnemyId>>());
        let all = [front.as_slice(), &back].concat();
        let strongest = all.iter().map(|&id| enemies[id].tier).max();
        fields.refuse("acts", "an encounter has one \"act\"");
        Encounter {
            act: fields.get("act").and_then(|node| node.id(&self.sources.acts)),
            tier: fields.word("tier").or(strongest).unwrap_or(Tier::Normal),
            floors: fields.get("floors").map_or((1, MAX_FLOORS), floors),
            front,
            back,
            environment: self.environment(fields),
            goal: goal(fields, &all, enemies),
            par: par(fields),
            draw: self.draw_rules(fields),
        }
    }

    pub fn environment(&self, fields: &Fields) -> Option<EnvironmentId> {
        fields.get("environment")?.id(&self.sources.environments)
    }
}

/// The items of `front` and `back`.
pub fn rows<'a>(fields: &Fields<'a>) -> [Vec<Node<'a>>; 2] {
    let rows = ["front", "back"].map(|row| fields.items(row, 0..=ROW_SIZE));
    let manned = rows.iter().any(|row| !row.is_empty());
    fields.node.require(manned, "there is no enemy in \"front\" or \"back\"");
    rows
}

pub fn par(fields: &Fields) -> Option<u8> {
    fields.get("par").map(|node| node.byte(1..=MAX_PAR))
}

pub fn goal(owner: &Fields, present: &[EnemyId], enemies: &Table<EnemyId, EnemyKind>) -> Goal {
    let Some(fields) = owner.get("goal").map(Node::fields) else { return Goal::Slay };
    match (fields.get("survive"), fields.get("leader")) {
        (Some(turns), None) => Goal::Survive(turns.byte(1..=20)),
        (None, Some(node)) => node.id(enemies).map_or(Goal::Slay, |leader| {
            node.require(present.contains(&leader), "the leader is not in this fight");
            Goal::Leader(leader)
        }),
        _ => {
            fields.node.report("a goal has either \"survive\" or \"leader\"");
            Goal::Slay
        }
    }
}

fn floors(node: &Node) -> (u8, u8) {
    let floors = node.sound(|| node.ints(1..=MAX_FLOORS.into()));
    let [first, last] = floors.map_or([1, MAX_FLOORS], |floors| floors.map(|floor| floor as u8));
    node.require(first <= last, "the first floor comes after the last");
    (first, last)
}
