//! Talismans.

use super::board::power_action;
use super::fields::Fields;
use super::scope::Scope;
use super::{Reader, SUM};
use crate::content::template::Numbers;
use crate::content::*;

const MAX_ACTIONS: usize = 4;
const USUAL_PRICE: i32 = 35;

impl Reader<'_> {
    pub fn talisman(&self, fields: &Fields) -> Talisman {
        let aimed = fields.get("aim").map(|node| power_action(&node.fields()));
        let deeds = fields.items("deeds", usize::from(aimed.is_none())..=MAX_ACTIONS);
        let actions: Vec<_> =
            deeds.iter().filter_map(|node| self.action(&node.fields(), Scope::IN_FIGHT)).collect();
        Talisman {
            name: self.name(fields),
            desc: self.desc(fields, &Numbers::of_actions(&actions)),
            draw: self.draw_rules(fields),
            price: fields.int_or("price", SUM, USUAL_PRICE),
            aimed,
            actions,
        }
    }
}
