//! The set positions that `wickbound fight` plays.

use super::board::{MAX_OIL, mechanics};
use super::enemy::{goal, par, rows};
use super::fields::Fields;
use super::node::Node;
use super::{Reader, SUM};
use crate::content::json::Value;
use crate::content::problem::shorten;
use crate::content::*;

const BOARD_SIDE: usize = 8;
const MAX_STEPS: usize = 100_000;
/// Five hearts.
const MAX_HP: i32 = 500;

impl Reader<'_> {
    /// The position and its `expect`; enemies written in place are added to the content.
    pub fn position(&self, file: &Fields, content: &mut Content) -> (Position, Value) {
        let [front, back] = rows(file).map(|row| {
            let placed = |node: &Node| self.placed_enemy(&node.fields(), content);
            row.iter().filter_map(placed).collect::<Vec<_>>()
        });
        let present: Vec<_> = front.iter().chain(&back).map(|enemy| enemy.kind).collect();
        let steps = file.need("steps").map(|node| node.items(0..=MAX_STEPS)).unwrap_or_default();
        let mut position = Position {
            seed: file.get("seed").map_or(1, seed),
            hp: None,
            max_hp: None,
            defense: 0,
            gold: 0,
            oil: 0,
            mechanics: file.get("mechanics").map(mechanics).unwrap_or_default(),
            power: self.chosen_power(file),
            levels: Vec::new(),
            relics: Vec::new(),
            seals: Vec::new(),
            talismans: Vec::new(),
            front,
            back,
            environment: self.environment(file),
            goal: goal(file, &present, &content.enemies),
            par: par(file),
            purse: file.get("purse").map(|node| node.int(SUM)),
            steps: steps.iter().filter_map(|node| self.step(&node.fields())).collect(),
        };
        if let Some(player) = file.get("player") {
            self.player(&player.fields(), &mut position);
        }
        let expect = file.get("expect").map(|node| {
            node.members();
            node.value.clone()
        });
        (position, expect.unwrap_or(Value::object::<String>([])))
    }

    fn player(&self, fields: &Fields, position: &mut Position) {
        position.max_hp = fields.get("maxHp").map(|node| node.int(1..=MAX_HP));
        position.hp = fields.get("hp").map(|node| node.int(1..=position.max_hp.unwrap_or(MAX_HP)));
        position.defense = fields.int_or("defense", 0..=MAX_AMOUNT, 0);
        position.oil = fields.int_or("oil", 0..=MAX_OIL, 0);
        position.gold = fields.int_or("gold", 0..=MAX_AMOUNT, 0);
        for (key, node) in fields.get("levels").map(Node::members).unwrap_or_default() {
            let (card, level) = (node.find(key, &self.sources.cards), node.byte(1..=MAX_LEVEL));
            position.levels.extend(card.map(|card| (card, level)));
        }
        let relic = |node: &Node| node.id(&self.sources.relics);
        position.relics = fields.items("relics", 0..=64).iter().filter_map(relic).collect();
        for (key, node) in fields.get("seals").map(Node::members).unwrap_or_default() {
            let card = self.card_named(&node, key, &[CardRole::Active, CardRole::Awakening]);
            let seal = node.id(&self.sources.seals);
            let is_new = position.seals.iter().all(|&(_, taken)| Some(taken) != seal);
            node.require(is_new, "another card has this seal");
            position.seals.extend(card.zip(seal));
        }
        let talisman = |node: &Node| node.id(&self.sources.talismans);
        position.talismans =
            fields.items("talismans", 0..=POUCH).iter().filter_map(talisman).collect();
    }

    fn placed_enemy(&self, fields: &Fields, content: &mut Content) -> Option<PlacedEnemy> {
        let kind = match fields.get("id") {
            Some(id) => id.id(&self.sources.enemies),
            None => {
                // The key is its place in the file, such as `front[0]`, which no id can be.
                let key = &fields.node.path;
                let unnamed = || Text::plain(key);
                let name = fields.get("name").map_or_else(unnamed, |node| self.name_at(node));
                let enemy = fields.node.sound(|| self.enemy(fields, name));
                enemy.map(|enemy| content.enemies.insert(key, enemy))
            }
        };
        // A named enemy may be given more than its own, so that files outlive balance changes.
        let in_place = kind.filter(|_| fields.get("id").is_none());
        let max_hp = in_place.map_or(MAX_AMOUNT, |kind| content.enemies[kind].max_hp);
        let hp = fields.get("hp").map(|node| node.int(1..=max_hp));
        let defense = fields.int_or("defense", 0..=MAX_AMOUNT, 0);
        Some(PlacedEnemy { kind: kind?, hp, defense })
    }

    fn step(&self, fields: &Fields) -> Option<PositionStep> {
        if let Some(aim) = fields.get("power") {
            return cells(aim).map(PositionStep::Power);
        }
        if let Some(talisman) = fields.get("talisman") {
            let aim = fields.get("aim").map_or(Some(Vec::new()), cells);
            return Some(PositionStep::Talisman(talisman.id(&self.sources.talismans)?, aim?));
        }
        if let Some(marks) = fields.get("omens") {
            let enemy = fields.get("enemy").map_or(0, |node| node.byte(0..=u8::MAX));
            return Some(PositionStep::Omens { enemy, cells: cells(marks)? });
        }
        match ["chain", "board", "drag", "endTurn"].map(|key| fields.get(key)) {
            [Some(chain), None, None, None] => {
                let laid = |node: &Node| self.laid(node, node.string()?);
                let blocks = chain.items(1..=BOARD_SIDE * BOARD_SIDE);
                Some(PositionStep::Chain(blocks.iter().filter_map(laid).collect()))
            }
            [None, Some(board), None, None] => {
                let rows = board.items(1..=BOARD_SIDE);
                Some(PositionStep::Board(
                    rows.iter().filter_map(|row| self.board_row(row)).collect(),
                ))
            }
            [None, None, Some(drag), None] => cells(drag).map(PositionStep::Drag),
            [None, None, None, Some(end)] => {
                let ends = end.value.as_bool() == Some(true);
                end.require(ends, "this can only be true").then_some(PositionStep::EndTurn)
            }
            _ => {
                fields
                    .node
                    .report("a step has one of \"chain\", \"board\", \"drag\", \"power\", \"talisman\", \"omens\" and \"endTurn\"");
                None
            }
        }
    }

    fn board_row(&self, node: &Node) -> Option<Vec<WrittenBlock>> {
        let words = node.string()?.split_whitespace();
        let fits = words.clone().count() <= BOARD_SIDE;
        node.require(fits, &format!("a row has {BOARD_SIDE} blocks at most"))
            .then(|| words.filter_map(|word| self.laid(node, word)).collect())
    }

    fn laid_imp(&self, node: &Node, parts: &str) -> Option<WrittenBlock> {
        let mut parts = parts.split(':');
        let kind = node.find(parts.next()?, &self.sources.imps)?;
        let numbers: Result<Vec<u8>, _> = parts.map(str::parse::<u8>).collect();
        let (number, master) = match numbers.as_deref() {
            Ok([]) => (None, 0),
            Ok(&[number]) if IMP_NUMBERS.contains(&number) => (Some(number), 0),
            Ok(&[number, master]) if IMP_NUMBERS.contains(&number) => (Some(number), master),
            _ => {
                node.report("write an imp as imp:KIND, imp:KIND:NUMBER or imp:KIND:NUMBER:MASTER, with a number from 2 to 9");
                return None;
            }
        };
        Some(WrittenBlock::Imp { kind, number, master })
    }

    fn laid(&self, node: &Node, word: &str) -> Option<WrittenBlock> {
        if let Some(numbers) = word.strip_prefix("bomb:") {
            let bomb = bomb(numbers);
            node.require(bomb.is_some(), "write a bomb as bomb:TURNS:DAMAGE, with 1 to 9 turns");
            return bomb;
        }
        if let Some(parts) = word.strip_prefix("imp:") {
            return self.laid_imp(node, parts);
        }
        let (key, cover) = word.split_once('+').map_or((word, None), |(a, b)| (a, Some(b)));
        let is_card = self.sources.cards.find(key).is_some();
        let hazard = match (key, cover) {
            ("spark", None) if !is_card => return Some(WrittenBlock::Spark),
            ("stone", None) if !is_card => return Some(WrittenBlock::Stone),
            (_, None) => None,
            (_, Some(cover)) => {
                let hazard = [Hazard::Frost, Hazard::Curse].into_iter().find(|h| h.name() == cover);
                node.require(hazard.is_some(), "only +frost or +curse can follow a card");
                hazard
            }
        };
        Some(WrittenBlock::Card(self.block_named(node, key)?, hazard))
    }
}

fn seed(node: &Node) -> u64 {
    node.value.as_int().unwrap_or_else(|| {
        node.expected(&format!("a whole number from 0 to {}", u64::MAX));
        0
    })
}

fn bomb(numbers: &str) -> Option<WrittenBlock> {
    let (turns, damage) = numbers.split_once(':')?;
    let turns = turns.parse().ok().filter(|turns| (1..=9).contains(turns))?;
    let damage = damage.parse().ok().filter(|damage| (0..=MAX_AMOUNT).contains(damage))?;
    Some(WrittenBlock::Bomb { turns, damage })
}

fn cells(node: &Node) -> Option<Vec<(u8, u8)>> {
    Some(node.string()?.split_whitespace().filter_map(|name| cell(node, name)).collect())
}

fn cell(node: &Node, name: &str) -> Option<(u8, u8)> {
    if let [column @ b'a'..=b'h', row @ b'1'..=b'8'] = name.to_ascii_lowercase().as_bytes() {
        return Some((column - b'a', row - b'1'));
    }
    node.report(format!("\"{}\" is not a cell; they run from a1 to h8", shorten(name)));
    None
}
