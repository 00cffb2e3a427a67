//! `wickbound check`.

use super::{Ran, fixture, wickbound};
use nanoserde::DeJson;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

fn check(pack: &Path) -> Ran {
    wickbound([Path::new("check"), Path::new("--json"), Path::new("--data"), pack])
}

fn counts(ran: &Ran) -> BTreeMap<String, usize> {
    assert_eq!(ran.code, 0, "{ran:?}");
    let counts =
        ran.stdout.split_once(",\n  \"warnings\"").map(|(counts, _)| format!("{counts}}}"));
    DeJson::deserialize_json(counts.as_ref().unwrap_or(&ran.stdout)).unwrap()
}

/// The counts that a pack raises, and by how much.
fn added_by(pack: &Path) -> String {
    let shipped = counts(&wickbound(["check", "--json"]));
    let changed = counts(&check(pack)).into_iter().filter(|(key, count)| shipped[key] != *count);
    changed.map(|(key, count)| format!("{key} +{} ", count - shipped[&key])).collect()
}

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn the_shipped_content_is_sound_and_complete() {
    let least = [
        ("actives", 40),
        ("awakenings", 52),
        ("bosses", 11),
        ("classes", 4),
        ("elites", 10),
        ("enemies", 40),
        ("equipment", 12),
        ("events", 36),
        ("passives", 40),
        ("relics", 80),
        ("seals", 16),
        ("tales", 6),
        ("talismans", 20),
        ("twists", 20),
        ("traits", 12),
    ];
    let counts = counts(&wickbound(["check", "--json"]));
    for (key, least) in least {
        assert!(counts[key] >= least, "{key}: {counts:?}");
    }
    assert!(wickbound(["check"]).stdout.starts_with("No problems found."));
}

#[test]
fn the_minimal_and_example_packs_add_their_entries() {
    assert_eq!(added_by(&fixture("minimal-pack")), "actives +2 enemies +1 ");
    assert_eq!(
        added_by(&project("examples/packs/scarecrow")),
        "actives +1 enemies +1 relics +1 seals +1 "
    );
}

#[test]
fn the_example_pack_plays_as_its_fight_file_expects() {
    let (file, pack) = ("examples/packs/scarecrow-fight.json", "examples/packs/scarecrow");
    let ran = wickbound(["fight".into(), project(file), "--data".into(), project(pack)]);
    assert!(ran.code == 0 && ran.stdout.contains("sling"), "{ran:?}");
}

#[test]
fn the_files_of_the_modding_guide_make_a_pack() {
    let folder = tempfile::tempdir().unwrap();
    let guide = fs::read_to_string(project("docs/modding.md")).unwrap();
    for block in guide.split("```jsonc\n// my-pack/").skip(1) {
        let (name, text) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
        fs::write(folder.path().join(name), text).unwrap();
    }
    assert_eq!(added_by(folder.path()), "actives +1 enemies +1 ");
}

#[test]
fn a_bad_pack_exits_2_with_every_problem_on_standard_error() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cards.json"), "").unwrap();
    fs::write(folder.path().join("enemies.json"), "{\n\"activeEnemy\": \"gobblin\"}").unwrap();
    fs::write(folder.path().join("rule.json"), "{}").unwrap();
    let ran = check(folder.path());
    assert_eq!((ran.code, ran.stdout.as_str()), (2, ""));
    assert_eq!(
        ran.stderr.lines().collect::<Vec<_>>(),
        [
            "cards.json:1: the file is empty",
            r#"enemies.json:2: activeEnemy: unknown enemy "gobblin"; the nearest is "goblin""#,
            r#"rule.json: unknown file "rule.json"; the nearest is "rules.json""#,
        ]
    );
}

#[cfg(unix)]
#[test]
fn a_link_can_lead_neither_outside_the_folder_nor_round_in_a_circle() {
    let outer = tempfile::tempdir().unwrap();
    fs::write(outer.path().join("private.json"), "{}").unwrap();
    for (name, target, cause) in
        [("rules.json", "../private.json", "leads outside"), ("art", ".", "no folders this deep")]
    {
        let folder = tempfile::tempdir_in(outer.path()).unwrap();
        std::os::unix::fs::symlink(target, folder.path().join(name)).unwrap();
        let ran = check(folder.path());
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
}

#[test]
fn packs_are_laid_in_order_from_both_sides_of_the_command() {
    let [staff, no_staff] = ["monk-staff", "no-staff"].map(|name| fixture("packs").join(name));
    let (data, check, json) = (Path::new("--data"), Path::new("check"), Path::new("--json"));
    assert_eq!(added_by(&staff), "actives +1 awakenings +1 ");
    let undone = wickbound([data, &staff, check, json, data, &no_staff]);
    assert_eq!(counts(&undone), counts(&wickbound([check, json])));

    let too_early = wickbound([check, data, &no_staff, data, &staff]);
    let problem = format!("{}/cards.json:1: remove[0]: unknown card \"pole\"", no_staff.display());
    assert!(too_early.code == 2 && too_early.stderr.contains(&problem), "{too_early:?}");
}

#[test]
fn a_likely_slip_is_a_warning_that_names_its_entry_and_leaves_the_exit_status_alone() {
    let relic =
        |effect| format!(r#"{{"relics": {{"r": {{"name": "R", "effects": [{effect}]}}}}}}"#);
    let block = r#""kind": "Attack", "damage": 1"#;
    let long = "Sword of the Nine Hundred and Ninety-Nine Long Nights";
    let cases = [
        (
            "relics.json",
            relic(r#"{"when": "turnEnd", "do": "energy", "value": 1}"#),
            "relics.r.effects[0]: energy",
        ),
        (
            "relics.json",
            relic(r#"{"stat": "damage", "value": 1, "if": {"straight": true, "ring": true}}"#),
            "never happens",
        ),
        (
            "encounters.json",
            r#"{"encounters": {"e": {"front": ["slime"]}}}"#.into(),
            "encounters.e: it has no \"act\"",
        ),
        (
            "imps.json",
            r#"{"imps": {"i": {"name": "I", "number": 3}}}"#.into(),
            "imps.i: nothing puts it",
        ),
        (
            "threads.json",
            r#"{"threads": {"t": {"name": "T"}}}"#.into(),
            "threads.t: no outcome leaves it",
        ),
        (
            "cards.json",
            format!(r#"{{"cards": {{"sword": {{"name": "Shout", {block}}}}}}}"#),
            "replaces \"Sword\"",
        ),
        (
            "cards.json",
            format!(
                r#"{{"cards": {{"a": {{"name": "Ax", {block}}}, "b": {{"name": "Ax", {block}}}}}}}"#
            ),
            "cards.b: its block looks",
        ),
        (
            "translations.json",
            r#"{"cards.sword.name": {"en": "灯"}}"#.into(),
            "cards.sword.name: no font",
        ),
        (
            "translations.json",
            format!(r#"{{"cards.sword.name": {{"en": "{long}"}}}}"#),
            "may be cut off",
        ),
    ];
    for (name, text, wanted) in cases {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), &text).unwrap();
        let ran = wickbound([Path::new("check"), Path::new("--data"), folder.path()]);
        assert!(ran.code == 0 && ran.stdout.contains(wanted), "{text}: {ran:?}");
        assert!(check(folder.path()).stdout.contains("\"warnings\": ["));
    }
}

#[test]
fn a_packs_changes_are_listed_and_the_schemas_are_written() {
    let (pack, folder) = (project("examples/packs/scarecrow"), tempfile::tempdir().unwrap());
    let ran = wickbound([Path::new("check"), Path::new("--data"), &pack]);
    assert!(
        ran.stdout.contains("adds imps: grain-thief") && !ran.stdout.contains("warning"),
        "{ran:?}"
    );
    assert_eq!(wickbound([Path::new("check"), Path::new("--schema"), folder.path()]).code, 0);
    assert!(
        fs::read_to_string(folder.path().join("seals.schema.json")).unwrap().contains("freeFirst")
    );
}
