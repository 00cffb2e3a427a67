//! `wickbound playtest-report`: turns touch recordings into a report.

mod drags;
mod figures;
mod page;
mod recorded_input;
mod replays;
mod survey;
#[cfg(test)]
mod tests;

use super::{Failure, Global, Outcome, print, write_file};
use crate::content::{Named, read_file};
use crate::save::recording::Recording;
use crate::save::{ProfileOwner, Settings};
use std::collections::BTreeSet;
use std::path::PathBuf;
use survey::Survey;

#[derive(clap::Args)]
pub struct Args {
    /// The recordings, such as touches.jsonl beside the save
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The page to write
    #[arg(long, value_name = "FILE.html")]
    out: PathBuf,
    /// Also show what would change with this capture radius, in percent of a cell's width
    #[arg(long, value_name = "PERCENT", value_parser = radius)]
    capture_radius: Option<u8>,
    /// Only this tester's sittings, or with `owner` the designer's [default: every tester's]
    #[arg(long, value_name = "NAME")]
    tester: Option<String>,
}

fn radius(text: &str) -> Result<u8, String> {
    let range = Settings::CAPTURE_RADIUS;
    let number = text.trim_end_matches('%').parse().ok();
    let refusal = || format!("expected a whole number from {} to {}", range.start(), range.end());
    number.filter(|&number| range.contains(&i32::from(number))).ok_or_else(refusal)
}

pub fn run(args: Args, global: &Global) -> Outcome {
    let content = global.content()?;
    let mut survey = Survey::new(args.capture_radius);
    let out = args.out.canonicalize().ok();
    let mut recordings = Vec::new();
    for file in &args.files {
        if out.is_some() && file.canonicalize().ok() == out {
            return Err(Failure::in_file(file, "--out would overwrite this recording"));
        }
        let bytes = read_file(file).map_err(|error| Failure::in_file(file, error))?;
        let recording = Recording::decode(&bytes).map_err(|cause| Failure::in_file(file, cause))?;
        recordings.push((file.file_name().unwrap_or_default().to_string_lossy(), recording));
    }
    let sittings = recordings.iter().flat_map(|(_, recording)| &recording.sittings);
    let wanted = chosen(sittings.map(|sitting| sitting.profile.clone()).collect(), args.tester)?;
    let stem = args.out.file_stem().unwrap_or_default().to_string_lossy();
    survey.replays.folder = format!("{stem}-replays");
    for (file, recording) in &mut recordings {
        recording.sittings.retain(|sitting| wanted.contains(&sitting.profile));
        survey.add(&content, file, recording);
    }
    let folder = args.out.with_file_name(&survey.replays.folder);
    for (name, text) in &survey.replays.files {
        std::fs::create_dir_all(&folder).map_err(|error| Failure::in_file(&folder, error))?;
        write_file(&folder.join(name), text)?;
    }
    write_file(&args.out, page::render(&survey))?;
    let (out, presses, warnings) = (args.out.display(), survey.presses(), survey.warnings.len());
    let note = if warnings > 0 { format!(", {warnings} warnings") } else { String::new() };
    print(format_args!("{out}: {presses} presses{note}"))
}

/// The owner's sittings are the designer setting things up, unless nobody else has played.
fn chosen(mut names: BTreeSet<String>, asked: Option<String>) -> Outcome<BTreeSet<String>> {
    match asked {
        Some(name) if names.contains(&name) => return Ok([name].into()),
        Some(name) => {
            return Err(Failure::bad(format!(
                "nobody named {name:?} played; try one of {names:?}"
            )));
        }
        None if names.len() > 1 => _ = names.remove(ProfileOwner::Owner.name()),
        None => {}
    }
    Ok(names)
}
