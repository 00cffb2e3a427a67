//! `wickbound fight`: plays a set position through the rules.

use super::{Failure, Global, Outcome, json, print};
use crate::content::json::Value;
use crate::content::{self, Content, Named};
use crate::rules::{BoardEvent, CombatEvent, CombatStep, Event, EventLog, Fighter, Harm, SetFight};
use nanoserde::SerJson;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The position, as JSON
    file: PathBuf,
    /// Print the final state as JSON instead of a log
    #[arg(long)]
    json: bool,
}

/// The final state, which a file's `expect` is compared with.
#[derive(SerJson)]
struct FightRecord {
    outcome: String,
    player: PlayerRecord,
    enemies: Vec<EnemyRecord>,
    hits: Vec<HitRecord>,
    /// Only for a file that asks for `mechanics`.
    board: Option<BoardRecord>,
}

/// Cells are written as a file writes them, such as `a1 b2`.
#[derive(SerJson)]
struct BoardRecord {
    oil: i32,
    imps: String,
    /// Each enemy's.
    omens: Vec<String>,
}

#[derive(SerJson)]
struct PlayerRecord {
    hp: i32,
    defense: i32,
    energy: i32,
    gold: i32,
}

#[derive(SerJson)]
struct EnemyRecord {
    hp: i32,
    defense: i32,
    strength: i32,
}

#[derive(SerJson)]
struct HitRecord {
    target: usize,
    amount: i32,
}

pub fn run(args: Args, global: &Global) -> Outcome {
    let name = args.file.display().to_string();
    let packs = global.packs()?;
    let bytes =
        content::read_file(&args.file).map_err(|cause| Failure::in_file(&args.file, cause))?;
    let (content, position, expect) = content::read_position(&name, &bytes, &packs)?;

    let mut log = EventLog::on();
    let mut arena = SetFight::new(&content, &position, &mut log);
    let played = position.steps.iter().enumerate().try_for_each(|(index, step)| {
        let refused =
            |cause: String| Failure::in_file(&args.file, format!("steps[{index}]: {cause}"));
        if !arena.fight.is_on() {
            return Err(refused(format!("the fight is already {}", arena.fight.outcome.name())));
        }
        arena.step(step, &mut log).map_err(|refusal| refused(refusal.to_string()))
    });

    let events = log.into_events();
    let steps = || events.iter().filter_map(Event::step);
    let lines = steps().filter_map(|step| narrate(&content, step));
    if played.is_err() && !args.json {
        // What led up to a failing step is what explains it.
        print(Vec::from_iter(lines.clone()).join("\n"))?;
    }
    played?;
    let result = result(&content, &arena, steps());
    if args.json {
        print(result.serialize_json())?;
    } else {
        print(lines.chain([json::indented(&result)]).collect::<Vec<_>>().join("\n"))?;
    }
    let mut differences = Vec::new();
    compare("expect", &expect, Some(&json::tree(&result)), &mut differences);
    if differences.is_empty() {
        Ok(())
    } else {
        Err(Failure::Mismatch(format!("{name}: {}", differences.join("\n  "))))
    }
}

fn result<'b>(
    content: &Content,
    arena: &SetFight,
    steps: impl Iterator<Item = &'b CombatStep>,
) -> FightRecord {
    let (hero, player) = (&arena.state.hero, &arena.fight.player);
    let enemies = arena.fight.enemies.iter().map(|enemy| EnemyRecord {
        hp: enemy.hp,
        defense: enemy.defense,
        strength: enemy.statuses.amount_by_key(content, "strength"),
    });
    let hits = steps.filter_map(|step| match step.what {
        CombatEvent::Hit { enemy, amount, .. } => Some(HitRecord { target: enemy, amount }),
        _ => None,
    });
    FightRecord {
        outcome: arena.fight.outcome.name().into(),
        player: PlayerRecord {
            hp: hero.hp,
            defense: player.defense,
            energy: player.energy,
            gold: hero.gold,
        },
        enemies: enemies.collect(),
        hits: hits.collect(),
        board: arena.fight.mechanics.iter().next().map(|_| BoardRecord {
            oil: hero.oil,
            imps: arena.state.board.imps().to_string(),
            omens: arena.fight.enemies.iter().map(|enemy| enemy.omens.left.to_string()).collect(),
        }),
    }
}

/// An object may leave members out; a list must be there in full.
fn compare(path: &str, expected: &Value, found: Option<&Value>, differences: &mut Vec<String>) {
    let Some(found) = found else {
        return differences.push(format!("{path}: the result has no such value"));
    };
    if let (Some(members), Some(_)) = (expected.as_object(), found.as_object()) {
        for (key, member) in members {
            compare(&format!("{path}.{}", key.escape_debug()), member, found.get(key), differences);
        }
    } else if let (Some(wanted), Some(items)) = (expected.as_list(), found.as_list())
        && wanted.len() == items.len()
    {
        for (index, (wanted, item)) in wanted.iter().zip(items).enumerate() {
            compare(&format!("{path}[{index}]"), wanted, Some(item), differences);
        }
    } else if expected != found {
        differences.push(format!("{path}: expected {expected}, found {found}"));
    }
}

/// A line of the log, for the events that change something.
fn narrate(content: &Content, step: &CombatStep) -> Option<String> {
    use CombatEvent::*;
    let foe = |index: usize| {
        format!("enemy {index} ({})", content.enemies.key(step.fight.enemies[index].kind))
    };
    let toll =
        |absorbed, lost, left| format!("{absorbed} defense and {lost} HP lost, {left} HP left");
    let word = |value: &dyn std::fmt::Debug| format!("{value:?}").to_lowercase();
    let cause =
        |by| if let Harm::Status(id) = by { content.statuses.key(id).into() } else { word(&by) };
    let name = |fighter: Fighter| fighter.enemy().map_or("player".into(), foe);
    let line = match step.what {
        TurnBegan => {
            return Some(format!("turn {}: {} energy", step.fight.turn, step.fight.player.energy));
        }
        TurnEnded => return Some("enemy turn".into()),
        FightEnded(outcome) => return Some(format!("the fight is {}", outcome.name())),
        Lit { ref path, swept, bonus, .. } => {
            format!("chain of {} at {bonus}%, {} swept along", path.len(), swept.len())
        }
        Hit { enemy, card, amount, absorbed, lost } => {
            let toll = toll(absorbed, lost, step.fight.enemies[enemy].hp);
            format!("{} hits {} for {amount}: {toll}", content.cards.key(card), foe(enemy))
        }
        Harmed { enemy, by, absorbed, lost } => {
            format!(
                "{} harms {}: {}",
                cause(by),
                foe(enemy),
                toll(absorbed, lost, step.fight.enemies[enemy].hp)
            )
        }
        Hurt { by, absorbed, lost } => {
            let by = if let Harm::Attack(enemy) = by { foe(enemy) } else { cause(by) };
            format!("{by} hurts the player: {}", toll(absorbed, lost, step.hero.hp))
        }
        EnemyHealed { enemy, amount } => format!("{} heals {amount}", foe(enemy)),
        EnemyDefense { enemy, amount } => format!("{}: defense {amount:+}", foe(enemy)),
        Status { holder, status, amount } => {
            format!("{}: {} {amount:+}", name(holder), content.statuses.key(status))
        }
        Cured(holder) => format!("{} is cured", name(holder)),
        WindsUp { enemy } => format!("{} winds up", foe(enemy)),
        Reels { enemy, .. } => format!("{} loses its move", foe(enemy)),
        Raged { enemy } => format!("{} rages", foe(enemy)),
        Summoned { enemy } => format!("{} is summoned", foe(enemy)),
        Transformed { enemy } => format!("{} has transformed", foe(enemy)),
        Died { enemy } => format!("{} dies", foe(enemy)),
        Evaded { enemy } => format!("the player evades {}", foe(enemy)),
        Healed(amount) => format!("player: HP {amount:+}"),
        Defense(amount) => format!("player: defense {amount:+}"),
        Gold(amount) => format!("player: gold {amount:+}"),
        Energy(amount) => format!("player: energy {amount:+}"),
        MaxHp(amount) => format!("player: max HP {amount:+}"),
        Changed { cells, how } => format!("{}: {cells}", word(&how)),
        Exploded(cell) => format!("the bomb at {cell} explodes"),
        Board(ref event) => match *event {
            BoardEvent::TalismanUsed { talisman, cells } => {
                format!("talisman {} {cells}", content.talismans.key(talisman)).trim_end().into()
            }
            BoardEvent::Melted(_) => "the bottom row melts".into(),
            BoardEvent::OmensCast { enemy } => {
                format!("{} marks {}", foe(enemy), step.fight.enemies[enemy].omens.left)
            }
            BoardEvent::Snuffed { enemy, cells } => format!("{}: snuffed {cells}", foe(enemy)),
            BoardEvent::Staggered { enemy } => format!("{} staggers", foe(enemy)),
            BoardEvent::LosesMove { enemy } => format!("{} loses its move", foe(enemy)),
            BoardEvent::Devoured { enemy, cells } => format!("{} devours {cells}", foe(enemy)),
            BoardEvent::ImpsCame(cells) => format!("imps come: {cells}"),
            BoardEvent::ImpActs { cell, habit, .. } => {
                format!("the imp at {cell}: {}", habit.name())
            }
            BoardEvent::ImpKilled { cell, .. } => format!("the imp at {cell} dies"),
            BoardEvent::ImpEscaped { cell, .. } => format!("the imp at {cell} escapes"),
            BoardEvent::ImpsFled(cells) => format!("imps flee: {cells}"),
            BoardEvent::RingClosed(cells) => format!("the ring burns {cells}"),
            BoardEvent::Oil(amount) => format!("player: oil {amount:+}"),
            BoardEvent::PowerUsed { power, cells } => {
                format!("power {}: {cells}", content.powers.key(power))
            }
            BoardEvent::Moved(_) => return None,
        },
        RowsSwapped => "the rows swap".into(),
        Nightfall => "night falls".into(),
        Shuffled => "the board is reshuffled".into(),
        FightBegan | Acts { .. } | Intends { .. } | Xp(_) | Triggered(_) | Fell { .. } => {
            return None;
        }
    };
    Some(format!("  {line}"))
}
