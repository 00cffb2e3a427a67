//! The commands of the desktop binary.

mod bench;
mod check;
mod fight;
mod html;
mod json;
mod play;
mod playtest_report;
mod replay;
mod shot;
mod sim;
mod translate;

use crate::content::{self, Content, Lang, Pack, Problem};
use crate::platform::desktop::{self, Geometry};
use crate::save::{Files, Storage};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

/// A roguelike played with one thumb: your deck is the board.
///
/// With no command, opens the game.
#[derive(Parser)]
#[command(name = "wickbound", version)]
struct Cli {
    #[command(flatten)]
    play: play::Args,
    #[command(flatten)]
    global: Global,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Check the content and list every problem
    Check(check::Args),
    /// Write the files that a translator starts from
    Translate(translate::Args),
    /// Play a set position through the rules
    Fight(fight::Args),
    /// Have a bot play whole runs
    Sim(sim::Args),
    /// Draw a scene to a PNG file
    Shot(shot::Args),
    /// Show a recorded run, or check that it ends as recorded
    Replay(replay::Args),
    /// Turn touch recordings into a report
    PlaytestReport(playtest_report::Args),
    /// Measure frame time, idle cost, start-up and memory
    Bench(bench::Args),
}

/// The options that every command takes.
#[derive(clap::Args, Clone, Debug)]
struct Global {
    /// Lay the pack in this folder over the built-in content; repeat it for more, the last on top
    #[arg(long, value_name = "DIR")]
    data: Vec<PathBuf>,
    /// Keep saves and settings in this folder
    #[arg(long, global = true, value_name = "DIR")]
    home: Option<PathBuf>,
}

impl Cli {
    /// A global option of clap's would lose the packs before the command to those after it.
    fn with_all_packs() -> Self {
        let command = Self::command();
        let data =
            Vec::from_iter(command.get_arguments().filter(|arg| arg.get_id() == "data").cloned());
        let matches = command.mut_subcommands(|command| command.args(&data)).get_matches();
        let mut cli = Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
        let after = matches.subcommand().and_then(|(_, args)| args.get_many::<PathBuf>("data"));
        cli.global.data.extend(after.into_iter().flatten().cloned());
        cli
    }
}

impl Global {
    fn packs(&self) -> Outcome<Vec<Pack>> {
        Ok(content::read_packs(&self.data)?)
    }

    /// The built-in content with the packs laid over it, or every problem with them.
    fn content(&self) -> Outcome<Content> {
        load_content(&self.data).map_err(Failure::BadInput)
    }

    /// The folder for saves and settings.
    fn storage(&self) -> Outcome<Arc<dyn Storage>> {
        let home = self.home.clone().or_else(desktop::default_home);
        let home = home.ok_or_else(|| Failure::bad("no folder for saves; name one with --home"))?;
        if home.exists() && !home.is_dir() {
            return Err(Failure::in_file(&home, "--home must be a folder"));
        }
        Ok(Arc::new(Files::new(home)))
    }
}

fn load_content(folders: &[PathBuf]) -> Result<Content, String> {
    let packs = content::read_packs(folders);
    packs.and_then(|packs| content::load_packs(&packs)).map_err(|all| content::list_problems(&all))
}

/// The language that `--lang` names.
fn language(content: &Content, tag: &str) -> Outcome<Lang> {
    content.languages.choose(tag).map_err(|cause| Failure::bad(format!("--lang {tag}: {cause}")))
}

/// Why a command did not succeed.
#[derive(Debug)]
enum Failure {
    /// The input cannot be used: exit status 2.
    BadInput(String),
    /// The input is fine, but the result is not the one it expects: exit status 1.
    Mismatch(String),
}

type Outcome<T = ()> = Result<T, Failure>;

impl From<Vec<Problem>> for Failure {
    fn from(problems: Vec<Problem>) -> Self {
        Self::BadInput(content::list_problems(&problems))
    }
}

impl Failure {
    fn bad(message: impl Display) -> Self {
        Self::BadInput(message.to_string())
    }

    /// Bad input that names the file at fault.
    fn in_file(path: &Path, cause: impl Display) -> Self {
        Self::BadInput(format!("{}: {cause}", path.display()))
    }

    /// Says what went wrong and gives the exit status for it.
    fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::BadInput(message) => (message, 2),
            Self::Mismatch(message) => (message, 1),
        };
        // With standard error closed as well, the status is all that is left to say.
        let _ = writeln!(io::stderr(), "{message}");
        #[cfg(windows)]
        desktop::show_if_unseen(&message);
        ExitCode::from(status)
    }
}

/// Prints a line or more; a reader that has gone, as `head` does, is no failure.
fn print(text: impl Display) -> Outcome {
    match writeln!(io::stdout().lock(), "{text}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::bad(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a file that the user named.
fn write_file(path: &Path, bytes: impl AsRef<[u8]>) -> Outcome {
    std::fs::write(path, bytes).map_err(|error| Failure::in_file(path, error))
}

/// Runs `frames` in a new window until it ends.
fn open_window(geometry: Geometry, frames: impl Future<Output = ()> + 'static) -> Outcome {
    let mut conf = crate::window::conf();
    conf.miniquad_conf.window_width = geometry.size.width as i32;
    conf.miniquad_conf.window_height = geometry.size.height as i32;
    conf.miniquad_conf.fullscreen = geometry.full_screen;
    desktop::open(conf, frames).map_err(Failure::BadInput)
}

/// Runs the command named on the command line.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    desktop::attach_console();
    let Cli { play, global, command } = Cli::with_all_packs();
    let outcome = match command {
        None => play::run(play, &global),
        Some(_) if play != play::Args::default() => {
            Err(Failure::bad("put the command first: the options before it are for playing"))
        }
        Some(Command::Check(args)) => check::run(args, &global),
        Some(Command::Translate(args)) => translate::run(args, &global),
        Some(Command::Fight(args)) => fight::run(args, &global),
        Some(Command::Sim(args)) => sim::run(args, &global),
        Some(Command::Shot(args)) => shot::run(args, &global),
        Some(Command::Replay(args)) => replay::run(args, &global),
        Some(Command::PlaytestReport(args)) => playtest_report::run(args, &global),
        Some(Command::Bench(args)) => bench::run(args, &global),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
