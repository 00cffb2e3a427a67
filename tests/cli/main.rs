//! Runs the real binary as a user would. One test program, since each costs a link.

mod check;
mod fight;
mod replay;
mod shot;
mod sim;
mod translate;
mod window;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// What a finished command left behind.
#[derive(Debug)]
struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

/// The binary, ready for arguments.
fn binary() -> Command {
    Command::new(env!("CARGO_BIN_EXE_wickbound"))
}

/// Runs a command to its end, and fails the test if it panics or is killed.
fn finish(command: &mut Command) -> Ran {
    let output = command.output().expect("the binary starts");
    let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
    let (stdout, stderr) = (text(output.stdout), text(output.stderr));
    assert!(!stderr.contains("panicked"), "{stderr}");
    Ran { code: output.status.code().expect("it was not killed"), stdout, stderr }
}

/// Runs `wickbound ARGS` with no display.
fn wickbound(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Ran {
    finish(binary().args(args).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"))
}

/// A path below `tests/fixtures`.
fn fixture(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(path)
}

#[test]
fn every_command_has_help_with_the_shared_options() {
    for command in
        ["check", "fight", "sim", "shot", "replay", "playtest-report", "bench", "translate"]
    {
        let ran = wickbound([command, "--help"]);
        assert_eq!(ran.code, 0, "{ran:?}");
        assert!(ran.stdout.contains("--data") && ran.stdout.contains("--home"), "{ran:?}");
    }
}

#[test]
fn an_unknown_device_is_refused_with_the_known_ones() {
    let ran = wickbound(["--device", "watch"]);
    assert_eq!(ran.code, 2);
    assert!(ran.stderr.contains("phone-notch"), "{ran:?}");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let pack = fixture("minimal-pack");
    let ran = finish(binary().arg("check").arg("--data").arg(pack).stdout(Stdio::from(writer)));
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
}
