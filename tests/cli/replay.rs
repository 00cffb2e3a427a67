//! `wickbound replay --verify` and `wickbound playtest-report`, on good and bad files.

use crate::{Ran, fixture, wickbound};
use std::fs;

fn verify(text: &str) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    wickbound(["replay", "--verify", file.path().to_str().unwrap()])
}

#[test]
fn a_released_replay_verifies() {
    let ran = verify(&fs::read_to_string(fixture("released/replays/short.jsonl")).unwrap());
    let expected = "As recorded: seed BABA-BADI, 4 moves, abandoned at act 1, floor 1, turn 2\n";
    assert_eq!((ran.code, ran.stdout.as_str()), (0, expected), "{ran:?}");
}

#[test]
fn a_released_replay_opens_with_its_pack_and_a_changed_move_is_named() {
    let text = fs::read_to_string(fixture("released/replays/pack.jsonl")).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    let start: String = text.split_inclusive('\n').take(4).collect();
    let pack = fixture("released/pack");
    let [name, pack] = [file.path(), &pack].map(|path| path.to_str().unwrap());
    fs::write(&file, &start).unwrap();
    let ran = wickbound(["replay", "--verify", name, "--data", pack]);
    assert!(ran.code == 0 && ran.stdout.contains("3 moves, unfinished"), "{ran:?}");

    fs::write(&file, start + "{\"move\":\"heal\",\"check\":\"00000000\"}").unwrap();
    let ran = wickbound(["replay", "--verify", name, "--data", pack]);
    assert!(ran.code == 1 && ran.stderr.contains("(move 4): the move is refused"), "{ran:?}");
}

#[test]
fn a_replay_of_other_content_says_so_and_exits_1() {
    let ran = verify(&fs::read_to_string(fixture("released/replays/pack.jsonl")).unwrap());
    assert_eq!(ran.code, 1);
    assert!(ran.stderr.contains("the content differs"), "{ran:?}");
}

#[test]
fn what_is_no_replay_exits_2_with_the_cause() {
    let recording = fs::read_to_string(fixture("released/touches.jsonl")).unwrap();
    for (text, cause) in [("", "empty"), ("{", "not a replay"), (&recording, "not a replay")] {
        let ran = verify(text);
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
    assert_eq!(wickbound(["replay", "--verify", "no-such-file"]).code, 2);
}

#[test]
fn recordings_become_one_page_with_every_section() {
    let (folder, recording) = (tempfile::tempdir().unwrap(), fixture("released/touches.jsonl"));
    let out = folder.path().join("report.html");
    let [file, out_name] = [&recording, &out].map(|path| path.to_str().unwrap());
    let ran =
        wickbound(["playtest-report", file, file, "--out", out_name, "--capture-radius", "30"]);
    assert!(ran.code == 0 && ran.stdout.contains("20 presses"), "{ran:?}");
    let page = fs::read_to_string(&out).unwrap();
    for part in ["Touches by screen", "played c1 d1 d2 e2", "played c1 d2 e2", "lone-slime"] {
        assert!(page.contains(part), "{part}");
    }
    assert!(!page.contains("<script") && !page.contains("http:") && !page.contains("https:"));
}

#[test]
fn a_report_refuses_other_files_and_never_overwrites_a_recording() {
    let folder = tempfile::tempdir().unwrap();
    let (copy, replay) =
        (folder.path().join("touches.jsonl"), fixture("released/replays/pack.jsonl"));
    let size = fs::copy(fixture("released/touches.jsonl"), &copy).unwrap();
    for (file, cause) in [(&copy, "would overwrite"), (&replay, "not a recording")] {
        let [file, out] = [file, &copy].map(|path| path.to_str().unwrap());
        let ran = wickbound(["playtest-report", file, "--out", out]);
        assert!(ran.code == 2 && ran.stderr.contains(cause), "{ran:?}");
    }
    assert_eq!(fs::metadata(&copy).unwrap().len(), size);
}
