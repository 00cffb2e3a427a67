//! Makes the rules' moves through nothing but input events, as each kind of player would.

use super::script::Step;
use crate::app::Driver;
use crate::content::{Alteration, CardId, Content};
use crate::host::{InputEvent, Key, PointerId, PointerPhase as Press};
use crate::rules::{Cell, Item, Move, Phase, Run};
use crate::ui::Vec2;

/// More presses than any screen needs to bring the focus anywhere.
const MOST_KEYS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hands {
    Drags,
    Taps,
    Mouse,
    Keyboard,
}

impl Hands {
    /// From the village street to the start of a run.
    pub fn depart(self, d: &mut Driver) {
        match self {
            Hands::Keyboard => d.key(Key::Space),
            _ => self.press(d, "adventurer"),
        }
        self.press(d, "depart");
    }

    /// Makes one move, and waits until the game has taken it.
    pub fn perform(self, d: &mut Driver, step: &Step) {
        let moved = |d: &Driver| d.game().run.as_ref() != Some(&step.before);
        match &step.made {
            Move::Chain(path) => self.chain(d, path),
            Move::Power(aim) => {
                self.press(d, "power");
                aim.iter().chain(aim.last()).for_each(|&cell| self.press(d, &cell_id(cell)));
            }
            Move::Talisman(pocket, aim) => {
                let pouch = step.before.state.hero.pouch;
                pouch.iter().filter(|held| held.0 <= *pocket).for_each(|_| self.press(d, "pouch"));
                aim.iter().for_each(|&cell| self.press(d, &cell_id(cell)));
                self.press(d, "end-turn");
            }
            // With no chain left the turn ends by itself, unless it waits for a full lantern.
            Move::EndTurn
                if !step.before.query(d.content()).links().any_chain() && d.wait(moved) => {}
            // End Turn may ask first, and only hurries just after a turn has ended.
            Move::EndTurn => {
                for _ in 0..MOST_KEYS {
                    if !moved(d) {
                        self.press(d, "end-turn");
                    }
                }
            }
            made => {
                targets(d.content(), &step.before, made).iter().for_each(|id| self.press(d, id))
            }
        }
        assert!(d.wait(moved), "{self:?} could not make {:?} among {:?}", step.made, d.ids());
    }

    /// Presses a target once it has come.
    pub fn press(self, d: &mut Driver, id: &str) {
        self.wait_for(d, id);
        if self == Hands::Keyboard {
            focus(d, id);
            return d.key(Key::Enter);
        }
        let at = d.find(id).unwrap_or_else(|| panic!("{id} is out of sight"));
        self.stroke(d, &[at]);
    }

    /// Waits for a target, going past any prize that is shown first.
    fn wait_for(self, d: &mut Driver, id: &str) {
        while d.wait(|d| d.has(id) || d.has("continue")) && !d.has(id) {
            self.press(d, "continue");
        }
        assert!(d.has(id), "no target {id} among {:?}", d.ids());
    }

    fn chain(self, d: &mut Driver, path: &[Cell]) {
        self.wait_for(d, &cell_id(path[0]));
        // A drag would link a block that a leap passes over, if it can be linked.
        let leaps = path.windows(2).any(|link| !link[0].neighbours().has(link[1]));
        if matches!(self, Hands::Drags | Hands::Mouse) && !leaps {
            let points = d.cells(path);
            return self.stroke(d, &points);
        }
        // A second tap on the last block lights the wick.
        for &cell in path.iter().chain(path.last()) {
            self.press(d, &cell_id(cell));
        }
    }

    fn stroke(self, d: &mut Driver, points: &[Vec2]) {
        let (first, last) = (points[0], points[points.len() - 1]);
        d.aim(first);
        let pointer = if self == Hands::Mouse { PointerId::MOUSE.0 } else { 0 };
        let mut events = Vec::new();
        if self == Hands::Mouse {
            events.push(InputEvent::Hover { x: first.x, y: first.y });
        }
        events.push(d.pointer(pointer, Press::Down, first));
        events.extend(points[1..].iter().map(|&at| d.pointer(pointer, Press::Move, at)));
        events.push(d.pointer(pointer, Press::Up, last));
        d.send(&events);
    }
}

fn cell_id(cell: Cell) -> String {
    format!("cell-{}-{}", cell.col(), cell.row())
}

fn cell_of(id: &str) -> Option<(i32, i32)> {
    let (col, row) = id.strip_prefix("cell-")?.split_once('-')?;
    Some((col.parse().ok()?, row.parse().ok()?))
}

/// Moves the focus by arrows within the board, and by Tab everywhere else.
fn focus(d: &mut Driver, id: &str) {
    for _ in 0..MOST_KEYS {
        let key = match (d.focus().and_then(cell_of), cell_of(id)) {
            _ if d.focus() == Some(id) => return,
            (Some(from), Some(to)) if from.0 < to.0 => Key::Right,
            (Some(from), Some(to)) if from.0 > to.0 => Key::Left,
            (Some(from), Some(to)) if from.1 < to.1 => Key::Down,
            (Some(_), Some(_)) => Key::Up,
            _ => Key::Tab,
        };
        d.key(key);
    }
    panic!("the keyboard cannot reach {id} among {:?}", d.ids());
}

/// The targets to press, in order, for a move outside combat.
fn targets(content: &Content, run: &Run, made: &Move) -> Vec<String> {
    let then_confirm = |id: String| vec![id, "confirm".to_owned()];
    let tile = |cards: Vec<CardId>, card: CardId| {
        then_confirm(format!("tile-{}", cards.iter().position(|&held| held == card).unwrap()))
    };
    let alter = |how, card| tile(run.build.alterable(content, how), card);
    let just = |id: &str| vec![id.to_owned()];
    match (&run.phase, made) {
        (_, Move::Go(node)) => vec![format!("node-{}", node.0)],
        (Phase::MapEvent(_), Move::Choose(index)) => vec![format!("choice-{index}")],
        (_, Move::Choose(index)) => then_confirm(format!("card-{index}")),
        (_, Move::Reroll) => just("reroll"),
        (Phase::Pick(pick), Move::Skip) if pick.level.is_some() => just("skip"),
        (Phase::Pick(_), Move::Skip) => [just("skip"), just("yes")].concat(),
        (Phase::Alter(_), Move::Skip) => [just("leave"), just("yes")].concat(),
        (
            Phase::Boon(_) | Phase::BossReward(_) | Phase::Rest | Phase::MapEvent(_),
            Move::Continue,
        ) => just("leave"),
        (Phase::Chest(_), &Move::Card(card)) if run.build.ready(content).len() > 1 => {
            [just("open"), tile(run.build.ready(content).iter().map(|it| it.named).collect(), card)]
                .concat()
        }
        (Phase::Chest(_), _) => just("open"),
        (&Phase::Alter(how), &Move::Card(card)) => alter(how, card),
        (Phase::Rest, &Move::Card(card)) => {
            [just("choice-1"), alter(Alteration::Level, card)].concat()
        }
        (Phase::Rest | Phase::Crossroads, _) => just("choice-0"),
        (Phase::Shop(shop_items), &Move::Buy(index, card)) => {
            let named = match (shop_items[index].item, card) {
                (Item::Alter(how), Some(card)) => alter(how, card),
                _ => Vec::new(),
            };
            [then_confirm(format!("tile-{index}")), named].concat()
        }
        (Phase::Shop(_), _) => just("leave"),
        _ => just("continue"),
    }
}
