//! All shipped content lays out unclipped on the smallest screens, at the largest text.

use crate::app::{Driver, faults};
use crate::content::{ActId, CardId, CardRole, Content, MAX_LEVEL, Named, Tier};
use crate::host::{DEVICES, Insets, Screen};
use crate::rules::{Aftermath, Build, Destination, Item, Jump, Ledger, Measure, Phase, Pick, Run};
use crate::save::Settings;
use crate::shots::run::edit;
use std::collections::BTreeSet;

/// Looks at a run in each of these states, on both small screens and in both languages.
fn assert_fit<T>(cases: &[T], stage: impl Fn(&Content, &mut Run, &T)) {
    assert!(!cases.is_empty());
    let mut report = BTreeSet::new();
    for screen in [DEVICES[0].screen, Screen::new(640.0, 360.0, Insets::NONE)] {
        for lang in Content::built_in().languages.langs() {
            let mut driver = Driver::new(Content::built_in().clone(), screen, lang);
            let text_size = *Settings::TEXT_SIZE.end();
            let settings = Settings { text_size, animation_speed: 300, ..Settings::default() };
            driver.with(|cx| cx.set_settings(settings));
            driver.jump(Jump::new(1, Destination::Map));
            for case in cases {
                edit(&mut driver, |content, run| stage(content, run, case));
                driver.run(0.1);
                assert!(!driver.app.list().texts.is_empty());
                let found = faults(driver.app.list());
                report.extend(found.iter().map(|fault| format!("{} wide: {fault}", screen.width)));
            }
        }
    }
    assert!(report.is_empty(), "\n{}", Vec::from_iter(report).join("\n"));
}

#[test]
fn every_card_fits_at_every_level() {
    let cards: Vec<CardId> = Content::built_in().cards.ids().collect();
    let holdings = || (0..=MAX_LEVEL).flat_map(|level| [(level, false), (level, true)]);
    let cases = cards.chunks(3).flat_map(|three| holdings().map(move |held| (three, held)));
    assert_fit(&Vec::from_iter(cases), |content, run, &(cards, (level, paired))| {
        run.build = Build::from_deck(&content.rules.supply[..1]);
        for &card in cards {
            let role = content.cards[card].role;
            if level > 0 && matches!(role, CardRole::Active | CardRole::Passive) {
                run.build.grant(content, card, level);
            }
            if let Some(other) = other_half(content, card).filter(|_| paired) {
                run.build.grant(content, other, MAX_LEVEL - 1);
            }
        }
        let offers = cards.iter().copied().map(Item::Card).collect();
        run.phase = Phase::Pick(Pick { level: Some(12), offers });
    });
}

fn other_half(content: &Content, card: CardId) -> Option<CardId> {
    let partner = |card: CardId| content.cards[card].awakens.first().map(|awakens| awakens.partner);
    partner(card).or_else(|| content.cards.ids().find(|&active| partner(active) == Some(card)))
}

#[test]
fn every_relic_and_boon_fits() {
    let content = Content::built_in();
    let relics: Vec<Item> = content.relics.ids().map(Item::Relic).collect();
    let boons: Vec<_> = content.boons.ids().collect();
    let phases = relics.chunks(3).map(|three| Phase::BossReward(three.to_vec()));
    let phases = phases.chain(boons.chunks(3).map(|three| Phase::Boon(three.to_vec())));
    assert_fit(&Vec::from_iter(phases), |_, run, phase| run.phase = phase.clone());
}

#[test]
fn every_event_and_every_outcome_fits() {
    let mut phases = Vec::new();
    for (map_event, event) in Content::built_in().events.iter() {
        phases.push(Phase::MapEvent(map_event));
        for (option, choice) in event.choices.iter().zip(0..) {
            let ledger = Ledger(Measure::ALL.iter().map(|&measure| (measure, -125)).collect());
            let ending = |outcome| Aftermath {
                map_event,
                choice,
                outcome,
                gifts: vec![Item::Gold(40)],
                ledger: ledger.clone(),
            };
            phases.extend((0..option.outcomes.len() as u8).map(ending).map(Phase::Aftermath));
        }
    }
    assert_fit(&phases, |_, run, phase| run.phase = phase.clone());
}

#[test]
fn every_map_fits_with_each_boss() {
    let content = Content::built_in();
    let bosses = content.encounters.iter().filter(|(_, encounter)| encounter.tier == Tier::Boss);
    let bosses: Vec<(_, ActId)> = bosses.filter_map(|(id, boss)| Some((id, boss.act?))).collect();
    assert_fit(&bosses, |content, run, &(boss, act)| {
        let mut jump = Jump::new(run.setup.seed + 1, Destination::Map);
        jump.setup.stage = act;
        *run = Run::jump(content, &jump);
        run.map.boss = boss;
    });
}
