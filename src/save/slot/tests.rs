use super::*;
use crate::save::{Files, Memory};

const ALWAYS: std::ops::Range<usize> = 0..usize::MAX;

/// A save here is a word in brackets, and `<future>` is from a later version.
fn open(storage: &Arc<impl Storage + 'static>) -> (SaveSlot, Option<String>) {
    SaveSlot::open(storage.clone(), "save", |text| {
        match text.strip_prefix('<').and_then(|text| text.strip_suffix('>')) {
            Some("future") => Err(Unusable::Newer),
            Some(word) => Ok(word.to_string()),
            None => Err(Unusable::Damaged("no brackets".into())),
        }
    })
}

fn saved(words: &[&str]) -> Arc<Memory> {
    let storage = Arc::new(Memory::default());
    let (mut slot, _) = open(&storage);
    words.iter().for_each(|word| slot.save(format!("<{word}>")));
    storage
}

fn text(storage: &Arc<impl Storage>, name: &str) -> String {
    String::from_utf8(storage.read(name).unwrap().expect(name)).unwrap()
}

fn notices(slot: &mut SaveSlot) -> Vec<Notice> {
    std::iter::from_fn(|| slot.take_notice()).collect()
}

#[test]
fn the_last_save_opens_and_the_one_before_is_the_backup() {
    let storage = saved(&["one", "two", "three", "three"]);
    let (mut slot, found) = open(&storage);
    assert_eq!(found.as_deref(), Some("three"));
    assert_eq!(text(&storage, "save.backup.json"), "<two>");
    assert_eq!(notices(&mut slot), []);
}

#[test]
fn a_fault_at_any_step_keeps_the_last_save_and_is_told_once() {
    let storage = saved(&["one", "two"]);
    storage.fail(0..0);
    open(&storage).0.save("<three>".into());
    assert_eq!(storage.steps(), 6, "write, sync and rename, of the backup and of the save");

    for step in 0..storage.steps() {
        let storage = saved(&["one", "two"]);
        let (mut slot, _) = open(&storage);
        storage.fail(step..usize::MAX);
        slot.save("<three>".into());
        slot.save("<four>".into());
        assert!(matches!(notices(&mut slot)[..], [Notice::CannotSave { .. }]), "step {step}");
        let (mut restarted, found) = open(&storage);
        assert_eq!((found.as_deref(), notices(&mut restarted)), (Some("two"), vec![]));

        storage.fail(0..0);
        slot.flush();
        assert_eq!(notices(&mut slot), [Notice::SavingAgain]);
        assert_eq!(open(&storage).1.as_deref(), Some("four"));
    }
}

#[test]
fn an_unusable_save_is_kept_and_the_backup_opens() {
    let damaged = Unusable::Damaged("no brackets".into());
    for (bad, why) in [("", damaged.clone()), ("<tw", damaged), ("<future>", Unusable::Newer)] {
        let storage = saved(&["one", "two"]);
        storage.write("save.json", bad).unwrap();
        let (mut slot, found) = open(&storage);
        assert_eq!(found.as_deref(), Some("one"));
        slot.save("<new>".into());
        slot.save("<newer>".into());
        let kept_as = "save.kept-1.json".to_string();
        assert_eq!(text(&storage, &kept_as), bad);
        assert_eq!(notices(&mut slot), [Notice::SetAside { kept_as, why, backup_opened: true }]);
        assert_eq!(open(&storage).1.as_deref(), Some("newer"));
    }
}

#[test]
fn with_the_backup_unusable_too_both_are_kept_every_time() {
    let storage = Arc::new(Memory::default());
    for round in 1..=2 {
        storage.write("save.json", &format!("save {round}")).unwrap();
        storage.write("save.backup.json", &format!("backup {round}")).unwrap();
        let (mut slot, found) = open(&storage);
        assert_eq!(found, None);
        assert!(matches!(notices(&mut slot)[..], [Notice::SetAside { backup_opened: false, .. }]));
    }
    for round in 1..=2 {
        assert_eq!(text(&storage, &format!("save.kept-{round}.json")), format!("save {round}"));
        let backup = text(&storage, &format!("save.backup.kept-{round}.json"));
        assert_eq!(backup, format!("backup {round}"));
    }
}

#[test]
fn a_save_that_cannot_be_moved_aside_is_not_overwritten() {
    let storage = saved(&["future"]);
    storage.fail(ALWAYS);
    let (mut slot, _) = open(&storage);
    storage.fail(0..1);
    slot.save("<new>".into());
    assert_eq!(text(&storage, "save.json"), "<future>");
    slot.flush();
    assert_eq!(text(&storage, "save.kept-1.json"), "<future>");
    assert_eq!(text(&storage, "save.json"), "<new>");
}

#[test]
fn of_two_tabs_without_locks_the_later_writer_takes_its_own_file() {
    let storage = saved(&["start"]);
    let (mut first, mut second) = (open(&storage).0, open(&storage).0);
    for turn in 1..=2 {
        first.save(format!("<first {turn}>"));
        second.save(format!("<second {turn}>"));
    }
    assert_eq!(text(&storage, "save.json"), "<first 2>");
    assert_eq!(text(&storage, "save.copy-1.json"), "<second 2>");
    assert_eq!(notices(&mut first), []);
    assert_eq!(notices(&mut second), [Notice::OtherCopy { saving_as: "save.copy-1.json".into() }]);
}

#[test]
fn on_disk_the_first_copy_to_start_keeps_the_save() {
    let folder = tempfile::tempdir().unwrap();
    let storage = Arc::new(Files::new(folder.path().join("not/yet/there")));
    let mut copies = [open(&storage).0, open(&storage).0, open(&storage).0];
    for (number, slot) in copies.iter_mut().enumerate().rev() {
        slot.save(format!("<{number}>"));
        slot.flush();
        assert_eq!(matches!(notices(slot)[..], [Notice::OtherCopy { .. }]), number > 0);
    }
    let files = ["save.json", "save.copy-1.json", "save.copy-2.json"];
    assert_eq!(files.map(|file| text(&storage, file)), ["<0>", "<1>", "<2>"]);
}

#[test]
fn dropping_a_slot_finishes_the_write_and_frees_the_save() {
    let folder = tempfile::tempdir().unwrap();
    let storage = Arc::new(Files::new(folder.path()));
    let (mut slot, _) = open(&storage);
    (0..=500).for_each(|number| slot.save(format!("<{number}>")));
    drop(slot);
    let (mut slot, found) = open(&storage);
    assert_eq!((found.as_deref(), notices(&mut slot)), (Some("500"), vec![]));
}

#[test]
fn files_that_are_not_text_or_not_files_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("save.json"), [0xff, 0xfe, 0]).unwrap();
    std::fs::create_dir(folder.path().join("save.backup.json")).unwrap();
    let (mut slot, found) = open(&Arc::new(Files::new(folder.path())));
    assert_eq!(found, None);
    assert!(matches!(notices(&mut slot)[..], [Notice::SetAside { .. }]));
    assert_eq!(std::fs::read(folder.path().join("save.kept-1.json")).unwrap(), [0xff, 0xfe, 0]);
    assert!(folder.path().join("save.backup.kept-1.json").is_dir());
}

#[test]
fn a_folder_that_cannot_be_made_is_told_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let (mut slot, found) = open(&Arc::new(Files::new(file.path().join("home"))));
    slot.save("<one>".into());
    slot.flush();
    assert_eq!(found, None);
    assert!(matches!(notices(&mut slot)[..], [Notice::CannotSave { .. }]));
}
