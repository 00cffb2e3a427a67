//! The street and every panel, in typical and in worst states.

use crate::app::Driver;
use crate::content::{
    ActId, CardRole, Content, DrawRules, Id, MAX_AMOUNT, Named, Rarity, RunStat, Table, Unlock,
};
use crate::host::{InputEvent, Key};
use crate::rules::{
    BestChain, Block, Cell, Command, Game, Keys, Mode, Outcome, PastAct, Run, RunStats, SLOTS,
    Setup, Summary, TOP_ASCENSION, Unlockable, code_of_day, seed_code,
};
use crate::save::Settings;
use crate::scenes::menu::{Credits, HowToPlay, LanguageList, SettingsPanel};
use crate::scenes::village::Villager;
use crate::shots::Shot;

pub const SHOTS: &[Shot] = &[
    Shot::new("lobby", lobby),
    Shot::new("lobby-new", |_| {}),
    Shot::new("lobby-library", |d| stage(d, Life::Endless, &["librarian", "close"])),
    Shot::new("lobby-pavilion", |d| stage(d, Life::Settled, &["guide", "close"])),
    Shot::new("lobby-left-hand", left_hand),
    Shot::new("story", |d| stage(d, Life::New, &["opening"])),
    Shot::new("story-last", |d| stage(d, Life::New, &["opening", "next", "next"])),
    Shot::new("adventurer", |d| stage(d, Life::New, &["adventurer"])),
    Shot::new("adventurer-locked", |d| stage(d, Life::New, &["adventurer", "class-3"])),
    Shot::new("adventurer-journey", |d| stage(d, Life::New, &["adventurer", "tab-1"])),
    Shot::new("adventurer-ascension", |d| {
        stage(d, Life::Settled, &["adventurer", "tab-1", "mode-2"])
    }),
    Shot::new("adventurer-endless", |d| {
        stage(d, Life::Endless, &["adventurer", "tab-1", "mode-2", "stage-less"])
    }),
    Shot::new("adventurer-seeded", |d| stage(d, Life::New, &["adventurer", "tab-1", "mode-3"])),
    Shot::new("adventurer-seed-pad", |d| {
        stage(d, Life::New, &["adventurer", "tab-1", "mode-3", "seed", "key-B"])
    }),
    Shot::new("adventurer-seed-whole", |d| {
        stage(d, Life::New, &["adventurer", "tab-1", "mode-3", "seed"]);
        d.send(&Vec::from_iter("BAKOMITU".chars().map(InputEvent::Char)));
    }),
    Shot::new("adventurer-daily-code", |d| {
        stage(d, Life::New, &["adventurer", "tab-1", "mode-3", "seed"]);
        d.send(&Vec::from_iter(seed_code(code_of_day(20_000)).chars().map(InputEvent::Char)));
        d.try_tap("done");
    }),
    Shot::new("adventurer-traits", |d| stage(d, Life::Settled, &["adventurer", "tab-2"])),
    Shot::new("adventurer-equipment", |d| stage(d, Life::Settled, &["adventurer", "tab-3"])),
    Shot::new("adventurer-continue", |d| mid_run(d, &["pause", "village", "adventurer"])),
    Shot::new("merchant", |d| stage(d, Life::Settled, &["merchant", "trait-3"])),
    Shot::new("merchant-equipment", |d| stage(d, Life::New, &["merchant", "tab-1", "head-0"])),
    Shot::new("merchant-classes", |d| stage(d, Life::Endless, &["merchant", "tab-2", "class-1"])),
    Shot::new("librarian", |d| stage(d, Life::Settled, &["librarian"])),
    Shot::new("librarian-awakenings", |d| stage(d, Life::Settled, &["librarian", "tab-1"])),
    Shot::new("librarian-relics", |d| stage(d, Life::Settled, &["librarian", "tab-2"])),
    Shot::new("librarian-enemies", |d| stage(d, Life::Settled, &["librarian", "tab-3"])),
    Shot::new("librarian-world", |d| stage(d, Life::Settled, &["librarian", "tab-4"])),
    Shot::new("librarian-card", |d| stage(d, Life::Endless, &["librarian", "entry-0"])),
    Shot::new("librarian-unknown", |d| stage(d, Life::New, &["librarian", "tab-1", "entry-0"])),
    Shot::new("librarian-locked", locked_card),
    Shot::new("librarian-boss", |d| {
        stage(d, Life::Endless, &["librarian", "tab-3", "entry-0", "previous"])
    }),
    Shot::new("librarian-imps", |d| {
        stage(d, Life::Endless, &["librarian", "tab-3", "entry-0", "previous"]);
        press(d, Key::End);
    }),
    Shot::new("librarian-event", |d| stage(d, Life::Endless, &["librarian", "tab-4", "entry-15"])),
    Shot::new("guide", |d| stage(d, Life::New, &["guide"])),
    Shot::new("guide-daily", |d| stage(d, Life::Settled, &["guide", "tab-1"])),
    Shot::new("guide-challenges", |d| stage(d, Life::Settled, &["guide", "tab-2"])),
    Shot::new("guide-unlocks", |d| {
        stage(d, Life::New, &["guide", "tab-2"]);
        press(d, Key::End);
    }),
    Shot::new("guide-standings", |d| stage(d, Life::Settled, &["guide", "tab-4"])),
    Shot::new("guide-history", |d| stage(d, Life::Settled, &["guide", "tab-3"])),
    Shot::new("guide-history-empty", |d| stage(d, Life::New, &["guide", "tab-3"])),
    Shot::new("guide-history-run", |d| stage(d, Life::Endless, &["guide", "tab-3", "run-0"])),
    Shot::new("guide-records", |d| stage(d, Life::Endless, &["guide", "tab-4"])),
    Shot::new("guide-tales", |d| stage(d, Life::Settled, &["guide", "tab-5"])),
    Shot::new("guide-tales-told", |d| stage(d, Life::Endless, &["guide", "tab-5"])),
    Shot::new("catch-up", |d| {
        stage(d, Life::Settled, &["adventurer", "tab-1", "stage-less", "depart"])
    }),
    Shot::new("practice-result", |d| {
        d.with(|cx| {
            crate::scenes::village::practice::offer_again(cx, cx.content.active_enemy, Outcome::Won)
        })
    }),
    Shot::new("result", |d| result(d, Life::Settled)),
    Shot::new("result-victory", |d| result(d, Life::Endless)),
    Shot::new("result-unlock", |d| {
        result(d, Life::Settled);
        d.edit(|content, game| {
            let first = content.unlocks.ids().take(1).map(|id| content.unlocks.key(id).into());
            let run = &mut game.profile.history[0];
            (run.unlocks, run.is_best) = (first.collect(), true);
        });
    }),
    Shot::new("result-daily", |d| {
        result(d, Life::Settled);
        d.edit(|_, game| game.profile.history.swap(0, 1));
    }),
    Shot::new("result-parts", |d| {
        result(d, Life::Settled);
        press(d, Key::End);
    }),
    Shot::new("result-ending", |d| {
        result(d, Life::Endless);
        press(d, Key::PageDown);
    }),
    Shot::new("result-head-start", |d| {
        result(d, Life::Endless);
        d.edit(|_, game| game.profile.history[0].stage = game.profile.furthest_act.clone());
    }),
    Shot::new("result-new-daily", |d| {
        result(d, Life::Settled);
        d.edit(|_, game| game.profile.history[0].mode = Mode::Daily(20_000));
        d.try_tap("again");
    }),
    Shot::new("pause", |d| mid_run(d, &["pause"])),
    Shot::new("pause-abandon", |d| mid_run(d, &["pause", "abandon"])),
    Shot::new("pause-village", |d| stage(d, Life::New, &["pause"])),
    Shot::new("how-to-play", |d| how_to_play(d, &[])),
    Shot::new("how-to-play-middle", |d| how_to_play(d, &[Key::PageDown; 2])),
    Shot::new("how-to-play-board", |d| how_to_play(d, &[Key::PageDown; 3])),
    Shot::new("how-to-play-end", |d| how_to_play(d, &[Key::End])),
    Shot::new("merchant-large-text", |d| large_text(d, &["merchant", "trait-2"])),
    Shot::new("adventurer-large-text", |d| large_text(d, &["adventurer", "tab-1", "mode-2"])),
    Shot::new("settings-large-text", |d| large_text(d, &["pause", "settings"])),
    Shot::new("settings", |d| d.with(|cx| cx.open(SettingsPanel))),
    Shot::new("languages", |d| d.with(|cx| cx.open(LanguageList))),
    Shot::new("credits", |d| d.with(|cx| cx.open(Credits))),
];

/// How much of the game a staged profile has seen.
#[derive(Clone, Copy, PartialEq)]
pub enum Life {
    New,
    /// A few evenings in.
    Settled,
    /// Everything met and bought, and every number at its largest.
    Endless,
}

/// Gives the profile a past, then taps these targets in turn.
pub fn stage(driver: &mut Driver, life: Life, taps: &[&str]) {
    let today = driver.with(|cx| cx.today());
    if life != Life::New {
        driver.edit(|content, game| live(content, game, life == Life::Endless, today));
    }
    tap_all(driver, taps);
}

fn tap_all(driver: &mut Driver, taps: &[&str]) {
    for id in taps {
        driver.try_tap(id);
        if Villager::ALL.iter().any(|villager| villager.id() == *id) {
            driver.wait(|driver| driver.find("close").is_some());
        }
    }
}

/// A card's page with every limit that there is, which no shipped card has.
fn locked_card(driver: &mut Driver) {
    let mut content = driver.content().clone();
    let actives = content.cards.matching(|_, card| card.role == CardRole::Active);
    content.cards[actives[actives.len() - 1]].draw = DrawRules {
        rarity: Rarity::Rare,
        classes: content.classes.ids().rev().take(2).collect(),
        acts: content.acts.ids().skip(2).collect(),
        unlock: Some(Unlock {
            score: 1500,
            runs: 3,
            wins: 1,
            challenge: content.challenges.ids().next(),
        }),
        ..DrawRules::default()
    };
    driver.app.reload(Ok(content));
    // The reload's toast has to go.
    driver.run(5.0);
    stage(driver, Life::New, &["librarian", &format!("entry-{}", actives.len() - 1)]);
}

fn lobby(driver: &mut Driver) {
    stage(driver, Life::Settled, &[]);
    // On a screen as wide as a desktop's, a step by key puts the touch controls away.
    if driver.screen.width > 1000.0 {
        press(driver, Key::Right);
    }
}

fn press(driver: &mut Driver, key: Key) {
    driver.send(&[InputEvent::KeyDown { key, shift: false, repeat: false }]);
    driver.send(&[InputEvent::KeyUp(key)]);
}

fn how_to_play(driver: &mut Driver, keys: &[Key]) {
    driver.with(|cx| cx.open(HowToPlay));
    keys.iter().for_each(|&key| press(driver, key));
}

fn large_text(driver: &mut Driver, taps: &[&str]) {
    driver.adjust(|settings| settings.text_size = *Settings::TEXT_SIZE.end());
    stage(driver, Life::Settled, taps);
}

fn left_hand(driver: &mut Driver) {
    driver.adjust(|settings| settings.left_hand = true);
}

fn result(driver: &mut Driver, life: Life) {
    stage(driver, life, &[]);
    driver.edit(|_, game| game.profile.result_waiting = true);
    driver.run(0.2);
}

fn mid_run(driver: &mut Driver, taps: &[&str]) {
    stage(driver, Life::Settled, &[]);
    let stage = ActId::new(1.min(driver.content().open_acts() - 1));
    _ = driver.with(|cx| cx.apply(Command::Depart { mode: Mode::Ascension(2), seed: 7, stage }));
    tap_all(driver, taps);
}

fn live(content: &Content, game: &mut Game, endless: bool, today: i32) {
    fn keys<I: Id, T>(table: &Table<I, T>, keep: impl Fn(usize) -> bool) -> Keys {
        table.ids().filter(|id| keep(id.index())).map(|id| table.key(id).into()).collect()
    }
    let most = |index: usize| endless || index % 4 != 3 && index % 7 != 5;
    let few = |index: usize| endless || index < 2;
    let profile = &mut game.profile;
    (profile.seen_cards, profile.seen_relics) =
        (keys(&content.cards, most), keys(&content.relics, most));
    profile.seen_enemies = keys(&content.enemies, most);
    (profile.classes, profile.traits) = (keys(&content.classes, few), keys(&content.traits, few));
    (profile.equipment, profile.challenges) =
        (keys(&content.equipment, few), keys(&content.challenges, few));
    (profile.souls, profile.ascension, profile.runs, profile.wins) = match endless {
        true => (MAX_AMOUNT, TOP_ASCENSION, MAX_AMOUNT, MAX_AMOUNT),
        false => (1240, 2, 14, 2),
    };
    profile.furthest_act = PastAct::of(content, Id::new(content.open_acts() - 1));
    profile.chronicle.tales = keys(&content.tales, few);
    profile.chronicle.acts = keys(&content.acts, |index| endless && index >= content.open_acts());
    let modes =
        [Mode::Ascension(profile.ascension - 1), Mode::Daily(today), Mode::Normal, Mode::Hard];
    profile.history =
        (0..modes.len()).map(|index| past_run(content, modes[index], index, endless)).collect();
    profile.records = profile.history[0].stats;
    profile.credit_history(content);
    let unlockables = content.traits.ids().take(1).map(Unlockable::Trait);
    for unlockable in unlockables.chain(content.equipment.ids().take(1).map(Unlockable::Equipment))
    {
        _ = game.apply(content, &Command::Equip(unlockable));
    }
}

fn past_run(content: &Content, mode: Mode, index: usize, endless: bool) -> Summary {
    let mut stats = RunStats::default();
    let typical = [
        (RunStat::Level, 11),
        (RunStat::MaxHp, 175),
        (RunStat::Xp, 860),
        (RunStat::Awakenings, 1),
        (RunStat::LongestChain, 9),
        (RunStat::BestChain, 214),
        (RunStat::Fights, 9),
        (RunStat::Elites, 2),
        (RunStat::Bosses, 1),
        (RunStat::UnderPar, 6),
        (RunStat::Staggers, 7),
    ];
    typical.into_iter().for_each(|(run_stat, figure)| stats.reach(run_stat, figure));
    for &run_stat in RunStat::ALL.iter().filter(|_| endless) {
        stats.reach(run_stat, if run_stat == RunStat::MaxHp { 475 } else { MAX_AMOUNT });
    }
    let cards = |role| {
        let ids = content.cards.matching(|_, card| card.role == role).into_iter();
        let held = ids.skip(index).take(if endless { SLOTS } else { 3 });
        held.map(|id| (content.cards.key(id).into(), (5 - id.index() % 4) as u8))
    };
    let relics = content.relics.ids().skip(index).take(if endless { 24 } else { 3 });
    let challenges = content.challenges.ids().take(if endless { 3 } else { 0 });
    let won = endless || index == 2;
    Summary {
        seed: if endless { u64::MAX } else { 1_234_567 * (index as u64 + 1) },
        mode,
        class: content.classes.key(Id::new(index % content.classes.len())).into(),
        won,
        stage: PastAct::default(),
        act: PastAct::of(
            content,
            Id::new(if won { usize::MAX } else { 1 }.min(content.open_acts() - 1)),
        ),
        floor: 7,
        first: None,
        slain_by: (!won).then(|| content.enemies.key(content.active_enemy).into()),
        stats,
        cards: cards(CardRole::Active).chain(cards(CardRole::Passive)).collect(),
        relics: relics.map(|id| content.relics.key(id).into()).collect(),
        souls: if endless { 99_999 } else { 46 },
        challenges: challenges.map(|id| content.challenges.key(id).into()).collect(),
        unlocks: Vec::new(),
        is_best: endless,
        best_chain: Some(winding_chain(content).into()),
    }
}

/// A first board, with the first class's weapon laid along a winding path.
fn winding_chain(content: &Content) -> BestChain {
    let path = "b7 c6 c5 d4 e5 f5 f4 g3 f2".split(' ').filter_map(|cell| cell.parse().ok());
    let path: Vec<Cell> = path.collect();
    let mut board = Run::new(content, Setup::plain(3)).state.board;
    path.iter().for_each(|&cell| board[cell] = Block::plain(content.classes[Id::new(0)].weapon));
    BestChain::of(content, &board, &path)
}
