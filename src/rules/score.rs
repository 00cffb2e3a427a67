//! A run's score, and the records that a profile keeps of its scores.

use super::{Mode, Profile, RunStats, Summary, bounded, grow};
use crate::content::{Content, ScorePart, ScorePartId, Worth, named};

/// The parts that gave any points, each with its points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score(pub Vec<(ScorePartId, i32)>);

impl Score {
    pub fn of(content: &Content, stats: &RunStats) -> Self {
        let worth = |part: &ScorePart, all_points: i32| {
            let times = i128::from(stats.get(part.feat) / part.every);
            let points = match part.worth {
                Worth::Points(each) => times * i128::from(each),
                Worth::Percent(each) => times * i128::from(each) * i128::from(all_points) / 100,
            };
            bounded(points).min(part.max)
        };
        let parts = |all_points| {
            let parts = content.scores.iter().map(|(id, part)| (id, worth(part, all_points)));
            Self(parts.filter(|&(_, points)| points > 0).collect())
        };
        parts(parts(0).total())
    }

    pub fn total(&self) -> i32 {
        bounded(self.0.iter().map(|&(_, points)| i64::from(points)).sum::<i64>())
    }
}

named! {
    /// The runs whose scores are set against each other.
    League {
        Normal = "normal",
        Hard = "hard",
        Ascension = "ascension",
        Daily = "daily",
        Seeded = "seeded",
    }
}

impl League {
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Normal | Mode::Practice => Self::Normal,
            Mode::Hard => Self::Hard,
            Mode::Ascension(_) => Self::Ascension,
            Mode::Daily(_) => Self::Daily,
            Mode::Seeded => Self::Seeded,
        }
    }
}

/// How one class has done in one league.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub best: i32,
    pub runs: i32,
    pub wins: i32,
}

impl Summary {
    pub fn score(&self, content: &Content) -> Score {
        Score::of(content, &self.stats)
    }
}

impl Profile {
    pub fn standing(&self, class: &str, league: League) -> Standing {
        self.standings.get(&(class.into(), league)).copied().unwrap_or_default()
    }

    /// Adds a run to the total and the records, and says whether it beat an earlier best.
    pub(super) fn count_score(&mut self, content: &Content, run: &Summary) -> bool {
        let score = run.score(content).total();
        grow(&mut self.score, score);
        let standing = self.standings.entry((run.class.clone(), League::of(run.mode))).or_default();
        let before = standing.best;
        standing.best = before.max(score);
        grow(&mut standing.runs, 1);
        grow(&mut standing.wins, run.won.into());
        before > 0 && score > before
    }

    /// Scores the runs of a profile that kept no score. Those that have dropped out of its
    /// history count as much as the others did on average.
    pub fn credit_history(&mut self, content: &Content) {
        let history = std::mem::take(&mut self.history);
        for run in history.iter().filter(|run| run.stage.index == 0) {
            self.count_score(content, run);
        }
        let known = history.len().max(1) as i64;
        self.score = bounded(i64::from(self.score) * i64::from(self.runs).max(known) / known);
        self.history = history;
    }
}
