//! Drawing blocks from the bag, and dealing a board.

use super::{Block, Cell, Cells, Drops, Links, MIN_CHAIN, Rng, RunState};
use crate::content::{CardId, Content, Family};

/// A larger red group on a fresh board would let the first chain kill most early enemies.
const LARGEST_DEALT_RED_GROUP: usize = 4;
const LESSON_CHAIN: [(i32, i32); 4] = [(2, 4), (3, 4), (4, 4), (5, 3)];
const RESHUFFLE_TRIES: usize = 8;

/// The next card from the bag, which is refilled from `stock` and shuffled when empty.
#[inline]
fn draw(bag: &mut Vec<CardId>, rng: &mut Rng, stock: &[CardId]) -> CardId {
    if bag.is_empty() {
        bag.extend(stock);
        rng.shuffle(bag);
    }
    bag.pop().expect("a deck is never empty")
}

impl RunState {
    pub(super) fn draw(&mut self, stock: &[CardId]) -> CardId {
        draw(&mut self.bag, &mut self.streams.bag, stock)
    }

    /// Takes blocks off the board, and tops it up from the bag.
    pub(super) fn refill(&mut self, removed: Cells, stock: &[CardId]) -> Drops {
        let Self { board, bag, streams, .. } = self;
        board.collapse(removed, || Block::plain(draw(bag, &mut streams.bag, stock)))
    }

    /// Puts a block among those still to fall. An empty bag will have it when it is refilled.
    pub(super) fn add_to_bag(&mut self, card: CardId) {
        if !self.bag.is_empty() {
            // A copy of the stream, so that the next bags come as they would have.
            let place = { self.streams.bag }.below(self.bag.len() + 1);
            self.bag.insert(place, card);
        }
    }

    pub(super) fn take_from_bag(&mut self, card: CardId) {
        if let Some(place) = self.bag.iter().rposition(|&block| block == card) {
            self.bag.remove(place);
        }
    }

    pub(super) fn deal(&mut self, content: &Content, stock: &[CardId]) {
        self.deal_sparsely(content, stock, LARGEST_DEALT_RED_GROUP);
    }

    /// A newcomer's first board has one attack chain, in plain sight, and no red falls at once:
    /// the first enemy then lives to show what an intent is.
    pub(super) fn deal_lesson(&mut self, content: &Content, stock: &[CardId]) {
        let is_red = |card: &CardId| content.cards[*card].family == Family::Attack;
        self.deal_sparsely(content, stock, MIN_CHAIN - 1);
        let others: Vec<CardId> = stock.iter().copied().filter(|card| !is_red(card)).collect();
        let reds = stock.iter().copied().filter(is_red);
        let Some(weapon) = reds.min_by_key(|&card| content.cards[card].cost) else { return };
        let line: Cells =
            LESSON_CHAIN.iter().filter_map(|&(col, row)| Cell::at(col, row)).collect();
        for cell in line.grown().iter() {
            let other = self.streams.bag.pick(&others).filter(|_| !line.has(cell));
            self.board[cell] = Block::plain(other.unwrap_or(weapon));
        }
        self.bag = others;
        self.streams.bag.shuffle(&mut self.bag);
    }

    fn deal_sparsely(&mut self, content: &Content, stock: &[CardId], largest_red_group: usize) {
        let is_red = |card: CardId| content.cards[card].family == Family::Attack;
        let mut order: Vec<Cell> = Cell::all().collect();
        self.streams.bag.shuffle(&mut order);
        let mut red = Cells::NONE;
        for cell in order {
            let crowded = red.group(cell).len() > largest_red_group;
            let mut card = self.draw(stock);
            // Two bags' worth finds another colour if there is one at all.
            for _ in 0..2 * stock.len() {
                if crowded && is_red(card) {
                    card = self.draw(stock);
                }
            }
            if is_red(card) {
                red |= Cells::of(cell);
            }
            self.board[cell] = Block::plain(card);
        }
        self.bag.clear();
    }

    /// Rearranges a board that has no chain until it has one.
    pub(super) fn make_a_chain(&mut self, content: &Content, stock: &[CardId], energy: i32) {
        self.streams.bag.shuffle(&mut self.board.0);
        for _ in 0..RESHUFFLE_TRIES {
            if Links::new(content, &self.board, energy).any_chain() {
                return;
            }
            self.streams.bag.shuffle(&mut self.board.0);
        }
        // Too many hazards for luck to help: lay a chain over them.
        if let Some(&cheapest) = stock.iter().min_by_key(|&&card| content.cards[card].cost) {
            for cell in Cell::all().rev().take(MIN_CHAIN) {
                self.board[cell] = Block::plain(cheapest);
            }
        }
    }
}
