//! Fights in typical states, and in the states that are hardest to lay out.

use crate::app::Driver;
use crate::content::{ActId, CardRole, Content, EncounterId, Goal, Id, Tier};
use crate::host::PointerPhase;
use crate::rules::{
    Block, Cell, Destination, Enemy, HEART, Imp, Jump, Mark, Move, Omens, Run, SLOTS, Statuses,
};
use crate::save::Settings;
use crate::scenes::combat::lessons::Lesson;
use crate::scenes::common::fight_log::FightLog;
use crate::shots::Shot;
use crate::ui::vec2;

pub const SHOTS: &[Shot] = &[
    Shot::new("combat", typical),
    Shot::new("boss", |driver| boss(driver, false)),
    Shot::new("boss-rage", |driver| boss(driver, true)),
    Shot::new("combat-crowd", |driver| crowd_with_chain(driver, Tier::Normal)),
    Shot::new("boss-crowd", |driver| crowd_with_chain(driver, Tier::Boss)),
    Shot::new("combat-worst", |driver| {
        worst(driver, Tier::Boss, |_, _| {});
        draw_chain(driver);
    }),
    Shot::new("combat-count", |driver| {
        engine(driver);
        driver.run(1.0);
    }),
    Shot::new("fight-log", |driver| {
        engine(driver);
        driver.run(4.0);
        driver.with(|cx| cx.open(FightLog));
    }),
    Shot::new("combat-secret", |driver| {
        let last = ActId::new(driver.content().acts.len() - 1);
        stage(driver, last, (Tier::Boss, 1), SLOTS, |_, _| {});
        draw_chain(driver);
    }),
    Shot::new("combat-left", tapped_left_handed),
    Shot::new("combat-lesson", first_fight),
    Shot::new("combat-explain", explained),
    Shot::new("combat-pages", paged),
    Shot::new("combat-peril", peril),
    Shot::new("combat-newest", newest),
    Shot::new("combat-seals", |driver| pouch(driver, 0)),
    Shot::new("combat-talisman", |driver| pouch(driver, 2)),
];

/// The chain of the reference picture.
pub(super) const CHAIN: [(i32, i32); 5] = [(1, 2), (2, 2), (3, 3), (4, 4), (5, 4)];

fn chain() -> Vec<Cell> {
    CHAIN.iter().filter_map(|&(col, row)| Cell::at(col, row)).collect()
}

/// The encounter of this act and tier with the number of enemies nearest to `size`.
fn encounter(content: &Content, act: ActId, tier: Tier, size: usize) -> EncounterId {
    let misfit = |&id: &EncounterId| {
        let encounter = &content.encounters[id];
        (
            encounter.tier != tier,
            encounter.act != Some(act),
            encounter.enemies().count().abs_diff(size),
            encounter.back.len(),
        )
    };
    content.encounters.ids().min_by_key(misfit).unwrap_or(EncounterId::new(0))
}

/// Starts a fight with this many more cards of each kind and relics, and changes it before it is seen.
pub(super) fn stage(
    driver: &mut Driver,
    act: ActId,
    (tier, size): (Tier, usize),
    held: usize,
    change: impl FnOnce(&Content, &mut Run),
) {
    let content = driver.content();
    let mut jump = Jump::new(7, Destination::Encounter(encounter(content, act, tier, size)));
    jump.setup.stage = act;
    for role in [CardRole::Active, CardRole::Passive] {
        let cards = content
            .cards
            .matching(|_, card| card.role == role)
            .into_iter()
            .take(held + 2 * usize::from(role == CardRole::Active));
        jump.cards.extend(cards.zip([3, 2, 1, 5, 2, 4].into_iter().cycle()));
    }
    jump.relics = content.relics.ids().take(held * held / 2).collect();
    driver.with(|cx| Lesson::all().for_each(|lesson| cx.learn(lesson.key())));
    driver.jump(jump);
    driver.edit(|content, game| {
        let Some(run) = &mut game.trial else { return };
        let hero = &mut run.state.hero;
        hero.max_hp = HEART;
        (hero.level, hero.xp, hero.gold, hero.hp) =
            (3, content.rules.xp_needed(3) * 2 / 3, 128, hero.max_hp * 17 / 20);
        (run.fight.turn, run.fight.player.defense) = (2, 6);
        let weapon = content.classes[run.setup.class].weapon;
        chain().into_iter().for_each(|cell| run.state.board[cell] = Block::plain(weapon));
        change(content, run);
    });
}

pub fn draw_chain(driver: &mut Driver) {
    let mut points = driver.cells(&chain());
    points.extend(points.last().map(|&end| end + vec2(20.0, 6.0)));
    driver.hold(&points);
    driver.run(0.4);
}

/// Lets go of a chain in which seals, passives and many relics have a say.
pub fn engine(driver: &mut Driver) {
    let last = driver.content().last_open_act();
    stage(driver, last, (Tier::Boss, 1), SLOTS, |content, run| {
        run.build.relics = content.relics.matching(|_, relic| !relic.is_mask);
        for enemy in &mut run.fight.enemies {
            (enemy.hp, enemy.max_hp) = (999_999, 999_999);
        }
        run.fight.player.statuses.set_by_key(content, "boost", 80);
        run.rearm(content);
    });
    let points = driver.cells(&chain());
    driver.hold(&points);
    points.last().into_iter().for_each(|&end| driver.touch(PointerPhase::Up, end));
}

fn typical(driver: &mut Driver) {
    stage(driver, ActId::new(0), (Tier::Normal, 3), 2, |content, run| {
        (run.fight.goal, run.fight.environment) = (Goal::Slay, None);
        run.rearm(content);
        // The sturdiest of the first enemies in front shows the preview best.
        let firsts =
            content.rules.first_fights.iter().flat_map(|&id| content.encounters[id].enemies());
        let kind = firsts.max_by_key(|&kind| content.enemies[kind].max_hp);
        if let Some((front, kind)) = run.fight.enemies.first_mut().zip(kind) {
            *front = Enemy::new(content, kind, front.place, content.enemies[kind].max_hp * 3 / 2);
        }
    });
    draw_chain(driver);
}

/// Sealed blocks and a full pouch, after this many taps on it.
fn pouch(driver: &mut Driver, taps: usize) {
    stage(driver, ActId::new(0), (Tier::Normal, 3), 3, |content, run| {
        for card in Vec::from_iter(run.build.actives.iter().map(|slot| slot.card)) {
            let seals = run.build.seals_for(content, card);
            seals.first().into_iter().for_each(|&seal| run.build.stamp(card, seal));
        }
        content.talismans.ids().skip(1).for_each(|id| run.state.hero.pouch.add(id));
        run.rearm(content);
    });
    for _ in 0..taps {
        driver.try_tap("pouch");
    }
    driver.run(0.4);
}

fn boss(driver: &mut Driver, raging: bool) {
    stage(driver, ActId::new(0), (Tier::Boss, 1), 3, |content, run| {
        let mut enemies = run.fight.enemies.iter_mut().filter(|_| raging);
        if let Some(boss) = enemies.find(|enemy| content.enemies[enemy.kind].tier == Tier::Boss) {
            (boss.raging, boss.hp, run.fight.turn) = (true, (boss.max_hp / 2).max(1), 9);
            boss.statuses.set_by_key(content, "strength", 5);
        }
    });
    if raging {
        draw_chain(driver);
    }
}

/// Four enemies, five hearts, full slots, and every status and hazard at once.
fn crowd(driver: &mut Driver, tier: Tier, change: impl FnOnce(&Content, &mut Run)) {
    let last = ActId::new(driver.content().open_acts() - 1);
    stage(driver, last, (Tier::Normal, 4), SLOTS, |content, run| {
        let boss = content.enemies.matching(|_, kind| kind.tier == Tier::Boss).pop();
        if let (Tier::Boss, Some(kind), Some(first)) = (tier, boss, run.fight.enemies.first_mut()) {
            *first = Enemy::new(content, kind, first.place, content.enemies[kind].max_hp);
        }
        for (index, enemy) in (0..).zip(&mut run.fight.enemies) {
            enemy.intent = index as u8;
            give(content, &mut enemy.statuses, &[("burn", 4), ("strength", 3 * index)]);
            if index % 2 == 0 {
                enemy.defense = 18;
                give(
                    content,
                    &mut enemy.statuses,
                    &[("armor", 3), ("poison", 12), ("exposed", 25)],
                );
            }
        }
        let (hero, player) = (&mut run.state.hero, &mut run.fight.player);
        (hero.hp, hero.max_hp, hero.gold, hero.level) = (388, 500, 1280, 24);
        player.defense = 42;
        give(
            content,
            &mut player.statuses,
            &[("poison", 6), ("weak", 3), ("boost", 55), ("evade", 30)],
        );
        give(content, &mut player.statuses, &[("strength", 4), ("thorns", 12), ("energyNext", 2)]);
        let weapon = content.classes[run.setup.class].weapon;
        let odd = [
            Block::Spark,
            Block::Stone,
            Block::bomb(2, 20),
            Block::Card(weapon, Mark::Frost),
            Block::Card(weapon, Mark::Curse),
        ];
        let free = Cell::all().filter(|cell| !chain().contains(cell)).step_by(6);
        free.zip(odd.into_iter().cycle()).for_each(|(cell, block)| run.state.board[cell] = block);
        change(content, run);
    });
}

/// The crowd in bad weather, each with omens and an imp, against a hero whom chance may kill.
pub fn worst(driver: &mut Driver, tier: Tier, change: impl FnOnce(&Content, &mut Run)) {
    crowd(driver, tier, |content, run| {
        (run.fight.turn, run.fight.par, run.state.hero.hp) = (10, Some(10), 108);
        run.fight.environment = content.environments.ids().next();
        change(content, run);
        let imp = content.imps.matching(|_, kind| kind.body.is_empty()).first().copied();
        for (master, enemy) in (0..).zip(&mut run.fight.enemies) {
            let at = |col, row| Cell::at(2 * i32::from(master) + col, row);
            enemy.omens = Omens::new([at(0, 5), at(1, 6)].into_iter().flatten().collect());
            if let Some((cell, kind)) = at(1, 0).zip(imp) {
                run.state.board[cell] = Block::Imp(Imp { kind, number: 4, master, gone: false });
            }
        }
        run.rearm(content);
    });
}

fn give(content: &Content, statuses: &mut Statuses, amounts: &[(&str, i32)]) {
    amounts.iter().for_each(|&(key, amount)| statuses.set_by_key(content, key, amount));
}

fn crowd_with_chain(driver: &mut Driver, tier: Tier) {
    crowd(driver, tier, |_, _| {});
    draw_chain(driver);
}

/// The explanation of an enemy with more statuses than a small sheet holds.
fn paged(driver: &mut Driver) {
    crowd(driver, Tier::Boss, |_, _| {});
    driver.try_tap("enemy-0");
}

/// A chain that only dents the guard of an enemy that cannot be stunned, with death to follow.
fn peril(driver: &mut Driver) {
    stage(driver, ActId::new(0), (Tier::Boss, 1), 0, |content, run| {
        for enemy in &mut run.fight.enemies {
            enemy.defense = 60;
            enemy.statuses.set_by_key(content, "wary", 1);
        }
        (run.state.hero.hp, run.state.board.0[0], run.state.board.0[7]) =
            (3, Block::bomb(1, 100), Block::bomb(2, 25));
        run.build.relics = vec![content.rules.boss_relic; 4];
        run.rearm(content);
    });
    draw_chain(driver);
}

/// A chain tapped out block by block, waiting for the last tap.
fn tapped_left_handed(driver: &mut Driver) {
    driver.with(|cx| cx.set_settings(Settings { left_hand: true, ..cx.settings() }));
    let act = ActId::new(driver.content().open_acts() / 2);
    stage(driver, act, (Tier::Normal, 2), 3, |_, run| run.fight.enemies[0].hp = 9);
    for (col, row) in CHAIN {
        driver.try_tap(&format!("cell-{col}-{row}"));
    }
}

/// The last encounter, active and relics, which are a pack's if it has any, a turn into the fight.
fn newest(driver: &mut Driver) {
    let content = driver.content();
    let card = content.cards.matching(|_, card| card.role == CardRole::Active).pop();
    let jump = Jump {
        cards: Vec::from_iter(card.map(|card| (card, 1))),
        relics: content.relics.ids().rev().take(2).collect(),
        quarters: 8,
        ..Jump::new(
            7,
            Destination::Encounter(EncounterId::new(content.encounters.len().max(1) - 1)),
        )
    };
    driver.with(|cx| Lesson::all().for_each(|lesson| cx.learn(lesson.key())));
    driver.jump(jump);
    let lay = |driver: &mut Driver| {
        driver.edit(|_, game| {
            if let (Some(run), Some(card)) = (game.trial.as_mut(), card) {
                chain().into_iter().for_each(|cell| run.state.board[cell] = Block::plain(card));
            }
        });
    };
    lay(driver);
    driver.with(|cx| [Move::Chain(chain()), Move::EndTurn].map(|made| cx.play(made).is_ok()));
    lay(driver);
    driver.run(1.0);
    draw_chain(driver);
}

fn first_fight(driver: &mut Driver) {
    let content = driver.content();
    let first = content.rules.first_fights.first().copied();
    driver.jump(Jump::new(7, Destination::Encounter(first.unwrap_or(EncounterId::new(0)))));
    driver.run(0.8);
}

fn explained(driver: &mut Driver) {
    stage(driver, ActId::new(0), (Tier::Normal, 3), 3, |content, run| {
        run.fight
            .enemies
            .iter_mut()
            .for_each(|enemy| enemy.statuses.set_by_key(content, "burn", 2));
    });
    driver.try_tap("enemy-0");
}
