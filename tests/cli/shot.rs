//! `wickbound shot`.

use crate::{binary, finish, wickbound};
use nanoserde::DeJson;
use std::fs::{self, File};

#[derive(DeJson)]
struct Listing {
    scenes: Vec<String>,
    devices: Vec<String>,
}

#[test]
fn the_list_names_the_scenes_and_devices() {
    let Listing { scenes, devices } =
        Listing::deserialize_json(&wickbound(["shot", "--list"]).stdout).unwrap();
    for scene in ["lobby", "map", "combat", "boss", "card-pick"] {
        assert!(scenes.iter().any(|listed| listed == scene), "{scene}");
    }
    assert_eq!(devices, ["phone-small", "phone-notch", "phone-landscape", "tablet", "desktop"]);
}

#[test]
fn a_layout_alone_needs_no_display() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let options = ["shot", "--scene", "combat", "--lang", "ko", "--layout"];
    let ran = wickbound([&options[..], &[file.path().to_str().unwrap()]].concat());
    assert_eq!(ran.code, 0, "{ran:?}");
    let layout = fs::read_to_string(file).unwrap();
    assert_eq!(layout.matches("\"cell-").count(), 64);
    assert!(layout.contains("턴 종료"), "{layout}");
}

#[test]
fn an_unknown_scene_is_refused_with_the_known_ones() {
    let ran = wickbound(["shot", "--scene", "kitchen", "--out", "kitchen.png"]);
    assert_eq!(ran.code, 2);
    assert!(ran.stderr.contains("card-pick"), "{ran:?}");
}

#[test]
#[ignore = "needs a display"]
fn a_picture_has_two_pixels_to_the_dp() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let options = ["shot", "--scene", "lobby", "--device", "phone-small", "--out"];
    let ran = finish(binary().args(options).arg(file.path()));
    assert_eq!(ran.code, 0, "{ran:?}");
    let picture = png::Decoder::new(File::open(file).unwrap()).read_info().unwrap();
    assert_eq!(picture.info().size(), (720, 1280));
}
