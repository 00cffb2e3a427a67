//! In seeded fights against every enemy, what is drawn is what then happens.

use super::super::examples;
use super::reading::{Marks, Reading, promise, promised_change};
use super::*;
use crate::content::{Content, EnemyId, Id, Stat, Verb};
use crate::rules::tests::wander::{any_ring, any_run, random_move, sweep};
use crate::rules::{
    self, BoardEvent, CombatEvent, CombatStep, Event, EventLog, Harm, Move, Outcome, Rng,
};
use crate::scenes::common::signs;
use crate::ui::Art;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

const MOVES_A_FIGHT: usize = 14;

/// A move's steps, up to the end of the fight if it ends.
fn play(content: &Content, run: &mut Run, made: &Move) -> Vec<CombatStep> {
    let mut log = EventLog::on();
    run.play(content, made, &mut log).unwrap();
    let events = log.into_events();
    events
        .iter()
        .filter(|event| !matches!(event, Event::Summed(_)))
        .map_while(Event::step)
        .cloned()
        .collect()
}

/// How many figures of each sort were compared, and how many of those were single numbers.
#[derive(Default)]
struct Tally {
    figures: BTreeMap<&'static str, (usize, usize)>,
    enemies: BTreeSet<EnemyId>,
}

struct Comparison<'a> {
    content: &'a Content,
    before: &'a Run,
    shown: Reading,
    place: String,
    tally: &'a mut Tally,
}

impl Comparison<'_> {
    fn figure(&mut self, what: &'static str, promised: RangeInclusive<i32>, real: i32) {
        assert!(promised.contains(&real), "{what} is {real}, not {promised:?}: {}", self.place);
        let (all, exact) = self.tally.figures.entry(what).or_default();
        *all += usize::from(promised != (0..=0));
        *exact += usize::from(promised == (real..=real) && real != 0);
    }

    /// A skull at full strength is a promise, and no skull is one too.
    fn skull(&mut self, what: &'static str, marks: &Marks, dies: bool) {
        let promised = match marks.opacity(Art::UiSkull) {
            None => 0..=0,
            Some(1.0) => 1..=1,
            Some(_) => 0..=1,
        };
        self.figure(what, promised, dies.into());
    }

    /// A status whose number gave way in a crowd promises nothing.
    fn status(&mut self, what: &'static str, marks: &Marks, art: Art, real: i32) {
        match marks.label(art) {
            Some("") => {}
            Some(label) => self.figure(what, promise(label), real),
            None => assert!(real == 0 || !marks.0.is_empty(), "no {what} shows: {}", self.place),
        }
    }

    fn chain(&mut self, steps: &[CombatStep], after: &Run) {
        let CombatStep { hero, fight, .. } = steps.last().unwrap();
        for index in self.before.fight.living() {
            let (old, new) = (self.before.fight.enemies[index], fight.enemies[index]);
            let loss = promised_change(self.shown.hp_loss(index).as_deref());
            self.figure("enemy HP", loss, new.hp - old.hp);
            self.skull("enemy skull", &self.shown.badge(index), !new.is_alive());
            let statuses = self.shown.statuses(index);
            self.status("enemy defense", &statuses, Art::UiIntentDefend, new.defense);
            if new.is_alive() && fight.is_on() {
                self.enemy_on_board(index, after);
            }
            let counters = blows(steps, index);
            if let ([blow], true) = (&counters[..], statuses.has(Art::UiStatusCounter)) {
                self.status("counter", &statuses, Art::UiStatusCounter, blow + self.armor());
            }
        }
        if let Some(hp) = self.shown.hp() {
            self.figure("HP", promise(&hp), hero.hp);
        }
        let strip = self.shown.strip();
        let &[defense, _cap, gold, bonus, .., energy] = &Vec::from_iter(strip.texts())[..] else {
            panic!("{strip:?}: {}", self.place);
        };
        self.figure("defense", promise(defense), fight.player.defense);
        self.figure("gold", promise(gold), hero.gold);
        self.figure("energy", promise(energy), fight.player.energy);
        let real = match steps[0].what {
            CombatEvent::Lit { bonus, .. } => bonus,
            CombatEvent::Board(BoardEvent::PowerUsed { .. } | BoardEvent::TalismanUsed { .. }) => {
                100
            }
            ref other => panic!("{other:?}"),
        };
        let percent =
            (bonus.trim_start_matches('×').parse::<f32>().unwrap() * 100.0).round() as i32;
        self.figure("bonus", percent..=percent, real);
        let killed = count(steps, |what| matches!(what, BoardEvent::ImpKilled { .. }));
        let doomed = self.shown.doomed_imps() as i32;
        self.figure("imps killed", doomed..=doomed, killed);
        let lantern = self.before.query(self.content).lantern();
        if let Some(lantern) = lantern.filter(|lantern| !lantern.is_full()) {
            let promised =
                promised_change(self.shown.oil().as_deref().filter(|_| hero.oil >= lantern.oil));
            self.figure("oil", promised, (hero.oil - lantern.oil).max(0));
        }
        if fight.is_on() {
            let statuses = self.shown.hero_statuses();
            self.status(
                "boost",
                &statuses,
                Art::UiStatusBoost,
                fight.player.statuses.amount_by_key(self.content, "boost"),
            );
            self.status("evade", &statuses, Art::UiStatusEvade, after.query(self.content).evade());
        }
    }

    /// Its omens, and what it has from its imps.
    fn enemy_on_board(&mut self, index: usize, after: &Run) {
        let (omens, query) = (after.fight.enemies[index].omens, after.query(self.content));
        if !self.before.fight.enemies[index].omens.left.is_empty() {
            let label =
                self.shown.sigil(index).unwrap_or_else(|| panic!("no sigil: {}", self.place));
            if !label.is_empty() {
                self.figure("omens left", promise(&label), omens.left.len() as i32);
            }
        }
        let (statuses, armor) = (self.shown.statuses(index), self.content.statuses.find("armor"));
        let armor = query.shown_status(rules::Fighter::Enemy(index), armor.unwrap());
        self.status("enemy armor", &statuses, Art::UiStatusArmor, armor);
        if let Some(lent) = statuses.label(Art::UiImp).filter(|label| !label.is_empty()) {
            self.figure("strength from imps", promise(lent), query.imp_strength(index));
        }
    }

    fn armor(&self) -> i32 {
        self.before.query(self.content).stat(Stat::Armor)
    }

    fn enemy_turn(&mut self, steps: &[CombatStep], hp_before: i32) {
        let hp = steps.last().unwrap().hero.hp;
        let strikes = steps.iter().filter_map(|step| match step.what {
            CombatEvent::Board(BoardEvent::ImpEscaped { imp, .. }) => Some(imp),
            _ => None,
        });
        let warned = self.shown.warnings() as i32;
        // An imp that might strike is warned of, even if the hero does not live to see it.
        let is_sure = hp > 0 && !self.shown.forecast().is_some_and(|text| text.contains('~'));
        let least = if is_sure { warned } else { 0 };
        self.figure("imps striking", least..=warned, strikes.count() as i32);
        self.figure("forecast", promised_change(self.shown.forecast().as_deref()), hp - hp_before);
        for index in self.before.fight.living() {
            let (intent, acts) = (self.shown.intent(index), CombatEvent::Acts { enemy: index });
            if steps
                .iter()
                .any(|step| matches!(step.what, CombatEvent::Reels { enemy, .. } if enemy == index))
            {
                let shown = intent.has(Art::UiIntentStunned) || intent.has(Art::UiStagger);
                self.figure("stun", 1..=1, shown.into());
            }
            let loses_move = CombatEvent::Board(BoardEvent::LosesMove { enemy: index });
            if steps.iter().any(|step| step.what == loses_move) {
                self.figure("stagger", 1..=1, intent.has(Art::UiStagger).into());
            }
            let Some(start) = steps.iter().position(|step| step.what == acts) else { continue };
            let is_next = |step: &CombatStep| {
                matches!(step.what, CombatEvent::Intends { .. } | CombatEvent::Acts { .. })
            };
            let length = steps[start + 1..].iter().take_while(|step| !is_next(step)).count();
            self.enemy_move(index, &intent, &steps[start..=start + length]);
        }
    }

    fn enemy_move(&mut self, index: usize, intent: &Marks, steps: &[CombatStep]) {
        let enemy = steps[0].fight.enemies[index];
        self.tally.enemies.insert(enemy.kind);
        let next = enemy.next_move(self.content);
        assert!(intent.0.iter().all(|mark| mark.opacity == 1.0), "faint: {}", self.place);
        for action in &next.actions {
            let part = rules::IntentPart::as_written(self.content, action);
            let sign = signs::action(self.content, part, rules::Span::exactly(1), next.heavy);
            // Only a part that the omens have brought to nothing may be left out.
            let Some(label) = intent.label(sign.art) else {
                let query = rules::CombatQuery {
                    fight: &steps[0].fight,
                    ..self.before.query(self.content)
                };
                let amounts = query.intent(index).filter(|part| part.verb == action.verb);
                assert!(amounts.map(|part| part.amount).eq([0]), "no {action:?}: {}", self.place);
                continue;
            };
            // In a narrow column only a blow is sure to keep its number.
            if label.is_empty() && action.verb != Verb::Damage {
                continue;
            }
            let (amount, times) = label.split_once('×').unwrap_or((label, "1"));
            assert_eq!(times, action.times.max(1).to_string());
            if action.verb == Verb::Damage {
                // A move may have several attacks, each with a figure of its own.
                let amounts = intent.beside(sign.art).filter_map(|it| it.split('×').next());
                let promises = Vec::from_iter(amounts.map(promise));
                for blow in blows(steps, index) {
                    let blow = blow + self.armor();
                    let kept = promises.iter().find(|promised| promised.contains(&blow));
                    self.figure("attack", kept.unwrap_or(&promises[0]).clone(), blow);
                }
            }
            // The first such event is the action's own; later ones may be set off by it.
            let done = steps.iter().find_map(|step| match step.what {
                CombatEvent::EnemyDefense { amount, .. } if action.verb == Verb::Defend => {
                    Some(amount)
                }
                CombatEvent::Status { holder, status, amount }
                    if action.verb == Verb::Status(status)
                        && (holder == rules::Fighter::Player) == part.at_player =>
                {
                    Some(amount.abs())
                }
                _ => None,
            });
            if let Some(done) = done {
                self.figure("other action", promise(amount), done);
            }
        }
    }
}

fn count(steps: &[CombatStep], is_it: impl Fn(&BoardEvent) -> bool) -> i32 {
    steps
        .iter()
        .filter(|step| matches!(&step.what, CombatEvent::Board(what) if is_it(what)))
        .count() as i32
}

/// Random chains seldom snuff every omen or reach an imp, so these are sought out.
fn pointed_chain(content: &Content, run: &Run) -> Option<Move> {
    let links = &run.query(content).links();
    let omens = run.fight.living().map(|index| run.fight.enemies[index].omens.left);
    let staggers =
        |left: rules::Cells| examples::through_all(links, left).filter(|_| !left.is_empty());
    let kill = examples::through_any(links, run.state.board.imps());
    kill.into_iter().chain(omens.filter_map(staggers)).next().map(Move::Chain)
}

/// The damage that reached the player from each of an enemy's attacks, less those that armor
/// stopped whole or the last HP cut short.
fn blows(steps: &[CombatStep], enemy: usize) -> Vec<i32> {
    let blows = steps.iter().filter_map(|step| match step.what {
        CombatEvent::Hurt { by, absorbed, lost }
            if by == Harm::Attack(enemy) && step.hero.hp > 0 =>
        {
            Some(absorbed + lost)
        }
        _ => None,
    });
    blows.filter(|&blow| blow > 0).collect()
}

/// Shows the run with the move's chain drawn, makes the move and ends the turn, and compares.
fn compare(driver: &mut Driver, before: &Run, made: &Move, tally: &mut Tally) {
    let content = Content::built_in();
    driver.edit(|_, game| game.trial = Some(before.clone()));
    if before.fight.turn == 1 {
        driver.settle();
        driver.run(0.5);
    }
    let path = if let Move::Chain(path) | Move::Power(path) | Move::Talisman(_, path) = made {
        &path[..]
    } else {
        &[]
    };
    let is_power = matches!(made, Move::Power(_) | Move::Talisman(..));
    if let Move::Talisman(pocket, _) = made {
        let pouch = before.state.hero.pouch;
        pouch.iter().filter(|held| held.0 <= *pocket).for_each(|_| driver.tap("pouch"));
    } else if is_power {
        driver.tap("power");
    }
    let points = driver.cells(path);
    // A drag would link the blocks that a leap passes over.
    if !is_power && path.windows(2).all(|link| link[0].neighbours().has(link[1])) {
        driver.hold(&points);
    } else {
        driver.tap_cells(&Vec::from_iter(path.iter().map(Cell::to_string)).join(" "));
    }
    driver.run(0.1);
    let place = format!("seed {}, turn {}, {made:?}", before.setup.seed, before.fight.turn);
    let mut comparison = Comparison { content, before, shown: Reading::of(driver), place, tally };
    driver.touch(PointerPhase::Cancel, Vec2::ZERO);

    let (mut run, mut outcome) = (before.clone(), Outcome::Ongoing);
    if *made != Move::EndTurn {
        let steps = play(content, &mut run, made);
        comparison.chain(&steps, &run);
        outcome = steps.last().unwrap().fight.outcome;
    }
    if outcome == Outcome::Ongoing {
        let hp = run.state.hero.hp;
        let steps = play(content, &mut run, &Move::EndTurn);
        comparison.enemy_turn(&steps, hp);
        outcome = steps.last().unwrap().fight.outcome;
    } else {
        // A win that hangs on chance still warns of the other outcome.
        let forecast = comparison.shown.forecast();
        assert!(forecast.is_none_or(|text| text.starts_with("0~")), "{}", comparison.place);
    }
    comparison.skull("own skull", &comparison.shown.health(), outcome == Outcome::Lost);
}

/// Fills the lantern, and aims it at random.
fn any_power(content: &Content, run: &mut Run, rng: &mut Rng) -> Option<Move> {
    let lantern = run.query(content).lantern()?;
    run.state.hero.oil = lantern.capacity;
    let aims = content.powers[lantern.power].action.aims();
    let aim = Vec::from_iter(rules::Cells::ALL.sample(aims as i32, rng).iter());
    run.query(content).power_area(&aim).is_ok().then_some(Move::Power(aim))
}

#[test]
fn the_figures_drawn_are_what_then_happens() {
    let (content, mut tally) = (Content::built_in(), Tally::default());
    let mut drivers = ["phone-small", "phone-notch", "desktop"].map(|device| {
        let mut driver = Driver::on(device);
        driver.with(|cx| Lesson::all().for_each(|lesson| cx.learn(lesson.key())));
        driver.adjust(|settings| (settings.auto_end_turn, settings.animation_speed) = (false, 300));
        driver.jump(Jump::new(1, Destination::Node(rules::NodeKind::Fight)));
        driver
    });
    let (mut powers, mut rings) = (0, 0);
    // Even seeds go through the encounters in turn, each with a random build.
    for seed in sweep(2 * content.encounters.len() as u64) {
        // Some start at another node instead; a later round's seed then has the same encounter.
        let count = content.encounters.len() as u64;
        let is_due = |run: &Run| {
            seed >= count || run.fight.encounter.is_some_and(|id| id.index() as u64 == seed)
        };
        let mut runs = (0..20).map(|round| any_run(content, 2 * (seed + 2 * round * count)));
        let (mut run, rng) = (runs.find(is_due).unwrap(), &mut Rng(seed));
        if seed >= count {
            // The second round starts near enough to death for skulls and rescues.
            run.state.hero.hp = run.state.hero.hp.min(1 + rng.below(150) as i32);
        }
        for nth in 0..MOVES_A_FIGHT {
            if run.phase != rules::Phase::Combat {
                break;
            }
            let made = match rng.below(6) {
                // A strong build would leave the weakest enemies no move to compare.
                _ if nth == 0 && seed < count => Some(Move::EndTurn),
                0 | 1 => Some(Move::EndTurn),
                2 => any_power(content, &mut run, rng).inspect(|_| powers += 1),
                3 => any_ring(content, &run).inspect(|_| rings += 1),
                4 => pointed_chain(content, &run),
                _ => None,
            };
            let made = made.unwrap_or_else(|| random_move(content, &run, rng));
            compare(&mut drivers[seed as usize % drivers.len()], &run, &made, &mut tally);
            play(content, &mut run, &made);
        }
    }
    assert!(powers >= 5 && rings >= 5, "{powers} powers and {rings} rings");
    let unmet = content.enemies.ids().filter(|kind| !tally.enemies.contains(kind));
    assert_eq!(Vec::from_iter(unmet.map(|kind| content.enemies.key(kind))), [""; 0]);
    assert_eq!(tally.figures.len(), 23, "{:?}", tally.figures);
    // A range is easily kept, so a good share of the figures must be single numbers.
    for (what, &(all, exact)) in &tally.figures {
        assert!(exact >= 5 && exact * 5 > all, "{what}: {exact} exact of {all}");
    }
}
