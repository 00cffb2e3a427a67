//! Seeded damage to packs and `fight` files: a clear error, or a clean load that plays.

use super::read::verb::VerbSpec;
use super::*;
use crate::content::json::{Json, Value};
use crate::rules::{EventLog, Rng, SetFight};

const FIGHT: &str = r#"{"rules": {"energy": 40, "chainBonusPercent": [100, 10000]}, "par": 2,
    "player": {"hp": 400, "defense": 9, "gold": 9999999, "levels": {"might": 5}, "relics": ["abacus"]},
    "front": [{"id": "goblin"}, {"maxHp": 9999999, "armor": 1, "intents": [{"kind": "Attack", "value": 3}]}],
    "back": [{"id": "orc", "defense": 5}], "environment": "rockfall",
    "steps": [{"chain": ["knife", "fire", "sword+curse", "spark", "shield"]}, {"endTurn": true},
              {"board": ["potion potion+frost potion", "stone bomb:2:9 coin"]}, {"drag": "a1 b1 c1"},
              {"chain": ["axe", "bow", "greatsword", "moonblade"]}, {"endTurn": true}, {"endTurn": true}]}"#;

fn seeds(count: u64) -> impl Iterator<Item = Rng> {
    let sweep = std::env::var("WICKBOUND_SWEEP").map_or(1, |times| times.parse().unwrap());
    (0..count * sweep).map(Rng)
}

/// Flips, drops, repeats or inserts a few bytes.
fn damage_bytes(bytes: &mut Vec<u8>, rng: &mut Rng) {
    let start = rng.below(bytes.len());
    let end = bytes.len().min(start + rng.below(40));
    match rng.below(5) {
        0 => bytes[start] = rng.next() as u8,
        1 => bytes.insert(start, rng.pick(b"{}[]\",:\\/*-9e.").unwrap()),
        2 => drop(bytes.drain(start..end)),
        3 => drop(bytes.splice(start..start, bytes[start..end].to_vec())),
        _ => bytes.truncate(start),
    }
}

/// Replaces one value, so that the file still parses and the checker is reached.
fn damage_value(value: &mut Value, rng: &mut Rng) {
    let inner: Vec<&mut Value> = match &mut value.kind {
        Json::List(items) => items.iter_mut().collect(),
        Json::Object(members) => members.iter_mut().map(|(_, value)| value).collect(),
        _ => Vec::new(),
    };
    if !inner.is_empty() && rng.below(8) > 0 {
        let index = rng.below(inner.len());
        return damage_value(inner.into_iter().nth(index).unwrap(), rng);
    }
    let numbers = [0, 1, -1, 2, 9, 40, 255, 1000, MAX_AMOUNT.into(), i32::MIN.into(), i64::MAX];
    *value = match rng.below(if value.as_f64().is_some() { 16 } else { 6 }) {
        0 => Value::default(),
        1 => Value::list::<bool>([]),
        2 => Value::object::<&str>([]),
        3 => Value::list(vec![value.clone(); 1 + rng.below(9)]),
        4 => rng.pick(&["", "{", "{9}", "self", "might", "orc", "gained", "검"]).into(),
        _ => rng.pick(&numbers).into(),
    };
}

fn damage(bytes: &mut Vec<u8>, rng: &mut Rng) {
    match json::parse("", bytes) {
        Ok(mut value) if rng.below(4) > 0 => {
            damage_value(&mut value, rng);
            *bytes = value.to_string().into_bytes();
        }
        _ => damage_bytes(bytes, rng),
    }
}

/// Plays the file if it loads, and says whether it did; if not, each problem must name its file.
fn plays(fight: &[u8], pack: &[PackFile]) -> bool {
    let (content, position, _) = match read_position("fight.json", fight, &[Pack::of(pack)]) {
        Ok(read) => read,
        Err(problems) => {
            let named = |problem: &Problem| !problem.file.is_empty() && !problem.cause.is_empty();
            assert!(problems.first().is_some_and(named), "{problems:?}");
            return false;
        }
    };
    let log = &mut EventLog::off();
    let mut arena = SetFight::new(&content, &position, log);
    for step in &position.steps {
        // A damaged file may well ask for a move that is not allowed.
        let _ = arena.step(step, log);
        assert!((0..=arena.state.hero.max_hp).contains(&arena.state.hero.hp));
        assert!(arena.fight.enemies.iter().all(|enemy| (0..=MAX_AMOUNT).contains(&enemy.hp)));
    }
    true
}

/// A sweep proves little unless it meets both outcomes.
fn assert_mixed(outcomes: impl Iterator<Item = bool>) {
    let outcomes: Vec<_> = outcomes.collect();
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn a_damaged_pack_is_refused_or_plays() {
    let fixture = |name| read_folder(&project(&format!("tests/fixtures/packs/{name}"))).unwrap();
    let packs = [example_pack(), shipped_pack(), fixture("statuses"), fixture("remembering")];
    assert_mixed(seeds(150).map(|mut rng| {
        let mut pack = packs[rng.below(packs.len())].clone();
        let file = rng.below(pack.len());
        damage(&mut pack[file].1, &mut rng);
        plays(FIGHT.as_bytes(), &pack)
    }));
}

#[test]
fn a_damaged_fight_file_is_refused_or_plays() {
    assert!(plays(FIGHT.as_bytes(), &[]));
    assert_mixed(seeds(150).map(|mut rng| {
        let mut fight = FIGHT.as_bytes().to_vec();
        damage(&mut fight, &mut rng);
        plays(&fight, &[])
    }));
}

/// A trigger and an action drawn at random, with the largest value that the action allows.
fn wild_effect(rng: &mut Rng, triggers: &[&str], verbs: &[VerbSpec]) -> Value {
    let verb = rng.pick(verbs).unwrap();
    let mut members = vec![("when", rng.pick(triggers).into()), ("do", verb.name().into())];
    if let read::verb::ValueRule::Needed(range) = verb.grammar().value {
        let per = rng.pick(&["gold", "amount", "enemy"]);
        members.extend([("value", (*range.end()).into()), ("per", per.into())]);
    }
    members.extend(verb.needs_turns().then(|| ("turns", 9.into())));
    members.extend(match verb {
        VerbSpec::Summon | VerbSpec::Transform => Some(("enemy", "goblin".into())),
        VerbSpec::Shatter | VerbSpec::Collect => Some(("shape", "board".into())),
        VerbSpec::Status => Some(("status", rng.pick(&["wild", "stunned", "burn"]).into())),
        VerbSpec::Count | VerbSpec::Reset => Some(("counter", "n".into())),
        _ => None,
    });
    members.extend((rng.below(4) == 0).then(|| ("chance", 50.into())));
    Value::object(members)
}

#[test]
fn effects_that_set_each_other_off_neither_loop_nor_overflow() {
    let in_fight = |verb: &VerbSpec| verb.grammar().place != read::verb::PlaceRule::BetweenFights;
    let verbs = VerbSpec::ALL.iter().copied().filter(in_fight);
    let (theirs, mine): (Vec<_>, Vec<_>) = (
        verbs.clone().filter(|verb| verb.grammar().doers != read::verb::Doers::Player).collect(),
        verbs.filter(|verb| verb.grammar().doers != read::verb::Doers::Enemy).collect(),
    );
    assert_mixed(seeds(150).map(|mut rng| {
        let mut effects = |triggers: &[&str], verbs: &[VerbSpec]| {
            Value::list((0..5).map(|_| wild_effect(&mut rng, triggers, verbs)))
        };
        let tame = [VerbSpec::Wound, VerbSpec::Status, VerbSpec::Count, VerbSpec::Damage, VerbSpec::Heal];
        let wild = effects(&["tick", "attacked", "struck", "died", "lethal", "hit"], &tame);
        let most = r#"{"stat": "damagePercent", "value": 1000, "per": "stacks", "multiply": true},
            {"stat": "takenPercent", "value": 1000, "per": "gold", "multiply": true},"#;
        let wild = wild.to_string().replacen('[', &format!("[{most}"), 1);
        let statuses = format!(r#"{{"statuses": {{"wild": {{"name": "X", "value": 9999999, "effects": {wild}}}}}}}"#);
        let mine = effects(&["chain", "hit", "kill", "attacked", "lethal", "turnStart"], &mine);
        let theirs = effects(&["fightStart", "struck", "died", "rage", "turnEnd"], &theirs);
        let relics = format!(r#"{{"relics": {{"abacus": {{"name": "X", "effects": {mine}}}}}}}"#);
        let enemies = format!(
            r#"{{"enemies": {{"goblin": {{"name": "X", "maxHp": 9, "phaseTwo": [], "statuses": {{"wild": 9}},
                "intents": [{{"kind": "Attack", "value": 1}}], "effects": {theirs}}}}}}}"#
        );
        let counters = r#"{"counters": {"n": {"lasts": "fight"}}}"#;
        let files = [("relics.json", &*relics), ("enemies.json", &enemies), ("statuses.json", &statuses), ("counters.json", counters)];
        plays(FIGHT.as_bytes(), &pack(&files))
    }));
}
