//! Bakes the SVG sources in `assets/art/` into the PNGs in `assets/baked/`.

mod bake;
mod cut;
mod pack;
mod palette;
mod rig;
mod sheet;
mod strokes;

use bake::Source;
use clap::Parser;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SOURCES: &str = "assets/art";
const BAKED: &str = "assets/baked";

/// Bakes the art that changed. Run it in the project's root.
#[derive(Parser)]
struct Args {
    /// Only art whose name starts with one of these, such as `cast/` or `icons/sword`
    only: Vec<String>,
    /// Change nothing, and fail unless every baked file is current
    #[arg(long)]
    check: bool,
    /// Also write a contact sheet of the baked art
    #[arg(long, value_name = "FILE.png")]
    sheet: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(&Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("bake-art: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args) -> Result<()> {
    let wanted = |name: &String| {
        args.only.is_empty() || args.only.iter().any(|prefix| name.starts_with(prefix))
    };
    let list = |dir, extension| -> Result<Vec<String>> {
        Ok(names(Path::new(dir), extension)?.into_iter().filter(wanted).collect())
    };
    let sources = list(SOURCES, "svg")?;
    let mut problems = Vec::new();
    for name in &sources {
        if let Err(error) = update(name, args.check) {
            problems.push(format!("{name}: {error}"));
        }
    }
    for orphan in list(BAKED, "png")?.iter().filter(|name| !sources.contains(name)) {
        if args.check {
            problems.push(format!("{orphan}: baked, but its source is gone"));
        } else {
            fs::remove_file(baked_path(orphan))?;
        }
    }
    if !problems.is_empty() {
        return Err(problems.join("\n").into());
    }
    let baked: Vec<PathBuf> = sources.iter().map(|name| baked_path(name)).collect();
    if let Some(file) = &args.sheet {
        sheet::write(&baked, file)?;
    }
    let bytes: u64 = baked.iter().filter_map(|path| fs::metadata(path).ok()).map(|m| m.len()).sum();
    println!("{} pictures are current ({} KB)", baked.len(), bytes / 1024);
    Ok(())
}

fn update(name: &str, check: bool) -> Result<()> {
    let rig = PathBuf::from(format!("{SOURCES}/{name}.rig"));
    let rig = rig.exists().then(|| fs::read_to_string(rig)).transpose()?;
    let source = Source::new(name, fs::read(format!("{SOURCES}/{name}.svg"))?, rig);
    let path = baked_path(name);
    if source.is_baked_in(&path) {
        return Ok(());
    }
    if check {
        return Err("out of date; run `cargo run --example bake-art`".into());
    }
    let png = source.bake()?;
    fs::create_dir_all(path.parent().unwrap_or(Path::new(BAKED)))?;
    fs::write(&path, &png)?;
    println!("baked {name} ({} KB)", png.len().div_ceil(1024));
    Ok(())
}

fn baked_path(name: &str) -> PathBuf {
    PathBuf::from(format!("{BAKED}/{name}.png"))
}

/// The files below `dir` with this extension, as sorted names like `cast/slime`.
fn names(dir: &Path, extension: &str) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(dir).map_err(|error| format!("{}: {error}", dir.display()))? {
        let path = entry?.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            found.extend(names(&path, extension)?.iter().map(|inner| format!("{stem}/{inner}")));
        } else if path.extension().is_some_and(|e| e == extension) {
            found.push(stem.into_owned());
        }
    }
    found.sort();
    Ok(found)
}
