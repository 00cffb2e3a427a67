//! The board, as its 64 blocks in reading order.

use super::tagged::tagged;
use super::{Fault, Saved};
use crate::content::{CardId, Content};
use crate::rules::{Block, Board, CELLS, Imp, Mark};
use nanoserde::{DeJson, DeJsonErr, DeJsonState, DeJsonTok, SerJson, SerJsonState};
use std::str::Chars;

#[derive(Clone, Debug, PartialEq)]
pub enum BlockRecord {
    /// By far the commonest, so it is just its card's key.
    Plain(String),
    /// Always a list, so that a pack's card may be called "stone".
    Special(SpecialBlock),
}

tagged!(SpecialBlock {
    "frost" => Frost(card: String),
    "curse" => Curse(card: String),
    "spark" => Spark,
    "stone" => Stone,
    "bomb" => Bomb(turns: u8, damage: u16),
    "imp" => Imp(kind: String, number: u8, master: u8),
});

impl SerJson for BlockRecord {
    fn ser_json(&self, depth: usize, state: &mut SerJsonState) {
        match self {
            Self::Plain(card) => card.ser_json(depth, state),
            Self::Special(block) => match block.serialize_json() {
                list if list.starts_with('[') => state.out += &list,
                word => state.out.extend(["[", &word, "]"]),
            },
        }
    }
}

impl DeJson for BlockRecord {
    fn de_json(state: &mut DeJsonState, input: &mut Chars) -> Result<Self, DeJsonErr> {
        match state.tok {
            DeJsonTok::BlockOpen => DeJson::de_json(state, input).map(Self::Special),
            _ => DeJson::de_json(state, input).map(Self::Plain),
        }
    }
}

impl Saved for Block {
    type Record = BlockRecord;

    fn save(&self, content: &Content) -> BlockRecord {
        BlockRecord::Special(match *self {
            Self::Card(card, Mark::Plain) => return BlockRecord::Plain(card.save(content)),
            Self::Card(card, Mark::Frost) => SpecialBlock::Frost(card.save(content)),
            Self::Card(card, Mark::Curse) => SpecialBlock::Curse(card.save(content)),
            Self::Imp(imp) => SpecialBlock::Imp(imp.kind.save(content), imp.number, imp.master),
            Self::Spark => SpecialBlock::Spark,
            Self::Stone => SpecialBlock::Stone,
            Self::Bomb { turns, damage } => SpecialBlock::Bomb(turns, damage),
        })
    }

    fn load(record: &BlockRecord, content: &Content) -> Result<Self, Fault> {
        let card = |key, mark| CardId::load(key, content).map(|card| Self::Card(card, mark));
        match *record {
            BlockRecord::Plain(ref key) => card(key, Mark::Plain),
            BlockRecord::Special(SpecialBlock::Frost(ref key)) => card(key, Mark::Frost),
            BlockRecord::Special(SpecialBlock::Curse(ref key)) => card(key, Mark::Curse),
            BlockRecord::Special(SpecialBlock::Imp(ref kind, number, master)) => {
                Ok(Self::Imp(Imp {
                    kind: Saved::load(kind, content)?,
                    number,
                    master,
                    gone: false,
                }))
            }
            BlockRecord::Special(SpecialBlock::Spark) => Ok(Self::Spark),
            BlockRecord::Special(SpecialBlock::Stone) => Ok(Self::Stone),
            BlockRecord::Special(SpecialBlock::Bomb(turns, damage)) => {
                Ok(Self::Bomb { turns, damage })
            }
        }
    }
}

impl Saved for Board {
    type Record = Vec<BlockRecord>;

    fn save(&self, content: &Content) -> Self::Record {
        self.0.iter().map(|block| block.save(content)).collect()
    }

    fn load(record: &Self::Record, content: &Content) -> Result<Self, Fault> {
        let blocks = Vec::<Block>::load(record, content)?.try_into();
        blocks.map(Self).map_err(|_| Fault::damaged(format!("board: expected {CELLS} blocks")))
    }
}
