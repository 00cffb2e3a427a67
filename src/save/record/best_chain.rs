//! A run's best chain. The history holds fifty, so its board is one letter for each cell.

use super::AsText;
use super::tagged::tagged;
use crate::rules::{BestChain, CELLS, Cell, MIN_CHAIN, PastBlock};
use nanoserde::{DeJson, SerJson};
use std::sync::Arc;

const LETTERS: &[u8; CELLS] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-";

#[derive(Clone, Debug, Default, PartialEq, SerJson, DeJson)]
#[nserde(default)]
pub struct BestChainRecord {
    /// What the letters stand for, in their order.
    pub legend: Vec<PastBlockRecord>,
    pub board: String,
    pub path: Vec<AsText<Cell>>,
}

tagged!(PastBlockRecord {
    "stone" => Stone,
    "spark" => Spark,
    "bomb" => Bomb,
    "card" => Card(card: String),
    "imp" => Imp(kind: String),
});

impl BestChainRecord {
    pub fn of(chain: &BestChain) -> Self {
        let (mut kinds, mut board) = (Vec::new(), String::new());
        for block in &chain.blocks {
            let index = kinds.iter().position(|&known| known == block).unwrap_or_else(|| {
                kinds.push(block);
                kinds.len() - 1
            });
            board.push(LETTERS[index].into());
        }
        let record = |block: &PastBlock| match block {
            PastBlock::Stone => PastBlockRecord::Stone,
            PastBlock::Spark => PastBlockRecord::Spark,
            PastBlock::Bomb => PastBlockRecord::Bomb,
            PastBlock::Card(card) => PastBlockRecord::Card(card.to_string()),
            PastBlock::Imp(kind) => PastBlockRecord::Imp(kind.to_string()),
        };
        let path = chain.path.iter().copied().map(AsText).collect();
        Self { legend: kinds.into_iter().map(record).collect(), board, path }
    }

    /// It is only a keepsake, so a damaged one is dropped and costs nothing else.
    pub fn read(&self) -> Option<Arc<BestChain>> {
        let block = |letter: u8| {
            Some(match self.legend.get(LETTERS.iter().position(|&known| known == letter)?)? {
                PastBlockRecord::Stone => PastBlock::Stone,
                PastBlockRecord::Spark => PastBlock::Spark,
                PastBlockRecord::Bomb => PastBlock::Bomb,
                PastBlockRecord::Card(card) => PastBlock::Card(card.as_str().into()),
                PastBlockRecord::Imp(kind) => PastBlock::Imp(kind.as_str().into()),
            })
        };
        let blocks: Vec<_> = self.board.bytes().map(block).collect::<Option<_>>()?;
        let path = Vec::from_iter(self.path.iter().map(|cell| cell.0));
        let is_sound = blocks.len() == CELLS && (MIN_CHAIN..=CELLS + 1).contains(&path.len());
        is_sound.then(|| Arc::new(BestChain { blocks, path }))
    }
}
