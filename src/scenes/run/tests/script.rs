//! A winning run that the planner finds afresh, so that no change of balance can spoil it.

use crate::bots::{Bot, Style};
use crate::content::{ActId, Content, Id};
use crate::rules::{Command, Event, Game, Mode, Move, Outcome, Run};
use std::sync::LazyLock;

const MOST_SEEDS: u64 = 400;

pub struct Step {
    pub before: Run,
    pub made: Move,
    pub awakens: bool,
}

pub struct Script {
    pub seed: u64,
    pub steps: Vec<Step>,
}

/// A new profile's first run, won, with a purchase and an awakening on the way.
pub static WIN: LazyLock<Script> = LazyLock::new(|| {
    let is_varied = |script: &Script| {
        script.steps.iter().any(|step| step.awakens)
            && script.steps.iter().any(|step| matches!(step.made, Move::Buy(..)))
    };
    (1..=MOST_SEEDS).filter_map(plan).find(is_varied).expect("the planner wins now and then")
});

pub fn departure(seed: u64) -> Command {
    Command::Depart { mode: Mode::Normal, seed, stage: ActId::new(0) }
}

fn plan(seed: u64) -> Option<Script> {
    let (content, mut game) = (Content::built_in(), Game::default());
    let (mut bot, mut steps) = (Bot::new(Style::Planner, seed), Vec::new());
    let mut events = game.apply(content, &departure(seed)).unwrap();
    while let Some(before) = game.run.clone() {
        let made = bot.choose(content, &before)?;
        events = game.apply(content, &Command::Move(made.clone())).unwrap();
        let awakens = events.iter().any(|event| matches!(event, Event::Awakened { .. }));
        steps.push(Step { before, made, awakens });
    }
    events.contains(&Event::RunEnded(Outcome::Won)).then_some(Script { seed, steps })
}
