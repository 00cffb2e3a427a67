//! The challenges and the records.

use crate::content::{Challenge, RunStat, Str, describe};
use crate::rules::Profile;
use crate::scenes::Cx;
use crate::scenes::common::parts::{self, Badge, Entry, NOTE, heading};
use crate::scenes::common::{art, words};
use crate::ui::{Art, Picture, Rect, Ui, color};

const BESTS: [(Art, Str, RunStat); 10] = [
    (Art::UiFlame, Str::VillageLongestChain, RunStat::LongestChain),
    (Art::UiIntentHeavy, Str::VillageBiggestHit, RunStat::BiggestHit),
    (Art::UiStar, Str::VillageLevel, RunStat::Level),
    (Art::UiHeartFull, Str::VillageMostHearts, RunStat::MaxHp),
    (Art::UiTileGold, Str::VillageMostGold, RunStat::MostGold),
    (Art::UiSkull, Str::VillageKills, RunStat::Kills),
    (Art::UiNodeBoss, Str::VillageBosses, RunStat::Bosses),
    (Art::UiTileSpark, Str::VillageSparksUsed, RunStat::SparksUsed),
    (Art::UiChestOpen, Str::VillageAwakenings, RunStat::Awakenings),
    (Art::UiBell, Str::VillageRelics, RunStat::Relics),
];

pub fn challenges(ui: &mut Ui, cx: &Cx, area: &mut Rect) {
    let (table, profile) = (&cx.content.challenges, cx.profile());
    let is_done = |id| profile.challenges.contains(table.key(id));
    let mut ids: Vec<_> = table.ids().collect();
    ids.sort_by_key(|&id| is_done(id));
    let done = ids.iter().filter(|&&id| is_done(id)).count();
    heading(ui, area, cx.text(Str::VillageChallenges), &format!("{done}/{}", ids.len()));
    ui.bar(area.cut_top(12.0).inset(2.0), done as f32 / ids.len().max(1) as f32, color::GOLD);
    area.cut_top(8.0);
    let entry = |id| {
        let challenge: &Challenge = &table[id];
        let mut desc = describe::text(&challenge.desc, cx.lang());
        let mut badge = Badge::souls(challenge.souls);
        if is_done(id) {
            badge = Badge::done(cx.text(Str::VillageDone));
        } else if let Some(best) = best_so_far(profile, challenge) {
            desc = format!("{desc} {}", cx.format(Str::VillageBestSoFar, &[("best", &best)]));
        }
        let icon = icon(cx, challenge);
        Entry {
            badge: Some(badge),
            dim: is_done(id),
            ..Entry::new(icon, cx.say(&challenge.name), desc)
        }
    };
    parts::entries(ui, area, &ids.iter().copied().map(entry).collect::<Vec<_>>());
}

/// The class that a challenge asks for, or the sign of a figure that it asks for.
fn icon(cx: &Cx, challenge: &Challenge) -> Picture {
    let mut asked = challenge.at_least.iter().chain(&challenge.at_most);
    let sign = asked.find_map(|&(run_stat, _)| match run_stat {
        RunStat::Daily => Some(Art::UiCalendar),
        RunStat::Ascension => Some(Art::UiPeak),
        RunStat::Hard => Some(Art::UiSkull),
        RunStat::HazardsCleared => Some(Art::UiHazardStone),
        RunStat::FlawlessBosses => Some(Art::UiIntentDefend),
        RunStat::UnderPar | RunStat::Nightfalls | RunStat::Turns => Some(Art::UiHourglass),
        _ => BESTS.iter().find(|best| best.2 == run_stat).map(|best| best.0),
    });
    challenge
        .class
        .map_or(sign.unwrap_or(Art::UiTrophy).into(), |class| art::hero(cx.content, class))
}

/// The record toward a challenge that asks for one figure and nothing else.
fn best_so_far(profile: &Profile, challenge: &Challenge) -> Option<i32> {
    let [(run_stat, goal)] = challenge.at_least[..] else { return None };
    let simple = challenge.at_most.is_empty() && challenge.class.is_none();
    Some(profile.records.get(run_stat)).filter(|&best| simple && (1..goal).contains(&best))
}

pub fn records(ui: &mut Ui, cx: &Cx, area: &mut Rect) {
    let profile = cx.profile();
    let figure = |icon: Art, label, figure| (icon.into(), cx.text(label), figure);
    let furthest =
        format!("{}/{}", profile.furthest_act.position(cx.content) + 1, cx.content.acts.len());
    let totals = [
        figure(Art::UiLantern, Str::VillageRuns, words::grouped(profile.runs)),
        figure(Art::UiTrophy, Str::VillageWins, words::grouped(profile.wins)),
        figure(Art::UiPeak, Str::VillageAscension, profile.ascension.to_string()),
        figure(Art::UiScroll, Str::VillageFurthestAct, furthest),
    ];
    heading(ui, area, cx.text(Str::VillageAllRuns), "");
    parts::figures(ui, area, &totals);
    let bests = BESTS.map(|(icon, label, run_stat)| {
        let word = if run_stat == RunStat::MaxHp { words::hearts } else { words::grouped };
        figure(icon, label, word(profile.records.get(run_stat)))
    });
    heading(ui, area, cx.text(Str::VillageBestInRun), "");
    parts::figures(ui, area, &bests);
    ui.flow(area, cx.text(Str::VillageRecordsNote), NOTE, 8.0);
}
