//! What is counted over a batch of runs. It keeps no single run.

use super::stats::{Each, Estimate, Merge, Rate, Sample, Sparse, Spread, counts};
use crate::content::{ActId, CardId, Content, Encounter, EncounterId, MapEventId, Tier};

counts! {
    Tally {
        wins: Rate,
        /// Runs given up because they showed no sign of ending.
        stalemates: u64,
        souls: Sample,
        /// Of all runs.
        beat_first_boss: Rate,
        /// Of the runs won.
        win_turns: Sample,
        win_levels: Sample,
        win_awakenings: Sample,
        win_biggest_hits: Spread,
        /// Of the runs that cleared the second act.
        awakened_early: Rate,
        /// Of all turns, as they began.
        no_attack: Rate,
        nothing_useful: Rate,
        /// Of a sample of the turns in which some chain dealt damage.
        not_strongest_first: Rate,
        /// By act.
        deaths: Each<u64>,
        encounters: Each<Bouts>,
        cards: Each<Offered>,
        relics: Each<Offered>,
        seals: Each<Offered>,
        /// How often each was used in a fight.
        talismans_used: Each<u64>,
        /// Wins after each choice of each event was made.
        choices: Sparse<(MapEventId, usize), Rate>,
        /// Wins of the runs that entered the third act with both cards; a card by itself is its own pair.
        pairs: Sparse<(CardId, CardId), Rate>,
        /// Wins among the runs that used one.
        talismans: Each<Rate>,
        /// As each run ended.
        relics_held: Spread,
    }
}

counts! {
    /// The fights against one encounter.
    Bouts {
        turns: Sample,
        hp_lost: Sample,
        /// In thousandths of max HP.
        hp_lost_share: Sample,
        deaths: u64,
    }
}

counts! {
    /// How a card, relic or seal fared.
    Offered {
        /// How often the bot took it when it had the choice.
        picked: Rate,
        /// Wins among the runs that ended with it.
        held: Rate,
        /// Wins after chance gave it, and after chance gave something else in its place.
        given: Rate,
        withheld: Rate,
    }
}

impl Bouts {
    pub fn hp_lost_percent(&self) -> f64 {
        self.hp_lost_share.mean() / 10.0
    }
}

impl Offered {
    /// What getting it does to the win rate, in points.
    pub fn effect(&self) -> Option<Estimate> {
        self.given.less(&self.withheld)
    }
}

impl Tally {
    /// The fights of one tier, or of all.
    pub fn bouts(&self, content: &Content, tier: Option<Tier>) -> Bouts {
        self.bouts_where(content, |met| tier.is_none_or(|tier| met.tier == tier))
    }

    pub fn bosses(&self, content: &Content, act: ActId) -> Bouts {
        self.bouts_where(content, |met| met.tier == Tier::Boss && met.act == Some(act))
    }

    /// By act and tier, with those of events last.
    pub fn encounters_met(&self, content: &Content) -> Vec<(EncounterId, Bouts)> {
        let all = content.encounters.ids().map(|id| (id, self.encounters.of(id)));
        let mut met: Vec<_> = all.filter(|(_, bouts)| bouts.turns.count > 0).collect();
        met.sort_by_key(|&(id, _)| {
            let met = &content.encounters[id];
            (met.act.is_none(), met.act, met.tier)
        });
        met
    }

    fn bouts_where(&self, content: &Content, counts: impl Fn(&Encounter) -> bool) -> Bouts {
        let mut all = Bouts::default();
        let ids = content.encounters.matching(|_, met| counts(met));
        ids.into_iter().for_each(|id| all.merge(self.encounters.of(id)));
        all
    }

    /// The figures that say most about the game's pace, each with its label.
    pub fn headlines(&self, content: &Content) -> Vec<(String, &'static str)> {
        let mean = |sample: &Sample| match sample.count {
            0 => "-".into(),
            _ => format!("{:.1}", sample.mean()),
        };
        let share = |rate: &Rate| match rate.tries {
            0 => "-".into(),
            _ => format!("{:.1}%", rate.percent()),
        };
        let ranked =
            |spread: &Spread, percent| spread.at(percent).map_or("-".into(), |n| n.to_string());
        let turns = |tier| mean(&self.bouts(content, Some(tier)).turns);
        vec![
            (share(&self.beat_first_boss), "beat the first boss"),
            (turns(Tier::Normal), "turns a normal fight"),
            (turns(Tier::Elite), "turns an elite"),
            (turns(Tier::Boss), "turns a boss"),
            (mean(&self.win_turns), "turns a win"),
            (mean(&self.win_awakenings), "awakenings a win"),
            (share(&self.awakened_early), "awakened by the end of act 2"),
            (share(&self.no_attack), "turns with no attack"),
            (share(&self.nothing_useful), "turns with nothing useful"),
            (share(&self.not_strongest_first), "turns not opened with the strongest chain"),
            (ranked(&self.win_biggest_hits, 50), "biggest hit of the median win"),
            (ranked(&self.win_biggest_hits, 95), "biggest hit that the best 5% of wins reach"),
            (ranked(&self.relics_held, 50), "relics in the median run"),
            (mean(&self.souls), "souls a run"),
        ]
    }
}
