//! `sim --career`: one profile's runs in a row, through the commands that a player gives.

use super::batch::Batch;
use super::watch::MOST_MOVES;
use crate::bots::Bot;
use crate::content::{ActId, Content, Id, Named, RunStat};
use crate::rules::{Command, Game, Keys, Mode, Profile, Rng, Unlockable};
use nanoserde::SerJson;
use std::fmt;

/// Each of this many runs should meet something new.
const EARLY_RUNS: usize = 20;

#[derive(SerJson)]
pub struct Career {
    bot: String,
    /// As text, like every seed in the output.
    seed: String,
    wins: usize,
    #[nserde(rename = "firstWin")]
    first_win: Option<usize>,
    /// Those of the early runs that met nothing new.
    #[nserde(rename = "staleRuns")]
    stale_runs: Vec<usize>,
    #[nserde(rename = "allUnlockedAfter")]
    all_unlocked_after: Option<usize>,
    /// The first run that went into a secret act, and the first that cleared one.
    #[nserde(rename = "secretReached")]
    secret_reached: Option<usize>,
    #[nserde(rename = "secretCleared")]
    secret_cleared: Option<usize>,
    runs: Vec<Outing>,
}

/// One run of a career.
#[derive(SerJson)]
struct Outing {
    class: String,
    won: bool,
    /// The act that it ended in, from 1.
    act: i32,
    score: i32,
    secret: bool,
    #[nserde(rename = "secretActsCleared")]
    secret_acts_cleared: i32,
    /// Those that it finished for the first time.
    tales: Vec<String>,
    /// The keys of what the profile met for the first time.
    #[nserde(rename = "newCards")]
    new_cards: Vec<String>,
    #[nserde(rename = "newRelics")]
    new_relics: Vec<String>,
    #[nserde(rename = "newEnemies")]
    new_enemies: Vec<String>,
    #[nserde(rename = "newEvents")]
    new_events: Vec<String>,
    unlocked: Vec<String>,
    #[nserde(rename = "unlocksLeft")]
    unlocks_left: usize,
    /// After the run.
    bought: Vec<String>,
}

impl Career {
    pub fn play(batch: &Batch) -> Self {
        let mut player = Player { batch, game: Game::default(), events: Keys::new() };
        let runs = Vec::from_iter((0..batch.runs).map(|index| player.set_out(index.into())));
        let numbers = |test: fn(&Outing) -> bool| {
            (1..).zip(&runs).filter(move |(_, run)| test(run)).map(|(number, _)| number)
        };
        Self {
            bot: batch.bot.name().into(),
            seed: batch.seed.to_string(),
            wins: numbers(|run| run.won).count(),
            first_win: numbers(|run| run.won).next(),
            stale_runs: numbers(|run| run.news() == [0; 4]).filter(|&n| n <= EARLY_RUNS).collect(),
            all_unlocked_after: numbers(|run| run.unlocks_left == 0).next(),
            secret_reached: numbers(|run| run.secret).next(),
            secret_cleared: numbers(|run| run.secret_acts_cleared > 0).next(),
            runs,
        }
    }
}

impl Outing {
    fn news(&self) -> [usize; 4] {
        [&self.new_cards, &self.new_relics, &self.new_enemies, &self.new_events].map(Vec::len)
    }
}

struct Player<'a> {
    batch: &'a Batch<'a>,
    game: Game,
    /// The events met so far, which a profile does not keep.
    events: Keys,
}

impl Player<'_> {
    fn set_out(&mut self, index: u64) -> Outing {
        let (content, seed) = (self.batch.content, self.batch.setup(index).seed);
        let (before, events) = (self.game.profile.clone(), self.events.clone());
        self.dress(&mut Rng(!seed));
        self.give(&Command::Depart { mode: Mode::Normal, seed, stage: ActId::new(0) });
        self.play_out(Bot::new(self.batch.bot, seed));
        let bought = self.shop();
        let profile = &self.game.profile;
        let run = profile.history.first().expect("a Normal run from the first act always departs");
        let gained = |now: &Keys, then: &Keys| now.difference(then).cloned().collect();
        Outing {
            class: run.class.clone(),
            won: run.won,
            act: run.act.index + 1,
            score: run.score(content).total(),
            secret: run.act.position(content) >= content.open_acts(),
            secret_acts_cleared: run.stats.get(RunStat::SecretActs),
            tales: gained(&profile.chronicle.tales, &before.chronicle.tales),
            new_cards: gained(&profile.seen_cards, &before.seen_cards),
            new_relics: gained(&profile.seen_relics, &before.seen_relics),
            new_enemies: gained(&profile.seen_enemies, &before.seen_enemies),
            new_events: gained(&self.events, &events),
            unlocked: run.unlocks.clone(),
            unlocks_left: profile.locked_bundles(content).len(),
            bought,
        }
    }

    fn give(&mut self, command: &Command) -> bool {
        self.game.apply(self.batch.content, command).is_ok()
    }

    fn play_out(&mut self, mut bot: Bot) {
        let content = self.batch.content;
        for _ in 0..MOST_MOVES {
            let Some(run) = &self.game.run else { return };
            self.events.extend(run.events_met.last().map(|&id| content.events.key(id).into()));
            if !bot.choose(content, run).is_some_and(|made| self.give(&Command::Move(made))) {
                break;
            }
        }
        self.give(&Command::Abandon);
    }

    /// Buys the cheapest goods until the souls run out.
    fn shop(&mut self) -> Vec<String> {
        let content = self.batch.content;
        let mut goods = goods(content);
        goods.sort_by_key(|good| good.price(content));
        goods.retain(|&good| self.give(&Command::Buy(good)));
        goods.iter().map(|good| good.key(content).into()).collect()
    }

    /// Takes up a class, traits and equipment at random from those that it owns.
    fn dress(&mut self, dice: &mut Rng) {
        let content = self.batch.content;
        let Profile { held, worn, .. } = &mut self.game.profile;
        (*held, *worn) = Default::default();
        let mut goods = goods(content);
        dice.shuffle(&mut goods);
        goods.into_iter().for_each(|good| _ = self.give(&Command::Equip(good)));
    }
}

fn goods(content: &Content) -> Vec<Unlockable> {
    let classes = content.classes.ids().map(Unlockable::Class);
    let traits = content.traits.ids().map(Unlockable::Trait);
    classes.chain(traits).chain(content.equipment.ids().map(Unlockable::Equipment)).collect()
}

impl fmt::Display for Career {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let when = |run: Option<usize>| run.map_or("never".into(), |run| format!("run {run}"));
        let (runs, early) = (self.runs.len(), self.runs.len().min(EARLY_RUNS));
        writeln!(out, "a career of {runs} runs by {}: Normal, seed {}", self.bot, self.seed)?;
        writeln!(out, "won {}; first win: {}", self.wins, when(self.first_win))?;
        let fresh = early - self.stale_runs.len();
        writeln!(out, "met something new in {fresh} of the first {early} runs")?;
        writeln!(out, "everything unlocked: {}", when(self.all_unlocked_after))?;
        let (reached, cleared) = (when(self.secret_reached), when(self.secret_cleared));
        writeln!(out, "secret act reached: {reached}; cleared: {cleared}")?;
        let width = self.runs.iter().map(|run| run.class.len()).fold(5, usize::max);
        let news = "new: cards  relics  enemies  events";
        write!(out, "\nrun  {:width$}  result  score  {news}  unlocks and tales", "class")?;
        for (number, run) in (1..).zip(&self.runs) {
            let result = if run.won { "won".into() } else { format!("act {}", run.act) };
            let (Outing { class, score, .. }, [cards, relics, enemies, events]) = (run, run.news());
            let row = format!(
                "{number:3}  {class:width$}  {result:6}  {score:5}  {cards:10}  {relics:6}  {enemies:7}  {events:6}  {}",
                [&run.unlocked[..], &run.tales].concat().join(", ")
            );
            write!(out, "\n{}", row.trim_end())?;
        }
        Ok(())
    }
}
