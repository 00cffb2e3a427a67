//! Sharing runs out among threads.

use super::stats::Merge;
use crate::bots::Style;
use crate::content::{ActId, CardId, ClassId, Content, Lang, MAX_AMOUNT, Named};
use crate::rules::{Mode, Rng, Setup};
use indicatif::{ProgressBar, ProgressStyle};
use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};

/// Runs that differ only in their seeds.
#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub content: &'a Content,
    pub bot: Style,
    pub class: ClassId,
    pub mode: Mode,
    pub seed: u64,
    pub runs: u32,
    pub random_picks: bool,
    /// Whether the secret acts are open.
    pub secret: bool,
    /// Cards that are taken whenever they are offered, the first before the rest.
    pub favours: &'a [CardId],
    /// Whether to search some turns for their strongest chain, which takes longer than playing them.
    pub weighs_first_moves: bool,
}

impl Batch<'_> {
    pub fn unweighed(self) -> Self {
        Self { weighs_first_moves: false, ..self }
    }

    pub fn setup(&self, index: u64) -> Setup {
        let seed = Rng(Rng(self.seed).next().wrapping_add(index)).next();
        let tales = if self.secret { MAX_AMOUNT } else { 0 };
        Setup { class: self.class, mode: self.mode, tales, ..Setup::plain(seed) }
    }

    /// Those that its runs can reach.
    pub fn acts(&self) -> impl Iterator<Item = ActId> + use<> {
        self.content.acts.ids().take(if self.secret {
            usize::MAX
        } else {
            self.content.open_acts()
        })
    }

    pub fn class_name(&self) -> &str {
        self.content.classes[self.class].perk.name.get(Lang::ENGLISH)
    }

    pub fn mode_name(&self) -> String {
        match self.mode {
            Mode::Hard => "Hard".into(),
            Mode::Ascension(level) => format!("Ascension {level}"),
            _ => "Normal".into(),
        }
    }
}

impl fmt::Display for Batch<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (bot, class, mode) = (self.bot.name(), self.class_name(), self.mode_name());
        let picks = if self.random_picks { ", some picks at random" } else { "" };
        write!(out, "{} runs by {bot}: {class}, {mode}, seed {}{picks}", self.runs, self.seed)?;
        self.favours.iter().enumerate().try_for_each(|(nth, &card)| {
            write!(
                out,
                ", {}{}",
                if nth == 0 { "favouring " } else { "" },
                self.content.cards.key(card)
            )
        })
    }
}

pub struct Workers {
    pub threads: usize,
}

impl Workers {
    pub fn new(threads: Option<u16>) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Self { threads: threads.map_or_else(cores, usize::from) }
    }

    /// Calls `play` once with each run's index, and joins the counts. The bar shows only on a terminal.
    pub fn share<T: Merge + Send>(&self, batch: &Batch, play: impl Fn(u64, &mut T) + Sync) -> T {
        let runs = u64::from(batch.runs);
        let style = ProgressStyle::with_template("{bar:24} {pos}/{len}, {eta} left  {wide_msg}");
        let bar = ProgressBar::new(runs).with_message(batch.to_string());
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        let next = AtomicU64::new(0);
        let work = || {
            let mut counts = T::default();
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < runs) {
                play(index, &mut counts);
                bar.inc(1);
            }
            counts
        };
        let total = std::thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let start = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..self.threads.min(runs as usize)).filter_map(start).collect();
            let mut total = work();
            for other in others {
                total.merge(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            total
        });
        bar.finish_and_clear();
        total
    }
}
