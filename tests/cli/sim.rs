//! `wickbound sim`.

use super::{Ran, fixture, wickbound};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

/// Runs `wickbound sim` with these words, and then these options that name a path.
fn sim(words: &str, paths: &[(&str, &Path)]) -> Ran {
    let paths = paths.iter().flat_map(|&(option, path)| [option.as_ref(), path.as_os_str()]);
    wickbound(["sim"].into_iter().chain(words.split(' ')).map(AsRef::as_ref).chain(paths))
}

fn output(words: &str, paths: &[(&str, &Path)]) -> String {
    let ran = sim(words, paths);
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""), "{words}");
    ran.stdout
}

/// The whole number under a key at the top of the JSON.
fn number(json: &str, key: &str) -> u64 {
    let start = format!("  \"{key}\": ");
    let value = json.lines().find_map(|line| line.strip_prefix(&start)).expect(key);
    value.trim_end_matches(',').parse().expect(key)
}

fn pack(file: &str, text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), text).unwrap();
    folder
}

#[test]
fn equal_arguments_give_equal_bytes_at_any_thread_count() {
    for words in ["--bot greedy --runs 40", "--bot planner --runs 3 --random-picks"] {
        let with = |more| output(&format!("{words} --json {more}"), &[]);
        let one = with("--threads 1");
        assert_eq!(one, with("--threads 3"));
        assert_ne!(number(&one, "turns"), number(&with("--seed 2"), "turns"));
    }
}

#[test]
fn the_bots_rank_as_their_skill_does_and_harder_modes_are_harder() {
    let fights = |words| number(&output(&format!("--json {words}"), &[]), "fights");
    let greedy = fights("--bot greedy --runs 100");
    assert!(fights("--bot random --runs 100") < greedy);
    assert!(greedy < 10 * fights("--bot planner --runs 10"));
    assert!(fights("--bot greedy --runs 100 --mode hard") < greedy);
    assert!(fights("--bot greedy --runs 100 --ascension 20") < greedy);
}

#[test]
fn the_figures_of_the_balance_agree_in_the_text_and_the_json() {
    let (text, json) = (output("--runs 5", &[]), output("--runs 5 --json", &[]));
    let after = |all: &str, start: &str| -> f64 {
        let (_, rest) = all.split_once(start).expect(start);
        rest.split([',', '%', '\n']).next().unwrap().trim().parse().expect(start)
    };
    let bosses = json.split_once("bossesByAct").unwrap().1;
    for (label, part, key) in [
        ("turns not opened with the strongest chain:", &*json, "\"notStrongestFirstPercent\":"),
        ("beat the first boss:", &*json, "\"beatFirstBossPercent\":"),
        ("lost to a boss, by act:", bosses, "\"meanHpLostPercent\":"),
    ] {
        let (shown, exact) = (after(&text, label), after(part, key));
        assert!(exact > 0.0 && (shown - exact).abs() < 0.06, "{label} {shown}, {exact}");
    }
    assert!(!output("--bot novice --runs 2 --json", &[]).contains("notStrongestFirst"));
}

#[test]
fn bad_arguments_are_refused_with_the_cause() {
    for (words, cause) in [
        ("--runs 0", "--runs"),
        ("--threads 0", "--threads"),
        ("--bot clever", "planner"),
        ("--class wizard", "lamplighter"),
        ("--seed ?", "seed"),
        ("--mode hard --ascension 3", "not both"),
        ("--compare no-such-pack", "no-such-pack"),
        ("--report no-such-folder/page.html", "no-such-folder"),
    ] {
        let ran = sim(words, &[]);
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{words}: {ran:?}");
    }
}

#[test]
fn every_bot_plays_the_smallest_pack() {
    for bot in ["random", "greedy", "planner", "staller", "blind", "novice"] {
        let words = format!("--bot {bot} --runs 2 --json");
        let json = output(&words, &[("--data", &fixture("minimal-pack"))]);
        assert_eq!((number(&json, "runs"), number(&json, "stalemates")), (2, 0));
    }
}

#[test]
fn a_fight_that_cannot_end_is_given_up() {
    let walls = ["slime", "goblin"].map(|id| {
        format!(r#""{id}": {{"name": "Wall", "maxHp": 900000, "intents": [{{"kind": "WindUp"}}]}}"#)
    });
    let pack = pack("enemies.json", &format!(r#"{{"enemies": {{{}}}}}"#, walls.join(",")));
    let json = output("--bot greedy --runs 4 --json", &[("--data", pack.path())]);
    assert!(number(&json, "stalemates") > 0 && number(&json, "wins") == 0, "{json}");
}

#[test]
fn a_comparison_shows_a_real_change_and_nothing_else() {
    let compare = |rules| {
        let pack = pack("rules.json", rules);
        output("--bot greedy --runs 100", &[("--compare", pack.path())])
    };
    let same = compare(r#"{"energy": 8}"#);
    assert!(same.contains("0 seeds are won only with it") && same.contains("Nothing that both"));
    let richer = compare(r#"{"energy": 20}"#);
    assert!(
        richer.contains("win rate") && richer.contains("turns in all elite fights"),
        "{richer}"
    );
}

#[test]
fn the_report_stands_alone_and_keeps_a_packs_names_as_text() {
    let card = r#"{"name": "<script>alert('x')</script>", "desc": "-", "kind": "Attack", "cost": 1, "damage": 9}"#;
    let pack = pack("cards.json", &format!(r#"{{"cards": {{"trick": {card}}}}}"#));
    let out = tempfile::tempdir().unwrap();
    let path = out.path().join("page.html");
    output("--bot greedy --runs 20", &[("--data", pack.path()), ("--report", &path)]);
    let page = fs::read_to_string(path).unwrap();
    for wanted in
        ["&lt;script&gt;alert(&#39;x&#39;)", "<svg", "Shaman", "Ascension 20", "Jade Ring"]
    {
        assert!(page.contains(wanted), "{wanted}");
    }
    for unwanted in ["<script", "<link", "src=", "http:", "https:", "NaN"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
}

/// Any change to the rules, the content or the bots moves some of these figures.
/// If it was meant, set `WICKBOUND_REFRESH=1`, run this test, and commit the file.
#[test]
fn the_seeded_catalogue_is_unchanged() {
    let mut batches = Vec::new();
    for class in ["lamplighter", "huntress", "monk", "shaman"] {
        for bot in ["random --runs 20", "greedy --runs 40", "planner --runs 3"] {
            batches.push(format!("--class {class} --bot {bot}"));
        }
    }
    batches.push("--bot staller --runs 2".into());
    batches.push("--bot greedy --runs 40 --mode hard".into());
    batches.push("--bot planner --runs 3 --ascension 20".into());
    let line = |words: &String| {
        let json = output(&format!("{words} --json"), &[]);
        let [wins, fights, turns] = ["wins", "fights", "turns"].map(|key| number(&json, key));
        let digest = json.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31) ^ u32::from(byte));
        format!("{words}: {wins} wins, {fights} fights, {turns} turns, digest {digest:08x}\n")
    };
    let (found, path) = (batches.iter().map(line).collect::<String>(), fixture("catalogue.txt"));
    if std::env::var_os("WICKBOUND_REFRESH").is_some() {
        fs::write(&path, &found).unwrap();
    }
    let kept = fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(kept == found, "play has changed; see docs/balance.md\nwas:\n{kept}\nnow:\n{found}");
}

#[test]
fn a_favoured_card_is_held_more_often_and_an_unknown_one_is_refused() {
    let held = |options: &str| {
        let json = output(&format!("--bot greedy --runs 60 --json{options}"), &[]);
        let entry = json[json.find("\"oil-jar\"").unwrap()..].lines().map(str::trim);
        number(&Vec::from_iter(entry.map(|line| format!("  {line}"))).join("\n"), "held")
    };
    assert!(held(" --favour oil-jar") > held("") + 3);
    let ran = wickbound(["sim", "--favour", "oil-jug"]);
    assert!(ran.code == 2 && ran.stderr.contains("no card \"oil-jug\""), "{ran:?}");
}

#[test]
fn a_comparison_leads_with_what_the_pack_adds_and_plays_its_own_class() {
    let class =
        r#"{"classes": {"reaper": {"name": "Reaper", "deck": ["sword", "sword", "shield"]}}}"#;
    let text = output(
        "--bot greedy --runs 10 --class reaper",
        &[("--compare", pack("classes.json", class).path())],
    );
    assert!(text.lines().take(3).any(|line| line.contains("reaper")), "{text}");
}

#[test]
fn a_career_from_a_new_profile_unlocks_as_it_goes() {
    let text = output("--career 3 --bot greedy", &[]);
    assert!(text.contains("first-steps"), "{text}");
}
