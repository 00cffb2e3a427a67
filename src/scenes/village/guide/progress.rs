//! The challenges, the unlocks and the records.

use crate::content::{Challenge, Named, RunStat, Str, describe};
use crate::rules::{League, Mode, Profile};
use crate::scenes::Cx;
use crate::scenes::common::parts::{self, Badge, Entry, NOTE, heading};
use crate::scenes::common::{art, words};
use crate::scenes::village::bundles;
use crate::ui::{Art, Picture, Rect, Ui, color};

const BESTS: [(Art, Str, RunStat); 14] = [
    (Art::UiTileAttack, Str::CareerBestChain, RunStat::BestChain),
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
    (Art::UiRing, Str::CareerRings, RunStat::Rings),
    (Art::UiImp, Str::CareerImps, RunStat::ImpsKilled),
    (Art::UiStagger, Str::CareerStaggers, RunStat::Staggers),
];

/// The unlock that comes next, the challenges, and then every other unlock.
pub fn goals(ui: &mut Ui, cx: &Cx, area: &mut Rect) {
    let (all, next) = (cx.content.unlocks.ids(), bundles::next(cx));
    if let Some(next) = next {
        heading(ui, area, cx.text(Str::CareerNextUnlock), "");
        bundles::card(ui, cx, area, next);
    }
    challenges(ui, cx, area);
    let locked = cx.profile().locked_bundles(cx.content);
    let mut others = Vec::from_iter(all.filter(|&id| Some(id) != next));
    others.sort_by_key(|id| !locked.contains(id));
    if !others.is_empty() {
        let count = cx.content.unlocks.len();
        heading(
            ui,
            area,
            cx.text(Str::CareerUnlocks),
            &format!("{}/{count}", count - locked.len()),
        );
    }
    for two in others.chunks(2) {
        parts::pair(ui, area, |ui, area, part| {
            two.get(part).into_iter().for_each(|&id| bundles::card(ui, cx, area, id));
        });
    }
}

fn challenges(ui: &mut Ui, cx: &Cx, area: &mut Rect) {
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
        let opens = cx.content.unlocks.iter().find(|(_, it)| it.needs.challenge == Some(id));
        if let Some((_, bundle)) = opens {
            let name = describe::literal(cx.say(&bundle.name));
            desc = format!("{desc} {}", cx.format(Str::CareerOpens, &[("unlock", &name)]));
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
        format!("{}/{}", profile.furthest_act.position(cx.content) + 1, cx.content.open_acts());
    let totals = [
        figure(Art::UiLantern, Str::VillageRuns, words::grouped(profile.runs)),
        figure(Art::UiTrophy, Str::VillageWins, words::grouped(profile.wins)),
        figure(Art::UiPeak, Str::VillageAscension, profile.ascension.to_string()),
        figure(Art::UiScroll, Str::VillageFurthestAct, furthest),
        figure(Art::UiStar, Str::CareerTotalScore, words::grouped(profile.score)),
    ];
    heading(ui, area, cx.text(Str::VillageAllRuns), "");
    parts::figures(ui, area, &totals);
    standings(ui, cx, area);
    let bests = BESTS.map(|(icon, label, run_stat)| {
        let word = if run_stat == RunStat::MaxHp { words::hearts } else { words::grouped };
        figure(icon, label, word(profile.records.get(run_stat)))
    });
    heading(ui, area, cx.text(Str::VillageBestInRun), "");
    parts::figures(ui, area, &bests);
    ui.flow(area, cx.text(Str::VillageRecordsNote), NOTE, 8.0);
}

/// For each class that has been played, its best score in each league.
fn standings(ui: &mut Ui, cx: &Cx, area: &mut Rect) {
    for (id, class) in cx.content.classes.iter() {
        let standing =
            |&league| (league, cx.profile().standing(cx.content.classes.key(id), league));
        let played = Vec::from_iter(League::ALL.iter().map(standing).filter(|(_, it)| it.runs > 0));
        if played.is_empty() {
            continue;
        }
        let (runs, wins) = played.iter().fold((0_i32, 0_i32), |(runs, wins), (_, it)| {
            (runs.saturating_add(it.runs), wins.saturating_add(it.wins))
        });
        let count = cx.format(Str::CareerWonOf, &[("wins", &wins), ("runs", &runs)]);
        heading(ui, area, &describe::literal(cx.say(&class.perk.name)), &count);
        let tiles = played.iter().map(|&(league, standing)| {
            let (mode, name) = match league {
                League::Normal => (Mode::Normal, cx.text(Str::VillageNormal)),
                League::Hard => (Mode::Hard, cx.say(&cx.content.modes.hard.name)),
                League::Ascension => (Mode::Ascension(1), cx.text(Str::VillageAscension)),
                League::Daily => (Mode::Daily(0), cx.text(Str::VillageDaily)),
                League::Seeded => (Mode::Seeded, cx.text(Str::VillageSeeded)),
            };
            (words::mode_icon(mode).into(), name, words::grouped(standing.best))
        });
        parts::figures(ui, area, &Vec::from_iter(tiles));
    }
}
