//! Plays a set position: one fight, with no class, act or run around it.

use super::engine::Engine;
use super::{
    Block, Board, Build, CELLS, Cell, Cells, Field, Fight, Kit, Log, Mark, Place, Refusal, SIDE,
    Source,
};
use crate::content::{CardId, Content, Hazard, Id, Laid, MAX_AMOUNT, Position, Step};

pub struct Arena<'c> {
    content: &'c Content,
    kit: Kit,
    pub field: Field,
    pub fight: Fight,
}

impl<'c> Arena<'c> {
    pub fn new(content: &'c Content, position: &Position, log: &mut Log) -> Self {
        let mut build = Build::from_deck(&content.classes[Id::new(0)].deck);
        for &(card, level) in &position.levels {
            build.grant(content, card, level);
        }
        for card in position.steps.iter().flat_map(cards_laid) {
            build.grant(content, card, build.level(card));
        }
        build.relics = position.relics.clone();
        let environment: Vec<_> =
            position.environment.iter().map(|&id| (Source::Environment(id), 1)).collect();
        let kit = Kit::new(content, &build, &environment);

        let mut field = Field::new(position.seed, 0);
        field.deal(content, &kit.stock);
        let hero = &mut field.hero;
        hero.max_hp = position.max_hp.unwrap_or(hero.max_hp.max(position.hp.unwrap_or(0)));
        (hero.hp, hero.gold) = (position.hp.unwrap_or(hero.max_hp), position.gold);

        let placed =
            position.front.iter().zip(Place::FRONT).chain(position.back.iter().zip(Place::BACK));
        let mut fight = Fight {
            environment: position.environment,
            goal: position.goal,
            par: position.par.map(i32::from),
            purse: position.purse.unwrap_or(MAX_AMOUNT),
            ..Fight::default()
        };
        fight.player.defense = position.defense;
        let mut engine = Engine::new(content, &kit, &mut field, &mut fight, log);
        for (given, place) in placed {
            let mut enemy = engine.spawn(given.kind, place);
            (enemy.hp, enemy.defense) = (given.hp.unwrap_or(enemy.hp), given.defense);
            enemy.max_hp = enemy.max_hp.max(enemy.hp);
            engine.fight.tier = engine.fight.tier.max(content.enemies[given.kind].tier);
            engine.fight.enemies.push(enemy);
        }
        engine.begin_fight();
        Self { content, kit, field, fight }
    }

    #[cfg(test)]
    pub fn sight(&self) -> super::Sight<'_> {
        super::Sight {
            content: self.content,
            kit: &self.kit,
            field: &self.field,
            fight: &self.fight,
        }
    }

    pub fn step(&mut self, step: &Step, log: &mut Log) -> Result<(), Refusal> {
        if !self.fight.is_on() {
            return Err(Refusal::NotNow);
        }
        let path = match step {
            Step::EndTurn => {
                self.engine(log).end_turn();
                return Ok(());
            }
            Step::Board(rows) => {
                self.set_board(rows);
                return Ok(());
            }
            Step::Chain(blocks) => self.lay(blocks)?,
            Step::Drag(cells) => {
                let cells = cells.iter().map(|&(col, row)| Cell::at(col.into(), row.into()));
                cells.collect::<Option<_>>().ok_or(Refusal::NoSuchChoice)?
            }
        };
        self.engine(log).play_chain(&path)
    }

    fn engine<'s>(&'s mut self, log: &'s mut Log) -> Engine<'s> {
        Engine::new(self.content, &self.kit, &mut self.field, &mut self.fight, log)
    }

    /// A block that no chain takes along by merely touching it.
    fn filler(&self) -> Block {
        let stock = &self.kit.stock;
        let inert = stock.iter().rev().find(|&&card| !self.content.cards[card].swept);
        Block::plain(*inert.unwrap_or(&stock[0]))
    }

    fn set_board(&mut self, rows: &[Vec<Laid>]) {
        self.field.board = Board([self.filler(); CELLS]);
        for cell in Cell::all() {
            let given = rows.get(cell.row() as usize).and_then(|row| row.get(cell.col() as usize));
            if let Some(&laid) = given {
                self.field.board[cell] = block(laid);
            }
        }
    }

    /// Lays blocks along the top row and back along the next, and takes the coins beside them away.
    fn lay(&mut self, blocks: &[Laid]) -> Result<Vec<Cell>, Refusal> {
        let side = i32::from(SIDE);
        let snake = |n: i32| {
            Cell::at(if n / side % 2 == 0 { n % side } else { side - 1 - n % side }, n / side)
        };
        let path: Vec<Cell> =
            (0..blocks.len() as i32).map(snake).collect::<Option<_>>().ok_or(Refusal::UsedTwice)?;
        for cell in path.iter().copied().collect::<Cells>().grown().iter() {
            if self.field.board[cell].card().is_some_and(|card| self.content.cards[card].swept) {
                self.field.board[cell] = self.filler();
            }
        }
        for (&cell, &laid) in path.iter().zip(blocks) {
            self.field.board[cell] = block(laid);
        }
        Ok(path)
    }
}

fn block(laid: Laid) -> Block {
    match laid {
        Laid::Card(card, Some(Hazard::Frost)) => Block::Card(card, Mark::Frost),
        Laid::Card(card, Some(Hazard::Curse)) => Block::Card(card, Mark::Curse),
        Laid::Card(card, _) => Block::plain(card),
        Laid::Spark => Block::Spark,
        Laid::Stone => Block::Stone,
        Laid::Bomb { turns, damage } => Block::bomb(turns, damage),
    }
}

fn cards_laid(step: &Step) -> Vec<CardId> {
    let laid = match step {
        Step::Chain(blocks) => blocks.clone(),
        Step::Board(rows) => rows.concat(),
        Step::Drag(_) | Step::EndTurn => Vec::new(),
    };
    laid.into_iter().filter_map(|laid| block(laid).card()).collect()
}
