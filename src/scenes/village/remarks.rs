//! What the villagers make of the last run.

use super::Villager;
use crate::content::{RunStat, Str, Tier, describe};
use crate::scenes::Cx;

/// How a run ended, as far as gossip cares.
#[derive(Clone, Copy)]
enum News {
    TrueEnding,
    Won,
    FellToBoss,
    Fell,
}

impl Villager {
    /// Nothing before the first run, or after one that was given up.
    pub fn remark(self, cx: &Cx) -> Option<String> {
        use Str::*;
        let (content, run) = (cx.content, cx.profile().history.first()?);
        let slayer = run.slain_by.as_ref().and_then(|key| content.enemies.find(key));
        let slayer = slayer.map(|id| &content.enemies[id]);
        let news = match slayer {
            _ if run.stats.get(RunStat::SecretActs) > 0 => News::TrueEnding,
            _ if run.won => News::Won,
            Some(kind) if kind.tier == Tier::Boss => News::FellToBoss,
            Some(_) => News::Fell,
            None => return None,
        };
        let lines = match self {
            Self::Guide => [RemarkGuideTrue, RemarkGuideWon, RemarkGuideBoss, RemarkGuideFell],
            Self::Adventurer => [
                RemarkAdventurerTrue,
                RemarkAdventurerWon,
                RemarkAdventurerBoss,
                RemarkAdventurerFell,
            ],
            Self::Merchant => {
                [RemarkMerchantTrue, RemarkMerchantWon, RemarkMerchantBoss, RemarkMerchantFell]
            }
            Self::Librarian => {
                [RemarkLibrarianTrue, RemarkLibrarianWon, RemarkLibrarianBoss, RemarkLibrarianFell]
            }
        };
        let enemy = describe::literal(slayer.map_or("", |kind| cx.say(&kind.name)));
        let length = run.stats.get(RunStat::LongestChain);
        Some(cx.format(lines[news as usize], &[("enemy", &enemy), ("length", &length)]))
    }
}
