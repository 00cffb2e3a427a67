//! The rules that have been corrected since a release, whose replays must still play as recorded.

use super::{Content, named};

named! {
    /// In the order they were made. Add at the end, so that every earlier release lacks the new one.
    Correction {
        /// A choice that cannot deliver is barred, and no relic is drawn that cannot.
        Bars = "bars",
        /// A block that is added or removed joins or leaves the bag at once.
        BagFollowsDeck = "bagFollowsDeck",
        /// A reroll brings one new card at least.
        FreshReroll = "freshReroll",
        /// A relic that is not special is never given twice.
        NoSecondRelic = "noSecondRelic",
        /// A discount holds in the shop where it is bought.
        DiscountAtOnce = "discountAtOnce",
        /// Of the boosts that come together, the best counts.
        BestBoost = "bestBoost",
        /// The purse and nightfall bind a move past its winning blow.
        LimitsPastTheWin = "limitsPastTheWin",
        /// A fight that is won as it starts hands over its rewards at once.
        RewardsOnEntry = "rewardsOnEntry",
        /// A fight that goes on far past par is lost.
        LongestNight = "longestNight",
    }
}

impl Content {
    /// Always true, except on the content that an earlier release's replay is played on.
    pub fn has(&self, correction: Correction) -> bool {
        !self.lacks.contains(&correction)
    }
}
