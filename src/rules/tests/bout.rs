//! A fight that a test can draw as a map of letters.

use crate::content::{self, Content, Hazard, PositionStep, WrittenBlock};
use crate::rules::*;

/// `x` is the card that the test defines. After a letter, `~` is frost and `!` a curse;
/// `*` is a spark, `I` an imp, `#` a stone and `@` a bomb of 20 with two turns left. Cells not drawn hold whetstones.
const LEGEND: [(char, &str); 12] = [
    ('s', "sword"),
    ('G', "greatsword"),
    ('k', "knife"),
    ('b', "bow"),
    ('a', "axe"),
    ('f', "fire"),
    ('d', "shield"),
    ('e', "feather"),
    ('p', "potion"),
    ('c', "coin"),
    ('w', "whetstone"),
    ('x', "x"),
];

const RULES: &str = r#"{"sparkLength": 7, "refundCap": 6, "frostCost": 1, "curseDamage": 4,
    "nightfallPercent": 25, "nightfallMin": 2, "chainBonusPercent": [100, 110, 125, 140, 160, 180],
    "supply": ["potion", "coin", "whetstone"]}"#;

pub const ALL_MECHANICS: &str = r#""mechanics": ["candle", "omens", "imps", "rings", "oil"]"#;

/// An enemy with this much HP and these intents, written as in a file.
pub fn foe_doing(hp: i32, intents: &str) -> String {
    format!(r#"{{"maxHp": {hp}, "intents": [{intents}]}}"#)
}

/// An enemy that attacks for 10.
pub fn foe(hp: i32) -> String {
    foe_doing(hp, r#"{"kind": "Attack", "value": 10}"#)
}

/// The same, with more members.
pub fn foe_with(hp: i32, members: &str) -> String {
    foe(hp).replacen('{', &format!("{{{members},"), 1)
}

#[derive(Default)]
pub struct Plan {
    members: Vec<String>,
    player: Vec<String>,
    pack: Vec<(String, Vec<u8>)>,
}

pub fn arena() -> Plan {
    Plan::default().file("rules.json", RULES.into())
}

impl Plan {
    pub fn front<const N: usize>(self, foes: [String; N]) -> Self {
        self.with(&format!(r#""front": [{}]"#, foes.join(",")))
    }

    pub fn back<const N: usize>(self, foes: [String; N]) -> Self {
        self.with(&format!(r#""back": [{}]"#, foes.join(",")))
    }

    /// More members of the position.
    pub fn with(mut self, members: &str) -> Self {
        self.members.push(members.into());
        self
    }

    pub fn player(mut self, members: &str) -> Self {
        self.player.push(members.into());
        self
    }

    /// Defines `x` as a red block of 5 damage with these further members.
    pub fn card(self, members: &str) -> Self {
        let card = format!(
            r#"{{"name": "X", "desc": "X", "kind": "Attack", "cost": 1, "damage": 5, {members}}}"#
        );
        self.file("cards.json", format!(r#"{{"cards": {{"x": {card}}}}}"#))
            .player(r#""levels": {"x": 1}"#)
    }

    /// Holds a relic with these effects.
    pub fn relic(self, effects: &str) -> Self {
        let relic =
            format!(r#"{{"name": "R", "desc": "R", "rarity": "special", "effects": [{effects}]}}"#);
        self.file("relics.json", format!(r#"{{"relics": {{"r": {relic}}}}}"#))
            .player(r#""relics": ["r"]"#)
    }

    /// Defines the enemy `other`.
    pub fn other(self, foe: String) -> Self {
        let foe = foe.replacen('{', r#"{"name": "Other","#, 1);
        self.file("enemies.json", format!(r#"{{"enemies": {{"other": {foe}}}}}"#))
    }

    /// Defines the imp `test` with these members.
    pub fn imp(self, members: &str) -> Self {
        self.file("imps.json", format!(r#"{{"imps": {{"test": {{"name": "I", {members}}}}}}}"#))
    }

    /// Gives the player a power with these members, which takes 10 oil.
    pub fn power(self, members: &str) -> Self {
        let power = format!(r#"{{"name": "P", "oil": 10, {members}}}"#);
        self.file("powers.json", format!(r#"{{"powers": {{"test": {power}}}}}"#))
            .with(r#""power": "test""#)
    }

    pub fn file(mut self, name: &str, text: String) -> Self {
        self.pack.push((name.into(), text.into()));
        self
    }

    pub fn board(self, map: &str) -> Bout {
        let mut bout = self.unlaid();
        bout.lay(map);
        bout
    }

    /// The fight as it begins, on a dealt board.
    pub fn unlaid(self) -> Bout {
        let (members, player) = (self.members.join(","), self.player.join(","));
        let text = format!(r#"{{{members}, "player": {{{player}}}, "steps": []}}"#);
        let read =
            content::read_position("test", text.as_bytes(), &[content::Pack::of(&self.pack)]);
        let (content, position, _) =
            read.unwrap_or_else(|all| panic!("{}", content::list_problems(&all)));
        let content = &*Box::leak(Box::new(content));
        Bout {
            content,
            arena: SetFight::new(content, &position, &mut EventLog::off()),
            steps: Vec::new(),
        }
    }
}

pub struct Bout {
    pub content: &'static Content,
    pub arena: SetFight<'static>,
    /// Those of the last step.
    pub steps: Vec<CombatStep>,
}

pub fn path(cells: &str) -> Vec<Cell> {
    cells.split_whitespace().map(|cell| cell.parse().unwrap()).collect()
}

pub fn cells(names: &str) -> Cells {
    path(names).into_iter().collect()
}

fn places(cells: &str) -> Vec<(u8, u8)> {
    path(cells).iter().map(|cell| (cell.col() as u8, cell.row() as u8)).collect()
}

impl Bout {
    /// How much of a status the player holds.
    pub fn status(&self, key: &str) -> i32 {
        self.arena.fight.player.statuses.amount_by_key(self.content, key)
    }

    pub fn lay(&mut self, map: &str) -> &mut Self {
        let rows = map
            .trim()
            .lines()
            .map(|row| row.split_whitespace().map(|word| self.laid(word)).collect());
        self.step(&PositionStep::Board(rows.collect())).unwrap();
        self
    }

    fn laid(&self, word: &str) -> WrittenBlock {
        let letter = word.chars().next().unwrap();
        let Some((_, key)) = LEGEND.iter().find(|(known, _)| *known == letter) else {
            return match letter {
                '*' => WrittenBlock::Spark,
                '#' => WrittenBlock::Stone,
                'I' => WrittenBlock::Imp {
                    kind: self.content.imps.find("test").unwrap(),
                    number: None,
                    master: 0,
                },
                _ => WrittenBlock::Bomb { turns: 2, damage: 20 },
            };
        };
        let mark =
            word.chars().nth(1).map(|mark| if mark == '~' { Hazard::Frost } else { Hazard::Curse });
        WrittenBlock::Card(self.content.cards.find(key).unwrap(), mark)
    }

    fn step(&mut self, step: &PositionStep) -> Result<(), Refusal> {
        let mut log = EventLog::on();
        self.arena.step(step, &mut log)?;
        self.steps = log.into_events().iter().filter_map(Event::step).cloned().collect();
        Ok(())
    }

    pub fn try_chain(&mut self, cells: &str) -> Result<(), Refusal> {
        self.step(&PositionStep::Drag(places(cells)))
    }

    pub fn chain(&mut self, cells: &str) -> &mut Self {
        self.try_chain(cells).unwrap();
        self
    }

    pub fn power(&mut self, aim: &str) -> &mut Self {
        self.step(&PositionStep::Power(places(aim))).unwrap();
        self
    }

    pub fn talisman(&mut self, key: &str, aim: &str) -> Result<(), Refusal> {
        self.step(&PositionStep::Talisman(self.content.talismans.find(key).unwrap(), places(aim)))
    }

    pub fn omens(&mut self, enemy: u8, cells: &str) -> &mut Self {
        self.step(&PositionStep::Omens { enemy, cells: places(cells) }).unwrap();
        self
    }

    pub fn imps(&self) -> Cells {
        self.arena.state.board.imps()
    }

    pub fn card_at(&self, cell: &str) -> &'static str {
        self.content.cards.key(self.block(cell).card().unwrap())
    }

    pub fn end_turn(&mut self) -> &mut Self {
        self.step(&PositionStep::EndTurn).unwrap();
        self
    }

    /// Of a chain, or with no cells, of ending the turn.
    pub fn preview(&self, cells: &str) -> Preview {
        let made = if cells.is_empty() { Move::EndTurn } else { Move::Chain(path(cells)) };
        self.arena.query().preview(&made).unwrap()
    }

    pub fn enemy_hp(&self) -> Vec<i32> {
        self.arena.fight.enemies.iter().map(|enemy| enemy.hp).collect()
    }

    pub fn hp(&self) -> i32 {
        self.arena.state.hero.hp
    }

    pub fn gold(&self) -> i32 {
        self.arena.state.hero.gold
    }

    pub fn player(&self) -> Player {
        self.arena.fight.player
    }

    pub fn outcome(&self) -> Outcome {
        self.arena.fight.outcome
    }

    pub fn block(&self, cell: &str) -> Block {
        self.arena.state.board[path(cell)[0]]
    }

    pub fn count(&self, test: impl Fn(Block) -> bool) -> usize {
        self.arena.state.board.cells(test).len()
    }

    pub fn hazards(&self, hazard: Hazard) -> usize {
        self.count(|block| block.hazard() == Some(hazard))
    }

    pub fn sparks(&self) -> usize {
        self.count(|block| block == Block::Spark)
    }
}
