//! Brings what an earlier format holds up to today's, as JSON and with no content.

pub mod fighter;

use super::record::{EnemyRecord, Fault, PlayerRecord, RunRecord, read_record};
use crate::content::json::{self, Json, Value};
use fighter::{OldEnemy, OldPlayer};
use nanoserde::{DeJson, SerJson};

/// The acts that format 1 knew by their index. A pack's came after them.
const OLD_ACTS: [&str; 5] =
    ["lantern-road", "stone-pass", "frozen-lake", "ghost-market", "eclipse-palace"];

/// Brings up all of a save but its runs, which may fail on their own.
pub fn profile(version: i32, save: &mut Value) {
    if version == 1
        && let Some(profile) = member(save, "profile")
    {
        member(profile, "furthestAct").into_iter().for_each(name_act);
        for run in items(member(profile, "history")) {
            ["stage", "act"].iter().for_each(|key| member(run, key).into_iter().for_each(name_act));
        }
        let settings = member(profile, "settings").map(std::mem::take);
        if let Json::Object(members) = &mut save.kind {
            members.extend(settings.map(|settings| ("settings".into(), settings)));
        }
    }
}

fn name_act(act: &mut Value) {
    let id = act.as_int().and_then(|index: usize| OLD_ACTS.get(index).copied());
    *act = Value::object([("id", id.into()), ("index", std::mem::take(act))]);
}

/// A run of this format version, in today's.
pub fn run(version: i32, run: &Value) -> Result<Value, Fault> {
    let mut run = run.clone();
    if version == 1
        && let Some(fight) = member(&mut run, "fight")
    {
        member(fight, "player").map(rewrite::<OldPlayer, PlayerRecord>).transpose()?;
        items(member(fight, "enemies")).try_for_each(rewrite::<OldEnemy, EnemyRecord>)?;
    }
    Ok(run)
}

/// The run's JSON with its fighters as format 1 spelled them.
pub fn with_old_fighters(run: &RunRecord) -> String {
    let spell = |player: &dyn SerJson, enemies: &dyn SerJson| {
        format!(r#""player":{},"enemies":{}"#, player.serialize_json(), enemies.serialize_json())
    };
    let (player, enemies) = (&run.fight.player, &run.fight.enemies);
    let old = spell(&OldPlayer::from(player), &Vec::from_iter(enemies.iter().map(OldEnemy::from)));
    run.serialize_json().replacen(&spell(player, enemies), &old, 1)
}

fn rewrite<Old: DeJson + Into<New>, New: SerJson>(value: &mut Value) -> Result<(), Fault> {
    let text = read_record::<Old>(value)?.into().serialize_json();
    *value = json::parse("", text.as_bytes()).map_err(|problem| Fault::damaged(problem.cause))?;
    Ok(())
}

fn member<'v>(object: &'v mut Value, key: &str) -> Option<&'v mut Value> {
    let Json::Object(members) = &mut object.kind else { return None };
    members.iter_mut().find(|(name, _)| name == key).map(|(_, value)| value)
}

fn items(list: Option<&mut Value>) -> std::slice::IterMut<'_, Value> {
    match list.map(|list| &mut list.kind) {
        Some(Json::List(items)) => items.iter_mut(),
        _ => Default::default(),
    }
}
