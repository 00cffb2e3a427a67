//! A run's strongest chain, with the board that it was drawn on.
//!
//! It outlives its run in the profile, and so names content by key.

use super::{Block, Board, Cell};
use crate::content::Content;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestChain {
    /// A block for each cell, in reading order.
    pub blocks: Vec<PastBlock>,
    /// A ring names its first cell again at the end.
    pub path: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PastBlock {
    Card(Arc<str>),
    Imp(Arc<str>),
    Spark,
    Stone,
    Bomb,
}

impl BestChain {
    pub fn of(content: &Content, board: &Board, path: &[Cell]) -> Self {
        let past = |block: &Block| match *block {
            Block::Card(card, _) => PastBlock::Card(content.cards.shared_key(card)),
            Block::Imp(imp) => PastBlock::Imp(content.imps.shared_key(imp.kind)),
            Block::Spark => PastBlock::Spark,
            Block::Stone => PastBlock::Stone,
            Block::Bomb { .. } => PastBlock::Bomb,
        };
        Self { blocks: board.0.iter().map(past).collect(), path: path.into() }
    }
}
