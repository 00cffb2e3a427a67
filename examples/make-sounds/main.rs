//! Synthesizes every sound of the game: `cargo run --example make-sounds [FOLDER]`.

mod effects;
mod instruments;
mod note;
mod percussion;
mod pieces;
mod score;
mod second_songs;
mod songs;
mod wave;

use score::Verse;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};
use wave::{RATE, Wave};

/// Vorbis qualities that keep the whole folder under 7 MB.
const MUSIC_QUALITY: f32 = 0.0;
const EFFECT_QUALITY: f32 = 0.1;

fn main() -> ExitCode {
    let shipped = || Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/sounds");
    let folder = std::env::args_os().nth(1).map_or_else(shipped, PathBuf::from);
    match write_all(&folder) {
        Ok(bytes) => {
            println!("wrote {bytes} bytes to {}", folder.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("cannot write sounds to {}: {error}", folder.display());
            ExitCode::FAILURE
        }
    }
}

fn write_all(folder: &Path) -> Result<usize, Box<dyn Error>> {
    std::fs::create_dir_all(folder)?;
    let mut total = 0;
    let mut write = |name: String, ogg: Vec<u8>| {
        total += ogg.len();
        std::fs::write(folder.join(name).with_extension("ogg"), ogg)
    };
    for (name, wave) in effects::all() {
        write(name, encode(&wave, EFFECT_QUALITY)?)?;
    }
    for piece in &pieces::PIECES {
        for (part, number) in piece.verses.iter().flat_map(Verse::render).zip(1..) {
            write(format!("music-{}-{number}", piece.name), encode(&part, MUSIC_QUALITY)?)?;
        }
    }
    Ok(total)
}

fn encode(wave: &Wave, target_quality: f32) -> Result<Vec<u8>, Box<dyn Error>> {
    let (rate, count) = ((RATE as u32).try_into()?, 1.try_into()?);
    // The stream's serial number would otherwise be random.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), 1)
        .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality })
        .build()?;
    for block in wave.0.chunks(1024) {
        encoder.encode_audio_block([block])?;
    }
    Ok(encoder.finish()?)
}
