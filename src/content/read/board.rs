//! Mechanics, omens' shapes, imps and powers.

use super::Reader;
use super::fields::Fields;
use super::node::Node;
use super::scope::Scope;
use crate::content::template::Numbers;
use crate::content::*;

const SIDE: usize = 8;
const MAX_IMP_ACTIONS: usize = 3;
pub const MAX_OIL: i32 = 99;

named! {
    PowerWord {
        Fire = "fire",
        Paint = "paint",
        Swap = "swap",
        Turn = "turn",
    }
}

pub fn mechanics(node: &Node) -> Mechanics {
    node.items(0..=Mechanic::ALL.len()).iter().filter_map(Node::word).collect()
}

pub fn pattern(node: &Node) -> Option<Pattern> {
    let rows = node.sound(|| node.items(1..=SIDE))?;
    let mut pattern = Pattern { bits: 0, width: 0, height: rows.len() as u8 };
    for (row, node) in rows.iter().enumerate() {
        let marks = node.string()?;
        let sound = marks.len() <= SIDE && marks.chars().all(|mark| mark == 'x' || mark == '.');
        node.require(sound, "a row has up to 8 marks, each \"x\" for an omen or \".\" for none")
            .then_some(())?;
        pattern.width = pattern.width.max(marks.len() as u8);
        for (col, _) in marks.match_indices('x') {
            pattern.bits |= 1 << (row * SIDE + col);
        }
    }
    node.require(pattern.bits != 0, "there is no \"x\" in this shape").then_some(pattern)
}

impl Reader<'_> {
    pub fn imp(&self, fields: &Fields) -> ImpKind {
        let actions = |key, scope| -> Vec<EffectAction> {
            let items = fields.items(key, 0..=MAX_IMP_ACTIONS);
            items.iter().filter_map(|node| self.action(&node.fields(), scope)).collect()
        };
        let (killed, escaped) =
            (actions("killed", Scope::IN_FIGHT), actions("escaped", Scope::INTENT));
        let habit = fields.word("habit");
        let value = match habit {
            Some(Habit::Eat | Habit::Climb) => fields.int_or("value", 1..=SIDE as i32 - 1, 1),
            Some(Habit::Shield | Habit::Mend | Habit::Pocket) => fields.int("value", 1..=100),
            Some(Habit::Breed | Habit::Freeze) | None => {
                fields.refuse("value", "this imp's habit counts nothing");
                0
            }
        };
        let body = fields.get("body").map(|node| node.items(2..=SIDE)).unwrap_or_default();
        let body: Vec<u8> = body.iter().map(|node| node.byte(IMP_NUMBERS)).collect();
        let number = match body.last() {
            Some(&head) => {
                fields.refuse("number", "\"body\" gives the numbers of this imp's parts");
                head
            }
            None => fields.need("number").map_or(2, |node| node.byte(IMP_NUMBERS)),
        };
        let numbers = Numbers::of_actions(killed.iter().chain(&escaped));
        ImpKind {
            name: self.name(fields),
            desc: self.desc(fields, &numbers.with("value", value)),
            number,
            strike_percent: fields.int_or("strikePercent", 0..=1000, 100),
            habit,
            value,
            rows: fields.get("rows").map_or((2, 4), rows),
            body,
            killed,
            escaped,
        }
    }

    /// The `power` that is named, or else the first.
    pub fn chosen_power(&self, fields: &Fields) -> Option<PowerId> {
        let first = self.sources.powers.iter().next().map(|(id, _)| id);
        fields.get("power").map_or(first, |node| node.id(&self.sources.powers))
    }

    pub fn power(&self, fields: &Fields) -> Power {
        Power {
            name: self.name(fields),
            desc: self.desc(fields, &Numbers::default()),
            action: power_action(fields),
            oil: fields.int("oil", 1..=MAX_OIL),
        }
    }
}

pub fn power_action(fields: &Fields) -> PowerAction {
    let shape = || {
        let node = fields.need("shape")?;
        node.word().filter(|&shape| {
            node.require(shape != Shape::Ray, "a power has no direction for a ray to take")
        })
    };
    match fields.need("do").and_then(Node::word) {
        Some(PowerWord::Fire) => PowerAction::Fire(shape().unwrap_or(Shape::Row)),
        Some(PowerWord::Paint) => PowerAction::Paint(shape().unwrap_or(Shape::Row)),
        word => {
            fields.refuse("shape", "only \"fire\" and \"paint\" take a shape");
            if word == Some(PowerWord::Turn) { PowerAction::Turn } else { PowerAction::Swap }
        }
    }
}

/// Files count rows from 1. The bottom row is left out, as an imp there gives no turn's warning.
fn rows(node: &Node) -> (u8, u8) {
    let [first, last] = node.sound(|| node.ints(1..=SIDE as i32 - 1)).unwrap_or([1, 1]);
    node.require(first <= last, "the first row comes after the last");
    (first as u8 - 1, last.max(first) as u8 - 1)
}
