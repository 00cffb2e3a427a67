//! The stage as a whole: what covers what, the count, the log and the music.

use super::super::columns::face;
use super::reading::Reading;
use super::{arena, arena_with, seconds_to_settle};
use crate::app::Driver;
use crate::content::{Content, Tier};
use crate::host::{DEVICES, Key};
use crate::rules::Enemy;
use crate::shots::combat::{draw_chain, engine, worst};
use crate::ui::audio::Music;
use crate::ui::{Picture, Rect, Shape};
use std::collections::BTreeSet;

/// An icon's canvas has a clear rim, and so has a line of text.
fn overlap(a: Rect, b: Rect) -> bool {
    let (across, down) =
        (a.right().min(b.right()) - a.x.max(b.x), a.bottom().min(b.bottom()) - a.y.max(b.y));
    across > 3.0 && down > 3.0
}

fn is_icon(picture: Picture) -> bool {
    let name = format!("{picture:?}");
    ["(Ui", "(Icons", "(BoardSigil"].iter().any(|group| name.contains(group))
}

/// The texts and icons above the board that lie on one another, or on an enemy's face.
fn collisions(driver: &Driver) -> Vec<String> {
    let (list, places) = (driver.app.list(), Reading::of(driver).places);
    let columns = places.present().into_iter().map(|index| places.column(index));
    let homes = Vec::from_iter(
        columns
            .flat_map(|it| [it.intent, it.sigil, it.badge, it.bar, it.statuses])
            .chain([places.hero_statuses()]),
    );
    let icons =
        list.items.iter().filter(|item| item.is_visible()).filter_map(|item| match item.shape {
            Shape::Sprite { picture, .. } if is_icon(picture) && item.rect.w <= 32.0 => {
                Some((format!("{picture:?}"), item.rect))
            }
            _ => None,
        });
    let texts = list.texts.iter().map(|shown| (shown.text.clone(), shown.rect));
    let is_on_stage =
        |(_, rect): &(String, Rect)| homes.iter().any(|home| home.contains(rect.center()));
    let mut things = Vec::from_iter(icons.chain(texts).filter(is_on_stage));
    let marks = things.len();
    assert!(marks > 20, "only {marks} marks were found");
    things.extend(
        places.present().into_iter().map(|index| ("a face".into(), face(&places.enemies[index]))),
    );
    let pairs = (0..marks).flat_map(|a| (a + 1..things.len()).map(move |b| (a, b)));
    let pairs = pairs.map(|(a, b)| (&things[a], &things[b]));
    Vec::from_iter(
        pairs.filter(|(a, b)| overlap(a.1, b.1)).map(|(a, b)| format!("{} on {}", a.0, b.0)),
    )
}

#[test]
fn nothing_covers_a_face_or_a_number_in_the_worst_fight_of_each_boss() {
    let (content, mut report) = (Content::built_in(), BTreeSet::new());
    let leaders = content.enemies.matching(|_, enemy| enemy.tier == Tier::Boss);
    for (device, lang) in
        DEVICES.iter().flat_map(|it| content.languages.langs().map(move |lang| (it, lang)))
    {
        for leader in leaders.iter().map(Some).chain([None]) {
            let mut driver = Driver::new(content.clone(), device.screen, lang);
            worst(&mut driver, Tier::Normal, |content, run| {
                if let (Some(&kind), first) = (leader, &mut run.fight.enemies[0]) {
                    let statuses = first.statuses;
                    *first = Enemy {
                        statuses,
                        ..Enemy::new(content, kind, first.place, content.enemies[kind].max_hp)
                    };
                }
            });
            driver.run(3.0);
            let mut found = collisions(&driver);
            draw_chain(&mut driver);
            found.extend(collisions(&driver));
            report.extend(
                found.iter().map(|fault| format!("{} in {}: {fault}", device.name, lang.tag())),
            );
        }
    }
    assert!(report.is_empty(), "\n{}", Vec::from_iter(report).join("\n"));
}

#[test]
fn an_ordinary_count_is_short_a_huge_one_takes_a_few_seconds_and_neither_holds_up_a_drag() {
    let mut driver = arena();
    driver.chain("a1 b1 c1 d1");
    assert!((0.2..1.5).contains(&seconds_to_settle(&mut driver)));
    let mut driver = Driver::on("phone-small");
    engine(&mut driver);
    assert!((1.0..4.0).contains(&seconds_to_settle(&mut driver)));

    let mut driver = arena();
    driver.chain("a8 b8 c8");
    driver.chain("f8 g8 h8");
    assert_eq!(driver.fight_run().fight.player.chains, 2);
}

#[test]
fn the_log_gives_the_last_chains_sum_and_each_turn() {
    let mut driver = arena();
    driver.chain("a1 b1 c1 d1 e1 f1 g1 h1");
    let dealt = 500 - driver.fight_run().fight.enemies[0].hp;
    driver.settle();
    driver.key(Key::Letter('l'));
    driver.run(0.4);
    for wanted in ["Sword", "Chain bonus", &dealt.to_string(), "Turn 1", "Goblin"] {
        assert!(driver.panels() == 1 && driver.shows(wanted), "{wanted}");
    }
}

#[test]
fn night_and_a_bosss_second_phase_change_the_music() {
    let orc = Content::built_in().enemies.find("orc").unwrap();
    let music = |turn, tier, raging| {
        let driver = arena_with(|run| {
            (run.fight.turn, run.fight.par, run.fight.tier) = (turn, Some(5), tier);
            (run.fight.enemies[0].kind, run.fight.enemies[0].raging) = (orc, raging);
        });
        driver.app.music()
    };
    assert_eq!(music(1, Tier::Normal, false), Music::Act(0));
    assert_eq!(music(6, Tier::Normal, false), Music::Night);
    assert_eq!(music(1, Tier::Boss, false), Music::Boss);
    assert_eq!(music(6, Tier::Boss, true), Music::Rage);
}
