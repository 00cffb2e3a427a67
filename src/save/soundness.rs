//! What the rules take for granted, checked so that a damaged save cannot panic or strand them.

use crate::content::{CardRole, Content, IMP_NUMBERS, MAX_LEVEL};
use crate::rules::*;
use crate::save::record::Fault;

/// Four in the encounter and four summoned.
const MOST_ENEMIES: usize = 8;

fn require(holds: bool, what: &str) -> Result<(), Fault> {
    if holds {
        Ok(())
    } else {
        Err(Fault::damaged(format!("{what} is not one that play could reach")))
    }
}

pub fn check_profile(profile: &Profile) -> Result<(), Fault> {
    let counts =
        [profile.souls, profile.ascension, profile.furthest_act.index, profile.runs, profile.wins];
    let past = profile
        .history
        .iter()
        .flat_map(|run| [run.stage.index, run.act.index, run.floor, run.souls]);
    require(past.chain(counts).all(|count| count >= 0), "the profile")
}

/// Makes a run that was just loaded ready to play, if it is one that the rules could have made.
pub fn revive(content: &Content, mut run: Run) -> Result<Run, Fault> {
    check_run(content, &mut run)?;
    run.rearm(content);
    Ok(run)
}

fn check_run(content: &Content, run: &mut Run) -> Result<(), Fault> {
    if let Phase::Aftermath(after) = &mut run.phase {
        // The event may have been rewritten since; its actions are done, and only its text is still needed.
        let choices = &content.events[after.map_event].choices;
        after.choice = usize::from(after.choice).min(choices.len() - 1) as u8;
        let outcomes = &choices[usize::from(after.choice)].outcomes;
        after.outcome = usize::from(after.outcome).min(outcomes.len() - 1) as u8;
    }
    require(hero_is_sound(&run.state.hero), "the hero")?;
    require(build_is_sound(content, &run.build), "the build")?;
    let mut blocks = run
        .state
        .board
        .0
        .iter()
        .filter_map(|block| block.card())
        .chain(run.state.bag.iter().copied());
    require(blocks.all(|card| content.cards[card].is_block()), "the board")?;
    require(
        run.state
            .board
            .0
            .iter()
            .filter_map(|block| block.imp())
            .all(|imp| imp_is_sound(imp, &run.fight)),
        "an imp",
    )?;
    require(map_is_sound(&run.map), "the map")?;
    require(fight_is_sound(content, &run.fight), "the fight")?;
    require(phase_is_sound(content, run), "the phase")
}

fn hero_is_sound(hero: &Hero) -> bool {
    (QUARTER..=MAX_HEARTS * HEART).contains(&hero.max_hp)
        && (1..=hero.max_hp).contains(&hero.hp)
        && (1..=TOP_HERO_LEVEL).contains(&hero.level)
        && hero.gold.min(hero.xp).min(hero.oil) >= 0
}

fn build_is_sound(content: &Content, build: &Build) -> bool {
    let is_passive = |slot: &CardSlot| content.cards[slot.card].role == CardRole::Passive;
    (1..=SLOTS).contains(&build.actives.len())
        && build.passives.len() <= SLOTS
        && build.slots().all(|slot| (1..=MAX_LEVEL).contains(&slot.level))
        && build
            .slots()
            .all(|slot| build.slot(slot.card).is_some_and(|first| std::ptr::eq(first, slot)))
        && build
            .actives
            .iter()
            .all(|slot| !is_passive(slot) && (1..=MAX_COPIES).contains(&slot.copies))
        && build
            .passives
            .iter()
            .all(|slot| is_passive(slot) && slot.copies == 0 && slot.seal.is_none())
}

fn imp_is_sound(imp: Imp, fight: &Fight) -> bool {
    IMP_NUMBERS.contains(&imp.number)
        && fight.enemies.get(usize::from(imp.master)).is_some_and(Enemy::is_alive)
}

fn map_is_sound(map: &Map) -> bool {
    let floor_of =
        |id: &NodeId| map.nodes.get(usize::from(id.0)).map(|node| usize::from(node.floor));
    let leads_on = |node: &Node| {
        node.lane < LANES
            && node.next.is_empty() == (node.kind == NodeKind::Boss)
            && node.next.iter().all(|next| floor_of(next) == Some(usize::from(node.floor) + 1))
    };
    map.nodes.len() <= u8::MAX.into()
        && map.nodes.iter().any(|node| node.floor == 0)
        && map.nodes.iter().all(leads_on)
        && map.trail.iter().enumerate().all(|(floor, id)| floor_of(id) == Some(floor))
}

fn fight_is_sound(content: &Content, fight: &Fight) -> bool {
    let are_sound = |statuses: &Statuses| {
        statuses.iter().all(|held| held.amount >= 0 || content.statuses[held.id].signed)
    };
    let player = &fight.player;
    let enemy_is_sound = |(index, enemy): (usize, &Enemy)| {
        enemy.max_hp > 0
            && enemy.omens.snuffed() >= 0
            && (0..=enemy.max_hp).contains(&enemy.hp)
            && enemy.defense >= 0
            && are_sound(&enemy.statuses)
            && (!enemy.is_alive() || fight.at(enemy.place) == Some(index))
    };
    let amounts = [player.energy, player.turn_energy, player.defense, fight.purse, fight.turn];
    fight.outcome == Outcome::Ongoing
        && are_sound(&player.statuses)
        && fight.enemies.len() <= MOST_ENEMIES
        && fight.enemies.iter().enumerate().all(enemy_is_sound)
        && fight.par.is_none_or(|par| (1..=HIGHEST_PAR).contains(&par))
        && amounts.into_iter().all(|amount| amount >= 0)
}

fn phase_is_sound(content: &Content, run: &Run) -> bool {
    let can_take =
        |item: &Item| !matches!(*item, Item::Card(card) if !run.build.can_take(content, card));
    let offers_are_sound = match &run.phase {
        Phase::Pick(Pick { offers, .. }) | Phase::BossReward(offers) | Phase::Seal(offers) => {
            (1..=OFFERS).contains(&offers.len()) && offers.iter().all(can_take)
        }
        Phase::Boon(boons) => (1..=OFFERS).contains(&boons.len()),
        Phase::Shop(shop_items) => shop_items.iter().all(|shop_item| shop_item.price >= 0),
        Phase::Over(_) => false,
        _ => true,
    };
    let fighting = run.phase == Phase::Combat;
    let leaving =
        run.phase == Phase::Crossroads || run.state.pending.contains(&PendingReward::Crossroads);
    let stranded =
        run.map.exits().is_empty() && (run.phase == Phase::Map || !(fighting || leaving));
    offers_are_sound
        && !stranded
        && fighting == run.fight.front().is_some()
        && fighting == run.fight.is_on()
}
