//! Reading a pack's folder.

use super::*;
use std::fs;

fn faults(folder: &Path) -> Vec<String> {
    read_folder(folder).unwrap_err().iter().map(Problem::to_string).collect()
}

#[test]
fn what_editors_and_systems_leave_behind_is_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join(".git")).unwrap();
    for name in [".git/HEAD", ".DS_Store", "Thumbs.db", "README.md", "rules.json~", "rules.json"] {
        fs::write(folder.path().join(name), "{}").unwrap();
    }
    assert_eq!(read_folder(folder.path()).unwrap(), pack(&[("rules.json", "{}")]));
}

#[test]
fn a_missing_folder_and_a_huge_file_are_named() {
    let folder = tempfile::tempdir().unwrap();
    assert_only(&faults(&folder.path().join("gone")), "gone: cannot read the pack's folder");
    let file = fs::File::create(folder.path().join("cards.json")).unwrap();
    file.set_len(json::MAX_BYTES as u64 + 1).unwrap();
    assert_only(&faults(folder.path()), "cards.json: the file is larger than 8 MiB");
}

#[test]
fn a_pack_one_folder_too_deep_is_told_so() {
    let problems = load(&[("my-pack/cards.json".into(), b"{}".to_vec())]).err().unwrap();
    assert!(list_problems(&problems).contains("if \"my-pack\" is the pack"), "{problems:?}");
}
