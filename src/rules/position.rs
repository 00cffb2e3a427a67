//! Plays a set position: one fight, with no class, act or run around it.

use super::engine::Engine;
use super::{
    Block, Board, Build, CELLS, Cell, Cells, EffectIndex, Enemy, EventLog, Fight, Imp, Mark, Move,
    Omens, Place, Refusal, RunState, SIDE, Source,
};
use crate::content::{
    CardId, Content, Hazard, Id, MAX_AMOUNT, Position, PositionStep, WrittenBlock,
};

pub struct SetFight<'c> {
    content: &'c Content,
    effect_index: EffectIndex,
    pub state: RunState,
    pub fight: Fight,
}

impl<'c> SetFight<'c> {
    pub fn new(content: &'c Content, position: &Position, log: &mut EventLog) -> Self {
        let mut build = Build::from_deck(&content.classes[Id::new(0)].deck);
        for &(card, level) in &position.levels {
            build.grant(content, card, level);
        }
        for card in position.steps.iter().flat_map(|step| cards_laid(content, step)) {
            build.grant(content, card, build.level(card));
        }
        for &(card, seal) in &position.seals {
            build.grant(content, card, build.level(card));
            build.stamp(card, seal);
        }
        build.relics = position.relics.clone();
        let environment: Vec<_> =
            position.environment.iter().map(|&id| (Source::Environment(id), 1)).collect();
        let effect_index = EffectIndex::new(content, &build, &environment);

        let mut state = RunState::new(position.seed, 0);
        state.deal(content, &effect_index.stock);
        let hero = &mut state.hero;
        hero.max_hp = position.max_hp.unwrap_or(hero.max_hp.max(position.hp.unwrap_or(0)));
        (hero.hp, hero.gold) = (position.hp.unwrap_or(hero.max_hp), position.gold);
        hero.oil = position.oil;
        position.talismans.iter().for_each(|&talisman| hero.pouch.add(talisman));

        let placed =
            position.front.iter().zip(Place::FRONT).chain(position.back.iter().zip(Place::BACK));
        let mut fight = Fight {
            environment: position.environment,
            goal: position.goal,
            par: position.par.map(i32::from),
            purse: position.purse.unwrap_or(MAX_AMOUNT),
            ..Fight::default()
        }
        .played_with(position.mechanics, position.power);
        fight.player.defense = position.defense;
        let mut engine = Engine::new(content, &effect_index, &mut state, &mut fight, log);
        for (given, place) in placed {
            let mut enemy = engine.spawn(given.kind, place);
            (enemy.hp, enemy.defense) = (given.hp.unwrap_or(enemy.hp), given.defense);
            enemy.max_hp = enemy.max_hp.max(enemy.hp);
            engine.fight.tier = engine.fight.tier.max(content.enemies[given.kind].tier);
            engine.fight.enemies.push(enemy);
        }
        engine.begin_fight();
        Self { content, effect_index, state, fight }
    }

    #[cfg(test)]
    pub fn query(&self) -> super::CombatQuery<'_> {
        super::CombatQuery {
            content: self.content,
            effect_index: &self.effect_index,
            state: &self.state,
            fight: &self.fight,
        }
    }

    pub fn step(&mut self, step: &PositionStep, log: &mut EventLog) -> Result<(), Refusal> {
        if !self.fight.is_on() {
            return Err(Refusal::NotNow);
        }
        let made = match step {
            PositionStep::Board(rows) => return self.set_board(rows),
            PositionStep::EndTurn => Move::EndTurn,
            PositionStep::Chain(blocks) => Move::Chain(self.lay(blocks)?),
            PositionStep::Drag(cells) => Move::Chain(cells_at(cells)?),
            PositionStep::Power(aim) => Move::Power(cells_at(aim)?),
            PositionStep::Talisman(talisman, aim) => {
                let held = self.state.hero.pouch.iter().find(|(_, held)| held == talisman);
                Move::Talisman(held.ok_or(Refusal::NoTalisman)?.0, cells_at(aim)?)
            }
            PositionStep::Omens { enemy, cells } => {
                let omens = Omens::new(cells_at(cells)?.into_iter().collect());
                self.living(*enemy)?.omens = omens;
                return Ok(());
            }
        };
        self.engine(log).play(&made)
    }

    fn engine<'s>(&'s mut self, log: &'s mut EventLog) -> Engine<'s> {
        Engine::new(self.content, &self.effect_index, &mut self.state, &mut self.fight, log)
    }

    /// A block that no chain takes along by merely touching it.
    fn filler(&self) -> Block {
        let stock = &self.effect_index.stock;
        let inert = stock.iter().rev().find(|&&card| !self.content.cards[card].swept);
        Block::plain(*inert.unwrap_or(&stock[0]))
    }

    fn living(&mut self, enemy: u8) -> Result<&mut Enemy, Refusal> {
        let enemy = self.fight.enemies.get_mut(usize::from(enemy));
        enemy.filter(|enemy| enemy.is_alive()).ok_or(Refusal::NoSuchEnemy)
    }

    /// The block, unless it is an imp with no living master.
    fn checked(&mut self, laid: WrittenBlock) -> Result<Block, Refusal> {
        if let WrittenBlock::Imp { master, .. } = laid {
            self.living(master)?;
        }
        Ok(block(self.content, laid))
    }

    fn set_board(&mut self, rows: &[Vec<WrittenBlock>]) -> Result<(), Refusal> {
        self.state.board = Board([self.filler(); CELLS]);
        for cell in Cell::all() {
            let given = rows.get(cell.row() as usize).and_then(|row| row.get(cell.col() as usize));
            if let Some(&laid) = given {
                self.state.board[cell] = self.checked(laid)?;
            }
        }
        Ok(())
    }

    /// Lays blocks along the top row and back along the next, and takes the coins beside them away.
    fn lay(&mut self, blocks: &[WrittenBlock]) -> Result<Vec<Cell>, Refusal> {
        let side = i32::from(SIDE);
        let snake = |n: i32| {
            Cell::at(if n / side % 2 == 0 { n % side } else { side - 1 - n % side }, n / side)
        };
        let path: Vec<Cell> =
            (0..blocks.len() as i32).map(snake).collect::<Option<_>>().ok_or(Refusal::UsedTwice)?;
        for cell in path.iter().copied().collect::<Cells>().grown().iter() {
            if self.state.board[cell].card().is_some_and(|card| self.content.cards[card].swept) {
                self.state.board[cell] = self.filler();
            }
        }
        for (&cell, &laid) in path.iter().zip(blocks) {
            self.state.board[cell] = self.checked(laid)?;
        }
        Ok(path)
    }
}

fn cells_at(places: &[(u8, u8)]) -> Result<Vec<Cell>, Refusal> {
    places
        .iter()
        .map(|&(col, row)| Cell::at(col.into(), row.into()).ok_or(Refusal::NoSuchChoice))
        .collect()
}

fn block(content: &Content, laid: WrittenBlock) -> Block {
    match laid {
        WrittenBlock::Card(card, Some(Hazard::Frost)) => Block::Card(card, Mark::Frost),
        WrittenBlock::Card(card, Some(Hazard::Curse)) => Block::Card(card, Mark::Curse),
        WrittenBlock::Card(card, _) => Block::plain(card),
        WrittenBlock::Spark => Block::Spark,
        WrittenBlock::Stone => Block::Stone,
        WrittenBlock::Imp { kind, number, master } => Block::Imp(Imp {
            kind,
            number: number.unwrap_or(content.imps[kind].number),
            master,
            gone: false,
        }),
        WrittenBlock::Bomb { turns, damage } => Block::bomb(turns, damage),
    }
}

fn cards_laid(content: &Content, step: &PositionStep) -> Vec<CardId> {
    let laid = match step {
        PositionStep::Chain(blocks) => blocks.clone(),
        PositionStep::Board(rows) => rows.concat(),
        PositionStep::Drag(_)
        | PositionStep::Power(_)
        | PositionStep::Talisman(..)
        | PositionStep::Omens { .. }
        | PositionStep::EndTurn => Vec::new(),
    };
    laid.into_iter().filter_map(|laid| block(content, laid).card()).collect()
}
