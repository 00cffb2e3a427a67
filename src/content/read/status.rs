//! Statuses.

use super::Reader;
use super::fields::Fields;
use super::node::Node;
use super::scope::{Owner, Scope};
use crate::content::Modified;
use crate::content::json::Value;
use crate::content::template::Numbers;
use crate::content::*;

/// What others need to know of a status before it is read. Faults are reported when it is.
pub struct Outline {
    pub on: Holders,
    pub value: i32,
    /// 0 unless it counts turns.
    pub turns: u8,
}

impl Reader<'_> {
    pub fn outline(&self, id: StatusId) -> Outline {
        let entry = self.sources.statuses[id].value;
        let number = |key| entry.get(key).and_then(Value::as_int).unwrap_or(1);
        let decay = entry.get("decay").and_then(Value::as_object).unwrap_or_default();
        let timed = decay.iter().any(|(_, loss)| loss.as_str() == Some(Decay::Turn.name()));
        let on = entry.get("on").and_then(Value::as_str).and_then(Holders::from_name);
        Outline {
            on: on.unwrap_or(Holders::Both),
            value: number("value").clamp(1, MAX_AMOUNT),
            turns: if timed { number("turns").clamp(1, 9) as u8 } else { 0 },
        }
    }

    /// A status that is asked about, which that fighter must be able to hold.
    pub fn held_status(
        &self,
        node: &Node,
        key: &str,
        whose: Whose,
        scope: Scope,
    ) -> Option<StatusId> {
        let id = node.find(key, &self.sources.statuses)?;
        let on = self.outline(id).on;
        let cause = scope.lacks_fight().or(match whose {
            Whose::Player => (!on.include_player()).then_some("the player never holds this status"),
            Whose::Target => (!on.include_enemies()).then_some("no enemy holds this status"),
        });
        cause.into_iter().for_each(|cause| node.report(cause));
        Some(id)
    }

    pub fn status(&self, id: StatusId, fields: &Fields) -> StatusKind {
        let (statuses, Outline { turns, .. }) = (&self.sources.statuses, self.outline(id));
        let on = fields.word("on").unwrap_or(Holders::Both);
        let effects = self.effects(fields, Owner::Status(on));
        match turns {
            0 => fields.refuse_rest(&["turns", "renewal"], NOT_TIMED),
            _ => _ = fields.int_or("turns", 1..=9, 1),
        }
        let numbers = Numbers::of_effects(&effects).with("n", 0);
        let numbers = if turns > 0 { numbers.with("turns", 0) } else { numbers };
        let blocks = fields.items("blocks", 0..=16);
        let status = StatusKind {
            name: self.name(fields),
            desc: self.template(fields, &numbers),
            on,
            harmful: fields.flag("harmful"),
            value: fields.int_or("value", 1..=MAX_AMOUNT, 1),
            turns,
            stacking: fields.word("stacking").unwrap_or(Stacking::Add),
            renewal: fields.word("renewal").unwrap_or(Renewal::Restart),
            signed: fields.flag("signed"),
            takes_chain_bonus: fields.flag("takesChainBonus"),
            decay: decay(fields, on),
            becomes: fields.get("becomes").and_then(|node| node.id(statuses)),
            blocks: blocks.iter().filter_map(|node| node.id(statuses)).collect(),
            skips_move: fields.flag("skipsMove"),
            lost_on_transform: fields.flag("lostOnTransform"),
            given_at_night: fields.flag("givenAtNight"),
            modified: Modified::by(&effects),
            effects,
            look: look(fields, on),
        };
        self.check_status(&status, fields);
        status
    }

    fn check_status(&self, status: &StatusKind, fields: &Fields) {
        let refuse_if = |wrong: bool, key, cause: &str| {
            if wrong {
                fields.refuse(key, cause);
            }
        };
        let for_enemies = "this needs a status that enemies can hold";
        refuse_if(
            status.stacking == Stacking::Separate && status.turns == 0,
            "stacking",
            NOT_TIMED,
        );
        refuse_if(
            status.signed && status.stacking != Stacking::Add,
            "signed",
            "only amounts that add up can be negative",
        );
        refuse_if(
            status.skips_move && status.on != Holders::Enemy,
            "skipsMove",
            "only an enemy can lose a move, so this needs \"on\": \"enemy\"",
        );
        refuse_if(
            status.given_at_night && !status.on.include_enemies(),
            "givenAtNight",
            for_enemies,
        );
        refuse_if(
            status.lost_on_transform && !status.on.include_enemies(),
            "lostOnTransform",
            for_enemies,
        );
        refuse_if(status.is_lasting(), "becomes", "this never wears off, as it has no \"decay\"");
        let next = status.becomes.map(|id| self.outline(id).on);
        let unfit = next.is_some_and(|on| on != Holders::Both && on != status.on);
        refuse_if(unfit, "becomes", "not all who hold this status can hold that one");
    }

    /// An enemy's `statuses`; its `armor` is short for one of them.
    pub fn starting_statuses(&self, fields: &Fields) -> Vec<(StatusId, i32)> {
        let armor = fields.get("armor").map(|node| ("armor", node.clone()));
        let listed = fields.get("statuses").map(Node::members).unwrap_or_default();
        let read = |(key, node): (&str, Node)| {
            let amount = node.int(0..=MAX_AMOUNT);
            let id = self.held_status(&node, key, Whose::Target, Scope::INTENT)?;
            (amount > 0).then_some((id, amount))
        };
        armor.into_iter().chain(listed).filter_map(read).collect()
    }
}

const NOT_TIMED: &str = "this needs a \"decay\" that takes a \"turn\"";

fn decay(status: &Fields, on: Holders) -> [Option<Decay>; DecayMoment::ALL.len()] {
    let fields = status.get("decay").map(Node::fields);
    std::array::from_fn(|index| {
        let moment = DecayMoment::ALL[index];
        let node = fields.as_ref()?.get(moment.name())?;
        let never = matches!(
            (moment, on),
            (DecayMoment::Attack, Holders::Enemy) | (DecayMoment::LostMove, Holders::Player)
        );
        node.require(!never, "that moment never comes to those who hold this status");
        node.word()
    })
}

fn look(status: &Fields, on: Holders) -> StatusLook {
    let fields = status.get("look").map(Node::fields);
    let get = |key| fields.as_ref()?.get(key);
    let text = |key| get(key)?.one_of(Str::NAMES).map(|index| Str::ALL[index]);
    let total = get("total").and_then(|node| {
        let stat = node.word()?;
        Owner::Status(on).modifying(stat).inspect_err(|&cause| node.report(cause)).ok()?;
        Some(stat)
    });
    StatusLook {
        art: get("art").and_then(Node::string).map(String::from),
        intent_art: get("intentArt").and_then(Node::string).map(String::from),
        tint: get("color").and_then(Node::word).unwrap_or(Tint::White),
        sound: get("sound").and_then(Node::word).unwrap_or(
            match status.get("harmful").and_then(|node| node.value.as_bool()) {
                Some(true) => StatusSound::Weak,
                Some(false) | None => StatusSound::Strength,
            },
        ),
        number: get("number").and_then(Node::word).unwrap_or(NumberStyle::Plain),
        total,
        held_text: text("held"),
        last_turn_text: text("lastTurn"),
        intent_text: text("intent"),
        gained_text: text("gained"),
    }
}
